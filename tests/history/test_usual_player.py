"""At a terminal, the usual player changes only when someone says so."""

import shlex

import pytest

from tests.support import Terminal, call, command, posix_only, sql

pytestmark = posix_only

ONE_CODE = "mastermind --pegs 1 --colors 1 --games 1"
WHOSE = "Are tester's games yours (Y or N)? "


def roster():
    return {p["name"]: (p["games"], p["usual"]) for p in call("player --json").events()}


def play_as(name, answer=None, args=""):
    """Type a name, and any answer about the login name's games. Win, and return what was shown."""
    with Terminal(command(f"{ONE_CODE} {args}"), rows=40) as terminal:
        terminal.answer("]: ", name)
        if answer:
            terminal.answer(WHOSE, answer)
        terminal.expect("Enter a guess")
        greeting = terminal.text
        terminal.answer("guess: ", "1")
        assert terminal.finish() == 0
    return greeting


def test_a_newcomer_keeps_the_streak_of_their_first_game():
    secret = call("mastermind --daily --json", "A", 4, 6, "quit").one("end")["secret"]
    with Terminal(command("mastermind --daily")) as terminal:
        terminal.answer("guess: ", secret)
        terminal.answer("N)? ", "n")
        assert (terminal.finish(), "Day streak: 1" in terminal.text) == (0, True)
    with Terminal(command("mastermind")) as terminal:
        terminal.answer("[tester]: ", "Ann")
        terminal.answer(WHOSE, "y")
        terminal.answer("[4]? ", "quit")
        assert terminal.finish() == 0
        assert "Moved 1 game from tester to Ann. The usual player is now Ann." in terminal.text
    with Terminal(command("mastermind --daily")) as terminal:
        terminal.expect("Enter a guess")
        assert "Playing as Ann." in terminal.text
        assert "This is practice" in terminal.text
    stats = call("stats --json").one("stats")
    assert (stats["name"], stats["day_streak"]) == ("Ann", 1)


def test_the_question_says_first_what_the_join_would_cost():
    call("guess --daily --record --name Ann", "quit")
    call("guess --daily --record --max 1", 1)
    with Terminal(command("mastermind"), columns=120) as terminal:
        terminal.answer("[tester]: ", "Ann")
        terminal.expect(WHOSE.strip())
        assert "1 game will become practice" in terminal.text
        assert "That can end a day streak." in terminal.text
        call("player Bob --from tester --yes")
        terminal.answer(WHOSE, "y")
        terminal.expect("Nothing was moved: tester no longer has any games.")
    assert roster() == {"Ann": (1, False), "Bob": (1, True)}


def test_the_first_name_is_the_usual_player_and_a_later_one_is_a_guest():
    assert "The usual player is now Ann." in play_as("Ann")
    assert "To make Bob the usual player: smartcli player Bob" in play_as("Bob")
    for name in "Bob", "Ann", "":
        assert "usual player" not in play_as(name)
    assert roster() == {"Ann": (3, True), "Bob": (2, False)}


def test_no_makes_a_guest_and_nobody_is_asked_again():
    play_as("")
    assert "smartcli player Bob" in play_as("Bob", "n")
    assert "yours" not in play_as("Cy")
    assert roster() == {"Bob": (1, False), "Cy": (1, False), "tester": (1, True)}


def test_taking_the_name_that_is_offered_settles_nothing():
    assert "usual player" not in play_as("")
    play_as("Ann", "y")
    assert roster() == {"Ann": (2, True)}


@pytest.mark.parametrize("keys", ["quit\r", "\x04", "\x03"])
def test_leaving_without_an_answer_settles_nothing(keys, history):
    call("guess --record")
    before = history.read_bytes()
    with Terminal(command("mastermind")) as terminal:
        terminal.answer("]: ", "Ann")
        terminal.wait(lambda: terminal.line == WHOSE)
        terminal.press(keys)
        terminal.finish()
    assert history.read_bytes() == before


def test_a_usual_player_that_an_earlier_release_stored_is_kept(history):
    call("guess --record")
    sql(history, "INSERT INTO default_player VALUES ('Ann')")
    assert "Bob is a guest" in play_as("Bob")
    assert roster()["Ann"] == (0, True)


@pytest.mark.parametrize("name", ["Mary Ann", "-x", "O'Neil $HOME"])
def test_the_command_that_a_guest_is_given_works(name):
    call("player Ann")
    line = play_as(name).partition("the usual player: smartcli ")[2].splitlines()[0]
    call(shlex.split(line))
    assert roster() == {name: (1, True)}


def test_unrecorded_play_chooses_nobody(history):
    assert "usual player" not in play_as("Ann", args="--no-record")
    assert not history.parent.exists()


def test_a_program_at_a_terminal_is_asked_nothing_new():
    call("guess --record")
    with Terminal(command(f"{ONE_CODE} --json"), columns=400) as terminal:
        terminal.expect('"name"')
        terminal.press("Ann\r1\r")
        assert terminal.finish() == 0
    assert roster() == {"Ann": (1, False), "tester": (1, True)}


@pytest.mark.parametrize("usual", ["tester", "Ann"])
def test_resuming_the_usual_players_game_asks_for_no_name(usual):
    call(f"{ONE_CODE} --record --name {usual}")
    if usual != "tester":
        call(f"player {usual}")
    with Terminal(command("mastermind --resume")) as terminal:
        terminal.expect("Enter a guess")
        assert "your name" not in terminal.text
    assert call("mastermind --resume --json").events()[0] == {"event": "prompt", "ask": "name"}


@pytest.mark.parametrize(("name", "status"), [("1234", 1), ("Bob", 0)])
def test_a_name_that_is_typed_to_find_a_game_does_not_become_the_usual_one(name, status):
    call(f"{ONE_CODE} --record --name Bob")
    with Terminal(command("mastermind --resume --games 1")) as terminal:
        terminal.answer("[tester]: ", name)
        terminal.press("1\r")
        assert terminal.finish() == status
    assert roster() == {"Bob": (1, False), "tester": (0, True)}
