"""Drawing the SMART board: as a grid, without its lines on a small screen, or as sentences."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from smartcli.console.output import Output
from smartcli.engines import smart
from smartcli.engines.grids import EMPTY, LETTERS, SIDE, Board
from smartcli.engines.smart import NUMBERS, Cell, letter_at, name_of
from smartcli.engines.text import listing

_BLUE = 32  # Of the 256 fixed colors, one that reads on both light and dark backgrounds.
_GRID_HEIGHT = 18  # The least screen that holds the grid's lines and a few below them.
_NARROW, _WIDE = len(" S "), len(":smart")  # A cell's width, without pencil marks and with them.


class Picture(NamedTuple):
    """A board to draw. The `puzzle` tells which letters are clues."""

    board: Board
    puzzle: Board
    notes: Mapping[Cell, str] = {}
    cursor: Cell | None = None
    flagged: Sequence[Cell] = ()  # Drawn as (S).
    symbols: str = LETTERS

    def symbol_at(self, cell: Cell, blank: str) -> str:
        """Return what the cell holds, in the picture's symbols."""
        letter = letter_at(self.board, cell)
        return blank if letter == EMPTY else self.symbols[LETTERS.index(letter)]


def show_board(output: Output, picture: Picture, **fields: object) -> None:
    """Emit the `board` event."""
    board, notes = picture.board, picture.notes
    if not output.json:
        marks = [] if shows_marks(output) else [name_marks(*note) for note in notes.items()]
        output.say("\n".join(["", *draw_board(output, picture), *name_repeats(board), *marks, ""]))
        return
    output.emit(
        "board",
        rows=[row.translate(str.maketrans(LETTERS, picture.symbols)) for row in board],
        conflicts=smart.conflicts(board),
        notes=[{"row": r, "col": c, "letters": letters} for (r, c), letters in notes.items()],
        **fields,
    )


def say_rows(output: Output, picture: Picture, rows: Sequence[int]) -> None:
    """Read out just the rows that have changed, and any repeats."""
    sentences = _sentences(picture, [])
    output.say("\n".join([*(sentences[row - 1] for row in rows), *name_repeats(picture.board)]))


def name_repeats(board: Board) -> list[str]:
    """Return a sentence for each letter that repeats in a line."""
    sentences = []
    for (line, letter), cells in smart.repeats(board).items():
        across, index = ("columns", 1) if line.startswith("row") else ("rows", 0)
        places = listing(cell[index] for cell in cells)
        sentences.append(f"{letter} repeats in {line} ({across} {places}).")
    return sentences


def shows_marks(output: Output) -> bool:
    """Tell whether pencil marks fit in their cells. If not, a marked cell is just a colon."""
    return output.plain or output.width >= 2 + SIDE * _WIDE


def name_marks(cell: Cell, letters: str) -> str:
    """Say what a cell's pencil marks are, in few words."""
    return f"Marks at {cell[0]} {cell[1]}: {letters}"


def draw_board(output: Output, picture: Picture) -> list[str]:
    """Return the board's lines."""
    own = smart.own_cells(picture.board, picture.puzzle)
    if output.plain:
        return _sentences(picture, own)
    conflicts = smart.conflicts(picture.board)
    width = _WIDE if picture.notes and shows_marks(output) else _NARROW
    lined = output.width >= 3 + SIDE * (width + 1) and output.height >= _GRID_HEIGHT

    def draw(cell: Cell) -> str:
        here = cell == picture.cursor
        if marks := picture.notes.get(cell):
            text = "[:]" if here else " : "
            if width == _WIDE:
                text = f"{'>' if here else ':'}{marks.lower()}".ljust(width)
            return output.style(text, reverse=here)
        letter = picture.symbol_at(cell, " " if lined else EMPTY)
        form = "({})" if cell in picture.flagged else " {} "
        if output.screen:  # A pipe gets the bare grid, which is easier to parse.
            form = "[{}]" if here else "*{}*" if cell in conflicts else form
            if cell in own and not output.color:
                letter = letter.lower()
        wrong = cell in conflicts or cell in picture.flagged
        color = "red" if wrong else _BLUE if cell in own else None
        clue = cell not in own and letter_at(picture.board, cell) != EMPTY
        return output.style(f"{form.format(letter):^{width}}", fg=color, bold=clue, reverse=here)

    bar = "|" if lined else ""
    rule = ["  +" + f"{'-' * width}+" * SIDE] if lined else []
    numbers = "".join(f"{' ' * len(bar)}{col:^{width}}" for col in NUMBERS)
    lines = [f"  {numbers}".rstrip(), *rule]
    for row in NUMBERS:
        lines += [f"{row} {bar}" + "".join(draw((row, col)) + bar for col in NUMBERS), *rule]
    return lines


def _sentences(picture: Picture, own: list[Cell]) -> list[str]:
    def say(cell: Cell) -> str:
        marks = picture.notes.get(cell)
        return picture.symbol_at(cell, "blank") + (f" (marked {' '.join(marks)})" if marks else "")

    lines = [f"Row {row}: {', '.join(say((row, col)) for col in NUMBERS)}" for row in NUMBERS]
    if own:
        lines.append(f"Not clues: {'; '.join(map(name_of, own))}.")
    return lines
