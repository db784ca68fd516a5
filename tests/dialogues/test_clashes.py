"""What `solve mastermind` says when no code fits the rows."""

import pytest

from tests.support import call

SLIP = ["1123=1,1", "1415=1,0", "3613=1,0", "3225=3,0", "3525=2,0"]


def advice(*args):
    result = call(["solve", "mastermind", *args])
    assert (result.status, result.out) == (1, "")
    return result.err.splitlines()[1:]


def test_the_likeliest_corrections_are_listed_and_all_black_is_not():
    assert call(["solve", "mastermind", *SLIP[:4], "3525=4,0"]).status == 0
    assert advice(*SLIP) == [
        "If just one score is wrong, it is in row 2 or 4. Ask for those again. The likeliest:",
        "  row 2: 0,1",
        "  row 2: 0,0",
        "  row 4: 2,1",
    ]


def test_every_row_that_could_be_wrong_is_named_even_if_its_correction_is_not_listed():
    first, *listed = advice("1122=0,0", "3344=0,0", "5566=0,0")
    assert "it is in row 1, 2 or 3." in first
    assert not any(line.startswith("  row 3") for line in listed)


def test_a_file_and_a_list_get_the_same_message():
    expected = call(["solve", "mastermind", *SLIP])
    assert call("solve mastermind --rows -", *SLIP) == expected
    assert call(["solve", "mastermind", "--list", "--json", *SLIP]) == expected


def test_rows_after_the_clash_are_heard_too():
    assert advice(*SLIP, "1114=1,0", "2222=2,0") == [
        "If just one score is wrong, it is in row 2. Ask for that again. The likeliest:",
        "  row 2: 0,1",
    ]


def test_the_misprint_in_a_riddle():
    riddle = ["682=1,0", "614=0,1", "206=0,2", "738=0,0", "780=2,0"]
    assert "  row 5: 0,1" in advice("--symbols", "0-9", *riddle)


def test_two_wrong_rows_get_no_correction():
    [line] = advice("1122=0,0", "1122=1,0", "3344=0,0", "3344=1,0")
    assert line.startswith("At least two rows are wrong, or the board is")
    assert "unless" not in line


def test_an_overlooked_win_is_not_denied():
    [line] = advice("1111=2,0", "1111=2,0", "1133=2,0", "1133=2,0", *["2222=2,0"] * 2, "1122=3,0")
    assert line.endswith(", unless row 7 was the code itself.")


def test_a_win_gives_the_true_score_of_every_wrong_row():
    rows = ["1122=0,0", "1344=2,1", "3526=1,2", "1462=0,0", "5555=1,0", "3632=4,0"]
    assert advice(*rows) == [
        "If row 6 is right, it is the code, and these are the true scores:",
        "  row 1: 1,0",
        "  row 2: 0,1",
        "  row 4: 1,1",
        "  row 5: 0,0",
    ]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("1122=3,1", "one peg alone cannot be out of place"),
        ("1122=3,2", "cannot be more than 4"),
        ("1111=0,1", "impossible for 1111"),
        ("1122=4,0 --no-repeats", "no code without repeats"),
    ],
)
def test_an_impossible_row_is_named_with_its_cause(args, cause):
    first, second, *_ = call(f"solve mastermind 3456=0,2 {args}").err.splitlines()
    assert first.startswith(f"Error: No code fits row 2 ({args.split()[0]}). ")
    assert cause in first
    assert second.startswith("If just one score is wrong, it is in row 2.")
