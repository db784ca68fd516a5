"""Playing rps."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import count

from smartcli.console.prompts import Console, Question, Quit, parse_yes_or_no
from smartcli.console.reader import InputEnded
from smartcli.dialogues.session import Session
from smartcli.engines.errors import Illegal, Refusal, Unreadable
from smartcli.engines.rps import THROWS, Throw, commitment, judge, parse_throw
from smartcli.engines.text import quote
from smartcli.history.records import SavedGame

_RULES = "Rock beats scissors, scissors beats paper, and paper beats rock."
_AGAIN = "How about a game of Rock-Paper-Scissor (Y or N)? "
_AGAIN_HELP = "Type Y to play a round, or N to stop."
_THROW = Question(
    "throw",
    "Choose rock, paper or scissors; I have already made my choice.\n",
    "Type rock, paper or scissors (r, p or s), or quit to stop.",
)
_VERDICTS = {"won": "you won", "lost": "I won", "tie": "it's a tie"}


class Match:
    """Some `rounds`, or as many as the player wants, and their `results` so far."""

    def __init__(
        self,
        session: Session,
        opponent: str,
        rounds: int | None,
        secrets: Sequence[Throw] = (),
        prove: bool = False,
    ) -> None:
        self.results: Counter[str] = Counter()
        self.computer: Throw = ""  # Its throw in this round.
        self._session = session
        self._console = session.console
        self._opponent = opponent
        self._rounds = rounds
        self._secrets = secrets
        self._prove = prove
        self._learner = self._habits = None
        if opponent == "learner":
            from smartcli.solvers.rps import Habits, Learner

            self._learner, self._habits = Learner(session.chance), Habits()

    def play(self) -> None:
        """Play, and sum up however that ends."""
        self._session.begin_match()
        self._session.start(None, opponent=self._opponent, rounds=self._rounds)
        self._console.mention_help()
        if self._console.at_keyboard:
            self._console.say(
                _RULES + ("" if self._rounds else "\nYou can say yes with a throw: r, p or s.")
            )
        try:
            with suppress(Quit):
                for number in range(self._rounds) if self._rounds else count():
                    self._console.start_game()
                    self._play_round(number)
        finally:
            self._summarize()

    def _play_round(self, number: int) -> None:
        """Raises `Quit` if the player does not want it."""
        console = self._console
        if console.at_keyboard:
            # The question comes once we have chosen, so that a throw can answer it.
            proof = self._choose(number)
            player = None if self._rounds else self._invite()
        else:
            if not (self._rounds or console.confirm("again", _AGAIN, _AGAIN_HELP)):
                raise Quit
            console.say(_RULES)
            proof, player = self._choose(number), None
        try:
            player = player or console.ask(_THROW, _parse_throw)
        except Quit:
            text = f'I had chosen "{self.computer}".'
            _reveal(console, "reveal", text, proof, {"computer": self.computer})
            raise
        self._settle(player, proof, rigged=number < len(self._secrets))

    def _choose(self, number: int) -> str | None:
        """Choose the computer's throw. Return the proof, if one is wanted, that it came first."""
        if number < len(self._secrets):
            self.computer = self._secrets[number]
        else:
            learner, chance = self._learner, self._session.chance
            self.computer = learner.choose() if learner else chance.choice(THROWS)
        if not self._prove:
            return None
        digest, proof = commitment(self.computer, os.urandom(16).hex())
        self._console.emit("commit", f"SHA-256 of my choice: {digest}", sha256=digest)
        return proof

    def _invite(self) -> Throw | None:
        """Return the throw with which the player said yes, or None for a plain yes."""
        help = "Type Y to play a round, or your throw (r, p or s) to play it at once, or N to stop."
        with suppress(InputEnded):
            if answer := self._console.ask(Question("again", _AGAIN, help), _parse_yes_or_throw):
                return None if answer is True else answer
        raise Quit

    def _settle(self, player: Throw, proof: str | None, rigged: bool) -> None:
        computer, console = self.computer, self._console
        result, text, fields = _outcome(player, computer)
        if self._session.recorder.active:
            self._session.begin(SavedGame(self._opponent, {}, computer, rigged, [player]), result)
        self.results[result] += 1
        _reveal(console, "round", text, proof, fields)
        if console.at_keyboard:
            console.say("Score: you {won}, me {lost}, ties {tie}.".format_map(self.results))
        if self._learner and self._habits:
            self._learner.observe(player, computer)
            self._habits.observe(player, computer)

    def _summarize(self) -> None:
        wins, losses, ties = self.results["won"], self.results["lost"], self.results["tie"]
        habit = self._habits.strongest() if self._habits else None
        lines = [
            "Here's a summary of how the game(s) went:",
            f"You won {wins} time(s)",
            f"I won {losses} time(s)",
            f"There were {ties} ties",
            *([f"I noticed a habit: {habit}."] if habit else []),
            "Come play again sometime! Bye.",
        ]
        finished = self.results.total() >= (self._rounds or 0)
        fields = {"wins": wins, "losses": losses, "ties": ties, "finished": finished}
        self._console.emit(
            "summary", "\n".join(lines), **fields, **({"habit": habit} if habit else {})
        )


@cache  # There are only nine, and a bot may ask for millions.
def _outcome(player: Throw, computer: Throw) -> tuple[str, str, dict[str, str]]:
    """Return a round's result, its text and its fields."""
    result = judge(player, computer)
    text = f'I choose "{computer}" and you choose "{player}" so {_VERDICTS[result]}!'
    return result, text, {"player": player, "computer": computer, "result": result}


def _parse_throw(text: str) -> Throw:
    if text.lower() in ("hint", "nudge"):
        raise Illegal("This game has no hints. Use rock, paper or scissors (r, p or s).")
    return parse_throw(text)


def _parse_yes_or_throw(text: str) -> Throw | bool:
    for parse in parse_throw, parse_yes_or_no:
        with suppress(Refusal):
            return parse(text)
    raise Unreadable(f"{quote(text)} is neither yes, no nor a throw. Answer Y, N, r, p or s.")


def _reveal(
    console: Console, event: str, text: str, proof: str | None, fields: dict[str, str]
) -> None:
    if proof:
        text, fields = f"{text}\nProof: {proof}", fields | {"proof": proof}
    console.emit(event, text, **fields)
