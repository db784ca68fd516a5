"""Reading and wording that all the games share."""

from collections.abc import Iterable

from smartcli.engines.errors import Illegal, Unreadable

# Python refuses to convert more than 4,300 digits.
LONGEST_LINE = 4096
UNDECODABLE = "\ufffd"  # Stands for each byte that is not text.

# What an East Asian keyboard types for ASCII: the full-width block, a space and two stops.
_FULL_WIDTH = {point + 0xFEE0: point for point in range(0x21, 0x7F)}
_FULL_WIDTH |= str.maketrans("\u3000\u3001\u3002", " ,.")
_FULL_WIDTH |= dict.fromkeys([*range(0x2010, 0x2016), 0x2212], ord("-"))  # Dashes, and a minus.


def narrow(text: str) -> str:
    """Turn full-width characters, and dashes of any length, into their ASCII forms."""
    return text if text.isascii() else text.translate(_FULL_WIDTH)


def check_length(text: str) -> None:
    """Refuse what is too long to be a move, before any work is done on it."""
    if len(text) > LONGEST_LINE:
        raise Unreadable(f"That is too long: the limit is {LONGEST_LINE:,} characters.")


def fold(text: str) -> str:
    """Return text in lower case, in ASCII forms and without surrounding spaces, for comparing."""
    # `lower` gives a Greek sigma another form at the end of a word.
    return narrow(text).strip().lower().replace("\u03c2", "\u03c3")


def cut(text: str, length: int) -> str:
    """Return at most `length` characters, ending in dots if any were dropped."""
    return text if len(text) <= length else text[: length - 3] + "..."


def quote(text: str) -> str:
    """Return a player's text fit for a message: short, in quotes, with control codes spelt out."""
    return repr(cut(text, 30))


def skipped_as_title(number: int, line: str) -> str:
    """Return the note that tells a user that this line of their file was not read."""
    return f"Line {number} was skipped as a title: {quote(line)}."


def listing(items: Iterable[object], joiner: str = "and") -> str:
    """Join one or more items as in "S, M and A"."""
    *first, last = map(str, items)
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(count: int, noun: str, plural: str = "") -> str:
    """Return "1 code" or "1,296 codes"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def clock_time(seconds: float) -> str:
    """Return "2:05" or "1:02:05"."""
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def words(text: str) -> list[str]:
    """Split at commas and white space."""
    return narrow(text).replace(",", " ").split()


def is_integer(text: str) -> bool:
    """Accept ASCII digits with an optional sign, where `int` would also take `1_0`."""
    digits = text[1:] if text.startswith(("+", "-")) else text
    return digits.isascii() and digits.isdigit() and len(digits) <= LONGEST_LINE


def parse_integer(text: str, low: int, high: int) -> int:
    """Read an integer from `low` to `high`, both included."""
    text = narrow(text).strip()
    if is_integer(text) and low <= int(text) <= high:
        return int(text)
    error = Illegal if is_integer(text) else Unreadable
    raise error(f"{quote(text)} is not a whole number from {low} to {high}.")
