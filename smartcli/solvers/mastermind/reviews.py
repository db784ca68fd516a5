"""Telling skill from luck, as backgammon programs do.

A position's value is the number of guesses that good play still needs there, on average. Par is the
value of the start. A guess's value is the same average once that guess is chosen, counting the
guess itself.

A move's cost is its guess's value less the position's. Its luck is how much better its result was
than that guess's average result. For example, par at 4x6 is 4.34 and the opening 1122 has the value
4.40, so it costs 0.06. Over a game that is won, turns = par + costs - luck.
"""

from collections.abc import Sequence
from functools import cache
from math import inf
from typing import Literal, NamedTuple

from smartcli.engines.given_turns import read_turns
from smartcli.engines.mastermind import NO_LIMIT, USUAL_TRIES, Rules, Size, Turn, score
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.allowance import Allowance
from smartcli.solvers.mastermind.estimates import Estimator
from smartcli.solvers.mastermind.exact import Total
from smartcli.solvers.mastermind.position import LOOSE, GameSoFar, Position

Grade = Literal["best", "good", "loose", "mistake"]

# Each grade is for a cost below its limit.
_GRADES: dict[Grade, float] = {"best": 0.02, "good": LOOSE, "loose": 0.5, "mistake": inf}
_SURE_WIN_COST = 1.0  # Giving one up is as bad as wasting a guess.
_DECIMALS = 3
_WORK = 12_000  # For a whole game, on any board but the classic one.


class Review(NamedTuple):
    """One guess in hindsight.

    `before` and `after` count the codes that fit, and `suggested` is the solver's choice. That is
    what the hint would have been, unless the later turns used up the review's work. `contradicts`
    lists the earlier turns that had already ruled this guess out. `cost` is the guesses that
    choosing it loses on average, and `luck` is the guesses that its result saved.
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
    return Referee(rules, read_turns(rules, turns)).review()


def par(size: Size, *, repeats: bool = True, hard: bool = False) -> float:
    """Return the guesses that good play averages. On a large board it is an estimate."""
    return Referee(Rules.of(size, repeats=repeats, hard=hard)).par


def totals(items: Sequence[Review]) -> tuple[float, float]:
    """Return a game's cost and its luck."""
    cost, luck = sum(item.cost for item in items), sum(item.luck for item in items)
    return round(cost, _DECIMALS), round(luck, _DECIMALS)


class Referee:
    """Reviews one `game` against its `par`, within one allowance of work.

    A value is exact where the plans that it rests on are proved, and is estimated elsewhere.
    """

    def __init__(self, rules: Rules, turns: Sequence[Turn] = ()) -> None:
        work = inf if rules.has_classic_size else _WORK
        allowance = Allowance(work)
        self.game = GameSoFar(rules, turns, allowance)
        self._estimator = cache(Estimator)  # One for each position, so its values stay the same.
        self.par = round(self._value(self.game.positions[0], rules.max_turns), _DECIMALS)
        allowance.left = work  # Finding par takes nothing from the turns.

    def review(self) -> list[Review]:
        """Judge each turn, up to any that won.

        The work goes to the latest turns first, where proofs are cheap and a sure win is at stake.
        """
        last, limit = self.game.solved or len(self.game.turns), self.game.rules.max_turns
        if last > limit:  # A real board may go on past the limit, and then it had none.
            limit = NO_LIMIT
        latest_first = [self.judge(n + 1, limit - n) for n in reversed(range(last))]
        return latest_first[::-1]

    def judge(self, number: int, tries: int) -> Review:
        """Judge the turn with this number, which was played with so many tries left."""
        *earlier, (guess, _) = self.game.turns[:number]
        before, after = self.game.positions[number - 1 : number + 1]
        suggested = before.best_guess(tries)
        cost = self._cost(before, guess, suggested, tries)
        if gave_up_win := cost == inf:
            cost = _SURE_WIN_COST
        if number == self.game.solved:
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
        """Return the mean guesses of the best sure win or, if none is found, of the best play."""
        if plan := position.sure_win(tries) or position.plan():
            return plan.total / position.count
        return self._estimator(position).value_of(position.quick_guess())

    def _cost(self, position: Position, guess: Code, suggested: Code, tries: int) -> float:
        """Return what a guess costs against the suggested one: infinity, if it loses a sure win."""
        if guess == suggested:
            return 0.0
        if least := _total_of_sure_win(position, suggested, tries):
            if total := position.total_with(guess, tries):
                return max(0.0, (total - least) / position.count)
        elif tries <= 2:
            return self._chance_given_up(position, guess, suggested, tries)
        elif tries < NO_LIMIT:
            return self._cost(position, guess, suggested, NO_LIMIT)
        return self._estimated_cost(position, guess, suggested)

    def _estimated_cost(self, position: Position, guess: Code, suggested: Code) -> float:
        sizes = position.part_sizes(guess)
        if len(sizes) == 1:  # It rules nothing out.
            return 1.0
        # A mirror image of the solver's guess is as good, even where the book has no line for it.
        if sizes == position.part_sizes(suggested):
            return 0.0
        estimator = self._estimator(position)
        return max(0.0, estimator.value_of(guess) - estimator.value_of(suggested))

    def _chance_given_up(
        self, position: Position, guess: Code, suggested: Code, tries: int
    ) -> float:
        """Return the cost of a guess in the last two tries, when winning at all is what counts.

        On the last try, a guess that cannot be the code costs 1. With two left, a guess costs the
        share of wins that it gives up, or its usual cost if that is more. If it wins as often, it
        costs only any chance of winning a try sooner.
        """
        if tries == 1:
            return float(not position.could_be(guess))
        ours, theirs = (position.part_sizes(code) for code in (suggested, guess))
        if len(theirs) < len(ours):  # The last try wins one code in each part.
            share = 1 - len(theirs) / len(ours)
            return max(share, self._cost(position, guess, position.best_guess(), NO_LIMIT))
        if len(theirs) > len(ours):  # On a large board, the search does not try every guess.
            return 0.0
        return (position.could_be(suggested) and not position.could_be(guess)) / position.count


def _total_of_sure_win(position: Position, suggested: Code, tries: int) -> Total | None:
    """Return the total of the sure win that starts with the suggested guess, if one is found.

    Where the exact search cannot go, it is still quick to follow the hints for three tries.
    """
    plan = position.plan(tries)
    if plan is None and tries == 3:
        total = position.total_with(suggested, tries)
    else:
        total = plan.total if plan else None
    return None if total == inf else total
