"""Reading a Mastermind result, in any of the ways that boards, books and apps write one.

Nothing is guessed. `2B` is two blacks to some people and two whites to others, so it is refused,
and the message gives both meanings.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from smartcli.engines.count_order import BLACK_FIRST, CountOrder, Counts
from smartcli.engines.errors import Unreadable
from smartcli.engines.text import fold, quote

Kind = Literal["black", "white"]

# The words for each kind of key peg, in a result or in a table's heading. See `meanings` for "B".
_BLACK = {"a", "h", "r", "s", "black", "red", "bull", "strike", "hit", "exact", "perfect", "placed"}
_WHITE = {"w", "c", "white", "cow", "ball", "blow", "misplaced", "partial", "close", "near"}
_BLACK |= {"fermi", "\u0431"}  # From Bagels, and the first letter of the Russian for bull.
_WHITE |= {"pico", "\u043a"}  # Likewise, and for cow.
# A mark for black and one for white. The first two pairs of discs are emoji, and the last is plain.
DISCS = ("\u26ab\u26aa", "\U0001f534\u26aa", "\u25cf\u25cb")
_MARKS = ("bw", "rw", "xo", "+-", *DISCS)
_EMPTY_HOLES = "-._\u2796"


def read_result(text: str, order: CountOrder = BLACK_FIRST) -> Counts:
    """Read two numbers (`1 2`), labelled ones (`1A2B`, `+1 -2`), marks (`bww`), or `none`."""
    found, typed = readings(text, order), quote(text.strip())
    if not found:
        raise Unreadable(f"{typed} is not a result. Give {order.explain()}, such as 1 0 or 1A0B.")
    if len(found) > 1:
        either = ", or ".join(f"{black} black and {white} white" for black, white in found)
        forms = " or ".join(map(order.write, found))
        raise Unreadable(f"{typed} could mean {either}. Type {forms}.")
    return found[0]


@lru_cache(maxsize=4096)  # Listing a row's readings asks about the same words many times.
def readings(text: str, order: CountOrder = BLACK_FIRST) -> list[Counts]:
    """Return every result that the text could mean. The order is only for two bare numbers."""
    text = _unwrapped(text)
    found = _signed(text) or _numbers(text, order) or _labelled(text) or _marks(text)
    return list(dict.fromkeys(found or _bagels(text)))


def is_two_bare_numbers(text: str) -> bool:
    """Tell whether only their order says which count is black, as in `[0, 1]` but not `1B0W`."""
    text = _unwrapped(text)
    return bool(_numbers(text, BLACK_FIRST)) and not _signed(text)


def marks_of(text: str) -> str:
    """Return the marks for black and white that a result uses, such as "xo", or else ""."""
    used = set(_unwrapped(text)) - {" ", ","}
    return next((pair for pair in _MARKS if used & {*pair} and used <= {*pair, *_EMPTY_HOLES}), "")


def meanings(labels: Iterable[str]) -> dict[str, Kind]:
    """Say which of some lower-case labels mean black, and which white. Others are left out.

    "B" depends on its company. It is black or bulls in 1B2W and 1B2C, but it is white in 1A2B,
    1S2B (strikes and balls) and 1H2B (hits and blows).
    """
    singular = {label: label.removesuffix("s") or label for label in labels}
    kinds: dict[str, Kind] = dict.fromkeys(_BLACK, "black")
    kinds |= dict.fromkeys(_WHITE, "white")
    kinds["b"] = "white" if {"a", "s", "h"}.intersection(singular.values()) else "black"
    return {label: kinds[word] for label, word in singular.items() if word in kinds}


def _unwrapped(text: str) -> str:
    """Return a result in lower case, without its brackets or a full stop.

    In `oo.`, the dot is a mark and no full stop.
    """
    text = re.sub(r"\ufe0f|\(s\)", "", fold(text))
    text = re.sub(r"(?<=\w)\.$", "", text) if text.strip("o. ") else text
    return text[1:-1].strip() if text[:1] + text[-1:] in ("()", "[]") else text


def _signed(text: str) -> list[Counts]:
    """Read `+1 -2`, where + marks the blacks and - the whites."""
    counts = dict(re.findall(r"([+-])([0-9])", text))
    if not counts or re.sub(r"[\s,]", "", text) != "".join(map("".join, counts.items())):
        return []
    return [(int(counts.get("+", 0)), int(counts.get("-", 0)))]


def _numbers(text: str, order: CountOrder) -> list[Counts]:
    """Read `1 2`, `12` or `none`. A lone number could be either kind of peg."""
    if text in ("none", "nothing", "out"):
        return [(0, 0)]
    if re.fullmatch("[0-9]", text):
        return [(int(text), 0), (0, int(text))]
    pair = re.fullmatch("([0-9])([0-9])", text) or re.fullmatch(
        r"[\s,]*([+-]?[0-9]{1,9})(?:\s*[/-]\s*|[\s,]+)([+-]?[0-9]{1,9})[\s,]*", text
    )
    return [order.read(int(pair[1]), int(pair[2]))] if pair else []


def _labelled(text: str) -> list[Counts]:
    """Read `1A2B`, `1Hit/2Blow`, `black 1, white 2` or `Bulls: 1 Cows: 2`."""
    fields = re.findall(r"[0-9]{1,2}|[a-z]+|[^\s,/]", re.sub(r"(?<=[^\W\d]) ?:", " ", text))
    fields = [field for field in fields if field not in ("and", "peg", "pegs")]
    numbers, labels = fields[::2], fields[1::2]
    if labels and labels[0].isdigit():
        numbers, labels = labels, numbers
    if len(fields) not in (2, 4) or not all(re.fullmatch("[0-9]+", n) for n in numbers):
        return []
    if labels in (["b"], ["bs"]):
        return [(int(numbers[0]), 0), (0, int(numbers[0]))]
    counts = dict(zip(map(meanings(labels).get, labels), map(int, numbers), strict=True))
    if None in counts or len(counts) < len(labels):
        return []
    return [(counts.get("black", 0), counts.get("white", 0))]


def _marks(text: str) -> list[Counts]:
    """Read one mark for each key peg: `bww`, or `XOO-` with its empty hole.

    Some programs write `o` for a black and a dot for a white, so `oo..` has two readings.
    """
    marks = text.replace(" ", "").replace(",", "")
    return [
        (marks.count(black), marks.count(white))
        for black, white in map(list, [*_MARKS, "o."] if "." in marks else _MARKS)
        if marks and set(marks) <= {black, white, *_EMPTY_HOLES}
    ]


def _bagels(text: str) -> list[Counts]:
    """Read the clues of Bagels: a Fermi for each black, a Pico for each white, or just Bagels."""
    if re.fullmatch(r"bagels?!?|((fermi|pico)[\s,!]*)+", text):
        return [(text.count("fermi"), text.count("pico"))]
    return []
