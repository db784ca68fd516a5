"""What the solvers' dialogues share: suggesting, reading the answer, and undoing it."""

from collections.abc import Callable, Sized

from smartcli.console.prompts import Console, Question, Quit
from smartcli.engines.errors import Illegal
from smartcli.engines.text import counted

UNDO_HELP = "Type undo to take back your last answer, or quit to stop."


def suggest_until_solved(
    console: Console,
    question: Question,
    turns: Sized,
    suggest: Callable[[], None],
    take: Callable[[str], bool],
    undo: Callable[[], object],
) -> bool:
    """Suggest a guess, read the answer, and repeat. Return False if the user quits.

    `take` reads one answer into `turns`, and returns whether the game is now solved. `undo` takes
    the last one back.
    """

    def accept(line: str) -> bool:
        if line.lower() != "undo":
            return take(line)
        if not len(turns):
            raise Illegal("There is no answer to undo. Give one first.")
        undo()
        return False

    console.mention_help()
    try:
        suggest()
        while not console.ask(question, accept):
            suggest()
    except Quit:
        console.emit("end", result="quit", turns=len(turns))
        return False
    return True


def show_solved(console: Console, turns: int, secret: object, text: str) -> None:
    """Emit the `end` event."""
    text = f"Solved in {counted(turns, 'guess', 'guesses')}.\n{text}"
    console.emit("end", text, result="won", turns=turns, secret=secret)
