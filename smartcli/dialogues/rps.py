"""Playing rps."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count

from smartcli.console.prompts import Console, Question, Quit
from smartcli.dialogues.session import Session
from smartcli.engines.errors import Illegal
from smartcli.engines.rps import THROWS, Throw, commitment, judge, parse_throw
from smartcli.history.records import SavedGame

_AGAIN = "How about a game of Rock-Paper-Scissor (Y or N)? "
_RULES = "Rock beats scissors, scissors beats paper, and paper beats rock."
_THROW = Question(
    "throw",
    "Choose rock, paper or scissors; I have already made my choice.\n",
    "Type rock, paper or scissors (r, p or s), or quit to stop.",
)
_VERDICTS = {"won": "you won", "lost": "I won", "tie": "it's a tie"}


def play(
    session: Session, opponent: str, rounds: int | None, secrets: Sequence[Throw], prove: bool
) -> None:
    """Play some rounds, or as many as the player wants, and sum them up however that ends."""
    console = session.console
    results: Counter[str] = Counter()
    learner = habits = None
    if opponent == "learner":
        from smartcli.solvers.rps import Habits, Learner

        learner, habits = Learner(session.chance), Habits()

    console.emit("start", game="rps", opponent=opponent, rounds=rounds)
    console.mention_help()
    try:
        with suppress(Quit):
            for number in _rounds(console, rounds):
                console.start_game()
                if rigged := number < len(secrets):
                    computer = secrets[number]
                else:
                    computer = learner.choose() if learner else session.chance.choice(THROWS)
                player, proof = _ask_throw(console, computer, prove)
                result = judge(player, computer)
                session.begin(SavedGame(opponent, {}, computer, rigged, [player]), result)
                results[result] += 1
                text = f'I choose "{computer}" and you choose "{player}" so {_VERDICTS[result]}!'
                _reveal(
                    console, "round", text, proof, player=player, computer=computer, result=result
                )
                if learner and habits:
                    learner.observe(player, computer)
                    habits.observe(player, computer)
    finally:
        _summarize(console, results, habits.strongest() if habits else None)


def _rounds(console: Console, rounds: int | None) -> Iterator[int]:
    if rounds:
        yield from range(rounds)
        return
    for number in count():
        if not console.confirm("again", _AGAIN, "Type Y to play a round, or N to stop."):
            return
        yield number


def _ask_throw(console: Console, computer: Throw, prove: bool) -> tuple[Throw, str | None]:
    """Return the player's throw, and the proof, if wanted, that the computer's came first."""
    console.say(_RULES)
    proof = None
    if prove:
        digest, proof = commitment(computer, os.urandom(16).hex())
        console.emit("commit", f"SHA-256 of my choice: {digest}", sha256=digest)
    try:
        return console.ask(_THROW, _parse_throw), proof
    except Quit:
        _reveal(console, "reveal", f'I had chosen "{computer}".', proof, computer=computer)
        raise


def _parse_throw(text: str) -> Throw:
    if text.lower() in ("hint", "nudge"):
        raise Illegal("This game has no hints. Use rock, paper or scissors (r, p or s).")
    return parse_throw(text)


def _reveal(console: Console, event: str, text: str, proof: str | None, **fields: str) -> None:
    if proof:
        text, fields["proof"] = f"{text}\nProof: {proof}", proof
    console.emit(event, text, **fields)


def _summarize(console: Console, results: Counter[str], habit: str | None) -> None:
    wins, losses, ties = results["won"], results["lost"], results["tie"]
    lines = [
        "Here's a summary of how the game(s) went:",
        f"You won {wins} time(s)",
        f"I won {losses} time(s)",
        f"There were {ties} ties",
        *([f"I noticed a habit: {habit}."] if habit else []),
        "Come play again sometime! Bye.",
    ]
    found = {"habit": habit} if habit else {}
    console.emit("summary", "\n".join(lines), wins=wins, losses=losses, ties=ties, **found)
