"""A Python caller gets the right answer or a `Refusal`, and types that help."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from smartcli.engines import guess, mastermind, rps, smart
from smartcli.engines.chance import Chance
from smartcli.engines.errors import Refusal
from smartcli.engines.palette import Palette
from smartcli.solvers import guess as guess_solver
from smartcli.solvers import mastermind as mastermind_solver
from smartcli.solvers import smart as smart_solver
from tests.support import ROOT

SOLVED = "SMART/RTSMA/MARTS/TSMAR/ARTSM"
TAKE_A_BOARD = [
    smart.conflicts,
    smart.format_grid,
    smart.is_solved,
    lambda board: smart.place(board, "11t"),
    lambda board: smart.Game(board).board,
    smart_solver.grade,
    smart_solver.require_solvable,
    lambda board: list(smart_solver.solutions(board)),
    lambda board: list(smart_solver.steps(board)),
]


@pytest.mark.parametrize("function", TAKE_A_BOARD)
@pytest.mark.parametrize("grid", [SOLVED, smart.format_grid(smart.CLASSIC)])
def test_a_board_may_be_written_in_any_way(function, grid):
    expected = function(tuple(grid.split("/")))
    assert function(grid) == function(grid.lower().split("/")) == expected
    for bad in "SMART", ("SMART",) * 4, ("XXXXX",) * 5:
        with pytest.raises(Refusal):
            function(bad)


def test_moves_may_be_written_in_any_way():
    assert mastermind.score("1122", "rrgg") == mastermind.score("1 1 2 2", "1122") == (4, 0)
    assert mastermind.score([1, 1, 2, 2], (1, 2, 3, 4)) == (1, 1)
    assert mastermind_solver.hint(mastermind.Size(), iter(["1122=1,0"])).remaining == 256
    assert guess_solver.hint(1, 100, [guess.Turn(50, "Higher")]).low == 51
    assert guess_solver.hint(1, 100, [("50", "Lower!")]).high == 49
    assert guess_solver.hint(1, 100, ["50 higher", "75, too high"])[1:3] == (51, 74)
    assert rps.commitment("R", "x") == rps.commitment("rock", "x")
    assert smart_solver.hint(smart.format_grid(smart.CLASSIC)) == smart_solver.hint(smart.Game())
    for turn in "1122=1,0", ("rrgg", "b"), ("1122", (1, 0)):
        assert mastermind_solver.hint(mastermind.Size(), [turn]).remaining == 256


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: smart.place(smart.CLASSIC, smart.Move(0, 0, "S")),
        lambda: smart.place(smart.CLASSIC, smart.Move(1, 1, "SM")),
        lambda: mastermind.score("12", "1234"),
        lambda: mastermind.score("1122", "xxxx"),
        lambda: rps.judge("lizard", "paper"),
        lambda: rps.commitment("lizard", "x"),
        lambda: guess.random_secret(5, 4, Chance()),
        lambda: guess_solver.hint(1, 100, [(50, "warmer")]),
        lambda: guess_solver.hint(1, 100, ["50"]),
        lambda: Chance().choice([]),
        lambda: Palette("ABCD").write("15"),
        lambda: mastermind.Game(mastermind.Size(), "1122", repeats=False),
        lambda: mastermind.Game(mastermind.Size(), "1122", max_turns=0),
        lambda: mastermind.random_code(mastermind.Size(4, 3), Chance(), repeats=False),
        lambda: mastermind.Game((3, 7), "123"),
        lambda: mastermind.all_codes((3, 7)),
        lambda: mastermind.random_code((3, 7), Chance()),
        lambda: mastermind.parse_turn("123=1,0", (3, 7)),
        lambda: mastermind_solver.hint((3, 7)),
        lambda: mastermind_solver.candidates((3, 7)),
        lambda: mastermind_solver.nudge((3, 7)),
        lambda: mastermind_solver.review((3, 7), []),
        lambda: mastermind_solver.par((3, 7)),
    ],
)
def test_a_library_caller_gets_a_refusal_not_garbage(misuse):
    with pytest.raises(Refusal):
        misuse()


# Strict mypy also complains of an `ignore` that was not needed.
CALLER = """
from smartcli.engines import guess, mastermind, rps, smart
from smartcli.engines.chance import Chance
from smartcli.solvers.smart import generate, grade, hint

def use(text: str, game: mastermind.Game) -> list[object]:
    smart.Game().play("3 2 A")
    return [
        generate(text, Chance()),
        rps.judge(text, text) == "win",  # type: ignore[comparison-overlap]
        game.result == "win",  # type: ignore[comparison-overlap]
        smart.Game().result == "win",  # type: ignore[comparison-overlap]
        guess.Game(1, 2, 1).result == "win",  # type: ignore[comparison-overlap]
        guess.Turn(1, text).reply == "high",  # type: ignore[comparison-overlap]
        grade(text) == "simple",  # type: ignore[comparison-overlap]
        hint(smart.Game()).kind == "single",  # type: ignore[comparison-overlap]
    ]
"""


@pytest.mark.skipif(not find_spec("mypy"), reason="needs the lint extra")
def test_mypy_catches_a_misspelt_word_and_allows_what_runs():
    argv = [sys.executable, "-m", "mypy", "--strict", "--config-file=", "-c", CALLER]
    done = subprocess.run(argv, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout
