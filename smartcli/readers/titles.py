"""Telling a row, even one with a slip in it, from a title such as `Game 12` or a date.

A row that is taken for a title is lost, and a title that is taken for a row is only refused. So a
line is a title only if it shows no sign of being a row.
"""

import re
from contextlib import suppress
from itertools import chain, pairwise

from smartcli.engines import results
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.mastermind import MAX_PEGS, Size
from smartcli.engines.palette import Palette
from smartcli.engines.rows import MOST_WORDS, code_in, plainly, split_row
from smartcli.engines.text import quote
from smartcli.readers.rows import Board, is_one_digit

_DATE = re.compile(r"\b((19|20)\d\d([-/.]\d\d?){2}|(\d\d?[-/.]){2}\d{2,4})\b[ T:\d]{0,9}\W*$")
_SIZE = re.compile(r"\b[1-8]x[0-9]+$")  # Such as 4x6.
# These are results, but they also end titles: `Game 2`, `Game 12`, `Colors 1-6`, `Play Bagels`.
_WEAK_RESULT = re.compile(r"(?i)[1-9]|[01]-[5-9]|.*[0-9]{2}.*|bagels")
_TALLY = re.compile(r"(([A-Z][a-z]*)\W+(\d\d?\W+)?|\d |\d\d?:)?\d\d?\W*")
_TOTALS = re.compile(r"(?i)total\W+(\d\d?\b( [a-z]+\b)?\W*){1,3}")  # Such as `Total,3 guesses,2,3`.
_LEGEND = re.compile(r"\w ?=.*=")


def looks_like_row(line: str, palette: Palette) -> bool:
    """Tell whether a line has no word in it, begins with a code, or has a result."""
    typed = words_in(_SIZE.sub("", _DATE.sub("", line)), palette)
    if not re.search(r"[^\W\d]{2}", " ".join(typed)):
        return bool(typed)
    unnumbered = typed[1:] if is_one_digit(typed[0]) else typed
    return begins_with_code(unnumbered, palette) or _has_a_result(line, typed, palette)


def _has_a_result(line: str, typed: list[str], palette: Palette) -> bool:
    """Look for a sure result at the end or in a cell, or for any beside `=`, a code or a count."""
    cells = [cell.strip(' "#[]()') for cell in re.split(r"[,;|\t]| {2}|\.0\b", line)]
    endings = [" ".join(typed[at:]) for at in range(1, len(typed))[-MOST_WORDS:]]
    scores = list(filter(results.readings, cells))
    sure = (text for text in scores + endings if not _WEAK_RESULT.fullmatch(text))
    after_codes = [word for code, word in pairwise(typed) if is_nearly_a_code(code, palette)]
    after_codes += typed[-1:] if code_in(" ".join(typed[:-1]), palette) else []
    if any(map(results.readings, chain(sure, after_codes, line.split("=")[1:]))):
        return True
    filled = [cell for cell in cells if results.readings(cell) or code_in(cell, palette)]
    return bool(scores) and len(filled) > 1


def is_an_aside(line: str, palette: Palette) -> bool:
    """Tell whether a line is a tally, such as `3` or `Total,3,4`, or a legend: `1=red 2=green`."""
    text = line.strip(' "#')
    if tally := _TALLY.fullmatch(text):
        return not is_nearly_a_code(tally[2] or "", palette)
    return bool(_TOTALS.fullmatch(text) or _LEGEND.match(line))


def check_is_a_row(text: str, board: Board, row: str) -> None:
    """Refuse text such as `Game 2` as a whole, rather than for its first letter that is no peg.

    The `row` is its guess and its result, without its number or any ignored cells.
    """
    palette = board.palette
    is_a_remark = is_an_aside(text, palette) or not looks_like_row(text, palette)
    if is_a_remark or _fits_no_board(row, board):
        code = palette.write((palette.digits * MAX_PEGS)[: board.pegs or Size().pegs])
        raise Unreadable(
            f"{quote(text)} is not a row. A row is a guess and its result, as in {code}=1,0."
            " In a file, put # before a remark, and keep to one game."
        )


def _fits_no_board(row: str, board: Board) -> bool:
    """Tell whether a row's guess has a word in it, and no other pegs would let the row be read.

    With four pegs, `OOPP=1,0` and `pink pink red red=1,0` are rows of other boards. `Ann 1122=1,0`
    and `draws=1,0` are not.
    """
    with suppress(Refusal):
        guess, result = split_row(row, board.palette, board.pegs)
        typed = words_in(guess, board.palette)
        lengths = [len(code_in(word, board.palette)) for word in typed]
        others = [word for word, length in zip(typed, lengths, strict=True) if not length]
        if any(w[1:].isalpha() and not is_nearly_a_code(w, board.palette) for w in others):
            pegs = len(typed) if typed[1:] else len(typed[0])
            are_pegs = "".join(typed).isalpha() and max(lengths) < 3 and board.pegs in (None, pegs)
            return not (are_pegs and results.readings(result))
    return False


def words_in(line: str, palette: Palette) -> list[str]:
    """Split a line at spaces, and at all that may stand between a row's parts."""
    return re.findall(r'[^\s,;|"=:()\[\]]+', plainly(line, palette))


def begins_with_code(typed: list[str], palette: Palette) -> bool:
    """Tell whether the first words spell three pegs or more. Two can be chance, as `My` is."""
    return any(len(code_in(" ".join(typed[:count]), palette)) > 2 for count in (1, 2, 3))


def is_nearly_a_code(word: str, palette: Palette) -> bool:
    """Tell whether a word of three letters or more is a code, or one slip from it: `rgbo`."""
    slips = 0 if code_in(word, palette) else sum(not code_in(peg, palette) for peg in word)
    return len(word) > 2 and word.isalnum() and slips < 2
