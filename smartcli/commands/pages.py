"""Groups of commands, and how their help pages are laid out."""

from collections.abc import Mapping, Sequence
from itertools import dropwhile
from typing import Any

import click

# A game's options that are not its own, in the order shown.
_FOR_PLAYERS = ("name", "daily", "resume", "record", "no_color", "plain")
_FOR_SCRIPTS = ("seed", "json", "strict", "no_hints", "max_turns", "games")


def examples(*commands: str) -> str:
    """Return a help page's epilog."""
    return "\b\nExamples:\n" + "\n".join(f"  smartcli {command}" for command in commands)


class Group(click.Group):
    """A group of commands that lets Ctrl-C pass in silence.

    It shows its help if it is given nothing, and takes `help NAME` for `NAME --help`. If it has
    `sections`, its help lists the commands under those headings.
    """

    def __init__(
        self, *args: Any, sections: Mapping[str, tuple[str, ...]] | None = None, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.sections = sections

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        wants_help = args[:1] in ([], ["help"])
        args = list(dropwhile("help".__eq__, args))
        if wants_help and not ctx.resilient_parsing:  # That is set while TAB completes.
            args.append("--help")
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            raise click.Abort from None  # Otherwise click writes an empty line on stderr.

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in (self.sections or {"Commands": tuple(self.commands)}).items():
            with formatter.section(heading):
                formatter.write_dl([(n, self.commands[n].get_short_help_str(60)) for n in names])


class GameCommand(click.Command):
    """A game, whose help gives its own options, then those for players, then those for scripts."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        records = {
            p.name: record for p in self.get_params(ctx) if (record := p.get_help_record(ctx))
        }
        *own, help = (name for name in records if name not in _FOR_PLAYERS + _FOR_SCRIPTS)
        sections: dict[str, Sequence[str]] = {
            "Options": own,
            "For players": (*_FOR_PLAYERS, help),
            "For scripts": _FOR_SCRIPTS,
        }
        for heading, names in sections.items():
            with formatter.section(heading):
                formatter.write_dl([records[name] for name in names if name in records])
