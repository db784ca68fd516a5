"""One game of mastermind: its guesses, its end, and what may follow that."""

from functools import lru_cache
from typing import TYPE_CHECKING

from smartcli.console.mastermind_board import draw_board, draw_code, draw_keys, draw_latest
from smartcli.console.prompts import Console, Question
from smartcli.dialogues.session import Session
from smartcli.engines.mastermind import Game, Size, palette_for
from smartcli.engines.text import counted

if TYPE_CHECKING:
    from smartcli.solvers.mastermind.position import Trail


def play_game(session: Session, game: Game) -> None:
    """Take guesses until the game is over or the player quits."""
    console, name = session.console, session.player.name
    console.start_game()

    def report(number: int) -> None:
        guess, score = game.turns[number - 1]
        console.emit("feedback", turn=number, guess=guess, black=score.black, white=score.white)

    question = _question(session, game)
    with session.playing(lambda: len(game.turns)):
        board = None if console.json else f"\n{draw_board(console, name, game)}"
        session.start(board, name=name, pegs=game.size.pegs, colors=game.size.colors)
        console.mention_help()
        for number in range(1, len(game.turns) + 1):
            report(number)
        while not game.result:
            turn = console.ask(question, game.play)
            session.advance(turn.guess, len(game.turns), game.result)
            report(len(game.turns))
            if not console.json:
                _redraw(session, game)

    turns = len(game.turns)
    verdict = {"won": f"You won in {counted(turns, 'try', 'tries')}!\n", "lost": "You lost.\n"}
    text = f"{verdict.get(game.result or '', '')}The secret was {draw_code(console, game.secret)}."
    session.end(text, game.result, turns, game.secret)


def review_game(console: Console, game: Game) -> None:
    """Go over a game that has ended."""
    from smartcli.dialogues.mastermind.review import show_review

    show_review(console, _trail(game, len(game.turns)))
    if game.turns and game.result != "won":  # A long review scrolls the secret off the screen.
        console.say(f"The secret was {draw_code(console, game.secret)}.")


def share_game(session: Session, game: Game) -> None:
    """End a daily game with its card."""
    from smartcli.dialogues.daily import share

    pegs, colors = game.size
    rows = [draw_keys(turn.score, pegs, session.console.emoji) for turn in game.turns]
    tries = counted(len(rows), "try", "tries")
    share(session, game.result, tries, f"--pegs {pegs} --colors {colors}", rows)


def _redraw(session: Session, game: Game) -> None:
    console = session.console
    board = draw_board(console, session.player.name, game)
    if console.interactive and console.can_redraw:
        heading = (
            f"The daily mastermind for {session.saved.daily}.\n" if session.saved.daily else ""
        )
        console.show_alone(heading + board)
    elif console.reads_aloud:
        console.say(draw_latest(game))
    else:
        console.say(f"\n{board}")


def _question(session: Session, game: Game) -> Question:
    console = session.console

    def give_hint() -> None:
        from smartcli.dialogues.mastermind.advice import show_hint

        session.count_help()
        show_hint(console, _trail(game, len(game.turns)), "Hint")

    def give_nudge() -> None:
        from smartcli.dialogues.mastermind.advice import show_nudge

        session.count_help()
        show_nudge(console, _trail(game, len(game.turns)))

    def repeat_board() -> None:
        console.say(draw_board(console, session.player.name, game))

    words = {"hint": give_hint, "nudge": give_nudge, "board": repeat_board}
    return Question("guess", "Enter a guess: ", _help(game.size), words)


@lru_cache(maxsize=1)  # Asking again before the next guess costs nothing.
def _trail(game: Game, turns: int) -> "Trail":
    from smartcli.solvers.mastermind.position import Trail

    return Trail.of(game.size, game.turns[:turns])


def _help(size: Size) -> str:
    palette = palette_for(size)
    code = "".join(palette.digits[place // 2 % size.colors] for place in range(size.pegs))
    letters = "".join(palette.name(digit)[0] for digit in code)
    return (
        f"Type {counted(size.pegs, 'peg')} as digits, letters or color names, such as {code} or"
        f" {letters}. Colors may repeat.\n"
        "Black counts right colors in the right place; white, right colors in a wrong place.\n"
        "Type nudge for what you can work out, hint for a good guess, board to see it all again,"
        " or quit to give up."
    )
