"""Reading Mastermind's grid off a screen, as a player would."""

import re
from typing import NamedTuple


class Line(NamedTuple):
    cells: str
    count: str


def grid_on(terminal):
    """Return each line of the grid by its label, or None if there is no grid."""
    lines = terminal.screen.display
    for top, line in enumerate(lines):
        if found := re.search(r"(Place +)([1-8 ]+)Count", line):
            left, cells, count = found.start(), found.start(2), found.end(2)
            grid = {}
            for row in lines[top + 1 :]:
                if not re.fullmatch(r"(\S )+ ", row[cells:count]):
                    return grid
                grid[row[left:cells].split()[-1]] = Line(
                    row[cells:count:2].strip(), row[count:].strip()
                )
    return None


def allows(grid, code):
    """Tell whether someone who went by the grid alone would think that the code could be right."""
    for color, (label, (cells, count)) in zip("1234567890_", grid.items(), strict=False):
        if label == "Settled":
            column = [[line.cells[at] for line in grid.values()] for at in range(len(code))]
            assert all(set(each) <= {each[-1], "."} for each in column if each[-1] != "_")
            continue
        numbers = [*map(int, re.findall(r"\d", count.replace("none", "0")))]
        least, most = min(numbers, default=0), max(numbers, default=8) + 8 * ("+" in count)
        if not least <= code.count(color) <= most:
            return False
        if any(peg == color and cell == "." for peg, cell in zip(code, cells, strict=True)):
            return False
    return True
