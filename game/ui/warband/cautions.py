"""What a warrior lacks that no rule demands, but that his player has most likely overlooked."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.roster import Hire, Roster
from game.rules.skirmish.roster.breaches import BUILD
from game.rules.skirmish.roster.schooling import RIDE_SKILL
from game.ui.warband.briefs import SHOOTING_RULE
from game.ui.warband.stalls import GEAR, MOUNTS

MARKSMEN = "marksmen"  # a gear list
A_WEAPON = "weapon but a dagger"


class Caution(NamedTuple):
    """`tab` is where it can be put right."""

    who: int
    lack: str
    about: str
    rule: str
    tab: str = GEAR


def cautions_for(roster: Roster, hire: Hire) -> Iterator[Caution]:
    member = roster.member(hire)
    kit, mount = member.warrior.kit, member.warrior.mount
    if mount and mount.kit.species not in kit.rides:
        yield Caution(hire.id, "Ride skill", "He takes control tests in the saddle.", RIDE_SKILL, MOUNTS)
    on_his_list = roster.warband_list.gear_lists.get(member.recruit.gear_list)
    if member.is_hired_sword or member.career.risen or not on_his_list:
        return
    carried = {item.id for item in kit.gear}
    idle = [
        (trait, effect.weapons[0])
        for trait in kit.traits
        for effect in trait.effects
        if effect.weapons and effect.weapons[0] in on_his_list and carried.isdisjoint(effect.weapons)
    ]
    if member.recruit.gear_list == MARKSMEN and all(item.slot is not Slot.MISSILE for item in kit.gear):
        yield Caution(hire.id, "missile weapon", "A marksman brings none of his own.", SHOOTING_RULE)
    elif idle:
        trait, weapon = idle[0]
        yield Caution(hire.id, weapon.replace("-", " "), f"{trait.name} is no use without one.", trait.rule)
    elif not any(item.is_weapon for item in kit.gear):
        yield Caution(hire.id, A_WEAPON, "He brings only the free one.", BUILD)


def cautions_in(roster: Roster) -> dict[str, Caution]:
    """By their words, so that a group has each once. The commonest and least, a mere dagger, comes last."""
    found: dict[str, Caution] = {}
    for hire in roster.hires:
        subject = f"{hire.group} have" if hire.group else f"{hire.name} has"
        for caution in cautions_for(roster, hire):
            found.setdefault(f"{subject} no {caution.lack}.", caution)
    return dict(sorted(found.items(), key=lambda each: each[1].lack == A_WEAPON))
