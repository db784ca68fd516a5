"""Entering SMART moves with a cursor."""

from contextlib import suppress

import click

from smartcli.console.canvas import Canvas
from smartcli.console.keys import keyboard
from smartcli.console.prompts import Quit
from smartcli.console.signals import handling
from smartcli.console.smart_board import draw_board, name_marks, name_repeats, shows_marks
from smartcli.dialogues.smart.actions import Action, Controller, Note
from smartcli.engines.errors import Illegal, Refusal, Unreadable
from smartcli.engines.grids import EMPTY, LETTERS, SIDE
from smartcli.engines.smart import CELLS, Move, letter_at

LEAST_COLUMNS, LEAST_ROWS = 20, 10

_LEGEND = [
    "Arrows move   S M A R T place a letter",
    "Backspace erases   U undo   Y redo",
    "P pencil   N nudge   H hint   Q quit",
]
_SHORT_LEGEND = ["SMART place P pencil", "U undo Y redo Q quit", "N nudge H hint"]
_PENCIL = "Pencil on; P ends it"
_HELP = (
    "Fill each row and column with S, M, A, R and T. Arrows move, and Backspace erases."
    " N says where to look, and H gives a move."
)
_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_LETTERS = {letter.lower(): letter for letter in LETTERS} | dict.fromkeys(
    ("erase", ".", " "), EMPTY
)
# These cannot be undone, and are easy to press by mistake: Q is next to A, and in vim H moves left.
_SURE = {
    "q": "Press Q again to give up, or Ctrl-C to leave.",
    "h": "Press H again for a hint, which makes this game aided. Arrows move.",
    "n": "Press N again for a nudge, which makes this game aided.",
}
_ACTIONS: dict[str, Action] = {"u": "undo", "y": "redo"}


def play_by_keys(controller: Controller) -> None:
    """Redraw the board after each key. It stays on the screen afterwards."""
    console, screen = controller.console, _Screen(controller)
    canvas = Canvas(console, screen.paint)

    def redraw() -> None:
        if warning := console.take_warning():  # It has been printed below the board.
            screen.complaint = warning
            canvas.repeat()
        else:
            canvas.draw()

    def on_resize(_: int) -> None:
        with suppress(RuntimeError):  # It came in the middle of a drawing.
            canvas.draw()

    with keyboard(canvas.repeat) as keys, handling(on_resize, "SIGWINCH"):
        while not controller.game.result:
            redraw()
            try:
                screen.press(next(keys))
            except Refusal as refusal:
                screen.complaint = str(refusal)
                if console.strict:
                    message = f"A key was refused, and --strict is on: {refusal}"
                    raise click.ClickException(message) from None
    redraw()


class _Screen:
    """The cursor and the words below the board. A `complaint` lasts for one key."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._console = controller.console
        board = controller.game.board
        self._cursor = next((cell for cell in CELLS if letter_at(board, cell) == EMPTY), CELLS[0])
        self._remark = ""  # It stays up while the cursor moves.
        self._page = 0
        self._pencil = False
        self.complaint = ""

    def press(self, key: str) -> None:
        """Act on a key, or refuse it."""
        controller = self._controller
        if key == "enter":
            self._page += 1
            return
        last_complaint, self.complaint, self._page = self.complaint, "", 0
        if self._would_cost_something(key) and last_complaint != _SURE[key]:
            self.complaint = _SURE[key]
        elif key == "q":
            raise Quit
        elif not self._has_room():
            return  # Nobody should move on a board that they cannot see.
        elif key in _STEPS:
            (row, col), (down, right) = self._cursor, _STEPS[key]
            self._cursor = min(max(row + down, 1), SIDE), min(max(col + right, 1), SIDE)
        elif key == "p":
            self._pencil = not self._pencil
        elif key in _LETTERS and self._pencil:
            marks = set(controller.game.notes.get(self._cursor, "")) ^ {_LETTERS[key]}
            letters = "" if EMPTY in marks else "".join(c for c in LETTERS if c in marks)
            controller.act(Note(self._cursor, letters))
        elif key in _LETTERS:
            if _LETTERS[key] != letter_at(controller.game.board, self._cursor):
                self._remark = controller.act(Move(*self._cursor, _LETTERS[key]))
        elif key in _ACTIONS:
            self._remark = controller.act(_ACTIONS[key])
        elif key == "?":
            self._remark = _HELP
        elif key in ("h", "n") and self._console.no_hints:
            raise Illegal("This game is played with --no-hints.")
        elif key == "h":
            hint = controller.hint()
            self._cursor, self._remark = hint.move.cell, hint.reason
        elif key == "n":
            self._remark = controller.nudge()
        elif key.isprintable():
            raise Unreadable("That key does nothing.")

    def paint(self) -> list[str]:
        """Return the board and as much else as fits: the remark, the repeats, then the legend."""
        console, game = self._console, self._controller.game
        room = console.height - 1
        if game.result:
            return ["", *draw_board(console, self._controller.picture()), ""][-room:]
        if not self._has_room():
            needed = f"--keys needs {LEAST_COLUMNS}x{LEAST_ROWS}. Enlarge the window, or press Q."
            return self._wrap(needed)[:room]
        board = draw_board(console, self._controller.picture(self._cursor))
        if self._cursor in game.notes and not shows_marks(console):
            board.append(name_marks(self._cursor, game.notes[self._cursor]))
        remark = self._turn_page(self._wrap(self.complaint or self._remark), room - len(board))
        repeats = name_repeats(game.board)
        if len(repeats) > 3:
            repeats[2:] = [f"{len(repeats) - 2} more repeats are marked *."]
        repeats = self._wrap("\n".join(repeats))
        legend = _LEGEND if console.width >= len(_LEGEND[0]) else _SHORT_LEGEND
        if self._pencil:
            legend = [_PENCIL, *legend[1:]]
        for lines in (
            ["", *board, *repeats, "", *legend, *remark],
            [*board, *repeats, *legend, *remark],
            [*board, *repeats, *remark] if remark else [*board, *legend][:room],
        ):
            if len(lines) <= room:
                return lines
        return [*board, *remark]

    def _would_cost_something(self, key: str) -> bool:
        """Tell whether a key would throw something away, or would make a recorded game aided."""
        controller = self._controller
        if key == "q":
            return controller.has_something_to_lose
        return key in _SURE and controller.help_would_count and not self._console.no_hints

    def _has_room(self) -> bool:
        return self._console.width >= LEAST_COLUMNS and self._console.height >= LEAST_ROWS

    def _wrap(self, text: str) -> list[str]:
        """Break text into lines that fit, even if that cuts a word, such as a long path."""
        width = self._console.width
        lines = self._console.wrap(text).splitlines()
        return [line[at : at + width] for line in lines for at in range(0, len(line), width)]

    def _turn_page(self, lines: list[str], room: int) -> list[str]:
        if len(lines) <= room:
            return lines
        pages = [lines[at : at + room - 1] for at in range(0, len(lines), room - 1)]
        page = self._page % len(pages)
        return [*pages[page], f"({page + 1}/{len(pages)}) Enter: more"]
