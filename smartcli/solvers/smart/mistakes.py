"""Finding where a board went wrong: the first wrong letter, not one of its consequences."""

from smartcli.engines import smart
from smartcli.engines.grids import EMPTY, Board
from smartcli.engines.smart import CELLS, Cell, Game, Move, letter_at
from smartcli.solvers.smart.puzzles import is_solvable, solutions


def first_mistake(game: Game) -> tuple[Move, Board] | None:
    """Return the earliest letter still on the board that left no solution, and the board before it.

    On the classic board, a clue that the player has replaced no longer counts.
    """
    board = game.puzzle
    for cell in CELLS:
        if letter_at(game.board, cell) != letter_at(game.puzzle, cell):
            board = smart.place(board, Move(*cell, EMPTY))
    for move in own_letters(game):
        if not is_solvable(after := smart.place(board, move)):
            return move, board
        board = after
    return None


def nearest_solution(game: Game) -> Board:
    """Return a solution of the puzzle that keeps all it can of the player's, oldest first."""
    board = game.puzzle
    for move in own_letters(game):
        if letter_at(board, move.cell) == EMPTY and is_solvable(after := smart.place(board, move)):
            board = after
    return next(solutions(board))


def own_letters(game: Game) -> list[Move]:
    """Return the player's letters that are on the board, in the order in which they were placed."""
    standing: dict[Cell, Move] = {}
    for move in game.moves:
        if standing.get(move.cell) != move:
            standing.pop(move.cell, None)
            standing[move.cell] = move
    own = smart.own_cells(game.board, game.puzzle)
    return [move for cell, move in standing.items() if cell in own]
