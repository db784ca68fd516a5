"""Solving a game that is being played somewhere else."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import TypeVar

import click

from smartcli.console.mastermind_board import draw_code, draw_legend
from smartcli.console.prompts import Console, Question, Quit
from smartcli.console.smart_board import show_board
from smartcli.dialogues.mastermind_advice import show_hint
from smartcli.engines import guess, mastermind
from smartcli.engines.errors import Illegal
from smartcli.engines.smart import Board
from smartcli.engines.text import counted

T = TypeVar("T")

_UNDO = "Type undo to take back your last answer, or quit to stop."


def solve_mastermind(console: Console, size: mastermind.Size) -> None:
    """Suggest guesses and read their results, until one is all black."""
    from smartcli.solvers.mastermind import check

    turns: list[mastermind.Turn] = []
    suggested = ""

    def suggest() -> None:
        nonlocal suggested
        suggested = show_hint(console, size, turns, f"\nRow {len(turns) + 1}")

    def parse(line: str) -> mastermind.Turn:
        turn = mastermind.parse_turn(line if "=" in line else f"{suggested}={line}", size)
        _check_answer(lambda: check(size, [*turns, turn]), turns)
        return turn

    example = "1" * size.pegs
    help = (
        "Type the black and white pegs, such as 1 0."
        f" If you played another code, type it too: {example}=1,0.\n{_UNDO}"
    )
    console.say("\n".join(draw_legend(console, size)))
    question = Question("feedback", "Result (black white): ", help, suggest)
    if _converse(console, question, turns, parse, lambda turn: turn.score.black == size.pegs):
        secret = turns[-1].guess
        _show_solved(console, len(turns), secret, f"The secret is {draw_code(console, secret)}.")


def advise_mastermind(
    console: Console, size: mastermind.Size, turns: Sequence[mastermind.Turn]
) -> None:
    """Suggest one guess."""
    try:
        show_hint(console, size, turns, "Next guess")
    except Illegal as refusal:
        raise click.ClickException(str(refusal)) from None


def solve_guess(console: Console, low: int, high: int) -> None:
    """Guess the user's number."""
    from smartcli.solvers.guess import hint

    turns: list[guess.Turn] = []

    def suggest() -> None:
        advice = hint(low, high, turns)
        text = f"Guess {len(turns) + 1}: is it {advice.guess}?"
        console.hint(advice.guess, advice.reason, text, min=advice.low, max=advice.high)

    def parse(line: str) -> guess.Turn:
        turn = guess.Turn(hint(low, high, turns).guess, guess.parse_reply(line))
        _check_answer(lambda: hint(low, high, [*turns, turn]), turns)
        return turn

    help = f"Type higher if your number is above my guess, lower if below, or correct.\n{_UNDO}"
    console.say(f"Think of a number from {low} to {high}.")
    question = Question("feedback", "Higher, lower or correct? ", help, suggest)
    if _converse(console, question, turns, parse, lambda turn: turn.reply == "correct"):
        _show_solved(console, len(turns), turns[-1].guess, f"Your number is {turns[-1].guess}.")


def solve_smart(console: Console, board: Board) -> None:
    """Show the steps and the solution, or fail if there is none or there are several."""
    from smartcli.solvers.smart import require_solvable, solutions, steps

    try:
        require_solvable(board)
    except Illegal as refusal:
        raise click.ClickException(str(refusal)) from None
    found = list(islice(solutions(board), 2))
    if found[1:]:
        console.say("Two of the solutions:")
    else:
        for number, (move, kind, reason) in enumerate(steps(board), 1):
            console.hint(move, reason, f"{number}. {reason}", kind=kind)
    for solution in found:
        show_board(console, solution, board)
    if found[1:]:
        raise click.ClickException("This grid has several solutions.")


def _converse(
    console: Console,
    question: Question,
    turns: list[T],
    parse: Callable[[str], T],
    solves: Callable[[T], bool],
) -> bool:
    """Add to `turns`, or undo them, until one `solves` the game. Return False on `quit`."""

    def accept(line: str) -> bool:
        if line.lower() != "undo":
            turns.append(parse(line))
            return solves(turns[-1])
        if not turns:
            raise Illegal("There is no answer to undo. Give one first.")
        turns.pop()
        return False

    assert question.hint
    console.mention_help()
    try:
        question.hint()
        while not console.ask(question, accept):
            question.hint()
    except Quit:
        console.emit("end", result="quit", turns=len(turns))
        return False
    return True


def _check_answer(check: Callable[[], object], turns: Sequence[object]) -> None:
    """Add the way out to the solver's refusal of a new answer."""
    try:
        check()
    except Illegal as refusal:
        undo = ", or type undo to change an earlier one" if turns else ""
        raise Illegal(f"{refusal} Give this answer again{undo}.") from None


def _show_solved(console: Console, turns: int, secret: object, text: str) -> None:
    text = f"Solved in {counted(turns, 'guess', 'guesses')}.\n{text}"
    console.emit("end", text, result="won", turns=turns, secret=secret)
