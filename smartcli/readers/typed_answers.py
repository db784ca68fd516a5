"""Reading what is typed at the prompt of `solve mastermind`, which asks for one guess's result."""

import re
from contextlib import suppress

from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.mastermind import Rules, Score, Turn, parse_result
from smartcli.engines.palette import Code
from smartcli.engines.results import readings
from smartcli.engines.rows import without_colons
from smartcli.engines.text import quote
from smartcli.readers.titles import looks_like_row


def read_answer(line: str, guess: Code, rules: Rules) -> Turn:
    """Read the result of this guess, or a whole row."""
    if line.split()[1:] and not (readings(line) or looks_like_row(line, rules.palette)):
        example = f"{rules.palette.write(guess)}=1,0"
        raise Unreadable(f"{quote(line)} is not a row, such as {example}, nor a result like 1 0.")
    if re.search("[=:>\u2192]", without_colons(line, rules.palette)):
        return rules.read_turn(line)
    result: Score | None = None
    with suppress(Refusal):
        result = parse_result(line, rules.size)
    try:
        row = rules.read_turn(line)
    except Refusal:
        if result is None and len(line.split()[0]) > 2 and line.split()[1:]:
            raise  # It starts like a row, so that is the refusal that will make sense.
        return Turn(guess, parse_result(line, rules.size))
    if result is None:
        return row
    if rules.pegs > 1:
        other = rules.palette.write(row.guess)
        raise Unreadable(
            f"{quote(line)} could mean {result}, or {other} with {row.score}."
            " Type BLACK,WHITE or CODE=BLACK,WHITE."
        )
    return Turn(guess, result)  # With one peg, "1 0" is a result, as it is everywhere.
