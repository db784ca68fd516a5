"""The free facts of one Mastermind row, against every code of the board."""

from itertools import combinations_with_replacement

import pytest

from smartcli.engines.known import Known
from smartcli.engines.mastermind import Rules, Size, Turn, score


def counts_after(row, size):
    rules = Rules.of(size)
    known = Known(rules, [rules.read_turn(row)])
    return [known.count_of(color) for color in rules.palette.digits]


@pytest.mark.parametrize(
    ("pegs", "colors", "repeats"),
    [
        *[
            (pegs, colors, True)
            for pegs, colors in [(1, 3), (2, 2), (3, 1), (4, 2), (4, 6), (6, 3)]
        ],
        *[(pegs, colors, False) for pegs, colors in [(1, 2), (3, 3), (4, 5), (4, 6), (3, 10)]],
    ],
)
def test_the_free_facts_are_what_the_total_and_the_lack_of_a_black_prove(pegs, colors, repeats):
    rules = Rules.of(Size(pegs, colors), repeats=repeats)
    codes, digits = list(rules.codes()), rules.palette.digits
    for guess in map("".join, combinations_with_replacement(digits[:4], pegs)):
        scores = {code: score(code, guess) for code in codes}
        for result in set(scores.values()):
            known = Known(rules, [Turn(guess, result)])
            same_total = [code for code in codes if sum(scores[code]) == sum(result)]
            for color in digits:
                counts = [code.count(color) for code in same_total]
                places = [n for n, peg in enumerate(guess, 1) if result.black or peg != color]
                assert known.places_for(color) == (places if max(counts) else [])
                is_narrow = 3 * (max(counts) - min(counts)) <= pegs
                most = min(max(counts) if is_narrow else pegs, len(places), pegs if repeats else 1)
                assert known.count_of(color) == (min(counts), most), (guess, result, color)


@pytest.mark.parametrize(
    ("row", "red", "green", "blue"),
    [
        ("gggg=1,0", (0, 4), (1, 1), (0, 4)),
        ("rrgg=1,2", (1, 4), (1, 4), (0, 1)),
        ("rrgg=1,0", (0, 1), (0, 1), (0, 4)),
        ("rrgg=2,0", (0, 4), (0, 4), (0, 4)),  # The lack of a white is not read.
    ],
)
def test_a_limit_is_kept_only_if_it_says_much(row, red, green, blue):
    assert counts_after(row, Size())[:3] == [red, green, blue]


def test_a_row_that_scores_every_peg_gives_every_count():
    assert counts_after("11223345=0,8", Size(8, 6)) == [(n, n) for n in (2, 2, 2, 1, 1, 0)]
