"""Playing guess."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from smartcli.console.output import Output
from smartcli.console.prompts import Question, Quit
from smartcli.dialogues import flow
from smartcli.dialogues.description import Card, TurnBased
from smartcli.dialogues.session import Session
from smartcli.dialogues.table import Table
from smartcli.engines.guess import Game, Turn, parse_guess, random_secret
from smartcli.engines.text import counted, parse_integer
from smartcli.history.records import StoredGame
from smartcli.solvers.guess import Hint, hint, least_total, range_left

_REPLIES = {"higher": "Higher!", "lower": "Lower!", "correct": None}


class Settings(NamedTuple):
    """The range, and any limit on turns."""

    min: int
    max: int
    max_turns: int | None = None

    def __str__(self) -> str:
        return f"{self.min} to {self.max}"

    def options(self, secrets: Sequence[str]) -> list[str]:
        """Return the options that give these settings, and then each of the secrets."""
        words = [] if self[:2] == (1, 100) else ["--min", str(self.min), "--max", str(self.max)]
        words += ["--max-turns", str(self.max_turns)] if self.max_turns else []
        return words + [word for secret in secrets for word in ("--secret", secret)]


def play(session: Session, settings: Settings, secret: int | None, ask: bool) -> None:
    """Play a game. If there is no secret, `ask` a friend for one, or else draw one."""
    with suppress(Quit):  # At the question for the secret, there is no game to end.
        if ask:
            parse = partial(parse_integer, low=settings.min, high=settings.max)
            secret = session.console.ask_unseen(f"a whole number from {settings}", parse)
        text = None if secret is None else str(secret)
        table = flow.take_up(session, GAME, settings, from_seed=not text) or flow.begin(
            session, GAME, settings, text, source="supplied" if ask else "option"
        )
        flow.play(GAME, table)


def _take_guesses(table: Table[Settings, Game]) -> None:
    console, game, question = table.console, table.game, _question(table)
    console.start_game(extra_lines=game.high - game.low + 1)  # Counting up is a way to play.

    def reply(number: int, turn: Turn) -> None:
        text = _REPLIES[turn.reply]
        console.emit("feedback", text, turn=number, guess=turn.guess, reply=turn.reply)

    opening = f"I am thinking of a number from {table.settings} ... guess what it is?"
    rules = (
        f"Find the hidden number. Type a whole number from {table.settings}, and you are told"
        " whether it is higher, lower or correct."
    )
    table.start(opening, rules, min=game.low, max=game.high, max_turns=table.settings.max_turns)
    console.mention_help()
    for number, turn in enumerate(game.turns, 1):
        console.say(str(turn.guess))
        reply(number, turn)
    while not game.result:
        turn = console.ask(question, game.play)
        table.record(turn.guess)
        reply(len(game.turns), turn)


def _question(table: Table[Settings, Game]) -> Question:
    console, game = table.console, table.game
    low, high, considered = game.low, game.high, 0  # The range left after that many turns.

    def advise() -> Hint:
        nonlocal low, high, considered
        table.count_help()
        advice = hint(low, high, game.turns[considered:])
        low, high, considered = advice.low, advice.high, len(game.turns)
        return advice

    def give_hint() -> None:
        advice = advise()
        console.hint(advice.guess, advice.reason, min=advice.low, max=advice.high)

    def give_nudge() -> None:
        advice = advise()
        console.nudge(range_left(advice), min=advice.low, max=advice.high)

    help = (
        f"Type a whole number from {table.settings}, nudge for the range that is left,"
        " hint for the best guess, or quit to give up."
    )
    return Question("guess", "", help, {"hint": give_hint, "nudge": give_nudge})


def _ending(table: Table[Settings, Game]) -> str:
    game = table.game
    if game.result == "won":
        return f"Congratulations. You guessed the number in {len(game.turns)} tries!"
    loss = f"You lost: the limit was {counted(len(game.turns), 'try', 'tries')}. "
    return f"{loss if game.result else ''}The number was {game.secret}."


def _show(output: Output, stored: StoredGame, game: Game) -> None:
    for number, turn in enumerate(game.turns, 1):
        output.say(f"{number}. {turn.guess}: {turn.reply}")
    if stored.result:
        output.say(f"The number was {game.secret}.")


def _least_total(settings: Settings) -> int | None:
    count = settings.max - settings.min + 1
    return least_total(count) if count.bit_length() <= (settings.max_turns or count) else None


GAME: TurnBased[Settings, Game] = TurnBased(
    name="guess",
    settings=Settings,
    options=Settings.options,
    draw=lambda s, chance: str(random_secret(s.min, s.max, chance)),
    load=lambda s, secret: Game(s.min, s.max, parse_guess(secret), max_turns=s.max_turns),
    move=Game.play,
    turns=lambda game: len(game.turns),
    secret=lambda game: game.secret,
    play=_take_guesses,
    ending=_ending,
    card=lambda _, game, __: Card(counted(len(game.turns), "try", "tries")),
    show=_show,
    secrets=lambda s: range(s.min, s.max + 1),
    least_total=_least_total,
    best_move=lambda game: str(hint(game.low, game.high, game.turns).guess),
)
