"""What would spoil a game of giants."""

from collections.abc import Iterator

from game.rules.common.words import inches
from game.rules.titan import missions
from game.rules.titan.deploying import zone_of
from game.rules.titan.ground import GIANT_CLEARS, LESSER_CLEARS
from game.rules.titan.state import State
from game.rules.titan.units import Unit
from game.table.journeys import Traveller
from game.table.spoilers import Flaw, Spoiler, shared_ground, spot, stray_zones
from game.table.surfaces import Mover
from game.table.templates import disc


def spoilers_in(start: State) -> list[Spoiler]:
    field = start.setting.battlefield
    return [
        *shared_ground(field, start.setting.zones),
        *_out_of_reach(start),
        *_penned_in(start),
        *stray_zones(field),
    ]


def _traveller(start: State, unit: Unit) -> Traveller:
    clears = GIANT_CLEARS if unit.sheet.is_giant else LESSER_CLEARS
    return Traveller(start.setting.battlefield, Mover(unit.base, clears, {}))


def _out_of_reach(start: State) -> Iterator[Spoiler]:
    """Of each side's smallest model."""
    for number, objective in enumerate(start.setting.objectives, 1):
        ring = disc(objective, 2 * missions.HOLDS_WITHIN)
        for side, name in enumerate(start.setting.armies):
            unit = min(start.army(side), key=lambda each: each.sheet.radius)
            traveller = _traveller(start, unit)
            if traveller.distance([unit.base.at], traveller.touching(ring)) == float("inf"):
                text = f"Objective {number}, at {spot(objective)}, is out of the reach of {name}."
                yield Spoiler(Flaw.OUT_OF_REACH, text, ring)


def _penned_in(start: State) -> Iterator[Spoiler]:
    """The widest of each force, if it has no way to the enemy's zone."""
    for side in (0, 1):
        unit = max(start.army(side), key=lambda each: each.sheet.radius)
        traveller = _traveller(start, unit)
        starts, goals = (traveller.inside(zone_of(start, each)) for each in (side, 1 - side))
        if starts and goals and traveller.distance(starts, goals) == float("inf"):
            width = inches(2 * unit.sheet.radius)
            text = f"{unit.name}: no way to the enemy's zone is {width} wide. Open a wider gap."
            yield Spoiler(Flaw.NARROW_GAP, text, unit.hull.corners)
