"""Suggesting another board when the rows do not fit this one. The board is never guessed.

An option is suggested only after all the rows have been read with it.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress

from smartcli.dialogues.quoting import shell_line
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.mastermind import MAX_PEGS, Rules, Turn
from smartcli.engines.palette import DIGITS, Palette, parse_symbols
from smartcli.engines.text import listing, quote
from smartcli.readers.rows import Board, Reading, UnclearLength
from smartcli.solvers.mastermind.position import GameSoFar

Reader = Callable[[Board], Reading]  # Reads all the rows.


def read_or_suggest(read: Reader, board: Board, repeats: bool) -> Reading:
    """Read the rows. If a peg or a length is refused, add to the refusal an option that helps."""
    try:
        return read(board)
    except UnclearLength as refusal:
        boards = (board._replace(pegs=pegs) for pegs in range(1, MAX_PEGS + 1))
        options = [f"--pegs {other.pegs}" for other in boards if _game_on(other, read, repeats)]
        advice = f" If it is all one code, say {listing(options, 'or')}." if options else ""
        raise Unreadable(f"{refusal}{advice}") from None
    except Refusal as refusal:
        if not (peg := refusal.culprit):
            raise
        advice = _advice(read, board, peg, repeats)
        raise Unreadable(f"{refusal} If your board has {quote(peg)}, {advice}.") from None


def _game_on(board: Board, read: Reader, repeats: bool) -> tuple[Rules, list[Turn]] | None:
    """Return the rules and the rows as they are on a board, or None if it cannot have the rows."""
    with suppress(Refusal):
        turns = read(board).turns
        return Rules(len(turns[0].guess), board.palette, repeats).checked(), turns
    return None


def _advice(read: Reader, board: Board, peg: str, repeats: bool) -> str:
    """Prefer a board on which some code fits the rows to one that only has their pegs."""
    palette, readable, solvable = board.palette, [], []
    for option, other in _other_palettes(read, board, peg):
        if option and (game := _game_on(board._replace(palette=other), read, repeats)):
            readable.append(option)
            with suppress(Refusal):
                GameSoFar(*game)
                solvable.append(option)
    options = solvable or readable
    if not palette.is_numbered:
        return "add it to --symbols" + (f": use {options[0]}" if options else "")
    if not options:
        return "name all its pegs with --symbols"
    advice = f"use {options[0]}"
    if options[0].startswith("--colors") and "--symbols 0-9" in options:
        advice += ", or --symbols 0-9 for any digit"
    elif "," in options[0]:
        advice = f"name all its pegs, as in {options[0]}"
    has_a_conflict = "--symbols" in advice and palette != Rules().palette
    return advice + (". With --symbols, leave out --colors" if has_a_conflict else "")


def _other_palettes(read: Reader, board: Board, peg: str) -> Iterator[tuple[str | None, Palette]]:
    """Yield some palettes, each with the option that sets it, the likeliest first."""
    if not board.palette.is_numbered:
        with suppress(Refusal):
            yield _with_option(_with_stray_pegs(read, board).palette)
        return
    for colors in range(len(board.palette.symbols) + 1, len(DIGITS)):
        yield f"--colors {colors}", Palette.numbered(colors)
    for symbols in "0-9", "RGBYOP":
        yield f"--symbols {symbols}", parse_symbols(symbols)
    yield f"--colors {len(DIGITS)}", Palette.numbered(len(DIGITS))
    # The peg may be a word, such as `pink`, or a run, such as `kkpw`. A stray mark is no peg.
    for seed in filter(str.isalnum, [peg, peg[0]]):
        with suppress(Refusal):
            other = _with_stray_pegs(read, board._replace(palette=Palette([seed])))
            guesses = [turn.guess for turn in read(other).turns]
            if len(guesses[0]) > 1:
                names = map(other.palette.name, dict.fromkeys("".join(guesses)))
                yield _with_option(Palette([*names]))


def _with_stray_pegs(read: Reader, board: Board) -> Board:
    """Add each peg of the rows that the board lacks. This is refused if they are too many."""
    try:
        read(board)
    except Refusal as refusal:
        if refusal.culprit.isalnum():
            wider = Palette([*board.palette.symbols, refusal.culprit])
            return _with_stray_pegs(read, board._replace(palette=wider))
    return board


def _with_option(palette: Palette) -> tuple[str | None, Palette]:
    symbols = ",".join(palette.symbols)
    is_plain = all(map(str.isalnum, palette.symbols))
    return f"--symbols {symbols}" if is_plain else shell_line(["--symbols", symbols]), palette
