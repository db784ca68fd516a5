"""Save a game as people save tables, read it back, and see that nothing is wrong in silence."""

import csv
import re
from contextlib import suppress
from io import StringIO
from typing import NamedTuple

import pytest

from smartcli.engines.chance import Chance
from smartcli.engines.errors import Refusal
from smartcli.engines.mastermind import Size, random_code, score
from smartcli.engines.palette import Palette, parse_symbols
from smartcli.readers.columns import parse_columns
from smartcli.readers.row_files import read_row_file
from smartcli.readers.rows import Board

KNOWN = {
    "guess": ["Guess", "code", "GUESSES"],
    "peg": ["Peg {}", "P{}", "{}"],
    "turn": ["Turn", "#", "Try", "Guess no."],
    "extra": ["Notes", "Comment"],
    "result": [
        {"black": "Black", "white": "White"},
        {"black": "red_pegs", "white": "white_pegs"},
        {"black": "Bulls", "white": "Cows"},
        {"black": "Right position", "white": "Wrong position"},
        {"black": "Placed", "total": "Total"},
        {"white": "Incorrectly placed", "total": "Total"},
        {"result": "Result"},
        {"result": "Black & White"},
        {"white/black": "Result (W/B)"},
    ],
}
UNKNOWN = {
    "guess": ["Guess", "Versuch", "Number", "Attempt"],
    "peg": ["Peg {}", "Farbe {}"],
    "turn": ["Turn", "Zug"],
    "extra": ["Notes", "Bemerkung"],
    "result": [
        {"black": "Schwarz", "white": "Wei\u00df"},
        {"black": "Black", "white": "Blancs"},
        {"black": "Black dots", "white": "White dots"},
        {"black": "Exact", "total": "Right color"},
        {"white": "Blancas", "total": "Total"},
        {"result": "Ergebnis"},
        {"white/black": "Blancs/Noirs"},
    ],
}
TITLES = [[], [], ["My game"], ["Bulls and Cows", "=====", ""], ["2026-12-25"], ["# mine, at home"]]


class Sheet(NamedTuple):
    palette: Palette
    turns: list
    roles: list
    titles: int
    text: str


def write_table(chance, rows):
    pick = chance.choice
    separator, end = pick([",", ";", "\t", "|", "markdown"]), pick(["\n", "\r\n", "\r"])
    if separator == "markdown":
        rows = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
        return "".join(f"| {' | '.join(map(str, row))} |{end}" for row in rows)
    quoting = pick([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    out = StringIO()
    csv.writer(out, delimiter=separator, lineterminator=end, quoting=quoting).writerows(rows)
    return out.getvalue()


def sheet(chance, names):
    pick = chance.choice
    palette = parse_symbols(pick(["1-6", "0-9", "RGBYOP", "red,orange,white,blue"]))
    size = Size(pick([3, 4, 4, 5]), len(palette.symbols))
    secret, *guesses = (random_code(size, chance) for _ in range(pick([2, 3, 6])))
    turns = [(guess, score(secret, guess)) for guess in guesses]
    peg, gap = pick(names["peg"]), pick(["", " "]) if len(palette.symbols[0]) == 1 else " "
    pegs = [(at, peg.format(at + 1)) for at in range(size.pegs)]
    groups = [pick([[("guess", pick(names["guess"]))]] * 2 + [pegs])]
    groups += [[column] for column in pick(names["result"]).items()]
    groups = pick([[], [[("turn", pick(names["turn"]))]]]) + groups
    groups += pick([[], [[("extra", pick(names["extra"]))]]])
    columns = [column for group in pick([groups, chance.shuffled(groups)]) for column in group]
    count, turn = pick(["{}", "{}", "{}.0", "{},00"]), pick(["{}", "#{}", "{}."])
    pair = pick(["{},{}", "{}/{}", "{} {}", "[{}, {}]", "({},{})"])
    rows = [[name for _, name in columns]]
    for number, (guess, (black, white)) in enumerate(turns, 1):
        cells = dict(enumerate(map(palette.write, guess)))
        cells |= {"guess": gap.join(cells.values()), "turn": turn.format(number)}
        counts = {"black": black, "white": white, "total": black + white}
        cells |= {role: count.format(value) for role, value in counts.items()}
        cells["result"] = pick([pair, "{}A{}B"]).format(black, white)
        cells["white/black"] = pair.format(white, black)
        cells["extra"] = pick(["", "good", "1122, maybe", "#1 choice"])
        rows.append([cells[key] for key, _ in columns])
    role_of = {"turn": "-", "extra": "-"} | dict.fromkeys(range(size.pegs), "peg")
    title = pick(TITLES)
    text = "".join(f"{line}\n" for line in title) + write_table(chance, rows)
    titles = sum(bool(line) and not line.startswith("#") for line in title)
    return Sheet(palette, turns, [role_of.get(key, key) for key, _ in columns], titles, text)


def sheets(names):
    chance = Chance("tables")
    return (sheet(chance, names) for _ in range(400))


def test_a_table_with_known_names_is_read_with_no_note_but_its_titles():
    for palette, turns, _, titles, text in sheets(KNOWN):
        found, notes = read_row_file(text, Board(palette))
        assert (found, len(notes)) == (turns, titles), text


def test_a_misread_column_is_named_with_the_columns_that_were_assumed():
    right = wrong = 0
    for palette, turns, roles, _, text in sheets(UNKNOWN):
        with suppress(Refusal):
            found, notes = read_row_file(text, Board(palette))
            right += found == turns
            if found != turns:
                wrong += 1
                assumed = re.search(r"--columns (\S+)", " ".join(notes))
                assert assumed, text
                columns = parse_columns(assumed[1])
                misread = [at for at, role in enumerate(roles) if role != columns[at]]
                assert all(f"column {at + 1} (" in notes[-1] for at in misread), text
                assert read_row_file(text, Board(palette), columns).turns == found, text
    assert right > 150
    assert wrong > 50


@pytest.mark.parametrize("names", [KNOWN, UNKNOWN], ids=["known", "unknown"])
def test_stated_columns_read_every_table(names):
    for palette, turns, roles, titles, text in sheets(names):
        found, notes = read_row_file(text, Board(palette), parse_columns(",".join(roles)))
        assert (found, len(notes)) == (turns, titles), text
