"""What the solver tells a player: the next guess, which results disagree, and how a game went."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from smartcli.engines.mastermind import MAX_TRIES, Score, Size, Turn, score
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.codeset import Space
from smartcli.solvers.mastermind.position import Position, Trail, start, tidy


class Hint(NamedTuple):
    """A `guess` to play, how many codes are `remaining`, and whether it is a `possible` one."""

    guess: Code
    remaining: int
    possible: bool
    reason: str


class Review(NamedTuple):
    """One guess in hindsight. It `contradicts` the earlier turns that had ruled it out."""

    turn: int
    guess: Code
    before: int
    after: int
    suggested: Code
    contradicts: list[int]


def hint(size: Size, turns: Sequence[Turn | str] = (), *, repeats: bool = True) -> Hint:
    """Suggest a guess after any turns, however poor. The same turns always get the same hint.

    Without `repeats`, neither the secret nor the guess has a color twice. Raises `Illegal`, naming
    the rows at fault, if no code fits the turns.
    """
    find = _hint if len(turns) < MAX_TRIES else _hint.__wrapped__  # Long keys are not kept.
    return find(size, tidy(size, turns), repeats)


@lru_cache(maxsize=4096)  # Games that follow the hints meet the same positions again and again.
def _hint(size: Size, turns: tuple[Turn, ...], repeats: bool) -> Hint:
    return advise(Trail.of(size, turns, repeats).now)


def check(size: Size, turns: Sequence[Turn | str], *, repeats: bool = True) -> None:
    """Raise `Illegal`, naming the rows at fault, if no code fits the turns."""
    Trail.of(size, turns, repeats)


def candidates(size: Size, turns: Sequence[Turn | str] = (), *, repeats: bool = True) -> list[Code]:
    """List the codes that fit the turns, in ascending order. If none does, `check` says why."""
    return list(reduce(Position.after, tidy(size, turns), start(Space(size, repeats))).codes())


@lru_cache(maxsize=1)  # A row that rules nothing out leaves the same position.
def advise(position: Position) -> Hint:
    """Suggest a guess, and say what it achieves."""
    guess = position.best_guess()
    parts = position.part_sizes(guess)
    possible = Score(position.space.size.pegs, 0) in parts
    return Hint(guess, position.count, possible, _reason(list(parts.values()), possible))


def review(size: Size, turns: Sequence[Turn | str]) -> list[Review]:
    """Go over a game's turns, judging each by what was known when it was played."""
    trail = Trail.of(size, turns)
    reviews = []
    for index, (guess, _) in enumerate(trail.turns):
        earlier = trail.turns[:index]
        before, after = trail.positions[index : index + 2]
        clashes = [n for n, turn in enumerate(earlier, 1) if score(guess, turn.guess) != turn.score]
        suggested = before.best_guess()
        reviews.append(Review(index + 1, guess, before.count, after.count, suggested, clashes))
    return reviews


def _reason(parts: list[int], possible: bool) -> str:
    """Say what a guess achieves, from the sizes of the parts into which it splits the codes."""
    if sum(parts) == 1:
        return "Only 1 code still fits, so this is the secret."
    if max(parts) == 1:
        gain = "Each of them gives this guess a different result, which tells you the secret."
    else:
        gain = f"This guess splits them into {len(parts)} groups, leaving {max(parts):,} at worst."
    if possible:
        return f"{sum(parts):,} codes still fit. {gain} It could be the secret."
    return f"{sum(parts):,} codes still fit. {gain} It cannot be the secret itself."
