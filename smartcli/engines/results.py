"""Reading a Mastermind result, in any of the ways that boards, books and apps write one.

Nothing is guessed: what could mean two results is refused, with both.
"""

import re

from smartcli.engines.errors import Unreadable
from smartcli.engines.text import fold, quote

Counts = tuple[int, int]  # Black, then white.

HOW_TO_WRITE = (
    "Write a row as CODE=BLACK,WHITE, where BLACK counts what is right and well placed, and WHITE"
    " what is right but wrongly placed."
)

# "B" is in neither set. It is black or bulls, except in 1A2B and 1S2B, where it is white.
_BLACK = {"a", "r", "s", "black", "red", "bull", "strike"}
_WHITE = {"w", "c", "white", "cow", "ball"}
# A mark for black and one for white. The last three pairs are discs: emoji, then plain.
_MARKS = ("bw", "rw", "xo", "+-", "\u26ab\u26aa", "\U0001f534\u26aa", "\u25cf\u25cb")
_EMPTY_HOLES = "-._\u2796"


def read_result(text: str) -> Counts:
    """Read two numbers (`1 2`), labelled ones (`1A2B`, `+1 -2`), marks (`bww`), or `none`."""
    found, typed = readings(text), quote(text.strip())
    if not found:
        raise Unreadable(
            f"{typed} is not a result. Give black (right and well placed), then white (right but"
            " wrongly placed), such as 1 0 or 1A0B."
        )
    if len(found) > 1:
        either = ", or ".join(f"{black} black and {white} white" for black, white in found)
        forms = " or ".join(f"{black},{white}" for black, white in found)
        raise Unreadable(f"{typed} could mean {either}. Type {forms}.")
    return found[0]


def readings(text: str) -> list[Counts]:
    """Return every result that the text could mean."""
    text = re.sub(r"\ufe0f|\(s\)|(?<=\w)\.$", "", fold(text))
    if text[:1] + text[-1:] in ("()", "[]"):
        text = text[1:-1].strip()
    return list(dict.fromkeys(_signed(text) or _numbers(text) or _labelled(text) or _marks(text)))


def _signed(text: str) -> list[Counts]:
    counts = dict(re.findall(r"([+-])([0-9])", text))
    if not counts or re.sub(r"[\s,]", "", text) != "".join(map("".join, counts.items())):
        return []
    return [(int(counts.get("+", 0)), int(counts.get("-", 0)))]


def _numbers(text: str) -> list[Counts]:
    if text in ("none", "nothing", "out"):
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
    labels = [label.removesuffix("s") or label for label in labels]
    if labels == ["b"]:
        return [(int(numbers[0]), 0), (0, int(numbers[0]))]
    b_is_white = {"a", "s"}.intersection(labels)
    blacks, whites = (_BLACK, _WHITE | {"b"}) if b_is_white else (_BLACK | {"b"}, _WHITE)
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
