"""The fields of a man and his horse, or of a loose horse. Most keys are the names of what they set."""

from collections.abc import Iterator

from game.rules.common.rolls import compass
from game.rules.hex.actions import TOP_SPEED
from game.rules.hex.pieces import Bridle, Horse, Man, Piece
from game.rules.hex.plotting import can_hold
from game.rules.hex.state import State
from game.rules.hex.tables import Armour
from game.scenarios.hex.resuming import FARTHEST
from game.scenarios.sandbox.fields import Choice, Field, Number, Numbers, Section, Several, Text, Toggle
from game.table.hexes import HEXSIDES

HORSES = "horse-"  # begins the key of each field of a horse
ON_FOOT, NEW_HORSE = "none", "new"
MOST_DAMAGE, LONGEST_RUN, MOST_DOWN = 10_000, 10_000, 3
# Each figure of a man's profile, with its heading and its limits.
FIGURES = {
    "combat_speed": ("CS", 1, 10),
    "combat": ("Combat", 1, 10),
    "horsemanship": ("Riding", 1, 10),
    "balance": ("Balance", 1, 10),
    "weapon_actions": ("Weapon", 2, 4),
    "shield_actions": ("Shield", 0, 2),
}
ARMOURS = {each.value: "None" if each is Armour.NO else each.name for each in Armour}
HANDS = {Bridle.SHIELD: "Shield hand", Bridle.WEAPON: "Weapon hand", Bridle.NONE: "None"}


def fields_of(state: State, piece: Piece) -> list[Section]:
    prefix = HORSES * isinstance(piece, Horse)
    sides = {str(side): name for side, name in enumerate(state.setting.sides)}
    identity = Section(
        "", [Text(f"{prefix}name", "Name", piece.name), Choice("side", "Side", str(piece.side), sides)]
    )
    pace = Section("Last move", list(_pace(state.carrier(piece))))
    if isinstance(piece, Horse):
        return [identity, Section("Horse", list(_horse(state, piece))), pace]
    figures = (Number(key, label, getattr(piece, key), *ends) for key, (label, *ends) in FIGURES.items())
    return [
        identity,
        Section("Levels and actions", [Numbers(tuple(figures))]),
        Section("Condition", list(_condition(state, piece))),
        Section("Arms", list(_arms(state, piece))),
        pace,
        Section("Horse", list(_mount(state, piece))),
    ]


def _condition(state: State, man: Man) -> Iterator[Field]:
    yield Number("kv", "Knockout Value", man.kv, 10, 40)
    yield Number("damage", "Damage", man.damage, 0, MOST_DAMAGE)
    if man.horse is None:
        yield Number("down", "Phases to lie down", phases_down(state, man), 0, MOST_DOWN)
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
    yield Number(f"{prefix}run", "Hexes in a straight line", carrier.run, 0, LONGEST_RUN)
    yield Toggle(f"{prefix}halted", "Stopped short", carrier.halted)


def _mount(state: State, man: Man) -> Iterator[Field]:
    horses = (each for each in state.on_board() if isinstance(each, Horse) and each.side == man.side)
    free = {str(each.id): each.name for each in horses if each.rider in (None, man.id)}
    horse = state.horse_of(man)
    mounts = {ON_FOOT: "On foot"} | free | ({} if horse else {NEW_HORSE: "A new horse"})
    yield Choice("mount", "Mount", str(horse.id) if horse else ON_FOOT, mounts)
    if horse:
        hands = {hand.value: label for hand, label in HANDS.items() if can_hold(man, hand)}
        yield Choice("bridle", "Bridle", man.bridle.value, hands)
        yield Text(f"{HORSES}name", "Name", horse.name)
        yield from _horse(state, horse)


def _horse(state: State, horse: Horse) -> Iterator[Field]:
    yield Choice(f"{HORSES}armour", "Barding", horse.armour.value, ARMOURS)
    yield Number(f"{HORSES}damage", "Damage", horse.damage, 0, MOST_DAMAGE)
    yield Toggle(f"{HORSES}trained", "Trained for war", horse.trained)
    yield Toggle(f"{HORSES}out", "Knocked out", not horse.is_fighting)
    yield Toggle(f"{HORSES}frightened", "Frightened", horse.frightened)
    yield Toggle(f"{HORSES}bolting", "Bolting", horse.is_bolting)
    yield Toggle(f"{HORSES}straying", "Out of control", horse.is_wild and not horse.is_bolting)
    if horse.is_wild:
        ways = {str(side): compass(state.board.heading(side)).capitalize() for side in HEXSIDES}
        yield Choice(f"{HORSES}course", "Heading", str(horse.course), ways)
        yield Number(f"{HORSES}distance", "Hexes it must go", horse.distance, 0, FARTHEST)
