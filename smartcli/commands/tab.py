"""Replying to a TAB, in the formats that the scripts in shells/ read.

Click's own classes may change their formats in any release, as fish's did in 8.4.0. That would
break our scripts, and the copies that people have saved, so these classes take their place.
"""

import os
import re

import click
from click.shell_completion import (
    CompletionItem,
    ShellComplete,
    add_completion_class,
    split_arg_string,
)

from smartcli.commands.completion import script_for


class _Replies(ShellComplete):
    """COMP_WORDS is the command line. COMP_CWORD counts its words before the one to complete."""

    def source(self) -> str:
        return script_for(self.name).decode()

    def get_completion_args(self) -> tuple[list[str], str]:
        try:
            words = self._words(os.environ["COMP_WORDS"])
            return self._split(words, os.environ["COMP_CWORD"])
        except (KeyError, ValueError):
            raise click.ClickException(
                "_SMARTCLI_COMPLETE is set, so this is taken for a TAB, but COMP_WORDS and"
                " COMP_CWORD do not describe a command line. Unset it."
            ) from None

    def _words(self, line: str) -> list[str]:
        return split_arg_string(line)

    def _split(self, words: list[str], current: str) -> tuple[list[str], str]:
        """Return the arguments before the word to complete, and that word, which may be empty."""
        place = int(current)
        return words[1:place], words[place] if place < len(words) else ""


class _Bash(_Replies):
    name = "bash"

    def format_completion(self, item: CompletionItem[str]) -> str:
        return f"{item.type},{item.value}"


class _Zsh(_Replies):
    name = "zsh"

    def format_completion(self, item: CompletionItem[str]) -> str:
        return f"{item.type}\n{item.value}\n{item.help or '_'}"


class _Fish(_Replies):
    name = "fish"

    def _split(self, words: list[str], current: str) -> tuple[list[str], str]:
        """From fish, COMP_CWORD is the word itself. Unless it is empty, it also ends the line."""
        return (words[1:-1], "".join(split_arg_string(current))) if current else (words[1:], "")

    def format_completion(self, item: CompletionItem[str]) -> str:
        return f"{item.type},{item.value}" + (f"\t{item.help}" if item.help else "")


class _PowerShell(_Zsh):
    name = "powershell"

    def _words(self, line: str) -> list[str]:
        r"""Split by PowerShell's rules, where a backslash is plain text, as in .\data\game.csv.

        Its escape is the backtick, so we swap the two while we split by the rules of POSIX.
        It also writes O'Neil as 'O''Neil', for which POSIX has 'O'\''Neil'.
        """
        swap = str.maketrans("`\\", "\\`")
        as_posix = re.sub(r"(?<=\w)''", r"'\\''", line.translate(swap))
        return [word.translate(swap) for word in split_arg_string(as_posix)]


def use_our_replies() -> None:
    """Have click reply to each shell through the classes here."""
    for shell in _Bash, _Zsh, _Fish, _PowerShell:
        add_completion_class(shell)
