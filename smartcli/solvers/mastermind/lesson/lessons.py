"""The lesson of a position: the inferences that show what its rows settle, in the order to tell.

It has three parts:

1. A proof of each place that the rows settle, however long, if the search can find one.
2. Each other fact that counting gives, or that one short supposition gives about which colors are
   in the code. A fact is left out if the others imply it, as four known colors rule out the rest.
   But a peg that must be in the code is always named.
3. The choices that are left in the rows' scores, and in the length of the code.

The first two are told together, in the order in which they were found. So a supposition comes only
when there is nothing left to count.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import filterfalse
from operator import and_

from smartcli.engines.known import Claim, Known
from smartcli.engines.mastermind import Rules, Size
from smartcli.solvers.mastermind.codeset import Mask
from smartcli.solvers.mastermind.lesson.claims import (
    BIT,
    Claims,
    as_set,
    closure,
    codes_where,
    exactly,
    implications,
    is_limit,
    members,
    strongest,
)
from smartcli.solvers.mastermind.lesson.facts import truth_of
from smartcli.solvers.mastermind.lesson.grouping import without_tallies
from smartcli.solvers.mastermind.lesson.inferences import (
    Choice,
    Deduction,
    Inference,
    Supposition,
    claims_of,
)
from smartcli.solvers.mastermind.lesson.proofs import FEW_OPTIONS, Prover
from smartcli.solvers.mastermind.lesson.reasons import FromLength
from smartcli.solvers.mastermind.lesson.suppositions import Supposer
from smartcli.solvers.mastermind.position import GameSoFar

_WORTH_TELLING = 1 / 12  # A choice must rule out this share of the codes that earlier steps allow.


class Lesson:
    """The `inferences` of a game so far, in order.

    `goals` are the claims that are there for their own sake, and not just on the way to others.

    The player may have been `told` some inferences after earlier rows, and have some claims
    `in_sight`. Together with those, the lesson `is_complete` if it leaves out no fact about one
    color or one place. It `is_exact` if it leaves out nothing at all, so that the only codes that
    it allows are those that fit.
    """

    def __init__(
        self, game: GameSoFar, told: Sequence[Inference] = (), in_sight: Iterable[Claim] = ()
    ) -> None:
        self._game, self._start, size = game, game.positions[0], game.rules.size
        self._told, claims = told, [*claims_of(told), *in_sight]
        self._heard = closure(claims, size)
        self._allowed_before = self._allowed(claims) & self._allowed_by(told)
        truth = truth_of(game.now)
        loose = _loose_limits(truth, size)
        settled = members(truth & ~loose)
        places = as_set(claim for claim in settled if claim.kind == "at")
        colors = as_set(claim for claim in settled if _is_in_or_out(claim))

        prover = Prover(game.rules, game.rows_to_argue_from())
        supposer = Supposer(prover, size, ignore=loose)
        found, known = supposer.add_short(supposer.reach(places, truth & ~loose), colors)

        self.goals = members(places & known)
        proved = claims_of(prover.prune(found, self.goals))
        facts = strongest(known & ~_loose_limits(known, size), size)
        as_found = (claim for claim in claims_of(found) if claim in facts)
        self.goals += self._news(sorted(as_found, key=_rank), proved)
        proof = prover.prune(found, self.goals, in_full=True)
        shown = claims_of(proof)
        has_places = not places & ~known & ~self._heard
        self.is_complete = has_places and not any(self._news(settled, [*shown, *claims]))

        choices = self._choose(list(prover.choices(claims_of(found), set(shown))), proof)
        wanted = [*self.goals, *(premise for choice in choices for premise in choice.premises)]
        self.inferences = without_tallies([*prover.prune(found, wanted, in_full=True), *choices])
        allowed = self._allowed_before & self._allowed_by(self.inferences)
        self.is_exact = allowed.bit_count() == game.now.count

    def untold(self) -> Iterator[Inference]:
        """Yield the inferences, less what the player was told and the claims in sight."""
        heard, allowed = self._heard, self._allowed_before
        offered = [each.options for each in self._told if isinstance(each, Choice)]

        def untold_parts(deductions: Iterable[Deduction]) -> Iterator[Deduction]:
            for deduction in deductions:
                if news := tuple(claim for claim in deduction.claims if not heard & BIT[claim]):
                    yield deduction._replace(claims=news)

        for each in self.inferences:
            match each:
                case Deduction():
                    yield from untold_parts([each])
                case Supposition(claim, links) if not heard & BIT[claim]:
                    yield each._replace(links=tuple(untold_parts(links)))
                case Choice(_, options, reason) if isinstance(reason, FromLength):
                    if options not in offered:
                        yield each
                case Choice() if allowed & self._codes(each) != allowed:
                    yield each

    def _news(self, claims: Iterable[Claim], shown: list[Claim]) -> Iterator[Claim]:
        """Yield each claim that does not follow from those `shown` and those yielded before it.

        That the code has some peg is news even if it does follow, unless it is there to be seen.
        """
        allowed, known = self._allowed(shown), Known(self._start.rules, [], shown)
        for claim in claims:
            is_peg = claim.kind == "least" and self._allowed([~claim])  # Some codes lack it.
            narrower = allowed & self._codes(claim)
            if narrower != allowed or (is_peg and not known.shows(claim)):
                allowed = narrower
                yield claim

    def _choose(self, choices: list[Choice], proof: Sequence[Inference]) -> list[Choice]:
        """Return the choices that are worth telling after the proof, in order."""
        from_length = [each for each in choices if isinstance(each.reason, FromLength)]
        from_scores = [each for each in choices if each not in from_length]
        chosen = list(self._easy_choices(from_scores, claims_of(proof)))
        chosen += self._hard_choices(from_scores, [*proof, *chosen])
        return [*chosen, *_with_new_pegs(from_length, chosen)]

    def _easy_choices(self, choices: Iterable[Choice], shown: list[Claim]) -> Iterator[Choice]:
        """Yield each short choice that rules out enough of the codes still allowed."""

        def rank(choice: Choice) -> tuple[int, bool, int]:
            """Prefer few options, then premises that are shown anyway, and then a late row."""
            return len(choice.options), not set(choice.premises) <= set(shown), -max(choice.turns)

        allowed = self._allowed(shown)
        easy = (c for c in choices if len(c.options) <= FEW_OPTIONS and not c.repeats_a_color)
        for choice in sorted(easy, key=rank):
            narrower = allowed & self._codes(choice)
            if narrower.bit_count() <= allowed.bit_count() * (1 - _WORTH_TELLING):
                allowed = narrower
                yield choice

    def _hard_choices(self, choices: list[Choice], lesson: list[Inference]) -> Iterator[Choice]:
        """Yield one choice, however long, for each row that says much more than the `lesson` does.

        That is a row that rules out most of the codes that the lesson allows. It is also one that
        ruled out most of the codes when it was played, if no step reads it.
        """
        allowed, positions = self._allowed_by(lesson), self._game.positions
        read = {number for each in lesson for number in each.turns}
        for number, turn in reversed(self._game.rows_to_argue_from().items()):
            fitting = allowed & self._start.code_set.fitting(*turn)
            is_big = 2 * fitting.bit_count() < allowed.bit_count()
            was_big = 2 * positions[number].count < positions[number - 1].count
            if is_big or (was_big and number not in read and fitting != allowed):
                own = (choice for choice in choices if number in choice.turns)
                best = min(own, key=lambda c: (allowed & self._codes(c)).bit_count(), default=None)
                if best:
                    allowed &= self._codes(best)
                    yield best

    def _allowed_by(self, inferences: Sequence[Inference]) -> Mask:
        """Return the codes of which some inferences are true, whatever the rows say."""
        choices = (self._codes(each) for each in inferences if isinstance(each, Choice))
        return reduce(and_, choices, self._allowed(claims_of(inferences)))

    def _allowed(self, claims: Iterable[Claim]) -> Mask:
        """Return the codes of which these claims are true, whatever the rows say."""
        return reduce(and_, map(self._codes, claims), self._start.mask)

    def _codes(self, said: Claim | Choice) -> Mask:
        """Return the codes of which a claim or a choice is true."""
        if isinstance(said, Choice):
            return exactly(self._start.code_set, said.how_many, said.options)
        return codes_where(self._start.code_set, said)


def goes_without_saying(told: Sequence[Inference], rules: Rules) -> list[Deduction | Supposition]:
    """Return what follows from what the player was `told`, without a look at any row.

    "Green appears at least twice" is no news after "places 3 and 4 are green". But the color of a
    place, or a new peg of the code, is worth saying even when all else has been ruled out.
    """
    if not told:
        return []
    prover, heard = Prover(rules, {}), claims_of(told)
    pegs = (claim for claim in implications(rules.size) if claim.kind in ("at", "least"))
    worth_saying = as_set(filterfalse(Known(rules, [], heard).shows, pegs))
    found = prover.count(prover.given | closure(heard, rules.size), ignore=worth_saying).found
    return prover.prune(found, claims_of(found), heard)


def _with_new_pegs(choices: Iterable[Choice], earlier: Iterable[Choice]) -> Iterator[Choice]:
    """Yield each choice from the code's length that names a peg that no earlier choice has named.

    With one red, two greens and no blue or yellow, the fourth peg is magenta or cyan. That rules
    out no more codes, but it is just what a beginner has yet to see. A choice that the rules alone
    give, with no row or premise, is left out.
    """
    named = {option for choice in earlier for option in choice.options}
    for choice in choices:
        if (choice.turns or choice.premises) and not named.issuperset(choice.options):
            named.update(choice.options)
            yield choice


def _loose_limits(known: Claims, size: Size) -> Claims:
    """Return the claims such as "red appears at most twice", where red need not appear so often.

    These settle nothing, so none gets a step. A supposition that needs one makes it a link.
    """
    limits = filter(is_limit, implications(size))
    return as_set(limit for limit in limits if not known & BIT[limit._replace(kind="least")])


def _rank(claim: Claim) -> tuple[bool, bool]:
    """Put the code's pegs first and limits last, since the earlier kinds often imply the later."""
    return is_limit(claim), claim.kind == "not at"


def _is_in_or_out(claim: Claim) -> bool:
    """Tell whether a claim says that a color is in the code, or that it is not."""
    return (claim.kind, claim.number) in (("least", 1), ("most", 0))
