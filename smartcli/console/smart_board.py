"""Drawing the SMART board, as a grid or as sentences."""

from smartcli.console.output import Output
from smartcli.engines import smart
from smartcli.engines.smart import EMPTY, LETTERS, NUMBERS, Board, Cell, letter_at, name_of
from smartcli.engines.text import listing

_HEADER = "  " + "".join(f"  {col} " for col in NUMBERS).rstrip()
_RULE = "  +" + "---+" * len(NUMBERS)
_BLUE = 32  # Of the 256 fixed colors, one that reads on both light and dark backgrounds.


def show_board(
    output: Output, board: Board, puzzle: Board, symbols: str = LETTERS, **fields: object
) -> None:
    """Emit the `board` event. A board with no repeat may be shown in other `symbols`."""
    board, puzzle = (_in_symbols(rows, symbols) for rows in (board, puzzle))
    text = f"\n{draw_board(output, board, puzzle)}\n"
    output.emit("board", text, rows=board, conflicts=smart.repeating_cells(board), **fields)


def _in_symbols(board: Board, symbols: str) -> Board:
    return tuple(row.translate(str.maketrans(LETTERS, symbols)) for row in board)


def draw_board(output: Output, board: Board, puzzle: Board, cursor: Cell | None = None) -> str:
    """Draw the board, and name its repeats below it. The `puzzle` tells which letters are clues."""
    own = smart.own_cells(board, puzzle)
    lines = _sentences(board, own) if output.plain else _grid(output, board, own, cursor)
    repeats = []
    for (line, letter), cells in smart.repeats(board).items():
        across, index = ("columns", 1) if line.startswith("row") else ("rows", 0)
        repeats.append(f"{letter} repeats in {line} ({across} {listing(c[index] for c in cells)}).")
    if cursor and len(repeats) > 3:  # With a cursor, the board must stay on the screen.
        repeats[2:] = [f"{len(repeats) - 2} more repeats are marked *."]
    return "\n".join(lines + repeats)


def _sentences(board: Board, own: list[Cell]) -> list[str]:
    lines = [
        f"Row {number}: " + ", ".join("blank" if letter == EMPTY else letter for letter in row)
        for number, row in enumerate(board, 1)
    ]
    if own:
        lines.append(f"Not clues: {'; '.join(map(name_of, own))}.")
    return lines


def _grid(output: Output, board: Board, own: list[Cell], cursor: Cell | None) -> list[str]:
    conflicts = smart.repeating_cells(board)

    def draw(cell: Cell) -> str:
        letter = letter_at(board, cell).replace(EMPTY, " ")
        left, right = "  "
        if output.screen:  # A pipe gets the bare grid, which is easier to parse.
            left, right = "[]" if cell == cursor else "**" if cell in conflicts else "  "
            if cell in own and not output.color:
                letter = letter.lower()
        color = "red" if cell in conflicts else _BLUE if cell in own else None
        bold = cell not in own and letter != " "
        return output.style(left + letter + right, fg=color, bold=bold, reverse=cell == cursor)

    lines = [_HEADER, _RULE]
    for row in NUMBERS:
        lines += f"{row} |" + "".join(f"{draw((row, col))}|" for col in NUMBERS), _RULE
    return lines
