"""Keeping the choices that a player was told up to date, as the grid fills in."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import and_

from smartcli.engines.known import Known
from smartcli.solvers.mastermind.lesson.arguments import Argument
from smartcli.solvers.mastermind.lesson.claims import (
    BIT,
    as_set,
    codes_where,
    exactly,
    implications,
    members,
)
from smartcli.solvers.mastermind.lesson.inferences import Choice
from smartcli.solvers.mastermind.position import Position


def reminders(choices: Iterable[Choice], known: Known, start: Position) -> list[Choice]:
    """Restate the choices without what is `known`, and drop any that follows from another.

    `start` is the position before any row. Of two choices that say the same, the first stays.
    """
    code_set, shown = start.code_set, filter(known.shows, implications(known.rules.size))
    on_grid = reduce(and_, (codes_where(code_set, claim) for claim in shown), start.mask)
    parts = (part for choice in choices for part in _what_is_left(choice, known))
    codes = {part: exactly(code_set, part.how_many, part.options) for part in parts}
    for choice in reversed(list(codes)):
        against = ~codes[choice]
        # A choice may only spell out what the grid implies. Then it must follow without the grid.
        against = on_grid & against or start.mask & against
        if any(other != choice and not against & codes[other] for other in codes):
            del codes[choice]
    return list(codes)


def _what_is_left(choice: Choice, known: Known) -> Iterator[Choice]:
    """Yield what a choice still adds to the grid. That is nothing once the grid settles all of it.

    Take "exactly one of red, blue and cyan is in the code". If the grid has no cyan, that leaves
    "either red or blue". If it has no blue either, that leaves "red is in the code", which comes
    as a choice in which every option is true.
    """
    options = [option for option in choice.options if not known.settles(option)]
    how_many = choice.how_many - sum(map(known.shows, choice.options))
    forced = Argument(as_set(options), how_many, choice.reason).forced(0, known.rules.size)
    if forced:
        yield choice._replace(how_many=forced.bit_count(), options=tuple(members(forced)))
    if still_open := tuple(each for each in options if not forced & (BIT[each] | BIT[~each])):
        how_many -= (forced & as_set(options)).bit_count()
        yield choice._replace(how_many=how_many, options=still_open)
