"""Going over a Mastermind game: what each guess cost, and how lucky it was."""

from collections.abc import Sequence

from smartcli.console.mastermind_rows import draw_code
from smartcli.console.output import Output
from smartcli.engines.mastermind import say_misfit
from smartcli.engines.text import counted, listing
from smartcli.solvers.mastermind.position import GameSoFar, Position
from smartcli.solvers.mastermind.reviews import Review, totals

_MOST_SHOWN = 6  # Codes.


def show_reviews(
    output: Output, game: GameSoFar, items: list[Review], misled: Sequence[int]
) -> None:
    """Emit a `review` event for each guess. Those that were `misled` by a score get no blame."""
    write = game.palette.write
    output.say("\nReview:")
    if misled:
        which = f"Guesses {listing(misled)} were" if misled[1:] else f"Guess {misled[0]} was"
        output.remark(f"{which} chosen on a wrong score, so any cost there is not your doing.")
    output.say("Cost and luck are measured in guesses. A cost is what a choice loses on average.")
    for item in items:
        heading, *remarks = _describe(output, game, item, item.turn in misled)
        output.emit(
            "review",
            "\n   ".join([heading, *remarks]),
            turn=item.turn,
            guess=write(item.guess),
            before=item.before,
            after=item.after,
            suggested=write(item.suggested),
            contradicts=item.contradicts,
            cost=item.cost,
            luck=item.luck,
            grade=item.grade,
            gave_up_win=item.gave_up_win,
        )


def _describe(output: Output, game: GameSoFar, item: Review, was_misled: bool) -> list[str]:
    def draw(code: str) -> str:
        return draw_code(output, code, game.palette)

    lines = [f"{item.turn}. {draw(item.guess)} {_effect(game, item)}."]
    grade = "Chosen on a wrong score" if was_misled else item.grade.capitalize()
    if item.gave_up_win:
        lines.append(f"{grade}: it gave up a sure win, which {draw(item.suggested)} keeps.")
    elif item.grade != "best":
        better = f"{draw(item.suggested)}, {_why_better(game.positions[item.turn - 1], item)}"
        lines.append(f"{grade}: it cost {item.cost:.2f} against {better}.")
    elif item.guess == item.suggested:
        lines.append("Best: the solver's own choice.")
    else:
        lines.append("Best: as good as the solver's choice.")
    lines[-1] += _luck(game, item)
    if fault := _why_not_the_code(game, item):
        if game.rules.hard:
            fault += " That breaks the rule of hard mode."
        elif item.grade in ("best", "good"):
            fault += " It was still a good test."
        lines.append(fault)
    if 1 < item.before <= _MOST_SHOWN:
        codes = ", ".join(map(draw, game.positions[item.turn - 1].codes()))
        lines.append(f"Left before it: {codes}.")
    return lines


def _effect(game: GameSoFar, item: Review) -> str:
    if item.turn == game.solved:
        return "was the code" + (f", one of {item.before:,} that fit" if item.before > 1 else "")
    if item.after == item.before:
        return f"ruled out nothing, and left {counted(item.after, 'code')}"
    return f"took {item.before:,} codes to {item.after:,}"


def _luck(game: GameSoFar, item: Review) -> str:
    """Return a sentence on the luck of a guess, with a space before it, or "" if it had little."""
    if item.gave_up_win:
        tries = game.rules.max_turns - item.turn
        is_safe = game.positions[item.turn].sure_win(tries)
        return " A lucky result gave it back." if is_safe else ""
    if abs(item.luck) < 0.05:
        return ""
    # To be left with one code looks lucky. The only better result is a win.
    why = ", for not being the code" if item.luck < 0 and item.after == 1 else ""
    return f" Luck {item.luck:+.1f}{why}."


def _why_better(position: Position, item: Review) -> str:
    """Say what the solver's guess had that the player's lacked, with any figures that show it."""
    if position.count == 1:
        return "the only guess that could still have been the code"
    if position.could_be(item.suggested) and not position.could_be(item.guess):
        return "which could still have been the code"
    ours, theirs = position.part_sizes(item.suggested), position.part_sizes(item.guess)
    # A part's size is both how likely it is, and how many codes it leaves.
    fewer, more = (
        round(sum(size**2 for size in parts.values()) / position.count, 1)
        for parts in (ours, theirs)
    )
    if fewer < more:
        return f"which leaves {fewer:,.1f} codes on average, where yours leaves {more:,.1f}"
    if len(ours) > len(theirs):
        return f"which has {len(ours)} possible results, where yours has {len(theirs)}"
    return "which leaves easier endings on average"


def _why_not_the_code(game: GameSoFar, item: Review) -> str:
    earlier = [turn.guess for turn in game.turns[: item.turn - 1]]
    if item.guess in earlier:
        return f"It was a repeat of guess {earlier.index(item.guess) + 1}."
    if item.contradicts:
        number = item.contradicts[-1]
        misfit = say_misfit(item.guess, number, game.turns[number - 1])
        return f"It could not be the code: {misfit}."
    if not game.rules.repeats and len(set(item.guess)) < len(item.guess):
        return "It could not be the code, which has no peg twice."
    return ""


def show_verdict(output: Output, items: list[Review], par: float, won: bool) -> None:
    """Emit the `verdict` event."""
    cost, luck = totals(items)
    made = f"You made {counted(len(items), 'guess', 'guesses')} without a win"
    text = f"You took {len(items)}" if won else made
    text += f". Par is {par:.1f}; your choices cost {cost:.1f}"
    lost_wins = [item.turn for item in items if item.gave_up_win]
    if won:  # Luck takes up the rounding, so that the figures add up to the guesses taken.
        text += _say_luck(round(par, 1) + round(cost, 1) - len(items))
    elif not lost_wins:  # A game that could have been a sure win was not lost by luck.
        text += _say_luck(luck)
    text += "."
    worst = max(items, key=lambda item: item.cost)
    if lost_wins:
        text += f" Guess {lost_wins[-1]} gave up a sure win{', and luck gave it back' * won}."
    elif worst.grade in ("loose", "mistake"):
        others = sum(round(item.cost, 2) == round(worst.cost, 2) for item in items) - 1
        tie = f", as did {counted(others, 'other')}" if others else ""
        text += f" Guess {worst.turn} cost most{tie}."
    output.emit("verdict", text, par=par, cost=cost, luck=luck)


def _say_luck(luck: float) -> str:
    if abs(luck) < 0.05:
        return ", and your luck was even"
    return f", and luck {'saved' if luck > 0 else 'cost'} {abs(luck):.1f}"
