"""Entering SMART moves line by line."""

from collections.abc import Callable
from functools import partial

from smartcli.console.prompts import Question
from smartcli.console.smart_board import show_board
from smartcli.dialogues.smart.play import Table
from smartcli.engines.errors import Unreadable
from smartcli.engines.smart import parse_letter, parse_move, parse_number, split_move

_ANYWHERE = """
You can also type:
  3 1 T   a whole move (3 1 . erases)
  undo    take back the last move
  redo    make it again
  hint    the next step, and why
  quit    give up and see a solution"""


def _parse_row(text: str) -> int:
    fields = split_move(text)
    if len(fields) == 2 and fields[0].isdigit():
        raise Unreadable("Invalid row number!\nType just a row, or a whole move such as 3 1 T.")
    return parse_number(text, "row")


# Each question's name, prompt, help and parser.
_PARTS: list[tuple[str, str, str, Callable[[str], object]]] = [
    ("row", "Enter a row (1-5): ", "Type a row, from 1 (top) to 5.", _parse_row),
    (
        "col",
        "Enter a column (1-5): ",
        "Type a column, from 1 (left) to 5.",
        partial(parse_number, of="column"),
    ),
    (
        "letter",
        "Enter a letter (S,M,A,R or T): ",
        "Type S, M, A, R or T, or . to erase.",
        parse_letter,
    ),
]


def play_by_prompts(table: Table) -> None:
    """Show the board before each move, and after the last."""
    console, game = table.session.console, table.game
    console.mention_help()
    show_board(console, game.board, game.puzzle)
    while not game.result:
        _take_move(table)
        show_board(console, game.board, game.puzzle)


def _take_move(table: Table) -> None:
    """Ask for a row, a column and a letter, stopping early at a refusal or a whole action."""
    console = table.session.console
    answers: list[object] = []

    def give_hint() -> None:
        move, kind, reason = table.hint()
        console.hint(move, reason, kind=kind)

    def accept(parse: Callable[[str], object], line: str) -> bool:
        """Return whether the move needs more."""
        if not (action := _whole_action(line)):
            answers.append(parse(line))
            if len(answers) < len(_PARTS):
                return True
            action = " ".join(map(str, answers))
        if remark := table.act(action):
            console.say(remark)
        return False

    for ask, prompt, help, parse in _PARTS:
        question = Question(ask, prompt, help + _ANYWHERE, give_hint)
        if not console.ask_once(question, partial(accept, parse)):
            return


def _whole_action(line: str) -> str | None:
    if line.lower() in ("undo", "redo"):
        return line.lower()
    return str(parse_move(line)) if len(split_move(line)) == 3 else None
