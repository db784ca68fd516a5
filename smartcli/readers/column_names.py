"""What the name of a column says that it holds.

A name is known only if all of it is, apart from case, accents, punctuation, plurals and fillers. So
`No. of white pegs` and `White (wrong place)` are white, and `White dots` is unknown.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, product

from smartcli.engines import results
from smartcli.engines.text import words
from smartcli.readers.columns import result_roles

UNKNOWN, TWO_MEANINGS = "", "unclear"
SMALL_WORDS = {*words("&, and, are, at, but, in, my, of, on, pegs, the, then, vs, with, your")}

_DISCS = {pair[0]: "black" for pair in results.DISCS} | {pair[1]: "white" for pair in results.DISCS}
_TURN = re.compile(r"(?i)(guess ?)?(#|no|nr)\.?|guess number")


def _list(text: str) -> list[str]:
    return text.split(", ")


def _singular(word: str) -> str:
    """Drop a plural's s, but not that of `guess` or of a short word such as `pos`."""
    return re.sub("(?<=..[^s])s$", "", word)


def _phrases(*lists: str) -> list[str]:
    """Take a name from each list in every way: "a, b" and "x" give "a x" and "b x"."""
    return [" ".join(phrase) for phrase in product(*map(_list, lists))]


_FILLERS = SMALL_WORDS | {
    *map(_singular, words("peg, pin, key, count, number, no, nr, match, matches"))
}
_DIGIT = "0, 1, 2, 3, 4, 5, 6, 7, 8, 9"
_COLOR = "right color, right colour, right digit, correct color, correct colour, correct digit"
_PLACE = "place, placed, position, pos, spot"
_RIGHT = "right, correct, correctly, well"
_WRONG = "wrong, wrongly, incorrect, incorrectly, not, not right, not correct"
_OWNER = (
    "game, player, guesser, puzzle, secret, user, bot, Spiel, Spieler, partie, joueur, partida,"
    " jugador, partita, giocatore, spel, speler, jogo, jogador, игра, игрок"
)
_LEFT = _list("left, remaining, übrig, restant, restante, restanti")  # A note, as in Tries left.
# The names for each role, as people spell them. A plural that adds only an s need not be listed.
# A result's words, such as Bull, are known too.
_NAMES = {
    "guess": _list("guess, guesses, code, combination"),
    "peg": [
        *_list(_DIGIT),
        *_phrases("p, pos, position, place, slot, color, colour, digit", _DIGIT),
    ],
    "black": [
        *_phrases(_RIGHT, _PLACE),
        *_phrases(_COLOR, _RIGHT, _PLACE),
        *_list("schwarz, schwarze, Bullen, noir, noire, bien placé, bien placée, taureaux"),
        *_list("negro, negra, fija, toro, nero, nera, neri, nere, preto, preta, touro"),
        *_list("zwart, zwarte, stieren, быки"),
    ],
    "white": [
        *_phrases(_WRONG, _PLACE),
        *_phrases(_COLOR, _WRONG, _PLACE),
        *_list("weiß, weiße, Kühe, blanc, blanche, mal placé, mal placée, vache"),
        *_list("blanco, blanca, pica, vaca, bianco, bianca, bianchi, bianche, branco, branca"),
        *_list("wit, witte, koeien, коровы"),
    ],
    TWO_MEANINGS: _list(_COLOR),
    "total": _list("total correct, total, sum"),
    "result": _list("result, feedback, score, response, answer, clue, hint"),
    "note": _list("note, comment, date"),
    "game": [*_list(_OWNER), *_phrases(_OWNER, "ID"), "name", "who"],
    "turn": _list(
        "turn, try, tries, attempt, move, round, row, index, Zug, Runde, Versuch, tour, essai,"
        " coup, turno, intento, ronda, tentativo, tentativa, mossa, beurt, poging, jogada, ход"
    ),
}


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
    return [part[0] for part in _part().finditer(_plainly(text))]


@cache
def _part() -> re.Pattern[str]:
    """Return the pattern for a known name, in a group called after its role, or any other word."""

    def any_of(names: Iterable[str]) -> str:
        return "|".join(sorted(map(_plainly, names), key=len, reverse=True))

    patterns = {role: any_of(names) for role, names in _NAMES.items()}
    patterns["note"] += rf"|(\w+ )?({any_of(_LEFT)})"
    groups = [rf"\b(?P<{role}>{pattern})\b" for role, pattern in patterns.items()]
    return re.compile("|".join([*groups, r"\S+"]))


def _plainly(name: str) -> str:
    """Turn `No. of whitePeg(s)` into `white`, and `Bien placés` into `bien place`."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\w)\(s\)|(?<=^[BW])(?=[BW]$)", " ", name)
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold()))
    found = re.findall(rf"[^\W\d_]+|[0-9]+|[\ufffd{''.join(_DISCS)}]", letters)
    singular = [_DISCS.get(word, _singular(word)) for word in found]
    return " ".join(word for word in singular if word not in _FILLERS)


def _role_of(name: str, result_words: dict[str, results.Kind]) -> str:
    """Return the role of a name that may have several parts, as `result white black` has."""
    found = _part().finditer(name)
    parts = [part.lastgroup or result_words.get(part[0], UNKNOWN) for part in found]
    match list(dict.fromkeys(parts)):
        case ["black", "white"] | ["result", "black", "white"]:
            return "black/white"
        case ["white", "black"] | ["result", "white", "black"]:
            return "white/black"
        case [role]:
            return role
    return UNKNOWN
