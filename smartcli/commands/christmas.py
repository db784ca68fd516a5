"""smartcli christmas"""

import click

from smartcli.commands import options
from smartcli.commands.pages import examples
from smartcli.commands.values import one_to
from smartcli.console.output import Output
from smartcli.engines import christmas as song

_DAY = one_to(song.LAST_DAY, lambda day: song.verse(day)[1].rstrip(",.").lower())


@click.command(epilog=examples("christmas --day 5", "christmas --from 10 --tally"))
@click.option("--day", type=_DAY, help="Just this day.")
@click.option("--from", "first", type=_DAY, default=1, help="The first day.")
@click.option("--to", "last", type=_DAY, default=song.LAST_DAY, help="The last day.")
@options.flag("--tally", "Count the gifts in place of singing.")
@options.json_option
def christmas(day: int | None, first: int, last: int, tally: bool, json: bool) -> None:
    """Sing The Twelve Days of Christmas."""
    options.forbid("--day", "--from", "--to")
    if first > last:
        raise click.UsageError(f"--from ({first}) must not be after --to ({last}).")
    days = range(day or first, (day or last) + 1)
    (_count if tally else _sing)(Output(json=json), days)


def _sing(output: Output, days: range) -> None:
    for day in days:
        if day != days.start:
            output.say()
        lines = song.verse(day)
        output.emit("verse", "\n".join(lines), day=day, lines=lines)


def _count(output: Output, days: range) -> None:
    counts = song.tally(days)
    total = sum(counts.values())
    lines = [f"{gift}: {count}" for gift, count in counts.items()] + [f"Total: {total}"]
    gifts = [{"gift": gift, "count": count} for gift, count in counts.items()]
    output.emit("tally", "\n".join(lines), gifts=gifts, total=total)
