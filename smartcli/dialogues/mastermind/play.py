"""Playing mastermind."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING

from smartcli.console.mastermind_board import draw_board, draw_code
from smartcli.console.names import default_name, parse_name
from smartcli.console.prompts import Console, Question, Quit
from smartcli.dialogues.session import Session
from smartcli.engines import mastermind
from smartcli.engines.mastermind import MAX_PEGS, Game, Size
from smartcli.engines.palette import GAME_COLORS, Code
from smartcli.engines.text import counted, parse_integer
from smartcli.history.records import SavedGame

if TYPE_CHECKING:
    from smartcli.solvers.mastermind.position import Trail

_AGAIN = "Play again (Y or N)? "


def play(
    session: Session, pegs: int | None, colors: int | None, secrets: Sequence[Code], review: bool
) -> None:
    """Ask for whichever settings are missing, then play until the player stops."""
    _ask_name(session)
    with suppress(Quit):
        size = Size(
            pegs or _ask_number(session.console, "pegs", MAX_PEGS, Size().pegs),
            colors or _ask_number(session.console, "colors", len(GAME_COLORS), Size().colors),
        )
        _series(session, _new_game(session, size, secrets, review), secrets[1:], review)


def resume(session: Session, review: bool) -> None:
    """Go on with a saved game, and then with new ones like it."""
    _ask_name(session)
    game, reviewed = session.resume(_replay)
    _series(session, game, (), review or reviewed)


def _ask_name(session: Session) -> None:
    if not session.name:
        default = default_name() if session.console.interactive else ""
        prompt = _with_default("Enter your name", default)
        session.name = session.console.ask(
            Question("name", prompt, None, default=default), parse_name
        )


def _ask_number(console: Console, ask: str, most: int, usual: int) -> int:
    default = str(usual) if console.interactive else ""
    prompt = _with_default(f"How many {ask} (1-{most})", default, "?")
    help = f"Type the number of {ask}, from 1 to {most}, or quit. The classic game has {usual}."
    parse = partial(parse_integer, low=1, high=most)
    return console.ask(Question(ask, prompt, help, default=default), parse)


def _with_default(prompt: str, default: str, mark: str = ":") -> str:
    return f"{prompt} [{default}]{mark} " if default else f"{prompt}{mark} "


def _new_game(session: Session, size: Size, secrets: Sequence[Code], review: bool) -> Game:
    game = Game(size, secrets[0] if secrets else mastermind.random_code(size, session.chance))
    settings = {"pegs": size.pegs, "colors": size.colors, "review": review}
    session.begin(SavedGame(str(size), settings, game.secret, aided=bool(secrets)))
    return game


def _replay(saved: SavedGame) -> tuple[Game, bool]:
    game = Game(Size(saved.settings["pegs"], saved.settings["colors"]), saved.secret)
    for move in saved.moves:
        game.play(move)
    return game, saved.settings["review"]


def _series(session: Session, game: Game, secrets: Sequence[Code], review: bool) -> None:
    """Play this game, then more of its size. `secrets` are for the games after this one."""
    console = session.console
    results: Counter[str | None] = Counter()
    while True:
        _play_game(session, game)
        results[game.result] += 1
        _show_end(console, game)
        _show_totals(session, results["won"], results["lost"])
        if review:
            _review(console, game)
        if not (game.result and _ask_again(console, game, offer_review=not review)):
            return
        game, secrets = _new_game(session, game.size, secrets, review), secrets[1:]


def _ask_again(console: Console, game: Game, offer_review: bool) -> bool:
    offer = "Type review to see how you did.\n" if console.interactive and offer_review else ""
    help = "Type Y for a new secret, N to stop, or review to go over your guesses."
    return console.confirm("again", offer + _AGAIN, help, review=lambda: _review(console, game))


def _review(console: Console, game: Game) -> None:
    from smartcli.dialogues.mastermind.review import show_review
    from smartcli.solvers.mastermind.position import Trail

    show_review(console, Trail.of(game.size, game.turns))
    if game.turns and game.result != "won":  # A long review scrolls the secret off the screen.
        console.say(f"The secret was {draw_code(console, game.secret)}.")


def _play_game(session: Session, game: Game) -> None:
    console = session.console
    console.start_game()

    @cache
    def trail(turns: int) -> "Trail":
        from smartcli.solvers.mastermind.position import Trail

        return Trail.of(game.size, game.turns[:turns])

    def report(number: int) -> None:
        guess, score = game.turns[number - 1]
        console.emit("feedback", turn=number, guess=guess, black=score.black, white=score.white)

    def give_hint() -> None:
        from smartcli.dialogues.mastermind.advice import show_hint

        session.count_help()
        show_hint(console, trail(len(game.turns)), "Hint")

    def give_nudge() -> None:
        from smartcli.dialogues.mastermind.advice import show_nudge

        session.count_help()
        show_nudge(console, trail(len(game.turns)))

    words = {"hint": give_hint, "nudge": give_nudge}
    question = Question("guess", "Enter a guess: ", _help(game.size), words)
    with session.playing(lambda: len(game.turns)):
        board = draw_board(console, session.player, game)
        pegs, colors = game.size
        name = session.player
        console.emit("start", f"\n{board}", game="mastermind", name=name, pegs=pegs, colors=colors)
        console.mention_help()
        for number in range(1, len(game.turns) + 1):
            report(number)
        while not game.result:
            turn = console.ask(question, game.play)
            session.recorder.advance(turn.guess, len(game.turns), game.result)
            report(len(game.turns))
            board = draw_board(console, session.player, game)
            if console.interactive and console.can_redraw:
                console.show_alone(board)
            else:
                console.say(f"\n{board}")


def _help(size: Size) -> str:
    palette = mastermind.palette_for(size)
    code = "".join(palette.digits[place // 2 % size.colors] for place in range(size.pegs))
    letters = "".join(palette.name(digit)[0] for digit in code)
    return (
        f"Type {counted(size.pegs, 'peg')} as digits, letters or color names, such as {code} or"
        f" {letters}. Colors may repeat.\n"
        "Black counts right colors in the right place; white, right colors in a wrong place.\n"
        "Type nudge for what you can work out, hint for a good guess, or quit to give up."
    )


def _show_end(console: Console, game: Game) -> None:
    turns = len(game.turns)
    verdict = {"won": f"You won in {counted(turns, 'try', 'tries')}!\n", "lost": "You lost.\n"}
    text = f"{verdict.get(game.result or '', '')}The secret was {draw_code(console, game.secret)}."
    console.emit("end", text, result=game.result or "quit", turns=turns, secret=game.secret)


def _show_totals(session: Session, wins: int, losses: int) -> None:
    text, fields = f"Wins: {wins}\nLosses: {losses}", {"wins": wins, "losses": losses}
    if totals := session.recorder.totals(session.player):
        text += f"\nAll time: {totals[0]} won, {totals[1]} lost"
        fields |= {"all_time_wins": totals[0], "all_time_losses": totals[1]}
    session.console.emit("summary", text, **fields)
