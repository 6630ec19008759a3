"""The tables of the giants' rules."""

from collections.abc import Iterator
from functools import partial

from game.engine.dice import Dice
from game.rules.tables import Builders, common
from game.rules.tables.table import NOTHING, Table, charted, grid, inches, listing, modifying, needed, signed
from game.rules.titan import armour, catalogue, charging, ground, shooting, wounding
from game.rules.titan.catalogue import Build, Datasheet, Weapon
from game.rules.titan.state import Activation, Pace
from game.rules.titan.units import mustered
from game.table.defaults import USUAL
from game.table.terrain import Going

ARMOURS = range(10, 15)
STRENGTHS = range(4, 11)
KINDS = {
    Build.SUPER_HEAVY: "Super-heavy vehicles",
    Build.VEHICLE: "Ordinary vehicles",
    Build.GARGANTUAN: "Gargantuan creatures",
    Build.MONSTER: "Monstrous creatures",
    Build.INFANTRY: "Infantry",
}
HOUSE_MARKS = {"": "", "guns": "House arms", "all": "House"}


def _sheets(build: Build) -> list[Datasheet]:
    return [sheet for sheet in catalogue.datasheets().values() if sheet.build is build]


def _roll(target: int) -> str:
    return needed(target) if target else NOTHING


def _leading_figures(sheet: Datasheet) -> tuple[object, ...]:
    return sheet.name, sheet.movement, _roll(sheet.weapon_skill), _roll(sheet.ballistic_skill), sheet.strength


def _vehicles(build: Build) -> Table:
    rows = (
        (
            *_leading_figures(each),
            *(each.armour or ()),
            each.initiative,
            each.attacks,
            each.wounds,
            each.points,
        )
        for each in _sheets(build)
    )
    columns = ("Model", "M", "WS", "BS", "S", "Front", "Side", "Rear", "I", "A", "Hull", "Points")
    return listing(KINDS[build], columns, rows)


def _creatures(build: Build) -> Table:
    rows = (
        (
            *_leading_figures(each),
            *(each.toughness, each.wounds, each.initiative, each.attacks, each.leadership),
            _roll(each.save),
            each.points,
        )
        for each in _sheets(build)
    )
    columns = ("Model", "M", "WS", "BS", "S", "T", "W", "I", "A", "Ld", "Save", "Points")
    return listing(KINDS[build], columns, rows)


def _equipment_of(sheet: Datasheet) -> Iterator[str]:
    for id in dict.fromkeys(sheet.weapons):
        count = sheet.weapons.count(id)
        yield catalogue.weapons()[id].name.lower() + f" ×{count}" * (count > 1)
    if sheet.one_in_ten:
        yield f"a {catalogue.weapons()[sheet.one_in_ten].name.lower()} for one in ten"
    if sheet.invulnerable:
        yield f"{needed(sheet.invulnerable)} invulnerable" + " against shots" * sheet.against_shots_only


def _arms() -> Table:
    def row(sheet: Datasheet) -> tuple[str, str, str]:
        words, mark = ", ".join(_equipment_of(sheet)), HOUSE_MARKS[sheet.house]
        faction = sheet.faction.label if sheet.faction else "Any"
        return sheet.name, faction, words[0].upper() + words[1:] + f" ({mark})" * bool(mark)

    columns = ("Model", "Faction", "It has")
    return listing("Factions and arms", columns, map(row, catalogue.datasheets().values()))


def _weapons() -> Table:
    def row(weapon: Weapon) -> tuple[object, ...]:
        reach = (inches(weapon.range), weapon.shots) if weapon.is_gun else ("Melee", "A")
        blast = "{} / {}".format(*weapon.blast) if weapon.blast else ""
        name = weapon.name + " (House)" * weapon.house
        return name, *reach, weapon.strength, signed(-weapon.ap), weapon.damage, blast

    columns = ("Weapon", "Range", "Shots", "S", "AP", "D", "Blast")
    note = "A blast has the most rolls to wound that a hit gives, and that a re-rolled one does."
    return listing("Weapons", columns, map(row, catalogue.weapons().values()), note)


def _blasts() -> Table:
    rows = ((each.name, each.shots, *each.blast) for each in catalogue.weapons().values() if each.blast)
    return listing("The most rolls to wound from one shell", ("Weapon", "Shells", "Hit", "Re-roll"), rows)


def _activations() -> Table:
    rows = (
        ("Stands", "", "Shoots, with 1 less in penalties"),
        ("Moves", "M", "Shoots"),
        ("Advances", 'M + D6"', "Does not shoot"),
        ("Charges", f"M + {inches(charging.CHARGE_BONUS)}", "Fights"),
    )
    return listing("An activation", ("The unit", "Goes", "And then"), rows)


def _ground() -> Table:
    names = {Going.DIFFICULT: "Difficult", ground.DANGEROUS: "Difficult and dangerous"}
    rows = (
        (name, ", ".join(kind for kind, usual in USUAL.items() if usual.going is going).capitalize())
        for going, name in names.items()
    )
    return listing("The ground", ("Ground", "Such as"), rows)


def _wounding() -> Table:
    def cell(strength: int, toughness: int) -> str:
        return needed(wounding.to_wound(strength, toughness))

    return grid("To wound", "Strength", "Toughness", common.ONE_TO_TEN, cell)


def _hit_modifiers() -> Table:
    modifiers = (shooting.COVER, shooting.DEFENSIVE_FIRE, shooting.STANDING)
    return modifying("Modifiers to a shot", "For", modifiers, "Temporary damage adds penalties of its own.")


def _penetration() -> Table:
    rows = tuple((str(each), *(needed(value - each) for value in ARMOURS)) for each in STRENGTHS)
    note = "A total above the armour penetrates. A dash: the hit can do no harm."
    return Table("To glance, on a D6", ("Strength", *map(str, ARMOURS)), rows, "Armour", note)


def _fire_on_the_move() -> Table:
    slow, fast = shooting.FIRES_ALL_UNDER, shooting.FIRES_ONE_UP_TO
    moves = {
        f"Less than {inches(slow)}": Activation(0, Pace.MOVES, slow / 2),
        f"{slow:g}–{inches(fast)}": Activation(0, Pace.MOVES, fast),
        "Farther, or an advance": Activation(0, Pace.ADVANCES),
    }
    best_armed = [
        max(_sheets(build), key=lambda sheet: len(sheet.arms)) for build in (Build.VEHICLE, Build.SUPER_HEAVY)
    ]

    def cell(sheet: Datasheet, doing: Activation) -> str:
        most = shooting.weapons_allowed(mustered(0, 0, sheet.name, sheet, ()), doing)
        return "All" if most >= len(sheet.arms) else str(most or "None")

    rows = ((move, *(cell(sheet, doing) for sheet in best_armed)) for move, doing in moves.items())
    return listing("Weapons that a vehicle may fire", ("Its move", "Ordinary", "Super-heavy"), rows)


def _damage(title: str, build: Build) -> Table:
    table = armour.charts()[build]
    note = f"Add {table.penetrating} if the hit penetrated"
    note += f", and 1 at an AP of {signed(-table.keen_ap)} or better (House)" if table.keen_ap else ""
    return charted(title, table.chart, note=f"{note}.")


def _explosions() -> Table:
    wrecks = {KINDS[Build(build)]: table.wreck for build, table in armour.charts().items()}
    rows = (
        (
            kind,
            needed(each.explodes_on),
            f'{Dice(each.radius)}"',
            each.strength,
            signed(-each.ap),
            each.damage,
        )
        for kind, each in wrecks.items()
    )
    return listing("Explosions", ("Wrecks of", "On", "Reach", "S", "AP", "D"), rows)


TABLES: Builders = {
    "vehicles": lambda: [_vehicles(build) for build in (Build.SUPER_HEAVY, Build.VEHICLE)],
    "creatures": lambda: [_creatures(build) for build in (Build.GARGANTUAN, Build.MONSTER, Build.INFANTRY)],
    "arms": _arms,
    "weapons": _weapons,
    "blasts": _blasts,
    "activations": _activations,
    "ground": _ground,
    "to-wound": _wounding,
    "hit-modifiers": _hit_modifiers,
    "leadership-tests": common.TABLES["leadership-tests"],
    "penetration": _penetration,
    "fire-on-the-move": _fire_on_the_move,
    "damage": partial(_damage, "An ordinary vehicle's damage (House)", Build.VEHICLE),
    "super-heavy-damage": partial(_damage, "A super-heavy's damage", Build.SUPER_HEAVY),
    "explosions": _explosions,
}
