"""Putting one inference into sentences: first what it shows, and then why."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from smartcli.engines.palette import Palette
from smartcli.engines.text import listing
from smartcli.solvers.mastermind.arguments import Remainder
from smartcli.solvers.mastermind.claims import NUMBERS, Claim, say
from smartcli.solvers.mastermind.proofs import Inference


def put_into_words(
    inference: Inference, steps: Mapping[Claim, int], notes: Mapping[Claim, str], palette: Palette
) -> str:
    """Return an inference as sentences: what it shows, and then why.

    A premise that is in `steps` is followed by the number of the step that proved it. One that is
    in `notes` is followed by its note, such as "(guess 2 scored nothing)".
    """

    def why(link: Inference, just_said: Collection[Claim] = ()) -> str:
        """Join the link's argument and its premises, less those that were `just_said`."""
        groups: dict[str, list[Claim]] = defaultdict(list)
        for premise in sorted(set(link.premises) - set(just_said)):
            # What the link's own argument has shown need not be given as a reason for it.
            if (note := notes.get(premise, "")) != link.argument.text or not link.remainder:
                groups[note].append(premise)
        clauses = say(known := groups.pop("", []), palette)
        if cited := sorted({steps[claim] for claim in known if claim in steps}):
            clauses[-1] += f" (step{'s' * (len(cited) > 1)} {listing(cited)})"
        clauses += [f"{_join(say(group, palette))} ({note})" for note, group in groups.items()]
        return _join(clauses if link.clash else [link.argument.text, *clauses])

    if inference.remainder:
        choice = say_choice(inference.remainder, palette)
        between = ". That is because" if ":" in choice else ":"
        return sentence(f"{choice}{between} {why(inference)}", palette)
    head, chain = _join(say(inference.claims, palette)), inference.chain
    if not chain:
        gist = inference.argument.words.get(inference.claims[0].kind.replace(" ", "_"))
        reason = ", so ".join(filter(None, [why(inference), gist]))
        text = sentence(f"{head.removeprefix('there is ')}: {reason}", palette)
        return " ".join(filter(None, [text, inference.argument.words.get("whole")]))
    just_said: Collection[Claim] = (~inference.claims[0],) if chain[-1].clash else ()
    texts = [head, *(f"suppose {clause}" for clause in say(just_said, palette))]
    for link in chain:
        reason, result = why(link, just_said), link.clash or _join(say(link.claims, palette))
        text = f"{reason}, so {result}" if reason else f"then {result}"
        texts.append(f"but {text}" if link.clash else text)
        just_said = link.claims
    return " ".join(sentence(text, palette) for text in texts)


def say_choice(left: Remainder, palette: Palette) -> str:
    """Return a clause such as "either place 1 is red or place 2 is green, but not both"."""
    clauses = [say([claim], palette)[0] for claim in left.claims]
    names = [palette.name(claim.color) for claim in left.claims]
    count, verb = NUMBERS[left.true], "is" if left.true == 1 else "are"
    if all((claim.kind, claim.number) == ("least", 1) for claim in left.claims):
        if len(names) == 2:
            return f"either {names[0]} or {names[1]} is in the code, but not both"
        return f"exactly {count} of {listing(names)} {verb} in the code"
    if len(clauses) == 2:
        return f"either {clauses[0]} or {clauses[1]}, but not both"
    return f"exactly {count} of these {verb} true: {', '.join(clauses[:-1])}, and {clauses[-1]}"


def _join(clauses: Iterable[str]) -> str:
    """Join clauses as in "A, and B" or "A; B; and C"."""
    *first, last = list(filter(None, clauses)) or [""]
    # Semicolons keep the clauses apart where they may have commas of their own.
    mark = ";" if len(first) > 1 or ", and " in last else ","
    return "".join(f"{clause}{mark} " for clause in first) + f"and {last}" if first else last


def sentence(text: str, palette: Palette) -> str:
    """Give text a capital and a full stop. A peg's symbol at its start keeps its case."""
    is_symbol = text.split()[0].rstrip(",") in palette.symbols
    return f"{text if is_symbol else text[0].upper() + text[1:]}."
