"""Showing the statistics, and resetting them."""

from smartcli.console.chart import histogram
from smartcli.console.output import printable
from smartcli.console.prompts import Console, Question
from smartcli.dialogues.description import describe
from smartcli.dialogues.names import say_no_history
from smartcli.dialogues.session import today
from smartcli.engines.text import clock_time, counted
from smartcli.history.records import HistoryError, Outcome
from smartcli.history.stats import Stats, Tally, summarize
from smartcli.history.store import Store


def show(console: Console, store: Store, name: str | None) -> None:
    """Emit a `stats` event for each player and game."""
    in_rounds: dict[str, bool] = {}

    def checked(outcome: Outcome) -> Outcome:
        in_rounds[outcome.game] = describe(outcome).rounds
        return outcome

    with store.naming_faults():
        everything = list(summarize(map(checked, store.outcomes(name)), today()))
    if not everything:
        say_no_history(console, store.names(), name)
    for index, stats in enumerate(everything):
        if index:
            console.say()
        if in_rounds[stats.game]:  # A round is always one try.
            for tally in stats.groups.values():
                tally.tries.clear()
        groups = [
            {"variant": variant, "aided": aided, **_fields(tally), **_tries_fields(tally)}
            for (variant, aided), tally in stats.groups.items()
        ]
        fields = {"name": stats.name, "game": stats.game, **_fields(stats.overall)}
        days = {"day_streak": stats.day_streak, "best_day_streak": stats.best_day_streak}
        console.emit("stats", _report(stats, console), **fields, **days, groups=groups)
    if console.screen and any(stats.game == "mastermind" for stats in everything):
        console.say("\nAre you getting better at Mastermind? See smartcli stats --progress.")


def reset(console: Console, store: Store, name: str | None, sure: bool) -> None:
    """Delete one player's games or everyone's, asking first unless the user is `sure`."""
    count, last = store.count_games(name)  # Games recorded while we ask are spared.
    if not count:
        say_no_history(console, store.names(), name)
        return
    games = f"{counted(count, 'game')} of {name or 'all players'}"
    help = f"Type Y to delete them from {printable(store.path)} for good, or N to keep them."
    if sure or console.confirm(Question("again", f"Delete {games} (Y or N)? ", help)):
        deleted = store.delete(name, last)
        console.emit("reset", f"Deleted {counted(deleted, 'game')}.", deleted=deleted)
        try:
            store.compact()
        except HistoryError as error:
            console.warn(
                f"Warning: the games are deleted, but {store.path} could not be rewritten"
                f" ({error.cause}). Its free space may still hold traces that older releases left."
            )
    else:
        console.emit("reset", "Nothing was deleted.", deleted=0)


def _fields(tally: Tally) -> dict[str, object]:
    return {
        "wins": tally.results["won"],
        "losses": tally.results["lost"],
        "ties": tally.results["tie"],
        "quits": tally.results["quit"],
        "unfinished": tally.results[None],
        "streak": tally.streak,
        "best_streak": tally.best_streak,
    }


def _tries_fields(tally: Tally) -> dict[str, object]:
    tries = dict(sorted(tally.tries.items()))
    return {
        "best_tries": tally.best,
        "mean_tries": tally.mean,
        "tries": tries,
        "best_seconds": tally.best_seconds,
    }


def _report(stats: Stats, console: Console) -> str:
    lines = [printable(f"{stats.name} - {stats.game}: {_results(stats.overall)}")]
    lines.append(f"  Streak: {stats.overall.streak} now, {stats.overall.best_streak} at best")
    if stats.best_day_streak:
        lines.append(f"  Day streak: {stats.day_streak} now, {stats.best_day_streak} at best")
    for (variant, aided), tally in stats.groups.items():
        how = "with help or as practice" if aided else "unaided"
        lines.append(printable(f"  {variant}, {how}: {_results(tally)}"))
        if tally.best_seconds is not None:
            lines.append(f"    Best time: {clock_time(tally.best_seconds)}")
        if tally.tries:
            lines.append(f"    Tries: best {tally.best}, mean {tally.mean:.1f}")
        if tally.tries.total() > 1:
            lines += (f"    {line}" for line in histogram(tally.tries, console.plain))
    return "\n".join(lines)


def _results(tally: Tally) -> str:
    words = {"won": "won", "lost": "lost", "tie": "tied", "quit": "quit", None: "unfinished"}
    return ", ".join(
        f"{tally.results[result]} {word}"
        for result, word in words.items()
        if tally.results[result] or result in ("won", "lost")
    )
