"""Reading the Mastermind turns that a Python caller gives, in any of the forms that we take."""

from collections.abc import Iterable
from contextlib import suppress

from smartcli.engines.errors import Refusal
from smartcli.engines.mastermind import Rules, Score, Turn, parse_code, parse_result, parse_turn
from smartcli.engines.palette import Palette


def read_turns(rules: Rules, turns: Iterable[Turn | str]) -> tuple[Turn, ...]:
    """Return the turns with their codes in digits.

    Each may be a `Turn`, a pair such as `("rrgg", "1 black")`, or a typed row such as `"1122=1,0"`.
    A `Turn` or a pair is read in digits if it can be, since that is how we return codes. A typed
    row is read in the board's symbols, or in digits if none of those symbols has a digit.
    """
    return tuple(
        _read_row(turn, rules) if isinstance(turn, str) else _read_pair(turn, rules)
        for turn in turns
    )


def _read_row(row: str, rules: Rules) -> Turn:
    if rules.symbols and not any(map(str.isdigit, "".join(rules.symbols))):
        with suppress(Refusal):
            return parse_turn(row, rules.size, Palette.of(tuple(rules.palette.digits)))
    return parse_turn(row, rules.size, rules.palette)


def _read_pair(pair: Turn, rules: Rules) -> Turn:
    guess, answer = pair
    result = parse_result(answer, rules.size) if isinstance(answer, str) else Score(*answer)
    in_digits = set(guess) <= set(rules.palette.digits)
    return Turn(parse_code(guess, rules.size, None if in_digits else rules.palette), result)
