"""Solving a Mastermind board that is somewhere else, in its own symbols."""

import re
from collections.abc import Sequence
from contextlib import suppress

from smartcli.console.mastermind_board import draw_legend, name_size
from smartcli.console.mastermind_rows import draw_code
from smartcli.console.prompts import Console, Question
from smartcli.dialogues.mastermind.boards import read_or_suggest
from smartcli.dialogues.mastermind.coach import Coach
from smartcli.dialogues.solver_loop import (
    UNDO_HELP,
    failing,
    offering_undo,
    show_solved,
    suggest_until_solved,
)
from smartcli.engines.errors import Illegal, Refusal, Unreadable, WrongLength
from smartcli.engines.mastermind import Rules, Score, Turn, parse_result
from smartcli.engines.palette import Code, Palette
from smartcli.engines.results import readings
from smartcli.engines.rows import is_in_digits, without_colons
from smartcli.engines.text import quote
from smartcli.readers.rows import Board, Reading
from smartcli.readers.titles import looks_like_row
from smartcli.solvers.mastermind.position import GameSoFar


def show_what_was_read(console: Console, rules: Rules, turns: Sequence[Turn]) -> None:
    """Name the board and list the turns, if a person is watching. They may have meant another."""
    if console.screen:
        symbols = "" if rules.palette.named else f" ({' '.join(rules.palette.symbols)})"
        notes = ["repeats allowed", *rules.unusual] if rules.repeats else rules.unusual
        console.say(f"{name_size(rules)}{symbols}, {', '.join(notes)}")
        if turns:
            console.say(_list_rows(console, turns, rules.palette))


def solve(console: Console, rules: Rules, explain: bool, review: bool) -> None:
    """Suggest guesses and read their results, until one is all black."""
    game, palette = GameSoFar(rules), rules.palette
    coach, suggested = Coach(console, game), ""

    def suggest() -> None:
        nonlocal suggested
        _mention_spent_tries(console, game)
        if explain and game.turns:
            coach.explain()
        suggested = coach.hint(f"\nRow {len(game.turns) + 1}")

    def take(line: str) -> bool:
        def read(board: Board) -> Reading:
            return Reading([_read_answer(line, suggested, board.rules_for(line))], [])

        try:
            [turn] = read_or_suggest(read, Board(palette, rules.pegs), rules.repeats).turns
        except WrongLength as refusal:
            raise Illegal(f"{refusal} For another length, start again with --pegs.") from None
        if turn.guess != suggested or is_in_digits(turn.guess, line):
            console.pegs_in_digits = is_in_digits(turn.guess, line)
        with offering_undo(game.turns):
            coach.add(turn)
        return bool(game.solved)

    def show_rows() -> None:
        console.say(_list_rows(console, game.turns, palette) or "No rows yet.")

    example = palette.write("1" * rules.pegs)
    help = (
        "Type the black and white pegs, such as 1 0, 1A0B or b."
        f" If you played another code, type it too: {example}=1,0.\n"
        f"Type board for the rows so far, or nudge for what they show. {UNDO_HELP}"
    )
    console.say("\n".join(draw_legend(console, palette)))
    words = {"hint": suggest, "nudge": coach.nudge, "board": show_rows}
    question = Question("feedback", "Result (black white): ", help, words)
    if suggest_until_solved(console, question, game.turns, take, coach.undo):
        _show_solved(console, game)
    if review:
        coach.review()


def advise(
    console: Console,
    rules: Rules,
    turns: Sequence[Turn],
    explain: bool,
    review: bool,
) -> None:
    """Suggest one guess after these turns, or say that the game is solved.

    With `explain`, give the reasoning in place of the guess.
    """
    with failing():
        game = GameSoFar(rules, turns)
    coach = Coach(console, game)
    _mention_spent_tries(console, game)
    if explain:
        coach.explain()
    elif console.json or not game.solved:
        coach.hint("Next guess")
    if game.solved:
        _show_solved(console, game)
    if review:
        coach.review()


def list_codes(console: Console, rules: Rules, turns: Sequence[Turn]) -> None:
    """Print every code that fits."""
    if not turns:
        console.warn(
            "No rows were given, so every code fits. To read them from stdin, use --rows -."
        )
    with failing():
        position = GameSoFar(rules, turns).now
    for code in map(rules.palette.write, position.codes()):
        console.emit("code", code, code=code)


def _mention_spent_tries(console: Console, game: GameSoFar) -> None:
    """Say once what we assume if the game needs more rows than its limit allows."""
    limit = game.rules.max_turns
    if (game.solved or len(game.turns) + 1) > limit and console.is_first("spent tries"):
        console.warn(
            f"The rows have used up --max-turns {limit}. A longer game is taken to have no limit."
        )


def _list_rows(console: Console, turns: Sequence[Turn], palette: Palette) -> str:
    def write(code: Code) -> str:
        return draw_code(console, code, palette) if console.screen else palette.write(code)

    return "\n".join(
        f"Row {number}: {write(guess)}={black},{white}"
        for number, (guess, (black, white)) in enumerate(turns, 1)
    )


def _read_answer(line: str, suggested: Code, rules: Rules) -> Turn:
    """Read the result of the suggestion, or a whole row."""
    if line.split()[1:] and not (readings(line) or looks_like_row(line, rules.palette)):
        example = f"{rules.palette.write(suggested)}=1,0"
        raise Unreadable(f"{quote(line)} is not a row, such as {example}, nor a result like 1 0.")
    if re.search("[=:>\u2192]", without_colons(line, rules.palette)):
        return rules.read_turn(line)
    result: Score | None = None
    with suppress(Refusal):
        result = parse_result(line, rules.size)
    try:
        row = rules.read_turn(line)
    except Refusal:
        if result is None and len(line.split()[0]) > 2 and line.split()[1:]:
            raise  # It starts like a row, so that is the refusal that will make sense.
        return Turn(suggested, parse_result(line, rules.size))
    if result is None:
        return row
    if rules.pegs > 1:
        guess = rules.palette.write(row.guess)
        raise Unreadable(
            f"{quote(line)} could mean {result}, or {guess} with {row.score}."
            " Type BLACK,WHITE or CODE=BLACK,WHITE."
        )
    return Turn(suggested, result)  # With one peg, "1 0" is a result, as it is everywhere.


def _show_solved(console: Console, game: GameSoFar) -> None:
    secret, palette = game.turns[game.solved - 1].guess, game.palette
    text = f"The secret is {draw_code(console, secret, palette)}."
    show_solved(console, game.solved, palette.write(secret), text)
