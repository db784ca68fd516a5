"""How few guesses the hints need: `python -m benchmarks.mastermind_strength [BOARD]...`."""

import click

from benchmarks import mastermind_play as play
from smartcli.engines.mastermind import USUAL_TRIES, Rules
from smartcli.solvers.mastermind import book, candidates


@click.command()
@click.argument("boards", nargs=-1, type=play.parse_rules)
@click.option("--every-up-to", default=80_000, help="Play every secret up to this many.")
@click.option("--seeded", default=3000, help="How many secrets to play at larger sizes.")
def main(boards: tuple[Rules, ...], every_up_to: int, seeded: int) -> None:
    """Follow the hints on the BOARDS, such as 4x6 or 4x10-distinct. Exit 1 on a missed record.

    The default is the 48 sizes of up to six colors, and the other boards that have a record.
    """
    missed = []
    click.echo("board               secrets    total    mean  most  record")
    sizes = [*play.ALL_SIZES, *play.PUBLISHED_MEANS]
    for rules in boards or dict.fromkeys([*map(Rules.of, sizes), *play.PUBLISHED_TOTALS]):
        size, repeats = rules.size, rules.repeats
        if size.colors**size.pegs <= every_up_to or not repeats:
            secrets = candidates(size, repeats=repeats)
        else:
            secrets = play.seeded_secrets(size, seeded)
        lengths = play.play_out(rules, secrets)
        total, most = play.total_guesses(lengths), max(lengths)
        mean = total / len(secrets)
        bound = play.PUBLISHED_TOTALS.get(rules)
        published = play.PUBLISHED_MEANS.get(size) if rules == Rules.of(size) else None
        record = bound or published or ""
        click.echo(
            f"{book.board_name(rules):18} {len(secrets):8} {total:8} {mean:7.4f} {most:5}  {record}"
        )
        if (
            most > USUAL_TRIES
            or (bound and total > bound)
            or (published and round(mean, 4) > published)
        ):
            missed.append(book.board_name(rules))
    if missed:
        raise click.ClickException(f"Missed at {', '.join(missed)}.")


if __name__ == "__main__":
    main()
