"""The fields of a man and his horse, or of a loose horse. Most keys are the names of what they set."""

from collections.abc import Iterator
from functools import cache
from typing import get_args

from msgspec.structs import fields

from game.rules.common.rolls import compass
from game.rules.hex.actions import TOP_SPEED
from game.rules.hex.pieces import Bridle, Horse, Man, Piece
from game.rules.hex.plotting import can_hold
from game.rules.hex.state import State
from game.rules.hex.tables import Armour
from game.scenarios.hex.resuming import FARTHEST
from game.scenarios.hex.roster import Fighter
from game.scenarios.sandbox.fields import Choice, Field, Number, Numbers, Section, Several, Text, Toggle
from game.table.hexes import HEXSIDES

HORSES = "horse-"  # begins the key of each field of a horse
ON_FOOT, NEW_HORSE = "none", "new"
FIGURES = {
    "combat_speed": "CS",
    "combat": "Combat",
    "horsemanship": "Riding",
    "balance": "Balance",
    "weapon_actions": "Weapon",
    "shield_actions": "Shield",
}
ARMOURS = {each.value: "None" if each is Armour.NO else each.name for each in Armour}


def fields_of(state: State, piece: Piece) -> list[Section]:
    prefix = HORSES * isinstance(piece, Horse)
    sides = {str(side): name for side, name in enumerate(state.setting.sides)}
    identity = Section(
        "", [Text(f"{prefix}name", "Name", piece.name), Choice("side", "Side", str(piece.side), sides)]
    )
    pace = Section("Last move", list(_pace(state.carrier(piece))))
    if isinstance(piece, Horse):
        return [identity, Section("Horse", list(_horse(state, piece))), pace]
    figures = (Number(key, label, getattr(piece, key), *_limits(key)) for key, label in FIGURES.items())
    return [
        identity,
        Section("Levels and actions", [Numbers(tuple(figures))]),
        Section("Condition", list(_condition(state, piece))),
        Section("Arms", list(_arms(state, piece))),
        pace,
        Section("Horse", list(_mount(state, piece))),
    ]


@cache
def _limits(key: str) -> tuple[int, int]:
    """Those that a file has, so that whatever is set can be saved."""
    (limits,) = (get_args(each.type)[1] for each in fields(Fighter) if each.name == key)
    return limits.ge, limits.le


def _condition(state: State, man: Man) -> Iterator[Field]:
    yield Number("kv", "Knockout Value", man.kv, *_limits("kv"))
    yield Number("damage", "Damage", man.damage, *_limits("damage"))
    if man.horse is None:
        yield Number("down", "Phases to lie down", phases_down(state, man), *_limits("down"))
    yield Toggle("out", "Knocked out", not man.is_fighting)


def phases_down(state: State, man: Man) -> int:
    """Counting this one."""
    return max(0, man.down_until - state.phase + 1)


def _arms(state: State, man: Man) -> Iterator[Field]:
    names = {weapon.id: weapon.name.capitalize() for weapon in state.tables.weapons}
    carried = tuple(weapon.id for weapon in man.weapons)
    yield Choice("armour", "Armour", man.armour.value, ARMOURS)
    yield Several("weapons", "Weapons", carried, names)
    if len(carried) > 1:
        yield Choice("in-hand", "In hand", man.weapon.id, {id: names[id] for id in carried})


def _pace(carrier: Piece) -> Iterator[Field]:
    prefix, top = HORSES * isinstance(carrier, Horse), TOP_SPEED * carrier.combat_speed
    yield Number(f"{prefix}speed", "Speed", carrier.speed, 0, max(top, carrier.speed))
    yield Number(f"{prefix}run", "Hexes in a straight line", carrier.run, *_limits("run"))
    yield Toggle(f"{prefix}halted", "Stopped short", carrier.halted)


def _mount(state: State, man: Man) -> Iterator[Field]:
    horses = (each for each in state.on_board() if isinstance(each, Horse) and each.side == man.side)
    free = {str(each.id): each.name for each in horses if each.rider in (None, man.id)}
    horse = state.horse_of(man)
    mounts = {ON_FOOT: "On foot"} | free | ({} if horse else {NEW_HORSE: "A new horse"})
    yield Choice("mount", "Mount", str(horse.id) if horse else ON_FOOT, mounts)
    if horse:
        hands = {hand.value: hand.capitalize() for hand in Bridle if can_hold(man, hand)}
        yield Choice("bridle", "Bridle hand", man.bridle.value, hands)
        yield Text(f"{HORSES}name", "Name", horse.name)
        yield from _horse(state, horse)


def _horse(state: State, horse: Horse) -> Iterator[Field]:
    yield Choice(f"{HORSES}armour", "Barding", horse.armour.value, ARMOURS)
    yield Number(f"{HORSES}damage", "Damage", horse.damage, *_limits("damage"))
    yield Toggle(f"{HORSES}trained", "Trained for war", horse.trained)
    yield Toggle(f"{HORSES}out", "Knocked out", not horse.is_fighting)
    yield Toggle(f"{HORSES}frightened", "Frightened", horse.frightened)
    yield Toggle(f"{HORSES}bolting", "Bolting", horse.is_bolting)
    yield Toggle(f"{HORSES}straying", "Out of control", horse.is_wild and not horse.is_bolting)
    if horse.is_wild:
        ways = {str(side): compass(state.board.heading(side)).capitalize() for side in HEXSIDES}
        yield Choice(f"{HORSES}course", "Heading", str(horse.course), ways)
        yield Number(f"{HORSES}distance", "Hexes it must go", horse.distance, 0, FARTHEST)
