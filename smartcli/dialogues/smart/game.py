"""Playing smart, however its moves are entered."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from smartcli.console.output import Output
from smartcli.console.smart_board import Picture, draw_board, show_board
from smartcli.dialogues import flow, sharing
from smartcli.dialogues.description import Card, TurnBased
from smartcli.dialogues.session import Session
from smartcli.dialogues.smart.actions import Controller, Settings, parse_action, perform
from smartcli.dialogues.smart.keys import play_by_keys
from smartcli.dialogues.smart.prompts import play_by_prompts
from smartcli.dialogues.table import Table
from smartcli.engines.errors import Illegal
from smartcli.engines.grids import Board
from smartcli.engines.smart import (
    Game,
    Move,
    format_grid,
    letter_at,
    name_of,
    own_cells,
    parse_move,
)
from smartcli.engines.text import clock_time, counted
from smartcli.history.records import Puzzle, StoredGame
from smartcli.solvers.smart import generate, require_solvable
from smartcli.solvers.smart.hints import take_back
from smartcli.solvers.smart.mistakes import nearest_solution
from smartcli.solvers.smart.puzzles import Level, is_solvable

_OPENING = "Complete the puzzle so that each row and each column holds S, M, A, R and T."
_RULES = (
    f"{_OPENING} A dot is an empty cell. Type a move as a row, a column and a letter, such as"
    " 3 1 T (. erases), or the whole grid at once, with / between its rows."
)


def set_up(
    session: Session, settings: Settings, puzzle: Board | None, moves: Sequence[Move]
) -> Table[Settings, Game]:
    """Take up a game, or begin one with these moves. With no puzzle, generate one."""

    def opening(game: Game) -> list[str]:
        for move in list(map(game.check, moves)):
            if not game.result:
                game.play(move)
        return list(map(str, game.moves))

    grid = format_grid(puzzle) if puzzle else None
    shared = grid if settings.locked else None  # The classic board is never practice.
    table = None if moves else flow.take_up(session, GAME, settings, not puzzle, shared)
    return table or flow.begin(session, GAME, settings, grid, opening=opening)


def play(table: Table[Settings, Game], keys: bool) -> None:
    """Play by `keys`, or else by prompts."""
    flow.play(replace(GAME, play=partial(_take_moves, play_by_keys)) if keys else GAME, table)


def _load(settings: Settings, grid: str) -> Game:
    if settings.level not in (None, *get_args(Level)):
        raise Illegal("There is no such level.")
    require_solvable(grid)
    return Game(grid, locked=settings.locked, max_turns=settings.max_turns)


def _move(game: Game, text: str) -> None:
    perform(game, parse_action(text) or parse_move(text))


def _take_moves(controls: Callable[[Controller], None], table: Table[Settings, Game]) -> None:
    level, grid = table.settings.level, table.saved.secret
    table.start(
        _OPENING + (f"\nShare this {level} puzzle with {_how_to_share(table)}" if level else ""),
        _RULES,
        grid=grid,
        level=level,
        locked=table.game.locked,
        max_turns=table.settings.max_turns,
    )
    controls(Controller(table))


def _how_to_share(table: Table[Settings, Game]) -> str:
    """Return the options that set this puzzle. A date's puzzle has the same ones as on its card."""
    options = table.saved.daily and sharing.options_for(GAME, table.settings, table.saved)
    return " ".join(options or ["--puzzle", table.saved.secret])


def _solution(game: Game) -> Board:
    return game.board if game.result == "won" else nearest_solution(game)


def _ending(table: Table[Settings, Game]) -> str:
    """Congratulate, or draw a solution with the cells that the player got wrong marked."""
    output, game = table.console, table.game
    if game.result == "won":
        took = "" if table.seconds is None else f"Solved in {clock_time(table.seconds)}.\n"
        return f"{took}Congratulation! You must be SMART."
    solution, own = _solution(game), own_cells(game.board, game.puzzle)
    wrong = [cell for cell in own if letter_at(game.board, cell) != letter_at(solution, cell)]
    lines = [f"You lost: the limit was {counted(game.turns, 'move')}."] if game.result else []
    clues = solution if output.plain else game.puzzle  # Read aloud, which are clues is just noise.
    lines += ["", *draw_board(output, Picture(solution, clues, flagged=wrong))]
    lines += [
        f"{name_of(cell).capitalize()} is {letter_at(solution, cell)},"
        f" where you had {letter_at(game.board, cell)}."
        for cell in wrong
    ]
    return "\n".join([*lines, "", f"A solution: {format_grid(solution)}"])


def _point_to_levels(table: Table[Settings, Game]) -> None:
    if table.console.at_keyboard and not table.settings.locked:
        table.console.say(
            "This board is always the same. For a new one: smartcli smart --level easy"
        )


def _card(_: Output, game: Game, seconds: float | None) -> Card:
    took = "" if seconds is None else f" and {clock_time(seconds)}"
    return Card(counted(game.turns, "move") + took)


def _show(output: Output, stored: StoredGame, game: Game) -> None:
    """List the moves and, once the game is over, point out the first that was wrong."""
    again, judging = Game(game.puzzle), stored.result is not None
    output.say(f"The puzzle: {stored.saved.secret}")
    for number, action in enumerate(stored.saved.moves, 1):
        _move(again, action)
        output.say(f"{number}. {action}")
        if judging and not is_solvable(again.board):
            judging = False
            output.say(f"   The first wrong move. {take_back(again).hint.reason}")
    show_board(output, Picture(game.board, game.puzzle, game.notes))
    if judging and stored.saved.moves:
        output.say("No move was wrong.")
    if stored.result and game.result != "won":
        output.say(f"A solution: {format_grid(_solution(game))}")


GAME: TurnBased[Settings, Game] = TurnBased(
    name="smart",
    settings=Settings,
    options=Settings.options,
    draw=lambda settings, chance: format_grid(generate(str(settings), chance)),
    load=_load,
    move=_move,
    turns=lambda game: game.turns,
    secret=lambda game: format_grid(_solution(game)),
    play=partial(_take_moves, play_by_prompts),
    ending=_ending,
    afterwards=_point_to_levels,
    card=_card,
    show=_show,
    puzzle=Puzzle(key="grid", fixed_variant="classic"),
    timed=True,
)
