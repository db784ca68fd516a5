"""Letting a signal end the run only after all clean-up code has run."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn


class Signalled(BaseException):
    """The run is to end by the signal with this `number`."""

    def __init__(self, number: int) -> None:
        self.number = number


def die_by(number: int) -> NoReturn:
    """End the process by this signal.

    A shell stops its own loop only if its child really died by Ctrl-C. Exiting with status 130
    would not do.
    """
    if os.name == "posix":
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
    sys.exit(128 + number)


@contextmanager
def handling(handler: Callable[[int], object], *names: str) -> Iterator[None]:
    """Handle those of the signals that this platform has, and that we were not told to ignore."""
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    found = {n: signal.getsignal(n) for n in numbers if signal.getsignal(n) != signal.SIG_IGN}
    for number in found:
        signal.signal(number, lambda number, _: handler(number))
    try:
        yield
    finally:
        for number, earlier in found.items():
            signal.signal(number, signal.SIG_DFL if earlier is None else earlier)


@contextmanager
def unwinding() -> Iterator[None]:
    """Turn the signals that would end us at once into `Signalled`."""

    def unwind(number: int) -> NoReturn:
        raise Signalled(number)

    with handling(unwind, "SIGHUP", "SIGQUIT", "SIGTERM", "SIGBREAK"):
        yield
