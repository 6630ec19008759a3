"""Putting units on the table, moving them about, and taking them off."""

from msgspec.structs import replace

from game.rules.battle.casualties import closed_ranks, on_his_own
from game.rules.battle.joining import stepped_out
from game.rules.battle.moving import BERTH
from game.rules.battle.pieces import Mark, Office, Piece
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.scenarios.battle.workshop import pairing
from game.scenarios.battle.workshop.footing import put_down, set_apart
from game.scenarios.battle.workshop.muster import appended, body_of, champions_of, struck_off
from game.scenarios.battle.workshop.stock import from_stock
from game.scenarios.lessons.stagers import FACINGS
from game.scenarios.sandbox.workshop import Edit, Handle
from game.table.geometry import Point


def add(state: State, key: str, side: int, at: Point) -> Edit:
    facing = _usual_facing(state, side)
    state, lead = from_stock(state, key, side)
    return _dropped(state, state.units[lead.id], at, facing, "put on the table")


def copy(state: State, body: Piece) -> Edit:
    """To its right. Of the characters in a regiment, only its champion is copied with it."""
    unit = state.unit_of(body.id)
    state, lead = appended(state, [each.unmarked(Mark.HIDDEN) for each in _belonging(state, body)])
    twin = state.units[lead.id]
    beside = unit.block.advanced(0, (unit.block.width + twin.block.width) / 2 + BERTH)
    wanted = replace(beside, width=twin.block.width, depth=twin.block.depth)
    return _told(set_apart(state, twin, wanted), twin, "put on the table")


def move(state: State, body: Piece, to: Point) -> Edit:
    """A character is drawn out of his unit, but a champion takes his with him."""
    unit = state.unit_of(body.id)
    if body.office is Office.CHAMPION:
        (x, y), (his_x, his_y) = unit.block.centre, unit.place_of(body).centre
        to = to[0] + x - his_x, to[1] + y - his_y
    elif body.id != unit.id and not unit.block.distance_to(to):
        return Edit(state, f"{body.name} stays with {unit.lead.name}.", Handle(body.id))
    elif body.id != unit.id:
        state, unit = stepped_out(state, unit, body)
    return _dropped(state, unit, to, unit.block.facing, "moved")


def turn(state: State, body: Piece, facing: float) -> Edit:
    """With all his unit, about its centre."""
    unit = state.unit_of(body.id)
    turned = set_apart(state, unit, unit.block.centred(unit.block.centre, facing))
    return _told(turned, unit, "turned")._replace(handle=Handle(body.id))


def remove(state: State, body: Piece) -> Edit:
    """Characters who had joined it are left where they stood."""
    unit, gone = state.unit_of(body.id), [struck_off(each) for each in _belonging(state, body)]
    if body.id == unit.id:
        state = state.put(*(on_his_own(each, unit.place_of(each)) for each in unit.guests), *gone)
    else:
        state = state.put(*closed_ranks(state, unit, *gone))
    return Edit(state, _said(unit, body, "removed"))


def _belonging(state: State, body: Piece) -> list[Piece]:
    return [body, *state.unit_of(body.id).riders_of(body), *champions_of(state, body)]


def _usual_facing(state: State, side: int) -> float:
    """As the first of its army does."""
    return next((unit.block.facing for unit in state.army(side)), FACINGS[side])


def _dropped(state: State, unit: Unit, at: Point, facing: float, deed: str) -> Edit:
    """A character who is dropped on a friend joins it, or rides it."""
    for friend in (each for each in state.army(unit.side) if not each.block.distance_to(at)):
        if pairing.may_join(unit, friend):
            words = f"{unit.characters[0].name} joins {friend.lead.name}."
            return Edit(pairing.joined(state, unit, friend), words, Handle(unit.id))
        if pairing.may_ride(unit, friend):
            words = f"{unit.lead.name} rides {friend.lead.name}."
            return Edit(pairing.seated(state, unit.lead, friend), words, Handle(friend.id))
    return _told(put_down(state, unit, unit.block.centred(at, facing)), unit, deed)


def _told(state: State, unit: Unit, deed: str) -> Edit:
    foes = [foe.lead.name for foe in state.opponents(state.units[unit.id])]
    words = _said(unit, body_of(state, unit.id), deed + "".join(f", in combat with {foe}" for foe in foes))
    return Edit(state, words, Handle(unit.id))


def _said(unit: Unit, body: Piece, deed: str) -> str:
    """A monster goes by the name of the character who rides it."""
    chief = next((each for each in unit.riders_of(body) if each.is_character), body)
    return f"{chief.name} {chief.agreed('[is|are]')} {deed}."
