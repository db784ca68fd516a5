"""smartcli history"""

from datetime import datetime

import pytest

from benchmarks.history import fill
from tests.support import Bot, call

MASTERMIND = "mastermind --name Ann --pegs 4 --colors 6 --secret 3632 --record"


def test_no_history(history):
    assert "No history yet" in call("history").out
    assert call("history --all --json")[:2] == (0, "")
    assert call("history 1").status == 1
    assert not history.parent.exists()


def test_the_list_is_the_latest_20_with_a_match_on_one_line():
    call("mastermind --name Ann --pegs 1 --colors 1 --record --games 21", *[1] * 21)
    call("rps --name Bob --rounds 3 --record" + " --secret rock" * 3, *"ppr")
    call("rps --name Bob --rounds 1 --record --secret rock", "s")
    lines = call("history").out.splitlines()
    assert [int(line.split()[0]) for line in lines] == [25, 22, *range(21, 3, -1)]
    assert lines[1].endswith("Bob, rps random: 2 won, 0 lost, 1 tied (aided)")
    assert lines[2].endswith("Ann, mastermind 1x1: won in 1 turn")
    assert len(call("history --all").out.splitlines()) == 23
    assert call("history --name Bob").out.splitlines() == lines[:2]
    assert call("history 23").out.endswith(
        "2. paper against rock: won\n3. rock against rock: tie\n"
    )
    assert [game["match"] for game in call("history --name Bob --json").events()] == [
        25,
        22,
        22,
        22,
    ]


def test_the_export():
    call("guess --name Ann --secret 82 --record", 34, 82)
    game = call("history --all --json").one("game")
    assert (
        abs(datetime.fromisoformat(game["played"]).timestamp() - datetime.now().timestamp()) < 600
    )
    expected = {"id": 1, "name": "Ann", "game": "guess", "variant": "1 to 100", "result": "won"}
    expected |= {"turns": 2, "aided": True, "moves": ["34", "82"], "secret": 82}
    assert game.items() >= expected.items()
    assert call("history 1 --json").one("game") == game
    assert call("history 1").out.endswith("1. 34: higher\n2. 82: correct\nThe number was 82.\n")


def test_a_long_export_is_whole_and_keeps_no_game_waiting(history):
    fill(history.parent, 2100)
    assert [game["id"] for game in call("history --all --json").events()] == [*range(2100, 0, -1)]
    with Bot("history --all", listen=False) as stalled:
        stalled.process.stdout.readline()
        assert call("guess --record --max 1", 1).err == ""


def test_mastermind_comes_with_its_review():
    review = call(f"{MASTERMIND} --review", 1122, 1111, 3632).out.partition("Review:")[2]
    assert call("history 1").out.endswith(review.partition("Play again")[0])


def test_smart_comes_with_its_first_wrong_move():
    call("smart --record", "21r", "note 3 1 M", "31t", "32m", "undo", "undo", "quit")
    out = call("history 1").out
    assert "3. 3 1 T\n   The first wrong move. Take back the T at row 3, column 1" in out
    assert out.count("wrong") == 1


@pytest.mark.parametrize(
    ("args", "move", "hidden"),
    [
        ("guess --secret 987654 --max 999999 --record --seed hush", "5", ["987654", "hush"]),
        (MASTERMIND, "1122", ["3632", "Review", "codes"]),
        ("smart --record", "31t", ["wrong", "RTSMA", "solution"]),
    ],
)
def test_an_unfinished_game_gives_nothing_away(args, move, hidden):
    call(args, move)
    shown = "".join(call(f"history {how}").out for how in ("", "1", "--json", "1 --json"))
    assert [word for word in hidden if word in shown] == []
    assert call("history --json").one("game")["secret"] is None
