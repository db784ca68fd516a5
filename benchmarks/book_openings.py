"""Choosing the opening by playing the promising ones out: `python -m benchmarks.book_openings`."""

from collections.abc import Iterable
from itertools import combinations_with_replacement

import click

from benchmarks.mastermind_play import ALL_SIZES, MOST_PROVED, parse_rules
from smartcli.engines.chance import Chance
from smartcli.engines.mastermind import Rules, Turn, score
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind import book, estimates
from smartcli.solvers.mastermind.mirrors import plain_form
from smartcli.solvers.mastermind.position import Position, start
from smartcli.solvers.mastermind.quick_search import SAMPLE, choose

UNPROVED = [
    Rules.of(size, hard=hard)
    for hard in (False, True)
    for size in ALL_SIZES
    if size.colors**size.pegs > MOST_PROVED
]

_PROMISING = 0.1  # Guesses behind the best, by an estimate that can be as far off as that.
_HEAT = 150  # Secrets.
_FINALISTS = 4
_FINAL = 1000  # Secrets, unless the board has so few that all can be played:
_FEW = 20_000


def ranked_openings(rules: Rules) -> list[tuple[float, Code]]:
    """List the best few openings in order, each after the mean guesses that it leads to.

    All the promising ones are played against a few secrets, and the best of those against many.
    So is the book's present opening, which should not lose its place by bad luck against the few.
    A mean over 1,000 secrets can be off by 0.02. Play close rivals against every secret, with
    `benchmarks.mastermind_every`, before you replace an opening: the sample misleads at 7x6.
    """
    first, chance = start(rules), Chance("openings")

    def race(openings: Iterable[Code], secrets: list[Code]) -> list[tuple[float, Code]]:
        return sorted((mean_with(first, opening, secrets), opening) for opening in openings)

    every = combinations_with_replacement(rules.palette.digits, rules.pegs)
    openings = {plain_form("".join(pegs)) for pegs in every}
    estimated = {opening: estimates.one_move_ahead(first, opening) for opening in openings}
    limit = min(estimated.values()) + _PROMISING
    promising = [opening for opening, mean in estimated.items() if mean < limit]
    heat = race(promising, [rules.draw(chance) for _ in range(_HEAT)])
    finalists = {opening for _, opening in heat[:_FINALISTS]}
    finalists |= {line.guess for line in book.look_up(rules, ())}
    if first.count <= _FEW:
        return race(finalists, list(first.codes()))
    return race(finalists, [rules.draw(chance) for _ in range(_FINAL)])


def mean_with(position: Position, guess: Code, secrets: list[Code]) -> float:
    """Return the mean guesses of playing this one, and then following the quick search.

    Merely averaging the lengths of a sample of games would mostly measure their luck. So this
    starts from the estimate for all the parts, and the secrets only show how far off that is. If
    they are all the codes that fit, the result is exact.
    """
    rules, mean = position.rules, estimates.one_move_ahead(position, guess)
    by_answer: dict[Turn, list[Code]] = {}
    for secret in secrets:
        by_answer.setdefault(Turn(guess, score(secret, guess)), []).append(secret)
    for turn, alike in by_answer.items():
        part = position.after(turn)
        if part.count > 2:  # For fewer codes, the estimate is exact.
            played = mean_with(part, choose(rules, part.code_set.sample(part.mask, SAMPLE)), alike)
            estimated = estimates.estimate(part.count, estimates.slope_of(rules))
            mean += (played - estimated) * len(alike) / len(secrets)
    return mean


@click.command()
@click.argument("boards", nargs=-1, type=parse_rules)
def main(boards: tuple[Rules, ...]) -> None:
    """Compare the openings of the BOARDS, such as 8x3, or of all that are not proved."""
    for rules in boards or UNPROVED:
        means = ", ".join(f"{opening} {mean:.4f}" for mean, opening in ranked_openings(rules))
        click.echo(f"{book.board_name(rules)}: {means}")


if __name__ == "__main__":
    main()
