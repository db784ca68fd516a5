"""Reading Mastermind rows from a command line, where a shell has split them into words.

Without quotes, `rmcc 1 0 ggbb 0 2` arrives as six arguments. A reading puts them back together as
rows. It counts only if it uses every argument, its codes are all of one length, and its results are
possible. So `g r y b = 2,0` is one row of four pegs. It might have begun with the one-peg row
`g r`, where `r` is one red key peg, but no one-peg row can follow that.

If readings of several lengths are left, one is taken and a note says so. That is the one with a row
to each argument, or else the one with the fewest rows. So `g r y = 1,0` is one row of three pegs,
though it could be the two rows `g r` and `y = 1,0`.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from smartcli.engines.errors import Refusal, Unreadable, naming
from smartcli.engines.mastermind import MAX_PEGS, Rules, Turn, is_possible
from smartcli.engines.rows import MOST_ROWS, MOST_WORDS, TOO_MANY_ROWS, split_row
from smartcli.engines.text import listing, quote
from smartcli.readers.rows import (
    Board,
    Reading,
    begins_with_code,
    check_row_count,
    shows_its_length,
)

# A result that goes on becomes whole again within this many words: `b`, and then `b 1 w 2`.
_LONGEST_PAUSE = 3


def read_arguments(arguments: Sequence[str], board: Board) -> Reading:
    """Return the turns that the arguments spell, and a note if their length had to be assumed."""
    candidates = list(_rules_to_try(board))
    if _are_too_many(arguments, candidates):
        raise Unreadable(TOO_MANY_ROWS)
    pegs_of = {
        rows: rules.pegs
        for rules in candidates
        for rows in _readings(arguments, rules)
        # Unless we are told that a code has seven pegs, `444 b 162 b` is not one row.
        if board.pegs
        or shows_its_length(split_row(rows[0], rules.palette, rules.pegs)[0], rules.palette)
    }
    row_counts = set(map(len, pegs_of))
    wanted = len(arguments) if len(arguments) in row_counts else min(row_counts, default=0)
    likeliest = {pegs for rows, pegs in pegs_of.items() if len(rows) == wanted}
    readings = [rows for rows, pegs in pegs_of.items() if pegs in likeliest]
    if len(readings) > 1:
        rivals = next(rows for rows in zip(*readings, strict=False) if len(set(rows)) > 1)
        either = listing(map(quote, sorted(set(rivals))), "or")
        raise Unreadable(f"A row could be {either}. Write it as CODE=BLACK,WHITE.")
    rows = readings[0] if readings else _nearest_reading(arguments, candidates)
    check_row_count(len(rows))
    turns = []
    for number, row in enumerate(rows, 1):
        with naming(f"row {number}"):
            turns.append(board.rules_for(row).read_turn(row))
        board = board._replace(pegs=len(turns[0].guess))
    note = (
        f"The codes were taken to have {board.pegs} pegs. If they are shorter, say so with --pegs."
    )
    return Reading(turns, [note] if len(pegs_of) > 1 else [])


def _rules_to_try(board: Board) -> Iterator[Rules]:
    """Yield the rules for each length that the board's codes could have."""
    for pegs in [board.pegs] if board.pegs else range(1, MAX_PEGS + 1):
        with suppress(Refusal):
            yield Rules(pegs, board.palette).checked()


def _are_too_many(arguments: Sequence[str], candidates: list[Rules]) -> bool:
    """Tell whether the limit is passed, by the count of words or of arguments that are rows."""
    if len(" ".join(arguments).split()) > MOST_ROWS * MOST_WORDS:
        return True
    in_two_parts = [argument for argument in arguments if re.search(r".[\s=:].", argument)]
    return len(in_two_parts) > MOST_ROWS and any(
        sum(any(_rows_at([argument], 0, rules)) for argument in in_two_parts) > MOST_ROWS
        for rules in candidates
    )


def _readings(arguments: Sequence[str], rules: Rules) -> list[tuple[str, ...]]:
    """Return up to two ways to make rows under these rules from all the arguments."""
    # For each point that whole rows can reach, the points at which the last of them may begin.
    reached: dict[int, list[int]] = {0: []}
    for start in range(len(arguments)):
        if start in reached:
            for end, turn in _rows_at(arguments, start, rules):
                if is_possible(turn):
                    reached.setdefault(end, []).append(start)

    def walk_back(choice: int) -> tuple[str, ...]:
        rows, end = [], len(arguments)
        while end:
            start = reached[end][choice]
            rows.append(" ".join(arguments[start:end]))
            end = start
        return tuple(reversed(rows))

    # Always taking the first way and always taking the last agree only if there is just one.
    return [walk_back(0), walk_back(-1)] if reached.get(len(arguments)) else []


def _rows_at(arguments: Sequence[str], start: int, rules: Rules) -> Iterator[tuple[int, Turn]]:
    """Yield each row that could begin at this argument, with the point at which it ends."""
    ahead = arguments[start : start + MOST_WORDS]
    if not begins_with_code(" ".join(ahead), rules):
        return
    most_words = len(ahead)
    for count in range(1, len(ahead) + 1):
        row = " ".join(ahead[:count])
        if count > most_words or row.count("=") > 1:
            return
        with suppress(Refusal):
            yield start + count, rules.read_turn(row)
            most_words = count + _LONGEST_PAUSE


def _nearest_reading(arguments: Sequence[str], candidates: list[Rules]) -> list[str]:
    """Make rows for as far as they go, so that reading them will name the one that is wrong."""
    rows: list[str] = []
    start = 0
    while start < len(arguments):
        found = [
            (end, rules) for rules in candidates for end, _ in _rows_at(arguments, start, rules)
        ]
        if not found:
            is_whole_row = re.search("[=: ].", arguments[start])
            return [*rows, " ".join(arguments[start : start + (1 if is_whole_row else MOST_WORDS)])]
        end, rules = max(found)
        rows.append(" ".join(arguments[start:end]))
        start, candidates = end, [rules]
    return rows
