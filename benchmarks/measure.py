"""Timing whole processes. Rivals take turns, so that the machine's moods fall on all alike."""

import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import click

SMARTCLI = str(Path(sys.executable).with_name("smartcli"))
IMPORT_CLICK = [sys.executable, "-c", "import click"]
# An installed copy has its bytecode cached, and its output buffered.
ENV = {
    k: v for k, v in os.environ.items() if k not in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
}


def until_exit(argv: Sequence[str], **env: str) -> float:
    """Return the seconds that a command takes, given no input."""
    start = time.perf_counter()
    done = subprocess.run(argv, env=ENV | env, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode not in (0, 3):
        raise click.ClickException(f"{argv} failed: {done.stderr.decode()}")
    return time.perf_counter() - start


def until_shown(args: str, text: str, terminal: bool = False, **env: str) -> float:
    """Return the seconds from starting smartcli, on pipes or a pty, until it shows the text."""
    ours, theirs = os.openpty() if terminal else os.pipe()
    start = time.perf_counter()
    with subprocess.Popen(
        [SMARTCLI, *args.split()],
        env=ENV | env,
        stdin=theirs if terminal else subprocess.PIPE,
        stdout=theirs,
    ) as process:
        os.close(theirs)
        shown = b""
        while text.encode() not in shown:
            if not (chunk := os.read(ours, 65536)):
                raise click.ClickException(f"smartcli {args} never showed {text!r}.")
            shown += chunk
        seconds = time.perf_counter() - start
        process.kill()
    os.close(ours)
    return seconds


def medians(rivals: Mapping[str, Callable[[], float]], runs: int) -> dict[str, float]:
    """Run each rival in turn, after a round to warm up, and return their median times."""
    rounds = [[rival() for rival in rivals.values()] for _ in range(runs + 1)][1:]
    return dict(zip(rivals, map(statistics.median, zip(*rounds, strict=True)), strict=True))


def peak_megabytes(process: "subprocess.Popen[bytes]") -> float:
    """Wait for a process to succeed, and return its peak resident memory (Linux).

    `getrusage` would not do: its peak starts from that of the parent.
    """
    kilobytes = 0
    while process.poll() is None:
        status = Path(f"/proc/{process.pid}/status").read_text()
        if found := re.search(r"VmHWM:\s*(\d+)", status):
            kilobytes = int(found[1])
        time.sleep(0.005)
    if process.returncode:
        raise click.ClickException(f"{process.args!r} exited {process.returncode}.")
    return kilobytes / 1024


def report(label: str, seconds: float, baseline: float) -> None:
    """Print a time, and its ratio to the baseline."""
    click.echo(f"{label:46} {seconds * 1000:9.1f} ms {seconds / baseline:8.3f}x")
