"""How few guesses the hints need: `python -m benchmarks.mastermind_strength [SIZE]...`."""

import click

from benchmarks import mastermind_play as play
from smartcli.engines.mastermind import MAX_TRIES, Size, all_codes


@click.command()
@click.argument("sizes", nargs=-1, type=play.parse_size)
@click.option("--every-up-to", default=50_000, help="Play every secret up to this many.")
@click.option("--seeded", default=3000, help="How many secrets to play at larger sizes.")
def main(sizes: tuple[Size, ...], every_up_to: int, seeded: int) -> None:
    """Follow the hints at the SIZES (such as 4x6; all 48 by default). Exit 1 on a missed record."""
    missed = []
    click.echo("size  secrets    total    mean  most  record")
    for size in sizes or play.ALL_SIZES:
        every = size.colors**size.pegs <= every_up_to
        secrets = all_codes(size) if every else play.seeded_secrets(size, seeded)
        lengths = play.play_out(size, secrets)
        total, most = play.total_guesses(lengths), max(lengths)
        mean = total / len(secrets)
        least, published = play.LEAST_TOTALS.get(size), play.PUBLISHED_MEANS.get(size)
        record = least or published or ""
        click.echo(f"{size}  {len(secrets):8} {total:8} {mean:7.4f} {most:5}  {record}")
        if most > MAX_TRIES or (least and total != least) or (published and mean >= published):
            missed.append(str(size))
    if missed:
        raise click.ClickException(f"Missed at {', '.join(missed)}.")


if __name__ == "__main__":
    main()
