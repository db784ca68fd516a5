"""The games of one date, which must tell nothing of each other."""

import shlex
from collections import Counter
from datetime import date, timedelta
from itertools import combinations

import pytest

from smartcli.dialogues import seeds
from smartcli.dialogues.seeds import chance_for
from smartcli.engines.chance import Chance
from tests.support import answering, call, run

LAST_SHARED, FIRST_APART = "2027-01-01", "2027-01-02"
GAMES = {
    "guess": "guess",
    "smart": "smart --level easy",
    "rps": "rps --rounds 1",
    "mastermind": "mastermind --name A --pegs 4 --colors 6",
}


def secret(game, seed):
    result = call(f"{GAMES[game]} --seed {seed} --json", "quit")
    return result.one("reveal")["computer"] if game == "rps" else result.one("end")["secret"]


def days_from(first, count):
    return [str(date.fromisoformat(first) + timedelta(number)) for number in range(count)]


def are_linked(these, those):
    """Tell whether one list of values depends on the other, by Pearson's chi-squared test."""
    pairs, total = Counter(zip(these, those, strict=True)), len(these)
    rows, columns = Counter(these), Counter(those)
    expected = {(r, c): rows[r] * columns[c] / total for r in rows for c in columns}
    statistic = sum((pairs[pair] - mean) ** 2 / mean for pair, mean in expected.items())
    freedom = (len(rows) - 1) * (len(columns) - 1)
    return statistic > freedom + 5 * (2 * freedom) ** 0.5  # Five standard deviations.


@pytest.mark.parametrize(
    ("first", "leaks"),
    [
        ("2026-01-01", [("guess", "smart"), ("guess", "mastermind"), ("rps", "mastermind")]),
        (FIRST_APART, []),
    ],
)
def test_no_daily_tells_anything_of_another(first, leaks):
    # What a player sees of each game's first draw: a last digit, a corner, a throw or a peg.
    signs = {
        game: [str(secret(game, day))[-(game == "guess")] for day in days_from(first, 150)]
        for game in GAMES
    }
    pairs = combinations(GAMES, 2)
    assert [(one, other) for one, other in pairs if are_linked(signs[one], signs[other])] == leaks


def test_no_two_games_share_a_draw_in_ten_years():
    streams = [chance_for(game, day) for day in days_from(FIRST_APART, 3653) for game in GAMES]
    draws = [stream.below(2**256) for stream in streams for _ in range(8)]
    assert len(set(draws)) == len(draws)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [LAST_SHARED, FIRST_APART, "2027-02-30", "20270102", "zebra", ""])
def test_only_later_dates_have_the_games_name_added(game, seed):
    is_plain = chance_for(game, seed).below(2**256) == Chance(seed).below(2**256)
    assert is_plain == (seed != FIRST_APART or game == "mastermind")


def test_the_games_of_those_dates_never_change():
    assert [secret(game, FIRST_APART) for game in GAMES] == [
        71,
        "TRMAS/RMTSA/STARM/ASRMT/MASTR",
        "paper",
        "1164",
    ]
    rounds = call(f"rps --rounds 12 --seed {FIRST_APART} --json", *"r" * 12).events("round")
    assert "".join(event["computer"][0] for event in rounds) == "psssrssspsps"


@pytest.mark.parametrize("game", ["guess", "smart", "mastermind"])
def test_the_card_of_such_a_date_has_its_seed(game):
    card = call(f"{GAMES[game]} --seed {FIRST_APART} --json", "quit").one("share")["text"]
    assert f"\nsmartcli {game} --seed {FIRST_APART}" in card


def test_a_game_that_was_stored_far_ahead_is_not_shared_by_a_seed_that_now_sets_another(
    monkeypatch,
):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(seeds, "_FIRST_DAY_APART", "9999-12-31")
        for game in "guess", "smart":
            call(f"{GAMES[game]} --seed {FIRST_APART} --record", "quit")
    puzzle, number = call("history --json").events()
    assert number["command"] is None
    again = call([*shlex.split(puzzle["command"])[1:], "--json"], "quit")
    assert again.one("end")["secret"] == puzzle["secret"] != secret("smart", FIRST_APART)


@pytest.mark.parametrize("game", ["rps --opponent random --rounds", "guess --max 99999 --games"])
def test_the_judge_draws_from_a_date_as_the_game_itself_does(game):
    *options, _ = game.split()
    own = call([*options, "--seed", FIRST_APART, "--json"], *["y", "r"] * 9, "quit")
    expected = [event["computer"] for event in own.events("round")] or [own.one("end")["secret"]]
    bot = answering("rock" if "rps" in game else "0")
    args = f"judge {game} {len(expected)} --seed {FIRST_APART} --json --".split()
    assert [event["secret"] for event in run([*args, *bot]).events("result")] == expected
