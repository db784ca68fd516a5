"""Telling skill from luck, as backgammon programs do.

A position's value is the number of guesses that good play still needs there, on average. Par is the
value of the start. A guess's value is the same average once that guess is chosen, counting the
guess itself.

A move's cost is its guess's value less the position's. Its luck is how much better its result was
than that guess's average result. For example, par at 4x6 is 4.34 and the opening 1122 has the value
4.40, so it costs 0.06. Over a game that is won, turns = par + costs - luck.
"""

from collections.abc import Sequence
from math import inf
from typing import Literal, NamedTuple

from smartcli.engines.mastermind import NO_LIMIT, USUAL_TRIES, Rules, Score, Size, Turn, score
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.estimates import Estimator
from smartcli.solvers.mastermind.exact import NO_SURE_WIN, Total
from smartcli.solvers.mastermind.position import GameSoFar, Position, start

Grade = Literal["best", "good", "loose", "mistake"]

# Each grade is for a cost below its limit.
_GRADES: dict[Grade, float] = {"best": 0.02, "good": 0.15, "loose": 0.5, "mistake": inf}
_SURE_WIN_COST = 1.0  # Giving one up is as bad as wasting a guess.
_DECIMALS = 3


class Review(NamedTuple):
    """One guess in hindsight.

    `before` and `after` count the codes that fit, and `suggested` is what the hint would have been.
    `contradicts` lists the earlier turns that had already ruled this guess out. `cost` is the
    guesses that choosing it loses on average, and `luck` is the guesses that its result saved.
    `gave_up_win` is True if a win within the tries was certain before this guess, and not after it.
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
    gave_up_win: bool = False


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

    A value is exact where the plans that it rests on are proved, and is estimated elsewhere.
    """

    def __init__(self, rules: Rules) -> None:
        self._start = start(rules)
        self._rules = rules
        self._win = Score(rules.pegs, 0)
        self._estimator = Estimator()

    def par(self) -> float:
        """Return the value of the start."""
        return round(self._value(self._start, self._rules.max_turns), _DECIMALS)

    def review(self, game: GameSoFar) -> list[Review]:
        """Judge each turn, up to any that won."""
        last = game.solved or len(game.turns)
        # A real board may go on past the limit, and then it had none.
        limit = self._rules.max_turns if last <= self._rules.max_turns else NO_LIMIT
        return [self._judge(game, played + 1, limit - played) for played in range(last)]

    def _judge(self, game: GameSoFar, number: int, tries: int) -> Review:
        *earlier, (guess, answer) = game.turns[:number]
        before, after = game.positions[number - 1 : number + 1]
        suggested = before.best_guess(tries)
        cost = self._cost(before, guess, suggested, tries)
        if gave_up_win := cost == inf:
            cost = _SURE_WIN_COST
        if answer == self._win:
            luck = self._value(before, tries) + cost - 1
        elif tries == 1:
            # Every miss loses alike. It offsets the luck of a hit, if there could have been one.
            luck = 0.0 if cost else (1 - self._value(before, tries)) / (before.count - 1)
        else:
            luck = self._value(before, tries) + cost - 1 - self._value(after, tries - 1)
        cost, luck = round(cost, _DECIMALS), round(luck, _DECIMALS) + 0.0  # Never -0.0.
        grade = next(grade for grade, limit in _GRADES.items() if cost < limit)
        clashes = [n for n, turn in enumerate(earlier, 1) if score(guess, turn.guess) != turn.score]
        counts = before.count, after.count
        return Review(number, guess, *counts, suggested, clashes, cost, luck, grade, gave_up_win)

    def _value(self, position: Position, tries: int) -> float:
        """Return the mean guesses of the best sure win or, if none is left, of the best play."""
        plan = position.plan(tries)
        if plan == NO_SURE_WIN:
            plan = position.plan()
        return plan.total / position.count if plan else self._estimator.value(position)

    def _cost(self, position: Position, guess: Code, suggested: Code, tries: int) -> float:
        """Return what a guess costs against the suggested one: infinity, if it loses a sure win."""
        if guess == suggested:
            return 0.0
        plan = position.plan(tries)
        if tries <= 2 and plan in (None, NO_SURE_WIN):
            return self._chance_given_up(position, guess, suggested, tries)
        if plan == NO_SURE_WIN:
            return self._cost(position, guess, position.best_guess(), NO_LIMIT)
        if plan and (total := _least_total_with(position, guess, tries)):
            return max(0.0, (total - plan.total) / position.count)
        # A mirror image of the solver's guess is as good, even where the book has no line for it.
        if position.part_sizes(guess) == position.part_sizes(suggested):
            return 0.0
        ours, theirs = (self._estimator.value_of(position, code) for code in (suggested, guess))
        return max(0.0, theirs - ours)

    def _chance_given_up(
        self, position: Position, guess: Code, suggested: Code, tries: int
    ) -> float:
        """Return the cost of a guess in the last two tries, when winning at all is what counts.

        On the last try, a guess that cannot be the code costs 1. With two left, a guess costs the
        share of wins that it gives up, or its usual cost if that is more. If it wins as often, it
        costs only any chance of winning a try sooner.
        """
        ours, theirs = (position.part_sizes(code) for code in (suggested, guess))
        if tries == 1:
            return float(self._win not in theirs)
        if len(theirs) < len(ours):  # The last try wins one code in each part.
            share = 1 - len(theirs) / len(ours)
            return max(share, self._cost(position, guess, position.best_guess(), NO_LIMIT))
        if len(theirs) > len(ours):  # On a large board, the search does not try every guess.
            return 0.0
        return (self._win in ours and self._win not in theirs) / position.count


def _least_total_with(position: Position, guess: Code, tries: int) -> Total | None:
    """Return the least total of a sure win that starts with this guess, if that can be proved."""
    plans = [part.plan(tries - 1) for part in position.unsolved_after(guess)]
    if None in plans and NO_SURE_WIN not in plans:
        return None
    return position.count + sum(plan.total for plan in plans if plan)
