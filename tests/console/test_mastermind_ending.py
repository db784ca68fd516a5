"""The last screen of a Mastermind game keeps the rows and the secret in sight together."""

import re

import pytest

from tests.console.grid_reader import grid_on
from tests.support import Terminal, call, command, posix_only

pytestmark = posix_only

DAILY = "mastermind --name A --pegs 4 --colors 6 --seed 2026-12-25"  # Its secret is 3543.
LOSING = [f"11{a}{b}" for a in "12" for b in "12345"]
PAUSE = "your streak and card. "


def play(terminal, guesses):
    for guess in guesses:
        terminal.answer("guess: ", guess)


def rows_in_sight(terminal):
    return len(re.findall(r"^ ?\d+(?:  \d){4} ", terminal.text, re.M))


@pytest.mark.parametrize(
    ("guesses", "rows", "key"),
    [
        (LOSING, 10, "\r"),
        ([*LOSING[:9], "3543"], 10, "n\r"),
        ([*LOSING[:9], "quit"], 9, "\x04"),
        ([*LOSING[:3], "3543"], 4, "\r"),
    ],
)
def test_a_card_that_would_push_the_rows_away_waits_and_then_comes_whole(guesses, rows, key):
    card = call(f"{DAILY} --json", *guesses).one("share")["text"].splitlines()
    with Terminal(command(DAILY)) as terminal:
        play(terminal, guesses)
        terminal.wait(lambda: terminal.line.endswith(PAUSE))
        assert terminal.text.startswith("The daily mastermind for 2026-12-25.\nA: 4 pegs")
        assert rows_in_sight(terminal) == rows
        assert "The secret was 3543." in terminal.text
        assert not grid_on(terminal)
        assert "Tries left" not in terminal.text
        terminal.press(key)
        terminal.expect(card[-1])
        assert "\n".join(["", *card]).replace(" ", "") in terminal.text.replace(" ", "")


@pytest.mark.parametrize(
    ("look", "height", "guesses"),
    [("", 40, LOSING), ("", 24, ["1122", "3543"]), ("--plain", 24, LOSING)],
)
def test_a_card_does_not_wait_if_it_fits_or_nothing_is_drawn(look, height, guesses):
    with Terminal(command(f"{DAILY} {look}"), rows=height) as terminal:
        play(terminal, guesses)
        terminal.expect("Play again")
        assert look or terminal.text.startswith("The daily mastermind")


def test_quitting_before_any_row_neither_clears_the_screen_nor_waits():
    with Terminal(command(DAILY), rows=16) as terminal:
        play(terminal, ["quit"])
        assert terminal.finish() == 0
        assert b"\x1b[2J" not in terminal.raw


def test_board_brings_back_the_rows_and_the_secret_at_play_again():
    with Terminal(command(DAILY)) as terminal:
        play(terminal, LOSING)
        terminal.answer(PAUSE, "")
        terminal.answer("(Y or N)? ", "board")
        terminal.expect("The secret was 3543.\nPlay again")
        assert rows_in_sight(terminal) == 10
        assert "cyan" not in terminal.text


def test_board_works_at_play_again_in_a_pipe():
    done = call(f"{DAILY} --strict", "3543", "board", "n")
    assert (done.status, done.out.count("The secret was")) == (0, 2)
