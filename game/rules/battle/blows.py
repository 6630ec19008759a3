"""Blows in melee, from the first die to the toll. No geometry."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from game.engine.dice import D6, Dice
from game.engine.readings import Successes, Total
from game.engine.requests import Modifier, Roll, Step
from game.rules.battle.catalogue import Gear, Source, Trait
from game.rules.battle.pieces import Mark, Piece
from game.rules.battle.wounding import LOWEST_SUCCESS, Hit, Toll, Victim, luck_of, successes, suffer
from game.rules.common.charts import to_hit_in_melee
from game.rules.common.psychology import WHEN_AFRAID
from game.rules.common.purposes import TO_HIT
from game.rules.skirmish.effects import On


class Part(StrEnum):
    ITSELF = "itself"
    STEED = "steed"
    CREW = "crew"
    TEAM = "team"  # the beasts that draw a chariot


class Striker(Struct, frozen=True, cache_hash=True):
    """One that strikes on its own profile. `attacks` are each model's. The highest `haste` strikes first."""

    piece: int
    part: Part
    label: str
    weapon_skill: int
    attacks: int
    haste: int
    hit: Hit
    remarks: tuple[Modifier, ...] = ()
    afraid: bool = False


CHARGING, STRIKING_LAST = 100, -100  # beside any Initiative


def strikers(piece: Piece, rides_monster: bool = False) -> Iterator[Striker]:
    """Its marks say whether it has charged, is afraid, or fought in the last round."""
    profile, kit = piece.profile, piece.kit
    first, afraid = CHARGING * piece.has(Mark.CHARGED), piece.has(Mark.AFRAID)

    def bare(part: Part, label: str, skill: int, attacks: int, initiative: int, strength: int) -> Striker:
        hit = Hit("battle.melee", piece.id, strength, Source.BLOW)
        return Striker(piece.id, part, label, skill, attacks, first + initiative, hit, (), afraid)

    for team in kit.breed.teams:
        part = Part.TEAM if team.steeds else Part.CREW
        yield bare(part, team.name, profile.weapon_skill, team.attacks, profile.initiative, team.strength)
    if not piece.is_built:
        weapon = piece.weapon
        haste = (first or STRIKING_LAST * bool(weapon and weapon.strikes_last)) + profile.initiative
        own = Modifier("monster.attacks", 0, f"On its own profile, at I{profile.initiative}")
        remarks = (own,) if rides_monster or kit.breed.is_monster else ()
        label = weapon.name.lower() if weapon else ""
        hit = blow_of(piece, rides_monster)
        yield Striker(
            piece.id, Part.ITSELF, label, profile.weapon_skill, profile.attacks, haste, hit, remarks, afraid
        )
    if kit.steed:
        its = kit.steed.stats
        yield bare(
            Part.STEED, kit.steed.name.lower(), its.weapon_skill, its.attacks, its.initiative, its.strength
        )


def blow_of(piece: Piece, rides_monster: bool = False) -> Hit:
    """character.strength: a profile is bare, and these are added to it."""
    weapon, added = piece.weapon, []
    if weapon and weapon.strength and _counts(weapon, piece, rides_monster):
        added.append(Modifier("character.strength", weapon.strength, weapon.name, "S"))
    if piece.kit.has(Trait.POISONED):
        added.append(Modifier("character.strength", 1, "Poison", "S"))
    strength = piece.profile.strength + sum(each.value for each in added)
    if piece.spell and (boon := piece.boon(On.STRENGTH)):
        added.append(Modifier(piece.spell.rule, boon, piece.spell.name, "S"))
    magic = bool(weapon and weapon.magic)
    return Hit(
        "battle.melee", piece.id, strength, Source.BLOW, tuple(added), magic_weapon=magic, luck=luck_of(piece)
    )


def hit_roll(striker: Striker, target: Victim, attacks: int = 1) -> Roll:
    need = to_hit_in_melee(striker.weapon_skill, target.weapon_skill)
    why = (
        Modifier("battle.melee", 0, f"WS{striker.weapon_skill} against WS{target.weapon_skill}"),
        *striker.remarks,
    )
    if striker.afraid:
        need, why = WHEN_AFRAID, (Modifier("fear.test", 0, "Afraid: only 6s hit"), *striker.remarks)
    purpose = f"{TO_HIT} {{whom}}" + (f", {striker.label}" if striker.label else "")
    reading = Successes(need, "hit", "hits", LOWEST_SUCCESS)
    return Roll("battle.melee", striker.piece, purpose, Dice(attacks), reading, why, target.id)


def strike(striker: Striker, target: Victim, attacks: int) -> Step[Toll]:
    hits = yield from successes(hit_roll(striker, target, attacks), striker.hit.luck)
    return (yield from suffer(target, striker.hit, hits))


def impact(chariot: int, strength: int, target: Victim) -> Step[Toll]:
    hits = yield Roll(
        "battle.chariot", chariot, "impact hits on {whom}", D6, Total("hits", "hit"), (), target.id
    )
    return (yield from suffer(target, Hit("battle.chariot", chariot, strength, Source.BLOW), hits))


def _counts(weapon: Gear, piece: Piece, rides_monster: bool) -> bool:
    if weapon.when == "mounted-charge":
        return piece.has(Mark.CHARGED) and (rides_monster or piece.kit.steed is not None)
    return weapon.when == "always" or not piece.has(Mark.LOCKED)
