"""The standard streams, made to behave alike on every platform and however we were started."""

import errno
import io
import os
import select
import sys
from typing import Any, TextIO

from smartcli.console.signals import Signalled

_SIGPIPE = 13  # Windows has no such signal, and exits with the status that it would give.


def is_terminal(stream: TextIO | None) -> bool:
    """Tell whether a person is at the other end."""
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":  # There, `isatty` is also true of NUL.
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def take_over_output() -> None:
    """Replace stdout and stderr, whatever PYTHONUNBUFFERED and the locale made of them."""
    sys.stdout = _reopen(sys.stdout, vital=True)
    sys.stderr = _reopen(sys.stderr, vital=False)


def _reopen(stream: TextIO, vital: bool) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    terminal = is_terminal(stream)
    if terminal and sys.platform == "win32":  # A console takes characters, not bytes.
        stream.reconfigure(errors="backslashreplace")
        return stream
    # Pipes are read as UTF-8, so they are written that way too.
    encoding = stream.encoding if terminal or os.environ.get("PYTHONIOENCODING") else "utf-8"
    buffer = io.BufferedWriter(_Outlet(stream.fileno(), vital))
    return io.TextIOWrapper(
        buffer, encoding, "backslashreplace", line_buffering=terminal or not vital
    )


class _Outlet(io.FileIO):
    """Writes to a descriptor, and waits if its reader is slow.

    After a failure it drops all further output. It raises that first failure only if it is `vital`,
    as stdout is and stderr is not.
    """

    def __init__(self, descriptor: int, vital: bool) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self._vital = vital
        self._failed = False

    def write(self, data: Any, /) -> int:
        while not self._failed:
            try:
                return os.write(self.fileno(), data)
            except BlockingIOError:  # Some parents hand down a non-blocking pipe.
                select.select([], [self], [])
            except OSError as error:
                self._failed = True
                if self._vital:
                    raise (Signalled(_SIGPIPE) if reader_is_gone(error) else error) from None
        return memoryview(data).nbytes


def reader_is_gone(error: OSError) -> bool:
    """Tell whether a write failed because nobody reads the pipe any more."""
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)
