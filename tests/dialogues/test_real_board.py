"""The dialogue of `solve mastermind`, with a friend who scores by hand and makes mistakes."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smartcli.console.output import Output
from smartcli.dialogues.mastermind.coach import Coach, GameSoFar
from smartcli.engines.mastermind import Rules, Size, all_codes, parse_turn, score
from smartcli.solvers.mastermind import candidates
from tests.console.grid_reader import allows, grid_on
from tests.support import Terminal, call, command, posix_only

# The secret is 3632, so row 2 should be 0,1. Row 4 is right, and is the first to clash with it.
SLIP = ["1122=1,0", "1344=1,1", "3526=1,2", "1462=1,1"]
TRUE = ["1122=1,0", "1344=0,1", "3526=1,2", "1462=1,1"]
# The results of five suggestions. The secret is 3224, so the second should be 0,1.
FIVE = ["1,1", "1,0", "1,0", "3,0", "2,0"]
FIVE_ROWS = ["1123=1,1", "1415=1,0", "3613=1,0", "3225=3,0", "3525=2,0"]


def rows_after(*lines):
    out = call("solve mastermind", *lines, "board", "quit").out
    listed = out.rpartition("board\n")[2].splitlines()[:-1]
    return [line.partition(": ")[2] for line in listed if line.startswith("Row")]


def errors(*lines):
    return [each["message"] for each in call("solve mastermind --json", *lines).events("error")]


@pytest.mark.parametrize(
    ("line", "rows"),
    [
        ("row 2: 0,1", TRUE[:3]),
        ("Guess #2) 1 white", TRUE[:3]),
        ("row 2: 1345=0,1", [TRUE[0], "1345=0,1", TRUE[2]]),
        ("row  2:  rbym 0 1", [TRUE[0], "1345=0,1", TRUE[2]]),
        ("row 2 0 1", TRUE[:3]),
        ("ROW2 = 0,1", TRUE[:3]),
        ("row 2=0,1", TRUE[:3]),
        ("row 2 rbym 0 1", [TRUE[0], "1345=0,1", TRUE[2]]),
        ("row 4 5555 0", [*SLIP[:3], "5555=0,0"]),
        ("row 4: 5555=0,0", [*SLIP[:3], "5555=0,0"]),
    ],
)
def test_a_label_says_which_row_is_meant(line, rows):
    assert rows_after(*SLIP[:3], line) == rows


def test_the_next_rows_label_may_have_only_the_result_of_the_suggestion():
    assert rows_after("row 1: 1,0") == rows_after("1,0") == ["1123=1,0"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("row 3: 1,0", "There is no row 3. The next is row 2."),
        ("row 0: 1122=1,0", "There is no row 0."),
        ("row 1:", "has no result"),
        ("row 1: 2", 'For row 1, type "row 1: BLACK,WHITE"'),
        ("row 1", "has no result"),
        ("row 1: row 2 1,0", "For row 1, type"),
        ("row 1 was 2,0", 'For row 1, type "row 1: BLACK,WHITE"'),
        ("fix Row 1 = 2,0", 'To correct a row, type "row 1: BLACK,WHITE"'),
        ("1: 3345=2,0", 'To correct a row, type "row 1: BLACK,WHITE"'),
    ],
)
def test_a_bad_correction_changes_nothing(line, cause):
    [message] = errors(SLIP[0], line)
    assert cause in message
    assert rows_after(SLIP[0], line) == SLIP[:1]


def test_on_a_board_where_row_is_a_code_a_label_needs_its_colon():
    args = "solve mastermind --pegs 3 --symbols red,orange,white,pink"
    assert "Row 1: red orange white=1,0\n" in call(args, "row 1 0", "board").out
    assert "Row 1: red orange white=2,0\n" in call(args, "row 1 0", "row 1: 2,0", "board").out


def test_a_program_gets_an_error_for_a_clash_and_can_give_another_result():
    events = call("solve mastermind --json", *FIVE, "4,0").events()
    assert [event["event"] for event in events[-4:]] == ["prompt", "error", "prompt", "end"]
    assert events[-1]["secret"] == "3525"
    as_arguments = call(["solve", "mastermind", *FIVE_ROWS]).err.removeprefix("Error: ")
    assert events[-3]["message"].startswith(as_arguments)


def test_a_clash_is_a_refused_line_to_strict_and_to_the_limit_on_a_pipe():
    assert call("solve mastermind --strict", *SLIP).status == 1
    assert "100 refused lines" in call("solve mastermind", *["3,1"] * 101).err


def test_undo_takes_back_the_last_answer_and_no_other():
    assert rows_after(*FIVE) == FIVE_ROWS
    assert rows_after(*FIVE, "undo") == FIVE_ROWS[:4]
    assert rows_after(*FIVE, "row 2: 0,1", "undo") == FIVE_ROWS
    assert rows_after("1,1", "3,1", "undo") == FIVE_ROWS[:1]
    assert len(errors(*FIVE, "row 2: 0,1", "undo")) == 2


def test_no_correction_is_dropped():
    lines = ["1122=0,0", "1344=2,1", "3526=1,2", "row 1: 1,2", "row 2: 0,1"]
    assert rows_after(*lines) == ["1122=1,2", "1344=0,1", "3526=1,2"]


def test_a_correction_is_remarked_on_even_if_it_is_not_enough():
    assert "Row 3: 3613=0,0 (corrected)\nNo code" in call("solve mastermind", *FIVE, "row 3 0").out
    assert "corrected" not in call("solve mastermind", *FIVE, "2,0").out


def test_while_the_rows_clash_there_is_no_advice_and_a_new_row_needs_its_guess():
    result = call("solve mastermind --json --review", *SLIP, "hint", "nudge", "review", "quit")
    assert len(result.events("hint", "nudge", "review", "verdict")) == len(SLIP)
    assert len({event["message"] for event in result.events("error")}) == 1
    assert (len(result.events("error")), result.one("end")["turns"]) == (4, 4)
    assert result.err == "There is no review, as no code fits the rows.\n"
    assert errors(*SLIP, "row 5: 1,0")[-1].startswith("Row 5 has no guess yet.")
    assert "such as 1111=1,0" in errors(*SLIP, "row 5: what now")[-1]


def test_a_win_that_clashes_ends_the_game_only_once_the_rows_are_mended():
    lines = ["1111=0,0", "1122=0,0", "1333=4,0", "row 1: 1,0", "row 2: 1,0"]
    result = call("solve mastermind --json", *lines)
    assert len(result.events("error")) == 2
    assert result.one("end") == {"event": "end", "result": "won", "turns": 3, "secret": "1333"}


def test_a_row_past_the_limit_is_not_taken():
    result = call("solve mastermind --json --pegs 1 --colors 2", *["1=0,0"] * 1001, "quit")
    assert "the limit is 1,000" in result.one("error")["message"]
    assert result.one("end")["turns"] == 1000


def test_in_a_pipe_key_pegs_are_a_result_and_a_code_alone_is_refused():
    assert call("solve mastermind --json", "1,1", "rrrr").one("end")["secret"] == "1415"
    assert rows_after("1,1", "bgmc") == FIVE_ROWS[:1]


class Model:
    """A board as the manual describes it: a list of whole lists, each with the row typed last."""

    def __init__(self, size):
        self.codes = all_codes(size)
        self.boards = [([], 0)]

    @property
    def rows(self):
        return self.boards[-1][0]

    def fit(self, rows):
        return [c for c in self.codes if all(score(c, guess) == result for guess, result in rows)]

    def open_row(self):
        return len(self.rows) + 1 if self.fit(self.rows) else self.boards[-1][1]

    def put(self, number, row):
        self.boards.append(([*self.rows[: number - 1], row, *self.rows[number:]], number))


def flustered_lines(random, model):
    """Yield answers, corrections and undos, and tell the model. Up to three rows are wrong."""
    secret = random.choice(model.codes)
    for _ in range(30):
        if model.rows and random.random() < 0.2:
            model.boards.pop()
            yield "undo"
            continue
        count = len(model.rows)
        number = random.choice([model.open_row(), count + 1, random.randint(1, count + 1)])
        is_new_guess = number > count or random.random() < 0.2
        others = [code for code in model.codes if code != secret]
        guess = random.choice(others) if is_new_guess else model.rows[number - 1][0]
        result = score(secret, guess)
        if sum(score(secret, g) != typed for g, typed in model.rows) < 3 and random.random() < 0.35:
            result = random.randrange(len(secret)), random.randrange(len(secret))
        labels = [f"row {number}: ", f"row {number} "] + [""] * 4 * (number == model.open_row())
        model.put(number, (guess, result))
        yield random.choice(labels) + f"{guess}=" * is_new_guess + "{},{}".format(*result)


@pytest.mark.parametrize("seed", range(20))
def test_the_board_holds_what_was_typed_and_every_correction_offered_works(seed):
    model = Model(Size(4, 4))
    steps = [(line, model.rows) for line in flustered_lines(Random(seed), model)]
    typed = [each for line, _ in steps for each in (line, "board")]
    out = call("solve mastermind --colors 4", *typed).out
    replies = out.split("Result (black white): ")[1:-1]
    for (_, rows), reply, board in zip(steps, replies[::2], replies[1::2], strict=True):
        expected = [f"Row {n}: {guess}={b},{w}" for n, (guess, (b, w)) in enumerate(rows, 1)]
        assert board.splitlines()[1:] == (expected or ["No rows yet."])
        fit, offers = model.fit(rows), re.findall(r"(?m)^  row (\d+): (\d),(\d)$", reply)
        assert ("No code fits" in reply, "still fit" in reply) == (not fit, bool(fit))
        assert not fit or f"{len(fit)} code" in reply
        assert len(offers) <= 3
        assert fit or offers or "At least two rows" in reply
        for number, black, white in (map(int, offer) for offer in offers):
            mended = list(rows)
            mended[number - 1] = rows[number - 1][0], (black, white)
            assert model.fit(mended)
            assert black < 4


@settings(max_examples=30)
@given(st.data())
def test_once_every_row_is_corrected_it_is_as_if_there_had_been_no_mistake(data):
    codes = st.sampled_from(all_codes(Size()))
    secret, *guesses = data.draw(st.lists(codes, min_size=3, max_size=5, unique=True))
    true = ["{}={},{}".format(guess, *score(secret, guess)) for guess in guesses]
    misread = data.draw(codes.filter(lambda code: code not in guesses))
    wrong = ["{}={},{}".format(guess, *score(misread, guess)) for guess in guesses]
    numbers = data.draw(st.permutations(range(len(true))))
    lines = [*wrong, *(f"row {n + 1}: {true[n]}" for n in numbers)]
    assert rows_after(*lines) == true
    last = call("solve mastermind --json", *lines).events("hint")[-1]
    assert last["remaining"] == len(candidates(Size(), true))


def test_a_correction_takes_back_the_nudges_since_its_row_and_no_others():
    lines = ["1122=0,0", "nudge", "3344=0,0", "nudge", "row 2: 3355=0,0", "nudge"]
    *_, last = call("solve mastermind --json", *lines).events("nudge")
    assert last["message"].startswith("No blue or magenta: guess 2")


def test_review_works_at_the_prompt():
    events = call("solve mastermind --json", *TRUE, "review").events("review", "verdict")
    assert events == call(f"solve mastermind --json --review {' '.join(TRUE)}").events()[1:]
    assert "No rows yet." in call("solve mastermind", "review").out


def review_after(*lines):
    return call("solve mastermind", *lines, "review").out.partition("Review:\n")[2]


def test_a_review_first_says_which_guesses_were_chosen_on_a_wrong_score():
    review = review_after(*FIVE, "row 2: 0,1", "1111=0,0")
    assert review.startswith("Guesses 3, 4 and 5 were chosen on a wrong score")
    assert "Chosen on a wrong score: it cost" in review
    assert re.findall(r"(?m)^(\d)\. .*\n +(?:Mistake|Loose)", review) == ["6"]
    assert review_after(*FIVE, "row 4: 2,1").startswith("Guess 5 was chosen on a wrong score")


@pytest.mark.parametrize(
    "lines",
    [
        [*TRUE, "row 2: 1,1", "undo"],
        [*TRUE, "row 2: 1,1", "row 2: 0,1"],
        [*SLIP[:2], "row 2: 0,1", *TRUE[2:]],
    ],
)
def test_a_wrong_score_that_misled_no_guess_is_not_in_the_review(lines):
    assert review_after(*lines) == review_after(*TRUE)


def type_in(terminal, *lines):
    for line in lines:
        terminal.answer("white): ", line)
    terminal.wait(lambda: terminal.line.endswith("white): "))
    return terminal.text.splitlines()


@posix_only
def test_a_terminal_gets_the_board_and_its_grid_follows_a_correction():
    with Terminal(command("solve mastermind")) as terminal:
        assert type_in(terminal)[-2] == "Row 1: try RRGB. 1,296 codes still fit."
        lines = type_in(terminal, "rrgg=0,0", "bbbb=2,0", "nudge")
        assert lines[0] == "4 pegs, 6 colors, repeats allowed"
        assert lines[3].startswith(" 1  R  R  G  G      0     0 ----")
        assert lines[-4].startswith("No red or green")
        assert lines[-2].startswith("Row 3: try ")
        assert terminal.text.count("still fit") == 1
        assert (grid_on(terminal)["red"].count, grid_on(terminal)["blue"].count) == ("none", "2")
        assert "Row 2: BBBB=1,0 (corrected)" in type_in(terminal, "row 2: 1,0")
        assert (grid_on(terminal)["red"].count, grid_on(terminal)["blue"].count) == ("none", "1")


@posix_only
def test_the_grid_shows_all_that_the_rows_settle():
    with Terminal(command("solve mastermind")) as terminal:
        for count, row in enumerate(TRUE, 1):
            type_in(terminal, row)
            codes, grid = candidates(Size(), TRUE[:count]), grid_on(terminal)
            assert all(allows(grid, code) for code in codes)
            for color, (cells, _) in zip("123456", grid.values(), strict=False):
                in_some_code = [any(code[at] == color for code in codes) for at in range(4)]
                assert [cell != "." for cell in cells] == in_some_code
        assert grid["Settled"].cells == "3632"


@posix_only
def test_the_grid_leaves_out_a_limit_that_says_little():
    with Terminal(command("solve mastermind")) as terminal:
        terminal.answer("white): ", "rrgg=1,0")
        terminal.expect("Row 2")
        assert [line.count for line in grid_on(terminal).values()] == ["0-1", "0-1", "", "", "", ""]


@posix_only
def test_rows_that_clash_stay_on_the_board_with_no_guess_and_no_grid():
    with Terminal(command("solve mastermind")) as terminal:
        lines = type_in(terminal, *FIVE)
        assert lines[0].startswith("4 pegs")
        assert " 5  B  M  G  M      2     0 XX--" in lines
        assert not grid_on(terminal)
        assert "try" not in terminal.text
        assert lines[-2].startswith("Your next answer replaces row 5 (BMGM)")
        assert type_in(terminal, "board")[-2] == lines[-2]
        assert type_in(terminal, "row 2: 2,0")[-2].startswith("Your next answer replaces row 2 ")
        assert type_in(terminal, "0,1")[-2].startswith("Row 6: try BGGY.")


@posix_only
def test_a_code_alone_says_what_was_played_and_its_result_is_asked_for():
    with Terminal(command("solve mastermind")) as terminal:
        lines = type_in(terminal, "1,1", "bgmc")
        assert lines[-2] == "What did row 2 (BGMC) score?"
        assert lines[4].startswith(" 2  B  G  M  C      ?     ? ")
        assert type_in(terminal, "hint")[-2] == lines[-2]
        assert type_in(terminal, "row 1 1 0")[-2] == lines[-2]
        assert type_in(terminal, "0 3")[4].startswith(" 2  B  G  M  C      0     3 ")
        assert "corrected" not in terminal.text
        assert type_in(terminal, "undo")[-2] == lines[-2]
        assert grid_on(terminal)["cyan"].cells == "CCCC"
        assert type_in(terminal, "undo", "undo")[-2].startswith("Row 2: try RYRM")


@posix_only
def test_a_code_alone_can_replace_an_earlier_guess():
    with Terminal(command("solve mastermind")) as terminal:
        type_in(terminal, SLIP[0])
        first_grid = grid_on(terminal)
        assert type_in(terminal, *SLIP[1:], "row 2 1345")[-2] == "What did row 2 (1345) score?"
        assert grid_on(terminal) == first_grid  # The later rows wait too.
        assert type_in(terminal, "0 1")[-2].startswith("Row 5: try")


@posix_only
def test_an_early_row_of_blacks_is_no_win_while_a_later_row_waits():
    with Terminal(command("solve mastermind")) as terminal:
        lines = type_in(terminal, *TRUE[:3], "row 1: 4,0", "row 2 1345")
        assert lines[-2] == "What did row 2 (1345) score?"


@posix_only
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rrrr", "Type rrrr=BLACK,WHITE for the guess, or 4,0 for the result."),
        ("b b b b", "could be a guess, or the result 4 black, 0 white."),
        ("row 1: rrrr", "could be a guess"),
        ("bgmx", "'x' is not a color"),
        ("bgmc 2", "Type 2,0 or 0,2."),
    ],
)
def test_after_a_refusal_a_person_is_told_where_a_result_would_go(line, cause):
    with Terminal(command("solve mastermind")) as terminal:
        lines = type_in(terminal, "1,1", line)
        assert cause in " ".join(lines)
        assert lines[-2].endswith("A result alone is for row 2 (RYRM).")


@posix_only
def test_with_two_digits_a_result_can_still_be_given_and_an_impossible_one_is_a_code():
    with Terminal(command("solve mastermind --pegs 2 --symbols 0-9")) as terminal:
        assert "or 1,0 for the result" in " ".join(type_in(terminal, "10"))
        assert type_in(terminal, "12")[-2] == "What did row 1 (12) score?"
        assert type_in(terminal, "1,0")[-2].startswith("Row 2: try")


@posix_only
def test_a_screen_reader_hears_a_row_that_has_no_result_yet():
    with Terminal(command("solve mastermind --plain")) as terminal:
        said = type_in(terminal, "bgmc", "board")
        assert "Guess 1: blue, green, magenta, cyan. Result: not given yet." in said


@posix_only
def test_a_person_is_told_of_a_clash_and_of_an_undo_in_their_own_letters():
    with Terminal(command("solve mastermind")) as terminal:
        type_in(terminal, "rrgg=0,0", "rrrr=1,0")
        assert "row 1 (RRGG=0,0) and row 2 (RRRR=1,0)" in terminal.text
        assert "Row 2: RRRR=1,0 (undone)" in type_in(terminal, "undo")
        assert "impossible for RRRR:" in " ".join(type_in(terminal, "rrrr=0,1"))


@posix_only
def test_a_suggestion_says_when_no_sure_win_is_left():
    with Terminal(command("solve mastermind --max-turns 5")) as terminal:
        assert "sure win" not in " ".join(type_in(terminal))
        assert "No sure win is left, so it plays" in " ".join(type_in(terminal, "rrrr=0,0"))


@posix_only
def test_the_explanation_stands_below_the_grid():
    with Terminal(command("solve mastermind --explain"), rows=40) as terminal:
        assert "1. Red appears exactly twice: guess 1 scored 2 pegs." in type_in(
            terminal, "rrrr=2,0"
        )
        type_in(terminal, "hint")
        assert "1. Red appears exactly twice" in terminal.text
        assert "splits them" in terminal.text
        assert grid_on(terminal)["red"].count == "2"


def test_a_second_review_has_the_rows_that_came_since_the_first():
    result = call("solve mastermind --json", TRUE[0], "review", TRUE[1], "review")
    assert [event["guess"] for event in result.events("review")] == ["1122", "1122", "1344"]


def test_a_correction_leaves_what_was_told_of_the_rows_before_it():
    def choices_after_correcting(row):
        rows = [
            parse_turn(text, Size()) for text in ("1122=2,0", "1133=0,0", "4522=3,0", "6666=0,0")
        ]
        coach = Coach(Output(), GameSoFar(Rules(), rows[:3]))
        coach.word_explanation()
        coach.add(rows[3])
        rows[row - 1] = parse_turn("4622=2,0" if row == 3 else "6666=1,0", Size())
        coach.replace(rows)
        return coach.knowledge()[1]

    [choice] = choices_after_correcting(row=4)
    assert choice.startswith("Either place 1 is yellow or place 2 is magenta")
    assert choices_after_correcting(row=3) == []
