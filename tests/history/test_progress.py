"""smartcli stats --progress"""

from functools import cache

import pytest

from benchmarks.coach import games
from smartcli.console import progress_bar
from smartcli.console.output import Output
from smartcli.engines.chance import Chance
from smartcli.engines.mastermind import Rules, Size
from smartcli.history.location import history_path
from smartcli.solvers.mastermind.reviews import Referee
from smartcli.solvers.mastermind.trends import trend
from tests.support import Terminal, call, command, posix_only, sql

SIZE = Size(3, 5)


def play(*lines, name="Ann", secret="123", size="--pegs 3 --colors 5"):
    """Record a game against this secret, as if a friend had typed it."""
    args = f"mastermind --name {name} {size} --secret {secret} --record --review --json"
    result = call(args, *lines)
    sql(history_path(), "UPDATE games SET aided = hints > 0")
    return result


@cache
def costs(style):
    """What the choices of a simulated player cost, in each of many games."""
    reviews = (Referee(Rules.of(SIZE), turns).review() for turns in games(SIZE, 150, style))
    return [sum(item.cost for item in items) for items in reviews]


def share_told_so(early, late, count):
    chance, half = Chance("players"), count // 2
    runs = ([chance.choice(costs(s)) for s in [early] * half + [late] * half] for _ in range(300))
    return sum("down from" in trend(run) for run in runs) / 300


@pytest.mark.parametrize("count", [10, 30])
@pytest.mark.parametrize("style", ["any", "fit"])
def test_a_player_who_does_not_improve_is_seldom_told_so(style, count):
    assert share_told_so(style, style, count) < 0.1


def test_a_player_who_improves_is_told_so_and_one_who_slips_is_not():
    assert share_told_so("any", "fit", 30) > 0.95
    assert share_told_so("fit", "any", 30) == 0
    assert trend([0.1] * 5 + [1.2] * 5) == "Your choices cost 1.2 a game lately, up from 0.1."


def test_the_latest_30_finished_games_of_each_player_and_size_agree_with_their_reviews():
    play(123, name="Bo")
    play(1, secret="1", size="--pegs 1 --colors 2")
    verdicts = [play(*[445] * (n % 3), 123).one("verdict") for n in range(32)]
    play(445, "quit")
    play(445)
    small, usual, bos = call("stats --progress --json").events("progress")
    assert [(e["name"], e["variant"]) for e in (small, bos)] == [("Ann", "1x2"), ("Bo", "3x5")]
    unaided = {"hints": 0, "aided": False}
    assert (
        usual["games"]
        == [
            {"id": n + 3, "turns": n % 3 + 1, "cost": v["cost"], "luck": v["luck"]} | unaided
            for n, v in enumerate(verdicts)
        ][2:]
    )
    assert call("stats --progress --json --name Bo").events() == [bos]


def test_games_with_hints_are_marked_and_do_not_count():
    for _ in range(5):
        play(445, 445, 445, 123)
        play("hint", 123)
    out = call("stats --progress").out
    assert "0.0 | #h#h#h#h#h\n" in out
    assert "help, not 5." in out
    assert "What cost most: repeats, 2.0 a game. See smartcli history 9.\n" in out
    plain = call("stats --progress --plain").out
    assert "|" not in plain
    assert ", with help.\n  Game 3: 2." in plain


def test_secrets_and_practice_are_help_too():
    args = "mastermind --name A --pegs 1 --colors 1 --record"
    for options in "--secret 1", "--seed s", "--seed s":
        call(f"{args} {options}", 1)
    out = call("stats --progress").out
    assert "0.0 | h#h\n" in out
    assert "without help, not 1." in out


@pytest.mark.parametrize(("drop", "told"), [(0.25, False), (0.35, True)])
def test_a_change_is_told_once_it_passes_two_standard_errors(drop, told):
    earlier = [0.7, 0.8, 1.0, 1.2, 1.2]  # Between two such halves, the standard error is 0.144.
    assert ("down from" in trend(earlier + [cost - drop for cost in earlier])) == told


@pytest.mark.parametrize(
    ("guesses", "habit"),
    [([111, 123], "the opening"), ([124, 555, 123], "guesses that could not be the code")],
)
def test_the_habit_that_cost_most(guesses, habit):
    for _ in range(3):
        play(*guesses)
    assert f"What cost most: {habit}, " in call("stats --progress").out


def test_the_chart_waits_for_the_third_game():
    for count in "1 game", "2 games":
        play(123)
        out = call("stats --progress").out
        assert out.startswith("A chart needs 3 games, won or lost. So far:\n")
        assert out.endswith(f": {count}\n")
    assert len(call("stats --progress --json").one("progress")["games"]) == 2
    play(123)
    assert "0.0 | ###\n" in call("stats --progress").out


def test_the_need_for_more_games_is_told_once():
    for pegs in 1, 2, 3, 3, 3:
        call(f"mastermind --name Bo --pegs {pegs} --colors 1 --record", "1" * pegs)
    chart, rest = call("stats --progress").out.split("\n\n")
    assert chart.startswith("Bo - mastermind 3x1\n")
    assert rest.splitlines()[1:] == [f"  Bo - mastermind {pegs}x1: 1 game" for pegs in (1, 2)]


def test_with_no_games_it_says_so(history):
    assert "Mastermind" in call("stats --progress").out
    assert call("stats --progress --json")[:2] == (0, "")
    assert not history.parent.exists()


@posix_only
def test_plain_stats_points_to_it_at_a_terminal():
    play(123)
    assert "--progress" not in call("stats").out
    with Terminal(command("stats")) as terminal:
        terminal.expect("smartcli stats --progress")


@pytest.mark.parametrize(
    ("plain", "term", "shown"),
    [(False, "xterm", True), (True, "xterm", False), (False, "dumb", False)],
)
def test_long_work_gets_a_bar_only_where_it_can_be_redrawn(plain, term, shown, monkeypatch, capsys):
    monkeypatch.setattr(progress_bar, "is_terminal", lambda stream: True)
    monkeypatch.setenv("TERM", term)
    assert list(progress_bar.with_progress(range(99), 99, Output(plain=plain), 0)) == list(
        range(99)
    )
    err = capsys.readouterr().err
    assert err.endswith("100%\r\n") == shown
    assert bool(err) == shown
    assert "\x1b" not in err


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize(
    ("terminal", "quiet", "times"), [(True, 0, 1), (True, 999, 0), (False, 0, 0)]
)
def test_a_long_wait_at_a_terminal_is_explained(plain, terminal, quiet, times, monkeypatch, capsys):
    monkeypatch.setattr(progress_bar, "is_terminal", lambda stream: terminal)
    list(progress_bar.with_progress(range(9), 9, Output(plain=plain), quiet, "Counting..."))
    assert capsys.readouterr().err.count("Counting...\n") == times
