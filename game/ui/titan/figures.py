"""The giants' units as pieces for the table view: one for each, however many models it has."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from game.rules.common.words import inches
from game.rules.titan.armour import chart_of
from game.rules.titan.melee import melee_of
from game.rules.titan.state import Phase, State
from game.rules.titan.units import SIXTHS, Unit
from game.table.bases import Base
from game.table.geometry import Point, between, bounds
from game.ui.art.miniatures import WRECKED
from game.ui.kit import palette
from game.ui.kit.icons import SIDE_MARKS
from game.ui.kit.labels import chips
from game.ui.table.oblongs import Oblong, box_round
from game.ui.table.pieces import GHOSTLY, Badge, Figure, Health, Meter, Piece, is_worded
from game.ui.titan.looks import look_of

NEAR_ENOUGH = 0.25  # inches by which a click may miss a base, so that one between a squad's models finds it
MOST_NAMED = 2
IN_MELEE = Badge("Melee", "weapons", palette.CHARGE)
ACTED = Badge("", "tick", palette.QUIET)


class Weapons(NamedTuple):
    """A cell for each, in the order of the unit's card. The damaged ones are named while they are few."""

    names: tuple[str, ...]
    cells: tuple[tuple[str, str], ...]

    def picture(self, zoom: float) -> pygame.Surface:
        cells = self.cells
        if is_worded(zoom) and sum(bool(harm) for harm, _ in cells) <= MOST_NAMED:
            named = zip(self.names, cells, strict=True)
            cells = tuple((harm and f"{name} {harm}", colour) for name, (harm, colour) in named)
        return chips("shoot", cells)


class Strength(NamedTuple):
    """A squad's number, after its side's mark."""

    side: int
    models: int

    def picture(self, zoom: float) -> pygame.Surface:
        return chips(SIDE_MARKS[self.side], ((str(self.models), palette.SIDE_TEXT[self.side]),))


def pieces(state: State) -> dict[int, Piece]:
    return {unit.id: piece_in(state, unit) for unit in state.in_play}


def piece_in(state: State, unit: Unit) -> Piece:
    """With its badge. A melee has one, over its topmost unit, so as to cover none."""
    if state.opponents(unit):
        topmost = min(melee_of(state, unit), key=lambda each: (box_round(piece_of(each).base).top, each.id))
        return replace(piece_of(unit), badges=(IN_MELEE,) * (topmost.id == unit.id))
    is_acting = state.acting is not None and state.acting.unit == unit.id
    has_acted = unit.has_acted and state.phase is Phase.ACTIVATIONS and not is_acting
    return replace(piece_of(unit), badges=(ACTED,) * has_acted)


def piece_for(state: State, id: int | None) -> Piece | None:
    is_there = id is not None and 0 <= id < len(state.units) and state.units[id].is_in_play
    return piece_in(state, state.units[id]) if id is not None and is_there else None


@lru_cache(maxsize=128)
def piece_of(unit: Unit) -> Piece:
    look, is_armoured = look_of(unit.sheet, unit.side), unit.sheet.is_vehicle
    piece = Piece(unit.id, look, unit.base, gauges=tuple(_gauges(unit)), name=unit.name)
    return arranged(replace(piece, shows_facing=is_armoured and not unit.sheet.spine), unit, unit.bases)


def arranged(piece: Piece, unit: Unit, bases: Mapping[int, Base]) -> Piece:
    """With its models on these bases, by their places. A squad's own base is the upright box round them."""
    if len(unit.models) == 1:
        return replace(piece, base=bases[0])
    left, top, right, bottom = bounds([base.at for base in bases.values()])
    (x, y), rim = between((left, top), (right, bottom), 0.5), 2 * unit.sheet.radius
    depth, width = right - left + rim, bottom - top + rim
    ranks = (
        Figure(look_of(unit.sheet, unit.side, unit.models[place].is_gunner), at[0] - x, at[1] - y, facing)
        for place, at, facing in ((place, base.at, base.facing) for place, base in bases.items())
    )
    box = Oblong((x, y), min(width, depth) / 2, unit.sheet.height, width=width, depth=depth)
    return replace(piece, base=box, ranks=tuple(ranks))


def ghost_of(unit: Unit, opacity: float = GHOSTLY) -> Piece:
    """For `Scene.ghosts`. `Unit.standing` gives a unit as it would stand elsewhere."""
    return piece_of(unit).as_ghost(opacity)


def remains(unit: Unit, base: Base) -> Piece:
    """Of the model that stood on this base: a vehicle's are its wreck."""
    is_gunner = any(model.is_gunner and model.base == base for model in unit.models)
    look = look_of(unit.sheet, unit.side, is_gunner)
    return Piece(unit.id, replace(look, posture=WRECKED) if unit.sheet.is_vehicle else look, base)


def unit_at(state: State, point: Point) -> Unit | None:
    nearest = min(state.in_play, key=lambda unit: unit.distance_to(point), default=None)
    return nearest if nearest and nearest.distance_to(point) <= NEAR_ENOUGH else None


def _gauges(unit: Unit) -> Iterator[Meter]:
    """From afar, where rims are too fine to read, the first has its side's mark."""
    sheet = unit.sheet
    if sheet.is_infantry:
        yield Strength(unit.side, unit.count)
        if (least := min(unit.models[place].wounds for place in unit.bases)) < sheet.wounds:
            yield Health("Wounded", "wound", least, sheet.wounds)
        return
    word = "Hull" if sheet.is_vehicle else "Wounds"
    yield Health(word, SIDE_MARKS[unit.side], unit.wounds, sheet.wounds * len(unit.models))
    if unit.sixths_left < SIXTHS:
        yield movement_gauge(unit)
    if unit.lost_weapons or any(map(unit.penalty, unit.weapons)):
        cells = tuple(_cell(unit, weapon) for weapon in range(len(sheet.arms)))
        yield Weapons(tuple(weapon.name for weapon in sheet.arms), cells)


def movement_gauge(unit: Unit) -> Health:
    """It has a pip for each share of M that a vehicle's damage can take."""
    share = chart_of(unit.sheet).sixths
    left, whole, sound = (sixths // share for sixths in (unit.sixths_left, SIXTHS, SIXTHS - unit.lamed))
    return Health(f"M {inches(unit.movement)}", "forward", left, whole, sound - left)


def _cell(unit: Unit, weapon: int) -> tuple[str, str]:
    if weapon in unit.lost_weapons:
        return "lost", palette.BAD
    return (f"−{unit.penalty(weapon)}", palette.CHARGE) if unit.penalty(weapon) else ("", palette.GOOD)
