"""The console at which a bot sits: it gets the events of `--json`, and may send only moves."""

from collections.abc import Callable
from typing import Any, NoReturn

from smartcli.console.bot import Bot, Fault
from smartcli.console.prompts import Console, Question
from smartcli.engines.text import LONGEST_LINE, fold, quote

_NOT_MOVES = {"hint", "nudge", "help", "?", "quit", "board"}
_FREE_LINES = 10_000  # In one game, beyond three to a turn. An undo or a note is no turn.


class Seat(Console):
    """Passes the fields of each game's `end`, or each RPS `round`, to `on_result`."""

    def __init__(
        self, bot: Bot, max_turns: int, on_result: Callable[[dict[str, Any]], None]
    ) -> None:
        super().__init__(json=True)
        self.interactive = False
        self._bot = bot
        self._on_result = on_result
        self._most_lines = 3 * max_turns + _FREE_LINES
        self._lines = 0
        self._unsent: list[str] = []
        self._last_line = ""

    def emit(self, event: str, text: str | None = None, /, **fields: object) -> None:
        super().emit(event, **fields)
        if event in ("end", "round"):
            self._on_result(fields)

    def write(self, text: str) -> None:
        self._unsent.append(text)

    def start_game(self, extra_lines: int = 0) -> None:
        self._lines = 0

    def leave(self) -> None:
        """Tell the bot how the last game ended, and that there are no more."""
        self._bot.dismiss("".join(self._unsent))

    def _read_line(self, question: Question) -> str:
        text, self._unsent = "".join(self._unsent), []
        line = self._bot.ask(text)
        self._lines += 1
        if len(line) > LONGEST_LINE:
            raise Fault(f"the bot's line is too long: the limit is {LONGEST_LINE:,} characters")
        self._last_line = line = line.strip()
        if not line:
            raise Fault("the bot sent a blank line")
        if fold(line) in _NOT_MOVES:
            raise Fault(f"the bot sent {quote(line)}, and the judge takes only moves")
        if self._lines > self._most_lines:
            raise Fault(f"the bot sent {self._most_lines:,} lines without ending the game")
        return line

    def _refuse(self, question: Question, message: str) -> NoReturn:
        cause = message.replace("\n", " ")
        advice = "A move is plain text, and anything else belongs on stderr"
        raise Fault(f"the bot's line {quote(self._last_line)} was refused: {cause} {advice}")
