"""Drawing the Mastermind board, as columns or as sentences. It shrinks to fit the screen."""

import sys
from typing import NamedTuple

from smartcli.console.output import Output
from smartcli.console.pegs import draw_peg, width_of
from smartcli.engines.mastermind import BaseGame, Rules, Score
from smartcli.engines.palette import Code, Palette
from smartcli.engines.text import counted


class _Style(NamedTuple):
    """What a row has: `keys`, a `margin` around each peg, the code in `digits`, long `headings`."""

    keys: bool = False
    margin: str = ""
    digits: bool = False
    headings: bool = False


_PIPE_STYLE = _Style(False, " ", True, True)
_STYLES = (_Style(True, " ", False, True), _Style(True, " "), _Style(True), _Style())
_FEWEST_ROWS = 3


def name_size(rules: Rules) -> str:
    """Return "4 pegs, 6 colors" or "4 pegs, 10 symbols"."""
    pegs, colors = rules.size
    return f"{counted(pegs, 'peg')}, {counted(colors, 'symbol' if rules.symbols else 'color')}"


def draw_board(output: Output, name: str, game: BaseGame, room: int = sys.maxsize) -> str:
    """Draw the player and the rules, the legend, every guess with its result, and the tries left.

    To fit `room` lines, it first drops its empty lines. If the game is still on, it then hides its
    oldest guesses, so that the legend and the latest ones stay in sight.
    """
    rules = game.rules
    heading = ", ".join([f"{name}: {name_size(rules)}", *rules.unusual])
    top, bottom = [heading, *draw_legend(output, rules.palette)], _tries_left(game)
    rows = draw_rows(output, game) if game.turns else []

    def height(*lines: str) -> int:
        return sum(output.wrap(line).count("\n") + 1 for line in lines)

    roomy = [*top, "", *rows, *([""] if rows else []), *bottom]
    if height(*roomy) <= room:
        return "\n".join(roomy)
    if not game.result and height(*top, *rows, *bottom) > room:
        shown = max(room - height(*top, *bottom) - 2, _FEWEST_ROWS)
        if (hidden := len(game.turns) - shown) > 1:
            rows = [rows[0], f"({hidden} more: type board)", *rows[-shown:]]
    return "\n".join([*top, *rows, *bottom])


def draw_latest(game: BaseGame) -> str:
    """Say only what the last guess changed."""
    return " ".join([_sentences(game)[-1], *_tries_left(game)])


def draw_rows(output: Output, game: BaseGame) -> list[str]:
    """Draw the guesses with their results, in the roomiest style that fits."""
    if output.plain:
        return _sentences(game)
    for style in _STYLES if output.screen else [_PIPE_STYLE]:
        lines = _rows(output, game, style)
        if max(map(width_of, lines)) <= output.width:
            break
    return lines


def draw_keys(score: Score, pegs: int, emoji: bool = False) -> str:
    """Draw a result as key pegs, black first, in a form that `solve` reads."""
    black, white, hole = ("\u26ab", "\u26aa", "\u2796") if emoji else ("X", "O", "-")
    return (black * score.black + white * score.white).ljust(pegs, hole)


def draw_legend(output: Output, palette: Palette) -> list[str]:
    """Say which pegs there are, and which digit and letter stand for each of the game's colors."""
    if not palette.named:
        pegs = (draw_peg(output, palette, digit) for digit in palette.digits)
        return [f"Pegs: {', '.join(pegs)}."]
    if output.plain:
        return [f"Colors: {', '.join(map(palette.label, palette.digits))}."]
    entries = [
        f"{draw_peg(output, palette, digit, ' ')} {_beside_its_peg(output, palette, digit):10}"
        for digit in palette.digits
    ]
    across = max(1, min(3, (output.width + 2) // len(" R  5 magenta ")))
    return ["".join(entries[at : at + across]).rstrip() for at in range(0, len(entries), across)]


def draw_code(output: Output, code: Code, palette: Palette) -> str:
    """Write a code within a sentence, in a board's own symbols if it has them.

    A screen gets "1122" or "RRGG", as the player types. A pipe gets both: "1122 (RRGG)".
    """
    if not palette.named:
        return palette.write(code)
    pegs = "".join(draw_peg(output, palette, digit) for digit in code)
    if not output.screen:
        return f"{code} ({_names(code, palette) if output.plain else pegs})"
    is_spoken = output.plain and not output.pegs_in_digits
    return " ".join(map(palette.name, code)) if is_spoken else pegs


def _beside_its_peg(output: Output, palette: Palette, digit: str) -> str:
    """Return a color's name, with its digit unless the peg shows that already."""
    return palette.name(digit) if output.screen and output.pegs_in_digits else palette.label(digit)


def _names(code: Code, palette: Palette) -> str:
    return ", ".join(map(palette.name, code))


def _sentences(game: BaseGame) -> list[str]:
    return [
        f"Guess {number}: {_names(guess, game.rules.palette)}. Result: {score}."
        for number, (guess, score) in enumerate(game.turns, 1)
    ]


def _tries_left(game: BaseGame) -> list[str]:
    return [] if game.result else [f"Tries left: {game.tries_left}"]


def _rows(output: Output, game: BaseGame, style: _Style) -> list[str]:
    palette = game.rules.palette
    pegs = {
        digit: draw_peg(output, palette, digit, style.margin, shortened=not style.margin)
        for digit in palette.digits
    }
    widest = max(map(width_of, pegs.values()))
    gap = " " if widest > 2 and not style.margin else ""  # Whole words must not run together.
    codes = [
        gap.join(_padded(pegs[digit], widest) for digit in guess)
        + (f" {guess}" if style.digits and palette.named else "")
        for guess, _ in game.turns
    ]
    heading = _padded(f"{style.margin}Guess", width_of(codes[0]))
    black, white = (" Black", " White") if style.headings else (" B", " W")
    places = max(2, len(str(len(codes))))
    lines = [f"{'#':>{places}} {heading}{black}{white}"]
    for number, (code, (_, score)) in enumerate(zip(codes, game.turns, strict=True), 1):
        result = f"{score.black:{len(black)}}{score.white:{len(white)}}"
        result += f" {draw_keys(score, game.size.pegs)}" if style.keys else ""
        lines.append(f"{number:{places}} {_padded(code, len(heading))}{result}")
    return lines


def _padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))
