"""What a game counts for, and the streaks of daily games. docs/history.md says it in words."""

from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

from smartcli.history.records import Outcome, SavedGame

# A secret is drawn by chance, set by the --secret option, or supplied by a friend or as a puzzle.
Source = Literal["drawn", "option", "supplied"]


class Standing(NamedTuple):
    """What a game counts for, apart from practice. These are fields of its `SavedGame`.

    `seed` is the seed that it was drawn from: a later run on that seed will be practice. `daily` is
    the date whose game it is, and `on_its_day` is whether it was begun on that date or the day
    before. The day before counts because it is already that date in another time zone.
    """

    seed: str | None
    daily: str | None
    on_its_day: bool
    aided: bool


def is_date(value: object) -> bool:
    """Tell whether this is a real date, written YYYY-MM-DD."""
    try:
        return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def standing(source: Source, seed: str | None, today: str, first: bool) -> Standing:
    """Decide a new game's standing, in a run with this `seed` that began on `today`.

    `first` is whether the run has drawn no game yet. For example, the first game drawn from the
    seed 2026-12-25 is that date's daily. A game set by --secret in the same run is not drawn, so it
    is aided and leaves the daily for later.
    """
    seed = seed if source == "drawn" else None
    daily = seed if first and is_date(seed) else None
    on_its_day = daily is not None and _number(daily) - _number(today) in (0, 1)
    return Standing(seed, daily, on_its_day, aided=source == "option")


def counts_for_streak(game: Outcome | SavedGame) -> bool:
    """Tell whether this is a first try at a date's game, begun in time."""
    return bool(game.on_its_day and not game.practice)


def is_too_early(game: SavedGame, today: str) -> bool:
    """Tell whether this new game would use up a date that is too far ahead for it to count."""
    return bool(game.daily and game.daily > today and not (game.on_its_day or game.practice))


def is_open(outcomes: Iterable[Outcome], day: str) -> bool:
    """Tell whether a date's game is unplayed, or is unfinished and still counts."""
    games = [outcome for outcome in outcomes if outcome.daily == day]
    return not games or is_left_unfinished(games, day)


def is_left_unfinished(outcomes: Iterable[Outcome], day: str) -> bool:
    """Tell whether a date's game is unfinished and still counts."""
    return any(
        game.daily == day and counts_for_streak(game) and not game.result for game in outcomes
    )


def day_streaks(outcomes: Iterable[Outcome], today: str) -> tuple[int, int]:
    """Return the present and the longest run of dates on which the daily game was won.

    A run is present if it can still grow: it ends yesterday or later, and the next day's game is
    not over. There may be two, if tomorrow's game was won before today's. The longer one is given.
    """
    results = _results_by_day(outcomes)
    runs = _runs(day for day, result in results.items() if result == "won")
    yesterday = _number(today) - 1
    present = [len(run) for run in runs if run[-1] >= yesterday and not results.get(run[-1] + 1)]
    return max(present, default=0), max(map(len, runs), default=0)


def streak_if_won(outcomes: Iterable[Outcome], day: str, *other_days: str) -> int:
    """Return the length of the run that `day` would be in, if it and the other days were won."""
    won = {number for number, result in _results_by_day(outcomes).items() if result == "won"}
    runs = _runs(won.union(map(_number, (day, *other_days))))
    return next(len(run) for run in runs if _number(day) in run)


def _results_by_day(outcomes: Iterable[Outcome]) -> dict[int, str | None]:
    return {
        _number(outcome.daily): outcome.result
        for outcome in outcomes
        if outcome.daily and counts_for_streak(outcome)
    }


def _runs(days: Iterable[int]) -> list[list[int]]:
    """Group days that follow one another. For example, 1, 2 and 4 give [[1, 2], [4]]."""
    runs: list[list[int]] = []
    for day in sorted(days):
        if runs and runs[-1][-1] == day - 1:
            runs[-1].append(day)
        else:
            runs.append([day])
    return runs


def _number(day: str) -> int:
    return date.fromisoformat(day).toordinal()
