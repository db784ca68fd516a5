"""What a person sees and feels, checked in a pty."""

import signal

import pytest

from smartcli.console.keys import split_keys
from tests.support import CLASSIC_MOVES, Terminal, command, posix_only, run

pytestmark = posix_only

UP, DOWN, RIGHT, LEFT = (f"\x1b[{key}" for key in "ABCD")
MASTERMIND = "mastermind --name Ann --pegs 8 --colors 6 --secret 12345612"


def test_enter_takes_the_defaults():
    with Terminal(command("mastermind"), env={"SMARTCLI_NAME": "Zo\u00eb"}) as terminal:
        for prompt in "[Zo\u00eb]: ", "[4]? ", "[6]? ":
            terminal.answer(prompt, "")
        terminal.expect("Zo\u00eb: 4 pegs, 6 colors")


def test_the_largest_board_fits_40_by_24_and_spares_the_scrollback():
    with Terminal(command(MASTERMIND), columns=40) as terminal:
        for _ in range(10):
            terminal.answer("guess: ", "11223344")
        terminal.expect("Play again")
        lines = terminal.text.splitlines()
        assert lines[0] == "Ann: 8 pegs, 6 colors"
        assert lines[4] == " #  Guess                   Black White"
        assert lines[14] == "10  R  R  G  G  B  B  Y  Y      1     5"
        assert "6 cyan" in lines[2]
        assert (terminal.raw.count(b"\x1b[2J"), terminal.raw.count(b"\x1b[3J")) == (10, 0)
        assert terminal.raw.count(b"Type help") == 1


def test_refusals_and_hints_stay_below_the_board():
    with Terminal(command(MASTERMIND), columns=40) as terminal:
        for line in "11223344", "12", "hint":
            terminal.answer("guess: ", line)
        terminal.expect("codes still fit")
        assert terminal.text.startswith("Ann: 8 pegs")
        assert "that one has 2" in terminal.text


@pytest.mark.parametrize(
    ("flag", "env", "color", "clears"),
    [
        ("", {}, True, True),
        ("", {"NO_COLOR": ""}, True, True),
        ("", {"NO_COLOR": "1"}, False, True),
        ("--no-color", {}, False, True),
        ("", {"TERM": "dumb"}, False, False),
        ("--plain", {}, False, False),
    ],
)
def test_color_and_clearing(flag, env, color, clears):
    with Terminal(command(f"{MASTERMIND} {flag}"), env=env) as terminal:
        terminal.answer("guess: ", "11223344")
        terminal.expect("Tries left: 9")
        assert (b"\x1b[0m" in terminal.raw, b"\x1b[2J" in terminal.raw) == (color, clears)


def test_json_at_a_terminal_is_still_only_json():
    with Terminal(command("guess --json")) as terminal:
        terminal.expect('"prompt"')
        terminal.press("\x04")
        assert terminal.finish() == 3
        assert b"\x1b" not in terminal.raw


def test_prompts_have_line_editing_and_survive_any_line():
    with Terminal(command("guess --secret 82")) as terminal:
        for keys in "", b"\xff", f"2{LEFT}8":
            terminal.answer("> ", keys)
        assert terminal.finish() == 0
        assert "in 1 tries!" in terminal.text


def test_clues_own_letters_and_repeats_differ_with_or_without_color():
    moves = "--row 3 --col 1 --letter S --row 2 --col 5 --letter A"
    with Terminal(command(f"smart --no-color {moves}")) as terminal:
        terminal.expect("S repeats in row 3 (columns 1 and 5).")
        assert "2 |   | T | S | M | a |" in terminal.text
        assert "3 |*s*|   | R |   |*S*|" in terminal.text
    with Terminal(command(f"smart {moves}")) as terminal:
        terminal.expect("Enter a row")
        row = terminal.screen.buffer[terminal.text.splitlines().index("2 |   | T | S | M | A |")]
        assert (row[16].bold, row[20].bold) == (True, False)
        assert row[16].fg != row[20].fg


@pytest.mark.parametrize(
    ("args", "ready", "quit"),
    [("smart", "Enter a row", "quit\r"), ("smart --keys", "Q quit", "q")],
    ids=["prompts", "keys"],
)
@pytest.mark.parametrize(("keys", "status"), [(None, 0), ("\x03", -signal.SIGINT), ("\x04", 3)])
def test_the_terminal_is_left_as_it_was_found(args, ready, quit, keys, status):
    with Terminal(command(args)) as terminal:
        terminal.expect(ready)
        assert not terminal.restored
        terminal.press(keys or quit)
        assert terminal.finish() == status
        assert terminal.restored
        assert ("smartcli smart --resume" in terminal.text) == (status != 0)


def test_keys_win_even_when_they_all_arrive_at_once():
    with Terminal(command("smart --keys")) as terminal:
        terminal.expect("2 |[ ]| T |")
        for row, col, letter in CLASSIC_MOVES:
            terminal.press(
                UP * 4 + LEFT * 4 + DOWN * (int(row) - 1) + RIGHT * (int(col) - 1) + letter
            )
        assert terminal.finish() == 0
        assert terminal.restored
        assert terminal.text.count("1   2   3   4   5") == 1
        assert terminal.text.endswith("Congratulation! You must be SMART.")


def test_keys_erase_undo_redo_and_hint():
    with Terminal(command("smart --keys --puzzle SMART/.TSM./..R.S/.SM../..TS.")) as terminal:
        terminal.expect("Q quit")
        for keys, shown in [
            ("r", "2 |[R]|"),
            ("\x7f", "2 |[ ]|"),
            ("u", "2 |[R]|"),
            ("y", "2 |[ ]|"),
            (UP + "t", "locked clue"),
            ("h", " must be "),
        ]:
            terminal.press(keys)
            terminal.expect(shown)
        assert "[ ]" in terminal.text
        terminal.process.terminate()
        terminal.finish()
        assert terminal.restored


def test_keys_are_split_and_joined():
    reads = ["s\x1b[A\x1bOB", "\x1b", "[", "A\x1b[1;5C\x1b[3~M\x04ignored"]
    assert list(split_keys(reads)) == ["s", "up", "down", "up", "\x1b[1;5c", "erase", "m"]


def test_a_terminal_records_unless_told_not_to(history):
    for flag, recorded in ("--no-record", False), ("", True):
        with Terminal(command(f"guess --secret 5 {flag}")) as terminal:
            terminal.answer("> ", "5")
            assert terminal.finish() == 0
        assert history.exists() == recorded
    assert run("stats --json").one("stats")["name"] == "tester"


@pytest.mark.parametrize("rows", [24, 12])
def test_keys_never_outgrow_the_screen(rows):
    moves = " ".join(f"--row {n} --col {m} --letter S" for n in "1234" for m in "1234")
    with Terminal(command(f"smart --keys {moves}"), rows=rows) as terminal:
        terminal.expect("more repeats")
        seen = len(terminal.raw)
        terminal.press("h")
        terminal.expect("Take back")
        assert terminal.raw[seen:].count(b"\n") < rows
        assert rows < 24 or "1   2   3   4   5" in terminal.text


def test_one_stray_q_does_not_throw_moves_away():
    with Terminal(command("smart --keys")) as terminal:
        terminal.expect("Q quit")
        terminal.press("rqaq")
        terminal.wait(lambda: "[A]" in terminal.text and "Press Q again" in terminal.text)
        terminal.press("q")
        assert terminal.finish() == 0
