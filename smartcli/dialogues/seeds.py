"""Seeds: making a fresh one, and what a game draws from one."""

from smartcli.engines.chance import Chance
from smartcli.history.standing import is_date

_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # Without 0, o, 1, i and l, which look alike.
_LENGTH = 8

# People have stored and shared the games of earlier dates, so this must never change.
_FIRST_DAY_APART = "2027-01-02"


def fresh_seed() -> str:
    """Return a seed that nobody can guess, and that is easy to copy."""
    return "".join(Chance().choice(_CHARACTERS) for _ in range(_LENGTH))


def chance_for(game: str, seed: str | None) -> Chance:
    """Return the stream that a game draws from, given this seed.

    Everyone plays several games on the same date. If those shared a stream, the computer's throws
    in RPS would give away the pegs in Mastermind. So each game adds its name to a date, except for
    Mastermind, which keeps the date itself.
    """
    if seed and is_date(seed) and seed >= _FIRST_DAY_APART and game != "mastermind":
        return Chance(f"{seed}\0{game}")  # No option can hold a NUL, so no other seed gives this.
    return Chance(seed)
