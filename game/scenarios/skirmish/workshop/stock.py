"""All that can be put on the table: from the lists, the shipped warbands and the catalogue."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.ruleset import SIDES
from game.rules.skirmish import catalogue
from game.rules.skirmish.effects import On
from game.rules.skirmish.kit import Warrior, animal, animal_kit
from game.rules.skirmish.model import Where
from game.rules.skirmish.roster import Hire, Roster
from game.rules.skirmish.roster.lists import Recruit, lists, market
from game.rules.skirmish.state import State
from game.scenarios.sandbox.editing import RETURNING
from game.scenarios.sandbox.workshop import Stock
from game.scenarios.skirmish.warbands import Warband, load_warband, shipped_warbands

HIRED, ANIMALS, OBJECTIVES, ABSENT = "For hire", "Animals", "Objectives", "Off the table"
PACK_ANIMAL = "mule"
SIDEARMS = ("sword", "club")
SHARD = Stock("shard", "Shard", OBJECTIVES, "A counter to carry", "shard")
ABSENCES = {
    Where.WAITING: "Not deployed",
    Where.OUT: "Out of action",
    Where.LEFT: "Left the table",
    Where.STRAYED: "Ran off",
}


class Goods(NamedTuple):
    """One warrior, or a whole warband, which is then `called` by its name."""

    stock: Stock
    warriors: tuple[Warrior, ...]
    called: str = ""


def stock_for(state: State) -> list[Stock]:
    ridden = {model.mount.id for model in state.models if model.mount}
    absent = (
        Stock(f"{RETURNING}{model.id}", model.name, ABSENT, ABSENCES[model.where])
        for model in state.models
        if model.where in ABSENCES and model.side in SIDES and model.id not in ridden
    )
    return [*(each.stock for each in goods().values()), SHARD, *absent]


@cache
def goods() -> dict[str, Goods]:
    warbands = {name: load_warband(name) for name in shipped_warbands()}
    found: list[Goods] = []
    for id in sorted(lists(), key=lambda id: id != "mercenaries"):
        found += _of_list(id, {name: each for name, each in warbands.items() if each.roster.list == id})
    for type, recruit in market().recruits.items():
        hire = Hire(recruit.name, type, handles=PACK_ANIMAL if recruit.handles_any else "")
        warrior = _hired(next(iter(lists())), hire)
        found.append(_single(type, ANIMALS if warrior.kit.species else HIRED, warrior))
    for id, species in catalogue.mounts().items():
        found.append(_single(id, ANIMALS, animal(animal_kit(id), name=species.name), "Unridden"))
    laden = animal(animal_kit(PACK_ANIMAL, traits=["laden"]), name="Laden mule")
    found.append(_single("laden-mule", OBJECTIVES, laden, "An animal to lead"))
    return {each.stock.key: each for each in found}


def _of_list(id: str, warbands: dict[str, Warband]) -> Iterator[Goods]:
    group = lists()[id].name
    examples = [hire for warband in warbands.values() for hire in warband.roster.hires]
    for type, recruit in lists()[id].recruits.items():
        gear = next((hire.gear for hire in examples if hire.type == type and not hire.mount), None)
        hire = Hire(recruit.name, type, _sidearm(id, recruit) if gear is None else gear)
        yield _single(f"{id}/{type}", group, _hired(id, hire))
    for name, warband in warbands.items():
        for number, hero in enumerate(each for each in warband.warriors if each.is_hero):
            yield _single(f"{name}/hero-{number}", group, hero, hero.title)
        warriors = tuple(map(_schooled, warband.warriors))
        stock = Stock(f"{name}/warband", warband.name, group, f"Warband of {len(warriors)}")
        yield Goods(stock, warriors, warband.name)


def _sidearm(list_id: str, recruit: Recruit) -> tuple[str, ...]:
    allowed = lists()[list_id].gear_lists.get(recruit.gear_list, ())
    return tuple(name for name in (*SIDEARMS, *allowed) if name in allowed)[:1]


def _hired(list_id: str, hire: Hire) -> Warrior:
    return Roster(list_id, (hire,)).members()[0].warrior


def _single(key: str, group: str, warrior: Warrior, note: str = "") -> Goods:
    note = note or ", ".join(item.name.lower() for item in warrior.kit.gear).capitalize()
    return Goods(Stock(key, warrior.name, group, note), (_schooled(warrior),))


def _schooled(warrior: Warrior) -> Warrior:
    """A wizard who would roll for his spell has the first of his lore."""
    if warrior.spells or not warrior.kit.has(On.WIZARD):
        return warrior
    lores = {trait.lore for trait in warrior.kit.traits}
    return replace(
        warrior, spells=(next(each for each in catalogue.spells().values() if each.lore in lores),)
    )
