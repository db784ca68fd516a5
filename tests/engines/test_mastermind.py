from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smartcli.engines.errors import Illegal, Unreadable
from smartcli.engines.mastermind import Game, Size, all_codes, parse_code, parse_turn, score


def score_by_hand(secret, guess):
    """Take off the exact matches, then pair up the rest one peg at a time."""
    rest = [(s, g) for s, g in zip(secret, guess, strict=True) if s != g]
    unmatched = [s for s, _ in rest]
    for _, peg in rest:
        if peg in unmatched:
            unmatched.remove(peg)
    return len(secret) - len(rest), len(rest) - len(unmatched)


@given(st.lists(st.tuples(*[st.sampled_from("123456")] * 2), min_size=1, max_size=8))
def test_scoring_matches_an_independent_definition(pairs):
    secret, guess = map("".join, zip(*pairs, strict=True))
    assert score(secret, guess) == score_by_hand(secret, guess) == score(guess, secret)


def test_1122_splits_the_classic_codes_as_published():
    parts = Counter("{}{}".format(*score(code, "1122")) for code in all_codes(Size(4, 6)))
    assert " ".join(f"{key}:{parts[key]}" for key in sorted(parts)) == (
        "00:256 01:256 02:96 03:16 04:1 10:256 11:208 12:36 20:114 21:32 22:4 30:20 40:1"
    )


@pytest.mark.parametrize(
    "text", ["1122", "1 1 2 2", "1,1,2,2", "1, 1, 2, 2", "rrgg", " RRgg ", "red Red GREEN green"]
)
def test_spellings_of_a_code(text):
    assert parse_code(text, Size(4, 6)) == "1122"


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("112", Illegal, "has 4 pegs, and that one has 3"),
        ("1125", Illegal, "'5' is not a color in this game. Use 1 red, 2 green or 3 blue."),
        ("red red cyan red", Illegal, "'cyan'"),
        ("red red purple red", Unreadable, "'purple'"),
        ("1120", Unreadable, "'0'"),
    ],
)
def test_a_refusal_names_its_cause_and_costs_no_try(text, error, cause):
    game = Game(Size(4, 3), "1231")
    with pytest.raises(error, match=cause):
        game.play(text)
    assert game.tries_left == 10


@pytest.mark.parametrize(("tenth", "result"), [("12", "won"), ("21", "lost")])
def test_the_tenth_guess_decides(tenth, result):
    game = Game(Size(2, 2), "12")
    for _ in range(9):
        game.play("11")
    assert game.result is None
    game.play(tenth)
    assert game.result == result
    with pytest.raises(Illegal, match="over"):
        game.play("12")


@pytest.mark.parametrize("size", [Size(0, 6), Size(9, 6), Size(4, 0), Size(4, 7)])
def test_sizes_out_of_range(size):
    with pytest.raises(Illegal, match="1 to 8 pegs"):
        Game(size, "1" * size.pegs)


def test_reading_a_turn():
    assert parse_turn("rrgg = 1 0", Size()) == parse_turn("1122=1,0", Size()) == ("1122", (1, 0))
    for text in "1122", "1122=1", "1122=1,0,0", "1122=a,b":
        with pytest.raises(Unreadable):
            parse_turn(text, Size())
