"""`--columns` says what the two numbers of a typed row count, wherever the row is typed."""

import re
from itertools import permutations

import pytest

from smartcli.engines.count_order import CountOrder
from smartcli.engines.errors import Refusal
from smartcli.engines.mastermind import Rules, Size, all_codes, score
from smartcli.readers.typed_answers import read_lone_code
from tests.support import call

SECRET, GUESSES = "3632", ["1122", "1344", "3526", "2366"]
FITTING = [c for c in all_codes(Size()) if all(score(c, g) == score(SECRET, g) for g in GUESSES)]
ORDERS = [",".join(pair) for pair in permutations(["black", "white", "total"], 2)]
TOTAL_FIRST = "solve mastermind --columns guess,total,black"


def numbers(order, guess):
    black, white = score(SECRET, guess)
    counts = {"black": black, "white": white, "total": black + white}
    return [counts[name] for name in order.split(",")]


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("form", ["{}={},{}", "{} {} {}", "{}: {}/{}", "{} -> ({}, {})"])
def test_every_order_is_read_in_a_file_as_arguments_and_at_the_prompt(order, form):
    rows = [form.format(guess, *numbers(order, guess)) for guess in GUESSES]
    args = ["solve", "mastermind", "--columns", f"guess,{order}"]
    assert call([*args, "--list", "--rows", "-"], *rows).out.split() == FITTING
    assert call([*args, "--list", *rows]).out.split() == FITTING
    assert call([*args, "--list", *" ".join(rows).split()]).out.split() == FITTING
    assert call([*args, "--json"], *rows).events("hint")[-1]["remaining"] == len(FITTING)


def test_a_game_that_gives_the_total_and_then_the_placed():
    rows = "--symbols 0-9 --no-repeats --list 3710=2,1 5826=1,0"
    assert len(call(f"{TOTAL_FIRST} {rows}").out.split()) == 288


@pytest.mark.parametrize("result", ["1A2B", "2 white 1 black", "bww", "+1 -2", "3,1"])
def test_a_result_that_names_its_counts_is_read_as_ever(result):
    expected = call("solve mastermind --list 1234=1,2").out
    assert call([*TOTAL_FIRST.split(), "--list", f"1234={result}"]).out == expected


def test_a_total_below_its_part_is_refused():
    assert "A total counts black and white together" in call(f"{TOTAL_FIRST} 1234=1,2").err


@pytest.mark.parametrize("columns", ["-,guess,black,white", "black,white,guess", "peg,peg,result"])
def test_the_columns_of_a_table_need_a_file(columns):
    for rows in [], ["1122=1,0"]:
        result = call(["solve", "mastermind", "--columns", columns, *rows])
        assert (result.status, "as in --columns guess,total,black" in result.err) == (2, True)


def test_the_prompt_and_its_messages_ask_for_the_counts_in_that_order():
    lines = ["help", "what", "1122 what", "row 1:", "row 2: 1,1", "1122=1,1", "row 3 1,1", "quit"]
    result = call(TOTAL_FIRST, *lines)
    said = result.out + result.err
    assert "Result (total black): " in said
    assert "Type the total and black pegs" in said
    assert "Give total (right in any place), then black" in said
    assert '"row 1: TOTAL,BLACK" or "row 1: GUESS=TOTAL,BLACK"' in said
    assert "CODE=TOTAL,BLACK" in call([*TOTAL_FIRST.split(), "--pegs", "4", "1122 what"]).err
    assert "BLACK,WHITE" not in said


def test_each_result_that_is_offered_or_listed_can_be_typed_back():
    rows = ["1123=2,1", "1415=1,1", "3613=1,1", "3225=3,3", "3525=2,2"]
    clash = call([*TOTAL_FIRST.split(), *rows]).err
    assert "row 2 (1415=1B0W)" in clash
    correction = re.findall(r"row \d: \S+", clash)[0]
    out = call(TOTAL_FIRST, *rows, correction, "board", "quit").out
    assert (correction, "Row 2: 1415=0B1W\nRow 3: 3613=1B0W" in out) == ("row 2: 0B1W", True)
    assert "Type 2B0W or 0B2W" in call(f"{TOTAL_FIRST} 1122=2").err


def test_two_digits_are_a_code_only_if_they_are_no_result_in_that_order():
    rules = Rules(2, order=CountOrder("total", "black"))
    assert read_lone_code("12", rules) == "12"
    with pytest.raises(Refusal, match="Type 22=TOTAL,BLACK for the guess, or 2B0W for the result"):
        read_lone_code("22", rules)
