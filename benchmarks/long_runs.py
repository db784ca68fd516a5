"""Time and memory as RPS and judge runs get longer: `python -m benchmarks.long_runs`."""

import random
import subprocess
import time
from tempfile import TemporaryFile

import click

from benchmarks.measure import ENV, SMARTCLI, peak_megabytes

# A bot that takes next to no time or memory.
LOSER = "while read -r event; do case $event in *prompt*) echo 11111;; esac; done"


def play(opponent: str, rounds: int) -> tuple[float, float]:
    """Return the seconds and the peak megabytes of a run against random throws."""
    throws = random.Random(0)
    with TemporaryFile() as stdin:
        for _ in range(rounds):
            stdin.write(throws.choice([b"r\n", b"p\n", b"s\n"]))
        stdin.seek(0)
        argv = [SMARTCLI, "rps", "--opponent", opponent, "--rounds", str(rounds)]
        start = time.perf_counter()
        process = subprocess.Popen(argv, env=ENV, stdin=stdin, stdout=subprocess.DEVNULL)
        megabytes = peak_megabytes(process)
        return time.perf_counter() - start, megabytes


def judge(games: int) -> float:
    """Return the peak megabytes of the judge, as it works out our hints for so many 5x8 secrets."""
    argv = [SMARTCLI, "judge", "mastermind", "--pegs=5", "--symbols=1-8", f"--games={games}"]
    argv += ["--seed=long", "--", "sh", "-c", LOSER]
    return peak_megabytes(subprocess.Popen(argv, env=ENV, stdout=subprocess.DEVNULL))


def main() -> None:
    for games in 200, 2000:
        click.echo(f"judge at 5x8: {games:,} games, {judge(games):.1f} MB")
    for opponent, rounds in ("random", 100_000), ("learner", 10_000):
        runs = [(play(opponent, rounds), play(opponent, 10 * rounds)) for _ in range(3)]
        (short, small), (long, large) = (sorted(side)[1] for side in zip(*runs, strict=True))
        click.echo(
            f"{opponent}: {rounds:,} rounds {short:.2f} s, {small:.1f} MB;"
            f" {10 * rounds:,} rounds {long:.2f} s, {large:.1f} MB; {long / short:.2f}x the time"
        )


if __name__ == "__main__":
    main()
