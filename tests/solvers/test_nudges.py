"""Whatever a nudge says is checked against brute force, by the turns that it cites."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.coach import share_argued
from smartcli.engines.mastermind import Size, Turn, all_codes, palette_for, score
from smartcli.engines.palette import parse_symbols
from smartcli.solvers.mastermind import ColorFact, nudge
from smartcli.solvers.mastermind.facts import Evidence
from smartcli.solvers.mastermind.position import Trail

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


def holds(claim, code, size):
    """Read a claim as a person would, and try it on a code."""
    palette, claim = palette_for(size), claim.lower()
    digit = {palette.name(digit): digit for digit in palette.digits}
    colors = [digit[word] for word in re.findall("[a-z]+", claim) if word in digit]
    numbers = [int(TIMES.get(word, word)) for word in re.findall(r"\d|once|twice", claim)]
    counts = [code.count(color) for color in colors]
    assert colors
    if claim.startswith("place"):
        return [code[place - 1] for place in numbers] == colors
    if "not in place" in claim:
        return not any(code[place - 1] in colors for place in numbers)
    if claim.startswith("no ") or "in the code" in claim:
        return all(counts) if "in the code" in claim else not any(counts)
    least = 0 if "at most" in claim else numbers[0]
    most = size.pegs if "at least" in claim else numbers[-1]
    return all(least <= count <= most for count in counts)


@settings(max_examples=150)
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
        for claim in re.findall(r"([A-Z][^:]*):", fact.reason):
            assert all(holds(claim, code, size) for code in proved), fact
        assert set(map(int, re.findall(r"guess(?:es)? (\d)", fact.reason))) <= set(fact.turns)
    assert given == {key: value for key, value in now.items() if value != at_first[key]}
    assert result.remaining == len(left)


@settings(max_examples=300)
@given(games())
def test_each_argument_proves_its_claim_from_what_it_says(game):
    size, repeats, codes, turns = game
    evidence = Evidence(Trail.of(size, turns, repeats))
    steps = evidence.argued(evidence.rows).steps
    for step in steps:
        claim, why = step.sentence.split(": ")
        asides = re.findall(r"\((.*?)(?:, from guess.*?)?\)", why)
        said = re.sub(r"\(.*?\)", "", why)
        cited = [
            int(n)
            for pair in re.findall(r"guess(?:es)? (\d)(?: and (\d))?", said)
            for n in pair
            if n
        ]
        premises = [steps[index].sentence.split(": ")[0] for index in step.needs]
        cases = [
            c for c in fitting(codes, turns, cited) if all(holds(p, c, size) for p in premises)
        ]
        assert all(holds(claim, code, size) for code in cases), step.sentence
        for aside in (part for text in asides for part in text.split("; ")):
            assert all(holds(aside, code, size) for code in cases), step.sentence
        if found := re.search(r"guesses (\d) and (\d) scored (\d) and (\d)", why):
            first, second, *scored = map(int, found.groups())
            assert scored == [sum(turns[first - 1].score), sum(turns[second - 1].score)]
        if len(cited) == 1:
            black, white = turns[cited[0] - 1].score
            assert all(int(n) == black + white for n in re.findall(r"scored (\d) peg", why))
            assert all(int(n) == black for n in re.findall(r"(\d) black", why))
            missed = size.pegs - black - white
            assert all(int(n) == missed for n in re.findall(r"leaves (\d) to find", why))
            assert not ("no black" in why and black)
            assert not ("no white" in why and white)


@pytest.mark.parametrize(
    ("rows", "sentence"),
    [
        ("1122=0,0 3345=0,2", "No red or green: guess 1 scored nothing."),
        ("3345=0,2", "Blue is not in place 1 or 2: guess 1 had it there, and no black."),
        ("1123=1,3", "Red appears exactly twice: guess 1 had every color right."),
        ("1111=2,0", "Red appears exactly twice: guess 1 had nothing else, and scored 2 pegs."),
        ("1111=0,0 1122=1,0", "Green is in the code: guess 2 scored 1 peg, and its other colors"),
        ("1234=1,1 1235=2,1", "Place 4 is magenta: guesses 1 and 2 differ only there"),
        ("1122=0,0 3344=0,0 5556=1,2", "guess 3"),
        ("1122=1,0 1344=0,1 3526=1,2", "No red: guesses 1, 2 and 3 together prove it."),
        ("1122=1,1 3344=0,2", "No magenta or cyan: guesses 1 and 2 scored 2 and 2 pegs in a"),
        ("1234=1,2 1256=1,2", "Red and green are each in the code: guesses 1 and 2 scored 3 and 3"),
        ("1122=1,1 1245=1,0", "No yellow or magenta: guess 1 needs some red or green"),
        ("3344=1,0", "Yellow is not in place 1 or 2: there it would have given guess 1 a white"),
        (
            "1234=1,1",
            "the code has exactly 2 of red, green, blue and yellow: 1 in place, and 1 out",
        ),
        ("1234=1,1 1234=1,1", "Guess 2 ruled out nothing new."),
        ("", "A good opening tries 3 colors, and uses 1 of them more than once."),
    ],
)
def test_the_arguments_that_people_use(rows, sentence):
    assert sentence in nudge(Size(), rows.split()).message


def test_the_pegs_that_a_row_missed_are_counted():
    message = nudge(Size(5, 6), ["16541=1,2"], repeats=False).message
    assert message.startswith(
        "Green is in the code: guess 1 scored 3 pegs, which leaves 2 to find,"
        " and other colors can add only 1 ("
    )


def test_the_places_come_last_in_the_boards_symbols():
    message = nudge(Size(2, 3), ["12=0,1"], palette=parse_symbols("x,y,z")).message
    assert message.startswith("x is not in place 1: ")
    assert message.endswith("Place 1: y, z\nPlace 2: x, z\n2 codes still fit.")


def test_most_facts_shown_have_a_real_argument():
    argued, shown = share_argued(40)
    assert 0.8 * shown <= argued < shown
