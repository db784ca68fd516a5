"""Reading the Mastermind turns that a Python caller gives, in any of the forms that we take."""

from collections.abc import Iterable
from contextlib import suppress

from smartcli.engines.errors import Refusal
from smartcli.engines.mastermind import Rules, Score, Turn, parse_result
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
            return rules._replace(palette=Palette.of(tuple(rules.palette.digits))).read_turn(row)
    return rules.read_turn(row)


def _read_pair(pair: Turn, rules: Rules) -> Turn:
    guess, answer = pair
    result = parse_result(answer, rules.size) if isinstance(answer, str) else Score(*answer)
    if rules.symbols and set(guess) <= set(rules.palette.digits):
        rules = Rules.of(rules.size)  # Its pegs are numbered.
    return Turn(rules.read_pegs(guess), result)
