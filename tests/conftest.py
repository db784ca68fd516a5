import os
import shlex
import signal
import sys

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# Under nohup or in a background job, every program that we start would ignore these too.
for name in "SIGHUP", "SIGINT", "SIGQUIT", "SIGTSTP", "SIGTTIN", "SIGTTOU":
    if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_IGN:
        signal.signal(getattr(signal, name), signal.SIG_DFL)


@pytest.fixture(autouse=True)
def history(tmp_path, monkeypatch, pytestconfig):
    """Shield each test from the user's settings and data. Gives the history file's path."""
    # PYTHONUNBUFFERED would hide a missing flush.
    for name in (
        *("NO_COLOR", "FORCE_COLOR", "SMARTCLI_NAME", "XDG_DATA_HOME", "COLUMNS", "LINES"),
        *("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE", "PYTHONUTF8", "PYTHONIOENCODING"),
    ):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SMARTCLI_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("LOGNAME", "tester")
    monkeypatch.setenv("INPUTRC", os.devnull)
    monkeypatch.setenv("PYTHONWARNINGS", "error")
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    return tmp_path / "data" / "history.sqlite3"


@pytest.fixture
def on_path(tmp_path):
    """An environment in which `smartcli` is this checkout, whether or not it is installed."""
    program = tmp_path / "smartcli"
    program.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m smartcli "$@"\n')
    program.chmod(0o755)
    return {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
