"""Prove the least totals afresh: `python -m benchmarks.mastermind_proofs [BOARD]...`."""

import click

from benchmarks.book_exact import PROVABLE, proved_lines
from benchmarks.mastermind_play import PUBLISHED_TOTALS, parse_rules
from smartcli.engines.mastermind import Rules
from smartcli.solvers.mastermind.advice import least_total
from smartcli.solvers.mastermind.position import start


def is_confirmed(rules: Rules) -> bool:
    """Search a board in full, with no book, and print its least total for each limit on tries.

    Return True if those are the totals that the judge gives, and any published one is the least.
    """
    lines = list(proved_lines(start(rules)))
    proved = {line.tries: line.total for line in lines}
    published = PUBLISHED_TOTALS.get(rules)
    totals = ", ".join(f"{total:,} in {tries}" for tries, total in proved.items())
    click.echo(
        f"{lines[0].position:20} {totals}{f'; published: {published:,}' if published else ''}"
    )
    judged = {tries: least_total(rules._replace(max_turns=tries)) for tries in proved}
    return judged == proved and published in (None, lines[-1].total)


@click.command()
@click.argument("boards", nargs=-1, type=parse_rules)
def main(boards: tuple[Rules, ...]) -> None:
    """Prove the BOARDS, such as 4x6-hard, or all that can be. Exit 1 if a total differs."""
    if wrong := [rules for rules in boards or PROVABLE if not is_confirmed(rules)]:
        raise click.ClickException(f"Not confirmed: {wrong}.")


if __name__ == "__main__":
    main()
