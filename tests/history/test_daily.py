"""The daily game, practice, streaks and the card."""

import re
import shlex
import time
from datetime import date, timedelta

import pytest

from smartcli.dialogues import session
from smartcli.history.standing import standing
from tests.support import CLASSIC_MOVES, Bot, Terminal, call, command, posix_only, run, sql

DAY = "--seed 2026-12-25"  # Its number is 57.
MASTERMIND = "mastermind --name A --pegs 4 --colors 6"


def practice(args, *lines):
    starts = call(f"{args} --name A --record --json", *lines).events("start")
    return [start["practice"] for start in starts]


def todays_number():
    return call("guess --daily --json", "quit").one("end")["secret"]


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("guess", "guess --max 1000"),
        ("smart --level easy", "smart --level hard"),
        ("mastermind --pegs 8 --colors 6", "mastermind --pegs 4 --colors 6"),
        ("rps --rounds 1", "rps --rounds 1"),
    ],
)
def test_only_the_first_run_on_a_seed_counts(first, later):
    line = "r" if "rps" in first else "quit"
    assert practice(f"{first} --seed s", line) == [False]
    assert practice(f"{later} --seed s", line) == [True]
    assert practice(f"{later} --seed t", line) == [False]
    assert [game["aided"] for game in call("history --json").events()] == [False, True, False]
    assert "practice" in call(f"{later} --seed s --name A --record").out
    assert "practice" not in call(f"{later} --seed s --name B --record").out


def test_a_whole_first_run_counts_and_resuming_is_not_a_new_one():
    args = "mastermind --pegs 1 --colors 1 --seed s"
    assert practice(args, 1, "y") == [False, False]
    assert practice("mastermind --resume") == [False]
    assert practice(args, 1, "y", 1) == [True, True]


@pytest.mark.parametrize("help", [[], ["nudge"]])
def test_practice_cannot_be_used_to_win_an_unfinished_first_try(help):
    call("guess --daily --record")
    secret = call("guess --daily --record --json", "quit").one("end")["secret"]
    assert "(practice)" in call("guess --resume --json", *help, secret).one("share")["text"]
    stats = call("stats --json").one("stats")
    assert (stats["day_streak"], [group["aided"] for group in stats["groups"]]) == (0, [True])


def test_nor_can_it_while_the_first_try_is_still_open():
    with Bot("guess --daily --record") as first:
        first.until("prompt")
        first.send(call("guess --daily --record --json", "quit").one("end")["secret"])
        card = first.until("share")["text"]
    assert "(practice)" in card
    assert card in call("history 1").out


def test_a_daily_match_keeps_its_date_and_starts_no_streak():
    call("rps --daily --record --rounds 1", "p")
    assert call("history --json").one("game")["daily"]
    assert call("stats --json").one("stats")["day_streak"] == 0


def test_every_round_of_a_repeated_match_is_practice():
    for _ in range(2):
        call("rps --seed s --record --rounds 3", *"rrr")
    rounds = [(game["practice"], game["aided"]) for game in call("history --json").events()]
    assert rounds == [(True, True)] * 3 + [(False, False)] * 3


def test_a_full_puzzle_is_practice_even_for_a_new_player():
    assert practice("smart --puzzle SMART/RTSMA/MARTS/TSMAR/ARTSM") == [True]
    assert call("history --json").one("game")["aided"]


@posix_only
def test_a_secret_of_ones_own_does_not_go_on_with_the_daily():
    call("guess --daily --record", 0)
    with Terminal(command("guess --daily --secret 5")) as terminal:
        terminal.answer("> ", "5")
        terminal.finish()
        assert "Going on" not in terminal.text
    assert [game["result"] for game in call("history --json").events()] == ["won", None]


def test_a_puzzle_that_the_player_has_had():
    grid = call("smart --seed s --name A --record --json").one("start")["grid"]
    assert practice(f"smart --puzzle {grid}") == [True]
    assert practice(f"smart --puzzle S{'.' * 24}") + practice("smart") * 2 == [False] * 3


@pytest.mark.parametrize(
    ("args", "daily"),
    [(DAY, "2026-12-25"), ("--seed 2026-02-30", None), (f"{DAY} --secret 5", None), ("", None)],
)
def test_a_daily_game_shows_its_date(args, daily):
    result = call(f"guess {args} --json", "quit")
    assert (result.one("start")["daily"], len(result.events("share"))) == (daily, bool(daily))
    assert ("2026-" in call(f"guess {args}").out) == bool(daily)


def test_the_streak_is_kept_and_shown(history):
    yesterday = date.today() - timedelta(1)
    call("guess --daily --record --max 1", 1)
    sql(history, f"UPDATE games SET seed = '{yesterday}', daily = '{yesterday}'")
    late = call(f"guess --seed {yesterday - timedelta(1)} --record --max 1", 1).out
    assert "Day streak: 1, 1 at best. Only a first try, begun on its own day" in late
    assert "Day streak: 2, 2 at best.\n" in call("guess --daily --record", todays_number()).out
    call("guess --daily --record", "quit")  # Practice cannot break it.
    stats = call("stats --json").one("stats")
    assert (stats["day_streak"], stats["best_day_streak"]) == (2, 2)


def test_practice_is_told_that_it_adds_nothing_to_the_streak():
    first, second = (call("guess --daily --record --max 1", 1).out for _ in range(2))
    assert "Only a first try" not in first
    assert "Only a first try" in second


def test_a_game_that_was_stored_as_only_aided_is_practice_on_its_card(history):
    call(f"guess {DAY} --record")
    sql(history, "UPDATE games SET aided = 1")  # As 1.1 marked a game that had been practiced.
    assert "no help (practice)" in call("guess --resume --json", "quit").one("share")["text"]


def test_the_card():
    secret = call(f"{MASTERMIND} {DAY} --json", "quit").one("end")["secret"]
    lines = ["1122", "nudge", secret[::-1], secret, "y", "quit"]
    result = call(f"{MASTERMIND} {DAY} --json", *lines)
    rows = [
        "\u26ab" * turn["black"] + "\u26aa" * turn["white"] for turn in result.events("feedback")
    ]
    card = result.one("share")["text"]
    assert card.replace("\u2796", "").split("\n") == [
        "smartcli mastermind 2026-12-25, 4x6",
        "Won in 3 tries, with 1 hint or nudge",
        *rows,
        "smartcli mastermind --seed 2026-12-25 --pegs 4 --colors 6",
    ]
    assert card in call(f"{MASTERMIND} {DAY}", *lines).out
    for how, env in ("--plain", {}), ("", {"PYTHONIOENCODING": "cp1252"}):
        assert "\nXXXX\nsmartcli" in run(f"{MASTERMIND} {DAY} {how}", *lines, env=env).out


@pytest.mark.parametrize("args", ["guess --min -9 --max 999", "smart --level hard", MASTERMIND])
def test_the_cards_command_plays_the_same_game_and_gives_nothing_away(args):
    result = call(f"{args} --daily --json", "quit")
    card, secret = result.one("share")["text"], result.one("end")["secret"]
    again = [*shlex.split(card.splitlines()[-1])[1:], "--json", "--name", "B"]
    assert call(again, "quit").one("end")["secret"] == secret
    assert "Gave up after 0" in card
    assert isinstance(secret, int) or secret not in card.replace(str(date.today()), "")


@pytest.mark.parametrize(("game", "miss"), [("guess", "0"), ("smart", "hint")])
def test_the_cards_command_keeps_a_limit_on_turns(game, miss):
    card = call(f"{game} {DAY} --max-turns 2 --json", miss, "quit").one("share")["text"]
    assert card.endswith(" --max-turns 2")


@posix_only
@pytest.mark.parametrize(
    ("args", "move", "shown"),
    [("guess", "0", "Higher!"), ("smart", "hint", "Enter a row"), (MASTERMIND, "1111", "left: 9")],
)
def test_at_a_terminal_the_daily_game_goes_on(args, move, shown):
    call(f"{args} --daily --record", move)
    with Terminal(command(f"{args} --daily"), rows=40) as terminal:
        terminal.expect(shown)
        assert f"as you began it: {call('history --json').one('game')['variant']}." in terminal.text
        assert "practice" not in terminal.text
    assert len(call("history --json").events()) == 1


@posix_only
def test_a_game_with_a_move_from_an_option_is_not_timed():
    with Terminal(command("smart --row 2 --col 1 --letter R")) as terminal:
        terminal.answer("row (1-5): ", "quit")
        terminal.finish()
    assert call("history --json").one("game")["seconds"] is None


@posix_only
def test_the_game_after_a_daily_that_was_taken_up_is_not_drawn_from_its_seed():
    args = "mastermind --daily --name A --pegs 1 --colors 1 --games 2 --record"
    call(args)
    with Terminal(command(args)) as terminal:
        terminal.answer("guess: ", "1")
        terminal.answer("guess: ", "1")
        terminal.finish()
    later, daily = call("history --json").events()
    assert daily["seed"] == daily["daily"] != later["seed"]


@posix_only
def test_a_solve_is_timed_only_while_it_is_in_play():
    with Terminal(command("smart")) as terminal:
        terminal.answer("row (1-5): ", CLASSIC_MOVES[0])
        time.sleep(1)
        terminal.press("\x03")
        terminal.finish()
    assert call("history --json").one("game")["seconds"] >= 1
    with Terminal(command("smart --resume")) as terminal:
        for move in CLASSIC_MOVES[1:]:
            terminal.answer("row (1-5): ", move)
        terminal.finish()
        took = re.search(r"Solved in (\d+:\d\d)", terminal.text)[1]
    assert "Solved in" not in call("smart --record", *CLASSIC_MOVES).out
    assert f"Best time: {took}\n" in call("stats").out
    assert [game["seconds"] is None for game in call("history --json").events()] == [True, False]


@posix_only
def test_the_stopwatch_leaves_out_pauses(monkeypatch):
    from smartcli.console import terminal

    now = [100.0]
    monkeypatch.setattr(terminal.time, "monotonic", lambda: now[0])
    monkeypatch.setattr(terminal, "_pauses", [7.0])
    read = terminal.stopwatch(5)
    now[0] += 60
    terminal._pauses.append(50)
    assert read() == 15


def test_stats_say_that_practice_is_among_the_aided_games():
    for _ in range(3):
        call(f"guess {DAY} --max 1 --record", 1)
    assert "with help or as practice: 2 won" in call("stats").out
    assert "2 wins in 1 try." in call("stats --plain").out


def win_yesterday(history, args="guess --max 1"):
    """Store a win, and move it back a day."""
    call(f"{args} --daily --record", 1)
    sql(history, "UPDATE games SET daily = date(daily, '-1 day'), seed = date(seed, '-1 day')")


def test_quitting_todays_game_breaks_the_streak(history):
    win_yesterday(history)
    assert "Day streak: 0, 1 at best." in call("guess --daily --record", "quit").out
    assert call("stats --json").one("stats")["day_streak"] == 0


@pytest.mark.parametrize(
    "other", ["guess --max 1 --name B", "mastermind --pegs 1 --colors 1 --name A"]
)
def test_a_streak_is_one_players_at_one_game(other, history):
    win_yesterday(history, other)
    assert "Day streak: 1, 1 at best." in call("guess --max 1 --name A --daily --record", 1).out


@posix_only
def test_the_daily_game_goes_on_with_no_other():
    call("guess --max 7 --record", 0)
    call("guess --max 8 --seed 2001-01-01 --record", 0)
    with Terminal(command("guess --daily")) as terminal:
        terminal.expect("from 1 to 100")
        assert "Going on" not in terminal.text


TODAY, PAST = "2026-12-25", "2026-01-02"


@pytest.mark.parametrize(
    ("source", "seed", "first", "expected"),
    [  # What is expected: the seed used up, the daily's date, on its day, aided.
        ("drawn", None, True, (None, None, False, False)),
        ("drawn", "word", True, ("word", None, False, False)),
        ("drawn", TODAY, True, (TODAY, TODAY, True, False)),
        ("drawn", TODAY, False, (TODAY, None, False, False)),
        ("drawn", PAST, True, (PAST, PAST, False, False)),
        ("drawn", "2026-12-24", True, ("2026-12-24", "2026-12-24", False, False)),
        ("drawn", "2026-12-26", True, ("2026-12-26", "2026-12-26", True, False)),
        ("drawn", "2026-12-27", True, ("2026-12-27", "2026-12-27", False, False)),
        ("drawn", "2026-02-30", True, ("2026-02-30", None, False, False)),
        ("option", TODAY, True, (None, None, False, True)),
        ("supplied", TODAY, True, (None, None, False, False)),
    ],
)
def test_a_games_standing(source, seed, first, expected):
    assert standing(source, seed, TODAY, first) == expected


@pytest.mark.parametrize(
    ("game", "instead", "line"),
    [
        ("guess", "--secret 5", "quit"),
        ("smart", f"--puzzle S{'.' * 24}", "quit"),
        (MASTERMIND, "--secret 1111", "quit"),
        ("rps --rounds 1", "--secret rock", "r"),
    ],
)
def test_a_secret_of_ones_own_does_not_use_up_the_day(game, instead, line):
    assert practice(f"{game} --daily {instead}", line) == [False]
    assert practice(f"{game} --daily", line) == [False]
    assert practice(f"{game} --daily", line) == [True]
    _, real, own = call("history --json").events()
    assert (own["seed"], own["daily"], own["aided"]) == (None, None, "--secret" in instead)
    assert real["seed"] == real["daily"] == str(date.today())


def test_a_match_uses_up_its_seed_once_its_secrets_have_run_out():
    call(f"rps {DAY} --rounds 3 --secret rock --name A --record", *"rrr")
    rounds = [(game["daily"], game["aided"]) for game in call("history --json").events()]
    assert rounds == [(None, False), (TODAY, False), (None, True)]
    assert practice(f"rps {DAY} --rounds 1", "r") == [True]


def test_the_first_game_that_is_drawn_is_the_days():
    result = call(f"{MASTERMIND} {DAY} --secret 1111 --json", 1111, "y", "quit")
    assert [start["daily"] for start in result.events("start")] == [None, TODAY]


def test_a_daily_game_that_was_begun_before_midnight_counts(monkeypatch):
    days = iter([TODAY])
    monkeypatch.setattr(session, "today", lambda: next(days, "2026-12-26"))
    call("mastermind --daily --record", "A", 1, 1, 1)
    assert call("stats --json").one("stats")["best_day_streak"] == 1


@posix_only
def test_at_a_terminal_the_cards_command_goes_on_too():
    call(f"guess --seed {PAST} --record", 0)
    with Terminal(command(f"guess --seed {PAST}")) as terminal:
        terminal.expect("Higher!")
        assert "Going on with" in terminal.text
        assert "practice" not in terminal.text


@posix_only
def test_at_a_terminal_the_daily_mastermind_asks_nothing():
    with Terminal(command("mastermind --daily --colors 5")) as terminal:
        terminal.expect("Enter a guess")
        assert "tester: 4 pegs, 5 colors" in terminal.text
    assert call("mastermind --daily --json").one("prompt")["ask"] == "name"


@pytest.mark.parametrize("options", ["", "--level hard --max-turns 40"])
def test_a_friend_who_is_sent_the_daily_puzzle_plays_it_as_their_own_daily(options):
    out = call(f"smart --daily {options}", "quit").out
    shared = re.search(r"Share this \w+ puzzle with (.*)", out)[1]
    assert out.rstrip().endswith(f"\nsmartcli smart {shared}")
    theirs = call(f"smart {shared} --record --json").one("start")
    assert theirs == call(f"smart --daily {options} --json").one("start")
    assert (theirs["daily"], theirs["practice"]) == (str(date.today()), False)
