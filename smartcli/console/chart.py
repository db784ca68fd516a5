"""Charts: how many games took each number of tries, and how a figure went from game to game."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from smartcli.engines.text import counted

_MOST_BARS = 12
_LONGEST_BAR = 20
_HEIGHT, _LEAST_STEP = 6, 0.2


def histogram(tries: Counter[int], plain: bool = False) -> list[str]:
    """Chart the wins by their tries, as bars or, if `plain`, as sentences."""
    if not tries:
        return []
    bars = _bars(tries)
    if plain:
        spans = {label: "1 try" if label == "1" else f"{label} tries" for label in bars}
        return [
            f"{counted(wins, 'win')} in {spans[label]}." for label, wins in bars.items() if wins
        ]
    label_width = max(map(len, bars))
    wins_at_full_length = max(_LONGEST_BAR, *bars.values())  # One mark a win, while that fits.
    lines = []
    for label, wins in bars.items():
        bar = "#" * ceil(_LONGEST_BAR * wins / wins_at_full_length)
        lines.append(f"{label:>{label_width}} | {bar} {wins or ''}".rstrip())
    return lines


def columns(values: Sequence[float], marks: Sequence[str]) -> list[str]:
    """Chart values from left to right, each as a column of its mark, to the nearest step."""
    step = max(_LEAST_STEP, ceil(max(values) / _HEIGHT / _LEAST_STEP) * _LEAST_STEP)
    lines = []
    for level in range(max(1, round(max(values) / step)), -1, -1):
        cells = (m if round(v / step) >= level else " " for v, m in zip(values, marks, strict=True))
        lines.append(f"{level * step:4.1f} | {''.join(cells)}".rstrip())
    return lines


def _bars(tries: Counter[int]) -> dict[str, int]:
    """Return each bar's label and wins. If the tries are spread wide, a bar covers several."""
    fewest, most = min(tries), max(tries)
    span = (most - fewest) // _MOST_BARS + 1
    bars = {}
    for first in range(fewest, most + 1, span):
        last = first + span - 1
        label = f"{first}-{last}" if span > 1 else str(first)
        bars[label] = sum(wins for count, wins in tries.items() if first <= count <= last)
    return bars
