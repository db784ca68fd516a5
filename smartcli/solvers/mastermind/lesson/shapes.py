"""Advice on how to build the next guess, which never names the guess.

A code's shape is how many different colors it has, and how many of those no row has tried. After
the guess 1111, the code 1223 has three colors, and two are untried. We group the codes that fit by
their shapes, and name the group whose codes leave the fewest others, on average, when played.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from smartcli.engines.mastermind import NO_LIMIT
from smartcli.engines.palette import Code
from smartcli.engines.text import counted
from smartcli.solvers.mastermind.codeset import CodeSet
from smartcli.solvers.mastermind.lesson.clauses import NUMBERS
from smartcli.solvers.mastermind.position import LOOSE, GameSoFar, Position

_SAMPLE = 700  # More codes than this are judged by a sample.
_MOST_COSTED = 6  # Codes. If none of the most promising is a good guess, we take it that none is.
_WORK = 2000  # For costing them all.


class Shape(NamedTuple):
    """How many different `colors` a guess has, and how many are `untried`. None means any."""

    colors: int | None
    untried: int | None


class Advice(NamedTuple):
    """A `message` for a person, and the `shape` that it names, if it names one."""

    message: str
    shape: Shape | None = None


def advise_on_shape(game: GameSoFar) -> Advice:
    """Say what kind of guess to play next. At least two codes must fit."""
    if not game.turns:
        return _opening(game)
    left = _codes_left_by_each(game.now)
    if _needs_a_test(game, left):
        return Advice("A guess that cannot be the code will tell more here, and hint has one.")
    groups = _by_shape(list(left), {peg for turn in game.turns for peg in turn.guess})

    def rank(shape: Shape) -> tuple[float, int]:
        """Of two groups that do equally well, prefer the larger: it leaves more to the player."""
        group = groups[shape]
        return sum(left[code] for code in group) / len(group), -len(group)

    shape = min(groups, key=rank)
    return Advice(f"Try a guess that could be the code{_say(shape, game.palette.noun)}.", shape)


def _opening(game: GameSoFar) -> Advice:
    """Describe the solver's own opening. Every code of its pattern is as good."""
    later = (
        "After it, prefer a guess that could be the code: one that would have given"
        " each earlier guess the result that it got."
    )
    if not game.rules.repeats or game.rules.pegs == 1:
        return Advice(f"One opening is as good as another.\n{later}", Shape(None, None))
    counts = Counter(game.now.best_guess()).values()
    repeated = sum(count > 1 for count in counts) * (len(counts) > 1)
    how = f", and uses {repeated} of them more than once" if repeated else ""
    return Advice(
        f"A good opening tries {counted(len(counts), game.palette.noun)}{how}."
        f" Which ones, and where, makes no difference.\n{later}",
        Shape(len(counts), None),
    )


def _codes_left_by_each(position: Position) -> dict[Code, int]:
    """Map each code that fits to the codes that it would leave as a guess, over all secrets.

    A part of three codes is left by three secrets, so it counts nine.
    """
    codes = position.code_set.sample(position.mask, _SAMPLE)
    sample = CodeSet.of(position.rules.size, codes)
    return {
        code: sum(part.bit_count() ** 2 for part in sample.split(code, sample.all).values())
        for code in codes
    }


def _by_shape(codes: Sequence[Code], tried: set[str]) -> dict[Shape, set[Code]]:
    """Group the codes by each shape that is fit to name. A shape comes before any part of it.

    A shape that only one code has would give the move away, so each code also goes in the groups
    that leave out a number, or both. A number that every code has says nothing, and is never given.
    """
    shapes = {code: Shape(len(set(code)), len(set(code) - tried)) for code in codes}
    if len({shape.colors for shape in shapes.values()}) == 1:
        shapes = {code: shape._replace(colors=None) for code, shape in shapes.items()}
    if len({shape.untried for shape in shapes.values()}) == 1:
        shapes = {code: shape._replace(untried=None) for code, shape in shapes.items()}
    groups: dict[Shape, set[Code]] = defaultdict(set)
    for code, (colors, untried) in shapes.items():
        for numbers in product([colors, None], [untried, None]):
            groups[Shape(*numbers)].add(code)
    return {shape: group for shape, group in groups.items() if len(group) > 1}


def _needs_a_test(game: GameSoFar, left: dict[Code, int]) -> bool:
    """Tell whether the hint cannot be the code, and a review would fault every guess that can.

    The answer is no if it would take an estimate, or a long search, to tell.
    """
    position, tries = game.now, game.tries_left
    if position.could_be(hint := position.best_guess(tries)):
        return False
    limit = tries if position.sure_win(tries) else NO_LIMIT
    plan, thrifty = position.sure_win(limit), position.with_allowance(_WORK)

    def is_loose(guess: Code) -> bool:
        if tries == 2 and limit == NO_LIMIT:  # The last try wins one code in each part.
            wins_lost = 1 - len(position.part_sizes(guess)) / len(position.part_sizes(hint))
            if wins_lost >= LOOSE:
                return True
        total = plan and thrifty.total_with(guess, limit)
        return bool(plan and total and (total - plan.total) / position.count >= LOOSE)

    # Codes that leave just as many others are nearly always mirror images, so one stands for all.
    kinds = sorted({count: code for code, count in left.items()}.items())
    return all(is_loose(code) for _, code in kinds[:_MOST_COSTED])


def _say(shape: Shape, noun: str) -> str:
    """Return the end of a sentence, such as ", with three different colors, two of them new"."""
    colors, untried = shape
    if colors is None:
        if untried is None:
            return ""
        return f", with {NUMBERS[untried]} new {noun}{'' if untried == 1 else 's'}"
    if colors == 1:
        which = {None: f"one {noun}", 0: f"one {noun} that you have tried", 1: f"one new {noun}"}
        return f", with just {which[untried]}"
    different = f", with {NUMBERS[colors]} different {noun}s"
    if untried is None:
        return different
    how_many = {0: "none", colors: "both" if colors == 2 else "all"}.get(untried, NUMBERS[untried])
    return f"{different}, {how_many} of them new"
