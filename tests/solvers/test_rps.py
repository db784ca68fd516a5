import copy
import pickle
from collections import Counter

import pytest

from smartcli.engines.chance import Chance
from smartcli.engines.rps import THROWS, judge, parse_throw
from smartcli.solvers.rps import Habits, Learner, experts


def beat(throw):
    return THROWS[(THROWS.index(throw) + 1) % 3]


def lead(strategy, rounds=300):
    """Return the learner's wins minus its losses."""
    learner, results, last = Learner(Chance("lead")), Counter(), ("rock", "rock")
    for number in range(rounds):
        last = strategy(number, *last), learner.choose()
        results[judge(*last)] += 1
        learner.observe(*last)
    return results["lost"] - results["won"]


@pytest.mark.parametrize(
    "strategy",
    [
        lambda n, mine, theirs: "paper",
        lambda n, mine, theirs: beat(mine),
        lambda n, mine, theirs: beat(theirs),
        lambda n, mine, theirs: mine if judge(mine, theirs) == "won" else beat(mine),
        lambda n, mine, theirs: THROWS[int("00121102201"[n % 11])],
    ],
    ids=["constant", "cycle", "beat last", "win-stay", "long pattern"],
)
def test_the_learner_beats_a_habit(strategy):
    assert lead(strategy) > 240


def test_a_player_who_runs_the_same_method_gains_little():
    twin = Learner(Chance("twin"))

    def outguess(number, mine, theirs):
        if number:
            twin.observe(mine, theirs)
        return beat(twin.choose())

    assert lead(outguess, 1000) > -100  # Without its fall-back the learner would lose all 1,000.


def test_memory_stops_growing(monkeypatch):
    monkeypatch.setattr(experts, "_WINDOW", 50)
    memory, chance, sizes = experts.Experts(), Chance("memory"), []
    for _ in range(2):
        for _ in range(6000):
            memory.observe(chance.below(3), chance.below(3))
        state = copy.copy(vars(memory)) | {"_counts": dict(memory._counts)}
        sizes.append(len(pickle.dumps(state)))
    assert sizes[1] < 1.02 * sizes[0]


def test_a_real_habit_is_named_with_its_true_counts():
    habits, chance, last, losses = Habits(), Chance("habit"), None, 0
    for _ in range(90):
        lost = last and judge(*last) == "lost"
        losses += bool(lost)
        last = "paper" if lost else chance.choice(THROWS), chance.choice(THROWS)
        habits.observe(*last)
    assert habits.strongest() == f"after a loss you threw paper {losses} times out of {losses}"


def test_random_players_are_seldom_accused():
    chance, accused = Chance("luck"), 0
    for _ in range(300):
        habits = Habits()
        for _ in range(60):
            habits.observe(chance.choice(THROWS), chance.choice(THROWS))
        accused += habits.strongest() is not None
    assert accused <= 6


def test_a_habit_as_strong_as_14_of_18_is_named():
    habits = Habits()
    for throw in map(parse_throw, "pprpppspppprpppspp"):
        habits.observe(throw, throw)
    assert habits.strongest() == "you threw paper 14 times out of 18"


@pytest.mark.parametrize(
    ("respond", "habit"),
    [
        (lambda mine, theirs: beat(mine), "switched to what beats your last throw"),
        (lambda mine, theirs: beat(beat(mine)), "switched to what loses to your last throw"),
        (lambda mine, theirs: theirs, "copied my last throw"),
        (lambda mine, theirs: beat(theirs), "threw what beats my last throw"),
        (lambda mine, theirs: beat(beat(theirs)), "threw what loses to my last throw"),
    ],
)
def test_a_habit_is_described_the_right_way_round(respond, habit):
    habits, chance, last = Habits(), Chance("way"), ("rock", "rock")
    for _ in range(41):
        habits.observe(*(last := (respond(*last), chance.choice(THROWS))))
    assert habits.strongest() == f"you {habit} 40 times out of 40"
