"""Many simple predictors of the next throw, each looking at the past in its own way.

A throw is an arrow: rock, paper and scissors are unit complex numbers a third of a turn apart. A
mix of throws is then the sum of their arrows, which is long if one throw dominates and zero if none
does, and "what beats it" is a turn of the arrow.

Each expert predicts both sides, since a player who is predicting the computer follows its throws.
"""

from collections import defaultdict

ARROWS = (1 + 0j, complex(-0.5, 0.8660254037844386), complex(-0.5, -0.8660254037844386))

_MEMORIES = (1.0, 0.8)  # How much of a count survives each visit: one never forgets, one does.
_DOUBT = 0.3  # Shortens the arrows that rest on little evidence.
# Rounds searched for a repeat. With the fixed contexts, this bounds time and memory.
_WINDOW = 2000
_MATCH_LENGTHS = (1, 2, 3, 4, 6, 8, 12, 20)
_MATCH_WEIGHT = 0.7


class Experts:
    """The rounds so far, as the experts remember them. Throws are 0, 1 and 2."""

    def __init__(self) -> None:
        # One byte a round: the player's throw, the computer's, both, who won, the player's shift.
        self._player, self._computer, self._both, self._results, self._shifts = (b"",) * 5
        # What followed each context: the player's and the computer's arrows, for each memory.
        self._counts: defaultdict[tuple[int, bytes], list[complex]] = defaultdict(
            lambda: [0j, 0j] * len(_MEMORIES)
        )
        self._contexts = self._find_contexts()

    def predict(self) -> list[complex]:
        """Return every expert's arrow, always in the same order."""
        arrows = [
            origin * count / (abs(count) + _DOUBT)
            for counts, origin in self._contexts
            for count in counts
        ]
        for past in self._player, self._computer, self._both:
            index = _after_longest_repeat(past)
            for side in self._player, self._computer:
                arrows.append(_MATCH_WEIGHT * ARROWS[side[index]] if index else 0j)
        return arrows

    def observe(self, player: int, computer: int) -> None:
        """Learn from a round."""
        for counts, origin in self._contexts:
            back = origin.conjugate()
            theirs, ours = ARROWS[player] * back, ARROWS[computer] * back
            for index, memory in enumerate(_MEMORIES):
                counts[2 * index] = counts[2 * index] * memory + theirs
                counts[2 * index + 1] = counts[2 * index + 1] * memory + ours

        self._shifts = _extend(self._shifts, (player - _last(self._player)) % 3)
        self._results = _extend(self._results, (player - computer) % 3)
        self._both = _extend(self._both, 3 * player + computer)
        self._player = _extend(self._player, player)
        self._computer = _extend(self._computer, computer)
        self._contexts = self._find_contexts()

    def _find_contexts(self) -> list[tuple[list[complex], complex]]:
        """Return the counts that bear on the next throw, and the arrow that each is relative to."""
        rock, theirs, ours = (
            ARROWS[throw] for throw in (0, _last(self._player), _last(self._computer))
        )
        contexts = [(b"", rock), (b"", theirs), (b"", ours)]
        for past in self._player, self._computer, self._both:
            contexts += [(past[-length:], rock) for length in (1, 2, 3)]
        # People stay or shift, by how they did and by how they last shifted.
        results, shifts = self._results, self._shifts
        for key in results[-1:], shifts[-1:], shifts[-2:], results[-2:] + shifts[-1:]:
            contexts.append((key, theirs))
        return [(self._counts[kind, key], origin) for kind, (key, origin) in enumerate(contexts)]


def _last(past: bytes) -> int:
    return past[-1] if past else 0


def _extend(past: bytes, value: int) -> bytes:
    return past[1 - _WINDOW :] + bytes([value])


def _after_longest_repeat(past: bytes) -> int:
    """Find where the latest throws have happened before, and return the index of the next throw.

    For example, R P S R P ends in R P, which also came at the start. S followed it, so we return 2.
    The longest run that repeats is used, at its latest repeat. If nothing repeats, we return 0.
    """
    index = 0
    for length in _MATCH_LENGTHS:
        start = past.rfind(past[-length:], 0, index or -1) if length < len(past) else -1
        if start < 0:
            break
        index = start + length
    return index
