"""What the name of a column says about its role.

A name is known only if all of it is, apart from fillers: `No. of white pegs` is white. Any other
name is doubtful, though it may still suggest a role, as `White dots` does.
"""

import re

from smartcli.engines import results
from smartcli.engines.text import fold

# The words for black and white are those of a result, and these are the others.
_WORDS = {
    "total": "totals?|sums?",
    "result": "(result|feedback|score|response|answer|clue|hint)s?",
    "guess": "guess(es)?|codes?|combinations?",
    "peg": "[0-9]",
    "-": "(turn|try|attempt|move|round|row|no|nr|index|note|comment|date)s?|tries",
}
_RIGHT, _PLACE = "(right|correct|correctly|well) ", "(placed?|position|pos|spot)s?"
_RIGHT_COLOR = f"({_RIGHT}(colou?rs? |digits? )?)?"
# The gap in `whitePegs`, and the letters of `peg(s)`, `Ann's` and `Make a guess`.
_BETWEEN_WORDS = r"(?<=[a-z])(?=[A-Z])|(?<=\w) ?\(\w\)|'s\b|\ba (?!and )(?=\w\w)"
_DISCS = {pair[0]: "black" for pair in results.DISCS} | {pair[1]: "white" for pair in results.DISCS}
_PICTURE = "[\u25a0-\u2bff\U0001f000-\U0001faff]"  # A shape or an emoji counts as a word.
# These are made in order, on whole words. They turn `No. of whitePegs` into `white`.
_REWRITES = {
    "guess (number|no|nr)|s no": "turn",
    "(peg|pin|key|count|number)s?|match(es)?|no of|of|the|my|your|and|then|vs|but|in": "",
    "(p|pos|position|place|slot|colou?r|digit)(?= [0-9])|(?<=total )correct": "",
    f"{_RIGHT_COLOR}((wrong|incorrect)(ly)? |not ({_RIGHT})?){_PLACE}": "white",
    f"{_RIGHT_COLOR}{_RIGHT}{_PLACE}": "black",
    "(black|white|[abw])(black|white|[abw])": r"\1 \2",
}


def named_roles(names: list[str]) -> tuple[list[str], list[int]]:
    """Return the role that each name suggests, or "", and the columns whose names are in doubt."""
    words = list(map(_words_of, names))
    letters = "".join(each[0] if len("".join(each)) == 1 else " " for each in words)
    if run := re.search("abc(defgh|defg|def|de|d)?", letters):  # Pegs, and not a black and a white.
        words[run.start() : run.end()] = [[digit] for digit in "12345678"[: len(run[0])]]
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
    words = re.findall(rf"[^\W\d_]+|[0-9]\w*|{_PICTURE}", fold(spaced))
    words = [_DISCS.get(word, word) for word in words]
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
