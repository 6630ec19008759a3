"""What one member of a warband may carry and ride."""

from collections import Counter

from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Item, Slot
from game.rules.skirmish.effects import On
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster.breaches import BUILD, INJURIES, MOUNTS, Breach, Breaches, too_many
from game.rules.skirmish.roster.careers import LOST_ARM
from game.rules.skirmish.roster.hiring import Member
from game.rules.skirmish.roster.lists import WarbandList, market

MOST_WEAPONS = 2  # for melee, beside the free dagger, and as many again to shoot


def breaches(member: Member, warband_list: WarbandList, options: Options) -> Breaches:
    if not member.career.risen:
        yield from _gear(member, warband_list)
    yield from _load(member)
    if LOST_ARM in member.career.injuries and (extra := beyond_one_hand(member)):
        cause = f"{member.name} has one arm, and so a single one-handed weapon"
        yield Breach(INJURIES, cause, out_by=len(extra))
    yield from _mount(member, options)


def beyond_one_hand(member: Member) -> list[Item]:
    """All that he holds, but for his first one-handed weapon."""
    held = [item for item in member.gear if item.is_weapon or item.slot is Slot.SHIELD]
    if kept := next((item for item in held if item.slot is Slot.ONE_HANDED), None):
        held.remove(kept)
    return held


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
            yield too_many(BUILD, f"{member.name} may carry {MOST_WEAPONS} {kind}", count, MOST_WEAPONS)
    armour = (item for item in member.gear if not item.is_weapon)
    for piece, count in Counter(map(_piece_of_armour, armour)).items():
        if count > 1:
            yield too_many(BUILD, f"{member.name} may have one {piece}", count, 1)


def _piece_of_armour(item: Item) -> str:
    return "suit of armour" if item.is_suit else item.name.lower()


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
