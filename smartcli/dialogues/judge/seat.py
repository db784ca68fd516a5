"""The console at which a bot plays: it gets the events of `--json`, and may send only moves."""

import time
from collections.abc import Sequence
from typing import NoReturn

from smartcli.console.bot import Bot, Fault
from smartcli.console.prompts import NOT_MOVES, Console, Question
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.text import LONGEST_LINE, fold, quote

_FREE_LINES = 10_000  # In one game, beyond three to a turn. An undo or a note is no turn.


class Seat(Console):
    """A console with a bot at the other end.

    Where a person would be refused and asked again, or given help, this raises `Fault`.
    """

    def __init__(self, command: Sequence[str], timeout: float, max_turns: int) -> None:
        super().__init__(json=True)
        self.interactive = False
        self.command = command
        self.timeout = timeout
        self.seconds = 0.0  # The bot's time in this game.
        self.last_sent = ""  # The event that it was last asked to answer.
        self._bot: Bot | None = None
        self._most_lines = 3 * max_turns + _FREE_LINES
        self._lines = 0
        self._unsent: list[str] = []

    def running_bot(self) -> Bot:
        """Return the bot, after starting it if it is not running."""
        self._bot = self._bot or Bot(self.command, self.timeout)
        return self._bot

    def dismiss_bot(self) -> None:
        """Tell the bot that there are no more games. Raise `StrayLine` if it leaves a line over.

        A slow bot's stray line may show only now: until then, each line came after a prompt.
        """
        if bot := self._bot:
            bot.dismiss("".join(self._unsent))
            self.close()
            bot.check_nothing_is_left()

    def close(self) -> None:
        """End the bot, if it is running. The next one is sent the rules afresh."""
        if self._bot:
            self._bot.close()
        self._bot, self._unsent, self._said = None, [], set()

    def write(self, text: str) -> None:
        self._unsent.append(text)

    def start_game(self, extra_lines: int = 0) -> None:
        self._lines, self.seconds = 0, 0.0

    def _read_line(self, question: Question) -> str:
        self.running_bot().check_nothing_is_waiting()
        text, self._unsent = "".join(self._unsent), []
        *_, self.last_sent, _ = ["a prompt", *text.splitlines()]  # The last is the prompt.
        asked = time.perf_counter()  # On Windows, `monotonic` can tick too slowly for a quick bot.
        try:
            line = self.running_bot().ask(text)
        finally:
            self.seconds += time.perf_counter() - asked
        self._lines += 1
        if len(line) > LONGEST_LINE:
            raise Fault(f"the bot's line is too long: the limit is {LONGEST_LINE:,} characters")
        line = line.strip()
        if not line:
            raise Fault("the bot sent a blank line")
        if fold(line) in NOT_MOVES:
            raise Fault(f"the bot sent {quote(line)}, and the judge takes only moves")
        if self._lines > self._most_lines:
            raise Fault(f"the bot sent {self._most_lines:,} lines without ending the game")
        return line

    def _refuse(self, question: Question, refusal: Refusal, message: str) -> NoReturn:
        bot, cause = self.running_bot(), message.replace("\n", " ")
        if isinstance(refusal, Unreadable):
            cause += " A move is plain text, and anything else belongs on stderr."
        else:  # In hard mode, say, a stray copy of the last guess is refused.
            bot.check_nothing_is_waiting(suspicious=True)
        raise Fault(
            f"the bot's line {quote(bot.last_answer)} was refused: {cause.removesuffix('.')}"
        )
