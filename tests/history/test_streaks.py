"""The day streak across time zones, and what a player is told about it before a game."""

import re
import shlex
from datetime import date, timedelta

import pytest

from smartcli.history.records import Outcome
from smartcli.history.standing import day_streaks, is_open, streak_if_won
from tests.support import Bot, Terminal, call, command, opening, posix_only, sql

TODAY = date(2027, 1, 2)


def outcomes(days):
    """Each letter is a day: won, lost, unfinished, practice, back-filled, or a dot for none.

    The last letter before any + is today, and the one after it is tomorrow.
    """
    past, _, future = days.partition("+")
    blank = Outcome(0, "", "", "", False, None, 1, None, True, False, None)
    return [
        blank._replace(
            result={"l": "lost", "u": None}.get(letter, "won"),
            daily=str(TODAY + timedelta(ahead)),
            on_its_day=letter != "b",
            practice=letter == "p",
        )
        for ahead, letter in enumerate(past + future, 1 - len(past))
        if letter != "."
    ]


@pytest.mark.parametrize(
    ("days", "streaks"),
    [
        ("www", (3, 3)),
        ("ww.", (2, 2)),
        ("wwu", (2, 2)),
        ("wwl", (0, 2)),
        ("ww.w.", (1, 2)),
        ("w..", (0, 1)),
        ("wpw", (1, 1)),
        ("wbw", (1, 1)),
        ("www+w", (4, 4)),
        ("www+u", (3, 3)),
        ("www+l", (0, 3)),
        ("ww.+w", (2, 2)),
        ("ww.+l", (2, 2)),
        ("wwl+w", (1, 2)),
        (".+w", (1, 1)),
    ],
)
def test_streaks(days, streaks):
    assert day_streaks(outcomes(days), str(TODAY)) == streaks


@pytest.mark.parametrize(
    ("days", "streak"), [(".", 1), ("ww.", 3), ("wwu", 3), ("w.w.", 2), ("wl.", 1), ("ww.+w", 4)]
)
def test_the_streak_that_winning_today_would_make(days, streak):
    assert streak_if_won(outcomes(days), str(TODAY)) == streak


def test_a_day_is_open_until_its_one_try_is_used():
    assert [day for day in ".uwlpb" if is_open(outcomes(f"w{day}"), str(TODAY))] == [".", "u"]


def game(ahead, args="guess --max 1"):
    return f"{args} --seed {date.today() + timedelta(ahead)}"


def win_the_last(days, history):
    for ago in range(1, days + 1):
        call(f"{game(-ago)} --record", 1)
    sql(history, "UPDATE games SET on_its_day = 1")


def streak():
    return call("stats --json").one("stats")["day_streak"]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_tomorrows_game_counts_whether_it_is_played_before_or_after_todays(order, history):
    win_the_last(2, history)
    first, second = (call(f"{game(ahead)} --record", 1).out for ahead in order)
    assert f"Day streak: {3 if order == (0, 1) else 2}, " in first
    assert "Day streak: 4, 4 at best.\n" in second


@pytest.mark.parametrize("ahead", [-1, 2])
def test_no_other_date_counts(ahead):
    assert "Day streak: 0, 0 at best. Only a first try" in call(f"{game(ahead)} --record", 1).out


@posix_only
@pytest.mark.parametrize(
    ("before", "ahead", "promise", "then_won", "made"),
    [
        ([], 0, "a streak of 3 days.", [0], 3),
        ([1], 0, "a streak of 4 days.", [0], 4),
        ([0], 1, "a streak of 4 days.", [1], 4),
        ([], 1, "a streak of 1 day, or 4 if you also win today's game.", [1, 0], 4),
    ],
)
def test_the_streak_that_is_promised_is_the_one_that_a_win_makes(
    before, ahead, promise, then_won, made, history
):
    win_the_last(2, history)
    for day in before:
        call(f"{game(day)} --record", 1)
    assert f"\nThis is your one try: a win counts for {promise}\n" in opening(game(ahead))
    call("guess --resume", 1)
    for day in then_won[1:]:
        call(f"{game(day)} --record", 1)
    assert streak() == made


@posix_only
@pytest.mark.parametrize(
    "args", ["guess", "smart", "smart --keys", "mastermind --name A --pegs 4 --colors 6 --hard"]
)
def test_a_cards_limit_on_turns_is_part_of_the_stakes(args):
    assert "This is your one try (at most 2 turns)" in opening(game(0, f"{args} --max-turns 2"))


@posix_only
def test_a_game_that_does_not_count_says_why():
    assert "not being recorded, so it does not count" in opening(f"{game(0)} --no-record")
    assert "That day is over, so this game does not count" in opening(game(-1))
    call(f"{game(0)} --record", 1)
    assert "Practice does not count" in opening(game(0))
    call(f"{game(5)} --record", 0)
    assert "It was begun too early, so this game does not count" in opening(game(5))
    assert "no day streak" in opening("rps --daily")


@posix_only
@pytest.mark.parametrize("args", ["guess", "smart", "mastermind --name A --pegs 4 --colors 6"])
def test_a_player_who_heeds_the_warning_keeps_a_day_further_ahead(args):
    assert f"playing now uses up {date.today() + timedelta(2)}." in opening(game(2, args))
    assert call("history --json").events() == []


@posix_only
@pytest.mark.parametrize(
    ("line", "stored"), [("0", (None, 1, 0)), ("nudge", (None, 0, 1)), ("quit", ("quit", 0, 0))]
)
def test_a_player_who_goes_on_uses_it_up(line, stored):
    with Terminal(command(game(2, "guess"))) as terminal:
        terminal.answer("> ", line)
        terminal.wait(lambda: terminal.line == "> " or terminal.process.poll() is not None)
    found = call("history --json").one("game")
    assert (found["result"], found["turns"], found["hints"]) == stored


@posix_only
def test_a_move_from_an_option_is_stored_even_on_a_day_further_ahead():
    args = game(2, "smart --level easy")
    row, col = divmod(call(f"{args} --json").one("start")["grid"].index("."), 6)
    assert "begun too early" in opening(f"{args} --row {row + 1} --col {col + 1} --letter S")
    assert call("history --json").one("game")["turns"] == 1


def test_a_pipe_is_told_no_stakes_and_its_game_is_stored_at_once():
    result = call(f"{game(0)} --record")
    assert "streak" not in result.out + result.err
    assert len(call("history --json").events()) == 1


@pytest.mark.parametrize(("moves", "stored"), [([], 0), ([0], 1)])
def test_a_pipe_is_warned_of_a_day_further_ahead_and_keeps_it_until_it_moves(moves, stored):
    assert "playing now uses up" in call(f"{game(2)} --record --json", *moves).err
    assert len(call("history --json").events()) == stored
    assert "streak" not in call(game(3), *moves).err  # Unrecorded play uses nothing up.


@posix_only
def test_ctrl_c_keeps_a_day_further_ahead_when_stdout_is_piped():
    with Terminal(["sh", "-c", f"{shlex.join(command(game(2)))} | cat"]) as terminal:
        terminal.expect("Type help")
        assert "playing now uses up" in terminal.text
        terminal.press("\x03")
        terminal.finish()
    assert call("history --json").events() == []


def test_a_game_that_is_held_back_is_practice_if_its_day_is_played_meanwhile():
    with Bot(f"{game(2)} --record") as bot:
        bot.until("prompt")
        call(f"{game(2)} --record", 1)
        bot.send(1)
        assert "(practice)" in bot.until("share")["text"]


def begin_yesterday(args, history, *lines):
    """Store a game of yesterday's date as if it had been begun in time."""
    call(f"{game(-1, args)} --record", *lines)
    sql(history, "UPDATE games SET on_its_day = 1")


@posix_only
@pytest.mark.parametrize(
    ("args", "prompt"),
    [("guess --max 1", "> "), ("mastermind --pegs 1 --colors 1 --games 1", "guess: ")],
)
def test_todays_game_gives_the_command_that_finishes_yesterdays(args, prompt, history):
    args += " --name Zoe"
    call(f"{game(-2, args)} --record", 1)
    begin_yesterday(args, history)
    with Terminal(command(f"{args} --daily"), columns=40, rows=60) as terminal:
        terminal.expect("Yesterday's game is unfinished")
        terminal.answer(prompt, "1")
        terminal.finish()
    before, after = re.findall(r"\n  smartcli (.*)\r", terminal.raw.decode())
    assert (before, streak()) == (after, 1)
    with Terminal(command(shlex.split(after))) as terminal:
        terminal.answer(prompt, "1")
        terminal.expect("Day streak: 3, 3 at best.")


@posix_only
@pytest.mark.parametrize(
    ("lines", "change"),
    [
        (["quit"], "turns = 0"),
        ([], "on_its_day = 0"),
        ([], "practice = 1"),
        ([], "name = 'Bo'"),
        ([], "seed = date(seed, '-1 day'), daily = date(daily, '-1 day')"),
    ],
)
def test_a_game_that_would_not_count_as_yesterdays_is_not_recalled(lines, change, history):
    begin_yesterday("guess", history, *lines)
    sql(history, f"UPDATE games SET {change}")
    assert "Yesterday" not in opening(game(0))


@posix_only
def test_yesterdays_game_is_recalled_neither_in_another_days_nor_in_a_pipe(history):
    begin_yesterday("guess", history)
    assert "Yesterday" not in opening(game(-1)) + opening(game(1))
    assert "Yesterday" not in call(f"{game(0)} --record", 1).out
