"""Weighing the experts, and choosing a throw.

An expert's record is the fading sum of the angles by which it missed, as arrows. The record is long
if the expert always misses by the same angle, so turning its next prediction by the record corrects
it. That one product covers "they will throw this", "they will beat it" and "they will beat that".
"""

from smartcli.engines.chance import Chance
from smartcli.engines.rps import THROWS, Throw, index_of
from smartcli.solvers.rps.experts import ARROWS, Experts

_MEMORIES = (0.9, 0.97, 0.998)  # One panel of records for each; the panel on best form plays.
_PANEL_MEMORY = 0.99
_FORM_MEMORY = 0.97
_LEAD_MEMORY = 0.999
# Random throws cannot be exploited, so we fall back on them unless our plans are in good form.
_USUAL_LEAST_FORM = -8  # As a rule, the plans may be losing a little.
_FAR_BEHIND = -25  # With a lead below this, the player may have seen through them,
_WARY_LEAST_FORM = 6  # so they must be clearly winning.
_PAYOFF = (0, 1, -1)


class Learner:
    """An opponent. Each round, call `choose` before the player throws and `observe` after."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._experts = Experts()
        self._predictions = self._experts.predict()
        self._records = [[0j] * len(self._predictions) for _ in _MEMORIES]
        self._plans: list[int | None] = [None for _ in _MEMORIES]  # What each panel would throw.
        self._panel_forms = [0.0 for _ in _MEMORIES]
        self._plan: int | None = None
        self._form = 0.0  # What following the plans has lately earned, or would have.
        self._lead = 0.0  # What the throws that we really made have earned.

    def choose(self) -> Throw:
        """Return the next throw, which rests only on the rounds observed."""
        least_form = _WARY_LEAST_FORM if self._lead < _FAR_BEHIND else _USUAL_LEAST_FORM
        if self._plan is None or self._form < least_form:
            return self._chance.choice(THROWS)
        return THROWS[self._plan]

    def observe(self, player: Throw, computer: Throw) -> None:
        """Learn from a round. The computer's throw need not be the one that `choose` gave."""
        thrown, ours = index_of(player), index_of(computer)
        self._lead = self._lead * _LEAD_MEMORY + _payoff(ours, thrown)
        self._form = self._form * _FORM_MEMORY + _payoff(self._plan, thrown)
        self._panel_forms = [
            form * _PANEL_MEMORY + _payoff(plan, thrown)
            for form, plan in zip(self._panel_forms, self._plans, strict=True)
        ]
        misses = [ARROWS[thrown] * prediction.conjugate() for prediction in self._predictions]
        self._records = [
            [record * memory + miss for record, miss in zip(records, misses, strict=True)]
            for records, memory in zip(self._records, _MEMORIES, strict=True)
        ]

        self._experts.observe(thrown, ours)
        self._predictions = self._experts.predict()
        self._plans = [_best_reply(records, self._predictions) for records in self._records]
        self._plan = self._plans[self._panel_forms.index(max(self._panel_forms))]


def _payoff(plan: int | None, thrown: int) -> int:
    return 0 if plan is None else _PAYOFF[(plan - thrown) % 3]


def _best_reply(records: list[complex], predictions: list[complex]) -> int | None:
    """Return the throw that earns most against the panel's forecast, or None if it has none."""
    forecast = 0j
    for record, prediction in zip(records, predictions, strict=True):
        forecast += abs(record) ** 4 * record * prediction  # The best experts count far the most.
    if abs(forecast) < 1e-9:
        return None
    # Rounded, so that the last bit of a platform's arithmetic cannot decide a tie.
    gains = [round((arrow * forecast.conjugate()).imag / abs(forecast), 6) for arrow in ARROWS]
    return gains.index(max(gains))
