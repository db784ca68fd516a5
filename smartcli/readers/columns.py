"""The roles of a table's columns, as `--columns` states them: `-,guess,white,black`."""

from collections.abc import Collection, Sequence

from smartcli.engines.errors import Unreadable
from smartcli.engines.text import fold, listing, quote

Columns = tuple[str, ...]  # One of `ROLES` for each column.

# A "peg" is one place of the guess, and a "total" is black and white added up. A "result" has both
# counts in one cell, as in `1/2`, and a "white/black" is such a cell with white first.
ROLES = ("guess", "peg", "black", "white", "total", "result", "white/black", "-")
_WAYS_TO_GIVE_A_RESULT = [
    ("black", "white"),
    ("white/black",),
    ("result",),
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
    return without_spares(roles)


def result_roles(roles: Collection[str]) -> tuple[str, ...]:
    """Return the way of giving a result that these roles come nearest to. They may lack some."""
    return max(_WAYS_TO_GIVE_A_RESULT, key=lambda way: sum(role in roles for role in way))


def without_spares(roles: Sequence[str]) -> Columns:
    """Ignore each column that is not needed, such as a total beside both black and white."""
    needed = {"guess" if "guess" in roles else "peg", *result_roles(roles)}
    return tuple(role if role in needed else "-" for role in roles)


def is_in_usual_order(columns: Columns) -> bool:
    """Tell whether the columns give black and then white, as a typed row does."""
    counts = [role for role in columns if role not in ("guess", "peg", "-")]
    return counts in (["black", "white"], ["result"])
