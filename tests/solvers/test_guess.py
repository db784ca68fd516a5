import pytest

from smartcli.engines.errors import Illegal
from smartcli.engines.guess import Game, Turn
from smartcli.solvers.guess import hint


@pytest.mark.parametrize(("low", "high"), [(1, 100), (-100, -1), (5, 5)])
def test_seven_guesses_find_any_of_100_numbers(low, high):
    for secret in range(low, high + 1):
        game = Game(low, high, secret)
        while not game.result and len(game.turns) < 7:
            game.play(hint(low, high, game.turns).guess)
        assert game.result == "won"


def test_wasted_guesses_do_not_widen_the_range():
    turns = [Turn(40, "higher"), Turn(10, "higher"), Turn(500, "lower")]
    assert hint(1, 100, turns)[:3] == (70, 41, 100)


def test_the_two_answers_at_odds_are_named():
    turns = [Turn(50, "higher"), Turn(75, "lower"), Turn(51, "lower")]
    with pytest.raises(
        Illegal, match="answer 1 says higher than 50, and answer 3 says lower than 51"
    ):
        hint(1, 100, turns)
    with pytest.raises(Illegal, match="higher than 100, and the range ends at 100"):
        hint(1, 100, [Turn(100, "higher")])
