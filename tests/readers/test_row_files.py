import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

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


def offers(text, palette=GAME):
    """Return the refusal's first line, and the options that it offers."""
    with pytest.raises(Refusal) as refusal:
        read(text, palette)
    cause, _, rest = str(refusal.value).partition("\n")
    return cause, re.findall(r"--\w+ (\S+)", rest)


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
        "Tipp,Wei\u00df,Schwarz",
        "Versuch,WEISSE,SCHWARZE",
        "Essai,Blancs,Noirs",
        "Essai,Mal plac\u00e9s,Bien place\u0301s",
        "Intento,Blancas,Negras",
        "N\u00famero,Picas,Fijas",
        "Tentativo,Bianchi,Neri",
        "Poging,Wit,Zwart",
        "Palpite,Brancos,Pretos",
        "Число,Коровы,Быки",
        "# Tipp Wei\u00df Schwarz",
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
        "Guess,Result (white/black) / 1122,0/1",
        "Guess,W/B / 1122,1B0W",
        "Guess,Bulls/Cows / 1122,1-0",
        "Guess,Total,White / 1122,1,0",
        "Guess 1: [1, 1, 2, 2] -> 1 Black 0 White",
        "1122 \u2192 1,0",
        "Guess White Black / 1122 0 1",
        "Guess    Wrong place    Right place / 1 1 2 2  0              1",
        "# guess white black / 1122 0 1",
        "# black = right, white = misplaced / # my first game / 1122 1 0",
        "#,Guess,W,B / 1,1122,0,1",
        "Peg 1,Peg 2,Peg 3,Peg 4,Black,White / red,red,green,green,1,0",
        "Guess,Black,White,Total / 1122,1,0,1",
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
        "Guess,Number,Bulls,Cows / 1,1122,1,0",
        "Try,Black,White,Player / 1122,1,0,Ann",
        "Guess,B,W,Player 2 / 1122,1,0,Ann",
        "# guess=black,white / 1. 1122=1,0",
        "# Tipp Wei\u00df Schwarz / 1122 0 1",
        "# guess=black,white / # a comment / 1122=1,0  # good",
        "#  Guess    Black & White  Notes / 1  1 1 2 2  1A0B",
        "Guess,Black,White / # white, black, whatever / 1122,1,0",
        "Guess,Result,Notes / 1122,Bulls: 1 Cows: 0,idea: red=no",
        'Guess,B,W,Notes / 1122,1,0,"first, / and 2 more"',
        "1122=1,0 / #TODO check / #note / ## Later",
        "- `1122` -> **1** black",
        "* **Guess 1:** 1122 Bulls: 1 Cows: 0",
        "1. `r r g g` \u2192 1,0",
        "```text / 1122 1 0 / ```",
        "Guess | White | Black / --- | --- | --- / 1122 | 0 | 1",
        "Guess | White | Black / --- | --- | --- / | 1122 | 0 | 1 |",
        "| **Guess** | White | Black | / `1122` | 0 | **1**",
        "Turn,Guess,B,W,Total / 1,1122,1,0,1 / 2,,,,0 / 3,,,,0",
        "Kierros,Guess,B,W / 1,1122,1,0 / 2,,,",
        "1. 1122=1,0 / 2. / Guess 3:",
        "1,1122,1,0 / 2,,,",
        "1,R,R,G,G,B",
        "Guess #1: 1122=1,0",
        "#1 1122=1,0",
        "Black;White;Guess / 1,0;0,0;1122,0",
    ],
    ids=ascii,
)
def test_a_table_that_is_understood_needs_no_note(text):
    assert read(text) == ([("1122", (1, 0))], [])


@pytest.mark.parametrize(
    "title",
    [
        "My game",
        "Game 12",
        "Game 1: 4x6",
        "Bulls and Cows",
        "Mastermind with Ann",
        "2026-12-25",
        "25/12/2026 14:30",
        "25 Dec 2026",
        "12/03/2024,,,",
        "1 row",
        "Secret: 3625",
        "Colors 1-6",
        "Colors: red, green, blue, white, black",
    ],
)
@pytest.mark.parametrize("rows", ["1122=1,0", "1122 1 0", "Guess,Black,White / 1122,1,0"])
def test_a_title_is_named(title, rows):
    note = f"Line 2 was skipped as a title: {cut(title, 30)!r}."
    assert read(f" / {title} / ===== / {rows}") == ([("1122", (1, 0))], [note])


@pytest.mark.parametrize(
    "text",
    [
        "Sunday game / 1122 1A0B",
        "Guess Result / 1122=1,0",
        "Guess,Result / 1122,1,0",
        "Best game score / 1122 1 0",
        "Best score / Guess 1: 1122 | 1,0",
    ],
)
def test_a_line_that_says_nothing_new_about_typed_rows_is_a_title(text):
    turns, [note] = read(text)
    assert turns == [("1122", (1, 0))]
    assert note.startswith("Line 1 was skipped as a title")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Turn,Guess,B,W / #1,1122,1,0 / #2,1344,, / #3,,,", 3),
        ("Turn,Guess,B,W / 3,,, / 2,1344,, / 1,1122,1,0", 3),
        ("Guess,B,W / 1122,1,0 / 1344 / # over to you", 3),
        ("1122=1,0 / 1344=", 2),
        ("Guess 2: 1344 / Guess 1: 1122=1,0", 1),
    ],
)
def test_the_last_row_played_may_have_no_result(text, line):
    assert read(text) == ([("1122", (1, 0))], [f"Line {line} has no result yet, and was skipped."])


def test_unknown_counts_are_refused_with_what_each_option_makes_of_a_row():
    with pytest.raises(Refusal) as refusal:
        read("Guess;Valkoinen;Musta / 5566;0;0 / 1122;0;1 / 1344;1;0")
    assert str(refusal.value).splitlines() == [
        "'Valkoinen' and 'Musta' are not names that smartcli knows. Say which this is:",
        "  --columns guess,black,white   line 3 is 1122 with 0 black, 1 white",
        "  --columns guess,white,black   line 3 is 1122 with 1 black, 0 white",
    ]


EITHER_WAY = ["guess,black,white", "guess,white,black"]


@pytest.mark.parametrize(
    ("text", "cause", "columns"),
    [
        ("Guess,Correct color,Exact / 1122,1,1 / 1344,3,2", "can mean", ["guess,total,black"]),
        ("Essai,B,N / 1122,0,1 / 1344,1,0", "'N' is not a name", EITHER_WAY),
        ("Guess,Red,Black / 1122,0,1 / 1344,1,0", "not name one black and one white", EITHER_WAY),
        ("Arvaus Valkoinen Musta / 1122 0 1 / 1344 1 0", "'Valkoinen' and 'Musta'", EITHER_WAY),
        ("# Arvaus;Valkoinen;Musta / 1122;0;1 / 1344;1;0", "'Valkoinen' and 'Musta'", EITHER_WAY),
        ("# white first, then black / 1122 0 1 / 1344 1 0", "'# white first", EITHER_WAY),
        ("Cows and Bulls / 1122 0 1 / 1344 1 0", "'Cows and Bulls') may give", EITHER_WAY),
        ("Guess,Tulos / 1122,bw", "'Tulos' is not", ["guess,result"]),
        ("Guess,Tulos / 1122,0/1", "'Tulos' is not", ["guess,result", "guess,white/black"]),
        ("Code,Guess,Result / 2461,2641,bbww", "where the", ["guess,-,result", "-,guess,result"]),
        (
            "Guess,,,Result / red,red,green,b",
            "where the",
            ["peg,peg,peg,result", "-,peg,peg,result"],
        ),
        ("Peg 2,Peg 1,B,W / r,g,1,0", "where the guess is", ["peg,peg,black,white"]),
        ("Peg 1,Peg 2,Pge 3,B,W / r,g,g,1,0", "where the guess is", ["peg,peg,peg,black,white"]),
        ("Peli,F1,F2,F3,Tulos / 1,1,2,3,1A0B", "'Tulos' is not", ["-,peg,peg,peg,result"]),
        ("Guess,Black / 1122,1", "not name one black and one white", []),
    ],
)
def test_a_heading_in_doubt_is_refused_with_the_columns_that_read_it(text, cause, columns):
    said, offered = offers(text)
    assert cause in said
    assert offered == columns


@pytest.mark.parametrize(
    ("text", "first_guesses"),
    [
        ("1,1,2,2,1,0", ["1122", "11221"]),
        ("1 1 2 2;1;0", ["1122", "11221"]),
        ("y, y, m, r w w", ["445", "4451"]),
        ("1 1 2 2=1,0 / 2 3 4 4=0,1", ["122", "1122"]),
        ("1,1,1,2,2,1,0 / 2,3,3,4,5,2,0", ["1122", "11122", "111221"]),
    ],
)
def test_typed_rows_with_several_lengths_are_refused_with_each(text, first_guesses):
    _, lengths = offers(text)
    assert [read(text, pegs=int(pegs)).turns[0].guess for pegs in lengths] == first_guesses


def test_a_later_row_settles_where_the_pegs_end():
    assert read("1 1 2 2 1 0 / 1 3 4 4 0 1") == ([("1122", (1, 0)), ("1344", (0, 1))], [])


def test_the_first_peg_of_a_lone_row_is_not_its_number():
    assert read("1 3 5 3=0,0").turns == [("1353", (0, 0))]


@pytest.mark.parametrize(
    "text",
    [
        "Turn,Guess,Black,White / 3,3625,4,0 / 2,3345,2,0 / 1,1122,1,0",
        "Guess,B,W,No. / 3345,2,0,#2 / 3625,4,0,#10 / 1122,1,0,#1",
        "Kierros,Guess,B,W / 3,3625,4,0 / 2,3345,2,0 / 1,1122,1,0",
        "Round,Turn,Guess,B,W / 1,3,3625,4,0 / 1,2,3345,2,0 / 1,1,1122,1,0",
        "Left,Guess,B,W / 256,1122,1,0 / 21,3345,2,0 / 1,3625,4,0",
        "Tries left,Guess,B,W / 3,1122,1,0 / 2,3345,2,0 / 1,3625,4,0",
        "Guess 3: 3625=4,0 / Guess 1: 1122=1,0 / Guess 2: 3345=2,0",
        "3) 3625 4 0 / 2) 3345 2 0 / 1) 1122 1 0",
        "3,3625,4,0 / 2,3345,2,0 / 1,1122,1,0",
        "3 b c g m 4 0 / 2 b b y m 2 0 / 1 r r g g 1 0",
        "1122=1,0 / Guess 2: 3345=2,0 / 3625=4,0",
    ],
)
def test_numbered_rows_go_in_the_order_of_their_numbers(text):
    assert read(text) == ([("1122", (1, 0)), ("3345", (2, 0)), ("3625", (4, 0))], [])


@pytest.mark.parametrize(
    "text",
    [
        '| Guess | B | W | Notes | / | 1122 | 1 | 0 | " | / | 1344 | 0 | 1 | " |',
        'Guess,B,W,Notes / 1122,1,0," / 1344,0,1,"',
        'Guess,B,W,Notes / 1122,1,0,"oops / 1344,0,1',
        "Notes,Guess,B,W / #great,1122,1,0 / #2 choice,1344,0,1",
    ],
)
def test_a_quote_or_a_hash_in_an_ignored_cell_hides_no_row(text):
    assert read(text) == ([("1122", (1, 0)), ("1344", (0, 1))], [])


@pytest.mark.parametrize(
    "error", ["#N/D", "#N/A", "#NV", "#REF!", "#\u00a1VALOR!", "#\u041d/\u0414", "#####"], ids=ascii
)
@pytest.mark.parametrize("shape", ["Guess;B;W / {0};1;0", "Guess;B;W / {0};{0};1", " / {0};1A0B"])
def test_a_spreadsheets_error_is_a_bad_cell(error, shape):
    with pytest.raises(Refusal, match=f"line 2.*'{error}"):
        read(shape.format(error) + " / 1344;0;1")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1122 l 0", "'l 0' is not a result"),
        ("112x=1,0", "'x' is not a color"),
        ("rgbo 10", "'o' is not a color"),
        ("OOPP 0", "'OOPP' is not a color"),
        ("OOPP=12", "'OOPP' is not a color"),
        ("pink pink red red bw", "'pink' is not a color"),
        ("y y x r w w", "'x' is not a color"),
        ("1122 one zero", "no clear result"),
        ("1122", "no result"),
        ("1122=oo..", "Type 0,2 or 2,2"),
    ],
)
def test_a_first_row_with_a_slip_is_no_title(row, cause):
    with pytest.raises(Refusal, match=f"line 1.*{cause}"):
        read(f"{row} / 1344 w")


@given(
    st.lists(st.sampled_from(["r", "g", "b", "y", "m"]), min_size=1, max_size=8),
    st.sampled_from(["", " ", ","]),
    st.sampled_from([" ", "=", ": ", ","]),
    st.sampled_from(["0", "10", "1 0", "b", "w", "none", "Bagels", "1 black", "+1", "X"]),
)
def test_a_row_of_any_length_is_no_title(pegs, gap, between, result):
    row = gap.join(pegs) + between + result
    text = f"{row} / {'1' * len(pegs)}=0,0"
    if len(pegs) == 1 and result in ("10", "1 0", "b", "1 black", "+1", "X"):
        with pytest.raises(Refusal, match="Line 1 is a win"):
            read(text, pegs=1)
    else:
        turns, notes = read(text, pegs=len(pegs))
        assert (len(turns), notes) == (2, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1122=1,0 / Game 2 / 1344=0,1", "line 2: 'Game 2' is not a row. A row is .* 1234=1,0"),
        ("Guess,B,W / 1122,1,0 / Game 2,, / 1344,0,1", "line 3: 'Game 2,,' is not a row"),
        ("Guess,White,Black / Game 1 / 1122,0,1", "line 2: 'Game 1' is not a row"),
        ("Turn,Guess,B,W / 1,1122,1,0 / 2,1344,0,1 / 1,1122,0,0", "line 2 and line 4 .* two games"),
        ("Turn,Guess,B,W / 1,1122,1,0 / 1,1344,0,1", "two games"),
        ("Guess 1: 1122=1,0 / Guess 1: 1344=0,1", "two games"),
        ("1,1122,1,0 / 2,1344,0,1 / 1,1122,0,0", "two games"),
        ("2. 1122=1,0 / 1344=0,1 / 1. 1122=0,0", "out of order, and some have none"),
        ("#,Turn,Guess,B,W / 1,2,1122,1,0 / 2,1,1344,0,1", "in different orders"),
        ("1 1 1 2 2 w / 2 1 3 4 4 w", "could be a peg or a turn"),
        ("Turn,Guess,B,W / 1,1122,1,0 / 2,,, / 3,1344,0,1", "line 3 .*no guess"),
        ("Guess,B,W / 1122,1,0 / 1344,, / 3526,1,2", "line 3 .*no result"),
        ("Guess,Black,White / 1122,,", "line 2 .*no result"),
        ("Guess,Black,White / ,1,0 / 1344,0,1", "line 2 .*guess has an empty cell"),
        ("P1,P2,P3,P4,Black,White / 1,2,,4,1,0", "line 2 .*guess has an empty cell"),
        ("Guess,Black,White / 1122,1,0 / 1344,1,", "line 3 .*cell for white is empty"),
        ("Guess,Black,White / 1122,1,0 / 1344,0,1,good", "line 3 .*4 cells, and 3 columns"),
        ("Guess;Black;White / 1122;1;0 / 1234;1;x", "line 3 .*'x' is not a whole number"),
        ("Tipp;Schwarz;Wei\u00df / rot rot gelb;1;0", "line 2 .*'rot' is not a color"),
        ("Tipp;B;W;Zeit / 1278;1;0;45", "where the guess is"),
        ("Guess,Black,Total / 1122,2,1", "line 2 .*A total counts black and white"),
        ("Guess,Black,White / 1122,1,0 / 1344=0,1", "line 3 .*a typed row, .* but line 1 names"),
        ("Turn,Guess,B,W / 1,1122,1,0 / 1344=bw", "line 3 .*a typed row"),
        ("# guess, white, black / 1122=1,0", "Line 1 .* may give the order"),
        ("# guess, wrong place, right place / 1122 0 1", "--columns guess,white,black"),
        ("P1,P2,P3,P4,Black,White / 1,1,2,2,1,0,1", "7 cells, and 6 columns"),
        ("Notes,Guess,B,W / ,1122,1,0 / # of reds, greens,1344,0,1", "line 3 .*5 cells, and 4"),
        ("Notes Guess B W / ok 1122 1 0 / # of reds? 1344 0 1", "line 3 .*6 cells, and 4"),
        ("3 / 1. 1122=1,0 / 2. 1344=0,1 / 3. 3526=1,2", "line 1: '3' is not a row"),
        ("Ann rrgg 1,0", "'Ann rrgg 1,0' is not a row"),
        ("Ann: 1122 1,0", "'Ann: 1122 1,0' is not a row"),
        ("1122 (1,0) good start", "'good start' follows the row"),
        ("1122=1,0 / 1344=0,1 // again", "line 2 .*'// again' follows the row"),
        ("Guess  B  W / 1122   1  0 / Next: try two reds.", "line 3: .* is not a row"),
        ("#1 rrgg: 1A0x / #2 1344: 0A1B", "line 1"),
        ("Guess,Result,Notes / 1122,1 black, 2 white", "may go on into '2 white'"),
        ("Guess  Black  White  Total / 1122          1      1", "fewer cells than line 1"),
        ("Guess,Black,White", "no row"),
        ("Guess,Black,White / " * 2000, "no row"),
        ("1122=0 / " * 1001, "the limit is 1,000"),
        ("Title / " * 3001, "3,001 lines"),
        ("Guess,B,W" + ",x" * 300 + " / 1122,1,0", "may have 256 columns"),
    ],
    ids=lambda value: ascii(value)[:60],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text, pegs=4 if "peg or a turn" in cause else None)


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
    with pytest.raises(Refusal, match=r"line 3 .* dropped a 0"):
        read("Guess,Bulls,Cows / 123,1,1 / 4567,0,1", parse_symbols("0-9"))


def test_an_arrow_may_be_a_peg():
    palette = parse_symbols("\u2190\u2191\u2192\u2193")
    assert read("\u2192\u2190=1,0", palette).turns == [("31", (1, 0))]


@pytest.mark.parametrize(
    "name",
    ["Result (W/B)", "white_black", "WhiteBlack", "WB", "White & black", "Cows then bulls", "W|B"],
)
def test_two_names_in_one_cell_give_the_order_of_its_numbers(name):
    assert read(f"Guess,{name} / 1122,0/1") == ([("1122", (1, 0))], [])


def test_a_bullet_may_be_a_peg():
    assert read("- 1 2=1,0 / --- 0", parse_symbols("1,2,-")).turns == [
        ("312", (1, 0)),
        ("333", (0, 0)),
    ]


@pytest.mark.parametrize("text", ['="0123",1,0', 'Guess;B;C / "=""0123""";1;0'])
def test_excel_keeps_a_leading_zero_in_a_formula(text):
    assert read(text, parse_symbols("0-9")) == ([("1234", (1, 0))], [])


@pytest.mark.parametrize("row", ["rrgg,b,w", "1,2,3,4,b,w", "1 2 3 4 bw"])
def test_a_row_with_the_words_of_a_heading_is_still_a_row(row):
    turns, _ = read(f"{row} / {row}", pegs=4)
    assert [result for _, result in turns] == [(1, 1), (1, 1)]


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
        ("1122;0;1;first", "line 1 .*4 cells, and 3 columns"),
        ("Guess;B;W / 1122;x;1", "line 2 .*'x'"),
        ("112x,0,1 / 1344,1,0", "line 1 .*'x'"),
        ("guess,white,black", "There is no row"),
        ("Guess,W,B", "There is no row"),
    ],
)
def test_stated_columns_must_read_every_row(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text, columns="guess,white,black")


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


@pytest.mark.parametrize("numbers", [(1, 1), (2, 1), (1, "")])
def test_a_column_given_as_a_dash_is_really_ignored(numbers):
    text = "Round,Guess,Black,White / {},1122,1,0 / {},1344,0,1 / 3,,,".format(*numbers)
    assert read(text, columns="-,guess,black,white") == ([("1122", (1, 0)), ("1344", (0, 1))], [])


def test_a_column_given_as_the_turn_puts_the_rows_in_order():
    turns, _ = read("1344,0,1,#2 / 1122,1,0,#1", columns="guess,black,white,turn")
    assert turns == [("1122", (1, 0)), ("1344", (0, 1))]


def test_an_ignored_cell_does_not_swallow_a_row_that_lacks_its_commas():
    with pytest.raises(Refusal, match="line 3"):
        read("Notes,Guess,B,W / ,1122,1,0 / 1344 0 1,,,")


@pytest.mark.parametrize(
    "text",
    [
        "Clue 2: 1344 0,1 / Clue 1: 1122 1,0",
        "G1: 1122=1,0 / G2: 1344=0,1",
        "Versuch #1: rrgg b / Versuch #2: rbyy w / Versuch #3:",
        "Guess: 1122 - Result: 1 Bull, 0 Cows / Guess 2: 1344 - Score: 0,1",
    ],
)
def test_any_word_before_a_number_and_a_colon_is_a_label(text):
    assert read(text) == ([("1122", (1, 0)), ("1344", (0, 1))], [])


def test_a_code_or_a_time_before_a_colon_is_no_label():
    assert read("Sunday 10:30 / rgb1: 1,0 / red 1 2 3: 0,1").turns == [
        ("1231", (1, 0)),
        ("1123", (0, 1)),
    ]


def test_a_dash_before_the_label_of_a_result_may_be_a_peg():
    assert read("Guess: 1 2 - Result: 1,0", parse_symbols("1,2,-")).turns == [("123", (1, 0))]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Notes,Guess,Black,White / # of reds?,1122,1,0 / ,1344,0,1", None),
        ("Notes,Guess,B,W / # of reds?,1122,1,0 / # hm, / # and now?,1344,0,1", None),
        ("Notiz;Schwarz;Weiss;Tipp / gut;1;0;1122 / # 2 rote?;0;1;1344", None),
        ("Notes      Guess  Result / # whites?  1122   1/0 / #todo      1344   0/1", None),
        (
            "| # | Guess | B | W | / |-|-|-|-| / | # 2 | 1344 | 0 | 1 | / | # 1 | 1122 | 1 | 0 |",
            None,
        ),
        ("# of reds?,1,1,2,2,1,0 / ,1,3,4,4,0,1", "-,peg,peg,peg,peg,black,white"),
        ("# old,5566,0,0 / Notes,Guess,B,W / ,1122,1,0 / ,1344,0,1", None),
        ("Notes,Guess,B,W / ,1122,1,0 / # 5566,0,0 / # Later,,, / ,1344,0,1", None),
        ("Guess,B,W / 1122,1,0 / # 5566,0,0 / 1344,0,1", None),
        ("Turn,Guess,B,W / 1,1122,1,0 / 2,1344,0,1 / # 3,3632,4,0", None),
        ("Notes,Guess,B,W / # a,1122,1,0 / # b,1344,0,1 / # Total,1,1", None),
        ("the # of reds,1122,1,0 / ,1344,0,1", "-,guess,black,white"),
        ("Notes,Guess,B,W / ,1122,1,0 / ## of reds?,1344,0,1 / # the end", None),
        ("Turn Guess B W / 1 1122 1 0 / # 5566 0 0 / 2 1344 0 1", None),
    ],
)
def test_a_hash_is_text_in_an_ignored_first_cell_and_nowhere_else(text, columns):
    assert read(text, columns=columns) == ([("1122", (1, 0)), ("1344", (0, 1))], [])


@pytest.mark.parametrize(
    ("cells", "cause"),
    [("112x,1,0", "'x' is not a color"), (",1,0", "an empty cell"), ("1122,1,", "white is empty")],
)
def test_a_slip_behind_such_a_hash_is_named(cells, cause):
    with pytest.raises(Refusal, match=f"line 2 .*{cause}"):
        read(f"Notes,Guess,B,W / # of reds?,{cells} / ,1344,0,1")


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (
            "Peg 1,Peg 2,Peg 3,,Black,White / 1,1,2,2,1,0",
            ["peg,peg,peg,peg,black,white", "peg,peg,peg,-,black,white"],
        ),
        (
            "#,P1,P2,P3,,Result / 1,r,r,g,green,b / 2,,,,,",
            ["turn,peg,peg,peg,peg,result", "turn,peg,peg,peg,-,result"],
        ),
        (
            ",P1,P2,P3,Result / 1,1,2,2,b / 1,3,4,4,w",
            ["peg,peg,peg,peg,result", "-,peg,peg,peg,result"],
        ),
        ("P1,P2,P3,,Result / 1,1,2,7,b", ["peg,peg,peg,-,result"]),
        ("P1,P2,P3,Unnamed: 3,Result / 1,1,2,7,b", ["peg,peg,peg,-,result"]),
        ("Guess,,Result / 112,2,b", ["guess,-,result"]),
    ],
)
def test_a_column_of_pegs_with_no_name_is_never_ignored(text, columns):
    cause, offered = offers(text)
    assert "has no name, and a peg in every row" in cause
    assert offered == columns


def test_an_index_or_a_column_of_notes_needs_no_name():
    text = ",P1,P2,P3,P4,Result, / 0,1,1,2,2,b,r / 1,1,3,4,4,w,lucky"
    assert read(text) == ([("1122", (1, 0)), ("1344", (0, 1))], [])


def test_a_code_in_digits_and_a_lone_zero_may_follow_any_label():
    assert read("Clue 1: 007 0", parse_symbols("0-9")).turns == [("118", (0, 0))]


@pytest.mark.parametrize("note", ["total luck", "Total 2 reds", "r=no b=no"])
@pytest.mark.parametrize("guess", ["1122", "rrgg", "r r g g"])
def test_a_note_that_begins_like_a_tally_or_a_legend_hides_no_row(note, guess):
    expected = ([("1122", (1, 0)), ("1344", (0, 1))], [])
    assert read(f"{note},{guess},1,0 / ,1344,0,1", columns="-,guess,black,white") == expected
    assert read(f"Notes,Guess,B,W / # {note},{guess},1,0 / ,1344,0,1") == expected


def test_nor_does_a_name_beside_a_short_code():
    turns, _ = read("Ann,12,0 / Ann,34,w", columns="-,guess,result")
    assert turns == [("12", (0, 0)), ("34", (0, 1))]


def test_two_columns_named_for_blacks_are_not_chosen_between():
    cause, choices = offers("Guess,Red,Black,White / 1122,1,0,2 / 3344,2,1,0")
    assert "does not name one black and one white" in cause
    assert {"guess,black,-,white", "guess,-,black,white"} <= set(choices)


def test_correct_is_not_taken_for_black_beside_exact():
    assert read("Guess,Correct,Exact,White / 1122,3,1,2").turns == [("1122", (1, 2))]
    assert "'Correct' is not a name" in offers("Guess,Correct,Exact / 1122,2,1")[0]


def test_a_first_column_of_1_and_0_does_not_number_the_rows():
    turns = read("Hard,Guess,Black,White / 1,1122,1,0 / 0,3344,0,1").turns
    assert [turn.guess for turn in turns] == ["1122", "3344"]
