"""Finding a table's columns by its heading, or else offering each `--columns` that could be meant.

Under `Zug,Tipp,Weiß,Schwarz` the counts are named, and the guess is the one column of codes. Under
`Arvaus,Valkoinen,Musta` the counts could be either way round, so the user is asked.
"""

import re
from functools import partial
from itertools import combinations
from typing import NoReturn

from smartcli.engines import results
from smartcli.engines.errors import Unreadable
from smartcli.engines.palette import Palette
from smartcli.engines.rows import code_in
from smartcli.engines.text import listing, quote
from smartcli.readers import offers
from smartcli.readers.column_names import TWO_MEANINGS, UNKNOWN
from smartcli.readers.columns import COUNTS, TYPED_ORDERS, USUAL_COUNTS, Columns, result_roles
from smartcli.readers.layouts import Layout
from smartcli.readers.numbering import count_up, number_in
from smartcli.readers.rows import Board, is_one_digit, quoting
from smartcli.readers.tables import read_by_columns
from smartcli.readers.typed_rows import is_a_typed_row

Roles = dict[int, str]  # The roles of some of the columns, by index.

_NO_NAME = re.compile("(Unnamed: [0-9]+)?")  # That is how pandas saves an empty name.
_MOST_COLUMNS = 256
_MOST_OFFERS = 24  # Enough for any two of four columns.


def columns_of(table: Layout, board: Board) -> tuple[list[Columns], str]:
    """Return the columns that the heading could mean, and the reason to doubt them, if any."""
    _check_is_a_table(table, board.palette)
    named, guesses = _named_counts(table.roles), _guesses(table, board.palette)
    counts = [named] if named else _possible_counts(table)
    ways = [
        guess | result
        for result in counts
        for guess in _besides(result, guesses) or _possible_pegs(table, board.palette, result)
    ]
    unnamed = dict.fromkeys(_unnamed_pegs(table, board.palette), "peg")
    ways = [unnamed | way for way in ways if "peg" in way.values()] + ways
    choices = [*dict.fromkeys(_as_columns(table, roles) for roles in ways[:_MOST_OFFERS])]
    if games := _two_games(table, choices[0] if choices else ()):
        return choices, f"{games} mean two games. Keep the rows of one."
    if not named:
        return choices, _doubt(table, counts)
    if len(guesses) != 1:
        return choices, "The heading does not show where the guess is."
    if ignored := [at + 1 for at in unnamed if choices[-1][at] == "-"]:
        return choices, f"Column {ignored[0]} has no name, and a peg in every row."
    return choices, ""


def refuse(table: Layout, board: Board, choices: list[Columns], cause: str) -> NoReturn:
    """Refuse a table that is in doubt, and offer each of the choices that reads it."""
    read = partial(read_by_columns, table, board)
    # The heading may be only a title, above typed rows.
    typed = TYPED_ORDERS if is_a_typed_row(table.rows[0], board.palette) else []
    if readings := offers.of_columns(choices, read) or offers.of_columns(typed, read):
        raise offers.say_which(cause, readings, board.palette)
    if choices or typed:
        read([*choices, *typed][0])  # If a cell is at fault, this names it.
    raise Unreadable(f"{cause} Name the columns as in Guess,Black,White.")


def _check_is_a_table(table: Layout, palette: Palette) -> None:
    if (count := len(table.names)) > _MOST_COLUMNS:
        raise Unreadable(f"A table may have {_MOST_COLUMNS} columns, and that has {count:,}.")
    for row in table.rows:
        if table.heading and is_a_typed_row(row, palette, is_marked=True):
            with quoting(f"line {row.number}", row.text):
                raise Unreadable(
                    f"That is a typed row, with black first, but line {table.heading.number} names"
                    " columns. Write every row in those columns, or in that way with no such line."
                )


def _as_columns(table: Layout, used: Roles) -> Columns:
    """Add the turns: in a column named like Turn, or in a first one of 1, 2, 3. Ignore the rest."""
    first = next((at for at, cell in enumerate(table.cells[0]) if cell), 0)
    found = {}
    for at, role in enumerate(table.roles):
        if at not in used and (role == "turn" or (at == first and role not in ("note", "game"))):
            numbers = list(map(number_in, table.column(at)))
            if role == "turn" or (count_up(numbers) and 2 in numbers):
                found[at] = numbers
    # Beside the turns, a column named Round may have one number all the way down.
    found = {at: numbers for at, numbers in found.items() if len(set(numbers)) > 1} or found
    if len({tuple(sorted(range(len(n)), key=lambda row: n[row] or 0)) for n in found.values()}) > 1:
        raise Unreadable("Two columns number the rows in different orders. Delete one of them.")
    roles = used | dict.fromkeys(list(found)[:1], "turn")
    return tuple(roles.get(at, "-") for at in range(len(table.names)))


def _two_games(table: Layout, columns: Columns) -> str:
    """Name two different values of an ignored column such as Player, if it has them."""
    for at, cells in _filled(table, "game").items():
        values = {cell.casefold(): quote(cell) for cell in cells if re.search(r"\w", cell)}
        if len(values) > 1 and columns[at : at + 1] == ("-",):
            return f"{listing([*values.values()][:2])} under {quote(table.names[at])}"
    return ""


def _unnamed_pegs(table: Layout, palette: Palette) -> list[int]:
    """Return the columns with no name that hold only pegs, but for a first one of 0, 1, 2."""
    found = []
    for at, cells in _filled(table, UNKNOWN).items():
        is_index = at == 0 and len(set(cells)) == len(cells) and count_up([*map(number_in, cells)])
        are_pegs = all(is_one_digit(cell) or code_in(cell, palette, 1) for cell in cells)
        found += [at] if are_pegs and _NO_NAME.fullmatch(table.names[at]) and not is_index else []
    return found


def _besides(counts: Roles, guesses: list[Roles]) -> list[Roles]:
    """Drop a guess that is in one of these columns, as the result `0 2` might seem to be."""
    return [guess for guess in guesses[:_MOST_OFFERS] if not guess.keys() & counts.keys()]


def _named_counts(roles: list[str]) -> Roles:
    """Return the columns that give the result, if just one is named for each part of it."""
    needed = result_roles(roles)
    is_named = all(roles.count(role) == 1 for role in needed)
    return {roles.index(role): role for role in needed} if is_named else {}


def _having(table: Layout, *roles: str) -> list[int]:
    return [at for at, role in enumerate(table.roles) if role in roles]


def _filled(table: Layout, *roles: str) -> dict[int, list[str]]:
    """Return the cells that are filled, for each column that has some and one of these roles."""
    columns = {at: list(filter(None, table.column(at))) for at in _having(table, *roles)}
    return {at: cells for at, cells in columns.items() if cells}


def _guesses(table: Layout, palette: Palette) -> list[Roles]:
    """Return each column, or run of pegs, that could be the guess. Names come before contents."""
    # A column named Guess may hold just the turn, or the first of the pegs.
    named = _lengths(table, palette, "guess")
    if whole := [{at: "guess"} for at in named if 2 * named[at].count(1) <= len(named[at])]:
        return whole
    if "peg" in table.roles:
        return [dict.fromkeys(_having(table, "peg"), "peg")]
    free = _lengths(table, palette, UNKNOWN, "turn", "game")
    if coded := [{at: "guess"} for at in free if min(free[at]) == max(free[at]) > 1]:
        return coded
    if _possible_pegs(table, palette, {}):
        return []
    # It is a game of one peg, or else reading the first likely column will show the fault.
    likely = _having(table, "guess") or [at for at in free if len(table.column(at)[0]) > 2]
    return [{at: "guess"} for at in likely[:1]]


def _lengths(table: Layout, palette: Palette, *roles: str) -> dict[int, list[int]]:
    """Return the lengths of the codes in each column that has one of these roles."""
    columns = _filled(table, *roles)
    return {at: [_length(cell, palette) for cell in columns[at]] for at in columns}


def _length(cell: str, palette: Palette) -> int:
    """Count a cell's pegs, even if they are digits that need a larger board. A turn has one."""
    if is_one_digit(cell):
        return 1
    return len(cell) if re.fullmatch("[0-9]{3,}", cell) else len(code_in(cell, palette))


def _possible_pegs(table: Layout, palette: Palette, counts: Roles) -> list[Roles]:
    """Return the ways in which columns with unknown names could hold a peg each."""
    free = _filled(table, UNKNOWN, "guess")
    pegs = [at for at in free if at not in counts and code_in(free[at][0], palette, 1)]
    numbered = [at for at in pegs if table.names[at][-1:].isdigit()]
    runs = [numbered] if numbered[1:] else [pegs, pegs[1:]]  # The first may count the turns.
    return [dict.fromkeys(run, "peg") for run in runs if run[1:]]


def _possible_counts(table: Layout) -> list[Roles]:
    """Return each usual way in which the columns could give the result, whatever their names."""
    free = _filled(table, UNKNOWN, TWO_MEANINGS, *COUNTS)
    free = {at: cells for at, cells in free.items() if not table.names[at][-1:].isdigit()}
    digits = [at for at in free if re.fullmatch("[0-9](,0)?", free[at][0])]
    pairs = combinations(digits[-2:] if len(digits) > 4 else digits, 2)  # The rest would be pegs.
    whole = [at for at in free if free[at][0][1:] and results.readings(free[at][0])][-2:]
    in_two = [dict(zip(pair, way, strict=True)) for pair in pairs for way in USUAL_COUNTS]
    swapped = [
        {at: "white/black"} for at in whole if any(map(results.is_two_bare_numbers, free[at]))
    ]
    return in_two + [{at: "result"} for at in whole] + swapped


def _doubt(table: Layout, counts: list[Roles]) -> str:
    """Say why the heading does not settle which columns give the result."""
    names, roles = table.names, table.roles
    if TWO_MEANINGS in roles:
        name = quote(names[roles.index(TWO_MEANINGS)])
        return f"{name} can mean white alone, or black and white together."
    offered = sorted({at for result in counts for at in result})
    if unknown := [*dict.fromkeys(quote(names[at]) for at in offered if roles[at] == UNKNOWN)]:
        are_not = "are not names" if unknown[1:] else "is not a name"
        return f"{listing(unknown)} {are_not} that smartcli knows."
    return f"The heading {quote(','.join(names))} does not name one black and one white."
