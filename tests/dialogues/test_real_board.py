"""The dialogue of `solve mastermind`, with a friend who scores by hand and makes mistakes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smartcli.engines.mastermind import Size, all_codes, score
from smartcli.solvers.mastermind import candidates
from tests.console.grid_reader import grid_on
from tests.support import Terminal, call, command, posix_only

# The secret is 3632, so row 2 should be 0,1. Row 4 is right, and is the first to clash with it.
SLIP = ["1122=1,0", "1344=1,1", "3526=1,2", "1462=1,1"]
TRUE = ["1122=1,0", "1344=0,1", "3526=1,2", "1462=1,1"]


def rows_after(*lines):
    out = call("solve mastermind", *lines, "board", "quit").out
    listed = out.rpartition("board\n")[2].splitlines()[:-1]
    return [line.partition(": ")[2] for line in listed if line.startswith("Row")]


def errors(*lines):
    return [each["message"] for each in call("solve mastermind --json", *lines).events("error")]


@pytest.mark.parametrize(
    ("line", "rows"),
    [
        ("row 2: 0,1", TRUE[:3]),
        ("Guess #2) 1 white", TRUE[:3]),
        ("row 2: 1345=0,1", [TRUE[0], "1345=0,1", TRUE[2]]),
        ("row  2:  rbym 0 1", [TRUE[0], "1345=0,1", TRUE[2]]),
        ("row 4: 5555=0,0", [*SLIP[:3], "5555=0,0"]),
    ],
)
def test_a_label_says_which_row_is_meant(line, rows):
    assert rows_after(*SLIP[:3], line) == rows


def test_the_next_rows_label_may_have_only_the_result_of_the_suggestion():
    assert rows_after("row 1: 1,0") == rows_after("1,0") == ["1123=1,0"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("row 3: 1,0", "There is no row 3. The next is row 2."),
        ("row 0: 1122=1,0", "There is no row 0."),
        ("row 1:", "has no result"),
        ("row 1: 2", 'For row 1, type "row 1: BLACK,WHITE"'),
        ("row 1 2,0", 'To correct a row, type "row 1: BLACK,WHITE"'),
        ("fix Row 1 = 2,0", 'To correct a row, type "row 1: BLACK,WHITE"'),
        ("1: 3345=2,0", 'To correct a row, type "row 1: BLACK,WHITE"'),
        ("row 1: 3,1", "3 black and 1 white is impossible"),
    ],
)
def test_a_bad_correction_changes_nothing(line, cause):
    [message] = errors(SLIP[0], line)
    assert cause in message
    assert rows_after(SLIP[0], line, "row 1: 0,1") == ["1122=0,1"]


def test_a_clash_shows_the_remedy_and_is_played_once_it_fits():
    [message] = errors(*SLIP)
    assert message.startswith("No code fits: row 2 (1344=1,1), row 3 (3526=1,2) and row 4")
    assert '"row 2: BLACK,WHITE"' in message
    assert rows_after(*SLIP) == SLIP[:3]
    assert rows_after(*SLIP, "row 2: 0,1") == TRUE
    assert rows_after(*SLIP, "row 2: 1,1", "row 2: 0,1") == TRUE
    assert "What is kept does not fit yet" in call("solve mastermind", *SLIP, "row 2: 1,1").out


def test_undo_takes_back_a_correction_and_keeps_again_what_it_let_in():
    assert rows_after(*SLIP, "row 2: 0,1", "undo") == SLIP[:3]
    assert rows_after(*SLIP, "row 2: 0,1", "undo", "row 2: 0,1") == TRUE
    assert rows_after(*SLIP, "row 2: 0,1", "undo", "undo", "row 2: 0,1") == TRUE[:2]


def test_undo_after_a_refused_correction_takes_back_only_that():
    lines = ["1111=0,0", "1122=0,0", "row 2: 1133=4,0", "undo", "row 1: 2,0"]
    assert rows_after(*lines) == ["1111=0,0", "1122=0,0"]


def test_a_kept_row_can_be_corrected_and_gives_way_to_a_new_one():
    assert rows_after("1122=0,0", "1333=4,0", "row 2: 3,0") == ["1122=0,0", "1333=3,0"]
    rows = rows_after("1122=0,0", "1111=1,0", "3344=0,0", "undo", "row 1: 1,0")
    assert rows == ["1122=1,0"]


def test_two_wrong_rows_that_fit_only_each_other_can_be_mended():
    lines = ["1111=0,0", "1122=0,0", "1333=4,0", "row 1: 1,0", "row 2: 1,0"]
    result = call("solve mastermind --json", *lines)
    assert len(result.events("error")) == 2
    assert result.one("end") == {"event": "end", "result": "won", "turns": 3, "secret": "1333"}


def test_a_stray_correction_does_not_hold_up_the_true_one():
    assert rows_after(*SLIP, "row 3: 4,0", "row 2: 0,1") == TRUE
    assert "not fit yet" not in call("solve mastermind", *SLIP, "row 3: 4,0", "row 2: 0,1").out


@settings(max_examples=30)
@given(st.data())
def test_once_every_row_is_corrected_it_is_as_if_there_had_been_no_mistake(data):
    codes = st.sampled_from(all_codes(Size()))
    secret, *guesses = data.draw(st.lists(codes, min_size=3, max_size=5, unique=True))
    true = ["{}={},{}".format(guess, *score(secret, guess)) for guess in guesses]
    misread = data.draw(codes.filter(lambda code: code not in guesses))
    wrong = ["{}={},{}".format(guess, *score(misread, guess)) for guess in guesses]
    numbers = data.draw(st.permutations(range(len(true))))
    lines = [*wrong, *(f"row {n + 1}: {true[n]}" for n in numbers)]
    assert rows_after(*lines) == true
    last = call("solve mastermind --json", *lines).events("hint")[-1]
    assert last["remaining"] == len(candidates(Size(), true))


def test_a_correction_takes_back_the_nudges_since_its_row_and_no_others():
    lines = ["1122=0,0", "nudge", "3344=0,0", "nudge", "row 2: 3355=0,0", "nudge"]
    *_, last = call("solve mastermind --json", *lines).events("nudge")
    assert last["message"].startswith("No blue or magenta: guess 2")


def test_review_works_at_the_prompt():
    events = call("solve mastermind --json", *TRUE, "review").events("review", "verdict")
    assert events == call(f"solve mastermind --json --review {' '.join(TRUE)}").events()[1:]
    assert "No rows yet." in call("solve mastermind", "review").out


def type_in(terminal, *lines):
    for line in lines:
        terminal.answer("white): ", line)
    terminal.wait(lambda: terminal.line.endswith("white): "))
    return terminal.text.splitlines()


@posix_only
def test_a_terminal_gets_the_board_and_its_grid_follows_a_correction():
    with Terminal(command("solve mastermind")) as terminal:
        assert type_in(terminal)[-2] == "Row 1: try RRGB. 1,296 codes still fit."
        lines = type_in(terminal, "rrgg=0,0", "bbbb=2,0", "nudge")
        assert lines[0] == "4 pegs, 6 colors, repeats allowed"
        assert lines[3].startswith(" 1  R  R  G  G      0     0 ----")
        assert lines[-4].startswith("Blue appears exactly twice")
        assert lines[-2].startswith("Row 3: try ")
        assert terminal.text.count("still fit") == 1
        assert (grid_on(terminal)["red"].count, grid_on(terminal)["blue"].count) == ("none", "2")
        type_in(terminal, "row 2: 1,0")
        assert (grid_on(terminal)["red"].count, grid_on(terminal)["blue"].count) == ("none", "")


@posix_only
def test_a_person_is_asked_whether_a_lone_result_is_for_the_kept_guess():
    with Terminal(command("solve mastermind")) as terminal:
        assert "Type 1462=0,1 or " in type_in(terminal, *SLIP, "0,1")[-2]
        assert "Row 4: 1462=1,1 (it was kept, and now it fits)" in type_in(terminal, "row 2: 0,1")


@posix_only
@pytest.mark.parametrize("refused", ["row 2: 2", "row 2: 3,1", "row 2: 4,0", "row 2 0,1"])
def test_a_person_is_asked_which_row_is_meant_after_a_refused_correction(refused):
    with Terminal(command("solve mastermind")) as terminal:
        asked = type_in(terminal, *SLIP[:3], refused, "0,1")[-2]
        assert asked == 'Which row is that for? Put "row 2:" or "row 4:" before it.'
        assert "Row 2: 1344=0,1 (corrected)" in type_in(terminal, "row 2: 0,1")
        assert type_in(terminal, TRUE[3])[-2].startswith("Row 5: try 3632.")


@posix_only
def test_a_person_is_told_of_a_clash_and_of_an_undo_in_their_own_letters():
    with Terminal(command("solve mastermind")) as terminal:
        type_in(terminal, "rrgg=0,0", "rrrr=1,0")
        assert "row 1 (RRGG=0,0) and row 2 (RRRR=1,0)" in terminal.text
        assert "Row 1: RRGG=0,0 (undone)" in type_in(terminal, "undo")


@posix_only
def test_a_suggestion_says_when_no_sure_win_is_left():
    with Terminal(command("solve mastermind --max-turns 5")) as terminal:
        assert "sure win" not in " ".join(type_in(terminal))
        assert "No sure win is left, so it plays" in " ".join(type_in(terminal, "rrrr=0,0"))


@posix_only
def test_what_is_explained_goes_on_the_grid():
    with Terminal(command("solve mastermind --explain"), rows=40) as terminal:
        assert "1. Red appears exactly twice: guess 1 scored 2 pegs." in type_in(
            terminal, "rrrr=2,0"
        )
        assert grid_on(terminal)["red"].count == "2"
