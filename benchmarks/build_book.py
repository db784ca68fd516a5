"""Write the Mastermind opening book: `python -m benchmarks.build_book [BOARD]...`."""

from collections.abc import Iterator
from functools import reduce
from pathlib import Path

import click

from benchmarks import book_exact, book_lookahead
from benchmarks.mastermind_play import parse_rules
from smartcli.engines.mastermind import Rules, parse_turn
from smartcli.solvers.mastermind import book
from smartcli.solvers.mastermind.position import Position, start

BOARDS = [*book_exact.PROVABLE, *book_exact.NARROWED, *book_lookahead.RECIPES]


def search(rules: Rules, quick: bool = False) -> Iterator[book.Line]:
    """Yield the book's lines for one board."""
    if rules not in book_lookahead.RECIPES:
        return book_exact.search(rules)
    lines = book.lines_of(book.board_name(rules)) if quick else book_lookahead.search(rules)
    return filter(is_needed, lines)


def is_needed(line: book.Line) -> bool:
    """Tell whether a line is for a position that a hint's own exact search cannot finish."""
    board, *rows = line.position.split()
    rules = parse_rules(board)
    position = reduce(Position.after, (parse_turn(row, rules.size) for row in rows), start(rules))
    return position.plan() is None


@click.command()
@click.argument("boards", nargs=-1, type=parse_rules)
@click.option(
    "--quick",
    is_flag=True,
    help="On the boards that take hours, only drop the lines that a hint finds for itself.",
)
def main(boards: tuple[Rules, ...], quick: bool) -> None:
    """Search the BOARDS (such as 4x6; all by default) and replace their lines in the book."""
    path = Path(book.PATH)
    for rules in boards or BOARDS:
        name, lines = book.board_name(rules), set(map(str, search(rules, quick)))
        click.echo(f"{name}: {len(lines)} lines")
        lines |= {line for line in path.read_text().splitlines() if line.split()[0] != name}
        path.write_text("".join(f"{line}\n" for line in sorted(lines)), newline="\n")


if __name__ == "__main__":
    main()
