"""When rows can be read in several ways, offering the option that asks for each."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.mastermind import is_possible
from smartcli.engines.palette import Palette
from smartcli.readers.columns import Columns
from smartcli.readers.rows import Row, turns_of

Offer = tuple[str, list[Row]]  # An option, such as "--pegs 4", and the rows that it gives.


def that_work(readers: Iterable[tuple[str, Callable[[], list[Row]]]]) -> list[Offer]:
    """Run the reader for each option, and keep those that read every row to a possible result."""
    offers = []
    for option, read in readers:
        with suppress(Refusal):
            rows = read()
            if all(map(is_possible, turns_of(rows))):
                offers.append((option, rows))
    return offers


def of_columns(choices: Iterable[Columns], read: Callable[[Columns], list[Row]]) -> list[Offer]:
    """Offer each of these `--columns` that works."""
    return that_work((f"--columns {','.join(each)}", partial(read, each)) for each in choices)


def check_one_length(offers: list[Offer], palette: Palette) -> None:
    """Refuse rows that more than one `--pegs` can read."""
    if len(offers) > 1:
        raise say_which("These rows can be read with codes of several lengths.", offers, palette)


def say_which(cause: str, offers: list[Offer], palette: Palette) -> Unreadable:
    """Return a refusal that shows what each option makes of the row on which they differ most."""
    options, readings = zip(*offers, strict=True)
    versions = max(
        zip(*readings, strict=False),
        key=lambda rows: len({(row.guess, row.score) for row in rows if row.score}),
    )
    lines = [
        f"  {option:{max(map(len, options))}}   {row.where} is {palette.write(row.guess)}"
        f" with {row.score or 'no result'}"
        for option, row in zip(options, versions, strict=True)
    ]
    advice = "Say which this is:" if lines[1:] else "To read it as shown, say:"
    return Unreadable("\n".join([f"{cause} {advice}", *lines]))
