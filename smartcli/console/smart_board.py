"""Drawing the SMART board, as a grid or as sentences."""

from smartcli.console.output import Output
from smartcli.engines import smart
from smartcli.engines.smart import EMPTY, LETTERS, NUMBERS, SIDE, Board, Cell, letter_at, name_of
from smartcli.engines.text import listing

_BLUE = 32  # Of the 256 fixed colors, one that reads on both light and dark backgrounds.
_GRID_HEIGHT = 18  # The least screen that holds the grid's lines and a few below them.


def show_board(
    output: Output, board: Board, puzzle: Board, symbols: str = LETTERS, **fields: object
) -> None:
    """Emit the `board` event. A board with no repeat may be shown in other `symbols`."""
    conflicts, repeats = smart.conflicts(board), name_repeats(board)
    lines = [] if output.json else draw_board(output, board, puzzle, symbols=symbols)
    rows = [row.translate(str.maketrans(LETTERS, symbols)) for row in board]
    text = "\n".join(["", *lines, *repeats, ""])
    output.emit("board", text, rows=rows, conflicts=conflicts, **fields)


def name_repeats(board: Board) -> list[str]:
    """Return a sentence for each letter that repeats in a line."""
    sentences = []
    for (line, letter), cells in smart.repeats(board).items():
        across, index = ("columns", 1) if line.startswith("row") else ("rows", 0)
        places = listing(cell[index] for cell in cells)
        sentences.append(f"{letter} repeats in {line} ({across} {places}).")
    return sentences


def draw_board(
    output: Output, board: Board, puzzle: Board, cursor: Cell | None = None, symbols: str = LETTERS
) -> list[str]:
    """Draw the board, without lines if the screen is small. The `puzzle` tells the clues."""
    own, conflicts = smart.own_cells(board, puzzle), smart.conflicts(board)
    spelling = dict(zip(LETTERS, symbols, strict=True))
    if output.plain:
        return _sentences(board, own, spelling)
    lined = output.width >= len("1 |" + " S |" * SIDE) and output.height >= _GRID_HEIGHT

    def draw(cell: Cell) -> str:
        letter = spelling.get(letter_at(board, cell), " " if lined else EMPTY)
        left, right = " ", " "
        if output.screen:  # A pipe gets the bare grid, which is easier to parse.
            if cell == cursor:
                left, right = "[", "]"
            elif cell in conflicts:
                left, right = "*", "*"
            if cell in own and not output.color:
                letter = letter.lower()
        color = "red" if cell in conflicts else _BLUE if cell in own else None
        bold = cell not in own and letter_at(board, cell) != EMPTY
        return output.style(left + letter + right, fg=color, bold=bold, reverse=cell == cursor)

    bar = "|" if lined else ""
    rule = ["  +" + "---+" * SIDE] if lined else []
    lines = ["  " + "".join(f"{' ' * len(bar)} {col} " for col in NUMBERS).rstrip(), *rule]
    for row in NUMBERS:
        lines += [f"{row} {bar}" + "".join(draw((row, col)) + bar for col in NUMBERS), *rule]
    return lines


def _sentences(board: Board, own: list[Cell], spelling: dict[str, str]) -> list[str]:
    lines = [
        f"Row {number}: " + ", ".join(spelling.get(letter, "blank") for letter in row)
        for number, row in enumerate(board, 1)
    ]
    if own:
        lines.append(f"Not clues: {'; '.join(map(name_of, own))}.")
    return lines
