"""The man page: click lays out each command's help, and a formatter writes it as roff."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from smartcli import __version__
from smartcli.cli import cli

_ENVIRONMENT = {
    "SMARTCLI_NAME": "The player, unless --name is given.",
    "SMARTCLI_HOME": "The folder for history.sqlite3, in place of those under FILES.",
    "NO_COLOR, FORCE_COLOR": "Use no color, or use it even in a pipe.",
}
_FILES = {
    "$XDG_DATA_HOME/smartcli/history.sqlite3": "The history, if that variable is set.",
    "~/.local/share/smartcli/history.sqlite3": "The history on Linux.",
    "~/Library/Application Support/smartcli/history.sqlite3": "The history on macOS.",
    "%LOCALAPPDATA%\\smartcli\\history.sqlite3": "The history on Windows. The Microsoft Store's"
    " Python starts a new one in ~/.local/share/smartcli instead.",
}
_STATUSES = {
    "0": "Play came to its end: won, lost or quit.",
    "1": "A failure, named on stderr.",
    "2": "Bad options.",
    "3": "Input ended before the game did.",
}


def contexts(
    command: click.Command, name: str = "smartcli", parent: click.Context | None = None
) -> Iterator[click.Context]:
    """Yield a context for the command, and for each one below it."""
    yield (
        ctx := click.Context(command, parent, name, terminal_width=88, **command.context_settings)
    )
    if isinstance(command, click.Group):
        for child_name, child in command.commands.items():
            yield from contexts(child, child_name, ctx)


class Roff(click.HelpFormatter):
    """Takes the calls that would write a help page."""

    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        self.write(f".B {prog}\n{_escape(args)}\n")

    def write_heading(self, heading: str) -> None:
        self.write(f".SS {heading}\n")

    def write_paragraph(self) -> None:
        pass

    def write_text(self, text: str) -> None:
        for paragraph in text.split("\n\n"):
            if paragraph.startswith("\b"):  # Click's mark for lines that must stay as they are.
                _, heading, *lines = paragraph.splitlines()
                self.write_heading(heading.rstrip(":"))
                self.write(".br\n".join(f"{_escape(line.strip())}\n" for line in lines))
            else:
                self.write(f".PP\n{_escape(' '.join(paragraph.split()))}\n")

    def write_dl(
        self, rows: Iterable[tuple[str, str]], col_max: int = 0, col_spacing: int = 0
    ) -> None:
        for term, meaning in rows:
            self.write(f".TP\n\\fB{_escape(term)}\\fR\n{_escape(meaning)}\n")


def man_page() -> str:
    """Return smartcli(1)."""
    page = Roff()
    changes = (Path(__file__).parent.parent / "CHANGELOG.md").read_text(encoding="utf-8")
    [day] = re.findall(rf"## {__version__} \((.*)\)", changes)
    page.write(f'.TH SMARTCLI 1 {day} "smartcli {__version__}"\n.nh\n.ad l\n')
    page.write(".SH NAME\nsmartcli \\- five classic games, with solvers that explain themselves\n")
    for ctx in contexts(cli):
        page.write(f".SH {ctx.command_path.upper() if ctx.parent else 'SYNOPSIS'}\n")
        ctx.command.format_help(ctx, page)
    for heading, rows in (
        ("ENVIRONMENT", _ENVIRONMENT),
        ("FILES", _FILES),
        ("EXIT STATUS", _STATUSES),
    ):
        page.write(f".SH {heading}\n")
        page.write_dl(rows.items())
    return page.getvalue()


def _escape(text: str) -> str:
    """Return text as roff, in lines as short as its style asks."""
    text = text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")
    lines = textwrap.wrap(text, 78, break_long_words=False, break_on_hyphens=False)
    return "\n".join(f"\\&{line}" if line.startswith(".") else line for line in lines)
