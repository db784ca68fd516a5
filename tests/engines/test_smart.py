import pytest
from hypothesis import given
from hypothesis import strategies as st

from smartcli.engines import smart
from smartcli.engines.errors import Illegal
from smartcli.engines.smart import CLASSIC, Game, Move

moves = st.builds(Move, st.integers(1, 5), st.integers(1, 5), st.sampled_from("SMART."))


def test_a_board_that_sums_to_391_everywhere_is_not_won():
    board = tuple("SMMMM"[-shift:] + "SMMMM"[:-shift] for shift in range(5))
    assert {sum(map(ord, line)) for line in (*board, *zip(*board, strict=True))} == {391}
    assert not smart.is_solved(board)


def test_rows_alone_do_not_win_but_any_latin_square_does():
    assert not smart.is_solved(("SMART",) * 5)
    assert smart.is_solved(("TRAMS", "RAMST", "AMSTR", "MSTRA", "STRAM"))


def test_conflicts_are_every_repeating_cell():
    assert smart.conflicts(smart.place(CLASSIC, Move(3, 1, "S"))) == [(1, 1), (3, 1), (3, 5)]
    assert smart.conflicts(smart.place(CLASSIC, Move(3, 1, "T"))) == []


@pytest.mark.parametrize("text", ["3 1 T", "3,1,t", "31t", "3, 1, T", "31 t", "+3 01 t"])
def test_spellings_of_a_move(text):
    assert smart.parse_move(text) == (3, 1, "T")


def test_only_locked_clues_stay():
    game = Game()
    game.play(Move(1, 1, "T"))
    assert game.board[0] == "TMART"
    with pytest.raises(Illegal, match="locked"):
        Game(locked=True).play(Move(1, 1, "."))
    with pytest.raises(Illegal, match="row"):
        game.play(Move(0, 1, "T"))


@given(st.lists(moves | st.sampled_from(["undo", "redo"]), max_size=30))
def test_undo_and_redo_walk_a_list_of_boards(actions):
    game, boards, position = Game(), [CLASSIC], 0
    for action in actions:
        if isinstance(action, Move):
            game.play(action)
            boards[position + 1 :] = [smart.place(boards[position], action)]
            position += 1
        elif 0 <= (target := position + (1 if action == "redo" else -1)) < len(boards):
            getattr(game, action)()
            position = target
        else:
            with pytest.raises(Illegal):
                getattr(game, action)()
        assert game.board == boards[position]


def test_a_won_game_stays_won():
    game = Game(smart.parse_grid("SMART/RTSMA/MARTS/TSMAR/ARTS."))
    game.play(Move(5, 5, "M"))
    with pytest.raises(Illegal, match="over"):
        game.undo()
