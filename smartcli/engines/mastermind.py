"""Mastermind: find a hidden code of colored pegs within ten guesses.

Colors may repeat. Each guess is scored with a black peg for every right color in the right place,
and a white peg for every right color in a wrong place. No peg is counted twice.
"""

from itertools import product
from operator import eq
from typing import NamedTuple

from smartcli.engines.chance import Chance
from smartcli.engines.errors import Illegal, Unreadable
from smartcli.engines.text import counted, listing, parse_integer, quote, words

__all__ = [
    "Game",
    "Score",
    "Size",
    "Turn",
    "all_codes",
    "parse_code",
    "parse_turn",
    "random_code",
    "score",
]

Code = str  # One digit a peg, such as "1122".

COLORS = {"1": "red", "2": "green", "3": "blue", "4": "yellow", "5": "magenta", "6": "cyan"}
MAX_PEGS = 8
MAX_COLORS = len(COLORS)
MAX_TRIES = 10

_DIGITS = {spelling: digit for digit, name in COLORS.items() for spelling in (digit, name, name[0])}


class Size(NamedTuple):
    """The length of a code (1 to 8), and how many colors it may use (1 to 6)."""

    pegs: int = 4
    colors: int = 6

    def __str__(self) -> str:
        return f"{self.pegs}x{self.colors}"


class Score(NamedTuple):
    """The answer to a guess."""

    black: int
    white: int

    def __str__(self) -> str:
        return f"{self.black} black, {self.white} white"


class Turn(NamedTuple):
    """A guess and its answer."""

    guess: Code
    score: Score


def palette(size: Size) -> str:
    """Return the digits of the colors in play, or refuse a size that is out of range."""
    if not (1 <= size.pegs <= MAX_PEGS and 1 <= size.colors <= MAX_COLORS):
        raise Illegal(f"A game has 1 to {MAX_PEGS} pegs and 1 to {MAX_COLORS} colors, not {size}.")
    return "".join(COLORS)[: size.colors]


def all_codes(size: Size) -> list[Code]:
    """Return every code, in ascending order."""
    return ["".join(pegs) for pegs in product(palette(size), repeat=size.pegs)]


def random_code(size: Size, chance: Chance) -> Code:
    """Return any code, each as likely as the next."""
    return "".join(chance.choice(palette(size)) for _ in range(size.pegs))


def score(secret: Code, guess: Code) -> Score:
    """Score a guess against a secret, both as `parse_code` returns them. They may be swapped."""
    if len(secret) != len(guess):
        raise Illegal(f"{quote(secret)} and {quote(guess)} differ in length.")
    black = sum(map(eq, secret, guess))
    matches = sum(min(secret.count(color), guess.count(color)) for color in set(guess))
    return Score(black, matches - black)


def parse_code(text: str, size: Size) -> Code:
    """Read `1122`, `1 1 2 2`, `1,1,2,2`, `rrgg` or `red red green green`, in either case."""
    colors = palette(size)
    code = ""
    for word in words(text.lower()):
        for peg in [word] if word in _DIGITS else word:
            if peg not in _DIGITS or _DIGITS[peg] not in colors:
                error = Illegal if peg in _DIGITS else Unreadable
                culprit = peg if peg in _DIGITS or word.isdigit() else word
                legal = listing((f"{digit} {COLORS[digit]}" for digit in colors), "or")
                raise error(f"{quote(culprit)} is not a color in this game. Use {legal}.")
            code += _DIGITS[peg]
    if len(code) != size.pegs:
        raise Illegal(f"A code has {counted(size.pegs, 'peg')}, and that one has {len(code)}.")
    return code


def parse_turn(text: str, size: Size) -> Turn:
    """Read `CODE=BLACK,WHITE`, such as `1122=1,0`. The score may be one that no code gives."""
    code, equals, result = text.partition("=")
    if not equals:
        raise Unreadable(f"{quote(text)} has no result. Write a row as CODE=BLACK,WHITE.")
    counts = words(result)
    if len(counts) != 2:
        raise Unreadable(f"{quote(result)} is not a result. Give black, then white, such as 1 0.")
    black, white = (parse_integer(count, 0, size.pegs) for count in counts)
    return Turn(parse_code(code, size), Score(black, white))


class Game:
    """One secret, and the `turns` played against it."""

    def __init__(self, size: Size, secret: Code) -> None:
        self.size = size
        self.secret = parse_code(secret, size)
        self.turns: list[Turn] = []

    @property
    def tries_left(self) -> int:
        """How many of the ten guesses are unused."""
        return MAX_TRIES - len(self.turns)

    @property
    def result(self) -> str | None:
        """Either "won" or "lost", or None while the game goes on."""
        if self.turns and self.turns[-1].guess == self.secret:
            return "won"
        return None if self.tries_left else "lost"

    def play(self, guess: str) -> Turn:
        """Score a guess, written in any way that `parse_code` reads. A refusal costs no try."""
        if self.result:
            raise Illegal("The game is over.")
        code = parse_code(guess, self.size)
        self.turns.append(Turn(code, score(self.secret, code)))
        return self.turns[-1]
