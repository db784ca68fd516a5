"""Who is playing."""

from functools import cached_property

from smartcli.console.prompts import Console, Question
from smartcli.dialogues.names import login_name, name_from_environment, parse_name
from smartcli.engines.errors import Refusal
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
        owner = self._recorder.owner()
        return owner or self.given or name_from_environment() or self._remembered or login_name()

    def ask(self, remember: bool) -> None:
        """Ask for the name, unless an option gave it.

        If it is typed at a terminal, we may `remember` it as the default player's.
        """
        if self.given:
            return
        default = self.name if self._console.interactive else ""
        prompt = f"Enter your name [{default}]: " if default else "Enter your name: "
        help = "Type the name to play under, or quit." if self._console.interactive else None
        question = Question("name", prompt, help, default=default, verbatim=True)
        name = self._console.ask(question, parse_name)
        self.given = name
        if remember and self._console.interactive and name != default:
            self._recorder.attempt(lambda store: store.set_default_player(name))

    def introduce(self) -> None:
        """Say who is playing, if the name is only remembered from an earlier run."""
        if not (self.given or name_from_environment()) and self._remembered:
            self.given = self._remembered
            self._console.say(f"Playing as {self.given}. For someone else, use --name.")

    @cached_property
    def _remembered(self) -> str | None:
        if not self._console.interactive:
            return None
        stored = self._recorder.attempt(lambda store: store.default_player())
        try:
            return parse_name(stored or "")
        except Refusal:
            return None
