"""What the solver tells a player: the next guess, the codes that fit, and which rows clash."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from smartcli.engines.given_turns import read_turns
from smartcli.engines.mastermind import USUAL_TRIES, Rules, Size, Turn
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind.exact import NO_SURE_WIN, Plan
from smartcli.solvers.mastermind.position import GameSoFar, Position, start
from smartcli.solvers.mastermind.quick_search import is_sure_of_best_chance


class Hint(NamedTuple):
    """A `guess` to play, and the `reason` for it.

    `remaining` counts the codes that still fit, and `possible` is whether the guess is one of them.
    `optimal` is True if it is proved that the guess leads to a sure win in the tries left, and that
    no other sure win takes fewer guesses on average.
    """

    guess: Code
    remaining: int
    possible: bool
    reason: str
    optimal: bool = False


def hint(
    size: Size,
    turns: Sequence[Turn | str] = (),
    *,
    repeats: bool = True,
    hard: bool = False,
    max_turns: int = USUAL_TRIES,
) -> Hint:
    """Suggest a guess after any turns, however poor. The same turns always get the same hint.

    Without `repeats`, neither the secret nor the guess has a color twice. In `hard` mode the guess
    is a code that fits. Winning within `max_turns` guesses comes before winning soon. Raises
    `Illegal`, naming the rows at fault, if no code fits.
    """
    rules = Rules.of(size, repeats=repeats, hard=hard, max_turns=max_turns)
    return hint_under(rules, read_turns(rules, turns))


def hint_under(rules: Rules, turns: tuple[Turn, ...]) -> Hint:
    """Do as `hint` does, for turns that are in digits already."""
    find = _hint if len(turns) < USUAL_TRIES else _hint.__wrapped__  # Long keys are not kept.
    return find(rules, turns)


@lru_cache(maxsize=4096)  # Games that follow the hints meet the same positions again and again.
def _hint(rules: Rules, turns: tuple[Turn, ...]) -> Hint:
    return advise(GameSoFar(rules, turns))


def check(size: Size, turns: Sequence[Turn | str], *, repeats: bool = True) -> None:
    """Raise `Illegal`, naming the rows at fault, if no code fits the turns."""
    GameSoFar.of(Rules.of(size, repeats=repeats), turns)


def candidates(size: Size, turns: Sequence[Turn | str] = (), *, repeats: bool = True) -> list[Code]:
    """List the codes that fit the turns, in ascending order. If none does, `check` says why."""
    rules = Rules.of(size, repeats=repeats)
    return list(reduce(Position.after, read_turns(rules, turns), start(rules)).codes())


def least_total(rules: Rules) -> int | None:
    """Return the fewest guesses that win against every secret, added up, if that is proved."""
    plan = start(rules).plan(rules.max_turns)
    return int(plan.total) if plan and plan.optimal else None


def advise(game: GameSoFar) -> Hint:
    """Suggest a guess, and say what it achieves."""
    position, count, tries = game.now, game.now.count, game.tries_left
    guess, plan = position.best_guess(tries), position.plan(tries)
    possible, optimal = position.could_be(guess), bool(plan and plan.optimal)
    reason = _reason(list(position.part_sizes(guess).values()), possible)
    if tries == 1 and count > 1:
        reason = f"{count:,} codes still fit."  # It is too late for a result to be of use.
    if plan and optimal and count > 1:
        reason += f" {_what_is_proved(position, plan)}"
    if aim := aim_without_sure_win(game):
        reason += f" {aim}"
    return Hint(guess, count, possible, reason, optimal)


def aim_without_sure_win(game: GameSoFar) -> str:
    """Say that no sure win is left, and what the hint plays for instead. Otherwise return "".

    Before the last two tries, it also returns "" if the search cannot tell.
    """
    position, tries = game.now, game.tries_left
    is_gone = position.plan(tries) == NO_SURE_WIN
    if position.sure_win(tries) or (tries > 2 and not is_gone):
        return ""
    gone = "No sure win is left" if is_gone else "No sure win was found"
    if tries == 1:
        return f"{gone}. On the last try, any one of them is the best chance."
    if tries == 2:
        wins = len(position.part_sizes(position.best_guess(tries)))
        how_good = "the best" if is_sure_of_best_chance(game.rules, position.count) else "a good"
        return f"{gone}, so it plays for {how_good} chance: {wins} in {position.count:,}."
    return f"{gone}, so it plays to win soonest on average."


def _what_is_proved(position: Position, plan: Plan) -> str:
    """Say what an optimal plan is best at. A guess that risks the game may still be quicker."""
    unlimited = position.plan()
    is_best_of_all = unlimited and unlimited.optimal and unlimited.total == plan.total
    rivals = "no guess" if is_best_of_all else "no guess that is sure to win in time"
    mode = " in hard mode" if position.rules.hard else ""
    return f"It is proved best{mode}: {rivals} wins sooner on average."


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
