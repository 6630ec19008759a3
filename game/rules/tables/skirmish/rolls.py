"""What the dice need: to pass a test, to hit, to wound and to save."""

from msgspec.structs import replace

from game.rules.common import charts
from game.rules.common.ground import COSTS
from game.rules.common.profile import Profile
from game.rules.common.rolls import characteristic_roll, leadership_roll
from game.rules.skirmish import catalogue, missiles
from game.rules.skirmish.effects import On, total
from game.rules.skirmish.fighter import Fighter
from game.rules.skirmish.kit import outfit
from game.rules.skirmish.options import Options
from game.rules.skirmish.standing import TRICK_RIDING
from game.rules.skirmish.wounds import save_needed
from game.rules.tables.table import (
    Table,
    chance,
    grid,
    inches,
    listing,
    modifying,
    needed,
    signed,
    strip,
)
from game.table.defaults import USUAL
from game.table.terrain import BARRIERS, Going, Kind

ONE_TO_TEN = range(1, 11)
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


def leadership_tests(title: str, passing: str) -> Table:
    def passes(value: int) -> str:
        return chance(leadership_roll("test.leadership", 0, "", value))

    return strip(title, "Ld", range(2, 11), {passing: passes})


def going() -> Table:
    ground_kinds = {kind: usual for kind, usual in USUAL.items() if kind not in {*BARRIERS, Kind.BUILDING}}
    rows = (
        (
            going.replace("-", " ").capitalize(),
            inches(cost),
            ", ".join(kind for kind, usual in ground_kinds.items() if usual.going is going).capitalize(),
        )
        for going, cost in ({Going.OPEN: 1.0} | COSTS).items()
    )
    return listing("The going", ("Ground", "Each inch costs", "Such as"), rows)


def hitting_in_melee() -> Table:
    def cell(own: int, other: int) -> str:
        return needed(charts.to_hit_in_melee(own, other))

    return grid("To hit in melee", "Attacker's WS", "Defender's WS", ONE_TO_TEN, cell)


def hitting_with_missiles() -> Table:
    lines = {"Needs": lambda skill: needed(charts.to_hit_with_missile(skill))}
    return strip("To hit with a missile", "BS", range(1, 7), lines)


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


def wounding() -> Table:
    def cell(strength: int, toughness: int) -> str:
        return needed(charts.to_wound(strength, toughness))

    return grid("To wound", "Strength", "Toughness", ONE_TO_TEN, cell, "A dash: the hit cannot wound.")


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
    lines = {"To the roll": lambda strength: signed(-charts.armour_piercing(strength))}
    table = strip("Modifiers to save", "Strength", range(3, 11), lines)
    return replace(table, note=f"Some weapons add to this: {also}.")


def _fighter(gear: tuple[str, ...] = (), skills: tuple[str, ...] = (), mount: str = "") -> Fighter:
    return Fighter.fresh(0, *outfit(ANYBODY, gear, (*skills, "ride") if mount else skills, mount))
