"""The simplest next step on a board, with a reason that a person can check by looking."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from smartcli.engines import smart
from smartcli.engines.errors import Illegal
from smartcli.engines.grids import EMPTY, Board
from smartcli.engines.smart import LINES, AnyBoard, Game, Move, letter_at, name_of
from smartcli.engines.text import listing
from smartcli.solvers.smart import cube
from smartcli.solvers.smart.chains import Chain, Forced, eliminate, forced, refute
from smartcli.solvers.smart.mistakes import first_mistake
from smartcli.solvers.smart.puzzles import is_solvable

_LONGEST_STORY = 6  # Forced letters. A longer chain is no help in seeing why a letter is wrong.


class Hint(NamedTuple):
    """A move and why to make it.

    `kind` is "cell" (one letter fits this cell), "line" (one cell of a row or column can take this
    letter), "chain" (the alternatives lead to dead ends), "search" (likewise, but by no short
    chain), "choice" (several solutions remain) or "mistake" (take this letter back).
    """

    move: Move
    kind: Literal["cell", "line", "chain", "search", "choice", "mistake"]
    reason: str


class Advice(NamedTuple):
    """A `hint`, and a `nudge` that points to the same step without giving its letter."""

    hint: Hint
    nudge: str


def hint(game: Game | AnyBoard) -> Hint:
    """Give the next step towards a win, which is to take a letter back if the player went wrong.

    Raises `Illegal` if the game is won already, or if its puzzle has no solution.
    """
    return _advise(game).hint


def nudge(game: Game | AnyBoard) -> str:
    """Say where to look for the step that `hint` would give, and how, but not its letter."""
    return _advise(game).nudge


def steps(board: AnyBoard) -> Iterator[Hint]:
    """Yield the steps that fill a board. Raises `Illegal` if it has no solution."""
    require_solvable(board := smart.as_board(board))
    while not smart.is_solved(board):
        yield (step := _step(board).hint)
        board = smart.place(board, step.move)


def require_solvable(board: AnyBoard) -> None:
    """Raise `Illegal` if the board has no solution, naming a repeat if that is why."""
    board = smart.as_board(board)
    for line, letter in smart.repeats(board):
        raise Illegal(f"This grid has no solution: {letter} repeats in {line}.")
    if not is_solvable(board):
        raise Illegal("This grid has no solution: every way to fill it repeats a letter.")


def _advise(game: Game | AnyBoard) -> Advice:
    game = game if isinstance(game, Game) else Game(game)
    if game.result:
        raise Illegal("The game is over.")
    return _step(game.board) if is_solvable(game.board) else take_back(game)


def _step(board: Board) -> Advice:
    taken = cube.clues_of(board)
    if forced(taken):
        return argue(board)
    first, *other = islice(cube.completions(taken), 2)
    if not other:
        return argue(board, first ^ taken)
    move = cube.MOVES[next(cube.each(first & ~other[0]))]
    reason = f"More than one solution remains. {move.letter} at {name_of(move.cell)} keeps one."
    nudge_text = f"Nothing is forced, as several solutions remain. Choose at {name_of(move.cell)}."
    return Advice(Hint(move, "choice", reason), nudge_text)


def argue(board: Board, wanted: cube.Options = cube.ALL) -> Advice:
    """Return the simplest step that places one of the `wanted` options.

    If none has a short argument, it says that the first of them is the only way to a solution. The
    caller must know that to be true.
    """
    taken = cube.clues_of(board)
    if found := [_single(board, single) for single in forced(taken) if single.option & wanted]:
        return min(found, key=lambda step: (step.hint.kind != "cell", len(step.hint.reason)))
    if chains := eliminate(taken, wanted):
        return _by_chains(*chains)
    move = cube.MOVES[next(cube.each(wanted))]
    reason = f"{_must_be(move)}: no other letter there leads to a solution."
    nudge_text = f"Look at {name_of(move.cell)}. Try each letter that fits, and play on from it."
    return Advice(Hint(move, "search", reason), nudge_text)


def _must_be(move: Move) -> str:
    return f"{name_of(move.cell).capitalize()} must be {move.letter}"


def _line_of(move: Move, axis: int) -> str:
    return f"row {move.row}" if axis == cube.ROW else f"column {move.col}"


def _letters_in(board: Board, line: str) -> list[str]:
    return [letter for cell in LINES[line] if (letter := letter_at(board, cell)) != EMPTY]


def _single(board: Board, single: Forced) -> Advice:
    move = cube.MOVES[single.option]
    if single.axis == cube.CELL:
        in_row, in_column = (_letters_in(board, _line_of(move, a)) for a in (cube.ROW, cube.COLUMN))
        lines = [("row", in_row), ("column", in_column)]
        (fuller, most), (other, rest) = sorted(lines, key=lambda line: -len(line[1]))
        reason = f"the {fuller} has {listing(most)}"
        if more := [letter for letter in rest if letter not in most]:
            reason += f", and the {other} has {listing(more)}"
        nudge_text = (
            f"Look at {name_of(move.cell)}: only one letter fits there."
            " Cross off those that its row and its column already have."
        )
        return Advice(Hint(move, "cell", f"{_must_be(move)}: {reason}."), nudge_text)

    line = _line_of(move, single.axis)
    across, index = ("column", 1) if single.axis == cube.ROW else ("row", 0)
    blocked = [c[index] for c in LINES[line] if c != move.cell and letter_at(board, c) == EMPTY]
    have = (
        f"{across}s {listing(blocked)} have" if blocked[1:] else f"{across} {listing(blocked)} has"
    )
    reason = f"no other empty cell of {line} can take {move.letter}, as {have} it already"
    nudge_text = (
        f"Look at {line}: one of its missing letters has only one place left."
        f" For each, cross off the empty cells whose {across} already has it."
    )
    return Advice(Hint(move, "line", f"{_must_be(move)}: {reason}."), nudge_text)


def _by_chains(survivor: Forced, chains: list[Chain]) -> Advice:
    move = cube.MOVES[survivor.option]
    rivals = [cube.MOVES[chain.start] for chain in chains]
    if survivor.axis == cube.CELL:
        choices = f"only {listing(rival.letter for rival in [move, *rivals])} fit there"
        look = f"{name_of(move.cell)}, where only {1 + len(rivals)} letters fit"
    else:
        places = listing((f"at {name_of(rival.cell)}" for rival in rivals), "or")
        choices = f"{_line_of(move, survivor.axis)} can take {move.letter} only there or {places}"
        cells = listing(sorted(f"({name_of(option.cell)})" for option in [move, *rivals]), "or")
        look = f"{_line_of(move, survivor.axis)}, where one missing letter can go only at {cells}"
    stories = " ".join(map(_story, chains))
    nudge_text = (
        f"No cell or line gives a letter away now. Look at {look}. Suppose each in turn, and pencil"
        " in what it forces: all but one lead to a dead end."
    )
    return Advice(Hint(move, "chain", f"{_must_be(move)}: {choices}. {stories}"), nudge_text)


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


def take_back(game: Game) -> Advice:
    """Name the earliest wrong letter. Later ones may only follow from it."""
    require_solvable(game.puzzle)
    mistake = first_mistake(game)
    assert mistake, "a board with no solution, on a puzzle with one, has a wrong letter"
    wrong, before = mistake
    erase = Move(*wrong.cell, EMPTY)
    fault = _fault(game.board, before, wrong)
    reason = f"Take back the {wrong.letter} at {name_of(wrong.cell)}: {fault}"
    nudge_text = f"The board has gone wrong. Your first wrong letter is in row {wrong.row}:"
    nudge_text += " check that each of yours there was really forced."
    if not is_solvable(smart.place(game.board, erase)):
        reason += " It is not the only letter to take back."
    return Advice(Hint(erase, "mistake", reason), nudge_text)


def _fault(board: Board, before: Board, wrong: Move) -> str:
    """Say why a letter is wrong, from the clues and the letters placed `before` it."""
    after = smart.place(before, wrong)
    if lines := [line for line, _ in smart.repeats(after)]:
        return f"it repeats in {listing(lines)}."
    fault = "it leaves no solution."
    if wrong.cell not in smart.conflicts(board):
        fault = "it repeats nothing, yet leaves no solution."
    chain = refute(cube.clues_of(before), cube.OPTIONS[wrong])
    if not chain or len(chain.links) > _LONGEST_STORY:
        return fault
    aside = "" if after == board else " Set aside the letters that you placed after it."
    return f"{fault}{aside} {_story(chain)}"
