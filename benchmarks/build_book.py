"""Write the Mastermind opening book: `python -m benchmarks.build_book [SIZE]...`."""

from pathlib import Path

import click

from benchmarks.book_search import Lookahead, greedy
from benchmarks.mastermind_play import LEAST_TOTALS, parse_size
from smartcli.engines.mastermind import Size, all_codes
from smartcli.solvers.mastermind import book

# How many guesses to play out after 0, 1, 2... turns. With none, no guess is played out.
WIDTHS: dict[Size, tuple[int, ...]] = dict.fromkeys(LEAST_TOTALS, (6,) * 6) | {
    Size(4, 5): (2, 60, 16, 16, 16),
    Size(4, 6): (2, 60, 16, 16, 16),
    Size(5, 4): (2, 16, 16, 16, 16),
    Size(6, 3): (4, 16, 16, 16, 16),
    Size(5, 6): (2, 4, 2),
    Size(6, 6): (2, 2),
    Size(7, 6): (),
    Size(8, 6): (),
}

# At 8x6 a full play-out is too slow to choose between openings, and looking one move ahead favors
# three colors, which did no better in sampled games. So start as mikemag/Mastermind's record does.
OPENINGS = {Size(8, 6): "11122334"}


def search(size: Size) -> list[str]:
    """Return the book's lines for one size."""
    widths = WIDTHS.get(size, ())
    length = size.colors**size.pegs * (widths[0] if widths else 1)
    with click.progressbar(range(length), label=str(size)) as bar:
        if widths:
            entries = Lookahead(size, widths, bar.update).entries(tuple(all_codes(size)))
        else:
            entries = greedy(size, OPENINGS.get(size), bar.update)
        lines = [f"{book.position(size, turns)} {guess}" for turns, guess in entries]
        bar.update(length - bar.pos)
    return lines


@click.command()
@click.argument("sizes", nargs=-1, type=parse_size)
def main(sizes: tuple[Size, ...]) -> None:
    """Search the SIZES (such as 4x6; all by default) and replace their lines in the book."""
    path = Path(book.PATH)
    for size in sizes or WIDTHS:
        lines = search(size)
        lines += [line for line in path.read_text().splitlines() if line.split()[0] != str(size)]
        path.write_text("".join(f"{line}\n" for line in sorted(lines)), newline="\n")


if __name__ == "__main__":
    main()
