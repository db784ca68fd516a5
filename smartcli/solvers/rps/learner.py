"""Weighing the experts, and choosing a throw.

A throw is an arrow, as `experts.py` explains. When an expert's prediction misses, the angle between
it and the real throw is an arrow too. The expert's record is the sum of those, with older ones
counting less. Suppose that paper comes whenever an expert says rock. Its record then grows long and
points one step on, so multiplying its next prediction by its record turns rock into paper. In this
way one expert serves for "they will throw this", "they will beat it" and "they will beat that".
"""

from smartcli.engines.chance import Chance
from smartcli.engines.rps import THROWS, Throw, index_of
from smartcli.solvers.rps.experts import ARROWS, Experts

# A memory is the share of a score that is kept from one round to the next. With 0.9, a round counts
# half as much after about seven more.
#
# We keep every expert's record three times: with a short, a medium and a long memory. Each set of
# records is a panel, and proposes a throw. Our plan is the throw of the panel that has won most
# lately.
_MEMORIES = (0.9, 0.97, 0.998)
_PANEL_MEMORY = 0.99  # For each panel's wins less its losses.

# Nobody can exploit random throws, so we throw at random while the plans are doing badly. Two
# scores of wins less losses decide that. The form is what the plans have earned lately, or would
# have if we had followed them. The lead is what our real throws have earned, over a longer time.
_FORM_MEMORY = 0.97
_LEAD_MEMORY = 0.999
_USUAL_LEAST_FORM = -8  # We follow the plans unless their form is below this.
_FAR_BEHIND = -25  # If our lead is below this, the player may have seen through the plans.
_WARY_LEAST_FORM = 6  # Then we follow them only if their form is at least this.

_PAYOFF = (0, 1, -1)  # For a throw that is 0, 1 or 2 steps on from the player's: tie, win or loss.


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
