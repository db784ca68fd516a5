"""The exact search, against a plain one that has no bounds and no bit masks."""

from itertools import product
from math import inf

import pytest

from benchmarks.mastermind_play import PUBLISHED_TOTALS
from smartcli.engines.chance import Chance
from smartcli.engines.mastermind import Rules, Size, score
from smartcli.solvers.mastermind import book
from smartcli.solvers.mastermind.codeset import every_code
from smartcli.solvers.mastermind.exact import NO_SURE_WIN, Search, tree_bound
from smartcli.solvers.mastermind.mirrors import symmetries
from tests.solvers.plain_mastermind import (
    plain_total,
    plain_total_with,
    some_positions,
    under_every_rule,
)

SIZES = [Size(1, 5), Size(2, 2), Size(2, 4), Size(2, 6), Size(3, 3), Size(3, 4), Size(4, 2)]


@pytest.mark.parametrize("rules", under_every_rule(*SIZES, Size(5, 2)), ids=book.board_name)
def test_the_search_agrees_with_a_plain_one(rules):
    for _, codes in some_positions(rules, 25):
        for tries in *range(1, 7), 99:
            plan = Search(rules, codes).best(tries)
            assert plan.total == plain_total(rules, codes, tries)
            if plan != NO_SURE_WIN:
                assert plan.guess in (codes if rules.hard else rules.codes())
                assert plain_total_with(rules, codes, plan.guess, tries) == plan.total
                assert plan.optimal
                assert plan.longest <= tries
                assert plain_total_with(rules, codes, plan.guess, plan.longest) == plan.total


@pytest.mark.parametrize("rules", under_every_rule(Size(4, 4), Size(3, 6)), ids=book.board_name)
def test_it_agrees_on_any_set_of_codes(rules):
    chance = Chance("sets")
    for count in range(1, 15):
        codes = tuple(sorted(chance.shuffled(list(rules.codes()))[:count]))
        for tries in 2, 3, 99:
            assert Search(rules, codes).best(tries).total == plain_total(rules, codes, tries)


QUICK = [rules for rules in PUBLISHED_TOTALS if len(list(rules.codes())) <= 1300]


@pytest.mark.parametrize("rules", QUICK, ids=book.board_name)
def test_it_proves_the_published_totals(rules):
    assert Search(rules, list(rules.codes())).best(99).total == PUBLISHED_TOTALS[rules]


@pytest.mark.parametrize(
    ("rules", "tries", "total", "work"),
    [
        (Rules(), 99, 5625, 128_620),
        (Rules(), 5, 5626, 148_748),
        (Rules(hard=True), 99, 5660, 84_957),
        (Rules(repeats=False), 99, 1446, 3_643),
        (Rules.of(Size(3, 8)), 99, 2359, 40_023),
    ],
)
def test_the_work_is_the_same_on_every_machine(rules, tries, total, work):
    """A bound that is too low still gives the right total, so only the count of work shows it."""
    codes = list(rules.codes())
    search = Search(rules, codes)
    assert (search.best(tries).total, search.work_done) == (total, work)


def test_a_search_that_runs_out_of_work_keeps_the_best_plan_so_far():
    rules = Rules.of(Size(3, 4))
    codes = tuple(rules.codes())
    plans = [Search(rules, codes, work).best(99, "111") for work in range(0, 2000, 20)]
    found = [plan for plan in plans if plan]
    assert plans == [None] * (len(plans) - len(found)) + found
    assert [plan.total for plan in found] == sorted((plan.total for plan in found), reverse=True)
    assert (plans[0], found[0].guess, found[0].optimal) == (None, "111", False)
    assert (found[-1].total, found[-1].optimal) == (206, True)
    assert any(plan.guess != "111" and not plan.optimal for plan in found)
    for plan in set(found):
        assert plain_total_with(rules, codes, plan.guess, plan.longest) == plan.total


@pytest.mark.parametrize("rules", under_every_rule(Size(2, 4), Size(3, 3)), ids=book.board_name)
def test_a_favorite_is_kept_only_if_no_guess_is_better(rules):
    for _, codes in some_positions(rules, 6):
        for favorite, tries in product(codes if rules.hard else rules.codes(), (2, 3, 99)):
            plan, least = (
                Search(rules, codes).best(tries, favorite),
                plain_total(rules, codes, tries),
            )
            assert plan.total == least
            is_best = plain_total_with(rules, codes, favorite, tries) == least < inf
            assert (plan.guess == favorite) == is_best


def test_the_examples_in_the_docstrings():
    assert (tree_bound(6, 9, branches=3), tree_bound(6, 2, branches=3)) == (13, inf)
    assert Search(Rules.of(Size(2, 4)), ["11", "12", "13", "14"]).best(9).total == 9


def test_symmetries_turn_the_codes_into_themselves():
    codes = [code for code in Rules().codes() if score(code, "1123") == (0, 1)]
    mirrors = symmetries(Size(), codes)
    assert all(sorted(map(mirror, codes)) == codes for mirror in mirrors)
    assert {"1236", "2135", "1352"} <= {mirror("1235") for mirror in mirrors}


@pytest.mark.parametrize("size", [Size(1, 3), Size(2, 10), Size(3, 4)], ids=str)
def test_a_mirror_picks_the_first_code_of_each_pair(size):
    codes, code_set = list(Rules.of(size).codes()), every_code(size)
    for mirror in symmetries(size, codes):
        picked = code_set.codes(mirror.first_of_pairs(code_set))
        assert list(picked) == [code for code in codes if code <= mirror(code)]
