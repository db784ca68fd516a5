"""Challenging a friend to the game that was just played."""

import re
import shlex
from datetime import date, timedelta

import pytest

from tests.support import CLASSIC_MOVES, Terminal, call, command, opening, posix_only, sql

MASTERMIND = "mastermind --name A --pegs 4 --colors 6"
LINE = re.compile(r"Challenge a friend[^:]*: smartcli (.*?)\r")


def challenges(terminal):
    return list(map(shlex.split, LINE.findall(terminal.raw.decode())))


@posix_only
@pytest.mark.parametrize(
    "args",
    [
        "guess --min -7 --max 99999 --max-turns 9",
        f"{MASTERMIND} --hard",
        "mastermind --name A --pegs 4 --symbols red,tan,pink,blue,gold --no-repeats --max-turns 7",
        f"{MASTERMIND} --seed it's",
    ],
)
def test_the_line_sets_the_same_game_and_is_practice_for_its_owner(args):
    with Terminal(command(f"{args} --name A"), columns=40) as terminal:
        terminal.answer(" ", "quit")
        terminal.finish()
    [again], game = challenges(terminal), call("history --json").one("game")
    assert terminal.raw.decode().count(game["seed"]) == 1
    friend = call([*again, "--name", "B", "--record", "--json"], "quit")
    assert friend.one("end")["secret"] == game["secret"]
    assert not friend.one("start")["practice"]
    assert call("history --json").events()[0]["settings"] == game["settings"]
    assert call([*again, "--name", "A", "--record", "--json"]).one("start")["practice"]


@posix_only
@pytest.mark.parametrize(
    ("options", "lines", "seeds"),
    [
        ("", 3, 3),
        ("--seed x", 1, 1),
        ("--secret 1 --secret 1", 1, 1),
        ("--daily", 2, 3),
        ("--seed 2026-01-02", 0, 1),
    ],
)
def test_which_games_of_a_run_get_the_line(options, lines, seeds):
    args = f"mastermind --name A --pegs 1 --colors 1 --games 3 {options}"
    with Terminal(command(args)) as terminal:
        for _ in range(3):
            terminal.answer("guess: ", "1")
        terminal.finish()
    assert len(challenges(terminal)) == lines
    assert len({game["seed"] for game in call("history --json").events()} - {None}) == seeds


@posix_only
@pytest.mark.parametrize(
    ("replay", "lines", "opening"),
    [
        (False, ["0", "1"], "Challenge a friend to beat 2 tries"),
        (False, ["nudge", "1"], "Challenge a friend to beat 1 try (with help)"),
        (True, ["1"], "Challenge a friend to beat 1 try (as practice)"),
        (False, ["0", "2"], "Challenge a friend"),
        (False, ["hint", "quit"], "Challenge a friend"),
    ],
)
def test_the_line_gives_the_score_to_beat(replay, lines, opening):
    args = "guess --seed s --min 1 --max 1 --max-turns 2"
    if replay:
        call(f"{args} --record", 1)
    with Terminal(command(args), columns=200) as terminal:
        for line in lines:
            terminal.answer("> ", line)
        terminal.finish()
    assert terminal.text.splitlines()[-1] == f"{opening}: smartcli {args}"
    assert call("history last").out.splitlines()[-1] == f"{opening}: smartcli {args}"


def test_a_pipe_gets_no_line_and_goes_on_with_the_dailys_seed():
    args = "mastermind --name A --pegs 1 --colors 1 --games 2 --record"
    assert "Challenge" not in call(args, 1, 1).out
    call(f"{args} --daily", 1, 1)
    later, daily, *_ = call("history --json").events()
    assert later["seed"] == daily["daily"]


@posix_only
def test_a_lost_classic_game_ends_on_one_screen():
    with Terminal(command(f"{MASTERMIND} --seed abcdefgh")) as terminal:
        for guess in [color * 4 for color in "123456"] + ["1112", "1113", "1114", "1115"]:
            terminal.answer("guess: ", guess)
        terminal.expect("Play again")
        assert terminal.text.startswith("A: 4 pegs, 6 colors\n")
        for part in (
            "\n 1  1  1",
            "\n10  1  1",
            "You lost",
            "Par is",
            "Challenge a friend",
        ):
            assert part in terminal.text


@posix_only
@pytest.mark.parametrize(("options", "points"), [("", True), ("--level easy", False)])
def test_only_the_classic_square_points_to_the_levels(options, points):
    with Terminal(command(f"smart {options}")) as terminal:
        terminal.answer("row (1-5): ", "quit")
        terminal.finish()
    assert ("--level" in terminal.text.splitlines()[-1]) == points
    assert challenges(terminal) == []
    assert "--level" not in call("smart", *CLASSIC_MOVES).out


@pytest.mark.parametrize(
    "args", ["guess --max 99999", "smart --level easy", "smart --max-turns 3", MASTERMIND]
)
@pytest.mark.parametrize("seed", ["", "--seed s", "--daily"])
def test_the_history_gives_the_command_once_the_game_is_over(args, seed):
    start = call(f"{args} {seed} --name A --record --json").one("start")
    assert call("history --json").one("game")["command"] is None
    assert "smartcli" not in call("history 1").out
    end = call(f"{start['game']} --name A --resume --json", "quit").one("end")
    line = call("history --json").one("game")["command"]
    assert call("history 1").out.rstrip().endswith(line)
    again = call([*shlex.split(line)[1:], "--name", "B", "--json"], "quit")
    assert again.one("end") == end
    assert ("--puzzle" in line) == (start.get("locked", False) and seed != "--daily")
    for key in "grid", "locked", "max_turns":
        assert again.one("start").get(key) == start.get(key)


def test_a_game_that_no_seed_sets_first_has_no_command():
    call(f"{MASTERMIND} --seed s --record --max-turns 1", 1111, "y", "quit")
    call("guess --secret 5 --record", 5)
    call("rps --rounds 1 --record", "r")
    commands = [game["command"] for game in call("history --json").events()]
    first = "smartcli mastermind --seed s --pegs 4 --colors 6 --max-turns 1"
    assert commands == [None, None, None, first]


def test_the_history_shows_a_dailys_card_again():
    card = call(f"{MASTERMIND} --daily --record --json", 1122, "nudge", "quit").one("share")["text"]
    assert card in call("history 1").out


def test_last_is_the_game_that_a_player_played_most_recently():
    def last(options=""):
        return call(f"history last {options} --json").one("game")["id"]

    assert call("history last").out.startswith("No history yet")
    for name in "Ann", "Ann", "Bo":
        call(f"guess --name {name} --record")
    assert (last(), last("--name Ann")) == (3, 2)
    call("guess --record")
    call("guess --name Ann --resume", "quit")
    call("guess --name Ann --resume")
    assert (last(), last("--name Ann")) == (4, 1)
    assert call("history last --name Cy").out.startswith("No history for Cy")


@pytest.mark.parametrize("ahead", [0, 1, 30])
@pytest.mark.parametrize(
    ("args", "lines"), [("guess", ["quit"]), ("rps --rounds 3 --secret rock", "rrr")]
)
def test_last_spoils_no_daily_game_for_a_player_who_has_none(ahead, args, lines):
    def play(days):
        call(f"{args} --seed {date.today() + timedelta(days)} --name Ann --record", *lines)

    play(ahead)
    assert call("history last").out.startswith("No history for tester. Other players' games")
    assert "Ann, " in call("history last --name Ann").out
    play(-1)
    yesterdays = call("history last --name Ann").out
    play(ahead)
    assert call("history last").out == yesterdays


def practice():
    return [game["practice"] for game in call("history --json").events()]


@posix_only
@pytest.mark.parametrize("seed", ["k7m2qx4d", "", "a\udcffb"])
@pytest.mark.parametrize("args", ["guess --max 999", "smart --level easy", f"{MASTERMIND} --hard"])
def test_a_challenge_that_is_pasted_again_goes_on(args, seed):
    words = [*args.split(), "--seed", seed]
    assert "Going on" not in opening(words)
    assert "Going on with your unfinished game" in opening(words)
    assert practice() == [False]


@posix_only
@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("guess", "guess --max 99"),
        ("guess", "guess --max-turns 9"),
        ("smart", "smart --level easy"),
        (MASTERMIND, f"{MASTERMIND} --hard"),
    ],
)
def test_other_settings_begin_another_game_and_each_can_be_gone_on_with(first, later):
    opening(f"{first} --seed s")
    assert "Going on" not in opening(f"{later} --seed s")
    assert "Going on" in opening(f"{first} --seed s")
    assert practice() == [True, True]
    assert call("history last --json").one("game")["id"] == 1


@posix_only
@pytest.mark.parametrize(
    "later", ["--seed t", "--seed s --name B", "--seed s --no-record", "--seed s --secret 5"]
)
def test_another_seed_player_or_secret_does_not_go_on_with_it(later):
    call("guess --seed s --record", 0)
    assert "Going on" not in opening(f"guess {later}")
    assert not any(practice())


@posix_only
def test_a_seed_goes_on_once_the_rules_are_answered_and_takes_a_new_review():
    call(f"{MASTERMIND} --seed s --record", 1122)
    with Terminal(command("mastermind --name A --seed s --review"), rows=50) as terminal:
        terminal.answer("[4]? ", "")
        terminal.answer("[6]? ", "")
        terminal.expect("Tries left: 9")
        terminal.answer("guess: ", "quit")
        terminal.expect("Review:")
    assert practice() == [False]


@posix_only
def test_a_finished_game_is_not_gone_on_with_and_a_date_goes_on_only_with_its_daily():
    call("guess --seed s --record", "quit")
    assert "This is practice" in opening("guess --seed s")
    args = "mastermind --name A --pegs 1 --colors 1 --daily"
    call(f"{args} --record", 1, "y")
    assert "Going on" not in opening(args)


@posix_only
def test_a_puzzle_that_is_pasted_again_goes_on_but_the_classic_board_begins_anew():
    grid = call("smart --level easy --record --json").one("start")["grid"]
    for _ in range(2):
        assert "Going on with your unfinished game" in opening(f"smart --puzzle {grid}")
    assert "Going on" not in opening("smart") + opening("smart")
    assert "Going on" not in opening(f"smart --puzzle S{'.' * 24}")
    assert practice() == [False] * 4
    assert "Going on" not in opening(f"smart --puzzle {grid} --max-turns 50")


@posix_only
def test_a_game_that_counts_is_gone_on_with_before_a_later_one_that_does_not(history):
    for guess in 0, 101:
        call("guess --seed s --record", guess)
    sql(history, "UPDATE games SET practice = id - 1")
    assert "Higher!" in opening("guess --seed s")


@posix_only
def test_a_damaged_game_from_the_seed_is_named_and_play_goes_on(history):
    call("guess --seed s --record", 0)
    sql(history, "UPDATE games SET turns = 5")
    assert "game 1 is damaged" in opening("guess --seed s")
