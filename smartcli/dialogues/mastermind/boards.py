"""Suggesting another board when the rows do not fit this one. The board is never guessed.

An option is suggested only after all the rows have been read with it.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress

from smartcli.dialogues.quoting import shell_line
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.mastermind import MAX_PEGS, Rules, Size, Turn
from smartcli.engines.palette import DIGITS, Palette, parse_symbols
from smartcli.engines.text import listing, quote
from smartcli.readers.rows import Reading, UnclearLength
from smartcli.solvers.mastermind import check

Reader = Callable[[Palette], Reading]  # Reads all the rows in a palette.


def read_or_suggest(
    read: Callable[[Palette, int | None], Reading],
    palette: Palette,
    pegs: int | None,
    repeats: bool,
) -> Reading:
    """Read the rows. If a peg or a length is refused, add to the refusal an option that helps."""

    def reader(length: int | None) -> Reader:
        return lambda board: read(board, length)

    try:
        return read(palette, pegs)
    except UnclearLength as refusal:
        fitting = [n for n in range(1, MAX_PEGS + 1) if _turns_on(palette, reader(n), repeats)]
        options = [f"--pegs {length}" for length in fitting]
        advice = f" If it is all one code, say {listing(options, 'or')}." if options else ""
        raise Unreadable(f"{refusal}{advice}") from None
    except Refusal as refusal:
        if not (peg := refusal.culprit):
            raise
        advice = _advice(reader(pegs), palette, peg, repeats)
        raise Unreadable(f"{refusal} If your board has {quote(peg)}, {advice}.") from None


def _turns_on(board: Palette, read: Reader, repeats: bool) -> list[Turn]:
    """Return the rows as they are on a board, or none if it cannot have them."""
    with suppress(Refusal):
        turns = read(board).turns
        Rules.of(Size(len(turns[0].guess), len(board.symbols)), repeats=repeats)
        return turns
    return []


def _advice(read: Reader, palette: Palette, peg: str, repeats: bool) -> str:
    """Prefer a board on which some code fits the rows to one that only has their pegs."""
    readable, solvable = [], []
    for option, board in _other_boards(read, palette, peg):
        if option and (turns := _turns_on(board, read, repeats)):
            readable.append(option)
            with suppress(Refusal):
                check(Size(len(turns[0].guess), len(board.symbols)), turns, repeats=repeats)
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
    has_a_conflict = "--symbols" in advice and len(palette.symbols) != Size().colors
    return advice + (". With --symbols, leave out --colors" if has_a_conflict else "")


def _other_boards(read: Reader, palette: Palette, peg: str) -> Iterator[tuple[str | None, Palette]]:
    """Yield some boards, each with the option that sets it, the likeliest first."""
    if not palette.is_numbered:
        with suppress(Refusal):
            yield _with_option(_with_stray_pegs(read, palette))
        return
    for colors in range(len(palette.symbols) + 1, len(DIGITS)):
        yield f"--colors {colors}", Palette.numbered(colors)
    for symbols in "0-9", "RGBYOP":
        yield f"--symbols {symbols}", parse_symbols(symbols)
    yield f"--colors {len(DIGITS)}", Palette.numbered(len(DIGITS))
    # The peg may be a word, such as `pink`, or a run, such as `kkpw`. A stray mark is no peg.
    for seed in filter(str.isalnum, [peg, peg[0]]):
        with suppress(Refusal):
            board = _with_stray_pegs(read, Palette([seed]))
            guesses = [turn.guess for turn in read(board).turns]
            if len(guesses[0]) > 1:
                yield _with_option(Palette([*map(board.name, dict.fromkeys("".join(guesses)))]))


def _with_stray_pegs(read: Reader, palette: Palette) -> Palette:
    """Add each peg of the rows that the palette lacks. This is refused if they are too many."""
    try:
        read(palette)
    except Refusal as refusal:
        if refusal.culprit.isalnum():
            return _with_stray_pegs(read, Palette([*palette.symbols, refusal.culprit]))
    return palette


def _with_option(board: Palette) -> tuple[str | None, Palette]:
    symbols = ",".join(board.symbols)
    is_plain = all(map(str.isalnum, board.symbols))
    return f"--symbols {symbols}" if is_plain else shell_line(["--symbols", symbols]), board
