"""smartcli judge, with good bots and with every kind of bad one."""

import itertools
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from smartcli.console.bot import Bot as RunningBot
from smartcli.console.bot import Fault, StrayLine
from smartcli.dialogues.judge import seat
from tests.support import (
    EVENTS,
    ROOT,
    TIMEOUT,
    Bot,
    Terminal,
    answering,
    call,
    command,
    posix_only,
    python,
    run,
)

EXAMPLES = ROOT / "examples"
SOLVER = f"""
from smartcli.solvers.smart import solutions
{EVENTS}
    if event["event"] == "start": grid = event["grid"]
    if event["event"] == "prompt": print("/".join(next(solutions(grid))), flush=True)
"""


def judge(args, bot):
    return run(["judge", *args.split(), "--", *map(str, bot)])


def saying(*answers):
    """A bot that gives these answers, one to each prompt."""
    answer = "if event['event'] == 'prompt': print(answers.pop(0), flush=True)"
    return python(f"answers = {list(answers)}\n{EVENTS} {answer}")


def secrets_of(result):
    return [event["secret"] for event in result.events("result")]


def test_the_mastermind_example_over_every_secret(history):
    result = judge("mastermind --json --seed s", [sys.executable, EXAMPLES / "mastermind_bot.py"])
    secrets = [event["secret"] for event in result.events("result")]
    assert len(set(secrets)) == 1296
    assert secrets != sorted(secrets)
    assert result.events()[-1] == {
        "event": "report",
        "games": 1296,
        "wins": 1296,
        "losses": 0,
        "turns": 7471,
        "worst": 9,
        "seconds": pytest.approx(
            sum(game["seconds"] for game in result.events("result")), abs=0.01
        ),
        "best_possible": 5625,
        "seed": "s",
        "planned": 1296,
        "faults": 0,
        "in_doubt": False,
        "reference": 5625,
        "reference_wins": 1296,
    }
    assert result.status == 0
    assert result.err == ""
    assert not history.parent.exists()


@posix_only
@pytest.mark.parametrize(("args", "best"), [("", 580), ("--min -3 --max 3 --games 14", 34)])
def test_the_guess_example_matches_the_best_possible(args, best):
    out = judge(f"guess {args}", [shutil.which("bash"), EXAMPLES / "guess_bot.sh"]).out
    assert f"Turns: {best} in all" in out
    assert f"Best possible: {best} in all. This bot matched it.\n" in out


def test_the_rps_example_loses_to_the_learner():
    result = judge("rps --rounds 60 --json", [sys.executable, EXAMPLES / "rps_bot.py"])
    report = result.one("report")
    assert report["wins"] + report["losses"] + report["ties"] == len(result.events("result")) == 60
    assert report["losses"] > 45
    assert report["best_possible"] is report["reference"] is report["reference_wins"] is None


def test_a_smart_bot_may_answer_with_a_whole_grid():
    report = judge("smart --level hard --games 3 --json", python(SOLVER)).one("report")
    assert (report["wins"], report["turns"], report["best_possible"]) == (3, 3, None)


def test_losing_is_no_fault_and_the_worst_secrets_are_named():
    result = judge("guess --max 3 --max-turns 2", answering("2"))
    assert result.status == 0
    assert "3 games: 1 won, 2 lost" in result.out
    assert re.search(r"Hardest secrets: [13] \(lost\), [13] \(lost\), 2 \(1\)\n", result.out)
    assert "Best possible: every game won, in 5 turns. This bot won 1." in result.out


@pytest.mark.parametrize(
    ("secrets", "comparison"),
    [
        ([2], "Our hints take 2 in all, on the same secrets."),
        ([2, 4], "our hints win 2 and this bot won 1. The hints take 3 turns."),
        ([1], "our hints win 0 and this bot won 1. The hints take 2 turns."),
        ([2, 3], "our hints win 1 and this bot won 1. The hints take 4 turns."),
    ],
)
def test_wins_are_compared_first_if_either_side_loses(secrets, comparison):
    """With two tries, the hints find 2, 4 and 6. The bot always guesses the first secret."""
    args = "guess --max 7 --max-turns 2" + "".join(f" --secret {secret}" for secret in secrets)
    assert f"{comparison}\n" in judge(args, answering(str(secrets[0]))).out
    report = judge(f"{args} --json", answering("1")).one("report")
    assert report["reference_wins"] == sum(secret % 2 == 0 for secret in secrets)


@pytest.mark.parametrize("args", ["guess --max 999999 --max-turns 1", "mastermind --pegs 6"])
def test_a_run_can_be_repeated_from_its_seed_by_another_bot(args):
    first = judge(f"{args} --games 4 --json", answering("111111"))
    seed = first.one("report")["seed"]
    again = judge(f"{args} --games 4 --json --seed {seed}", answering("222222"))
    assert secrets_of(first) == secrets_of(again)
    assert judge(f"{args} --games 4 --json", answering("111111")).one("report")["seed"] != seed
    assert first.one("report")["best_possible"] is None


SPY = """
import json, os, sys
for line in sys.stdin:
    sys.stderr.write(line)
    if "prompt" in line: print(sys.argv[1], flush=True)
sys.stderr.write(json.dumps({"event": str([sys.argv, dict(os.environ)])}))
"""


def test_the_bot_sees_the_games_own_events_and_then_the_end_of_its_input():
    result = judge("mastermind --pegs 1 --colors 1 --games 2", [*python(SPY), 1])
    *seen, _farewell = map(json.loads, result.err.splitlines())
    assert seen == call("mastermind --name bot --pegs 1 --colors 1 --games 2 --json", 1, 1).events()


@pytest.mark.parametrize(
    ("args", "move"),
    [
        ("guess --max 1", "1"),
        ("mastermind --pegs 1 --colors 1", "1"),
        ("smart --games 1 --max-turns 1", "11."),
        ("rps --rounds 1", "r"),
    ],
)
def test_the_bot_is_never_told_the_seed(args, move):
    told = judge(f"{args} --seed 2026-12-25", [*python(SPY), move]).err
    assert '"start"' in told
    assert "2026-12-25" not in told


@pytest.mark.parametrize(("games", "best"), [(2, None), (3, 5), (4, None), (6, 10)])
def test_a_best_possible_needs_every_secret_played_equally_often(games, best):
    result = judge(f"guess --max 3 --max-turns 2 --games {games} --json", answering("2"))
    assert result.one("report")["best_possible"] == best


@pytest.mark.parametrize(("high", "tries", "best"), [(7, 3, 17), (7, 2, None), (8, 3, None)])
def test_a_best_possible_needs_tries_enough_for_every_number(high, tries, best):
    result = judge(f"guess --max {high} --max-turns {tries} --json", answering("2"))
    assert result.one("report")["best_possible"] == best


def test_a_bot_that_knows_the_secrets_is_not_said_to_match_the_best():
    args = "guess --max 3 --seed s"
    secrets = secrets_of(judge(f"{args} --json", answering("2")))
    out = judge(args, saying(*secrets)).out
    assert "Best possible: 5 in all. This bot took 2 fewer, which takes luck or a memory" in out


def test_in_rps_the_secret_is_the_computers_throw():
    results = judge("rps --rounds 20 --opponent random --seed 1 --json", answering("rock"))
    outcomes = {(event["secret"], event["result"]) for event in results.events("result")}
    assert outcomes == {("rock", "tie"), ("paper", "lost"), ("scissors", "won")}


@pytest.mark.parametrize(
    ("args", "line", "is_a_move"),
    [
        ("mastermind --hard --secret 3456", "1122", True),
        ("mastermind --no-repeats", "1122", True),
        ("mastermind", "123", True),
        ("mastermind", "thinking", False),
        ("mastermind", '{"guess": 1122}', False),
        ("smart --puzzle SMART/.TSM./..R.S/.SM../..TS.", "11T", True),
        ("smart", "thinking", False),
        ("rps", "thinking", False),
    ],
)
def test_only_a_line_that_is_no_move_gets_the_advice_about_stderr(args, line, is_a_move):
    fault = judge(f"{args} --json", answering(line)).one("fault")["message"].split("\n")[0]
    assert re.search(r"was refused: .*\w\.$", fault)
    assert ("belongs on stderr" in fault) != is_a_move


FOR_EVER = "import sys\nwhile True: sys.stdout.write({!r})"
FAULTS = {
    "exits": (
        python("import sys; sys.stdin.readline(); sys.exit(7)"),
        "exited early, with status 7",
    ),
    "blank": (answering(" "), "blank line"),
    "refused": (
        answering("\x1b[2J"),
        r"line '\x1b[2J' was refused: '\x1b[2J' is not a whole number",
    ),
    "comment": (answering("# 5"), "was refused"),
    "flood": (python(FOR_EVER.format("x" * 9999)), "too long"),
    "flood of moves": (python(FOR_EVER.format("0\n")), "more lines than it was asked for"),
    **{word: (answering(word), f"sent '{word}'") for word in ("hint", "NUDGE", "help", "quit")},
}
SLOW_FAULTS = {
    "unflushed": (
        python(f"{EVENTS} print(5)"),
        "flush its output, to end the line, or a longer --timeout",
    ),
    "half a line": (python(f"{EVENTS} print(5, end='', flush=True)"), "no whole line in 3 s"),
}


@pytest.mark.parametrize("name", FAULTS | SLOW_FAULTS)
def test_a_fault_names_the_game_the_turn_the_secret_and_the_cause(name):
    bot, cause = (FAULTS | SLOW_FAULTS)[name]
    result = judge(f"guess --json --seed 1 --timeout {30 if name in FAULTS else 3}", bot)
    *results, fault, report = result.events()
    assert re.match(rf"Game {len(results) + 1} of guess, turn \d+, secret \d+: ", fault["message"])
    assert cause in fault["message"]
    assert (result.status, result.err) == (1, f"Error: {fault['message']}\n")
    assert (report["games"], report["best_possible"]) == (len(results), None)
    assert (report["planned"], report["faults"]) == (100, 1)


def test_a_fault_in_the_middle_keeps_the_report_so_far():
    result = judge("guess --max 1 --games 5", saying(1, 1, 2, "x"))
    assert result.status == 1
    assert "2 games: 2 won" in result.out
    assert "It played 2 of the 5 planned, with 1 fault.\n" in result.out
    assert result.err.startswith("Error: Game 3 of guess, turn 2, secret 1: the bot's line 'x'")


# Counts up from 1, and crashes rather than say 3. It needs each process's `start` and its rules.
COUNTER = f"""
{EVENTS}
    if event["event"] == "start": number, rules = 0, event.get("rules") or rules
    if event["event"] == "prompt":
        if (number := number + 1) == 3: sys.exit(9)
        print(number, flush=True)
"""


def test_keep_going_loses_the_game_in_the_most_turns_and_sets_the_same_later_ones():
    args = "guess --max 3 --max-turns 7 --games 6 --seed 1 --json"
    result = judge(f"{args} --keep-going", python(COUNTER))
    assert secrets_of(result) == secrets_of(judge(args, answering("1")))
    *events, report = result.events()
    for before, event in pairwise([{}, *events]):
        if event["event"] == "result":
            secret = event["secret"]
            expected = ("lost", 7, True) if secret == 3 else ("won", secret, False)
            assert (event["result"], event["turns"], before.get("event") == "fault") == expected
            assert event["moves"] == ["1", "2"][:secret]
            assert event["seconds"] > 0
    assert (result.status, report["turns"], report["faults"], report["losses"]) == (0, 20, 2, 2)


def test_a_bot_has_a_time_even_within_one_tick_of_the_coarse_clock():
    judging = (
        "import time; time.monotonic = lambda: 0.0; from smartcli.__main__ import main; main()"
    )
    args = ["judge", "rps", "--rounds", "3", "--json", "--", *answering("r")]
    out = subprocess.check_output([*python(judging), *args], timeout=TIMEOUT)
    results = [event for event in map(json.loads, out.splitlines()) if event["event"] == "result"]
    assert [event["seconds"] > 0 for event in results] == [True] * 3


def test_ten_faults_in_a_row_stop_the_judge():
    result = judge("guess --keep-going", answering("x"))
    assert (result.status, result.err.count("was refused")) == (1, 10)
    assert "It played 10 of the 100 planned, with 10 faults.\nA game lost by a fault" in result.out


def test_faults_that_are_not_in_a_row_do_not():
    secrets = " --secret 3 --secret 1" * 10
    assert judge(f"guess --keep-going {secrets}", python(COUNTER)).status == 0


def test_in_rps_a_new_bot_gets_a_new_start_and_the_same_throws():
    once = "import sys\nassert 'rules' in input()\ninput()\nprint('r', flush=True)\ninput()"
    args = "rps --rounds 6 --opponent random --seed 1 --json"
    result = judge(f"{args} --keep-going", python(once))
    assert secrets_of(result) == secrets_of(judge(args, answering("r")))
    assert [event["moves"] for event in result.events("result")] == [["rock"], []] * 3


@posix_only
@pytest.mark.parametrize(
    ("args", "move"),
    [
        ("guess --min -99", "0"),
        ("mastermind --pegs 5", "rrrrr"),
        ("smart", "note 1 1"),
        ("rps", "r"),
    ],
)
def test_a_fault_gives_the_command_that_plays_it_again(args, move):
    script = f"m='{move}'; while read e; do case $e in *prompt*) echo $m; m='x y';; esac; done"
    first = judge(args, ["sh", "-c", script]).err
    again = run(shlex.split(first.split("To play it again: smartcli ")[1].splitlines()[0]))
    assert (again.status, again.err) == (1, first)


FORGETFUL = """
import json, sys
guess = 0
for event in map(json.loads, sys.stdin):
    if event["event"] == "prompt":
        guess += 1  # It never starts again at 1.
        print(guess if guess <= 9 else "lost", flush=True)
"""


@posix_only
@pytest.mark.parametrize("options", ["", "--secret 2 --secret 3 --secret 1 --secret 4"])
def test_a_fault_in_a_later_game_also_gives_the_command_for_the_run_up_to_it(options, tmp_path):
    (bot := tmp_path / "bot (1).py").write_text(FORGETFUL)
    first = judge(f"guess --max 9 {options}", [sys.executable, bot]).err
    pattern = r"it again: smartcli (.*)\nTo play the run up to it: smartcli (.*)\nTo play on"
    alone, so_far = map(shlex.split, re.search(pattern, first).groups())
    assert run(alone).status == 0
    assert run(so_far).err == first


def test_a_bots_command_that_cannot_be_quoted_is_left_to_its_owner():
    err = judge("guess", python("pass\nprint('x')")).err
    assert "--timeout" in err
    assert " -- and then your bot's command\n" in err


def test_a_bots_time_is_counted_afresh_in_each_game(monkeypatch):
    monkeypatch.setattr(seat, "time", SimpleNamespace(perf_counter=itertools.count().__next__))
    args = ["judge", "guess", "--max", "1", "--games", "3", "--json", "--", *answering("1")]
    assert [event["seconds"] for event in call(args).events("result")] == [1, 1, 1]
    args.remove("--json")
    assert "\nTime: 3.000 s in all" in call(args).out


def test_a_tiny_timeout_is_given_back_in_a_form_that_is_read():
    first = judge("guess --timeout 0.00001", python("input(); input(); input()")).err
    assert judge("guess " + re.search(r"--timeout \S+ (?=--)", first)[0], ["none"]).status == 1


def test_chosen_secrets_are_played_and_their_moves_shown():
    bot = [sys.executable, EXAMPLES / "mastermind_bot.py"]
    out = judge("mastermind --secret rrrg --secret 1111", bot).out
    assert out.startswith("1112, won: 1111, 1112\n1111, won: 1111\nmastermind 4x6, 2 games")
    grid = "SMART/.TSM./..R.S/.SM../..TS."
    assert judge(f"smart --puzzle {grid}", python(SOLVER)).out.startswith(f"{grid}, won: SMART/")
    fault = judge("guess --secret 9", python(COUNTER)).err
    assert re.search(r'moves: 1, 2\nIt was then sent: .*"higher".*\n.*\n.*--keep-going', fault)
    assert judge("guess --secret 101", bot).status == judge("rps --secret r", bot).status == 2


@pytest.mark.parametrize(("game", "move"), [("mastermind --pegs 5", "11111"), ("guess", "1")])
def test_the_reference_is_what_following_the_hints_takes(game, move):
    result = judge(f"{game} --games 3 --seed 2 --json", answering(move))
    turns = 0
    for secret in secrets_of(result):
        options = "--colors 6 --games 1" if "pegs" in game else ""
        with Bot(f"{game} {options} --name Ann --secret {secret}") as player:
            while (event := player.until("prompt", "end"))["event"] == "prompt":
                player.send("hint")
                player.answer(player.until("hint")["move"])
        turns += event["turns"]
    assert result.one("report")["reference"] == turns
    assert f"take {turns} turns." in judge(f"{game} --games 3 --seed 2", answering(move)).out


def test_only_the_first_start_has_the_rules():
    starts = call("mastermind --name A --pegs 1 --colors 1 --games 2 --json", 1, 1).events("start")
    assert [(start["max_turns"], "rules" in start) for start in starts] == [(10, True), (10, False)]


@posix_only
def test_a_bot_in_this_folder_is_pointed_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "./" not in call("judge guess --max 1 -- good").err
    Path("good").write_text("#!/bin/sh\necho 1")
    Path("good").chmod(0o755)
    assert call("judge guess --max 1 -- good").err.endswith("write ./good\n")
    assert call("judge guess --max 1 -- ./good").status == 0
    Path("good").write_text("no program")
    assert "write ./" not in call("judge guess --max 1 -- ./good").err
    Path("good").chmod(0o644)
    assert "write ./" not in call("judge guess --max 1 -- ./good").err
    assert "write ./" not in call("judge guess --max 1 -- good").err


@pytest.mark.parametrize("mode", [0o644, 0o755])
@pytest.mark.parametrize("name", ["good.py", "./good.py", "my bot.py"])
def test_the_advice_for_a_python_file_works(name, mode, tmp_path):
    (tmp_path / name).write_text("print(1)")
    (tmp_path / name).chmod(mode)
    args = ["judge", "guess", "--max", "1", "--"]
    program, file = shlex.split(run([*args, name], cwd=tmp_path).err.partition("write ")[2])
    assert program == ("python" if os.name == "nt" else "python3")
    assert run([*args, sys.executable, file], cwd=tmp_path).status == 0


@posix_only
def test_advice_names_only_a_file_that_is_there_and_only_as_text(tmp_path):
    assert "Give a program" in run("judge guess -- missing.py", cwd=tmp_path).err
    (tmp_path / "\x1bc.py").touch()
    assert run("judge guess -- \x1bc.py", cwd=tmp_path).err.endswith("python3 '\\x1bc.py'\n")


def test_a_bot_is_found_as_a_shell_would_find_it(tmp_path):
    name, text = ("mybot.cmd", "@echo 1") if os.name == "nt" else ("mybot", "#!/bin/sh\necho 1")
    (tmp_path / name).write_text(text)
    (tmp_path / name).chmod(0o755)
    path = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    assert run("judge guess --max 1 -- mybot", env=path).status == 0


def check_is_in_doubt(result):
    report = result.one("report")
    assert (result.status, report["in_doubt"]) == (1, True)
    assert report["best_possible"] is report["reference"] is report["reference_wins"] is None
    assert "stdout" in result.err.rpartition("Error: ")[2]


@pytest.mark.parametrize("options", ["", "--keep-going"])
def test_a_line_left_over_after_the_last_game_is_a_fault(options):
    bot = python(f"{answering('1')[-1]}\nprint('', 'bye', 'again', sep='\\n')")
    result = judge(f"guess --max 1 --games 3 {options} --json", bot)
    check_is_in_doubt(result)
    assert (result.one("report")["faults"], result.one("report")["games"]) == (1, 3)
    assert "out of step. It wrote '1' and then 'bye'," in result.one("fault")["message"]
    out = judge(f"guess --max 1 --games 3 {options}", bot).out
    assert "with 1 fault." in out
    assert "may not show how it plays" in out
    assert "Best possible" not in out


def judge_without_haste(options, bot, secrets=(1, 9, 1)):
    """Judge these games, and even on a busy machine, let a line arrive before looking for it."""
    games = "judge guess --json" + "".join(f" --secret {secret}" for secret in secrets)
    with patch("smartcli.console.bot.time", SimpleNamespace(sleep=lambda _: time.sleep(0.5))):
        return call([*games.split(), *options, "--", *bot])


@pytest.mark.parametrize("stray", ["2", ""])
def test_a_waiting_line_is_a_fault_in_its_own_game(stray):
    result = judge_without_haste([], saying(1, f"1\n{stray}"))
    check_is_in_doubt(result)
    cause, moves, replay, *_ = result.one("fault")["message"].split("\n")
    assert re.match(rf"Game 2 of guess, turn 2, .* '1' and then '{stray}', and either", cause)
    assert moves == "Its last moves: 1"
    assert replay.startswith("To play it again")  # Nothing "was then sent".


def test_with_keep_going_a_stray_line_loses_its_game_and_puts_the_rest_in_doubt():
    result = judge_without_haste(["--keep-going"], saying(1, "1\n2"))
    check_is_in_doubt(result)
    assert [game["result"] for game in result.events("result")] == ["won", "lost", "won"]
    assert result.err.startswith(result.one("fault")["message"])


@pytest.mark.parametrize("rules", ["", "--hard"])
def test_a_bot_that_falls_out_of_step_is_not_just_said_to_crash(rules):
    example = (EXAMPLES / "mastermind_bot.py").read_text()
    quiet = "import sys; sys.excepthook = lambda *error: None"
    bot = python(f"{quiet}\n{example}        if event['black'] == 3: print(*guess, flush=True)")
    check_is_in_doubt(judge(f"mastermind {rules} --games 20 --seed 1 --keep-going --json", bot))


@pytest.mark.parametrize(
    ("args", "moves"),
    [("guess --max 9", ["0", "1"]), ("mastermind --hard --secret 3456", ["1111", "1111", "2222"])],
    ids=["at start-up", "that is refused"],
)
def test_the_real_answer_is_waited_for_after_a_likely_stray_line(args, moves, monkeypatch):
    """The bot's last line is late, and it exits before it can be caught in any other way."""
    monkeypatch.setattr("smartcli.console.bot._PATIENCE", 2)
    *answers, late = moves
    bot = python(f"""
import time
answers = {answers}
{EVENTS}
    if event["event"] == "prompt": print(answers.pop(0), flush=True)
    if not answers: time.sleep(0.1); print({late}); break
""")
    fault = call(["judge", *args.split(), "--json", "--", *bot]).one("fault")["message"]
    assert f"It wrote '{answers[-1]}' and then '{late}'" in fault


@pytest.mark.parametrize(("between", "come"), [("pass", 2), ("input()", 1)])
def test_a_first_move_may_come_before_its_prompt_but_is_its_only_answer(between, come):
    """Before we ask, the move has `come`, and perhaps the end of the bot's output too."""
    with closing(RunningBot(python(f"print(1, flush=True); {between}; print(2)"), TIMEOUT)) as bot:
        while bot._answers.qsize() < come:
            time.sleep(0.01)
        bot.check_nothing_is_waiting()
        assert bot.ask("\n") == "1"
        bot._reader.join(TIMEOUT)
        with pytest.raises(StrayLine, match="'1' and then '2'"):
            bot.check_nothing_is_waiting()


def test_a_flood_of_lines_is_not_kept():
    flood = python("for number in range(100_000): print(number)")
    with closing(RunningBot(flood, TIMEOUT)) as bot:
        bot._reader.join(TIMEOUT)
        assert (bot._answers.qsize(), bot._unasked) == (2, "1")  # The answer, and the end.


def test_a_later_fault_does_not_clear_the_doubt_from_a_stray_line():
    picky = "if event['event'] == 'prompt': print('1\\n2' if wrong else 1, flush=True)"
    crash = "if event['event'] == 'end': sys.exit(3)"
    bot = python(f"wrong = False\n{EVENTS} {picky}\n wrong = 'reply' in event\n {crash}")
    result = judge_without_haste(["--keep-going"], bot, secrets=[9, 1, 1])
    first, second = (fault["message"] for fault in result.events("fault"))
    assert "more lines" in first
    assert "exited early" in second
    check_is_in_doubt(result)


@posix_only
def test_a_bot_that_closes_its_output_is_not_said_to_have_exited():
    bot = python(f"import os, time; os.close(1); time.sleep({TIMEOUT})")
    assert "the bot closed its output" in judge("guess --timeout 50", bot).err


def test_a_bot_that_does_not_read_its_input():
    deaf = python(f"import time; time.sleep({TIMEOUT})")
    with closing(RunningBot(deaf, 2)) as bot, pytest.raises(Fault, match="does not read its input"):
        bot.ask("x" * 2_000_000)


def test_a_blank_line_at_the_end_is_no_fault():
    assert judge("guess --max 1", python("print(1); print(' ')")).status == 0


def test_a_bot_that_cannot_be_started():
    result = judge("rps", ["no-such-bot"])
    assert result.status == 1
    assert "could not be started ('no-such-bot'" in result.err


def test_a_bot_that_never_takes_a_turn():
    result = judge("smart --seed 1 --max-turns 1", answering("note 1 2 S"))
    assert result.status == 1
    assert "lines without ending the game" in result.err


# Its child holds our stderr for as long as it lives, so the test would time out waiting for it.
PARENT = f"""
import os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep({3 * TIMEOUT})"])
print("born", file=sys.stderr, flush=True)
{{}}
time.sleep({3 * TIMEOUT})
"""


@pytest.mark.parametrize(
    ("act", "status"), [("print(1, flush=True)", 0), ("os._exit(0)", 1), ("", 1)]
)
def test_no_process_is_left_behind(act, status):
    result = judge("guess --max 1 --timeout 4", python(PARENT.format(act)))
    assert result.status == status
    assert result.err.startswith("born")


def test_no_process_is_left_behind_by_a_restart(tmp_path):
    # Each bot plays only if no earlier one's child still holds the file.
    bot = """
import subprocess, sys
hold = "import sqlite3, time; db = sqlite3.connect('lock'); db.execute('BEGIN EXCLUSIVE')"
hold += "; print(flush=True); time.sleep(99)"
child = subprocess.Popen([sys.executable, "-c", hold], stdout=subprocess.PIPE)
print("held" if child.stdout.readline() else "locked", flush=True)
sys.stdin.read()
"""
    result = run(
        ["judge", "guess", "--games=3", "--timeout=50", "--keep-going", *python(bot)], cwd=tmp_path
    )
    assert result.err.count("line 'held' was refused") == 3


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_no_process_is_left_behind_after_a_signal(name):
    argv = command(["judge", "guess", "--timeout", "99", "--", *python(PARENT.format(""))])
    with subprocess.Popen(argv, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stderr.readline() == b"born\n"
        process.send_signal(number := getattr(signal, name))
        _, err = process.communicate(timeout=TIMEOUT)
    assert (process.returncode, err) == (-number, b"")


@posix_only
@pytest.mark.parametrize(("look", "term"), [([], "xterm"), (["--plain"], "xterm"), ([], "dumb")])
def test_progress_shows_only_where_it_can_be_redrawn(look, term):
    argv = command(["judge", "guess", "--max", "1", *look, "--", *answering("1")])
    with Terminal(argv, env={"TERM": term}) as terminal:
        assert terminal.finish() == 0
        assert ("100%" in terminal.text) == (not look and term == "xterm")
        assert b"\x1b[?25l" not in terminal.raw  # So Ctrl-Z cannot leave the cursor hidden.
