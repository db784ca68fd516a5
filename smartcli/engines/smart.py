"""SMART: fill a 5x5 board so that every row and column holds S, M, A, R and T once.

Any letter may be placed in any cell that is not locked, even where it repeats. Any full board with
no repeat wins. Rows and columns count from 1.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from smartcli.engines.errors import Illegal, Unreadable
from smartcli.engines.grids import EMPTY, LETTERS, SIDE, Board, read_grid
from smartcli.engines.text import fold, parse_integer, words

__all__ = [
    "CLASSIC",
    "Game",
    "Move",
    "conflicts",
    "format_grid",
    "is_solved",
    "parse_grid",
    "parse_move",
    "place",
]

AnyBoard = Sequence[str]  # A board, or any text that `parse_grid` reads.
Cell = tuple[int, int]  # Row and column.

NUMBERS = range(1, SIDE + 1)
CELLS = [(row, col) for row in NUMBERS for col in NUMBERS]
CLASSIC: Board = ("SMART", ".TSM.", "..R.S", ".SM..", "..TS.")

# Each row and each column, by name.
LINES = {f"row {row}": [(row, col) for col in NUMBERS] for row in NUMBERS}
LINES |= {f"column {col}": [(row, col) for row in NUMBERS] for col in NUMBERS}


class NotALetter(Unreadable):
    """What was given for a letter is none of ours."""


class Move(NamedTuple):
    """A letter for a cell, or "." to empty it."""

    row: int
    col: int
    letter: str

    def __str__(self) -> str:
        return f"{self.row} {self.col} {self.letter}"

    @property
    def cell(self) -> Cell:
        """The row and column."""
        return self.row, self.col


Step = tuple[Move, ...]  # What one turn does: a move, or one for each cell of a whole grid.


def name_of(cell: Cell) -> str:
    """Return "row 2, column 1"."""
    return f"row {cell[0]}, column {cell[1]}"


def letter_at(board: Board, cell: Cell) -> str:
    """Return the cell's letter, or "."."""
    return board[cell[0] - 1][cell[1] - 1]


def own_cells(board: Board, puzzle: Board) -> list[Cell]:
    """Return the cells that hold a letter other than the puzzle's, in reading order."""
    return [c for c in CELLS if letter_at(board, c) not in (EMPTY, letter_at(puzzle, c))]


def place(board: AnyBoard, move: Move | str) -> Board:
    """Return the board after a move."""
    board, move = as_board(board), parse_move(str(move))
    row = board[move.row - 1]
    changed = row[: move.col - 1] + move.letter + row[move.col :]
    return (*board[: move.row - 1], changed, *board[move.row :])


def repeats(board: Board) -> dict[tuple[str, str], list[Cell]]:
    """Map each line and letter that breaks the rule, such as ("row 3", "S"), to its cells."""
    found = {}
    for (line, cells), letters in zip(LINES.items(), _lines(board), strict=True):
        for letter in LETTERS:
            if letters.count(letter) > 1:
                found[line, letter] = [cell for cell in cells if letter_at(board, cell) == letter]
    return found


def _lines(board: Board) -> list[str]:
    """Return the rows and then the columns, as `LINES` has them."""
    return [*board, *map("".join, zip(*board, strict=True))]


def conflicts(board: AnyBoard) -> list[Cell]:
    """Return the cells whose letter repeats in their row or column, in reading order."""
    return sorted({cell for cells in repeats(as_board(board)).values() for cell in cells})


def is_solved(board: AnyBoard) -> bool:
    """Tell whether every row and column holds every letter."""
    return all(set(line) == set(LETTERS) for line in _lines(as_board(board)))


def parse_number(text: str, of: str) -> int:
    """Read a row or column number. `of` is "row" or "column", for the refusal."""
    try:
        return parse_integer(text, 1, SIDE)
    except (Illegal, Unreadable) as refusal:
        raise type(refusal)(f"Invalid {of} number!") from None


def parse_letter(text: str) -> str:
    """Read a letter in either case, or "." for none."""
    letter = fold(text).upper()
    if letter not in {*LETTERS, EMPTY}:
        raise NotALetter("Invalid letter. Use 'S', 'M', 'A', 'R', or 'T'!")
    return letter


def split_move(text: str) -> list[str]:
    """Split a move such as `3 1 T`, `3,1,t` or `31t` into its row, its column and its letter.

    Any other text is split into words, so the caller must check that there are three.
    """
    fields = words(text)
    packed = "".join(fields)
    if len(packed) == 3 and packed[:2].isdigit() and not packed[2].isdigit():
        return list(packed)
    return fields


def parse_move(text: str) -> Move:
    """Read a whole move: `3 1 T`, `3,1,t` or `31t`."""
    fields = split_move(text)
    if len(fields) != 3:
        raise Unreadable("A move is a row, a column and a letter, such as 3 1 T.")
    row, col, letter = fields
    return Move(parse_number(row, "row"), parse_number(col, "column"), parse_letter(letter))


def parse_note(text: str) -> tuple[Cell, str]:
    """Read a cell and its pencil marks, which may be none: `3 1 SA`, `31sa` or `3 1`."""
    packed = "".join(words(text))
    if not (packed[:2].isdigit() and packed[1:]) or packed[2:3].isdigit():
        raise Unreadable("A note is a row, a column and some letters, such as note 3 1 SA.")
    cell = parse_number(packed[0], "row"), parse_number(packed[1], "column")
    return cell, packed[2:]


def parse_grid(text: str) -> Board:
    """Read 25 cells of SMART, 1-5, 0-4 or A-E: typed in a row, as CSV, or drawn with borders.

    A blank is one of `.0_-*?`, or an empty field. The board returned is in the letters of SMART.
    """
    return read_grid(text).board


def as_board(board: AnyBoard) -> Board:
    """Return the board that a caller means by five rows, or by any text that `parse_grid` reads."""
    rows = tuple(row if isinstance(row, str) else "".join(map(str, row)) for row in board)
    if [len(row) for row in rows] == [SIDE] * SIDE and set("".join(rows)) <= {*LETTERS, EMPTY}:
        return rows
    return parse_grid(board if isinstance(board, str) else "/".join(rows))


def format_grid(board: AnyBoard) -> str:
    """Write a board as `parse_grid` reads it."""
    return "/".join(as_board(board))


class Game:
    """A puzzle and the moves made on it, up to `max_turns`. If `locked`, its clues must stay."""

    def __init__(
        self, puzzle: AnyBoard = CLASSIC, *, locked: bool = False, max_turns: int | None = None
    ) -> None:
        self.puzzle = as_board(puzzle)
        self.locked = locked
        self.max_turns = max_turns
        self.board = self.puzzle
        self.turns = 0  # Every move or grid played, whether or not it was undone.
        self.last_step: Step = ()  # What was last played, undone or redone.
        self._done: list[tuple[Step, Board]] = []  # Each step, and the board before it.
        self._undone: list[Step] = []
        self._notes: dict[Cell, str] = {}

    @property
    def moves(self) -> list[Move]:
        """The moves that stand, oldest first."""
        return [move for step, _ in self._done for move in step]

    @property
    def result(self) -> Literal["won", "lost"] | None:
        """Either "won" or "lost", or None while the game goes on."""
        if is_solved(self.board):
            return "won"
        return "lost" if self.turns == self.max_turns else None

    @property
    def notes(self) -> dict[Cell, str]:
        """The pencil marks of the empty cells. Those under a letter come back if it is erased."""
        empty = (cell for cell in sorted(self._notes) if letter_at(self.board, cell) == EMPTY)
        return {cell: self._notes[cell] for cell in empty if self._notes[cell]}

    def note(self, row: int, col: int, letters: str = "") -> None:
        """Set an empty cell's pencil marks. That is no turn, and `undo` does not take it back."""
        self._require_unfinished()
        cell = self.check(Move(row, col, EMPTY)).cell
        marks = set(map(parse_letter, letters))
        if letter_at(self.board, cell) != EMPTY:
            raise Illegal(f"Marks go in an empty cell, and {name_of(cell)} has a letter.")
        self._notes[cell] = "".join(letter for letter in LETTERS if letter in marks)

    def check(self, move: Move | str) -> Move:
        """Return the move as a `Move`, or refuse it if it would change a locked clue."""
        move = parse_move(str(move))
        if self.locked and letter_at(self.puzzle, move.cell) != EMPTY:
            raise Illegal(
                f"The {letter_at(self.puzzle, move.cell)} at {name_of(move.cell)} is a locked clue."
                " Choose a cell that started empty."
            )
        return move

    def play(self, move: Move | str) -> None:
        """Make a move, which may be text. Whatever was undone can no longer be redone."""
        self._require_unfinished()
        self._take_turn((self.check(move),))

    def fill(self, grid: AnyBoard) -> None:
        """Make the board this grid, in one turn that one `undo` takes back."""
        self._require_unfinished()
        board = as_board(grid)
        step = tuple(Move(*cell, letter_at(board, cell)) for cell in CELLS)
        for move in step:
            if move.letter != letter_at(self.puzzle, move.cell):
                self.check(move)
        self._take_turn(step)

    def undo(self) -> Move:
        """Take back the last move or grid, and return its first move."""
        self._require_unfinished()
        if not self._done:
            raise Illegal("There is no move to undo. Make a move first.")
        self.last_step, self.board = self._done.pop()
        self._undone.append(self.last_step)
        return self.last_step[0]

    def redo(self) -> Move:
        """Make the last undone move or grid again, and return its first move."""
        if not self._undone:
            raise Illegal("There is no move to redo. Redo works only after undo.")
        self._make(self._undone.pop())
        return self.last_step[0]

    def _require_unfinished(self) -> None:
        if self.result:
            raise Illegal("The game is over.")

    def _take_turn(self, step: Step) -> None:
        self._make(step)
        self._undone.clear()
        self.turns += 1

    def _make(self, step: Step) -> None:
        self._done.append((step, self.board))
        self.last_step = step
        for move in step:
            self.board = place(self.board, move)
