"""The example that ranks a class's bots."""

import csv
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import EVENTS, ROOT, TIMEOUT, answering, posix_only, python

EXAMPLES = ROOT / "examples"
ANSWERS_ROCK = "sh -c 'while read e; do case $e in *prompt*) echo r;; esac; done'"


def rank(*args, folder=None):
    return rank_with_seed(*args, folder=folder)[0]


def rank_with_seed(*args, folder=None):
    path = f"{folder or Path(sys.executable).parent}:{os.environ['PATH']}"
    argv, env = [sys.executable, EXAMPLES / "rank.py", *args], os.environ | {"PATH": path}
    done = subprocess.run(argv, capture_output=True, text=True, timeout=TIMEOUT, env=env)
    assert done.returncode == 0
    seed = re.fullmatch(r"To set these games again, give --seed (\S+)\n", done.stderr)[1]
    return done.stdout.splitlines(), seed


@posix_only
def test_it_puts_finishing_and_winning_before_a_low_mean():
    bots = [
        "no-such-bot",
        shlex.join(answering("1")),
        f"bash {shlex.quote(str(EXAMPLES))}/guess_bot.sh",
    ]
    heading, *rows = csv.reader(rank("--csv", "guess --max 7 --max-turns 3", *bots))
    assert heading == ["Games", "Won", "Lost", "Faults", "Mean", "Seconds", "Bot", "First fault"]
    assert [[*row[:5], row[6]] for row in rows] == [
        ["7", "7", "0", "0", "2.429", bots[2]],
        ["7", "1", "6", "0", "2.714", " ".join(bots[1].split())],
        ["0", "0", "0", "1", "", bots[0]],
    ]
    assert rows[2][7].startswith("The bot could not be started")


@posix_only
def test_it_is_quiet_and_gives_rps_no_mean():
    _, steady, faulty = rank("rps --rounds 3", "sh -c 'echo noise >&2; echo x'", ANSWERS_ROCK)
    assert re.fullmatch(rf" +3 +\d +\d +0 +\d+\.\d{{3}} +{re.escape(ANSWERS_ROCK)}", steady)
    assert re.search(r"echo x' +Game 1 of rps, .* was refused", faulty)
    assert "noise" not in faulty.partition("Game 1")[2]


@posix_only
def test_it_puts_the_quicker_of_two_twins_first(tmp_path):
    report = '{"event": "report", "planned": 1, "games": 1, "wins": 1, "losses": 0, "faults": 0'
    report += ', "in_doubt": false, "seed": "s"'
    (judge := tmp_path / "smartcli").write_text(  # Its last argument is the time that it reports.
        f"""#!/bin/sh\nfor last; do :; done\necho '{report}, "turns": 1, "seconds": '$last'}}'"""
    )
    judge.chmod(0o755)
    _, *rows = rank("guess", "bot 10", "bot 9", folder=tmp_path)
    assert [row.split()[5] for row in rows] == ["9.000", "10.000"]


def test_it_says_if_smartcli_is_not_on_the_path(tmp_path):
    argv = [sys.executable, EXAMPLES / "rank.py", "guess", "bot"]
    env = os.environ | {"PATH": str(tmp_path)}
    done = subprocess.run(argv, capture_output=True, text=True, timeout=TIMEOUT, env=env)
    assert (done.returncode, done.stderr[:28]) == (1, "smartcli is not on your PATH")


@posix_only
def test_it_shows_that_a_bot_was_out_of_step():
    bots = [shlex.join(answering("1\n2")), shlex.join(answering("1"))]
    _, steady, stray = csv.reader(rank("--csv", "guess --max 3 --max-turns 1 --secret 1", *bots))
    assert (steady[:4], stray[:4]) == (["1", "1", "0", "0"], ["1", "1", "0", "1"])
    assert re.match("FIGURES IN DOUBT.* out of step", stray[-1])
    assert steady[-1] == ""


@posix_only
def test_each_ranking_has_one_new_seed_which_can_be_given_again():
    def secrets(*options, game="guess --max 999999999 --games 1"):
        lines, seed = rank_with_seed(*options, game, "echo x", "echo y")
        first, second = (re.search(r"secret (\d+)", line)[1] for line in lines[1:])
        assert first == second
        return first, seed

    secret, seed = secrets()
    assert secrets()[0] != secret
    assert secrets("--seed", seed) == (secret, seed)
    assert secrets(game=f"guess --max 999999999 --games 1 --seed {seed}") == (secret, seed)


@posix_only
@pytest.mark.parametrize("secrets", [[2, 1, 1], [2] * 10], ids=["plays on", "is stopped"])
def test_a_crashed_bot_has_the_line_that_it_wrote_as_it_crashed(secrets):
    bot = python(f"""{EVENTS}
    print("thinking", file=sys.stderr)
    if event["event"] == "prompt": print(1, flush=True)
    if event.get("reply") == "higher": raise KeyError("higher")
""")
    game = "guess" + "".join(f" --secret {secret}" for secret in secrets)
    _, row = rank(game, shlex.join(bot))
    assert row.endswith("with status 1. Its last line on stderr: KeyError: 'higher'")


@posix_only
@pytest.mark.parametrize("options", [[], ["--csv"]])
def test_no_escape_code_comes_out(options):
    bot = [*python(r"import os; os.write(2, b'\xff\x1b[2Jgone'); os._exit(3)"), "\x1b[31m\x9b"]
    _, row = rank(*options, "guess --max 1", shlex.join(bot))
    assert row.isprintable()
    assert r"\x1b[31m\x9b" in row
    assert "stderr: \ufffd\\x1b[2Jgone" in row


@posix_only
def test_no_cell_is_a_formula():
    bots = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=A1"]
    _, *rows = csv.reader(rank("--csv", "--", "guess", *bots))
    assert [row[6] for row in rows] == [f"'{bot.strip()}" for bot in bots]


@posix_only
def test_it_names_a_command_whose_quote_is_left_open(on_path):
    argv, env = [sys.executable, EXAMPLES / "rank.py", "guess", "'bot"], os.environ | on_path
    done = subprocess.run(argv, capture_output=True, text=True, timeout=TIMEOUT, env=env)
    assert (done.returncode, done.stderr) == (1, """No closing quotation: "'bot"\n""")


@posix_only
def test_a_long_line_of_stderr_is_cut():
    _, row = rank("guess --max 1", shlex.join(python("exit('x' * 5000)")))
    assert row.endswith(f"stderr: {'x' * 200}")


@posix_only
def test_a_character_that_the_output_cannot_hold_is_spelled_out(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # As for a file on Windows.
    bot = python(r"import os; os.write(2, b'caf\xe9'); os._exit(3)")
    _, row = rank("--csv", "guess --max 1", shlex.join(bot))
    assert r"stderr: caf\ufffd" in row
