"""Drawing the Mastermind board, as columns or as sentences. It fits 40 columns at 8 pegs."""

from smartcli.console.output import Output
from smartcli.engines.mastermind import COLORS, Code, Game, Size, palette
from smartcli.engines.text import counted

# Each peg's letter and background, from the 256 colors that a terminal's theme does not change.
_INK = {
    "1": (231, 160),
    "2": (16, 40),
    "3": (231, 26),
    "4": (16, 220),
    "5": (231, 127),
    "6": (16, 44),
}
_RESULT_HEADING = " Black White"


def draw_board(output: Output, name: str, game: Game) -> str:
    """Draw the player, the legend, every guess with its result, and the tries left."""
    pegs, colors = game.size
    lines = [f"{name}: {counted(pegs, 'peg')}, {counted(colors, 'color')}"]
    lines += [*draw_legend(output, game.size), ""]
    if game.turns:
        lines += [*(_sentences(game) if output.plain else _table(output, game)), ""]
    if not game.result:
        lines.append(f"Tries left: {game.tries_left}")
    return "\n".join(lines)


def draw_legend(output: Output, size: Size) -> list[str]:
    """Say which digit and letter stand for each color."""
    digits = palette(size)
    if output.plain:
        return [f"Colors: {', '.join(f'{digit} {COLORS[digit]}' for digit in digits)}."]
    entries = [f"{_peg(output, digit)} {digit} {COLORS[digit]:8}" for digit in digits]
    return ["".join(entries[start : start + 3]).rstrip() for start in range(0, len(entries), 3)]


def draw_code(output: Output, code: Code) -> str:
    """Write a code within a sentence: "1122 (RRGG)"."""
    pegs = _names(code) if output.plain else "".join(_peg(output, digit, "") for digit in code)
    return f"{code} ({pegs})"


def _names(code: Code) -> str:
    return ", ".join(COLORS[digit] for digit in code)


def _peg(output: Output, digit: str, margin: str = " ") -> str:
    letter, background = _INK[digit]
    return output.style(margin + COLORS[digit][0].upper() + margin, fg=letter, bg=background)


def _sentences(game: Game) -> list[str]:
    return [
        f"Guess {number}: {_names(guess)}. Result: {score}."
        for number, (guess, score) in enumerate(game.turns, 1)
    ]


def _table(output: Output, game: Game) -> list[str]:
    pegs = game.size.pegs
    with_digits = 3 + 4 * pegs + 1 + len(_RESULT_HEADING) <= output.width
    used = 4 * pegs + 1 if with_digits else 3 * pegs
    heading = " Guess".ljust(used)
    lines = [f" # {heading}{_RESULT_HEADING}"]
    for number, (guess, score) in enumerate(game.turns, 1):
        code = "".join(_peg(output, digit) for digit in guess) + (
            f" {guess}" if with_digits else ""
        )
        gap = " " * (len(heading) - used)
        lines.append(f"{number:2} {code}{gap}{score.black:6}{score.white:6}")
    return lines
