"""Follow the hints against all 1,679,616 secrets at 8x6: `python -m benchmarks.mastermind_every`.

Asking `hint` would take hours, as it filters every code afresh each time. So this hands each
position's codes straight to the book and the search behind it, on every core.
"""

from collections import Counter
from multiprocessing import Pool

import click

from benchmarks.book_search import Codes, Turns, parts_of
from benchmarks.mastermind_play import total_guesses
from smartcli.engines.mastermind import Size, Turn, all_codes
from smartcli.solvers.mastermind import book
from smartcli.solvers.mastermind.codeset import CodeSet
from smartcli.solvers.mastermind.search import SAMPLE, choose

SIZE = Size(8, 6)

Position = tuple[Codes, Turns]


def after_hint(position: Position) -> list[Position]:
    """Return the unsolved positions that the hint leads to."""
    codes, turns = position
    if not (guess := book.look_up(SIZE, turns)):
        assert len(codes) <= SAMPLE, "a hint would judge by a sample here"
        guess = choose(SIZE, codes)
    parts = parts_of(CodeSet.of(SIZE, codes), guess)
    return [(part, (*turns, Turn(guess, answer))) for answer, part in parts.items()]


def play_out(position: Position) -> Counter[int]:
    """Count the position's games by their length."""
    codes, turns = position
    if len(codes) == 1:
        return Counter([len(turns) + 1])
    lengths: Counter[int] = sum(map(play_out, after_hint(position)), Counter())
    lengths[len(turns) + 1] += len(codes) - lengths.total()  # The hint itself, if it was one.
    return lengths


def main() -> None:
    lengths: Counter[int] = Counter()
    positions: list[Position] = [(tuple(all_codes(SIZE)), ())]
    for turn in 1, 2:  # Two turns make enough pieces to share among the cores.
        before = sum(len(codes) for codes, _ in positions)
        positions = [later for position in positions for later in after_hint(position)]
        lengths[turn] = before - sum(len(codes) for codes, _ in positions)
    with Pool() as pool, click.progressbar(range(SIZE.colors**SIZE.pegs), show_pos=True) as bar:
        for result in pool.imap_unordered(play_out, positions):
            lengths += result
            bar.update(result.total())
    total = total_guesses(lengths)
    click.echo(f"{total:,} guesses over {lengths.total():,} secrets: {total / lengths.total():.4f}")
    click.echo(f"Games by length: {dict(sorted(lengths.items()))}")


if __name__ == "__main__":
    main()
