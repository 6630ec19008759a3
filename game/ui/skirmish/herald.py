"""How a skirmish is announced, and its result told."""

from game.rules.ruleset import Rules
from game.rules.skirmish.roster import rating
from game.rules.skirmish.ruleset import SKIRMISH, muster
from game.rules.skirmish.state import State
from game.scenarios.scenario import Force
from game.scenarios.skirmish.parts.ambush import Ambush, Defend
from game.scenarios.skirmish.parts.sides import defender
from game.scenarios.skirmish.warbands import Warband
from game.ui.screens.herald import Parade
from game.ui.skirmish import reckoning
from game.ui.skirmish.facts import look_of


class SkirmishHerald:
    rules: Rules[State] = SKIRMISH
    tally = "Experience"
    key_rules: tuple[str, ...] = ("nerve.rout", "turn.sequence")
    first_steps = (
        "Click one of your models to see how far it can go. Point at the ground or at an enemy to see the "
        "path and the odds, and click to give the order. Charges come before other moves, so declare them "
        "first."
    )
    cause = staticmethod(reckoning.cause)
    fortunes = staticmethod(reckoning.fortunes)
    gains = staticmethod(reckoning.gains)

    def parade(self, force: Force, side: int) -> Parade:
        """Riders first, and then one of each kind."""
        assert isinstance(force, Warband)
        warriors = [model for model in muster([[]] * side + [list(force.warriors)]) if not model.is_mount]
        riders = sum(model.mount is not None for model in warriors)
        titles = [model.warrior.title for model in warriors]
        alike_before = {model.id: titles[:place].count(titles[place]) for place, model in enumerate(warriors)}
        ordered = sorted(warriors, key=lambda model: (model.mount is None, alike_before[model.id]))
        rated = rating(force.warriors)
        strength = f"{len(warriors)} warriors, {riders} mounted, rating {rated}"
        return Parade(strength, [(model.name, look_of(model)) for model in ordered], rating=rated)

    def role(self, state: State, side: int) -> str:
        parts = state.setting.objectives
        if not any(
            isinstance(part, Defend | Ambush) or getattr(part, "by", "either") != "either" for part in parts
        ):
            return ""
        return "the defenders" if side == defender(state) else "the attackers"


HERALD = SkirmishHerald()
