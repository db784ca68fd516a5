"""Finding the wrong score, when no code fits all the rows.

A code that fits every row but one points to a correction: that row, with the result that the code
would give it. Take the rows 1111=0,0 and 1122=4,0. The code 1122 fits all but the first, and would
give it 2,0. So "row 1: 2,0" is one correction.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from smartcli.engines.mastermind import Rules, Score, Turn
from smartcli.solvers.mastermind.codeset import CodeSet, Mask, every_code, in_exactly

_SPARSE = 16  # Once only one code in so many is left, it pays to index those codes afresh.


class Correction(NamedTuple):
    """Another `score` for the `row` with this number."""

    row: int
    score: Score


def single_corrections(
    rules: Rules, turns: Sequence[Turn], clashing: Collection[int]
) -> list[Correction]:
    """List every change to one score that lets the turns fit, likeliest first.

    `clashing` has the numbers of some rows that contradict each other, so the wrong row must be
    one of those. Small slips come first, and then whichever correction lets most codes fit. Ties go
    to the earlier row, and then to more key pegs. A correction to all black comes last of all,
    since people seldom overlook a win.
    """
    code_set = every_code(rules.size)
    suspects = {number: turns[number - 1] for number in clashing}
    others = (turn for number, turn in enumerate(turns, 1) if number not in suspects)
    misfits = [code_set.all ^ code_set.fitting(*turn) for turn in suspects.values()]
    # First the codes that break just one of the suspects, and then those that break no other row.
    nearly = in_exactly(1, misfits, code_set.allowed(rules.repeats))
    code_set, nearly = _narrow(code_set, nearly, others)
    codes_that_fit = {
        Correction(number, result): codes.bit_count()
        for number, (guess, typed) in suspects.items()
        for result, codes in code_set.split(guess, nearly).items()
        if result != typed
    }

    def rank(correction: Correction) -> tuple[int, ...]:
        number, result = correction
        is_win = result.black == rules.pegs
        is_small = result in small_slips(suspects[number].score)
        return is_win, not is_small, -codes_that_fit[correction], number, -sum(result)

    return sorted(codes_that_fit, key=rank)


def small_slips(result: Score) -> set[Score]:
    """Return the results that are easily given in place of this one. Some may be impossible.

    They have one key peg too many, too few or of the wrong color, or the two counts swapped.
    """
    black, white = result
    changes = (1, 0), (0, 1), (-1, 0), (0, -1), (1, -1), (-1, 1)
    slips = {Score(black + blacks, white + whites) for blacks, whites in changes}
    return (slips | {Score(white, black)}) - {result}


def _narrow(code_set: CodeSet, mask: Mask, turns: Iterable[Turn]) -> tuple[CodeSet, Mask]:
    """Return those of some codes that fit all the turns, as a mask over a set of their own.

    The set shrinks with the codes that are left, so that 1,000 turns take little longer than 10.
    """
    for turn in dict.fromkeys(turns):
        if not mask:
            break
        if mask.bit_count() * _SPARSE < code_set.count:
            code_set = CodeSet.of(code_set.size, list(code_set.codes(mask)))
            mask = code_set.all
        mask &= code_set.fitting(*turn)
    return code_set, mask
