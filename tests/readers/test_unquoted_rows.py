import pytest

from smartcli.engines.errors import Refusal
from smartcli.engines.mastermind import Rules, Size, all_codes
from smartcli.engines.palette import Palette, parse_symbols
from smartcli.readers import unquoted_rows
from smartcli.readers.rows import Board
from smartcli.readers.unquoted_rows import read_arguments

GAME = Palette.numbered(6)
LETTERS = str.maketrans("123456", "rgbymc")


def turns_in(arguments, palette, pegs):
    turns, notes = read_arguments(arguments, Board(palette, pegs))
    assert notes == []
    return turns


def test_one_row_is_preferred_to_several_shorter_ones_and_that_is_said():
    turns, [note] = read_arguments(["g", "r", "y", "=", "1,0"], Board(GAME))
    assert turns == [("214", (1, 0))]
    assert "3 pegs" in note


@pytest.mark.parametrize("result", [" = 2,0", "=1,0", " 2,0"])
def test_every_classic_code_is_read_with_its_pegs_apart(result):
    for code in all_codes(Size())[::5]:
        for pegs in code, code.translate(LETTERS):
            [turn] = turns_in((" ".join(pegs) + result).split(), GAME, None)
            assert turn == (code, (int(result[-3]), 0))


def test_ten_is_two_pegs_on_a_board_with_no_tenth_color():
    assert turns_in(["10 10=2,0"], parse_symbols("01"), 4) == [("2121", (2, 0))]


def test_a_reading_with_an_impossible_result_is_no_rival():
    # As a row of two pegs, this would be 12 with three key pegs.
    assert turns_in(["1", "2", "b", "b", "w"], parse_symbols("12b"), 3) == [("123", (1, 1))]
    assert turns_in(["444", "b", "162", "b"], GAME, None) == [
        ("444", (1, 0)),
        ("162", (1, 0)),
    ]


@pytest.mark.parametrize(("text", "pegs"), [("1 1 2 2 1 0", None), ("r g b b b b b", 2)])
def test_two_readings_are_refused(text, pegs):
    with pytest.raises(Refusal, match="could be"):
        turns_in(text.split(), GAME, pegs)


def test_the_work_for_each_row_does_not_grow_with_their_number(monkeypatch):
    tried, real = [], Rules.read_turn
    monkeypatch.setattr(Rules, "read_turn", lambda *args: tried.append(1) or real(*args))
    assert len(turns_in(["rmcc", "0", "1"] * 1000, GAME, None)) == 1000
    assert 1000 <= len(tried) < 10 * 1000


@pytest.mark.parametrize("last", ["r r", "x"])
def test_too_many_rows_are_refused_before_any_are_put_together(last, monkeypatch):
    monkeypatch.setattr(unquoted_rows, "_readings", lambda *args: pytest.fail("It went on."))
    with pytest.raises(Refusal, match="the limit is 1,000"):
        turns_in(["r r"] * 3000 + [last], GAME, None)


def test_the_limit_counts_rows_and_not_their_halves():
    assert turns_in(["r g y b", "= 1 0"] * 600, GAME, None) == [("1243", (1, 0))] * 600
