"""Any option that an error of `solve mastermind` suggests must work on that input."""

import re
from collections import Counter

import pytest

from smartcli.engines.chance import Chance
from smartcli.engines.mastermind import score
from tests.support import call

BOARDS = [
    list("123456"),
    list("12345678"),
    list("0123456789"),
    list("RGBYOP"),
    list("KWPZ"),
    ["Red", "Green", "Blue", "Yellow", "Orange", "Purple"],
    ["pink", "purple", "teal"],
]
TABLES = [
    "Guess,Black,White\n{0},{1},{2}",
    "Code;Guess;Result\n{3};{0};{1} {2}",
    "{0}={1},{2}",
    "{0} {1} {2}",
    "{0},{1},{2}",
]


def suggestions(error):
    """Return each option in the error that has a value, such as ["--pegs", "5"]."""
    option = r"(--pegs|--colors) ([0-9]+)|(--symbols|--columns) (\S*[,-]\S*|[A-Z]+\b)"
    found = re.findall(option, error.partition("Error:")[2])
    return [[a or c, (b or d).rstrip(".,")] for a, b, c, d in found]


def game(chance):
    """Return the text of a true game, often on a board or in a form that needs an option."""
    pick = chance.choice
    symbols, pegs = pick(BOARDS), pick([3, 4, 4, 5])
    gap = pick(["", "", " ", "uneven"]) if len(symbols[0]) == 1 else " "
    secret, *guesses = (
        "".join(str(pick(range(len(symbols)))) for _ in range(pegs)) for _ in range(pick([2, 3, 4]))
    )

    def write(code):
        typed = [symbols[int(digit)] for digit in code]
        return "".join([*typed[:-1], " ", typed[-1]]) if gap == "uneven" else gap.join(typed)

    *heading, row = pick(TABLES).split("\n")
    rows = [row.format(write(guess), *score(secret, guess), write(secret)) for guess in guesses]
    if pick(range(6)) == 0:  # No option can mend a code that is a peg short.
        rows.append(row.format(write(secret[1:]), 0, 0, write(secret[1:])))
    return "\n".join(heading + rows)


def test_every_option_that_an_error_suggests_reads_the_rows():
    chance, tried = Chance("advice"), Counter()
    for _ in range(100):
        text = game(chance)
        ways = [["--rows", "-"], text.split("\n")] if "=" in text else [["--rows", "-"]]
        for args in ways:
            args = ["solve", "mastermind", "--list", *args]
            for option in suggestions(call(args, text).err):
                result = call([*args, *option], text)
                assert result.status != 2, (text, option, result.err)
                tried[option[0]] += 1
    assert set(tried) == {"--pegs", "--colors", "--symbols", "--columns"}


@pytest.mark.parametrize(
    ("args", "cause", "advice"),
    [
        (["Orange Red Red Red=0,1"], "'Orange' is not a color", "name all its pegs with --symbols"),
        (["--symbols", "RGBYOP", "Red Red Green Green=1,0"], "'Red' is not a peg", "'Red', name"),
        (["--colors", "8", "RRGG=1,0", "OOPP=0,1"], "'OOPP' is not", "all 8 colors with --symbols"),
    ],
)
def test_pegs_of_no_common_board_have_to_be_named(args, cause, advice):
    error = call(["solve", "mastermind", *args]).err
    assert cause in error
    assert advice in error
    assert suggestions(error) == []


@pytest.mark.parametrize(
    "args",
    [
        ["=1,0"],
        ["112 2=1,0", "123=1,0"],
        ["--symbols", "0-9", "1234 5678 9=1,0"],
        ["12345670=1,0"],
        ["`1122`=1,0"],
        ["--no-repeats", "--symbols", "ABC", "ABC AB=1,0"],
    ],
)
def test_no_option_is_suggested_if_none_would_help(args):
    result = call(["solve", "mastermind", *args])
    assert result.status == 2
    assert suggestions(result.err) == []


def test_symbols_take_the_place_of_colors():
    assert "in place of your --colors" in call("solve mastermind --colors 4 rrgo=1,0").err
    assert "leave out --colors" in call("solve mastermind --colors 8 rrgo=1,0").err
    assert "--colors" not in call("solve mastermind rrgo=1,0").err


@pytest.mark.parametrize("row", ["Total=1,0", "1122 l 0", "Game 2", "#N/D=1,0"])
def test_other_pegs_are_not_advised_for_what_no_pegs_would_make_a_row(row):
    result = call(["solve", "mastermind", "1122=1,0", row])
    assert result.status == 2
    assert "If your board has" not in result.err
