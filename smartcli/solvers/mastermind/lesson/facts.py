"""Everything that the rows say about each color and each place, whether or not we can argue it.

These facts come from the codes that still fit, so none is missed. The prover only supplies their
reasons.
"""

from collections.abc import Iterable, Iterator
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from smartcli.engines.known import Claim
from smartcli.engines.text import listing
from smartcli.solvers.mastermind.lesson.claims import (
    BIT,
    Claims,
    as_set,
    codes_where,
    implications,
    members,
)
from smartcli.solvers.mastermind.lesson.clauses import join, say, sentence
from smartcli.solvers.mastermind.lesson.inferences import Deduction, Finding, Supposition, claims_of
from smartcli.solvers.mastermind.lesson.proofs import Prover
from smartcli.solvers.mastermind.lesson.sentences import Writer
from smartcli.solvers.mastermind.lesson.steps import Count, as_facts
from smartcli.solvers.mastermind.position import GameSoFar, Position, rows_needed


class ColorFact(NamedTuple):
    """The code has this color from `min` to `max` times.

    `turns` are the numbers of some rows that prove it, and none of them could be left out.
    """

    color: str
    min: int
    max: int
    turns: list[int]
    reason: str


class PlaceFact(NamedTuple):
    """This place, counted from 1, holds one of the `colors`.

    `turns` are the numbers of some rows that prove it, and none of them could be left out.
    """

    place: int
    colors: list[str]
    turns: list[int]
    reason: str


def truth_of(position: Position) -> Claims:
    """Return the claims that are true of every code that fits."""
    claims = implications(position.rules.size)
    return as_set(c for c in claims if not position.mask & codes_where(position.code_set, ~c))


def exact_facts(game: GameSoFar) -> Iterator[ColorFact | PlaceFact]:
    """Yield what the codes that still fit have in common, for each color and each place.

    That is "red appears once or twice", or "place 3 is blue or green". A color or a place that the
    rows have not narrowed at all gets no fact.
    """
    rows, palette, first = game.rows_to_argue_from(), game.palette, game.positions[0]
    masks = {number: first.code_set.fitting(*turn) for number, turn in rows.items()}
    truth = truth_of(game.now)
    news = members(truth & ~truth_of(first))
    implied, writer = implications(game.rules.size), Writer(game.rules)

    @cache
    def count(*turns: int) -> tuple[Prover, list[Finding]]:
        """Return a prover for these rows, and all that it can find without supposing."""
        prover = Prover(game.rules, {number: rows[number] for number in turns})
        return prover, prover.count(prover.given).found

    def argue(claims: list[Claim], turns: Iterable[int]) -> list[Deduction | Supposition]:
        """Prove the claims from these rows by counting, or return nothing if it cannot."""
        prover, found = count(*turns)
        shown = claims_of(found)
        goals = [next((s for s in shown if implied[s] & BIT[claim]), None) for claim in claims]
        return [] if None in goals else prover.prune(found, filter(None, goals))

    def justify(claims: list[Claim]) -> tuple[list[int], str]:
        """Return rows that prove the claims with none to spare, and a reason that uses only those.

        It picks among the rows that counting uses, if counting can prove the claims at all.
        """
        among = sorted({turn for step in argue(claims, rows) for turn in step.turns} or rows)
        against = (
            reduce(or_, (codes_where(first.code_set, ~claim) for claim in claims)) & first.mask
        )
        turns = rows_needed({number: masks[number] for number in among}, against)
        proof = f"guesses {listing(turns)} together" if turns[1:] else f"guess {turns[0]}"
        bare = sentence(f"{join(say(claims, palette))}: no other code fits {proof}", palette)
        return turns, " ".join(map(writer.write, argue(claims, turns))) or bare

    for fact in as_facts(members(truth), game.rules):
        if isinstance(fact, Count):
            bounds = Claim("least", fact.color, fact.min), Claim("most", fact.color, fact.max)
            if claims := [claim for claim in bounds if claim in news]:
                yield ColorFact(*fact, *justify(claims))
        elif gone := [c for c in palette.digits if c not in fact.colors]:
            yield PlaceFact(*fact, *justify([Claim("not at", color, fact.place) for color in gone]))
