"""Searching for the longest waits: `python -m benchmarks.waits [hint|review|progress]...`.

It plays games of every style on every board, under every set of rules. Then it takes the slowest of
those, and keeps changing them for as long as that makes them slower. Times are cold.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from typing import NamedTuple

import click

from benchmarks.mastermind_speed import LARGEST, empty_caches
from benchmarks.measure import report
from smartcli.engines.chance import Chance
from smartcli.engines.errors import Illegal
from smartcli.engines.mastermind import MOST_TRIES, USUAL_TRIES, Rules, Size, Turn, score
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind import book
from smartcli.solvers.mastermind.advice import advise
from smartcli.solvers.mastermind.position import GameSoFar, start
from smartcli.solvers.mastermind.reviews import Referee

STYLES = ("fit", "any", "poor", "repeated", "creeping")
_KEPT = 12  # The slowest cases, each on a different board,
_CHANGES = 25  # are each changed so many times.
_PROGRESS_GAMES = 30


class Case(NamedTuple):
    """A game, or the start of one."""

    rules: Rules
    secret: Code
    guesses: list[Code]

    @property
    def turns(self) -> list[Turn]:
        """The guesses with their results."""
        return [Turn(guess, score(self.secret, guess)) for guess in self.guesses]

    def __str__(self) -> str:
        board = f"{book.board_name(self.rules)} in {self.rules.max_turns}"
        return f"{board}, secret {self.secret}: {' '.join(self.guesses)}"


def every_board() -> Iterator[Rules]:
    """Yield every size, under every set of rules that it allows."""
    for pegs, colors, repeats, hard in product(range(1, 9), range(1, 11), *[(True, False)] * 2):
        with suppress(Illegal):
            yield Rules.of(Size(pegs, colors), repeats=repeats, hard=hard)


def play(rules: Rules, style: str, chance: Chance) -> Case:
    """Play a game in some style. The guesses may break the rules, as rows given to `solve` may.

    They are codes that "fit", "any" codes, "poor" ones of nearly one color, two guesses that are
    "repeated", or "creeping" ones that each change one peg, and so rule out little.
    """
    secret, position = rules.draw(chance), start(rules)
    guesses: list[Code] = []
    while len(guesses) < rules.max_turns and secret not in guesses:
        if style == "fit":
            guess = chance.choice(position.code_set.sample(position.mask, 50))
            position = position.after(Turn(guess, score(secret, guess)))
        elif style == "poor":
            guess = with_a_peg_changed("1" * rules.pegs, rules, chance)
        elif style == "creeping" and guesses:
            guess = with_a_peg_changed(guesses[-1], rules, chance)
        else:
            guess = guesses[-1] if style == "repeated" and guesses[1:] else rules.draw(chance)
        guesses.append(guess)
    return Case(rules, secret, guesses)


def with_a_peg_changed(code: Code, rules: Rules, chance: Chance) -> Code:
    """Put any color in any one place."""
    place = chance.choice(range(rules.pegs))
    return code[:place] + chance.choice(rules.palette.digits) + code[place + 1 :]


def changed(case: Case, chance: Chance) -> Case:
    """Return a game like this one, with another limit, another guess, or one guess more."""
    rules, guesses = case.rules, list(case.guesses)
    place, change = chance.choice(range(len(guesses))), chance.choice(range(3))
    guess = with_a_peg_changed(guesses[place], rules, chance)
    guesses[place : place + 1] = [[guesses[place]], [guess], [guesses[place], guess]][change]
    tries = len(guesses) + chance.choice(range(6)) if change != 1 else rules.max_turns
    limited = rules._replace(max_turns=min(tries, MOST_TRIES))
    return Case(limited, case.secret, guesses[:MOST_TRIES])


def seconds(action: Callable[[], object], runs: int = 1) -> float:
    """Time something with the solver's caches empty. The least of several runs has least noise."""
    times = []
    for _ in range(runs):
        empty_caches()
        began = time.perf_counter()
        action()
        times.append(time.perf_counter() - began)
    return min(times)


def hint(case: Case) -> None:
    advise(GameSoFar(case.rules, case.turns))


def review(*cases: Case) -> None:
    for case in cases:
        Referee(case.rules, case.turns).review()


def hint_cases(rules: Rules, chance: Chance) -> Iterator[Case]:
    """Yield the starts of some games, with few tries left or many."""
    for style, played in product(("fit", "any", "creeping"), range(1, 5)):
        _, secret, guesses = play(rules, style, chance)
        limited = rules._replace(max_turns=played + chance.choice((2, 3, 4, 5, USUAL_TRIES)))
        yield Case(limited, secret, guesses[:played])


def baseline_cases() -> Iterator[Case]:
    """Yield the starts of games at 8x6, with the usual tries."""
    rules, chance = Rules.of(LARGEST), Chance("baseline")
    for style, played in product(STYLES, [*range(1, 6)] * 2):
        _, secret, guesses = play(rules, style, chance)
        yield Case(rules, secret, guesses[:played])


def review_cases(rules: Rules, chance: Chance) -> Iterator[Case]:
    """Yield a game of each style, with few tries or many."""
    for style in STYLES:
        tries = chance.choice((5, USUAL_TRIES, MOST_TRIES))
        yield play(rules._replace(max_turns=tries), style, chance)


def slowest(
    action: Callable[[Case], None], cases: Callable[[Rules, Chance], Iterator[Case]]
) -> list[tuple[float, Case]]:
    """Return the slowest cases found, slowest first, each after its time."""
    chance = Chance("waits")

    def timed(case: Case, runs: int = 1) -> tuple[float, Case]:
        return seconds(partial(action, case), runs), case

    by_board = [max(map(timed, cases(rules, chance))) for rules in every_board()]
    found = []
    for worst in sorted(by_board)[-_KEPT:]:
        for _ in range(_CHANGES):
            worst = max(worst, timed(changed(worst[1], chance)))
        found.append(timed(worst[1], runs=3))
    return sorted(found, reverse=True)


def slowest_progress() -> list[tuple[float, str]]:
    """Time reviewing 30 games, on the boards and in the styles where three were slowest."""

    def timed(rules: Rules, style: str, games: int) -> float:
        chance = Chance("progress")
        return seconds(partial(review, *(play(rules, style, chance) for _ in range(games))))

    kinds = sorted(product(every_board(), STYLES), key=lambda kind: timed(*kind, 3))
    found = [
        (timed(rules, style, _PROGRESS_GAMES), f"{book.board_name(rules)}, {style} guesses")
        for rules, style in kinds[-_KEPT:]
    ]
    return sorted(found, reverse=True)


SEARCHES = {
    "hint": partial(slowest, hint, hint_cases),
    "review": partial(slowest, review, review_cases),
    "progress": slowest_progress,
}


@click.command()
@click.argument("kinds", nargs=-1, type=click.Choice(list(SEARCHES)))
def main(kinds: tuple[str, ...]) -> None:
    """Print the three longest waits of some KINDS, against the slowest hint at 8x6."""
    baseline = max(seconds(partial(hint, case), runs=3) for case in baseline_cases())
    report("slowest hint at 8x6", baseline, baseline)
    for kind in kinds or SEARCHES:
        for taken, case in SEARCHES[kind]()[:3]:
            report(kind, taken, baseline)
            click.echo(f"  {case}")


if __name__ == "__main__":
    main()
