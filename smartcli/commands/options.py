"""What the commands share: options, the checks between them, and help."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import click

from smartcli.commands.values import NAME
from smartcli.engines.errors import Refusal

if TYPE_CHECKING:
    from smartcli.console.prompts import Console
    from smartcli.dialogues.session import Session

F = TypeVar("F", bound=Callable[..., Any])


class Group(click.Group):
    """A group that shows its help when it is given nothing, and lets Ctrl-C pass in silence."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, args if args or ctx.resilient_parsing else ["--help"])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            raise click.Abort from None  # Otherwise click writes an empty line on stderr.


def examples(*commands: str) -> str:
    """Return a help page's epilog."""
    return "\b\nExamples:\n" + "\n".join(f"  smartcli {command}" for command in commands)


def flag(name: str, help: str) -> Callable[[F], F]:
    """An option with no value."""
    return click.option(name, is_flag=True, help=help)


def stack(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """Join options into one decorator."""

    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


json_option = flag("--json", "Write JSON Lines in place of text.")
plain_option = flag("--plain", "Use sentences and no color, for screen readers.")
output_options = stack(json_option, flag("--no-color", "Use no color."), plain_option)
dialogue_options = stack(output_options, flag("--strict", "Exit 1 at the first refused line."))
game_options = stack(
    click.option("--name", type=NAME, help="Who is playing."),
    click.option("--seed", help="Get the same game every time."),
    flag("--daily", "Use today's date as the seed."),
    dialogue_options,
    click.option(
        "--record/--no-record",
        default=None,
        help="Keep the game in the history, or not. The default is to do so at a terminal.",
    ),
)
resume_option = flag("--resume", "Go on with your latest unfinished game.")


def _given() -> set[str]:
    ctx = click.get_current_context()
    return {
        param.opts[0]
        for param in ctx.command.params
        if ctx.get_parameter_source(param.name) is click.ParameterSource.COMMANDLINE
    }


def forbid(option: str, *others: str) -> None:
    """Raise a usage error if the option was given together with any of the others."""
    given = _given()
    for other in others:
        if {option, other} <= given:
            raise click.UsageError(f"{option} and {other} conflict. Use one or the other.")


@contextmanager
def blaming(parameter: str | list[str]) -> Iterator[None]:
    """Turn a refusal into a usage error that names the option or argument at fault."""
    try:
        yield
    except Refusal as refusal:
        raise click.BadParameter(str(refusal), param_hint=parameter) from None


def open_console(**options: bool) -> "Console":
    """Return the console that `dialogue_options`, or some of them, ask for."""
    from smartcli.console.prompts import Console

    return Console(**options)


def open_session(
    game: str,
    resume: bool = False,
    *,
    name: str | None,
    seed: str | None,
    daily: bool,
    record: bool | None,
    **console_options: bool,
) -> "Session":
    """Check `game_options`, and return the session that they ask for. Nothing is shown yet."""
    from smartcli.console.names import name_from_environment
    from smartcli.dialogues.session import Session

    forbid("--seed", "--daily")
    forbid("--resume", "--seed", "--daily")
    if resume and record is False:
        raise click.UsageError("--resume and --no-record conflict. Use one or the other.")
    if not name:
        name_from_environment()  # Refuses a bad one now, rather than in the middle of play.
    if daily:
        from datetime import date

        seed = date.today().isoformat()
    console = open_console(**console_options)
    record = resume or (console.interactive if record is None else record)
    session = Session(game, console, name, seed, record)
    session.resume_flags = sorted(_given() & {"--keys", "--plain", "--no-color"})
    return session
