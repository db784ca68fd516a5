import pytest

from smartcli.engines.mastermind import score
from tests.support import Bot, run


def test_mastermind_dialogue_finds_the_secret(history):
    with Bot("solve mastermind --pegs 5") as bot:
        while (event := bot.until("hint", "end"))["event"] == "hint":
            bot.answer("{} {}".format(*score("65432", event["move"])))
    assert (event["result"], event["secret"]) == ("won", "65432")
    assert not history.parent.exists()


def test_a_slip_is_refused_and_undo_mends_it():
    lines = ["undo", "3 1", "1122=0,0", "1111=1,0", "undo", "1122=1,0", "1111=1,0", "quit"]
    result = run("solve mastermind --json", *lines)
    nothing, impossible, clash = (error["message"] for error in result.events("error"))
    assert "no answer to undo" in nothing
    assert "3 black and 1 white is impossible" in impossible
    assert "row 1 (1122=0,0) and row 2 (1111=1,0)" in clash
    assert [hint["remaining"] for hint in result.events("hint")] == [1296, 256, 1296, 256, 128]
    assert result.one("end") == {"event": "end", "result": "quit", "turns": 2}


def test_mastermind_in_one_shot():
    result = run("solve mastermind 1122=1,0 1344=0,1 --json")
    assert (result.status, len(result.events()), result.one("hint")["remaining"]) == (0, 1, 44)
    result = run("solve mastermind 1122=0,0 1111=1,0")
    assert (result.status, result.out, result.err.count("\n")) == (1, "", 1)
    assert "row 1" in result.err


def test_guess_names_a_contradiction_and_undoes():
    lines = ["higher", "lower", "lower", "undo", "undo", "what", "LOWER", "correct"]
    result = run("solve guess --max 4 --json", *lines)
    assert "answer 1 says higher than 2, and answer 2 says lower than 3" in result.out
    assert result.one("end") == {"event": "end", "result": "won", "turns": 2, "secret": 1}


def test_smart_gives_steps_then_the_board():
    result = run("solve smart SMART .TSM. ..R.S .SM.. ..TS. --json")
    assert [event["event"] for event in result.events()] == ["hint"] * 11 + ["board"]
    assert result.one("board")["rows"] == ["SMART", "RTSMA", "MARTS", "TSMAR", "ARTSM"]
    assert result.status == 0


@pytest.mark.parametrize(
    ("start", "which", "shown"), [("SS", "no solution", 0), ("SM", "several", 2)]
)
def test_smart_without_exactly_one_solution(start, which, shown):
    result = run(f"solve smart {start}{'.' * 23} --json")
    assert (result.status, which in result.err) == (1, True)
    assert len({tuple(board["rows"]) for board in result.events("board")}) == shown
