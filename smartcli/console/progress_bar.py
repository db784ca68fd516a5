"""A bar that shows how long work is going. It never hides the cursor, so Ctrl-Z leaves no trace."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from smartcli.console.output import Output
from smartcli.console.streams import is_terminal

T = TypeVar("T")

_WIDTH = 25


def with_progress(items: Iterable[T], total: int, output: Output, quiet: float = 1) -> Iterator[T]:
    """Yield the items, with a bar on stderr if a person is watching, and it can be redrawn.

    Work that is done within `quiet` seconds gets no bar. A longer line may be written over it.
    """
    crowded = output.json and is_terminal(sys.stdout)
    wanted = is_terminal(sys.stderr) and not (
        output.plain or crowded or os.environ.get("TERM") == "dumb"
    )
    start, shown, total = time.monotonic(), "", max(total, 1)

    def draw(done: int) -> None:
        nonlocal shown
        bar = f"[{'#' * (_WIDTH * done // total):{_WIDTH}}] {100 * done // total:3}%\r"
        if wanted and bar != shown and time.monotonic() - start >= quiet:
            print(shown := bar, end="", file=sys.stderr, flush=True)

    try:
        for done, item in enumerate(items):
            draw(done)
            yield item
        draw(total)
    finally:
        if shown:
            print(file=sys.stderr)
