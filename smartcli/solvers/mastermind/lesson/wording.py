"""Putting an argument's reason into English: as a cause, as what comes of it, and as a clash."""

from collections import Counter
from collections.abc import Collection

from smartcli.engines.mastermind import Rules
from smartcli.engines.palette import Palette
from smartcli.engines.text import counted, listing
from smartcli.solvers.mastermind.lesson import reasons
from smartcli.solvers.mastermind.lesson.claims import BIT, Claims, closure, members, opposites
from smartcli.solvers.mastermind.lesson.clauses import any_of, say_places
from smartcli.solvers.mastermind.lesson.inferences import Clash, Deduction

_NONE = {"peg": "nothing", "black": "no black"}


def say_reason(reason: reasons.Reason, rules: Rules) -> str:
    """Return a clause such as "guess 1 scored 2 blacks", or "" if it goes without saying."""
    palette, of_the_pegs = rules.palette, f"of the code's {rules.pegs} pegs"
    rows = numbered("guess", "guesses", reason.turns)
    match reason:
        case reasons.Scored(turns, number, unit):
            score = counted(number, unit) if number else _NONE[unit]
            return f"{rows} each scored {score}" if len(turns) > 1 else f"{rows} scored {score}"
        case reasons.Lacked(_, scored, _):
            return f"{rows} scored {f'only {scored}' if scored else 'none'} {of_the_pegs}"
        case reasons.NoWhiteElsewhere():
            return f"{rows} scored no white"
        case reasons.NoWhiteFor(_, color, places):
            where = say_places(places, palette)
            return f"{rows} had {palette.name(color)} in {where} and scored no white"
        case reasons.ChangedColors((first, second), was, now, gain):
            return (
                f"guess {second} had the {palette.noun}s of guess {first},"
                f" but {_with_instead(now, was, palette)}, and scored {_difference(gain, 'peg')}"
            )
        case reasons.ChangedPlace((first, second), place, gain):
            return (
                f"guess {second} changed just {say_places([place], palette)} of guess {first}"
                f" and scored {_difference(gain, 'black')}"
            )
        case reasons.AddedUp(_, shared, scored):
            return f"{rows}, {_in_common(shared, palette)}, scored {listing(scored)} {of_the_pegs}"
        case reasons.Length():
            return f"the code has {_length(rules)}"
        case reasons.PlacesOfColor() | reasons.ColorOfPlace():
            return ""


def say_upshot(deduction: Deduction, rules: Rules) -> str:
    """Return a last clause such as "red has nowhere else to go", or "" if none is needed."""
    (claim, *_), reason, premises = deduction
    name = rules.palette.name(claim.color)
    match reason, claim.kind:
        case reasons.PlacesOfColor(), "at":
            return f"{name} has nowhere else to go"
        case reasons.PlacesOfColor(), "not at":
            return f"{name} can be nowhere else"
        case reasons.PlacesOfColor(), "most":
            return f"there is {'no more' if claim.number else 'no'} room for {name}"
        case reasons.ColorOfPlace(), "at":
            return "nothing else is left for it"
        case reasons.NoWhiteFor(), "most":
            return f"{name} anywhere else would have scored a white"
        case reasons.Lacked((turn,), scored, _), "most":
            missed = counted(rules.pegs - scored, "peg")
            return f"the code has only {missed} that guess {turn} lacks"
        case reasons.AddedUp(shared=shared), "least" if shared & BIT[claim]:
            return f"{name} must have scored in both"
        case reasons.Lacked(lacks=lacks) | reasons.AddedUp(lacks=lacks), "least":
            left = members(lacks & ~opposites(closure(premises, rules.size)))
            colors = [each.color for each in left if rules.repeats or each.number == 1]
            return f"the rest can only be {any_of(colors, rules.palette)}"
    return ""


def say_clash(clash: Clash, rules: Rules) -> str:
    """Say what would go wrong, as in "guess 3 would have scored more than 2 blacks"."""
    (too_many, reason, _), palette = clash, rules.palette
    rows = numbered("guess", "guesses", reason.turns)
    match reason:
        case reasons.Scored(_, number, unit):
            return f"{rows} would have scored {(_above if too_many else _below)(number, unit)}"
        case reasons.Lacked(_, scored, _) if too_many:
            return f"{rows} would have scored {_below(scored, 'peg')}"
        case reasons.Lacked(_, scored, _):
            return f"the code could not be filled unless {rows} had scored {_above(scored, 'peg')}"
        case reasons.NoWhiteFor(color=color) | reasons.PlacesOfColor(color) if too_many:
            return f"{palette.name(color)} would appear too often"
        case reasons.NoWhiteFor() | reasons.NoWhiteElsewhere():
            return f"{rows} would have scored a white"
        case reasons.ChangedColors((first, second), was, now, gain):
            return (
                f"guess {second}, {_with_instead(now, was, palette)}, could not have scored"
                f" {_difference(gain, 'peg')} {'than' if gain else 'as'} guess {first}"
            )
        case reasons.ChangedPlace((first, second), place, gain):
            return (
                f"guess {second}, which changed just {say_places([place], palette)}, could not have"
                f" scored {_difference(gain, 'black')} {'than' if gain else 'as'} guess {first}"
            )
        case reasons.AddedUp(_, shared, scored):
            total = (_below if too_many else _above)(sum(scored), "peg")
            return f"{rows}, {_in_common(shared, palette)}, would have scored {total} between them"
        case reasons.PlacesOfColor(color):
            return f"{palette.name(color)} would run out of places"
        case reasons.ColorOfPlace(place) if too_many:
            return f"{say_places([place], palette)} would hold two pegs"
        case reasons.ColorOfPlace(place):
            return f"nothing would be left for {say_places([place], palette)}"
        case reasons.Length():
            return f"the code would have {'more' if too_many else 'fewer'} than {_length(rules)}"


def numbered(one: str, many: str, numbers: Collection[int]) -> str:
    """Return "step 1" or "steps 1 and 3", or "" if there are no numbers."""
    return f"{one if len(numbers) == 1 else many} {listing(numbers)}" if numbers else ""


def _length(rules: Rules) -> str:
    return counted(rules.pegs, "peg" if rules.repeats else "different peg")


def _with_instead(now: Claims, was: Claims, palette: Palette) -> str:
    return f"with {_pegs(now, palette)} instead of {_pegs(was, palette)}"


def _in_common(shared: Claims, palette: Palette) -> str:
    pegs = f"only {_pegs(shared, palette)}" if shared else f"no {palette.noun}"
    return f"with {pegs} in common"


def _pegs(claims: Claims, palette: Palette) -> str:
    """Name the one or two pegs that some counts stand for: "red and blue", or "two 4s"."""
    counts = Counter(palette.name(claim.color) for claim in members(claims))
    plural = "s" if palette.noun == "digit" else " pegs"
    return listing(name if count == 1 else f"two {name}{plural}" for name, count in counts.items())


def _difference(gain: int, unit: str) -> str:
    """Return "1 peg more", "2 pegs fewer" or "the same number of pegs"."""
    more = f"{counted(abs(gain), unit)} {'more' if gain > 0 else 'fewer'}"
    return more if gain else f"the same number of {unit}s"


def _above(score: int, unit: str) -> str:
    return f"more than {counted(score, unit)}" if score else f"a {unit}"


def _below(score: int, unit: str) -> str:
    return _NONE[unit] if score == 1 else f"fewer than {counted(score, unit)}"
