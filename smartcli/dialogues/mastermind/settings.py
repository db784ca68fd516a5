"""Mastermind's settings: its rules as they are stored, named and given as options."""

from collections.abc import Sequence
from typing import NamedTuple

from smartcli.console.prompts import NOT_MOVES
from smartcli.engines.errors import Illegal
from smartcli.engines.mastermind import USUAL_TRIES, Rules, Size
from smartcli.engines.palette import GAME_COLORS, parse_symbols, write_symbols
from smartcli.engines.text import fold, quote


class Settings(NamedTuple):
    """The `Rules` in plain values, and whether each game ends with its review."""

    pegs: int
    colors: int
    review: bool
    symbols: str | None = None  # As `--symbols` takes them.
    repeats: bool = True
    hard: bool = False
    max_turns: int = USUAL_TRIES

    @classmethod
    def of(cls, rules: Rules, review: bool = False) -> "Settings":
        """Return the settings of a game by these rules."""
        symbols = write_symbols(rules.symbols) if rules.symbols else None
        return cls(*rules.size, review, symbols, rules.repeats, rules.hard, rules.max_turns)

    @property
    def rules(self) -> Rules:
        """The rules. Settings that were damaged in the history are refused here."""
        if not self.symbols and self.colors > len(GAME_COLORS):
            raise Illegal("The game has no names for that many colors.")
        return Rules.of(
            Size(self.pegs, self.colors),
            parse_symbols(self.symbols) if self.symbols else None,
            repeats=self.repeats,
            hard=self.hard,
            max_turns=self.max_turns,
        )

    def __str__(self) -> str:
        """Return "4x6", or "4x10 in 0-9, no repeats, hard mode, 12 tries"."""
        board = f"{self.pegs}x{self.colors}" + (f" in {self.symbols}" if self.symbols else "")
        return ", ".join([board, *self.rules.unusual])

    def options(self, secrets: Sequence[str]) -> list[str]:
        """Return the options that give these settings, and then each of the secrets."""
        words = ["--pegs", str(self.pegs)]
        words += ["--symbols", self.symbols] if self.symbols else ["--colors", str(self.colors)]
        words += [] if self.repeats else ["--no-repeats"]
        words += ["--hard"] if self.hard else []
        words += [] if self.max_turns == USUAL_TRIES else ["--max-turns", str(self.max_turns)]
        return words + [word for secret in secrets for word in ("--secret", secret)]


def playable(rules: Rules) -> Rules:
    """Return the rules, or refuse them if the prompt would take some code for one of its words.

    Only a code of one peg is at risk. Spaces tell the longer code `h e l p` from the word.
    """
    for symbol in rules.symbols:
        if rules.pegs == 1 and fold(symbol) in NOT_MOVES:
            raise Illegal(
                f"With one peg, the guess {quote(symbol)} would be read as a command, and could"
                " not be played. Use another symbol, or more pegs."
            )
    return rules
