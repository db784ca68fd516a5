"""Hints and bulk play, beside mastermind-ai: `python -m benchmarks.mastermind_speed`.

Each solver and size gets a process of its own. Our hints are timed cold, with every cache emptied
first, as in a one-shot `solve mastermind`. The peer's are timed warm, without its JVM's start-up.
"""

import subprocess
import sys
import time
from collections.abc import Iterator
from importlib import import_module
from itertools import product
from operator import eq

import click

from benchmarks.mastermind_play import CLASSIC_OPENINGS, parse_rules, seeded_secrets
from benchmarks.measure import SMARTCLI, peak_megabytes, report
from smartcli.engines.chance import Chance
from smartcli.engines.mastermind import (
    Game,
    Rules,
    Size,
    all_codes,
    random_code,
    score,
)
from smartcli.solvers.mastermind import book, hint
from smartcli.solvers.mastermind.advice import hint_under
from smartcli.solvers.mastermind.position import Position, start

LARGEST = Size(8, 6)
LARGE = 60  # Codes, in a classic position.
# The boards that take the most memory. `benchmarks.waits` looks for those that take the most time.
HUNGRIEST = ["7x8", "6x10", "4x10", "5x8", "8x6-hard", "7x8-hard", "6x10-hard", "7x8-distinct"]


def empty_caches() -> None:
    """Forget all that the solver has worked out."""
    for name, module in list(sys.modules.items()):
        if name.startswith("smartcli.solvers.mastermind."):
            for value in vars(module).values():
                getattr(value, "cache_clear", lambda: None)()


def ours(rules: Rules, games: int) -> Iterator[float]:
    """Time each hint in games that follow them, that open badly, and that ignore them.

    Such guesses may break the rules, as the rows given to `solve` may.
    """
    chance, size = Chance("speed"), rules.size
    repeats, hard, max_turns = rules.repeats, rules.hard, rules.max_turns
    for number in range(games):
        game = Game(
            size, random_code(size, Chance(str(number)), repeats=repeats), max_turns=max_turns
        )
        while not game.result:
            empty_caches()
            began = time.perf_counter()
            guess = hint(size, game.turns, repeats=repeats, hard=hard, max_turns=max_turns).guess
            yield time.perf_counter() - began
            if number % 4 == 1 and not game.turns:
                guess = random_code(size, chance)
            elif number % 4 == 2 and len(game.turns) < 2:
                guess = random_code(Size(1, size.colors), chance) * size.pegs
            elif number % 4 == 3:
                guess = "1" * (size.pegs - 1) + random_code(Size(1, size.colors), chance)
            game.play(guess)


def ours_astray(rules: Rules, _: int) -> Iterator[float]:
    """Time a hint in every large position that one or two guesses can leave.

    Three and four tries left are the hardest limits to meet.
    """
    first = start(rules)
    opened = [later for guess in CLASSIC_OPENINGS for later in first.unsolved_after(guess)]
    later = (p for position in opened for g in rules.codes() for p in position.unsolved_after(g))
    large = {_shape(p): p.turns for p in [*opened, *later] if p.count >= LARGE}
    for turns, tries in product(large.values(), (3, 4, rules.max_turns - 2)):
        empty_caches()
        began = time.perf_counter()
        hint_under(rules._replace(max_turns=len(turns) + tries), turns)
        yield time.perf_counter() - began


def _shape(position: Position) -> object:
    """Return what a position has in common with its mirror images, and with no other."""
    guesses, results = zip(*position.turns, strict=True)
    return book.least_forms(guesses)[0].rows, results


def peer(rules: Rules, games: int) -> Iterator[float]:
    """Time each of mastermind-ai's suggestions in games that follow them."""
    return _peer_games(rules.size, seeded_secrets(rules.size, games))


def ours_in_bulk(rules: Rules, _: int) -> Iterator[float]:
    """Time playing every secret, one game after another, from cold."""
    size, began = rules.size, time.perf_counter()
    for secret in all_codes(size):
        game = Game(size, secret)
        while not game.result:
            game.play(hint(size, game.turns).guess)
    yield time.perf_counter() - began


def peer_in_bulk(rules: Rules, _: int) -> Iterator[float]:
    """Add up mastermind-ai's suggestions over every secret."""
    yield sum(_peer_games(rules.size, all_codes(rules.size)))


def _peer_games(size: Size, secrets: list[str]) -> Iterator[float]:
    jvm, jpype = import_module("mastermind.jvm"), import_module("jpype")
    pegs, colors = size
    for secret in secrets:
        index = sum((int(peg) - 1) * colors**place for place, peg in enumerate(secret))
        session, feedback = jvm.MastermindSession(colors, pegs), 0
        while feedback != 10 * pegs:
            began = time.perf_counter()
            guess = session.suggestGuess()
            yield time.perf_counter() - began
            feedback = jvm.Feedback.getFeedback(guess, index, colors, pegs, jpype.JInt[colors])
            session.recordGuess(guess, feedback)


def plain_pass() -> float:
    """Time a tight Python loop that scores one guess against all the codes."""
    guess = "11122334"
    counts = [(color, guess.count(color)) for color in set(guess)]
    parts = [[0] * 9 for _ in range(9)]
    began = time.perf_counter()
    for code in product("123456", repeat=8):
        black = sum(map(eq, code, guess))
        parts[black][sum([min(code.count(color), count) for color, count in counts]) - black] += 1
    return time.perf_counter() - began


def dialogue(size: Size, rows: int) -> float:
    """Time `solve mastermind` as it is told this many true rows."""
    secret, *guesses = seeded_secrets(size, 2 * rows)
    told = [f"{g}={','.join(map(str, score(secret, g)))}\n" for g in guesses if g != secret][:rows]
    argv = [SMARTCLI, "solve", "mastermind", "--strict", f"--pegs={size.pegs}"]
    began = time.perf_counter()
    subprocess.run(argv, input="".join(told) + "quit", text=True, capture_output=True, check=True)
    return time.perf_counter() - began


def slowest(solver: str, board: Size | str, games: int) -> tuple[float, float]:
    """Return a solver's slowest hint in seconds, and its peak memory in megabytes."""
    argv = [sys.executable, "-m", "benchmarks.mastermind_speed", solver, str(board), str(games)]
    with subprocess.Popen(argv, stdout=subprocess.PIPE) as process:
        assert process.stdout
        megabytes = peak_megabytes(process)
        return float(process.stdout.read().split()[-1]), megabytes


def main() -> None:
    seconds, megabytes = slowest("ours", LARGEST, 40)
    peer_seconds, peer_megabytes = slowest("peer", LARGEST, 20)
    report(f"slowest hint at 8x6, in {megabytes:.0f} MB", seconds, seconds)
    report(f"mastermind-ai's slowest at 8x6, in {peer_megabytes:.0f} MB", peer_seconds, seconds)
    report("plain Python pass", plain_pass(), seconds)
    for board in "4x6", "4x6-hard", "4x6-distinct":
        report(f"slowest hint at {board}, astray", slowest("ours_astray", board, 0)[0], seconds)
    most, board = max((slowest("ours", board, 12)[1], board) for board in HUNGRIEST)
    click.echo(f"most memory on another board: {most:.0f} MB, at {board}")

    bulk, bulk_megabytes = slowest("ours_in_bulk", Size(), 0)
    peer_bulk, _ = slowest("peer_in_bulk", Size(), 0)
    for size in Size(), LARGEST:
        hundred = dialogue(size, 100)
        report(f"a dialogue of 100 rows at {size}", hundred, hundred)
        report(f"a dialogue of 1,000 rows at {size}", dialogue(size, 1000), hundred)
    report("all 1,296 classic games by mastermind-ai", peer_bulk, peer_bulk)
    report(f"all 1,296 by our hint, in {bulk_megabytes:.0f} MB", bulk, peer_bulk)


if __name__ == "__main__":
    if sys.argv[1:]:
        timers = {
            timer.__name__: timer for timer in (ours, ours_astray, peer, ours_in_bulk, peer_in_bulk)
        }
        _, timer, board, games = sys.argv
        click.echo(max(timers[timer](parse_rules(board), int(games))))
    else:
        main()
