"""From a table's heading to the `--columns` that it could stand for.

`Turn,Guess,White,Red` is `-,guess,white,black`. A name is known only if all of it is. Any other is
doubtful, even `White dots`, which we take for white. If a role is still missing, the columns that
have none are assumed to be in the usual order, so `Zug,Weiß,Rot` is `guess,black,white`.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from smartcli.engines import results
from smartcli.engines.text import fold, listing, quote
from smartcli.readers.columns import Columns, result_roles, without_spares

_COUNT = "[0-9](,0+)?"  # In much of the world, 1.0 is written 1,0.
# The words for black and white are those of a result, and these are the others.
_WORDS = {
    "total": "totals?|sums?",
    "result": "(result|feedback|score|response|answer|clue|hint)s?",
    "guess": "guess(es)?|codes?|combinations?",
    "peg": "[0-9]",
    "-": "(turn|try|attempt|move|round|row|no|nr|index|note|comment|date)s?|tries",
}
_LETTERED_PEGS = {letter: [str(number)] for number, letter in enumerate("abcdefgh", 1)}
_RIGHT, _PLACE = "(right|correct|correctly|well) ", "(placed?|position|pos|spot)s?"
_RIGHT_COLOR = f"({_RIGHT}(colou?rs? |digits? )?)?"
# The gap in `whitePegs`, and the letters of `peg(s)`, `Ann's` and `Make a guess`.
_BETWEEN_WORDS = r"(?<=[a-z])(?=[A-Z])|(?<=\w) ?\(\w\)|'s\b|\ba (?!and )(?=\w\w)"
# These are made in order, on whole words. They turn `No. of whitePegs` into `white`.
_REWRITES = {
    "guess (number|no|nr)|s no": "turn",
    "(peg|pin|key|count|number)s?|match(es)?|no of|of|the|my|your|and|then|vs|but|in": "",
    "(p|pos|position|place|slot|colou?r|digit)(?= [0-9])|(?<=total )correct": "",
    f"{_RIGHT_COLOR}((wrong|incorrect)(ly)? |not ({_RIGHT})?){_PLACE}": "white",
    f"{_RIGHT_COLOR}{_RIGHT}{_PLACE}": "black",
    "(black|white|[abw])(black|white|[abw])": r"\1 \2",
}


class Heading(NamedTuple):
    """The `columns` that a heading stands for, and the names of the `doubtful` ones by index."""

    columns: Columns
    doubtful: dict[int, str]
    names_a_count: bool  # Whether it says what at least one column of the result is.

    def notes(self, line: int) -> list[str]:
        """Return one line that says what each doubtful column was taken for, if there are any."""
        taken = [
            f"column {at + 1} ({quote(name)}) was "
            + ("ignored" if self.columns[at] == "-" else f"taken for {self.columns[at]}")
            for at, name in self.doubtful.items()
        ]
        option = f"That is --columns {','.join(self.columns)} (give your own if it is wrong)."
        return [f"In line {line}, {listing(taken)}. {option}"] if taken else []


def could_be_heading(names: list[str]) -> bool:
    """Tell whether there are 2 to 100 names, with no `=`, and no numbers but pegs' 1, 2, 3."""
    bare = [name.lstrip("#| ") for name in names]
    numbers = ",".join(name for name in bare if re.match("[0-9](?!st|nd|rd|th)", name))
    is_a_run = "1,2,3,4,5,6,7,8".startswith(numbers) and numbers in ",".join(bare)
    return 2 <= len(names) <= 100 and "=" not in "".join(names) and is_a_run and numbers != "1"


def read_heading(names: list[str], below: list[str]) -> Iterator[Heading]:
    """Yield each thing that the names could mean, given the cells of the row `below` them."""
    roles, unknown = _named_roles(names)
    if len(below) == len(names) + 1 and not {"guess", "peg", ""} & {*roles}:
        yield from read_heading(["", *names], below)  # The column of guesses has no name.
    below = below + [""] * len(names)
    if "guess" in roles and re.fullmatch(r"#?[0-9]\.?|#[0-9]+", below[at := roles.index("guess")]):
        # That column only numbers the guesses, if some other column can hold them.
        roles[at] = "-" if "peg" in roles else "" if "" in roles else "guess"
    counts = [role for role in result_roles(roles) if role not in roles]
    for assumed in _assumptions(roles, counts, below):
        columns = without_spares([assumed.get(at, role) for at, role in enumerate(roles)])
        if not assumed or _suits(below, columns):
            doubtful = {at: names[at] for at in sorted({*unknown, *assumed})}
            yield Heading(columns, doubtful, names_a_count=len(counts) < 2)


def _assumptions(roles: list[str], counts: list[str], below: list[str]) -> Iterator[dict[int, str]]:
    """Yield each way to find the missing `counts`, and any missing guess, in the other columns."""
    free = [at for at, role in enumerate(roles) if not role]
    digits = [at for at in free if re.fullmatch(_COUNT, below[at])]
    if digits[len(counts) :] and digits[0] == 0 and below[0] == "1" and 1 not in digits:
        del digits[0], free[0]  # That column counts the turns.
    runs = [digits[start : start + len(counts)] for start in range(len(digits) - len(counts) + 1)]
    endings = [dict(zip(run, counts, strict=True)) for run in runs] if counts else [{}]
    scores = [at for at in free if len(below[at]) > 1 and results.readings(below[at])]
    if len(counts) == 2 and len(scores) == 1:
        endings.append({scores[0]: "result"})
    if "guess" in roles or "peg" in roles:
        yield from endings
        return
    guesses = [at for at, role in enumerate(roles) if role in ("", "-") and len(below[at]) > 1]
    for ending in endings:
        yield from (ending | {at: "guess"} for at in guesses if at not in ending)
        if len(pegs := [at for at in free if at < min(ending, default=len(roles))]) > 1:
            yield ending | dict.fromkeys(pegs, "peg")


def _suits(cells: list[str], columns: Columns) -> bool:
    """Tell whether a row has no cell too many, and has its counts or its result in place."""
    given = [cells[columns.index(role)] for role in result_roles(columns)]
    are_counts = all(re.fullmatch(_COUNT, cell) for cell in given)
    is_result = len(given) == 1 and bool(results.readings(given[0]))
    return (are_counts or is_result) and not any(cells[len(columns) :])


def _named_roles(names: list[str]) -> tuple[list[str], list[int]]:
    """Return the role that each name suggests, or "", and the columns whose names are in doubt."""
    words = list(map(_words_of, names))
    if all([letter] in words for letter in "abc"):  # These are pegs, and not a black and a white.
        words = [_LETTERED_PEGS.get(" ".join(each), each) for each in words]
    kinds = results.meanings(word for each in words for word in each)
    found = [_meaning(each, kinds) for each in words]
    for at, each in enumerate(words):
        if each in (["correct"], ["right"]) and all(role != "black" for role, _ in found):
            found[at] = "black", True
    # Pegs are read from left to right, so they are in doubt unless they are numbered that way.
    pegs = "".join(words[at][0] for at, meaning in enumerate(found) if meaning == ("peg", True))
    is_in_order = "12345678".startswith(pegs.removeprefix("0"))
    found = [(role, known and (role != "peg" or is_in_order)) for role, known in found]
    roles = []
    for role, known in found:  # A role goes to one column, and a known name has the first claim.
        rivals = found.count((role, True)) + found.count((role, False)) * (not known)
        is_shared = role == "-" or (role == "peg" and (known or ("peg", True) not in found))
        roles.append(role if rivals == 1 or is_shared else "")
    return roles, [at for at, (_, known) in enumerate(found) if not (known and roles[at])]


def _words_of(name: str) -> list[str]:
    spaced = re.sub(_BETWEEN_WORDS, " ", name.replace("#", " number "))
    words = re.findall(r"[^\W\d_]+|[0-9]\w*", fold(spaced))
    for pattern, replacement in _REWRITES.items():
        words = re.sub(rf"\b(?:{pattern})\b", replacement, " ".join(words)).split()
    return ["turn"] if name in ("", "#") else words


def _meaning(words: list[str], kinds: dict[str, results.Kind]) -> tuple[str, bool]:
    """Return the role that a name's words suggest, and whether they all agree on it."""
    found = [
        kinds.get(word) or next((role for role in _WORDS if re.fullmatch(_WORDS[role], word)), "")
        for word in words
    ]
    counts = list(dict.fromkeys(role for role in found if role in ("black", "white")))
    role = next((role for role in [*counts, *_WORDS] if role in found), "")
    if len(counts) == 2:
        role = "result" if role == "black" else "white/black"
    is_known = bool(role) and set(found) <= {role, *counts, "result"}
    is_misleading = role == "guess" and not is_known and "guess" not in words  # `Codes left`.
    return "" if is_misleading else role, is_known
