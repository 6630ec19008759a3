"""What would spoil a skirmish: faults of its map, of its zones, and of the errands that its parts set."""

from collections.abc import Iterator
from itertools import combinations, permutations

from game.rules.common.ground import COSTS
from game.rules.skirmish.areas import zone_area
from game.rules.skirmish.deploying import lined_up
from game.rules.skirmish.ground import LOW_BARRIER
from game.rules.skirmish.model import UNRIDDEN
from game.rules.skirmish.state import State
from game.scenarios.skirmish.lacking import missing_parts
from game.scenarios.skirmish.parts import Survive
from game.scenarios.skirmish.parts.errands import Start
from game.scenarios.skirmish.parts.goal import goals_in
from game.scenarios.skirmish.parts.opening import OnFoot
from game.scenarios.skirmish.parts.part import Part
from game.scenarios.skirmish.reaching import Party, parted_sides
from game.table.gaps import narrow_gaps
from game.table.geometry import between
from game.table.journeys import Traveller
from game.table.spoilers import Flaw, Spoiler, overlap, spot, stray_zones
from game.table.surfaces import Mover
from game.table.terrain import Battlefield

LED_MOUNT = Mover(UNRIDDEN, LOW_BARRIER, COSTS)


def map_spoilers(field: Battlefield) -> list[Spoiler]:
    """Those that need no scenario."""
    return [*stray_zones(field), *narrow_gaps(Traveller(field, LED_MOUNT), "a mount, or a man")]


def spoilers_in(opening: State, parts: tuple[Part, ...]) -> list[Spoiler]:
    """The worst come first. A place that is out of reach is told of once, whoever is sent there."""
    if any(isinstance(part, OnFoot) for part in parts):
        opening = opening.put(*(model.afoot() for model in opening.models if model.mount))
    starts = [start for part in parts for start in part.starts(opening)]
    placed = dict.fromkeys(model.side for model in opening.on_table() if not model.is_mount)
    parties = [Party(opening, *start) for start in starts] + [Party(opening, side) for side in placed]
    found: dict[object, Spoiler] = {}
    for errand in (errand for part in parts for errand in part.errands(opening)):
        for party in parties:
            in_time = errand._replace(by_round=_deadline(opening, party.side))
            if party.side in errand.sides and (spoiler := party.spoiler_of(in_time)):
                found.setdefault((spoiler.flaw, party.place_of(errand).name), spoiler)
    field = opening.setting.battlefield
    of_parts = [*_shared_ground(opening, starts), *missing_parts(opening, parts), *found.values()]
    return [*of_parts, *parted_sides(parties), *map_spoilers(field)]


def _deadline(opening: State, side: int) -> int | None:
    """The round by which the enemy will have won by lasting out."""
    clocks = (goal for goal in goals_in(opening) if isinstance(goal, Survive))
    return min((clock.rounds for clock in clocks if side not in clock.sides(opening)), default=None)


def _shared_ground(opening: State, starts: list[Start]) -> Iterator[Spoiler]:
    field = opening.setting.battlefield
    for one, other in combinations(dict.fromkeys(field.zone(start.zone) for start in starts), 2):
        if shared := overlap(one, other):
            orders = [
                (first, second)
                for first, second in permutations(starts, 2)
                if first.side != second.side and first.zone != second.zone
            ]
            is_fatal = not any(_both_fit(opening, *order) for order in orders)
            harm = "both warbands cannot set up" if is_fatal else "enemies can set up among each other"
            where = spot(between(shared[0], shared[2], 0.5))
            text = f"Zones {one.name!r} and {other.name!r} overlap at {where}, so {harm}. Move them apart."
            yield Spoiler(Flaw.OVERLAP, text, shared, is_fatal)


def _both_fit(opening: State, first: Start, second: Start) -> bool:
    state = lined_up(opening, first.side, zone_area(opening, first.zone))
    return bool(state and lined_up(state, second.side, zone_area(state, second.zone)))
