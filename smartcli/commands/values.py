"""Option values, read by the same parsers as typed answers, and completed by TAB."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any

import click
from click.shell_completion import CompletionItem

from smartcli.dialogues.names import parse_name
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.text import listing, parse_integer, quote
from smartcli.history.recorder import open_store
from smartcli.history.records import HistoryError


class Value(click.ParamType[Any]):
    """Whatever `parse` accepts. `offers` returns the values that TAB shows, with descriptions.

    If the value may name `files`, TAB shows those.
    """

    def __init__(
        self,
        name: str,
        parse: Callable[[str], Any],
        offers: Callable[[], Mapping[str, str]] = dict,
        files: bool = False,
    ) -> None:
        self.name = name
        self._parse = parse
        self._offers = offers
        self._files = files

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return self.name

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(str(value))
        except Refusal as refusal:
            self.fail(str(refusal), param, ctx)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem[str]]:
        if self._files:
            return [CompletionItem(incomplete, type="file")]
        offers = self._offers()
        return [
            CompletionItem(value, help=offers[value]) for value in _matching(offers, incomplete)
        ]


def _matching(values: Collection[str], typed: str) -> list[str]:
    """Return the values that start as typed, or else those that do so in another case.

    A shell replaces the word with the start that the values share, so they must agree on its case.
    """
    if exact := [value for value in values if value.startswith(typed)]:
        return exact
    loose = [value for value in values if value.lower().startswith(typed.lower())]
    for letters in zip(*loose, strict=False):
        if len(set(letters)) > 1:  # Here the values part ways.
            return loose if len({letter.lower() for letter in letters}) > 1 else []
    return loose


def integer(low: int, high: int) -> Value:
    """An integer in a range too wide to list."""
    return Value("N", partial(parse_integer, low=low, high=high))


def one_to(high: int, describe: Callable[[int], str]) -> Value:
    """An integer from 1 to `high`."""
    return Value(
        f"1..{high}",
        partial(parse_integer, low=1, high=high),
        lambda: {str(number): describe(number) for number in range(1, high + 1)},
    )


def choice(**descriptions: str) -> Value:
    """One of some words, in either case."""

    def parse(text: str) -> str:
        if (word := text.strip().lower()) not in descriptions:
            raise Unreadable(f"{quote(text)} is not one of {listing(descriptions, 'or')}.")
        return word

    return Value("|".join(descriptions), parse, lambda: descriptions)


def _known_players() -> dict[str, str]:
    try:
        return dict.fromkeys(open_store(hurried=True).names(), "")
    except HistoryError:
        return {}  # TAB is no time for an error.


COUNT = integer(1, 10**9)
NAME = Value("TEXT", parse_name, _known_players)
