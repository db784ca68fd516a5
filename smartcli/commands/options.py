"""What the commands share: options, the checks between them, and opening what they ask for."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from smartcli.commands.values import COUNT, NAME
from smartcli.console.prompts import Console
from smartcli.console.reader import stdin_is_terminal
from smartcli.dialogues.names import name_from_environment
from smartcli.dialogues.session import Session
from smartcli.engines.errors import Refusal
from smartcli.engines.text import fold

F = TypeVar("F", bound=Callable[..., Any])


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
no_color_option = flag("--no-color", "Use no color.")
plain_option = flag("--plain", "Use sentences and no color, for screen readers.")
output_options = stack(no_color_option, plain_option, json_option)
dialogue_options = stack(output_options, flag("--strict", "Exit 1 at the first refused line."))
resume_option = flag("--resume", "Go on with your latest unfinished game.")
max_turns_option = click.option(
    "--max-turns", type=COUNT, help="Lose after this many turns without a win."
)
game_options = stack(
    click.option("--name", type=NAME, help="Who is playing."),
    flag("--daily", "Play today's game: the seed is the date."),
    click.option("--seed", help="Get the same game every time."),
    click.option(
        "--record/--no-record",
        default=None,
        help="Keep the game in the history, or not. The default is to do so at a terminal.",
    ),
    dialogue_options,
    flag("--no-hints", "Refuse hint and nudge."),
)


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


def wants_to_ask(secrets: Sequence[str]) -> bool:
    """Tell whether `--secret ask` was given. It must be the only secret, and at a terminal."""
    if "ask" not in map(fold, secrets):
        return False
    if secrets[1:]:
        raise click.UsageError("--secret ask is for every game, so give no other --secret.")
    if not stdin_is_terminal():
        raise click.UsageError("--secret ask needs a terminal, where a friend can type unseen.")
    return True


def open_session(
    game: str,
    *,
    resume: bool = False,
    name: str | None,
    seed: str | None,
    daily: bool,
    record: bool | None,
    **console_options: bool,
) -> Session:
    """Check `game_options`, and return the session that they ask for. Nothing is shown yet."""
    forbid("--seed", "--daily")
    forbid("--resume", "--seed", "--daily")
    if resume and record is False:
        raise click.UsageError("--resume and --no-record conflict. Use one or the other.")
    if not name:
        name_from_environment()  # Refuses a bad one now, rather than in the middle of play.
    console = Console(**console_options)
    return Session(
        game,
        console,
        name=name,
        seed=seed,
        daily=daily,
        record=resume or (console.interactive if record is None else record),
        must_record=record or (resume and not console.interactive),
        resume=resume,
        flags=sorted(_given() & {"--keys", "--plain", "--no-color", "--no-hints"}),
    )
