"""Another program, spoken to a line at a time, which can neither hang us nor outlive us.

Windows cannot wait on a pipe with a time limit, so one thread writes to it and another reads.
"""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from math import ceil
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from smartcli.console.reader import decode, split_lines
from smartcli.engines.text import quote

_PYTHON = "python" if sys.platform == "win32" else "python3"
_SHORT_WAIT = 0.1  # Seconds. On Windows, Ctrl-C is not heard during a wait.
_TIME_TO_EXIT = 1  # Seconds in which a program that has closed a pipe is expected to exit.
_PATIENCE = 0.05  # Seconds in which we expect the real answer to follow a stray line.


class Fault(Exception):
    """The bot broke the protocol. The message says how, and starts "the bot"."""


class StrayLine(Fault):
    """The bot wrote more lines than it was asked for. Any of its answers may be the wrong line."""

    def __init__(self, answer: str, unasked: str) -> None:
        super().__init__(
            "the bot wrote more lines than it was asked for, so its answers may have been out of"
            f" step. It wrote {quote(answer)} and then {quote(unasked)}, and either may be the"
            " stray one. Only moves belong on stdout, one for each prompt"
        )


class Bot:
    """A running `command`, with `timeout` seconds for each answer. It must be closed."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self.last_answer = ""
        self._timeout = timeout
        self._requests: SimpleQueue[str | None] = SimpleQueue()  # In both queues, None is the end.
        self._answers: SimpleQueue[str | None] = SimpleQueue()
        self._prompts = 0
        self._answer_is_due = True  # A first move is never early, however quickly the bot starts.
        self._unasked: str | None = None  # A line that came when no answer was due.
        self._writing = False
        try:
            self._process, self._end_group = _start(command)
        except OSError as error:
            cause, advice = f"{command[0]!r}: {error.strerror}", _how_to_start(command[0])
            raise Fault(f"the bot could not be started ({cause}). {advice}") from None
        assert self._process.stdin
        assert self._process.stdout
        self._stdin, self._stdout = self._process.stdin, self._process.stdout
        self._writer = Thread(target=self._write, daemon=True)
        self._reader = Thread(target=self._read, daemon=True)
        self._writer.start()
        self._reader.start()

    def close(self) -> None:
        """End the bot, and whatever it started."""
        with suppress(ProcessLookupError, PermissionError):  # The group may be gone.
            self._end_group()
        self._process.kill()
        self._process.wait()
        self._requests.put(None)
        self._writer.join(_TIME_TO_EXIT)
        self._reader.join(_TIME_TO_EXIT)
        if not self._reader.is_alive():  # A runaway child may still hold the pipe open.
            self._stdout.close()

    def check_nothing_is_waiting(self, suspicious: bool = False) -> None:
        """Raise `StrayLine` if a line has come since the last answer.

        Wait a moment for one if that answer was `suspicious`, or was the bot's very first line.
        """
        if self._prompts:
            # Even a sleep of 0 lets the bot and our reader run. Without it, we miss one in four.
            time.sleep(_PATIENCE if suspicious or self._prompts == 1 else 0)
            if self._unasked is not None:
                raise StrayLine(self.last_answer, self._unasked)

    def ask(self, text: str) -> str:
        """Send the text, which ends in a prompt, and return the next line that the bot writes."""
        if self._prompts:
            self._answer_is_due = True
        self._prompts += 1
        self._requests.put(text)
        # The waits are counted, and not timed, so that our own Ctrl-Z costs the bot nothing.
        waits = ceil(self._timeout / _SHORT_WAIT)
        for _ in range(waits):
            try:
                answer = self._answers.get(timeout=self._timeout / waits)
            except Empty:
                continue
            if answer is None:
                raise self._exited() if self._has_exited() else Fault("the bot closed its output")
            return answer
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
        self._requests.put(text)
        self._requests.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(self._timeout)

    def check_nothing_is_left(self) -> None:
        """Raise `StrayLine` if the bot, which must be closed, left a line that is not blank."""
        if self._unasked:
            raise StrayLine(self.last_answer, self._unasked)

    def _write(self) -> None:
        with self._stdin, suppress(OSError):  # After an error, `_writing` stays true.
            while (text := self._requests.get()) is not None:
                data, self._writing = text.encode(), True
                while data:
                    data = data[os.write(self._stdin.fileno(), data) :]
                self._writing = False

    def _read(self) -> None:
        """Pass on each answer. Of any other lines keep just one, so a flood takes no memory."""
        for line in split_lines(decode(iter(partial(self._stdout.read, 65536), b""))):
            if self._answer_is_due:
                self._answer_is_due = False
                self.last_answer = line.strip()
                self._answers.put(line)
            else:
                self._unasked = self._unasked or line.strip()
        self._answers.put(None)

    def _has_exited(self) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(min(_TIME_TO_EXIT, self._timeout / 2))
        return self._process.returncode is not None

    def _exited(self) -> Fault:
        status = self._process.returncode
        how = f"by signal {-status}" if status < 0 else f"with status {status}"
        advice = "" if status else ". One process must play every game"
        return Fault(f"the bot exited early, {how}{advice}")


def _how_to_start(program: str) -> str:
    """Advise on a program that could not be started."""
    if program.endswith(".py") and os.path.isfile(program):
        return f"To run that file, write {_PYTHON} {shlex.quote(Path(program).as_posix())}"
    if not os.path.dirname(program) and shutil.which(f"./{program}"):
        return f"To run the file in this folder, write {shlex.quote(f'./{program}')}"
    return f"Give a program and its arguments, unquoted, as in -- {_PYTHON} bot.py."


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
        """Put a suspended process in a job, let it run, and return a function that ends the job.

        A job is Windows' nearest thing to a process group: whatever the process starts joins it.
        All of them are ended when that function is called, or when we exit. The process begins
        suspended so that it cannot start a child before it is in the job.
        """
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
