import re
from contextlib import suppress

import pytest

from smartcli.engines.chance import Chance
from smartcli.engines.errors import Refusal
from smartcli.engines.grids import read_grid
from smartcli.engines.smart import CLASSIC, parse_grid

DIGITS = ["12345", ".512.", "..4.1", ".12..", "..51."]


def table(between, blank="", before="", after="", rows=CLASSIC):
    return "".join(
        before + between.join(cell.replace(".", blank) for cell in row) + after + "\n"
        for row in rows
    )


def labelled(text, between):
    return "".join(f"{n}{between}{line}\n" for n, line in enumerate(text.splitlines(), 1))


@pytest.mark.parametrize(
    "text",
    [
        "/".join(CLASSIC),
        "".join(CLASSIC).lower(),
        "\n ".join(CLASSIC),
        ",".join(CLASSIC),
        "|".join(CLASSIC),
        " ".join("".join(CLASSIC)),
        ",".join("".join(CLASSIC)).replace(".", ""),
        "/".join(DIGITS),
        "ABCDE/.EAB./..D.A/.AB../..EA.",
        *(table("", blank) for blank in "0_-*?"),
        *(table(between) for between in ",;\t|"),
        table(" ", "-"),
        table(",", rows=DIGITS).replace("5", "5.0"),
        table('","', before='"', after='"'),
        table(",", after=",,"),
        table(",", before=",") + ",,,,,\n",
        "Puzzle of 25/12, by Ann,,,,\n,,,,\n" + table(",") + ",,,,\n\n",
        "A,B,C,D,E\n" + table(",", rows=DIGITS),
        ",1,2,3,4,5\n" + labelled(table(",", rows=DIGITS), ","),
        "  1 2 3 4 5\n" + labelled(table(" ", "."), " "),
        table(" | ", " ", "| ", " |\n|---|---|---|---|---|"),
        table("\u2502", " ", "\u2502", "\u2502\n\u251c\u2500\u253c\u2500\u2524"),
        "+-----+\n" + table("", ".", "|", "|") + "+-----+",
        "Title\n" + "".join(CLASSIC),
        "\n".join("".join(CLASSIC)),
        table(",", after="\n,,,,"),
        table(",,"),
        "Title\n\n| | | | | |\n|-|-|-|-|-|\n" + table("|", " ", "|", "|"),
        "SMART\n" + table(","),
        "SMART\r\n\r\n" + "\r\n".join(CLASSIC),
        "Today\n-----\n" + table("", "."),
        "|A|B|C|D|E|\n|-|-|-|-|-|\n" + table("|", " ", "|", "|"),
        "\t\t".join(CLASSIC),
        table("\t", ".").replace("T\n", "T\t\n"),
        str([[int(cell.replace(".", "0")) for cell in row] for row in DIGITS]),
    ],
    ids=ascii,
)
def test_spellings_of_a_grid(text):
    assert parse_grid(text) == CLASSIC


@pytest.mark.parametrize("between", [",", "\t", "|"])
@pytest.mark.parametrize("empty", range(5))
def test_an_empty_row_or_column_stays_where_it_is(between, empty):
    rows = tuple("....." if n == empty else row for n, row in enumerate(CLASSIC))
    columns = tuple(map("".join, zip(*rows, strict=True)))
    for board in rows, columns:
        assert parse_grid(table(between, rows=board)) == board
        for title in "SMART", between.join("12345"):
            assert parse_grid(f"{title}\n{table(between, rows=board)}") == board
        assert parse_grid(table("", "-", rows=board)) == board
        assert parse_grid(table("|", " ", "|", "|", rows=board)) == board


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("SMART", "has 5"),
        ("X" + "." * 24, "'X'"),
        ("SMAR/T...../...../...../.....", "'SMAR'"),
        ("PQ?../...../..R../..S../.....", "'P' is not a cell"),
        (table(",").replace("S,M,A", "X,M,A") + ",,,,\n", "'X'"),
        (",,,,\n" + table(",").replace(",,T,S,\n", ",,X,S,\n"), "'X'"),
        ("S1" + "." * 23, "mixes"),
        ("Title\n" + table(",").replace("R,,S", "R,,X"), "'X'"),
        (table(",").replace("R,,S", "R,,nan"), "'nan'"),
        *((table(between, "x"), "'x' is not a cell") for between in ["", " ", ",", "\t", " | "]),
        ("Daily\n" + table(" ", "x"), "'x' is not a cell"),
        (" ".join("".join(CLASSIC).replace(".", "x")), "'x' is not a cell"),
        (table(",", "nan", rows=["S...."] * 5), "'nan' is not a cell"),
        ("1 x x x 4/x 5 x x x/4 x x 2 x/x 4 x x x/x x 5 x 1", "'x' is not a cell"),
        (table(",").replace("R,,S", "R,S"), "has 4"),
        (table(",").replace("R,,S", "R,,,S"), "has 6"),
        (table(",") + "S,,,,\n", "6 rows"),
        ("Title\n" + table(",").replace("R,,S", "R,,X") + ",,,,\n", "'X'"),
        (table(",", ".", rows=["SMART", ".TSM.", "..R.S", ".....", ".SM..", "..TS."]), "6 rows"),
        ("/".join(["SMART", *CLASSIC]), "6 rows"),
        (",,,,\n" + table(",", rows=CLASSIC[:4]) + ",,,,\n", "could be"),
        ("Puzzle,,,,\n,,,,\n" + table(",", rows=CLASSIC[:4]) + ",,,,\n", "could be"),
        ("\n".join(["SMART", "-----", *CLASSIC[1:]]), "could be"),
    ],
    ids=ascii,
)
def test_bad_grids(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_grid(text)


def drawing(chance):
    """Return a puzzle in some alphabet, and one of the ways in which it might be laid out."""
    pick = chance.choice
    symbols = pick(["SMART", "12345", "ABCDE"])
    rows, cols, letters = (chance.shuffled(each) for each in (range(5), range(5), symbols))
    # About one puzzle in four has an empty row, and as many an empty column.
    clues = chance.shuffled([(r, c) for r in rows for c in cols])[: pick(range(7, 13))]
    board = [[letters[(r + c) % 5] if (r, c) in clues else "." for c in cols] for r in rows]

    between = pick([",", ";", "\t", "|", " | ", ", ", " ", ""])
    delimited, border = bool(between.strip(" ")), "|" in between and pick(["", "box", "markdown"])
    blank = pick(["", "", "", *"._-0*?"] if delimited else "._-0*?")
    lines = [[blank if cell == "." else cell for cell in row] for row in board]
    if labelled := pick([0, 0, 1]):
        lines = [[str(number), *row] for number, row in enumerate(lines, 1)]
    if heading := pick(["", "", "12345", "ABCDE"]):
        lines.insert(0, [pick(["", "#"]) if delimited else " "] * labelled + list(heading))
    if delimited and "|" not in between:
        top, bottom, left, right = (pick([0, 0, 0, 0, 0, 1]) for _ in range(4))
        empty = [[""] * len(lines[0])]
        lines = [[""] * left + row + [""] * right for row in empty * top + lines + empty * bottom]
    text = [between.join(row) for row in lines]
    if border:
        text = [f"| {line} |" for line in text]
    if border == "markdown":
        text.insert(1, "|" + pick(["-|", "---|", " :-: |"]) * len(lines[0]))
    elif border:
        text = [part for line in text for part in ("+---" * 5 + "+", line)] + ["+---" * 5 + "+"]
    title = pick([[], [], ["Puzzle"], ["Puzzle 12, of 25/12/2026", ""], ["Start", ""]])
    end = pick(["\n", "\r\n", "\r"])
    return "/".join(map("".join, board)), end.join(title + text) + pick(["", end, end * 2])


def test_no_layout_is_misread_and_nearly_all_are_read():
    chance, read = Chance("layouts"), 0
    for _ in range(2000):
        grid, text = drawing(chance)
        with suppress(Refusal):
            assert str(read_grid(text)).replace("?", ".") == grid, text
            read += 1
    assert read >= 0.95 * 2000


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        (
            ",A,B,C,D,E\n1,,,5,3,\n2,5,,,1,\n3,1,5,2,,\n4,3,,,5,\n5,4,,3,,\n",
            "..53./5..1./152../3..5./4.3..",
        ),
        (
            "Puzzle\n\n1\t2\t3\t4\t5\n\t\t5\t1\t\n5\t3\t\t\t\n\t\t\t\t2\n\t1\t\t\t\n\t\t3\t4\t\n",
            "..51./53.../....2/.1.../..34.",
        ),
        (
            "|A|B|C|D|E|\n|-|-|-|-|-|\n|1|||||\n||2||||\n|||3|||\n||||4||\n||||||",
            "1..../.2.../..3../...4./.....",
        ),
        (
            ",0,1,2,3,4\n0,1.0,,,,\n1,,2.0,,,\n2,,,,,\n3,,,,,\n4,,,,5.0,\n",
            "1..../.2.../...../...../...5.",
        ),
    ],
    ids=["labels", "heading", "markdown", "pandas"],
)
def test_labels_headings_and_rules_are_not_clues(text, grid):
    assert str(read_grid(text)) == grid


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("...1./.04.3/..3../04.../..0..", "01234"),
        ("??01?" + "?" * 20, "01234"),
        ("...1./.04.3/..3../04.../..0.5", "12345"),
        ("0..10/...../...../...../.....", "12345"),
        ("0..1./0..../...../...../.....", "12345"),
        ("?1230/12304/23041/30412/04123", "12345"),
    ],
)
def test_zero_is_a_symbol_only_where_it_cannot_be_the_blank(text, symbols):
    assert read_grid(text).symbols == symbols


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("# mine\n\nA,B,C,D,E\n" + table(",", rows=DIGITS), []),
        ("SMART\r\n\r\n" + table("", "."), ["Line 1 was skipped as a title: 'SMART'."]),
        ("\n12/25\n=====\n" + table(","), ["Line 2 was skipped as a title: '12/25'."]),
        (table(",") + "by Ann", ["Line 6 was skipped as a title: 'by Ann'."]),
        (labelled(table(",", "."), ","), ["The first column was taken for the rows' labels."]),
    ],
    ids=ascii,
)
def test_what_is_skipped_or_assumed_is_noted(text, notes):
    grid = read_grid(text)
    assert grid.board == CLASSIC
    assert list(grid.notes) == notes


def test_a_grid_with_two_readings_is_refused_with_both():
    with pytest.raises(Refusal, match=r"Put a \. in each") as refusal:
        read_grid(text := "1,,,,,\n2,5,,1,,\n3,4,5,2,,\n4,2,1,5,,\n5,,,,2,\n")
    assert "'...../5.1../452../215../...2.' or '1..../25.1./3452./4215./5...2'" in str(
        refusal.value
    )
    settled = re.sub(r"(?<=,)(?=[,\n])", ".", text)
    assert str(read_grid(settled)) == "...../5.1../452../215../...2."


@pytest.mark.parametrize("filler", [*'(]-*,"|\n', "] ", ",,,,\n", "ROW 1:", "|:S"], ids=ascii)
def test_the_longest_text_is_refused_without_a_hang(filler):
    with pytest.raises(Refusal):
        read_grid(("Row 1:X" + filler * 65_000)[:65_000] + "S,S,S,S,S,S")
    with pytest.raises(Refusal, match="65,536"):
        read_grid(filler * 66_000)


def test_text_that_grows_in_upper_case_is_refused_too():
    with pytest.raises(Refusal, match="65,536"):
        read_grid("\u0390" * 45_000)


FOUR = ",1,2,3,4\n1,,,,3\n2,,,4,\n3,,1,,\n4,2,,,?"


@pytest.mark.parametrize(
    "text",
    [
        FOUR,
        FOUR.replace("\n", "/"),
        "Puzzle\n" + FOUR.replace(",", "\t"),
        FOUR.translate(str.maketrans("1234", "ABCD")),
        "\n".join(f"| {row.replace(',', ' | ')} |" for row in FOUR.split("\n")),
        ",0,1,2,3\n0,,,,3\n1,,,4,\n2,,1,,\n3,2,,,?",
    ],
)
def test_a_square_of_four_with_labels_is_refused_until_its_corner_has_a_dot(text):
    with pytest.raises(Refusal, match=r"4x4 square .* only 5x5.* put a \. in its top left"):
        read_grid(text)
    dotted = re.sub(r"(?m)^(\| )?(?= ?[,\t|] ?[1A0])", r"\1.", text, count=1)
    assert read_grid(dotted).board[0] == ".SMAR"


@pytest.mark.parametrize("text", [FOUR.replace("?", "5"), FOUR.replace("\n3,", "\n,")])
def test_a_square_that_cannot_be_one_of_four_is_read(text):
    assert read_grid(text).board[0] == ".SMAR"
