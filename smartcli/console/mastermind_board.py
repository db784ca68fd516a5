"""Drawing the Mastermind board, as columns or as sentences. It fits 40 columns at 8 pegs."""

from smartcli.console.output import Output
from smartcli.engines.mastermind import Game, palette_for
from smartcli.engines.palette import GAME_COLORS, Code, Palette
from smartcli.engines.text import counted

_GAME = Palette.numbered(len(GAME_COLORS))
_RESULT_HEADING = " Black White"


def draw_board(output: Output, name: str, game: Game) -> str:
    """Draw the player, the legend, every guess with its result, and the tries left."""
    pegs, colors = game.size
    lines = [f"{name}: {counted(pegs, 'peg')}, {counted(colors, 'color')}"]
    lines += [*draw_legend(output, palette_for(game.size)), ""]
    if game.turns:
        lines += [*(_sentences(game) if output.plain else _table(output, game)), ""]
    if not game.result:
        lines.append(f"Tries left: {game.tries_left}")
    return "\n".join(lines)


def draw_legend(output: Output, palette: Palette) -> list[str]:
    """Say which pegs there are, and which digit and letter stand for each of the game's colors."""
    if output.plain or not palette.named:
        what = "Colors" if palette.named else "Pegs"
        return [f"{what}: {', '.join(map(palette.label, palette.digits))}."]
    entries = [f"{_peg(output, digit)} {palette.label(digit):10}" for digit in palette.digits]
    return ["".join(entries[start : start + 3]).rstrip() for start in range(0, len(entries), 3)]


def draw_code(output: Output, code: Code, palette: Palette = _GAME) -> str:
    """Write a code within a sentence: "1122 (RRGG)", or in a board's own symbols."""
    if not palette.named:
        return palette.write(code)
    pegs = _names(code) if output.plain else "".join(_peg(output, digit, "") for digit in code)
    return f"{code} ({pegs})"


def _names(code: Code) -> str:
    return ", ".join(map(_GAME.name, code))


def _peg(output: Output, digit: str, margin: str = " ") -> str:
    name = _GAME.name(digit)
    ink, paper = GAME_COLORS[name]
    return output.style(margin + name[0].upper() + margin, fg=ink, bg=paper)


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
