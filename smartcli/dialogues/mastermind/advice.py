"""Showing Mastermind's hints and nudges. This is loaded only once one is asked for."""

from functools import lru_cache

from smartcli.console.mastermind_board import draw_code
from smartcli.console.prompts import Console
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.advice import advise
from smartcli.solvers.mastermind.facts import ColorFact, Evidence
from smartcli.solvers.mastermind.nudges import explain
from smartcli.solvers.mastermind.position import Trail

_MOST_SHOWN = 12  # Codes.


def show_hint(console: Console, trail: Trail, label: str) -> Code:
    """Emit the `hint` event, and return the guess that it suggests."""
    hint, palette = advise(trail), trail.palette
    text = f"{label}: {draw_code(console, hint.guess, palette)}\n{hint.reason}"
    fields: dict[str, object] = {"remaining": hint.remaining, "possible": hint.possible}
    if hint.remaining <= _MOST_SHOWN:
        fields["codes"] = codes = list(map(palette.write, trail.now.codes()))
        if hint.remaining > 1:
            text += f"\nThey are: {', '.join(codes)}."
    console.hint(palette.write(hint.guess), hint.reason, text, **fields)
    return hint.guess


def show_nudge(console: Console, trail: Trail) -> None:
    """Emit the `nudge` event."""
    message, facts = _work_out(trail, tuple(trail.turns), console.json)
    console.nudge(message, remaining=trail.now.count, facts=facts)


@lru_cache(maxsize=1)  # Asking again, with the same rows, costs nothing.
def _work_out(trail: Trail, _turns: object, with_facts: bool) -> tuple[str, list[object]]:
    evidence, write = Evidence(trail), trail.palette.write
    facts: list[object] = []
    for fact in evidence.facts() if with_facts else ():
        claim: dict[str, object]
        if isinstance(fact, ColorFact):
            claim = {"color": write(fact.color), "min": fact.min, "max": fact.max}
        else:
            claim = {"place": fact.place, "colors": list(map(write, fact.colors))}
        facts.append({**claim, "turns": fact.turns, "reason": fact.reason})
    return explain(evidence), facts
