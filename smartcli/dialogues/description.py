"""What makes a game, said once. Playing, the history and the judge know a game only by this.

A game's settings are a `NamedTuple`, whose `str` is the variant that statistics group by. Its
secret and its moves are text, so a stored game is these three, replayed through the engine.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, Literal, NamedTuple, get_args, get_origin, get_type_hints

from smartcli.console.output import Output
from smartcli.dialogues import CLASSICS
from smartcli.dialogues.table import G, S, Table
from smartcli.engines.chance import Chance
from smartcli.engines.errors import Refusal
from smartcli.history.records import Damaged, Outcome, StoredGame


class Card(NamedTuple):
    """A game's part of its daily card. Nothing here may give away a guess or the secret."""

    effort: str  # Such as "3 tries".
    rows: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Description(Generic[S, G]):
    """A game whose settings are an `S`, and whose engine is a `G`."""

    name: str
    settings: type[S]
    load: Callable[[S, str], G]  # Sets up a secret. This and `move` raise `Refusal` if they must.
    move: Callable[[G, str], object]
    turns: Callable[[G], int]
    secret: Callable[[G], object]  # As the `end` event gives it.
    show: Callable[[Output, StoredGame, G], None]  # Goes over a stored game.
    puzzle: str = ""  # If what is stored as the secret is on show, its name among the settings.
    rounds: bool = False  # Whether it is one round of a match, with no flow of its own.

    def replay(self, stored: StoredGame) -> tuple[S, G]:
        """Return the settings and the game, or raise `Damaged` if it does not end up as stored."""
        given, types = stored.saved.settings, get_type_hints(self.settings)
        values = self.settings._field_defaults | given
        if values.keys() != types.keys() or not all(_is_a(values[k], types[k]) for k in types):
            raise Damaged(stored.id, "settings")
        settings = self.settings._make(values[key] for key in types)
        try:
            game = self.load(settings, stored.saved.secret)
            for move in stored.saved.moves:
                self.move(game, move)
        except Refusal:
            raise Damaged(stored.id, "settings, secret or moves") from None
        result = None if stored.result == "quit" else stored.result
        if (game.result, self.turns(game)) != (result, stored.turns):
            raise Damaged(stored.id, "moves or result")
        return settings, game


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class TurnBased(Description[S, G]):
    """A game that `flow` can begin, resume, share, and set for a bot."""

    options: Callable[[S, Sequence[str]], list[str]]  # Those for these settings and these secrets.
    draw: Callable[[S, Chance], str]  # A new secret.
    play: Callable[[Table[S, G]], None]  # Starts, and takes moves until there is a result.
    ending: Callable[[Table[S, G]], str]  # What to say of a win, a loss or a `quit`.
    card: Callable[[Output, G, float | None], Card]  # Given the seconds taken, if it was timed.
    afterwards: Callable[[Table[S, G]], None] = lambda _: None  # Between the ending and the card.
    timed: bool = False
    # For the judge, where they are known: every secret, the fewest turns to find them all, and the
    # move that our own hint gives.
    secrets: Callable[[S], Iterable[object]] = lambda _: ()
    least_total: Callable[[S], int | None] = lambda _: None
    best_move: Callable[[G], str] | None = None


def _is_a(value: object, hint: Any) -> bool:
    """Tell whether a stored setting has its type: a class, a `Literal`, or a union of those."""
    if get_origin(hint) is Literal:
        return value in get_args(hint)
    if choices := get_args(hint):
        return any(_is_a(value, choice) for choice in choices)
    return isinstance(value, hint)


def describe(stored: StoredGame | Outcome) -> Description[Any, Any]:
    """Return a stored game's description, or raise `Damaged` if there is none that allows it."""
    if not (module := CLASSICS.get(stored.game)):
        raise Damaged(stored.id, "game")
    description: Description[Any, Any] = import_module(f"smartcli.dialogues.{module}").GAME
    if stored.result in ((None, "quit") if description.rounds else ("tie",)):
        raise Damaged(stored.id, "result")
    return description
