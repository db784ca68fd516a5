"""The grid of what a Mastermind player knows, read off the screen of a terminal emulator."""

import re
from random import Random

import click
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from wcwidth import wcswidth

from smartcli.console.width import wrapped
from smartcli.engines.known import Claim, Known
from smartcli.engines.mastermind import Rules, Size, Turn, score
from smartcli.solvers.mastermind.lesson.summary import say_known
from tests.console.grid_reader import allows, grid_on
from tests.solvers.proof_reader import NAMES, holds
from tests.support import Terminal, call, command, posix_only

pytestmark = posix_only

CLASSIC = "mastermind --name A --pegs 4 --colors 6"
WORDS = ",".join(NAMES)
BOARDS = [
    (4, 6, "--colors 6"),
    (4, 6, "--colors 6 --no-repeats"),
    (3, 4, "--colors 4"),
    (5, 3, "--colors 3"),
    (1, 6, "--colors 6"),
    (8, 6, "--colors 6"),
    (4, 6, f"--symbols {WORDS}"),
    (6, 10, "--symbols 1-9,0"),
]


def keeps_the_free_facts(code, guess, secret, rules):
    """The facts themselves are checked against brute force with the engine's tests."""
    known = Known(rules, [Turn(guess, score(secret, guess))])
    counts = {color: known.count_of(color) for color in rules.palette.digits}
    in_range = all(least <= code.count(color) <= most for color, (least, most) in counts.items())
    return in_range and all(n in known.places_for(peg) for n, peg in enumerate(code, 1))


def type_in(terminal, *lines):
    """Answer each prompt, and return what then stands between the board and the next one."""
    for line in lines:
        terminal.answer("guess: ", line)
    terminal.wait(lambda: terminal.line.endswith(("guess: ", "N)? ")))
    below = re.split(r"Tries left: \d+", terminal.text)[-1].removesuffix("Enter a guess:")
    return " ".join(below.split())


def facts_in(nudge):
    """Return the part of a nudge that is stated as true: no choice, and nothing supposed."""
    if nudge.startswith(("Either", "Exactly", "The rows hold", "The rest", "Every place")):
        return ""
    return nudge.partition(" Suppose ")[0]


@pytest.mark.parametrize(("pegs", "colors", "options"), BOARDS)
@settings(max_examples=2, phases=[Phase.generate])
@given(seed=st.integers(1))
def test_the_grid_keeps_the_secret_and_has_just_what_was_told(pegs, colors, options, seed):
    random, digits = Random(f"{seed} {options}"), "1234567890"[:colors]

    def draw(among=digits):
        if "--no-repeats" in options:
            return "".join(random.sample(digits, pegs))
        return "".join(random.choices(among, k=pegs))

    def typed(code):
        return "".join("rgbymc"[int(peg) - 1] for peg in code) if colors <= 6 else code

    secret = draw()
    near = [secret[:at] + peg + secret[at + 1 :] for at in range(pegs) for peg in digits]
    codes = [code for code in near if "--no-repeats" not in options or len(set(code)) == pegs]
    codes += [draw(random.choice([digits, secret])) for _ in range(300)]
    guesses = [draw(), draw(digits[:2]), draw(), "".join(random.sample(secret, pegs))]
    args = f"mastermind --name A --pegs {pegs} {options} --secret {typed(secret)} --no-record"
    possible, rules = codes, Rules.of(Size(pegs, colors), repeats="--no-repeats" not in options)
    with Terminal(command(args), rows=40) as terminal:
        for guess in dict.fromkeys(guess for guess in guesses if guess != secret):
            possible = [c for c in possible if keeps_the_free_facts(c, guess, secret, rules)]
            for line in [typed(guess), "nudge", "", ""][: random.randint(1, 4)]:
                told = facts_in(type_in(terminal, line))
                grid = grid_on(terminal)
                assert allows(grid, secret)
                if colors <= 6:  # Our reader of sentences knows only the six colors.
                    possible = [code for code in possible if holds(told, code)]
                    assert [code for code in codes if allows(grid, code)] == possible, told
                else:
                    assert all(code in possible for code in codes if allows(grid, code))


def test_two_facts_are_free_and_nothing_is_deduced_from_them():
    with Terminal(command(f"{CLASSIC} --secret 3345")) as terminal:
        type_in(terminal, "rrgg", "mybb")
        assert grid_on(terminal) == {
            "red": ("....", "none"),
            "green": ("....", "none"),
            "blue": ("BB..", "2"),
            "yellow": ("Y.YY", "1"),
            "magenta": (".MMM", "1"),
            "cyan": ("....", "none"),
        }
        type_in(terminal, "yybb")  # Only blue is left for place 1, but the player must see that.
        assert grid_on(terminal)["yellow"] == ("..YY", "1")
        assert "Settled" not in terminal.text
        type_in(terminal, "bbym")
    assert call("history --json").one("game")["hints"] == 0


def test_a_nudge_skips_the_grid_and_adds_to_it_for_good_and_enter_gives_the_next():
    with Terminal(command(f"{CLASSIC} --secret 4222")) as terminal:
        first = type_in(terminal, "rrgg", "rrbb", "ymgg", "nudge")
        assert first.startswith("Places 3 and 4 are green: guess 1 scored 2 blacks")
        assert "6 codes still fit" in first
        second = type_in(terminal, "")
        assert second.startswith("Either place 1 is yellow or place 2 is magenta")
        assert "still fit" not in second
        assert terminal.text.count("Either") == 1
        assert type_in(terminal, "").startswith("The rows hold no other clue.")
        type_in(terminal, "", "", "ycgg")
        assert terminal.text.startswith("A: 4 pegs")
        assert "- Either place 1 is yellow or place 2 is magenta, but not both." in terminal.text
        grid = grid_on(terminal)
        assert (grid["green"], grid["Settled"]) == (("GGGG", "2+"), ("__GG", ""))
        type_in(terminal, "")  # This is not straight after a nudge.
        assert call("history --json").one("game")["hints"] == 3
        assert type_in(terminal, "nudge", "").startswith("Place 1 is yellow")
        assert "Either" not in terminal.text


def test_what_the_grid_lacks_is_said_once_and_in_the_help():
    caveat = "The grid has only what single rows show. Type nudge to add more."
    with Terminal(command(f"{CLASSIC} --secret 3345")) as terminal:
        type_in(terminal, "rrgg")
        assert caveat in terminal.text.splitlines()
        type_in(terminal, "bbbb", "board", "nudge")
        assert terminal.raw.count(caveat.encode()) == 1
        assert type_in(terminal, "help").endswith(caveat)
    with Terminal(command("solve mastermind"), rows=40) as terminal:  # Its grid lacks nothing.
        for line in "1 0", "help":
            terminal.answer("white): ", line)
        terminal.expect("In the grid")
        assert b"single rows" not in terminal.raw


def test_pegs_that_share_an_initial_are_written_out():
    args = "mastermind --name A --pegs 2 --symbols red,blue,black --no-color --secret red,black"
    with Terminal(command(args)) as terminal:
        type_in(terminal, "blue blue", "black red", "nudge", "")
        assert re.search(r"Settled +red +black$", terminal.text, re.M)


def test_a_peg_that_is_a_dot_does_not_look_ruled_out():
    with Terminal(command("mastermind --name A --pegs 3 --symbols ab. --secret ab.")) as terminal:
        type_in(terminal, ".ab")
        assert grid_on(terminal)["."].cells == ".??"


@pytest.mark.parametrize(
    "symbols", ["红,绿,蓝,黄,紫,青", "แดง,เขียว,ฟ้า,ส้ม,ชมพู,ม่วง", "धूसर,हरे,भूरे,सफ़ेद"]
)
def test_the_grid_is_lined_up_by_the_columns_that_its_pegs_take(symbols):
    pegs = symbols.split(",")
    args = ["mastermind", "--name", "A", "--pegs", "4", "--symbols", symbols]
    with Terminal(command([*args, "--secret", " ".join(pegs[1:4] + pegs[:1])]), 60) as terminal:
        type_in(terminal, " ".join(pegs[:1] + pegs[:3]), " ".join(pegs[:4]), "nudge", "")
        written = click.unstyle(terminal.raw.decode().rpartition("\x1b[H")[2])
    counts = [line for line in written.splitlines() if re.search(r"  (1|Count)$", line)]
    assert len(counts) == 5
    assert len({wcswidth(line.rpartition(" ")[0]) for line in counts}) == 1


@pytest.mark.parametrize("word", ["红", "ฟ้า", "भूरे", "\x1b[31mab\x1b[0m"])
def test_text_is_wrapped_by_the_columns_that_it_takes(word):
    """Each of these words takes two columns."""
    assert wrapped(f"{word} {word} {word}", 8) == f"{word} {word} {word}"
    assert wrapped(f"{word} {word} {word}", 7) == f"{word} {word}\n{word}"


def test_the_choices_go_when_the_game_ends():
    with Terminal(command(f"{CLASSIC} --secret 4222")) as terminal:
        type_in(terminal, "ymcb", "nudge", "nudge")
        assert "- Exactly one of" in terminal.text
        type_in(terminal, "yggg")
        assert terminal.text.startswith("A: 4 pegs")
        assert "Exactly" not in terminal.text


def test_a_fact_that_a_nudge_gives_as_its_reason_has_been_told():
    with Terminal(command(f"{CLASSIC} --secret 6165")) as terminal:
        type_in(terminal, "3435", "nudge", "6451", "nudge", "", "1341", "nudge", "", "", "")
        assert grid_on(terminal)["magenta"].count == "1+"
        assert "since magenta appears at most twice" in type_in(terminal, "")
        assert grid_on(terminal)["magenta"].count == "1-2"


def test_without_repeats_a_color_that_is_in_the_code_is_there_once():
    with Terminal(command(f"{CLASSIC} --no-repeats --secret 1245")) as terminal:
        type_in(terminal, "ymgr")
        assert grid_on(terminal)["red"].count == "1"


@pytest.mark.parametrize(
    ("rows", "listed"), [(24, ["Either red or green", "Yellow"]), (11, ["Either red or green"])]
)
def test_a_choice_is_restated_as_rows_come_and_the_oldest_goes_first(rows, listed):
    with Terminal(command(f"{CLASSIC} --secret 4615"), rows=rows) as terminal:
        type_in(terminal, "rrgg", "bbyy", "nudge", "", "bbbb")
        assert re.findall(r"^- (.*) is in the code", terminal.text, re.M) == listed


@pytest.mark.parametrize(
    ("args", "prompt", "rows", "heading"),
    [
        (f"{CLASSIC} --secret 4615", "guess: ", ["rrgg", "bbyy"], "A: 4 pegs"),
        ("solve mastermind", "white): ", ["rrgg=0,1", "bbyy=0,1"], "4 pegs"),
    ],
)
def test_the_choices_give_way_to_a_hint(args, prompt, rows, heading):
    with Terminal(command(args), rows=14) as terminal:
        for line in *rows, "nudge", "", "", "", "", "":
            terminal.answer(prompt, line)
        terminal.wait(lambda: terminal.line.endswith(prompt))
        assert "- Either" in terminal.text
        terminal.answer(prompt, "hint")
        terminal.expect("splits them")
        assert terminal.text.startswith(heading)
        assert grid_on(terminal)


@pytest.mark.parametrize(
    ("board", "columns", "rows", "where"),
    [
        ("--pegs 8 --colors 6", 80, 24, "beside"),
        ("--pegs 6 --symbols 0-9", 80, 24, "beside"),
        (f"--pegs 6 --symbols {WORDS}", 80, 24, "beside"),
        ("--pegs 4 --colors 6", 40, 15, "beside"),
        ("--pegs 8 --colors 6", 40, 24, "below"),
        ("--pegs 8 --colors 6", 40, 11, "nowhere"),
        ("--pegs 8 --colors 6", 30, 24, "nowhere"),
        ("--pegs 4 --colors 6", 80, 9, "nowhere"),
    ],
)
def test_the_grid_goes_beside_the_rows_or_below_them_or_gives_way(board, columns, rows, where):
    pegs, colors = int(board.split()[1]), "1234" if "0-9" in board else "rgby"
    with Terminal(command(f"mastermind --name A {board} --seed 1"), columns, rows) as terminal:
        type_in(terminal, *(color * pegs for color in colors[:3]))
        assert terminal.text.startswith(f"A: {pegs} pegs")
        assert bool(re.search("Guess.*Place", terminal.text)) == (where == "beside")
        assert bool(grid_on(terminal)) == (where != "nowhere")
        assert ("C  6 cyan" in terminal.text) == (where == "nowhere")
        assert "\n 1 " in terminal.text


def test_a_nudge_skips_nothing_when_there_is_no_room_for_the_grid():
    with Terminal(command(f"{CLASSIC} --secret 3345"), 22, 24) as terminal:
        assert type_in(terminal, "rrgg", "nudge").startswith("No red or green")
        assert type_in(terminal, "board").endswith("There is no red or green.")


def test_a_long_game_hides_its_oldest_rows_and_keeps_the_grid_and_the_nudge():
    with Terminal(command(f"{CLASSIC} --secret 6655 --max-turns 30"), rows=16) as terminal:
        type_in(terminal, *(f"11{a}{b}" for a in "1234" for b in "1235"), "nudge")
        assert terminal.text.startswith("A: 4 pegs")
        assert "more: type board" in terminal.text
        assert grid_on(terminal)["yellow"] == ("....", "none")


def test_plain_says_what_is_known_in_sentences():
    with Terminal(command(f"{CLASSIC} --secret 4222 --plain"), rows=60) as terminal:
        type_in(terminal, "rrgg", "rrbb", "ymgg", "nudge", "", "")
        assert terminal.text.count("A: 4 pegs") == 1
        type_in(terminal, "board")
        assert terminal.text.rpartition("Tries left: 7\n")[2].splitlines()[:-1] == [
            "There is no red or blue.",
            "Cyan appears at most once.",
            "Places 3 and 4 are green.",
            "Either place 1 is yellow or place 2 is magenta, but not both.",
        ]
        assert not grid_on(terminal)


def test_plain_gives_counts_and_the_places_that_are_ruled_out():
    with Terminal(command(f"{CLASSIC} --secret 1145 --plain"), rows=60) as terminal:
        said = type_in(terminal, "rrrr", "yygg", "board")
        assert said == (
            "Green and yellow each appear at most once. Red appears exactly twice."
            " Yellow is not in place 1 or 2. Green is not in place 3 or 4."
        )


def test_a_limit_that_a_settled_place_reaches_is_said_as_an_exact_count():
    known = Known(Rules(), [], [Claim("at", "1", 2), Claim("most", "1", 1)])
    assert say_known(known) == ["Red appears exactly once.", "Place 2 is red."]


@pytest.mark.parametrize("look", ["", "--plain"])
def test_no_hints_hides_what_is_known(look):
    with Terminal(command(f"{CLASSIC} --secret 3345 --no-hints {look}"), rows=40) as terminal:
        assert type_in(terminal, "rrgg", "board") == ""
        assert not grid_on(terminal)
        assert "6 cyan" in terminal.text


def test_a_resumed_game_has_the_free_facts_without_loading_the_solver():
    call(f"{CLASSIC} --secret 4222 --record", "rrgg", "rrbb", "yyyy", "nudge", "nudge")
    env = {"PYTHONPROFILEIMPORTTIME": "1"}
    with Terminal(command("mastermind --resume --name A"), env=env) as terminal:
        terminal.expect("Enter a guess")
        grid = grid_on(terminal)
        assert (grid["red"], grid["green"]) == (("....", "none"), ("GGGG", ""))
        assert grid["yellow"] == ("YYYY", "1")
        assert b"smartcli.engines.known" in terminal.raw
        assert b"smartcli.solvers.mastermind" not in terminal.raw
