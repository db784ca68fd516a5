"""One run of a game's command: its console, its player, its seed and its recorder."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date

from smartcli import __version__
from smartcli.console.prompts import Console
from smartcli.dialogues import puzzle_of
from smartcli.dialogues.player import Player
from smartcli.dialogues.quoting import shell_line
from smartcli.dialogues.seeds import chance_for, fresh_seed
from smartcli.engines.chance import Chance
from smartcli.history.recorder import Recorder
from smartcli.history.records import SavedGame, StoredGame
from smartcli.history.standing import Source, standing


class Session:
    """All that the games of one run have in common, and their `results` so far.

    `resume` is whether `--resume` was given. `flags` are options such as `--plain`, which the
    command to resume this run's game should repeat. `began` is the date on which the run began.
    """

    def __init__(
        self,
        game: str,
        console: Console,
        *,
        name: str | None = None,
        seed: str | None = None,
        daily: bool = False,
        record: bool = False,
        must_record: bool = False,
        resume: bool = False,
        flags: Sequence[str] = (),
    ) -> None:
        self.game = game
        self.console = console
        self.daily = daily
        self.began = today()  # Fixed now, so that midnight cannot fall within a beginning.
        self.seed = self.began if daily else seed
        self.chance = chance_for(game, self.seed)
        self.recorder = Recorder(record, must_record, game, puzzle_of, console.warn)
        self.player = Player(name, console, self.recorder)
        self.resume = resume
        self.results: Counter[str | None] = Counter()
        self.last_words = ""  # What a run of several games says once, as it ends.
        self._flags = flags
        self._has_drawn = False
        self.games_from_seed = 0
        self._keeps_its_seed = self.seed is not None

    def draw(self, secret_from: Callable[[Chance], str]) -> str:
        """Draw a new game's secret, from the run's seed if it has one.

        Otherwise the game gets a fresh seed of its own, by which it can be shared. At a terminal,
        so does each game after the daily.
        """
        after_the_daily = self.daily and self.console.interactive and self.games_from_seed > 0
        if after_the_daily or not self._keeps_its_seed:
            self.seed = fresh_seed()
            self.chance, self.games_from_seed = chance_for(self.game, self.seed), 0
        self.games_from_seed += 1
        return secret_from(self.chance)

    def with_standing(self, saved: SavedGame, source: Source) -> SavedGame:
        """Return a copy of a new game that says whether it is a date's daily, or is aided.

        `source` is where its secret came from. Only the first secret that a run draws can be a
        daily, so call this once for each game: it notes that one has been drawn.
        """
        first = not self._has_drawn
        self._has_drawn |= source == "drawn"
        return saved._replace(**standing(source, self.seed, self.began, first)._asdict())

    def with_practice(self, saved: SavedGame) -> SavedGame:
        """Mark a new game as practice now, if it will be, so that its start can say so.

        Storing it applies the same rule. A game that is marked already stays so.
        """
        if saved.practice or self.recorder.would_be_practice(self.player.name, saved):
            return saved._replace(practice=True, aided=True)
        return saved

    def take_up(self, stored: StoredGame) -> None:
        """Go on with a stored game. Any later game has a fresh seed."""
        self.recorder.take_up(stored)
        self._keeps_its_seed = False

    def start(self, saved: SavedGame, text: str | None, rules: str, **fields: object) -> None:
        """Emit the `start` event, and say whose game this is and whether it counts.

        Only the first has the `rules`, which tell a program what to do and how to move.
        """
        self.recorder.check_before_play()
        self.player.introduce()
        if saved.daily:
            self.console.say(f"The daily {self.game} for {saved.daily}.")
        if saved.practice:
            self.console.say("This is practice: the game is not new to you, so it counts as aided.")
        common = {"daily": saved.daily, "practice": saved.practice, "version": __version__}
        if self.console.is_first("rules"):
            fields["rules"] = rules
        self.console.emit("start", text, game=self.game, **fields, **common)

    def resume_command(self, day: str | None = None) -> str:
        """Return what to type to go on with the present game, or at a terminal with that day's."""
        words = ["smartcli", self.game, *(["--seed", day] if day else ["--resume"]), *self._flags]
        name = self.player.name_option()
        return shell_line([*words, *name]) or f"{' '.join(words)}, with your --name"


def today() -> str:
    """Return the local date, as YYYY-MM-DD."""
    return date.today().isoformat()
