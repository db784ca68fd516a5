import shlex
from contextlib import suppress

import pytest

from smartcli.engines.chance import Chance
from smartcli.engines.errors import Refusal
from smartcli.engines.mastermind import Size, random_code, score
from smartcli.engines.palette import parse_symbols
from smartcli.readers.row_files import read_row_file
from smartcli.readers.rows import Board
from smartcli.readers.unquoted_rows import read_arguments
from tests.support import Bot, Terminal, call, command, posix_only


def test_mastermind_dialogue_finds_the_secret(history):
    with Bot("solve mastermind --pegs 5") as bot:
        for _ in range(10):
            if (event := bot.until("hint", "end"))["event"] == "end":
                break
            bot.answer("{} {}".format(*score("65432", event["move"])))
    assert (event["result"], event["secret"]) == ("won", "65432")
    assert not history.parent.exists()


def test_a_slip_is_named_and_undo_mends_it():
    slips = ["undo", "3 1", "undo", "1122=0,0", "1111=1,0", "undo", "undo"]
    result = call("solve mastermind --json", *slips, "1122=1,0", "1111=1,0", "quit")
    nothing, impossible, clash = (error["message"] for error in result.events("error"))
    assert "no answer to undo" in nothing
    assert "3 black and 1 white is impossible" in impossible
    assert "row 1 (1122=0,0) and row 2 (1111=1,0)" in clash
    remaining = [hint["remaining"] for hint in result.events("hint")]
    assert remaining == [1296, 1296, 256, 256, 1296, 256, 128]
    assert result.one("end") == {"event": "end", "result": "quit", "turns": 2}


def test_mastermind_in_one_shot():
    result = call("solve mastermind 1122=1,0 1344=0,1 --json")
    assert (result.status, len(result.events()), result.one("hint")["remaining"]) == (0, 1, 44)
    result = call("solve mastermind 1122=0,0 1111=1,0")
    assert (result.status, result.out) == (1, "")
    assert "row 1 (1122=0,0) and row 2 (1111=1,0)" in result.err


def test_guess_names_a_contradiction_and_undoes():
    lines = ["higher", "lower", "lower", "undo", "undo", "what", "LOWER", "correct"]
    result = call("solve guess --max 4 --json", *lines)
    assert "answer 1 says higher than 2, and answer 2 says lower than 3" in result.out
    assert result.one("end") == {"event": "end", "result": "won", "turns": 2, "secret": 1}


def test_guess_hints_carry_the_range_left():
    hints = call("solve guess --json", "higher", "lower").events("hint")
    assert [(hint["min"], hint["max"]) for hint in hints] == [(1, 100), (51, 100), (51, 74)]


def test_smart_gives_steps_then_the_board():
    result = call("solve smart SMART .TSM. ..R.S .SM.. ..TS. --json")
    assert [event["event"] for event in result.events()] == ["hint"] * 11 + ["board"]
    assert result.one("board")["rows"] == ["SMART", "RTSMA", "MARTS", "TSMAR", "ARTSM"]
    assert result.status == 0


@pytest.mark.parametrize(
    ("start", "which", "shown"), [("SS", "no solution", 0), ("SM", "several", 2)]
)
def test_smart_without_exactly_one_solution(start, which, shown):
    result = call(f"solve smart {start}{'.' * 23} --json")
    assert result.status == 1
    assert which in result.err
    assert len({tuple(board["rows"]) for board in result.events("board")}) == shown


PINK = "red,orange,yellow,green,blue,purple,white,pink"


@pytest.mark.parametrize(
    ("args", "remaining"),
    [
        ("--symbols 0-9 --no-repeats 0123=1A2B", 216),
        (f"--symbols {PINK} 'red red pink white=bw'", 558),
        (f"--symbols {PINK} 'red red pink white 1 1'", 558),
        ("--colors 8 11234=1,1", 5432),
        ("rrgg 1 0 1344: 1 white", 44),
        ("1122 = 1,0 '1344 0 1'", 44),
        ("red red green green=1,0 1344 '0 1'", 44),
        ("[1, 1, 2, 2]=1,0", 256),
        ("'11 22=1,0'", 256),
        ("--colors 8 '(1 1 2 3 4)=1,1'", 5432),
        ("--colors 8 --pegs 5 '11 234=1,1'", 5432),
    ],
)
def test_boards_that_people_own(args, remaining):
    hint = call(["solve", "mastermind", "--json", *shlex.split(args)]).one("hint")
    assert hint["remaining"] == remaining
    assert "codes" not in hint


@pytest.mark.parametrize("row", ["1 1 2 2 1 1", "r r g b", "1 2 1 1"])
def test_pegs_are_not_taken_for_a_result(row):
    result = call(["solve", "mastermind", row])
    assert result.status == 2
    assert "no clear result" in result.err


@pytest.mark.parametrize(
    "row", ["1123 (RRGB)=1,0", "3345 2 2 XXOO", "1) 1122=1,0", "1) 1 1 2 2=1,0", "1 1234 1A2B"]
)
def test_what_stands_beside_a_code_does_not_make_the_board_longer(row):
    result = call(["solve", "mastermind", row])
    assert result.status == 2
    assert "something beside it" in result.err


@pytest.mark.parametrize(
    "args", ["--symbols 0-9 '1) 682=1,0'", "--symbols 0-9 '1 682=1,0'", "'1) 123=1,0'"]
)
def test_nor_does_it_make_three_pegs_four(args):
    result = call(["solve", "mastermind", *shlex.split(args)])
    assert result.status == 2
    assert "something beside it" in result.err


@pytest.mark.parametrize(
    ("args", "remaining"),
    [
        ("--symbols 1-9 --no-repeats '459=1S 2B' '598=0S 2B'", 1),
        ("--symbols 1-9 --no-repeats 459 1 strike 2 balls 123 out", 3),
        ("--symbols 0-9 --no-repeats '823 +2' '584 +1 -1'", 1),
        ("--symbols 0-9 --no-repeats '5820: 1 bull and 2 cows.'", 216),
        ("--no-repeats '[3 5 1 6]: 1 black peg(s), 2 white peg(s)'", 72),
        ("--symbols 1\u20136 1122=1,0", 256),
        ("--symbols '1 - 6' 1122=1,0", 256),
        ("--symbols 12345- -122=4,0", 1),
        ("--symbols 1-5,- '--22 1 0'", 256),
        ("1122 1b 0w 1,3,4,4 0 1", 44),
        ("'1 1 2 2 +'", 256),
        ("1122=0 1 1344=1 1", 48),
        ("'1122 - 1,0' '1344 - w'", 44),
        ("--pegs 4 1 1 2 2 1 0 1 3 4 4 0 1", 44),
    ],
    ids=ascii,
)
def test_rows_as_other_games_write_them(args, remaining):
    found = call(["solve", "mastermind", "--list", *shlex.split(args)])
    assert len(found.out.splitlines()) == remaining


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["1122 - ++"], "'1122' with - ++ or '1122' with ++"),
        (["--colors", "10", "--pegs", "3", "10 2=1,0"], "'10' is not a peg"),
        (["--symbols", "0-9", "682 one number is correct and well placed"], "CODE=BLACK,WHITE"),
        (["--symbols", "0-9", "682: one number is correct"], "right and well placed"),
        (["1 123=1,0"], "something beside it"),
        (["rmcx", "1", "0", "ggbb", "0", "2"], "row 1 ('rmcx 1 0 ggbb 0 2'): 'rmcx' is not"),
        (["rmcc", "1", "0", "ggbb", "5", "0"], "row 2 ('ggbb 5 0'): '5 0' is 5 black"),
        (["1122=1,0", "1344", "1122=1,0"], "row 2"),
        (["r r"] * 3000, "the limit is 1,000"),
        (["=" * 100_000 + "\n"], "too long"),
        (["--symbols", ",".join(["\u4e00-\u9fa5"] * 3000)], "too long"),
        (["--symbols", ",".join(["\u4e00-\u9fa5"] * 1000)], "1 to 10 symbols"),
        (["--rows", "-", "1122=1,0"], "conflict"),
        (["--rows", "-a.dat"], "Cannot read '-a.dat'"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_rows_that_are_refused(args, cause):
    result = call(["solve", "mastermind", *args])
    assert result.status == 2, result.err
    assert cause in result.err


def written_rows(chance):
    """Return a board, some rows of a game on it, and a way in which they might be written."""
    pick = chance.choice
    symbols = pick(["1-6", "0-9", "RGBYOP", "red,orange,white,blue"])
    palette, pegs = parse_symbols(symbols), pick([3, 4, 4, 5])
    secret, *guesses = (random_code(Size(pegs, len(palette.symbols)), chance) for _ in range(4))
    turns = [(guess, score(secret, guess)) for guess in guesses]
    code = pick(["{}", "{}", "{}", "[{}]"])
    gap = pick(["", "", " ", ","] if len(palette.symbols[0]) == 1 else [" ", ","])
    between = pick(["=", " = ", ": ", " ", "  ", "\t", " - "][: 7 if code == "{}" else 6])
    result = pick(
        ["{},{}", "{} {}", "({},{})", "{}A{}B", "{}S {}B", "+{} -{}", "{} black {} white"]
    )
    lines = [
        code.format(gap.join(map(palette.write, guess))) + between + result.format(*answer)
        for guess, answer in turns
    ]
    return palette, turns, lines


def test_no_row_is_misread_and_nearly_all_are_read():
    chance, read = Chance("rows"), 0
    for _ in range(300):
        palette, turns, lines = written_rows(chance)
        title = chance.choice(["", "Game 12\n\n", "Guess Result\n", "# mine\n"])
        in_a_file = title + chance.choice(["\n", "\r\n", "\n\n"]).join(lines)
        for way in lines, " ".join(lines).split(), in_a_file:
            with suppress(Refusal):
                if way is in_a_file:
                    found = read_row_file(way, Board(palette)).turns
                else:
                    found, _ = read_arguments(way, Board(palette))
                assert found == turns, way
                read += 1
    assert read >= 0.95 * 900


@pytest.mark.parametrize(
    "text",
    [
        "2345=2,2",
        "2345,2,2\n",
        '2345,"2,2"',
        ";;\r\nGuess;Black;White\r\n;;\r\n2345;2;2\r\n",
        '\ufeff"2 3 4 5","2","2",,\n',
        "# A comment\n\n\t2345\t2\t2\t\ngbym 2 2  # again\n",
        '"2345=2,2"\n2345, 2, 2',
    ],
    ids=ascii,
)
def test_rows_from_a_file_or_stdin(text, tmp_path):
    (path := tmp_path / "rows.csv").write_bytes(text.encode("utf-8"))
    expected = (0, "2354\n2435\n2543\n3245\n4325\n5342\n", "")
    assert call("solve mastermind --rows - --list", text) == expected
    assert call(["solve", "mastermind", "--list", "--rows", str(path)]) == expected
    assert "use --rows" in call(["solve", "mastermind", str(path)]).err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Title\n\n1122=1,0\nand then\n", "line 4: 'and then' is not a row"),
        ("1344,0,1\n1122,,1", "line 2 ('1122,,1')"),
        ("1,1,2,2,1,0", "\n  --pegs 4   line 1 is 1122 with 1 black, 0 white\n  --pegs 5 "),
        ("Just a title\n", "no row"),
    ],
    ids=ascii,
)
def test_a_line_that_cannot_be_read_is_named(text, cause):
    result = call("solve mastermind --rows -", text)
    assert result.status == 2, result.err
    assert cause in result.err


def test_a_list_of_every_code_says_that_it_read_no_rows():
    result = call("solve mastermind --list", "2345=2,2")
    assert len(result.out.split()) == 1296
    assert "--rows" in result.err


def test_the_dialogue_lists_its_rows_and_names_the_option_for_another_length():
    out = call("solve mastermind", "1122=1,0", "123 1 0", "12345=1,0", "board", "quit").out
    assert "Row 1: 1122=1,0\n" in out
    assert out.count("--pegs") == 2


def test_guess_takes_other_words_for_higher_and_lower():
    hints = call("solve guess --json", "Too high", "too low!", "smaller", "bigger").events("hint")
    assert (hints[-1]["min"], hints[-1]["max"]) == (32, 36)


def test_one_cell():
    exam = "?BC../D..../E..../...../....."
    result = call(f"solve smart --cell {exam} --json")
    assert (result.status, [event["move"] for event in result.events()]) == (0, ["1 1 A"])
    assert "--cell" in call(f"solve smart {exam}").err
    unsettled = call(f"solve smart --cell {exam.replace('E', '.')}")
    assert unsettled.status == 1
    assert "could be A or E" in unsettled.err
    assert "read as '?BC../D..../...../...../.....'" in unsettled.err
    assert call(f"solve smart --cell {exam.replace('E', '?')}").status == 2


def test_the_lock_riddle():
    args = "solve mastermind --symbols 0-9 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"
    assert call(f"{args} --list") == (0, "042\n", "")
    assert call(f"{args} --list --json").events() == [{"event": "code", "code": "042"}]
    assert call(f"{args} --json").one("hint")["codes"] == ["042"]
    assert "row 1 (682=1,0) and row 6 (682=0,0)" in call(f"{args} 682=0").err


def test_a_few_codes_are_shown_in_the_boards_words():
    args = ["solve", "mastermind", "--symbols", "Red,pink", "r p=1,0"]
    assert "They are: Red Red, pink pink." in call(args).out
    assert call([*args, "--json"]).one("hint")["move"] == "Red Red"


def test_rows_that_end_in_a_win():
    args = "solve mastermind 1122=1,0 1344=0,1 3526=1,2 1462=1,1 3632=4,0"
    assert call(args) == (0, "Solved in 5 guesses.\nThe secret is 3632 (BCBG).\n", "")
    hint, end = call(f"{args} --json").events()
    assert (hint["move"], end["result"], end["secret"], end["turns"]) == ("3632", "won", "3632", 5)


def test_the_dialogue_reads_results_and_rows_in_the_boards_symbols():
    lines = ["2B", "none", "undo", "abcd 1 bull", "ABCZ=1,0", "\uff55ndo", "fedc: XXXX"]
    result = call("solve mastermind --symbols A-F --json", *lines)
    unclear, stray = (error["message"] for error in result.events("error"))
    assert "2,0 or 0,2" in unclear
    assert "name all its pegs with --symbols" in stray
    assert result.events("hint")[3]["remaining"] == 108
    assert result.one("end") == {"event": "end", "result": "won", "turns": 1, "secret": "FEDC"}


def test_the_dialogue_takes_counts_after_their_names():
    assert call("solve mastermind --json", "Bulls: 1 Cows: 0") == call(
        "solve mastermind --json", "1 0"
    )


def test_a_line_that_is_both_a_result_and_a_row_is_refused():
    error = call("solve mastermind --pegs 2 --symbols 0-9 --json", "01 0").one("error")
    assert "1 black, 0 white, or 01 with 0 black" in error["message"]


DIGIT_GRID = "1...4/.5.../4..2./.4.../..5.1"


@pytest.mark.parametrize("symbols", ["12345", "ABCDE", "SMART"])
def test_a_square_is_solved_in_its_own_symbols(symbols):
    table = str.maketrans("12345", symbols)
    result = call(f"solve smart {DIGIT_GRID.translate(table)} --json")
    board = result.one("board")
    assert "/".join(board["rows"]) == "13254/25413/41325/54132/32541".translate(table)
    assert board["level"] == "medium"
    for step in result.events("hint"):
        row, col, symbol = step["move"].split()
        assert board["rows"][int(row) - 1][int(col) - 1] == symbol
        assert f"must be {symbol}:" in step["reason"]


def test_a_grid_from_a_file_or_stdin_or_with_a_dash(tmp_path):
    grid = "-...4/.5.../4..2./.4.../3.5.1"
    expected = call(f"solve smart {grid} --json")
    path = tmp_path / "grid.csv"
    csv = "Monday's puzzle\r\n\r\n" + "\r\n".join(",".join(row) for row in grid.split("/"))
    path.write_bytes(csv.replace(".", "").encode("utf-16"))
    note = 'Line 1 was skipped as a title: "Monday\'s puzzle".\n'
    assert call(["solve", "smart", str(path), "--json"]) == expected._replace(
        err=note + expected.err
    )
    assert call("solve smart - --json", grid) == call("solve smart --json", grid) == expected
    start = call(["smart", "--puzzle", str(path), "--json"]).one("start")
    assert start["grid"] == "....R/.T.../R..M./.R.../A.T.S"
    assert "64 kB" in call("solve smart", grid + " " * 70_000).err


@pytest.mark.parametrize("look", ["", "--plain"])
def test_our_own_board_pasted_back(look):
    drawn = call(f"smart --seed 1 {look}", env={"FORCE_COLOR": "1"}).out
    assert call("solve smart", drawn).out == call("solve smart S..../...MS/.M.S./..R../...AR").out


@pytest.mark.parametrize("row", ["1 1122=1,0", "1,1122,1,0", "2 r r g g=1,0"])
def test_a_turn_number_is_not_offered_as_a_fifth_peg(row):
    for result in call(["solve", "mastermind", row]), call("solve mastermind --rows -", row):
        assert result.status == 2
        assert "--pegs" not in result.err


@pytest.mark.parametrize(
    ("args", "advice"),
    [
        ("682=1,0 614=0,1 206=0,2", "use --symbols 0-9."),
        ("1127=1,0 1348=0,1", "use --colors 8 or --symbols 0-9."),
        ("--colors 3 rrgy=1,0 ccmm=0,1", "use --colors 6 or"),
        ("1234=0,0 5678=0,0", "use --symbols 0-9."),  # Eight colors would leave no code.
        ("rrgo=1,0 bbpy=0,1", "use --symbols RGBYOP."),
    ],
)
def test_the_board_that_is_suggested_fits_every_row(args, advice):
    result = call(f"solve mastermind {args}")
    assert result.status == 2
    assert advice in result.err
    rows, option = [word for word in args.split() if "=" in word], advice.strip(".").split()[1:3]
    assert call(["solve", "mastermind", *option, *rows]).status == 0


def test_what_a_file_skips_is_said_on_stderr_alone():
    text = "My game\nTipp;Wei\u00df;Schwarz;Zeit\n1122;0;1;5 s\n1344;;;"
    result = call("solve mastermind --rows - --json", text)
    assert result.out == call("solve mastermind 1122=1,0 --json").out
    assert result.err.splitlines() == [
        "Line 1 was skipped as a title: 'My game'.",
        "Line 4 has no result yet, and was skipped.",
    ]


def test_a_sheet_with_the_newest_row_first_is_reviewed_as_it_was_played():
    text = "Turn,Guess,Black,White\n3,3625,4,0\n2,3345,2,0\n1,1122,1,0"
    as_played = call("solve mastermind --review 1122=1,0 3345=2,0 3625=4,0")
    assert call("solve mastermind --review --rows -", text) == as_played
    assert "Solved in 3 guesses" in as_played.out


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Guess;B;W\nrot gr\xfcn;1;0", "line 2: 'rot gr\ufffdn;1;0' is not UTF-8"),
        (b"Tipp;Wei\xdf;Schwarz\nrot rot;1;0", "is not UTF-8"),
        (b"PK\x03\x04" + bytes(70_000), "is a workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "is a workbook"),
    ],
    ids=["cell", "heading", "xlsx", "xls"],
)
def test_a_file_that_is_not_utf8_is_to_be_saved_again(data, cause):
    result = call("solve mastermind --rows - --symbols rot,gr\u00fcn", data=data)
    assert result.status == 2
    assert cause in result.err
    assert result.err.endswith('as "CSV UTF-8".\n')


def test_a_bad_byte_in_an_ignored_cell_does_no_harm():
    result = call("solve mastermind --rows -", data=b"Guess;B;W;f\xfcr\n1122;1;0;gr\xfcn")
    assert result == call("solve mastermind 1122=1,0")


@pytest.mark.parametrize("line", ["undo 2", "Game 2", "what now: 2"])
def test_other_words_at_the_prompt_are_not_taken_for_pegs(line):
    message = call("solve mastermind --json", line).one("error")["message"]
    assert message == f"{line!r} is not a row, such as 1123=1,0, nor a result like 1 0."


def test_columns_override_the_heading_of_a_file():
    result = call("solve mastermind --rows - --columns -,guess,white,black", "#,X,B,W\n1,1122,0,1")
    assert result == call("solve mastermind 1122=1,0")


@posix_only
@pytest.mark.parametrize(
    ("args", "opening"),
    [
        ("1234=1A1B", "4 pegs, 6 colors, repeats allowed\nNext guess"),
        ("--symbols ABC --pegs 2 --no-repeats --list", "2 pegs, 3 symbols (A B C), no repeats\n"),
        ("--rows rows.csv", "4 pegs, 6 colors, repeats allowed\nRow 1: RRGG=1,0\nNext guess"),
    ],
)
def test_a_terminal_is_told_the_board_and_the_rows_of_a_file(args, opening, tmp_path, monkeypatch):
    (tmp_path / "rows.csv").write_text("Guess,White,Black\nrrgg,0,1\n")
    monkeypatch.chdir(tmp_path)
    with Terminal(command(f"solve mastermind {args}")) as terminal:
        assert terminal.finish() == 0
        assert terminal.text.startswith(opening)
    assert "pegs," not in call(f"solve mastermind {args}").out


@posix_only
@pytest.mark.parametrize(
    ("args", "code"),
    [
        ("1122=2,0 1133=0,0 4522=3,0 4622=3,0", "4222, 4422"),
        ("rrgg=2,0 rrbb=0,0 ymgg=3,0 ycgg=3,0", "YGGG, YYGG"),
        ("rrgg=2,0 rrbb=0,0 ymgg=3,0 ycgg=3,0 --plain", "yellow green green green, yellow yellow"),
    ],
)
def test_a_terminal_gets_each_code_once_as_the_rows_were_written(args, code):
    with Terminal(command(f"solve mastermind {args}")) as terminal:
        assert terminal.finish() == 0
        assert f"They are: {code}" in terminal.text
        assert "(" not in terminal.text


def test_a_square_in_the_digits_from_zero():
    board = call("solve smart ...1./.04.3/..3../04.../..0.. --json").one("board")
    assert "/".join(board["rows"]) == "43210/10423/21304/04132/32041"


@posix_only
@pytest.mark.parametrize("option", ["", "--cell"])
def test_a_terminal_is_shown_the_grid_as_it_was_read(option):
    with Terminal(
        command(f"solve smart {option} ?0004/05000/40020/04000/00501"), rows=80
    ) as terminal:
        terminal.finish()
        assert terminal.text.startswith("The grid: ?...4/.5.../4..2./.4.../..5.1\n")
        assert terminal.text.count("The grid") == 1


def test_rows_of_a_grid_may_begin_with_dashes():
    dashed = call("solve smart -MART -TSM- --R-S -SM-- --tsm")
    assert dashed == call("solve smart .MART/.TSM./..R.S/.SM../..TSM")
    assert dashed.status == 0
