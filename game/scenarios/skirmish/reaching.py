"""Whether a side can get where a scenario sends it, and in time."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, pairwise

from game.rules.common.words import counted
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import mover
from game.rules.skirmish.heights import WIDEST_JUMP
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.standing import moves_at_speed, own_speed, trait
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts.carrying import COUNTER_RADIUS
from game.scenarios.skirmish.parts.errands import Arriving, Errand
from game.table.arranging import are_within
from game.table.geometry import Point, between, bounds, contains
from game.table.journeys import Traveller, brink
from game.table.spoilers import Flaw, Spoiler, spot
from game.table.terrain import Battlefield, Terrain, Zone

IN_PLAY = (Where.WAITING, Where.TABLE)
HANDS_REACH = WIDEST_JUMP  # between a top and the next. It errs toward finding a way.
GRACE = 1.0  # inches, for the grain of the places tried


class Party:
    """A side that sets out from a zone, or with none from where it stands."""

    def __init__(self, opening: State, side: int, zone: str = "") -> None:
        self.side, self.name, self._state = side, opening.setting.warbands[side], opening
        self._field = opening.setting.battlefield
        self.zone = self._field.zone(zone) if zone else None
        own = [model for model in opening.models if model.side == side and model.where in IN_PLAY]
        self._warriors = [model for model in own if not model.is_mount]
        self._laden = [model for model in own if model.kit.has(On.LADEN)]

    @cached_property
    def climber(self) -> Traveller:
        """The nimblest of them, on foot."""
        men = [model.afoot() for model in self._warriors]
        climbable = _climbable(self._field, max(map(own_speed, (*men, *self._warriors))))
        slimmest = min(men, key=lambda man: man.shape.radius)
        return Traveller(self._field, mover(self._state, slimmest), climbable.__contains__)

    @cached_property
    def starts(self) -> list[Point]:
        if self.zone:
            return self.climber.inside(self.zone.outline)
        return [model.at for model in self._warriors if model.base]

    @property
    def whence(self) -> str:
        return f"zone {self.zone.name!r}" if self.zone else f"where {self.name} stand"

    def place_of(self, errand: Errand) -> Zone:
        home = self._state.homes[self.side]
        return errand.place or self.zone or (self._field.zone(home) if home else Zone("", ()))

    def spoiler_of(self, errand: Errand) -> Spoiler | None:
        place = self.place_of(errand)
        if not (place.outline and self.starts):
            return None
        if not (goals := _goals(self.climber, place, errand.arriving)):
            return Spoiler(Flaw.OUT_OF_REACH, _no_footing(self._field, place, errand), place.outline)
        stops = [_goals(self.climber, errand.via, Arriving.TOUCHING)] if errand.via else []
        legs = list(pairwise([self.starts, *stops, goals]))
        distance = sum(self.climber.distance(*leg) for leg in legs)
        if math.isinf(distance):
            if stops and math.isinf(self.climber.distance(*legs[0])):
                return None  # the errand that sends them there tells of that
            text = f"Nobody can get from {self.whence} to {_named(place)} to {errand.purpose}"
            return Spoiler(Flaw.OUT_OF_REACH, text + self.cure(self.climber, goals), place.outline)
        if errand.laden and self._laden:
            return self._with_animals(errand, place)
        pace = max(map(self._pace, self._warriors))
        return self._lateness(errand, place, distance, pace) or self._mounted(errand, place)

    def cure(self, traveller: Traveller, goals: Sequence[Point]) -> str:
        """The end of a sentence that says that there is no way."""
        if barrier := traveller.barrier(self.starts, goals):
            piece, at = barrier
            height = f", {piece.height:g} in high," if piece.solid and piece.height else ""
            return f": the {piece.label} at {spot(at)}{height} is in the way. Leave an opening of 2 in."
        return ". Leave a way there 2 in wide."

    def _with_animals(self, errand: Errand, place: Zone) -> Spoiler | None:
        animal = max(self._laden, key=self._pace)
        traveller = Traveller(self._field, mover(self._state, animal))
        goals = _goals(traveller, place, errand.arriving)
        if math.isinf(distance := traveller.distance(self.starts, goals)):
            return self._on_foot_only(traveller, animal.kit.species.replace("-", " "), place, goals)
        pace = min(self._pace(animal), max(map(self._pace, self._warriors)))
        return self._lateness(errand, place, distance, pace)

    def _mounted(self, errand: Errand, place: Zone) -> Spoiler | None:
        """A place that is indoors is meant for men on foot."""
        riders = (model for model in self._warriors if model.mount and not trait(model, On.WALL_WALK))
        if errand.on_foot or (rider := next(riders, None)) is None:
            return None
        traveller = Traveller(self._field, mover(self._state, rider))
        starts, goals = traveller.with_room(self.starts), _goals(traveller, place, errand.arriving)
        if starts and goals and math.isinf(traveller.distance(starts, goals)):
            return self._on_foot_only(traveller, "rider", place, goals)
        return None

    def _on_foot_only(self, traveller: Traveller, who: str, place: Zone, goals: list[Point]) -> Spoiler:
        text = f"A man on foot can get from {self.whence} to {_named(place)}, but no {who} can"
        return Spoiler(Flaw.ON_FOOT_ONLY, text + self.cure(traveller, goals), place.outline)

    def _lateness(self, errand: Errand, place: Zone, distance: float, pace: int) -> Spoiler | None:
        rounds = min(self._state.setting.rounds, errand.by_round or math.inf)
        if not pace or distance <= rounds * pace + GRACE:
            return None
        by_way_of = f" by way of {_named(errand.via)}" if errand.via else ""
        text = (
            f"{self.name} cannot {errand.purpose} in {counted(int(rounds), 'round')}: from {self.whence}"
            f"{by_way_of} to {_named(place)} takes {distance:.0f} in of movement, at {pace} in a round. "
            f"Allow at least {math.ceil(distance / pace)} rounds, or shorten the way."
        )
        return Spoiler(Flaw.TOO_FAR, text, place.outline)

    def _pace(self, model: Model) -> int:
        """In inches a round, flat out."""
        return own_speed(model) * (1 if trait(model, On.CANNOT_RUN) else moves_at_speed(self._state, model))


def parted_sides(parties: Sequence[Party]) -> Iterator[Spoiler]:
    """Tells once of two sides that have no way to each other."""
    rivals = ((one, other) for one, other in combinations(parties, 2) if one.side != other.side)
    for one, other in rivals:
        if one.whence == other.whence or not (one.starts and other.starts):
            continue
        if all(math.isinf(each.climber.distance(one.starts, other.starts)) for each in (one, other)):
            text = f"The sides cannot come to blows. Nobody can get from {one.whence} to {other.whence}"
            outline = other.zone.outline if other.zone else (other.starts[0],)
            yield Spoiler(Flaw.OUT_OF_REACH, text + one.cure(one.climber, other.starts), outline)
        return


def _goals(traveller: Traveller, place: Zone, arriving: Arriving) -> list[Point]:
    match arriving:
        case Arriving.INSIDE:
            return traveller.inside(place.outline)
        case Arriving.TOUCHING:
            return traveller.touching(place.outline, COUNTER_RADIUS if len(place.outline) == 1 else 0.0)
    return traveller.at_the_edge(place.outline)


def _no_footing(field: Battlefield, place: Zone, errand: Errand) -> str:
    """Why there is nowhere to stand for an errand."""
    opening, middle = f"Nobody can {errand.purpose} at {_named(place)}", _middle(place)
    if errand.arriving is Arriving.LEAVING:
        if brink(field, place.outline):
            return f"{opening}: terrain blocks the table's edge there. Clear 2 in of it."
        return f"{opening}: it does not reach the table's edge. Stretch it to the edge."
    if piece := next((each for each in field.terrain if each.solid and contains(each.outline, middle)), None):
        where = "on the roof of" if piece.roofed else "inside"
        return f"{opening}: it lies {where} the {piece.label}, and must be on the ground. Move one of them."
    return f"{opening}: there is no room on the table to stand there. Move it to open ground."


def _climbable(field: Battlefield, rise: float) -> set[Terrain]:
    """What can be climbed in one move, from the ground or from something else that can."""
    tops = [piece for piece in field.terrain if piece.has_footing]
    reached, beyond = [top for top in tops if top.height <= rise], [top for top in tops if top.height > rise]
    for step in reached:
        onward = [
            top
            for top in beyond
            if top.height - step.height <= rise and are_within(step.outline, top.outline, HANDS_REACH)
        ]
        reached += onward
        beyond = [top for top in beyond if top not in onward]
    return set(reached)


def _named(place: Zone) -> str:
    return f"{place.name!r} {spot(_middle(place))}"


def _middle(place: Zone) -> Point:
    left, top, right, bottom = bounds(place.outline)
    return between((left, top), (right, bottom), 0.5)
