"""Mounts, warriors and what they are worth, from the catalogue and the warband lists."""

from collections.abc import Iterable

from msgspec.structs import astuple

from game.rules.common.profile import HEADINGS, Profile
from game.rules.skirmish import catalogue
from game.rules.skirmish.kit import ATTACK_ANIMALS, Role
from game.rules.skirmish.roster import worth
from game.rules.skirmish.roster.lists import Recruit, lists, market
from game.rules.tables.table import Table, listing

RARITY = "The higher its rarity, the harder it is to find between battles. A new warband buys it freely."


def mounts() -> Table:
    rows = (
        (species.name, *_profile(species.profile), f"{species.cost} gc", species.rarity)
        for species in catalogue.mounts().values()
    )
    return listing("Mounts", ("Mount", *HEADINGS, "Cost", "Rare"), rows, RARITY)


def riders() -> Table:
    rows = (
        (species.name, ", ".join(species.riders).replace("-", " ").capitalize(), _traits(species.traits))
        for species in catalogue.mounts().values()
    )
    return listing("Riders and traits", ("Mount", "Carries", "Traits"), rows)


def attack_animals() -> Table:
    sources = (market().recruits, *(each.recruits for each in lists().values()))
    everyone = (recruit for recruits in sources for recruit in recruits.values())
    return _recruits("Attack animals", (one for one in everyone if one.people in ATTACK_ANIMALS))


def hired_swords() -> Table:
    rows = (
        (one.name, *_profile(one.profile), f"{one.cost} gc", f"{one.upkeep} gc", one.rating)
        for one in _hired_swords()
    )
    return listing("Hired swords", ("Name", *HEADINGS, "Cost", "Upkeep", "Rating"), rows)


def warband_sizes() -> Table:
    def hirelings(id: str) -> str:
        return ", ".join(one.name for one in market().recruits.values() if id not in one.not_for)

    rows = ((each.name, each.most, hirelings(id)) for id, each in lists().items())
    return listing("The lists", ("List", "Most models", "May also hire"), rows)


def warband_lists() -> list[Table]:
    return [_recruits(each.name, each.recruits.values()) for each in lists().values()]


def rating() -> Table:
    rows = [
        ("A warrior", worth.PER_WARRIOR),
        ("A large warrior", worth.PER_LARGE_WARRIOR),
        ("A mount with no attack", worth.PER_MEEK_MOUNT),
        ("Any other mount", worth.PER_FIGHTING_MOUNT),
        *((f"The {one.name}", one.rating) for one in _hired_swords()),
    ]
    return listing("Rating, before experience", ("Model", "Rates"), rows)


def _hired_swords() -> list[Recruit]:
    return [recruit for recruit in market().recruits.values() if recruit.role is Role.HIRED_SWORD]


def _recruits(title: str, recruits: Iterable[Recruit]) -> Table:
    rows = ((one.name, *_profile(one.profile), f"{one.cost} gc", _traits(one.traits)) for one in recruits)
    return listing(title, ("Name", *HEADINGS, "Cost", "Traits"), rows)


def _profile(written: str) -> tuple[int, ...]:
    return astuple(Profile.parse(written))


def _traits(ids: Iterable[str]) -> str:
    known = catalogue.traits()
    return ", ".join(known[id].name if id in known else id.replace("-", " ").capitalize() for id in ids)
