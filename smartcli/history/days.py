"""Dates, and streaks of daily games."""

from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from smartcli.history.rows import Outcome


def is_date(value: object) -> bool:
    """Tell whether this is a real date, written YYYY-MM-DD."""
    try:
        return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def day_streaks(outcomes: Iterable["Outcome"], today: str) -> tuple[int, int]:
    """Return the present and the longest run of dates on which the daily game was won.

    Only a first try, begun on its own day, counts. Today breaks nothing until it is lost or quit.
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
