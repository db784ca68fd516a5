"""Judges several bots on one seed, and prints a table, best first.

python3 examples/rank.py [OPTIONS] "mastermind --games 100" "python3 ann.py" "./bob --quick"
"""

import argparse
import csv
import json
import os
import secrets
import shlex
import shutil
import subprocess
import sys
from typing import Any

HEADING = ["Games", "Won", "Lost", "Faults", "Mean", "Seconds", "Bot", "First fault"]


def split(text: str) -> list[str]:
    try:
        return [word.strip('"') for word in shlex.split(text, posix=os.name == "posix")]
    except ValueError as error:
        sys.exit(f"{error}: {text!r}")


def judge(game: str, bot: str, seed: str) -> dict[str, Any]:
    """Return the judge's report on a bot, with its first fault added."""
    name, *settings = split(game)
    options = [f"--seed={seed}", "--keep-going", "--json", *settings]
    argv = ["smartcli", "judge", name, *options, "--", *split(bot)]
    done = subprocess.run(argv, capture_output=True, check=False)
    if not done.stdout:  # The settings are wrong, and the judge has said how.
        sys.stderr.buffer.write(done.stderr)
        sys.exit(2)
    events = [json.loads(line) for line in done.stdout.splitlines()]
    faults = [event["message"] for event in events if event["event"] == "fault"]
    fault = faults[0].splitlines()[0] if faults else ""
    if "the bot exited early" in fault:
        fault += last_words(done.stderr.decode(errors="replace"), fault)
    doubt = "FIGURES IN DOUBT, after a stray line. " if events[-1]["in_doubt"] else ""
    return {**events[-1], "bot": bot, "first_fault": doubt + fault}


def last_words(stderr: str, fault: str) -> str:
    """Quote the bot's last line on stderr before the judge named this fault there."""
    lines = stderr.partition(fault)[0].strip().splitlines()
    return f" Its last line on stderr: {lines[-1].strip()[:200]}" if lines else ""


def as_text(text: str) -> str:
    """Put text on one line, and spell out any escape code, so that a terminal cannot obey it."""
    line = " ".join(text.split())
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)


def as_cell(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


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
    return [*counts, mean, seconds, as_text(report["bot"]), as_text(report["first_fault"])]


parser = argparse.ArgumentParser(description="Judge several bots on one seed, and rank them.")
parser.add_argument("--csv", action="store_true", help="write CSV in place of a table")
parser.add_argument("--seed", default=secrets.token_hex(8), help="set an earlier ranking's games")
parser.add_argument("game", help='the game and its options, such as "mastermind --games 100"')
parser.add_argument("bots", nargs="+", metavar="bot", help='a command, such as "python3 ann.py"')
arguments = parser.parse_args()
if not shutil.which("smartcli"):
    sys.exit("smartcli is not on your PATH. Install it, or activate the environment that has it.")

reports = [judge(arguments.game, bot, arguments.seed) for bot in arguments.bots]
rows = [HEADING, *map(row, sorted(reports, key=standing))]
sys.stdout.reconfigure(errors="backslashreplace")  # A file on Windows is not UTF-8.
if arguments.csv:
    csv.writer(sys.stdout, lineterminator="\n").writerows(map(as_cell, cells) for cells in rows)
else:
    width = max(len(bot) for *_, bot, _ in rows)
    for *figures, bot, fault in rows:
        print(*(f"{figure:>7}" for figure in figures), f" {bot:{width}}  {fault}".rstrip())
sys.stdout.flush()
seed = as_text(shlex.quote(reports[0]["seed"]))
print(f"To set these games again, give --seed {seed}", file=sys.stderr)
