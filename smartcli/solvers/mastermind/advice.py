"""What the solver tells a player: the next guess, which results disagree, and how a game went."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple

from smartcli.engines.errors import Illegal
from smartcli.engines.mastermind import Code, Score, Size, Turn, parse_code, score
from smartcli.engines.text import counted, listing
from smartcli.solvers.mastermind import book
from smartcli.solvers.mastermind.codeset import CodeSet, Mask, every_code
from smartcli.solvers.mastermind.search import SAMPLE, choose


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


def hint(size: Size, turns: Sequence[Turn] = ()) -> Hint:
    """Suggest a guess after any turns, however poor. The same turns always get the same hint.

    Raises `Illegal`, naming the rows at fault, if no code fits the turns.
    """
    turns = _tidy(size, turns)
    field, left = every_code(size), _codes_left(size, turns)
    codes = None
    if not (guess := book.look_up(size, turns)):
        guess = choose(size, codes := field.sample(left, SAMPLE))

    remaining = left.bit_count()
    if codes and len(codes) == remaining:  # They are all at hand, and a narrow mask is quicker.
        field = CodeSet.of(size, codes)
        left = field.all
    parts = {answer: part.bit_count() for answer, part in field.split(guess, left).items()}
    possible = Score(size.pegs, 0) in parts
    return Hint(guess, remaining, possible, _reason(list(parts.values()), possible))


def check(size: Size, turns: Sequence[Turn]) -> None:
    """Raise `Illegal`, naming the rows at fault, if no code fits the turns."""
    _codes_left(size, _tidy(size, turns))


def review(size: Size, turns: Sequence[Turn]) -> list[Review]:
    """Go over a game's turns, judging each by what was known when it was played."""
    turns = _tidy(size, turns)
    reviews = []
    for index, (guess, _) in enumerate(turns):
        earlier = turns[:index]
        advice = hint(size, earlier)
        after = _codes_left(size, turns[: index + 1]).bit_count()
        clashes = [n for n, turn in enumerate(earlier, 1) if score(guess, turn.guess) != turn.score]
        reviews.append(Review(index + 1, guess, advice.remaining, after, advice.guess, clashes))
    return reviews


def _tidy(size: Size, turns: Sequence[Turn]) -> list[Turn]:
    return [Turn(parse_code(guess, size), Score(*answer)) for guess, answer in turns]


@lru_cache(maxsize=16)  # A game asks about the same few turns again and again.
def _fitting(size: Size, turn: Turn) -> Mask:
    return every_code(size).fitting(*turn)


def _codes_left(size: Size, turns: Sequence[Turn]) -> Mask:
    left = every_code(size).all
    for count, turn in enumerate(turns, 1):
        left &= _fitting(size, turn)
        if not left:
            raise Illegal(_complaint(size, turns[:count]))
    return left


def _complaint(size: Size, turns: Sequence[Turn]) -> str:
    """Explain why no code fits, given that some code fits all but the last turn."""
    guess, (black, white) = turns[-1]
    if not _fitting(size, turns[-1]):
        pair = f"{black} black and {white} white is impossible"
        if black + white > size.pegs:
            return f"{pair} with {counted(size.pegs, 'peg')}: together they cannot be more."
        if (black, white) == (size.pegs - 1, 1):
            return f"{pair} with {counted(size.pegs, 'peg')}: one peg alone cannot be out of place."
        return f"{pair} for {guess}: no code gives that result."
    rows = listing(
        f"row {index + 1} ({turns[index].guess}={','.join(map(str, turns[index].score))})"
        for index in _culprits([_fitting(size, turn) for turn in turns])
    )
    return f"No code fits: {rows} contradict each other."


def _culprits(masks: list[Mask]) -> list[int]:
    """Pick masks with no code in common, none of them spare: a pair, if there is one."""
    for first, second in combinations(range(len(masks)), 2):
        if not masks[first] & masks[second]:
            return [first, second]
    kept = list(range(len(masks)))
    for index in range(len(masks)):
        if not reduce(and_, (masks[other] for other in kept if other != index)):
            kept.remove(index)
    return kept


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
