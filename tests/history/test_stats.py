import sqlite3

import pytest

from smartcli.history.database import Database
from smartcli.history.records import HistoryError
from tests.support import Terminal, call, command, posix_only

MASTERMIND = "mastermind --name Ann --pegs 1 --colors 2 --record"


def test_no_history_creates_no_file(history):
    assert "No history" in call("stats").out
    assert "No history" in call("stats --reset").out
    assert call("stats --json")[:2] == (0, "")
    assert not history.parent.exists()


def test_streaks_tries_and_the_chart():
    games = [[1], [2, 2, 1], [1], [2] * 10, [2, 2, 1]]
    call(MASTERMIND + " --secret 1" * 6, *(line for game in games for line in [*game, "y"]), "quit")
    assert call("stats").out == (
        "Ann - mastermind: 4 won, 1 lost, 1 quit\n"
        "  Streak: 1 now, 3 at best\n"
        "  1x2, with help or as practice: 4 won, 1 lost, 1 quit\n"
        "    Tries: best 1, mean 2.0\n"
        "    1 | ## 2\n"
        "    2 |\n"
        "    3 | ## 2\n"
    )
    assert "    2 wins in 3 tries.\n" in call("stats --plain").out
    out = call(f"{MASTERMIND} --secret 1", 1).out
    assert "Wins: 1\nLosses: 0\nAll time: 5 won, 1 lost\n" in out


def test_the_chart_waits_for_a_second_win():
    for has_chart in False, True:
        call("guess --max 1 --record", 1)
        assert ("|" in call("stats").out) == has_chart


def test_widely_spread_tries_share_bars():
    for tries in 1, 100:
        call("guess --secret 1 --record", *[2] * (tries - 1), 1)
    bars = [line.split() for line in call("stats").out.splitlines() if "|" in line]
    assert (len(bars), bars[0], bars[-1]) == (
        12,
        ["1-9", "|", "#", "1"],
        ["100-108", "|", "#", "1"],
    )


def test_aided_games_and_sizes_are_told_apart():
    call("guess --max 1 --record", 1)
    call("guess --max 1 --record", "hint")
    call("guess --resume", 1)
    call("guess --max 1 --secret 1 --record", 1)
    call("guess --min 0 --max 0 --record", 0)
    stats = call("stats --json").one("stats")
    groups = [(group["variant"], group["aided"], group["wins"]) for group in stats["groups"]]
    assert groups == [("0 to 0", False, 1), ("1 to 1", False, 1), ("1 to 1", True, 2)]
    assert (stats["wins"], stats["losses"]) == (4, 0)


def test_only_the_rounds_with_a_secret_are_aided():
    call("rps --rounds 3 --record --secret rock", *"rrr")
    groups = call("stats --json").one("stats")["groups"]
    assert [(g["aided"], g["wins"] + g["ties"] + g["losses"]) for g in groups] == [
        (False, 2),
        (True, 1),
    ]


def test_rps_counts_rounds():
    call("rps --rounds 4 --record" + " --secret rock" * 4, *"pprs")
    stats = call("stats --json").one("stats")
    assert [stats[key] for key in ("wins", "ties", "losses", "best_streak")] == [2, 1, 1, 2]


@pytest.mark.parametrize(
    "name", ['O\'Neil "x"; --', "Zo\u00eb", "\u674e\u96f7", "\u0645\u06cc\u200c\u0631"]
)
def test_names_come_back_as_typed(name):
    call("mastermind --pegs 1 --colors 1 --record", name, 1)
    call("guess --record")
    assert call(["stats", "--json", "--name", name]).one("stats")["name"] == name


def test_reset_asks_first_and_can_be_narrowed():
    def players():
        return [stats["name"] for stats in call("stats --json").events()]

    for name in "Ann", "Bob", "Cy":
        call("guess --record", 0, env={"SMARTCLI_NAME": name})
    for answers in [], ["n"], ["what", "quit"]:
        assert call("stats --reset", *answers).status == 0
    assert players() == ["Ann", "Bob", "Cy"]
    call("stats --reset --name Bob", "y")
    assert players() == ["Ann", "Cy"]
    assert call("stats --reset --yes").out == "Deleted 2 games.\n"
    assert players() == []


@pytest.mark.parametrize("args", ["guess --record", "smart --record", MASTERMIND])
@pytest.mark.parametrize(("word", "aided"), [("hint", True), ("nudge", True), ("help", False)])
def test_help_with_the_moves_makes_any_game_aided(args, word, aided):
    call(args, word)
    assert [group["aided"] for group in call("stats --json").one("stats")["groups"]] == [aided]


def test_a_reset_leaves_no_name_in_the_file(history, monkeypatch):
    def careless(*args, connect=sqlite3.connect, **kwargs):
        (db := connect(*args, **kwargs)).execute("PRAGMA secure_delete = OFF")
        return db

    monkeypatch.setattr(sqlite3, "connect", careless)
    for name in ["Zebedee", "Ann"] * 20:
        call(f"guess --name {name} --record", 0, 0)
    call("stats --reset --yes --name Zebedee")
    assert b"Zebedee" not in history.read_bytes()
    assert b"Ann" in history.read_bytes()


def test_a_reset_that_cannot_rewrite_the_file_still_leaves_no_name_and_says_so(
    history, monkeypatch
):
    def connect(*args, **kwargs):
        """Behave as a build of SQLite that keeps what is deleted, on a full disk."""
        db = real(*args, **kwargs)
        db.execute("PRAGMA secure_delete = OFF")
        return db

    def compact(self):
        raise HistoryError(self.path, "database or disk is full")

    real = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", connect)
    monkeypatch.setattr(Database, "compact", compact)
    call("guess --record --name Zebediah", 1, 2, "quit")
    result = call("stats --reset --yes")
    assert (result.status, result.out) == (0, "Deleted 1 game.\n")
    assert "could not be rewritten (database or disk is full)" in result.err
    assert b"Zebediah" not in history.read_bytes()


@posix_only
@pytest.mark.parametrize("keys", ["n\r", "\x03", "\x04", "y\rquit\r"])
def test_a_terminal_gets_the_all_time_record_once_however_the_run_ends(keys):
    args = "mastermind --name A --pegs 1 --colors 1"
    call(f"{args} --record", 1)
    with Terminal(command(args)) as terminal:
        terminal.answer("guess: ", "1")
        terminal.answer("N)? ", "y")
        terminal.answer("guess: ", "1")
        terminal.wait(lambda: terminal.line.endswith("N)? "))
        assert "Wins: 2\nLosses: 0\n" in terminal.text
        terminal.press(keys)
        terminal.finish()
    assert terminal.raw.count(b"All time") == 1
    assert "All time: 3 won, 0 lost" in terminal.text.splitlines()[-2:]
