"""What a review or a hint says, read against its own figures and against plain counting."""

import re
from collections import Counter

import pytest

from benchmarks.coach import games
from smartcli.engines.mastermind import Size, all_codes, score
from smartcli.solvers.mastermind import candidates, hint
from tests.support import call


def reviewed(rows):
    return call(f"solve mastermind --review {rows}").out.partition("Review:")[2]


def test_the_figures_in_a_review_are_true_and_add_up():
    seen = Counter()
    for turns in [*games(Size(), 12, "fit"), *games(Size(), 2, "any")]:
        out = reviewed(" ".join(f"{guess}={black},{white}" for guess, (black, white) in turns))
        for number, text in enumerate(re.split(r"\n\d+\. ", out)[1:]):
            codes, guesses = candidates(Size(), turns[:number]), re.findall(r"(\d{4}) \(", text)
            parts = [Counter(score(code, guess) for code in codes) for guess in guesses[1::-1]]
            if found := re.search(r"(\S+) codes on average, where yours leaves (\S+)\.", text):
                left = [sum(size**2 for size in each.values()) for each in parts]
                assert list(found.groups()) == [f"{total / len(codes):.1f}" for total in left]
                assert float(found[1]) < float(found[2])
                seen["averages"] += 1
            if found := re.search(r"has (\d+) possible results, where yours has (\d+)", text):
                assert int(found[1]) == len(parts[0]) > len(parts[1]) == int(found[2])
                seen["results"] += 1
            if "could still have been the code" in text:
                assert (guesses[0] in codes, guesses[1] in codes) == (False, True)
                assert ("the only guess" in text) == (len(codes) == 1)
                seen["could"] += 1
        if found := re.search(r"took (\d+)\. Par is (\S+); your choices cost (\S+), and (.*)", out):
            took, par, cost = map(float, found.groups()[:3])
            luck = re.match(r"luck (saved|cost) (\d\.\d)|your luck was even", found[4])
            lost = float(luck[2] or 0) * (-1 if luck[1] == "saved" else 1)
            assert par + cost + lost == pytest.approx(took)
            assert luck[2] != "0.0"
            seen["sums"] += 1
    assert len(seen) == 4


def test_a_guess_that_hard_mode_forbids_is_never_a_good_test():
    rows = "1123=1,0 4455=0,1"
    assert "It was still a good test." in reviewed(rows)
    assert "hard mode" not in reviewed(rows)
    assert "1 black. That breaks the rule of hard mode.\n" in reviewed(f"--hard {rows}")
    assert reviewed(f"--hard {rows}").count("hard mode") == 1


@pytest.mark.parametrize(
    ("rows", "sentence"),
    [
        (
            "2234=1,3 4223=1,3",
            "Luck -0.2, for not being the code.",
        ),
        ("2234=1,3 4223=1,3 1453=0,2 5351=0,1", "Guess 3 cost most, as did 1 other."),
        ("4643=1,1 4161=1,2 6145=2,1", "which has 10 possible results, where yours has 9."),
        ("2234=1,3 4223=1,3", "You made 2 guesses without a win."),
        (
            "--max-turns 5 4566=1,2 4651=0,3 6545=0,3 4426=3,0",
            "A lucky result gave it back.",
        ),
        ("--max-turns 5 1112=3,0 1113=3,0 1114=3,0 1115=4,0", "A lucky result gave it back."),
        ("--max-turns 5 4135=0,3 2435=1,1 2435=1,1", "keeps.\n"),
        ("--max-turns 5 4135=0,3 2435=1,1 2435=1,1 5425=2,1 5451=4,0", "and luck gave it back."),
    ],
)
def test_a_sentence_that_the_figures_seem_to_deny_is_explained(rows, sentence):
    assert sentence in reviewed(rows)


@pytest.mark.parametrize(
    ("rules", "ending"),
    [
        ({}, "It is proved best: no guess wins sooner on average."),
        ({"hard": True}, "It is proved best in hard mode: no guess wins sooner on average."),
        ({"max_turns": 5}, ": no guess that is sure to win in time wins sooner on average."),
        ({"max_turns": 4}, "No sure win is left, so it plays to win soonest on average."),
        ({"max_turns": 2}, "No sure win is left, so it plays for the best chance: 14 in 1,296."),
        ({"max_turns": 1}, "is left. On the last try, any one of them is the best chance."),
    ],
)
def test_a_hint_says_what_it_plays_for(rules, ending):
    assert hint(Size(), **rules).reason.endswith(ending)


def test_a_hint_never_calls_a_sure_win_gone_unless_that_is_proved():
    assert "sure win" not in hint(Size(5, 8), ["11223=1,1"]).reason
    reason = hint(Size(8, 6), ["11223344=7,0"], max_turns=3).reason
    assert "No sure win was found, so it plays for a good chance" in reason


def test_a_chance_is_not_called_the_best_if_another_guess_may_beat_it():
    size, rows = Size(8, 4), ["21314314=1,5", "33332122=0,6", "43324314=2,4"]
    assert len({score(code, "14221234") for code in candidates(size, rows)}) == 12
    assert hint(size, rows, max_turns=5).reason.endswith("for a good chance: 11 in 15.")
    assert "for a good chance" in hint(Size(5, 8), hard=True, max_turns=2).reason


@pytest.mark.parametrize(
    ("size", "repeats", "hard", "row"),
    [
        (Size(4, 6), True, False, "1123=1,2"),
        (Size(4, 6), False, False, "1234=0,2"),
        (Size(5, 4), True, False, "11223=2,2"),
        (Size(4, 6), True, True, "1123=0,2"),
        (Size(6, 5), True, True, "112234=4,1"),
    ],
)
def test_no_guess_beats_a_chance_that_is_called_the_best(size, repeats, hard, row):
    codes = candidates(size, [row], repeats=repeats)
    guesses = codes if hard else all_codes(size, repeats=repeats)
    most = max(len({score(code, guess) for code in codes}) for guess in guesses)
    reason = hint(size, [row], repeats=repeats, hard=hard, max_turns=3).reason
    assert reason.endswith(f"for the best chance: {most} in {len(codes)}.")
