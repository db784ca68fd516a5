"""Ruling a letter out by following it, one forced move at a time, to a dead end.

For example: suppose that a cell is S. Then the next cell would have to be M, and then no letter
would fit the cell below that. So the first cell is not S.
"""

from collections.abc import Iterator
from typing import NamedTuple

from smartcli.solvers.smart import cube
from smartcli.solvers.smart.cube import Options


class Forced(NamedTuple):
    """An option that is the last one left on its line along `axis`."""

    option: Options
    axis: int


class Chain(NamedTuple):
    """Taking `start` forces the `links` in order, and then the line `dead` has no option."""

    start: Options
    links: list[Forced]
    dead: Options
    dead_axis: int


def forced(taken: Options) -> list[Forced]:
    """List the options that are forced and not yet taken, those forced by their cell first."""
    left = cube.take(taken)
    found: dict[Options, Forced] = {}
    for axis in cube.AXES:
        for option in cube.each((cube.singles(left, axis) or 0) & ~taken):
            found.setdefault(option, Forced(option, axis))
    return list(found.values())


def routes(taken: Options) -> Iterator[tuple[Options, list[Forced]]]:
    """Yield each board that forced options lead to, nearest first, and a shortest way there."""
    paths: dict[Options, list[Forced]] = {taken: []}
    while paths:
        yield from paths.items()
        longer: dict[Options, list[Forced]] = {}
        for state, links in paths.items():
            for link in forced(state):
                longer.setdefault(state | link.option, [*links, link])
        paths = longer


def refute(taken: Options, start: Options) -> Chain | None:
    """Return a shortest chain by which taking `start` fails, or None if singles find no fault."""
    if cube.deduce(taken | start):
        return None
    for state, links in routes(taken | start):
        left = cube.take(state)
        for axis, line in cube.LINES:
            if not left & line:
                return Chain(start, links, line, axis)
    raise AssertionError("`deduce` has just met a dead end this way")


def eliminate(taken: Options, wanted: Options = cube.ALL) -> tuple[Forced, list[Chain]] | None:
    """Find the line on which the shortest chains rule out every option but a `wanted` one.

    The board must have a solution, and no wanted single.
    """
    left = cube.take(taken)
    chains = {option: refute(taken, option) for option in cube.each(left ^ taken)}
    found = []
    for axis, line in cube.LINES:
        options = list(cube.each(line & left & ~taken))
        survivors = [option for option in options if not chains[option]]
        if len(survivors) == 1 and survivors[0] & wanted:
            refuted = [chain for option in options if (chain := chains[option])]
            found.append((Forced(survivors[0], axis), refuted))
    return min(found, key=lambda step: sum(1 + len(c.links) for c in step[1]), default=None)
