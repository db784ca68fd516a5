"""Keeping a bot's score, in memory that does not grow with its games, and reporting it."""

from collections import Counter

from smartcli.console.bot import Fault, StrayLine
from smartcli.console.chart import histogram
from smartcli.console.output import Output, printable
from smartcli.dialogues.judge.contest import BotGame, Contest
from smartcli.engines.text import counted

_WORST_SHOWN = 5


class Scorecard:
    """The results so far in a contest. They are in doubt if the bot may have been out of step."""

    def __init__(self, output: Output, contest: Contest, seed: str) -> None:
        self.output = output
        self.seed = seed
        self.is_in_doubt = False
        self._contest = contest
        self._games = self.faults = self._forfeits = 0
        self._hinted_wins = self._hinted_turns = 0  # How our own hints do on the same secrets.
        self._results: Counter[str] = Counter()
        self._wins_by_turns: Counter[int] = Counter()
        self._turns = 0
        self._seconds = 0.0
        self._most_turns = 0
        self._worst: list[tuple[bool, int, object]] = []  # Whether lost, the turns, the secret.

    def add_fault(self, fault: Fault, message: str) -> None:
        """Count a fault, and emit its event with the whole message."""
        self.output.emit("fault", message=message)
        self.faults += 1
        self.is_in_doubt |= isinstance(fault, StrayLine)

    def add(self, bot_game: BotGame, seconds: float) -> None:
        """Count a game, and emit its `result`.

        A game that a fault left unfinished counts as lost, in the most turns allowed.
        """
        contest, game, moves = self._contest, bot_game.game, bot_game.moves
        secret, result = contest.description.secret(game), game.result or "lost"
        turns = contest.description.turns(game) if game.result else contest.max_turns
        if contest.hinted:
            hinted = contest.hinted(bot_game.secret)
            self._hinted_wins += hinted.result == "won"
            self._hinted_turns += contest.description.turns(hinted)
        text = (
            f"{bot_game.secret}, {result}: {', '.join(moves) or 'no move'}"
            if contest.chosen
            else None
        )
        fields = {"result": result, "turns": turns, "moves": moves, "seconds": round(seconds, 6)}
        self.output.emit("result", text, secret=secret, **fields)
        self._games += 1
        self._forfeits += not game.result
        self._results[result] += 1
        self._turns += turns
        self._seconds += seconds
        self._most_turns = max(self._most_turns, turns)
        if result == "won":
            self._wins_by_turns[turns] += 1
        self._worst.append((result == "lost", turns, secret))
        self._worst.sort(key=lambda game: game[:2], reverse=True)
        del self._worst[_WORST_SHOWN:]

    def report(self) -> None:
        """Emit the `report` event."""
        contest, results = self._contest, self._results
        compares = not self.is_in_doubt
        best = contest.best_possible if compares and self._games == contest.planned else None
        self.output.emit(
            "report",
            "\n".join(self._lines(best)),
            games=self._games,
            wins=results["won"],
            losses=results["lost"],
            **({"ties": results["tie"]} if contest.description.rounds else {}),
            turns=self._turns,
            worst=self._most_turns,
            seconds=round(self._seconds, 6),
            best_possible=best,
            seed=self.seed,
            planned=contest.planned,
            faults=self.faults,
            in_doubt=self.is_in_doubt,
            reference=self._hinted_turns if compares and contest.hinted else None,
            reference_wins=self._hinted_wins if compares and contest.hinted else None,
        )

    def _lines(self, best: int | None) -> list[str]:
        contest, results = self._contest, self._results
        played = counted(self._games, "round" if contest.description.rounds else "game")
        score = f"{results['won']:,} won, {results['lost']:,} lost"
        lines = [f"{contest.description.name} {contest.variant}, {played}: {score}"]
        if contest.description.rounds:
            lines[0] += f", {results['tie']:,} tied"
        if self.faults or self._games < contest.planned:
            planned = f"{self._games:,} of the {contest.planned:,} planned"
            lines.append(f"It played {planned}, with {counted(self.faults, 'fault')}.")
        if self._forfeits and not contest.description.rounds:
            lines.append(f"A game lost by a fault counts as {counted(contest.max_turns, 'turn')}.")
        if self._games and not contest.description.rounds:
            mean = self._turns / self._games
            lines.append(
                f"Turns: {self._turns:,} in all, {mean:.3f} a game, {self._most_turns} at worst"
            )
            lines += [f"  {bar}" for bar in histogram(self._wins_by_turns, self.output.plain)]
            worst = (
                f"{secret} ({'lost' if lost else turns})" for lost, turns, secret in self._worst
            )
            lines.append(f"Hardest secrets: {', '.join(worst)}")
        if self._games:
            lines.append(f"Time: {self._seconds:,.3f} s in all, with the bot's start-up")
        if self.is_in_doubt:
            lines.append("The bot wrote a stray line, so these figures may not show how it plays.")
        elif best:
            lines.append(self._against_the_best(best))
        elif self._hinted_turns:
            lines.append(self._against_our_hints())
        return [*lines, f"Seed: {printable(self.seed)}"]

    def _against_the_best(self, best: int) -> str:
        if self._results["lost"]:
            return (
                f"Best possible: every game won, in {counted(best, 'turn')}."
                f" This bot won {self._results['won']:,}."
            )
        extra = self._turns - best
        if extra > 0:
            standing = f"took {extra:,} more ({extra / best:.1%})"
        elif extra < 0:
            standing = f"took {-extra:,} fewer, which takes luck or a memory of earlier games"
        else:
            standing = "matched it"
        return f"Best possible: {best:,} in all. This bot {standing}."

    def _against_our_hints(self) -> str:
        """Put wins first if either side lost a game, since losing takes few turns too."""
        if self._hinted_wins == self._results["won"] == self._games:
            return f"Our hints take {self._hinted_turns:,} in all, on the same secrets."
        return (
            f"On the same secrets, our hints win {self._hinted_wins:,} and this bot won"
            f" {self._results['won']:,}. The hints take {counted(self._hinted_turns, 'turn')}."
        )
