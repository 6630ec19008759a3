"""The card of one warrior or group. Its saves, ranges and Strengths are those that the rules would use."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import astuple

from game.rules.campaign.advancing import thresholds
from game.rules.common.words import counted_up
from game.rules.skirmish.catalogue import Item, Slot, Spell
from game.rules.skirmish.effects import On, total
from game.rules.skirmish.fighter import Fighter
from game.rules.skirmish.kit import Role, Warrior
from game.rules.skirmish.missiles import range_of
from game.rules.skirmish.roster import Hire, Roster
from game.rules.skirmish.roster.careers import Career, Stat
from game.rules.skirmish.roster.hiring import Member
from game.rules.skirmish.roster.schooling import gains_experience
from game.rules.skirmish.wounds import save_needed
from game.rules.tables.skirmish.armoury import worded
from game.rules.tables.table import NOTHING, inches
from game.sheets.briefs import boons_of, skills_of, wounds_of
from game.sheets.sheet import Card, Facts, Figures, Track, Weapon

HANDS = {Slot.TWO_HANDED: "two hands", Slot.WITH_SHIELD: "no second weapon"}


def card_of(hire: Hire, roster: Roster, absence: str = "") -> Card:
    member = roster.member(hire)
    warrior = member.warrior
    facts = {
        "Master": "".join(each.name for each in roster.hires if each.id == hire.master),
        **_equipment(warrior),
        **career_of(member.career),
        "Upkeep": f"{member.recruit.upkeep} gc after each battle" * bool(member.recruit.upkeep),
    }
    return Card(
        hire.group or hire.name,
        _title(member, len(roster.fellows(hire))),
        tuple(each.name for each in roster.fellows(hire) if hire.group),
        tuple(_profiles(warrior)),
        tuple(_weapons(warrior)),
        filled(facts),
        track_of(member),
        absence,
    )


def track_of(member: Member) -> Track | None:
    return Track(member.warrior.experience, thresholds(member)) if gains_experience(member) else None


def career_of(career: Career) -> Facts:
    """What battles have made of him, in words. Some may be blank."""
    raised = {stat.heading: career.advances.count(stat) for stat in Stat if stat in career.advances}
    return {
        "Advances": ", ".join(f"+{count} {heading}" for heading, count in raised.items()),
        "Injuries": counted_up(f"{injury.name} ({injury.note})" for injury in wounds_of(career)),
        "Boons": counted_up(f"{injury.name} ({injury.note})" for injury in boons_of(career)),
        "Hates": ", ".join(career.hates),
    }


def filled(facts: Facts) -> Facts:
    return {label: words for label, words in facts.items() if words}


def _title(member: Member, count: int) -> str:
    if count > 1:
        return f"{count} {member.recruit.many}"
    return member.recruit.name + ", the leader" * (member.warrior.role is Role.LEADER)


def _profiles(warrior: Warrior) -> Iterator[Figures]:
    """A mount's line has the save of its rider in the saddle."""
    yield Figures("On foot", astuple(warrior.kit.profile), _save(Fighter.fresh(0, warrior.kit)))
    if mount := warrior.mount:
        yield Figures(
            mount.title, astuple(mount.kit.profile), _save(Fighter.fresh(0, warrior.kit, mount.kit))
        )


def _save(fighter: Fighter) -> str:
    """Against missiles, and then in melee if that differs, as it does with a shield slung."""
    hide = fighter.first(On.HIDE)
    needs = (hide.value if hide else save_needed(fighter, in_melee) for in_melee in (False, True))
    return "/".join(dict.fromkeys(f"{need}+" if need else NOTHING for need in needs))


def _weapons(warrior: Warrior) -> Iterator[Weapon]:
    kit, fighter = warrior.kit, Fighter.fresh(0, warrior.kit)
    carried = [item for item in (*kit.gear, kit.spare) if item and item.is_weapon]
    unarmed = [] if any(item.for_melee for item in carried) else [fighter.grip.main]
    for item, count in Counter(carried + unarmed).items():
        yield Weapon(
            counted_up([item.name] * count),
            "" if item.for_melee else inches(range_of(fighter, item)),
            item.strength or kit.profile.strength + total(fighter.effects(On.STRENGTH, item)),
            _special(item),
        )


def _special(weapon: Item) -> str:
    """Less what is counted in its Strength already."""
    effects = [worded(each) for each in weapon.effects if each.on is not On.STRENGTH or each.when]
    hands = HANDS.get(weapon.slot, "") if weapon.cost else ""
    return "; ".join(filter(None, ("mounted only" * weapon.mounted_only, *effects, hands)))


def _equipment(warrior: Warrior) -> Facts:
    kit, mount, armour = warrior.kit, warrior.mount, _armour(warrior)
    facts = {
        "Armour": armour[:1].upper() + armour[1:],
        "Skills": ", ".join(skills_of(kit)),
        "Spells": "; ".join(map(_spell, warrior.spells)) or "Rolled before each game" * kit.has(On.WIZARD),
    }
    if mount:
        about = ", ".join(filter(None, (_armour(mount), *skills_of(mount.kit))))
        untaught = "He has not learnt to ride it" * (mount.kit.species not in kit.rides)
        facts["Mount"] = ". ".join(filter(None, (mount.name + f": {about}" * bool(about), untaught)))
    return facts


def _armour(wearer: Warrior) -> str:
    """With what slows him, since his profile does not show it."""
    worn = counted_up(item.name.lower() for item in wearer.kit.gear if not item.is_weapon)
    burdens = (worded(each) for each in wearer.kit.effects_on.get(On.MOVEMENT, ()))
    return worn + "".join(f" ({burden})" for burden in burdens)


def _spell(spell: Spell) -> str:
    terms = [f"{spell.difficulty}+" if spell.difficulty else "automatic"]
    terms += [inches(spell.range)] * bool(spell.range)
    return f"{spell.name} ({', '.join(terms)}): {spell.summary}"
