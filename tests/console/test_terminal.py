"""What a person sees and feels, checked in a pty."""

import hashlib
import os
import re
import shlex
import signal
import sys

import pytest

from smartcli.console.output import Output
from tests.support import CLASSIC_MOVES, TIMEOUT, Terminal, command, posix_only, require, run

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
        for _ in range(10):  # The first repeat is only warned of.
            terminal.answer("guess: ", "11223344")
        terminal.expect("Tries left: 1")
        lines = terminal.text.splitlines()
        terminal.answer("guess: ", "11223344")
        terminal.expect("Play again")
        assert lines[0] == "Ann: 8 pegs, 6 colors"
        assert lines[2] == " #  Guess                   B W"
        assert f"{lines[2]}\n{lines[3]}" in terminal.text
        assert "\n10  1  1  2  2  3  3  4  4  1 5 XOOOOO--\n" in terminal.text
        assert lines[-4].startswith("6 cyan    6 6 6 6 6 6 6 6")
        assert (terminal.raw.count(b"\x1b[2J"), terminal.raw.count(b"\x1b[3J")) == (10, 0)
        assert terminal.raw.count(b"Type help") == 1


def test_a_code_is_written_once_and_as_the_player_last_typed_one():
    args = "mastermind --name A --pegs 4 --colors 6 --secret 2415"
    with Terminal(command(args)) as terminal:
        terminal.answer("guess: ", "red red green green")
        terminal.expect(" 1  R  R  G  G      0     2 OO--")
        terminal.answer("guess: ", "3 3 4 4")
        terminal.expect(" 1  1  1  2  2      0     2 OO--")
        terminal.answer("guess: ", "hint")
        terminal.expect("still fit")
        assert re.search(r"^Hint: \d{4}$", terminal.text, re.M)
        terminal.answer("guess: ", "gyrm")
        terminal.expect("The secret was GYRM.")


def test_refusals_and_hints_stay_below_the_board():
    with Terminal(command(MASTERMIND), columns=40) as terminal:
        for line in "11223344", "12":
            terminal.answer("guess: ", line)
        terminal.expect("that one has 2")
        assert terminal.text.startswith("Ann: 8 pegs")
        terminal.answer("guess: ", "hint")
        terminal.expect("codes still fit")
        assert terminal.text.startswith("Ann: 8 pegs")
        terminal.answer("guess: ", "12")
        terminal.expect("that one has 2")
        assert "codes still fit" in terminal.text
        assert " 1  1  1  2  2  3  3  4  4 " in terminal.text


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
        assert (b"\x1b[0m" in terminal.raw) == color
        assert (b"\x1b[2J" in terminal.raw) == clears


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
        advice = args.replace("smart", "smartcli smart --resume")
        assert terminal.text.endswith(advice) == (status != 0)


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
        assert terminal.text.splitlines()[-2] == "Congratulation! You must be SMART."


def test_keys_erase_undo_redo_and_hint():
    with Terminal(command("smart --keys --puzzle SMART/.TSM./..R.S/.SM../..TS.")) as terminal:
        terminal.expect("Q quit")
        for keys, shown in [
            ("r", "2 |[R]|"),
            ("\x7f", "2 |[ ]|"),
            ("u", "2 |[R]|"),
            ("y", "2 |[ ]|"),
            (UP + "t", "locked clue"),
            ("hh", " must be "),
        ]:
            terminal.press(keys)
            terminal.expect(shown)
        assert "[ ]" in terminal.text
        terminal.process.terminate()
        terminal.finish()
        assert terminal.restored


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
        terminal.expect("*S*")
        terminal.press("h")
        terminal.expect("Press H again")
        seen = len(terminal.raw)
        terminal.press("h")
        terminal.expect("Take back")
        assert terminal.raw[seen:].count(b"\n") < rows
        assert "1 2 3 4 5" in " ".join(terminal.text.split())


def test_a_question_mark_is_help_and_gives_no_move_away():
    with Terminal(command("smart --keys")) as terminal:
        terminal.expect("Q quit")
        terminal.press("?")
        terminal.expect("Fill each row")
    assert run("history --json").one("game")["aided"] is False


@pytest.mark.parametrize(("key", "shown"), [("h", "must be"), ("n", "Look at")])
def test_help_in_an_unaided_game_takes_two_presses_in_a_row_and_after_that_one(key, shown):
    other = "n" if key == "h" else "h"
    with Terminal(command("smart --keys")) as terminal:
        terminal.expect("Q quit")
        terminal.press(f"{key}j{key}{UP}{key}{other}{key}p{key}")
        terminal.expect("Pencil on")
        terminal.expect(f"Press {key.upper()} again")
        assert not run("history --json").one("game")["aided"]
        terminal.press(key)
        terminal.expect(shown)
        terminal.press(other)
        terminal.wait(lambda: shown not in terminal.text)
        assert run("history --json").one("game")["hints"] == 2


@pytest.mark.parametrize(
    ("before", "options", "shown"),
    [
        ([], "--no-record", "must be"),
        (["quit"], "--seed s", "must be"),  # Practice is aided already.
        (["nudge"], "--resume", "must be"),
        ([], "--no-hints", "played with --no-hints"),
    ],
)
def test_one_press_is_enough_where_it_cannot_make_a_game_aided(before, options, shown):
    if before:
        run("smart --seed s --record", *before)
    with Terminal(command(f"smart --keys {options}")) as terminal:
        terminal.expect("Q quit")
        terminal.press("h")
        terminal.expect(shown)


@pytest.mark.parametrize(("options", "keys"), [("--daily", "q"), ("", "psq")])
def test_one_stray_q_costs_neither_the_day_nor_pencil_marks(options, keys):
    with Terminal(command(f"smart --keys {options}")) as terminal:
        terminal.expect("Q quit")
        terminal.press(keys)
        terminal.expect("Press Q again")
    assert run("history --json").one("game")["result"] is None


@pytest.mark.parametrize("options", ["", "--daily --no-record", "--daily"])
def test_one_q_is_enough_with_nothing_to_lose(options):
    run("smart --daily --record", "quit")  # The daily is practice from now on.
    with Terminal(command(f"smart --keys {options}")) as terminal:
        terminal.expect("Q quit")
        terminal.press("q")
        assert terminal.finish() == 0


def test_one_stray_q_does_not_throw_moves_away():
    with Terminal(command("smart --keys")) as terminal:
        terminal.expect("Q quit")
        terminal.press("rqaq")
        terminal.wait(lambda: "[A]" in terminal.text and "Press Q again" in terminal.text)
        terminal.press("q")
        assert terminal.finish() == 0


@pytest.mark.parametrize(("columns", "rows"), [(40, 12), (20, 10), (22, 30)])
def test_a_small_screen_gets_a_compact_board_and_all_of_a_hint(columns, rows):
    grid = "...RM/A.M../R.S../.T.../....A"
    reason = run(f"smart --puzzle {grid} --json", "hint").one("hint")["reason"]
    with Terminal(command(f"smart --keys --puzzle {grid}"), columns, rows) as terminal:
        terminal.expect("1 [.] .  .  R  M")
        terminal.expect("Q quit")
        terminal.press("hh")
        terminal.expect("must")
        words = []
        while len(words) < len(reason.split()):
            below = terminal.text.partition("\n5 ")[2].splitlines()[1:]
            words += " ".join(line for line in below if "Enter: more" not in line).split()
            seen = len(terminal.raw)
            terminal.press("\r")
            terminal.wait(lambda seen=seen: b"\x1b[J" in terminal.raw[seen:])
        assert reason in " ".join(words)
        assert "1  2  3  4  5" in terminal.text


def test_a_screen_too_small_says_so_until_it_grows():
    with Terminal(command("smart --keys"), 19, 8) as terminal:
        terminal.expect("20x10")
        terminal.press("t")
        terminal.wait(lambda: True)
        terminal.resize(40, 12)
        terminal.expect("2 [.] T")


def test_narrowing_past_the_picture_draws_it_from_the_top():
    with Terminal(command("smart --keys")) as terminal:
        terminal.expect("Q quit")
        terminal.screen.cursor_down(3)  # As a terminal does that rewraps the legend's lines.
        terminal.resize(30, 24)
        terminal.expect("SMART place P pencil")
        assert terminal.text.count("1   2   3   4   5") == 1


def test_a_line_as_wide_as_the_screen_keeps_its_last_character():
    with Terminal(command("smart --keys"), columns=38) as terminal:
        terminal.expect("Arrows move   S M A R T place a letter")


def test_a_wrapped_line_of_a_list_stays_clear_of_its_dash(capsys, monkeypatch):
    monkeypatch.setattr(Output, "width", 20)
    output = Output()
    output.screen = True
    output.say("Suppose so:\n   - Then one, two and three.")
    assert capsys.readouterr().out == "Suppose so:\n   - Then one, two\n     and three.\n"


@pytest.mark.parametrize("columns", [20, 24, 33, 39])
def test_masterminds_rows_never_wrap(columns):
    with Terminal(command(MASTERMIND), columns) as terminal:
        terminal.answer("guess: ", "rrggbbyy")
        terminal.expect("Tries left: 9")
        squeezed = terminal.text.replace(" ", "").splitlines()
        assert [line for line in squeezed if line.startswith("1RRGGBBYY15")]
        entry = "5magentaMMMMMMMM" if columns >= 33 else "M5magenta"  # The grid's, or the legend's.
        assert [line for line in squeezed if entry in line]


@pytest.mark.parametrize(("args", "keys"), [(MASTERMIND, "11223344\r"), ("smart --keys", "r")])
def test_a_warning_outlives_the_next_drawing(args, keys, history):
    with Terminal(command(args), rows=20) as terminal:
        terminal.wait(lambda: "guess: " in terminal.line or "Q quit" in terminal.text)
        history.write_bytes(b"no longer a history")
        terminal.press(keys)
        terminal.wait(lambda: "Tries left: 9" in terminal.text or "[R]" in terminal.text)
        assert "Play goes on unrecorded" in " ".join(terminal.text.split())


def test_wrapping_splits_no_option_and_no_grid():
    with Terminal(command("smart --seed s --level easy --plain"), columns=24, rows=60) as terminal:
        terminal.expect("Type help")
        assert re.search(rb"--puzzle\s+[SMART./]{29}\r", terminal.raw)


@pytest.mark.parametrize(
    ("line", "ready", "keys", "ending"),
    [
        ("guess --secret 5 | cat", "Type help", "5\r", "Congratulations"),
        ("smart --keys", "Q quit", "qy", "A solution"),
        ("solve mastermind --rows -", "Ctrl-D", "1234=4,0\r\x04", "1234"),
    ],
)
def test_a_terminal_that_was_left_non_blocking(line, ready, keys, ending, on_path):
    python = f"{shlex.quote(sys.executable)} -c 'import os; %s'"
    before, after = python % "os.set_blocking(0, False)", python % "exit(os.get_blocking(0))"
    with Terminal(["sh", "-c", f"{before}; smartcli {line}; {after}"], env=on_path) as terminal:
        terminal.expect(ready)
        terminal.press(keys)
        assert terminal.finish() == 0  # It is left as it was found.
        assert ending in terminal.text


@pytest.fixture
def dash():
    """A shell that never mends the terminal itself."""
    require("dash")
    with Terminal(["dash", "-i"], rows=60, env={"PS1": "ready> ", "ENV": ""}) as terminal:
        terminal.answer("ready> ", "ulimit -c 0")
        yield terminal


GAMES = pytest.mark.parametrize(
    ("args", "ready", "keys", "moved"),
    [("smart --keys", "Q quit", "r", "[R]"), ("smart", "Enter a row", "21r\r", "2 | R |")],
    ids=["keys", "prompts"],
)


@GAMES
@pytest.mark.parametrize("background", [False, True])
def test_ctrl_z_and_back(dash, args, ready, keys, moved, background):
    dash.answer("ready> ", shlex.join(command(args)))
    dash.expect(ready)
    dash.press("\x1a")
    dash.wait(lambda: dash.line == "ready> ")
    assert dash.restored
    if background:
        dash.answer("ready> ", "bg; sleep 0.3")
    dash.answer("ready> ", "fg")
    dash.wait(lambda: dash.text.count(ready) == 2 and not dash.restored)
    dash.press(keys)
    dash.expect(moved)


def test_a_terminal_that_is_left_non_blocking_during_ctrl_z(dash):
    dash.answer("ready> ", shlex.join(command("smart --keys")))
    dash.expect("Q quit")
    dash.press("\x1a")
    leave = shlex.join([sys.executable, "-c", "import os; os.set_blocking(0, False)"])
    dash.answer("ready> ", f"{leave}; fg")
    dash.wait(lambda: dash.text.count("Q quit") == 2 and not dash.restored)
    dash.press("r")
    dash.expect("[R]")


@pytest.mark.parametrize("typed", ["6", ""])
@pytest.mark.parametrize("times", [1, 2])
def test_a_line_can_be_edited_after_ctrl_z(dash, typed, times):
    dash.answer("ready> ", shlex.join(command("guess --secret 8")))
    dash.answer("> ", "50")
    dash.wait(lambda: "Lower!" in dash.text and dash.line == "> ")
    dash.press(typed)
    for _ in range(times):
        dash.wait(lambda: dash.line == f"> {typed}" and not dash.restored)
        dash.press("\x1a")
        dash.wait(lambda: dash.line == "ready> ")
        assert dash.restored
        dash.answer("ready> ", "fg")
    dash.wait(lambda: dash.line == f"> {typed}" and not dash.restored)
    dash.press("\x7f8\r")
    dash.expect("in 2 tries")


def test_closing_the_window_at_a_prompt_ends_the_game():
    with Terminal(command("guess")) as terminal:
        terminal.wait(lambda: terminal.line == "> ")
        terminal.hang_up()
        assert terminal.process.wait(TIMEOUT) != 0


def test_the_question_for_a_secret_comes_back_after_ctrl_z(dash):
    dash.answer("ready> ", shlex.join(command("guess --secret ask")))
    dash.wait(lambda: dash.line.endswith("100): "))
    dash.press("\x1a")
    dash.answer("ready> ", "fg")
    dash.answer("100): ", "77")
    dash.expect("I am thinking")
    assert "77" not in dash.text.split("Secret")[-1]


@GAMES
def test_starting_in_the_background(dash, args, ready, keys, moved):
    dash.answer("ready> ", f"{shlex.join(command(args))} & sleep 1; fg")
    dash.wait(lambda: ready in dash.text and not dash.restored)
    dash.press(keys)
    dash.expect(moved)
    dash.press("\x03")
    dash.wait(lambda: dash.line == "ready> ")
    assert dash.restored


@GAMES
@pytest.mark.parametrize("name", ["SIGQUIT", "SIGHUP", "SIGTERM"])
def test_a_signal_leaves_the_terminal_as_it_was(dash, args, ready, keys, moved, name):
    dash.answer("ready> ", shlex.join(command(args)))
    dash.wait(lambda: ready in dash.text and not dash.restored)
    os.killpg(dash.foreground, number := getattr(signal, name))
    dash.answer("ready> ", "echo status $?")
    dash.expect(f"status {128 + number}")
    assert dash.restored


@pytest.mark.parametrize(("columns", "rows", "marked"), [(40, 24, "|>sr   |"), (20, 10, "2 1: SR")])
def test_keys_pencil_and_nudge(columns, rows, marked):
    with Terminal(command("smart --keys"), columns, rows) as terminal:
        terminal.expect("Q quit")
        terminal.press("prasa")
        terminal.expect(marked)
        assert "Pencil on" in terminal.text
        terminal.press("\x7fpr")
        terminal.expect("[R]")
        terminal.press("nn")
        terminal.expect("Look at row")


def test_play_again_offers_the_review():
    with Terminal(command(MASTERMIND)) as terminal:
        terminal.answer("guess: ", "12345612")
        terminal.expect("Type review to see how you did, or board for the rows.\nPlay again")
        assert "You took 1. Par is" in terminal.text
        assert "Review:" not in terminal.text
        terminal.answer("(Y or N)? ", "review")
        terminal.wait(lambda: "Review:" in terminal.text and terminal.line.endswith("N)? "))
        assert terminal.raw.count(b"Type review") == 1


def test_rps_gives_the_rules_once_keeps_score_and_takes_a_throw_for_yes():
    with Terminal(command("rps --secret rock --secret rock --prove"), 100, 40) as terminal:
        terminal.expect("How about")
        digest = re.search(r"my choice: (\w+)\nHow about", terminal.text)[1]
        terminal.answer("N)? ", "p")
        terminal.expect("Score: you 1, me 0, ties 0.")
        proof = re.search(r"Proof: (\S+)", terminal.text)[1]
        assert hashlib.sha256(proof.encode()).hexdigest() == digest
        for prompt, line in ("N)? ", "y"), ("> ", "s"), ("N)? ", "n"):
            terminal.answer(prompt, line)
        assert terminal.finish() == 0
        assert "Score: you 1, me 1, ties 0." in terminal.text
        assert terminal.text.count("Rock beats") == 1
    assert "skip this with --rounds" in run("rps", "p").out


def test_smart_adds_what_helps_to_its_refusals():
    with Terminal(command("smart"), rows=60) as terminal:
        terminal.expect("as in 31t")
        for line in "solve", "1 2 0":
            terminal.answer("row (1-5): ", line)
        terminal.expect("or 'T'!\nTo erase, use a dot")
        assert "Invalid row number!\nType a move such as 31t, or undo" in terminal.text
    assert "31t" not in run("smart", "solve").out


@pytest.mark.parametrize(
    ("args", "prompt", "moves", "old", "new"),
    [
        (MASTERMIND, "guess: ", ["11223344", "55556666"], "Guess 1: red", "Guess 2: magenta"),
        ("smart", "row (1-5): ", ["21r", "31m"], "Row 2: R", "Row 3: M, blank"),
    ],
)
def test_plain_says_what_is_new_and_board_repeats_the_rest(args, prompt, moves, old, new):
    with Terminal(command(f"{args} --plain"), 200, 60) as terminal:
        for move in moves:
            terminal.answer(prompt, move)
        terminal.expect(new)
        assert terminal.text.count(old) == 1
        terminal.answer(prompt, "board")
        terminal.wait(lambda: terminal.text.count(old) == 2)
