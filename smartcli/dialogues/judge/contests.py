"""The games that a bot is set. They come from the seed alone, so every bot meets the same."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Generator, Sequence
from itertools import islice
from typing import TypeVar

from smartcli.dialogues.session import Session
from smartcli.engines import guess, mastermind, smart
from smartcli.engines.chance import Chance

T = TypeVar("T")

_MOST_IN_FULL = 10_000  # With more secrets than this, they are sampled,
_SAMPLE = 1000  # this many by default.


class Contest(ABC):
    """A number of `games` of one `variant`, and the least total of turns for them, if known."""

    game: str
    variant: str
    games: int
    max_turns = 1
    best_possible: int | None = None

    @abstractmethod
    def play(self, session: Session) -> None:
        """Play them all, drawing on the session's chance."""

    @abstractmethod
    def where(self) -> tuple[int, object]:
        """Return the turn that is being played, and the secret."""

    def _set_games(self, games: int | None, secrets: int, least_total: int | None) -> None:
        self.games = games or (secrets if secrets <= _MOST_IN_FULL else _SAMPLE)
        if least_total and secrets <= _MOST_IN_FULL and self.games % secrets == 0:
            self.best_possible = least_total * self.games // secrets


def _shuffles(secrets: Sequence[T], chance: Chance) -> Generator[T, None, None]:
    """Yield every secret once before any comes again."""
    while True:
        yield from chance.shuffled(secrets)


class Guess(Contest):
    game = "guess"

    def __init__(self, low: int, high: int, games: int | None, max_turns: int) -> None:
        from smartcli.solvers.guess import least_total

        self.variant, self.max_turns = f"{low} to {high}", max_turns
        self._numbers = numbers = range(low, high + 1)
        winnable = len(numbers).bit_length() <= max_turns
        self._set_games(games, len(numbers), least_total(len(numbers)) if winnable else None)

    def play(self, session: Session) -> None:
        from smartcli.dialogues.guess.play import play_game

        numbers, chance = self._numbers, session.chance
        secrets = (chance.choice(numbers) for _ in range(self.games))
        if len(numbers) <= _MOST_IN_FULL:
            secrets = _shuffles(numbers, chance)
        for secret in islice(secrets, self.games):
            self._game = guess.Game(numbers[0], numbers[-1], secret, max_turns=self.max_turns)
            play_game(session, self._game)

    def where(self) -> tuple[int, object]:
        return len(self._game.turns) + 1, self._game.secret


class Mastermind(Contest):
    game = "mastermind"
    max_turns = mastermind.MAX_TRIES

    def __init__(self, size: mastermind.Size, games: int | None) -> None:
        from smartcli.solvers.mastermind.optima import LEAST_TOTALS

        self.variant, self._size = str(size), size
        self._set_games(games, size.colors**size.pegs, LEAST_TOTALS.get(size))

    def play(self, session: Session) -> None:
        from smartcli.dialogues.mastermind.game import play_game
        from smartcli.dialogues.mastermind.play import show_totals

        size, chance = self._size, session.chance
        secrets = (mastermind.random_code(size, chance) for _ in range(self.games))
        if size.colors**size.pegs <= _MOST_IN_FULL:
            secrets = _shuffles(mastermind.all_codes(size), chance)
        results: Counter[str | None] = Counter()
        for secret in islice(secrets, self.games):
            self._game = mastermind.Game(size, secret)
            play_game(session, self._game)
            results[self._game.result] += 1
            show_totals(session, results)

    def where(self) -> tuple[int, object]:
        return len(self._game.turns) + 1, self._game.secret


class Smart(Contest):
    game = "smart"

    def __init__(self, level: str, games: int, max_turns: int) -> None:
        self.variant, self.games, self.max_turns = level, games, max_turns

    def play(self, session: Session) -> None:
        from smartcli.dialogues.smart.play import play
        from smartcli.dialogues.smart.prompts import play_by_prompts
        from smartcli.solvers.smart import generate

        for _ in range(self.games):
            puzzle = generate(self.variant, session.chance)
            self._game = smart.Game(puzzle, locked=True, max_turns=self.max_turns)
            play(session, play_by_prompts, self._game, self.variant)

    def where(self) -> tuple[int, object]:
        from smartcli.dialogues.smart.past import secret_of

        puzzle = smart.format_grid(self._game.puzzle)
        return self._game.turns + 1, f"{secret_of(self._game)}, from {puzzle}"


class Rps(Contest):
    """Each round counts as a game."""

    game = "rps"

    def __init__(self, opponent: str, rounds: int) -> None:
        self.variant, self.games = opponent, rounds

    def play(self, session: Session) -> None:
        from smartcli.dialogues.rps import Match

        self._match = Match(session, self.variant, self.games)
        self._match.play()

    def where(self) -> tuple[int, object]:
        return 1, self._match.computer
