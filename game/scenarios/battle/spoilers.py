"""What would spoil a battle."""

from collections.abc import Iterator

from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.table.bases import Base
from game.table.block_space import BLOCK_CLEARS
from game.table.journeys import Traveller
from game.table.spoilers import Flaw, Spoiler, shared_ground, stray_zones
from game.table.surfaces import Mover


def spoilers_in(start: State) -> list[Spoiler]:
    field = start.setting.battlefield
    return [*shared_ground(field, start.setting.zones), *_penned_in(start), *stray_zones(field)]


def _penned_in(start: State) -> Iterator[Spoiler]:
    """The widest unit of each army that has no way to the enemy's zone as wide as its front."""
    for side, zone in enumerate(reversed(start.setting.zones)):
        walkers = (unit for unit in start.army(side) if not (unit.flies or unit.is_machine))
        widest = max(walkers, key=lambda unit: unit.block.width, default=None)
        if widest and not _has_a_way(start, widest, zone):
            text = (
                f"{widest.lead.name}: no way to the zone {zone!r} is as wide as its front, of "
                f"{widest.block.width:g} in. Open a wider gap, or give it fewer files."
            )
            yield Spoiler(Flaw.NARROW_GAP, text, widest.block.corners)


def _has_a_way(start: State, unit: Unit, zone: str) -> bool:
    """Bad going is not counted: it bars no way, and the cheapest across a river is very slow to find."""
    field, own = start.setting.battlefield, start.setting.zones[unit.side]
    front = Base(unit.block.centre, unit.block.width / 2, unit.lead.kit.height)
    traveller = Traveller(field, Mover(front, BLOCK_CLEARS, {}, indoors=False))
    starts, goals = (traveller.inside(field.zone(name).outline) for name in (own, zone))
    return not (starts and goals) or traveller.distance(starts, goals) < float("inf")
