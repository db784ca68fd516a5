"""Going over a Mastermind game: what each guess cost, and how lucky it was."""

from smartcli.console.mastermind_rows import draw_code
from smartcli.console.output import Output
from smartcli.engines.mastermind import Score, score
from smartcli.engines.text import counted
from smartcli.solvers.mastermind.position import GameSoFar
from smartcli.solvers.mastermind.reviews import Review, totals

_MOST_SHOWN = 6  # Codes.


def show_reviews(output: Output, game: GameSoFar, items: list[Review]) -> None:
    """Emit a `review` event for each guess."""
    write = game.palette.write
    output.say("\nReview:\nCost and luck are both measured in guesses.")
    for item in items:
        heading, *remarks = _describe(output, game, item)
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


def _describe(output: Output, game: GameSoFar, item: Review) -> list[str]:
    def draw(code: str) -> str:
        return draw_code(output, code, game.palette)

    answer = game.turns[item.turn - 1].score
    effect = f"took {counted(item.before, 'code')} to {item.after:,}"
    if answer.black == len(item.guess):
        effect = "was the code" + (f", one of {item.before:,} that fit" if item.before > 1 else "")
    luck = f" Luck {item.luck:+.1f}." if abs(item.luck) >= 0.05 else ""
    if item.gave_up_win:
        skill, luck = f"Mistake: it gave up a sure win, which {draw(item.suggested)} keeps.", ""
    elif item.grade != "best":
        better = f"{draw(item.suggested)}, which {_why_better(game, item)}"
        skill = f"{item.grade.capitalize()}: it cost {item.cost:.2f} against {better}."
    elif item.guess == item.suggested:
        skill = "Best: the solver's own choice."
    else:
        skill = "Best: as good as the solver's choice."
    lines = [f"{item.turn}. {draw(item.guess)} {effect}.", skill + luck]
    if fault := _why_not_the_code(game, item):
        worth = " It was still a good test." if item.grade in ("best", "good") else ""
        lines.append(fault + worth)
    if item.before <= _MOST_SHOWN and (item.before > 1 or item.cost):
        codes = ", ".join(map(draw, game.positions[item.turn - 1].codes()))
        lines.append(f"Left before it: {codes}.")
    return lines


def _why_better(game: GameSoFar, item: Review) -> str:
    win, position = Score(len(item.guess), 0), game.positions[item.turn - 1]
    ours, theirs = position.part_sizes(item.suggested), position.part_sizes(item.guess)
    if win in ours and win not in theirs:
        return "could have won"
    # A part's size is both how likely it is, and how many codes it leaves.
    if sum(size**2 for size in ours.values()) < sum(size**2 for size in theirs.values()):
        return "leaves fewer codes"
    return "has more possible results" if len(ours) > len(theirs) else "leaves easier endings"


def _why_not_the_code(game: GameSoFar, item: Review) -> str:
    earlier = [turn.guess for turn in game.turns[: item.turn - 1]]
    if item.guess in earlier:
        return f"It was a repeat of guess {earlier.index(item.guess) + 1}."
    if item.contradicts:
        guess, (black, white) = game.turns[item.contradicts[-1] - 1]
        would = score(item.guess, guess)
        return (
            f"It could not be the code. Guess {item.contradicts[-1]} would have scored"
            f" {would.black} black {would.white} white, and it scored {black} and {white}."
        )
    if not game.rules.repeats and len(set(item.guess)) < len(item.guess):
        return "It could not be the code, which has no peg twice."
    return ""


def show_verdict(output: Output, items: list[Review], par: float, won: bool) -> None:
    """Emit the `verdict` event."""
    cost, luck = totals(items)
    took = (
        f"You took {len(items)}" if won else f"You made {counted(len(items), 'guess', 'guesses')}"
    )
    lost_wins = [item.turn for item in items if item.gave_up_win]
    text = f"{took}. Par is {par:.1f}; your choices cost {cost:.1f}"
    if won or not lost_wins:  # A game that could have been a sure win was not lost by luck.
        text += f", and luck {'saved' if luck >= 0 else 'cost'} {abs(luck):.1f}"
    text += "."
    worst = max(items, key=lambda item: item.cost)
    if lost_wins:
        text += f" Guess {lost_wins[-1]} gave up a sure win."
    elif worst.grade in ("loose", "mistake"):
        text += f" Guess {worst.turn} cost most."
    output.emit("verdict", text, par=par, cost=cost, luck=luck)
