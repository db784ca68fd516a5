"""Plays the first code that fits every result so far."""

import json
import sys
from functools import cache
from itertools import product


def score(secret: str, guess: str) -> tuple[int, int]:
    black = sum(a == b for a, b in zip(secret, guess, strict=True))
    return black, sum(min(secret.count(c), guess.count(c)) for c in set(guess)) - black


@cache  # Many games begin alike.
def fitting(pegs: int, colors: int, rows: tuple[tuple[str, int, int], ...]) -> list[str]:
    if not rows:
        return ["".join(code) for code in product("123456"[:colors], repeat=pegs)]
    guess, black, white = rows[-1]
    return [
        code for code in fitting(pegs, colors, rows[:-1]) if score(code, guess) == (black, white)
    ]


for event in map(json.loads, sys.stdin):
    if event["event"] == "start":
        pegs, colors, rows = event["pegs"], event["colors"], ()
    elif event["event"] == "feedback":
        rows += ((event["guess"], event["black"], event["white"]),)
    elif event["event"] == "prompt":
        print(fitting(pegs, colors, rows)[0], flush=True)
