"""What the two numbers of a Mastermind result count, when only their order says so."""

from typing import NamedTuple

Counts = tuple[int, int]  # Black, then white.

_MEANINGS = {
    "black": "right and well placed",
    "white": "right but wrongly placed",
    "total": "right in any place",
}


class CountOrder(NamedTuple):
    """Two of "black", "white" and "total", which is both added up.

    With `CountOrder("total", "black")`, the result `3,1` is 1 black and 2 white.
    """

    first: str = "black"
    second: str = "white"

    def __str__(self) -> str:
        return ",".join(self).upper()

    def read(self, first: int, second: int) -> Counts:
        """Return the black and white of two numbers. If a total is too small, one is negative."""
        counts = {self.first: first, self.second: second}
        black = counts["black"] if "black" in counts else counts["total"] - counts["white"]
        return black, counts["white"] if "white" in counts else counts["total"] - black

    def write(self, counts: Counts) -> str:
        """Write `1,0`. In any other order that would be misread, so write `1B0W` there."""
        black, white = counts
        return f"{black},{white}" if self == BLACK_FIRST else f"{black}B{white}W"

    def explain(self) -> str:
        """Return "black (right and well placed), then white (right but wrongly placed)"."""
        return ", then ".join(f"{count} ({_MEANINGS[count]})" for count in self)

    def explain_a_row(self) -> str:
        """Return a sentence on how to write a whole row."""
        first, second = (_MEANINGS[count] for count in self)
        return (
            f"Write a row as CODE={self}, where {self.first.upper()} counts what is {first},"
            f" and {self.second.upper()} what is {second}."
        )


BLACK_FIRST = CountOrder()
