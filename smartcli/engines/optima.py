"""The least possible Mastermind guesses, added up over every secret, where that is known.

Computed with mmstrat (mastermind-strategy). 5,625 is Koyama and Lai's result.
"""

from smartcli.engines.mastermind import MAX_PEGS, Size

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
    Size(pegs, colors): total
    for pegs in range(1, MAX_PEGS + 1)
    for colors, total in enumerate((1, *_BY_PEGS[pegs]), 1)
}
