"""The simplest next step on a board, with a reason that a person can check by looking."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from smartcli.engines import smart
from smartcli.engines.errors import Illegal
from smartcli.engines.smart import EMPTY, LINES, AnyBoard, Board, Game, Move, letter_at, name_of
from smartcli.engines.text import listing
from smartcli.solvers.smart import cube
from smartcli.solvers.smart.chains import Chain, Forced, eliminate, forced, refute
from smartcli.solvers.smart.puzzles import solutions


class Hint(NamedTuple):
    """A move and why to make it.

    `kind` is "cell" (one letter fits this cell), "line" (one cell of a row or column can take this
    letter), "chain" (the alternatives lead to dead ends), "search" (likewise, but by no short
    chain), "choice" (several solutions remain) or "mistake" (take this letter back).
    """

    move: Move
    kind: Literal["cell", "line", "chain", "search", "choice", "mistake"]
    reason: str


def hint(game: Game | AnyBoard) -> Hint:
    """Give the next step towards a win, which is to take a letter back if the player went wrong.

    Raises `Illegal` if the game is won already, or if its puzzle has no solution.
    """
    game = game if isinstance(game, Game) else Game(game)
    if game.result:
        raise Illegal("The game is over.")
    return _step(game.board) if _is_solvable(game.board) else _take_back(game)


def steps(board: AnyBoard) -> Iterator[Hint]:
    """Yield the steps that fill a board. Raises `Illegal` if it has no solution."""
    require_solvable(board := smart.as_board(board))
    while not smart.is_solved(board):
        yield (step := _step(board))
        board = smart.place(board, step.move)


def require_solvable(board: AnyBoard) -> None:
    """Raise `Illegal` if the board has no solution, naming a repeat if that is why."""
    board = smart.as_board(board)
    for line, letter in smart.repeats(board):
        raise Illegal(f"This grid has no solution: {letter} repeats in {line}.")
    if not _is_solvable(board):
        raise Illegal("This grid has no solution: every way to fill it repeats a letter.")


def _is_solvable(board: Board) -> bool:
    return any(solutions(board))


def _step(board: Board) -> Hint:
    taken = cube.clues_of(board)
    if singles := forced(taken):
        hints = [_single(board, single) for single in singles]
        return min(hints, key=lambda hint: (hint.kind != "cell", len(hint.reason)))

    first, *other = islice(cube.completions(taken), 2)
    if other:
        move = cube.MOVES[next(cube.each(first & ~other[0]))]
        reason = f"More than one solution remains. {move.letter} at {name_of(move.cell)} keeps one."
        return Hint(move, "choice", reason)
    if found := eliminate(taken):
        return _by_chains(*found)
    move = cube.MOVES[next(cube.each(first ^ taken))]
    return Hint(move, "search", f"{_must_be(move)}: no other letter there leads to a solution.")


def _must_be(move: Move) -> str:
    return f"{name_of(move.cell).capitalize()} must be {move.letter}"


def _line_of(move: Move, axis: int) -> str:
    return f"row {move.row}" if axis == cube.ROW else f"column {move.col}"


def _letters_in(board: Board, line: str) -> list[str]:
    return [letter for cell in LINES[line] if (letter := letter_at(board, cell)) != EMPTY]


def _single(board: Board, single: Forced) -> Hint:
    move = cube.MOVES[single.option]
    if single.axis == cube.CELL:
        in_row, in_column = (_letters_in(board, _line_of(move, a)) for a in (cube.ROW, cube.COLUMN))
        lines = [("row", in_row), ("column", in_column)]
        (fuller, most), (other, rest) = sorted(lines, key=lambda line: -len(line[1]))
        reason = f"the {fuller} has {listing(most)}"
        if more := [letter for letter in rest if letter not in most]:
            reason += f", and the {other} has {listing(more)}"
        return Hint(move, "cell", f"{_must_be(move)}: {reason}.")

    line = _line_of(move, single.axis)
    across, index = ("column", 1) if single.axis == cube.ROW else ("row", 0)
    blocked = [c[index] for c in LINES[line] if c != move.cell and letter_at(board, c) == EMPTY]
    have = (
        f"{across}s {listing(blocked)} have" if blocked[1:] else f"{across} {listing(blocked)} has"
    )
    reason = f"no other empty cell of {line} can take {move.letter}, as {have} it already"
    return Hint(move, "line", f"{_must_be(move)}: {reason}.")


def _by_chains(survivor: Forced, chains: list[Chain]) -> Hint:
    move = cube.MOVES[survivor.option]
    rivals = [cube.MOVES[chain.start] for chain in chains]
    if survivor.axis == cube.CELL:
        choices = f"only {listing(rival.letter for rival in [move, *rivals])} fit there"
    else:
        places = listing((f"at {name_of(rival.cell)}" for rival in rivals), "or")
        choices = f"{_line_of(move, survivor.axis)} can take {move.letter} only there or {places}"
    stories = " ".join(map(_story, chains))
    return Hint(move, "chain", f"{_must_be(move)}: {choices}. {stories}")


def _story(chain: Chain) -> str:
    """Tell a chain in words."""
    start = cube.MOVES[chain.start]
    clauses = []
    for link in chain.links:
        move = cube.MOVES[link.option]
        clause = f"{name_of(move.cell)} would be {move.letter}"
        if link.axis != cube.CELL:
            clause += f" (its only place in {_line_of(move, link.axis)})"
        clauses.append(clause)
    end = cube.MOVES[next(cube.each(chain.dead))]
    if chain.dead_axis == cube.CELL:
        clauses.append(f"no letter would fit {name_of(end.cell)}")
    else:
        clauses.append(f"{_line_of(end, chain.dead_axis)} would have no place for {end.letter}")
    return f"Suppose {name_of(start.cell)} is {start.letter}. Then {'; then '.join(clauses)}."


def _take_back(game: Game) -> Hint:
    """Name a wrong letter: one whose going mends the board if possible, and the newest of those."""
    require_solvable(game.puzzle)
    board = game.board
    age = {move.cell: index for index, move in enumerate(game.moves)}
    own = sorted(smart.own_cells(board, game.puzzle), key=lambda cell: -age.get(cell, -1))
    cures = [cell for cell in own if _is_solvable(smart.place(board, Move(*cell, EMPTY)))]
    if not cures:
        # Keep as many of the older letters as one solution of the puzzle can hold.
        kept = game.puzzle
        for cell in reversed(own):
            trial = smart.place(kept, Move(*cell, letter_at(board, cell)))
            if letter_at(kept, cell) == EMPTY and _is_solvable(trial):
                kept = trial
        own = [cell for cell in own if letter_at(board, cell) != letter_at(kept, cell)]
    cell = (cures or own)[0]
    wrong = Move(*cell, letter_at(board, cell))
    why = _fault(board, wrong) + ("" if cures else " It is not the only letter to take back.")
    reason = f"Take back the {wrong.letter} at {name_of(cell)}: {why}"
    return Hint(Move(*cell, EMPTY), "mistake", reason)


def _fault(board: Board, wrong: Move) -> str:
    if lines := [line for (line, _), cells in smart.repeats(board).items() if wrong.cell in cells]:
        return f"it repeats in {listing(lines)}."
    rest = smart.place(board, Move(*wrong.cell, EMPTY))
    chain = refute(cube.clues_of(rest), cube.OPTIONS[wrong]) if _is_solvable(rest) else None
    return "it repeats nothing, yet leaves no solution." + (f" {_story(chain)}" if chain else "")
