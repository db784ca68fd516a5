"""What the reviews of many games show: whether a player is getting better, and their habits."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import mean, variance

from smartcli.solvers.mastermind.reviews import Review

_FEWEST_GAMES = 10
_SURE = 2  # Standard errors. Chance passes this, in a given direction, about one time in 30.
_SLIGHT = 0.05  # Guesses a game.


def trend(costs: Sequence[float]) -> str:
    """Say whether the later half of the games cost more or less than the earlier half.

    A change counts only if chance is an unlikely cause, by Welch's test.
    """
    if len(costs) < _FEWEST_GAMES:
        return f"Too few games to tell: it takes {_FEWEST_GAMES} without help, not {len(costs)}."
    halves = costs[: len(costs) // 2], costs[len(costs) // 2 :]
    before, now = (round(mean(half), 1) for half in halves)
    error = sqrt(sum(variance(half) / len(half) for half in halves))
    lately = f"Your choices cost {now:.1f} a game lately"
    if now == before or abs(mean(halves[1]) - mean(halves[0])) <= _SURE * error:
        return f"{lately}, and {before:.1f} before. Any change could be chance."
    return f"{lately}, {'down' if now < before else 'up'} from {before:.1f}."


def habit(games: Mapping[int, Sequence[Review]]) -> str:
    """Name the player's most costly habit, and the game that shows it best, or return "".

    A habit is a weak opening, repeated guesses, or guesses that could not be the code. `games` maps
    each game's id to its reviews.
    """
    costs: dict[str, dict[int, float]] = {}
    for game, items in games.items():
        for item in items:
            if kind := _kind(item, items):
                by_game = costs.setdefault(kind, {})
                by_game[game] = by_game.get(game, 0) + item.cost
    each = {kind: sum(by_game.values()) / len(games) for kind, by_game in costs.items()}
    worst = max(each, key=each.__getitem__, default=None)
    if not worst or each[worst] < _SLIGHT:
        return ""
    game = max(reversed(costs[worst]), key=costs[worst].__getitem__)
    return f"What cost most: {worst}, {each[worst]:.1f} a game. See smartcli history {game}."


def _kind(item: Review, items: Sequence[Review]) -> str:
    if item.turn == 1:
        return "the opening"
    if any(earlier.guess == item.guess for earlier in items[: item.turn - 1]):
        return "repeats"
    return "guesses that could not be the code" if item.contradicts else ""
