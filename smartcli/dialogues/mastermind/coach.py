"""Showing Mastermind's hints, nudges and reviews."""

from smartcli.console.mastermind_board import draw_code
from smartcli.console.output import Output
from smartcli.dialogues.mastermind.review import show_reviews, show_verdict
from smartcli.engines.mastermind import Turn
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.advice import advise
from smartcli.solvers.mastermind.facts import ColorFact, Evidence
from smartcli.solvers.mastermind.nudges import explain
from smartcli.solvers.mastermind.position import Trail
from smartcli.solvers.mastermind.reviews import Referee, Review

__all__ = ["Coach", "Trail"]

_MOST_SHOWN = 12  # Codes.


class Coach:
    """Follows a game's `trail`. What it works out is kept until the rows change."""

    def __init__(self, output: Output, trail: Trail) -> None:
        self.trail = trail
        self._output = output
        self._referee = Referee(trail.space)
        self._nudge: tuple[str, list[object]] | None = None
        self._reviews: list[Review] = []

    def add(self, turn: Turn) -> None:
        """Take a turn, or refuse it as `Trail.add` does."""
        self.trail.add(turn)
        self._forget()

    def undo(self) -> None:
        """Take back the last turn."""
        self.trail.undo()
        self._forget()

    def hint(self, label: str) -> Code:
        """Emit the `hint` event, and return the guess that it suggests."""
        hint, palette = advise(self.trail), self.trail.palette
        text = f"{label}: {draw_code(self._output, hint.guess, palette)}\n{hint.reason}"
        fields: dict[str, object] = {"remaining": hint.remaining, "possible": hint.possible}
        if hint.remaining <= _MOST_SHOWN:
            fields["codes"] = codes = list(map(palette.write, self.trail.now.codes()))
            if hint.remaining > 1:
                text += f"\nThey are: {', '.join(codes)}."
        self._output.hint(palette.write(hint.guess), hint.reason, text, **fields)
        return hint.guess

    def nudge(self) -> None:
        """Emit the `nudge` event."""
        self._nudge = self._nudge or self._work_out()
        message, facts = self._nudge
        self._output.nudge(message, remaining=self.trail.now.count, facts=facts)

    def review(self) -> None:
        """Emit the `verdict`, and before it a `review` event for each guess."""
        self._reviews = self._reviews or self._referee.review(self.trail)
        if self._reviews:
            show_reviews(self._output, self.trail, self._reviews)
            show_verdict(self._output, self._reviews, self._referee.par(), bool(self.trail.solved))

    def _work_out(self) -> tuple[str, list[object]]:
        evidence, write = Evidence(self.trail), self.trail.palette.write
        facts: list[object] = []
        for fact in evidence.facts() if self._output.json else ():
            claim: dict[str, object]
            if isinstance(fact, ColorFact):
                claim = {"color": write(fact.color), "min": fact.min, "max": fact.max}
            else:
                claim = {"place": fact.place, "colors": list(map(write, fact.colors))}
            facts.append({**claim, "turns": fact.turns, "reason": fact.reason})
        return explain(evidence), facts

    def _forget(self) -> None:
        self._nudge, self._reviews = None, []
