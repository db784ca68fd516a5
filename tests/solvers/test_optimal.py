"""Hints that say they are the best, and reviews that are exact, against the plain search."""

from math import inf

import pytest

from benchmarks import mastermind_proofs
from benchmarks.mastermind_play import BULLS_AND_COWS, PUBLISHED_TOTALS, play_out, total_guesses
from smartcli.engines.chance import Chance
from smartcli.engines.mastermind import Rules, Size, Turn, random_code, score
from smartcli.solvers.mastermind import advice, book, candidates, hint, plans, review
from smartcli.solvers.mastermind.exact import Search
from smartcli.solvers.mastermind.position import GameSoFar
from smartcli.solvers.mastermind.reviews import Referee
from tests.solvers.plain_mastermind import (
    plain_total,
    plain_total_with,
    some_positions,
    under_every_rule,
)
from tests.support import call

SMALL = under_every_rule(Size(2, 5), Size(3, 3), Size(4, 2))


def advise(rules, turns):
    """Get a hint that is not remembered from an earlier call."""
    return advice.advise(GameSoFar(rules, turns))


@pytest.mark.parametrize("rules", SMALL, ids=book.board_name)
def test_a_hint_is_optimal_whenever_a_sure_win_is_left(rules):
    for turns, codes in some_positions(rules, 15):
        for tries in range(1, 7):
            given = advise(rules._replace(max_turns=len(turns) + tries), turns)
            least = plain_total(rules, codes, tries)
            assert given.optimal == (least < inf)
            assert ("proved best" in given.reason) == (given.optimal and len(codes) > 1)
            if given.optimal:
                assert plain_total_with(rules, codes, given.guess, tries) == least
            elif tries > 2:
                unlimited = plain_total(rules, codes, 99)
                assert plain_total_with(rules, codes, given.guess, 99) == unlimited


@pytest.mark.parametrize("rules", SMALL, ids=book.board_name)
def test_a_cost_is_the_guesss_least_total_over_the_positions(rules):
    chance = Chance("costs")
    for turns, codes in some_positions(rules, 15):
        if any(answer.black == rules.pegs for _, answer in turns):
            continue
        for tries in range(1, 7):
            guess = chance.choice(codes if rules.hard else list(rules.codes()))
            limited = rules._replace(max_turns=len(turns) + tries)
            last = Turn(guess, score(chance.choice(codes), guess))
            item = Referee(limited, [*turns, last]).review()[-1]
            had_win = plain_total(rules, codes, tries) < inf
            lost_it = had_win and plain_total_with(rules, codes, guess, tries) == inf
            assert item.gave_up_win == lost_it
            if lost_it:
                assert (item.cost, item.grade) == (1, "mistake")
            elif had_win or tries > 2:
                left = tries if had_win else 99
                extra = plain_total_with(rules, codes, guess, left) - plain_total(
                    rules, codes, left
                )
                assert item.cost == round(extra / len(codes), 3)


@pytest.mark.parametrize("rules", under_every_rule(Size()), ids=book.board_name)
def test_every_classic_hint_is_proved_and_following_them_takes_that_total(rules):
    for turns, codes in some_positions(rules, 8):
        assert advise(rules, turns).optimal
        if turns:
            played = total_guesses(play_out(rules, codes, turns)) - len(turns) * len(codes)
            assert played == Search(rules, codes).best(99).total


@pytest.mark.parametrize(
    "rules",
    [BULLS_AND_COWS, Rules.of(Size(4, 8)), Rules.of(Size(5, 6)), Rules.of(Size(5, 8))],
    ids=book.board_name,
)
def test_on_larger_boards_the_opening_is_not_proved_and_the_endgame_is(rules):
    assert not advise(rules, ()).optimal
    chance = Chance("endgames")
    for _ in range(8):
        secret, game = random_code(rules.size, chance, repeats=rules.repeats), GameSoFar(rules)
        while game.now.count > 30:
            guess = random_code(rules.size, chance, repeats=rules.repeats)
            game.add(Turn(guess, score(secret, guess)))
        assert advice.advise(game).optimal


def test_the_largest_board_proves_only_a_code_that_tells_all_the_others_apart():
    size, rows = Size(8, 6), ["11111111=6,0", "11111122=6,0"]
    apart = hint(size, [*rows, "11111134=6,1"])
    assert (apart.remaining, apart.optimal) == (4, True)
    alike = hint(size, [*rows, "11111134=7,0", "11111133=6,0"])
    assert (alike.remaining, alike.optimal) == (3, False)


def test_a_search_that_runs_out_of_work_proves_nothing(monkeypatch):
    rules, turns = (
        Rules.of(Size(4, 8)),
        [Turn("1234", score("1256", "1234")), Turn("1155", score("1256", "1155"))],
    )
    assert advise(rules, turns).optimal
    monkeypatch.setattr(plans, "_WORK", 100)
    quick = advise(rules, turns)
    assert (quick.optimal, "proved" in quick.reason) == (False, False)
    assert quick.guess == GameSoFar(rules, turns).now.quick_guess()


def test_the_classic_board_has_no_limit_on_work(monkeypatch):
    monkeypatch.setattr(plans, "_WORK", 100)
    assert hint(Size(), ["1234=1,1", "2341=0,2"]).optimal  # One of the slowest positions.


def test_with_no_sure_win_an_early_hint_is_the_one_for_no_limit():
    for turns, _ in some_positions(Rules(), 8):
        short = advise(Rules(max_turns=len(turns) + 3), turns)
        assert short.optimal or short.guess == advise(Rules(max_turns=100), turns).guess


def test_a_cost_is_estimated_if_one_of_its_parts_is_not_proved():
    size = Size(4, 7)
    assert hint(size).optimal
    [opening] = review(size, ["1111=0,0"])
    assert 0.4 < opening.cost < 0.7


def test_par_and_luck_follow_the_limit_on_tries():
    rules = Rules.of(Size(4, 6), max_turns=5)
    assert Referee(rules).par == round(5626 / 1296, 3)
    # These codes take 1,122 guesses within four more tries, though five would allow 1,107.
    codes = candidates(Size(), ["1112=0,1"])
    [item] = review(Size(), ["1112=0,1"], max_turns=5)
    assert item.luck == pytest.approx(5808 / 1296 - 1 - 1122 / len(codes), abs=0.001)


def test_the_benchmark_confirms_only_what_is_proved(monkeypatch, capsys):
    rules = Rules.of(Size(4, 5))
    assert mastermind_proofs.is_confirmed(rules)
    assert "2,463 in 5; published: 2,463" in capsys.readouterr().out
    monkeypatch.setitem(PUBLISHED_TOTALS, rules, 2462)
    assert not mastermind_proofs.is_confirmed(rules)


def test_past_the_limit_a_real_board_has_none():
    rows = ["1111=1,0", "2222=1,0"]
    assert hint(Size(), rows, max_turns=2) == hint(Size(), rows, max_turns=100)


def test_the_event_says_whether_a_hint_is_optimal():
    assert call("solve mastermind --json 1122=1,0").one("hint")["optimal"] is True
    assert call("solve mastermind --json --pegs 5 11223=1,0").one("hint")["optimal"] is False


def test_a_lost_sure_win_is_named_and_not_put_down_to_luck():
    size, turns = Size(), []
    secret = "4421"
    while len(turns) < 5:  # The hints for ten tries lose this game in five.
        guess = hint(size, turns).guess
        turns.append(Turn(guess, score(secret, guess)))
    [fault] = [item for item in review(size, turns, max_turns=5) if item.gave_up_win]
    assert not any(item.gave_up_win for item in review(size, turns))
    options = f"--name A --pegs 4 --colors 6 --max-turns 5 --secret {secret} --review"
    moves = [guess for guess, _ in turns]
    out = call(f"mastermind {options}", *moves).out
    assert "You lost." in out
    assert f"Mistake: it gave up a sure win, which {fault.suggested}" in out
    assert f"your choices cost 1.0. Guess {fault.turn} gave up a sure win." in out
    verdict = call(f"mastermind {options} --json", *moves).one("verdict")
    assert verdict["cost"] > abs(verdict["luck"])
