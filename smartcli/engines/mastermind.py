"""Mastermind: find a hidden code of colored pegs within ten guesses, or some other limit.

Each guess is scored with a black peg for every right color in the right place, and a white peg for
every right color in a wrong place. No peg is counted twice. Against the secret 1213, the guess 1122
scores 1 black (the first 1) and 2 white (the other 1, and one of the 2s).
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import permutations, product
from operator import eq
from typing import Any, Literal, NamedTuple

from smartcli.engines.chance import Chance
from smartcli.engines.count_order import BLACK_FIRST, CountOrder
from smartcli.engines.errors import Illegal, Refusal, Unreadable, WrongLength
from smartcli.engines.palette import DIGITS, Code, Palette
from smartcli.engines.results import read_result
from smartcli.engines.rows import split_row
from smartcli.engines.text import counted, quote, words

__all__ = [
    "Game",
    "Score",
    "Size",
    "Turn",
    "all_codes",
    "parse_code",
    "parse_result",
    "parse_turn",
    "random_code",
    "score",
]

MAX_PEGS = 8
MAX_CODES = 2_100_000  # The solver's index of this many takes about 30 MB.
USUAL_TRIES = 10
MOST_TRIES = 100
NO_LIMIT = MAX_CODES  # With so many tries, one could try every code.


class Size(NamedTuple):
    """The length of a code (1 to 8), and how many colors it may use (1 to 10)."""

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


BoardRow = tuple[Code, Score | None]  # A turn, or a guess that is still waiting for its answer.


class Rules(NamedTuple):
    """Everything that makes one game of Mastermind differ from another.

    `Rules(4, Palette("0123456789"), repeats=False)` is Bulls and Cows.
    """

    pegs: int = Size().pegs
    palette: Palette = Palette.numbered(Size().colors)
    repeats: bool = True  # Whether a code may have a peg twice.
    hard: bool = False  # Whether each guess must fit all the results so far.
    max_turns: int = USUAL_TRIES
    order: CountOrder = BLACK_FIRST  # What the two numbers of a typed result count.

    @classmethod
    def of(cls, size: Size, palette: Palette | None = None, **others: Any) -> "Rules":
        """Return the rules for a Python caller's arguments, or refuse them."""
        colors = len(digits_of(size))
        if palette and len(palette.symbols) != colors:
            raise Illegal(f"The size has {colors} colors, and the palette {len(palette.symbols)}.")
        rules = cls(size.pegs, palette or Palette.numbered(colors), **others).checked()
        if not 1 <= rules.max_turns <= MOST_TRIES:
            raise Illegal(f"A game has 1 to {MOST_TRIES} tries, not {rules.max_turns}.")
        return rules

    @property
    def size(self) -> Size:
        """The length of a code, and the number of colors."""
        return Size(self.pegs, len(self.palette.symbols))

    @property
    def has_classic_size(self) -> bool:
        """Whether there are 4 pegs and 6 colors. There, the solver's search has no limit."""
        return self.size == Size()

    @property
    def symbols(self) -> tuple[str, ...]:
        """The board's own pegs, or none if they are the numbered colors."""
        return () if self.palette.is_numbered else self.palette.symbols

    @property
    def unusual(self) -> list[str]:
        """A few words for each way in which play differs from the classic game's."""
        words = [] if self.repeats else ["no repeats"]
        words += ["hard mode"] if self.hard else []
        if self.max_turns not in (USUAL_TRIES, NO_LIMIT):
            words.append(counted(self.max_turns, "try", "tries"))
        return words

    def codes(self) -> Iterator[Code]:
        """Yield every code that could be the secret, in ascending order."""
        digits, pegs = self.palette.digits, self.pegs
        every = product(digits, repeat=pegs) if self.repeats else permutations(digits, pegs)
        return map("".join, every)

    def draw(self, chance: Chance) -> Code:
        """Return any code that could be the secret, each as likely as the next."""
        if self.repeats:
            return "".join(chance.choice(self.palette.digits) for _ in range(self.pegs))
        return "".join(chance.shuffled(self.palette.digits)[: self.pegs])

    def read_pegs(self, text: str) -> Code:
        """Read the right number of the board's pegs, whether or not any is repeated."""
        try:
            code = self.palette.read(text, self.pegs)
        except Refusal as refusal:
            if self.pegs not in (len(words(text)), sum(map(str.isalnum, text))):
                refusal.culprit = ""  # No other pegs would make a code of this length of it.
            raise
        if len(code) != self.pegs:
            wanted = counted(self.pegs, "peg")
            raise WrongLength(f"A code has {wanted}, and that one has {len(code)}.")
        return code

    def read_code(self, text: str) -> Code:
        """Read a code that could be the secret, so it has no forbidden repeat."""
        code = self.read_pegs(text)
        if not self.repeats and (again := next((peg for peg in code if code.count(peg) > 1), "")):
            peg = self.palette.name(again)
            raise _not_the_code(text, f"it has {peg} more than once, and this game has no repeats")
        return code

    def read_result(self, text: str) -> Score:
        """Read a result whose counts are in range. It may still be one that no code gives."""
        result, pegs = Score(*read_result(text, self.order)), self.pegs
        if "total" in self.order and min(result) < 0:
            raise Illegal("A total counts black and white together, so it is no less than either.")
        if not 0 <= min(result) <= max(result) <= pegs:
            raise Illegal(f"{quote(text.strip())} is {result}, and each is from 0 to {pegs}.")
        return result

    def read_turn(self, text: str) -> Turn:
        """Read a guess and its result. The guess may have repeats, as one on a real board may."""
        guess, result = split_row(text, self.palette, self.pegs, self.order)
        return Turn(self.read_pegs(guess), self.read_result(result))

    def checked(self) -> "Rules":
        """Return these rules, or refuse them if the board is too large or has no code."""
        colors = len(digits_of(self.size))
        if not self.repeats and self.pegs > colors:
            raise Illegal(
                f"Without repeats, {self.pegs} pegs need {self.pegs} colors,"
                f" and there are {colors}."
            )
        return self


def digits_of(size: Size) -> str:
    """Return the digits of the colors in play, or refuse a size that is out of range."""
    if not isinstance(size, Size):
        raise Unreadable(f"A size is written Size(pegs, colors), not {size!r}.")
    pegs, colors = size
    if not (1 <= pegs <= MAX_PEGS and 1 <= colors <= len(DIGITS)):
        raise Illegal(
            f"A board has 1 to {MAX_PEGS} pegs and 1 to {len(DIGITS)} colors, not {pegs}x{colors}."
        )
    if colors**pegs > MAX_CODES:
        raise Illegal(
            f"{pegs} pegs in {colors} colors make {colors**pegs:,} codes, counted with repeats."
            f" The limit is {MAX_CODES:,}, as in 8x6, 7x8 or 6x10."
        )
    return DIGITS[:colors]


def all_codes(size: Size, *, repeats: bool = True) -> list[Code]:
    """Return every code, in ascending order. The tenth color, 0, comes last."""
    return list(Rules.of(size, repeats=repeats).codes())


def random_code(size: Size, chance: Chance, *, repeats: bool = True) -> Code:
    """Return any code, each as likely as the next."""
    return Rules.of(size, repeats=repeats).draw(chance)


def score(secret: str, guess: str) -> Score:
    """Score a guess against a secret, each as `parse_code` reads it. They may be swapped."""
    secret, guess = _as_code(secret), _as_code(guess)
    if len(secret) != len(guess):
        raise Illegal(f"{quote(secret)} and {quote(guess)} differ in length.")
    black = sum(map(eq, secret, guess))
    matches = sum(min(secret.count(color), guess.count(color)) for color in set(guess))
    return Score(black, matches - black)


def in_words(result: Score) -> str:
    """Return "1 black and 2 white", "1 black" or "nothing"."""
    parts = [f"{count} {color}" for color, count in result._asdict().items() if count]
    return " and ".join(parts) or "nothing"


def say_misfit(code: Code, number: int, turn: Turn) -> str:
    """Say how the turn with this number shows that a code is not the secret."""
    would, did = in_words(score(code, turn.guess)), in_words(turn.score)
    return f"if it were, guess {number} would have scored {would}, and it scored {did}"


def write_turn(
    turn: Turn, write_code: Callable[[Code], str] = str, order: CountOrder = BLACK_FIRST
) -> str:
    """Return a row such as "1122=1,0". Without `write_code`, the guess stays in digits."""
    guess, result = turn
    return f"{write_code(guess)}={order.write(result)}"


def is_possible(turn: Turn) -> bool:
    """Tell whether a code of this length can get this result. One peg alone cannot be misplaced."""
    pegs = len(turn.guess)
    return sum(turn.score) <= pegs and turn.score != (pegs - 1, 1)


def _not_the_code(typed: str, reason: str) -> Illegal:
    """Return the refusal of a guess that breaks a rule, which is named as the player wrote it."""
    return Illegal(f"{' '.join(typed.split())} cannot be the code: {reason}.")


def _as_code(pegs: Iterable[object]) -> Code:
    text = pegs if isinstance(pegs, str) else " ".join(map(str, pegs))
    return Palette.numbered(len(DIGITS)).read(text) if text.strip(DIGITS) else text


def parse_code(text: str, size: Size, palette: Palette | None = None) -> Code:
    """Read `1122`, `1 1 2 2`, `1,1,2,2`, `rrgg` or `red red green green`, in either case.

    Given a palette, read its symbols instead. The code returned is always in digits.
    """
    return Rules.of(size, palette).read_pegs(text)


def parse_result(text: str, size: Size) -> Score:
    """Read `1 2`, `1A2B`, `1 black 2 white`, `bww` and the like. It may be one no code gives."""
    pegs, _ = size
    return Rules(pegs).read_result(text)


def parse_turn(text: str, size: Size, palette: Palette | None = None) -> Turn:
    """Read a code and its result: `1122=1,0`, `1122: 1 black` or `rmcc 1 0`."""
    return Rules.of(size, palette).read_turn(text)


class BaseGame:
    """One secret, and the `turns` played against it under some `rules`."""

    def __init__(self, rules: Rules, secret: str) -> None:
        self.rules = rules
        self.size = rules.size
        self.secret = rules.read_code(secret)
        self.turns: list[Turn] = []

    @property
    def tries_left(self) -> int:
        """How many of the guesses allowed are unused."""
        return self.rules.max_turns - len(self.turns)

    @property
    def result(self) -> Literal["won", "lost"] | None:
        """Either "won" or "lost", or None while the game goes on."""
        if self.turns and self.turns[-1].guess == self.secret:
            return "won"
        return None if self.tries_left else "lost"

    def check(self, guess: str) -> Code:
        """Return a guess's code if it may be played now, and refuse it otherwise."""
        if self.result:
            raise Illegal("The game is over.")
        code = self.rules.read_code(guess)
        for number, turn in enumerate(self.turns if self.rules.hard else [], 1):
            if score(code, turn.guess) != turn.score:
                raise _not_the_code(guess, say_misfit(code, number, turn))
        return code

    def play(self, guess: str) -> Turn:
        """Score a guess, written in any way that `parse_code` reads. A refusal costs no try."""
        code = self.check(guess)
        self.turns.append(Turn(code, score(self.secret, code)))
        return self.turns[-1]


class Game(BaseGame):
    """One secret, and the `turns` played against it.

    Without `repeats`, no peg comes twice in the secret or in a guess. In `hard` mode, each guess
    must fit all the results so far. Given a `palette`, the secret and the guesses are typed in its
    symbols, though `secret` and `turns` hold digits, as every code that we return does.
    """

    def __init__(
        self,
        size: Size,
        secret: Code,
        *,
        repeats: bool = True,
        hard: bool = False,
        max_turns: int = USUAL_TRIES,
        palette: Palette | None = None,
    ) -> None:
        rules = Rules.of(size, palette, repeats=repeats, hard=hard, max_turns=max_turns)
        super().__init__(rules, secret)
