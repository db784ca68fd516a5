import csv
from contextlib import suppress
from io import StringIO

import pytest

from smartcli.engines.chance import Chance
from smartcli.engines.errors import Refusal
from smartcli.engines.mastermind import Size, random_code, score
from smartcli.engines.palette import Palette, parse_symbols
from smartcli.readers.row_files import read_row_file
from smartcli.solvers.mastermind import candidates

GAME = Palette.numbered(6)


def read(text, palette=GAME, pegs=None):
    return read_row_file(text.replace(" / ", "\n"), palette, pegs)


@pytest.mark.parametrize(
    "heading",
    [
        "Guess,White,Red",
        "guess,white_pegs,black_pegs",
        "Guess,Misplaced,Correct",
        "Guess,Wrong position,Right position",
        'Guess,"Right color, wrong place","Right color, right place"',
        "# guess, white, black",
        'Guess,"White\npegs","Black\npegs"',
        "code,whitePegs,blackPegs",
        "Guess,Blows,Hits",
        "Guess,Close,Perfect",
    ],
)
def test_a_heading_says_which_column_is_which(heading):
    turns, notes = read(f"{heading} / 1122,0,1 / 1344,1,0 / 3526,2,1")
    assert turns == [("1122", (1, 0)), ("1344", (0, 1)), ("3526", (1, 2))]
    assert notes == []


@pytest.mark.parametrize(
    "text",
    [
        "Turn,Guess,Black,White,Notes / 1,1122,1,0,first",
        "| Guess | Black | White | / |---|:-:|---| / | 1122 | 1 | 0 |",
        "Guess,A,B / 1122,1.0,0.0",
        "1122,1A0B",
        "1122.0,1.0,0.0",
        "Guess,Result (white/black) / 1122,0/1",
        "Guess,W/B / 1122,1B0W",
        "Guess,Bulls/Cows / 1122,1-0",
        "Guess,Total,White / 1122,1,0",
        "Guess,Result / [1 1 2 2] 1,0",
        "Guess 1: [1, 1, 2, 2] -> 1 Black 0 White",
        "1122 \u2192 1,0",
        "Guess,Result / 1122,1,0",
        "Guess White Black / 1122 0 1",
        "Guess    Wrong place    Right place / 1 1 2 2  0              1",
        "# guess white black / 1122 0 1",
        "# white = misplaced, black = right / # my first game / 1122 1 0",
        "#,Guess,W,B / 1,1122,0,1",
        "Peg 1,Peg 2,Peg 3,Peg 4,Black,White / red,red,green,green,1,0",
        "Guess,Black,White,Total / 1122,1,0,1 # good",
    ],
    ids=ascii,
)
def test_a_table_that_is_understood_needs_no_note(text):
    assert read(text) == ([("1122", (1, 0))], [])


def test_pegs_and_counts_in_a_row_of_cells_need_the_length():
    assert read("1,1,2,2,1,0", pegs=4) == ([("1122", (1, 0))], [])


@pytest.mark.parametrize(
    "title",
    ["My game", "2026-12-25", "25/12/2026", "25 Dec 2026", "=====", "3", "1 row", "OOPP 0", "4 6"],
)
@pytest.mark.parametrize("rows", ["1122=1,0", "Guess,Black,White / 1122,1,0"])
def test_a_title_is_named(title, rows):
    note = f"Line 2 was skipped as a title: {title!r}."
    assert read(f" / {title} / {rows}") == ([("1122", (1, 0))], [note])


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("White,Black / 1122,0,1", "column 1 ('') was taken for the code"),
        ("Guess,Wei\u00df,Black / 1122,0,1", "column 2 ('Wei\u00df') was taken for white"),
        ("Guess,Exact,Right color / 1122,1,0", "column 3 ('Right color') was taken for white"),
        ("1,1122,1,0 / 2,1122,1,0", "was taken for its turn"),
        ("#,A,B,C,D,Feedback / 1,R,R,G,G,B", "was taken for its turn"),
        ("1 1 2 2=1,0 / 2 3 4 4=0,1", "were taken for pegs. If they count the turns, say --pegs 3"),
        ("Turn,Guess,B,W / 1,1122,1,0 / 2,,,", "Line 3 has no guess, and was skipped"),
        ("# guess, white, black / 1122=1,0", "Line 2 was read as code, black, white"),
        ('Guess,B,W,Notes / 1122,1,0,"oops / 1344,0,1', "Lines 2 to 3 were read as one"),
    ],
    ids=ascii,
)
def test_what_is_assumed_is_said(text, note):
    turns, [said] = read(text)
    assert turns[0] == ("1122", (1, 0))
    assert note in said


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("guess,total,placed / 013,0,0 / 249,1,1 / 045,1,1 / 718,0,0", "265"),
        ("591=0H2B / 452=2H0B / 907=0H1B", "459"),
    ],
)
def test_totals_and_hits_and_blows(text, code):
    palette = parse_symbols("0-9")
    [found] = candidates(Size(3, 10), read(text, palette).turns, repeats=False)
    assert palette.write(found) == code


def test_codes_of_two_lengths_may_have_lost_a_zero():
    with pytest.raises(Refusal, match=r"line 3, column 1: .* dropped a 0"):
        read("Guess,Bulls,Cows / 123,1,1 / 4567,0,1", parse_symbols("0-9"))


@pytest.mark.parametrize("heading", ["", "Guess,Result / "])
def test_a_later_row_settles_where_the_pegs_end(heading):
    palette = parse_symbols("0-9")
    with pytest.raises(Refusal, match="could be 3702=0,1 or 370=0,2"):
        read("3,7,0,2 w", palette)
    turns, notes = read(f"{heading}3,7,0,2 w / 0,4,5,9 w", palette)
    rows = [(palette.write(code), result) for code, result in turns]
    assert (rows, notes) == ([("3702", (0, 1)), ("0459", (0, 1))], [])


@pytest.mark.parametrize(
    ("text", "longer_row"),
    [
        ("y, y, m, r w w", ("4451", (0, 2))),
        ("6, 6, 2, 2 0", ("6622", (0, 0))),
        ("Guess,Result / 6, 6, 2, 2 0", ("6622", (0, 0))),
    ],
)
def test_rows_that_could_be_longer_name_the_option_that_reads_them_so(text, longer_row):
    assert read(text).notes == ["The rows were read as 3-peg codes. If they have 4, say --pegs 4."]
    assert read(text, pegs=4) == ([longer_row], [])


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Guess,Black,White / ,1,0", 1),
        ("Guess,Black,White / ,1,0 / 1344,0,1", 1),
        ("Turn,Guess,Black,White / 1,,1,0", 2),
        ("Guess;Result / ;1 0", 1),
        ("Peg 1,Peg 2,Black,White / ,,1,0", 1),
    ],
)
def test_a_result_with_no_code_is_not_taken_for_a_short_row(text, column):
    with pytest.raises(Refusal, match=f"line 2, column {column}: The cell is empty"):
        read(text)


def test_an_arrow_may_be_a_peg():
    palette = parse_symbols("\u2190\u2191\u2192\u2193")
    assert read("\u2192\u2190=1,0", palette).turns == [("31", (1, 0))]


KNOWN = [
    {"code": "Guess", "black": "Black", "white": "White"},
    {"code": "code", "black": "red_pegs", "white": "white_pegs"},
    {"code": "GUESS", "black": "Bulls", "white": "Cows"},
    {"code": "Guess", "black": "A", "white": "B"},
    {"code": "Guess", "black": "Right position", "white": "Wrong position"},
    {"code": "Guess", "black": "Placed", "total": "Total"},
    {"code": "Guess", "result": "Result"},
]
UNKNOWN = [
    {"code": "Zug", "black": "Schwarz", "white": "Wei\u00df"},
    {"code": "Guess", "black": "Negras", "white": "Blancas"},
    {"code": "Essai", "black": "Black", "white": "Blancs"},
    {"code": "Guess", "black": "Exact", "total": "Right color"},
]


def written_table(chance, headings):
    """Return a board, some rows of a game on it, and a table in which they might be saved."""
    pick = chance.choice
    palette = parse_symbols(pick(["1-6", "0-9", "RGBYOP", "red,orange,white,blue"]))
    size = Size(pick([3, 4, 4, 5]), len(palette.symbols))
    secret, *guesses = (random_code(size, chance) for _ in range(pick([2, 3, 6])))
    turns = [(guess, score(secret, guess)) for guess in guesses]
    names = pick(headings) | pick([{}, {"turn": "Turn"}, {"turn": "#", "notes": "Notes"}])
    order = pick([list(names), chance.shuffled(names)])
    rows = [[names[key] for key in order]]
    for number, (guess, (black, white)) in enumerate(turns, 1):
        cells = {"code": palette.write(guess), "black": black, "white": white, "turn": number}
        cells |= {"total": black + white, "result": f"{black}A{white}B"}
        rows.append([cells.get(key, pick(["", "good", "1122, maybe"])) for key in order])
    delimiter, end = pick([",", ";", "\t", "|", "markdown"]), pick(["\n", "\r\n", "\r"])
    if delimiter == "markdown":
        rows.insert(1, ["---"] * len(order))
        table = "".join(f"| {' | '.join(map(str, row))} |{end}" for row in rows)
    else:
        quoting = pick([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
        writer = csv.writer(
            out := StringIO(), delimiter=delimiter, lineterminator=end, quoting=quoting
        )
        writer.writerows(rows)
        table = out.getvalue()
    title = pick([[], [], ["My game"], ["Bulls and Cows", "=====", ""], ["2026-12-25"], ["# mine"]])
    return palette, turns, title, end.join([*title, table])


@pytest.mark.parametrize(
    ("headings", "least"), [(KNOWN, 0.95), (UNKNOWN, 0.3)], ids=["known", "not"]
)
def test_no_table_is_both_wrong_and_silent(headings, least):
    chance, right = Chance("tables"), 0
    for _ in range(500):
        palette, turns, title, text = written_table(chance, headings)
        with suppress(Refusal):
            found, notes = read_row_file(text, palette)
            titles = [line for line in title if line and not line.startswith("#")]
            assert len(notes) >= len(titles), text
            assert found == turns or (headings is UNKNOWN and notes[len(titles) :]), text
            right += found == turns
    assert right >= least * 500
