"""Drawing Mastermind's codes, and its rows as columns or as sentences."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from smartcli.console.output import Output
from smartcli.console.pegs import draw_peg, shows_digits
from smartcli.console.width import padded, width_of
from smartcli.engines.mastermind import BoardRow, Rules, Score, Turn, write_turn
from smartcli.engines.palette import Code, Palette


class _Style(NamedTuple):
    """What a row has: `keys`, a `margin` around each peg, long `headings`, the code in `digits`."""

    keys: bool = False
    margin: str = ""
    headings: bool = False
    digits: bool = False


_PIPE_STYLE = _Style(False, " ", True, True)
_STYLES = (_Style(True, " ", True), _Style(True, " "), _Style(True), _Style())


def draw_rows(output: Output, rules: Rules, turns: Sequence[BoardRow], width: int) -> list[str]:
    """Draw a heading, and the guesses with their results, in the roomiest style that fits."""
    if output.plain:
        return [
            f"Guess {number}: {_names(guess, rules.palette)}. Result: {score or 'not given yet'}."
            for number, (guess, score) in enumerate(turns, 1)
        ]
    for style in _STYLES if output.screen else [_PIPE_STYLE]:
        lines = _rows(output, rules, turns, style)
        if max(map(width_of, lines)) <= width:
            break
    return lines


def draw_keys(score: Score, pegs: int, emoji: bool = False) -> str:
    """Draw a result as key pegs, black first, in a form that `solve` reads."""
    black, white, hole = ("\u26ab", "\u26aa", "\u2796") if emoji else ("X", "O", "-")
    return (black * score.black + white * score.white).ljust(pegs, hole)


def draw_code(output: Output, code: Code, palette: Palette) -> str:
    """Write a code within a sentence, in a board's own symbols if it has them.

    A screen gets "1122" or "RRGG", as the player types. A pipe gets both: "1122 (RRGG)".
    """
    if not palette.named:
        return palette.write(code)
    pegs = "".join(draw_peg(output, palette, digit) for digit in code)
    if not output.screen:
        return f"{code} ({_names(code, palette) if output.plain else pegs})"
    is_spoken = output.plain and not shows_digits(output)
    return " ".join(map(palette.name, code)) if is_spoken else pegs


def write_code(output: Output, code: Code, palette: Palette) -> str:
    """Return "1122" or, on a screen where the user types letters, "RRGG"."""
    return draw_code(output, code, palette) if output.screen else palette.write(code)


def write_row(output: Output, row: BoardRow, rules: Rules) -> str:
    """Return a row as it could be typed: "1122=1,0". With no result yet, it is only the code."""
    guess, result = row
    write = partial(write_code, output, palette=rules.palette)
    return write_turn(Turn(guess, result), write, rules.order) if result else write(guess)


def _names(code: Code, palette: Palette) -> str:
    return ", ".join(map(palette.name, code))


def _rows(output: Output, rules: Rules, turns: Sequence[BoardRow], style: _Style) -> list[str]:
    """The heading is padded to the width of a row, so that it keeps their room before any come."""
    palette = rules.palette
    short = not style.margin
    pegs = {
        digit: draw_peg(output, palette, digit, style.margin, short) for digit in palette.digits
    }
    widest = max(map(width_of, pegs.values()))
    gap = " " if widest > 2 and not style.margin else ""  # Whole words must not run together.

    def draw(guess: Code) -> str:
        in_digits = f" {guess}" if style.digits and palette.named else ""
        return gap.join(padded(pegs[digit], widest) for digit in guess) + in_digits

    heading = padded(f"{style.margin}Guess", width_of(draw("1" * rules.pegs)))
    black, white = (" Black", " White") if style.headings else (" B", " W")
    places = max(2, len(str(len(turns))))
    lines = [f"{'#':>{places}} {heading}{black}{white}" + " " * (rules.pegs + 1) * style.keys]
    for number, (guess, score) in enumerate(turns, 1):
        blacks, whites = score or ("?", "?")
        result = f"{blacks:>{len(black)}}{whites:>{len(white)}}"
        result += f" {draw_keys(score, rules.pegs)}" if style.keys and score else ""
        lines.append(f"{number:{places}} {padded(draw(guess), len(heading))}{result}")
    return lines
