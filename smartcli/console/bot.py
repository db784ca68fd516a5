"""Another program, spoken to a line at a time, which can neither hang us nor outlive us.

Windows cannot wait on a pipe with a time limit, so a thread does the reading and writing.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import ceil
from queue import Empty, SimpleQueue
from threading import Thread

from smartcli.console.reader import decode, split_lines

_GLANCE = 0.1  # Seconds. On Windows, Ctrl-C is not heard during a wait.
_LAST_WORDS = 1  # Seconds in which a program that has closed a pipe is expected to exit.


class Fault(Exception):
    """The bot broke the protocol. The message says how, and starts "the bot"."""


class Bot:
    """A running `command`, with `timeout` seconds for each answer. Use it in a `with` block."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self.unasked = 0  # The lines left over at the end.
        self._timeout = timeout
        self._requests: SimpleQueue[tuple[bytes, bool]] = SimpleQueue()
        self._replies: SimpleQueue[str | Fault] = SimpleQueue()
        self._writing = False
        self._server = Thread(target=self._serve, daemon=True)
        try:
            self._process = _start(command)
        except OSError as error:
            cause = f"{command[0]!r}: {error.strerror}"
            advice = "Give a program and its arguments, unquoted, as in -- python3 bot.py"
            raise Fault(f"the bot could not be started ({cause}). {advice}") from None
        assert self._process.stdin
        assert self._process.stdout
        self._stdin, self._stdout = self._process.stdin, self._process.stdout

    def __enter__(self) -> "Bot":
        self._server.start()
        return self

    def __exit__(self, *error: object) -> None:
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):  # The group may be gone.
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        self._requests.put((b"", True))
        # The thread closes the pipes, unless some runaway child still has them.
        self._server.join(_LAST_WORDS)

    def ask(self, text: str) -> str:
        """Send the text, and return the next line that the bot writes."""
        self._requests.put((text.encode(), False))
        glances = ceil(self._timeout / _GLANCE)  # Counted, so that our own Ctrl-Z costs it nothing.
        for _ in range(glances):
            try:
                reply = self._replies.get(timeout=self._timeout / glances)
            except Empty:
                continue
            if isinstance(reply, Fault):
                raise reply
            return reply
        if self._process.poll() is not None:  # A child of its own holds the pipe open.
            raise self._exited()
        if self._writing:
            raise Fault("the bot does not read its input")
        raise Fault(
            f"the bot gave no whole line in {self._timeout:g} s."
            " It may need to flush its output, or to end the line"
        )

    def dismiss(self, text: str) -> None:
        """Send the last text, close the bot's stdin, and give it time to finish."""
        self._requests.put((text.encode(), True))
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(self._timeout)

    def _serve(self) -> None:
        lines = split_lines(decode(self._chunks()))
        while True:
            data, last = self._requests.get()
            heard = self._write(data)
            if last:
                self._stdin.close()
                for extra in lines:  # Whatever it still has to say must not block it.
                    self.unasked += bool(extra.strip())
                self._stdout.close()
                return
            # A bot that has exited may have left lines behind, and they say more than its exit.
            line = next(lines, None) if heard or self._has_exited() else None
            if line is not None:
                self._replies.put(line)
            elif self._has_exited():
                self._replies.put(self._exited())
            else:
                what = "closed its output" if heard else "does not read its input"
                self._replies.put(Fault(f"the bot {what}"))

    def _write(self, data: bytes) -> bool:
        self._writing = True
        try:
            while data:
                data = data[os.write(self._stdin.fileno(), data) :]
        except OSError:
            return False
        self._writing = False
        return True

    def _chunks(self) -> Iterator[bytes]:
        with suppress(OSError):
            while chunk := os.read(self._stdout.fileno(), 65536):
                yield chunk

    def _has_exited(self) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(min(_LAST_WORDS, self._timeout / 2))
        return self._process.returncode is not None

    def _exited(self) -> Fault:
        status = self._process.returncode
        how = f"by signal {-status}" if status < 0 else f"with status {status}"
        advice = "" if status else ". One process must play every game"
        return Fault(f"the bot exited early, {how}{advice}")


def _start(command: Sequence[str]) -> "subprocess.Popen[bytes]":
    """Start a program in a group of its own, which Ctrl-C does not reach, and which we can end."""
    pipe = subprocess.PIPE
    if sys.platform == "win32":
        _end_descendants_with_us()
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, creationflags=flags)
    return subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, start_new_session=True)


if sys.platform == "win32":

    def _end_descendants_with_us() -> None:
        """Join a job that Windows ends when we do. Whatever we start joins it too."""
        import ctypes

        kernel, handle = ctypes.windll.kernel32, ctypes.c_void_p
        kernel.CreateJobObjectW.restype = handle
        job = handle(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with only its flags set: KILL_ON_JOB_CLOSE.
        limits = (ctypes.c_uint32 * (36 if ctypes.sizeof(handle) == 8 else 28))()
        limits[4] = 0x2000
        extended_limits, this_process = 9, handle(-1)
        kernel.SetInformationJobObject(job, extended_limits, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, this_process)
