"""Telling skill from luck, as backgammon programs do.

A position's value is the number of guesses that good play still needs there, on average. Par is the
value of the start. A guess's value is the same average once that guess is chosen, counting the
guess itself.

A move's cost is its guess's value less the position's. Its luck is how much better its result was
than that guess's average result. For example, par at 4x6 is 4.34 and the opening 1122 has the value
4.40, so it costs 0.06. Over a game that is won, turns = par + costs - luck.
"""

import os
from collections.abc import Sequence
from functools import cache
from math import inf, log2
from typing import Literal, NamedTuple

from smartcli.engines.mastermind import USUAL_TRIES, Rules, Score, Size, Turn, score
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind import book
from smartcli.solvers.mastermind.position import GameSoFar, Position, start
from smartcli.solvers.mastermind.search import is_small

Grade = Literal["best", "good", "loose", "mistake"]

# Each grade is for a cost below its limit.
_GRADES: dict[Grade, float] = {"best": 0.02, "good": 0.15, "loose": 0.5, "mistake": inf}
_MOST_PLAYED_OUT = 8000  # Codes times colors, as more colors make longer games.
_DECIMALS = 3
SLOPES = os.path.join(os.path.dirname(__file__), "slopes.txt")  # By benchmarks/fit_slopes.py.


class Review(NamedTuple):
    """One guess in hindsight.

    `before` and `after` count the codes that fit, and `suggested` is what the hint would have been.
    `contradicts` lists the earlier turns that had already ruled this guess out. `cost` is the
    guesses that choosing it loses on average, and `luck` is the guesses that its result saved.
    """

    turn: int
    guess: Code
    before: int
    after: int
    suggested: Code
    contradicts: list[int]
    cost: float = 0.0
    luck: float = 0.0
    grade: Grade = "best"


def review(
    size: Size,
    turns: Sequence[Turn | str],
    *,
    repeats: bool = True,
    hard: bool = False,
    max_turns: int = USUAL_TRIES,
) -> list[Review]:
    """Go over a game's turns, judging each by what was known when it was played.

    Each is measured against the hints under the same rules, which are as for `hint`.
    """
    rules = Rules.of(size, repeats=repeats, hard=hard, max_turns=max_turns)
    return Referee(rules).review(GameSoFar.of(rules, turns))


def par(size: Size, *, repeats: bool = True, hard: bool = False) -> float:
    """Return the guesses that good play averages. On a large board it is an estimate."""
    return Referee(Rules.of(size, repeats=repeats, hard=hard)).par()


def totals(items: Sequence[Review]) -> tuple[float, float]:
    """Return a game's cost and its luck."""
    cost, luck = sum(item.cost for item in items), sum(item.luck for item in items)
    return round(cost, _DECIMALS), round(luck, _DECIMALS)


class Referee:
    """Works out the values of positions and guesses under some rules, and so reviews games.

    Where it is quick enough, it follows the hints against every code that fits. Otherwise it
    estimates a value from the number of codes.
    """

    def __init__(self, rules: Rules) -> None:
        self._start = start(rules)
        self._rules = rules
        self._win = Score(rules.size.pegs, 0)
        self._values: dict[tuple[Turn, ...], float] = {}

    def par(self) -> float:
        """Return the value of the start."""
        return round(self.value(self._start), _DECIMALS)

    def review(self, game: GameSoFar) -> list[Review]:
        """Judge each turn, up to any that won."""
        last = game.solved or len(game.turns)
        return [self._judge(game, number) for number in range(1, last + 1)]

    def value(self, position: Position) -> float:
        """Return the guesses that the hints need from here, on average."""
        if position.count <= 2:
            return (2 * position.count - 1) / position.count
        if position.book_turns not in self._values:
            self._values[position.book_turns] = self.value_of(position, position.best_guess())
        return self._values[position.book_turns]

    def value_of(self, position: Position, guess: Code) -> float:
        """Return the guesses needed on average by playing this one, and then the hints."""
        if can_play_out(position):
            outcomes = position.outcomes(guess).items()
            rest = sum(p.count * self.value(p) for answer, p in outcomes if answer != self._win)
            return 1 + rest / position.count
        parts = [n for got, n in position.part_sizes(guess).items() if got != self._win]
        if parts == [position.count]:
            return 1 + self.value(position)
        return estimate_after(position.count, parts, _slopes()[book.board_name(self._rules)])

    def _judge(self, game: GameSoFar, number: int) -> Review:
        *earlier, (guess, answer) = game.turns[:number]
        before, after = game.positions[number - 1 : number + 1]
        limit = self._rules.max_turns
        tries_left = limit - len(earlier)
        # A real board may go on past the limit.
        at_the_end = tries_left in (1, 2) and (game.solved or len(game.turns)) <= limit
        if at_the_end:
            suggested = before.best_guess(tries_left)
            cost = self._chance_given_up(before, guess, suggested, tries_left)
        else:
            suggested = before.best_guess()
            cost = self._guesses_given_up(before, guess, suggested)
        if answer == self._win:
            luck = self.value(before) + cost - 1
        elif at_the_end and tries_left == 1:
            # Every miss loses alike. It offsets the luck of a hit, if there could have been one.
            luck = 0.0 if cost else (1 - self.value(before)) / (before.count - 1)
        else:
            luck = self.value(before) + cost - 1 - self.value(after)
        cost, luck = round(cost, _DECIMALS), round(luck, _DECIMALS) + 0.0  # Never -0.0.
        grade = next(grade for grade, limit in _GRADES.items() if cost < limit)
        clashes = [n for n, turn in enumerate(earlier, 1) if score(guess, turn.guess) != turn.score]
        return Review(
            number, guess, before.count, after.count, suggested, clashes, cost, luck, grade
        )

    def _guesses_given_up(self, position: Position, guess: Code, suggested: Code) -> float:
        """Return how many more guesses this one needs than the suggested one, on average."""
        # A mirror image of the solver's guess is as good, even where the book has no line for it.
        if position.part_sizes(guess) == position.part_sizes(suggested):
            return 0.0
        return max(0.0, self.value_of(position, guess) - self.value(position))

    def _chance_given_up(
        self, position: Position, guess: Code, suggested: Code, tries_left: int
    ) -> float:
        """Return the cost of a guess in the last two tries, when winning at all is what counts.

        On the last try, a guess that cannot be the code costs 1. With two left, a guess costs the
        share of wins that it gives up, or its usual cost if that is more. If it wins as often, it
        costs only any chance of winning a try sooner.
        """
        ours, theirs = (position.part_sizes(code) for code in (suggested, guess))
        if tries_left == 1:
            return float(self._win not in theirs)
        if len(theirs) < len(ours):  # The last try wins one code in each part.
            share = 1 - len(theirs) / len(ours)
            return max(share, self._guesses_given_up(position, guess, suggested))
        if len(theirs) > len(ours):  # On a large board, the search does not try every guess.
            return 0.0
        return (self._win in ours and self._win not in theirs) / position.count


def can_play_out(position: Position) -> bool:
    """Tell whether following the hints against every code here is quick enough."""
    size = position.rules.size
    return is_small(size) and position.count * size.colors <= _MOST_PLAYED_OUT


def estimate(count: int, slope: float) -> float:
    """Estimate the value of a position from its count of codes.

    The formula is that of `guesses_to_find`, but with a `slope` that is fitted to the board.
    """
    return (2 * count - 1) / count + slope * log2(1 + max(0, count - 2) / 6)


def estimate_after(count: int, parts: list[int], slope: float) -> float:
    """Estimate the value of a guess that leaves these parts of the codes unsolved."""
    return 1 + sum(part * estimate(part, slope) for part in parts) / count


@cache
def _slopes() -> dict[str, float]:
    with open(SLOPES, encoding="ascii") as file:
        return {board: float(slope) for board, slope in map(str.split, file)}
