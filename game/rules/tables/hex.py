"""The tables of the hex rules. The House ones hold the user's own numbers, if he has any."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.files.errors import BadInput
from game.rules.hex import actions, striking, wounds
from game.rules.hex.orders import Attack
from game.rules.hex.pieces import WARHORSE_SPEED, Bridle
from game.rules.hex.skills import CERTAIN, with_no_bridle
from game.rules.hex.striking import Defence
from game.rules.hex.tables import PLACE_DIE, Armour, BodyPart, Tables, house_tables, own_file, tables_in_use
from game.rules.tables import Builders
from game.rules.tables.table import NOTHING, Table, charted, listing, signed, strip

LEVELS = range(1, 11)
EDGES = range(-6, 7, 2)
USUAL_SPEED = 3
SAMPLE_IMPACTS = range(3, 31, 3)
ARMOUR_NAMES = {
    Armour.NO: "None",
    Armour.LT: "Leather",
    Armour.ML: "Mail",
    Armour.BR: "Brigandine",
    Armour.PL: "Plate",
}
DEFENCE_NAMES = {
    Defence.PARRY: "A parry",
    Defence.DODGE: "A dodge (4D)",
    Defence.UNDEFENDED: "No defence (4F)",
}


def _house(build: Callable[[Tables], Table]) -> Callable[[], Table]:
    """A table that is marked as House, and says whose numbers it holds."""

    def marked() -> Table:
        try:
            table = build(tables_in_use())
            remark = (
                ""
                if table == build(house_tables())
                else f"These numbers are your own, from {own_file().name}."
            )
        except BadInput as fault:
            table, remark = (
                build(house_tables()),
                f"These are the shipped numbers. Yours have a fault: {fault}",
            )
        return replace(table, title=f"{table.title} (House)", note=f"{table.note} {remark}".strip())

    return marked


def _percent(chance: int) -> str:
    return str(min(CERTAIN, chance))


def _speeds() -> Table:
    def speeds(combat_speed: int, lost: int) -> str:
        allowed = range(actions.TOP_SPEED * combat_speed + 1)
        found = [speed for speed in allowed if actions.lost_to_speed(speed, combat_speed) == lost]
        return f"{found[0]}–{found[-1]}" if found[1:] else str(found[0])

    losses = range(actions.lost_to_speed(actions.TOP_SPEED, 1) + 1)
    rows = (
        (combat_speed, *(speeds(combat_speed, lost) for lost in losses))
        for combat_speed in range(USUAL_SPEED, WARHORSE_SPEED + 1)
    )
    return listing("Speeds, by the actions of each kind that they cost", ("CS", *map(str, losses)), rows)


def _base_odds(tables: Tables) -> Table:
    odds = tables.skills
    rolls = (
        ("Control a warhorse", odds.control_warhorse, "horse.control"),
        ("Control an untrained horse", odds.control_untrained, "horse.control"),
        ("Calm a hurt warhorse", odds.calm_warhorse, "horse.bolt"),
        ("Calm a hurt untrained horse", odds.calm_untrained, "horse.bolt"),
        ("Stay on", odds.stay_on, "hex.mishap"),
        ("Land on his feet", odds.land, "hex.mishap"),
    )
    return listing(
        "Base odds",
        ("To", "For each level"),
        ((name, f"{base}%") for name, base, _ in rolls),
        f"Your own House numbers go in {own_file()}.",
        (rule for *_, rule in rolls),
    )


def _control(tables: Tables) -> Table:
    def chance(base: int, held: bool, level: int) -> str:
        return _percent(base * level if held else with_no_bridle(base * level))

    bases = {"Warhorse": tables.skills.control_warhorse, "Untrained": tables.skills.control_untrained}
    lines: dict[str, Callable[[int], str]] = {
        name if held else f"{name}, no bridle": partial(chance, base, held)
        for name, base in bases.items()
        for held in (True, False)
    }
    return strip("Percent chance of control", "Horsemanship", LEVELS, lines)


def _bolting(tables: Tables) -> Table:
    odds = tables.skills
    lines: dict[str, Callable[[int], str]] = {
        "Calm a warhorse": lambda level: _percent(odds.calm_warhorse * level),
        "Calm another": lambda level: _percent(odds.calm_untrained * level),
        "Stay on": lambda level: _percent(odds.stay_on * level),
    }
    return strip("Percent chances on a hurt horse", "Horsemanship", LEVELS, lines)


def _strokes() -> Table:
    strokes = (attack for attack in Attack if not attack.by_horse)
    rows = (
        (each.capitalize(), actions.COSTS[each], wounds.Delivered(each).read((9,), 0)) for each in strokes
    )
    return listing("Strokes", ("Stroke", "Actions", "A roll of 9 delivers"), rows)


def _weapons(tables: Tables) -> Table:
    rows = (
        (each.name.capitalize(), each.range_in_words, each.impact + ", blunt" * each.blunt, each.charge)
        for each in tables.weapons
    )
    return listing("Weapons", ("Weapon", "Range", "Impact", "At charge speed"), rows)


def _to_hit(tables: Tables) -> Table:
    to_hit = tables.to_hit
    rows = tuple(
        (name, *(str(striking.chance_to_hit(to_hit, defence, edge)) for edge in EDGES))
        for defence, name in DEFENCE_NAMES.items()
    )
    columns = ("Against", *(signed(edge) if edge else "0" for edge in EDGES))
    note = (
        f"Each level counts {to_hit.per_level}, and the chance is kept within {to_hit.least}–{to_hit.most}."
    )
    return listing("Percent chance to hit, by attack level less defence level", columns, rows, note)


def _places(title: str, parts: tuple[BodyPart, ...]) -> Table:
    return charted(title, wounds.place_chart(parts), PLACE_DIE)


def _armour(tables: Tables) -> Table:
    rows = (
        (each.upper(), name, tables.armour.of(each), tables.armour.of(each, blunt=True))
        for each, name in ARMOUR_NAMES.items()
    )
    return listing("Armour", ("Class", "Armour", "Stops", "Against blunt"), rows)


def _knockout(tables: Tables) -> Table:
    rows = [(f"Under {step.under:g} × KV", f"{step.chance}%") for step in tables.knockout.steps]
    rows.append(("Any more" if rows else "Any", f"{tables.knockout.beyond}%"))
    return listing("Knockout", ("Total damage", "Chance to drop"), rows)


def _falling(tables: Tables) -> Table:
    lines: dict[str, Callable[[int], str]] = {
        "Stay on": lambda level: _percent(tables.skills.stay_on * level),
        "Land on his feet": lambda level: _percent(tables.skills.land * level),
    }
    table = strip("Percent chances in a mishap", "Horsemanship", LEVELS, lines)
    return replace(table, note=f"A fall is {tables.horses.fall} blunt impact.")


def _horses(tables: Tables) -> Table:
    speeds = {"Warhorse": WARHORSE_SPEED, "Untrained horse": tables.horses.untrained_speed}
    rows = ((name, speed, speed * actions.TOP_SPEED) for name, speed in speeds.items())
    return listing(
        "Speeds of horses", ("Horse", "CS", "Top speed"), rows, "Only the untrained horse's is House."
    )


def _horsemanship() -> Table:
    lines: dict[str, Callable[[int], str]] = {
        "Its actions": lambda level: str(actions.warhorse_actions(level)),
        "Its defence level": lambda level: str(striking.warhorse_defence(level)),
    }
    return strip("A warhorse and its rider", "Horsemanship", LEVELS, lines)


def _bridle() -> Table:
    names = {Bridle.SHIELD: "Shield hand", Bridle.WEAPON: "Weapon hand", Bridle.NONE: "Neither"}
    rows = (
        (names[bridle], *(cost or NOTHING for cost in costs))
        for bridle, costs in actions.BRIDLE_COSTS.items()
    )
    return listing("What the bridle costs", ("Held in", "Weapon actions", "Shield actions"), rows)


def _hooves(tables: Tables) -> Table:
    rows = (
        ("Ram", actions.COSTS[Attack.RAM], "Ahead", ""),
        ("Kick", actions.COSTS[Attack.KICK], "Behind", tables.horses.kick),
        ("Stomp", actions.COSTS[Attack.STOMP], "Ahead", tables.horses.stomp),
    )
    columns = ("Attack", "Actions", "Reaches", "Blunt impact")
    return listing(
        "A warhorse's attacks", columns, rows, "The actions are the book's.", ("horse.ram", "", "")
    )


def _footing() -> Table:
    lines: dict[str, Callable[[int], str]] = {
        "Keeps his feet": lambda level: str(striking.FOOTING_A_LEVEL * level)
    }
    return strip("Percent chance against a ram", "Balance", LEVELS, lines)


def _bulk() -> Table:
    lines: dict[str, Callable[[int], str]] = {
        "Body, head or neck": lambda impact: str(impact // wounds.BULK_DIVISOR),
        "Leg": lambda impact: str(impact // wounds.LEG_DIVISOR),
    }
    return strip("What an impact comes to on a horse", "Impact", SAMPLE_IMPACTS, lines)


TABLES: Builders = {
    "speeds": _speeds,
    "base-odds": _house(_base_odds),
    "control": _house(_control),
    "bolting": _house(_bolting),
    "strokes": _strokes,
    "weapons": _house(_weapons),
    "to-hit": _house(_to_hit),
    "places-on-a-man": _house(lambda tables: _places("Places on a man", tables.places.man)),
    "places-on-a-horse": _house(lambda tables: _places("Places on a horse", tables.places.horse)),
    "armour": _house(_armour),
    "knockout": _house(_knockout),
    "falling": _house(_falling),
    "horses": _house(_horses),
    "horsemanship": _horsemanship,
    "bridle": _bridle,
    "hooves": _house(_hooves),
    "footing": _footing,
    "bulk": _bulk,
}
