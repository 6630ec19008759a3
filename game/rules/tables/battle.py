"""The tables of the battle rules."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import astuple

from game.rules.battle import artillery, catalogue, masterless, missiles, mustering, results, shooting
from game.rules.battle.catalogue import ArmyList, Breed, Gear, Role, Size, Slot, Source, Trait
from game.rules.battle.pieces import Kit
from game.rules.battle.sight import Cover
from game.rules.common.charts import NO_SAVE
from game.rules.common.profile import HEADINGS
from game.rules.common.words import listed
from game.rules.tables import Builders, common
from game.rules.tables.table import (
    Table,
    charted,
    inches,
    listing,
    modifying,
    needed,
    outcomes,
    signed,
    strip,
)

MUSTERS = {
    "Characters": (Role.CHARACTER,),
    "Troops": (Role.TROOPS,),
    "Mounts and creatures": (Role.MOUNT, Role.CREATURE),
    "Chariots and war machines": (Role.CHARIOT, Role.MACHINE),
}
OCCASIONS = {"always": "", "mounted-charge": " on a mounted charge", "first-round": " in the first round"}
SOURCES = {
    Source.BLOW: "blows",
    Source.MISSILE: "missiles",
    Source.STONE: "stones",
    Source.BALL: "cannon",
    Source.BOLT: "bolts",
}
TRAITS = {Trait.BAD_TEMPERED: "Bad Tempered", Trait.COUNTS_AS_CHARACTER: "counts as a character"}


def _sentence(parts: Iterable[str]) -> str:
    words = ", ".join(filter(None, parts))
    return words[:1].upper() + words[1:]


def _in_slots(*slots: Slot) -> list[Gear]:
    return [item for item in catalogue.gear().values() if item.slot in slots]


def _notes_on(breed: Breed) -> Iterator[str]:
    yield from (TRAITS.get(trait, trait.replace("-", " ")) for trait in Trait if trait in breed.traits)
    yield from (catalogue.gear()[id].name.lower() for id in breed.gear)
    yield breed.steed
    yield f"{needed(breed.hide)} save" if breed.hide else ""
    yield f"S{breed.breath} breath" if breed.breath else ""
    yield f"{breed.seats} riders" if breed.seats > 1 else ""
    yield from (f"{team.name} A{team.attacks} at S{team.strength}" for team in breed.teams)
    yield "House" if breed.house else ""


def _profiles() -> list[Table]:
    def of(title: str, roles: tuple[Role, ...]) -> Table:
        breeds = (breed for breed in catalogue.breeds().values() if breed.role in roles)
        rows = ((each.name, *astuple(each.stats), each.points, _sentence(_notes_on(each))) for each in breeds)
        return listing(title, ("Model", *HEADINGS, "Points", "Notes"), rows)

    return [of(title, roles) for title, roles in MUSTERS.items()]


def _effects_of(item: Gear) -> Iterator[str]:
    if item.slot is Slot.MISSILE:
        yield f"{inches(item.range)}, S{item.strength}"
    elif item.strength:
        yield f"{signed(item.strength)} S{OCCASIONS[item.when]}"
    effects = {
        f"{signed(item.armour)} to save": item.armour,
        f"{signed(-item.piercing)} to the victim's save": item.piercing,
        f"{item.ward}+ ward": item.ward,
        f"always {item.sure}+ against {_proof_of(item)}": item.sure,
        "two hands": item.two_handed,
        "strikes last": item.strikes_last,
        "two ranks on foot": item.second_rank,
        "cannot move and fire": item.move_or_fire,
        "magic": item.magic,
    }
    yield from (words for words, applies in effects.items() if applies)


def _proof_of(item: Gear) -> str:
    sources = [words for source, words in SOURCES.items() if item.ward or source in item.proof]
    return "everything" if len(sources) == len(SOURCES) else listed(sources)


def _gear() -> list[Table]:
    def of(title: str, *slots: Slot) -> Table:
        rows = (
            (item.name, item.points or "Free", _sentence(_effects_of(item))) for item in _in_slots(*slots)
        )
        return listing(title, ("Item", "Points", "Effect"), rows)

    armour = (Slot.SHIELD, Slot.ARMOUR, Slot.BARDING, Slot.WARD)
    return [of("Weapons", Slot.MELEE, Slot.MISSILE), of("Armour and wards", *armour)]


def _wards() -> Table:
    rows = (
        (item.name, needed(item.ward or item.sure), "Ward" if item.ward else "Armour", _sentence([against]))
        for item in catalogue.gear().values()
        if (against := _proof_of(item))
    )
    return listing("Saves that nothing worsens (House)", ("Item", "Save", "Kind", "Against"), rows)


def _list(army_list: ArmyList) -> Table:
    breeds, gear = catalogue.breeds(), catalogue.gear()
    models = {
        title: [breeds[id].name for id in army_list.models if breeds[id].role in roles]
        for title, roles in MUSTERS.items()
    }
    items = {
        "Gear": [gear[id].name for id in army_list.gear],
        "Starred: for troops only": [gear[id].name for id in army_list.starred],
    }
    rows = ((title, ", ".join(names)) for title, names in (models | items).items())
    return listing(f"{army_list.name} (House)", ("Of", "It may have"), rows)


def _extras() -> Table:
    rows = (
        ("A champion", mustering.CHAMPION),
        ("A regiment's standard", mustering.STANDARD),
        ("The Battle Standard", mustering.BATTLE_STANDARD),
    )
    return listing("On top of a model's own cost (House)", ("For", "Points"), rows)


def _sizes() -> Table:
    breeds = [
        each for each in catalogue.breeds().values() if each.role is not Role.MACHINE and not each.steed
    ]

    def row(size: Size) -> tuple[str, str, str]:
        alike = [breed for breed in breeds if Size.of(breed.base) is size]
        bases = (f"{width:g} × {inches(depth)}" for width, depth in sorted({each.base for each in alike}))
        return size.word.capitalize(), ", ".join(bases), ", ".join(each.name for each in alike)

    note = "A rider is of the size of his mount."
    return listing("Sizes", ("Size", "Bases", "Models"), map(row, Size), note)


def _shooting_modifiers() -> Table:
    cover = (modifier for each in Cover for modifier in shooting.cover_of(each))
    others = (shooting.LONG_RANGE, shooting.MOVED, shooting.STANDING, shooting.LONE_MAN)
    return modifying("Modifiers to hit", "For", (shooting.LARGE_TARGET, *others, *cover), "They all add up.")


def _beyond_six() -> Table:
    needs = missiles.AFTER_A_SIX
    lines = {"A 6, and then": lambda need: needed(needs[need])}
    return strip("Shots that need more than 6", "Needing", range(min(needs), max(needs) + 1), lines)


def _engines() -> Table:
    rows = (
        (
            breed.name,
            f"{engine.least}–{inches(engine.range)}" if engine.least else inches(engine.range),
            f"{engine.strength} ({engine.centre})" if engine.centre > engine.strength else engine.strength,
            engine.wounds or 1,
            "Yes" if engine.allows_saves else "No",
        )
        for breed in catalogue.breeds().values()
        if (engine := breed.engine)
    )
    note = "In brackets is the Strength under the centre of the template."
    return listing("Artillery", ("Machine", "Range", "S", "Wounds", "Saves"), rows, note)


def _saves() -> list[Table]:
    plain = (item for item in catalogue.gear().values() if item.armour and not item.magic)
    rows = ((item.name, signed(item.armour), needed(NO_SAVE - item.armour)) for item in plain)
    return [
        listing(
            "Armour", ("Item", "To the save", "By itself"), rows, "They add up, and a steed adds 1 more."
        ),
        common.piercing("Strength against saves"),
    ]


def _combat_result() -> Table:
    ranks = f"Each rear rank of {results.FULL_RANK} or more, up to {results.MOST_RANKS}, unless flanked"
    edges = ((edge.label, signed(edge.value)) for edge in results.EDGES)
    return listing("Combat result", ("For", "Score"), (("Each wound caused", "+1"), (ranks, "+1"), *edges))


def _unit_strengths() -> Table:
    breeds = catalogue.breeds()
    kits = {
        "On foot": Kit(breeds["soldier"]),
        "On a steed": Kit(breeds["soldier"], steed=breeds["warhorse"]),
        **{each.name: Kit(each) for each in breeds.values() if Kit(each).unit_strength > 1},
    }
    strengths = sorted({kit.unit_strength for kit in kits.values()})
    rows = (
        (strength, ", ".join(name for name, kit in kits.items() if kit.unit_strength == strength))
        for strength in strengths
    )
    return listing("Unit strength", ("Each", "Models"), rows, "Each rider of a monster adds 1.")


TABLES: Builders = {
    **common.TABLES,
    "profiles": _profiles,
    "gear": _gear,
    "lists": lambda: [_list(each) for each in catalogue.army_lists().values()],
    "extras": _extras,
    "wards": _wards,
    "sizes": _sizes,
    "reactions": partial(charted, "A masterless monster that fails its test", masterless.REACTIONS),
    "shooting-modifiers": _shooting_modifiers,
    "beyond-six": _beyond_six,
    "saves": _saves,
    "artillery": _engines,
    "scatter-die": partial(outcomes, "The scatter die", artillery.SCATTER_HIT),
    "artillery-die": partial(outcomes, "The artillery die", artillery.ARTILLERY_DIE),
    "misfire": partial(outcomes, "A misfire", artillery.MISFIRE),
    "combat-result": _combat_result,
    "unit-strength": _unit_strengths,
}
