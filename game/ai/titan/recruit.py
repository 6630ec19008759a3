"""The `recruit` level. It plays for the mission, but never asks what the enemy's guns will do."""

from collections.abc import Iterator

from game.ai.chooser import Candidate
from game.ai.titan import veteran
from game.ai.titan.aims import Aims
from game.ai.titan.outlook import Outlook, Prospect
from game.ai.titan.worth import blows_worth
from game.engine.requests import Choose
from game.rules.titan.state import State
from game.rules.titan.units import Unit
from game.table.bases import Base
from game.table.blocks import Face
from game.table.geometry import Point


class RashAims(Aims):
    def score(self, base: Base) -> float:
        """It waits for a runner to come to it."""
        return 0.0 if self._quarry else super().score(base)

    def _need(self, number: int, spot: Point) -> float:
        """It does not count who else is going, so its units crowd to whichever objective is nearest."""
        return 1.0


class RashOutlook(Outlook):
    """It does not see the fire and the charges that a place would draw, nor a wreck about to explode."""

    reading = RashAims

    @staticmethod
    def aim(target: Unit, harm: float) -> float:
        """At the biggest thing that the gun can hurt at all."""
        return target.sheet.points * (harm > 0)

    def _prospects(self, base: Base) -> Iterator[Prospect]:
        """It does not think of weak armour, or of the enemy's cover."""
        return (each._replace(his=(Face.FRONT, False)) for each in super()._prospects(base))

    def melee(self, foe: Unit) -> float:
        """It counts the blows that it would give, and not those that it would get."""
        return blows_worth(self.state, self.unit, foe, self.unit.centre)

    def _peril(self, prospect: Prospect) -> float:
        return 0.0

    def _blasts(self, base: Base) -> float:
        return 0.0


def candidates(state: State, choose: Choose) -> Iterator[Candidate]:
    return veteran.candidates(state, choose, RashOutlook)
