"""Parts that begin a game of attack and defence."""

import math
from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from game.engine.requests import Step, literal
from game.files.errors import BadInput
from game.files.names import slug
from game.rules.common.rolls import roll_off
from game.rules.ruleset import SIDES
from game.rules.skirmish.areas import Area, whole_table, zone_area
from game.rules.skirmish.deploying import lined_up
from game.rules.skirmish.kit import animal, animal_kit
from game.rules.skirmish.model import ON_FOOT, Model
from game.rules.skirmish.routing import warband
from game.rules.skirmish.state import Do, State, task
from game.scenarios.offers import Offer
from game.scenarios.skirmish.parts.errands import Start
from game.scenarios.skirmish.parts.escorting import laden
from game.scenarios.skirmish.parts.opening import fitted_into
from game.scenarios.skirmish.parts.part import Part
from game.scenarios.skirmish.parts.sides import DEFENDER, defender
from game.table.geometry import Point, centroid, heading, offset
from game.table.terrain import Battlefield

MOST = "most"
MOST_ANIMALS = 50


def head_count(state: State, side: int) -> int:
    return sum(model.side == side and not model.is_mount for model in state.models)


def underdogs(state: State) -> list[int]:
    """The side with the lower rating, or else with fewer warriors. Both, if they are equal in both."""
    standing = [(state.setting.ratings[side], head_count(state, side)) for side in SIDES]
    return [side for side in SIDES if standing[side] == min(standing)]


def _defended_by(state: State, side: int) -> State:
    return state.noting(DEFENDER, side).put(*(replace(each, side=side) for each in laden(state)))


class Defend(Part, frozen=True, kw_only=True):
    """The lower-rated warband defends; with equal ratings the smaller; and else the winner of a roll-off."""

    prepares: ClassVar[bool] = True

    rule: str = "train.defender"

    def muster(self, opening: State) -> State:
        """A roll-off may yet turn this round, but only between warbands of one size."""
        return _defended_by(opening, underdogs(opening)[0])

    def set_up(self, state: State) -> Step[State]:
        side, *tied = underdogs(state)
        ratings = state.setting.ratings
        if tied:
            purposes = (f"{warband(state, 0)}: to defend", f"{warband(state, 1)}: to defend")
            side, why = (yield from roll_off(self.rule, purposes)), "they win the roll-off"
        elif ratings[0] == ratings[1]:
            why = f"both are rated {ratings[side]}, and they are fewer"
        else:
            why = f"they are rated {ratings[side]} against {ratings[1 - side]}"
        state = _defended_by(state, side)
        text = f"{warband(state, side)} defend: {why}."
        return (yield from state.after(self.rule, None, text, *laden(state)))


class Train(Part, frozen=True, kw_only=True):
    """The defenders' laden animals: one for every `defenders_each` of them, from `fewest` up to one a name.

    Its `option` asks for a `number` below that. With 0 they get the most allowed.
    """

    prepares: ClassVar[bool] = True

    rule: str = "train.mules"
    names: tuple[str, ...]
    species: str = "mule"
    option: str = "mules"
    fewest: int = 3
    defenders_each: int = 2
    number: int = 0

    def check(self, battlefield: Battlefield) -> None:
        animal_kit(self.species)
        if not 0 < self.fewest <= len(set(self.names)) == len(self.names) <= MOST_ANIMALS:
            raise BadInput(f"names: give from `fewest` (1 or more) to {MOST_ANIMALS}, all different")
        if self.defenders_each < 1:
            raise BadInput("defenders-each must be 1 or more")
        if self.number and not self.fewest <= self.number <= len(self.names):
            raise BadInput(f"number must be from {self.fewest} to {len(self.names)}")

    def offers(self) -> tuple[Offer, ...]:
        numbers = map(str, range(self.fewest, len(self.names) + 1))
        return (Offer(slug(self.option), (MOST, *numbers), str(self.number or MOST)),)

    def under(self, chosen: Mapping[str, str]) -> Part:
        number = chosen[slug(self.option)]
        return replace(self, number=0 if number == MOST else int(number))

    def muster(self, opening: State) -> State:
        side = defender(opening)
        defenders = head_count(opening, side)
        allowed = max(self.fewest, min(len(self.names), defenders // self.defenders_each))
        if self.number > allowed:
            raise BadInput(f"{self.option}: {defenders} defenders may have {allowed} at most ({self.rule})")
        kit, first = animal_kit(self.species, traits=["laden"]), len(opening.models)
        taken = {model.name for model in opening.models}
        names = [f"Laden {name}" if name in taken else name for name in self.names[: self.number or allowed]]
        train = (Model.of(animal(kit, name=name), id, side) for id, name in enumerate(names, first))
        return replace(opening, models=(*opening.models, *train))

    def set_up(self, state: State) -> Step[State]:
        names = [literal(each.name) for each in laden(state)]
        text = f"{warband(state, defender(state))} have a train of {len(names)}: {', '.join(names)}."
        return (yield from state.after(self.rule, None, text))


class Ambush(Part, frozen=True, kw_only=True):
    """The defenders set up in a zone. The attackers set up anywhere beyond `keep_away`, and go first.

    Left to themselves, both face along the line from that zone `toward` another, and the attackers bar it.
    """

    begins: ClassVar[bool] = True
    prepares: ClassVar[bool] = True

    rule: str = "train.deploy"
    zone: str
    toward: str
    keep_away: float = 24.0

    def check(self, battlefield: Battlefield) -> None:
        if battlefield.zone(self.zone) == battlefield.zone(self.toward):
            raise BadInput("zone and toward must be different zones")
        if self.keep_away < 0:
            raise BadInput(f"keep-away must be 0 or more, not {self.keep_away:g}")

    def starts(self, opening: State) -> tuple[Start, ...]:
        sides = SIDES if len(underdogs(opening)) > 1 else (defender(opening),)
        return tuple(Start(side, self.zone) for side in sides)

    def check_warbands(self, opening: State) -> None:
        for side, zone in self.starts(opening):
            state = fitted_into(_defended_by(opening, side), side, zone)
            if lined_up(state, 1 - side, self.area(state, 1 - side)) is None:
                raise BadInput(f"keep-away leaves no room for all of {opening.setting.warbands[1 - side]}")

    def area(self, state: State, side: int) -> Area:
        start, goal = (centroid(zone_area(state, zone).outline) for zone in (self.zone, self.toward))
        if side == defender(state):
            return replace(zone_area(state, self.zone), facing=heading(start, goal))
        enemies = tuple(model.placed for model in state.warriors(1 - side))
        anywhere = Area(whole_table(state), goal, heading(goal, start), self.keep_away, enemies)
        return replace(anywhere, muster=_first_spot_in(anywhere, start, goal))

    def set_up(self, state: State) -> Step[State]:
        side = defender(state)
        text = f"{warband(state, side)} set up first. {warband(state, 1 - side)} will have the first turn."
        state = yield from state.after(self.rule, None, text)
        zone = state.setting.battlefield.zone(self.zone).name
        steps = (
            task(Do.DEPLOY, side, self.rule),
            task(Do.DEPLOY, 1 - side, self.rule),
            task(Do.BEGIN_TURN, 1 - side),
        )
        return replace(state, homes=("", zone) if side else (zone, ""), agenda=(*state.agenda, *steps))


def _first_spot_in(area: Area, start: Point, goal: Point) -> Point:
    """On the way from start to goal, inch by inch."""
    way = (offset(start, heading(start, goal), inch) for inch in range(int(math.dist(start, goal))))
    return next((spot for spot in way if area.is_far_enough(replace(ON_FOOT, at=spot))), goal)
