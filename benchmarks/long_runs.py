"""Time and memory as piped RPS runs get longer: `python -m benchmarks.long_runs`."""

import random
import subprocess
import time
from tempfile import TemporaryFile

import click

from benchmarks.measure import ENV, SMARTCLI, peak_megabytes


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


def main() -> None:
    for opponent, rounds in ("random", 100_000), ("learner", 10_000):
        runs = [(play(opponent, rounds), play(opponent, 10 * rounds)) for _ in range(3)]
        (short, small), (long, large) = (sorted(side)[1] for side in zip(*runs, strict=True))
        click.echo(
            f"{opponent}: {rounds:,} rounds {short:.2f} s, {small:.1f} MB;"
            f" {10 * rounds:,} rounds {long:.2f} s, {large:.1f} MB; {long / short:.2f}x the time"
        )


if __name__ == "__main__":
    main()
