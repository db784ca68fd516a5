"""Naming a player's habit, when the counts really show one."""

from collections import Counter, defaultdict
from math import log

from smartcli.engines.rps import Throw, index_of, judge, parse_throw

# There are about 50 things that could be said, so one of them often looks true by luck. A habit is
# named only if a random player would show it less than once in this many runs.
_ODDS = 1000

_AFTER = {"won": "after a win ", "lost": "after a loss ", "tie": "after a tie "}
_SHIFTS = (
    "repeated your throw",
    "switched to what beats your last throw",
    "switched to what loses to your last throw",
)
_ANSWERS = (
    "copied my last throw",
    "threw what beats my last throw",
    "threw what loses to my last throw",
)


class Habits:
    """Counts of what the player did in each kind of situation."""

    def __init__(self) -> None:
        # For each situation and way of describing a throw, how often each of three things was done.
        self._counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._last: tuple[Throw, Throw] | None = None

    def observe(self, player: Throw, computer: Throw) -> None:
        """Count a round."""
        player, computer = parse_throw(player), parse_throw(computer)
        threw = f"threw {player}"
        self._counts["", "throw"][threw] += 1
        if self._last:
            theirs, ours = (index_of(player) - index_of(throw) for throw in self._last)
            after = _AFTER[judge(*self._last)]
            self._counts["", "shift"][_SHIFTS[theirs]] += 1
            self._counts["", "answer"][_ANSWERS[ours]] += 1
            self._counts[after, "throw"][threw] += 1
            self._counts[after, "shift"][_SHIFTS[theirs]] += 1
            self._counts[f"after {self._last[0]} ", "throw"][threw] += 1
            self._counts[f"after my {self._last[1]} ", "throw"][threw] += 1
        self._last = player, computer

    def strongest(self) -> str | None:
        """Describe the habit least likely to be luck, or return None if any of them could be."""
        habit, most = None, log(_ODDS)
        for (situation, _), counts in self._counts.items():
            [(action, times)], total = counts.most_common(1), counts.total()
            if (surprise := _surprise(times, total)) > most:
                habit, most = f"{situation}you {action} {times} times out of {total}", surprise
        return habit


def _surprise(times: int, total: int) -> float:
    """Bound -log of the chance that a one-in-three event comes this often (Chernoff's bound)."""
    others = total - times
    return times * log(3 * times / total) + (others * log(1.5 * others / total) if others else 0)
