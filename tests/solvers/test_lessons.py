"""Nudges and `--explain` tell one lesson, which reaches the end in steps that can be followed."""

import re
from itertools import pairwise
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import coach
from benchmarks.coach import endings
from benchmarks.lessons import (
    NINE_DIGITS,
    is_reached,
    near_endings,
    nudged,
    places_settled_by,
    settled,
    step_lengths,
)
from smartcli.engines.mastermind import Rules, Size, Turn, all_codes, parse_turn, score
from smartcli.engines.palette import parse_symbols
from smartcli.solvers.mastermind import nudge
from smartcli.solvers.mastermind.lesson.clauses import join
from smartcli.solvers.mastermind.lesson.inferences import Deduction, Supposition, claims_of, effort
from smartcli.solvers.mastermind.lesson.lessons import Lesson
from smartcli.solvers.mastermind.lesson.steps import Count
from smartcli.solvers.mastermind.lesson.tutor import Tutor
from smartcli.solvers.mastermind.position import GameSoFar
from tests.solvers.proof_reader import (
    allows,
    check_steps,
    every_nudge,
    fitting,
    games,
    nudges_through,
)

HARD = ["1123=0,2", "2345=1,1", "6142=0,2", "3416=1,2"]


@settings(max_examples=60)
@given(games())
def test_the_nudges_are_the_explanation_one_step_at_a_time(game):
    size, repeats, _, turns = game
    nudges, last = every_nudge(size, turns, repeats)
    explained = nudge(size, turns, repeats=repeats)
    for (_, steps), step in zip(nudges, explained.steps, strict=True):
        uncited = re.sub(r" \((using )?step[^)]*\)", "", step.message)
        assert steps[-1]._replace(needs=[]) == step._replace(message=uncited, needs=[])
    assert explained.message.splitlines()[-2] == last or last.startswith("Every place is known")


@settings(max_examples=100)
@given(games())
def test_the_end_of_a_lesson_says_what_is_true(game):
    size, repeats, codes, turns = game
    nudges, last = every_nudge(size, turns, repeats)
    told = [steps[-1] for _, steps in nudges]
    left = fitting(codes, turns, range(1, len(turns) + 1))
    allowed = [code for code in codes if all(allows(step.facts, code) for step in told)]

    def settles(among):
        """Return the colors that each place may have, and the least count of each color."""
        places = [set(colors) for colors in zip(*among, strict=True)]
        return places, [min(code.count(color) for code in among) for color in "123456"]

    counts = {color: {code.count(color) for code in left} for color in "123456"}
    exact = {color: count for color, (count, *others) in counts.items() if not others}
    is_all = (
        settles(allowed) == settles(left)
        and settled(told) == places_settled_by(left)
        and all(code.count(color) == exact[color] for code in allowed for color in exact)
    )
    if not is_all:
        assert last.startswith("The rest needs trial and error, and hint will help.")
    elif not left[1:]:
        assert last == f"Every place is known: the code is {left[0]}."
    elif [code for code in allowed if all(coach.allows(step, code) for step in told)] == left:
        assert last.startswith("The rows hold no other clue.")
    else:
        assert last.startswith("The rows hold other clues, but none that settles a color or a")
    assert bool(re.search("(Try a|A) guess that c", last)) == (len(left) > 1)


@settings(max_examples=60)
@given(games())
def test_a_lesson_that_is_over_has_named_every_peg_that_the_code_must_have(game):
    size, repeats, codes, turns = game
    nudges, last = every_nudge(size, turns, repeats)
    left = fitting(codes, turns, range(1, len(turns) + 1))
    told = [steps[-1] for _, steps in nudges]
    loosely = [code for code in all_codes(size) if all(allows(step.facts, code) for step in told)]
    for color in "123456" if last.startswith("The rows hold") else "":
        least = min(code.count(color) for code in left)
        counts = [f.min for s in told for f in s.facts if isinstance(f, Count) and f.color == color]
        placed = sum(loosely[0][place - 1] == color for place in settled(told))
        assert least <= max([*counts, placed, min(code.count(color) for code in codes)])


@pytest.mark.parametrize(
    ("rows", "start"),
    [
        ("rrrr=1,0 gggg=2,0 bbyy=0,0", "Either magenta or cyan is in the code, but not both: the"),
        ("rrrr=1,0 gggg=1,0 bbyy=0,0", "Exactly two of these are in the code: magenta, a second"),
        ("rrrr=1,0 gggg=2,0 bbyy=0,0 mmmm=0,0", "Cyan is in the code: "),
    ],
)
def test_the_length_of_the_code_gives_its_last_pegs_just_once(rows, start):
    *_, last, after_a_repeat = nudges_through(f"{rows} rrrr=1,0")
    assert last[-1].startswith(start)
    assert after_a_repeat == []
    steps = nudge(Size(), rows.split()).steps
    assert steps[-1].message.startswith(start)
    check_steps(steps, all_codes(Size()), GameSoFar.of(Rules(), rows.split()).turns)


def test_the_last_peg_is_still_news_after_another_row():
    game = GameSoFar.of(Rules(), ["rrrr=1,0", "gggg=2,0", "bbyy=0,0"])
    told = ()
    for row, asked in ("mmmm=0,0", 9), ("mmmm=0,0", 1):
        tutor = Tutor(game, told)
        for _ in range(asked):
            tutor.nudge()
        told = tutor.told
        game.add(parse_turn(row, Size()))
    assert Tutor(game, told).nudge().message.startswith("Cyan is in the code: ")


def test_a_large_row_gets_a_step_even_if_other_rows_say_most_of_it():
    steps = nudge(Size(6, 3), ["122211=2,2", "112133=2,4", "121231=2,3"]).steps
    assert {number for step in steps for number in step.turns} == {1, 2, 3}


@pytest.mark.parametrize(
    ("rows", "choice", "is_told"),
    [
        (["1462=1,1", "2112=1,0"], "place 1 is green, place 2 is red, place 3 is red", True),
        (["3454=2,0", "4545=0,1"], "place 2 is yellow, place 3 is magenta or place 4", False),
    ],
)
def test_a_short_choice_is_told_if_it_rules_out_one_code_in_twelve(rows, choice, is_told):
    """The first rules out between one in twelve and one in ten; the second, over one in fifteen."""
    assert (choice in nudge(Size(4, 6), rows).message) == is_told


def test_the_pegs_that_two_rows_lack_are_a_choice():
    message = nudge(Size(4, 10), ["1234=1,1", "5678=0,1"], repeats=False).message
    assert "Either 9 or 0 is in the code, but not both: guesses 1 and 2" in message
    assert not nudge(Size(3, 4), repeats=False).steps


@pytest.mark.parametrize("size", [Size(4, 6), Size(5, 8), Size(8, 3)], ids=str)
def test_a_row_that_rules_out_most_of_the_codes_gets_a_step(size):
    for turns in coach.games(size, 8, "any"):
        for number in 1, 2, 3:
            game = GameSoFar(Rules.of(size), turns[:number])
            if 1 < game.now.count < game.positions[-2].count / 2:
                assert any(number in step.turns for step in nudged(game)), game.turns


@pytest.mark.parametrize("row", ["44556=1,2", "44556=0,3"])
def test_a_long_choice_is_told_when_it_is_most_of_what_a_row_says(row):
    step = nudge(Size(5, 8), ["11223=0,1", row]).steps[-1]
    assert step.message == (
        "Exactly three of these are in the code: 4, a second 4, 5, a second 5 and 6."
        " That is because guess 2 scored 3 pegs."
    )
    assert step.choice == (3, [("4", 1, 5), ("4", 2, 5), ("5", 1, 5), ("5", 2, 5), ("6", 1, 5)])


@pytest.mark.parametrize(
    ("rules", "count", "share"),
    [(Rules(), 150, 0.99), (Rules.of(Size(5, 8)), 30, 0.9), (NINE_DIGITS, 30, 0.9)],
    ids=["4x6", "5x8", "nine digits"],
)
def test_with_five_codes_or_fewer_nudges_reach_the_settled_places_in_short_steps(
    rules, count, share
):
    positions = list(near_endings(rules, count))
    assert mean(map(is_reached, positions)) >= share
    assert mean(sum(lines) > 5 for game in positions for lines in step_lengths(game)) < 0.03


@pytest.mark.parametrize(
    ("size", "rows", "places"),
    [
        (Size(), "rgby=0,1 mrcc=0,2 cmgg=1,3", {1, 2}),
        (Size(5, 8), "11223=0,3 44556=1,1 24411=1,2 32514=1,2", {2}),
    ],
)
def test_a_long_proof_is_not_dropped(size, rows, places):
    assert settled(nudged(GameSoFar.of(Rules.of(size), rows.split()))) == places


def test_a_long_supposition_is_a_list_of_short_lines():
    game = GameSoFar.of(Rules(), HARD)
    steps = nudge(Size(), HARD).steps
    check_steps(steps, all_codes(Size()), game.turns)
    assert settled(steps) == {1, 2, 3, 4}
    assert max(map(sum, step_lengths(game))) <= 7
    [(head, *links, clash)] = [step.message.splitlines() for step in steps if "\n" in step.message]
    assert re.fullmatch(r".* \(using steps .*\)\. Suppose place \d is \w+:", head)
    assert len(links) == 3
    assert all(re.fullmatch(r"   - [^.]+, so [^.]+\.", link) for link in links)
    assert clash.startswith("   - But then ")


def test_it_looks_for_another_proof_when_the_first_is_hard(monkeypatch):
    def hardest():
        lessons = map(Lesson, near_endings(Rules.of(Size(5, 8)), 30))
        return sum(max(map(effort, lesson.inferences)) for lesson in lessons)

    with_more_proofs = hardest()
    monkeypatch.setattr("smartcli.solvers.mastermind.lesson.suppositions._RETRIED", 0)
    assert with_more_proofs < hardest()


def test_a_supposition_leads_to_a_place_or_else_is_short_and_rules_a_color_in_or_out():
    for game in near_endings(Rules.of(Size(5, 8)), 30):
        for count in len(game.turns) - 1, len(game.turns):
            needed = set()
            for each in reversed(Lesson(GameSoFar(game.rules, game.turns[:count])).inferences):
                if any(claim.kind == "at" or claim in needed for claim in claims_of([each])):
                    needed.update(each.premises)
                elif isinstance(each, Supposition):
                    assert each.claim.kind in ("least", "most")
                    assert effort(each) <= 18


def test_a_color_that_takes_a_long_supposition_is_left_to_trial():
    message = nudge(Size(), ["6114=0,1", "5343=0,2", "2455=1,1"]).message
    assert "   - " not in message
    assert "The rest needs trial" in message


def test_a_place_is_stated_even_if_it_follows_from_the_nudges_after_an_earlier_row():
    game = GameSoFar.of(Rules.of(Size(2, 3)), ["11=0,0", "22=0,0"])
    tutor = Tutor(game)
    assert tutor.nudge()[0].startswith("No red or green")
    game.add(Turn("12", score("33", "12")))
    assert settled(Tutor(game, tutor.told).nudge()[1]) == {1}


def test_nothing_is_supposed_while_a_count_is_left_to_tell():
    for game in near_endings(Rules(), 60):
        inferences = Lesson(game).inferences
        for index, each in enumerate(inferences):
            if isinstance(each, Deduction) and not each.premises:
                assert not any(isinstance(earlier, Supposition) for earlier in inferences[:index])


@settings(max_examples=100)
@given(games())
def test_no_step_gives_a_limit_that_the_rows_make_idle(game):
    size, repeats, codes, turns = game
    left = fitting(codes, turns, range(1, len(turns) + 1))
    for step in nudge(size, turns, repeats=repeats).steps:
        for fact in step.facts:
            if isinstance(fact, Count) and fact.max < size.pegs:
                assert {code.count(fact.color) for code in left} == {fact.max}, step


def test_a_row_with_no_black_is_told_once_and_whole():
    for turns in endings(Rules(), 40):
        rows = " ".join(f"{guess}={black},{white}" for guess, (black, white) in turns)
        told = [message for after_row in nudges_through(rows) for message in after_row]
        for number in range(1, len(turns) + 1):
            assert sum(f"uess {number} scored no black" in message for message in told) <= 1, told
        assert not any("(guess" in message for message in told)


def test_a_count_that_was_told_is_not_told_again_after_the_next_row():
    first, second = nudges_through("1122=0,0 3345=0,2")
    assert first == ["No red or green: guess 1 scored nothing."]
    assert second
    assert not any("guess 1" in message for message in second)
    first, second = nudges_through("1234=1,1 1234=1,1")
    assert (len(first), second) == (2, [])


@pytest.mark.parametrize(
    ("secret", "guesses", "fact", "again"),
    [
        ("4622", "2313 6424 6613 2535", "no magenta", "so magenta is not in place"),
        ("4332", "4633 6366 4423", "lace 1 is yellow", "so place 1 is yellow"),
    ],
)
def test_a_fact_that_was_told_is_not_proved_again_within_a_step(secret, guesses, fact, again):
    rows = " ".join("{}={},{}".format(guess, *score(secret, guess)) for guess in guesses.split())
    told = [message for after_row in nudges_through(rows) for message in after_row]
    first = next(n for n, message in enumerate(told) if fact in message)
    assert [message for message in told[first + 1 :] if again in message] == []


def test_no_two_nudges_running_only_count_the_same_score():
    for game in near_endings(Rules(), 60):
        facts = [step.message for step in nudged(game) if step.facts]
        counts = [re.search(r": (guess \d scored \w+ \w+)", message) for message in facts]
        assert all(one[1] != other[1] for one, other in pairwise(counts) if one and other)


@settings(max_examples=100)
@given(games(), st.integers(1, 3))
def test_a_nudge_rests_only_on_nudges_that_were_given_however_few_were_asked_for(game, asked):
    size, repeats, codes, turns = game
    told, heard = (), []
    for count in range(1, len(turns) + 1):
        tutor = Tutor(GameSoFar(Rules.of(size, repeats=repeats), turns[:count]), told)
        for _ in range(asked * count):
            steps = tutor.nudge()[1]
            check_steps(steps, codes, turns)
            assert all(step.message in heard or not step.turns for step in steps[:-1])
            heard += [step.message for step in steps[-1:]]
        told = tutor.told
    assert len(set(heard)) == len(heard)


def test_no_step_only_adds_up_the_places_of_a_color():
    for game in near_endings(Rules(), 100):
        for step in nudged(game):
            assert not re.match(r"\w+ appears at least \w+: place", step.message)


def test_a_tutor_leaves_its_callers_list_alone():
    told = []
    tutor = Tutor(GameSoFar.of(Rules(), HARD), told)
    tutor.nudge()
    assert (told, len(tutor.told)) == ([], 1)


@pytest.mark.parametrize(
    ("symbols", "word"),
    [("1-6", "digit"), ("A-F", "letter"), ("!@$%^&", "symbol"), ("a,bb,c,d,e,f", "symbol")],
)
def test_a_board_is_spoken_of_in_its_own_word(symbols, word):
    palette = parse_symbols(symbols)
    games = [[], [("1234", (0, 2)), ("1235", (0, 3))], [("1122", (1, 1)), ("3344", (1, 1))]]
    games += [[("1123", (1, 3))], [("1111", (1, 0))]]
    text = "\n".join(nudge(Size(), turns, palette=palette).message for turns in games)
    for phrase in "tries 3 {}s", "had the {}s of guess 1", "no {} in common", "settles a {} or":
        assert phrase.format(word) in text
    assert f"{word.capitalize()}s: " in text
    assert "olor" not in text


@pytest.mark.parametrize(
    ("size", "rows", "sentence"),
    [
        (Size(2, 3), "31=1,0", "1. Either red or blue is in the code, but not both: guess 1"),
        (Size(3, 6), "123=1,1", "is true: place 1 is red, place 2 is green or place 3 is blue."),
        (Size(4, 7), "1122=2,0 1133=0,0", "The third and fourth places are both 2: "),
        (Size(4, 7), "3344=1,0", "3 is not in the third or fourth place"),
        (Size(4, 7), "1234=1,1 1235=2,1", "guess 2 changed just the fourth place of guess 1"),
        (Size(4, 7), "7661=1,0 4466=1,1", "but with two 4s instead of 1 and 7"),
        (Size(4, 7), "1234=0,2", "1 is not in the first place; 2 is not in the second place; 3"),
        (Size(), "3251=0,4 1624=1,1", "Either place 1 is red or place 3 is green, but not both"),
        (Size(), "6422=1,2", "because guess 1 scored 3 pegs, and green is in the code (step 1)."),
        (Size(), "5515=1,1 1623=0,3", "of the code's 4 pegs, so red must have scored in both."),
        (Size(), "2614=2,0 4132=1,0", "so red anywhere else would have scored a white."),
        (Size(), "6426=1,2 4634=0,3", "4 pegs, so the code has only 1 peg that guess 1 lacks."),
        (Size(), "5562=3,0 3446=1,1", "cyan appears exactly once"),
        (Size(5, 8), "12335=1,4 12353=2,3 15332=1,4 53231=2,3", "is 2. Now 2 appears at most once"),
        (Size(), "6426=1,2 4634=0,3", "But then cyan would run out of places"),
        (Size(), " ".join(HARD), "But then blue would appear too often"),
        (Size(), "1122=1,0 1344=1,1 1536=0,1", "But then the code would have fewer than 4 pegs"),
        (Size(4, 4), "4241=0,1 3433=2,1", "could not be filled unless guess 2 had scored more"),
    ],
)
def test_sentences_that_need_not_be_read_twice(size, rows, sentence):
    assert sentence in nudge(size, rows.split()).message


@pytest.mark.parametrize("symbols", ["1-6", "012ABC"])
def test_a_place_has_no_number_where_the_pegs_have(symbols):
    for turns in endings(Rules(), 15):
        result = nudge(Size(), turns, palette=parse_symbols(symbols))
        text = " ".join([result.message, *(fact.reason for fact in result.facts)])
        assert "the second" in text
        assert not re.search(r"laces? \d", text)


def test_a_comma_between_clauses_cannot_be_taken_for_part_of_a_list():
    assert join(["no red", "blue is in", "cyan is in"]) == "no red, blue is in, and cyan is in"
    assert join(["no red", "green and blue are in", "cyan is in"]).startswith("no red; green and")
    assert join(["no red", "green, blue and cyan are in"]).startswith("no red; and green, blue")


def test_the_pegs_that_a_row_lacked_are_named():
    message = nudge(Size(), ["1234=1,1"], repeats=False).message
    assert "only 2 of the code's 4 pegs, so the rest can only be magenta or cyan." in message
    message = nudge(Size(4, 9), ["1234=0,2", "5678=1,0"], repeats=False).message
    assert "scored 2 and 1 of the code's 4 pegs, so the rest can only be 9." in message


@pytest.mark.parametrize("pegs", [1, 3])
def test_a_board_of_one_color_needs_no_row(pegs):
    nudges, last = every_nudge(Size(pegs, 1), [])
    assert nudges[0][0].startswith("Place 1 is red: nothing else is left for it.")
    assert last == f"Every place is known: the code is {'1' * pegs}."
