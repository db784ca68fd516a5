"""Who is playing, and who hides the secret."""

import pytest

from smartcli.history.lookalikes import visible_name
from tests.support import Terminal, call, command, posix_only


def players():
    return {game["name"] for game in call("history --json").events()}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Zoe\u0308", "Zo\u00eb"),
        ("Zoe\u200b\u0308", "Zo\u00eb"),
        *((f"A{mark}nn{mark}", "Ann") for mark in "\u200b\u200c\u200d\u200e\u2060\xad\ufe0f\u3164"),
        ("\u200b Ann\xa0Lee", "Ann Lee"),
        *(
            (name, name)
            for name in ["\u0645\u06cc\u200c\u0631", "\u2764\ufe0f", "\U0001f469\u200d\U0001f680"]
        ),
        *((nothing, "") for nothing in ["\u200b", "\u3164\u2800", "\u0301", "\u200d\u200d"]),
    ],
    ids=ascii,
)
def test_a_name_is_what_can_be_seen_of_it(typed, name):
    assert visible_name(typed) == visible_name(name) == name


def test_names_that_look_the_same_are_one_player():
    for name in "Zo\u00eb", "Zoe\u0308\u200e", "ZO\u00cb":
        call(["guess", "--record", "--name", name])
    assert players() == {"Zo\u00eb", "ZO\u00cb"}
    assert call(["stats", "--json", "--name", "Zoe\u0308"]).one("stats")["unfinished"] == 2
    assert call(["guess", "--name", "\u200b"]).status == 2


@posix_only
def test_the_usual_player_plays_at_a_terminal_unless_another_is_named():
    def at_a_terminal(args, **env):
        with Terminal(command(args), env=env) as terminal:
            terminal.expect("Type help")
            return terminal.text

    with Terminal(command("mastermind")) as terminal:
        terminal.answer("[tester]: ", "Ana")
        terminal.expect("How many pegs")
    assert at_a_terminal("guess").startswith("Playing as Ana.")
    assert players() == {"Ana"}
    assert "Ana" not in at_a_terminal("guess", SMARTCLI_NAME="Env")
    assert "Ana" not in at_a_terminal("guess --no-record")
    call("mastermind --pegs 1 --colors 1 --record", "Piped")
    call("guess --record")
    assert players() == {"Ana", "Env", "Piped", "tester"}
    with Terminal(command("mastermind")) as terminal:
        terminal.expect("[Ana]")
    call("stats --reset --yes --name Ana")
    assert "Ana" not in at_a_terminal("guess")


@posix_only
def test_a_friend_types_the_secret_unseen_before_each_game():
    with Terminal(command("mastermind --name A --secret ask"), rows=40) as terminal:
        terminal.answer("[4]? ", "4")
        terminal.answer("[6]? ", "5")
        for secret in "3656", "3454":
            terminal.answer("1 to 5): ", secret)
        terminal.expect("Enter a guess")
        assert (b"3656" in terminal.raw, b"3454" in terminal.raw, b"'6'" in terminal.raw) == (
            False,
        ) * 3
        terminal.answer("guess: ", "3454")
        terminal.answer("N)? ", "y")
        terminal.answer("1 to 5): ", "quit")
        assert (terminal.finish(), terminal.restored) == (0, True)
    with Terminal(command("guess --secret ASK --max 9999")) as terminal:
        terminal.answer("9999): ", "4321")
        terminal.answer("> ", "4321")
        assert (terminal.finish(), terminal.raw.count(b"4321")) == (0, 1)
    assert [(g["result"], g["aided"]) for g in call("history --json").events()] == [
        ("won", False)
    ] * 2


@posix_only
def test_at_a_terminal_help_and_quit_are_not_names():
    with Terminal(command("mastermind")) as terminal:
        for line in "help", "?", "quit":
            terminal.answer("[tester]: ", line)
        assert (terminal.finish(), terminal.text.count("Type the name")) == (0, 2)
    assert players() == set()
