"""Whom a missile may be aimed at, and among whom its hits then fall."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.requests import Event, Refusal, Step
from game.rules.battle.catalogue import Size
from game.rules.battle.evidence import Aura, span
from game.rules.battle.missiles import Figure, Quarry
from game.rules.battle.pieces import Mark, Piece
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.rules.battle.wounding import victim
from game.table.blocks import gap, within

SHELTER = 5.0  # character.near-unit
ENOUGH_TROOPS = 5  # character.troops-first


class Target(NamedTuple):
    """A whole unit, or one `piece` that is singled out of it. `why` tells how the rules came to allow it."""

    unit: Unit
    piece: Piece | None
    why: tuple[Event, ...] = ()

    @property
    def body(self) -> Piece:
        return self.piece or self.unit.lead


def target_for(state: State, shooter: Unit, id: int, rule: str) -> Target:
    """What an order to shoot at a piece comes to. Raises a `Refusal` if he cannot be picked out."""
    unit = check_fair_game(state, shooter, id, rule)
    body = unit.carrier_of(state.pieces[id])
    why = []
    if unit.riders_of(body) and not unit.is_machine:
        text = "Missiles are aimed at the whole model, never at {whom} or {who} alone."
        why.append(Event("monster.one-target", body.id, text, unit.riders_of(body)[0].id))
    if body.joined is not None and not body.has(Mark.HIDDEN):
        return Target(unit, body, (*why, _singled_out(unit, body)))
    if unit.is_lone_character:
        why.append(_out_of_shelter(state, unit))
    return Target(unit, None, tuple(why))


def explain(why: Iterable[Event]) -> Step[None]:
    """A bare `yield from` a tuple would not do: the resolver sends an answer to each."""
    yield from (event for event in why)


def check_fair_game(state: State, shooter: Unit, id: int, rule: str) -> Unit:
    unit = state.unit_of(id)
    if not state.are_foes(shooter, unit):
        raise state.refusal(rule, "{who} may aim only at an enemy.", shooter.id)
    if state.is_engaged(unit):
        raise state.refusal(rule, "{who} [is|are] in a melee, and nobody may shoot into one.", unit.id)
    return unit


def shelterer(state: State, unit: Unit) -> Unit | None:
    """The nearest friends within 5 inches whose troops are as big as a lone character."""
    big_enough = (each for each in _troops_near(state, unit) if _size_of_troops(each) >= unit.lead.kit.size)
    return next(big_enough, None)


def has_many_troops(unit: Unit) -> bool:
    return unit.troops is not None and unit.troops.count >= ENOUGH_TROOPS


def quarry_of(target: Target) -> Quarry:
    unit = target.unit
    if target.piece:
        return Quarry((figure_of(unit, target.piece),))
    guests = (guest for guest in unit.guests if not guest.has(Mark.HIDDEN))
    return Quarry(tuple(figure_of(unit, each) for each in (unit.lead, *guests)), unit.has(Mark.MANY))


def figure_of(unit: Unit, piece: Piece) -> Figure:
    riders = tuple(victim(rider, piece) for rider in unit.riders_of(piece))
    models = unit.troops.count if unit.troops and piece.id == unit.id else 1
    return Figure(piece.name, victim(piece, piece), riders, models)


def _singled_out(unit: Unit, body: Piece) -> Event:
    (who, size), theirs = _sized(unit, body), _size_of_troops(unit)
    if body.kit.size <= theirs:
        text = f"{{who}} is {size}, and no bigger than the troops of {{whom}}. He cannot be picked out."
        raise Refusal("character.size", text, who, unit.id)
    text = f"{{who}} is {size}, and the troops of {{whom}} are {theirs.word}, so he can be picked out."
    return Event("character.size", who, text, unit.id)


def _out_of_shelter(state: State, unit: Unit) -> Event:
    (who, size), aura = _sized(unit, unit.lead), Aura(unit.block, SHELTER, "Shelter")
    if friends := shelterer(state, unit):
        text = f"{{who}} is {size}, within 5 in of {{whom}} and no bigger than them. He cannot be picked out."
        raise Refusal("character.near-unit", text, who, friends.id, (aura, span(unit.block, friends.block)))
    if near := _troops_near(state, unit):
        text = f"{{who}} is within 5 in of {{whom}}, but is {size}, and so can be picked out."
        return Event("character.near-unit", who, text, near[0].id, (aura,))
    text = "No friendly troops are within 5 in of {who}, so he can be picked out."
    return Event("character.near-unit", who, text, None, (aura,))


def _sized(unit: Unit, body: Piece) -> tuple[int, str]:
    """The character on a base, and his size in words."""
    if riders := unit.riders_of(body):
        return riders[0].id, f"{body.kit.size.word} with his mount"
    return body.id, body.kit.size.word


def _troops_near(state: State, unit: Unit) -> list[Unit]:
    near = (each for each in state.friends(unit) if each.troops and within(unit.block, each.block, SHELTER))
    return sorted(near, key=lambda each: gap(unit.block, each.block))


def _size_of_troops(unit: Unit) -> Size:
    return (unit.troops or unit.lead).kit.size
