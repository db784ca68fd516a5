"""Whatever a nudge says is checked against brute force, by the turns that it cites."""

import re
import textwrap
from statistics import mean, median

import pytest
from hypothesis import given, settings

from benchmarks import coach
from benchmarks.coach import endings, proofs
from benchmarks.lessons import settled
from benchmarks.mastermind_play import BULLS_AND_COWS
from smartcli.engines.mastermind import Rules, Size, Turn, all_codes, score
from smartcli.engines.palette import parse_symbols
from smartcli.solvers.mastermind import ColorFact, nudge
from smartcli.solvers.mastermind.lesson.proofs import Prover
from smartcli.solvers.mastermind.lesson.tutor import Tutor
from smartcli.solvers.mastermind.position import GameSoFar
from tests.solvers.proof_reader import (
    NAMES,
    allows,
    check_steps,
    every_nudge,
    fitting,
    games,
    guesses_named,
    holds,
    nudges_through,
)

LOCK = "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"


@settings(max_examples=100)
@given(games())
def test_facts_are_exact_and_their_turns_are_enough_with_none_to_spare(game):
    size, repeats, codes, turns = game

    def truth(among):
        counts = {c: [code.count(c) for code in among] for c in "123456"[: size.colors]}
        places = {p + 1: sorted({code[p] for code in among}) for p in range(size.pegs)}
        return {color: (min(found), max(found)) for color, found in counts.items()} | places

    left = fitting(codes, turns, range(1, len(turns) + 1))
    at_first, now, given = truth(codes), truth(left), {}
    result = nudge(size, turns, repeats=repeats)
    for fact in result.facts:
        key = fact.color if isinstance(fact, ColorFact) else fact.place
        given[key] = (fact.min, fact.max) if isinstance(fact, ColorFact) else fact.colors
        proved = fitting(codes, turns, fact.turns)
        assert truth(proved)[key] == now[key]
        for spared in fact.turns:
            assert truth(fitting(codes, turns, set(fact.turns) - {spared}))[key] != now[key]
        assert all(holds(part, code) for part in fact.reason.split(". ") for code in proved), fact
        assert guesses_named(fact.reason) == set(fact.turns)
    assert given == {key: value for key, value in now.items() if value != at_first[key]}
    assert result.remaining == len(left)


@settings(max_examples=100)
@given(games())
def test_each_step_of_an_explanation_follows_from_what_it_names(game):
    size, repeats, codes, turns = game
    result = nudge(size, turns, repeats=repeats)
    check_steps(result.steps, codes, turns)
    for number, step in enumerate(result.steps, 1):
        assert f"{number}. {step.message}\n" in result.message
        cited = re.findall(r"\d+", " ".join(re.findall(r"\((?:using )?step[^)]*", step.message)))
        assert set(map(int, cited)) == set(step.needs)
    argued = fitting(codes, turns, {turn for step in result.steps for turn in step.turns})
    for place, no, names in re.findall(r"^Place (\d): (not )?(.*)", result.message, re.M):
        if names != "any color":
            colors = [NAMES[word] for word in re.findall("[a-z]+", names) if word != "or"]
            assert all((code[int(place) - 1] in colors) != bool(no) for code in argued)
            assert len(colors) <= max(1, size.colors / 2)
    assert len(re.findall(r"^Place \d:", result.message, re.M)) in (0, size.pegs)


@settings(max_examples=60)
@given(games())
def test_the_summary_says_all_that_the_steps_proved(game):
    size, repeats, codes, turns = game
    result = nudge(size, turns, repeats=repeats)
    for line in re.findall(r"^Colors: (.*)", result.message, re.M):
        codes = [code for code in codes if holds(line, code)]
    for place, no, names in re.findall(
        r"^(?:Place (\d)|Every place): (not )?(.*)", result.message, re.M
    ):
        colors = {NAMES[name] for name in re.findall("|".join(NAMES), names)} or set("123456")
        places = [int(place) - 1] if place else range(size.pegs)
        codes = [code for code in codes if all((code[p] in colors) != bool(no) for p in places)]
    assert codes
    assert all(allows(step.facts, code) for step in result.steps for code in codes)
    choices = [step for step in result.steps if step.choice]
    assert len(re.findall("^(?:Either|Exactly)", result.message, re.M)) == len(choices)


@settings(max_examples=50)
@given(games())
def test_nudges_are_true_short_and_new_and_rest_on_what_was_told(game):
    size, repeats, codes, turns = game
    nudges, _ = every_nudge(size, turns, repeats)
    told = all_codes(size)
    for message, steps in nudges:
        check_steps(steps, codes, turns)
        assert message.startswith(steps[-1].message)
        assert all(len(textwrap.wrap(line, 80)) <= 5 for line in message.splitlines())
        assert all(allows(earlier.facts, code) for earlier in steps[:-1] for code in told)
        left = [code for code in told if allows(steps[-1].facts, code)]
        # A step that reads no row only spells out what was told, for the sake of a later one.
        is_news = len(left) < len(told) or steps[-1].choice or not steps[-1].turns
        assert is_news or settled(steps[-1:]), message
        told = left
    assert len({message for message, _ in nudges}) == len(nudges)


def test_endings_are_wholly_argued_in_few_steps_that_read_few_rows():
    found = proofs(Rules(), 60)
    assert len(found) == 60
    assert median(map(len, found)) <= 8
    assert mean(len(step.turns) > 3 for steps in found for step in steps) < 0.02
    assert len(proofs(BULLS_AND_COWS, 5) + proofs(Rules.of(Size(5, 8)), 5)) == 10
    for steps, turns in zip(found[:15], endings(Rules(), 15), strict=True):
        check_steps(steps, all_codes(Size()), turns)
        needed = {need for step in steps for need in step.needs}
        assert all(n in needed or settled([step]) for n, step in enumerate(steps, 1))


def test_asking_all_the_way_gives_the_code_and_one_nudge_does_not():
    arrived = 0
    for turns in endings(Rules(), 20):
        nudges, last = every_nudge(Size(), turns)
        assert len(settled(nudges[0][1])) < 4
        whole = settled([steps[-1] for _, steps in nudges]) == {1, 2, 3, 4}
        assert last.startswith("Every place is known") == whole
        arrived += whole
    assert arrived >= 18


def test_the_lock_riddle_takes_at_most_eight_steps():
    result = nudge(Size(3, 10), LOCK.split(), palette=parse_symbols("0-9"))
    assert len(result.steps) <= 8
    assert settled(result.steps) == {1, 2, 3}
    assert result.message.endswith(
        "First place: 0\nSecond place: 4\nThird place: 2\n1 code still fits."
    )


def test_the_most_useful_comes_first_and_is_not_left_out():
    nudges, _ = every_nudge(Size(), ["3456=0,2", "1122=0,0"])
    assert nudges[0][0] == "No red or green: guess 2 scored nothing."
    # Of the 1,296 codes, 3 fit. The least useful facts would leave 29.
    steps = nudge(Size(), ["2355=1,2", "5323=2,0", "5153=3,0"]).steps
    assert sum(all(coach.allows(step, code) for step in steps) for code in all_codes(Size())) <= 6


def test_the_search_is_bounded(monkeypatch):
    tried, real = [], Prover.suppose
    monkeypatch.setattr(Prover, "suppose", lambda *a, **k: tried.append(1) or real(*a, **k))
    size, guesses = Size(7, 8), ["6461124", "6761572", "8535861", "2143877", "3352418", "7788123"]
    nudge(size, [Turn(guess, score("1735842", guess)) for guess in guesses])
    assert 0 < len(tried) <= 300


@pytest.mark.parametrize(
    ("rows", "sentence"),
    [
        ("1122=0,0 3345=0,2", "No red or green: guess 1 scored nothing."),
        ("3345=0,2", "Blue is not in place 1 or 2, yellow is not in place 3, and magenta is not"),
        ("1123=1,3", "red appears at least twice: guess 1 scored 4 pegs."),
        ("1111=2,0", "Red appears exactly twice: guess 1 scored 2 pegs."),
        ("1234=1,1 1235=2,1", "guess 2 changed just place 4 of guess 1 and scored 1 black more"),
        ("1122=1,0 1344=1,1 1536=0,1", "There is no red (using steps 3 and 4). Suppose red is in"),
        ("2345=0,1 1253=0,2", "Place 1 is not red or green, place 2 is not green or blue, place 3"),
        ("1122=1,1 3344=0,2", "No magenta or cyan: guesses 1 and 2, with no color in common,"),
        ("1234=1,2 1256=1,2", "Red and green each appear exactly once: guesses 1 and 2"),
        ("3344=1,0", "is not in place 3 or 4: that would have given guess 1 a white."),
        ("1122=1,0", "Either red or green is in the code, but not both: guess 1 scored 1 peg."),
        ("1234=1,1", "Exactly two of red, green, blue and yellow are in the code: guess 1 scored"),
        ("rrgg=2,0 rrbb=0,0 ymgg=3,0", "3. Either place 1 is yellow or place 2 is magenta"),
        ("rrgg=2,0 rrbb=0,0 ymgg=3,0", "Place 1: not red or blue\nPlace 2: not red or blue\n"),
        ("rgby=0,4 gbyr=1,3", "are in the code\nPlace 1: green, blue or yellow\n"),
        ("1234=1,1 1234=1,1", "Guess 2 ruled out nothing new."),
        ("", "A good opening tries 3 colors, and uses 1 of them more than once."),
    ],
)
def test_the_arguments_that_people_use(rows, sentence):
    assert sentence in nudge(Size(), rows.split()).message


def test_where_no_single_fact_follows_it_gives_a_choice_and_never_a_weaker_fact():
    *_, third, fourth = nudges_through("rrgg=2,0 rrbb=0,0 ymgg=3,0 ycgg=3,0")
    assert third == [
        "Either place 1 is yellow or place 2 is magenta, but not both: guess 3 scored 3 blacks,"
        " and places 3 and 4 are green."
    ]
    heads = [message.partition(":")[0] for message in fourth]
    assert heads == ["Magenta and cyan are not in place 2", "Place 1 is yellow", "No cyan"]


def test_nudges_seldom_leave_twice_too_many_codes():
    assert mean(ratio > 2 for ratio in coach.vagueness(40)) < 0.3


def test_no_nudge_is_spent_on_an_idle_limit():
    *_, last = nudges_through("6222=0,0 3354=0,1")
    explained = [step.message for step in nudge(Size(), ["6222=0,0", "3354=0,1"]).steps]
    assert [text for text in last + explained if re.match(r"\w+ appears at most 3", text)] == []
    assert len(last) > 1


def test_what_can_be_read_off_a_row_comes_last_and_with_advice():
    [given] = nudges_through("1122=1,0")
    assert given[0].startswith("Green is not in place 1 or 2")
    assert given[-1].endswith("That is because guess 1 scored 1 black.")
    nudges, _ = every_nudge(Size(), ["1234=1,1"])
    assert ["Try a guess" in message for message, _ in nudges] == [True, False]


@pytest.mark.parametrize("rows", ["cmbr=1,3", "rrrr=1,0 cmbr=1,3"])
def test_a_row_that_scored_every_peg_names_them_all(rows):
    first = nudges_through(rows)[-1][0]
    assert first.startswith("Red, blue, magenta and cyan are in the code: ")
    assert first.endswith("These are the code's four pegs; only their order is left.")


def test_like_facts_come_in_one_nudge():
    rows = "rrgb=3,0 rrgg=3,0 rrgm=3,0 rrgc=3,0"
    [last] = nudges_through(f"{rows} rrgr=3,0", each=1)[-1]
    assert last.startswith("No magenta or cyan: guesses 3 and 4 each scored 3 pegs")


def test_a_supposition_that_uses_many_rows_is_avoided():
    steps = nudge(Size(), ["5623=0,1", "1466=1,1", "3414=0,2", "1541=2,0"]).steps
    assert max(len(step.turns) for step in steps) == 3


@pytest.mark.parametrize(
    "rules", [Rules(), Rules.of(Size(3, 5), repeats=False)], ids=["4x6", "3x5"]
)
def test_nudges_that_rest_on_those_after_earlier_rows_are_true_too(rules):
    codes = all_codes(rules.size, repeats=rules.repeats)
    for turns in endings(rules, 6):
        told = ()
        for count in range(1, len(turns) + 1):
            tutor = Tutor(GameSoFar(rules, turns[:count]), told)
            for _ in range(count):
                check_steps(tutor.nudge()[1], codes, turns)
            told = tutor.told


def test_a_row_that_rules_nothing_out_is_no_opening():
    message = nudge(Size(4, 4), ["1111=1,0"], repeats=False).message
    assert "opening" not in message
    assert "Try a guess that could be the code" in message


def test_typed_turns_are_read_and_told_in_the_palette():
    palette = parse_symbols("green,blue,red")
    for turn in "red red=0,0", ("red red", "0"), Turn("33", (0, 0)):
        assert nudge(Size(2, 3), [turn], palette=palette).message.startswith("1. No red: ")
    assert (
        "1. x is not in place 1" in nudge(Size(2, 3), ["xy=0,1"], palette=parse_symbols("xyz"))[0]
    )


@pytest.mark.parametrize("symbols", ["xyz", "green,blue,red"])
def test_a_typed_row_is_read_in_the_palette_alone(symbols):
    size, palette = Size(2, 3), parse_symbols(symbols)
    expected = nudge(size, [Turn("12", (0, 1))], palette=palette)
    assert nudge(size, [f"{palette.write('12')}=0,1"], palette=palette) == expected
    with pytest.raises(ValueError, match="not a peg of this board"):
        nudge(size, ["12=0,1"], palette=palette)


def test_digits_have_one_meaning_beside_a_palette_that_has_some():
    size, palette = Size(2, 3), parse_symbols("0-2")
    assert nudge(size, ["11=0,0"], palette=palette).message.startswith("1. No 1: ")
    with pytest.raises(ValueError, match="Use 0, 1 or 2"):
        nudge(size, ["33=0,0"], palette=palette)
