"""Save a game as people save it, and read it back. It must be read rightly, or refused."""

import csv
import re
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

SAMPLES = 500
KNOWN = {
    "guess": ["Guess", "code", "GUESSES", "Tipp", "Attempt"],
    "peg": ["Peg {}", "P{}", "{}"],
    "turn": ["Turn", "#", "Try", "Guess no.", "Zug"],
    "extra": ["Notes", "Comment", "Bemerkung"],
    "result": [
        {"black": "Black", "white": "White"},
        {"black": "B", "white": "W"},
        {"black": "red_pegs", "white": "white_pegs"},
        {"black": "Bulls", "white": "Cows"},
        {"black": "Schwarz", "white": "Wei\u00df"},
        {"black": "Bien plac\u00e9s", "white": "Mal plac\u00e9s"},
        {"black": "Right position", "white": "Wrong position"},
        {"black": "Placed", "total": "Total"},
        {"white": "Incorrectly placed", "total": "Total"},
        {"result": "Result"},
        {"result": "Black & White"},
        {"white/black": "Result (W/B)"},
        {"white/black": "Blancs/Noirs"},
    ],
}
UNKNOWN = {
    "guess": ["Guess", "Arvaus", "Number", "Attempt"],
    "peg": ["Peg {}", "Farbe {}"],
    "turn": ["Turn", "Kierros"],
    "extra": ["Notes", "Bemerkung"],
    "result": [
        {"black": "Musta", "white": "Valkoinen"},
        {"black": "N", "white": "B"},
        {"black": "Black", "white": "Valkoinen"},
        {"black": "Black dots", "white": "White dots"},
        {"black": "Exact", "total": "Right color"},
        {"black": "Correct position", "white": "Correct color"},
        {"black": "Oikein", "total": "Yhteensa"},
        {"result": "Tulos"},
        {"white/black": "Valkoinen/Musta"},
    ],
}
TITLES = [[], [], ["My game"], ["Bulls and Cows", "=====", ""], ["2026-12-25"], ["# mine, at home"]]


class Sheet(NamedTuple):
    palette: Palette
    turns: list
    columns: str
    titles: int
    text: str


def game(chance):
    """Return a palette, and some turns of a game with it."""
    pick = chance.choice
    palettes = [
        Palette.numbered(6),
        *map(parse_symbols, ["0-9", "RGBYOP", "red,orange,white,blue"]),
    ]
    palette = pick(palettes)
    size = Size(pick([3, 4, 4, 5]), len(palette.symbols))
    secret, *guesses = (random_code(size, chance) for _ in range(pick([2, 3, 6])))
    guesses = [guess for guess in guesses if guess != secret] or [secret]  # A win comes last.
    return palette, [(guess, score(secret, guess)) for guess in guesses]


def write_table(chance, rows):
    pick = chance.choice
    separator = pick([",", ";", "\t", "|", "markdown", "spaces"])
    end = pick(["\n", "\r\n", "\r", "\n\n"])
    if separator == "markdown":
        bar = pick(["|", ""]) if all(row[0] and row[-1] for row in rows) else "|"
        rows = [[f"**{name}**" for name in rows[0]], ["---"] * len(rows[0]), *rows[1:]]
        return "".join(f"{bar} {' | '.join(row)} {bar}{end}" for row in rows)
    if separator == "spaces":
        widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
        lined_up = ([cell or "-" for cell in row[:-1]] + row[-1:] for row in rows)
        return "".join("".join(map(str.ljust, row, widths)) + end for row in lined_up)
    quoting = pick([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    out = StringIO()
    csv.writer(out, delimiter=separator, lineterminator=end, quoting=quoting).writerows(rows)
    return out.getvalue()


def sheet(chance, names):
    pick = chance.choice
    palette, turns = game(chance)
    places = range(len(turns[0][0]))
    peg, gap = pick(names["peg"]), pick(["", " "]) if len(palette.symbols[0]) == 1 else " "
    pegs = [(at, peg.format(at + 1)) for at in places]
    groups = [pick([[("guess", pick(names["guess"]))]] * 2 + [pegs])]
    groups += [[column] for column in pick(names["result"]).items()]
    groups = pick([[], [[("turn", pick(names["turn"]))]]]) + groups
    groups += pick([[], [[("extra", pick(names["extra"]))]]])
    columns = [column for group in pick([groups, chance.shuffled(groups)]) for column in group]
    count, turn = pick(["{}", "{}", "{}.0", "{},00"]), pick(["{}", "#{}", "{}."])
    pair = pick(["{},{}", "{}/{}", "{} {}", "[{}, {}]", "({},{})"])
    rows = []
    for number, (guess, (black, white)) in enumerate(turns, 1):
        cells = dict(enumerate(map(palette.write, guess)))
        cells |= {"guess": gap.join(cells.values()), "turn": turn.format(number)}
        counts = {"black": black, "white": white, "total": black + white}
        cells |= {role: count.format(value) for role, value in counts.items()}
        cells["result"] = pick([pair, "{}A{}B" if names is KNOWN else pair]).format(black, white)
        cells["white/black"] = pair.format(white, black)
        cells["extra"] = pick(
            ["", "good", "1122, maybe", "#1 choice", '"', "idea: no red", "# of reds?"]
        )
        rows.append([cells[key] for key, _ in columns])
    if columns[0][0] == "turn":
        rows = pick([rows, rows[::-1], chance.shuffled(rows)])
    role_of = {"extra": "-"} | dict.fromkeys(places, "peg")
    title = pick(TITLES)
    text = "".join(f"{line}\n" for line in title)
    text += write_table(chance, [[name for _, name in columns], *rows])
    titles = sum(line[:1].isalnum() for line in title)
    return Sheet(palette, turns, ",".join(role_of.get(k, k) for k, _ in columns), titles, text)


def sheets(names):
    chance = Chance("tables")
    return (sheet(chance, names) for _ in range(SAMPLES))


def test_a_table_with_known_names_is_read_with_no_note_but_its_titles():
    for palette, turns, _, titles, text in sheets(KNOWN):
        found, notes = read_row_file(text, Board(palette))
        assert (found, len(notes)) == (turns, titles), text


def test_unknown_names_are_refused_with_the_right_columns_and_every_offer_is_true():
    offer = r"--columns (\S+) +line \d+ is (.*) with (\d) black, (\d) white"
    for palette, played, columns, _, text in sheets(UNKNOWN):
        with pytest.raises(Refusal) as refusal:
            read_row_file(text, Board(palette))
        offers = re.findall(offer, str(refusal.value))
        # Turns that are in order already need not be named.
        [right] = [
            roles for roles, *_ in offers if roles in (columns, columns.replace("turn", "-"))
        ]
        assert read_row_file(text, Board(palette), parse_columns(right)).turns == played, text
        for roles, code, black, white in offers:
            try:
                turns = read_row_file(text, Board(palette), parse_columns(roles)).turns
            except Refusal as wrong:
                # An offer that makes an early win is still shown, as it may be the true one.
                if "is a win" not in str(wrong):
                    raise
            else:
                assert (palette.read(code), (int(black), int(white))) in turns, text


@pytest.mark.parametrize("names", [KNOWN, UNKNOWN], ids=["known", "unknown"])
def test_stated_columns_read_every_table(names):
    for palette, turns, columns, titles, text in sheets(names):
        found, notes = read_row_file(text, Board(palette), parse_columns(columns))
        assert (found, len(notes)) == (turns, titles), text


def typed_file(chance):
    """Return a palette, a game, and a file that has a typed row for each of its turns."""
    pick = chance.choice
    palette, turns = game(chance)
    gap = pick(["", "", " ", ","] if len(palette.symbols[0]) == 1 else [" ", ","])
    code = pick(["{}", "{}", "{}", "[{}]", "`{}`"])
    between = pick(["=", " = ", ": ", " -> ", " ", ",", "\t", " | "])
    result = pick(["{},{}", "{} {}", "{}A{}B", "**{}** black {} white", "Bulls: {} Cows: {}"])
    start = pick(["", "", "- ", "{}. ", "Guess {}: ", "#{} ", "{} ", "{},"])
    lines = [
        start.format(number)
        + code.format(gap.join(map(palette.write, guess)))
        + between
        + result.format(*answer)
        for number, (guess, answer) in enumerate(turns, 1)
    ]
    if start in ("{} ", "{},") and len(turns) == 1:  # The manual asks for no number on a lone row.
        lines = [lines[0][2:]]
    lines = pick([lines, lines[::-1]]) if "{}" in start else lines
    return palette, turns, "\n".join(pick(TITLES) + lines)


def test_typed_rows_are_read_or_else_refused_with_the_right_length():
    chance, refused = Chance("typed"), 0
    for _ in range(SAMPLES):
        palette, turns, text = typed_file(chance)
        pegs = len(turns[0][0])
        try:
            found = read_row_file(text, Board(palette)).turns
        except Refusal as refusal:
            found, refused = read_row_file(text, Board(palette, pegs)).turns, refused + 1
            lengths = re.findall(r"--pegs (\d)", str(refusal))
            found = found if str(pegs) in lengths else refusal
        assert found == turns, text
    assert 0 < refused < SAMPLES / 10
