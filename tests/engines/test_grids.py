import pytest

from smartcli.engines.errors import Refusal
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
        ("S1" + "." * 23, "mixes"),
        ("Title\n" + table(",").replace("R,,S", "R,,X"), "'X'"),
        (table(",").replace("R,,S", "R,S"), "has 4"),
        (table(",").replace("R,,S", "R,,,S"), "has 6"),
        (table(",") + "S,,,,\n", "6 rows"),
        ("Title\n" + table(",").replace("R,,S", "R,,X") + ",,,,\n", "'X'"),
        (table(",", rows=["SMART", ".TSM.", "..R.S", ".....", ".SM..", "..TS."]), "6 rows"),
        (",,,,\n" + table(",", rows=CLASSIC[:4]) + ",,,,\n", "6 rows"),
        ("Puzzle,,,,\n,,,,\n" + table(",", rows=CLASSIC[:4]) + ",,,,\n", "any empty row"),
        ("\n\n".join(["SMART", *CLASSIC]), "6 rows"),
        ("\n".join(["SMART", "-----", *CLASSIC[1:]]), "6 rows"),
    ],
    ids=ascii,
)
def test_bad_grids(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_grid(text)
