"""Throws what would have beaten the computer's last throw. The learner soon sees through it."""

import json
import sys

BEATS = {"rock": "paper", "paper": "scissors", "scissors": "rock"}

throw = "rock"
for event in map(json.loads, sys.stdin):
    if event["event"] == "round":
        throw = BEATS[event["computer"]]
    elif event["event"] == "prompt":
        print(throw, flush=True)
