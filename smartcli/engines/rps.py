"""Rock-Paper-Scissors: rock beats scissors, scissors beats paper, and paper beats rock."""

import hashlib
from typing import Literal

from smartcli.engines.errors import Unreadable
from smartcli.engines.text import fold, quote

__all__ = ["THROWS", "commitment", "judge", "parse_throw"]

Throw = str
Result = Literal["tie", "won", "lost"]

THROWS = ("rock", "paper", "scissors")  # Each beats the one before it, and rock beats the last.

_RESULTS: tuple[Result, ...] = ("tie", "won", "lost")  # By how far the player's throw is ahead.
_SPELLINGS = {name: throw for throw in THROWS for name in (throw, throw[0])}
_SPELLINGS["scissor"] = "scissors"


def parse_throw(text: str) -> Throw:
    """Read a throw's name or its first letter, in either case."""
    throw = _SPELLINGS.get(text) or _SPELLINGS.get(fold(text))
    if throw is None:
        raise Unreadable(f"{quote(text)} is not a throw. Use rock, paper or scissors (r, p or s).")
    return throw


def index_of(throw: Throw) -> int:
    """Return the place in `THROWS` of a throw, spelt in any way that `parse_throw` reads."""
    return THROWS.index(parse_throw(throw))


def judge(player: Throw, computer: Throw) -> Result:
    """Return "won", "lost" or "tie", as the player sees it."""
    return _RESULTS[(index_of(player) - index_of(computer)) % 3]


def commitment(throw: Throw, nonce: str) -> tuple[str, str]:
    """Return a digest to show before the player throws, and the proof that hashes to it.

    The digest hides the throw only if the nonce is unguessable and never used again.
    """
    proof = f"{parse_throw(throw)}:{nonce}"
    return hashlib.sha256(proof.encode()).hexdigest(), proof


class Round:
    """The `computer`'s throw and then, once it is played, the `player`'s and its `result`."""

    def __init__(self, computer: Throw) -> None:
        self.computer = parse_throw(computer)
        self.player: Throw = ""
        self.result: Result | None = None

    def play(self, throw: Throw) -> None:
        """Make the player's throw."""
        self.player = parse_throw(throw)
        self.result = judge(self.player, self.computer)
