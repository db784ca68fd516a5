import re

import pytest

from smartcli.engines.errors import Refusal
from smartcli.engines.mastermind import Rules, Size, all_codes
from smartcli.engines.palette import Palette, parse_symbols
from smartcli.readers.rows import Board
from smartcli.readers.unquoted_rows import read_arguments

GAME = Palette.numbered(6)
LETTERS = str.maketrans("123456", "rgbymc")


def turns_in(arguments, palette, pegs):
    turns, notes = read_arguments(arguments, Board(palette, pegs))
    assert notes == []
    return turns


@pytest.mark.parametrize(
    ("text", "lengths"), [("y y m r w w", ["3", "4"]), ("1 1 2 2 1 0", ["4", "5"])]
)
def test_words_with_two_lengths_are_refused_with_both(text, lengths):
    with pytest.raises(Refusal) as refusal:
        turns_in(text.split(), GAME, None)
    assert re.findall(r"--pegs (\d)", str(refusal.value)) == lengths
    for pegs in map(int, lengths):
        assert len(turns_in(text.split(), GAME, pegs)[0].guess) == pegs


def test_the_pegs_before_an_equals_sign_are_one_code():
    assert turns_in(["g", "r", "y", "=", "1,0"], GAME, None) == [("214", (1, 0))]


def test_labels_put_the_rows_in_order():
    rows = ["Guess 2: 3345=2,0", "Guess", "1:", "1122=1,0"]
    assert turns_in(rows, GAME, None) == [("1122", (1, 0)), ("3345", (2, 0))]


def test_a_last_row_needs_its_result():
    with pytest.raises(Refusal, match="row 2: '1344' has no result"):
        turns_in(["1122=1,0", "1344"], GAME, None)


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


def test_two_ways_to_join_words_are_refused():
    with pytest.raises(Refusal, match=r"could be 'r g b.*' or 'r g b.*'"):
        turns_in(list("rgbbbbb"), GAME, 2)


def test_only_so_many_words_are_joined():
    assert turns_in(["rmcc", "1A0B"] * 100, GAME, None) == [("1566", (1, 0))] * 100
    with pytest.raises(Refusal, match=r"At most 200 words .* --rows"):
        turns_in(["rmcc", "1A0B"] * 101, GAME, None)


def test_whole_rows_are_each_read_once_up_to_their_limit(monkeypatch):
    tried, real = [], Rules.read_turn
    monkeypatch.setattr(Rules, "read_turn", lambda *args: tried.append(1) or real(*args))
    assert len(turns_in(["rmcc 0 1"] * 1000, GAME, None)) == len(tried) == 1000
    with pytest.raises(Refusal, match="the limit is 1,000"):
        turns_in(["rmcc 0 1"] * 1001, GAME, None)
    assert len(tried) == 1000


def test_a_length_that_makes_an_early_win_is_still_a_rival():
    words = ["g", "r", "y", "1,0"]
    with pytest.raises(Refusal) as refusal:
        turns_in(words, GAME, None)
    assert re.findall(r"--pegs (\d)", str(refusal.value)) == ["1", "3"]
    assert turns_in(words, GAME, 3) == [("214", (1, 0))]
    with pytest.raises(Refusal, match="Row 1 is a win"):
        turns_in(words, GAME, 1)
