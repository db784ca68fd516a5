"""The roles of a table's columns, as `--columns` states them: `-,guess,white,black`."""

from collections.abc import Collection

from smartcli.engines.count_order import BLACK_FIRST, CountOrder
from smartcli.engines.errors import Unreadable
from smartcli.engines.text import fold, listing, quote

Columns = tuple[str, ...]  # One of `ROLES` for each column.

# A "peg" is one place of the guess, and a "total" is black and white added up. A "result" has both
# counts in one cell, as in `1/2`, and the other two `RESULTS` say which comes first there. A "turn"
# numbers the rows, and so gives their order.
RESULTS = ("white/black", "black/white", "result")
COUNTS = ("black", "white", "total", *RESULTS)
ROLES = ("guess", "peg", *COUNTS, "turn", "-")
USUAL_COUNTS = [("black", "white"), ("white", "black"), ("black", "total"), ("total", "black")]
TYPED_ORDERS = [("guess", *counts) for counts in USUAL_COUNTS]
_WAYS_TO_GIVE_A_RESULT = [
    ("black", "white"),
    *((role,) for role in RESULTS),
    ("black", "total"),
    ("white", "total"),
]


def parse_columns(text: str) -> Columns:
    """Read roles with commas between them. They must give a guess and its result."""
    roles = [fold(role) for role in text.split(",")]
    for role in roles:
        if role not in ROLES:
            raise Unreadable(f"{quote(role)} is not a role. Use {listing(ROLES, 'or')}.")
        if role not in ("peg", "-") and roles.count(role) > 1:
            raise Unreadable(f"Only one column can be the {role}. Put - for one to ignore.")
    if ("guess" in roles) == ("peg" in roles):
        raise Unreadable("Name either one column as guess, or each of several as peg.")
    if not set(result_roles(roles)) <= set(roles):
        raise Unreadable("Name a result or a white/black, or else two of black, white and total.")
    needed = {"guess", "peg", "turn", *result_roles(roles)}  # A total may be spare.
    return tuple(role if role in needed else "-" for role in roles)


def order_of(columns: Columns) -> CountOrder:
    """Return the order in which these columns give the two counts."""
    counts = [count for role in columns if role in COUNTS for count in role.split("/")]
    return CountOrder(*counts) if len(counts) == 2 else BLACK_FIRST


def fit_typed_rows(columns: Columns) -> bool:
    """Tell whether the columns are just a guess and then its result, as a typed row is."""
    return columns[0] == "guess" and set(columns[1:]) <= set(COUNTS)


def has_cells_for(columns: Columns, cells: list[str]) -> bool:
    """Tell whether a row has all its cells. It may stop short of ignored ones."""
    return set(columns[len(cells) :]) <= {"-"}


def result_roles(roles: Collection[str]) -> tuple[str, ...]:
    """Return the way of giving a result that these roles come nearest to. They may lack some."""
    return max(_WAYS_TO_GIVE_A_RESULT, key=lambda way: sum(role in roles for role in way))
