"""What a warrior is worth to his warband, in gold crowns."""

import math
from functools import cache, lru_cache

from msgspec.structs import replace

from game.ai.campaign.yardstick import SOLDIER, attacks_borne, harm_by_shooting, harm_in_melee, soldier
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Item, Slot
from game.rules.skirmish.effects import On, total
from game.rules.skirmish.fighter import Fighter
from game.rules.skirmish.kit import Role, Warrior, animal_kit, grips
from game.rules.skirmish.roster.hiring import Hire, member_of

A_SOLDIER = 36.0  # as a fighter
A_BODY = 8.0  # anybody can carry a prize, and put off a rout
AN_EXPLORER = 45.0
A_LEADER = 30.0
AN_ADVANCE = 8.0  # beyond what it does in a fight: it is lost with him
A_WIZARD, A_SPELL = 25.0, 10.0
A_HANDLER = 12.0
AN_INCH = 0.06  # of a fighter's worth, for each inch of M
A_RIDERS_INCH = 11.0  # riders win the race for the objective
WALKING, UNSKILLED = 0.75, 0.85  # of his pace, if he cannot run or has not learnt to ride
SHOTS_A_ROUND = 1.5  # turns of shooting, for each round of melee
A_POINT = 0.015  # of WS or I, against better foes than the yardstick

# What the yardstick cannot show. These multiply his worth as a fighter,
TEMPERS = {
    On.FEAR: 1.15,
    On.IGNORES_FEAR: 1.03,
    On.IGNORES_PSYCHOLOGY: 1.04,
    On.PASSES_LEADERSHIP: 1.06,
    On.NEVER_ALONE: 1.02,
    On.STUPIDITY: 0.75,
    On.MINDED_BY_HEROES: 1.2,
    On.ANIMOSITY: 0.88,
    On.NON_COMBATANT: 0.1,
}
# and these add to it.
KNACKS = {
    On.RARITY: 3.0,
    On.HAGGLE: 4.0,
    On.ANY_WEAPON: 0.5,
    On.TRICK_RIDING: 3.0,
    On.RUNNING_DISMOUNT: 2.0,
    On.WHOA_BOY: 2.0,
    On.REACH: 2.0,
    On.WALL_WALK: 8.0,
}
A_WIDE_COMMAND, SHOOTING_AT_THE_GALLOP = 5.0, 4.0


def worth(hire: Hire, warband_list: str) -> float:
    return _worth(nameless(hire), warband_list)


def nameless(hire: Hire) -> Hire:
    """Without what only tells him from his like."""
    career = replace(hire.career, experience=0, hates=(), advances=tuple(sorted(hire.career.advances)))
    return replace(hire, name="He", id=0, group="", mount_name="", master=None, career=career)


def best_weapon(warrior: Warrior) -> Item:
    """To have as his main one."""
    return max(_ways_to_stand(warrior), key=_prowess).grip.main


@cache
def pack_animal() -> str:
    """The species that carries loads, and needs handling."""
    return next(id for id in catalogue.mounts() if animal_kit(id).has(On.SHY))


@lru_cache(maxsize=8192)
def _worth(hire: Hire, warband_list: str) -> float:
    warrior = member_of(hire, warband_list).warrior
    fighter = max(_ways_to_stand(warrior), key=_prowess)
    extra_pace = _pace(fighter) - SOLDIER.movement
    fighting = A_SOLDIER * _prowess(fighter) * (1 + AN_INCH * extra_pace) * _temper(fighter)
    racing = A_RIDERS_INCH * (_pace(fighter) - _pace(fighter.unhorsed())) if fighter.mount else 0.0
    stake = AN_EXPLORER * warrior.is_hero + A_LEADER * (warrior.role is Role.LEADER)
    stake += AN_ADVANCE * (len(hire.career.advances) + len(hire.skills)) * warrior.is_hero
    return A_BODY + fighting + racing + stake * math.sqrt(_hardiness(fighter)) + _knacks(warrior, fighter)


def _ways_to_stand(warrior: Warrior) -> list[Fighter]:
    """One for each weapon that he might have as his main one, with what he would then hold beside it."""
    kit, mount = warrior.kit, warrior.mount.kit if warrior.mount else None
    usual = Fighter.fresh(0, kit, mount)
    ways = {usual.grip.main: usual}
    for grip in grips(kit, mounted=mount is not None):
        if grip.main not in ways and grip.main != kit.spare:
            ways[grip.main] = replace(usual, grip=grip)
    return list(ways.values())


@lru_cache(maxsize=1024)
def _prowess(fighter: Fighter) -> float:
    """By the square law, in soldiers: twice the harm and twice the hardiness are worth two of them."""
    harm = harm_in_melee(fighter) + SHOTS_A_ROUND * harm_by_shooting(fighter)
    return math.sqrt(harm / _soldiers_measure()[0] * _hardiness(fighter))


@lru_cache(maxsize=1024)
def _hardiness(fighter: Fighter) -> float:
    return attacks_borne(fighter) / _soldiers_measure()[1]


@cache
def _soldiers_measure() -> tuple[float, float]:
    return harm_in_melee(soldier()), attacks_borne(soldier())


def _pace(fighter: Fighter) -> float:
    """The M that would take an ordinary runner as far."""
    legs = Fighter.fresh(0, fighter.mount) if fighter.mount else fighter
    pace = float(legs.profile.movement + total(legs.effects(On.MOVEMENT)))
    pace *= 1 + total(fighter.effects(On.MOVES_AT_SPEED)) / 2
    pace *= WALKING if fighter.first(On.CANNOT_RUN) else 1
    return pace * (UNSKILLED if fighter.mount and not fighter.can_ride else 1)


def _temper(fighter: Fighter) -> float:
    own = fighter.profile
    points = own.weapon_skill - SOLDIER.weapon_skill + own.initiative - SOLDIER.initiative
    return (1 + A_POINT * points) * math.prod(factor for on, factor in TEMPERS.items() if fighter.first(on))


def _knacks(warrior: Warrior, fighter: Fighter) -> float:
    found = sum(value for on, value in KNACKS.items() if fighter.first(on, fighter.grip.main))
    found += A_HANDLER * (pack_animal() in warrior.kit.handles)
    if warrior.role is Role.LEADER and fighter.first(On.LEADER_RANGE):
        found += A_WIDE_COMMAND
    if warrior.kit.carried(Slot.MISSILE) and fighter.first(On.HORSE_ARCHER):
        found += SHOOTING_AT_THE_GALLOP
    if warrior.kit.has(On.WIZARD):
        found += A_WIZARD + A_SPELL * (max(1, len(warrior.spells)) + total(fighter.effects(On.CASTING)))
    return found
