"""The least possible Mastermind guesses, added up over every secret, where that is known.

Those for the usual rules were computed with mmstrat (mastermind-strategy), and 5,625 is Koyama and
Lai's result. Those for other rules are from an exhaustive search that is not in this repository.
"""

from smartcli.engines.mastermind import MAX_PEGS, Rules, Size

_LONGEST_GAME = 7  # On each of these boards, the least total can be had with no longer game.

_BY_PEGS = {  # For 2, 3, 4... colors.
    1: (3, 6, 10, 15, 21),
    2: (8, 21, 45, 81, 132),
    3: (18, 73, 206, 451, 854),
    4: (44, 246, 905, 2463, 5625),
    5: (97, 816, 3954),
    6: (224, 2649),
    7: (496,),
    8: (1104,),
}

LEAST_TOTALS = {
    Rules(Size(pegs, colors)): total
    for pegs in range(1, MAX_PEGS + 1)
    for colors, total in enumerate((1, *_BY_PEGS[pegs]), 1)
} | {
    Rules(Size(4, 6), hard=True): 5660,
    Rules(Size(4, 6), repeats=False): 1446,
    Rules(Size(4, 6), repeats=False, hard=True): 1453,
}


def least_total(rules: Rules) -> int | None:
    """Return the least total under these rules, if it is known and there are tries enough."""
    total = LEAST_TOTALS.get(Rules(rules.size, rules.repeats, rules.hard))
    return total if rules.max_turns >= _LONGEST_GAME else None
