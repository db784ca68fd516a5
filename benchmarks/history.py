"""What a long history costs: `python -m benchmarks.history`."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import SMARTCLI, medians, report, until_exit, until_shown
from smartcli.history.records import SavedGame
from smartcli.history.store import Store

COUNTS = (100, 10_000, 100_000)


def fill(home: Path, count: int) -> None:
    """Store games of five moves, all one player's, every tenth of them unfinished."""
    store = Store(str(home / "history.sqlite3"))
    store.add("Ann", "guess", SavedGame("1 to 100", {"min": 1, "max": 100}, "50", moves="12345"))
    with store.writing() as db:
        db.executemany(
            "INSERT INTO games SELECT NULL, name, game, variant, settings, secret, aided, ?, turns,"
            " played - ? FROM games WHERE id = 1",
            [("won" if number % 10 else None, count - number) for number in range(1, count)],
        )
        db.execute(
            "INSERT INTO moves SELECT id, number, move FROM games, moves"
            " WHERE game_id = 1 AND id > 1"
        )


def main() -> None:
    actions = {
        "resume": partial(until_shown, "guess --name Ann --resume", "is?"),
        "start": partial(until_shown, "guess --name Ann --record", "is?"),
        "stats": partial(until_exit, [SMARTCLI, "stats"]),
    }
    with TemporaryDirectory() as folder:
        homes = {f"{count:,} games": Path(folder, str(count)) for count in COUNTS}
        for count, home in zip(COUNTS, homes.values(), strict=True):
            fill(home, count)
        for name, action in actions.items():
            rivals = {
                size: partial(action, SMARTCLI_HOME=str(home)) for size, home in homes.items()
            }
            times = medians(rivals, runs=20)
            for size, seconds in times.items():
                report(f"{name}, {size}", seconds, times["100 games"])


if __name__ == "__main__":
    main()
