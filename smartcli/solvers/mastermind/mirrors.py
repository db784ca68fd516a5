"""Mirror images: games that differ only in the names of the colors and the order of the places.

Renaming the colors and reordering the places, in the same way in every code, changes no score. So a
game that opens with 6465 is just as hard as one that opens with 1123, and needs no search of its
own.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from operator import itemgetter

from smartcli.engines.mastermind import Size, digits_of
from smartcli.engines.palette import DIGITS, Code
from smartcli.solvers.mastermind.codeset import CodeSet, Mask


class Mirror:
    """Turns a code into its mirror image.

    `Mirror("12", "21", [0, 1, 3, 2])` swaps the colors 1 and 2 and the last two places, so it turns
    1123 into 2231.
    """

    def __init__(self, old_colors: str, new_colors: str, places: Sequence[int]) -> None:
        self._colors = str.maketrans(old_colors, new_colors)
        self._places = places
        self._reorder = itemgetter(*places)

    def __call__(self, code: Code) -> Code:
        return "".join(self._reorder(code)).translate(self._colors)

    def first_of_pairs(self, code_set: CodeSet) -> Mask:
        """Return the codes that sort no later than their images: one of each pair of images.

        It compares all the codes with their images at once, a place at a time.
        """
        earlier, tied = 0, code_set.all
        for codes_with, source in zip(code_set.places, self._places, strict=True):
            images_with = {c.translate(self._colors): m for c, m in code_set.places[source].items()}
            lower = same = 0
            for color in sorted(codes_with):
                earlier |= tied & lower & images_with[color]
                same |= codes_with[color] & images_with[color]
                lower |= codes_with[color]
            tied &= same
        return earlier | tied


def plain_form(guess: Code) -> Code:
    """Return the mirror image of an opening that is easiest to read: 1112233 for 2434232."""
    counts = sorted(Counter(guess).values(), reverse=True)
    return "".join(color * count for color, count in zip(DIGITS, counts, strict=False))


def symmetries(size: Size, codes: Sequence[Code]) -> list[Mirror]:
    """Return the simple mirrors that turn this set of codes into itself.

    A simple mirror swaps two colors, or two places, or both. After the guess 1123, for example,
    the codes that fit are the same if 5 and 6 are swapped.
    """
    among = set(codes)
    return [mirror for mirror in _swaps(size) if all(mirror(code) in among for code in codes)]


@cache
def _swaps(size: Size) -> list[Mirror]:
    places = range(size.pegs)
    orders = [[{a: b, b: a}.get(p, p) for p in places] for a, b in combinations(places, 2)]
    pairs = ["".join(pair) for pair in combinations(digits_of(size), 2)]
    _unchanged, *swaps = (
        Mirror(pair, pair[::-1], order)
        for order in [list(places), *orders]
        for pair in ["", *pairs]
    )
    return swaps
