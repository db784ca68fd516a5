"""What each game must supply, so that one flow can play it, store it, share it and judge it.

A game's settings are a `NamedTuple`, whose `str` is the variant that statistics group by. Its
secret and its moves are text. A stored game is just those three, such as the range 1 to 100, the
secret "82" and the moves "50" and "75". Replaying them through the engine restores it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, get_args, get_origin, get_type_hints

from smartcli.console.output import Output
from smartcli.dialogues import description_of
from smartcli.dialogues.table import G, S, Table
from smartcli.engines.chance import Chance
from smartcli.engines.errors import Refusal
from smartcli.history.records import Damaged, Outcome, Puzzle, StoredGame


class Card(NamedTuple):
    """A game's part of its daily card. Nothing here may give away a guess or the secret."""

    effort: str  # Such as "3 tries".
    rows: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Description(Generic[S, G]):
    """A game whose settings are an `S`, and whose engine is a `G`."""

    name: str
    settings: type[S]
    load: Callable[[S, str], G]  # Makes the engine for a secret. It may raise `Refusal`.
    move: Callable[[G, str], object]  # Makes a stored move. It may raise `Refusal`.
    turns: Callable[[G], int]
    secret: Callable[[G], object]  # Returns the secret as the `end` event gives it.
    show: Callable[[Output, StoredGame, G], None]  # Shows a stored game move by move.
    puzzle: Puzzle | None = None  # For a game whose stored secret is a puzzle that is on show.
    rounds: bool = False  # Whether each game is one round of a match, as in RPS.

    def replay(self, stored: StoredGame) -> tuple[S, G]:
        """Play a stored game's moves again, and return its settings and its engine.

        Raises `Damaged` if the rules refuse any part, or if the result is not the one that was
        stored.
        """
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
    """Return a stored game's description. Raise `Damaged` if its name or result is wrong."""
    if not (description := description_of(stored.game)):
        raise Damaged(stored.id, "game")
    if stored.result in ((None, "quit") if description.rounds else ("tie",)):
        raise Damaged(stored.id, "result")
    return description
