import re
from collections import Counter, defaultdict
from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from benchmarks import book_lookahead, book_openings, build_book
from benchmarks.mastermind_play import (
    ALL_SIZES,
    BULLS_AND_COWS,
    PUBLISHED_TOTALS,
    parse_rules,
    play_out,
    total_guesses,
)
from smartcli.engines.chance import Chance
from smartcli.engines.errors import Illegal
from smartcli.engines.mastermind import (
    Game,
    Rules,
    Score,
    Size,
    Turn,
    all_codes,
    parse_turn,
    random_code,
    score,
)
from smartcli.solvers.mastermind import book, candidates, check, estimates, hint, quick_search
from smartcli.solvers.mastermind.advice import hint_under
from smartcli.solvers.mastermind.codeset import CodeSet, every_code
from smartcli.solvers.mastermind.position import start
from smartcli.solvers.mastermind.quick_search import UNIT, guesses_to_find


@st.composite
def positions(draw, sizes=ALL_SIZES):
    size = draw(st.sampled_from(sizes))
    code = st.text("123456"[: size.colors], min_size=size.pegs, max_size=size.pegs)
    return size, draw(code), draw(st.lists(code, min_size=1, max_size=6))


SMALL = [size for size in ALL_SIZES if size.colors**size.pegs <= 1296]


def turns(*rows):
    return [Turn(guess, Score(black, white)) for guess, black, white in rows]


@given(positions())
def test_bit_vectors_score_as_the_engine_does(position):
    size, guess, codes = position
    codes.append(guess)
    expected = defaultdict(list)
    for code in codes:
        expected[score(code, guess)].append(code)
    code_set = CodeSet.of(size, codes)
    parts = code_set.split(guess, code_set.all)
    assert {answer: code_set.sample(part, 99) for answer, part in parts.items()} == expected
    assert all(code_set.fitting(guess, answer) == part for answer, part in parts.items())


@pytest.mark.parametrize("size", ALL_SIZES, ids=str)
def test_the_index_of_every_code_scores_as_the_engine_does(size):
    code_set, guess = every_code(size), random_code(size, Chance("index"))
    parts = code_set.split(guess, code_set.all)
    assert sum(part.bit_count() for part in parts.values()) == size.colors**size.pegs
    for answer, part in parts.items():
        assert {score(code, guess) for code in code_set.sample(part, 40)} == {answer}


@pytest.mark.parametrize("rules", PUBLISHED_TOTALS, ids=book.board_name)
def test_following_the_hints_takes_the_published_total(rules):
    lengths = play_out(rules, candidates(rules.size, repeats=rules.repeats))
    assert total_guesses(lengths) == PUBLISHED_TOTALS[rules]
    assert max(lengths) <= (10 if rules.pegs == 2 else 7)


@pytest.mark.parametrize("size", ALL_SIZES, ids=str)
def test_hints_win_at_every_size(size):
    game = Game(size, random_code(size, Chance("win")))
    while not game.result:
        game.play(hint(size, game.turns).guess)
    assert game.result == "won"


@settings(max_examples=60)
@given(positions(SMALL))
def test_a_hint_tells_the_truth_after_any_guesses(position):
    size, secret, guesses = position
    played = [Turn(guess, score(secret, guess)) for guess in guesses]
    fits = [c for c in all_codes(size) if all(score(c, guess) == s for guess, s in played)]
    advice = hint(size, played)
    assert (advice.remaining, advice.possible) == (len(fits), advice.guess in fits)
    assert ("cannot be the secret" in advice.reason) == (not advice.possible)
    parts = Counter(score(code, advice.guess) for code in fits)
    assert len(parts) >= min(2, len(fits))
    if max(parts.values()) > 1:
        assert f"{len(parts)} groups, leaving {max(parts.values()):,} at worst" in advice.reason
    assert candidates(size, played) == fits


@pytest.mark.parametrize("size", [Size(7, 8), Size(6, 10), Size(5, 5), Size(1, 10)], ids=str)
@pytest.mark.parametrize("repeats", [True, False])
def test_hints_win_on_boards_that_the_game_does_not_offer(size, repeats):
    game = Game(size, "0987654321"[-size.colors :][: size.pegs])
    while not game.result:
        guess = hint(size, game.turns, repeats=repeats).guess
        assert repeats or len(set(guess)) == size.pegs
        game.play(guess)
    assert game.result == "won"


@pytest.mark.parametrize("secret", ["65326441", "63254614", "54416231", "36421511"])
def test_the_secrets_that_the_quick_search_finds_last_take_nine_guesses(secret):
    assert max(play_out(Rules.of(Size(8, 6)), [secret])) <= 9


def test_without_repeats_a_played_row_may_still_have_them():
    assert candidates(Size(2, 3), turns(("11", 1, 0)), repeats=False) == ["12", "13", "21", "31"]
    assert candidates(Size(2, 3), turns(("11", 2, 0)), repeats=False) == []
    with pytest.raises(Illegal, match="no code without repeats"):
        check(Size(2, 3), turns(("11", 2, 0)), repeats=False)
    with pytest.raises(Illegal, match="4 pegs need 4 colors"):
        hint(Size(4, 3), repeats=False)


@given(positions([Size(3, 4), Size(4, 3)]), st.integers(0, 3))
def test_the_rows_blamed_clash_and_none_is_spare(position, black):
    size, secret, guesses = position
    rows = [Turn(guess, score(secret, guess)) for guess in guesses]
    rows[-1] = Turn(guesses[-1], Score(black, 0))
    assume(candidates(size, rows[-1:]) and not candidates(size, rows))
    with pytest.raises(Illegal) as refusal:
        check(size, rows)
    blamed = [rows[int(n) - 1] for n in re.findall(r"row (\d)", str(refusal.value))]
    assert not candidates(size, blamed)
    assert all(candidates(size, rest) for rest in combinations(blamed, len(blamed) - 1))


def test_a_position_is_searched_once_and_a_row_scored_once(monkeypatch):
    calls = Counter()
    for name in "fitting", "split":
        real = getattr(CodeSet, name)
        spy = lambda *args, name=name, real=real: calls.update([name]) or real(*args)  # noqa: E731
        monkeypatch.setattr(CodeSet, name, spy)
    rows = turns(*[("11223", 1, 1)] * 999)
    with pytest.raises(Illegal, match=r"row 1 .* and row 1000 "):
        check(Size(5, 7), [*rows, *turns(("11223", 0, 0))])
    assert calls["fitting"] < 1010
    first = hint(Size(5, 7), rows[:2])
    calls.clear()
    assert (hint(Size(5, 7), rows[:2]), calls) == (first, {})
    with pytest.raises(Illegal, match="1,000"):
        check(Size(5, 7), rows * 2)


def test_a_poor_guess_at_the_largest_size():
    played = turns(("11111111", 1, 0))
    advice = hint(Size(8, 6), played)
    assert advice.remaining == 8 * 5**7
    assert advice == hint(Size(8, 6), played)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([("1234", 3, 1)], "3 black and 1 white is impossible with 4 pegs"),
        ([("1234", 3, 2)], "together they cannot be more"),
        ([("1111", 1, 1)], "impossible for 1111"),
        ([("1122", 0, 0), ("3456", 1, 1), ("1111", 1, 0)], r"row 1 \(1122=0,0\) and row 3 \("),
        (
            [("1111", 2, 0), ("6666", 0, 0), ("2222", 2, 0), ("3333", 1, 0)],
            r"row 1 \(\S+, row 3 \(\S+ and row 4 \(",
        ),
    ],
)
def test_results_that_no_code_fits_are_named(rows, message):
    with pytest.raises(Illegal, match=message):
        hint(Size(4, 6), turns(*rows))


@pytest.mark.parametrize("board", ["3x8", "4x6-hard", "4x6-distinct", "4x7-distinct"])
def test_the_search_writes_the_book_that_is_shipped(board):
    assert set(build_book.search(parse_rules(board))) == set(book.lines_of(board)) != set()


def test_the_book_has_no_line_that_a_hint_finds_for_itself():
    assert all(map(build_book.is_needed, book.lines_of("5x6")))
    assert not build_book.is_needed(book.Line("5x6 11223=2,3", "11245"))


def test_looking_ahead_plans_as_well_as_is_possible_on_a_small_board():
    rules = Rules.of(Size(3, 5))
    plan = book_lookahead.Lookahead(rules, (8,) * 6, 6).best(tuple(rules.codes()), 0)
    assert plan.total == PUBLISHED_TOTALS[rules]


def test_costs_do_not_hang_on_a_platforms_last_bit(monkeypatch):
    counts = range(1, quick_search.SAMPLE + 1)
    exact = [guesses_to_find(count) for count in counts]
    log2 = quick_search.log2
    for error in 1 - 1e-15, 1 + 1e-15:
        monkeypatch.setattr(quick_search, "log2", lambda x, error=error: log2(x) * error)
        assert [guesses_to_find.__wrapped__(n) for n in counts] == exact
    assert exact[:2] == [UNIT, 3 * UNIT]


def after_opening(opening, rules):
    """Count the games by length, when the player opens and the hints do the rest."""
    size, repeats = rules.size, rules.repeats
    groups, lengths = defaultdict(list), Counter({1: 1})
    for code in candidates(size, repeats=repeats):
        groups[score(code, opening)].append(code)
    for answer, group in groups.items():
        if answer.black < size.pegs:
            lengths += play_out(rules, group, (Turn(opening, answer),))
    return lengths


@pytest.mark.parametrize(
    ("opening", "least", "in_hard_mode"),
    [
        ("4566", 5625, 5660),
        ("2621", 5625, 5660),
        ("6351", 5673, 5743),
        ("5353", 5702, 5752),
        ("4244", 5791, 5848),
        ("3333", 6318, 6359),
    ],
)
def test_the_hints_are_perfect_after_the_players_own_opening(opening, least, in_hard_mode):
    assert total_guesses(after_opening(opening, Rules())) == least
    assert total_guesses(after_opening(opening, Rules(hard=True))) == in_hard_mode


@pytest.mark.parametrize(("opening", "least"), [("1123", 5626), ("6351", 5676), ("5353", 5702)])
def test_five_tries_always_win_the_classic_game(opening, least):
    lengths = after_opening(opening, Rules(max_turns=5))
    assert (total_guesses(lengths), max(lengths)) == (least, 5)


def test_bulls_and_cows_is_as_good_from_any_four_digits():
    lengths = after_opening("7052", BULLS_AND_COWS)
    assert (total_guesses(lengths), max(lengths)) == (26_274, 7)


def test_a_mirror_image_of_any_line_of_the_book_gets_as_good_a_guess():
    chance = Chance("mirror")
    with open(book.PATH) as file:
        lines = [book.Line.read(line) for line in file]
    for position, guess, _, tries in lines:
        board, *rows = position.split()
        rules = parse_rules(board)
        digits = rules.palette.digits
        colors = str.maketrans(digits, "".join(chance.shuffled(digits)))
        places = chance.shuffled(range(rules.pegs))
        line = [parse_turn(row, rules.size) for row in rows]
        image = [Turn("".join(g[p] for p in places).translate(colors), s) for g, s in line]
        there, back = book.mirrors(rules, image)
        assert [Turn(there(code), answer) for code, answer in image] == line
        assert there(back(guess)) == guess
        if rules.size.colors**rules.pegs <= 10_000:
            limit = len(rows) + tries if tries else 10
            assert hint_under(rules._replace(max_turns=limit), tuple(image)).guess == back(guess)


@settings(max_examples=60)
@given(positions([Size(3, 4), Size(4, 6), Size(5, 6)]), st.booleans(), st.integers(1, 8))
def test_a_hint_in_hard_mode_is_a_code_that_fits(position, repeats, max_turns):
    size, secret, guesses = position
    assume(repeats or len(set(secret)) == size.pegs)
    played = [Turn(guess, score(secret, guess)) for guess in guesses[:3]]
    guess = hint(size, played, repeats=repeats, hard=True, max_turns=max_turns).guess
    assert [score(guess, earlier) for earlier, _ in played] == [result for _, result in played]
    assert repeats or len(set(guess)) == size.pegs


def test_every_opening_that_is_not_proved_is_in_the_book():
    for rules in book_openings.UNPROVED:
        [line] = book.look_up(rules, ())
        assert hint(rules.size, hard=rules.hard).guess == line.guess


@pytest.mark.parametrize("size", [Size(3, 3), Size(7, 2), Size(7, 4), Size(7, 8)], ids=str)
def test_an_opening_is_written_in_its_plain_form(size):
    opening = hint(size).guess
    commonest_first = enumerate(sorted(Counter(opening).values(), reverse=True), 1)
    assert opening == "".join(str(color) * count for color, count in commonest_first)


def test_playing_an_opening_out_against_every_secret_gives_its_exact_mean():
    rules = Rules.of(Size(4, 4))
    codes = list(rules.codes())
    mean = book_openings.mean_with(start(rules), "1122", codes)
    assert mean == pytest.approx(estimates.played_out(rules, codes, "1122") / len(codes))
