"""The part for holding ground."""

from typing import Annotated, ClassVar

from msgspec import Meta

from game.engine.game import Outcome
from game.engine.requests import Step, literal
from game.files.errors import BadInput
from game.rules.common.words import counted
from game.rules.ruleset import SIDES
from game.rules.skirmish.model import Model
from game.rules.skirmish.routing import end_game, warband
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts.errands import Errand
from game.scenarios.skirmish.parts.goal import Amount, Goal, Landmark, is_in, present, spoken
from game.table.terrain import Battlefield, Zone


class Hold(Goal, frozen=True, kw_only=True):
    """As the enemy's turn ends, a side scores for each zone where it has more warriors. `points` win."""

    amount_key: ClassVar[str] = "points"

    rule: str = "scenario.hold"
    zones: Annotated[tuple[str, ...], Meta(min_length=1)]
    points: Amount = 3

    def check(self, battlefield: Battlefield) -> None:
        if len({battlefield.zone(zone) for zone in self.zones}) < len(self.zones):
            raise BadInput("zones: one is given twice")

    def ground(self, state: State) -> list[Zone]:
        return [state.setting.battlefield.zone(zone) for zone in self.zones]

    def errands(self, opening: State) -> tuple[Errand, ...]:
        return tuple(Errand(zone, "hold it", sides=self.sides(opening)) for zone in self.ground(opening))

    def score(self, state: State, side: int) -> int:
        return state.note(self._key(side)) or 0

    def end_turn(self, state: State) -> Step[State]:
        side = 1 - state.active
        for zone in self.ground(state) if side in self.sides(state) else ():
            if holder(state, zone) == side:
                state = state.noting(self._key(side), self.score(state, side) + 1)
                own, enemies = (len(present(state, zone, each)) for each in (side, 1 - side))
                text = (
                    f"{warband(state, side)} hold the {literal(spoken(zone))}, {own} against {enemies}, "
                    f"and have {self.score(state, side)} of {counted(self.points, 'point')}."
                )
                state = yield from state.after(self.rule, None, text)
        if self.score(state, side) >= self.points:
            return (yield from self.won(state, side, "have held their ground"))
        return state

    def at_nightfall(self, state: State) -> Step[State]:
        if self.by != "either":
            return state
        one, other = (self.score(state, side) for side in SIDES)
        if one != other:
            return (yield from self.won(state, int(other > one), "have more points as night falls"))
        text = f"Night falls with {counted(one, 'point')} each. It is a draw."
        return (yield from end_game(state, Outcome(None, "objective"), self.rule, text))

    def landmarks(self, state: State) -> list[Landmark]:
        return [
            Landmark(zone, f"Hold the {spoken(zone)}", holder(state, zone)) for zone in self.ground(state)
        ]

    def progress(self, state: State) -> str:
        scores = " to ".join(str(self.score(state, side)) for side in self.sides(state))
        return f"ground held: {scores}, of {self.points}"

    def hint(self, state: State, model: Model) -> str:
        zone = next((zone for zone in self.ground(state) if is_in(zone, model)), None)
        return f"He counts toward holding the {spoken(zone)}." if zone else ""

    def _key(self, side: int) -> str:
        return f"points-{side}-{'-'.join(self.zones)}"


def holder(state: State, zone: Zone) -> int | None:
    one, other = (len(present(state, zone, side)) for side in SIDES)
    return None if one == other else int(other > one)
