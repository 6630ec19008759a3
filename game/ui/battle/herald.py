"""How a battle of regiments is announced, and its result told."""

from collections.abc import Sequence

from game.rules.battle import victory
from game.rules.battle.ruleset import BATTLE
from game.rules.battle.state import State
from game.rules.ruleset import Rules
from game.scenarios.battle.armies import Army
from game.scenarios.scenario import Force
from game.ui.screens.herald import Fortune, Gain, Parade


class BattleHerald:
    rules: Rules[State] = BATTLE
    tally = "Points lost"
    key_rules: tuple[str, ...] = ()
    first_steps = "Click a unit, and then where it is to go."

    def parade(self, force: Force, side: int) -> Parade:
        assert isinstance(force, Army)
        return Parade(f"{force.cost} points", ())

    def cause(self, state: State) -> str:
        return self.rules.progress(state)

    def fortunes(self, state: State, side: int) -> Sequence[Fortune]:
        return ()

    def gains(self, state: State, side: int) -> Sequence[Gain]:
        return [Gain("Victory points", victory.score(state, side).total, "")]


HERALD = BattleHerald()
