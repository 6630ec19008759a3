"""What the dice need: to pass a test, to hit, to wound and to save."""

from msgspec.structs import replace

from game.rules.common import charts
from game.rules.common.profile import Profile
from game.rules.common.rolls import characteristic_roll
from game.rules.skirmish import catalogue, missiles
from game.rules.skirmish.effects import On, total
from game.rules.skirmish.fighter import Fighter
from game.rules.skirmish.kit import outfit
from game.rules.skirmish.options import Options
from game.rules.skirmish.standing import TRICK_RIDING
from game.rules.skirmish.wounds import save_needed
from game.rules.tables import common
from game.rules.tables.table import (
    Table,
    chance,
    listing,
    modifying,
    needed,
    signed,
    strip,
)

ANYBODY = Profile.parse("4 3 3 3 3 1 3 1 7")
# The columns of the table of saves: a mount, and its tack.
SEATS = {
    "On foot": ("", ()),
    "Mounted": ("warhorse", ()),
    "Barded horse": ("warhorse", ("barding",)),
    "Thick hide": ("war-boar", ()),
}


def characteristic_tests() -> Table:
    def passes(value: int) -> str:
        return chance(characteristic_roll("test.characteristic", 0, "", "", value))

    return strip("Characteristic tests, on a D6", "Value", range(1, 7), {"Passes": passes})


def shooting_modifiers() -> Table:
    """Read off a shot at which everything applies."""
    bow, shooter, options = catalogue.gear()["bow"], _fighter(), Options(mounts_are_large=True)
    victims = _fighter(skills=("large",)), replace(_fighter(mount="warhorse"), passing=TRICK_RIDING)
    volleys = (
        missiles.aim(
            shooter, bow, victim, options, distance=bow.range, cover=True, moved=True, twice=True, ran=True
        )
        for victim in victims
    )
    found = dict.fromkeys(one for volley in volleys for one in volley.roll.modifiers if one.value)
    note = "They all add up. A mounted target counts only with the option mounts-are-large."
    return modifying("Modifiers to hit", "For", list(found), note)


def saves() -> Table:
    def row(gear: tuple[str, ...]) -> tuple[str, ...]:
        name = " and ".join(catalogue.gear()[item].name for item in gear).capitalize() or "No armour"
        targets = (save_needed(_fighter((*gear, *tack), mount=mount)) for mount, tack in SEATS.values())
        return name, *(needed(target or charts.NO_SAVE) for target in targets)

    suits = ((), ("light-armour",), ("heavy-armour",))
    rows = (row((*suit, *shield)) for suit in suits for shield in ((), ("shield",)))
    return listing("Armour saves", ("Wearing", *SEATS), rows)


def strength_against_saves() -> Table:
    shifts = {
        item.name: total(effect for effect in item.effects if effect.on is On.ENEMY_SAVE)
        for item in catalogue.gear().values()
    }
    also = ", ".join(f"{name.lower()} {signed(shift)}" for name, shift in shifts.items() if shift)
    return replace(common.piercing("Modifiers to save"), note=f"Some weapons add to this: {also}.")


def _fighter(gear: tuple[str, ...] = (), skills: tuple[str, ...] = (), mount: str = "") -> Fighter:
    return Fighter.fresh(0, *outfit(ANYBODY, gear, (*skills, "ride") if mount else skills, mount))
