"""What each command says and asks, over an engine. A command imports its dialogue when it runs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from smartcli.history.records import Puzzle

if TYPE_CHECKING:
    from smartcli.dialogues.description import Description

# Each classic's command, and the module below this one that has its `GAME`, if it is a game.
CLASSICS = {
    "guess": "guess.game",
    "smart": "smart.game",
    "rps": "rps",
    "christmas": None,
    "mastermind": "mastermind.game",
}


def description_of(game: str) -> "Description[Any, Any] | None":
    """Load the description of the game with this name, if there is one."""
    module = CLASSICS.get(game)
    return import_module(f"{__name__}.{module}").GAME if module else None


def puzzle_of(game: str) -> Puzzle | None:
    """Return what a game's description says of its puzzles, for the rule for practice."""
    description = description_of(game)
    return description.puzzle if description else None
