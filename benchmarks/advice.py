"""What it costs to play as the coach advises: `python -m benchmarks.advice`."""

from collections.abc import Iterator, Sequence
from statistics import mean

import click

from benchmarks.mastermind_play import BULLS_AND_COWS
from smartcli.engines.chance import Chance
from smartcli.engines.mastermind import Rules, Size, Turn, score
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind import Review, book, candidates
from smartcli.solvers.mastermind.lesson.shapes import Shape, advise_on_shape
from smartcli.solvers.mastermind.position import GameSoFar
from smartcli.solvers.mastermind.reviews import Referee

PICKS = 6  # The guesses that are reviewed for each player in each position.


def positions(rules: Rules, count: int) -> Iterator[GameSoFar]:
    """Yield positions of three codes or more, from games of random guesses that fit."""
    chance, every = Chance("advice"), candidates(rules.size, repeats=rules.repeats)
    while True:
        secret, codes, turns = chance.choice(every), every, []
        while len(codes) > 2:
            guess = chance.choice(codes)
            turns.append(Turn(guess, score(secret, guess)))
            game = GameSoFar(rules, turns)
            if len(codes := list(game.now.codes())) > 2:
                yield game
                if not (count := count - 1):
                    return


def of_shape(game: GameSoFar, shape: Shape) -> list[Code]:
    """List the codes that fit and have the shape."""
    tried = {peg for turn in game.turns for peg in turn.guess}
    codes = [code for code in game.now.codes() if shape.colors in (None, len(set(code)))]
    return [code for code in codes if shape.untried in (None, len(set(code) - tried))]


def judged(game: GameSoFar, guesses: Sequence[Code]) -> list[Review]:
    """Review each guess as the next one. Its cost does not depend on the secret, so any will do."""
    secret = next(game.now.codes())
    referees = (Referee(game.rules, [*game.turns, Turn(g, score(secret, g))]) for g in guesses)
    return [referee.judge(len(game.turns) + 1, game.tries_left) for referee in referees]


def report(player: str, choices: Sequence[tuple[GameSoFar, list[Code]]]) -> None:
    """Show how a player does who picks at random from the codes given for each position."""
    chance, items = Chance(player), []
    for game, codes in choices:
        items += judged(game, [chance.choice(codes) for _ in range(PICKS)])
    click.echo(
        f"  {player}: loses {mean(item.cost for item in items):.3f} guesses;"
        f" {mean(item.grade in ('loose', 'mistake') for item in items):.0%} loose or worse;"
        f" {mean(len(codes) for _, codes in choices):.0f} codes to choose from"
    )


def main() -> None:
    for rules, count in (Rules(), 300), (Rules.of(Size(5, 8)), 100), (BULLS_AND_COWS, 100):
        advised = [(game, advise_on_shape(game).shape) for game in positions(rules, count)]
        shaped = [(game, shape) for game, shape in advised if shape]
        click.echo(f"{book.board_name(rules)}: a shape in {len(shaped)} positions of {count}")
        report("codes that fit", [(game, list(game.now.codes())) for game, _ in shaped])
        report("those of the shape", [(game, of_shape(game, shape)) for game, shape in shaped])


if __name__ == "__main__":
    main()
