"""The round trip, with what a reader might skip: remarks, notes, tallies and a second game.

A file is read rightly, or else it is refused and its owner does just what the refusal says.
"""

import re
from collections import Counter

from smartcli.engines.chance import Chance
from smartcli.engines.errors import Refusal
from smartcli.readers.columns import parse_columns
from smartcli.readers.row_files import read_row_file
from smartcli.readers.rows import Board
from tests.readers.test_round_trip import SAMPLES, game, write_table

# Each way to write a result, and the remarks that its owner might put beside it.
RESULTS = {
    "{black}{gap}{white}": ["My game", "Bulls and Cows", "black first, then white", "Day 3"],
    "{white}{gap}{black}": ["whites first", "cows first", "score is white/black", "W/B"],
    "{total}{gap}{black}": ["total, then placed", "right digits first"],
    "{white} cows {black} bulls": ["Cows and Bulls", "whites first", "Sunday, with Ann"],
    "{black}A{white}B": ["B is for white", "My game"],
    "{xs}{os}.": ["X = correct, O = misplaced", "My game"],
    "{swapped}.": ["O = correct, X = misplaced", "o is good and x is half good"],
}
NOTES = ["", "good", "# of reds?", "#1 choice", "so close", "white next", "1122, maybe"]
SECOND_GAMES = [None, None, None, "Player", "Game", "## Game 2", "win"]
OFFER = re.compile(r"(--\w+) (\S+) +line \d+ is (.*) with (\d) black, (\d) white")


def write_result(form, gap, result):
    black, white = result
    marks = {"xs": "X" * black, "os": "O" * white, "swapped": "O" * black + "X" * white}
    text = form.format(black=black, white=white, total=black + white, gap=gap, **marks)
    return "0" if text == "." else text.replace(".", "-")


class Owner:
    """Someone with one game's `turns`, who saves them in their own way and can change the file."""

    def __init__(self, chance):
        pick, self._chance = chance.choice, chance
        self.palette, self.turns = game(chance)
        self.form, self._gap = pick(list(RESULTS)), pick([",", " ", "/"])
        self._is_table = pick([True, False]) and "total" not in self.form
        self._second = pick(SECOND_GAMES)
        self._remark, self._place = pick(RESULTS[self.form]), pick(["title", 0, 1, -1])
        self._tally = pick(["", "", "", "3", "3" if self._is_table else "Total,3,4"])
        self._seed = pick(range(10**6))
        self._won = (self.turns[0][0], (len(self.turns[0][0]), 0))
        self.options = {}

    def text(self):
        chance = Chance(self._seed)  # The same looks each time.
        games = [("1", turn) for turn in self.turns]
        if self._second:
            games = [("1", self._won)] * (self._second == "win") + games + [("2", self.turns[0])]
        rows = [
            (who, self.palette.write(guess), write_result(self.form, self._gap, result))
            for who, (guess, result) in games
        ]
        lines = self._table(chance, rows) if self._is_table else self._typed(chance, rows)
        if self._second == "## Game 2":
            lines.insert(-1, self._second)
        if self._place == "title":
            lines.insert(0, self._remark)
        else:
            lines.insert(len(lines) if self._place < 0 else self._place, f"# {self._remark}")
        return "\n".join(
            [self._tally, *lines] if self._tally[-1:] == "3" else [*lines, self._tally]
        )

    def _table(self, chance, rows):
        names = chance.shuffled(["Guess", "Result", chance.choice(["Notes", "Bemerkung"]), "Who"])
        who = self._second if self._second in ("Player", "Game") else "Place"
        table = [[name.replace("Who", who) for name in names]]
        for number, guess, result in rows:
            cells = {"Who": f"no{number}", "Guess": guess, "Result": result}
            table.append([cells.get(name, chance.choice(NOTES)) for name in names])
        return [line for line in write_table(chance, table).splitlines() if line]

    def _typed(self, chance, rows):
        is_labelled = self._second in ("Player", "Game")
        between = chance.choice(["=", ": ", " -> ", " ", " " if is_labelled else "\t"])
        return [
            f"{self._second} {at}: " * is_labelled + guess + between + result
            for at, (_, guess, result) in enumerate(rows, 1)
        ]

    def read(self):
        columns, pegs = self.options.get("--columns"), int(self.options.get("--pegs", 0))
        board = Board(self.palette, pegs or None)
        return read_row_file(self.text(), board, columns and parse_columns(columns)).turns

    def follow(self, refusal):
        """Do what a refusal says, and return the words that said so."""
        if advice := re.search("(Keep|Give) (the rows of )?one", refusal):
            assert self._second
            self._second = None
        elif advice := re.search("put # before a remark", refusal):
            assert repr(self._tally) in refusal
            self._tally = f"# {self._tally}"
        elif advice := re.search("We take X for the right place", refusal):
            if "swapped" in self.form:
                self.form = "{black} black {white} white"
            else:
                self.options["--columns"] = re.search(r"--columns (\S+)\.", refusal)[1]
        else:
            advice = re.search("Say which this is|To read it as shown", refusal)
            [(option, value), *_] = [
                (option, value)
                for option, value, code, black, white in OFFER.findall(refusal)
                if (self.palette.read(code), (int(black), int(white))) in [*self.turns, self._won]
                and (option == "--pegs" or self._has_my_order(value))
            ]
            self.options[option] = value
        return advice[0]

    def _has_my_order(self, columns):
        counts = re.findall("black|white|total", columns) or ["black", "white"]
        return "gap" not in self.form or counts == re.findall("black|white|total", self.form)


def test_no_file_is_misread_and_the_advice_of_each_refusal_works():
    chance, followed = Chance("advice"), Counter()
    for _ in range(2 * SAMPLES):
        owner = Owner(chance)
        for _ in range(5):
            try:
                assert owner.read() == owner.turns, owner.text()
                break
            except Refusal as refusal:
                print(owner.text(), owner.options, refusal, sep="\n")  # Shown only on a failure.
                followed[owner.follow(str(refusal))] += 1
        else:
            raise AssertionError(f"The advice goes round in a circle:\n{owner.text()}")
    assert len(followed) == 7
    assert min(followed.values()) > 5
