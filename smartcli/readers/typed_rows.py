"""One line of a file as a typed row, such as `1122=1,0` or `1,1,2,2,1,0`; or else as a title."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from smartcli.engines import results
from smartcli.engines.errors import Refusal, naming
from smartcli.engines.mastermind import MAX_PEGS, Rules, Turn
from smartcli.engines.palette import Palette
from smartcli.engines.rows import code_in, plainly, split_label, split_row, splits_of
from smartcli.engines.text import check_length, words
from smartcli.readers.layouts import Layout, NoResult
from smartcli.readers.rows import TURN_NUMBER, Board, begins_with_code, count_pegs, shows_its_length

COMMENT = re.compile(r'(?:^|[\s"])#(?!N/A|[A-Z/0]+[!?])|```')  # But not an error such as #REF!.
_TAKEN_FOR_TURNS = "The number at the start of each row was taken for its turn."
_IF_NUMBERED = "The numbers at the start of the rows were taken for pegs. If they count the turns"
_READ_AS = "The rows were read as {}-peg codes."


def lines_of(text: str) -> dict[int, str]:
    """Number the lines from 1, and drop comments, empty cells at the ends, and empty lines."""
    lines = (COMMENT.split(split_label(line)[1])[0] for line in text.split("\n"))
    trimmed = (re.sub(r'^(""|[\s,;|])+', "", line).replace('""', "") for line in lines)
    return {n: row for n, line in enumerate(trimmed, 1) if (row := line.rstrip(" \t,;|"))}


def typed_layouts(lines: dict[int, str], board: Board, notes: list[str]) -> Iterator[Layout]:
    """Yield a layout for each length that the first row could have, with its number or without."""
    palette, pegs = board
    for is_numbered, rows in enumerate([lines, _without_turn_numbers(lines)]):
        first = next(iter(rows.values()), "")
        lengths = [pegs] if pegs else lengths_of(first, palette)
        marked = [pegs] if pegs else _lengths_marked(first, palette)
        readers = {number: partial(_read, number, row) for number, row in rows.items()}
        said = notes + [_TAKEN_FOR_TURNS] * is_numbered
        advice = "" if "=" in first else "If it is a table, name its columns with --columns."
        for length in lengths or [0]:
            # A code is seldom letters and digits both, so `1 r g b 1 0` is turn 1 and three pegs.
            is_mixed = len({word[0].isdigit() for word in words(_spaced(first))[:length]}) > 1
            doubt = (is_mixed, length not in marked, is_numbered)
            rival = _IF_NUMBERED if is_numbered else f"{_READ_AS} If they have {length}"
            note = "" if is_mixed or pegs else f"{rival}, say --pegs {length}."
            unmarked = [_READ_AS.format(length)] * (length not in marked)
            option, sized = f"--pegs {length}", Board(palette, length)
            yield Layout(option, readers, sized, said + unmarked, doubt, advice, note)


def _without_turn_numbers(lines: dict[int, str]) -> dict[int, str]:
    """Return the lines without their numbers if all are numbered in order, and otherwise none."""
    found = {n: match for n, line in lines.items() if (match := re.match(TURN_NUMBER, line))}
    rests = {n: lines[n][match.end() :] for n, match in found.items()}
    numbers = [int(match[1]) for match in found.values()]
    is_in_order = numbers in ([*range(len(lines))], [*range(1, len(lines) + 1)])
    # One number alone may just as well be part of a code in digits, as in `1,123`.
    is_clear = len(rests) > 1 or all(rest.lstrip('" ')[:1].isalpha() for rest in rests.values())
    return rests if is_in_order and is_clear else {}


def _read(number: int, line: str, board: Board) -> Turn:
    """Read the line that has this number. Separators of every kind count as spaces."""
    with naming(f"line {number}"):
        check_length(line)
        row = _spaced(line)
        rules = board.rules_for(row)
        try:
            return rules.read_turn(row)
        except Refusal as refusal:
            if code_in(plainly(row, rules.palette).rstrip("=: "), rules.palette, rules.pegs):
                raise NoResult(refusal) from None
            raise


def lengths_of(line: str, palette: Palette) -> list[int]:
    """Return each length of code with which the line is a row. `1 1 2 2 1 0` has 4 and 5."""
    lengths = []
    for pegs in range(1, MAX_PEGS + 1):
        with suppress(Refusal):
            _read(0, line, Board(palette, pegs))
            if shows_its_length(split_row(_spaced(line), palette, pegs)[0], palette):
                lengths.append(pegs)
    return lengths


def _lengths_marked(line: str, palette: Palette) -> set[int]:
    """Return the lengths that the line's own spaces or separators point to: 4 for `1 1 2 2;1;0`."""
    mark = next((mark for mark in "|\t;" if mark in line), ",")
    *code, last = next(csv.reader([line], delimiter=mark)) or [""]
    if re.fullmatch(" *[0-9]", last):  # That is only the end of a result.
        code = code[:1] if len(code) == 2 else []
    is_regular = len(code) == 1 or all(len(words(cell)) == 1 for cell in code)
    lengths = {len(code_in(" ".join(code), palette))} if is_regular else set()
    with suppress(Refusal):
        lengths.add(count_pegs(line, palette))
    return lengths


def is_title(line: str, board: Board) -> bool:
    """Tell a title, such as `My game`, a date or an underline, from a row with a mistake in it.

    A row begins with a whole code, or ends with a result. But `Game 12` and `Play Bagels` end with
    one too, so those count only after what is within one slip of a code, as in `rgbo 10`.
    """
    palette, pegs = board.palette, board.pegs or Rules().pegs
    row = plainly(_spaced(line), palette)
    _, sign, rest = row.rpartition("=")
    if (sign and results.readings(rest)) or begins_with_code(row, Rules(pegs, palette)):
        return False
    for head, ending in splits_of(" ".join(words(re.sub("[=:]", " ", row)))):
        if (keys := sum(results.readings(ending)[0])) <= MAX_PEGS:
            slips = sum(not code_in(char, palette) for char in head.replace(" ", ""))
            is_row = len(code_in(head, palette)) >= max(keys, 1) or (slips == 1 and len(head) > 2)
            return (ending.isdigit() or ending.lower() == "bagels") and not is_row
    return True


def _spaced(line: str) -> str:
    return " ".join(words(re.sub('[;|"]', " ", line)))
