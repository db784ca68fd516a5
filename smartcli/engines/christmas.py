"""The Twelve Days of Christmas: each day brings a new gift, and all the earlier ones again."""

from collections.abc import Iterable

from smartcli.engines.errors import Illegal

__all__ = ["tally", "verse"]

# Each day's name, and the number and name of its gift.
_DAYS = (
    ("first", "a", "partridge in a pear tree"),
    ("second", "two", "turtle doves"),
    ("third", "three", "French hens"),
    ("fourth", "four", "calling birds"),
    ("fifth", "five", "gold rings"),
    ("sixth", "six", "geese a-laying"),
    ("seventh", "seven", "swans a-swimming"),
    ("eighth", "eight", "maids a-milking"),
    ("ninth", "nine", "ladies dancing"),
    ("tenth", "ten", "lords a-leaping"),
    ("eleventh", "eleven", "pipers piping"),
    ("twelfth", "twelve", "drummers drumming"),
)
LAST_DAY = len(_DAYS)


def verse(day: int) -> list[str]:
    """Return the lines of a day's verse, from its opening line to the first gift."""
    days = _days_until(day)
    *newer, oldest = (f"{number} {gift}" for _, number, gift in reversed(days))
    lines = [f"{gift}," for gift in newer] + [f"and {oldest}." if newer else f"{oldest}."]
    opening = f"On the {days[-1][0]} day of Christmas my true love gave to me:"
    return [opening, *(line[0].upper() + line[1:] for line in lines)]


def tally(days: Iterable[int]) -> dict[str, int]:
    """Count how many of each gift the days bring, in the order that the gifts first come."""
    counts: dict[str, int] = {}
    for day in days:
        for count, (_, _, gift) in enumerate(_days_until(day), 1):
            counts[gift] = counts.get(gift, 0) + count
    return counts


def _days_until(day: int) -> tuple[tuple[str, str, str], ...]:
    if not 1 <= day <= LAST_DAY:
        raise Illegal(f"The days run from 1 to {LAST_DAY}, and {day} is not one of them.")
    return _DAYS[:day]
