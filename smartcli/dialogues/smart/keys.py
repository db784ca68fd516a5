"""Entering SMART moves with a cursor."""

import click

from smartcli.console.keys import Canvas, keyboard
from smartcli.console.prompts import Quit
from smartcli.console.smart_board import draw_board
from smartcli.dialogues.smart.play import Table
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.smart import CELLS, EMPTY, LETTERS, SIDE, Cell, Move, letter_at

_LEGEND = """\
Arrows move   S M A R T place a letter
Backspace erases   U undo   Y redo
H hint   Q quit"""
_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_LETTERS = {letter.lower(): letter for letter in LETTERS} | dict.fromkeys(
    ("erase", ".", " "), EMPTY
)
_SURE = "Press Q again to give up, or Ctrl-C to leave."  # Q is next to A, and quitting is final.
_ACTIONS = {"u": "undo", "y": "redo"}


def play_by_keys(table: Table) -> None:
    """Redraw the board after each key. It stays on the screen afterwards."""
    console, game, recorder = table.session.console, table.game, table.session.recorder
    cursor = next((cell for cell in CELLS if letter_at(game.board, cell) == EMPTY), CELLS[0])
    canvas, remark, complaint = Canvas(console), "", ""
    with keyboard(canvas.repeat) as keys:
        while not game.result:
            board = draw_board(console, game.board, game.puzzle, cursor)
            canvas.draw(f"\n{board}\n\n{_LEGEND}\n{complaint or remark}")
            recording, complaint = recorder.active, ""
            try:
                cursor, remark = _press(table, next(keys), cursor, remark)
            except Refusal as refusal:
                complaint = str(refusal)
                if console.strict:
                    message = f"A key was refused, and --strict is on: {refusal}"
                    raise click.ClickException(message) from None
            if recording and not recorder.active:
                canvas.repeat()  # A warning has just been printed below the board.
    canvas.draw(f"\n{draw_board(console, game.board, game.puzzle)}\n")


def _press(table: Table, key: str, cursor: Cell, remark: str) -> tuple[Cell, str]:
    """Return the cursor and the remark after a key. A hint stays up while the cursor moves."""
    if key in _STEPS:
        (row, col), (down, right) = cursor, _STEPS[key]
        return (min(max(row + down, 1), SIDE), min(max(col + right, 1), SIDE)), remark
    if key in _LETTERS:
        if _LETTERS[key] == letter_at(table.game.board, cursor):
            return cursor, remark
        return cursor, table.act(str(Move(*cursor, _LETTERS[key])))
    if key in _ACTIONS:
        return cursor, table.act(_ACTIONS[key])
    if key in ("h", "?"):
        hint = table.hint()
        return hint.move.cell, hint.reason
    if key == "q":
        if remark == _SURE or not table.game.turns:
            raise Quit
        return cursor, _SURE
    if key.isprintable():
        raise Unreadable("That key does nothing. Use the ones above.")
    return cursor, remark
