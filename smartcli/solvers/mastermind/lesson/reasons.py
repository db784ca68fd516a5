"""Why an argument holds, as data. `wording.py` puts each kind of reason into English.

Every reason has `turns`: the numbers of the rows that it reads.
"""

from typing import Literal, NamedTuple

from smartcli.solvers.mastermind.lesson.claims import Claims


class Scored(NamedTuple):
    """Each of these rows scored so many blacks, or so many pegs: blacks and whites together."""

    turns: tuple[int, ...]
    number: int
    unit: Literal["black", "peg"]


class Lacked(NamedTuple):
    """A row scored only so many pegs, so the code's other pegs are among those that it `lacks`."""

    turns: tuple[int]
    scored: int
    lacks: Claims


class NoWhiteElsewhere(NamedTuple):
    """A row scored no white, so a color that it had to spare is in no other place."""

    turns: tuple[int]


class NoWhiteFor(NamedTuple):
    """A row scored no white, so each peg of this color that scored was a black."""

    turns: tuple[int]
    color: str
    places: tuple[int, ...]


class ChangedColors(NamedTuple):
    """The second row had the pegs `now` where the first had `was`, and scored `gain` pegs more."""

    turns: tuple[int, int]
    was: Claims
    now: Claims
    gain: int


class ChangedPlace(NamedTuple):
    """The second row differs from the first in just one place, and scored `gain` blacks more."""

    turns: tuple[int, int]
    place: int
    gain: int


class AddedUp(NamedTuple):
    """Two rows have only the `shared` pegs in common, so the pegs that they `scored` add up.

    The code's other pegs are among those that each of them `lacks`.
    """

    turns: tuple[int, int]
    shared: Claims
    scored: tuple[int, int]
    lacks: Claims


class PlacesOfColor(NamedTuple):
    """A color is in as many places as the code has pegs of it."""

    color: str
    turns: tuple[()] = ()


class ColorOfPlace(NamedTuple):
    """A place holds one color."""

    place: int
    turns: tuple[()] = ()


class Length(NamedTuple):
    """The code has as many pegs as the board has places."""

    turns: tuple[()] = ()


FromLength = Length | Lacked | AddedUp  # These count the pegs that it takes to fill the code.

Reason = (
    Scored
    | Lacked
    | NoWhiteElsewhere
    | NoWhiteFor
    | ChangedColors
    | ChangedPlace
    | AddedUp
    | PlacesOfColor
    | ColorOfPlace
    | Length
)
