"""One blow, from the roll to hit to its harm. It knows no positions, so the odds can follow it."""

from enum import StrEnum

from msgspec import Struct

from game.engine.dice import PERCENTILE
from game.engine.requests import Modifier, Roll, Step
from game.rules.common.purposes import TO_HIT
from game.rules.hex.orders import Attack
from game.rules.hex.pieces import Horse, Man, Piece
from game.rules.hex.skills import Under
from game.rules.hex.tables import Tables, ToHit
from game.rules.hex.wounds import Force, Harm, Victim, phases_down, wound

HORSE_LEVEL = 1
FOOTING_A_LEVEL = 5  # percent, for each level of Balance


class Defence(StrEnum):
    """Its value is its row of the House table."""

    PARRY = "parry"
    DODGE = "dodge"
    UNDEFENDED = "undefended"


DEFENCE_WORDS = {
    Defence.PARRY: "against a parry",
    Defence.DODGE: "against a dodge (4D)",
    Defence.UNDEFENDED: "against no defence (4F)",
}


class Strike(Struct, frozen=True):
    """A ram has no `force`. It tests the victim's `balance` instead."""

    striker: int
    attack: Attack
    level: int
    force: Force | None
    victim: Victim
    defence: Defence
    defence_level: int
    balance: int = 0
    remarks: tuple[Modifier, ...] = ()


def aimed(
    tables: Tables,
    man: Man,
    attack: Attack,
    target: Piece,
    its_rider: Man | None,
    defence: Defence,
    charging: bool,
) -> Strike:
    """The blow of a man or of his horse. `defence` is what a man would put up against a weapon."""
    force, remarks = _force(tables, man, attack, charging)
    striker, level, balance = man.id, man.combat, 0
    if isinstance(target, Horse):
        defence, defence_level, why = _horse_defence(target, its_rider)
        remarks += why
    else:
        defence_level = target.combat
    if attack.by_horse:
        assert man.horse is not None and isinstance(target, Man)
        striker, level, defence, balance = man.horse, HORSE_LEVEL, Defence.DODGE, target.balance
        remarks += (Modifier("horse.actions", 0, f"A horse attacks at level {HORSE_LEVEL}"),)
    return Strike(striker, attack, level, force, Victim.of(target), defence, defence_level, balance, remarks)


def strike(tables: Tables, blow: Strike) -> Step[Harm | None]:
    """None if it misses."""
    if not (yield roll_to_hit(tables, blow)):
        return None
    if blow.force:
        return (yield from wound(tables, blow.striker, blow.force, blow.victim))
    remark = Modifier("horse.ram", 0, f"{FOOTING_A_LEVEL}% × Balance {blow.balance}")
    footing = Under(FOOTING_A_LEVEL * blow.balance, "Keeps his feet", "Knocked down")
    if (yield Roll("horse.ram", blow.victim.id, "to keep his feet", PERCENTILE, footing, (remark,))):
        return Harm()
    return Harm(down=(yield phases_down("horse.ram", blow.victim.id)))


def chance_to_hit(table: ToHit, defence: Defence, levels_ahead: int) -> int:
    base: int = getattr(table, defence)
    return min(table.most, max(table.least, base + table.per_level * levels_ahead))


def warhorse_defence(horsemanship: int) -> int:
    return horsemanship // 2


def roll_to_hit(tables: Tables, blow: Strike) -> Roll:
    table = tables.to_hit
    base, edge = getattr(table, blow.defence), table.per_level * (blow.level - blow.defence_level)
    chance = chance_to_hit(table, blow.defence, blow.level - blow.defence_level)
    limit = Modifier("hex.attack", chance - base - edge, f"Kept to {chance}", "%")
    modifiers = (
        Modifier("hex.attack", 0, f"{base}% {DEFENCE_WORDS[blow.defence]}"),
        Modifier("hex.attack", edge, f"Level {blow.level} against {blow.defence_level}", "%"),
        *([limit] if limit.value else []),
        *blow.remarks,
    )
    rule, purpose = ("horse.attacks", f"to {blow.attack}") if blow.attack.by_horse else ("hex.attack", TO_HIT)
    return Roll(
        rule, blow.striker, purpose, PERCENTILE, Under(chance, "Hit", "Miss"), modifiers, blow.victim.id
    )


def _force(
    tables: Tables, man: Man, attack: Attack, charging: bool
) -> tuple[Force | None, tuple[Modifier, ...]]:
    if attack is Attack.RAM:
        return None, ()
    if attack.by_horse:
        return Force(getattr(tables.horses, attack), attack.capitalize(), "horse.attacks", blunt=True), ()
    weapon, name = man.weapon, man.weapon.name.capitalize()
    if charging:
        label = f"{name} at charge speed"
        return Force(weapon.charge, label, "horse.lance", weapon.blunt), (Modifier("horse.lance", 0, label),)
    remarks = (Modifier("horse.lance", 0, "No charge: a spear thrust"),) * man.can_charge
    return Force(weapon.impact, name, "hex.damage", weapon.blunt, attack), remarks


def _horse_defence(horse: Horse, rider: Man | None) -> tuple[Defence, int, tuple[Modifier, ...]]:
    if not horse.trained:
        remarks = (
            Modifier("horse.dodge", 0, "An untrained horse does not dodge"),
            Modifier("horse.untrained", 0, f"It defends at level {HORSE_LEVEL}"),
        )
        return Defence.UNDEFENDED, HORSE_LEVEL, remarks
    dodging = Modifier("horse.dodge", 0, "A warhorse is always dodging")
    if rider is None:
        return Defence.DODGE, HORSE_LEVEL, (dodging,)
    half = Modifier("horse.actions", 0, f"It defends at half of Horsemanship {rider.horsemanship}")
    return Defence.DODGE, warhorse_defence(rider.horsemanship), (dodging, half)
