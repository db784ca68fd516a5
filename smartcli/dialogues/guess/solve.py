"""Finding the number that the user is thinking of."""

from smartcli.console.prompts import Console, Question
from smartcli.dialogues.solver_loop import UNDO_HELP, show_solved, suggest_until_solved
from smartcli.engines.errors import Illegal
from smartcli.engines.guess import Turn, parse_reply
from smartcli.solvers.guess import hint, range_left


def solve(console: Console, low: int, high: int) -> None:
    """Guess until the answer is `correct`."""
    turns: list[Turn] = []

    def suggest() -> None:
        advice = hint(low, high, turns)
        text = f"Guess {len(turns) + 1}: is it {advice.guess}?"
        console.hint(advice.guess, advice.reason, text, min=advice.low, max=advice.high)

    def nudge() -> None:
        advice = hint(low, high, turns)
        console.nudge(range_left(advice), min=advice.low, max=advice.high)

    def take(line: str) -> bool:
        turn = Turn(hint(low, high, turns).guess, parse_reply(line))
        try:
            hint(low, high, [*turns, turn])
        except Illegal as refusal:
            undo = ", or type undo to change an earlier one" if turns else ""
            raise Illegal(f"{refusal} Give this answer again{undo}.") from None
        turns.append(turn)
        return turn.reply == "correct"

    help = "Type higher if your number is above my guess, lower if below, or correct."
    console.say(f"Think of a number from {low} to {high}.")
    words = {"hint": suggest, "nudge": nudge}
    question = Question("feedback", "Higher, lower or correct? ", f"{help}\n{UNDO_HELP}", words)
    if suggest_until_solved(console, question, turns, suggest, take, turns.pop):
        show_solved(console, len(turns), turns[-1].guess, f"Your number is {turns[-1].guess}.")
