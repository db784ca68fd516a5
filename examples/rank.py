"""Judges several bots on one seed, and prints a table, best first.

python3 examples/rank.py "mastermind --games 100" "python3 ann.py" "./bob --quick"
"""

import json
import os
import shlex
import subprocess
import sys


def split(text: str) -> list[str]:
    return [word.strip('"') for word in shlex.split(text, posix=os.name == "posix")]


def judge(game: str, bot: str) -> dict[str, int]:
    name, *settings = split(game)
    options = ["--seed", "rank", "--keep-going", "--json", *settings]
    argv = ["smartcli", "judge", name, *options, "--", *split(bot)]
    lines = subprocess.run(argv, stdout=subprocess.PIPE, check=False).stdout.splitlines()
    if not lines:
        sys.exit(2)  # The judge has said what is wrong with the settings.
    report: dict[str, int] = json.loads(lines[-1])
    return report


def standing(report: dict[str, int]) -> tuple[int, int, int]:
    """Finishing comes first, then wins less losses, then few turns."""
    return report["planned"] - report["games"], report["losses"] - report["wins"], report["turns"]


if len(sys.argv) < 3:
    sys.exit(__doc__)
reports = {bot: judge(sys.argv[1], bot) for bot in sys.argv[2:]}
print("Games   Won  Faults    Mean  Bot")
for bot in sorted(reports, key=lambda bot: standing(reports[bot])):
    games, wins, faults, turns = (reports[bot][key] for key in ("games", "wins", "faults", "turns"))
    print(f"{games:5} {wins:5} {faults:7} {turns / max(games, 1):7.3f}  {bot}")
