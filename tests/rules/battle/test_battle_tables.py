import pytest
from msgspec.structs import replace

from game.rules.battle import catalogue
from game.rules.tables import Table
from game.rules.tables.battle import TABLES


def row(key, first):
    built = TABLES[key]()
    tables = [built] if isinstance(built, Table) else built
    return " | ".join(next(cells for table in tables for cells in table.rows if first in cells[:2]))


@pytest.mark.parametrize(
    ("key", "first", "wanted"),
    [
        (
            "profiles",
            "Dragon",
            "Dragon | 6 | 6 | 0 | 6 | 6 | 6 | 3 | 5 | 8 | 320 | Flies, terror, large, 3+ save, S4 breath",
        ),
        ("profiles", "Wolf", "Wolf | 9 | 3 | 0 | 3 | 3 | 1 | 3 | 1 | 3 | 9 | House"),
        ("gear", "Flail", "Flail | 2 | +2 S in the first round, two hands"),
        ("gear", "Crossbow", 'Crossbow | 2 | 30", S4, cannot move and fire'),
        ("extras", "A champion", "A champion | 10"),
        ("wards", "Black Armour of Nagash", "Black Armour of Nagash | 4+ | Armour | Stones and bolts"),
        ("wards", "Magic War Paint", "Magic War Paint | 5+ | Ward | Everything"),
        ("sizes", "Medium", 'Medium | 1 × 2" | Warhorse, Boar, Wolf'),
        ("reactions", "Flees", "1–2 | Flees | for the nearest edge"),
        ("shooting-modifiers", "Hard cover", "−2 | Hard cover"),
        ("shooting-modifiers", "Stand and shoot", "−1 | Stand and shoot"),
        ("beyond-six", "A 6, and then", "A 6, and then | 4+ | 5+ | 6+"),
        ("saves", "Heavy armour", "Heavy armour | +2 | 5+"),
        ("saves", "To the roll", "To the roll | – | −1 | −2 | −3 | −4 | −5 | −6 | −7"),
        ("artillery", "Stone thrower", 'Stone thrower | 12–60" | 4 (8) | D6 | No'),
        ("artillery", "Scraplauncher", 'Scraplauncher | 12–48" | 3 | 1 | Yes'),
        ("scatter-die", "Hit", "5–6 | Hit"),
        ("artillery-die", "Misfire", "6 | Misfire"),
        ("misfire", "2–3", "2–3 | Silent this turn and next"),
        ("combat-result", "In the enemy's rear", "In the enemy's rear | +2"),
        ("unit-strength", "2", "2 | On a steed"),
        ("unit-strength", "3", "3 | Ogre, Pegasus, Obsidian golem"),
    ],
)
def test_a_row(key, first, wanted):
    assert row(key, first) == wanted


def test_an_army_lists_table_parts_its_starred_gear_from_the_rest():
    for table, army_list in zip(TABLES["lists"](), catalogue.army_lists().values(), strict=True):
        rows = dict(table.rows)
        for name in (catalogue.gear()[id].name for id in army_list.starred):
            assert name in rows["Starred: for troops only"] and name not in rows["Gear"].split(", ")


def test_a_table_follows_the_data(monkeypatch):
    monkeypatch.setitem(catalogue.gear(), "bow", replace(catalogue.gear()["bow"], range=20))
    assert '20"' in row("gear", "Bow")
