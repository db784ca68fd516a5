import pytest

from smartcli.console.keys import name_windows_keys, split_keys


def test_keys_are_split_and_joined():
    reads = ["s\x1b[A\x1bOB", "\x1b", "[", "A\x1b[1;5C\x1b[3~M\x1b", "\uff34\x04ignored"]
    assert list(split_keys(reads)) == ["s", "up", "down", "up", "\x1b[1;5c", "erase", "m", "t"]


@pytest.mark.parametrize(
    "code",
    ["[[A", "s", "\x1b[A", "OS", "O2R", "[1;2S", "[3$", "[M at", "[12;40R", "]11;rgb:aa/aa/aa\a"],
    ids=ascii,
)
def test_an_unknown_key_is_never_a_letter(code):
    sequence = f"\x1b{code}"
    assert list(split_keys([f"{sequence}m"])) == [sequence.lower(), "m"]
    if code.startswith(("[", "O")):
        assert list(split_keys(f"{sequence}m")) == [sequence.lower(), "m"]


def test_windows_special_keys_are_never_letters():
    insert, ctrl_left, page_down = "\xe0R", "\xe0s", "\x00Q"
    presses = ["\xe0H", "\x00K", "\xe0S", "R", insert, ctrl_left, page_down]
    keys = list(name_windows_keys(presses))
    assert keys[:4] == ["up", "left", "erase", "r"]
    assert [key.isprintable() for key in keys[4:]] == [False] * 3
