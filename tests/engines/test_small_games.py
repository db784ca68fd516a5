from collections import Counter

import pytest

from smartcli.engines import christmas, guess, rps
from smartcli.engines.chance import Chance
from smartcli.engines.errors import Illegal, Unreadable
from tests.support import ROOT


@pytest.mark.parametrize("text", ["1_0", "5.5", "1e2", "\u0663", "\u00b2", "-", "- 5", "9" * 5000])
def test_only_ascii_integers_are_guesses(text):
    game = guess.Game(1, 100, 10)
    with pytest.raises(Unreadable, match="from 1 to 100"):
        game.play(text)
    assert game.turns == []


def test_a_guess_outside_the_range_counts():
    game = guess.Game(1, 100, 10)
    assert [game.play(n).reply for n in ("-5", 1000, "+010")] == ["higher", "lower", "correct"]
    assert game.result == "won"


def test_secrets_reach_both_ends_of_the_range():
    chance = Chance("ends")
    assert {guess.random_secret(-1, 1, chance) for _ in range(60)} == {-1, 0, 1}


def test_who_beats_whom():
    for winner, loser in ("rock", "scissors"), ("scissors", "paper"), ("paper", "rock"):
        results = rps.judge(winner, loser), rps.judge(loser, winner), rps.judge(loser, loser)
        assert results == ("won", "lost", "tie")


def test_choices_and_shuffles_are_fair():
    chance = Chance("fair")
    throws = Counter(chance.choice(rps.THROWS) for _ in range(9000))
    orders = Counter("".join(chance.shuffled("abc")) for _ in range(9000))
    assert len(throws) == 3
    assert all(abs(count - 3000) < 180 for count in throws.values())  # Four standard deviations.
    assert len(orders) == 6
    assert all(abs(count - 1500) < 140 for count in orders.values())


def test_no_seed_means_no_repeat():
    assert Chance().below(2**128) != Chance().below(2**128)


def test_the_first_verse_has_no_and():
    assert christmas.verse(1)[1:] == ["A partridge in a pear tree."]
    with pytest.raises(Illegal):
        christmas.verse(13)


def test_each_gift_is_written_once():
    source = "".join(path.read_text() for path in (ROOT / "smartcli").rglob("*.py"))
    gifts = christmas.tally(range(1, 13))
    assert sum(gifts.values()) == 364
    assert [source.count(gift) for gift in gifts] == [1] * 12
