"""What the name of a column says that it holds.

A name is known only if all of it is, apart from case, accents, punctuation, plurals and fillers. So
`No. of white pegs` and `White (wrong place)` are white, and `White dots` is unknown.
"""

import re
import unicodedata
from itertools import accumulate

from smartcli.engines import results
from smartcli.engines.text import words
from smartcli.readers.columns import result_roles

UNKNOWN, TWO_MEANINGS = "", "unclear"
SMALL_WORDS = {*words("&, and, are, at, but, in, my, of, on, pegs, the, then, vs, with, your")}

_FILLERS = {*SMALL_WORDS, "peg", "pin", "key", "count", "number", "no", "nr", "match", "matche"}
_DISCS = {pair[0]: "black" for pair in results.DISCS} | {pair[1]: "white" for pair in results.DISCS}
_COLOR, _PLACE = "(right|correct) (colou?r|digit)", "(placed?|position|pos|spot)"
# The names for each role, as `_plainly` writes them. A result's words, such as Bull, are known too.
_NAMES = {
    "guess": "guess|guesse|code|combination",
    "peg": "((p|pos|position|place|slot|colou?r|digit) )?[0-9]",
    "black": f"({_COLOR} )?(right|correct|correctly|well) {_PLACE}|schwarze?|noire?|negr[oa]"
    "|ner[oaie]|zwarte?|pret[oa]|fija|toro|touro|bien placee?|taureaux|bullen|stieren|быки",
    "white": f"({_COLOR} )?(wrong|wrongly|incorrect|incorrectly|not|not right|not correct) {_PLACE}"
    "|weisse?|blanc|blanche|blanc[oa]|bianc([oa]|h[ie])|wit|witte|branc[oa]|pica|vaca"
    "|mal placee?|vache|kuhe|koeien|коровы",
    TWO_MEANINGS: _COLOR,
    "total": "total correct|total|sum",
    "result": "result|feedback|score|response|answer|clue|hint",
    "note": r"note|comment|date|(\w+ )?(left|remaining|ubrig|restant[ei]?)",  # Such as Tries left.
    "game": "(game|player|guesser|puzzle|secret|user|bot|spiel|spieler|partie|joueur|partida"
    "|jugador|partita|giocatore|spel|speler|jogo|jogador|игра|игрок)( id)?|name|who",
    "turn": "turn|try|trie|attempt|move|round|row|index|zug|runde|versuch|tour|essai|coup|turno"
    "|intento|ronda|tentativ[oa]|mossa|beurt|poging|jogada|ход",
}
_TURN = re.compile(r"(?i)(guess ?)?(#|no|nr)\.?|guess number")
_PART = re.compile(
    "|".join(rf"\b(?P<{role}>{names})\b" for role, names in _NAMES.items()) + r"|\S+"
)


def roles_of(names: list[str]) -> list[str]:
    """Return what each name in a heading says: a key of `_NAMES`, two with a `/`, or `UNKNOWN`.

    That can depend on the other names. B is white beside A, and is a peg among A, B, C and D.
    """
    plain = ["turn" if _TURN.fullmatch(name) else _plainly(name) for name in names]
    letters = "".join(name if len(name) == 1 else " " for name in plain)
    if run := re.search("abc(defgh|defg|def|de|d)?", letters):
        plain[run.start() : run.end()] = "12345678"[: len(run[0])]
    result_words = results.meanings(" ".join(plain).split())
    roles = [_role_of(name, result_words) for name in plain]
    if "correct" in plain and "black" not in roles:  # Beside Exact, it would be something else.
        roles[plain.index("correct")] = "black"
    pegs = "".join(name[-1] for name, role in zip(plain, roles, strict=True) if role == "peg")
    # Pegs are read from left to right, so none may be out of order, or misspelt as `Pge 4`.
    is_in_order = "12345678".startswith(pegs.removeprefix("0"))
    has_a_stray = any(name.endswith(f" {len(pegs) + 1}") for name in plain)
    return roles if is_in_order and not has_a_stray else [r.replace("peg", UNKNOWN) for r in roles]


def names_a_result(text: str) -> bool:
    """Tell whether a line names each part of a result once, and half of its words are known."""
    roles = roles_of(_parts_of(text))
    needed = result_roles(roles)
    counts = [role for role in roles if role in needed]
    return sorted(counts) == sorted(needed) and 2 * roles.count(UNKNOWN) <= len(roles)


def may_give_another_order(text: str) -> bool:
    """Tell whether a remark names a white with no black before it, or a total in its place.

    `Bulls and Cows` does not, and `Bulls and Cows, cows first` does. Single letters are taken
    apart from the words, so that the "a" of `a game, whites first` is no black.
    """
    parts = ["black" if part in ("right", "correct") else part for part in _parts_of(text)]
    for names in [part for part in parts if part[1:]], [part for part in parts if not part[1:]]:
        roles = roles_of(names)
        leads = accumulate((role == "black") - (role in ("white", TWO_MEANINGS)) for role in roles)
        is_for_white = "white" not in roles and ("black" in roles or "first" in names)
        if any(lead < 0 for lead in leads) or ("total" in roles and is_for_white):
            return True
    return False


def _parts_of(text: str) -> list[str]:
    """Split a line into known names, such as `wrong place`, and other words."""
    return [part[0] for part in _PART.finditer(_plainly(text))]


def _plainly(name: str) -> str:
    """Turn `No. of whitePeg(s)` into `white`, and `Bien placés` into `bien place`."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\w)\(s\)|(?<=^[BW])(?=[BW]$)", " ", name)
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold()))
    found = re.findall(rf"[^\W\d_]+|[0-9]+|[\ufffd{''.join(_DISCS)}]", letters)
    singular = [_DISCS.get(word, re.sub("(?<=..[^s])s$", "", word)) for word in found]
    return " ".join(word for word in singular if word not in _FILLERS)


def _role_of(name: str, result_words: dict[str, results.Kind]) -> str:
    """Return the role of a name that may have several parts, as `result white black` has."""
    parts = [part.lastgroup or result_words.get(part[0], UNKNOWN) for part in _PART.finditer(name)]
    match list(dict.fromkeys(parts)):
        case ["black", "white"] | ["result", "black", "white"]:
            return "black/white"
        case ["white", "black"] | ["result", "white", "black"]:
            return "white/black"
        case [role]:
            return role
    return UNKNOWN
