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


def with_progress(
    items: Iterable[T], total: int, output: Output, quiet: float = 1, doing: str = ""
) -> Iterator[T]:
    """Yield the items. If a person is watching, say on stderr what we are `doing`, and draw a bar.

    Work that is done within `quiet` seconds gets neither, and the bar is only for a screen that can
    redraw it. A longer line may be written over it.
    """
    watched = is_terminal(sys.stderr)
    crowded = output.json and is_terminal(sys.stdout)
    redraws = not (output.plain or crowded or os.environ.get("TERM") == "dumb")
    start, shown, total = time.monotonic(), "", max(total, 1)

    def draw(done: int) -> None:
        nonlocal shown, doing
        if not watched or time.monotonic() - start < quiet:
            return
        if doing:
            print(doing, file=sys.stderr, flush=True)
            doing = ""
        bar = f"[{'#' * (_WIDTH * done // total):{_WIDTH}}] {100 * done // total:3}%\r"
        if redraws and bar != shown:
            print(shown := bar, end="", file=sys.stderr, flush=True)

    try:
        for done, item in enumerate(items):
            draw(done)
            yield item
        draw(total)
    finally:
        if shown:
            print(file=sys.stderr)
