"""Parts that begin a game."""

from itertools import product
from typing import ClassVar, Literal

from msgspec.structs import replace

from game.engine.requests import Choose, Option, Step, literal
from game.files.errors import BadInput
from game.rules.common.rolls import roll_off
from game.rules.ruleset import SIDES
from game.rules.skirmish.areas import zone_area
from game.rules.skirmish.deploying import lined_up
from game.rules.skirmish.routing import warband
from game.rules.skirmish.saddle import stable
from game.rules.skirmish.state import Do, State, task
from game.scenarios.skirmish.parts.errands import Start
from game.scenarios.skirmish.parts.part import Part
from game.scenarios.skirmish.parts.sides import defender, sides_meant
from game.scenarios.skirmish.room import lack_of_room
from game.table.terrain import Battlefield


class Briefing(Part, frozen=True, kw_only=True):
    """Tells the players how the table lies."""

    prepares: ClassVar[bool] = True

    rule: str = "scenario.set-up"
    text: str

    def set_up(self, state: State) -> Step[State]:
        return (yield from state.after(self.rule, None, literal(self.text)))


class OnFoot(Part, frozen=True, kw_only=True):
    """Every rider leaves his mount behind."""

    prepares: ClassVar[bool] = True

    rule: str = "finders.on-foot"

    def set_up(self, state: State) -> Step[State]:
        for rider in [model for model in state.models if model.mount]:
            state = yield from stable(state, rider, self.rule)
        return state


def fitted_into(opening: State, side: int, zone: str) -> State:
    """With a side set up in a zone. Raises `BadInput` if it has no room."""
    if (state := lined_up(opening, side, zone_area(opening, zone))) is None:
        raise BadInput(lack_of_room(opening, side, zone))
    return state


class Deploy(Part, frozen=True, kw_only=True):
    """The winner of a roll-off picks one of two zones and sets up first. Another decides the first turn.

    With `fixed` the defenders have the first zone, and set up first. `first` may say who has the first turn.
    """

    begins: ClassVar[bool] = True
    prepares: ClassVar[bool] = True

    rule: str = "scenario.set-up"
    zones: tuple[str, str]
    fixed: bool = False
    first: Literal["roll-off", "attackers", "defenders"] = "roll-off"

    def check(self, battlefield: Battlefield) -> None:
        if battlefield.zone(self.zones[0]) == battlefield.zone(self.zones[1]):
            raise BadInput("the two sides need different zones")

    def starts(self, opening: State) -> tuple[Start, ...]:
        if self.fixed:
            return Start(defender(opening), self.zones[0]), Start(1 - defender(opening), self.zones[1])
        return tuple(Start(side, zone) for side, zone in product(SIDES, self.zones))

    def check_warbands(self, opening: State) -> None:
        for side, zone in self.starts(opening):
            fitted_into(opening, side, zone)

    def set_up(self, state: State) -> Step[State]:
        names = [state.setting.battlefield.zone(zone).name for zone in self.zones]
        first, chosen = (defender(state), names[0]) if self.fixed else (yield from self._pick(state, names))
        other = names[1 - names.index(chosen)]
        text = f"{warband(state, first)} take the {literal(chosen.replace('-', ' '))}."
        state = yield from state.after(self.rule, None, text)
        state = replace(state, homes=(other, chosen) if first else (chosen, other))
        beginning = task(Do.FIRST_TURN, self.rule)
        if self.first != "roll-off":
            beginning = task(Do.BEGIN_TURN, *sides_meant(state, self.first))
        steps = task(Do.DEPLOY, first, self.rule), task(Do.DEPLOY, 1 - first, self.rule), beginning
        # After the other parts have set up, whatever their order in the file.
        return replace(state, agenda=(*state.agenda, *steps))

    def _pick(self, state: State, names: list[str]) -> Step[tuple[int, str]]:
        side = yield from roll_off(
            self.rule, (f"{warband(state, 0)}: to choose", f"{warband(state, 1)}: to choose")
        )
        options = tuple(Option(name, name.replace("-", " ").capitalize()) for name in names)
        prompt = f"Where do {warband(state, side)} set up?"
        return side, (yield Choose(self.rule, side, prompt, names[0], options))
