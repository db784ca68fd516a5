"""Whatever a nudge says is checked against brute force, by the turns that it cites."""

import re
import textwrap
from statistics import mean, median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import coach
from benchmarks.coach import endings, proofs, settled
from benchmarks.mastermind_play import BULLS_AND_COWS
from smartcli.engines.mastermind import Rules, Size, Turn, all_codes, parse_turn, score
from smartcli.engines.palette import parse_symbols
from smartcli.solvers.mastermind import ColorFact, nudge
from smartcli.solvers.mastermind.nudges import Tutor
from smartcli.solvers.mastermind.position import GameSoFar
from smartcli.solvers.mastermind.proofs import Prover
from smartcli.solvers.mastermind.steps import Count

LOCK = "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"
NAMES = dict(zip(["red", "green", "blue", "yellow", "magenta", "cyan"], "123456", strict=True))
COLORS = "(?:{0})(?:(?:, (?:{0}))* (?:and|or) (?:{0}))?".format("|".join(NAMES))
NUMBERS = r"\d(?:(?:, | and | or )\d)*"
CLAUSE = re.compile(
    rf"places? {NUMBERS} (?:is|are) (?:{'|'.join(NAMES)})|(?:there is |^)no {COLORS}"
    rf"|{COLORS} (?:(?:is|are) (?:in the code|not in place {NUMBERS})"
    r"|(?:each appear|appears) (?:at \w+|exactly) (?:once|twice|\d times))"
)
TIMES = {"once": 1, "twice": 2}


@st.composite
def games(draw):
    size = draw(st.sampled_from([Size(4, 6), Size(3, 5), Size(4, 3), Size(5, 2), Size(4, 4)]))
    repeats = size.pegs > size.colors or draw(st.booleans())
    codes = [code for code in all_codes(size) if repeats or len(set(code)) == size.pegs]
    secret, peg = draw(st.sampled_from(codes)), st.sampled_from("123456"[: size.colors])
    guesses = draw(st.lists(st.sampled_from(all_codes(size)), min_size=1, max_size=4))
    if draw(st.booleans()):  # People like to change one peg.
        guesses.append(guesses[-1][:-1] + draw(peg))
    return size, repeats, codes, [Turn(guess, score(secret, guess)) for guess in guesses]


def fitting(codes, turns, numbers):
    rows = [turns[number - 1] for number in numbers]
    return [code for code in codes if all(score(code, guess) == result for guess, result in rows)]


def holds(text, code):
    """Read each claim in the text as a person would, and try it on a code."""

    def is_true(claim):
        colors = [NAMES[word] for word in re.findall("[a-z]+", claim) if word in NAMES]
        numbers = [int(TIMES.get(word, word)) for word in re.findall(r"\d|once|twice", claim)]
        counts = [code.count(color) for color in colors]
        if claim.startswith("place"):
            return {code[place - 1] for place in numbers} == set(colors)
        if "not in place" in claim:
            return not any(code[place - 1] in colors for place in numbers)
        if not numbers:
            return all(counts) if "in the code" in claim else not any(counts)
        least, most = "at most" not in claim, "at least" not in claim
        return not ((least and min(counts) < numbers[0]) or (most and max(counts) > numbers[0]))

    return all(map(is_true, CLAUSE.findall(text.lower())))


def allows(facts, code):
    return all(
        fact.min <= code.count(fact.color) <= fact.max
        if isinstance(fact, Count)
        else code[fact.place - 1] in fact.colors
        for fact in facts
    )


def guesses_named(text):
    lists = re.findall(rf"guess(?:es)? ({NUMBERS})", text.lower())
    return {int(number) for found in lists for number in re.findall(r"\d", found)}


def check_choice(step, codes, cases):
    """A choice is true of every case, its sentence says the same, and its reasons are true."""
    count, facts = step.choice
    assert step.facts == []
    assert 0 < count < len(facts) <= 4
    assert all(sum(allows([fact], code) for fact in facts) == count for code in cases), step
    said, reasons = re.split(r"\. That is because |(?<!true): ", step.message, maxsplit=1)
    assert all(holds(reasons.partition(". ")[0], code) for code in cases), step
    assert said.startswith(
        {1: ("Either", "Exactly one"), 2: "Exactly two", 3: "Exactly three"}[count]
    )
    if re.fullmatch(rf"E\w+ (\w+ of )?{COLORS} (is|are) in the code(, but not both)?", said):
        clauses = [f"{name} is in the code" for name in re.findall("|".join(NAMES), said)]
    else:
        clauses = re.split(", and |, | or ", re.sub("^Either |.*: |, but not both", "", said))
    for clause, fact in zip(clauses, facts, strict=True):
        assert all(holds(clause, code) == allows([fact], code) for code in codes), step


def check_steps(steps, codes, turns):
    """Each step follows from what it names, and each of its sentences from those before it."""
    for number, step in enumerate(steps, 1):
        assert all(need < number for need in step.needs)
        assert guesses_named(step.message) == set(step.turns), step
        premises = [fact for need in step.needs for fact in steps[need - 1].facts]
        granted = [code for code in codes if allows(premises, code)]
        cases = fitting(granted, turns, step.turns)
        assert all(allows(step.facts, code) for code in cases), step
        if step.choice:
            check_choice(step, codes, cases)
            continue
        head = re.split("[:.]", step.message)[0]
        if step.facts:
            assert all(holds(head, code) == allows(step.facts, code) for code in codes), step
        if "Suppose" not in step.message:
            assert all(holds(step.message, code) for code in cases), step
            continue
        _, supposed, *links = step.message.split(". ")
        assert all(holds(supposed, code) != holds(head, code) for code in codes), step
        cases = [code for code in granted if holds(supposed, code)]
        for link in links:
            cases = fitting(cases, turns, guesses_named(link))
            assert all(holds(link, code) for code in cases), step
        assert cases == [], step
    for step in steps:
        for row, count, unit in re.findall(r"uess (\d) scored (\d) (peg|black)", step.message):
            black, white = turns[int(row) - 1].score
            assert int(count) == black + white * (unit == "peg")


def every_nudge(size, turns, repeats=True):
    tutor, nudges = Tutor(GameSoFar.of(Rules(size, repeats), turns), []), []
    while (given := tutor.nudge())[1]:
        nudges.append(given)
        assert len(nudges) < 60
    return nudges, given[0]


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
        cited = re.findall(r"\d+", " ".join(re.findall(r"\(steps? [^)]*", step.message)))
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
    nudges, last = every_nudge(size, turns, repeats)
    told = codes
    for message, steps in nudges:
        check_steps(steps, codes, turns)
        assert message.startswith(steps[-1].message)
        assert sum(len(textwrap.wrap(line, 80)) for line in message.splitlines()) <= 6
        for earlier in steps[:-1]:  # Each was told, or else said in passing.
            assert all(allows(earlier.facts, code) for code in told) or not earlier.needs
        left = [code for code in told if allows(steps[-1].facts, code)]
        is_news = len(left) < len(told) or steps[-1].choice or settled(steps[-1:])
        assert is_news or "only their order" in message, message
        told = left
    assert len({message for message, _ in nudges}) == len(nudges)
    assert last.startswith(("Nothing more can be argued briefly", "Every place is known"))


def test_endings_are_wholly_argued_in_few_steps_that_read_few_rows():
    found = proofs(Rules(Size()), 60)
    assert len(found) == 60
    assert median(map(len, found)) <= 8
    assert mean(len(step.turns) > 3 for steps in found for step in steps) < 0.02
    assert len(proofs(BULLS_AND_COWS, 5) + proofs(Rules(Size(5, 8)), 5)) == 10
    for steps, turns in zip(found[:15], endings(Rules(Size()), 15), strict=True):
        check_steps(steps, all_codes(Size()), turns)
        needed = {need for step in steps for need in step.needs}
        assert all(n in needed or settled([step]) for n, step in enumerate(steps, 1))


def test_asking_all_the_way_gives_the_code_and_one_nudge_does_not():
    arrived = 0
    for turns in endings(Rules(Size()), 20):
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
    assert result.message.endswith("Place 1: 0\nPlace 2: 4\nPlace 3: 2\n1 code still fits.")


def test_the_most_useful_comes_first_and_only_a_few_are_explained():
    rows = ["3456=0,2", "1122=0,0"]
    nudges, _ = every_nudge(Size(), rows)
    assert nudges[0][0].startswith("No red or green: guess 2 scored nothing.\n")
    # Ten steps could be argued here.
    assert len(nudge(Size(5, 8), ["52164=1,1", "67177=1,1", "51371=0,2", "23867=2,0"]).steps) <= 6
    # Of the 1,296 codes, 3 fit. The least useful facts would leave 29.
    steps = nudge(Size(), ["2355=1,2", "5323=2,0", "5153=3,0"]).steps
    assert sum(all(coach.allows(step, code) for step in steps) for code in all_codes(Size())) <= 6


def test_the_search_is_bounded(monkeypatch):
    tried, real = [], Prover._suppose
    monkeypatch.setattr(Prover, "_suppose", lambda *args: tried.append(1) or real(*args))
    size, guesses = Size(7, 8), ["6461124", "6761572", "8535861", "2143877", "3352418", "7788123"]
    nudge(size, [Turn(guess, score("1735842", guess)) for guess in guesses])
    assert 0 < len(tried) <= 150


@pytest.mark.parametrize(
    ("rows", "sentence"),
    [
        ("1122=0,0 3345=0,2", "No red or green: guess 1 scored nothing."),
        ("3345=0,2", "Blue is not in place 1 or 2; yellow is not in place 3; and magenta is not"),
        ("1123=1,3", "red appears at least twice: guess 1 scored 4 pegs."),
        ("1111=2,0", "Red appears exactly twice: guess 1 scored 2 pegs."),
        ("1234=1,1 1235=2,1", "guess 2 changed just place 4 of guess 1 and scored 1 black more"),
        ("1122=1,0 1344=1,1 1536=0,1", "There is no red. Suppose red is in the code."),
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


def nudges_through(rows, each=60):
    """Return the nudges that come after each row, when the player asks for up to `each` there."""
    game, told, given = GameSoFar(Rules()), [], []
    for row in rows.split():
        game.add(parse_turn(row, Size()))
        tutor = Tutor(game, told)
        given.append([])
        while len(given[-1]) < each and (steps := tutor.nudge()[1]):
            given[-1].append(steps[-1].message)
    return given


def test_where_no_single_fact_follows_it_gives_a_choice_and_never_a_weaker_fact():
    *_, third, fourth = nudges_through("rrgg=2,0 rrbb=0,0 ymgg=3,0 ycgg=3,0")
    assert third == [
        "Either place 1 is yellow or place 2 is magenta, but not both: guess 3 scored 3 blacks,"
        " and places 3 and 4 are green."
    ]
    assert [message.partition(":")[0] for message in fourth] == ["Place 1 is yellow", "No cyan"]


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
    *_, given = nudges_through("4634=0,2 5345=1,1")
    assert given[-2].startswith("Exactly two of blue, yellow and magenta are in the code")
    assert given[-1].endswith("That is because guess 2 scored 1 black.")
    assert "worth finding out" in every_nudge(Size(), ["1122=1,1"])[0][0][0]


@pytest.mark.parametrize("rows", ["cmbr=1,3", "rrrr=1,0 cmbr=1,3"])
def test_a_row_that_scored_every_peg_names_them_all(rows):
    first = nudges_through(rows)[-1][0]
    assert first.startswith("Red, blue, magenta and cyan are in the code: ")
    assert first.endswith("These are the code's four pegs; only their order is left.")


def test_a_peg_that_is_named_again_with_its_row_is_proved_only_once():
    turns = [parse_turn(row, Size()) for row in ("3333=2,0", "1233=0,4")]
    told = []
    for count in 1, 2:
        tutor = Tutor(GameSoFar(Rules(), turns[:count]), told)
        tutor.nudge()
    proof = Prover(Rules(), dict(enumerate(turns, 1))).prune(told, told[0].claims)
    assert len(proof) == 1


def test_like_facts_come_in_one_nudge():
    rows = "rrgb=3,0 rrgg=3,0 rrgm=3,0 rrgc=3,0"
    [last] = nudges_through(f"{rows} rrgr=3,0", each=1)[-1]
    assert last.startswith("Red, magenta and cyan are not in place 4: guesses 3, 4 and 5 each")


def test_a_nudge_that_rests_on_facts_told_together_is_still_sound():
    turns, told = [parse_turn(row, Size()) for row in ("5165=0,2", "1416=0,2", "6221=1,2")], []
    for count in 1, 2, 3:
        tutor = Tutor(GameSoFar(Rules(), turns[:count]), told)
        while steps := tutor.nudge()[1]:
            check_steps(steps, all_codes(Size()), turns)


def test_a_supposition_that_uses_many_rows_is_avoided():
    steps = nudge(Size(), ["5623=0,1", "1466=1,1", "3414=0,2", "1541=2,0"]).steps
    assert max(len(step.turns) for step in steps) == 3


@pytest.mark.parametrize("rows", ["1122=0,0", "rrgg=2,0 rrbb=0,0 ymgg=3,0", "1355=0,2"])
def test_what_is_worth_finding_out_splits_the_codes_about_evenly(rows):
    turns = [parse_turn(row, Size()) for row in rows.split()]
    codes = fitting(all_codes(Size()), turns, range(1, len(turns) + 1))
    question = every_nudge(Size(), turns)[1].partition("finding out whether ")[2].splitlines()[0]
    assert 0.4 <= mean(holds(question, code) for code in codes) <= 0.7


@pytest.mark.parametrize("rules", [Rules(), Rules(Size(3, 5), repeats=False)], ids=["4x6", "3x5"])
def test_nudges_that_rest_on_those_after_earlier_rows_are_true_too(rules):
    codes = all_codes(rules.size, repeats=rules.repeats)
    for turns in endings(rules, 6):
        told = []
        for count in range(1, len(turns) + 1):
            tutor = Tutor(GameSoFar(rules, turns[:count]), told)
            for _ in range(count):
                check_steps(tutor.nudge()[1], codes, turns)


def test_a_row_that_rules_nothing_out_is_no_opening():
    message = nudge(Size(4, 4), ["1111=1,0"], repeats=False).message
    assert "opening" not in message
    assert "worth finding out" in message


def test_typed_turns_are_read_and_told_in_the_palette():
    palette = parse_symbols("green,blue,red")
    for turn in "red red=0,0", ("red red", "0"), Turn("33", (0, 0)):
        assert nudge(Size(2, 3), [turn], palette=palette).message.startswith("1. No red: ")
    assert (
        "1. x is not in place 1" in nudge(Size(2, 3), ["xy=0,1"], palette=parse_symbols("xyz"))[0]
    )


@pytest.mark.parametrize("symbols", ["xyz", "green,blue,red"])
def test_a_row_in_digits_is_read_beside_a_palette_that_has_none(symbols):
    size, palette = Size(2, 3), parse_symbols(symbols)
    expected = nudge(size, [Turn("12", (0, 1))], palette=palette)
    for row in "12=0,1", "1 2: 1 white", "12 0 1":
        assert nudge(size, [row], palette=palette) == expected


def test_digits_have_one_meaning_beside_a_palette_that_has_some():
    size, palette = Size(2, 3), parse_symbols("0-2")
    assert nudge(size, ["11=0,0"], palette=palette).message.startswith("1. No 1: ")
    with pytest.raises(ValueError, match="Use 0, 1 or 2"):
        nudge(size, ["33=0,0"], palette=palette)
