"""That a review's work is bounded, and goes where it matters. Work is counted, and never timed."""

import pytest

from benchmarks import mastermind_speed, waits
from smartcli.engines.chance import Chance
from smartcli.engines.mastermind import Rules, Size, Turn, score
from smartcli.solvers.mastermind import estimates, hint, par, review, reviews
from smartcli.solvers.mastermind.allowance import Allowance
from smartcli.solvers.mastermind.exact import Search
from smartcli.solvers.mastermind.lesson.shapes import advise_on_shape
from smartcli.solvers.mastermind.position import GameSoFar
from smartcli.solvers.mastermind.quick_search import choose
from smartcli.solvers.mastermind.reviews import Referee

MIDDLING = Size(7, 4)


def played(secret, *guesses):
    return [Turn(guess, score(secret, guess)) for guess in guesses]


@pytest.fixture
def searches(monkeypatch):
    """List each exact search as it begins, as its codes and itself."""
    begun, begin = [], Search.__init__

    def spy(search, rules, codes, work):
        begun.append((tuple(codes), search))
        begin(search, rules, codes, work)

    monkeypatch.setattr(Search, "__init__", spy)
    return begun


def test_a_guess_that_rules_nothing_out_starts_no_new_search(searches):
    items = review(MIDDLING, played("1234334", *["4433213"] * 90), max_turns=100)
    searched = [codes for codes, _ in searches]
    assert len(set(searched)) == len(searched) > 0
    assert {item.cost for item in items[1:]} == {1}


def test_advice_starts_few_searches_of_its_own(searches):
    game = GameSoFar.of(Rules.of(Size(5, 8), max_turns=6), ["76345=1,3", "63175=3,0"])
    game.now.best_guess(game.tries_left)
    searches.clear()
    advise_on_shape(game)
    assert len(searches) <= 1


def test_a_review_has_one_allowance_and_spends_it_on_the_latest_turns(monkeypatch, searches):
    turns = played("3211323", "3224133", "1322342", "3211233", "3211323")
    review(MIDDLING, turns)
    in_full = [codes for codes, _ in searches]
    searches.clear()
    monkeypatch.setattr(reviews, "_WORK", 100)
    review(MIDDLING, turns)
    in_part = [codes for codes, _ in searches]
    assert 0 < len(in_part) < len(in_full)
    assert max(map(len, in_part)) < max(map(len, in_full))
    assert sum(search.work_done for _, search in searches[:-1]) < 100  # The last may overrun.


def test_par_is_played_out_only_where_the_allowance_covers_it(monkeypatch):
    monkeypatch.setattr(estimates, "played_out", lambda rules, codes, guess: 99 * len(codes))
    assert par(Size(5, 6)) < 5
    monkeypatch.setattr(reviews, "_WORK", 10**6)
    assert par(Size(5, 6)) == 99


@pytest.mark.parametrize("style", waits.STYLES)
def test_a_review_with_no_work_to_spend_still_judges_every_turn(monkeypatch, style):
    monkeypatch.setattr(reviews, "_WORK", 0)
    rules = Rules.of(Size(5, 6))
    turns = waits.play(rules, style, Chance("haste")).turns
    referee = Referee(rules, turns)
    items = referee.review()
    assert [item.guess for item in items] == [turn.guess for turn in turns]
    assert min(item.cost for item in items) >= 0
    assert referee.par == par(rules.size)


@pytest.mark.parametrize("size", [MIDDLING, Size(5, 8), Size(8, 6)], ids=str)
def test_whoever_follows_the_hints_is_not_blamed(size):
    secret, turns = Rules.of(size).draw(Chance("follower")), []
    while not turns or turns[-1].guess != secret:
        turns += played(secret, hint(size, turns).guess)
    assert all(item.suggested == item.guess for item in review(size, turns))


def test_a_sure_win_counts_though_it_is_not_proved_the_shortest():
    size = Size(7, 6)
    rows = ["5114256=1,2", "3541636=1,3", "4411313=1,4", "2466355=0,3", "3213444=2,4"]
    advice = hint(size, rows, max_turns=7)
    assert (advice.remaining, advice.optimal) == (8, False)
    items = review(size, [*rows, "3324412=3,4"], max_turns=7)
    assert [item.turn for item in items if item.gave_up_win] == [6]
    # With tries to spare, the same guess still wins for sure.
    assert not any(item.gave_up_win for item in review(size, [*rows, "3324412=3,4"], max_turns=9))


def test_once_the_work_is_spent_the_quick_search_is_hasty():
    rules = Rules.of(Size(8, 6))
    codes, spent = [rules.draw(Chance(str(number))) for number in range(500)], []
    for work in 10**9, 0:
        choose(rules, codes, allowance=(allowance := Allowance(work)))
        spent.append(work - allowance.left)
    assert spent[0] > 5 * spent[1] > 0


def test_the_benchmarks_baseline_plays_by_the_rules_that_it_is_given():
    one_try, no_repeats = Rules.of(Size(3, 2), max_turns=1), Rules.of(Size(2, 2), repeats=False)
    assert len(list(mastermind_speed.ours(one_try, games=5))) == 5
    assert len(list(mastermind_speed.ours(no_repeats, games=1))) <= 2
