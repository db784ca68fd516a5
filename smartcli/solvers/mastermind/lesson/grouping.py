"""Telling two or three small deductions as one step, so that a lesson does not crawl.

Like deductions go `side_by_side`, and one that only serves another goes `end_to_end` with it. One
that only adds up a color's places is too small to tell at all.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from smartcli.engines.known import Claim
from smartcli.engines.mastermind import Size, Turn
from smartcli.solvers.mastermind.lesson.claims import as_set, closure
from smartcli.solvers.mastermind.lesson.inferences import (
    Chain,
    Choice,
    Deduction,
    Inference,
    Supposition,
    claims_of,
    effort,
)
from smartcli.solvers.mastermind.lesson.reasons import PlacesOfColor, Scored

_MOST_ROWS = 3  # That one step reads.
_MOST_EFFORT = 12  # In a chain. That is about three lines of text.
_MOST_PASSED_ON = 2  # Claims, from the first half of a chain to the second.


def side_by_side(inferences: Iterable[Inference]) -> list[Inference]:
    """Return the inferences, with each deduction moved into an earlier one that it is like.

    Two are alike if they have the same reason, or if they have the same premises and their rows had
    the same score: "No red, green or blue: guesses 1 and 2 each scored nothing". A deduction stays
    where it is if it would come before one of its premises.
    """
    steps: list[Inference] = []
    for later in inferences:
        for index, earlier in enumerate(steps):
            is_too_soon = set(later.premises).intersection(claims_of(steps[index:]))
            if not is_too_soon and (both := _as_one(earlier, later)):
                steps[index] = both
                break
        else:
            steps.append(later)
    return steps


def end_to_end(
    inferences: Iterable[Inference], goals: Collection[Claim], size: Size
) -> list[Inference]:
    """Return the inferences, with a `Chain` for each small deduction that serves just one other.

    "Blue is in the code" is then told in the step that puts blue in place 3. A deduction that shows
    one of the `goals` keeps its own step. So does one that a step in between would make old news.
    """
    steps = list(inferences)
    for first in steps.copy():
        if not (isinstance(first, Deduction) and first in steps):
            continue
        claims = set(first.claims)
        users = [each for each in steps if claims.intersection(each.premises)]
        is_helper = len(users) == 1 and len(claims) <= _MOST_PASSED_ON and claims.isdisjoint(goals)
        if is_helper and isinstance(second := users[0], Deduction):
            chain = Chain(first, second)
            between = steps[steps.index(first) + 1 : steps.index(second)]
            is_old_news = closure(claims_of(between), size) & as_set(claims)
            if effort(chain) <= _MOST_EFFORT and len(chain.turns) <= _MOST_ROWS and not is_old_news:
                steps[steps.index(second)] = chain
                steps.remove(first)
    return steps


def without_tallies(inferences: Iterable[Deduction | Supposition | Choice]) -> list[Inference]:
    """Leave out such deductions as "red appears at least twice: places 1 and 2 are red".

    Whatever needs one names the places instead.
    """
    places: dict[Claim, tuple[Claim, ...]] = {}

    def spelt_out(premises: Iterable[Claim]) -> tuple[Claim, ...]:
        return tuple(sorted({each for claim in premises for each in places.get(claim, [claim])}))

    kept: list[Inference] = []
    for each in inferences:
        match each:
            case Deduction([Claim("least") as tally], PlacesOfColor(), premises):
                places[tally] = premises
            case Supposition(claim, links, clash):
                links = tuple(link._replace(premises=spelt_out(link.premises)) for link in links)
                clash = clash._replace(premises=spelt_out(clash.premises))
                kept.append(Supposition(claim, links, clash))
            case Deduction() | Choice():
                kept.append(each._replace(premises=spelt_out(each.premises)))
    return kept


def with_every_peg(step: Inference, turns: Sequence[Turn]) -> Inference:
    """If a step comes from a row that scored every peg, make it name all of that row's pegs.

    Otherwise it would name only the new ones, and the player would think that one was forgotten.
    """
    match step:
        case Deduction(reason=Scored((turn,), number, "peg") as reason):
            if number == len(guess := turns[turn - 1].guess):
                pegs = (Claim("least", color, count) for color, count in Counter(guess).items())
                return Deduction(tuple(pegs), reason, ())
    return step


def _as_one(one: Inference, other: Inference) -> Deduction | None:
    """Return two deductions from the rows as one, or None if they are not alike."""
    if not (isinstance(one, Deduction) and isinstance(other, Deduction) and one.turns):
        return None
    reason, other_reason = one.reason, other.reason
    turns = tuple(sorted(one.turns | other.turns))
    could_share = one.premises == other.premises and len(turns) <= _MOST_ROWS
    if could_share and isinstance(reason, Scored) and isinstance(other_reason, Scored):
        reason, other_reason = reason._replace(turns=turns), other_reason._replace(turns=turns)
    if reason != other_reason:
        return None
    premises = tuple(sorted({*one.premises, *other.premises}))
    return Deduction(one.claims + other.claims, reason, premises)
