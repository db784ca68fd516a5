"""Playing mastermind: its settings, and one game after another."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from typing import NamedTuple

from smartcli.console.prompts import Console, Question, Quit
from smartcli.dialogues import flow
from smartcli.dialogues.mastermind.game import (
    GAME,
    MastermindTable,
    pegs_in_play,
    review,
    show_again,
)
from smartcli.dialogues.mastermind.settings import Settings, playable
from smartcli.dialogues.session import Session
from smartcli.engines.draft_rules import DraftRules
from smartcli.engines.mastermind import MAX_PEGS, Rules, Size
from smartcli.engines.palette import GAME_COLORS, Palette, parse_color_count
from smartcli.engines.text import counted, parse_integer


class Series(NamedTuple):
    """How a run's games go. After the `secrets`, a friend is asked for each, or it is drawn."""

    secrets: list[str]
    ask: bool
    review: bool
    games: int | None  # With none, the player is asked after each.


def play(session: Session, draft: DraftRules, series: Series) -> None:
    """Take up a game, or ask for whatever the draft lacks. Then play on."""
    try:
        with suppress(Quit):
            _play_games(session, draft, series)
    finally:
        if session.last_words:
            session.console.say(session.last_words)


def _play_games(session: Session, draft: DraftRules, series: Series) -> None:
    secrets = iter(series.secrets)
    _ask_name(session)
    take_up = partial(flow.take_up, session, GAME, from_seed=not (series.secrets or series.ask))
    table = take_up(None)  # A game to resume, or a daily, saves asking for the rules.
    if not table:
        settings = Settings.of(_ask_rules(session.console, draft), series.review)
        table = take_up(settings) or _begin(session, settings, secrets, series.ask)
    if series.review:
        table.settings = table.settings._replace(review=True)
    for played in count(1):
        flow.play(GAME, table)
        if not table.game.result or played == series.games:
            return
        if not (series.games or _ask_again(table)):
            return
        table = _begin(session, table.settings, secrets, series.ask)


def _ask_name(session: Session) -> None:
    """Ask who is playing. At a terminal, the daily game and a game to resume need no question."""
    player = session.player
    if not session.console.interactive:
        player.ask()
    elif session.resume:
        if not session.recorder.store.unfinished(player.name, session.game):
            player.ask()  # This only finds a game, so it has no bearing on the usual player.
    elif not session.daily:
        player.ask_and_welcome()


def _begin(
    session: Session, settings: Settings, secrets: Iterator[str], ask: bool
) -> MastermindTable:
    secret, rules = next(secrets, None), settings.rules
    if ask:
        pegs = counted(rules.pegs, "peg" if rules.repeats else "different peg")
        code = session.console.ask_unseen(f"{pegs} of {pegs_in_play(rules)}", rules.read_code)
        secret = rules.palette.write(code)
    return flow.begin(session, GAME, settings, secret, source="supplied" if ask else "option")


def _ask_rules(console: Console, draft: DraftRules) -> Rules:
    """Ask for the pegs and the colors, if they are missing. An answer must leave a game to play."""

    def read_pegs(text: str) -> int:
        return playable(draft.finish(parse_integer(text, 1, MAX_PEGS))).pegs

    def read_colors(text: str) -> Rules:
        return draft.finish(pegs, Palette.numbered(parse_color_count(text)))

    pegs = draft.pegs or console.ask(_question(console, "pegs", MAX_PEGS, Size().pegs), read_pegs)
    if draft.palette:
        return draft.finish(pegs)
    return console.ask(_question(console, "colors", len(GAME_COLORS), Size().colors), read_colors)


def _question(console: Console, ask: str, most: int, usual: int) -> Question:
    default = str(usual) if console.interactive else ""
    prompt = f"How many {ask} (1-{most}){f' [{default}]' if default else ''}? "
    help = f"Type the number of {ask}, from 1 to {most}, or quit. The classic game has {usual}."
    return Question(ask, prompt, help, default=default)


def _ask_again(table: MastermindTable) -> bool:
    if table.console.interactive and not table.settings.review:
        table.console.say("Type review to see how you did, or board for the rows.")
    help = "Type Y for a new secret, N to stop, board for your guesses, or review to go over them."
    words = {"review": partial(review, table), "board": partial(show_again, table)}
    return table.console.confirm(Question("again", "Play again (Y or N)? ", help, words))
