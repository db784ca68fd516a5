"""Another program, spoken to a line at a time, which can neither hang us nor outlive us.

Windows cannot wait on a pipe with a time limit, so a thread does the reading and writing.
"""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from math import ceil
from queue import Empty, SimpleQueue
from threading import Thread

from smartcli.console.reader import decode, split_lines

_PYTHON = "python" if sys.platform == "win32" else "python3"
_SHORT_WAIT = 0.1  # Seconds. On Windows, Ctrl-C is not heard during a wait.
_TIME_TO_EXIT = 1  # Seconds in which a program that has closed a pipe is expected to exit.


class Fault(Exception):
    """The bot broke the protocol. The message says how, and starts "the bot"."""


class Bot:
    """A running `command`, with `timeout` seconds for each answer. It must be closed."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self.unasked = ""  # The first line that is left over at the end, once it is closed.
        self._timeout = timeout
        self._requests: SimpleQueue[tuple[bytes, bool]] = SimpleQueue()
        self._replies: SimpleQueue[str | Fault] = SimpleQueue()
        self._writing = False
        self._server = Thread(target=self._serve, daemon=True)
        try:
            self._process, self._end_group = _start(command)
        except OSError as error:
            cause = f"{command[0]!r}: {error.strerror}"
            advice = f"Give a program and its arguments, unquoted, as in -- {_PYTHON} bot.py."
            if _is_only_here(command[0]):
                advice = f"To run the file in this folder, write {shlex.quote(f'./{command[0]}')}"
            raise Fault(f"the bot could not be started ({cause}). {advice}") from None
        assert self._process.stdin
        assert self._process.stdout
        self._stdin, self._stdout = self._process.stdin, self._process.stdout
        self._server.start()

    def close(self) -> None:
        """End the bot, and whatever it started."""
        with suppress(ProcessLookupError, PermissionError):  # The group may be gone.
            self._end_group()
        self._process.kill()
        self._process.wait()
        self._requests.put((b"", True))
        # The thread closes the pipes, unless some runaway child still has them.
        self._server.join(_TIME_TO_EXIT)

    def ask(self, text: str) -> str:
        """Send the text, and return the next line that the bot writes."""
        self._requests.put((text.encode(), False))
        # The waits are counted, and not timed, so that our own Ctrl-Z costs the bot nothing.
        waits = ceil(self._timeout / _SHORT_WAIT)
        for _ in range(waits):
            try:
                reply = self._replies.get(timeout=self._timeout / waits)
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
            " It may need to flush its output, to end the line, or a longer --timeout"
        )

    def dismiss(self, text: str) -> None:
        """Send the last text, close the bot's stdin, and give it time to finish."""
        self._requests.put((text.encode(), True))
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(self._timeout)

    def _serve(self) -> None:
        lines = split_lines(decode(iter(partial(self._stdout.read, 65536), b"")))
        while True:
            data, last = self._requests.get()
            heard = self._write(data)
            if last:
                self._stdin.close()
                for extra in lines:  # Whatever it still has to say must not block it.
                    self.unasked = self.unasked or extra.strip()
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

    def _has_exited(self) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(min(_TIME_TO_EXIT, self._timeout / 2))
        return self._process.returncode is not None

    def _exited(self) -> Fault:
        status = self._process.returncode
        how = f"by signal {-status}" if status < 0 else f"with status {status}"
        advice = "" if status else ". One process must play every game"
        return Fault(f"the bot exited early, {how}{advice}")


def _is_only_here(program: str) -> bool:
    """Tell whether this is the bare name of a file in this folder, and of none on the PATH."""
    return os.path.isfile(program) and not (os.path.dirname(program) or shutil.which(program))


def _start(command: Sequence[str]) -> tuple["subprocess.Popen[bytes]", Callable[[], object]]:
    """Start a program in a group of its own, which Ctrl-C does not reach. Say how to end that."""
    argv = [shutil.which(command[0]) or command[0], *command[1:]]  # Windows alone would not look.
    pipe = subprocess.PIPE
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | _SUSPENDED
        process = subprocess.Popen(argv, 0, stdin=pipe, stdout=pipe, creationflags=flags)
        return process, _run_in_a_job(process.pid)
    process = subprocess.Popen(argv, 0, stdin=pipe, stdout=pipe, start_new_session=True)
    return process, partial(os.killpg, process.pid, signal.SIGKILL)


if sys.platform == "win32":
    import ctypes

    _SUSPENDED = 0x4

    def _run_in_a_job(pid: int) -> Callable[[], object]:
        """Resume a process in a job, which ends all that it started when we close it or exit."""
        kernel, handle = ctypes.windll.kernel32, ctypes.c_void_p
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = handle
        job = handle(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with only its flags set: KILL_ON_JOB_CLOSE.
        limits = (ctypes.c_uint32 * (36 if ctypes.sizeof(handle) == 8 else 28))()
        limits[4] = 0x2000
        extended_limits, all_access = 9, 0x1FFFFF
        process = handle(kernel.OpenProcess(all_access, False, pid))
        kernel.SetInformationJobObject(job, extended_limits, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, process)
        ctypes.windll.ntdll.NtResumeProcess(process)
        kernel.CloseHandle(process)
        return partial(kernel.CloseHandle, job)
