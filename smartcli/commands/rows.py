"""Mastermind rows from arguments or a file, and the board that they and the options describe."""

import csv
import re
from itertools import dropwhile

import click

from smartcli.commands.options import blaming
from smartcli.dialogues.mastermind.solve import naming_options
from smartcli.engines.errors import Unreadable
from smartcli.engines.mastermind import Size, Turn, parse_turn
from smartcli.engines.palette import Palette
from smartcli.engines.rows import MOST_ROWS, code_in, count_pegs, splits_of
from smartcli.engines.text import narrow
from smartcli.solvers.mastermind.codeset import Space
from smartcli.solvers.mastermind.position import check_space

Rows = dict[str, str]  # The text of each, by what an error calls it.

_WHITE_FIRST = re.compile(
    r"\b(w|white|cow|ball|wrong|misplaced)s?( pegs| place)?"
    r"\W+(b|black|bull|strike|right|exact)s?\b",
    re.IGNORECASE,
)


def read_rows(
    rows: Rows, palette: Palette, pegs: int | None, repeats: bool
) -> tuple[Space, list[Turn]]:
    """Return the board and the turns. Without `pegs`, the first row gives the length."""
    if len(rows) > MOST_ROWS:
        raise click.UsageError(f"That is {len(rows):,} rows, and the limit is {MOST_ROWS:,}.")
    if rows and not pegs:
        with blaming(first := next(iter(rows))), naming_options(palette):
            pegs = count_pegs(rows[first], palette)
    space = Space(Size(pegs or Size().pegs, len(palette.symbols)), repeats)
    with blaming(["--pegs", "--colors", "--symbols", *([] if repeats else ["--no-repeats"])]):
        check_space(space)
    turns = []
    for name, row in rows.items():
        with blaming(name), naming_options(palette):
            turns.append(parse_turn(row, space.size, palette))
    return space, turns


def rows_of_file(text: str, palette: Palette) -> Rows:
    """Return the lines that are meant as rows: all but comments, blank lines and titles above."""
    lines = enumerate(re.split(r"\r\n?|\n", narrow(text)), 1)
    rows = {f"line {n}": row for n, line in lines if (row := _as_row(line))}
    kept = dict(dropwhile(lambda item: _is_title(item[1], palette), rows.items()))
    for name in rows.keys() - kept.keys():
        if _WHITE_FIRST.search(rows[name]):
            raise Unreadable(
                f"In {name}, white (misplaced) comes before black. Swap those columns."
            )
    if not kept:
        raise Unreadable("There is no row in it, such as 1122=1,0.")
    return kept


def _as_row(line: str) -> str:
    """Drop a line's comment and its empty margins, and write three fields as one row."""
    comment = r'(?:^|[\s"])#(?!N/A|[A-Z/0]+[!?])|```'  # Not a spreadsheet's error, such as #REF!.
    line = re.split(comment, line.replace("\0", "\ufffd"))[0].strip().strip(",;\t")
    for mark in "\t;,":
        fields = [field.strip() for field in next(csv.reader([line], delimiter=mark))]
        if len(fields) == 3 and fields[1].isdigit() and fields[2].isdigit():
            return "{}={},{}".format(*fields)
        if len(fields) == 2 and re.fullmatch("[0-9], ?[0-9]", fields[1]) and '"' in line:
            return "=".join(fields)
    return line.replace('"', "").replace(";", " ").strip(", \t")


def _is_title(line: str, palette: Palette) -> bool:
    """A title begins with a word that is no code, nor one with a slip that a result follows."""
    typed = re.sub(r"[\s,=:]+", " ", line)
    word = typed.split(" ")[0]
    if code_in(word, palette) or not word[:1].isalpha():
        return False
    slips = sum(not code_in(char, palette) for char in word)
    # "Game 12" and "Guess B W" end as rows do, so such ends count only after what is nearly a code.
    ends = [end for _, end in splits_of(typed)]
    return not ends or (slips > 1 and (ends[0].isdigit() or ends[0].lower() == "b w"))
