"""Reading the coach's steps as a person would, and trying each sentence on real codes."""

import re

from hypothesis import strategies as st

from smartcli.engines.mastermind import Rules, Size, Turn, all_codes, parse_turn, score
from smartcli.solvers.mastermind.lesson.steps import Count
from smartcli.solvers.mastermind.lesson.tutor import Tutor
from smartcli.solvers.mastermind.position import GameSoFar

NAMES = dict(zip(["red", "green", "blue", "yellow", "magenta", "cyan"], "123456", strict=True))
COLORS = "(?:{0})(?:(?:, (?:{0}))* (?:and|or) (?:{0}))?".format("|".join(NAMES))
NUMBERS = r"\d(?:(?:, | and | or )\d)*"
CLAUSE = re.compile(
    rf"places? {NUMBERS} (?:is|are) (?:not {COLORS}|{'|'.join(NAMES)})|(?:there is |^)no {COLORS}"
    rf"|{COLORS} (?:(?:is|are) (?:in the code|not in place {NUMBERS})"
    r"|(?:each appear|appears) (?:at \w+|exactly) (?:once|twice|\d times))"
    rf"(?: but not in place {NUMBERS})?"
)
NTH = {"": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5}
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
        claim, _, but_not = claim.partition(" but not in place ")
        if any(code[int(place) - 1] in colors for place in re.findall(r"\d", but_not)):
            return False
        numbers = [int(TIMES.get(word, word)) for word in re.findall(r"\d|once|twice", claim)]
        counts = [code.count(color) for color in colors]
        if claim.startswith("place") and " not " not in claim:
            return {code[place - 1] for place in numbers} == set(colors)
        if " not " in claim:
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
    assert 0 < count < len(facts)
    assert all(sum(allows([fact], code) for fact in facts) == count for code in cases), step
    between = r"\. That is because " if "That is because" in step.message else ": "
    said, reasons = re.split(
        between,
        step.message,
        maxsplit=1,
    )
    assert all(holds(reasons.partition(". ")[0], code) for code in cases), step
    number = ["one", "two", "three", "four"][count - 1]
    assert said.startswith(f"Exactly {number} of") or (said.startswith("Either") and count == 1)
    if re.fullmatch(rf"E\w+ (\w+ of )?{COLORS} (is|are) in the code(, but not both)?", said):
        clauses = [f"{name} is in the code" for name in re.findall("|".join(NAMES), said)]
    elif pegs := said.partition(" in the code: ")[2]:
        pegs = re.findall(rf"(?:a (\w+) )?({'|'.join(NAMES)})", pegs)
        clauses = [f"{name} appears at least {NTH[nth]} times" for nth, name in pegs]
    else:
        clauses = re.split(", | or ", re.sub("^Either |.*: |, but not both", "", said))
    for clause, fact in zip(clauses, facts, strict=True):
        assert all(holds(clause, code) == allows([fact], code) for code in codes), step


def follow(links, codes, turns):
    """Each link follows from its own rows and what is said before it. Return the codes left."""
    for link in links:
        reasons = link.rpartition(", so ")[0]
        assert all(holds(reasons, code) for code in codes), link
        assert all(holds(link, c) for c in fitting(codes, turns, guesses_named(link))), link
        codes = [code for code in codes if holds(link, code)]
    return codes


def clashes(sentence, code, turns):
    """Tell whether a code would give the scores that a clash says that it would."""
    scores = [score(code, turns[number - 1].guess) for number in guesses_named(sentence)]
    clash = sentence.partition(", since ")[0]
    said = "".join(re.findall("(?:would have|had) scored (.*)", clash))
    count = sum(each.black if "black" in said else sum(each) for each in scores)
    if "white" in said:
        return scores[0].white > 0
    if said.startswith(("more", "fewer")):
        side, _, number, *_ = said.split()
        return count > int(number) if side == "more" else count < int(number)
    return not said or (count == 0) == said.startswith("no")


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
        head, *rest = re.split(r"\. (?!These)|[.:]\n   - ", step.message)
        if not rest:
            assert all(holds(head, code) for code in cases), step
            shown = head.partition(":")[0]
            assert all(holds(shown, code) == allows(step.facts, code) for code in codes), step
        elif rest[0].startswith("Suppose"):
            supposed, *links, clash = rest
            assert ("\n" in step.message) == (len(links) > 2)
            assert all(holds(head, code) == allows(step.facts, code) for code in codes), step
            assert all(holds(supposed, code) != holds(head, code) for code in codes), step
            cases = follow(links, [code for code in granted if holds(supposed, code)], turns)
            assert all(holds(clash, code) and clashes(clash, code, turns) for code in cases), step
            assert fitting(cases, turns, guesses_named(clash)) == [], step
        else:
            assert len(rest) == 2
            cases = follow(rest, granted, turns)
            assert all(holds(head, code) and allows(step.facts, code) for code in cases), step
    for step in steps:
        for row, count, unit in re.findall(r"uess (\d) scored (\d) (peg|black)", step.message):
            black, white = turns[int(row) - 1].score
            assert int(count) == black + white * (unit == "peg")


def every_nudge(size, turns, repeats=True):
    """Return each nudge's message and steps, and the message that comes when they run out."""
    tutor, nudges = Tutor(GameSoFar.of(Rules.of(size, repeats=repeats), turns)), []
    while (given := tutor.nudge())[1]:
        nudges.append(given[:2])
        assert len(nudges) < 60
    return nudges, given[0]


def nudges_through(rows, each=60):
    """Return the nudges that come after each row, when the player asks for up to `each` there."""
    game, told, given = GameSoFar(Rules()), (), []
    for row in rows.split():
        game.add(parse_turn(row, Size()))
        tutor = Tutor(game, told)
        given.append([])
        while len(given[-1]) < each and (steps := tutor.nudge()[1]):
            given[-1].append(steps[-1].message)
        told = tutor.told
    return given
