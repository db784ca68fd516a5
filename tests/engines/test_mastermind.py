from collections import Counter
from copy import deepcopy
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smartcli.engines.chance import Chance
from smartcli.engines.errors import Illegal, Unreadable
from smartcli.engines.mastermind import (
    Game,
    Score,
    Size,
    Turn,
    all_codes,
    is_possible,
    parse_code,
    parse_result,
    parse_turn,
    random_code,
    score,
)
from smartcli.engines.palette import Palette, parse_symbols, write_symbols


def score_by_hand(secret, guess):
    """Take off the exact matches, then pair up the rest one peg at a time."""
    rest = [(s, g) for s, g in zip(secret, guess, strict=True) if s != g]
    unmatched = [s for s, _ in rest]
    for _, peg in rest:
        if peg in unmatched:
            unmatched.remove(peg)
    return len(secret) - len(rest), len(rest) - len(unmatched)


@given(st.lists(st.tuples(*[st.sampled_from("123456")] * 2), min_size=1, max_size=8))
def test_scoring_matches_an_independent_definition(pairs):
    secret, guess = map("".join, zip(*pairs, strict=True))
    assert score(secret, guess) == score_by_hand(secret, guess) == score(guess, secret)


def test_1122_splits_the_classic_codes_as_published():
    parts = Counter("{}{}".format(*score(code, "1122")) for code in all_codes(Size(4, 6)))
    assert " ".join(f"{key}:{parts[key]}" for key in sorted(parts)) == (
        "00:256 01:256 02:96 03:16 04:1 10:256 11:208 12:36 20:114 21:32 22:4 30:20 40:1"
    )


@pytest.mark.parametrize(
    "text", ["1122", "1 1 2 2", "1,1,2,2", "1, 1, 2, 2", "rrgg", " RRgg ", "red Red GREEN green"]
)
def test_spellings_of_a_code(text):
    assert parse_code(text, Size(4, 6)) == "1122"


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("112", Illegal, "has 4 pegs, and that one has 3"),
        ("1125", Illegal, "'5' is not a color in this game. Use 1 red, 2 green or 3 blue."),
        ("red red cyan red", Illegal, "'cyan'"),
        ("red red purple red", Unreadable, "'purple'"),
        ("orange", Unreadable, "'orange'"),
        ("1120", Unreadable, "'0'"),
    ],
)
def test_a_refusal_names_its_cause_and_costs_no_try(text, error, cause):
    game = Game(Size(4, 3), "1231")
    with pytest.raises(error, match=cause):
        game.play(text)
    assert game.tries_left == 10


@pytest.mark.parametrize(("tenth", "result"), [("12", "won"), ("21", "lost")])
def test_the_tenth_guess_decides(tenth, result):
    game = Game(Size(2, 2), "12")
    for _ in range(9):
        game.play("11")
    assert game.result is None
    game.play(tenth)
    assert game.result == result
    with pytest.raises(Illegal, match="over"):
        game.play("12")


@pytest.mark.parametrize("size", [Size(0, 6), Size(9, 6), Size(4, 0), Size(4, 11)])
def test_sizes_out_of_range(size):
    with pytest.raises(Illegal, match="1 to 8 pegs"):
        Game(size, "1" * size.pegs)


def test_reading_a_turn():
    assert parse_turn("rrgg = 1 0", Size()) == parse_turn("1122=1,0", Size()) == ("1122", (1, 0))
    for text in "1122", "1122=1", "1122=1,0,0", "1122=a,b":
        with pytest.raises(Unreadable):
            parse_turn(text, Size())


def test_the_largest_boards():
    assert Game(Size(6, 10), "097777").play("r8970c").score == (1, 2)
    with pytest.raises(Illegal, match="2,100,000"):
        all_codes(Size(7, 9))


ONE_AND_TWO = (
    "1 2|1,2|1/2|1-2|(1,2)|12|1A2B|1b2w|b1 w2|1B2C|2 white 1 black|1 red 2 white|1 bull 2 cows"
    "|bww|rww|XOO|XOO-|+--|\u26ab\u26aa\u26aa|\u26ab\ufe0f\u26aa\ufe0f\u26aa\ufe0f|2B1A|w b w"
    "|1 black, 2 white|1 black peg and 2 white pegs|+1, 02|+1 -2|-2 +1|1S 2B"
    "|1 strike 2 balls|1 bull and 2 cows.|1 black peg(s), 2 white peg(s)|\uff11\uff21\uff12\uff22"
    "|1Hit/2Blow|1A / 2B|Fermi Pico Pico|pico, FERMI, pico|1 Fermi 2 Pico|1\u04112\u041a"
    "|2\u043a 1\u0431|Bulls: 1 Cows: 2|white:2, black:1|(B: 1 / W: 2)"
)


@pytest.mark.parametrize("text", ONE_AND_TWO.split("|"), ids=ascii)
def test_spellings_of_a_result(text):
    assert parse_result(text, Size()) == (1, 2)
    assert parse_turn(f"1122={text}", Size()) == parse_turn(f"rrgg {text}", Size())


@pytest.mark.parametrize(
    ("text", "result"),
    [
        *((text, (0, 0)) for text in ["0", "None", "0B", "Bagels"]),
        *((text, (2, 0)) for text in ["2A", "Fermi Fermi", "2\u0411"]),
        *((text, (0, 2)) for text in ["2 cows", "OO", "oo--", "2 pico."]),
        ("XO..", (1, 1)),
    ],
    ids=ascii,
)
def test_short_results(text, result):
    assert parse_result(text, Size()) == result


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2B", "2 black and 0 white, or 0 black and 2 white"),
        ("2", "2 black and 0 white, or 0 black and 2 white"),
        ("--", "0 black and 0 white, or 0 black and 2 white"),
        ("..", "0 black and 0 white, or 0 black and 2 white"),
        ("oo..", "0 black and 2 white, or 2 black and 2 white"),
        ("O O .", "0 black and 2 white, or 2 black and 1 white"),
        ("oo.", "0 black and 2 white, or 2 black and 1 white"),
        *((text, "not a result") for text in ["", "1 black 2 red", "rb", "123", "1b2"]),
        ("Bagels Fermi", "not a result"),
    ],
)
def test_unclear_results_are_refused(text, cause):
    with pytest.raises(Unreadable, match=cause):
        parse_result(text, Size())


@pytest.mark.parametrize(
    "row", ["rmcc 1 0", "1566: 1 black", "[1,5,6,6]=1,0", "[1, 5, 6, 6] b", "red mag cy cyan 1 0"]
)
def test_spellings_of_a_row(row):
    assert parse_turn(row, Size()) == ("1566", (1, 0))


@pytest.mark.parametrize(
    ("row", "turn"),
    [
        ("1122 Cows: 1", ("1122", (0, 1))),
        ("1122 - Bulls: 1, Cows: 0", ("1122", (1, 0))),
        ("Guess: 1122, Result: 1,0", ("1122", (1, 0))),
        ("r g y b: 0", ("1243", (0, 0))),
        ("blue blue blue red: 0", ("3331", (0, 0))),
        ("r g y b b: 1 w: 2", ("1243", (1, 2))),
    ],
)
def test_a_colon_may_follow_the_code_or_the_name_of_a_count(row, turn):
    assert parse_turn(row, Size()) == turn


def test_a_short_code_does_not_borrow_from_its_result():
    with pytest.raises(Illegal, match="that one has 3"):
        parse_turn("112 1 0", Size())


@pytest.mark.parametrize(
    ("symbols", "typed", "written"),
    [
        ("0-9", "0 9 3", "093"),
        ("A-F", "fab", "FAB"),
        ("1-6,8", "1238", "1238"),
        ("a-c x-z", "BY", "by"),
        ("sea-green,red", "sea r", "sea-green red"),
        ("RGBYOP", "p,o,R", "POR"),
        ("R, G, B", "bgr", "BGR"),
        ("Red,orange,white,pink", "rwp", "Red white pink"),
        ("red,purple,pink", "pu PI r", "purple pink red"),
        ("red,redwood", "red redw", "red redwood"),
        ("green,red", "gr gr", "green green"),
        ("green,red", "gr", "green red"),
    ],
)
def test_a_boards_own_symbols(symbols, typed, written):
    palette = parse_symbols(symbols)
    assert palette.write(palette.read(typed)) == written


@pytest.mark.parametrize(
    ("symbols", "typed", "cause"),
    [
        ("RGr", "", "twice"),
        ("A-K", "", "1 to 10"),
        ("1-10", "", "range"),
        ("red,,blue", "", "cannot be a symbol"),
        ("a=b", "", "cannot be a symbol"),
        ("red,purple,pink", "red p", "purple or pink"),
        ("red,purple,pink", "rr", "spaces between"),
        ("RGB", "rgx", "'x' is not a peg"),
        ("RGBYOP", "Red Red Green Green", "'Red' is not a peg of this board"),
        ("RGBYOP", "Red", "'Red' is not a peg of this board"),
        ("red,green,blue", "purple", "'purple' is not a peg"),
        ("1234567890", "1,2,3,10", "tenth color is 0"),
    ],
)
def test_symbols_that_cannot_be_told_apart(symbols, typed, cause):
    with pytest.raises((Illegal, Unreadable), match=cause):
        parse_symbols(symbols).read(typed)


def referee(secret, played, guess, repeats, hard):
    """Say, without the engine, whether a guess may follow those played."""
    if not repeats and sorted(guess) != sorted(set(guess)):
        return False
    fits = all(score_by_hand(guess, old) == score_by_hand(secret, old) for old in played)
    return fits or not hard


@given(st.data(), st.booleans(), st.booleans(), st.integers(1, 5))
def test_the_rules_match_an_independent_referee(data, repeats, hard, max_turns):
    code = st.text("1234", min_size=3, max_size=3)
    secret = data.draw(code.filter(lambda code: repeats or len(set(code)) == 3))
    game, played = Game(Size(3, 4), secret, repeats=repeats, hard=hard, max_turns=max_turns), []
    for guess in data.draw(st.lists(code, min_size=5, max_size=20)):
        is_over = secret in played or len(played) == max_turns
        if not is_over and referee(secret, played, guess, repeats, hard):
            assert game.play(guess) == (guess, score_by_hand(secret, guess))
            played.append(guess)
        else:
            with pytest.raises(Illegal):
                game.play(guess)
        assert game.tries_left == max_turns - len(played)
    assert game.result == ("won" if secret in played else None if game.tries_left else "lost")


@pytest.mark.parametrize(
    ("typed", "shown"), [("1345", "1345"), ("RBym", "RBym"), (" red\x1c 3\t4 5", "red 3 4 5")]
)
def test_hard_mode_names_the_guess_as_typed_and_the_one_that_rules_it_out(typed, shown):
    game = Game(Size(), "3456", hard=True)
    game.play("1122")
    with pytest.raises(Illegal) as refusal:
        game.play(typed)
    assert str(refusal.value) == (
        f"{shown} cannot be the code: if it were, guess 1 would have scored 1 black,"
        " and it scored nothing."
    )


def test_a_forbidden_repeat_is_named_as_typed():
    with pytest.raises(Illegal, match=r"^mmcc cannot be the code: it has magenta more than once"):
        Game(Size(), "3456", repeats=False).play("mmcc")


def test_without_repeats_every_code_is_drawn_and_no_other():
    size, chance = Size(2, 3), Chance("distinct")
    drawn = Counter(random_code(size, chance, repeats=False) for _ in range(600))
    assert sorted(drawn) == all_codes(size, repeats=False) == ["12", "13", "21", "23", "31", "32"]
    assert min(drawn.values()) > 70


@pytest.mark.parametrize(
    "text",
    ["0-9", "AB", "RGBYOP", "red,pink", "1,-,3", "12-", "\u0391\u03a3", "\u0130x"],
    ids=ascii,
)
def test_symbols_and_codes_are_written_as_they_are_read(text):
    palette = parse_symbols(text)
    assert write_symbols(palette.symbols) == text
    for code in all_codes(Size(2, len(palette.symbols))):
        assert palette.read(palette.write(code), 2) == code


@pytest.mark.parametrize(
    ("symbols", "noun"),
    [("0-9", "digit"), ("A-F", "letter"), ("ab1", "symbol"), ("ant,bee", "symbol")],
)
def test_a_palette_has_a_word_for_its_symbols(symbols, noun):
    assert parse_symbols(symbols).noun == noun
    assert (Palette.numbered(6).noun, Palette.numbered(7).noun) == ("color", "digit")


def test_a_copy_of_a_game_has_the_same_rules():
    game = Game(Size(), "3456")
    assert deepcopy(game).rules == game.rules
    assert deepcopy(game).rules.symbols == ()
    assert Game(Size(), "3456", palette=parse_symbols("1-6")).rules != game.rules


@pytest.mark.parametrize("tries", [0, 101])
def test_a_game_has_from_1_to_100_tries(tries):
    with pytest.raises(Illegal, match=f"1 to 100 tries, not {tries}"):
        Game(Size(), "3456", max_turns=tries)


@pytest.mark.parametrize("symbols", ["ABCDE", "ABCDEFG"])
def test_a_palette_must_have_the_colors_of_the_size(symbols):
    with pytest.raises(Illegal, match=f"6 colors, and the palette {len(symbols)}"):
        Game(Size(), "ABCD", palette=parse_symbols(symbols))


def test_whether_a_palette_is_numbered_cannot_be_changed():
    """Numbered palettes are shared, so a change would reach every game."""
    assert Palette.numbered(6).is_numbered
    with pytest.raises(AttributeError):
        parse_symbols("1-6").is_numbered = True


@pytest.mark.parametrize("pegs", [1, 2, 3, 4])
def test_a_result_is_possible_just_if_some_secret_gives_it(pegs):
    guess, counts = "1234"[:pegs], range(pegs + 1)
    given_by_some = {score_by_hand(secret, guess) for secret in all_codes(Size(pegs, 5))}
    results = map(Score._make, product(counts, counts))
    assert {result for result in results if is_possible(Turn(guess, result))} == given_by_some
