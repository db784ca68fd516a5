"""`smartcli player`: listing the players, choosing the usual one, and moving games."""

import os
import random
from dataclasses import replace
from datetime import date, timedelta
from itertools import product

import pytest

from smartcli.dialogues.guess import game as guess
from smartcli.history.records import Puzzle
from tests.support import CLASSIC_MOVES, ROOT, Bot, call, sql


def games(*fields):
    """Return these fields of every stored game, oldest first."""
    events = reversed(call("history --all --json").events())
    return [tuple(game[field] for field in fields) for game in events]


def roster():
    return [(p["name"], p["games"], p["usual"]) for p in call("player --json").events("player")]


def win(name, args=""):
    call(f"guess --max 1 --record --name {name} {args}", 1)


def test_with_no_history_the_login_name_is_the_usual_player(history):
    assert call("player") == (0, "tester: 0 games (the usual player)\n", "")
    assert not history.parent.exists()


def test_players_are_listed_with_their_games_and_one_is_chosen():
    for name in "Bob", "tester", "Bob":
        win(name)
    assert call("player").out == "Bob: 2 games\ntester: 1 game (the usual player)\n"
    assert call("player Bob").out == "The usual player is now Bob, who has 2 games.\n"
    assert roster() == [("Bob", 2, True), ("tester", 1, False)]
    assert call("player Cy --json").one("player")["games"] == 0
    assert roster() == [("Bob", 2, False), ("Cy", 0, True), ("tester", 1, False)]


def test_a_pipe_does_not_play_as_the_usual_player():
    call("player Bob")
    call("guess --record")
    assert games("name") == [("tester",)]


def test_choosing_a_player_whom_the_environment_overrules_gets_a_warning():
    assert "Env plays in place" in call("player Bob", env={"SMARTCLI_NAME": "Env"}).err
    assert call("player Env", env={"SMARTCLI_NAME": "Env"}).err == ""


@pytest.mark.parametrize("answers", [["n"], ["quit"], [], ["maybe", "no"]])
def test_a_move_says_what_it_will_do_and_needs_a_yes(answers, history):
    for name, seed in ("ann", "s"), ("ann", "t"), ("Ann", "s"):
        win(name, f"--seed {seed}")
    call("player ann")
    before = history.read_bytes()
    result = call("player Ann --from ann", *answers)
    assert result.out.splitlines()[:4] == [
        "This moves 2 games from ann to Ann.",
        "Ann has 1 game already. The two are joined for good.",
        "1 game will become practice, as both had the same seed or puzzle."
        " That can end a day streak.",
        "Ann will become the usual player.",
    ]
    assert (result.status, result.out.splitlines()[-1]) == (0, "Nothing was moved.")
    assert history.read_bytes() == before
    assert call("player Ann --from ann", "y").out.endswith(
        "Moved 2 games from ann to Ann. 1 game became practice. The usual player is now Ann.\n"
    )
    assert roster() == [("Ann", 3, True)]


def test_a_move_to_a_new_name_changes_nothing_else():
    win("ann", "--daily")
    win("Bob", "--daily")
    call("smart --name ann --record", CLASSIC_MOVES[0])
    before = call("history --all --json").out
    moved = call("player Ann --from ann --yes --json").one("move")
    assert (moved["moved"], moved["practice"]) == (2, 0)
    assert call("history --all --json").out == before.replace('"ann"', '"Ann"')
    assert roster() == [("Ann", 2, False), ("Bob", 1, False), ("tester", 0, True)]


def test_a_player_with_no_games_cannot_be_moved(history):
    assert call("player Ann --from ann --yes") == (1, "", "Error: ann has no games.\n")
    assert not history.parent.exists()
    for name in "Ann", "anne":
        win(name)
    assert call("player Ann --from ann").err.endswith("Try --from with anne.\n")


def test_streaks_join_and_a_day_counts_once(history):
    for name, ago in ("ann", 3), ("Ann", 2), ("ann", 1), ("Ann", 1):
        win(name, f"--seed {date.today() - timedelta(ago)}")
    sql(history, "UPDATE games SET on_its_day = 1")
    assert [stats["day_streak"] for stats in call("stats --json").events()] == [2, 1]
    call("player Ann --from ann --yes")
    assert call("stats --json").one("stats")["day_streak"] == 3
    assert games("practice") == [(False,), (False,), (False,), (True,)]


@pytest.mark.parametrize(("old", "new"), ["AB", "BA"])
def test_a_merge_cannot_turn_a_lost_day_into_a_won_one(old, new):
    call("guess --daily --record --name A", "quit")
    win("B", "--daily")
    call(f"player {new} --from {old} --yes")
    assert call("stats --json").one("stats")["best_day_streak"] == 0


CLASSIC_GRID, OTHER_GRID = "SMART/.TSM./..R.S/.SM../..TS.", f"S{'.' * 24}"
RUNS = [
    [
        ("guess --max 1 --seed s", [1]),
        ("guess --max 9 --seed s", []),
        ("guess --max 9 --seed s", []),
        ("guess --max 1 --seed t", [1]),
        ("guess --max 1", [1]),
        ("guess --resume", ["quit"]),
        ("guess --resume", [0]),
        ("rps --rounds 2 --seed s", "rp"),
    ],
    [
        ("mastermind --pegs 1 --colors 1 --seed s", [1, "y", 1]),
        ("mastermind --pegs 1 --colors 1 --seed s", [1, "y"]),
        ("mastermind --pegs 1 --colors 1 --seed t", []),
        ("mastermind --resume", [1]),
    ],
    [
        *product(
            ["smart", f"smart --puzzle {CLASSIC_GRID}", f"smart --puzzle {OTHER_GRID}"],
            [[], ["quit"]],
        ),
        *[("smart --resume", ["quit"])] * 2,
    ],
]


@pytest.mark.parametrize("seed", range(24))
def test_joined_games_count_as_if_one_player_had_played_them(seed):
    """One player makes some runs. Then each game is begun, and resumed, under one of two names."""
    chance, runs, owners = random.Random(seed), [], {}
    for args, lines in chance.choices(RUNS[seed % len(RUNS)], k=8):
        if call(f"{args} --record --name A", *lines).status != 1:  # There may be nothing to resume.
            game_id = call("history last --name A --json").one("game")["id"]
            runs.append((args, lines, owners.setdefault(game_id, chance.choice("AB"))))
    alone = games("game", "result", "practice", "aided")
    call("stats --reset --yes")
    for args, lines, name in runs:
        call(f"{args} --record --name {name}", *lines)
    call("player A --from B --yes")
    assert games("game", "result", "practice", "aided") == alone


@pytest.mark.parametrize(("old", "new"), ["AB", "BA"])
def test_a_join_cannot_turn_a_secret_seen_under_another_name_into_a_streak(old, new):
    call("guess --daily --record --name A")
    secret = call("guess --daily --record --name B --json", "quit").one("end")["secret"]
    assert "Day streak: 1" in call("guess --resume --name A", secret).out
    call(f"player {new} --from {old} --yes")
    assert games("result", "practice") == [("won", True), ("quit", True)]
    assert call("stats --json").one("stats")["best_day_streak"] == 0


def test_a_join_looks_at_every_later_game_on_the_seed():
    for name, lines in ("A", []), ("B", []), ("B", ["quit"]):
        call(f"guess --daily --max 1 --record --name {name}", *lines)
    for name in "AB":
        call(f"guess --resume --name {name}", 1)
    call("player A --from B --yes")
    assert games("practice") == [(True,)] * 3


@pytest.mark.parametrize("names", ["AA", "AB"])
def test_the_classic_grid_as_a_puzzle_is_practice_and_the_classic_board_is_not(names):
    call(f"smart --record --name {names[0]}")
    call(f"smart --puzzle {CLASSIC_GRID} --record --name {names[1]}", "quit")
    call("player A --from B --yes")
    assert games("variant", "practice") == [("classic", False), ("custom", True)]


@pytest.mark.parametrize("names", ["AA", "AB"])
def test_a_run_is_practice_from_when_another_run_has_its_seed(names):
    args = "mastermind --pegs 1 --colors 1 --seed s --record --name"
    with Bot(f"{args} {names[0]}") as bot:
        bot.answer(1)
        bot.until("summary")
        call(f"{args} {names[1]}", 1)
        for line in "y", 1, "y", 1:
            bot.answer(line)
        bot.until("summary")
    call("player A --from B --yes")
    assert games("practice") == [(False,), (True,), (True,), (True,)]


def test_the_rule_for_practice_learns_of_puzzles_from_the_description(monkeypatch):
    monkeypatch.setattr(guess, "GAME", replace(guess.GAME, puzzle=Puzzle("number", "1 to 2")))
    for name in "AAB":
        for high in 2, 3:
            call(f"guess --max {high} --secret {high} --record --name {name}", high)
    call("player A --from B --yes")
    assert games("practice") == [(False,), (False,), (False,), (True,), (False,), (True,)]


def test_a_join_leaves_alone_what_one_of_the_players_repeated_in_format_1(history):
    for name in "AAB":
        call(f"smart --puzzle {OTHER_GRID} --record --name {name}", "quit")
    sql(history, "UPDATE games SET practice = 0, aided = 0")
    call("player A --from B --yes")
    assert games("practice") == [(False,), (False,), (True,)]


def test_a_game_that_is_practice_already_is_not_said_to_become_so():
    for name in "AB":
        call(f"smart --puzzle SMART/RTSMA/MARTS/TSMAR/ARTSM --record --name {name}")
    assert call("player A --from B --yes --json").one("move")["practice"] == 0


def test_a_damaged_time_does_not_stop_the_rule(history):
    for name in "AB":
        win(name, "--seed s")
    sql(history, "UPDATE games SET touched = 'x' WHERE id = 1")
    assert call("player A --from B --yes --json").one("move")["practice"] == 1


def test_the_classic_square_never_becomes_practice():
    for name in "AB":
        call(f"smart --record --name {name}", "quit")
    assert call("player A --from B --yes --json").one("move")["practice"] == 0


def test_a_move_that_fails_halfway_changes_nothing(history):
    for name in "tester", "Ann":
        win(name, "--seed s")
    sql(
        history,
        "CREATE TRIGGER fail BEFORE UPDATE OF name ON games"
        " BEGIN SELECT raise(ABORT, 'the disk is full'); END",
    )
    result = call("player Ann --from tester --yes")
    assert (result.status, "the disk is full" in result.err) == (1, True)
    assert games("name", "practice") == [("tester", False), ("Ann", False)]
    assert roster() == [("Ann", 1, False), ("tester", 1, True)]


def test_a_running_game_follows_a_move():
    with Bot("mastermind --name ann --pegs 1 --colors 1 --daily --games 2 --record") as bot:
        bot.until("prompt")
        call("player Ann --from ann --yes")
        bot.send(1)
        assert bot.until("summary")["all_time_wins"] == 1
        bot.answer(1)
        assert bot.until("summary")["all_time_wins"] == 2
    assert games("name", "result") == [("Ann", "won")] * 2


@pytest.mark.parametrize(
    ("old", "args", "env"),
    [("ann", "--name ann", {}), ("ann", "", {"SMARTCLI_NAME": "ann"}), ("tester", "", {})],
)
def test_the_command_to_resume_a_running_game_follows_a_move(old, args, env):
    with Bot(f"guess --record {args}", env=os.environ | env) as bot:
        bot.until("prompt")
        call(f"player Ann --from {old} --yes")
        bot.process.stdin.close()
        advice = bot.process.stderr.read().decode().partition("To go on: smartcli ")[2]
    assert call(advice, "quit", env=env).status == 0
    assert games("name", "result") == [("Ann", "quit")]


def test_the_command_to_resume_keeps_a_name_that_was_given():
    """It may be typed at a terminal, where the usual player is someone else."""
    assert call("guess --record --name tester").err.endswith("--resume --name tester\n")


def test_a_source_that_is_emptied_while_the_question_waits_changes_nothing():
    win("tester")
    with Bot("player Ann --from tester") as bot:
        bot.until("prompt")
        call("player Bob --from tester --yes")
        bot.send("y")
        assert bot.until("move")["moved"] == 0
    assert roster() == [("Bob", 1, True)]


def test_the_login_names_games_take_the_usual_players_place_with_them():
    win("tester")
    call("player Ann --from tester --yes")
    assert roster() == [("Ann", 1, True)]


def test_a_running_match_stays_whole():
    with Bot("rps --name ann --rounds 2 --record") as bot:
        bot.answer("r")
        bot.until("prompt")
        call("player Ann --from ann --yes")
        bot.send("p")
        bot.until("summary")
    assert games("name", "match") == [("Ann", 1)] * 2


@pytest.mark.parametrize("version", [1, 2])
def test_the_games_of_each_format_can_be_moved(version, history):
    history.parent.mkdir()
    sql(history, (ROOT / f"tests/history/version{version}.sql").read_text(encoding="utf-8"))
    before = call("history --all --json").out
    assert call("player Anna --from Ann", "y").status == 0
    assert call("history --all --json").out == before.replace('"Ann"', '"Anna"') != before
