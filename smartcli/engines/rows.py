"""Parting a Mastermind row into its code and its result.

As with results, every reading is listed, and only a row that has just one is accepted.
"""

import re
from contextlib import suppress

from smartcli.engines import results
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.palette import Code, Palette
from smartcli.engines.text import check_length, listing, narrow, quote, words

MOST_WORDS = 16  # In a row: eight pegs, and "= 1 black peg and 2 white pegs".


def split_row(text: str, palette: Palette, pegs: int | None = None) -> tuple[str, str]:
    """Return the text of a row's code and of its result, with `pegs` as a clue if it is known."""
    check_length(text)
    text = " ".join(narrow(text).split())
    if marked := re.match(r"(.*?)[=:](.*)", text) or re.match(r"([\[(].*?[\])])(.+)", text):
        return marked[1], marked[2]
    splits = splits_of(text)
    readings = {
        (code, *results.readings(result)): (head, result)
        for head, result in splits
        if (code := code_in(head, palette, pegs))
        # In groups of one size, so that `112 1 0` is never `1121=0`.
        and len({len(code_in(word, palette)) for word in head.split()}) == 1
    }
    if len(code := code_in(text, palette, pegs)) == len(text.split()):
        readings[code,] = (text, "no result")
    match list(readings.values()):
        case [(_, "no result")] | [] if not splits or code:
            raise Unreadable(f"{quote(text)} has no clear result. {results.HOW_TO_WRITE}")
        case []:
            return splits[0]  # Its groups are uneven, or reading its code will show what is wrong.
        case [reading]:
            return reading
    either = listing((f"{quote(head)} with {result}" for head, result in readings.values()), "or")
    raise Unreadable(f"{quote(text)} has no clear result: it could be {either}. Put = before it.")


def splits_of(text: str) -> list[tuple[str, str]]:
    """Return each way to end the text with a result. A dash before one may be a part of it."""
    typed = text.split(" ")
    return [
        (" ".join(typed[:at]), result)
        for at in range(1, min(len(typed), MOST_WORDS))
        for start in ([at, at + 1] if typed[at] == "-" else [at])
        if results.readings(result := " ".join(typed[start:]))
    ]


def code_in(text: str, palette: Palette, pegs: int | None = None) -> Code:
    """Return the code that the text is, or "" if it is none, or has not so many `pegs`."""
    with suppress(Refusal):
        if len(code := palette.read(text, pegs)) == pegs or not pegs:
            return code
    return ""


def count_pegs(row: str, palette: Palette) -> int:
    """Trust a length only if the pegs are all together or all apart, and not as in `1) 1122`."""
    text = split_row(row, palette)[0]
    pegs, inner = len(palette.read(text)), text.strip("[]() ")
    classic = palette.named and [len(word) for word in words(inner)] == [2, 2]  # As in `11 22`.
    if (classic or len(words(inner)) in (1, pegs)) and not set(inner) & set("[]()"):
        return pegs
    raise Unreadable(
        f"{quote(text.strip())} could be a code of {pegs} pegs, or a shorter one with something"
        f" beside it. Give just the code and one result, or say --pegs {pegs}."
    )
