"""What gear, skills and mounts do, in a line each."""

from collections.abc import Iterable

from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Item, Slot, Species
from game.rules.skirmish.kit import HANDLING, RIDE
from game.rules.skirmish.roster.schooling import RIDE_SKILL
from game.rules.tables.skirmish.armoury import special
from game.sheets.briefs import FOR_A_SPECIES, briefs
from game.ui.kit.text import TIE, plain, sentence

HANDS = {Slot.WITH_SHIELD: "only a shield beside it", Slot.TWO_HANDED: "two hands"}
HANDLING_RULE, SHOOTING_RULE = "handler.leadership", "shoot.hit"


def of_item(item: Item) -> str:
    reach = f"{item.range} in, S{item.strength}" if item.slot is Slot.MISSILE else HANDS.get(item.slot, "")
    effects = special(item).replace("rare ", f"rare{TIE}")
    if effects[1:2].isalpha():
        effects = effects[0].lower() + effects[1:]
    return sentence("; ".join(filter(None, (reach, effects))))


def of_mount(species: Species) -> str:
    return " ".join([*map(of_skill, species.traits), f"Rare{TIE}{species.rarity}."])


def of_traits(ids: Iterable[str]) -> str:
    return ", ".join(map(skill_name, ids))


def of_skill(skill: str) -> str:
    return briefs()[_kind_of(skill)]


def skill_name(skill: str) -> str:
    if entry := catalogue.traits().get(skill):
        return entry.name
    kind = _kind_of(skill)
    return f"{FOR_A_SPECIES[kind]} ({plain(skill.removeprefix(f'{kind}-')).lower()})"


def rule_of(skill: str) -> str:
    entry = catalogue.traits().get(skill)
    return entry.rule if entry else HANDLING_RULE if skill.startswith(HANDLING) else RIDE_SKILL


def rule_of_item(item: Item) -> str:
    return item.rule or SHOOTING_RULE


def _kind_of(skill: str) -> str:
    return skill if skill in catalogue.traits() else HANDLING if skill.startswith(HANDLING) else RIDE
