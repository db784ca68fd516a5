"""How far the coach's steps reach, and how long they are: `python -m benchmarks.lessons`."""

from collections.abc import Iterator, Sequence
from statistics import mean
from textwrap import wrap

import click

from smartcli.engines.chance import Chance
from smartcli.engines.mastermind import Rules, Size, Turn, score
from smartcli.solvers.mastermind import Step, book, candidates, nudge
from smartcli.solvers.mastermind.lesson.steps import Place
from smartcli.solvers.mastermind.lesson.tutor import Tutor
from smartcli.solvers.mastermind.position import GameSoFar

NINE_DIGITS = Rules.of(Size(4, 9), repeats=False)


def near_endings(rules: Rules, count: int) -> Iterator[GameSoFar]:
    """Yield positions of five codes or fewer that settle a place, from random guesses that fit."""
    chance, every = Chance("near endings"), candidates(rules.size, repeats=rules.repeats)
    while True:
        secret, codes, turns = chance.choice(every), every, []
        while (guess := chance.choice(codes)) != secret:
            turns.append(Turn(guess, score(secret, guess)))
            game = GameSoFar(rules, turns)
            codes = list(game.now.codes())
            if len(codes) <= 5 and places_settled_by(codes):
                yield game
                if not (count := count - 1):
                    return


def places_settled_by(codes: Sequence[str]) -> set[int]:
    """Return the places in which all the codes have the same color."""
    return {n for n, colors in enumerate(zip(*codes, strict=True), 1) if len(set(colors)) == 1}


def settled(steps: Sequence[Step]) -> set[int]:
    """Return the places whose color some step gives."""
    facts = [fact for step in steps for fact in step.facts if isinstance(fact, Place)]
    return {fact.place for fact in facts if len(fact.colors) == 1}


def nudged(game: GameSoFar) -> list[Step]:
    """Ask for nudges until they run out, and return the new step of each."""
    tutor, told = Tutor(game), []
    while steps := tutor.nudge()[1]:
        told.append(steps[-1])
    return told


def is_reached(game: GameSoFar) -> bool:
    """Tell whether the nudges give the color of every place that the rows settle."""
    return settled(nudged(game)) == places_settled_by(list(game.now.codes()))


def step_lengths(game: GameSoFar) -> Iterator[list[int]]:
    """For each step of the explanation, yield the lines that each paragraph takes at 80 columns."""
    steps = nudge(game.rules.size, game.turns, repeats=game.rules.repeats).steps
    for number, step in enumerate(steps, 1):
        yield [len(wrap(line, 80)) for line in f"{number}. {step.message}".splitlines()]


def main() -> None:
    for rules, count in (Rules(), 1000), (Rules.of(Size(5, 8)), 300), (NINE_DIGITS, 300):
        games = list(near_endings(rules, count))
        lengths = [length for game in games for length in step_lengths(game)]
        click.echo(
            f"{book.board_name(rules)}: nudges reach every settled place in"
            f" {mean(map(is_reached, games)):.1%} of {count:,} positions;"
            f" {mean(sum(lines) > 5 for lines in lengths):.1%} of {len(lengths):,} steps take over"
            f" five lines, and the longest paragraph takes {max(map(max, lengths))}"
        )


if __name__ == "__main__":
    main()
