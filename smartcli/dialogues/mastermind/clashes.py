"""Saying which Mastermind rows clash, and what would mend them."""

from collections.abc import Sequence
from functools import partial

from smartcli.console.mastermind_rows import write_code
from smartcli.console.output import Output
from smartcli.engines.mastermind import Rules, Turn, score
from smartcli.engines.text import listing
from smartcli.solvers.mastermind.corrections import Correction, single_corrections
from smartcli.solvers.mastermind.position import Contradiction, name_clashing, start

MOST_OFFERED = 3  # Corrections.


def explain_clash(output: Output, rules: Rules, turns: Sequence[Turn], clash: Contradiction) -> str:
    """Name the rows of a clash among the turns, and list corrections as they can be typed."""
    cause = name_clashing(rules, clash.rows, partial(write_code, output, palette=rules.palette))
    code, result = turns[-1]
    if result == (rules.pegs, 0) and start(rules).could_be(code):
        advice = f"If row {len(turns)} is right, it is the code, and these are the true scores:"
        offered = [
            Correction(number, score(code, guess))
            for number, (guess, typed) in enumerate(turns, 1)
            if score(code, guess) != typed
        ]
    else:
        advice, offered = _advise(single_corrections(rules, turns, clash.rows), rules.pegs)
    lines = [f"  row {number}: {rules.order.write(result)}" for number, result in offered]
    return "\n".join([cause, advice, *lines])


def _advise(corrections: list[Correction], pegs: int) -> tuple[str, list[Correction]]:
    """Return a sentence on where the wrong score is, and the corrections to offer after it.

    All black is never offered. If it were taken on trust, the game would end on a false secret.
    """
    offered = [each for each in corrections if each.score.black < pegs]
    if suspects := sorted({each.row for each in offered}):
        advice = (
            f"If just one score is wrong, it is in row {listing(suspects, 'or')}."
            f" Ask for {'those' if len(suspects) > 1 else 'that'} again. The likeliest:"
        )
        return advice, offered[:MOST_OFFERED]
    advice = "At least two rows are wrong, or the board is (see --colors and --no-repeats)"
    if wins := sorted(each.row for each in corrections):
        advice += f", unless row {listing(wins, 'or')} was the code itself"
    return f"{advice}.", []
