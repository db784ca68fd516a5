"""The manual's table of events has every event and field that we write, and no other."""

import re
import shlex
import sys
from collections import defaultdict
from pathlib import Path

from tests.support import ROOT, run

# Between them, these runs bring out every field.
RUNS = [
    ("guess", "--seed 2026-12-25", "help|x|hint|nudge|57"),
    ("smart", "--daily", "hint|nudge|31t|quit"),
    ("rps", "--opponent learner --prove --rounds 21", "r|" * 20 + "quit"),
    ("mastermind", "--name A --pegs 1 --colors 1 --daily --review --record", "hint|nudge|1"),
    ("judge", "rps --json -- no-such-bot", ""),
    (
        "judge",
        f"rps --json --rounds 1 -- {Path(sys.executable).as_posix()!r} examples/rps_bot.py",
        "",
    ),
    ("christmas", "", ""),
    ("christmas", "--tally", ""),
    ("solve guess", "", "nudge|correct"),
    ("solve smart", "1...4/.5.../4..2./.4.../..5.1", ""),
    ("solve mastermind", "1122=4,0 --review", ""),
    ("solve mastermind", "1122=1,0 --explain", ""),
    ("solve mastermind", "1122=4,0 --list", ""),
    ("stats", "", ""),
    ("stats", "--progress", ""),
    ("history", "", ""),
    ("player", "", ""),
    ("player", "B --from A --yes", ""),
    ("stats", "--reset --yes", ""),
]


def test_the_table_of_events():
    manual = (ROOT / "docs/scripting.md").read_text(encoding="utf-8")
    documented = {
        (event, command): set(re.findall(r"`(\w+)`", fields))
        for event, commands, fields in re.findall(
            r"^\| `(\w+)` \| ([a-z, ]+) \| (.*)", manual, re.M
        )
        for command in commands.split(", ")
    }
    written = defaultdict(set)
    for command, args, lines in RUNS:
        argv = shlex.split(f"{command} {args}" + " --json" * (command != "judge"))
        for event in run(argv, *lines.split("|"), cwd=ROOT).events():
            kind = event.pop("event")
            written[kind, "any" if (kind, "any") in documented else command] |= event.keys()
    assert written == documented
