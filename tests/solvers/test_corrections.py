"""Finding a wrong score, against a search that scores every code."""

from collections import Counter
from random import Random

import pytest

from smartcli.engines.mastermind import Rules, Score, Size, Turn, score
from smartcli.solvers.mastermind.corrections import single_corrections, small_slips
from smartcli.solvers.mastermind.position import Contradiction, GameSoFar


def is_small(typed, true):
    blacks, whites = typed.black - true.black, typed.white - true.white
    one_peg = abs(blacks) + abs(whites) == 1
    return one_peg or (blacks, whites) in [(1, -1), (-1, 1)] or typed == true[::-1]


def clashing_games(rules, rows, count):
    """Yield rows of which one or two have any result at all, with the clash among them."""
    random, codes = Random(f"{rules.size} {rows}"), list(rules.codes())
    while count:
        secret, *guesses = random.choices(codes, k=rows + 1)
        turns = [Turn(guess, score(secret, guess)) for guess in guesses]
        for at in random.sample(range(rows), random.choice([1, 1, 2])):
            turns[at] = Turn(guesses[at], Score(*random.choices(range(rules.pegs), k=2)))
        try:
            GameSoFar(rules, turns)
        except Contradiction as clash:
            count -= 1
            yield turns, clash.rows


@pytest.mark.parametrize("rows", [2, 4, 6, 20])
@pytest.mark.parametrize(
    "rules", [Rules.of(Size(4, 4)), Rules.of(Size(3, 7), repeats=False), Rules.of(Size(6, 2))]
)
def test_every_correction_is_found_and_the_likeliest_come_first(rules, rows):
    for turns, clashing in clashing_games(rules, rows, 12):
        codes_behind = Counter()
        for code in rules.codes():
            scores = [score(code, guess) for guess, _ in turns]
            wrong = [(n, s) for n, s in enumerate(scores, 1) if s != turns[n - 1].score]
            codes_behind.update(wrong if len(wrong) == 1 else [])
        found = single_corrections(rules, turns, clashing)
        assert sorted(found) == sorted(codes_behind)
        merits = [
            (true.black < rules.pegs, is_small(turns[n - 1].score, true), codes_behind[n, true])
            for n, true in found
        ]
        assert merits == sorted(merits, reverse=True)


@pytest.mark.parametrize("rows", [5, 30])
def test_a_clash_has_no_row_to_spare(rows):
    rules = Rules.of(Size(3, 4))

    def fit(turns):
        return any(all(score(code, g) == result for g, result in turns) for code in rules.codes())

    for turns, clashing in clashing_games(rules, rows, 30):
        assert all(turns[number - 1] == turn for number, turn in clashing.items())
        assert not fit(clashing.values())
        assert all(fit([t for n, t in clashing.items() if n != spared]) for spared in clashing)


def test_the_small_slips():
    assert small_slips(Score(3, 1)) == {(4, 1), (2, 1), (3, 2), (3, 0), (4, 0), (2, 2), (1, 3)}
    assert (1, 1) not in small_slips(Score(1, 1))


def test_a_pair_is_named_in_place_of_more_rows():
    with pytest.raises(Contradiction) as clash:
        GameSoFar.of(Rules(), ["1122=0,0", "3333=2,0", "4444=2,0", "1111=1,0"])
    assert list(clash.value.rows) == [1, 4]


@pytest.mark.parametrize("result", [(-1, 1), (-2, 3), (1, -3), (0, 10**12)])
def test_a_count_out_of_range_fits_no_code(result):
    with pytest.raises(Contradiction, match="impossible"):
        GameSoFar.of(Rules(), [("1122", result)])
