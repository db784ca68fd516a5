"""What exact reviews cost, beside release 1.3: `python -m benchmarks.verdicts`.

It needs a clone of the repository, since it takes that release from git.
"""

import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.coach import store_games
from benchmarks.measure import medians, until_exit

ROOT = Path(__file__).parent.parent
RELEASE = "086c53c"
# Python would otherwise look in the working folder first, and find today's code there.
SMARTCLI = [sys.executable, "-P", "-m", "smartcli"]


def ratio(args: str, release: str, home: str) -> float:
    """Return the time that a command takes today over its time in the release, without start-up."""
    rivals = {
        f"{name} {command}": partial(
            until_exit, [*SMARTCLI, *command.split()], PYTHONPATH=path, SMARTCLI_HOME=home
        )
        for name, path in (("now", str(ROOT)), ("then", release))
        for command in (args, "history")
    }
    now, now_listing, then, then_listing = medians(rivals, runs=3).values()
    return (now - now_listing) / (then - then_listing)


def main() -> None:
    with TemporaryDirectory() as release:
        archive = subprocess.check_output(["git", "archive", RELEASE, "smartcli"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", release], input=archive, check=True)
        for style in "fit", "any", "poor":
            with TemporaryDirectory() as home:
                store_games(style, home)
                each = [ratio(f"history {number}", release, home) for number in range(1, 16)]
                progress = ratio("stats --progress", release, home)
            click.echo(
                f"games of {style!r} guesses: a verdict {median(each):.2f}x at the median and"
                f" {max(each):.2f}x at worst; stats --progress {progress:.2f}x"
            )


if __name__ == "__main__":
    main()
