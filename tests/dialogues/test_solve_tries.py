"""solve mastermind, with and without a limit on tries."""

import pytest

from smartcli.engines.mastermind import Size
from smartcli.solvers.mastermind import hint
from tests.support import call

ROW = "1234=3,0"  # Its best follow-up cannot be the secret.
SPENT = "The rows have used up --max-turns 2. A longer game is taken to have no limit.\n"


def advice(rows, options=""):
    return call(f"solve mastermind {f'{ROW} ' * rows} {options} --json")


@pytest.mark.parametrize("rows", [7, 8, 9, 10, 11])
def test_without_a_limit_the_number_of_rows_changes_nothing(rows):
    assert advice(rows) == advice(1)


def test_without_a_limit_no_review_speaks_of_one():
    reviews = advice(10, "--review").events("review")
    assert [(item["cost"], item["gave_up_win"]) for item in reviews[1:]] == [(1, False)] * 9


@pytest.mark.parametrize("tries", [2, 3, 4, 5])
def test_the_hint_is_the_one_for_that_many_tries(tries):
    given = advice(1, f"--max-turns {tries}")
    wanted = hint(Size(), [ROW], max_turns=tries)
    assert (given.one("hint")["move"], given.one("hint")["reason"]) == (wanted.guess, wanted.reason)
    assert ("On the last try" in wanted.reason) == (tries == 2)
    assert given.err == ""


def test_rows_past_the_limit_get_one_note_and_the_usual_hint():
    assert advice(2, "--max-turns 2") == advice(2)._replace(err=SPENT)
    assert call("solve mastermind --max-turns 2", ROW, ROW, ROW, "1235=4,0").err == SPENT
    assert advice(1, "1235=4,0 --max-turns 2").err == ""
    assert advice(2, "1235=4,0 --max-turns 2").err == SPENT


@pytest.mark.parametrize("tries", [0, 101])
def test_a_limit_out_of_range_is_refused(tries):
    result = advice(1, f"--max-turns {tries}")
    assert result.status == 2
    assert "from 1 to 100" in result.err
