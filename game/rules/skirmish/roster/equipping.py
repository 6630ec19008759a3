"""What one member of a new warband may carry, ride and know."""

from collections import Counter

from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Item, Slot
from game.rules.skirmish.effects import On
from game.rules.skirmish.kit import HANDLING, RIDE
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster.breaches import BUILD, MOUNTS, Breach, Breaches
from game.rules.skirmish.roster.hiring import Member
from game.rules.skirmish.roster.lists import WarbandList, market

MOST_WEAPONS = 2  # for melee, beside the free dagger, and as many again to shoot
RIDE_SKILL = "mount.ride-skill"


def breaches(member: Member, warband_list: WarbandList, options: Options) -> Breaches:
    yield from _gear(member, warband_list)
    yield from _load(member)
    yield from _mount(member, options)
    for skill in member.skills:
        yield from _skill(member, skill, options)
    yield from _spells(member)


def _gear(member: Member, warband_list: WarbandList) -> Breaches:
    own = warband_list.gear_lists.get(member.recruit.gear_list)
    for item in dict.fromkeys(member.gear):
        if own is None:
            rule, cause = member.recruit.rule, "carries no gear, and so no"
        elif item.id in (*own, *market().gear) or _is_trained_in(member, item):
            continue
        else:
            rule, cause = BUILD, "has on his list no"
        yield Breach(rule, f"{member.name} ({member.recruit.name}) {cause} {item.name.lower()}")


def _is_trained_in(member: Member, item: Item) -> bool:
    """Weapons Training opens every melee weapon that is for sale."""
    return item.for_melee and item.cost > 0 and member.warrior.kit.has(On.ANY_WEAPON)


def _load(member: Member) -> Breaches:
    weapons = {
        "melee weapons beside his dagger": sum(item.for_melee for item in member.gear),
        "missile weapons": sum(item.slot is Slot.MISSILE for item in member.gear),
    }
    for kind, count in weapons.items():
        if count > MOST_WEAPONS:
            yield Breach(BUILD, f"{member.name} may carry {MOST_WEAPONS} {kind}, not {count}")
    armour = (item for item in member.gear if not item.for_melee and item.slot is not Slot.MISSILE)
    for piece, count in Counter(map(_piece_of_armour, armour)).items():
        if count > 1:
            yield Breach(BUILD, f"{member.name} may have one {piece}, not {count}")


def _piece_of_armour(item: Item) -> str:
    is_suit = item.slot is Slot.WORN and any(effect.on is On.SAVE for effect in item.effects)
    return "suit of armour" if is_suit else item.name.lower()


def _mount(member: Member, options: Options) -> Breaches:
    if not member.mount:
        return
    species = catalogue.mounts()[member.mount]
    if not (member.warrior.is_hero or options.henchmen_ride):
        yield Breach(MOUNTS, f"Mounts are for heroes, and {member.name} is a henchman")
    if not member.warrior.may_ride(member.mount):
        yield Breach(
            "beast.who-rides", f"No {species.name.lower()} will carry {member.name} ({member.recruit.name})"
        )


def _skill(member: Member, skill: str, options: Options) -> Breaches:
    entry, is_ride = catalogue.traits().get(skill), skill.partition("-")[0] == RIDE
    if not (member.warrior.is_hero or (is_ride and options.henchmen_ride)):
        yield Breach(MOUNTS, f"Skills are for heroes, and {member.name} is a henchman")
    elif skill == RIDE and not member.mount:
        yield Breach(RIDE_SKILL, f"{member.name} has no mount, so his Ride must name a species")
    elif skill.startswith(HANDLING) and "academic" not in member.recruit.learns:
        yield Breach(MOUNTS, f"Animal Handling is an academic skill, and {member.name} learns none")
    elif entry and entry.list != "cavalry":
        yield Breach(MOUNTS, f"{member.name} cannot buy {entry.name} in a new warband")
    elif entry and not member.warrior.kit.rides:
        yield Breach(RIDE_SKILL, f"{member.name} needs Ride before he learns {entry.name}")


def _spells(member: Member) -> Breaches:
    spells, lores = member.warrior.spells, {trait.lore for trait in member.warrior.kit.traits}
    for spell in spells:
        if spell.lore not in lores:
            yield Breach(BUILD, f"{member.name} ({member.recruit.name}) cannot learn {spell.name}")
    if len(spells) > 1:
        yield Breach(BUILD, f"A wizard starts with one spell, but {member.name} has {len(spells)}")
