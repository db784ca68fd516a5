"""The score of every guess against every code of one position, worked out as it is needed."""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from itertools import product
from operator import or_

from smartcli.engines.mastermind import Rules, Score, Size, Turn, is_possible
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.codeset import CodeSet, Mask, every_code

Parts = tuple[Mask, ...]

_MOST_SHARED = 1296  # Guesses. The rows for so many take about 4 MB.


class ScoreTable:
    """Scores the `guesses` that the rules allow against some `codes`, in both directions.

    A mask of codes is over `codes`, and a mask of guesses is over `guesses`.
    """

    def __init__(self, rules: Rules, codes: Sequence[Code]) -> None:
        self.codes = CodeSet.of(rules.size, codes)
        self.guesses = self.codes if rules.hard else every_code(rules.size)
        self._allowed = self.guesses.allowed(rules.repeats)
        self._hard = rules.hard
        self._win = Score(rules.pegs, 0)
        self._misses = losing_scores(rules.pegs)
        self._by_guess: dict[Code, list[Mask]] = {}
        is_shared = not rules.hard and self.guesses.count <= _MOST_SHARED
        self._by_code = _shared_rows(rules.size, rules.repeats) if is_shared else {}

    def playable(self, codes: Mask) -> Mask:
        """Return the guesses that may be played when just these codes fit."""
        return codes if self._hard else self._allowed

    def parts(self, guess: Code, codes: Mask) -> Parts:
        """Split some codes by the score that they give a guess, and leave out any that it finds."""
        if guess not in self._by_guess:
            split = self.codes.split(guess, self.codes.all)
            self._by_guess[guess] = [part for answer, part in split.items() if answer != self._win]
        return tuple(sorted([part for whole in self._by_guess[guess] if (part := whole & codes)]))

    def guesses_by_score(self, codes: Mask) -> tuple[Mask, list[Mask]]:
        """Return the guesses that could win, and for each losing score, those that could get it.

        So the masks that hold a guess tell how many parts it makes, without any guess being tried.
        """
        rows = map(self._split_guesses, self.codes.codes(codes))
        could_win, *misses = (
            reduce(or_, filter(None, column), 0) for column in zip(*rows, strict=True)
        )
        if self._hard:
            misses = [guesses & could_win for guesses in misses]
        return could_win, list(filter(None, misses))

    def _split_guesses(self, code: Code) -> list[Mask]:
        """Group all the guesses by their score against a code, the win first.

        A score is the same with guess and secret swapped, so the code can play the guess's part.
        """
        if code not in self._by_code:
            split = self.guesses.split(code, self._allowed)
            self._by_code[code] = [split.get(answer, 0) for answer in (self._win, *self._misses)]
        return self._by_code[code]


@cache
def losing_scores(pegs: int) -> list[Score]:
    """List the scores that a guess can get, other than a win."""
    scores = map(Score._make, product(range(pegs), range(pegs + 1)))
    return [answer for answer in scores if is_possible(Turn("1" * pegs, answer))]


@lru_cache(maxsize=1)
def _shared_rows(size: Size, repeats: bool) -> dict[Code, list[Mask]]:
    """Return where to keep how each code splits the guesses, for all the positions of a board."""
    return {}
