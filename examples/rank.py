"""Judges several bots on one seed, and prints a table, best first.

python3 examples/rank.py [--csv] "mastermind --games 100" "python3 ann.py" "./bob --quick"
"""

import argparse
import csv
import json
import os
import shlex
import shutil
import subprocess
import sys
from typing import Any

HEADING = ["Games", "Won", "Lost", "Faults", "Mean", "Seconds", "Bot", "First fault"]


def split(text: str) -> list[str]:
    return [word.strip('"') for word in shlex.split(text, posix=os.name == "posix")]


def judge(game: str, bot: str) -> dict[str, Any]:
    """Return the judge's report on a bot, with the first line of its first fault added."""
    name, *settings = split(game)
    options = ["--seed", "rank", "--keep-going", "--json", *settings]
    argv = ["smartcli", "judge", name, *options, "--", *split(bot)]
    done = subprocess.run(argv, capture_output=True, check=False)
    if not done.stdout:  # The settings are wrong, and the judge has said how.
        sys.stderr.buffer.write(done.stderr)
        sys.exit(2)
    events = [json.loads(line) for line in done.stdout.splitlines()]
    faults = [event["message"] for event in events if event["event"] == "fault"]
    return {**events[-1], "bot": bot, "first_fault": faults[0].splitlines()[0] if faults else ""}


def standing(report: dict[str, Any]) -> tuple[float, ...]:
    """Finishing comes first, then wins less losses, few turns, few faults, and speed."""
    unplayed, deficit = report["planned"] - report["games"], report["losses"] - report["wins"]
    return unplayed, deficit, report["turns"], report["faults"], report["seconds"]


def row(report: dict[str, Any]) -> list[str]:
    """There is no mean in RPS, the game with ties, where every round is one turn."""
    has_mean = report["games"] and "ties" not in report
    mean = f"{report['turns'] / report['games']:.3f}" if has_mean else ""
    counts = [str(report[key]) for key in ("games", "wins", "losses", "faults")]
    seconds = f"{report['seconds']:.3f}"
    return [*counts, mean, seconds, " ".join(report["bot"].split()), report["first_fault"]]


parser = argparse.ArgumentParser(description="Judge several bots on one seed, and rank them.")
parser.add_argument("--csv", action="store_true", help="write CSV in place of a table")
parser.add_argument("game", help='the game and its options, such as "mastermind --games 100"')
parser.add_argument("bots", nargs="+", metavar="bot", help='a command, such as "python3 ann.py"')
arguments = parser.parse_args()
if not shutil.which("smartcli"):
    sys.exit("smartcli is not on your PATH. Install it, or activate the environment that has it.")

reports = sorted((judge(arguments.game, bot) for bot in arguments.bots), key=standing)
rows = [HEADING, *map(row, reports)]
if arguments.csv:
    csv.writer(sys.stdout, lineterminator="\n").writerows(rows)
else:
    width = max(len(bot) for *_, bot, _ in rows)
    for *figures, bot, fault in rows:
        print(*(f"{figure:>7}" for figure in figures), f" {bot:{width}}  {fault}".rstrip())
