"""Entering SMART moves line by line."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from smartcli.console.prompts import Question
from smartcli.console.smart_board import show_board
from smartcli.dialogues.smart.play import Table
from smartcli.engines.errors import Unreadable
from smartcli.engines.smart import parse_letter, parse_move, parse_note, parse_number, split_move

_ANYWHERE = """
You can also type:
  3 1 T        a whole move (. erases)
  note 3 1 SA  pencil marks for a cell
  undo         take back the last move
  redo         make it again
  nudge        where to look next
  hint         the next step, and why
  quit         give up, see a solution"""


class _Part(NamedTuple):
    """One of the three questions that make up a move."""

    ask: str
    prompt: str
    help: str
    parse: Callable[[str], object]


def _parse_row(text: str) -> int:
    fields = split_move(text)
    if len(fields) == 2 and fields[0].isdigit():
        raise Unreadable("Invalid row number!\nType just a row, or a whole move such as 3 1 T.")
    return parse_number(text, "row")


def _parse_column(text: str) -> int:
    return parse_number(text, "column")


_PARTS = (
    _Part("row", "Enter a row (1-5): ", "Type a row, from 1 (top) to 5.", _parse_row),
    _Part("col", "Enter a column (1-5): ", "Type a column, from 1 (left) to 5.", _parse_column),
    _Part(
        "letter",
        "Enter a letter (S,M,A,R or T): ",
        "Type S, M, A, R or T, or . to erase.",
        parse_letter,
    ),
)


def play_by_prompts(table: Table) -> None:
    """Show the board before each move, and after the last."""
    console, game = table.session.console, table.game

    def give_hint() -> None:
        hint = table.hint()
        console.hint(hint.move, hint.reason, kind=hint.kind)

    words = {"hint": give_hint, "nudge": lambda: console.nudge(table.nudge())}
    console.mention_help()
    show_board(console, table.picture())
    answers: list[object] = []  # The parts of the move so far.
    while not game.result:
        part = _PARTS[len(answers)]
        question = Question(part.ask, part.prompt, part.help + _ANYWHERE, words)
        # A refusal, like a finished move, starts over at the row.
        answers = console.ask_once(question, partial(_take, table, answers)) or []
        if not answers:
            show_board(console, table.picture())


def _take(table: Table, answers: list[object], line: str) -> list[object]:
    """Return the parts of the move with this line among them, or none once the move is made."""
    action = _whole_action(line)
    if not action:
        answers = [*answers, _PARTS[len(answers)].parse(line)]
        if len(answers) < len(_PARTS):
            return answers
        action = " ".join(map(str, answers))
    if remark := table.act(action):
        table.session.console.say(remark)
    return []


def _whole_action(line: str) -> str | None:
    if line.lower() in ("undo", "redo"):
        return line.lower()
    if line.lower().startswith("note"):
        (row, col), letters = parse_note(line[len("note") :])
        return f"note {row} {col} {letters.upper()}".rstrip()
    return str(parse_move(line)) if len(split_move(line)) == 3 else None
