"""Entering SMART moves line by line."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from smartcli.console.prompts import Question
from smartcli.console.smart_board import say_rows, show_board
from smartcli.dialogues.smart.table import Table
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.grids import SIDE
from smartcli.engines.smart import (
    CELLS,
    format_grid,
    parse_grid,
    parse_letter,
    parse_move,
    parse_note,
    parse_number,
    split_move,
)

_ANYWHERE = """
You can also type:
  3 1 T        a whole move (. erases)
  note 3 1 SA  pencil marks for a cell
  SMART/...    a whole grid at once
  board        show the board again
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
    words = _words(table)
    console.mention_help()
    show_board(console, table.picture(), move=None)
    if console.at_keyboard:
        console.say("A whole move fits on one line, as in 31t.")
    answers: list[object] = []  # The parts of the move so far.
    while not game.result:
        part = _PARTS[len(answers)]
        question = Question(part.ask, part.prompt, part.help + _ANYWHERE, words)
        action = console.ask_once(question, partial(_take, table, answers))
        if action != "":  # A refusal, like a finished move, starts over at the row.
            answers.clear()
            _show(table, action)


def _words(table: Table) -> dict[str, Callable[[], None]]:
    console = table.session.console

    def give_hint() -> None:
        hint = table.hint()
        console.hint(hint.move, hint.reason, kind=hint.kind)

    return {
        "hint": give_hint,
        "nudge": lambda: console.nudge(table.nudge()),
        "board": lambda: show_board(console, table.picture(), move=None),
    }


def _take(table: Table, answers: list[object], line: str) -> str:
    """Return the action that this line has completed, or "" if the move needs more."""
    try:
        action = _whole_action(line)
        if not action:
            answers.append(_PARTS[len(answers)].parse(line))
            if len(answers) < len(_PARTS):
                return ""
            action = " ".join(map(str, answers))
    except Refusal as refusal:
        advice = _advice(str(refusal), line) if table.session.console.at_keyboard else ""
        raise Unreadable(f"{refusal}{advice}") from None
    if remark := table.act(action):
        table.session.console.say(remark)
    return action


def _whole_action(line: str) -> str | None:
    if line.lower() in ("undo", "redo"):
        return line.lower()
    if line.lower().startswith("note"):
        (row, col), letters = parse_note(line[len("note") :])
        return f"note {row} {col} {letters.upper()}".rstrip()
    if len(split_move(line)) == 3:
        return str(parse_move(line))
    try:
        return format_grid(parse_grid(line)) if len(line) >= len(CELLS) or "/" in line else None
    except Refusal:
        if line.count("/") == SIDE - 1:
            raise
        return None


def _advice(refusal: str, line: str) -> str:
    """Return what may help a person, beyond the refusal that scripts rely on."""
    if refusal.startswith("Invalid letter"):
        return "\nTo erase, use a dot, as in 1 2 ."
    if line[:1].isalpha():
        return "\nType a move such as 31t, or undo, redo, note, nudge, hint, help or quit."
    return ""


def _show(table: Table, action: str | None) -> None:
    """Show the board after an action, or after a refusal if there is none."""
    console, game = table.session.console, table.game
    if not console.reads_aloud:
        show_board(console, table.picture(), move=action)
    elif action:
        noted = action.startswith("note")
        rows = {int(action.split()[1])} if noted else {move.row for move in game.last_step}
        say_rows(console, table.picture(), sorted(rows))
