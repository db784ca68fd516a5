"""Drawing the Mastermind board, as columns or as sentences. Its rows shrink to fit the screen."""

from typing import NamedTuple

import click

from smartcli.console.output import Output
from smartcli.engines.mastermind import Game, Score, palette_for
from smartcli.engines.palette import GAME_COLORS, Code, Palette
from smartcli.engines.text import counted

_GAME = Palette.numbered(len(GAME_COLORS))


class _Style(NamedTuple):
    """What a row has: `keys`, a `margin` around each peg, the code in `digits`, long `headings`."""

    keys: bool = False
    margin: str = ""
    digits: bool = False
    headings: bool = False


_PIPE_STYLE = _Style(False, " ", True, True)
_STYLES = (_Style(True, " ", True, True), _Style(True, " "), _Style(True), _Style())


def draw_board(output: Output, name: str, game: Game) -> str:
    """Draw the player, the legend, every guess with its result, and the tries left."""
    pegs, colors = game.size
    lines = [f"{name}: {counted(pegs, 'peg')}, {counted(colors, 'color')}"]
    lines += [*draw_legend(output, palette_for(game.size)), ""]
    if game.turns:
        lines += [*draw_rows(output, game), ""]
    return "\n".join(lines + _tries_left(game))


def draw_latest(game: Game) -> str:
    """Say only what the last guess changed."""
    return " ".join([_sentences(game)[-1], *_tries_left(game)])


def draw_rows(output: Output, game: Game) -> list[str]:
    """Draw the guesses with their results, in the roomiest style that fits."""
    if output.plain:
        return _sentences(game)
    for style in _STYLES if output.screen else [_PIPE_STYLE]:
        lines = _rows(output, game, style)
        if max(len(click.unstyle(line)) for line in lines) <= output.width:
            break
    return lines


def draw_keys(score: Score, pegs: int, emoji: bool = False) -> str:
    """Draw a result as key pegs, black first, in a form that `solve` reads."""
    black, white, hole = ("\u26ab", "\u26aa", "\u2796") if emoji else ("X", "O", "-")
    return (black * score.black + white * score.white).ljust(pegs, hole)


def draw_legend(output: Output, palette: Palette) -> list[str]:
    """Say which pegs there are, and which digit and letter stand for each of the game's colors."""
    if output.plain or not palette.named:
        what = "Colors" if palette.named else "Pegs"
        return [f"{what}: {', '.join(map(palette.label, palette.digits))}."]
    entries = [f"{_peg(output, digit)} {palette.label(digit):10}" for digit in palette.digits]
    across = max(1, min(3, (output.width + 2) // len(" R  5 magenta ")))
    return ["".join(entries[at : at + across]).rstrip() for at in range(0, len(entries), across)]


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


def _tries_left(game: Game) -> list[str]:
    return [] if game.result else [f"Tries left: {game.tries_left}"]


def _rows(output: Output, game: Game, style: _Style) -> list[str]:
    pegs = game.size.pegs
    used = pegs * (1 + 2 * len(style.margin)) + (1 + pegs if style.digits else 0)
    heading = f"{style.margin}Guess".ljust(used)
    black, white = (" Black", " White") if style.headings else (" B", " W")
    lines = [f" # {heading}{black}{white}"]
    for number, (guess, score) in enumerate(game.turns, 1):
        code = "".join(_peg(output, digit, style.margin) for digit in guess)
        code += f" {guess}" if style.digits else ""
        gap = " " * (len(heading) - used)
        result = f"{score.black:{len(black)}}{score.white:{len(white)}}"
        result += f" {draw_keys(score, pegs)}" if style.keys else ""
        lines.append(f"{number:2} {code}{gap}{result}")
    return lines
