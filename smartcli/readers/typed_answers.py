"""Reading what is typed at the prompt of `solve mastermind`, which asks for one guess's result."""

import re
from contextlib import suppress

from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.mastermind import Rules, Score, Turn, is_possible
from smartcli.engines.palette import Code
from smartcli.engines.results import readings
from smartcli.engines.rows import code_in, split_label, without_colons
from smartcli.engines.text import quote
from smartcli.readers.titles import is_nearly_a_code, looks_like_row

_LABEL_WITHOUT_COLON = re.compile(r"(?i)row ?#?([0-9]{1,4})(?: ?= ?| |$)")


def split_answer(line: str, rules: Rules) -> tuple[int | None, str]:
    """Return the number in a line's label, if it has one, and the rest of the line.

    After `row 2` the colon is optional, unless `row` is a code, such as red, orange, white.
    """
    number, text = split_label(" ".join(line.split()))
    label = _LABEL_WITHOUT_COLON.match(text)
    if number is None and label and not code_in("row", rules.palette, rules.pegs):
        return int(label[1]), text[label.end() :]
    return number, text


def read_lone_code(line: str, rules: Rules) -> Code:
    """Return the code if the line is nothing else, or "" if it is not one.

    Text that is also a possible result is refused: `rrrr` may be four red key pegs. The exception
    is BLACK,WHITE, which is always a result, so that there is a way to say so on any board.
    """
    results = [Score(*counts) for counts in readings(line, rules.order) if min(counts) >= 0]
    if not results and is_nearly_a_code(line, rules.palette):
        return rules.read_pegs(line)  # If it has a slip, the refusal names that.
    if re.fullmatch("[0-9],[0-9]", line) or not (code := code_in(line, rules.palette, rules.pegs)):
        return ""
    if possible := [result for result in results if is_possible(Turn(code, result))]:
        forms = " or ".join(map(rules.order.write, possible))
        raise Unreadable(
            f"{quote(line)} could be a guess, or the result {' or '.join(map(str, possible))}."
            f" Type {line}={rules.order} for the guess, or {forms} for the result."
        )
    return code


def read_answer(line: str, guess: Code, rules: Rules) -> Turn:
    """Read the result of this guess, or a whole row."""
    if line.split()[1:] and not (readings(line) or looks_like_row(line, rules.palette)):
        example = f"{rules.palette.write(guess or '1' * rules.pegs)}=1,0"
        raise Unreadable(f"{quote(line)} is not a row, such as {example}, nor a result like 1 0.")
    if re.search("[=:>\u2192]", without_colons(line, rules.palette)):
        return rules.read_turn(line)
    result: Score | None = None
    with suppress(Refusal):
        result = rules.read_result(line)
    try:
        row = rules.read_turn(line)
    except Refusal:
        if result is None and len(line.split()[0]) > 2 and line.split()[1:]:
            raise  # It starts like a row, so that is the refusal that will make sense.
        return Turn(guess, rules.read_result(line))
    if result is None:
        return row
    if rules.pegs > 1:
        other = rules.palette.write(row.guess)
        raise Unreadable(
            f"{quote(line)} could mean {result}, or {other} with {row.score}."
            f" Type {rules.order} or CODE={rules.order}."
        )
    return Turn(guess, result)  # With one peg, "1 0" is a result, as it is everywhere.
