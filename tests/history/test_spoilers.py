"""The history asks before it shows a daily game that could be new to whoever is looking."""

import shlex
from datetime import date, timedelta

import pytest

from tests.support import Terminal, call, command, posix_only, sql

pytestmark = posix_only

QUESTION = "Show it anyway (Y or N)? "


def play(name, args="guess --daily", lines=("quit",)):
    assert call(f"{args} --name {name} --record", *lines).status in (0, 3)


def look(args, answer="n\r", env=()):
    """Return the screen once the command has ended, with this answer to any question."""
    with Terminal(command(f"history {args}"), columns=200, env=env) as terminal:
        terminal.wait(lambda: terminal.line == QUESTION or terminal.process.poll() is not None)
        if terminal.line == QUESTION:
            terminal.press(answer)
        assert terminal.finish() == 0
        return terminal.text


@pytest.fixture
def ann():
    """Ann is the usual player, and has finished today's guess, which is game 1."""
    call("player Ann")
    play("Ann")


@pytest.mark.parametrize("args", ["last", "1", "last --name Ann"])
@pytest.mark.parametrize(("answer", "shown"), [("n\r", False), ("\x04", False), ("y\r", True)])
def test_a_guest_is_asked_before_seeing_the_usual_players_daily(ann, args, answer, shown):
    play("Bob", "rps --rounds 1", "r")
    screen = look(args, answer)
    assert screen.startswith(
        f"This is Ann's daily guess for {date.today()}. It could spoil that game for Bob.\n"
    )
    assert ("The number was" in screen, "with their --name" in screen) == (shown, not shown)
    assert "Bob, rps" in look("last --name Bob")


@pytest.mark.parametrize(
    ("args", "lines", "asked"),
    [
        ("guess --daily", ["quit"], False),
        ("guess --daily --max 1", [1], False),
        ("guess --daily", [0], True),
        ("smart --daily", ["quit"], True),
        ("guess --seed 2001-01-01", ["quit"], True),
    ],
)
def test_only_finishing_that_same_game_settles_it(ann, args, lines, asked):
    play("Bob", args, lines)
    assert (QUESTION in look("1")) == asked


def test_someone_who_last_played_before_today_counts_only_as_the_present_player(ann, history):
    play("Bob", "guess")
    sql(history, "UPDATE games SET played = played - 25 * 3600 WHERE name = 'Bob'")
    assert QUESTION not in look("1")
    assert "for Bob." in look("1", env={"SMARTCLI_NAME": "Bob"})
    assert "for Cy." in look("last --name Ann", env={"SMARTCLI_NAME": "Cy"})
    call("player Bob")
    assert "for Bob." in look("last --name Ann")


def test_the_login_name_is_the_present_player_once_it_has_a_game(history):
    play("Ann")
    assert QUESTION not in look("1") + look("last --name Ann")
    play("tester", "guess")
    sql(history, "UPDATE games SET played = played - 25 * 3600")
    assert "for tester." in look("last --name Ann")


@pytest.mark.parametrize("lines", [[0], ["quit"]])
def test_someone_who_plays_alone_is_never_asked(lines):
    play("tester", lines=lines)
    assert "tester, guess" in look("last")
    assert QUESTION not in look("last") + look("1")


@pytest.mark.parametrize(("ahead", "asked"), [(-1, False), (1, True), (30, True)])
def test_a_later_date_is_asked_about_even_if_unfinished_and_an_earlier_one_is_not(ahead, asked):
    call("player Bob")
    play("Ann", f"guess --seed {date.today() + timedelta(ahead)}", [0])
    assert ("0: higher" not in look("1")) == asked


@pytest.mark.parametrize(("on_its_day", "asked"), [(1, True), (0, False)])
def test_an_earlier_date_is_asked_about_while_a_try_at_it_still_counts(on_its_day, asked, history):
    yesterdays = f"guess --seed {date.today() - timedelta(1)}"
    play("Ann", yesterdays)
    play("Bob", yesterdays, [0])
    sql(history, f"UPDATE games SET on_its_day = {on_its_day}")
    assert ("The number was" not in look("1")) == asked


def test_a_name_in_the_question_stays_text(ann, history):
    play("Bob", "guess")
    sql(history, "UPDATE games SET name = 'B' || char(27) || '[2Job' WHERE name = 'Bob'")
    assert look("1").startswith("This is Ann's daily")


def test_every_round_of_a_daily_match_is_asked_about():
    call("player Bob")
    play("Ann", "rps --daily --rounds 3 --secret rock", "rrr")
    assert [QUESTION in look(game_id) for game_id in "123"] == [True] * 3


def test_pipes_and_the_export_ask_nothing(ann):
    play("Bob", "guess")
    assert "The number was" in call("history 1").out
    assert '"secret": ' in look("1 --json")
    with Terminal(["sh", "-c", f"{shlex.join(command('history last'))} | cat"]) as terminal:
        terminal.finish()
        assert "The number was" in terminal.text
