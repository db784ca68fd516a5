"""Playing rps."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from smartcli.console.output import Output
from smartcli.console.prompts import HINTS, Console, Question, Quit, parse_yes_or_no
from smartcli.console.reader import InputEnded
from smartcli.dialogues.description import Description
from smartcli.dialogues.session import Session
from smartcli.engines.chance import Chance
from smartcli.engines.errors import Illegal, Refusal, Unreadable
from smartcli.engines.rps import THROWS, Round, Throw, commitment, parse_throw
from smartcli.engines.text import quote
from smartcli.history.records import SavedGame, StoredGame
from smartcli.history.standing import Source
from smartcli.solvers.rps import Habits, Learner

_RULES = "Rock beats scissors, scissors beats paper, and paper beats rock."
_AGAIN = "How about a game of Rock-Paper-Scissor (Y or N)? "
_AGAIN_IN_A_PIPE = Question("again", _AGAIN, "Type Y to play a round, or N to stop.")
_THROW = Question(
    "throw",
    "Choose rock, paper or scissors; I have already made my choice.\n",
    "Type rock, paper or scissors (r, p or s), or quit to stop.",
)
_VERDICTS = {"won": "you won", "lost": "I won", "tie": "it's a tie"}


class Settings(NamedTuple):
    """A round has none. Its variant is the opponent."""


class Match:
    """Some `rounds`, or as many as the player wants, and their `results` so far."""

    def __init__(
        self,
        session: Session,
        chance: Chance,
        opponent: str,
        rounds: int | None,
        secrets: Sequence[Throw] = (),
        prove: bool = False,
    ) -> None:
        self.results: Counter[str] = Counter()
        self._session = session
        self._console = session.console
        self._chance = chance
        self._opponent = opponent
        self._rounds = rounds
        self._secrets = secrets
        self._first_round = session.with_practice(self._new_record(0))
        self._prove = prove
        self._learner = self._habits = None
        if opponent == "learner":
            self._learner, self._habits = Learner(chance), Habits()

    def play(self) -> None:
        """Play, and sum up however that ends."""
        console = self._console
        self.start()
        console.mention_help()
        if console.at_keyboard:
            shortcut = "" if self._rounds else "\nYou can say yes with a throw: r, p or s."
            console.say(_RULES + shortcut)
        try:
            with suppress(Quit):
                for number in range(self._rounds) if self._rounds else count():
                    console.start_game()
                    if not console.at_keyboard:
                        if not (self._rounds or console.confirm(_AGAIN_IN_A_PIPE, _parse_yes)):
                            break
                        console.say(_RULES)
                    self.play_round(self.choose(number))
        finally:
            self.summarize()

    def start(self) -> None:
        """Emit the `start` event."""
        rules = f"{_RULES} In each round, type rock, paper or scissors (r, p or s)."
        fields = {"opponent": self._opponent, "rounds": self._rounds, "max_turns": None}
        self._session.start(self._first_round, None, rules, **fields)
        if self._first_round.daily and self._console.at_keyboard:
            self._console.say("This game has no day streak.")

    def choose(self, number: int) -> Round:
        """Choose the computer's throw for a round, counting from 0."""
        if number < len(self._secrets):
            return Round(self._secrets[number])
        return Round(self._learner.choose() if self._learner else self._chance.choice(THROWS))

    def play_round(self, round: Round) -> None:
        """Ask for the player's throw, and show who won.

        Raises `Quit` if they type quit, or answer N when they are offered the round.
        """
        console, proof = self._console, None
        if self._prove:
            digest, proof = commitment(round.computer, os.urandom(16).hex())
            console.emit("commit", f"SHA-256 of my choice: {digest}", sha256=digest)
        # At a keyboard the question comes once we have chosen, so that a throw can answer it.
        player = self._invite() if console.at_keyboard and not self._rounds else None
        try:
            round.play(player or console.ask(_THROW, _parse_throw))
        except Quit:
            text = f'I had chosen "{round.computer}".'
            _reveal(console, "reveal", text, proof, {"computer": round.computer})
            raise
        self._settle(round, proof)

    def _new_record(self, number: int) -> SavedGame:
        """Return what will be stored of a round, counting from 0. A match has no day streak."""
        source: Source = "option" if number < len(self._secrets) else "drawn"
        saved = self._session.with_standing(SavedGame(self._opponent, {}, ""), source)
        return saved._replace(on_its_day=False)

    def _invite(self) -> Throw | None:
        """Return the throw with which the player said yes, or None for a plain yes."""
        help = "Type Y to play a round, or your throw (r, p or s) to play it at once, or N to stop."
        with suppress(InputEnded):
            if answer := self._console.ask(Question("again", _AGAIN, help), _parse_yes_or_throw):
                return None if answer is True else answer
        raise Quit

    def _settle(self, round: Round, proof: str | None) -> None:
        console, session = self._console, self._session
        player, computer, result = round.player, round.computer, str(round.result)
        if session.recorder.active:
            saved = self._new_record(self.results.total()) if self.results else self._first_round
            saved = saved._replace(secret=computer, moves=[player])
            session.recorder.begin(session.player.name, saved, result, in_match=True)
        self.results[result] += 1
        text = f'I choose "{computer}" and you choose "{player}" so {_VERDICTS[result]}!'
        fields = {"player": player, "computer": computer, "result": result}
        _reveal(console, "round", text, proof, fields)
        if console.at_keyboard:
            console.say("Score: you {won}, me {lost}, ties {tie}.".format_map(self.results))
        if self._learner and self._habits:
            self._learner.observe(player, computer)
            self._habits.observe(player, computer)

    def summarize(self) -> None:
        """Emit the `summary` event."""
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


def _parse_throw(text: str) -> Throw:
    if text.lower() in HINTS:
        raise Illegal("This game has no hints. Use rock, paper or scissors (r, p or s).")
    return parse_throw(text)


def _parse_yes(text: str) -> bool:
    try:
        return parse_yes_or_no(text)
    except Refusal as refusal:
        raise Unreadable(f"{refusal} To send only throws, skip this with --rounds N.") from None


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


def _show(output: Output, stored: StoredGame, round: Round) -> None:
    output.say(f"{round.player} against {round.computer}: {round.result}")


GAME: Description[Settings, Round] = Description(
    name="rps",
    settings=Settings,
    load=lambda _, secret: Round(secret),
    move=Round.play,
    turns=lambda round: int(bool(round.player)),
    secret=lambda round: round.computer,
    show=_show,
    rounds=True,
)
