"""What a game counts for, and the streaks of daily games. docs/history.md says it in words."""

from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

from smartcli.history.records import Outcome

# A secret is drawn by chance, set by the --secret option, or supplied by a friend or as a puzzle.
Source = Literal["drawn", "option", "supplied"]


class Standing(NamedTuple):
    """What a game counts for. These are fields of its `SavedGame`.

    `seed` is the seed that it was drawn from: a later run on that seed will be practice. `daily` is
    the date whose game it is, and `on_its_day` is whether it was begun on that date.
    """

    seed: str | None
    daily: str | None
    on_its_day: bool
    practice: bool
    aided: bool


def is_date(value: object) -> bool:
    """Tell whether this is a real date, written YYYY-MM-DD."""
    try:
        return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def standing(source: Source, seed: str | None, today: str, first: bool, seen: bool) -> Standing:
    """Decide a new game's standing, in a run with this `seed` that began on `today`.

    `first` is whether the run has drawn no game yet. `seen` is whether the player had this puzzle,
    or this seed, in an earlier run. For example, the first game drawn from the seed 2026-12-25 is
    that date's daily. A game set by --secret in the same run is not drawn, so it is aided and
    leaves the daily for later.
    """
    seed = seed if source == "drawn" else None
    daily = seed if first and is_date(seed) else None
    return Standing(seed, daily, daily == today, practice=seen, aided=seen or source == "option")


def day_streaks(outcomes: Iterable[Outcome], today: str) -> tuple[int, int]:
    """Return the present and the longest run of dates on which the daily game was won.

    Only a first try that was begun on its own day counts. If today's game is not over yet, the
    present run is the one that ended yesterday.
    """
    results = {
        date.fromisoformat(outcome.daily).toordinal(): outcome.result
        for outcome in outcomes
        if outcome.daily and outcome.on_its_day and not outcome.practice
    }
    runs: dict[int, int] = {}  # The run of wins that ends on each day.
    for day in sorted(results):
        if results[day] == "won":
            runs[day] = runs.get(day - 1, 0) + 1
    now = date.fromisoformat(today).toordinal()
    return runs.get(now if results.get(now) else now - 1, 0), max(runs.values(), default=0)
