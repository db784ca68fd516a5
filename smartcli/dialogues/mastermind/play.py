"""Playing mastermind: its settings, and one game after another."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from typing import NamedTuple

from smartcli.console.prompts import Console, Question, Quit
from smartcli.dialogues.mastermind.game import play_game, review_game, share_game
from smartcli.dialogues.session import Session
from smartcli.engines.mastermind import MAX_PEGS, Game, Size, parse_code, random_code
from smartcli.engines.palette import GAME_COLORS, Code
from smartcli.engines.text import counted, parse_integer
from smartcli.history.records import SavedGame


class Series(NamedTuple):
    """How a run's games go. After the `secrets`, a friend is asked for each, or it is drawn."""

    secrets: Iterator[Code]
    ask: bool = False
    review: bool = False
    games: int | None = None  # With none, the player is asked after each.


def play(session: Session, pegs: int | None, colors: int | None, series: Series) -> None:
    """Ask for whichever settings are missing, then play until the player stops."""
    session.player.ask()
    if session.wants_daily:
        from smartcli.dialogues.mastermind.past import replay

        if begun := session.resume_daily(replay):
            _go_on(session, begun, series)
            return
    with suppress(Quit):
        size = Size(
            pegs or _ask_number(session.console, "pegs", MAX_PEGS, Size().pegs),
            colors or _ask_number(session.console, "colors", len(GAME_COLORS), Size().colors),
        )
        _play_series(session, new_game(session, size, series), series)


def resume(session: Session, series: Series) -> None:
    """Go on with a saved game, and then with new ones like it."""
    from smartcli.dialogues.mastermind.past import replay

    session.player.ask()
    _go_on(session, session.resume(replay), series)


def new_game(session: Session, size: Size, series: Series) -> Game:
    """Hide the next secret, and record the game."""
    given = next(series.secrets, None)
    if series.ask:
        what = f"{counted(size.pegs, 'peg')} of colors 1 to {size.colors}"
        secret = session.console.ask_unseen(what, partial(parse_code, size=size))
    else:
        secret = given or random_code(size, session.chance)
    settings = {"pegs": size.pegs, "colors": size.colors, "review": series.review}
    saved = SavedGame(str(size), settings, secret, aided=bool(given))
    session.begin(saved, from_seed=not (given or series.ask))
    return Game(size, secret)


def _ask_number(console: Console, ask: str, most: int, usual: int) -> int:
    default = str(usual) if console.interactive else ""
    prompt = f"How many {ask} (1-{most}){f' [{default}]' if default else ''}? "
    help = f"Type the number of {ask}, from 1 to {most}, or quit. The classic game has {usual}."
    parse = partial(parse_integer, low=1, high=most)
    return console.ask(Question(ask, prompt, help, default=default), parse)


def _go_on(session: Session, game: Game, series: Series) -> None:
    review = series.review or session.saved.settings["review"]
    _play_series(session, game, series._replace(review=review))


def _play_series(session: Session, game: Game, series: Series) -> None:
    """Play this game, then more of its size."""
    results: Counter[str | None] = Counter()
    for played in count(1):
        play_game(session, game)
        results[game.result] += 1
        show_totals(session, results)
        if series.review:
            review_game(session.console, game)
        if session.saved.daily:
            share_game(session, game)
        if not game.result or played == series.games:
            return
        if not (series.games or _ask_again(session.console, game, offer_review=not series.review)):
            return
        game = new_game(session, game.size, series)


def _ask_again(console: Console, game: Game, offer_review: bool) -> bool:
    offer = "Type review to see how you did.\n" if console.interactive and offer_review else ""
    help = "Type Y for a new secret, N to stop, or review to go over your guesses."
    prompt = f"{offer}Play again (Y or N)? "
    return console.confirm("again", prompt, help, review=partial(review_game, console, game))


def show_totals(session: Session, results: Counter[str | None]) -> None:
    """Emit the `summary` event."""
    wins, losses = results["won"], results["lost"]
    text, fields = f"Wins: {wins}\nLosses: {losses}", {"wins": wins, "losses": losses}
    if totals := session.recorder.attempt(lambda s: s.totals(session.player.name, session.game)):
        text += f"\nAll time: {totals[0]} won, {totals[1]} lost"
        fields |= {"all_time_wins": totals[0], "all_time_losses": totals[1]}
    session.console.emit("summary", text, **fields)
