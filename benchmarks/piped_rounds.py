"""300,000 piped `rps --json` rounds, beside a bare loop: `python -m benchmarks.piped_rounds`."""

import random
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import ENV, SMARTCLI, medians, report

ROUNDS = 300_000

# It writes lines as long as the game's, and keeps the same promise: flush before each read.
BARE = f"""
import sys
result = '{{"event": "round", "player": "paper", "computer": "paper", "result": "tie"}}\\n'
for _ in range({ROUNDS}):
    sys.stdout.write('{{"event": "prompt", "ask": "throw"}}\\n')
    sys.stdout.flush()
    sys.stdin.readline()
    sys.stdout.write(result)
"""


def play(argv: list[str], throws: Path) -> float:
    """Return the seconds that a command takes between two pipes."""
    data, start = throws.read_bytes(), time.perf_counter()
    subprocess.run(argv, env=ENV, input=data, stdout=subprocess.PIPE, check=True)
    return time.perf_counter() - start


def main() -> None:
    with TemporaryDirectory() as folder:
        throws = Path(folder, "throws")
        throws.write_text("".join(random.Random(0).choices(["r\n", "p\n", "s\n"], k=ROUNDS)))
        game = [SMARTCLI, "rps", "--json", "--rounds", str(ROUNDS)]
        rivals = {"bare loop": [sys.executable, "-c", BARE], "rps --json": game}
        times = medians(
            {name: partial(play, argv, throws) for name, argv in rivals.items()}, runs=5
        )
    for label, seconds in times.items():
        report(label, seconds, times["bare loop"])


if __name__ == "__main__":
    main()
