"""Write the Mastermind opening book: `python -m benchmarks.build_book [BOARD]...`."""

from collections.abc import Iterator
from functools import reduce
from pathlib import Path

import click

from benchmarks import book_exact, book_lookahead, book_openings
from benchmarks.mastermind_play import parse_rules
from smartcli.engines.mastermind import Rules, parse_turn
from smartcli.solvers.mastermind import book
from smartcli.solvers.mastermind.position import Position, start

EXACT = [*book_exact.PROVABLE, *book_exact.NARROWED]
BOARDS = list(dict.fromkeys([*EXACT, *book_openings.UNPROVED, *book_lookahead.RECIPES]))


def search(rules: Rules) -> Iterator[book.Line]:
    """Yield the book's lines for one board."""
    if rules in EXACT:
        yield from book_exact.search(rules)
        return
    _, opening = book_openings.ranked_openings(rules)[0]
    yield book.Line(book.key(rules, ()), opening)
    if rules in book_lookahead.RECIPES:
        yield from filter(is_needed, book_lookahead.search(rules, opening))


def is_needed(line: book.Line) -> bool:
    """Tell whether a line is for a position that a hint's own exact search cannot finish."""
    board, *rows = line.position.split()
    rules = parse_rules(board)
    position = reduce(Position.after, (parse_turn(row, rules.size) for row in rows), start(rules))
    plan = position.plan()
    return not (plan and plan.optimal)


@click.command()
@click.argument("boards", nargs=-1, type=parse_rules)
def main(boards: tuple[Rules, ...]) -> None:
    """Search the BOARDS (such as 4x6; all by default) and replace their lines in the book."""
    path = Path(book.PATH)
    for rules in boards or BOARDS:
        name, lines = book.board_name(rules), set(map(str, search(rules)))
        click.echo(f"{name}: {len(lines)} lines")
        lines |= {line for line in path.read_text().splitlines() if line.split()[0] != name}
        path.write_text("".join(f"{line}\n" for line in sorted(lines)), newline="\n")


if __name__ == "__main__":
    main()
