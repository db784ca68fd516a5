"""Putting an inference into sentences: first what it shows, and then why."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from smartcli.engines.known import Claim
from smartcli.engines.mastermind import Rules
from smartcli.engines.palette import Palette
from smartcli.engines.text import listing
from smartcli.solvers.mastermind.lesson.clauses import NUMBERS, ORDINALS, join, say, sentence
from smartcli.solvers.mastermind.lesson.inferences import (
    Chain,
    Choice,
    Deduction,
    Inference,
    Supposition,
    claims_of,
)
from smartcli.solvers.mastermind.lesson.reasons import NoWhiteElsewhere, Scored
from smartcli.solvers.mastermind.lesson.wording import numbered, say_clash, say_reason, say_upshot

_MOST_LINKS_RUN_ON = 2  # A supposition with more is laid out as a list.


class Writer:
    """Writes out inferences about a board with these rules.

    A premise that is in `step_of` is followed by the number of the step that proved it.
    """

    def __init__(self, rules: Rules, step_of: Mapping[Claim, int] | None = None) -> None:
        self._rules, self._palette = rules, rules.palette
        self._step_of = step_of or {}

    def write(self, inference: Inference) -> str:
        """Return an inference as sentences. Only a long supposition has more than one line."""
        match inference:
            case Deduction():
                return self._deduction(inference)
            case Chain(first, second):
                head = self._sentence(self._claims(second.claims))
                return " ".join([head, *self._links([first, second], supposed=set())])
            case Supposition():
                return self._supposition(inference)
            case Choice(_, _, reason, premises):
                options = say_options(inference, self._palette)
                between = ". That is because" if ":" in options else ":"
                why = self._with_premises(say_reason(reason, self._rules), premises)
                return self._sentence(f"{options}{between} {why}")

    def _deduction(self, deduction: Deduction) -> str:
        claims, reason, premises = deduction
        clauses, pegs = say(claims, self._palette), self._rules.pegs
        head = join(clauses) if clauses[1:] else clauses[0].removeprefix("there is ")
        why = self._with_premises(say_reason(reason, self._rules), premises)
        if isinstance(reason, NoWhiteElsewhere):
            why = f"that would have given guess {reason.turns[0]} a white"
        elif isinstance(reason, Scored) and _name_every_peg(claims, pegs):
            why += f". These are the code's {NUMBERS[pegs]} pegs; only their order is left"
        elif upshot := say_upshot(deduction, self._rules):
            why = f"{why}, so {upshot}" if why else upshot
        return self._sentence(f"{head}: {why}")

    def _supposition(self, supposition: Supposition) -> str:
        """Return what it proves, what it supposes, a sentence for each link, and the clash.

        A long one is a list. To keep its lines short, the steps that it uses are cited at the top.
        """
        claim, links, _ = supposition
        proved, supposed = self._claims([claim]), f"Suppose {self._claims([~claim])}"
        if len(links) <= _MOST_LINKS_RUN_ON:
            return " ".join([self._sentence(proved), f"{supposed}.", *self._trial(supposition)])
        if cited := self._cited(supposition.premises):
            proved += f" (using {cited})"
        lines = Writer(self._rules)._trial(supposition)
        return "\n   - ".join([f"{self._sentence(proved)} {supposed}:", *lines])

    def _trial(self, supposition: Supposition) -> list[str]:
        """Return a sentence for each link of a supposition, and one for its clash."""
        claim, links, clash = supposition
        ending = f"but then {say_clash(clash, self._rules)}"
        if unsaid := set(clash.premises) - {~claim, *claims_of(links[-1:])}:
            ending += f", since {self._with_premises('', unsaid)}"
        return [*self._links(links, supposed={~claim}), self._sentence(ending)]

    def _links(self, links: Iterable[Deduction], supposed: set[Claim]) -> Iterator[str]:
        """Yield a sentence for each deduction in a run.

        None repeats what was just said. One that counts a row does not repeat what is `supposed`.
        """
        just_said = supposed
        for claims, reason, premises in links:
            in_mind = just_said | supposed if reason.turns else just_said
            why = self._with_premises(say_reason(reason, self._rules), set(premises) - in_mind)
            shown = self._claims(claims)
            if why[:1].isdigit():
                why = f"now {why}"  # Otherwise it could read "...place is 2. 2 appears...".
            yield self._sentence(f"{why}, so {shown}" if why else f"then {shown}")
            just_said = set(claims)

    def _with_premises(self, reason: str, premises: Collection[Claim]) -> str:
        """Join a reason and some premises, and cite the steps that proved those."""
        text, cited = join([reason, *say(premises, self._palette)]), self._cited(premises)
        return f"{text} ({cited})" if cited else text

    def _cited(self, premises: Iterable[Claim]) -> str:
        steps = {self._step_of[claim] for claim in premises if claim in self._step_of}
        return numbered("step", "steps", sorted(steps))

    def _claims(self, claims: Collection[Claim]) -> str:
        return join(say(claims, self._palette))

    def _sentence(self, text: str) -> str:
        return sentence(text, self._palette)


def say_options(choice: Choice, palette: Palette) -> str:
    """Return a clause such as "either place 1 is red or place 2 is green, but not both"."""
    if choice.how_many == len(choice.options):
        return join(say(choice.options, palette))
    clauses = [say([claim], palette)[0] for claim in choice.options]
    names = [palette.name(claim.color) for claim in choice.options]
    count, verb = NUMBERS[choice.how_many], "is" if choice.how_many == 1 else "are"
    if choice.repeats_a_color:
        pegs = (
            f"a {ORDINALS[claim.number]} {name}" if claim.number > 1 else name
            for claim, name in zip(choice.options, names, strict=True)
        )
        return f"exactly {count} of these {verb} in the code: {listing(pegs)}"
    if all((claim.kind, claim.number) == ("least", 1) for claim in choice.options):
        if len(names) == 2:
            return f"either {names[0]} or {names[1]} is in the code, but not both"
        return f"exactly {count} of {listing(names)} {verb} in the code"
    if len(clauses) == 2:
        return f"either {clauses[0]} or {clauses[1]}, but not both"
    return f"exactly {count} of these {verb} true: {listing(clauses, 'or')}"


def _name_every_peg(claims: Collection[Claim], pegs: int) -> bool:
    """Tell whether claims about several colors, such as "red is in the code", fill a whole code."""
    counts = [claim.number for claim in claims if claim.kind == "least"]
    return len(counts) > 1 and sum(counts) == pegs
