"""Playing guess."""

from functools import partial
from typing import TYPE_CHECKING

from smartcli.console.prompts import Question
from smartcli.dialogues.session import Session
from smartcli.engines.guess import Game, Turn, random_secret
from smartcli.engines.text import counted, parse_integer
from smartcli.history.records import SavedGame

if TYPE_CHECKING:
    from smartcli.solvers.guess import Hint

_REPLIES = {"higher": "Higher!", "lower": "Lower!", "correct": None}


def play(
    session: Session,
    low: int,
    high: int,
    secret: int | None,
    max_turns: int | None,
    ask: bool = False,
) -> None:
    """Play a new game. If there is no secret, `ask` a friend for one, or else draw one."""
    if session.wants_daily:
        from smartcli.dialogues.guess.past import replay

        if begun := session.resume_daily(replay):
            play_game(session, begun)
            return
    aided, drawn = secret is not None, secret is None and not ask
    if ask:
        parse = partial(parse_integer, low=low, high=high)
        secret = session.console.ask_unseen(f"a whole number from {low} to {high}", parse)
    elif secret is None:
        secret = random_secret(low, high, session.chance)
    assert secret is not None
    settings = {"min": low, "max": high} | ({"max_turns": max_turns} if max_turns else {})
    session.begin(SavedGame(f"{low} to {high}", settings, str(secret), aided), from_seed=drawn)
    play_game(session, Game(low, high, secret, max_turns=max_turns))


def resume(session: Session) -> None:
    """Go on with a saved game."""
    from smartcli.dialogues.guess.past import replay

    play_game(session, session.resume(replay))


def play_game(session: Session, game: Game) -> None:
    """Take guesses until the game is over or the player quits."""
    console, question = session.console, _question(session, game)
    console.start_game(extra_lines=game.high - game.low + 1)  # Counting up is a way to play.

    def reply(number: int, turn: Turn) -> None:
        text = _REPLIES[turn.reply]
        console.emit("feedback", text, turn=number, guess=turn.guess, reply=turn.reply)

    opening = f"I am thinking of a number from {game.low} to {game.high} ... guess what it is?"
    with session.playing(lambda: len(game.turns)):
        session.start(opening, min=game.low, max=game.high)
        console.mention_help()
        for number, turn in enumerate(game.turns, 1):
            console.say(str(turn.guess))
            reply(number, turn)
        while not game.result:
            turn = console.ask(question, game.play)
            session.advance(str(turn.guess), len(game.turns), game.result)
            reply(len(game.turns), turn)
    _end(session, game)


def _question(session: Session, game: Game) -> Question:
    console = session.console
    low, high, considered = game.low, game.high, 0  # The range left after that many turns.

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

    help = (
        f"Type a whole number from {low} to {high}, nudge for the range that is left,"
        " hint for the best guess, or quit to give up."
    )
    return Question("guess", "", help, {"hint": give_hint, "nudge": give_nudge})


def _end(session: Session, game: Game) -> None:
    turns = len(game.turns)
    tries = counted(turns, "try", "tries")
    text = f"The number was {game.secret}."
    if game.result == "won":
        text = f"Congratulations. You guessed the number in {turns} tries!"
    elif game.result:
        text = f"You lost: the limit was {tries}. {text}"
    session.end(text, game.result, turns, game.secret)
    if session.saved.daily:
        from smartcli.dialogues.daily import share

        usual = (game.low, game.high) == (1, 100)
        share(session, game.result, tries, "" if usual else f"--min {game.low} --max {game.high}")
