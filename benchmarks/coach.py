"""How well the coach argues and judges, and how quickly: `python -m benchmarks.coach`."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from statistics import mean, median

import click

from benchmarks.lessons import settled
from benchmarks.mastermind_play import BULLS_AND_COWS, play_out, total_guesses
from benchmarks.mastermind_speed import LARGEST, ours
from benchmarks.measure import report
from benchmarks.waits import seconds
from smartcli.engines.chance import Chance
from smartcli.engines.mastermind import Game, Rules, Size, Turn, all_codes, random_code, score
from smartcli.solvers.mastermind import Step, book, candidates, nudge, review
from smartcli.solvers.mastermind.lesson.steps import Count, Place
from smartcli.solvers.mastermind.lesson.tutor import Tutor
from smartcli.solvers.mastermind.position import GameSoFar

BOARDS = [
    Size(4, 6),
    Size(3, 10),
    Size(4, 10),
    Size(5, 6),
    Size(7, 4),
    Size(5, 8),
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


def endings(rules: Rules, count: int) -> Iterator[list[Turn]]:
    """Yield games of random guesses that fit, up to where one code is left, and unplayed."""
    chance, size, repeats = Chance("endings"), rules.size, rules.repeats
    every = candidates(size, repeats=repeats)
    while count:
        secret, codes, turns = chance.choice(every), every, []
        while codes[1:]:
            guess = chance.choice(codes)
            turns.append(Turn(guess, score(secret, guess)))
            codes = candidates(size, turns, repeats=repeats)
        if guess != secret:
            count -= 1
            yield turns


def proofs(rules: Rules, count: int) -> list[Sequence[Step]]:
    """Return the explanations of some endings that argue every place."""
    size, repeats = rules.size, rules.repeats
    explained = (nudge(size, turns, repeats=repeats).steps for turns in endings(rules, count))
    return [steps for steps in explained if len(settled(steps)) == size.pegs]


def is_true(fact: Count | Place, code: str) -> bool:
    """Try a step's fact on a code."""
    if isinstance(fact, Count):
        return fact.min <= code.count(fact.color) <= fact.max
    return code[fact.place - 1] in fact.colors


def allows(step: Step, code: str) -> bool:
    """Tell whether a step's facts, and any choice that it has, are true of a code."""
    if step.choice:
        return sum(is_true(fact, code) for fact in step.choice.of) == step.choice.count
    return all(is_true(fact, code) for fact in step.facts)


def vagueness(count: int) -> Iterator[float]:
    """Yield how many times too many codes the nudges allow, in classic positions of 2 to 20.

    The games are of random guesses that fit, and every nudge is asked for after each row.
    """
    chance, every = Chance("vagueness"), all_codes(Size())
    for _ in range(count):
        secret, allowed, game, told = chance.choice(every), every, GameSoFar(Rules()), ()
        while game.now.count > 1:
            guess = chance.choice(list(game.now.codes()))
            game.add(Turn(guess, score(secret, guess)))
            tutor = Tutor(game, told)
            while game.now.count > 1 and (steps := tutor.nudge()[1]):
                allowed = [code for code in allowed if allows(steps[-1], code)]
            told = tutor.told
            if 2 <= game.now.count <= 20:
                yield len(allowed) / game.now.count


def cost_errors(count: int) -> Iterator[float]:
    """Yield how far each cost at 4x6 is from playing the hints out, with the engine scoring."""
    size = Size()

    @cache
    def mean_with(turns: tuple[Turn, ...], guess: str) -> float:
        codes, total = candidates(size, turns), 0
        for answer in {score(code, guess) for code in codes} - {(size.pegs, 0)}:
            later = (*turns, Turn(guess, answer))
            lengths = play_out(Rules.of(size), candidates(size, later), later)
            total += total_guesses(lengths) - len(later) * lengths.total()
        return 1 + total / len(codes)

    for turns in [*games(size, count, "fit"), *games(size, count // 2, "any")]:
        for item in review(size, turns[:8]):  # The last two tries are judged by another rule.
            earlier = tuple(turns[: item.turn - 1])
            played = mean_with(earlier, item.guess) - mean_with(earlier, item.suggested)
            yield abs(item.cost - max(0, played))


def main() -> None:
    for rules, count in (Rules(), 1000), (Rules.of(Size(5, 8)), 200), (BULLS_AND_COWS, 200):
        found = proofs(rules, count)
        wide = mean(len(step.turns) > 3 for steps in found for step in steps)
        click.echo(
            f"{book.board_name(rules)}: {len(found) / count:.1%} of {count:,} endings wholly"
            f" argued, in {median(map(len, found)):g} steps at the median;"
            f" {wide:.1%} read over three rows"
        )
    ratios = list(vagueness(500))
    vague = mean(ratio > 2 for ratio in ratios)
    click.echo(f"nudges allow over twice the codes in {vague:.1%} of {len(ratios)} positions")
    errors = list(cost_errors(40))
    click.echo(f"the worst error in {len(errors)} costs: {max(errors):.3f}")

    slowest_hint = max(ours(Rules.of(LARGEST), 12))
    report("slowest hint at 8x6", slowest_hint, slowest_hint)
    for size in BOARDS:
        played = [turns for style in ("any", "poor") for turns in games(size, 3, style)]
        nudges = [seconds(partial(nudge, size, t[:n])) for t in played for n in range(len(t))]
        report(f"slowest nudge at {size}, against that hint", max(nudges), slowest_hint)


if __name__ == "__main__":
    main()
