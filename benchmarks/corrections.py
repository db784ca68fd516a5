"""Finding a wrong score: `python -m benchmarks.corrections [ranking|speed]...`."""

from collections.abc import Iterator
from functools import partial

import click

from benchmarks import waits
from benchmarks.mastermind_play import BULLS_AND_COWS
from benchmarks.measure import report
from smartcli.console.output import Output
from smartcli.dialogues.mastermind.clashes import MOST_OFFERED, explain_clash
from smartcli.engines.chance import Chance
from smartcli.engines.mastermind import NO_LIMIT, Rules, Score, Size, Turn, score
from smartcli.engines.rows import MOST_ROWS
from smartcli.solvers.mastermind import book
from smartcli.solvers.mastermind.advice import hint_under
from smartcli.solvers.mastermind.corrections import Correction, single_corrections, small_slips
from smartcli.solvers.mastermind.position import Contradiction, GameSoFar, start

BOARDS = {"4x6": Rules(), "5x8": Rules.of(Size(5, 8)), "Bulls and Cows": BULLS_AND_COWS}
_GAMES = 2000
_EARLY_ROWS = 4  # The slip is in one of these.
_TRIALS = 2  # Of each style on each board.
_TIMED_AGAIN = 10


def slips_in(rules: Rules, turn: Turn) -> list[Score]:
    """List the small slips that would pass at first: some code gives each, and none is a win."""
    possible = start(rules).part_sizes(turn.guess)
    return sorted(s for s in small_slips(turn.score) if s in possible and s.black < rules.pegs)


def places_of_the_truth(rules: Rules) -> Iterator[int]:
    """Follow the hints, with one small slip, until the rows clash. Do so for game after game.

    Yield where the true correction then stands in the list, from 1. A game is passed over if it is
    won before its rows clash, since the code is then known, and nothing needs to be ranked.
    """
    chance = Chance("corrections")
    while True:
        secret, wrong_row = rules.draw(chance), chance.choice(range(1, _EARLY_ROWS + 1))
        game, turns = GameSoFar(rules), []
        try:
            while (guess := hint_under(rules, tuple(turns)).guess) != secret:
                turns.append(Turn(guess, score(secret, guess)))
                if len(turns) == wrong_row:
                    truth = Correction(wrong_row, turns[-1].score)
                    turns[-1] = Turn(guess, chance.choice(slips_in(rules, turns[-1])))
                game.add(turns[-1])
        except Contradiction as clash:
            yield single_corrections(rules, turns, clash.rows).index(truth) + 1


def ranking() -> None:
    """Print how often the true correction is first, and how often it is offered at all."""
    for name, rules in BOARDS.items():
        places = places_of_the_truth(rules._replace(max_turns=NO_LIMIT))
        found = [next(places) for _ in range(_GAMES)]
        first, offered = (sum(at <= most for at in found) / _GAMES for most in (1, MOST_OFFERED))
        click.echo(f"{name}, {_GAMES} games: first in {first:.1%}, offered in {offered:.1%}")


def long_games(rules: Rules, chance: Chance) -> Iterator[tuple[str, list[Turn]]]:
    """Yield games of 1,000 rows with a wrong one, each after a few words on what it is.

    To the styles of `waits` it adds "idle" guesses, of colors that the secret lacks. Those are the
    most rows that can differ from each other and still leave many codes.
    """
    digits = rules.palette.digits
    for style in "any", "poor", "repeated", "creeping", "idle":
        secret, guesses = rules.draw(chance), [rules.draw(chance)]
        unused = [color for color in digits if color not in secret][:3] or digits
        while len(guesses) < MOST_ROWS:
            if style == "any":
                guesses.append(rules.draw(chance))
            elif style == "idle":
                guesses.append("".join(chance.choice(unused) for _ in secret))
            elif style == "repeated":
                guesses.append(guesses[0])
            else:
                model = "1" * rules.pegs if style == "poor" else guesses[-1]
                guesses.append(waits.with_a_peg_changed(model, rules, chance))
        for row in 2, MOST_ROWS:
            turns = waits.Case(rules, secret, guesses).turns
            wrong = turns[row - 1]
            slip = chance.choice(sorted(s for s in small_slips(wrong.score) if min(s) >= 0))
            turns[row - 1] = wrong._replace(score=slip)
            yield f"{book.board_name(rules)}, {style} guesses, row {row} wrong", turns


def explain(rules: Rules, turns: list[Turn]) -> None:
    """Go through the rows and, if they clash, say what would mend them."""
    try:
        GameSoFar(rules, turns)
    except Contradiction as clash:
        explain_clash(Output(), rules, turns, clash)


def speed() -> None:
    """Print the three longest waits that are found on any board."""
    hints = (partial(waits.hint, case) for case in waits.baseline_cases())
    baseline, chance = max(waits.seconds(hint, runs=3) for hint in hints), Chance("corrections")
    report("slowest hint at 8x6", baseline, baseline)
    boards = [rules for rules in waits.every_board() if not rules.hard]  # Hard mode plays no part.
    cases = [
        (name, partial(explain, rules, turns))
        for rules in boards * _TRIALS
        for name, turns in long_games(rules, chance)
    ]
    slowest = sorted(cases, key=lambda case: waits.seconds(case[1]))[-_TIMED_AGAIN:]
    times = [(waits.seconds(action, runs=3), name) for name, action in slowest]
    for taken, name in sorted(times, reverse=True)[:3]:
        report(name, taken, baseline)


MEASURES = {"ranking": ranking, "speed": speed}


@click.command()
@click.argument("kinds", nargs=-1, type=click.Choice(list(MEASURES)))
def main(kinds: tuple[str, ...]) -> None:
    """Measure how well and how quickly a wrong score is found."""
    for kind in kinds or MEASURES:
        MEASURES[kind]()


if __name__ == "__main__":
    main()
