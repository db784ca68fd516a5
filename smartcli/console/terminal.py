"""Changing a terminal's modes, and restoring them whenever we are stopped or we end.

Some shells repair the terminal after a program that leaves it changed. Dash does not.
"""

import errno
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from smartcli.console.signals import handling, unwinding

T = TypeVar("T")

_STDIN = 0
_pauses: list[float] = []  # The seconds spent stopped, each time that Ctrl-Z was pressed.


def stopwatch(earlier: float) -> Callable[[], float]:
    """Return a clock that counts on from `earlier` seconds, and stands still after Ctrl-Z."""
    zero = time.monotonic() - sum(_pauses) - earlier
    return lambda: round(time.monotonic() - sum(_pauses) - zero, 3)


if sys.platform == "win32":

    @contextmanager
    def blocking(descriptor: int) -> Iterator[None]:
        """Do nothing: a read from a Windows console always waits."""
        yield

    @contextmanager
    def borrowed(on_return: Callable[[], None], single_keys: bool = False) -> Iterator[None]:
        """Do nothing: Windows changes its console's mode only for the length of a read."""
        yield

else:
    import termios
    import tty

    @contextmanager
    def blocking(descriptor: int) -> Iterator[None]:
        """Make reads wait for input, even if another program left the descriptor non-blocking."""
        was_blocking = os.get_blocking(descriptor)
        os.set_blocking(descriptor, True)
        try:
            yield
        finally:
            os.set_blocking(descriptor, was_blocking)

    @contextmanager
    def borrowed(on_return: Callable[[], None], single_keys: bool = False) -> Iterator[None]:
        """Let the block change the modes. With `single_keys`, keys come unechoed and at once.

        `on_return` is called when the player comes back from Ctrl-Z.
        """
        found = _modes()
        ours: list[Any] = []

        def suspend(number: int) -> None:
            # If it echoes, the editor has given it back, as libedit does, and will take it again.
            ours[:] = [] if _modes()[tty.LFLAG] & termios.ECHO else _modes()
            _set(found)
            stopped, handler = time.monotonic(), signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)  # We stop here, until the shell wakes us.
            signal.signal(number, handler)
            come_back(number, redraw=not ours)
            _pauses.append(time.monotonic() - stopped)

        def come_back(_: int, redraw: bool = False) -> None:
            os.set_blocking(_STDIN, True)
            if ours not in (_modes(), []):
                _set(ours)
            elif not redraw:
                return
            with suppress(RuntimeError):  # We were stopped in the middle of a write.
                on_return()

        try:
            with (
                unwinding(),
                blocking(_STDIN),
                handling(suspend, "SIGTSTP"),
                handling(come_back, "SIGCONT"),
            ):
                if single_keys:
                    _call(tty.setcbreak, _STDIN, termios.TCSADRAIN)
                    ours[:] = _modes()
                yield
        finally:
            with suppress(OSError):  # After a hang-up there may be no terminal to mend.
                if not _in_background():
                    _set(found)

    def _modes() -> list[Any]:
        """Return the modes, once we are in the foreground. Until then they are someone else's."""
        if _in_background():
            _call(termios.tcdrain, _STDIN)  # This stops a background job until it is `fg`.
        return _call(termios.tcgetattr, _STDIN)

    def _set(modes: list[Any]) -> None:
        _call(termios.tcsetattr, _STDIN, termios.TCSADRAIN, modes)

    def _in_background() -> bool:
        try:
            return os.tcgetpgrp(_STDIN) != os.getpgrp()
        except OSError:  # It is not our controlling terminal, so job control has no say.
            return False

    def _call(function: Callable[..., T], *args: object) -> T:
        """Call a `termios` function so that it behaves like those in `os`.

        It is tried again if a signal interrupts it, and any other failure is raised as `OSError`.
        """
        while True:
            try:
                return function(*args)
            except termios.error as error:
                if error.args[0] != errno.EINTR:
                    raise OSError(*error.args) from None
