"""Entering SMART moves line by line."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from smartcli.console.prompts import Question
from smartcli.console.smart_board import say_rows, show_board
from smartcli.dialogues.smart.actions import Action, Controller, Note, parse_action
from smartcli.engines.errors import Refusal, Unreadable
from smartcli.engines.smart import Move, NotALetter, parse_letter, parse_number, split_move

_ANYWHERE = """
You can also type:
  3 1 T        a whole move (. erases)
  note 3 1 SA  pencil marks for a cell
  SMART/...    a whole grid at once
  board        show the board again
  undo         take back the last move
  redo         make it again
  nudge        where to look next
  hint         the next step, and why
  quit         give up, see a solution"""


class _Part(NamedTuple):
    """One of the three questions that make up a move."""

    ask: str
    prompt: str
    help: str
    parse: Callable[[str], object]


def _parse_row(text: str) -> int:
    fields = split_move(text)
    if len(fields) == 2 and fields[0].isdigit():
        raise Unreadable("Invalid row number!\nType just a row, or a whole move such as 3 1 T.")
    return parse_number(text, "row")


_parse_column = partial(parse_number, of="column")
_PARTS = (
    _Part("row", "Enter a row (1-5): ", "Type a row, from 1 (top) to 5.", _parse_row),
    _Part("col", "Enter a column (1-5): ", "Type a column, from 1 (left) to 5.", _parse_column),
    _Part(
        "letter",
        "Enter a letter (S,M,A,R or T): ",
        "Type S, M, A, R or T, or . to erase.",
        parse_letter,
    ),
)


def play_by_prompts(controller: Controller) -> None:
    """Show the board before each move, and after the last."""
    console, game = controller.console, controller.game
    words = _words(controller)
    console.mention_help()
    show_board(console, controller.picture(), move=None)
    if console.at_keyboard:
        console.say("A whole move fits on one line, as in 31t.")
    answers: list[Any] = []  # The parts of the move so far.
    while not game.result:
        part = _PARTS[len(answers)]
        question = Question(part.ask, part.prompt, part.help + _ANYWHERE, words)
        done = console.ask_once(question, partial(_take, controller, answers))
        if done is None:  # A refusal starts over at the row.
            answers.clear()
            if not console.reads_aloud:
                show_board(console, controller.picture(), move=None)


def _words(controller: Controller) -> dict[str, Callable[[], None]]:
    console = controller.console

    def give_hint() -> None:
        hint = controller.hint()
        console.hint(hint.move, hint.reason, kind=hint.kind)

    return {
        "hint": give_hint,
        "nudge": lambda: console.nudge(controller.nudge()),
        "board": lambda: show_board(console, controller.picture(), move=None),
    }


def _take(controller: Controller, answers: list[Any], line: str) -> bool:
    """Take a whole action, or the next part of a move. Tell whether that finished one."""
    try:
        action = parse_action(line)
        if not action:
            answers.append(_PARTS[len(answers)].parse(line))
            if len(answers) < len(_PARTS):
                return False
            action = Move(*answers)
    except Refusal as refusal:
        advice = _advice(refusal, line) if controller.console.at_keyboard else ""
        raise Unreadable(f"{refusal}{advice}") from None
    if remark := controller.act(action):
        controller.console.say(remark)
    answers.clear()
    _show(controller, action)
    return True


def _advice(refusal: Refusal, line: str) -> str:
    """Return what may help a person, beyond the refusal that scripts rely on."""
    if isinstance(refusal, NotALetter):
        return "\nTo erase, use a dot, as in 1 2 ."
    if line[:1].isalpha():
        return "\nType a move such as 31t, or undo, redo, note, nudge, hint, help or quit."
    return ""


def _show(controller: Controller, action: Action) -> None:
    if not controller.console.reads_aloud:
        show_board(controller.console, controller.picture(), move=str(action))
        return
    cells = (
        [action.cell] if isinstance(action, Note) else [m.cell for m in controller.game.last_step]
    )
    say_rows(controller.console, controller.picture(), sorted({row for row, _ in cells}))
