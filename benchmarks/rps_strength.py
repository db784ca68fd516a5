"""The learner beside Greenberg, against bots and people: `python -m benchmarks.rps_strength`."""

import ctypes
import statistics
import time
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path

import click

from smartcli.engines.chance import Chance
from smartcli.engines.rps import THROWS, Throw, judge, parse_throw
from smartcli.solvers.rps import Learner

pyspiel = import_module("pyspiel")

ROUNDS = 1000
GAME = pyspiel.load_game(f"repeated_game(stage_game=matrix_rps(),num_repetitions={ROUNDS})")
POINTS = {"lost": 1, "tie": 0, "won": -1}  # For the computer, by the player's result.


class Bot:
    """A RoShamBo competition bot, with the learner's methods. Step it just once a round."""

    def __init__(self, name: str) -> None:
        self._bot = pyspiel.make_roshambo_bot(0, name, ROUNDS)
        self._state = GAME.new_initial_state()

    def choose(self) -> Throw:
        return THROWS[int(self._bot.step(self._state))]

    def observe(self, player: Throw, computer: Throw) -> None:
        self._state.apply_actions([THROWS.index(computer), THROWS.index(player)])


Entrant = Callable[[int], Learner | Bot]
ENTRANTS: dict[str, Entrant] = {
    "learner": lambda seed: Learner(Chance(str(seed))),
    "Greenberg": lambda seed: Bot("greenberg"),
}


def enter(entrant: Entrant, seed: int) -> Learner | Bot:
    """Return a fresh entrant. The bots share the C library's random stream, so seed that too."""
    ctypes.CDLL(None).srandom(seed)
    return entrant(seed)


def match(computer: Learner | Bot, opponent: Bot) -> int:
    """Return the computer's wins minus its losses."""
    points = 0
    for _ in range(ROUNDS):
        ours, theirs = computer.choose(), opponent.choose()
        points += POINTS[judge(theirs, ours)]
        computer.observe(theirs, ours)
        opponent.observe(ours, theirs)
    return points


def replay(computer: Learner | Bot, rounds: Iterable[tuple[Throw, Throw]]) -> list[int]:
    """Score each choice against the player's recorded throw, then show it the recorded round."""
    points = []
    for player, recorded in rounds:
        points.append(POINTS[judge(player, computer.choose())])
        computer.observe(player, recorded)
    return points


def microseconds_a_throw(entrant: Entrant) -> float:
    """Time choosing and observing, over ten matches of random rounds."""
    chance = Chance("speed")
    rounds = [(chance.choice(THROWS), chance.choice(THROWS)) for _ in range(ROUNDS)]
    start = time.perf_counter()
    for seed in range(10):
        replay(enter(entrant, seed), rounds)
    return (time.perf_counter() - start) / (10 * ROUNDS) * 1e6


@click.command()
@click.option("--matches", default=20, help="Matches against each bot.")
@click.option("--first-seed", default=1000, help="The learner was tuned on seeds 1 and 2.")
@click.option(
    "--humans",
    type=click.Path(exists=True, path_type=Path),
    help="A game to a line: the person's throws as r, p and s, a space, then the opponent's.",
)
def main(matches: int, first_seed: int, humans: Path | None) -> None:
    """Play all 43 RoShamBo bots, and replay people's games."""
    for label, entrant in ENTRANTS.items():
        click.echo(f"{label}: {microseconds_a_throw(entrant):.0f} microseconds a throw")
        means = {
            name: statistics.mean(
                match(enter(entrant, seed), Bot(name))
                for seed in range(first_seed, first_seed + matches)
            )
            for name in pyspiel.roshambo_bot_names()
        }
        worst = min(means, key=means.__getitem__)
        mean = statistics.mean(means.values())
        click.echo(f"  {len(means)} bots: mean {mean:.1f}, worst {means[worst]:.1f} ({worst})")
        if humans:
            points = []
            for seed, line in enumerate(humans.read_text().splitlines(), first_seed):
                player, recorded = (map(parse_throw, side) for side in line.split())
                points += replay(enter(entrant, seed), zip(player, recorded, strict=True))
            click.echo(f"  people: {statistics.mean(points):.3f} a throw over {len(points):,}")


if __name__ == "__main__":
    main()
