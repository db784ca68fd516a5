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


@pytest.mark.parametrize(
    "text",
    [
        "Guess,Black,White / 1122,1,0 / >Total,3,4",
        "Guess,Black,White / 11223,1,0 / >TOTAL,3,4",
        "Guess,Black,White / 1122,1,0 / >draws,3,4",
        "Turn,Guess,Black,White / 1,1122,1,0 / >Total,,3,4",
        "Turn,Guess,Black,White / 1,1122,1,0 / >Total,3,4",
        "Turn,Guess,Black,White / 1,1122,1,0 / >Total,3,2,3",
        "Notes,Guess,Black,White / ,1122,1,0 / >Total,3 guesses,2,3",
        "Notes,Guess,Black,White / ,1122,1,0 / >Sum,,2,3",
        "1122=1,0 / >Total: 2 black 3 white",
        "Tipp,Schwarz,Weiss / 1122,1,0 / >Summe,3,4",
        "1122,1,0 / >Total,3,4",
        ">3 / 1122 1 0 / 1344 0 1",
        ">4 6 / Guess,B,W / 1122,1,0",
        ">Clue 1 317 1,0 / 1122=1,0",
        ">Ann: 1122 1,0 / 1122=1,0",
        ">Ann rrgg 1,0 / Ann 1: 1122=1,0",
        "1122=1,0 / >pink teal pink=1,0",
    ],
)
def test_a_line_that_no_pegs_would_make_a_row_can_be_made_a_comment(text):
    lines = text.split(" / ")
    [(number, line)] = [(n, line[1:]) for n, line in enumerate(lines, 1) if line[0] == ">"]
    error = call("solve mastermind --rows -", *(line.lstrip(">") for line in lines)).err
    assert f"In line {number}: {line!r} is not a row." in error
    assert re.search(r"as in 12345?=1,0. In a file, put # before a remark, and keep to one", error)
    followed = call("solve mastermind --rows -", *(line.replace(">", "# ") for line in lines))
    assert (followed.status, followed.err) == (0, "")


@pytest.mark.parametrize(("rows", "number"), [("2211= 4356=BW", 1), ("1122=1,0 2211= 4356=BW", 2)])
def test_an_argument_that_ends_at_its_equals_sign_has_no_result(rows, number):
    assert f"In row {number} ('2211='): It has no result." in call(f"solve mastermind {rows}").err
