"""What the judge adds to a bot's time: `python -m benchmarks.judge`."""

import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from benchmarks.measure import ENV, SMARTCLI, medians, report, until_exit
from smartcli.engines.mastermind import Size, all_codes

BOT = [sys.executable, str(Path(__file__).parent.parent / "examples/mastermind_bot.py")]


def on_the_games_pipes() -> float:
    """Time the bot over every classic secret, joined straight to `mastermind --json`."""
    secrets = all_codes(Size())
    argv = [SMARTCLI, "mastermind", "--json", "--name=bot", "--pegs=4", "--colors=6"]
    argv += [f"--games={len(secrets)}", *(f"--secret={secret}" for secret in secrets)]
    start = time.perf_counter()
    with subprocess.Popen(BOT, env=ENV, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        subprocess.run(argv, env=ENV, stdin=bot.stdout, stdout=bot.stdin, check=True)
    return time.perf_counter() - start


def main() -> None:
    judged = partial(until_exit, [SMARTCLI, "judge", "mastermind", "--", *BOT])
    times = medians(
        {"on the game's own pipes": on_the_games_pipes, "under the judge": judged}, runs=7
    )
    for label, seconds in times.items():
        report(label, seconds, times["on the game's own pipes"])


if __name__ == "__main__":
    main()
