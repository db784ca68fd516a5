"""The variety of SMART puzzles, and the wait for a hard one: `python -m benchmarks.puzzles`."""

import statistics

import click

from benchmarks.measure import IMPORT_CLICK, report, until_exit, until_shown
from smartcli.engines.chance import Chance
from smartcli.solvers.smart import generate, steps


def main() -> None:
    for level in "easy", "medium", "hard":
        puzzles = {generate(level, Chance(str(seed))) for seed in range(1000)}
        kinds = sorted({step.kind for puzzle in puzzles for step in steps(puzzle)})
        click.echo(f"{level}: {len(puzzles)} different puzzles from 1,000 seeds; steps: {kinds}")

    pairs = [
        (until_exit(IMPORT_CLICK), until_shown(f"smart --level hard --seed {seed}", "(1-5): "))
        for seed in range(300)
    ]
    baselines, waits = zip(*pairs, strict=True)
    baseline = statistics.median(baselines)
    report("import click, median", baseline, baseline)
    report("hard puzzle on screen, median", statistics.median(waits), baseline)
    report(
        "hard puzzle on screen, 95th percentile", statistics.quantiles(waits, n=20)[-1], baseline
    )


if __name__ == "__main__":
    main()
