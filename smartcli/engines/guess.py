"""Guess the number: each guess is told whether the secret is higher, lower or just that.

There is no limit on tries, and an integer outside the range is still a guess.
"""

from typing import NamedTuple

from smartcli.engines.chance import Chance
from smartcli.engines.errors import Illegal, Unreadable
from smartcli.engines.text import fold, is_integer, narrow, quote

__all__ = ["Game", "Turn", "random_secret"]

LIMIT = 10**9  # The range lies within plus and minus this.


class Turn(NamedTuple):
    """A guess and its reply: "higher" if the secret is above it, "lower" or "correct"."""

    guess: int
    reply: str


def random_secret(low: int, high: int, chance: Chance) -> int:
    """Return a number from `low` to `high`, both included."""
    if low > high:
        raise Illegal(f"There is no number from {low} to {high}.")
    return low + chance.below(high - low + 1)


def parse_reply(text: str) -> str:
    """Read `higher`, `lower` or `correct`, or its first letter, in either case."""
    for reply in ("higher", "lower", "correct"):
        if fold(text) in (reply, reply[0], f"{reply}!"):
            return reply
    raise Unreadable(f"{quote(text)} is not an answer. Use higher, lower or correct.")


class Game:
    """A secret from `low` to `high`, and the `turns` played against it."""

    def __init__(self, low: int, high: int, secret: int) -> None:
        if not low <= secret <= high:
            raise Illegal(f"The secret must be from {low} to {high}, and {secret} is not.")
        self.low = low
        self.high = high
        self.secret = secret
        self.turns: list[Turn] = []

    @property
    def result(self) -> str | None:
        """Either "won", or None while the game goes on."""
        return "won" if self.turns and self.turns[-1].reply == "correct" else None

    def play(self, guess: int | str) -> Turn:
        """Answer a guess, given as an integer or as its digits. A refusal costs no try."""
        if self.result:
            raise Illegal("The game is over.")
        text = narrow(str(guess)).strip()
        if not is_integer(text):
            raise Unreadable(
                f"{quote(text)} is not a whole number. Guess one from {self.low} to {self.high}."
            )
        number = int(text)
        if number == self.secret:
            self.turns.append(Turn(number, "correct"))
        else:
            self.turns.append(Turn(number, "higher" if number < self.secret else "lower"))
        return self.turns[-1]
