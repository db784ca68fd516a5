"""Plays the first code that fits every result so far, which is legal in hard mode too."""

import json
import sys
from functools import cache
from itertools import permutations, product

Code = tuple[str, ...]


def score(secret: Code, guess: Code) -> tuple[int, int]:
    black = sum(a == b for a, b in zip(secret, guess, strict=True))
    return black, sum(min(secret.count(c), guess.count(c)) for c in set(guess)) - black


@cache  # Many games begin alike.
def fitting(
    symbols: Code, pegs: int, repeats: bool, rows: tuple[tuple[Code, int, int], ...]
) -> list[Code]:
    if not rows:
        return list(product(symbols, repeat=pegs) if repeats else permutations(symbols, pegs))
    guess, black, white = rows[-1]
    earlier = fitting(symbols, pegs, repeats, rows[:-1])
    return [code for code in earlier if score(code, guess) == (black, white)]


for event in map(json.loads, sys.stdin):
    if event["event"] == "start":
        symbols = tuple(event["symbols"] or "123456"[: event["colors"]])
        pegs, repeats, rows = event["pegs"], event["repeats"], ()
    elif event["event"] == "prompt":
        guess = fitting(symbols, pegs, repeats, rows)[0]
        print(*guess, flush=True)
    elif event["event"] == "feedback":
        rows += ((guess, event["black"], event["white"]),)
