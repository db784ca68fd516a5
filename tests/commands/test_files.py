"""Finding the file that an option or an argument names."""

import pytest

from tests.support import call

GRID = "SMART/.TSM./..R.S/.SM../..TS."


@pytest.fixture
def home(tmp_path, monkeypatch):
    (folder := tmp_path / "home").mkdir()
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(folder))
    monkeypatch.chdir(tmp_path)
    return folder


@pytest.mark.parametrize(
    ("args", "text", "shown"),
    [
        ("solve mastermind --list --rows=~/saved", "1234=4,0", "1234"),
        ("solve smart ~/saved", GRID, "Row 2"),
        ("smart --json --puzzle=~/saved", GRID, GRID),
    ],
)
def test_a_tilde_that_the_shell_left_is_the_home_folder(args, text, shown, home):
    assert "'~/saved'" in call(args).err
    (home / "saved").write_text(text)
    assert shown in call(args).out


def test_a_folder_that_is_really_named_with_a_tilde_comes_first(home, tmp_path):
    (tmp_path / "~").mkdir()
    (tmp_path / "~" / "saved").write_text("1111=4,0")
    (home / "saved").write_text("2222=4,0")
    assert call("solve mastermind --list --rows=~/saved").out == "1111\n"
