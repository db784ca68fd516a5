"""What any release has stored still opens, whole."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from typing import Literal, NamedTuple

import pytest

from smartcli.dialogues import rps
from smartcli.history.records import Damaged, SavedGame, StoredGame
from tests.support import ROOT, TIMEOUT, call, posix_only, run, sql, without_roots_rights

STATS = [
    ("Ann", "guess", 1, 0),
    ("Ann", "mastermind", 1, 1),
    ("Ann", "rps", 1, 1),
    ("Ann", "smart", 0, 0),
    ("Zo\u00eb O'Neil", "guess", 0, 0),
]
READERS = ["stats", "stats --json", "history", "history 4", "history 7", "history --all --json"]


def load(history, version):
    history.parent.mkdir()
    sql(history, (ROOT / f"tests/history/version{version}.sql").read_text(encoding="utf-8"))


def version_of(history):
    with closing(sqlite3.connect(history)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def totals():
    return [(s["name"], s["game"], s["wins"], s["losses"]) for s in call("stats --json").events()]


@pytest.mark.parametrize("version", [1, 2])
def test_each_format_opens_whole(version, history):
    load(history, version)
    assert totals()[:4] + totals()[-1:] == STATS
    assert call("guess --name Ann --resume --json", 7).one("end")["turns"] == 2
    assert call("mastermind --name Ann --resume --json", 31).one("end")["turns"] == 2
    boards = call("smart --name Ann --resume --json", "redo").events("board")
    assert [board["rows"][1] for board in boards] == ["RTSM.", "RTSMA"]
    assert version_of(history) == 2


def test_what_format_2_adds_opens_whole(history):
    load(history, 2)
    resumed = call("smart --name Bo --resume --json", "quit")
    assert resumed.one("board")["notes"] == [{"row": 1, "col": 1, "letters": "SA"}]
    assert (resumed.one("start")["daily"], resumed.one("end")["hints"]) == ("2026-12-25", 1)
    assert call("guess --name Bo --seed 2026-12-25 --record --json").one("start")["practice"]
    assert call("stats --name Bo --json").events()[0]["best_day_streak"] == 1
    assert "Bo, rps random: 1 won, 1 lost, 0 tied" in call("history").out


def test_format_1_reads_the_same_before_and_after_its_migration(history):
    load(history, 1)
    sql(history, "UPDATE games SET name = 'A\u200bnn' WHERE id = 1")
    untouched = history.read_bytes()
    before = [call(args) for args in READERS]
    assert (history.read_bytes(), totals()) == (untouched, STATS)
    assert "Ann, rps random: 1 won, 1 lost, 1 tied" in before[2].out
    call("guess --name New --record")
    call("stats --name New --reset --yes")
    assert (version_of(history), [call(args) for args in READERS]) == (2, before)


@posix_only
def test_a_read_only_file_of_format_1_can_be_read(history):
    load(history, 1)
    before, prefix = [run(args) for args in READERS], without_roots_rights()
    history.chmod(0o400)
    history.parent.chmod(0o500)
    try:
        assert [run(args, prefix=prefix) for args in READERS] == before
        assert run("guess --record", prefix=prefix).status == 1
    finally:
        history.parent.chmod(0o700)


# Dies with no clean-up at the Nth statement, having spilt what it can to the disk.
CRASH = """
import itertools, os, sqlite3, sys
from smartcli.history.recorder import open_store
connect, count = sqlite3.connect, itertools.count()
def doomed(*args, **kwargs):
    db = connect(*args, **kwargs)
    db.execute("PRAGMA cache_size = 1")
    db.set_trace_callback(lambda _: next(count) == int(sys.argv[1]) and os._exit(9))
    return db
sqlite3.connect = doomed
open_store().set_default_player("Ann")
"""


def test_a_migration_that_is_killed_leaves_format_1_whole(history):
    load(history, 1)
    for statement in range(8, 200, 5):
        done = subprocess.run([sys.executable, "-c", CRASH, str(statement)], timeout=TIMEOUT)
        assert (totals(), version_of(history)) == (STATS, 1 if done.returncode else 2)
        if not done.returncode:
            break
    assert statement > 30
    assert done.returncode == 0


def test_many_processes_migrate_once_between_them(history):
    load(history, 1)
    with ThreadPoolExecutor(10) as pool:
        games = list(pool.map(lambda _: run("guess --name Zz --max 1 --record", 1), range(10)))
    assert [game.err for game in games if game.status] == []
    assert totals() == [*STATS, ("Zz", "guess", 10, 0)]


@pytest.mark.parametrize(
    ("change", "matches"),
    [("played = played + 1", 1), ("played = played + 700", 2), ("name = 'Bo'", 2)],
)
def test_format_1s_rounds_are_a_match_if_one_players_within_ten_minutes(change, matches, history):
    load(history, 1)
    last = "(SELECT max(id) FROM games WHERE game = 'rps')"
    sql(history, f"UPDATE games SET {change} WHERE id = {last}")
    call("guess --record")
    assert (version_of(history), call("history").out.count(" rps ")) == (2, matches)


def test_a_setting_may_be_one_of_some_words():
    class Settings(NamedTuple):
        pace: Literal["slow", "quick"] | None = None

    description = replace(rps.GAME, settings=Settings)

    def replay(pace):
        saved = SavedGame("", {"pace": pace}, "rock", moves=["rock"])
        return description.replay(StoredGame(1, 0, "A", "rps", "tie", 1, 0, None, saved, {}))[0]

    assert [replay(pace).pace for pace in ("slow", None)] == ["slow", None]
    with pytest.raises(Damaged, match="settings"):
        replay("warp")
