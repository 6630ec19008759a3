"""A sandbox of giants with no window."""

from game.scenarios.sandbox.workshop import Handle
from game.scenarios.titan.roster import named
from game.scenarios.titan.workshop import WORKSHOP
from game.scenarios.titan.workshop.muster import counting
from tests.scenarios.sandbox.battle_bench import BattleBench


class TitanBench(BattleBench):
    workshop, ruleset = WORKSHOP, "titan"

    def model(self, name):
        return named(counting(self.state), name)

    unit = model

    def handle(self, name):
        """An objective goes by its number."""
        return Handle(name - 1, is_counter=True) if isinstance(name, int) else Handle(self.model(name).id)

    def handles(self):
        objectives = range(1, len(self.state.setting.objectives) + 1)
        return [*(Handle(unit.id) for unit in self.state.in_play), *map(self.handle, objectives)]
