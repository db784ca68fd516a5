"""Reading a Mastermind result, in any of the ways that boards, books and apps write one.

Nothing is guessed: what could mean two results is refused, with both.
"""

import re

from smartcli.engines.errors import Unreadable
from smartcli.engines.text import fold, quote

Counts = tuple[int, int]  # Black, then white.

# "B" is in neither set. It is black or bulls, except in the style 1A2B, where it is white.
_BLACK = {"a", "r", "black", "red", "bull"}
_WHITE = {"w", "c", "white", "cow"}
# A mark for black and one for white. The last three pairs are discs: emoji, then plain.
_MARKS = ("bw", "rw", "xo", "+-", "\u26ab\u26aa", "\U0001f534\u26aa", "\u25cf\u25cb")
_EMPTY_HOLES = "-._\u2796"


def read_result(text: str) -> Counts:
    """Read two numbers (`1 2`), labelled ones (`1A2B`), a mark for each peg (`bww`), or `none`."""
    readings, typed = _readings(text), quote(text.strip())
    if not readings:
        raise Unreadable(f"{typed} is not a result. Give black, then white, such as 1 0 or 1A0B.")
    if len(readings) > 1:
        either = ", or ".join(f"{black} black and {white} white" for black, white in readings)
        forms = " or ".join(f"{black},{white}" for black, white in readings)
        raise Unreadable(f"{typed} could mean {either}. Type {forms}.")
    return readings[0]


def is_result(text: str) -> bool:
    """Tell whether the text is meant as a result, even an unclear one."""
    return bool(_readings(text))


def _readings(text: str) -> list[Counts]:
    text = fold(text).replace("\ufe0f", "")
    if text[:1] + text[-1:] in ("()", "[]"):
        text = text[1:-1].strip()
    return list(dict.fromkeys(_numbers(text) or _labelled(text) or _marks(text)))


def _numbers(text: str) -> list[Counts]:
    if text in ("none", "nothing"):
        return [(0, 0)]
    if re.fullmatch("[0-9]", text):
        return [(int(text), 0), (0, int(text))]
    pair = re.fullmatch("([0-9])([0-9])", text) or re.fullmatch(
        r"[\s,]*([+-]?[0-9]{1,9})(?:\s*[/-]\s*|[\s,]+)([+-]?[0-9]{1,9})[\s,]*", text
    )
    return [(int(pair[1]), int(pair[2]))] if pair else []


def _labelled(text: str) -> list[Counts]:
    fields = re.findall(r"[0-9]{1,2}|[a-z]+|[^\s,]", text)
    fields = [field for field in fields if field not in ("and", "peg", "pegs")]
    numbers, labels = fields[::2], fields[1::2]
    if labels and labels[0].isdigit():
        numbers, labels = labels, numbers
    if len(fields) not in (2, 4) or not all(re.fullmatch("[0-9]+", n) for n in numbers):
        return []
    labels = [label.removesuffix("s") for label in labels]
    if labels == ["b"]:
        return [(int(numbers[0]), 0), (0, int(numbers[0]))]
    blacks, whites = (_BLACK, _WHITE | {"b"}) if "a" in labels else (_BLACK | {"b"}, _WHITE)
    black = [int(n) for n, label in zip(numbers, labels, strict=True) if label in blacks]
    white = [int(n) for n, label in zip(numbers, labels, strict=True) if label in whites]
    if len(black) > 1 or len(white) > 1 or len(black + white) < len(labels):
        return []
    return [(sum(black), sum(white))]


def _marks(text: str) -> list[Counts]:
    marks = text.replace(" ", "").replace(",", "")
    return [
        (marks.count(black), marks.count(white))
        for black, white in map(list, _MARKS)
        if marks and set(marks) <= {black, white, *_EMPTY_HOLES}
    ]
