import re
from functools import reduce
from itertools import permutations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from smartcli.engines.chance import Chance
from smartcli.engines.errors import Illegal
from smartcli.engines.smart import CLASSIC, Game, Move, parse_grid, place
from smartcli.solvers.smart import cube, generate, grade, hint, nudge, solutions, steps
from smartcli.solvers.smart.cell import steps_to

# An independent solver, on sets and permutations, that shares nothing with the product's.
ROWS = ["".join(row) for row in permutations("SMART")]
CELLS = [(r, c) for r in range(1, 6) for c in range(1, 6)]
LINES = {
    f"{kind} {n}": [cell for cell in CELLS if cell[axis] == n]
    for axis, kind in enumerate(["row", "column"])
    for n in range(1, 6)
}


def fill(board, done=()):
    if len(done) == 5:
        return [done]
    return [
        square
        for row in ROWS
        if re.fullmatch(board[len(done)], row)
        and all(a != b for other in done for a, b in zip(row, other, strict=True))
        for square in fill(board, (*done, row))
    ]


def fits(board, cell):
    row, col = cell
    if board[row - 1][col - 1] != ".":
        return set()
    return set("SMART") - set(board[row - 1]) - {line[col - 1] for line in board}


def places(board, line, letter):
    return [cell for cell in LINES[line] if letter in fits(board, cell)]


def cell_steps(board):
    return [Move(*cell, *fits(board, cell)) for cell in CELLS if len(fits(board, cell)) == 1]


def line_steps(board):
    options = [(places(board, line, letter), letter) for line in LINES for letter in "SMART"]
    return [Move(*cells[0], letter) for cells, letter in options if len(cells) == 1]


def grade_by_hand(board):
    level = "easy"
    while "." in "".join(board):
        if not (moves := cell_steps(board)):
            level = "medium"
            if not (moves := line_steps(board)):
                return "hard"
        board = place(board, moves[0])
    return level


def check_chain(board, story):
    """Follow the words of a chain on the board, as a player would."""
    row, col, letter, rest = re.match(r"row (\d), column (\d) is (\w)\. Then (.*)", story).groups()
    board = place(board, start := Move(int(row), int(col), letter))
    *links, end = rest.split("; then ")
    for link in links:
        pattern = r"row (\d), column (\d) would be (\w)(?: \(its only place in (.*)\))?"
        row, col, letter, line = re.fullmatch(pattern, link).groups()
        cell = int(row), int(col)
        assert places(board, line, letter) == [cell] if line else fits(board, cell) == {letter}
        board = place(board, Move(*cell, letter))
    if found := re.match(r"no letter would fit row (\d), column (\d)", end):
        row, col = map(int, found.groups())
        assert (board[row - 1][col - 1], fits(board, (row, col))) == (".", set())
    else:
        line, letter = re.match(r"(\w+ \d) would have no place for (\w)", end).groups()
        assert letter not in [board[r - 1][c - 1] for r, c in LINES[line]]
        assert places(board, line, letter) == []
    return start


def test_there_are_161280_squares():
    assert len(set(cube.completions(0))) == 161_280


def test_the_classic_board_has_one_solution():
    solution = parse_grid("SMART/RTSMA/MARTS/TSMAR/ARTSM")
    assert list(solutions(CLASSIC)) == fill(CLASSIC) == [solution]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_puzzles_are_unique_graded_and_varied(level):
    puzzles = {generate(level, Chance(str(seed))) for seed in range(40)}
    assert len(puzzles) == 40
    for puzzle in puzzles:
        assert len(fill(puzzle)) == 1
        assert grade_by_hand(puzzle) == grade(puzzle) == level


@pytest.mark.parametrize("seed", range(25))
def test_each_step_is_the_simplest_and_its_reason_holds(seed):
    board = generate("hard", Chance(str(seed)))
    [solution] = fill(board)
    for step in steps(board):
        move, kind, reason = step.move, step.kind, step.reason
        assert reason.startswith(f"Row {move.row}, column {move.col} must be {move.letter}: ")
        if cell_steps(board):
            assert kind == "cell"
            assert move in cell_steps(board)
            assert sorted(re.findall("[SMART]", reason.split(": ")[1] + move.letter)) == [*"AMRST"]
            for line, letters in re.findall(
                r"the (row|column) has ((?:[SMART]|, | and )+)", reason
            ):
                cells = LINES[f"{line} {move.row if line == 'row' else move.col}"]
                assert set(re.findall("[SMART]", letters)) <= {
                    board[r - 1][c - 1] for r, c in cells
                }
        elif line_steps(board):
            assert kind == "line"
            assert move in line_steps(board)
            line, across, numbers = re.search(
                r"of (\w+ \d) .* as (row|column)(.*)", reason
            ).groups()
            crossings = [LINES[f"{across} {n}"] for n in re.findall(r"\d", numbers)]
            empty = {(r, c) for r, c in LINES[line] if board[r - 1][c - 1] == "."} - {move.cell}
            assert {cell for cells in crossings for cell in cells if cell in LINES[line]} == empty
            assert all(move.letter in [board[r - 1][c - 1] for r, c in cs] for cs in crossings)
        else:
            choices = {move, *(check_chain(board, s) for s in reason.split("Suppose ")[1:])}
            complete = [{Move(*move.cell, letter) for letter in fits(board, move.cell)}] + [
                {Move(*cell, move.letter) for cell in places(board, line, move.letter)}
                for line in (f"row {move.row}", f"column {move.col}")
            ]
            assert kind == "chain"
            assert choices in complete
        board = place(board, move)
    assert board == solution


def test_a_wrong_letter_that_repeats_nothing_is_named():
    game = Game()
    for move in Move(3, 1, "T"), Move(2, 5, "A"):
        game.play(move)
    assert hint(game).move == Move(3, 1, ".")
    assert "Take back the T at row 3, column 1: it repeats nothing" in hint(game).reason


@given(st.lists(st.builds(Move, st.integers(1, 5), st.integers(1, 5), st.sampled_from("SMART..."))))
def test_hints_win_from_any_position(moves):
    game = Game()
    for move in moves:
        game.play(move)
    for _ in range(50):  # At worst, every cell is emptied and filled again.
        if not game.result:
            game.play(hint(game).move)
    assert game.result == "won"


@given(st.integers(0, 9), st.lists(st.tuples(st.sampled_from(CELLS), st.sampled_from("SMART."))))
def test_the_earliest_wrong_letter_is_named_with_a_true_reason(seed, moves):
    game, placed = Game(generate("medium", Chance(str(seed))), locked=True), []
    [solution] = fill(game.puzzle)
    for (row, col), letter in moves:
        if game.puzzle[row - 1][col - 1] == "." != game.board[row - 1][col - 1] == letter:
            game.play(Move(row, col, letter))  # Placing it again does not make it newer.
        elif game.puzzle[row - 1][col - 1] == ".":
            game.play(move := Move(row, col, letter))
            placed = [m for m in placed if m.cell != move.cell] + [move] * (letter != ".")
    wrong = [move for move in placed if move.letter != solution[move.row - 1][move.col - 1]]
    assume(wrong)
    advice, first = hint(game), wrong[0]
    assert (advice.move, advice.kind) == (Move(*first.cell, "."), "mistake")
    assert ("not the only" in advice.reason) == (len(wrong) > 1)
    assert f"gone wrong. Your first wrong letter is in row {first.row}" in nudge(game)
    before = reduce(place, placed[: placed.index(first)], game.puzzle)
    for line in re.findall(r"(?:repeats in|\d and) (\w+ \d)", advice.reason):
        assert first.cell in LINES[line]
        assert first.letter in [before[r - 1][c - 1] for r, c in LINES[line]]
    for story in advice.reason.split("Suppose ")[1:]:
        assert check_chain(before, story.partition(" It is not")[0]) == first


@pytest.mark.parametrize("seed", range(8))
def test_a_nudge_points_to_the_hint_and_keeps_its_letter_back(seed):
    board = generate("hard", Chance(str(seed)))
    for step in steps(board):
        message, (row, col, _) = nudge(board), step.move
        assert not re.search(r"\b[SMART]\b", message)
        if step.kind == "line":
            line = re.search(r"Look at (\w+ \d):", message)[1]
            assert places(board, line, step.move.letter) == [(row, col)]
        else:
            assert f"row {row}, column {col}" in message
        if count := re.search(r"only (one|\d) letters? fit", message):
            assert len(fits(board, (row, col))) == int(count[1].replace("one", "1"))
        board = place(board, step.move)


def fewest_steps(board, cell):
    boards = {board}
    for count in range(26):
        if any(each[cell[0] - 1][cell[1] - 1] != "." for each in boards):
            return count
        boards = {place(b, move) for b in boards for move in cell_steps(b) + line_steps(b)}
    return None


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("seed", range(4))
def test_one_cell_takes_the_fewest_steps_and_each_holds(level, seed):
    chance = Chance(f"cell {seed}")
    puzzle = generate(level, chance)
    for board in puzzle, (*puzzle[:4], "....."):
        squares = fill(board)
        for row, col in chance.shuffled([cell for cell in CELLS if fits(board, cell)])[:3]:
            if len({square[row - 1][col - 1] for square in squares}) > 1:
                with pytest.raises(Illegal, match="could be"):
                    steps_to(board, (row, col))
                continue
            found, now = steps_to(board, (row, col)), board
            assert found[-1].move == (row, col, squares[0][row - 1][col - 1])
            assert fewest_steps(board, (row, col)) in (len(found), None)
            for step in found:
                stories = step.reason.split("Suppose ")[1:]
                assert stories or step.move in cell_steps(now) + line_steps(now)
                for story in stories:
                    check_chain(now, story)
                now = place(now, step.move)


def test_a_hard_cell_keeps_no_step_that_it_can_do_without():
    board = generate("hard", Chance("0"))
    needed = [len(steps_to(board, cell)) for cell in CELLS if fits(board, cell)]
    assert max(needed) <= 3


def test_an_empty_board_is_filled_by_free_choices():
    assert next(steps((".....",) * 5)).kind == "choice"
    assert grade((".....",) * 5) is None


@pytest.mark.parametrize(
    ("grid", "cause"), [("SS" + "." * 23, "S repeats in row 1"), ("SMAR.....T" + "." * 15, "every")]
)
def test_a_board_with_no_solution(grid, cause):
    with pytest.raises(Illegal, match=cause):
        list(steps(parse_grid(grid)))


def test_a_step_is_still_found_if_no_chain_is(monkeypatch):
    monkeypatch.setattr("smartcli.solvers.smart.hints.eliminate", lambda *_: None)
    puzzle = generate("hard", Chance("search"))
    found = list(steps(puzzle))
    assert "search" in {step.kind for step in found}
    assert [reduce(place, [step.move for step in found], puzzle)] == fill(puzzle)
