"""The games that a bot is set. They come from the seed alone, so every bot meets the same."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from smartcli.dialogues import flow, rps
from smartcli.dialogues.description import Description, TurnBased
from smartcli.dialogues.seeds import chance_for
from smartcli.dialogues.session import Session
from smartcli.dialogues.table import G, S
from smartcli.engines.chance import Chance
from smartcli.engines.rps import Round

_MOST_IN_FULL = 10_000  # With more secrets than this, they are sampled,
_SAMPLE = 1000  # this many by default.


class BotGame(NamedTuple):
    """One game that is set for a bot.

    `game` is its engine. Calling `play` plays it against the bot, and fills in `moves`.
    """

    game: Any
    secret: str  # As it is stored.
    play: Callable[[], None]
    moves: list[str]
    alone: list[str]  # The judge's options that set just this game, if any can.
    so_far: list[str]  # Those that set the run up to and including this game.


class Contest(NamedTuple):
    """All the games that a bot is set in one run.

    `deal` yields the games for a seed, and there are `planned` of them. A bot is compared with the
    `best_possible` total of turns, if that is known. Otherwise `hinted` may give the game that our
    own hints play against a secret.
    """

    description: Description[Any, Any]
    variant: str
    planned: int
    max_turns: int
    deal: Callable[[Session, str], Iterator[BotGame]]
    best_possible: int | None = None
    hinted: Callable[[str], Any] | None = None
    chosen: bool = False  # Whether the user named the secrets.


def series(
    description: TurnBased[S, G],
    settings: S,
    games: int | None,
    max_turns: int,
    chosen: Sequence[str],
) -> Contest:
    """Set a game for each of the `chosen` secrets, or else so many `games` from the seed."""
    every = (
        [] if chosen else list(map(str, islice(description.secrets(settings), _MOST_IN_FULL + 1)))
    )
    every = every if len(every) <= _MOST_IN_FULL else []
    planned = len(chosen) or games or len(every) or _SAMPLE

    def secrets(chance: Chance) -> Iterator[str]:
        while True:  # Where the secrets are few, each comes once before any comes again.
            yield from chosen or chance.shuffled(every) or [description.draw(settings, chance)]

    def deal(session: Session, seed: str) -> Iterator[BotGame]:
        drawn = secrets(chance_for(description.name, seed))
        for number, secret in enumerate(islice(drawn, planned), 1):
            table = flow.begin(session, description, settings, secret)
            play = partial(flow.play, description, table)
            so_far = description.options(settings, chosen[:number])
            so_far += [] if chosen else ["--games", str(number), "--seed", seed]
            alone = description.options(settings, [secret])
            yield BotGame(table.game, secret, play, table.moves, alone, so_far)

    least = description.least_total(settings) if every and planned % len(every) == 0 else None
    best = least and least * planned // len(every)
    hinted = partial(_hinted_game, description, settings) if description.best_move else None
    return Contest(description, str(settings), planned, max_turns, deal, best, hinted, bool(chosen))


def _hinted_game(description: TurnBased[S, G], settings: S, secret: str) -> G:
    """Play our own hints against a secret, and return the finished game."""
    game = description.load(settings, secret)
    while description.best_move and not game.result:
        description.move(game, description.best_move(game))
    return game


def match(opponent: str, rounds: int) -> Contest:
    """Set a match of RPS, in which each round counts as a game."""

    def deal(session: Session, seed: str) -> Iterator[BotGame]:
        match = rps.Match(session, chance_for(rps.GAME.name, seed), opponent, rounds)

        def play(round: Round, moves: list[str]) -> None:
            if session.console.is_first("match"):
                match.start()
            session.console.start_game()
            match.play_round(round)
            moves.append(str(round.player))

        for number, round in enumerate(map(match.choose, range(rounds)), 1):
            moves: list[str] = []
            options = ["--opponent", opponent, "--rounds", str(number), "--seed", seed]
            yield BotGame(round, round.computer, partial(play, round, moves), moves, [], options)
        match.summarize()

    return Contest(rps.GAME, opponent, rounds, 1, deal)
