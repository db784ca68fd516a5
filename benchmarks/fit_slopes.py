"""Fit the review's estimate to each board: `python -m benchmarks.fit_slopes`.

The estimate has one free number, its slope. Along games that follow the quick search, looking
one move ahead revises the estimate of each position. The slope wanted is the one at which those
revisions add up to nothing, for then the par that it gives is the mean that the search reaches.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import product
from pathlib import Path

import click

from smartcli.engines.chance import Chance
from smartcli.engines.errors import Illegal
from smartcli.engines.mastermind import Rules, Size, Turn, score
from smartcli.solvers.mastermind import book, estimates
from smartcli.solvers.mastermind.position import Position, start

GAMES = 200


def fit(first: Position) -> float:
    """Return the slope for the board that starts with this position."""
    chance, secrets = Chance("slopes"), first.code_set.sample(first.mask, 8000)
    quick_guess, after = cache(Position.quick_guess), cache(Position.after)
    seen: list[tuple[int, list[int]]] = []  # Each position's codes, and the parts left unsolved.
    for secret in (chance.choice(secrets) for _ in range(GAMES)):
        position = first
        while position.count > 2:
            guess = quick_guess(position)
            if position is not first:
                parts = position.part_sizes(guess).items()
                seen.append((position.count, [n for got, n in parts if got.black < len(guess)]))
            position = after(position, Turn(guess, score(secret, guess)))

    def revisions(slope: float) -> float:
        return sum(
            estimates.estimate_after(count, parts, slope) - estimates.estimate(count, slope)
            for count, parts in seen
        )

    # They are linear in the slope. On the tiniest boards there are none, and any slope will do.
    return revisions(0) / (revisions(0) - revisions(1)) if seen else 0


def starts() -> Iterator[Position]:
    """Yield the start of each board but the classic one, whose reviews are exact."""
    for hard, pegs, colors, repeats in product(
        (False, True), range(1, 9), range(1, 11), (True, False)
    ):
        with suppress(Illegal):
            if (pegs, colors) != Size():
                yield start(Rules.of(Size(pegs, colors), repeats=repeats, hard=hard))


def main() -> None:
    lines = []
    for first in starts():
        lines.append(f"{book.board_name(first.rules)} {fit(first):.3f}\n")
        click.echo(lines[-1], nl=False)
    Path(estimates.SLOPES).write_text("".join(lines), newline="\n")


if __name__ == "__main__":
    main()
