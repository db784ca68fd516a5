"""Drawing what a Mastermind player knows, as a grid of colors and places.

Place     1 2 3 4  Count
1 red     . . . .  none
2 green   . . G .  1
3 blue    B B . B  1+
Settled   _ _ G _
"""

from smartcli.console.output import Output
from smartcli.console.pegs import draw_peg
from smartcli.console.width import padded, width_of
from smartcli.engines.known import Known

KEY = (
    "In the grid, a peg stands wherever it may still be, and Count is how often it is in the code."
)


def draw_grid(output: Output, known: Known) -> list[str]:
    """Return the lines of the grid. Their width is the same all through a game."""
    palette = known.rules.palette
    pegs = {color: draw_peg(output, palette, color, short=True) for color in palette.digits}
    pegs = {color: peg.replace(".", "?") for color, peg in pegs.items()}  # A dot means "not here".
    labels = {color: palette.label(color) for color in palette.digits}
    label_width = max(map(width_of, ["Settled", *labels.values()]))
    cell_width = max(map(width_of, pegs.values())) + 1

    def line(label: str, cells: list[str], count: str) -> str:
        places = "".join(padded(cell, cell_width) for cell in cells)
        return f"{padded(label, label_width)} {places} {count:5}"

    def cell(color: str, place: int) -> str:
        return pegs[color] if place in known.places_for(color) else "."

    lines = [line("Place", list(map(str, known.places)), "Count")]
    for color in palette.digits:
        cells = [cell(color, place) for place in known.places]
        lines.append(line(labels[color], cells, _count(known, color)))
    if settled := {place: pegs[color] for place, color in known.settled.items()}:
        lines.append(line("Settled", [settled.get(place, "_") for place in known.places], ""))
    return lines


def _count(known: Known, color: str) -> str:
    """Return "none", "2", "1+" or "0-1", or nothing if the color's places say as much."""
    least, most = known.count_of(color)
    if least == most:
        return str(least or "none")
    if most == known.room_for(color):
        return f"{least}+" if least else ""
    return f"{least}-{most}"
