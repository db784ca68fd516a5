"""A title or a comment may say what the results mean. Then it is not just skipped."""

import re

import pytest

from smartcli.engines.errors import Refusal
from tests.readers.test_row_files import offers, read

TURNS = [("1122", (1, 0)), ("1344", (0, 1)), ("3526", (1, 2))]
WHITE_FIRST = ["1122 0 1 / 1344 1 0 / 3526 2 1", "1122=0,1 / 1344=1,0 / 3526=2,1"]


@pytest.mark.parametrize("rows", WHITE_FIRST)
@pytest.mark.parametrize("start", ["", "# "])
@pytest.mark.parametrize(
    "remark",
    [
        "whites first",
        "cows first",
        "score is white/black",
        "order is white/black",
        "result: white black",
        "white first, black second",
        "Bulls and Cows, cows first",
        "A game with the wrong place first",
        "Blancs puis noirs",
        "W, then B",
        "W/B",
        "\u26aa/\u26ab",
        "right color first",
    ],
    ids=ascii,
)
def test_a_remark_that_names_white_first_gets_the_columns(remark, start, rows):
    text = f"{start}{remark} / {rows}"
    assert offers(text)[1] == ["guess,black,white", "guess,white,black"]
    assert read(text, columns="guess,white,black").turns == TURNS


@pytest.mark.parametrize(
    ("text", "line", "columns"),
    [
        ("1122 0 1  # white, black / 1344 1 0 / 3526 2 1", 1, "guess,white,black"),
        ("1122 0 1 / 1344 1 0 / 3526 2 1 /  / # (whites first)", 5, "guess,white,black"),
        ("W B / 1122 0 1 / 1344 1 0 / 3526 2 1", 1, "guess,white,black"),
        ("Guess,W,B / 1122=0,1 / 1344=1,0 / 3526=2,1", 1, "guess,white,black"),
        ("# total, then placed / 1122=1,1 / 1344=1,0 / 3526=3,1", 1, "guess,total,black"),
        ("# total first / 1122=1,1 / 1344=1,0 / 3526=3,1", 1, "guess,total,black"),
        ("Guess Total Placed / r r g g 1 1 / r b y y 1 0 / b m g c 3 1", 1, "guess,total,black"),
        ("Cows first / Guess,Result / 1122,0/1 / 1344,1/0 / 3526,2/1", 1, "guess,white/black"),
        ("# w, b / #,Code,Score / 3,3526,21 / 1,1122,01 / 2,1344,10", 1, "turn,guess,white/black"),
    ],
)
def test_a_remark_counts_wherever_it_is_and_for_any_bare_result(text, line, columns):
    cause, offered = offers(text)
    assert re.match(f"Line {line} .* may give the order of the counts", cause)
    assert columns in offered
    assert read(text, columns=columns).turns == TURNS


@pytest.mark.parametrize(
    "text",
    [
        "# black first, white second / 1122 1 0",
        "Bulls and Cows: bulls first / 1122 1 0",
        "# right place, then wrong place / 1122=1,0",
        "# Total,3,4 / 1122=1,0",
        "# 3 guesses in total, black then white / 1122=1,0",
        "# black = right, white = misplaced / 1122=1,0",
        "# Cows and Bulls, in white and black / 1122 b",
        "# Cows and Bulls / 1122: 1 bull 0 cows",
        "Cows, Bulls / 1122 1 bull, 0 cows",
        "Sunday, with Ann / 1122 1 bull, 0 cows",
        "Guess Cows Bulls / 1122 0C 1B",
        "Guess,Cows,Bulls / 1122,0 cows,1 bull",
        "Guess,Tulos / 1122,1A0B",
        "# whites first / 1122 +1 -0",
        "# whites first / 1122 X",
        "Cows and Bulls / Guess,Bulls/Cows / 1122,1/0",
        "Cows and Bulls / Guess,Black,White / 1122,1,0",
        "Guess,Result,Notes / 1122,1/0,the # of whites",
        "Game 1 - Sunday / 1122 +",
        "# fix the box / 1122 X",
    ],
)
def test_a_remark_that_cannot_change_the_results_is_skipped(text):
    assert read(text).turns == [("1122", (1, 0))]


def test_nothing_scored_is_the_same_in_any_order():
    assert read("# whites first / 1122 none / 3344 0 0 / 5566 2 bulls").turns[0].score == (0, 0)


def test_rows_that_no_order_makes_possible_are_left_for_the_solver_to_name():
    assert read("# whites first / 1122 4 4 / 1344 1 2 / 3526 2 1").turns[0].score == (4, 4)


@pytest.mark.parametrize(
    ("text", "marks", "columns"),
    [
        ("O = correct, X = misplaced / 1122: X / 1344: O / 3526: XOO", "XO", "guess,result"),
        ("# o is good / 1122: x... / 1344: o--- / 3526: xoo-", "XO", "guess,result"),
        ("# Os are exact / 1122: x / 1344: o / 3526: xoo", "XO", "guess,result"),
        ("white = exact / 1122 r / 1344 w / 3526 rww", "BW", "guess,result"),
        ("+ = exact / 1122 + / 1344 0,1 / 3526 +--", "+-", "guess,result"),
        ("- = misplaced / 1122 + / 1344 0,1 / 3526 +--", "+-", "guess,result"),
        (
            "(B: blanc) / #,Guess,Result / 1,1122,b / 2,1344,w / 3,3526,bww",
            "BW",
            "turn,guess,result",
        ),
    ],
)
def test_a_remark_on_the_marks_is_refused_with_what_we_take_them_for(text, marks, columns):
    with pytest.raises(Refusal) as refusal:
        read(text)
    assert f"We take {marks[0]} for the right place, and {marks[1]} for a" in str(refusal.value)
    assert f"say --columns {columns}. If not" in str(refusal.value)
    assert read(text, columns=columns).turns == TURNS


def test_tallies_under_a_heading_are_not_run_together_as_marks():
    with pytest.raises(Refusal, match="'XX' is not a whole number"):
        read("Guess,White,Black / 1122,XX,X")


@pytest.mark.parametrize("rows", [*WHITE_FIRST, "1122,0,1 / 1344,1,0 / 3526,2,1"])
@pytest.mark.parametrize(
    "above",
    [
        "3",
        "2026",
        "4x6",
        "10:04",
        "Total,3,4",
        "Won 2-1",
        "1=red 2=green",
        "O = correct, X = misplaced",
        "Guess,Black,White / Game 1",
        "Guess,B,W / Game 1",
        "Guess  Black  White  Total  Notes",
        "P1,P2,P3,P4,Black,White",
        "note," * 300,
    ],
    ids=lambda text: text[:30],
)
def test_with_columns_no_line_above_the_rows_is_refused(above, rows):
    assert read(f"{above} / {rows}", columns="guess,white,black").turns == TURNS


def test_with_columns_a_line_that_is_not_their_heading_is_named():
    _, [note] = read("Opener: 1122 1,0 (lucky) / 1344 0,1", columns="guess,black,white")
    assert note.startswith("Line 1 was skipped")


def test_with_columns_a_title_does_not_choose_the_separator():
    text = "My first game at home / a note,1122,0,1"
    assert read(text, columns="-,guess,white,black").turns == TURNS[:1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("OOPP 0 1 / 1344 1 0", "line 1 .*'OOPP' is not a color"),
        ("Rrgo 0 1 / 1344 1 0", "line 1 .*'o' is not a color"),
        ("1122=0,1 / 134x=1,0", "line 2 .*'x' is not a color"),
        ("1122,0,1 / 1344,0,", "line 2 .*cell for black is empty"),
    ],
)
def test_with_columns_a_row_with_a_slip_is_still_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text, columns="guess,white,black")


def test_with_columns_a_short_code_is_no_tally():
    assert read("1 0 / 2=1,0", columns="guess,result").turns == [("1", (0, 0)), ("2", (1, 0))]
