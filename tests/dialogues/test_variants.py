"""Mastermind with its own symbols, without repeats, in hard mode, and with other limits."""

import re
import shlex
import sys

import pytest

from smartcli.engines.mastermind import Rules
from smartcli.engines.palette import parse_symbols
from smartcli.solvers.mastermind.advice import least_total
from tests.support import ROOT, Bot, Terminal, call, command, posix_only, run

BULLS = "--pegs 4 --symbols 0-9 --no-repeats"
VARIANTS = {
    "--pegs 4 --colors 6 --hard": "4x6, hard mode",
    "--pegs 3 --colors 5 --no-repeats --max-turns 12": "3x5, no repeats, 12 tries",
    f"{BULLS} --hard": "4x10 in 0-9, no repeats, hard mode",
    "--pegs 3 --symbols red,orange,pink": "3x3 in red,orange,pink",
    "--pegs 3 --symbols \U0001f534\U0001f7e2\u26aa": "3x3 in \U0001f534\U0001f7e2\u26aa",
}
every_variant = pytest.mark.parametrize("options", VARIANTS, ids=ascii)


def secret_of(options, seed="s"):
    return call(f"mastermind --name B {options} --seed {seed} --json", "quit").one("end")["secret"]


@every_variant
def test_following_the_hints_wins_at_no_cost_and_is_stored_whole(options):
    with Bot(f"mastermind --name A {options} --seed s --record --review --strict") as bot:
        moves = []
        while bot.until("prompt", "end")["event"] == "prompt":
            bot.send("hint")
            moves.append(bot.until("hint")["move"])
            bot.answer(moves[-1])
            assert bot.until("feedback")["guess"] == moves[-1]
        assert bot.until("verdict")["cost"] == 0
    game = call("history --json").one("game")
    assert game["variant"] == VARIANTS[options]
    assert (game["moves"], game["secret"]) == (moves, secret_of(options))
    assert moves[-1] == game["secret"]
    assert "Review:" in call("history 1").out
    assert call("stats --json").one("stats")["groups"][0]["variant"] == VARIANTS[options]
    assert call("stats --progress --json").one("progress")["games"][0]["cost"] == 0


@every_variant
def test_a_game_resumes_under_its_own_rules(options):
    guess, secret = secret_of(options, "other"), secret_of(options)
    args = ["mastermind", "--name", "A", *options.split(), "--secret", secret, "--record", "--json"]
    first = call(args, guess)
    second = call("mastermind --name A --resume --json", secret)
    assert second.events()[:2] == first.events("start", "feedback")
    assert second.one("end")["result"] == "won"


@every_variant
def test_the_daily_cards_command_sets_the_same_rules(options):
    first = call(f"mastermind --name A {options} --daily --json", "quit")
    again = shlex.split(first.one("share")["text"].splitlines()[-1])[1:]
    assert call([*again, "--name", "A", "--json"], "quit") == first


def test_hard_mode_and_the_limit_do_not_change_the_secret():
    for board in "--pegs 4 --colors 6", BULLS:
        assert secret_of(f"{board} --hard --max-turns 3") == secret_of(board)


def test_start_describes_the_rules():
    start = call(f"mastermind --name A {BULLS} --hard --max-turns 7 --json").one("start")
    assert start["symbols"] == list("0123456789")
    assert [start[key] for key in ("colors", "repeats", "hard", "max_turns")] == [
        10,
        False,
        True,
        7,
    ]
    for words in "symbols 0, 1, 2", "such as 0123", "No symbol may repeat", "hard mode", "7 tries":
        assert words in start["rules"]


def test_a_guess_that_breaks_a_rule_costs_no_try():
    args = f"mastermind --name A {BULLS} --hard --max-turns 2 --secret 0123 --json"
    result = call(args, "4567", "0012", "0124", "8901")
    repeat, misfit = (error["message"] for error in result.events("error"))
    assert repeat.startswith("0012 cannot be the code: it has 0 more than once")
    assert misfit.startswith("0124 cannot be the code: if it were, guess 1 would have scored 1 w")
    assert (result.one("end")["result"], result.one("end")["turns"]) == ("lost", 2)


@pytest.mark.parametrize(
    ("options", "answers", "asked"),
    [
        ("--symbols ABC --no-repeats", [4, 3], "pegs pegs guess"),
        ("--symbols 0-9", [7, 6], "pegs pegs guess"),
        ("--symbols A --no-repeats", [2, 1], "pegs pegs guess"),
        ("--symbols ?!", [1, 2], "pegs pegs guess"),
        ("--no-repeats", [7, 5, 4, 8, 5], "pegs pegs colors colors colors guess"),
    ],
)
def test_an_answer_that_leaves_no_game_is_asked_for_again(options, answers, asked):
    result = call(f"mastermind --name A {options} --json", *answers)
    assert [prompt["ask"] for prompt in result.events("prompt")] == asked.split()


@pytest.mark.parametrize("word", ["?", "\uff1f", "help", "QUIT", "Hint", "nudge", "board"])
def test_a_board_is_refused_if_one_of_its_codes_could_not_be_typed(word):
    for args in "mastermind --name A {}", "judge mastermind {} -- true":
        result = call(args.format(f"--pegs 1 --symbols !,{word}"))
        assert (result.status, result.out) == (2, "")
        assert f"the guess '{word}' would be read as a command" in result.err
    longer = ["mastermind", "--pegs", "2", "--symbols", f"!,{word}", "--secret", f"{word} {word}"]
    assert "You won" in call(longer, "Ann", f"{word} {word}").out
    assert call(f"solve mastermind --symbols !,{word} !=0,0 --list").out == f"{word}\n"


def test_solve_in_hard_mode_suggests_only_a_code_that_fits():
    rows = "solve mastermind 1234=3,0 --json"
    assert not call(rows).one("hint")["possible"]
    assert call(f"{rows} --hard").one("hint")["possible"]


def judged(options, *bot):
    bot = bot or [sys.executable, "-X", "utf8", ROOT / "examples/mastermind_bot.py"]
    return run(["judge", "mastermind", *options.split(), "--json", "--", *bot])


@every_variant
def test_the_example_bot_follows_the_rules(options):
    report = judged(f"{options} --games 5 --seed s").one("report")
    assert (report["wins"], report["faults"]) == (5, 0)
    assert report["reference"] > 5


@pytest.mark.parametrize(
    ("options", "games", "best"),
    [
        ("--hard", 1296, 5660),
        ("--no-repeats", 360, 1446),
        ("--no-repeats --hard", 360, 1453),
        ("--max-turns 5", 1296, 5626),
        ("--pegs 2 --symbols 0-9", 100, 517),
        ("--symbols 1-7 --no-repeats", 840, 3639),
    ],
)
def test_the_judge_knows_the_best_possible(options, games, best):
    report = judged(options).one("report")
    assert (report["games"], report["best_possible"], report["reference"]) == (games, best, best)


@pytest.mark.parametrize(("tries", "best"), [(4, None), (5, 5626), (6, 5625), (7, 5625)])
def test_the_least_total_holds_from_exactly_the_tries_that_it_needs(tries, best):
    assert least_total(Rules(max_turns=tries)) == best


def test_with_too_few_tries_there_is_no_best_possible():
    report = judged("--pegs 2 --max-turns 2").one("report")
    assert (report["best_possible"], report["worst"]) == (None, 2)


def test_under_the_judge_a_guess_that_breaks_a_rule_is_a_fault():
    bot = "import sys; [print(1122, flush=True) for line in sys.stdin if 'prompt' in line]"
    result = judged("--hard --secret 3456", sys.executable, "-c", bot)
    assert result.status == 1
    assert "1122 cannot be the code" in result.err
    assert "--pegs 4 --colors 6 --hard --secret 3456" in result.err


@posix_only
def test_only_the_first_repeated_guess_gets_a_warning_and_only_at_a_terminal():
    args = "mastermind --name A --pegs 2 --colors 6 --secret 66 --strict"
    with Terminal(command(args)) as terminal:
        for guess in "12", "12":
            terminal.answer("guess: ", guess)
        terminal.expect("You played that as guess 1")
        assert "Tries left: 9" in terminal.text
        for guess in "12", "34", "34":
            terminal.answer("guess: ", guess)
        terminal.expect("Tries left: 6")
    assert "Tries left: 8" in call(args, 12, 12).out


@posix_only
def test_with_more_tries_than_lines_the_heading_and_the_latest_guesses_stay_in_sight():
    args = f"mastermind --name A {BULLS} --max-turns 100 --secret 9876"
    with Terminal(command(args), columns=50, rows=12) as terminal:
        for last in "3456789":
            for first in "01":
                terminal.answer("guess: ", f"{first}2{last}{1 - int(first)}")
        terminal.expect("Tries left: 86")
        lines = terminal.text.splitlines()
        assert lines[0] == "A: 4 pegs, 10 symbols, no repeats, 100 tries"
        assert lines[3] == "(8 more: type board)"
        assert lines[-3].split()[:5] == ["14", "1", "2", "9", "0"]
        assert terminal.screen.buffer[9][4].bg != terminal.screen.buffer[9][7].bg


def test_plain_reads_out_the_symbols():
    args = "mastermind --name A --pegs 2 --symbols red,pink --secret rr --plain"
    assert "Guess 1: pink, red. Result: 1 black, 0 white.\n" in call(args, "pink red").out


@pytest.mark.parametrize(
    ("symbols", "shade"), [("RGBYOP", 208), ("pink,red,tan,blue,orange", 208), ("ABCDE", 127)]
)
def test_a_peg_that_is_named_for_a_color_has_that_color(symbols, shade):
    """The fifth peg is orange if it is called so, and otherwise takes the fifth shade."""
    fifth = parse_symbols(symbols).symbols[4]
    out = call(f"mastermind --name A --pegs 1 --symbols {symbols}", env={"FORCE_COLOR": "1"}).out
    assert f"48;5;{shade}m{fifth}\x1b" in out


def test_an_initial_that_two_colors_share_is_the_commoner_one():
    def shades(symbols):
        out = call(
            f"mastermind --name A --pegs 1 --symbols {symbols}", env={"FORCE_COLOR": "1"}
        ).out
        return re.findall(r"48;5;(\d+)m", out)

    assert shades("BP") == shades("blue,purple") != shades("black,pink")
