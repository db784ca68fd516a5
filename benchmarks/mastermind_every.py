"""Follow the hints against every secret: `python -m benchmarks.mastermind_every BOARD`.

On the largest boards, scoring each secret with the engine would take hours. So this walks the
solver's own positions, on every core.
"""

from collections import Counter
from functools import partial, reduce
from multiprocessing import Pool

import click

from benchmarks.mastermind_play import parse_rules, total_guesses
from smartcli.engines.mastermind import USUAL_TRIES, Rules, Turn
from smartcli.solvers.mastermind.position import Position, start


def after_hint(position: Position) -> list[Position]:
    """Return the unsolved positions that the hint leads to."""
    return position.unsolved_after(position.best_guess(USUAL_TRIES - len(position.turns)))


def play_out(position: Position) -> Counter[int]:
    """Count the position's games by their length."""
    later = after_hint(position) if position.count > 1 else []
    lengths: Counter[int] = sum(map(play_out, later), Counter())
    lengths[len(position.turns) + 1] += position.count - lengths.total()  # The hint itself.
    return lengths


def play_out_after(rules: Rules, turns: tuple[Turn, ...]) -> Counter[int]:
    return play_out(reduce(Position.after, turns, start(rules)))


@click.command()
@click.argument("rules", metavar="BOARD", type=parse_rules)
def main(rules: Rules) -> None:
    """Print the total of the hints on a BOARD, such as 8x6."""
    lengths: Counter[int] = Counter()
    positions = [start(rules)]
    for turn in 1, 2:  # Two turns make enough pieces to share among the cores.
        before = sum(position.count for position in positions)
        positions = [later for position in positions for later in after_hint(position)]
        lengths[turn] = before - sum(position.count for position in positions)
    pieces = [position.turns for position in positions]
    with Pool() as pool, click.progressbar(range(start(rules).count), show_pos=True) as bar:
        for result in pool.imap_unordered(partial(play_out_after, rules), pieces):
            lengths += result
            bar.update(result.total())
    total = total_guesses(lengths)
    click.echo(f"{total:,} guesses over {lengths.total():,} secrets: {total / lengths.total():.4f}")
    click.echo(f"Games by length: {dict(sorted(lengths.items()))}")


if __name__ == "__main__":
    main()
