"""Playing mastermind: its settings, and one game after another."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from typing import NamedTuple

from smartcli.console.prompts import Console, Question, Quit
from smartcli.dialogues import flow
from smartcli.dialogues.mastermind.game import GAME, Settings, Sitting, review
from smartcli.dialogues.session import Session
from smartcli.engines.mastermind import MAX_PEGS, Size, parse_code
from smartcli.engines.palette import GAME_COLORS, Code
from smartcli.engines.text import counted, parse_integer


class Series(NamedTuple):
    """How a run's games go. After the `secrets`, a friend is asked for each, or it is drawn."""

    secrets: list[Code]
    ask: bool
    review: bool
    games: int | None  # With none, the player is asked after each.


def play(session: Session, pegs: int | None, colors: int | None, series: Series) -> None:
    """Take up a game or ask for any missing settings, then play until the player stops."""
    console, secrets = session.console, iter(series.secrets)
    with suppress(Quit):
        if session.daily and console.interactive:  # Friends should all get the same game.
            pegs, colors = pegs or Size().pegs, colors or Size().colors
        else:
            session.player.ask()
        table = flow.take_up(session, GAME, from_seed=not (series.secrets or series.ask))
        if not table:
            pegs = pegs or _ask_number(console, "pegs", MAX_PEGS, Size().pegs)
            colors = colors or _ask_number(console, "colors", len(GAME_COLORS), Size().colors)
            table = _begin(session, Settings(pegs, colors, series.review), secrets, series.ask)
        elif series.review:
            table.settings = table.settings._replace(review=True)
        for played in count(1):
            flow.play(GAME, table)
            if not table.game.result or played == series.games:
                return
            if not (series.games or _ask_again(table)):
                return
            table = _begin(session, table.settings, secrets, series.ask)


def _begin(session: Session, settings: Settings, secrets: Iterator[Code], ask: bool) -> Sitting:
    secret = next(secrets, None)
    if ask:
        what = f"{counted(settings.pegs, 'peg')} of colors 1 to {settings.colors}"
        secret = session.console.ask_unseen(what, partial(parse_code, size=settings.size))
    return flow.begin(session, GAME, settings, secret, source="supplied" if ask else "option")


def _ask_number(console: Console, ask: str, most: int, usual: int) -> int:
    default = str(usual) if console.interactive else ""
    prompt = f"How many {ask} (1-{most}){f' [{default}]' if default else ''}? "
    help = f"Type the number of {ask}, from 1 to {most}, or quit. The classic game has {usual}."
    parse = partial(parse_integer, low=1, high=most)
    return console.ask(Question(ask, prompt, help, default=default), parse)


def _ask_again(table: Sitting) -> bool:
    if table.console.interactive and not table.settings.review:
        table.console.say("Type review to see how you did.")
    help = "Type Y for a new secret, N to stop, or review to go over your guesses."
    words = {"review": partial(review, table)}
    return table.console.confirm(Question("again", "Play again (Y or N)? ", help, words))
