"""Suggesting another board when a row has a peg that this one lacks. The board is never guessed."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.mastermind import Size
from smartcli.engines.palette import DIGITS, Palette, parse_symbols
from smartcli.engines.text import quote
from smartcli.readers.rows import Reading
from smartcli.solvers.mastermind import check

Reader = Callable[[Palette], Reading]  # Reads all the rows in a palette.

_NAME_THEM = "name its pegs, as in --symbols RGBYOP or --symbols red,orange,white,pink"


def read_or_suggest(read: Reader, palette: Palette, repeats: bool) -> Reading:
    """Read the rows. If a peg is refused, add to the refusal a board that fits all of them."""
    try:
        return read(palette)
    except Refusal as refusal:
        if not (peg := refusal.culprit):
            raise
        advice = _advice(read, palette, repeats)
        raise Unreadable(f"{refusal} If your board has {quote(peg)}, {advice}.") from None


def _advice(read: Reader, palette: Palette, repeats: bool) -> str:
    """Prefer a board on which some code fits the rows to one that only has their pegs."""
    readable, solvable = [], []
    for option, other in _other_boards(read, palette):
        with suppress(Refusal):
            turns = read(other).turns
            readable.append(option)
            check(Size(len(turns[0].guess), len(other.symbols)), turns, repeats=repeats)
            solvable.append(option)
    options = solvable or readable
    if not palette.is_numbered:
        return "add it to --symbols" + (f": use {options[0]}" if options else "")
    if not options:
        return _NAME_THEM
    if options[0].startswith("--colors") and "--symbols 0-9" in options:
        return f"use {options[0]}, or --symbols 0-9 for any digit"
    return f"use {options[0]}"


def _other_boards(read: Reader, palette: Palette) -> Iterator[tuple[str, Palette]]:
    """Yield some boards, each with the option that sets it, the likeliest first."""
    if palette.is_numbered:
        for colors in range(len(palette.symbols) + 1, len(DIGITS)):
            yield f"--colors {colors}", Palette.numbered(colors)
        for symbols in "0-9", "RGBYOP":
            yield f"--symbols {symbols}", parse_symbols(symbols)
        yield f"--colors {len(DIGITS)}", Palette.numbered(len(DIGITS))
        return
    with suppress(Refusal):  # There would be more symbols than a board can have.
        while (peg := _stray_peg(read, palette)).isalnum():
            palette = Palette([*palette.symbols, peg])
        yield f"--symbols {','.join(palette.symbols)}", palette


def _stray_peg(read: Reader, palette: Palette) -> str:
    """Return the first peg of the rows that the palette lacks, or ""."""
    try:
        read(palette)
    except Refusal as refusal:
        return refusal.culprit
    return ""
