"""Reading the Mastermind turns that a Python caller gives, in any of the forms that we take."""

from collections.abc import Iterable

from smartcli.engines.mastermind import Rules, Score, Turn, parse_result


def read_turns(rules: Rules, turns: Iterable[Turn | str]) -> tuple[Turn, ...]:
    """Return the turns with their codes in digits.

    Each may be a `Turn`, a pair such as `("rrgg", "1 black")`, or a typed row such as `"1122=1,0"`.
    A `Turn` or a pair is read in digits if it can be, since that is how we return codes. A typed
    row is read in the board's symbols.
    """
    return tuple(
        rules.read_turn(turn) if isinstance(turn, str) else _read_pair(turn, rules)
        for turn in turns
    )


def _read_pair(pair: Turn, rules: Rules) -> Turn:
    guess, answer = pair
    result = parse_result(answer, rules.size) if isinstance(answer, str) else Score(*answer)
    if rules.symbols and set(guess) <= set(rules.palette.digits):
        rules = Rules.of(rules.size)  # Its pegs are numbered.
    return Turn(rules.read_pegs(guess), result)
