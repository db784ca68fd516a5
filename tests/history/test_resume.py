from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pytest

from smartcli.dialogues.guess import game as dialogue
from smartcli.history.location import history_path
from tests.support import TIMEOUT, Bot, call, posix_only, run

MASTERMIND = "mastermind --name Ann --pegs 2 --colors 3 --secret 12 --record"


def test_guess_resumes_until_it_is_over():
    first = call("guess --min -5 --max 50 --secret 20 --record --json", 10, "junk", 30)
    assert first.err.endswith("To go on: smartcli guess --resume\n")
    second = call("guess --resume --json", 20)
    assert second.events()[:3] == first.events("start", "feedback")
    assert second.one("end")["turns"] == 3
    assert call("guess --resume") == (1, "", "Error: tester has no unfinished game of guess.\n")


def test_smart_resumes_its_board_its_locks_and_both_stacks():
    puzzle = f"--puzzle S{'.' * 24} --row 1 --col 2 --letter M"
    first = call(f"smart {puzzle} --record --json", "13a", "14r", "undo")
    second = call("smart --resume --json", "redo", "undo", "undo", "undo", "11t")
    assert second.one("start") == first.one("start")
    tops = [board["rows"][0] for board in second.events("board")]
    assert tops == ["SMA..", "SMAR.", "SMA..", "SM...", "S....", "S...."]
    assert "locked" in second.one("error")["message"]


def test_mastermind_resumes_with_the_tries_used():
    call(f"{MASTERMIND} --review", *[33] * 9)
    result = call("mastermind --resume --json", "Ann", 33)
    assert [event["turn"] for event in result.events("feedback")] == list(range(1, 11))
    assert (result.one("end")["result"], len(result.events("review"))) == ("lost", 10)


def test_the_latest_game_of_that_player_is_resumed_and_quit_finishes_it():
    for name, secret in ("Ann", 1), ("Ann", 2), ("Bob", 3):
        call(f"guess --name {name} --secret {secret} --record")
    ends = [call("guess --name Ann --resume --json", "quit").events("end") for _ in range(3)]
    assert [[end["secret"] for end in found] for found in ends] == [[2], [1], []]


def test_resuming_nothing_creates_nothing(history):
    assert call("smart --resume").status == 1
    assert not history.parent.exists()


def test_a_killed_game_keeps_every_move_that_was_answered():
    with Bot(MASTERMIND) as bot:
        for guess in 11, 21:
            bot.answer(guess)
            bot.until("feedback")
        bot.process.kill()
    result = call("mastermind --name Ann --resume --json")
    assert [event["guess"] for event in result.events("feedback")] == ["11", "21"]


@pytest.mark.parametrize("late", [20, "quit"])
def test_two_processes_cannot_mix_their_moves(late):
    call("guess --secret 50 --record", 1)
    with Bot("guess --resume") as slow:
        slow.until("feedback")
        call("guess --resume", 10)
        slow.answer(late)
        assert slow.process.wait(TIMEOUT) == 1
        assert b"another process" in slow.process.stderr.read()
    assert [event["guess"] for event in call("guess --resume --json").events("feedback")] == [1, 10]


def test_twenty_processes_starting_with_no_file_lose_nothing(history):
    with ThreadPoolExecutor(20) as pool:
        results = list(pool.map(lambda _: run(MASTERMIND, 11, 22, 12), range(20)))
    # On a slow machine the last in the queue wait long enough to say so. Nothing else may be said.
    waiting = f"Waiting up to 30 s for another program to unlock {history}"
    assert {line for result in results for line in result.err.splitlines()} <= {waiting}
    assert {result.status for result in results} == {0}
    assert call("stats --json").one("stats")["groups"][0]["tries"] == {"3": 20}


@pytest.mark.parametrize(
    ("platform", "env", "folder"),
    [
        ("linux", {"SMARTCLI_HOME": "{}/own", "XDG_DATA_HOME": "{}/xdg"}, "own"),
        ("linux", {"XDG_DATA_HOME": "{}/xdg"}, "xdg/smartcli"),
        ("linux", {"XDG_DATA_HOME": ""}, ".local/share/smartcli"),
        ("linux", {"XDG_DATA_HOME": "relative"}, ".local/share/smartcli"),
        ("darwin", {}, "Library/Application Support/smartcli"),
        ("win32", {"LOCALAPPDATA": "{}/local"}, "local/smartcli"),
    ],
)
def test_where_the_file_is(platform, env, folder, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.platform", platform)
    for name, value in {"SMARTCLI_HOME": "", "HOME": "{}", "USERPROFILE": "{}", **env}.items():
        monkeypatch.setenv(name, value.format(tmp_path))
    assert history_path() == str(tmp_path / folder / "history.sqlite3")


STORE = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13_3.13.240.0_x64__qbz5"
OTHER = r"C:\Users\Ann\AppData\Local\Programs\Python\Python313"
USUAL, IN_HOME = "local/smartcli", ".local/share/smartcli"


@pytest.mark.parametrize(
    ("python", "existing", "folder"),
    [
        (STORE, [], IN_HOME),
        (STORE, [USUAL], USUAL),
        (STORE, [USUAL, IN_HOME], USUAL),
        (OTHER, [], USUAL),
        (OTHER, [IN_HOME], IN_HOME),  # It has replaced the Store's Python.
    ],
)
def test_a_new_history_outlives_the_stores_python(python, existing, folder, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("sys.base_prefix", python)
    monkeypatch.delenv("SMARTCLI_HOME")
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "local"))
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path))
    for place in USUAL, IN_HOME:
        (tmp_path / place).mkdir(parents=True)  # A folder alone is no history.
    for place in existing:
        (tmp_path / place / "history.sqlite3").touch()
    assert history_path() == str(tmp_path / folder / "history.sqlite3")


@posix_only
@pytest.mark.parametrize("linked", [False, True])
def test_a_new_file_is_private_and_an_old_one_keeps_its_mode(linked, history):
    history.parent.mkdir(0o755)
    if linked:
        history.symlink_to(history.with_name("elsewhere"))
    run("guess --record", "quit", umask=0o022)
    assert history.stat().st_mode & 0o777 == 0o600
    history.chmod(0o664)
    run("guess --record", "quit", umask=0o022)
    assert (history.stat().st_mode & 0o777, len(call("history --json").events())) == (0o664, 2)


def test_a_mistaken_name_is_told_who_has_a_game():
    call("guess --name Ann --record")
    call("guess --name Bob --record", "quit")
    assert call("guess --name ann --resume").err.endswith("Try --name with Ann.\n")
    assert call("stats --name ann").out == "No history for ann. Try --name with Ann or Bob.\n"


def test_a_game_that_was_quit_elsewhere_cannot_be_won():
    call("guess --secret 50 --record", 1)
    with Bot("guess --resume") as slow:
        slow.until("feedback")
        call("guess --resume", "quit")
        slow.answer(50)
        assert slow.process.wait(TIMEOUT) == 1
    stats = call("stats --json").one("stats")
    assert (stats["wins"], stats["quits"]) == (0, 1)


def test_a_new_setting_is_stored_and_read_with_no_change_to_the_history(monkeypatch):
    class Settings(NamedTuple):
        min: int
        max: int
        max_turns: int | None = None
        hurry: bool = False

    call("guess --secret 5 --record", 1)
    monkeypatch.setattr(dialogue, "GAME", replace(dialogue.GAME, settings=Settings))
    monkeypatch.setattr(dialogue, "Settings", partial(Settings, hurry=True))
    call("guess --secret 5 --record", 1)
    settings = [game["settings"] for game in call("history --json").events()]
    assert settings == [{"min": 1, "max": 100, "hurry": True}, {"min": 1, "max": 100}]
