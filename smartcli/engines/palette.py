"""A Mastermind board's pegs: how many there may be, and how each is typed, written and named.

The rules and the solver know a peg only as one of `DIGITS`. A `Palette` translates between those
and the symbols on someone's board. With the symbols 0-9, the first symbol is 0, so the code that
they write as 042 is "153" to us.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from smartcli.engines.errors import Illegal, Refusal, Unreadable
from smartcli.engines.text import check_length, fold, listing, narrow, parse_integer, quote, words

__all__ = ["Palette", "parse_symbols"]

Code = str  # One of `DIGITS` for each peg, such as "1122".

DIGITS = "1234567890"
GAME_COLORS = ("red", "green", "blue", "yellow", "magenta", "cyan")

_PUNCTUATION = "=:,[]()'\"#"  # What rows and comments are written with.
_UNWRAP = str.maketrans("[]()'\"", "      ")


class Palette:
    """Up to ten `symbols`, all different: single characters, or words."""

    def __init__(self, symbols: Sequence[str]) -> None:
        _check_symbols(symbols)
        self.symbols = tuple(symbols)
        self.digits = DIGITS[: len(symbols)]
        self._is_numbered = False
        self._names = dict(zip(self.digits, symbols, strict=True))
        self._gap = " " if any(len(fold(symbol)) > 1 for symbol in symbols) else ""
        self._words = {fold(symbol): digit for digit, symbol in self._names.items()}
        initials = {word[0]: digit for word, digit in self._words.items()}
        self._initials = initials if len(initials) == len(symbols) else {}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Palette):
            return NotImplemented
        return (self.symbols, self.is_numbered) == (other.symbols, other.is_numbered)

    def __hash__(self) -> int:
        return hash(self.symbols)

    @staticmethod
    @cache
    def numbered(colors: int) -> "Palette":
        """Return pegs 1, 2, 3 and so on. The first six can also be typed as the game's colors."""
        if not 1 <= colors <= len(DIGITS):
            raise Illegal(f"A board has 1 to {len(DIGITS)} colors, not {colors}.")
        palette = Palette(DIGITS[:colors])
        palette._is_numbered = True
        for digit, color in zip(DIGITS, GAME_COLORS, strict=False):
            palette._words[color] = palette._initials[color[0]] = palette._initials[digit] = digit
        if colors <= len(GAME_COLORS):
            palette._names = dict(zip(palette.digits, GAME_COLORS, strict=False))
        return palette

    @property
    def is_numbered(self) -> bool:
        """Whether it came from `numbered`, and is not someone's own symbols."""
        return self._is_numbered

    @property
    def named(self) -> bool:
        """Whether the pegs have names as well as symbols, as 1 is red in the classic game."""
        return tuple(self._names.values()) != self.symbols

    @property
    def initials_differ(self) -> bool:
        """Whether a peg's first letter is enough to tell it from the others."""
        return bool(self._initials)

    @property
    def noun(self) -> str:
        """What a sentence calls these symbols: "color", "digit", "letter" or "symbol"."""
        if self.named:
            return "color"
        characters = "" if self._gap else "".join(self.symbols)
        return "digit" if characters.isdigit() else "letter" if characters.isalpha() else "symbol"

    def name(self, digit: str) -> str:
        """Return what a sentence calls a peg."""
        return self._names[digit]

    def label(self, digit: str) -> str:
        """Return a peg's symbol, with its name if it has one: "1 red"."""
        return f"{digit} {self.name(digit)}" if self.named else self.name(digit)

    def write(self, code: Code) -> str:
        """Spell a code in these symbols: characters joined, words with a space between."""
        if stray := code.strip(self.digits):
            raise Illegal(f"{quote(stray[0])} is none of this palette's digits: {self.digits}.")
        return self._gap.join(self.symbols[DIGITS.index(digit)] for digit in code)

    def read(self, text: str, pegs: int | None = None) -> Code:
        """Return the code that the text spells, in digits, whatever its length or its case.

        A word may be cut short if no other word begins that way. Initials may run together if they
        all differ. So with green and red, "gr" could be one peg (green) or two (green, red). If
        `pegs` is given, that length settles it.
        """
        if self._is_numbered and not text.strip(self.digits):  # It is in digits already.
            return text
        typed = words(narrow(text).translate(_UNWRAP))
        long_words = {word for word in typed if len(word) > 1}
        if self.symbols == tuple(DIGITS) and long_words == {"10"} and len(typed) > 1:
            raise Unreadable("'10' is not a peg. Each is one digit, and the tenth color is 0.")
        apart = len(typed) == pegs if pegs else len(typed) > 1
        if not (apart and all(len(self._meanings(word)) == 1 for word in typed)):
            typed = [peg for word in typed for peg in self._split(word, len(typed) == 1)]
        return "".join(map(self._read_peg, typed))

    def _split(self, word: str, alone: bool) -> list[str]:
        """Split a word such as `rrgg` into its pegs. Return any other word whole, as one peg.

        `alone` is whether it was the only word typed.
        """
        if len(word) == 1 or fold(word) in self._words:
            return [word]
        known = sum(fold(char) in self._initials for char in word)
        if known == len(word):
            return list(word)
        # It may be refused. If it looks like a run with a slip, the refusal should name that peg.
        is_no_word = word.isalnum() and not (self._gap or word.isalpha())
        slipped = alone and 2 * known >= len(word)
        return list(word) if (is_no_word or slipped) and not self._meanings(word) else [word]

    def _meanings(self, word: str) -> list[str]:
        """Return the digit of each peg that the word could stand for."""
        word = fold(word)
        if exact := self._words.get(word) or self._initials.get(word):
            return [exact]
        return [digit for whole, digit in self._words.items() if whole.startswith(word)]

    def _read_peg(self, word: str) -> str:
        meanings = self._meanings(word)
        if len(meanings) > 1:
            either = listing(map(self.name, meanings), "or")
            raise Unreadable(f"{quote(word)} could be {either}. Type more of the word.")
        if meanings and meanings[0] in self.digits:
            return meanings[0]
        what = "a color in this game" if self.named else "a peg of this board"
        legal = listing(map(self.label, self.digits), "or")
        apart = "" if self._initials else ", with spaces between them"
        error = Illegal if meanings else Unreadable
        raise error(f"{quote(word)} is not {what}. Use {legal}{apart}.", culprit=word)


def parse_symbols(text: str) -> Palette:
    """Read a range (`0-9`, `A-F`), characters (`RGBYOP`) or words (`red,orange,white,pink`)."""
    check_length(text)
    text = text.strip().replace("\ufe0f", "")  # That mark only asks for an emoji's color.
    if spaced := _range("".join(text.split())):
        return Palette(spaced)
    if "," in text or " " in text:
        parts = [part.strip() for part in text.split("," if "," in text else None)]
        return Palette([symbol for part in parts for symbol in _range(part) or [part]])
    if "-" in narrow(text)[1:-1]:
        raise Unreadable(f"{quote(text)} is not a range, such as 0-9 or A-F.")
    return Palette(text)


def parse_color_count(text: str) -> int:
    """Read how many of the game's colors to play with. More than it has names for need symbols."""
    try:
        return parse_integer(text, 1, len(GAME_COLORS))
    except Illegal as refusal:
        if not len(GAME_COLORS) < (count := int(fold(text))) <= len(DIGITS):
            raise
        symbols = "0-9" if count == len(DIGITS) else f"1-{count}"
        raise Illegal(f"{refusal} For {count} colors, play with --symbols {symbols}.") from None


def write_symbols(symbols: tuple[str, ...]) -> str:
    """Return the shortest text that `parse_symbols` reads as these symbols."""
    for text in sorted(["".join(symbols), f"{symbols[0]}-{symbols[-1]}"], key=len):
        with suppress(Refusal):
            if parse_symbols(text).symbols == symbols:
                return text
    return ",".join(symbols)


def _range(text: str) -> str:
    """Return the characters that `A-F` stands for, or "" if the text is no range."""
    if len(text) != 3 or narrow(text[1]) != "-" or ord(text[2]) - ord(text[0]) > 100:
        return ""
    span = "".join(map(chr, range(ord(text[0]), ord(text[2]) + 1)))
    return span if span.isalnum() else ""


def _check_symbols(symbols: Sequence[str]) -> None:
    if not 1 <= len(symbols) <= len(DIGITS):
        raise Illegal(
            f"A board has 1 to {len(DIGITS)} symbols, and that has {len(symbols)}."
            " Put commas between words."
        )
    folded = [fold(symbol) for symbol in symbols]
    for symbol, word in zip(symbols, folded, strict=True):
        if not (word and symbol.isprintable()) or set(word) & {" ", *_PUNCTUATION}:
            raise Unreadable(
                f"{quote(symbol)} cannot be a symbol."
                f" Each is a character or one word, with none of {_PUNCTUATION} in it."
            )
        if folded.count(word) > 1:
            raise Illegal(f"The symbols must all differ, and {quote(symbol)} comes twice.")
