"""Who is playing."""

from functools import cached_property, partial

from smartcli.console.prompts import Console, Question, parse_yes_or_no
from smartcli.dialogues import puzzle_of
from smartcli.dialogues.names import (
    chosen_name,
    effects_of_joining,
    login_name,
    name_from_environment,
    parse_name,
    report_move,
)
from smartcli.dialogues.quoting import shell_line
from smartcli.engines.text import counted
from smartcli.history.recorder import Recorder


class Player:
    """Knows who is playing. `given` is the name from `--name` or from the question, if any."""

    def __init__(self, given: str | None, console: Console, recorder: Recorder) -> None:
        self.given = given
        self._console = console
        self._recorder = recorder

    @property
    def name(self) -> str:
        """The name given, else `SMARTCLI_NAME`, else the usual player's, else the login name.

        Once the run has stored a game, it is that game's owner. So if `smartcli player` moves the
        games in the middle of a run, the rest of the run follows them.
        """
        return self._recorder.owner() or self.given or self._default

    def name_option(self) -> list[str]:
        """Return the `--name` that another run needs to play as this player, if it needs one."""
        name = self.name
        return ["--name", name] if self.given or name != self._default else []

    def ask(self) -> None:
        """Ask for the name, unless an option gave it."""
        if self.given:
            return
        default = self.name if self._console.interactive else ""
        prompt = f"Enter your name [{default}]: " if default else "Enter your name: "
        help = "Type the name to play under, or quit." if self._console.interactive else None
        question = Question("name", prompt, help, default=default, verbatim=True)
        self.given = self._console.ask(question, parse_name)

    def ask_and_welcome(self) -> None:
        """Ask for the name at a terminal. The first one typed may become the usual player's.

        Any later one is a guest's. Taking the name that is offered changes nothing.
        """
        offered = self.name
        self.ask()
        name, login = self.name, login_name()
        if name == offered or not self._recorder.active:
            return
        if self._usual:
            if name != self._usual and not self._count_games(name):
                self._welcome_guest(name)
        elif name == login or not self._count_games(login):
            self._make_usual(name)
        elif not self._console.json:  # A program expects no such question.
            self._ask_whose_games(name, login)

    def introduce(self) -> None:
        """Say who is playing, if it is the usual player and nobody has named them."""
        if not (self.given or name_from_environment()) and self._usual:
            self.given = self._usual
            self._console.say(f"Playing as {self.given}. For someone else, use --name.")

    @property
    def _default(self) -> str:
        return name_from_environment() or self._usual or login_name()

    @cached_property
    def _usual(self) -> str | None:
        return self._recorder.attempt(chosen_name) if self._console.interactive else None

    def _count_games(self, name: str) -> int:
        return self._recorder.attempt(lambda store: store.count_games(name)[0]) or 0

    def _make_usual(self, name: str) -> None:
        self._recorder.attempt(lambda store: store.set_default_player(name))
        if self._recorder.active:
            self._console.say(f"The usual player is now {name}.")

    def _ask_whose_games(self, name: str, login: str) -> None:
        """Settle whether this is the owner of the login name's games. Either answer is stored."""
        games = counted(self._count_games(login), "game")
        self._console.say(f"The login name, {login}, already has {games}.")
        for line in self._recorder.attempt(partial(effects_of_joining, old=login, new=name)) or []:
            self._console.say(line)
        help = f"Type Y to move them to {name}, or N to play as a guest."
        question = Question("again", f"Are {login}'s games yours (Y or N)? ", help)
        if not self._console.ask(question, parse_yes_or_no):
            self._recorder.attempt(lambda store: store.set_default_player(login))
            self._welcome_guest(name)
        elif counts := self._recorder.attempt(
            lambda store: store.move_games(login, name, True, puzzle_of)
        ):
            self._console.say(report_move(login, name, *counts, made_usual=True))

    def _welcome_guest(self, name: str) -> None:
        words = ["smartcli", "player", *(["--"] if name.startswith("-") else []), name]
        command = shell_line(words) or "smartcli player NAME"
        self._console.say(f"{name} is a guest, for this run only.")
        if not self._console.json:  # Not wrapped, as the command must paste whole.
            self._console.write(f"To make {name} the usual player: {command}\n")
