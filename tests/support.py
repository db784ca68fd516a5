"""Running smartcli: in this process, through pipes, as a bot, and in a terminal."""

import json
import os
import queue
import select
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from io import StringIO
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple
from unittest.mock import patch

import pyte
import pytest

from smartcli.__main__ import main

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "smartcli"]
TIMEOUT = 60
EVENTS = (
    "import json, sys\nfor event in map(json.loads, sys.stdin):\n"  # How a bot's source begins.
)

CLASSIC_MOVES = ["21r", "25a", "31m", "32a", "34t", "41t", "44a", "45r", "51a", "52r", "55m"]

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals or a pty")
windows_only = pytest.mark.skipif(os.name != "nt", reason="is about Windows")
needs_dev_full = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


def command(args):
    return [*COMMAND, *(args.split() if isinstance(args, str) else args)]


def python(code):
    return [sys.executable, "-c", code]


def answering(line):
    return python(f"{EVENTS} if event['event'] == 'prompt': print({line!r}, flush=True)")


def require(program):
    """Skip the test if a program is missing, unless CI has promised that it is there."""
    if not shutil.which(program):
        if program in os.environ.get("SMARTCLI_TEST_PROGRAMS", "").split():
            pytest.fail(f"{program} is required, and is not installed")
        pytest.skip(f"{program} is not installed")


def without_roots_rights():
    """Return a prefix for a command that must not be able to write just anywhere."""
    if os.geteuid() != 0:
        return []
    if not shutil.which("setpriv"):
        pytest.skip("root needs setpriv to give up its right to write anywhere")
    return ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


class Result(NamedTuple):
    status: int
    out: str
    err: str

    def events(self, *kinds):
        events = [json.loads(line) for line in self.out.splitlines()]
        return [event for event in events if not kinds or event["event"] in kinds]

    def one(self, kind):
        [event] = self.events(kind)
        return event


class Text(StringIO):
    encoding = "utf-8"


def as_input(lines):
    return "".join(f"{line}\n" for line in lines).encode()


def call(args, *lines, data=None, env=()):
    """Like `run`, but in this process, for what is not about pipes or processes."""
    argv, out, err = command(args)[2:], Text(), Text()
    with TemporaryFile("w+") as stdin:
        stdin.buffer.write(as_input(lines) if data is None else data)
        stdin.seek(0)
        with (
            patch.multiple(sys, argv=argv, stdin=stdin, stdout=out, stderr=err),
            patch.dict(os.environ, env),
            pytest.raises(SystemExit) as ending,
        ):
            main()
    assert "found a bug" not in err.getvalue(), err.getvalue()
    return Result(ending.value.code, out.getvalue(), err.getvalue())


def run(args, *lines, data=None, env=(), prefix=(), **popen):
    """Run with the lines, or the bytes in `data`, on stdin."""
    if "stdin" not in popen:
        popen["input"] = as_input(lines) if data is None else data
    done = subprocess.run(
        [*prefix, *command(args)],
        capture_output=True,
        timeout=TIMEOUT,
        env=os.environ | dict(env),
        **popen,
    )
    out, err = (raw.decode().replace(os.linesep, "\n") for raw in (done.stdout, done.stderr))
    assert "Traceback" not in err
    assert "found a bug" not in err, err
    return Result(done.returncode, out, err)


class Bot:
    """Holds both pipes of a `--json` game, and answers only what it has been asked."""

    def __init__(self, args, listen=True, **popen):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [*command(args), "--json"], stdin=pipe, stdout=pipe, stderr=pipe, **popen
        )
        self._events = queue.Queue()
        self._listener = threading.Thread(target=self._listen if listen else None, daemon=True)
        self._listener.start()

    def _listen(self):
        for line in self.process.stdout:
            self._events.put(json.loads(line))
        self._events.put(None)

    def until(self, *kinds):
        """Return the next event of one of these kinds."""
        while event := self._events.get(timeout=TIMEOUT):
            if event["event"] in kinds:
                return event
        raise AssertionError(f"The game ended with no {kinds}: {self.process.stderr.read()}")

    def answer(self, line, ending="\n"):
        self.until("prompt")
        self.send(line, ending)

    def send(self, line, ending="\n"):
        self.process.stdin.write(f"{line}{ending}".encode())
        self.process.stdin.flush()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self._listener.join(TIMEOUT)
        self.process.__exit__(*error)


class Xterm(pyte.Screen):
    """After a full line, xterm's cursor is still on the last character, so erasing takes it."""

    def erase_in_line(self, *args, **kwargs):
        self.cursor.x = min(self.cursor.x, self.columns - 1)
        super().erase_in_line(*args, **kwargs)


class Terminal:
    """A program in a pty, and the screen that a person would see."""

    def __init__(self, argv, columns=80, rows=24, env=()):
        import fcntl
        import termios

        self._master, self._slave = os.openpty()
        self._modes = lambda: termios.tcgetattr(self._master)
        self._found = self._modes()
        self.raw = b""
        self.screen = Xterm(columns, rows)
        self.resize(columns, rows)
        self.screen.write_process_input = self.press  # Shells put questions to the terminal.
        self._stream = pyte.ByteStream(self.screen)
        self.process = subprocess.Popen(
            argv,
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env=os.environ | dict(env),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    @property
    def line(self):
        """The cursor's line, up to the cursor."""
        return self.screen.display[self.screen.cursor.y][: self.screen.cursor.x]

    @property
    def restored(self):
        return self._modes() == self._found and not self.screen.cursor.hidden

    @property
    def foreground(self):
        """The id of the job that has the terminal."""
        return os.tcgetpgrp(self._master)

    def resize(self, columns, rows):
        import fcntl
        import struct
        import termios

        self.screen.resize(rows, columns)
        fcntl.ioctl(self._slave, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def press(self, keys):
        os.write(self._master, keys if isinstance(keys, bytes) else keys.encode())

    def hang_up(self):
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), self._master)

    def _pump(self, seconds):
        if ready := select.select([self._master], [], [], seconds)[0]:
            self.raw += (chunk := os.read(self._master, 65536))
            self._stream.feed(chunk)
        return ready

    def wait(self, condition):
        deadline = time.monotonic() + TIMEOUT
        while not condition():
            assert time.monotonic() < deadline, f"Still waiting, with this on screen:\n{self.text}"
            self._pump(0.02)
        while self._pump(0.03):
            pass

    def expect(self, text):
        self.wait(lambda: text in self.text)

    def answer(self, prompt, keys, enter="\r"):
        """Wait for a fresh prompt that ends like this, then type."""
        self.wait(lambda: self.line.endswith(prompt))
        seen = len(self.raw)
        self.press(keys)
        self.press(enter)
        self.wait(lambda: b"\n" in self.raw[seen:])

    def finish(self):
        self.wait(lambda: self.process.poll() is not None)
        assert b"Traceback" not in self.raw
        assert b"found a bug" not in self.raw
        return self.process.returncode

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with suppress(ProcessLookupError):
            self.process.kill()
        self.process.wait()
        os.close(self._master)
        os.close(self._slave)


def opening(args):
    """Return what is on the screen before the first move, and then leave with Ctrl-C."""
    with Terminal(command(args), columns=200) as terminal:
        terminal.expect("Q quit" if "--keys" in args else "Type help")
        text = terminal.text
        terminal.press("\x03")
        terminal.finish()
    return text
