"""The coach's advice on the next guess, against the codes themselves and against the review."""

import re
from collections import Counter
from statistics import mean

import pytest
from hypothesis import given, settings

from benchmarks.advice import judged, of_shape, positions
from smartcli.engines.mastermind import Rules, Size, score
from smartcli.engines.palette import parse_symbols
from smartcli.solvers.mastermind.advice import advise
from smartcli.solvers.mastermind.lesson.shapes import Shape, _say, advise_on_shape
from smartcli.solvers.mastermind.position import GameSoFar
from tests.solvers.proof_reader import games

NUMBERS = {"no": 0, "none": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
TEST = "A guess that cannot be the code will tell more here, and hint has one."


def advice_after(rows, size=None, **rules):
    return advise_on_shape(GameSoFar.of(Rules.of(size or Size(), **rules), rows.split()))


def shape_in(message):
    """Read the two numbers from the sentence, as a player would."""
    colors = re.search(r"(\w+) different|just (one)", message)
    colors = colors and NUMBERS[colors[1] or colors[2]]
    untried = re.search(r"(\w+)(?: of them)? new", message)
    untried = untried and NUMBERS.get(untried[1], colors)
    return colors, 0 if "you have tried" in message else untried


@settings(max_examples=80)
@given(games())
def test_the_shape_splits_best_and_neither_gives_the_move_away_nor_says_an_idle_number(game):
    size, repeats, _, turns = game
    game = GameSoFar(Rules.of(size, repeats=repeats), turns)
    codes = list(game.now.codes())
    if len(codes) == 1 or len(codes) > 150 or not (advice := advise_on_shape(game)).shape:
        return
    colors, untried = advice.shape
    assert shape_in(advice.message) == advice.shape
    assert len(of_shape(game, advice.shape)) > 1
    assert colors is None or of_shape(game, Shape(colors, None)) != codes
    assert untried is None or of_shape(game, Shape(None, untried)) != codes

    def codes_left(group):
        parts = (Counter(score(code, guess) for code in codes).values() for guess in group)
        return mean(sum(part**2 for part in each) for each in parts)

    groups = [of_shape(game, Shape(c, u)) for c in range(1, 6) for u in range(6)]
    least = codes_left(of_shape(game, advice.shape))
    assert all(least <= codes_left(group) for group in [codes, *groups] if len(group) > 1)


def test_the_review_prefers_the_shape_to_any_code_that_fits():
    costs = {"fit": [], "shape": []}
    for game in positions(Rules(), 40):
        if game.now.count <= 25 and (shape := advise_on_shape(game).shape):
            cost = {item.guess: item.cost for item in judged(game, list(game.now.codes()))}
            costs["fit"].append(mean(cost.values()))
            costs["shape"].append(mean(cost[code] for code in of_shape(game, shape)))
    assert mean(costs["shape"]) < min(0.07, 0.75 * mean(costs["fit"]))


@pytest.mark.parametrize(
    ("rows", "rules", "needs_a_test"),
    [
        ("1112=3,0 1113=3,0", {}, True),
        ("1112=3,0 1113=3,0", {"hard": True}, False),
        ("1112=3,0 1113=3,0", {"max_turns": 3}, False),  # The last try must be a code that fits.
        ("1112=3,0 1113=3,0", {"max_turns": 4}, True),
        ("1112=3,0 1113=3,0 1114=3,0", {}, False),
        ("1112=3,0 1113=3,0 1114=3,0", {"max_turns": 5}, True),  # Only a test keeps the sure win.
        ("1111=3,0", {}, True),
        ("1111=3,0", {"max_turns": 3}, True),
        ("1111=3,0", {"max_turns": 4}, True),
        ("1122=1,0 1344=0,1 3526=1,2", {}, False),
        ("1242=2,0 2132=0,2", {}, False),  # The code that splits best is loose, and another is not.
        ("4423=1,0 3342=1,0 2224=2,1", {}, False),
        ("4423=1,0 3342=1,0 2224=2,1", {"max_turns": 5}, True),
        ("1434=0,0 5113=0,0", {"max_turns": 4}, True),
    ],
)
def test_it_points_to_the_hint_just_when_the_review_would_fault_every_code(
    rows, rules, needs_a_test
):
    game = GameSoFar.of(Rules.of(Size(), **rules), rows.split())
    grades = {item.grade for item in judged(game, list(game.now.codes()))}
    assert grades.isdisjoint({"best", "good"}) == needs_a_test
    assert (advise_on_shape(game) == (TEST, None)) == needs_a_test
    assert not (needs_a_test and advise(game).possible)


@pytest.mark.parametrize(
    ("rows", "ending"),
    [
        ("rrrr=1,0", ", with three different colors, two of them new."),
        ("rrrr=0,0", ", with three different colors, all of them new."),
        ("1135=0,2 3342=2,0 4635=0,2", ", with three different colors."),  # Only one code has four.
        ("5262=0,3 1654=2,0", "."),
        ("5654=0,2 1114=0,0 4464=0,0", "."),  # Every code does as well as any other.
    ],
)
def test_how_the_advice_reads(rows, ending):
    assert advice_after(rows).message == f"Try a guess that could be the code{ending}"


def test_every_shape_has_a_sentence_that_reads_back_as_that_shape():
    for colors in None, 1, 2, 3, 4:
        for untried in None, *range((colors or 4) + 1):
            assert shape_in(_say(Shape(colors, untried), "color")) == (colors, untried)


def test_without_repeats_the_colors_are_never_counted():
    digits = {"repeats": False, "palette": parse_symbols("0-9")}
    assert advice_after("", Size(4, 10), **digits).shape == (None, None)
    assert "tries 4" not in advice_after("", Size(4, 10), **digits).message
    advice = advice_after("0123=0,1 1456=0,1", Size(4, 10), **digits)
    assert advice == ("Try a guess that could be the code, with two new digits.", (None, 2))
