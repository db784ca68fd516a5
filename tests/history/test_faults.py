"""A fault costs the recording, never the game, and never what is in the file."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support import TIMEOUT, Bot, posix_only, run

GAME = "guess --secret 5 --record"


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xa5" * (len(data) - 4096))


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


def assert_plays_unrecorded(history, **how):
    result = run(GAME, 1, 2, 5, **how)
    assert (result.status, "in 3 tries" in result.out) == (0, True)
    assert (result.err.count("\n"), str(history) in result.err) == (1, True)


def assert_fails(args, history, **how):
    result = run(args, **how)
    assert (result.status, result.out) == (1, "")
    assert (result.err.count("\n"), str(history) in result.err) == (1, True)


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database, but somebody's notes"),
        lambda path: path.write_bytes(b"\n"),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: sql(path, "PRAGMA user_version = 2"),
        scribble,
        foreign,
    ],
    ids=["text", "one byte", "truncated", "newer", "scribbled", "foreign"],
)
def test_a_file_that_cannot_be_read_is_never_written(damage, history):
    run(GAME)
    damage(history)
    before = history.read_bytes()
    assert_plays_unrecorded(history)
    for args in "stats", "stats --reset --yes", "guess --resume":
        assert_fails(args, history)
    assert history.read_bytes() == before
    assert os.listdir(history.parent) == [history.name]


def test_damage_is_found_in_any_page_before_the_first_write(history):
    run(f"{GAME} --name Ann", *range(6, 600))  # Enough to fill pages that no other game needs.
    run(GAME, 1)
    whole = history.read_bytes()
    for start in range(0, len(whole), 4096):
        damaged = whole[:start] + b"\xa5" * 4096 + whole[start + 4096 :]
        history.write_bytes(damaged)
        assert_plays_unrecorded(history)
        assert_fails("guess --resume", history)
        assert history.read_bytes() == damaged


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE games SET settings = '['",
        "UPDATE games SET settings = '{}'",
        "UPDATE moves SET move = 'x'",
    ],
)
def test_a_damaged_game_is_reported(change, history):
    run(GAME, 1)
    sql(history, change)
    assert_fails("guess --resume", history)


def test_an_empty_file_is_an_empty_history(history):
    history.parent.mkdir()
    history.touch()
    assert "No history" in run("stats").out
    assert history.read_bytes() == b""
    assert run(GAME, 5).err == ""
    assert run("stats --json").one("stats")["wins"] == 1


def test_a_folder_that_cannot_be_made(history):
    history.parent.touch()
    assert_plays_unrecorded(history)
    assert_fails("stats", history)


@posix_only
def test_a_read_only_folder(history):
    prefix = []
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root needs setpriv to give up its right to write anywhere")
        prefix = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    run(GAME)
    history.parent.chmod(0o500)
    try:
        assert_plays_unrecorded(history, prefix=prefix)
        assert_fails("guess --resume", history, prefix=prefix)
        assert run("stats --json", prefix=prefix).one("stats")["unfinished"] == 1
    finally:
        history.parent.chmod(0o700)


@posix_only
def test_a_full_disk(history):
    import resource

    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    run(GAME, 5)
    # Python would leave its own cache files cut short.
    assert_plays_unrecorded(history, preexec_fn=fill, env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert run("stats --json").one("stats")["wins"] == 1


def test_a_reset_in_the_middle_of_a_game_does_not_end_it_or_harm_another():
    with Bot(GAME) as bot:
        bot.answer(1)
        bot.until("feedback")
        run("stats --reset --yes")
        run("guess --secret 9 --record", 1)
        bot.answer(5)
        assert bot.process.wait(TIMEOUT) == 0
        assert b"unrecorded" in bot.process.stderr.read()
    assert run("guess --resume --json", 9).one("end")["turns"] == 2
