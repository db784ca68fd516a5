"""What a long history costs: `python -m benchmarks.history`."""

import subprocess
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.measure import (
    ENV,
    SMARTCLI,
    medians,
    peak_megabytes,
    report,
    until_exit,
    until_shown,
)
from smartcli.dialogues import puzzle_of
from smartcli.history.records import SavedGame
from smartcli.history.store import Store

COUNTS = (100, 2_000, 20_000)


def fill(home: Path, count: int) -> None:
    """Store games of five moves, all one player's, every tenth of them unfinished."""
    store = Store(str(home / "history.sqlite3"))
    saved = SavedGame("1 to 100", {"min": 1, "max": 100}, "50", moves=["1", "2", "3", "4", "5"])
    store.add("Ann", "guess", saved, puzzle_of)
    with store.writing() as db:
        db.executemany(
            "INSERT INTO games (name, game, variant, settings, secret, aided, result, turns,"
            " played, touched) SELECT name, game, variant, settings, ?, aided, ?, turns,"
            " played - ?3, touched - ?3 FROM games WHERE id = 1",
            [
                ("5", "won", count - n) if n % 10 else ("50", None, count - n)
                for n in range(1, count)
            ],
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
        "history": partial(until_exit, [SMARTCLI, "history"]),
    }
    with TemporaryDirectory() as folder:
        homes = {f"{count:,} games": Path(folder, str(count)) for count in COUNTS}
        for count, home in zip(COUNTS, homes.values(), strict=True):
            fill(home, count)
        for name, action in actions.items():
            rivals = {
                size: partial(action, SMARTCLI_HOME=str(home)) for size, home in homes.items()
            }
            times = medians(rivals, runs=10)
            for size, seconds in times.items():
                report(f"{name}, {size}", seconds, times["100 games"])
        for size, home in homes.items():
            argv, env = [SMARTCLI, "history", "--all", "--json"], ENV | {"SMARTCLI_HOME": str(home)}
            megabytes = peak_megabytes(subprocess.Popen(argv, env=env, stdout=subprocess.DEVNULL))
            click.echo(f"export, {size}: {megabytes:.1f} MB")


if __name__ == "__main__":
    main()
