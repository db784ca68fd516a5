"""Two games are never solved as one."""

import pytest

from smartcli.engines.errors import Refusal
from tests.readers.test_row_files import offers, read
from tests.support import call

TURNS = [("1234", (0, 1)), ("5566", (1, 1))]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Time,Guess,Black,White / 10:04,3526,4,0 / 10:03,1462,0,2", None),
        ("Turn,Guess,B,W / 2,3526,4,0 / 1,1462,0,2", "-,guess,black,white"),
        ("My game / 3526 0 4 / 1462 2 0", "guess,white,black"),
        ("My game / 3526=bbbb / 1462", None),
        ("My game / 3526=4,0 / 3526=4,0", None),
    ],
)
def test_a_win_is_the_last_row(text, columns):
    with pytest.raises(Refusal, match=r"Line 2 is a win, and line 3 .* newest .* or .* two games"):
        read(text, columns=columns)


def test_so_it_is_on_the_command_line():
    result = call("solve mastermind 1122=1,0 3526=4,0 1462=0,2")
    assert (result.status, result.out) == (2, "")
    assert "Row 2 is a win, and row 3 comes after it" in result.err
    assert "in 3 guesses" in call("solve mastermind 1122=1,0 1462=0,2 3526=4,0").out


def test_a_win_that_comes_too_soon_does_not_hide_the_right_columns():
    assert "guess,black,white" in offers("Guess,Musta,Valkoinen / 3526,4,0 / 1462,0,2")[1]


@pytest.mark.parametrize(
    ("heading", "first", "second"),
    [
        ("Player", "Ann", "Ben"),
        ("Game", "1", "2"),
        ("Game #", "7", "8"),
        ("game_id", "a1", "a2"),
        ("Player name", "Ann", "# Ben"),
        ("Spieler", "Ann", "Ben"),
        ("Secret", "4655", "5641"),
    ],
)
def test_two_values_in_a_column_such_as_player_are_two_games(heading, first, second):
    text = f"{heading},Guess,Bulls,Cows / {first},1234,0,1 / {second},5566,1,1"
    cause, [columns] = offers(text)
    assert f"{first!r} and {second!r} under {heading!r} mean two games" in cause
    assert read(text, columns=columns).turns == TURNS
    for again in first.upper(), "", "-":
        assert read(text.replace(f"/ {second},", f"/ {again},")).turns == TURNS


def test_two_games_are_named_before_unknown_counts():
    assert "two games" in offers("Player,Guess,Musta,Valkoinen / Ann,1234,0,1 / Ben,5566,1,1")[0]


def test_a_column_with_such_a_name_may_hold_the_guesses():
    assert read("Player,Bulls,Cows / 1234,0,1 / 5566,1,1").turns == TURNS


@pytest.mark.parametrize("word", ["Game", "player"])
def test_labels_that_count_games_are_two_games(word):
    rows = [f"{word} 1: 1234=0,1", f"{word} 2: 5566=1,1"]
    assert "mean two games" in offers(" / ".join(rows))[0]
    assert "mean two games" in call(["solve", "mastermind", *rows]).err
    assert read(rows[1]).turns == TURNS[1:]
    assert read(" / ".join(rows).replace(word, "Guess")).turns == TURNS


def test_so_are_labels_with_two_names():
    assert "mean two games" in offers("Ann 1: 1234=0,1 / Ben 2: 5566=1,1")[0]
    assert "mean two games" in offers("A 1: 1234=0,1 / B 2: 5566=1,1")[0]
    assert read("Ann 1: 1234=0,1 / ann 2: 5566=1,1").turns == TURNS
    assert read("Turn 1: 1234=0,1 / Clue 2: 5566=1,1").turns == TURNS
    assert read("rgb4: 0,1 / mmc6: 1,1").turns == TURNS


@pytest.mark.parametrize("columns", [None, "guess,black,white"])
@pytest.mark.parametrize("heading", ["", "Guess,B,W / "])
def test_a_heading_between_rows_is_two_games(heading, columns):
    text = f"## Game 1 / {heading}1234,0,1 / ## Game 2 / {heading}5566,1,1"
    with pytest.raises(Refusal, match=r"'## Game 2'.* two games"):
        read(text, columns=columns)


def test_a_comment_between_rows_is_fine_and_so_is_a_heading_around_them():
    assert read("## Game / 1234=0,1 / # Game 2 / ###### / 5566=1,1 / ## Notes").turns == TURNS
    with pytest.raises(Refusal, match="'It was fun' is not a row"):
        read("1234=0,1 / ## Notes / It was fun")


def test_a_second_player_behind_a_hash_is_seen_before_any_columns_are_offered():
    assert "two games" in offers("Player,Guess,Musta,Valkoinen / Ann,1234,0,1 / # Ben,5566,1,1")[0]
