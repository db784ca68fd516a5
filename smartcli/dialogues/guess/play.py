"""Playing guess."""

from typing import TYPE_CHECKING

from smartcli.console.prompts import Question
from smartcli.dialogues.session import Session
from smartcli.engines.guess import Game, Turn, random_secret
from smartcli.history.records import SavedGame

if TYPE_CHECKING:
    from smartcli.solvers.guess import Hint

_REPLIES = {"higher": "Higher!", "lower": "Lower!", "correct": None}


def play(session: Session, low: int, high: int, secret: int | None) -> None:
    """Play a new game."""
    game = Game(low, high, random_secret(low, high, session.chance) if secret is None else secret)
    settings = {"min": low, "max": high}
    session.begin(SavedGame(f"{low} to {high}", settings, str(game.secret), secret is not None))
    _run(session, game)


def resume(session: Session) -> None:
    """Go on with a saved game."""
    _run(session, session.resume(_replay))


def _replay(saved: SavedGame) -> Game:
    game = Game(saved.settings["min"], saved.settings["max"], int(saved.secret))
    for move in saved.moves:
        game.play(move)
    return game


def _run(session: Session, game: Game) -> None:
    console = session.console
    console.start_game(extra_lines=game.high - game.low + 1)  # Counting up is a way to play.
    low, high, considered = game.low, game.high, 0  # The range left after that many turns.

    def reply(number: int, turn: Turn) -> None:
        console.emit(
            "feedback", _REPLIES[turn.reply], turn=number, guess=turn.guess, reply=turn.reply
        )

    def advise() -> "Hint":
        from smartcli.solvers.guess import hint

        nonlocal low, high, considered
        session.count_help()
        advice = hint(low, high, game.turns[considered:])
        low, high, considered = advice.low, advice.high, len(game.turns)
        return advice

    def give_hint() -> None:
        advice = advise()
        console.hint(advice.guess, advice.reason, min=advice.low, max=advice.high)

    def give_nudge() -> None:
        from smartcli.solvers.guess import range_left

        advice = advise()
        console.nudge(range_left(advice), min=advice.low, max=advice.high)

    span = f"from {game.low} to {game.high}"
    opening = f"I am thinking of a number {span} ... guess what it is?"
    help = (
        f"Type a whole number {span}, nudge for the range that is left, hint for the best guess,"
        " or quit to give up."
    )
    question = Question("guess", "", help, {"hint": give_hint, "nudge": give_nudge})
    with session.playing(lambda: len(game.turns)):
        console.emit("start", opening, game="guess", min=game.low, max=game.high)
        console.mention_help()
        for number, turn in enumerate(game.turns, 1):
            console.say(str(turn.guess))
            reply(number, turn)
        while not game.result:
            turn = console.ask(question, game.play)
            session.recorder.advance(str(turn.guess), len(game.turns), game.result)
            reply(len(game.turns), turn)

    turns = len(game.turns)
    won = f"Congratulations. You guessed the number in {turns} tries!"
    text = won if game.result else f"The number was {game.secret}."
    console.emit("end", text, result=game.result or "quit", turns=turns, secret=game.secret)
