"""Write the Mastermind opening book: `python -m benchmarks.build_book [BOARD]...`."""

from pathlib import Path
from typing import NamedTuple

import click

from benchmarks.book_search import Codes, Entry, Lookahead, Turns, parts_of, thorough_guess
from benchmarks.mastermind_play import BULLS_AND_COWS, parse_rules
from smartcli.engines.mastermind import USUAL_TRIES, Rules, Size, Turn
from smartcli.engines.optima import LEAST_TOTALS
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind import book
from smartcli.solvers.mastermind.codeset import CodeSet
from smartcli.solvers.mastermind.position import start
from smartcli.solvers.mastermind.search import SAMPLE


class Recipe(NamedTuple):
    """How hard to search a board. See `Lookahead`."""

    widths: tuple[int, ...] = ()
    finalists: int = 3
    most: int = USUAL_TRIES
    opening: str = ""
    others: tuple[str, ...] = ()  # Openings that players choose, to be followed up as well.


RECIPES = dict.fromkeys(LEAST_TOTALS, Recipe((8,) * 6, 6)) | {
    Rules(Size(4, 5)): Recipe((2, 60, 16, 16, 16), 6),
    Rules(Size(4, 6)): Recipe((2, 150, 40, 16, 16), 10, others=("1234", "1122", "1112", "1111")),
    Rules(Size(4, 6), hard=True): Recipe((2, 60, 30, 16, 16), 10, most=7),
    Rules(Size(4, 6), repeats=False): Recipe((1, 60, 30, 16, 16), 10),
    Rules(Size(4, 6), repeats=False, hard=True): Recipe((1, 60, 30, 16, 16), 10),
    Rules(Size(5, 4)): Recipe((2, 16, 16, 16, 16), 6),
    Rules(Size(6, 3)): Recipe((4, 16, 16, 16, 16), 6),
    Rules(Size(4, 7)): Recipe((2, 30, 16, 12, 8), 4),
    Rules(Size(4, 8)): Recipe((2, 8, 6, 3), 2),
    BULLS_AND_COWS: Recipe((1, 8, 24, 16, 8), most=7),
    Rules(Size(5, 6)): Recipe((2, 6, 4, 2), 2),
    Rules(Size(5, 8)): Recipe((3, 8, 6, 2), 2),
    Rules(Size(6, 6)): Recipe((2, 2)),
    Rules(Size(7, 6)): Recipe(),
    # A full play-out is too slow to choose between openings, and looking one move ahead favors
    # three colors, which did no better in sampled games. So start as mikemag/Mastermind does.
    Rules(Size(8, 6)): Recipe(most=9, opening="11122334"),
}


def search(rules: Rules) -> list[str]:
    """Return the book's lines for one board."""
    widths, finalists, most, opening, others = RECIPES.get(rules, Recipe())

    def entries(codes: Codes, turns: Turns) -> list[Entry]:
        if not widths and len(codes) > SAMPLE // 2:
            guess = opening if opening and not turns else thorough_guess(rules, codes)
            return [(turns, guess), *follow_up(codes, turns, guess)]
        if not widths and most == USUAL_TRIES:
            return []
        plan = Lookahead(rules, widths, finalists, most).best(codes, len(turns))
        click.echo(f"{book.key(rules, turns)}: {plan.total:,} for {len(codes):,} codes", err=True)
        return [((*turns, *later), guess) for later, guess in plan.entries]

    def follow_up(codes: Codes, turns: Turns, guess: Code) -> list[Entry]:
        parts = parts_of(CodeSet.of(rules.size, codes), guess).items()
        return [e for answer, part in parts for e in entries(part, (*turns, Turn(guess, answer)))]

    first = start(rules)
    codes = tuple(first.code_set.codes(first.mask))
    found = entries(codes, ()) + [entry for o in others for entry in follow_up(codes, (), o)]
    return [f"{book.key(rules, turns)} {guess}" for turns, guess in found]


@click.command()
@click.argument("boards", nargs=-1, type=parse_rules)
def main(boards: tuple[Rules, ...]) -> None:
    """Search the BOARDS (such as 4x6; all by default) and replace their lines in the book."""
    path = Path(book.PATH)
    for rules in boards or RECIPES:
        lines = search(rules)
        lines += [
            line
            for line in path.read_text().splitlines()
            if line.split()[0] != book.board_name(rules)
        ]
        path.write_text("".join(f"{line}\n" for line in sorted(lines)), newline="\n")


if __name__ == "__main__":
    main()
