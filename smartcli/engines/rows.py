"""Parting one Mastermind row, such as `1122=1,0` or `rmcc 1 0`, into its code and its result.

A row with no `=` may part in several ways: `1 1 2 2 1 0` is 1122 with the result `1 0`, or 11221
with the result `0`. Every such reading is listed, and the row is accepted only if it has just one.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from smartcli.engines import results
from smartcli.engines.count_order import BLACK_FIRST, CountOrder
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.palette import Code, Palette
from smartcli.engines.text import check_length, listing, narrow, quote

MOST_ROWS = 1000
MOST_WORDS = 16  # In one row: eight pegs, and "= 1 black peg and 2 white pegs".
TOO_MANY_ROWS = f"That is too many rows: the limit is {MOST_ROWS:,}."

_ARROWS = ("->", "=>", "\u2192")
_LABEL = re.compile(r" *(?:guess|row|turn|try|move|attempt|round) ?#?([0-9]{1,4}) ?[:.)] ?", re.I)
_OTHER_LABEL = re.compile(r" *[^\W\d_]+ ?#?([0-9]{1,4}) ?: ?")
# One or two counts that end a row, each after a word and a colon: `Bulls: 1 Cows: 0`.
_LABELLED_COUNTS = re.compile(r"\b([^\W\d]+) ?: ?[0-9]([ ,/]+[^\W\d]+ ?: ?[0-9])?(?=[).]?$)")


def split_row(
    text: str, palette: Palette, pegs: int | None = None, order: CountOrder = BLACK_FIRST
) -> tuple[str, str]:
    """Return the text of a row's code and of its result, with `pegs` as a clue if it is known.

    The `order` is the one in which a refusal asks for the counts.
    """
    check_length(text)
    text = plainly(text, palette)
    if marked := re.match(r"(.*?)[=:](.*)", text) or re.match(r"([\[(].*?[\])])(.+)", text):
        return marked[1], marked[2]
    readings = {
        (code, *scores): (head, result)
        for head, result in _cuts(text)
        if (scores := results.readings(result))
        and (code := code_in(head, palette, pegs))
        # The pegs must come in groups of one size, so that `112 1 0` is never `1121=0`.
        and len({len(code_in(word, palette)) for word in head.split()}) == 1
    }
    if len(code := code_in(text, palette, pegs)) == len(text.split()):
        readings[code,] = (text, "no result")
    match list(readings.values()):
        case [] if not code and (split := next(splits_of(text), None)):
            # Its groups are uneven, or reading it will show a slip: in `1122 l 0`, in the result.
            first, _, rest = text.partition(" ")
            is_whole = len(code_in(first, palette, pegs)) > 2 and not code_in(split[0], palette)
            return (first, rest) if is_whole else split
        case [(_, "no result")] | []:
            raise Unreadable(f"{quote(text)} has no clear result. {order.explain_a_row()}")
        case [reading]:
            return reading
    either = listing((f"{quote(head)} with {result}" for head, result in readings.values()), "or")
    raise Unreadable(f"{quote(text)} has no clear result: it could be {either}. Put = before it.")


def is_in_digits(code: Code, text: str) -> bool:
    """Tell whether the text from which a code was read has it in digits, as `1 1 2 2=1,0` does."""
    return code in "".join(filter(str.isalnum, narrow(text)))


def split_label(row: str) -> tuple[int | None, str]:
    """Return the number in a row's label, such as `Guess 1:` or `Turn #2)`, and the rest of it.

    Before a colon, any word will do, unless just a result follows: `rgb1: 1,0` has a code there.
    """
    label = _LABEL.match(row)
    if not label and (other := _OTHER_LABEL.match(row)):
        rest = row[other.end() :]
        label = other if re.search("[0-9]{3}", rest) or not results.readings(rest) else None
    return (int(label[1]), row[label.end() :]) if label else (None, row)


def without_colons(row: str, palette: Palette) -> str:
    """Write `1122 Bulls: 1 Cows: 0` without its colons, since they do not end its code.

    The colon of `r g y b: 0` stays, because there `b` is a peg.
    """
    counts = _LABELLED_COUNTS.search(row)
    if counts and results.readings(counts[0]) and (counts[2] or not code_in(counts[1], palette)):
        return row[: counts.start()] + row[counts.start() :].replace(":", " ")
    return row


def plainly(row: str, palette: Palette) -> str:
    """Write a row with single spaces, with `=` for an arrow, and with no labels on its parts."""
    _, row = split_label(" ".join(narrow(row).split()))
    for arrow in _ARROWS:
        if arrow[-1] not in palette.symbols:
            row = row.replace(arrow, "=")
    before = "[=:]" if "-" in palette.symbols else "[-=:]"
    row = re.sub(rf"(?i){before}? ?\b(result|feedback|score):", "=", re.sub("(?i)^guess:", "", row))
    return " ".join(without_colons(row, palette).split())


def splits_of(text: str) -> Iterator[tuple[str, str]]:
    """Yield each way to part the text into some words and then a result."""
    return ((head, result) for head, result in _cuts(text) if results.readings(result))


def _cuts(text: str) -> list[tuple[str, str]]:
    """Return each way to cut the text in two between its words.

    A lone dash may only stand between the two, or it may belong to the result. So `1122 - ++` ends
    with both `++` and `- ++`.
    """
    typed = text.split(" ")
    return [
        (" ".join(typed[:at]), " ".join(typed[start:]))
        for at in range(1, min(len(typed), MOST_WORDS))
        for start in ([at, at + 1] if typed[at] == "-" else [at])
    ]


@lru_cache(maxsize=4096)  # Listing a row's readings asks about the same words many times.
def code_in(text: str, palette: Palette, pegs: int | None = None) -> Code:
    """Return the code that the text spells. Return "" if it is no code, or not of `pegs` pegs."""
    with suppress(Refusal):
        if len(code := palette.read(text, pegs)) == pegs or not pegs:
            return code
    return ""
