"""The rows that take longest to read or refuse, beside start-up: `python -m benchmarks.rows`."""

import subprocess
import time
from collections.abc import Iterator
from functools import partial

from benchmarks.measure import ENV, SMARTCLI, medians, report, until_exit
from smartcli.engines.chance import Chance
from smartcli.engines.rows import MOST_ROWS
from smartcli.readers.unquoted_rows import MOST_WORDS_JOINED

DIGITS = ["--symbols", "0-9"]


def seconds(args: list[str], text: str = "") -> float:
    """Time `solve mastermind --list`, which reads the rows and searches for no hint."""
    argv = [SMARTCLI, "solve", "mastermind", "--list", *args]
    start = time.perf_counter()
    subprocess.run(argv, env=ENV, input=text.encode()[:65_536], capture_output=True)
    return time.perf_counter() - start


def cases() -> Iterator[tuple[str, list[str], str]]:
    """Yield a name, arguments and a file. Words that are both pegs and results give most work."""
    chance = Chance("rows")

    def words(letters: str, count: int) -> list[str]:
        return [chance.choice(letters) for _ in range(count)]

    def rows(shape: str, letters: str) -> list[str]:
        return [shape.format(*words(letters, 16)) for _ in range(MOST_ROWS - 1)]

    for letters, board in ("0", DIGITS), ("012", DIGITS), ("r", []), ("rb", []), ("rb12", []):
        yield f"words from {letters}", [*board, *words(letters, MOST_WORDS_JOINED)], ""
    yield "words, then a stray peg", [*words("rb", MOST_WORDS_JOINED - 2), "7", "0"], ""
    yield "16,000 words", ["r"] * 16_000, ""
    yield "quoted rows, then a stray peg", [*rows("{}{}{}{}=0", "1234"), "1117=0"], ""
    files = {
        "headings above the rows": ["#guess,black,white"] * 90 + rows("{}{}{}{},0,0", "123"),
        "2,999 titles": ["my, best; game|of\tall"] * 2999 + ["1122 1 0"],
        "rows of eight lengths": rows(" ".join(["{}"] * 9), "rb"),
        "rows of eight lengths, then a stray peg": [*rows(" ".join(["{}"] * 9), "rb"), "7 0"],
        "unknown counts": ["Guess,J,K,L,M", *rows("{}{}{}{},0,0,0,0", "123")],
        "unknown counts, then a stray peg": [
            "Guess,J,K,L,M",
            *rows("{}{}{}{},0,0,0,0", "123"),
            "1117,0,0,0,0",
        ],
        "unknown counts, a peg in each column": [
            "P1,P2,P3,P4,P5,P6,J,K,L,M",
            *rows("{}," * 6 + "0,0,0,0", "123"),
            "1,1,1,1,1,7,0,0,0,0",
        ],
        "numbered rows of eight lengths": [
            f"{n % 99 + 1} {row}" for n, row in enumerate(rows(" ".join(["{}"] * 8), "rb"))
        ],
        "a remark on the order": ["# whites first", *rows("{} {} {} {} 0 1", "rgb")],
        "notes that begin with #": ["Notes,Guess,B,W", *rows("# {}?,{}{}{}{},0,0", "123")],
        "notes with colons": ["Guess,B,W,Notes", *rows("{}{}{}{},0,0,then: {}{}{} {}{}{}", "123")],
        "titles of short words": rows("x{}{}{},x{}{}{} x{}{}{};x{}{}{}|x{}{}{}{}", "jkqvz") * 2,
        "comments of short words": [
            *("# " + line for line in rows(" ".join(["x{}{}"] * 8), "jkqvz")),
            "1122 1 0",
        ],
        "one line of cells": ["Guess,Black,White" + ",x" * 15_000, "1122,1,0" + ",1" * 15_000],
    }
    files |= {f"64 kB of {mark!r}": [mark * 65_536] for mark in ['",', "* ", "| ", "1 ", "#r\n"]}
    for name, lines in files.items():
        yield name, ["--rows", "-"], "\n".join(lines)


def main() -> None:
    rivals = {"start-up": partial(until_exit, [SMARTCLI, "solve", "guess"])}
    rivals |= {name: partial(seconds, args, text) for name, args, text in cases()}
    times = medians(rivals, runs=5)
    for name, taken in times.items():
        report(name, taken, times["start-up"])


if __name__ == "__main__":
    main()
