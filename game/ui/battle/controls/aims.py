"""The order that a place on the table means, for each tool. It is the resolver that then judges it."""

import math
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.requests import refusal_of
from game.rules.battle import deploying, joining, orders, steering, vetting
from game.rules.battle.catalogue import Role, Source
from game.rules.battle.orders import Order
from game.rules.battle.pieces import Piece, Where
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.rules.skirmish.catalogue import Working
from game.table.blocks import Block
from game.table.geometry import Point, bounds, distance_to_polygon, heading, on_grain

DEAD_AHEAD = 0.4  # inches to either side of a block's middle, within which it does not wheel
SQUARE_WITHIN = 7  # degrees from a quarter turn, within which a facing is taken for that
WHEEL_STEP = 2  # degrees
NEAR_THE_ZONE = 3.0  # inches
NUDGE = 15  # degrees


class Aim(NamedTuple):
    """`under` is the piece at the place. `files` are those picked for a reform."""

    at: Point
    under: Piece | None = None
    dragged_to: Point | None = None
    files: int | None = None


Aiming = Callable[[State, Piece, Aim], Order | None]


def is_allowed(state: State, order: Order) -> bool:
    return not refusal_of(vetting.vet, state, order)


def as_mover(state: State, piece: Piece) -> tuple[State, Unit]:
    """What an order to move a piece would move: its unit, or a character as he steps out of one."""
    unit = state.unit_of(piece.id)
    return (state, unit) if piece.id == unit.id else joining.stepped_out(state, unit, piece)


def on_its_way(state: State, piece: Piece) -> tuple[State, Unit]:
    """A character who leaves a unit may walk through it, so his way is found as if it were not there."""
    state, unit = as_mover(state, piece)
    left_behind = () if piece.joined is None else state.units[piece.joined].members
    return state.put(*(replace(each, stance=None, where=Where.GONE) for each in left_behind)), unit


def place(state: State, piece: Piece, aim: Aim) -> Order:
    """A place by the zone's edge is taken for the nearest at which it is wholly inside."""
    block = as_mover(state, piece)[1].block
    block = block.centred(aim.at, _facing(aim.at, aim.dragged_to, 0) if aim.dragged_to else block.facing)
    return orders.Place(piece.id, _kept_in_zone(state, piece.side, block), block.facing)


def carry(state: State, piece: Piece, grip: Point, dropped: Aim) -> Order:
    """In deployment, a drag from a `grip` on a piece. A lone character joins troops that he is put on."""
    unit = as_mover(state, piece)[1]
    host = state.unit_of(dropped.under.id) if dropped.under else None
    if host and host.troops and host.side == piece.side and piece.joined is None and unit.is_lone_character:
        return orders.Join(piece.id, host.id)
    (x, y), (to_x, to_y) = unit.block.centre, dropped.at
    return place(state, piece, Aim((x + to_x - grip[0], y + to_y - grip[1])))


def move(state: State, piece: Piece, aim: Aim, marching: bool = True, flying: bool = True) -> Order:
    """As far as it can go. If that is nowhere, an order whose refusal says why."""
    state, unit = on_its_way(state, piece)
    if not unit.turns_freely:
        ahead, right = unit.block.local(aim.at)
        point = unit.block.point(ahead, 0) if ahead > 0 and abs(right) < DEAD_AHEAD else aim.at
        steered = steering.toward(state, unit, point, marching)
        if steered:
            return steered[0]
        return orders.Advance(
            unit.id, steering.SHORTEST, round(unit.block.wheel_toward(point)) if right else 0
        )
    is_on_the_spot = not unit.block.distance_to(aim.at) and aim.dragged_to
    steered = None if is_on_the_spot else steering.toward(state, unit, aim.at, marching, flying)
    to = on_grain(steered[1].ends.centre if steered else unit.block.centre if is_on_the_spot else aim.at)
    return orders.Go(piece.id, to, _facing(aim.at, aim.dragged_to, 0) if aim.dragged_to else None)


def wheel(state: State, piece: Piece, aim: Aim) -> Order:
    block = state.unit_of(piece.id).block
    wanted = max(-180, min(180, round(block.wheel_toward(aim.at))))
    lesser = [
        orders.Advance(piece.id, 0, math.copysign(size, wanted))
        for size in range(abs(wanted), 0, -WHEEL_STEP)
    ]
    return next((order for order in lesser if is_allowed(state, order)), orders.Advance(piece.id, 0, wanted))


def reform(state: State, piece: Piece, aim: Aim) -> Order:
    """Pointed at itself, it keeps its facing."""
    block = state.unit_of(piece.id).block
    facing = _facing(block.centre, aim.at, block.facing) if block.distance_to(aim.at) else None
    return orders.Reform(piece.id, facing, aim.files)


def nudge(state: State, piece: Piece, way: int, in_deployment: bool) -> Order:
    """A small turn where it stands: to the right for a `way` of 1."""
    unit = as_mover(state, piece)[1]
    turned = unit.block.centred(unit.block.centre, unit.block.facing + way * NUDGE)
    if in_deployment:
        return orders.Place(piece.id, _kept_in_zone(state, piece.side, turned), turned.facing)
    if unit.turns_freely:
        return orders.Go(piece.id, on_grain(turned.centre), turned.facing)
    return orders.Advance(piece.id, 0, way * NUDGE)


def join(state: State, piece: Piece, aim: Aim) -> Order | None:
    host = state.unit_of(aim.under.id) if aim.under else None
    return orders.Join(piece.id, host.id) if host and host.id != piece.id else None


def would_join(state: State, piece: Piece, aim: Aim) -> Order | None:
    """Without the tool, only a man on foot or on a steed: a click away from a monster is meant to select."""
    unit = state.unit_of(piece.id)
    is_plain = unit.is_lone_character and unit.lead.role is not Role.MOUNT
    return join(state, piece, aim) if is_plain and aim.under and state.unit_of(aim.under.id).troops else None


def charge(state: State, piece: Piece, aim: Aim) -> Order | None:
    return orders.Charge(piece.id, state.unit_of(aim.under.id).id) if aim.under else None


def shoot(state: State, piece: Piece, aim: Aim) -> Order | None:
    return orders.Shoot(piece.id, aim.under.id) if aim.under else None


def bombard(state: State, piece: Piece, aim: Aim) -> Order:
    """A stone goes where it is pointed. A cannon that is pointed at a unit is aimed short of it."""
    engine = state.unit_of(piece.id).lead.kit.breed.engine
    if aim.under and engine and engine.shot is Source.BALL:
        return orders.Bombard(piece.id, target=aim.under.id)
    return orders.Bombard(piece.id, aim.at)


def breathe(state: State, piece: Piece, aim: Aim) -> Order:
    return orders.Breathe(piece.id, aim.at)


def cast(state: State, piece: Piece, aim: Aim, wizard: Piece) -> Order | None:
    if aim.under:
        return orders.Cast(wizard.id, aim.under.id)
    flies = wizard.spell and wizard.spell.working is Working.FLIGHT
    return orders.Cast(wizard.id, to=aim.at) if flies else None


def _facing(start: Point, end: Point, square: float) -> float:
    """In whole degrees, or square with a facing if it is nearly so."""
    turn = (heading(start, end) - square) % 360
    quarter = round(turn / 90) * 90
    return (square + (quarter if abs(turn - quarter) <= SQUARE_WITHIN else round(turn))) % 360


def _kept_in_zone(state: State, side: int, block: Block) -> Point:
    zone, (x, y) = deploying.zone_of(state, side), block.centre
    if distance_to_polygon(block.centre, zone) <= NEAR_THE_ZONE:
        (left, top, right, bottom), (west, north, east, south) = bounds(zone), bounds(block.corners)
        x += max(0, left - west) - max(0, east - right)
        y += max(0, top - north) - max(0, south - bottom)
    return on_grain((x, y))
