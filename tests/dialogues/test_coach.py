"""Nudges, reviews and pencil marks, through a pipe."""

import pytest

from tests.support import call

MASTERMIND = "mastermind --name A --pegs 4 --colors 6 --secret 3632"
PUZZLE = "smart --puzzle ...MT/...SA/..M../R..../.TS.."


@pytest.mark.parametrize("args", ["guess", "smart", MASTERMIND, "solve guess", "solve mastermind"])
def test_a_nudge_works_wherever_a_hint_does_and_costs_no_try(args):
    result = call(f"{args} --json --strict", "NUDGE", "quit")
    assert result.one("nudge")["message"] in call(args, "nudge").out
    assert result.one("end")["turns"] == 0


def test_a_guess_nudge_gives_the_range_and_not_the_move():
    message = call("guess --secret 82 --json", 34, 90, "nudge").one("nudge")["message"]
    assert "from 35 to 89" in message
    assert "62" not in message


def test_asking_again_gives_the_next_deduction_and_never_an_old_one():
    lines = [4455, "nudge", "nudge", 1122, *["nudge"] * 4]
    nudges = call(f"{MASTERMIND} --json", *lines).events("nudge")
    told = [nudge["steps"][-1]["message"] for nudge in nudges if nudge["steps"]]
    assert told[0] == "No yellow or magenta: guess 1 scored nothing."
    assert len(set(told)) == len(told) > 1
    assert [nudges[n]["message"].count("Try a guess") for n in (0, 1, -1)] == [0, 1, 1]


def test_advice_is_in_json_wherever_it_is_in_the_text():
    lines = ["nudge", 1111, "nudge", "nudge"]
    opening, step, closing = call(f"{MASTERMIND} --json", *lines).events("nudge")
    assert opening["advice"] == {"colors": 3, "untried": None}
    assert step["advice"] is None
    assert closing["advice"] == {"colors": 3, "untried": 3}
    for rows, advice in {
        "rrrr=1,0": {"colors": 3, "untried": 2},
        "rrrr=1,0 gggg=2,0 bbyy=0,0": {"colors": None, "untried": None},
        "rrrg=3,0 rrrb=3,0": None,
        "rrrg=3,0 rrrb=3,0 rrry=3,0 rrrm=3,0 rrrc=3,0": None,
    }.items():
        assert call(f"solve mastermind --explain --json {rows}").one("nudge")["advice"] == advice


def test_a_repeat_of_the_closing_line_is_not_counted_as_help():
    result = call(f"{MASTERMIND} --json --record", 4455, *["nudge"] * 6, "quit")
    _, closing, *repeats = result.events("nudge")
    assert repeats == [closing] * 4
    assert result.one("end")["hints"] == call("history --json").one("game")["hints"] == 2
    lines = ["nudge", "nudge", 4455, "nudge", "nudge", "nudge", "hint", "hint", "quit"]
    assert call(f"{MASTERMIND} --json", *lines).one("end")["hints"] == 5


def test_the_closing_line_names_the_code_as_the_game_writes_it():
    lines = [3333, 6666, 2222, 3623, 3362, 6332, *["nudge"] * 20, "quit"]
    assert "Every place is known: the code is 3632 (BCBG).\n" in call(MASTERMIND, *lines).out
    closing = call(f"{MASTERMIND} --json", *lines).events("nudge")[-1]
    assert closing["message"].startswith("Every place is known: the code is 3632.\n")


def test_undo_takes_back_what_was_told():
    lines = ["1122=0,0", "nudge", "undo", "3344=0,0", "nudge", "quit"]
    _, second = call("solve mastermind --json", *lines).events("nudge")
    facts = [{"color": color, "min": 0, "max": 0} for color in "34"]
    message = "No blue or yellow: guess 1 scored nothing."
    step = {"message": message, "facts": facts, "turns": [1], "needs": [], "choice": None}
    assert second["steps"] == [step]


def test_undo_keeps_what_was_told_before_that_row():
    lines = ["1122=0,0", "nudge", "3344=0,0", "nudge", "undo", "nudge", "3344=0,0", "nudge", "quit"]
    _, second, after_undo, again = call("solve mastermind --json", *lines).events("nudge")
    assert after_undo["steps"] == []
    assert again == second


def test_a_choice_in_json_is_in_the_boards_symbols():
    args = "solve mastermind --symbols A-F --explain --json AABB=2,0 AACC=0,0 DEBB=3,0"
    step = call(args).one("nudge")["steps"][-1]
    facts = [{"place": 1, "colors": ["D"]}, {"place": 2, "colors": ["E"]}]
    assert step["choice"] == {"count": 1, "of": facts}
    assert (step["facts"], step["turns"], step["needs"]) == ([], [3], [2])


def test_rows_after_a_win_that_was_a_correction_are_not_judged():
    args = "solve mastermind --review --json"
    corrected = call(args, "3632=2,0", "1122=1,0", "row 1: 4,0")
    [judged] = corrected.events("review")
    assert judged == call(f"{args} 3632=4,0").one("review")
    assert (
        "No code fits" in call(args, "3632=2,0", "1122=0,0", "row 1: 4,0").one("error")["message"]
    )


def test_a_review_says_why_a_guess_was_better_and_blames_only_what_matters():
    out = call("solve mastermind --review 1122=1,0 1344=0,1 3526=1,2 1462=1,1 3632=4,0").out
    assert "(RRGB), which leaves 185.3 codes on average, where yours leaves 204.5." in out
    assert "cost most" not in out
    out = call("solve mastermind --review 1122=1,0 1344=0,1 3526=1,2 1462=1,1 5555=0,0").out
    assert "3632 (BCBG), the only guess that could still have been the code." in out


def test_a_real_board_has_the_games_facts_in_its_own_symbols():
    in_game = call(f"{MASTERMIND} --json", 1122, 1344, "nudge").one("nudge")
    explained = call("solve mastermind 1122=1,0 1344=0,1 --explain --json").one("nudge")
    assert explained["facts"] == in_game["facts"] != []
    facts = call("solve mastermind --symbols Red,pink,tan rr=0 --explain --json").one("nudge")[
        "facts"
    ]
    reason = "No Red: guess 1 scored nothing."
    assert facts[:2] == [
        {"color": "Red", "min": 0, "max": 0, "turns": [1], "reason": reason},
        {"place": 1, "colors": ["pink", "tan"], "turns": [1], "reason": reason},
    ]


def test_a_review_praises_explains_and_sums_up():
    guesses = [1122, 1344, 3526, 1462, 1462, 3632]
    review = call(MASTERMIND, *guesses, "review", "n").out.partition("Review:\n")[2]
    assert "4. 1462 (RYCG) took 7 codes to 1.\n   Best: as good as the solver's choice.\n" in review
    assert "were, guess 3 would have scored 2 white, and it scored 1 black and 2 white." in review
    assert "5. 1462 (RYCG) ruled out nothing, and left 1 code.\n" in review
    assert "It was a repeat of guess 4.\n6. 3632" in review
    assert "cost 1.1, and luck cost 0.6. Guess 5 cost most.\n" in review
    assert review.endswith("Play again (Y or N)? n\n")

    events = call(f"{MASTERMIND} --review --json", *guesses).events("review", "verdict")
    *reviews, verdict = events
    assert verdict["par"] + verdict["cost"] - verdict["luck"] == pytest.approx(6, abs=0.01)
    assert verdict["cost"] == pytest.approx(sum(item["cost"] for item in reviews))
    rows = "1122=1,0 1344=0,1 3526=1,2 1462=1,1 1462=1,1 3632=4,0"
    assert call(f"solve mastermind {rows} --review --json").events("review", "verdict") == events


def test_the_first_error_is_blamed_and_the_solution_shows_them_all():
    result = call(PUZZLE, "11a", "12s", "13r", "23t", "43a", "nudge", "hint", "quit")
    assert "gone wrong. Your first wrong letter is in row 1" in result.out
    assert "Hint: 1 1 .\nTake back the A at row 1, column 1" in result.out
    assert "1 |(S)|(A)| R | M | T |" in result.out
    assert "Row 1, column 1 is S, where you had A.\n" in result.out


def test_pencil_marks_are_no_turn_and_no_help_and_survive_a_resume():
    lines = [
        "note 3 1 as",
        "NOTE 32 TRAMS",
        "note 2 1 r",
        "note 2 1",
        "32a",
        "note 1 1 S",
        "note 3",
    ]
    first = call("smart --record --json", *lines)
    assert [error["message"][:9] for error in first.events("error")] == ["Marks go ", "A note is"]
    resumed = call("smart --resume --json", "undo", "quit")
    assert [board["notes"] for board in resumed.events("board")] == [
        [{"row": 3, "col": 1, "letters": "SA"}],
        [{"row": 3, "col": 1, "letters": "SA"}, {"row": 3, "col": 2, "letters": "SMART"}],
    ]
    assert resumed.one("end")["turns"] == 1
    assert call("stats --json").one("stats")["groups"][0]["aided"] is False


@pytest.mark.parametrize(
    ("look", "row"),
    [("", "3 |:sa   |:smart|  R   |      |  S   |"), ("--plain", "Row 3: blank (marked S A), ")],
)
def test_marks_show_in_their_cells_and_paste_back_as_blanks(look, row):
    out = call(f"smart {look}", "note 3 1 SA", "note 3 2 SMART").out.partition("3 2 SMART")[2]
    assert row in out
    assert call("solve smart", out).out == call("solve smart SMART/.TSM./..R.S/.SM../..TS.").out


def test_a_hints_codes_are_in_letters_too():
    out = call("solve mastermind rrgg=2,0 rrbb=0,0 ymgg=3,0 ycgg=3,0").out
    assert out.endswith("They are: 4222 (YGGG), 4422 (YYGG).\n")


def test_a_review_says_once_what_it_measures_in():
    out = call("solve mastermind --review 1122=1,0 1344=0,1").out
    assert out.count("measured in guesses") == 1
