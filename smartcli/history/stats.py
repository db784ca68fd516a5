"""Statistics, drawn from the outcomes in one pass."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from smartcli.history.records import Outcome
from smartcli.history.standing import day_streaks


@dataclass
class Tally:
    """The results of some games. Only a loss ends a winning streak."""

    results: Counter[str | None] = field(default_factory=Counter)
    tries: Counter[int] = field(default_factory=Counter)  # Games won, by the tries that they took.
    streak: int = 0
    best_streak: int = 0
    best_seconds: float | None = None  # The quickest win that was timed.

    def add(self, outcome: Outcome) -> None:
        """Count the next game, in the order played."""
        self.results[outcome.result] += 1
        if outcome.result == "won":
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
            self.tries[outcome.turns] += 1
            if outcome.seconds is not None:
                self.best_seconds = min(outcome.seconds, self.best_seconds or outcome.seconds)
        elif outcome.result == "lost":
            self.streak = 0

    @property
    def best(self) -> int | None:
        """The fewest tries in a win."""
        return min(self.tries, default=None)

    @property
    def mean(self) -> float | None:
        """The mean tries in a win."""
        total = sum(tries * games for tries, games in self.tries.items())
        return total / self.tries.total() if self.tries else None


@dataclass
class Stats:
    """One player's record at one game: `overall`, and in `groups` by variant and whether aided."""

    name: str
    game: str
    overall: Tally
    groups: dict[tuple[str, bool], Tally]
    day_streak: int
    best_day_streak: int


def summarize(outcomes: Iterable[Outcome], today: str) -> Iterator[Stats]:
    """Sum up outcomes that come sorted by player, then game, then time."""
    for (name, game), played in groupby(outcomes, lambda outcome: (outcome.name, outcome.game)):
        overall, dailies = Tally(), []
        groups: defaultdict[tuple[str, bool], Tally] = defaultdict(Tally)
        for outcome in played:
            overall.add(outcome)
            groups[outcome.variant, bool(outcome.aided)].add(outcome)
            if outcome.on_its_day:
                dailies.append(outcome)
        yield Stats(name, game, overall, dict(sorted(groups.items())), *day_streaks(dailies, today))
