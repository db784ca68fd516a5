"""How well the coach argues and judges, and how quickly: `python -m benchmarks.coach`."""

import time
from collections.abc import Callable, Iterator
from functools import cache, partial

import click

from benchmarks.mastermind_play import play_out, total_guesses
from benchmarks.mastermind_speed import LARGEST, empty_caches, ours
from benchmarks.measure import SMARTCLI, medians, report, until_exit
from smartcli.engines.chance import Chance
from smartcli.engines.mastermind import Game, Size, Turn, random_code, score
from smartcli.solvers.mastermind import candidates, nudge, review
from smartcli.solvers.mastermind.facts import Evidence
from smartcli.solvers.mastermind.nudges import steps_to_show
from smartcli.solvers.mastermind.position import Trail

BOARDS = [
    Size(4, 6),
    Size(3, 10),
    Size(4, 10),
    Size(5, 6),
    Size(8, 3),
    LARGEST,
    Size(7, 8),
    Size(6, 10),
]


def games(size: Size, count: int, style: str) -> Iterator[list[Turn]]:
    """Yield games of random guesses: ones that "fit", "any" at all, or "poor" ones of one color."""
    chance = Chance(f"coach {style}")
    for _ in range(count):
        game = Game(size, random_code(size, chance))
        while not game.result:
            if style == "fit" and game.turns:
                game.play(chance.choice(candidates(size, game.turns)))
            elif style == "poor":
                game.play("1" * (size.pegs - 1) + random_code(Size(1, size.colors), chance))
            else:
                game.play(random_code(size, chance))
        yield game.turns


def share_argued(count: int) -> tuple[int, int]:
    """Count the facts that nudges show at 4x6 with a real argument, and all that they show."""
    shown = [
        step.argued
        for turns in games(Size(), count, "fit")
        for played in range(1, len(turns))
        for step in steps_to_show(Evidence(Trail.of(Size(), turns[:played])))
    ]
    return sum(shown), len(shown)


def cost_errors(count: int) -> Iterator[float]:
    """Yield how far each cost at 4x6 is from playing the hints out, with the engine scoring."""
    size = Size()

    @cache
    def mean_with(turns: tuple[Turn, ...], guess: str) -> float:
        codes, total = candidates(size, turns), 0
        for answer in {score(code, guess) for code in codes} - {(size.pegs, 0)}:
            later = (*turns, Turn(guess, answer))
            lengths = play_out(size, candidates(size, later), later)
            total += total_guesses(lengths) - len(later) * lengths.total()
        return 1 + total / len(codes)

    for turns in [*games(size, count, "fit"), *games(size, count // 2, "any")]:
        for item in review(size, turns[:8]):  # The last two tries are judged by another rule.
            earlier = tuple(turns[: item.turn - 1])
            played = mean_with(earlier, item.guess) - mean_with(earlier, item.suggested)
            yield abs(item.cost - max(0, played))


def cold(action: Callable[[], object]) -> float:
    """Time something with the solver's caches empty."""
    empty_caches()
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def main() -> None:
    argued, shown = share_argued(500)
    click.echo(f"facts shown with a real argument: {argued / shown:.1%} of {shown:,}")
    errors = list(cost_errors(40))
    close = sum(error <= 0.08 for error in errors) / len(errors)
    click.echo(f"costs within 0.08: {close:.1%} of {len(errors)}; worst error {max(errors):.3f}")

    slowest_hint = max(ours(LARGEST, 12))
    start_up = medians({"": partial(until_exit, [SMARTCLI, "mastermind"])}, runs=20)[""]
    report("slowest hint at 8x6", slowest_hint, slowest_hint)
    report("start-up", start_up, start_up)
    for size in BOARDS:
        played = [turns for style in ("any", "poor") for turns in games(size, 3, style)]
        nudges = [cold(partial(nudge, size, t[:n])) for t in played for n in range(len(t))]
        report(f"slowest nudge at {size}, against that hint", max(nudges), slowest_hint)
        reviews = [cold(partial(review, size, turns)) for turns in played]
        report(f"slowest review at {size}, against start-up", max(reviews), start_up)


if __name__ == "__main__":
    main()
