"""Tries things on one warrior, in a shop where gold is no object, to learn what each would add to him."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.ai.campaign.worth import nameless, pack_animal, worth
from game.engine.requests import Refusal
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Entry, Slot
from game.rules.skirmish.effects import On
from game.rules.skirmish.kit import RIDE, Kit
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Hire, Roster
from game.rules.skirmish.roster.edits import Equip
from game.rules.skirmish.roster.hiring import FREE_WEAPON, member_of
from game.rules.skirmish.roster.shopping import edited

NOT_YET_A_RIDER = 0.5  # how much of Ride to count on, for one who has still to learn it


def gain_from(item: str, hire: Hire, warband_list: str) -> float | None:
    """Nothing, if he cannot or would not take it as he is."""
    return _gain_from(item, nameless(hire), warband_list)


@lru_cache(maxsize=256)
def first_weapon(recruit: Hire, warband_list: str) -> tuple[str, float]:
    """The common melee weapon that is best for its price, if any is better than none, and what it adds."""
    weapons = [item for item in catalogue.gear().values() if item.for_melee and item.cost and not item.rarity]
    gains = {item: gain for item in weapons if (gain := gain_from(item.id, recruit, warband_list) or 0) > 0}
    best = max(gains, key=lambda item: gains[item] - item.cost, default=None)
    return (best.id, gains[best]) if best else ("", 0.0)


def gain_from_skill(skill: str, hire: Hire, warband_list: str) -> float:
    return worth(replace(hire, skills=(*hire.skills, skill)), warband_list) - worth(hire, warband_list)


@lru_cache(maxsize=16384)
def _gain_from(item: str, hire: Hire, warband_list: str) -> float | None:
    if _is_no_step_up(item, hire) or not _may_take(item, hire, warband_list):
        return None
    fitted = Equip(hire.id, item).made_to(Roster(warband_list, (hire,))).hires[0]
    return max(
        _promise(each, warband_list) - outlay for each, outlay in _completed(fitted, item, warband_list)
    ) - _promise(hire, warband_list)


def _completed(fitted: Hire, item: str, warband_list: str) -> Iterator[tuple[Hire, float]]:
    """As he is, and with the price of any shield that his new weapon leaves a hand for."""
    yield fitted, 0.0
    gear = catalogue.gear()
    if item in gear and gear[item].slot is Slot.WITH_SHIELD:
        for shield in (each for each in gear.values() if each.slot is Slot.SHIELD):
            if _may_take(shield.id, fitted, warband_list):
                yield replace(fitted, gear=(*fitted.gear, shield.id)), shield.cost


def _is_no_step_up(item: str, hire: Hire) -> bool:
    """A pack animal, or a mount or missile weapon that is no dearer than his own, is not worth trying."""
    gear, mounts = catalogue.gear(), catalogue.mounts()
    if item in mounts:
        return item == pack_animal() or (bool(hire.mount) and mounts[item].cost <= mounts[hire.mount].cost)
    owned = (gear[id] for id in hire.gear if gear[id].slot is gear[item].slot is Slot.MISSILE)
    return any(each.cost >= gear[item].cost for each in owned)


def _may_take(item: str, hire: Hire, warband_list: str) -> bool:
    """Most things are refused to all of his kind, so that is asked first."""
    traits = catalogue.traits()
    training = (id for id in hire.skills if id in traits and On.ANY_WEAPON in _points_of(traits[id]))
    career = replace(hire.career, advances=())
    kind = replace(hire, gear=(), skills=tuple(training), spells=(), career=career)
    laden = replace(kind, gear=tuple(sorted(hire.gear)))
    return _is_sold(item, kind, warband_list) and _is_sold(item, laden, warband_list)


@lru_cache(maxsize=16384)
def _is_sold(item: str, hire: Hire, warband_list: str) -> bool:
    if _is_unsuitable(item, member_of(hire, warband_list).warrior.kit):
        return False
    try:
        alone = Roster(warband_list, (hire,), seasoned=True)
        edited(alone, Equip(hire.id, item), Options(), may_fall_short=True)
    except Refusal:
        return False
    return True


def _is_unsuitable(item: str, kit: Kit) -> bool:
    """A second dagger or shield, armour that stops his spells, or a whip for one who is no drover."""
    points = _points_of(gear) if (gear := catalogue.gear().get(item)) else set()
    stops_spells = On.NO_CASTING in points and kit.has(On.WIZARD) and not kit.has(On.CASTS_IN_ARMOUR)
    is_spare = item == FREE_WEAPON or bool(gear and gear.slot is Slot.SHIELD and kit.carried(Slot.SHIELD))
    return is_spare or stops_spells or (On.DISARM in points and not kit.handles)


def _points_of(entry: Entry) -> set[On]:
    return {effect.on for effect in entry.effects}


def _promise(hire: Hire, warband_list: str) -> float:
    """His worth, and some of what he will gain when he learns to ride his mount."""
    now = worth(hire, warband_list)
    if hire.mount and hire.mount not in member_of(hire, warband_list).warrior.kit.rides:
        return now + NOT_YET_A_RIDER * gain_from_skill(RIDE, hire, warband_list)
    return now
