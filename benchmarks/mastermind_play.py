"""Following the Mastermind hints against many secrets, and the records to compare with."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from smartcli.engines.chance import Chance
from smartcli.engines.mastermind import Rules, Size, Turn, random_code, score
from smartcli.engines.palette import Code
from smartcli.solvers.mastermind import hint

BULLS_AND_COWS = Rules.of(Size(4, 10), repeats=False)
CLASSIC_OPENINGS = ("1111", "1112", "1122", "1123", "1234")  # Any other mirrors one of these.

MOST_PROVED = 2500  # Codes. A board with more is too slow to prove from the first move.

# The best means published by mikemag/Mastermind, for 3, 4, 5 and 6 colors.
_MEANS_BY_PEGS = {
    5: (3.3580, 3.8799, 4.3514, 4.7716),
    6: (3.6584, 4.2588, 4.7684, 5.1972),
    7: (4.0210, 4.6738, 5.2128, 5.6765),
    8: (4.3856, 5.1111, 5.6938, 6.1951),
}
PUBLISHED_MEANS = {
    Size(pegs, colors): mean
    for pegs, means in _MEANS_BY_PEGS.items()
    for colors, mean in enumerate(means, 3)
} | {Size(5, 8): 5.4856}

# The least totals that others have published, for 2, 3, 4... colors. Those of up to six colors were
# computed with mmstrat (mastermind-strategy), and 5,625 is Koyama and Lai's result. The rest of the
# row for two pegs is from Chen and Lin (2004), and 11,228 is from Ville (2013).
_BY_PEGS = {
    1: (3, 6, 10, 15, 21),
    2: (8, 21, 45, 81, 132, 198, 284, 388, 517),
    3: (18, 73, 206, 451, 854),
    4: (44, 246, 905, 2463, 5625, 11_228),
    5: (97, 816, 3954),
    6: (224, 2649),
    7: (496,),
    8: (1104,),
}
PUBLISHED_TOTALS = {
    Rules.of(Size(pegs, colors)): total
    for pegs, totals in _BY_PEGS.items()
    for colors, total in enumerate(totals, 2)
} | {
    BULLS_AND_COWS: 26_274,
    # These three are from arfst23/Mastermind.
    Rules.of(Size(4, 7), repeats=False): 3639,
    Rules.of(Size(4, 8), repeats=False): 7817,
    Rules.of(Size(4, 8)): 20_471,
}

ALL_SIZES = [Size(pegs, colors) for pegs in range(1, 9) for colors in range(1, 7)]


def parse_rules(text: str) -> Rules:
    """Read a board's name as the book has it: "4x6", "4x10-distinct" or "4x6-distinct-hard"."""
    size, *words = text.split("-")
    pegs, colors = map(int, size.split("x"))
    return Rules.of(Size(pegs, colors), repeats="distinct" not in words, hard="hard" in words)


def seeded_secrets(size: Size, count: int) -> list[Code]:
    """Return the first secrets of `smartcli mastermind --seed 0`, `--seed 1` and so on."""
    return [random_code(size, Chance(str(seed))) for seed in range(count)]


def play_out(rules: Rules, secrets: Sequence[Code], turns: tuple[Turn, ...] = ()) -> Counter[int]:
    """Count the games that the hints win in 1, 2, 3... guesses. The engine does the scoring.

    Games that have gone alike so far get the same hint, so it is asked for once.
    """
    guess = hint(
        rules.size, turns, repeats=rules.repeats, hard=rules.hard, max_turns=rules.max_turns
    ).guess
    groups = defaultdict(list)
    for secret in secrets:
        groups[score(secret, guess)].append(secret)
    lengths: Counter[int] = Counter()
    for answer, group in groups.items():
        if answer.black == rules.pegs:
            lengths[len(turns) + 1] += len(group)
        else:
            lengths += play_out(rules, group, (*turns, Turn(guess, answer)))
    return lengths


def total_guesses(lengths: Counter[int]) -> int:
    """Add up the guesses of all the games."""
    return sum(length * games for length, games in lengths.items())
