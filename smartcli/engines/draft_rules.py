"""Mastermind's rules while a part of them is still to be asked for, or to be read from rows."""

from typing import NamedTuple

from smartcli.engines.mastermind import Rules
from smartcli.engines.palette import Palette

_CLASSIC = Rules()


class DraftRules(NamedTuple):
    """The fields of `Rules`, with None for `pegs` or `palette` if that is not known yet."""

    pegs: int | None
    palette: Palette | None
    repeats: bool
    hard: bool
    max_turns: int

    def finish(self, pegs: int = _CLASSIC.pegs, palette: Palette = _CLASSIC.palette) -> Rules:
        """Return the rules, or refuse them. The arguments fill in only what the draft lacks."""
        pegs, palette = self.pegs or pegs, self.palette or palette
        return Rules(pegs, palette, self.repeats, self.hard, self.max_turns).checked()
