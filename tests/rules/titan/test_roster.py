"""Every published figure of the datasheets and weapons, and the rulebook's tables of them."""

import pytest
from msgspec.structs import replace

from game.rules.tables import Table
from game.rules.tables.titan import TABLES
from game.rules.titan import catalogue

# Faction, points, M WS BS S, armour, I A, hull points, invulnerable save.
SUPER_HEAVIES = {
    "baneblade": "imperium 1031 6 0 4 8 14 13 12 3 1 5 0",
    "stormlord": "imperium 597 6 0 4 8 14 13 12 3 1 5 0",
    "knight-paladin": "imperium 737 12 3 3 7 13 12 12 4 3 4 4",
    "armiger": "imperium 239 6 3 3 6 12 11 11 4 3 3 5",
    "spartan": "space-marines 641 12 6 3 8 14 14 14 4 1 5 0",
    "chaos-spartan": "chaos 641 12 0 3 6 14 14 14 4 1 5 0",
    "knight-destructor": "chaos 547 12 3 3 7 13 12 12 4 3 4 4",
    "knight-rampager": "chaos 385 12 3 3 7 13 12 12 4 3 4 4",
    "lord-of-skulls": "chaos 680 12 3 3 10 13 13 11 4 4 5 0",
    "war-dog": "chaos 196 6 3 3 6 12 11 11 4 3 3 5",
    "tesseract-vault": "necrons 1190 6 0 2 10 14 14 14 2 1 5 4",
    "gorkanaut": "orks 397 6 3 5 7 13 13 12 3 3 5 0",
    "morkanaut": "orks 397 6 3 5 7 13 13 12 3 3 5 0",
    "stompa": "orks 492 12 3 5 10 13 13 12 3 3 8 0",
}
# Faction, points, M WS BS S T W I A Ld, save, invulnerable save.
CREATURES = {
    "wraithknight": "eldar 492 12 3 3 10 10 9 5 4 10 3 4",
    "stormsurge": "tau 730 12 4 4 8 8 9 2 3 8 3 4",
    "squiggoth": "orks 185 12 3 5 10 7 6 2 4 7 4 6",
    "dynasty-phaeron": "necrons 1152 12 2 2 5 5 8 3 4 10 2 4",
    "guardsman": "None 8 6 4 4 3 3 1 3 1 6 5 0",
    "marine": "None 36 6 3 3 4 4 2 4 2 7 3 0",
}
# Range, shots, S, AP, D, and a blast's rolls.
WEAPONS = {
    "baneblade-cannon": "72 1 9 4 3 8 4",
    "deff-kannon": "72 1 10 5 3 8 4",
    "skullhurler": "60 1 9 4 2 8 4",
    "demolisher": "24 1 10 4 3 6 3",
    "battle-cannon": "72 2 8 3 2 6 3",
    "wraithcannon": "36 1 D 4 3 4 2",
    "blastcannon": "10 2 D 5 3",
    "laser-destroyer": "72 1 10 6 4",
    "laser-destructor": "72 2 10 5 3",
    "gatling": "48 12 8 3 1",
    "mega-bolter": "60 15 6 3 1",
    "lascannon": "48 1 9 4 3",
    "autocannon": "48 2 7 2 1",
    "heavy-bolters": "36 4 5 2 1",
    "blade": "0 1 D 4 3",
    "lasgun": "24 1 3 0 1",
    "bolter": "24 1 4 1 1",
}
ARMS = {
    "baneblade": "baneblade-cannon demolisher autocannon heavy-bolters",
    "stormlord": "mega-bolter heavy-bolters",
    "knight-paladin": "battle-cannon blade",
    "spartan": "laser-destroyer laser-destroyer",
    "chaos-spartan": "laser-destroyer laser-destroyer",
    "knight-destructor": "laser-destructor blade",
    "knight-rampager": "blade blade",
    "lord-of-skulls": "gatling skullhurler blade",
    "wraithknight": "wraithcannon blade",
}
LEADING = "faction points movement weapon_skill ballistic_skill strength"


def figures(thing, fields):
    values = (getattr(thing, field) for field in fields.split())
    return " ".join(str(each) for value in values for each in (value if type(value) is tuple else [value]))


def test_the_super_heavies():
    fields = f"{LEADING} armour initiative attacks wounds invulnerable"
    vehicles = [sheet for sheet in catalogue.giants() if sheet.is_vehicle]
    assert {sheet.id: figures(sheet, fields) for sheet in vehicles} == SUPER_HEAVIES
    assert [each.id for each in vehicles if each.invulnerable and not each.against_shots_only] == [
        "tesseract-vault"
    ]


def test_the_creatures_and_infantry():
    fields = f"{LEADING} toughness wounds initiative attacks leadership save invulnerable"
    sheets = [each for each in catalogue.datasheets().values() if not each.is_vehicle and each.house != "all"]
    assert {sheet.id: figures(sheet, fields) for sheet in sheets} == CREATURES
    assert [sheet.is_giant for sheet in sheets] == [True] * 4 + [False] * 2


def test_every_weapon_is_as_published_or_is_marked_house():
    published = (each for each in catalogue.weapons().values() if not each.house)
    fields = "range shots strength ap damage blast"
    assert {each.id: figures(each, fields).removesuffix(" None") for each in published} == WEAPONS


def test_every_giants_arms_are_as_published_or_are_marked_house():
    assert {each.id: " ".join(each.weapons) for each in catalogue.giants() if not each.house} == ARMS
    sheets = catalogue.datasheets()
    assert "deff-kannon" in sheets["stompa"].weapons and "blastcannon" in sheets["stormsurge"].weapons


def row(key, first):
    built = TABLES[key]()
    tables = [built] if isinstance(built, Table) else built
    return " | ".join(next(cells[1:] for table in tables for cells in table.rows if cells[0] == first))


@pytest.mark.parametrize(
    ("key", "first", "wanted"),
    [
        ("vehicles", "Baneblade", "6 | – | 4+ | 8 | 14 | 13 | 12 | 3 | 1 | 5 | 1031"),
        ("creatures", "Squiggoth", "12 | 3+ | 5+ | 10 | 7 | 6 | 2 | 4 | 7 | 4+ | 185"),
        ("arms", "Knight Rampager", "Chaos | Blade ×2, 4+ invulnerable against shots"),
        ("arms", "Gorkanaut", "Orks | Mega-bolter, klaw (House arms)"),
        ("weapons", "Wraithcannon", '36" | 1 | D | −4 | 3 | 4 / 2'),
        ("weapons", "Klaw (House)", "Melee | A | 10 | −3 | 2 | –"),
        ("to-wound", "4", "2+ | 2+ | 3+ | 4+ | 5+ | 5+ | 5+ | 6+ | 6+ | 6+"),
        ("penetration", "7", "3+ | 4+ | 5+ | 6+ | –"),
        ("fire-on-the-move", '6–12"', "1 | 2"),
        ("fire-on-the-move", "Farther, or an advance", "None | 1"),
        ("damage", "7+", "Structural | a hull point"),
        ("super-heavy-damage", "9+", "Heavy | hull point, roll again"),
        ("explosions", "Super-heavy vehicles", '4+ | 2D6" | 7 | −2 | 2'),
    ],
)
def test_a_row_of_a_table(key, first, wanted):
    assert row(key, first) == wanted


def test_a_table_follows_the_data(monkeypatch):
    monkeypatch.setitem(catalogue.weapons(), "gatling", replace(catalogue.weapons()["gatling"], range=20))
    assert row("weapons", "Gatling").startswith('20"')
