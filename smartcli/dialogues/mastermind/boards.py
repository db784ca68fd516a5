"""Suggesting another board when the rows do not fit this one. The board is never guessed.

A board or a length is suggested only after all the rows have been read with it.
"""

from collections.abc import Callable

from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.mastermind import MAX_PEGS, Rules
from smartcli.engines.palette import Palette, parse_symbols
from smartcli.engines.rows import code_in
from smartcli.engines.text import listing, quote
from smartcli.readers.rows import Board, Reading, UnclearLength
from smartcli.solvers.mastermind.position import GameSoFar

Reader = Callable[[Board], Reading]  # Reads all the rows.

_NAME_THEM = "name all its pegs with --symbols"
_COMMON_PALETTES = {
    "--colors 6": Palette.numbered(6),
    "--colors 8": Palette.numbered(8),
    "--symbols 0-9": parse_symbols("0-9"),
    "--symbols RGBYOP": parse_symbols("RGBYOP"),
}


def read_or_suggest(read: Reader, board: Board, repeats: bool) -> Reading:
    """Read the rows. If a peg or a length is refused, add to the refusal an option that helps."""
    try:
        return read(board)
    except UnclearLength as refusal:
        boards = (board._replace(pegs=pegs) for pegs in range(1, MAX_PEGS + 1))
        options = [f"--pegs {other.pegs}" for other in boards if _can_solve(read, other, repeats)]
        advice = f" If it is all one code, say {listing(options, 'or')}." if options else ""
        raise Unreadable(f"{refusal}{advice}") from None
    except Refusal as refusal:
        if not (peg := refusal.culprit).isalnum():
            raise
        advice = _advice_on_pegs(read, board, peg, repeats)
        raise Unreadable(f"{refusal} If your board has {quote(peg)}, {advice}.") from None


def _advice_on_pegs(read: Reader, board: Board, peg: str, repeats: bool) -> str:
    """Name the common boards that have these rows, and no fewer colors than were asked for."""
    if not board.palette.is_numbered:
        return _NAME_THEM
    colors = len(board.palette.symbols)
    options = [
        option
        for option, other in _COMMON_PALETTES.items()
        if code_in(peg, other)
        and len(other.symbols) >= colors
        and _can_solve(read, board._replace(palette=other), repeats)
    ]
    if board.palette == Rules().palette:
        return f"use {listing(options, 'or')}" if options else _NAME_THEM
    if options:
        return f"use {listing(options, 'or')} in place of your --colors"
    return f"name all {colors} colors with --symbols, and leave out --colors"


def _can_solve(read: Reader, board: Board, repeats: bool) -> bool:
    """Tell whether the rows can be read on this board, and some code fits them there."""
    try:
        turns = read(board).turns
        GameSoFar(Rules(len(turns[0].guess), board.palette, repeats).checked(), turns)
    except Refusal:
        return False
    return True
