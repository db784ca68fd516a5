"""Drawing one Mastermind peg: what is written on it, and its shade."""

from collections.abc import Sequence
from functools import cache
from weakref import WeakKeyDictionary

from smartcli.console.output import Output
from smartcli.engines.palette import Palette
from smartcli.engines.text import fold

# A shade for the peg's letter and one behind it, from the 256 that a theme does not change.
_SHADES = {
    "red": (231, 160),
    "green": (16, 40),
    "blue": (231, 26),
    "yellow": (16, 220),
    "magenta": (231, 127),
    "cyan": (16, 44),
    "orange": (16, 208),
    "white": (16, 253),
    "purple": (231, 55),
    "brown": (231, 94),
    "pink": (16, 218),
    "black": (231, 235),
}
_BY_INITIAL = {name[0]: shade for name, shade in reversed(_SHADES.items())}  # B is blue.
# For each output, whether its reader last typed a code as 1122, and not as rrgg.
_types_digits: WeakKeyDictionary[Output, bool] = WeakKeyDictionary()


def write_pegs_as_typed(output: Output, in_digits: bool) -> None:
    """From now on, have a screen write the colors as the player does: in digits, or in letters."""
    _types_digits[output] = in_digits


def shows_digits(output: Output) -> bool:
    """Tell whether this is a screen on which the colors are written as digits."""
    return output.screen and _types_digits.get(output, False)


def draw_peg(
    output: Output, palette: Palette, digit: str, margin: str = "", short: bool = False
) -> str:
    """Draw a peg with its symbol, or with its color's letter or digit, as the player types it.

    If it should be `short`, a word is cut to its initial, unless two pegs have the same one.
    """
    face = palette.name(digit)[0] if short and palette.initials_differ else palette.name(digit)
    if palette.named:
        face = digit if shows_digits(output) else face[0].upper()
    if shade := _shades(palette)[palette.digits.index(digit)]:
        return output.style(margin + face + margin, fg=shade[0], bg=shade[1])
    return margin + face + margin


@cache
def _shades(palette: Palette) -> Sequence[tuple[int, int] | None]:
    """Give each peg a shade that does not belie its name.

    Colors' names, and sets of their initials such as RGBYOP, get those colors. Other letters and
    digits take the shades in order. Anything else gets none, as an emoji has a color of its own.
    """
    names = [fold(palette.name(digit)) for digit in palette.digits]
    if all(name in _BY_INITIAL for name in names):
        return [_BY_INITIAL[name] for name in names]
    if all(len(name) == 1 and name.isalnum() for name in names):
        return [*_SHADES.values()][: len(names)]
    return [_SHADES.get(name) for name in names]
