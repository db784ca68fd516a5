from collections import Counter

import pytest

from benchmarks import coach, fit_slopes
from smartcli.engines.mastermind import Game, Size, Turn, all_codes, score
from smartcli.solvers.mastermind import candidates, estimates, hint, par, review

CLASSIC = Size(4, 6)


def played(secret, *guesses):
    return [Turn(guess, score(secret, guess)) for guess in guesses]


def test_counts_and_contradictions():
    rows = review(CLASSIC, turns := played("3456", "1122", "3333", "1333", "3456"))
    assert [(r.before, r.after) for r in rows] == [(1296, 256), (256, 108), (108, 27), (27, 1)]
    assert [row.contradicts for row in rows] == [[], [], [1, 2], []]
    assert rows[1].suggested == hint(CLASSIC, turns[:1]).guess


def test_par_is_what_the_hints_average():
    assert par(CLASSIC) == pytest.approx(5625 / 1296, abs=0.001)
    assert par(Size(8, 6)) == pytest.approx(6.185, abs=0.07)
    assert par(Size(4, 10), repeats=False) == pytest.approx(26274 / 5040, abs=0.06)


@pytest.mark.parametrize("size", [Size(1, 1), Size(3, 4), CLASSIC, Size(6, 5)], ids=str)
def test_turns_are_par_plus_cost_less_luck(size):
    for turns in coach.games(size, 3, "fit"):
        for padding in 0, 10 - len(turns):  # The second game is won on the last try.
            game = turns[:1] * padding * (len(turns) > 1) + turns
            rows = review(size, game)
            assert min(row.cost for row in rows) >= 0
            total = par(size) + sum(row.cost - row.luck for row in rows)
            assert total == pytest.approx(len(game), abs=0.02)


def test_cost_is_blind_to_the_secret_and_luck_averages_nothing():
    size, first = Size(3, 4), played("334", "112")
    codes = candidates(size, first)
    rows = [review(size, first + played(code, "333"))[1] for code in codes]
    assert len({row.cost for row in rows}) == 1
    assert rows[0].cost > 0
    assert sum(row.luck for row in rows) / len(rows) == pytest.approx(0, abs=0.001)
    assert {(row.after, row.luck > 0) for row in rows} == {(1, True), (3, False)}


@pytest.mark.parametrize("size", [CLASSIC, Size(6, 6)], ids=str)
def test_the_solvers_own_moves_cost_nothing_and_a_repeat_costs_a_guess(size):
    game = Game(size, "345612"[: size.pegs])
    while not game.result:
        game.play(hint(size, game.turns).guess)
    assert {(row.cost, row.grade) for row in review(size, game.turns)} == {(0, "best")}
    again = review(size, game.turns[:1] * 2)[1]
    assert (again.cost, again.luck, again.grade) == (1, 0, "mistake")


def test_grades_of_openings():
    openings = {"6546": "best", "1122": "good", "1111": "mistake"}
    assert {g: review(CLASSIC, played("3456", g))[0].grade for g in openings} == openings


def test_costs_agree_with_playing_the_hints_out():
    assert max(coach.cost_errors(2)) <= 0.001


def test_every_board_but_the_classic_one_has_a_slope():
    assert all(0 <= estimates.slope_of(first.rules) < 3 for first in fit_slopes.starts())


def test_the_last_try_is_a_code_that_fits():
    turns = played("2121", *["6635", "1665", "6125"] * 3)
    advice = hint(CLASSIC, turns)
    assert advice.possible is True
    assert advice.guess in candidates(CLASSIC, turns)
    costs = {
        guess in candidates(CLASSIC, turns): review(CLASSIC, turns + played("2121", guess))[-1].cost
        for guess in ("2221", "2121")
    }
    assert costs == {False: 1, True: 0}
    assert review(CLASSIC, turns + played("2121", "2221", "2121"))[9].cost < 0.02  # A longer board.


@pytest.mark.parametrize("rows", [["1111", "2222"], ["1122"], ["1234", "2345"], ["6635", "1665"]])
def test_with_two_tries_left_the_hint_wins_most_often(rows):
    turns = played("2121", *(rows * 8)[:8])
    codes, advice = candidates(CLASSIC, turns), hint(CLASSIC, turns)
    wins = {g: len(Counter(score(code, g) for code in codes)) for g in all_codes(CLASSIC)}
    assert wins[advice.guess] == max(wins.values())
    worse = max((g for g in wins if wins[g] < wins[advice.guess]), key=wins.get)
    ours, theirs = (review(CLASSIC, turns + played("2121", g))[-1] for g in (advice.guess, worse))
    assert ours.cost == 0
    assert ours.suggested == advice.guess
    assert theirs.cost > 0


@pytest.mark.parametrize("guess", ["3344", "3334", "3333", "3456"])
def test_with_two_tries_left_a_guess_costs_the_share_of_wins_that_it_gives_up(guess):
    """Or its usual cost, if that is more, as it is for 3456."""
    turns = played("3456", "1122", guess)
    codes = candidates(CLASSIC, turns[:1])
    wins = {g: len({score(code, g) for code in codes}) for g in (guess, "3345")}
    given_up = (wins["3345"] - wins[guess]) / wins["3345"]
    usual, item = (review(CLASSIC, turns, max_turns=tries)[1] for tries in (10, 3))
    assert item.suggested == "3345"
    assert item.cost == pytest.approx(usual.cost if guess == "3456" else given_up, abs=0.001)
    assert item.cost >= max(usual.cost, given_up) - 0.001


def test_a_guess_that_leaves_nothing_to_chance_has_no_luck_in_the_last_tries():
    *_, ninth, tenth = review(CLASSIC, played("2121", *["6635", "1665", "6125"] * 3, "2221"))
    assert (ninth.cost, ninth.luck, tenth.cost, tenth.luck) == (1, 0, 1, 0)


def test_on_the_last_try_a_hit_is_lucky_and_any_miss_is_not():
    turns = played("2121", *["6635", "1665", "6125"] * 3)
    codes = candidates(CLASSIC, turns)
    luck = {code: review(CLASSIC, turns + played(code, "2121"))[-1].luck for code in codes}
    assert [code for code in codes if luck[code] >= 0] == ["2121"]
    assert sum(luck.values()) == pytest.approx(0, abs=0.01)


def test_each_grade_is_for_the_costs_that_the_manual_gives_it():
    size, limits = Size(3, 5), {"best": 0.02, "good": 0.15, "loose": 0.5, "mistake": 9}
    items = [item for turns in coach.games(size, 12, "any") for item in review(size, turns)]
    for item in items:
        assert item.grade == next(grade for grade, limit in limits.items() if item.cost < limit)
    assert {int(item.cost * 10) for item in items} >= {0, 1, 2, 3, 4, 5}


def test_an_openings_cost_is_its_total_over_the_best():
    costs = {guess: review(CLASSIC, played("3456", guess))[0].cost for guess in ("2561", "6565")}
    assert costs == {"2561": round(48 / 1296, 3), "6565": round(77 / 1296, 3)}


def test_in_hard_mode_par_and_cost_are_those_of_hard_play():
    assert par(CLASSIC, hard=True) == pytest.approx(5660 / 1296, abs=0.001)
    game = Game(CLASSIC, "3632")
    while not game.result:
        game.play(hint(CLASSIC, game.turns, hard=True).guess)
    assert {row.cost for row in review(CLASSIC, game.turns, hard=True)} == {0}
    costs = {"1234": 0.064, "1122": 0.071, "1222": 0.145}
    assert {g: review(CLASSIC, played("3456", g), hard=True)[0].cost for g in costs} == costs


def test_the_last_two_tries_follow_the_limit():
    turns = played("1235", "1234")
    assert not hint(CLASSIC, turns).possible
    assert hint(CLASSIC, turns, max_turns=2).possible
    tested = turns + played("1235", hint(CLASSIC, turns).guess)
    assert review(CLASSIC, tested)[-1].cost == 0
    assert review(CLASSIC, tested, max_turns=2)[-1].cost == 1
