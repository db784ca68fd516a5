"""A referee for the Mastermind solver: the least total, by trying every guess everywhere."""

from collections import defaultdict
from functools import cache
from itertools import product
from math import inf

from smartcli.engines.chance import Chance
from smartcli.engines.mastermind import Rules, Turn, score

score = cache(score)


@cache
def plain_total(rules, codes, tries):
    if tries > len(codes):
        return plain_total(rules, codes, len(codes))
    if tries == 0:
        return inf
    if len(codes) == 1:
        return 1
    return min(total_of(rules, codes, parts, tries) for parts in every_split(rules, codes))


def plain_total_with(rules, codes, guess, tries):
    return total_of(rules, codes, split(codes, guess), tries)


def total_of(rules, codes, parts, tries):
    return len(codes) + sum(plain_total(rules, part, tries - 1) for part in parts)


@cache
def every_split(rules, codes):
    return {split(codes, guess) for guess in (codes if rules.hard else rules.codes())} - {(codes,)}


def split(codes, guess):
    parts = defaultdict(list)
    for code in codes:
        if code != guess:
            parts[score(code, guess)].append(code)
    return tuple(map(tuple, parts.values()))


def under_every_rule(*sizes):
    return [
        Rules.of(size, repeats=repeats, hard=hard)
        for size, repeats, hard in product(sizes, (True, False), (False, True))
        if repeats or size.pegs <= size.colors
    ]


def some_positions(rules, games):
    """Return the turns and the codes that fit, at the start and after one or two random guesses."""
    chance, every = Chance("positions"), tuple(rules.codes())
    positions = {every: ()}
    for _ in range(games):
        secret, codes, turns = chance.choice(every), every, ()
        for guess in chance.choice(every), chance.choice(every):
            turns += (Turn(guess, score(secret, guess)),)
            codes = tuple(code for code in codes if score(code, guess) == turns[-1].score)
            positions.setdefault(codes, turns)
    return [(turns, codes) for codes, turns in positions.items()]
