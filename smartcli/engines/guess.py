"""Guess the number: each guess is told whether the secret is higher, lower or just that.

There is no limit on tries unless one is set, and an integer outside the range is still a guess.
"""

from typing import Literal, NamedTuple, get_args

from smartcli.engines.chance import Chance
from smartcli.engines.errors import Illegal, Unreadable
from smartcli.engines.text import fold, is_integer, narrow, quote, words

__all__ = ["Game", "Turn", "random_secret"]

LIMIT = 10**9  # The range lies within plus and minus this.


Reply = Literal["higher", "lower", "correct"]

_SPELLINGS: dict[str, Reply] = {
    spelling: reply for reply in get_args(Reply) for spelling in (reply, reply[0])
} | {"too low": "higher", "bigger": "higher", "too high": "lower", "smaller": "lower"}


class _Turn(NamedTuple):
    guess: int
    reply: Reply


class Turn(_Turn):
    """A guess and its reply: "higher" if the secret is above it, "lower" or "correct"."""

    __slots__ = ()

    def __new__(cls, guess: int | str, reply: str) -> "Turn":
        """Read both as they may be typed."""
        if isinstance(guess, str):
            guess = parse_guess(guess)
        return super().__new__(cls, guess, parse_reply(reply))


def random_secret(low: int, high: int, chance: Chance) -> int:
    """Return a number from `low` to `high`, both included."""
    if low > high:
        raise Illegal(f"There is no number from {low} to {high}.")
    return low + chance.below(high - low + 1)


def parse_guess(text: str, advice: str = "") -> int:
    """Read any integer."""
    digits = narrow(text).strip()
    if not is_integer(digits):
        raise Unreadable(f"{quote(digits)} is not a whole number.{advice}")
    return int(digits)


def parse_reply(text: str) -> Reply:
    """Read `higher`, `lower` or `correct`, its first letter, or `too high` and the like."""
    if reply := _SPELLINGS.get(fold(text).removesuffix("!")):
        return reply
    raise Unreadable(f"{quote(text)} is not an answer. Use higher, lower or correct.")


def parse_turn(text: str) -> Turn:
    """Read a guess and its reply: `50 higher`."""
    guess, _, reply = " ".join(words(text)).partition(" ")
    return Turn(guess, reply)


class Game:
    """A secret from `low` to `high`, and the `turns` played against it, up to `max_turns`."""

    def __init__(self, low: int, high: int, secret: int, *, max_turns: int | None = None) -> None:
        if not low <= secret <= high:
            raise Illegal(f"The secret must be from {low} to {high}, and {secret} is not.")
        self.low = low
        self.high = high
        self.secret = secret
        self.max_turns = max_turns
        self.turns: list[Turn] = []

    @property
    def result(self) -> Literal["won", "lost"] | None:
        """Either "won" or "lost", or None while the game goes on."""
        if self.turns and self.turns[-1].reply == "correct":
            return "won"
        return "lost" if len(self.turns) == self.max_turns else None

    def play(self, guess: int | str) -> Turn:
        """Answer a guess, given as an integer or as its digits. A refusal costs no try."""
        if self.result:
            raise Illegal("The game is over.")
        number = parse_guess(str(guess), f" Guess one from {self.low} to {self.high}.")
        if number == self.secret:
            self.turns.append(Turn(number, "correct"))
        else:
            self.turns.append(Turn(number, "higher" if number < self.secret else "lower"))
        return self.turns[-1]
