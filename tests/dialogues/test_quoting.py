"""A command that we print gives a real shell the very words that we meant."""

import json
import subprocess
import sys

import pytest

from smartcli.dialogues.quoting import shell_line
from tests.support import TIMEOUT, posix_only, require, windows_only

EVERYWHERE = ["k7m2qx4d", "-7", "0-9", "1e5", "red,pink", "a b", "O'Neil", "R&D", "bot(1).py", "*"]
EVERYWHERE += ["-a.b", "~", "=ls", "#", "@a", "a;b|c>d^"]
ONLY_POSIX = ["$HOME", "100%", "%self", "a!b", 'say "hi"', "a\\\\b\\", "it's $1", ""]
SHELLS = {"bash": "-c", "zsh": "-fc", "fish": "-Nc", "pwsh": "-Command"}


def echo(words, tmp_path):
    (script := tmp_path / "echo.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    return shell_line([sys.executable, str(script), *words])


@posix_only
@pytest.mark.parametrize("shell", SHELLS)
def test_words_arrive_whole(shell, tmp_path):
    require(shell)
    words = EVERYWHERE if shell == "pwsh" else EVERYWHERE + ONLY_POSIX
    argv = [shell, SHELLS[shell], ("& " if shell == "pwsh" else "") + echo(words, tmp_path)]
    assert json.loads(subprocess.check_output(argv, timeout=TIMEOUT)) == words


@windows_only
def test_words_arrive_whole_through_cmd(tmp_path):
    words = [*EVERYWHERE, "C:\\my bots\\one.py"]
    out = subprocess.check_output(echo(words, tmp_path), shell=True, timeout=TIMEOUT)
    assert json.loads(out) == words


@pytest.mark.parametrize("word", ["a\x1b[2J", "a\tb", "one\ntwo", "\udcff"], ids=ascii)
def test_what_cannot_be_shown_is_not_quoted(word):
    assert shell_line(["echo", word]) is None


@pytest.mark.parametrize("word", ONLY_POSIX, ids=ascii)
def test_on_windows_what_a_shell_would_change_is_not_quoted(word, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert shell_line(["echo", word.replace("a\\", "a \\")]) is None
