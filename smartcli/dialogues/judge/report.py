"""Keeping a bot's score, in memory that does not grow with its games, and reporting it."""

from collections import Counter
from typing import Any

from smartcli.console.chart import histogram
from smartcli.console.output import Output, printable
from smartcli.dialogues.judge.contests import Contest
from smartcli.engines.text import counted

_WORST_SHOWN = 5


class Scorecard:
    """The results so far in a contest."""

    def __init__(self, output: Output, contest: Contest, seed: str) -> None:
        self.games = 0
        self._output = output
        self._contest = contest
        self._seed = seed
        self._results: Counter[str] = Counter()
        self._wins_by_turns: Counter[int] = Counter()
        self._turns = 0
        self._most_turns = 0
        self._worst: list[tuple[bool, int, object]] = []  # Whether lost, the turns, the secret.

    def add(self, ending: dict[str, Any]) -> None:
        """Count a game from its `end` event, or an RPS `round`, and emit its `result`."""
        result, turns = ending["result"], ending.get("turns", 1)
        secret = ending["computer" if self._contest.game == "rps" else "secret"]
        self._output.emit("result", secret=secret, result=result, turns=turns)
        self.games += 1
        self._results[result] += 1
        self._turns += turns
        self._most_turns = max(self._most_turns, turns)
        if result == "won":
            self._wins_by_turns[turns] += 1
        self._worst.append((result == "lost", turns, secret))
        self._worst.sort(key=lambda game: game[:2], reverse=True)
        del self._worst[_WORST_SHOWN:]

    def report(self) -> None:
        """Emit the `report` event."""
        contest, results = self._contest, self._results
        best = contest.best_possible if self.games == contest.games else None
        self._output.emit(
            "report",
            "\n".join(self._lines(best)),
            games=self.games,
            wins=results["won"],
            losses=results["lost"],
            **({"ties": results["tie"]} if contest.game == "rps" else {}),
            turns=self._turns,
            worst=self._most_turns,
            best_possible=best,
            seed=self._seed,
        )

    def _lines(self, best: int | None) -> list[str]:
        contest, results = self._contest, self._results
        played = counted(self.games, "round" if contest.game == "rps" else "game")
        score = f"{results['won']:,} won, {results['lost']:,} lost"
        lines = [f"{contest.game} {contest.variant}, {played}: {score}"]
        if contest.game == "rps":
            lines[0] += f", {results['tie']:,} tied"
        elif self.games:
            mean = self._turns / self.games
            lines.append(
                f"Turns: {self._turns:,} in all, {mean:.3f} a game, {self._most_turns} at worst"
            )
            lines += [f"  {bar}" for bar in histogram(self._wins_by_turns, self._output.plain)]
            worst = (
                f"{secret} ({'lost' if lost else turns})" for lost, turns, secret in self._worst
            )
            lines.append(f"Hardest secrets: {', '.join(worst)}")
        if best:
            lines.append(f"Best possible: {best:,} in all. {self._standing(best)}")
        return [*lines, f"Seed: {printable(self._seed)}"]

    def _standing(self, best: int) -> str:
        extra = self._turns - best
        if self._results["lost"]:
            return "That wins every game, and this bot did not."
        if extra < 0:
            return f"This bot took {-extra:,} fewer, which takes luck or a memory of earlier games."
        return (
            f"This bot took {extra:,} more ({extra / best:.1%})."
            if extra
            else "This bot matched it."
        )
