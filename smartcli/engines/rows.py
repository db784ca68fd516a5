"""Parting one Mastermind row, such as `1122=1,0` or `rmcc 1 0`, into its code and its result.

A row with no `=` may part in several ways: `1 1 2 2 1 0` is 1122 with the result `1 0`, or 11221
with the result `0`. Every such reading is listed, and the row is accepted only if it has just one.
"""

import re
from contextlib import suppress
from functools import lru_cache

from smartcli.engines import results
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.palette import Code, Palette
from smartcli.engines.text import check_length, listing, narrow, quote, words

MOST_ROWS = 1000
MOST_WORDS = 16  # In one row: eight pegs, and "= 1 black peg and 2 white pegs".
TOO_MANY_ROWS = f"That is too many rows: the limit is {MOST_ROWS:,}."

TURN_NUMBER = r"([0-9]{1,2})(?:[.):][ \t]*|[ \t]*[ \t,;|])"  # `1 `, `1,` or `1)`.
_ARROWS = ("->", "=>", "\u2192")
_LABEL = r"(?i)^(guess|row|turn|try|move|attempt) ?#?[0-9]+ ?[:.)] ?(?=.)"


def check_row_count(count: int) -> None:
    """Refuse more rows than the solver takes."""
    if count > MOST_ROWS:
        raise Unreadable(f"That is {count:,} rows, and the limit is {MOST_ROWS:,}.")


def split_row(text: str, palette: Palette, pegs: int | None = None) -> tuple[str, str]:
    """Return the text of a row's code and of its result, with `pegs` as a clue if it is known."""
    check_length(text)
    text = _plainly(text, palette)
    if marked := re.match(r"(.*?)[=:](.*)", text) or re.match(r"([\[(].*?[\])])(.+)", text):
        return marked[1], marked[2]
    splits = splits_of(text)
    readings = {
        (code, *results.readings(result)): (head, result)
        for head, result in splits
        if (code := code_in(head, palette, pegs))
        # The pegs must come in groups of one size, so that `112 1 0` is never `1121=0`.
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


def has_sign_and_result(text: str, palette: Palette) -> bool:
    """Tell whether the text ends with `=`, or an arrow, and then a result."""
    _, sign, rest = _plainly(text, palette).rpartition("=")
    return bool(sign and results.readings(rest))


def _plainly(row: str, palette: Palette) -> str:
    """Write a row with single spaces, with `=` for an arrow, and without a label before it."""
    row = re.sub(_LABEL, "", " ".join(narrow(row).split()))
    for arrow in _ARROWS:
        if arrow[-1] not in palette.symbols:
            row = row.replace(arrow, "=")
    return row


def splits_of(text: str) -> list[tuple[str, str]]:
    """Return each way to part the text into some words and then a result.

    A lone dash may only stand between the two, or it may belong to the result. So `1122 - ++` ends
    with both `++` and `- ++`.
    """
    typed = text.split(" ")
    return [
        (" ".join(typed[:at]), result)
        for at in range(1, min(len(typed), MOST_WORDS))
        for start in ([at, at + 1] if typed[at] == "-" else [at])
        if results.readings(result := " ".join(typed[start:]))
    ]


@lru_cache(maxsize=256)  # Listing a row's readings asks about the same words many times.
def code_in(text: str, palette: Palette, pegs: int | None = None) -> Code:
    """Return the code that the text spells. Return "" if it is no code, or not of `pegs` pegs."""
    with suppress(Refusal):
        if len(code := palette.read(text, pegs)) == pegs or not pegs:
            return code
    return ""


def begins_with_code(text: str, palette: Palette, pegs: int) -> bool:
    """Tell whether the first few words of the text spell a code of this many pegs."""
    typed = words(re.sub(r"[=:\[\]()'\"]", " ", _plainly(text, palette)))
    return any(code_in(" ".join(typed[:count]), palette, pegs) for count in range(1, pegs + 1))


def shows_its_length(code: str, palette: Palette) -> bool:
    """Tell whether a code's pegs are all together or all apart, so that they can be counted.

    `1 1122` is neither, and is more likely turn 1 than a code of five pegs.
    """
    inner = code.strip("[]() ")
    classic = palette.named and [len(word) for word in words(inner)] == [2, 2]  # As in `11 22`.
    is_regular = classic or len(words(inner)) in (1, len(palette.read(code)))
    return is_regular and not set(inner) & set("[]()")


def count_pegs(row: str, palette: Palette) -> int:
    """Return the length of a row's code, or refuse the row if that is in doubt."""
    code = split_row(row, palette)[0].strip()
    if code_in(code, palette) and shows_its_length(code, palette):
        return len(palette.read(code))
    if (numbered := re.match(TURN_NUMBER, code)) and code_in(code[numbered.end() :], palette):
        raise Unreadable(
            f"{quote(code)} looks like a code with something beside it. If that is the number of"
            " the turn, leave it out. If it is part of the code, write the pegs with no gaps."
        )
    pegs = len(palette.read(code))
    raise Unreadable(
        f"{quote(code)} could be a code of {pegs} pegs, or a shorter one with something"
        f" beside it. Give just the code and one result, or say --pegs {pegs}."
    )
