"""Reading the heading of a table of Mastermind rows: which column holds what.

Under `Turn,Guess,White,Red,Notes`, column 2 is the code, column 3 is white and column 4 is black.
The others are ignored. If the heading does not name all three, the columns whose names mean nothing
to us take the missing parts in the usual order, and those are marked as assumed. So `Zug,Weiß,Rot`
is code, black, white, with all three assumed.
"""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from smartcli.engines import results
from smartcli.engines.text import fold, narrow

# A "peg" is one place of the code, and a "total" is black and white added up. A "result" has both
# in one cell, as in `1/2`, and a "white/black" is such a cell with white first. A name such as
# "Correct" is "maybe black": it is black unless another column is.
Role = Literal[
    "code",
    "peg",
    "black",
    "white",
    "total",
    "result",
    "white/black",
    "maybe black",
    "ignored",
    "unknown",
]

RESULTS: tuple[Role, ...] = ("result", "white/black")
COUNTS: tuple[Role, ...] = ("black", "white", "total")
_USUAL: tuple[Role, ...] = ("code", "black", "white")
_OTHER_WORDS: dict[Role, set[str]] = {
    "total": {"total", "sum"},
    "maybe black": {"correct", "right"},
    "result": {"result", "feedback", "score", "response", "answer", "clue", "hint"},
    "code": {"guess", "guesses", "code", "combination"},
    "ignored": {"turn", "round", "row", "no", "nr", "index", "note", "notes", "comment", "date"},
}
_PLACE_WORDS = {"place", "places", "placed", "position", "positions", "pos", "spot", "spots"}
_ONE_PEG = re.compile(r"(peg|p|pos|position|place|slot|colou?r|digit)[ _]?[0-9]")
_GUESS_NUMBER = re.compile(r"guess[ _]*(#|no\.?|nr|number)")


class Heading(NamedTuple):
    """Each column's name and role, and the indexes of those whose role was only `assumed`."""

    names: list[str]
    roles: list[Role]
    assumed: list[int]

    def columns(self, *roles: Role) -> list[int]:
        """Return the indexes of the columns that have any of these roles."""
        return [index for index, role in enumerate(self.roles) if role in roles]

    @property
    def needed(self) -> list[int]:
        """The indexes of the columns that hold the code and its result."""
        return self.columns("code", "peg", *RESULTS, *COUNTS)

    @property
    def has_usual_order(self) -> bool:
        """Whether its counts are black and then white, as in a typed row."""
        counts = [self.roles[index] for index in self.columns(*COUNTS, "white/black")]
        return counts in ([], ["black", "white"])


def read_heading(cells: Sequence[str]) -> Heading | None:
    """Return what the cells would mean as a heading, or None if they could not be one."""
    names = [" ".join(cell.split()) for cell in cells]
    roles = _named_roles(names)
    if roles[0] in COUNTS and "code" in _missing(roles):  # As in `White,Black` over three columns.
        names, roles = ["", *names], ["unknown", *roles]
    elif not names[0] and len(_missing(roles)) > roles.count("unknown"):  # As in `,White,Black`.
        roles[0] = "unknown"

    missing = _missing(roles)
    unknown = [index for index, role in enumerate(roles) if role == "unknown"]
    if missing and len(missing) != len(unknown):
        return None
    for index, role in zip(unknown, missing, strict=False):
        roles[index] = role
    return Heading(names, roles, unknown if missing else [])


def _named_roles(names: list[str]) -> list[Role]:
    """Return the role that each name gives its column. One that two columns claim is unknown."""
    all_words = list(map(_words_of, names))
    kinds = results.meanings(word for words in all_words for word in words)
    roles = [_role(fold(name), words, kinds) for name, words in zip(names, all_words, strict=True)]
    if "black" not in roles:
        roles = ["black" if role == "maybe black" else role for role in roles]
    claimed_once = {role for role in set(roles) if roles.count(role) == 1} - {"maybe black"}
    roles = [role if role in {*claimed_once, "peg", "ignored"} else "unknown" for role in roles]

    spare: set[Role] = {"peg"} if "code" in roles else set()
    if {"black", "white"} <= set(roles):
        spare |= {"total", *RESULTS}
    elif set(COUNTS) & set(roles):
        spare |= set(RESULTS)
    return ["ignored" if role in spare else role for role in roles]


def _words_of(name: str) -> list[str]:
    """Split `White pegs`, `white_pegs` or `whitePegs` into lower-case words.

    A single letter counts only alone, or as in `B/W`. The "a" of "Make a guess" is not black.
    A name with a number in it has no words that count, as "1 black" is a result and not a name.
    """
    if re.search("[0-9]", name):
        return []
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", narrow(name))
    words = re.findall(r"[^\W\d_]+", spaced.lower())
    is_initials = len(words) == 1 or re.fullmatch(r"\w/\w", spaced)
    return words if is_initials else [word for word in words if len(word) > 1]


def _role(name: str, words: list[str], kinds: dict[str, results.Kind]) -> Role:
    if _ONE_PEG.fullmatch(name):
        return "peg"
    if name in ("", "#") or _GUESS_NUMBER.fullmatch(name):
        return "ignored"
    if _PLACE_WORDS.intersection(words):  # As in "right color, wrong place".
        if {"wrong", "wrongly", "incorrect", "not"}.intersection(words):
            return "white"
        if _OTHER_WORDS["maybe black"].intersection(words):
            return "black"
    if found := list(dict.fromkeys(kinds[word] for word in words if word in kinds)):
        if len(found) == 1:
            return found[0]
        return "result" if found[0] == "black" else "white/black"
    for role, known in _OTHER_WORDS.items():
        if known.intersection(words):
            # "Right color" is the whites on some sheets, and the total on others.
            return "unknown" if role == "maybe black" and len(words) > 1 else role
    return "unknown"


def _missing(roles: list[Role]) -> list[Role]:
    """Return the parts of a row that no column gives."""
    given = set(roles) | ({"code"} if "peg" in roles else set())
    if given.intersection(RESULTS) or len(given & set(COUNTS)) == 2:
        given |= {"black", "white"}
    return [role for role in _USUAL if role not in given]
