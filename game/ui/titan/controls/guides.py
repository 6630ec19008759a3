"""What is marked round the selected unit before anything is pointed at: its reach, ranges and targets."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.common.words import inches, listed
from game.rules.titan import charging, moving, shooting
from game.rules.titan.ground import footing_of
from game.rules.titan.state import Pace, State
from game.rules.titan.units import Unit
from game.table.geometry import Point, Polygon, between, heading
from game.table.reach import reach
from game.ui.kit import palette
from game.ui.play.guides import Guides
from game.ui.table.marks import Glow, Legend, Ring, rim
from game.ui.table.regions import Region
from game.ui.titan.controls.tools import guns_of
from game.ui.titan.figures import piece_of

RING_MARGIN = 0.6  # inches
LABEL_BEARING = 50  # degrees off the way to the table's middle, which is where the path will often go


def rings(targets: Sequence[Unit]) -> Guides:
    glows = [Glow(base, palette.CHARGE) for foe in targets for base in foe.bases.values()]
    return Guides(
        (), [*glows, *(Ring(piece_of(foe).base, palette.CHARGE, RING_MARGIN, True) for foe in targets)]
    )


def move_reach(state: State, unit: Unit) -> Guides:
    """Where its centre can come to, before bad going is paid for. A vehicle has a line for its guns too."""
    most, doing = moving.allowance(state, unit), state.activation(unit)
    footing = footing_of(state, unit, replace(unit.base, at=unit.centre))
    near, far = reach(footing, [min(most, shooting.FIRES_ALL_UNDER), most])
    found = [Guides([Region(far, palette.MOVE)])]
    at_full_speed = shooting.weapons_allowed(unit, replace(doing, pace=Pace.MOVES, inches=most))
    if doing.dash is None and most > shooting.FIRES_ALL_UNDER and at_full_speed < len(guns_of(unit)):
        found.append(_limit(state, unit, near, "All guns", palette.TEXT))
    return Guides.joined(*found)


def charge_reach(state: State, unit: Unit) -> Guides:
    most = charging.charge_range(unit)
    return _limit(state, unit, _round(unit, most), f"Charge {inches(most)}", palette.CHARGE)


def ranges(state: State, unit: Unit, guns: Sequence[int]) -> Guides:
    names: dict[int, list[str]] = {}
    for gun in (unit.sheet.arms[place] for place in guns):
        names.setdefault(gun.range, []).append(gun.name)
    return Guides.joined(
        *(
            _limit(state, unit, _round(unit, most), f"{listed(named)} {inches(most)}", palette.CHARGE)
            for most, named in names.items()
        )
    )


def threat(state: State, unit: Unit) -> Guides:
    """Of a unit that is only being looked at."""
    found = [ranges(state, unit, guns_of(unit))]
    if charging.charge_range(unit):
        found.append(charge_reach(state, unit))
    return Guides.joined(*found)


def _round(unit: Unit, distance: float) -> list[Polygon]:
    return [tuple(rim(base, distance, 3)[:-1]) for base in unit.bases.values()]


def _limit(state: State, unit: Unit, area: Sequence[Polygon], words: str, colour: str) -> Guides:
    region, middle = Region(area, colour, dashed=True), between((0, 0), state.setting.battlefield.size, 0.5)
    bearing = heading(unit.centre, middle) + LABEL_BEARING
    edge: list[Point] = [point for outline in region.outlines for point in outline[::2]]
    farthest = max((math.dist(unit.centre, point) for point in edge), default=0)
    places = [at for at in edge if state.table.holds(at, 1) and math.dist(unit.centre, at) > 0.8 * farthest]
    return Guides([region], [Legend.about(unit.centre, places, bearing, words, colour)])
