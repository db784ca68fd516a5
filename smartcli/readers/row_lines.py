"""Reading one line of a file with no heading to go by: is it a title, or a row, and which?"""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress

from smartcli.engines import results
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.mastermind import MAX_PEGS, Size, Turn, is_possible, parse_turn
from smartcli.engines.palette import Palette
from smartcli.engines.rows import code_in, splits_of
from smartcli.engines.text import check_length, quote, words
from smartcli.readers.rows import begins_with_code, count_pegs, has_sign_and_result

Lines = dict[int, str]  # A file's lines after `trimmed`, by their numbers from 1. None is empty.

DELIMITERS = ",;\t|"
COMMENT = re.compile(r'(?:^|[\s"])#(?!N/A|[A-Z/0]+[!?])|```')  # But not an error such as #REF!.


def trimmed(line: str) -> str:
    """Drop a line's comment, and the empty cells and borders at its ends."""
    return re.sub(r'^(""|[\s,;|])+', "", COMMENT.split(line)[0]).replace('""', "").rstrip(" \t,;|")


def cell_text(field: str) -> str:
    """Return what a cell holds. A spreadsheet may have saved 1 as 1.0."""
    return re.sub(r"^([0-9]+)\.0+$", r"\1", field.strip())


def read_line(line: str, palette: Palette, pegs: int | None) -> Turn:
    """Read a line in every way that it could be meant, and accept it if they agree."""
    turns = readings_of(line, palette, pegs)
    if len(turns) > 1:
        rows = sorted(f"{palette.write(code)}={black},{white}" for code, (black, white) in turns)
        raise Unreadable(f"{quote(line)} could be {' or '.join(rows)}. Put = before the result.")
    return turns.pop()


def readings_of(line: str, palette: Palette, pegs: int | None) -> set[Turn]:
    """Return each row that the line could be, or refuse a line that could be none."""
    check_length(line)
    turns, refusals = set(), []
    for row in _spellings(line):
        try:
            size = Size(pegs or count_pegs(row, palette), len(palette.symbols))
            turns.add(parse_turn(row, size, palette))
        except Refusal as refusal:
            refusals.append(refusal)
    if not turns:
        raise refusals[0]
    return set(filter(is_possible, turns)) or turns


def _spellings(line: str) -> Iterator[str]:
    """Yield the line as typed rows: from the cells of a code and of its result, then as it is."""
    # Commas part the cells only if nothing else does, as they may also part pegs.
    for delimiter in [mark for mark in DELIMITERS if mark in line and mark != ","] or ",":
        *code, last = map(cell_text, next(csv.reader([line], delimiter=delimiter)) or [""])
        is_code = len(code) == 1 or (bool(code) and all(len(cell.split()) == 1 for cell in code))
        if len(code) == 2 and code[1].isdigit() and last.isdigit():
            yield f"{code[0]}={code[1]},{last}"
        # A last cell of one digit is only the end of a result, as in `1 1 2 2 1,0`.
        elif is_code and not re.fullmatch("[0-9]", last) and results.readings(last):
            yield f"{' '.join(code)}={last}"
    typed = re.sub(r"[;|]", " ", line.replace('"', ""))
    yield typed if re.search(r"\s", typed) else typed.replace(",", " ")  # As in `1,1,2,2,1,0`.


def row_in(line: str, palette: Palette) -> Turn | None:
    """Return the row that the line is, whatever the length of its code, or None."""
    with suppress(Refusal):
        return read_line(line, palette, None)
    return None


def is_title(line: str, palette: Palette, pegs: int) -> bool:
    """Tell a title, such as `My game`, a date or an underline, from a row with a mistake in it.

    A row begins with a whole code, or ends with a result. But `Game 12` ends with one too, so a
    bare number counts only after a word that is within one slip of a code, as in `rgbo 10`.
    """
    if (turn := row_in(line, palette)) and len(turn.guess) == pegs:
        return False
    line = re.sub('[;|"]', " ", line)
    if has_sign_and_result(line, palette) or begins_with_code(line, palette, pegs):
        return False
    typed = words(re.sub("[=:]", " ", line))
    endings = [
        ending
        for _, ending in splits_of(" ".join(typed))
        if sum(results.readings(ending)[0]) <= MAX_PEGS
    ]
    if not endings:
        return True
    slips = sum(not code_in(char, palette) for char in typed[0])
    return endings[0].isdigit() and (slips > 1 or len(typed[0]) != pegs)
