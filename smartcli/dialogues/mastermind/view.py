"""Keeping a Mastermind board, and what the player knows of it, in sight."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from smartcli.console.mastermind_board import Picture, draw_board
from smartcli.console.mastermind_grid import KEY
from smartcli.console.prompts import Console
from smartcli.engines.known import Known

if TYPE_CHECKING:
    from smartcli.dialogues.mastermind.coach import Coach


class View:
    """Draws a board as it stands. `picture` returns that, without its grid.

    Only a person at a terminal gets the grid, until the game is over, and `--no-hints` hides it.
    `knowledge` returns what is known, or None for no grid, and the choices that are open. A `title`
    goes above the board each time that the screen is cleared. A `caveat` says what the grid lacks,
    below the first one that has a row. `help` is to be added to the prompt's own.
    """

    def __init__(
        self,
        console: Console,
        picture: Callable[[], Picture],
        knowledge: Callable[[], tuple[Known | None, list[str]]],
        title: str = "",
        caveat: str = "",
    ) -> None:
        self._console = console
        self._picture = picture
        self._knowledge = knowledge
        self._title = [title] if title else []
        self._caveat = caveat
        self._shows_known = console.at_keyboard and not console.no_hints
        self._grid_in_sight = False
        self.help = ""
        if self._shows_known:
            self.help = "\nAfter a nudge, Enter gives the next."
            self.help += "" if console.plain else f" {KEY} {caveat}".rstrip()

    def draw(self, below: str = "", spare: int | None = 1) -> str:
        """Return the board with a text `below`, leaving `spare` lines of the screen free.

        With None, it is drawn in full, however tall that is.
        """
        console, picture = self._console, self._picture()
        if self._shows_known and not (console.plain or picture.is_over):
            known, choices = self._knowledge()
            # A choice that has just been told is in sight already.
            notes = [f"- {choice}" for choice in choices if choice.rstrip(".") not in below]
            if self._caveat and picture.turns and console.is_first("the grid's caveat"):
                notes.insert(0, self._caveat)
            picture = picture._replace(known=known, notes=notes)
        lines, room = [below] if below else [], sys.maxsize
        if console.plays_in_place and spare is not None:
            room = console.height - console.height_of(*lines) - spare
        board, self._grid_in_sight = draw_board(console, picture, room)
        return "\n".join([board, *lines])

    def redraw(self, below: str = "", spare: int | None = 1) -> None:
        """Show the board afresh, as `draw` gives it. A screen reader gets only the text `below`."""
        if self._console.plays_in_place:
            spare = spare and spare + self._console.height_of(*self._title)
            self._console.show_alone("\n".join([*self._title, self.draw(below, spare)]))
        elif not self._console.reads_aloud:
            self._console.say(f"\n{self.draw(below)}")
        elif below:
            self._console.say(below)

    def show_all(self, coach: Callable[[], "Coach"]) -> None:
        """Show the whole board. What is known comes in sentences if it cannot be a grid."""
        lines = [self.draw(spare=None)]
        if self._shows_known and not self._grid_in_sight:
            lines += coach().say_known()
        self._console.say("\n".join(lines))

    def nudge(self, coach: "Coach", reminder: str = "") -> None:
        """Give the next nudge. At a terminal it stands between the board and any `reminder`."""
        if not self._console.at_keyboard:
            coach.nudge()
            return
        text = coach.word_nudge(self._grid_in_sight)
        if coach.has_more_to_say and self._console.is_first("another nudge"):
            text += "\nPress Enter for another nudge."
        self.redraw(f"{text}\n{reminder}" if reminder and self._console.plays_in_place else text)
