"""A fault in the history is named, and never costs what is in the file."""

import os
import shutil
import signal
import sqlite3
import stat
from contextlib import closing

import pytest

from benchmarks.history import fill
from smartcli.dialogues import puzzle_of
from smartcli.history.records import HistoryError, SavedGame
from smartcli.history.store import Store
from tests.support import (
    TIMEOUT,
    Bot,
    Terminal,
    call,
    command,
    posix_only,
    run,
    sql,
    without_roots_rights,
)

GAME = "guess --secret 5 --record"


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xa5" * (len(data) - 4096))


def misspell_an_index(path):
    before, name, after = path.read_bytes().rpartition(b"tester")
    path.write_bytes(before + name.upper() + after)


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


def assert_fails(args, history, **how):
    result = (run if how else call)(args, **how)
    assert (result.status, result.out) == (1, "")
    assert result.err.count("\n") == 1
    assert str(history) in result.err
    return result.err


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database, but somebody's notes"),
        lambda path: path.write_bytes(b"\n"),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: sql(path, "PRAGMA user_version = 3"),
        scribble,
        foreign,
        lambda path: path.write_bytes(path.read_bytes()[:-1]),
        lambda path: path.write_bytes(path.read_bytes()[:-20]),
        misspell_an_index,
    ],
    ids=[
        "text",
        "one byte",
        "truncated",
        "newer",
        "scribbled",
        "foreign",
        "1 short",
        "20 short",
        "index",
    ],
)
def test_a_file_that_cannot_be_read_is_never_written(damage, history):
    call(GAME)
    damage(history)
    before = history.read_bytes()
    assert_fails(GAME, history)
    for args in "stats", "stats --reset --yes", "guess --resume", "history":
        assert_fails(args, history)
    for args in "player", "player Ann", "player Ann --from tester --yes":
        assert_fails(args, history)
    assert history.read_bytes() == before
    assert os.listdir(history.parent) == [history.name]


def test_the_file_is_checked_once_and_again_if_it_was_replaced(history, monkeypatch):
    fill(history.parent, 5000)
    statements, connect = [], sqlite3.connect

    def spy(*args, **kwargs):
        (db := connect(*args, **kwargs)).set_trace_callback(statements.append)
        return db

    monkeypatch.setattr(sqlite3, "connect", spy)
    store = Store(str(history))
    for name in "Ann", "tester":
        store.set_default_player(name)
    store.add("tester", "guess", SavedGame("1 to 1", {"min": 1, "max": 1}, "1"), puzzle_of)
    assert sum("integrity_check" in statement for statement in statements) == 1

    shutil.copy(history, copy := history.with_name("copy"))
    misspell_an_index(copy)
    damaged = copy.replace(history).read_bytes()
    with pytest.raises(HistoryError, match="damaged"):
        store.set_default_player("Bo")
    assert history.read_bytes() == damaged


def test_damage_is_found_in_any_page_before_the_first_write(history):
    call(f"{GAME} --name Ann", *range(6, 600))  # Enough to fill pages that no other game needs.
    call(GAME, 1)
    whole = history.read_bytes()
    for start in range(0, len(whole), 4096):
        damaged = whole[:start] + b"\xa5" * 4096 + whole[start + 4096 :]
        history.write_bytes(damaged)
        assert_fails(GAME, history)
        assert_fails("guess --resume", history)
        assert history.read_bytes() == damaged


@pytest.mark.parametrize(
    ("game", "change"),
    [
        ("guess", "UPDATE games SET settings = '['"),
        ("guess", "UPDATE games SET settings = '{}'"),
        pytest.param("guess", f"UPDATE games SET settings = '{'[' * 99_999}'", id="deep"),
        ("guess", "UPDATE games SET settings = replace(settings, '100', '100.5')"),
        ("guess", "UPDATE games SET settings = replace(settings, 'min', 'least')"),
        ("guess", "UPDATE games SET secret = 'x'"),
        ("guess", "UPDATE moves SET move = 'x'"),
        ("guess", "UPDATE moves SET move = x'00'"),
        ("guess", "UPDATE moves SET move = 5 WHERE number = 2"),
        ("guess", "DELETE FROM moves WHERE number = 1"),
        ("guess", "DELETE FROM moves WHERE number = 2"),
        ("smart", f"UPDATE games SET secret = 'SS{'.' * 23}'"),
        ("smart", r"UPDATE games SET settings = replace(settings, 'null', '\"\u001b[2J\"')"),
        ("mastermind", "UPDATE games SET settings = replace(settings, '6', '9')"),
    ],
)
def test_a_damaged_game_is_named(game, change, history):
    options = {"guess": "--secret 5", "smart": "", "mastermind": "--pegs 1 --colors 6"}[game]
    call(f"{game} --name A --record {options}", *([1, 2] if game == "guess" else []))
    sql(history, change)
    for args in f"{game} --name A --resume", "history 1", "history --all --json":
        assert "game 1 is damaged" in assert_fails(args, history)


@pytest.mark.parametrize(
    "change",
    [
        "turns = 'x'",
        "name = x'ff'",
        "result = 'drew'",
        "game = 'go'",
        "variant = char(27)",
        "result = 'tie'",
        "name = CAST(x'ff' AS TEXT)",
    ],
)
def test_a_damaged_row_is_named_and_can_be_reset(change, history):
    call(GAME, 5)
    call(GAME, 5)
    sql(history, f"UPDATE games SET {change} WHERE id = 2")
    for args in "stats", "history":
        assert "game 2 is damaged" in assert_fails(args, history)
    assert call("stats --reset --yes").out == "Deleted 2 games.\n"


def test_an_empty_file_is_an_empty_history(history):
    history.parent.mkdir()
    history.touch()
    assert "No history" in call("stats").out
    assert history.read_bytes() == b""
    assert call(GAME, 5).err == ""
    assert call("stats --json").one("stats")["wins"] == 1


def test_a_folder_that_cannot_be_made(history):
    history.parent.touch()
    assert_fails(GAME, history)
    assert_fails("stats", history)


@posix_only
def test_a_read_only_folder(history):
    prefix = without_roots_rights()
    call(GAME)
    history.parent.chmod(0o500)
    try:
        assert_fails(GAME, history, prefix=prefix)
        for args in "guess --resume", "rps --record", "smart --seed 2999-01-01 --record":
            assert_fails(args, history, prefix=prefix)
        assert run("stats --json", prefix=prefix).one("stats")["unfinished"] == 1
    finally:
        history.parent.chmod(0o700)


@posix_only
def test_a_full_disk(history):
    import resource

    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    call(GAME, 5)
    # Python would leave its own cache files cut short.
    assert_fails(GAME, history, preexec_fn=fill, env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert call("stats --json").one("stats")["wins"] == 1


def test_a_reset_in_the_middle_of_a_recorded_game_stops_it_and_harms_no_other():
    with Bot(GAME) as bot:
        bot.answer(1)
        bot.until("feedback")
        call("stats --reset --yes")
        call("guess --secret 9 --record", 1)
        bot.answer(5)
        assert bot.process.wait(TIMEOUT) == 1
        assert b"no longer in it" in bot.process.stderr.read()
    assert call("guess --resume --json", 9).one("end")["turns"] == 2


@posix_only
@pytest.mark.parametrize(
    ("args", "status"), [("--secret 5", 0), ("--resume", 0), ("--secret 5 --record", 1)]
)
def test_a_terminal_plays_on_after_a_failure_unless_the_record_was_asked_for(args, status, history):
    call(GAME)
    with Terminal(command(f"guess {args}"), columns=300) as terminal:
        terminal.answer("> ", "1")
        terminal.wait(lambda: terminal.line == "> ")
        history.write_bytes(b"not a database")
        terminal.press("2\r5\r")
        assert terminal.finish() == status
        assert terminal.text.count(str(history)) == 1
        assert ("in 3 tries" in terminal.text) == (status == 0)


def test_a_resumed_game_in_a_pipe_stops_at_a_move_that_cannot_be_stored(history):
    call(GAME)
    with Bot("guess --resume") as bot:
        bot.until("prompt")
        history.write_bytes(b"not a database")
        bot.send(5)
        assert bot.process.wait(TIMEOUT) == 1


def test_a_move_never_lands_in_a_new_files_game(history):
    with Bot(f"{GAME} --name ann") as ann:
        ann.until("start")
        history.rename(history.with_name("aside"))
        call("mastermind --name bob --pegs 1 --colors 6 --record")
        for line in "hint", 5:
            ann.answer(line)
        assert ann.process.wait(TIMEOUT) == 1
        assert b"no longer in it" in ann.process.stderr.read()
    bobs = call("history --json").one("game")
    assert (bobs["result"], bobs["moves"], bobs["aided"]) == (None, [], False)


@posix_only
def test_a_wait_for_the_lock_is_explained_and_ctrl_c_ends_it(history):
    call(GAME)
    with closing(sqlite3.connect(history, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with Bot(GAME) as stopped, Bot(GAME) as patient:
            for bot in stopped, patient:
                assert b"Waiting up to 30 s" in bot.process.stderr.readline()
            stopped.process.send_signal(signal.SIGINT)
            assert stopped.process.wait(20) == -signal.SIGINT
            other.rollback()
            patient.answer(5)
            assert (patient.process.wait(TIMEOUT), patient.process.stderr.read()) == (0, b"")


def test_leaving_a_saved_game_does_not_wait_for_the_lock(history):
    call(GAME, 5)
    with Bot(GAME) as bot, closing(sqlite3.connect(history, isolation_level=None)) as other:
        bot.until("prompt")
        other.execute("BEGIN EXCLUSIVE")
        bot.process.stdin.close()
        assert bot.process.wait(TIMEOUT) == 3
        assert bot.process.stderr.read().decode().splitlines() == [
            "Error: Input ended before the game did. To go on: smartcli guess --resume"
        ]


def test_a_reset_spares_games_recorded_while_it_asks():
    call(GAME, 5)
    with Bot("stats --reset") as bot:
        bot.until("prompt")
        call(f"{GAME} --name Late", 5)
        bot.process.stdin.write(b"y\n")
        bot.process.stdin.flush()
        assert bot.until("reset")["deleted"] == 1
    assert call("stats --json").one("stats")["name"] == "Late"


def test_resume_finds_the_game_just_left_after_the_clock_goes_back(history):
    call("guess --secret 1 --record")
    sql(history, "UPDATE games SET played = played + 9999, touched = touched + 9999")
    call("guess --secret 2 --record")
    assert call("guess --resume --json", "quit").one("end")["secret"] == 2


def test_a_python_without_sqlite3(history, tmp_path):
    (tmp_path / "sqlite3.py").write_text("import _no_sqlite3_here")
    how = {"env": {"PYTHONPATH": f"{tmp_path}{os.pathsep}{os.environ['PYTHONPATH']}"}}
    assert_fails(GAME, history, **how)
    for args in "stats", "history", "guess --resume":
        assert "no sqlite3" in assert_fails(args, history, **how)


def test_an_old_sqlite_is_named_as_the_cause(history, tmp_path):
    def with_sqlite(*version):
        (tmp_path / "sitecustomize.py").write_text(
            f"import sqlite3; sqlite3.sqlite_version_info = {version};"
            f" sqlite3.sqlite_version = {'.'.join(map(str, version))!r}"
        )
        path = f"{tmp_path}{os.pathsep}{os.environ['PYTHONPATH']}"
        return {"env": {"PYTHONPATH": path, "PYTHONDONTWRITEBYTECODE": "1"}}

    how = with_sqlite(3, 24, 0)
    assert_fails(GAME, history, **how)
    for args in "stats", "history", "guess --resume":
        assert "3.25 or later, and this Python has 3.24.0" in assert_fails(args, history, **how)
    assert run("stats", **with_sqlite(3, 25, 0)).status == 0


@posix_only
def test_every_folder_that_we_create_is_private(tmp_path):
    call(GAME, 5, env={"SMARTCLI_HOME": "", "HOME": str(tmp_path)})
    folders = [path for path in tmp_path.rglob("*") if path.is_dir()]
    assert [stat.S_IMODE(path.stat().st_mode) for path in folders] == [0o700] * 3


def test_a_commit_waits_for_the_journals_folder_too(history):
    with Store(str(history)).writing() as db:
        assert db.execute("PRAGMA synchronous").fetchone() == (3,)  # EXTRA
