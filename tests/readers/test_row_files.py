import pytest

from smartcli.engines.errors import Refusal
from smartcli.engines.mastermind import Size
from smartcli.engines.palette import Palette, parse_symbols
from smartcli.engines.text import cut
from smartcli.readers.columns import parse_columns
from smartcli.readers.row_files import read_row_file
from smartcli.readers.rows import Board
from smartcli.solvers.mastermind import candidates

GAME = Palette.numbered(6)


def read(text, palette=GAME, pegs=None, columns=None):
    columns = columns and parse_columns(columns)
    return read_row_file(text.replace(" / ", "\n"), Board(palette, pegs), columns)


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
        "My guesses,Incorrectly placed,Well placed",
        "GUESS,No. of cows,Bull count",
        "Guess,White (wrong place),Black peg(s)",
        "Guess,Balls (B),Strikes (S)",
        "Guess,Pico,Fermi",
        "Guess,\u26aa,\u26ab\ufe0f",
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
        "Guess,Peg 1,Peg 2,Peg 3,Peg 4,Black,White / 1,r,r,g,g,1,0",
        "Guess,1,2,3,4,Black,White / 1,r,r,g,g,1,0",
        "1,2,3,4,B,W / r,r,g,g,1,0",
        "A,B,C,D,B,W / r,r,g,g,1,0",
        "A,B,C,D,B,A / r,r,g,g,0,1",
        "Guess,Score (\u25cb/\u25cf) / 1122,0/1",
        "Guess,Result,Notes / 1122,1 black,2 colors",
        "#  Guess  Result   / 1  1122   1 0      ",
        "1,2,3,4,W,B,, / r,r,g,g,0,1,,",
        "#,A,B,C,D,Feedback / 1,R,R,G,G,B",
        ",Guess,,Black,White, / 0,1122,,1,0,",
        "Guess #,Guess,Black,White / 1,1122,1,0",
        'Guess,White/Black / 1122,"[0, 1]"',
        "Guess,White/Black / 1122,+1 -0",
        "Guess,Incorrectly placed,Total / 1122,0,1",
        "Turn,Guess,Black,White / #1,1122,1,0",
        "Notes,Guess,Black,White / #1 choice,1122,1,0",
        "Turn,Guess,Black,White / # a comment, with, four, parts / 1,1122,1,0",
        "Guess,Black,White / 1122,1,0 / #1344,0,1",
        "Notes|Guess|Result / |1122|1 0",
        "Guess #1: 1122=1,0",
        "#1 1122=1,0",
        "1122,00;1,00;0,00",
        '"1122,0","1,0","0,0"',
        "Black;White;Guess / 1,0;0,0;1122,0",
    ],
    ids=ascii,
)
def test_a_table_that_is_understood_needs_no_note(text):
    assert read(text) == ([("1122", (1, 0))], [])


def test_pegs_and_counts_in_a_row_of_cells_need_the_length():
    assert read("1,1,2,2,1,0", pegs=4) == ([("1122", (1, 0))], [])


@pytest.mark.parametrize(
    "title",
    [
        "My game",
        "2026-12-25",
        "25/12/2026",
        "25 Dec 2026",
        "=====",
        "3",
        "1 row",
        "OOPP 0",
        "4 6",
        "Pico Fermi Bagels",
        "Colors: red, green, blue, white, black",
    ],
)
@pytest.mark.parametrize("rows", ["1122=1,0", "Guess,Black,White / 1122,1,0"])
def test_a_title_is_named(title, rows):
    note = f"Line 2 was skipped as a title: {cut(title, 30)!r}."
    assert read(f" / {title} / {rows}") == ([("1122", (1, 0))], [note])


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("White,Black / 1122,0,1", "column 1 ('') was taken for guess"),
        ("Guess,Wei\u00df,Black / 1122,0,1", "column 2 ('Wei\u00df') was taken for white"),
        ("Guess,Exact,Right color / 1122,1,0", "column 3 ('Right color') was taken for white"),
        ("Guess,White dots,Black dots / 1122,0,1", "column 2 ('White dots') was taken for white"),
        ("Guess,Number,Bulls,Cows / 1,1122,1,0", "column 2 ('Number') was taken for guess"),
        ("Try,Black,White / 1122,1,0", "column 1 ('Try') was taken for guess"),
        ("Guess,B,W,Player / 1122,1,0,Ann", "column 4 ('Player') was ignored"),
        ("Peg 2,Peg 1,Peg 3,Peg 4,B,W / 1,1,2,2,1,0", "column 1 ('Peg 2') was taken for peg"),
        ("Peg 1,Peg 2,Peg 4,Peg 5,B,W / 1,1,2,2,1,0", "column 3 ('Peg 4') was taken for peg"),
        ("Intento;Negras;Blancas / 1122;1;0", "--columns guess,black,white "),
        ("Zug,Guess,Schwarz,Weiss / 1,1122,1,0", "--columns -,guess,black,white "),
        ("Essai,Note,Reponse / 1122,bon,1A0B", "--columns guess,-,result "),
        ("Uno,Dos,Tres,Cuatro,White,Black / r,r,g,g,0,1", "--columns peg,peg,peg,peg,white,black "),
        ("Un,Deux,Trois,Quatre,W,B / red,red,green,green,0,1", "peg,peg,peg,peg,white,black "),
        ("Guess,,,,Black,White / red,red,green,green,1,0", "column 4 ('') was taken for peg"),
        ("Turn,Guess,,,,Result / 1,1,1,2,2,1A0B", "--columns -,peg,peg,peg,peg,result "),
        ("Un,Deux,Trois,Quatre,Result,Avis / r,r,g,g,1 0,", "--columns peg,peg,peg,peg,result,- "),
        ("Guess,Result (black first) / 1122,1/0", "column 2 ('Result (black first)') was taken"),
        ("Guess,Score (\u2713/\u2717) / 1122,1/0", "was taken for result"),
        ("Guess,Result,Notes / 1122,1 black, 2 white", "column 3 ('2 white') was ignored"),
        ("Guess,Result,, / 1122,B,, / 1344,W,W,", "line 3, column 3 ('W') was ignored"),
        ("Try,Guess,Correct color,Correct position / 1,1122,0,1", "--columns -,guess,white,black "),
        ("1 1 2 2;1;0", "If they have 5, say --pegs 5"),
        ("1 1 2 2 1 0 / 1 3 4 4 0 1", "The rows were read as 4-peg codes."),
        ("Turn,Guess,B,W / #1,1122,1,0 / #2,1344,,", "Line 3 has no result yet, and was skipped"),
        ("Guess,B,W / 1122,1,0 / 1344 / # over to you", "Line 3 has no result yet"),
        ("1122=1,0 / 1344=", "Line 2 has no result yet"),
        ("1,1122,1,0 / 2,1122,1,0", "was taken for its turn"),
        ("1,R,R,G,G,B", "was taken for its turn"),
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


@pytest.mark.parametrize("index", [" ", "#"])
def test_a_guess_is_never_assumed_to_lie_between_its_counts(index):
    text = (
        f"{index}  Guess  Noirs  Blancs   / 1  1122   0      1        / 2  1344   1      2       "
    )
    assert read(text).turns == [("1122", (0, 1)), ("1344", (1, 2))]


def test_a_layout_with_an_impossible_result_is_no_rival():
    # Without the last column, the row would be 623=2,3: five key pegs for a code of three.
    assert read("Un,Deux,Trois,Quatre,Noirs,Blancs / 6,2,3,2,3,0").turns == [("6232", (3, 0))]


def test_an_arrow_may_be_a_peg():
    palette = parse_symbols("\u2190\u2191\u2192\u2193")
    assert read("\u2192\u2190=1,0", palette).turns == [("31", (1, 0))]


@pytest.mark.parametrize(
    "name",
    ["Result (W/B)", "white_black", "WhiteBlack", "WB", "White & black", "Cows then bulls", "W|B"],
)
def test_two_names_in_one_cell_give_the_order_of_its_numbers(name):
    assert read(f"Guess,{name} / 1122,0/1") == ([("1122", (1, 0))], [])


def test_a_table_with_typed_rows_mixed_in_is_read_as_typed_rows():
    turns = [("1122", (1, 0)), ("1344", (0, 1))]
    assert read("Guess,Black,White / 1122,1,0 / 1344=0,1") == (turns, [])
    assert read("1122,1,0 / 1344=0,1", columns="guess,black,white") == (turns, [])


@pytest.mark.parametrize("text", ['="0123",1,0', 'Guess;B;C / "=""0123""";1;0'])
def test_excel_keeps_a_leading_zero_in_a_formula(text):
    assert read(text, parse_symbols("0-9")) == ([("1234", (1, 0))], [])


def test_a_title_over_words_is_not_taken_for_their_heading():
    assert read("My game / 1122 1A0B").notes == ["Line 1 was skipped as a title: 'My game'."]
    assert read("Essai,Noirs,Blancs / 1122,1A,1B").turns == [("1122", (1, 1))]


@pytest.mark.parametrize("row", ["rrgg,b,w", "1,2,3,4,b,w", "1 2 3 4 bw"])
def test_a_row_with_the_words_of_a_heading_is_still_a_row(row):
    turns, _ = read(f"{row} / {row}", pegs=4)
    assert [result for _, result in turns] == [(1, 1), (1, 1)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Peg 1,Peg 2,Peg 3,Peg 4,Black,White / 1,2,,4,1,0", "line 2, column 3: The cell is empty"),
        ("Peg 1,Peg 2,Peg 3,Peg 4,Black,White / 1,2,3,,0,1", "line 2, column 4: The cell is empty"),
        ("Peg 1,Peg 2,Peg 3,Peg 4,Black,White / 1,2,3,4,5,0", "line 2, column 5: '5'"),
        ("Peg 1,Peg 2,Peg 3,Peg 4,Black,White / 1,2,3,0,1", "line 2: It does not have"),
        ("|code|guess|result| / |-|-|-| / |2 4 6 1|2 6 4 1|bbww|", "2461=2,2 or 2641=2,2"),
        ("Guess,Black,White / 1122,, / 1344,0,1", "line 2, column 2: The cell is empty"),
        ("Guess,B,W / 1122,1,0 / 1344,, / 3526,1,2", "line 3, column 2: The cell is empty"),
        ("Guess,Black,Total / 1122,2,1", "line 2, column 3: A total counts black and white"),
        ("Guess,Black,White / 1122,1,0 / 1344,1,", "line 3, column 3: The cell is empty"),
        ("Turn,Guess,Black,White / #1,1122,1,0 / #2,134x,0,1", "line 3, column 2: 'x'"),
        ("Guess,White,Black / 1122,0,1 / 1344 1 0", "line 3: It does not have"),
        ("Guess,Result,Turn / 1122,2,1", "line 2, column 2: '2' could mean"),
        ("Guess;Black;White / 1122;1;0 / 1344;0;1 / 1234;1;x", "line 4, column 3: 'x'"),
        ("1122,1,0,first / 1344,0,1,second", "line 1"),
    ],
)
def test_a_table_that_is_refused_names_the_cause_and_points_to_columns(text, cause):
    with pytest.raises(Refusal, match=f"{cause}.*--columns"):
        read(text)


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Guess,Black,White / 1122,0,1", "guess,white,black"),
        ("Intento;Blancas;Negras / 1122;0;1", "Guess, WHITE, black"),
        ("Essai,B,N / 1122,0,1", "guess,white,black"),
        ("1122,0,1,first", "guess,white,black,-"),
        ("first\t0/1\t1122", "-,white/black,guess"),
        ("one,rrgg,b,two", "-,guess,result,-"),
        ("| 1 | 1 | 2 | 2 | 1 | 1 |", "peg,peg,peg,peg,black,total"),
        ("# mine / #1,1122,1,0,1", "-,guess,black,white,total"),
    ],
)
def test_stated_columns_read_any_table_and_need_no_note(text, columns):
    assert read(text, columns=columns) == ([("1122", (1, 0))], [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1122;0;1;first", "line 1: It does not have the columns that --columns names"),
        ("1122=0,1", "line 1: It does not have the columns that --columns names"),
        ("Guess;B;W / 1122;x;1", "line 2, column 2: 'x'"),
        ("112x,0,1 / 1344,1,0", "line 1, column 1: 'x'"),
    ],
)
def test_stated_columns_must_read_every_row(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text, columns="guess,white,black")


def test_a_first_row_with_a_slip_is_never_dropped_in_silence():
    notes = read("rrgx,b / rrgg,b", columns="guess,result").notes
    assert notes == ["Line 1 was skipped as a title: 'rrgx,b'."]


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ("guess,blanc,black", "'blanc' is not a role"),
        ("", "'' is not a role"),
        ("guess,black,black", "Only one column can be the black"),
        ("black,white", "one column as guess"),
        ("guess,peg,result", "one column as guess"),
        ("guess,total,-", "two of black, white and total"),
    ],
)
def test_columns_that_cannot_give_a_row_are_refused(columns, cause):
    with pytest.raises(Refusal, match=cause):
        parse_columns(columns)


def test_a_file_of_nothing_but_headings_is_refused_at_once():
    with pytest.raises(Refusal, match="Too many of its lines could be the heading"):
        read("Guess,Black,White / " * 2000)
