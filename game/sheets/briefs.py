"""Skills, traits, injuries and a store's tokens by name, each with a reminder of what it does."""

from functools import cache

from game.files.places import ASSETS
from game.files.reading import read_toml
from game.rules.campaign.companies import Token
from game.rules.skirmish.kit import ANY_MOUNT, HANDLING, RIDE, Kit
from game.rules.skirmish.roster.careers import Career, Injury
from game.sheets.sheet import Facts

FOR_A_SPECIES = {RIDE: "Ride", HANDLING: "Animal Handling"}
BOONS = ("hardened", "fear")  # the traits from the injury chart that leave a warrior the better
TOKENS = {
    Token.MAP: ("A map", "One re-roll in exploring."),
    Token.EXTRA_DIE: ("A guide", "One more die at the next exploration."),
    Token.WAY_BELOW: ("A way into the catacombs", "A re-roll at every exploration."),
    Token.FAVOUR: ("A favour", "The next hired sword asks no fee."),
}


@cache
def briefs() -> dict[str, str]:
    return read_toml(ASSETS / "sheet" / "briefs.toml", dict[str, str])


def skills_of(kit: Kit) -> list[str]:
    learnt = [
        f"{FOR_A_SPECIES[skill]} ({', '.join(species).replace('-', ' ')})"
        for skill, species in _species_of(kit).items()
    ]
    return learnt + list(dict.fromkeys(trait.name for trait in kit.traits if trait.id != ANY_MOUNT))


def briefs_of(kit: Kit) -> Facts:
    learnt = {FOR_A_SPECIES[skill]: briefs()[skill] for skill in _species_of(kit)}
    return learnt | {trait.name: briefs()[trait.id] for trait in kit.traits if trait.id != ANY_MOUNT}


def wounds_of(career: Career) -> list[Injury]:
    return [injury for injury in career.lasting if injury.trait not in BOONS]


def boons_of(career: Career) -> list[Injury]:
    return [injury for injury in career.lasting if injury.trait in BOONS]


def _species_of(kit: Kit) -> dict[str, list[str]]:
    known = {RIDE: kit.rides, HANDLING: kit.handles}
    return {skill: list(dict.fromkeys(species)) for skill, species in known.items() if species}
