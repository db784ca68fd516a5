"""What a player was told stays true and up to date as rows come, against brute force."""

from itertools import permutations

import pytest
from hypothesis import given, settings

from smartcli.engines.known import Claim, Known
from smartcli.engines.mastermind import Rules, Size
from smartcli.solvers.mastermind.lesson.claims import implications
from smartcli.solvers.mastermind.lesson.inferences import Choice, claims_of
from smartcli.solvers.mastermind.lesson.reasons import Length
from smartcli.solvers.mastermind.lesson.reminders import reminders
from smartcli.solvers.mastermind.lesson.summary import say_choices
from smartcli.solvers.mastermind.lesson.tutor import Tutor
from smartcli.solvers.mastermind.position import GameSoFar, start
from tests.solvers.proof_reader import games
from tests.support import call

RED, SECOND_RED = Claim("least", "1", 1), Claim("least", "1", 2)
BLUE, CYAN = Claim("least", "3", 1), Claim("least", "6", 1)


def is_true(said, code):
    if isinstance(said, Choice):
        return sum(is_true(option, code) for option in said.options) == said.how_many
    kind, color, number = said
    if kind in ("at", "not at"):
        return (code[number - 1] == color) == (kind == "at")
    return code.count(color) >= number if kind == "least" else code.count(color) <= number


def allowed(codes, *all_said):
    return {code for code in codes if all(is_true(said, code) for said in all_said)}


def closing_line(game, grid):
    tutor = Tutor(game, grid=grid)
    while (telling := tutor.nudge()).steps:
        pass
    return telling.message


@settings(max_examples=60)
@given(games())
def test_the_list_has_all_that_was_told_with_nothing_stale_and_the_closing_line_counts_it(drawn):
    size, repeats, codes, turns = drawn
    rules = Rules.of(size, repeats=repeats)
    game, told = GameSoFar(rules), ()
    for turn in turns:
        game.add(turn)
        known = Known(rules, game.turns, claims_of(told))
        choices = [each for each in told if isinstance(each, Choice)]
        listed = reminders(choices, known, game.positions[0])
        on_grid = allowed(codes, *filter(known.shows, implications(size)))
        assert allowed(on_grid, *listed) == allowed(on_grid, *choices)
        assert not any(known.settles(option) for each in listed for option in each.options)
        for one, other in permutations(listed, 2):
            among = codes if allowed(on_grid, one) == on_grid else on_grid
            assert not allowed(among, other) <= allowed(among, one)

        tutor = Tutor(game, told, known)
        while (telling := tutor.nudge()).steps:
            told = tutor.told
        left = allowed(on_grid, *claims_of(told), *(c for c in told if isinstance(c, Choice)))
        if telling.message.startswith("The rows hold"):
            assert ("no other clue" in telling.message) == (len(left) == game.now.count)


@pytest.mark.parametrize(
    ("how_many", "options", "shown", "sentences"),
    [
        (1, [RED, BLUE, CYAN], [~CYAN], ["Either red or blue is in the code, but not both."]),
        (2, [RED, BLUE, CYAN], [CYAN], ["Either red or blue is in the code, but not both."]),
        (1, [RED, BLUE, CYAN], [~BLUE, ~CYAN], ["Red is in the code."]),
        (1, [RED, BLUE, CYAN], [RED], ["There is no blue or cyan."]),
        (2, [RED, SECOND_RED, CYAN], [CYAN], ["Red appears exactly once."]),
        (1, [RED, BLUE], [RED, ~BLUE], []),
    ],
)
def test_a_choice_is_restated_without_what_the_grid_settles(how_many, options, shown, sentences):
    rules, choice = Rules(), Choice(how_many, tuple(options), Length(), ())
    listed = reminders([choice], Known(rules, [], shown), start(rules))
    assert say_choices(listed, rules.palette) == sentences


def test_a_choice_that_only_spells_out_the_grid_is_not_said_to_follow_from_another():
    three_pegs = [Claim(kind, color, 1) for color in "245" for kind in ("least", "most")]
    known = Known(Rules(), [], [*three_pegs, ~CYAN])
    places = Claim("at", "2", 1), Claim("at", "4", 2)
    choices = [Choice(1, places, Length(), ()), Choice(1, (RED, BLUE), Length(), ())]
    assert reminders(choices, known, start(Rules())) == choices


def test_the_closing_line_counts_the_choices_told_after_earlier_rows():
    args = "mastermind --name A --pegs 5 --colors 6 --secret 66623 --json"
    done = call(args, "23464", *["nudge"] * 9, "23411", "11151", *["nudge"] * 9, "quit")
    last = done.events("nudge")[-1]
    assert (last["message"].split(".")[0], last["remaining"]) == ("The rows hold no other clue", 90)


def test_the_closing_line_does_not_leave_to_trial_and_error_what_the_grid_shows():
    game = GameSoFar.of(Rules.of(Size(4, 3)), ["1133=0,1"])  # That leaves three greens.
    assert closing_line(game, None).startswith("The rest needs trial and error")
    assert closing_line(game, Known(game.rules, game.turns)).startswith("The rows hold no other")


def test_places_that_the_player_knows_need_no_proof_for_the_code_to_be_named():
    rows = ["14636=2,1", "24445=1,0", "16634=2,1", "41221=1,1", "56325=1,1"]
    game = GameSoFar.of(Rules.of(Size(5, 6)), rows)
    places = [Claim("at", color, place) for place, color in enumerate("11665", 1)]
    assert closing_line(game, None).startswith("The rest needs trial and error")
    assert closing_line(game, Known(game.rules, [], places)).endswith("the code is 11665.")


def test_of_two_choices_that_have_come_to_say_the_same_the_latest_keeps_its_place():
    other = Choice(1, (Claim("at", "2", 1), Claim("at", "4", 2)), Length(), ())
    short, long = (
        Choice(1, (RED, BLUE), Length(), ()),
        Choice(1, (RED, BLUE, CYAN), Length(), (BLUE,)),
    )
    known = Known(Rules(), [], [~CYAN])
    assert reminders([short, other, long], known, start(Rules())) == [short, other]
