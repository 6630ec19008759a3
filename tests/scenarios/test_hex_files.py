"""Hex scenarios, lessons and House tables, as people write them."""

import re

import pytest

from game.files.errors import BadInput
from game.rules.hex.tables import house_tables, tables_in_use
from game.rules.tables.hex import TABLES
from game.scenarios.lessons.file import find_lesson
from game.scenarios.lessons.playing import perform_file
from game.scenarios.scenario import load_scenario

MAP = """<map orientation="hexagonal" width="12" height="8" tilewidth="32" tileheight="36" hexsidelength="18">
<objectgroup><object type="wall" x="204" y="122" width="8" height="8"/></objectgroup></map>"""  # in [6, 4]
SCENARIO = """
name = "A yard"
ruleset = "hex"
map = "yard.tmx"
sides = [{ name = "Us" }, { name = "Them" }]

[[fighters]]
name = "Al"
at = [1, 4]
horse = { name = "Dobbin" }

[[fighters]]
name = "Hob"
side = 1
at = [9, 4]
weapons = ["spear"]
"""


@pytest.fixture
def scenario(tmp_path):
    def start(old='name = "A yard"', new='name = "A yard"'):
        assert SCENARIO.count(old) == 1
        (tmp_path / "yard.tmx").write_text(MAP, "utf-8")
        (tmp_path / "yard.toml").write_text(SCENARIO.replace(old, new), "utf-8")
        return load_scenario(str(tmp_path / "yard.toml")).setup().opening()

    return start


@pytest.fixture
def own_tables(private_data):
    def write(text):
        private_data.mkdir(parents=True, exist_ok=True)
        (private_data / "hex-tables.toml").write_text(text, "utf-8")

    return write


def test_a_scenario_puts_its_sides_face_to_face(scenario):
    al, dobbin, hob = scenario().pieces
    assert (al.horse, al.bridle, dobbin.pose.facing, hob.pose.facing) == (dobbin.id, "weapon", 0, 3)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[9, 4]", "[6, 4]", "Hob: the hex [6, 4] is in a wall"),
        ("[1, 4]", "[5, 4]", "Al: the hex [6, 4] is in a wall"),
        ("[1, 4]", "[11, 4]", "Al: the hex [12, 4] is off the map"),
        ("[9, 4]", "[2, 4]", "Hob: the hex [2, 4] is filled by Dobbin"),
        ("[9, 4]", "[9.5, 4]", "at: entry 1: expected a whole number"),
        ("at = [9, 4]", "", "Hob: missing key `at`"),
        ("side = 1", "", "side 1 has nobody on the map"),
        ('"Dobbin"', '"hob"', "two are named 'hob'"),
        ('"Hob"', '""', "fighters: entry 2: name: "),
        ('"spear"', '"speer"', "Hob: unknown weapon 'speer'. Did you mean 'spear'?"),
        ("side = 1", "side = 2", "fighters: entry 2: side: "),
        ("side = 1", "side = 1\nkv = 41", "kv: expected a whole number <= 40"),
        ("side = 1", "side = 1\nspeed = 19", "Hob: speed: 19 is over the top speed of 18"),
        ("side = 1", 'side = 1\narmour = "plate"', "unknown value 'plate'"),
        ("side = 1", 'side = 1\nbridle = "weapon"', "only a rider holds a bridle"),
        ("[1, 4]", '[1, 4]\nbridle = "shield"', "Al: bridle: he has too few shield actions"),
        ("[1, 4]", "[1, 4]\ndown = 1", "a rider cannot be down"),
        ('"yard.tmx"', '"mule-train.tmx"', "the hex rules need a hexagonal map, and this one is orthogonal"),
        ('"yard.tmx"', '"yard.tmx"\ntables = "lost.toml"', "lost.toml: cannot be read"),
    ],
)
def test_a_mistake_in_a_scenario_is_named(scenario, old, new, message):
    with pytest.raises(BadInput, match=f"yard.toml: .*{re.escape(message)}"):
        scenario(old, new)


def test_a_skirmish_refuses_a_hexagonal_map(tmp_path):
    (tmp_path / "mine.toml").write_text('extends = "finders-keepers"\nmap = "the-lists.tmx"', "utf-8")
    with pytest.raises(BadInput, match="hexagonal"):
        load_scenario(str(tmp_path / "mine.toml"))


def test_a_scenarios_tables_lie_over_the_users_and_those_over_the_shipped_ones(
    scenario, own_tables, tmp_path
):
    own_tables(
        '[To_Hit]\nparry = 40\ndodge = 50\n[weapons]\n"Pole Axe" = { range = 2.5, impact = "2d6 + 1" }'
    )
    (tmp_path / "harsh.toml").write_text("to-hit.parry = 60\nweapons.spear.range = 5", "utf-8")
    state = scenario('"yard.tmx"', '"yard.tmx"\ntables = "harsh.toml"')
    to_hit, spear = state.tables.to_hit, state.pieces[2].weapon
    assert (to_hit.parry, to_hit.dodge, to_hit.undefended) == (60, 50, 75)
    assert (spear.range, spear.impact) == (5, "D10+1")
    assert scenario('"spear"', '"pole-axe"').pieces[2].weapon.range_in_words == "2+"


def test_a_lesson_keeps_to_the_shipped_tables(own_tables):
    own_tables("to-hit.parry = 5")
    assert perform_file(find_lesson("hex.stroke")).start.tables == house_tables()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("to-hit.pary = 40", "Did you mean 'parry'?"),
        ("to-hit.parry = 101", "to-hit: parry: expected a whole number <= 100"),
        ('to-hit.parry = "high"', "to-hit: parry: expected a whole number"),
        ("to-hit.least = 96", "`least` is 96, which is above `most`, 95"),
        ("skills = 5", "skills: expected a table"),
        ("armour.against-blunt = nan", "not a usable number"),
        ('places.man = [{ highest = 9, name = "body", times = 3 }]', "man: `highest` must rise"),
        ("places.horse = []", "horse: `highest` must rise"),
        ("knockout.steps = [{ under = 2, chance = 5 }, { under = 1, chance = 9 }]", "`under` must rise"),
        ('horses.kick = "lots"', "horses: 'lots' is not an impact, such as D10+2"),
        ("horses.untrained-speed = 0", "horses: untrained-speed: "),
        ("weapons.axe = { range = 2 }", "weapons: axe: missing key `impact`"),
        ("weapons.sword.range = 2.2", "weapons: sword: range: "),
        ('weapons.lance.charge = "3D"', "weapons: lance: '3D' is not an impact"),
        ('weapons.sword = "D10"', "weapons: write each as in"),
        ("version = 2", "format version 2"),
    ],
)
def test_a_mistake_in_the_tables_is_named(own_tables, text, message):
    own_tables(text)
    with pytest.raises(BadInput, match=f"hex-tables.toml: .*{re.escape(message)}"):
        tables_in_use()


@pytest.mark.parametrize(
    ("key", "row", "column", "wanted"),
    [
        ("speeds", "5", "1", "10–19"),
        ("control", "Warhorse, no bridle", "7", "52"),
        ("horsemanship", "Its actions", "7", "2"),
        ("horsemanship", "Its defence level", "7", "3"),
        ("footing", "Keeps his feet", "4", "20"),
        ("bulk", "Body, head or neck", "12", "4"),
        ("bulk", "Leg", "12", "6"),
        ("to-hit", "A dodge (4D)", "+2", "55"),
        ("weapons", "Long sword", "Range", "2+"),
        ("armour", "BR", "Against blunt", "9"),
        ("places-on-a-horse", "3–7", "Result", "Body"),
        ("knockout", "Under 2 × KV", "Chance to drop", "25%"),
    ],
)
def test_a_cell_of_the_rulebook(key, row, column, wanted):
    table = TABLES[key]()
    assert next(cells for cells in table.rows if cells[0] == row)[table.columns.index(column)] == wanted


def test_the_rulebook_marks_the_users_numbers_and_says_where_they_go(own_tables, private_data):
    own_tables("armour.pl = 9")
    armour, weapons = TABLES["armour"](), TABLES["weapons"]()
    assert (armour.title, armour.rows[-1]) == ("Armour (House)", ("PL", "Plate", "9", "13"))
    assert "your own" in armour.note and "your own" not in weapons.note
    assert str(private_data / "hex-tables.toml") in TABLES["base-odds"]().note


def test_the_rulebook_still_opens_when_his_file_has_a_fault_and_names_it(own_tables):
    own_tables("armour.pl = -1")
    armour = TABLES["armour"]()
    assert armour.rows[-1][2] == "8" and "armour: pl: expected" in armour.note


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[14, 12]", "[14, 80000000]", "barriers: the hex [14, 80000000] is off the map"),
        ("size =", 'map = "the-lists.tmx"\nsize =', "a map or barriers of its own, not both"),
        ('fighter = "Berengar"', 'fighter = "Berenger"', "Did you mean 'berengar'?"),
        ('fighter = "Berengar"', 'fighter = "Bayard"', "the order is refused by hex.phase"),
        ('"8F"', '"8X"', "the order is refused by hex.move: A path is made of F, B, L and R"),
        ("[81]", "[100]", "rolls percentile die, which cannot show [100]"),
        ("at = [9, 6]", "at = [8, 6]", "expect: bayard: at: expected (8, 6), but found (9, 6)"),
        ("down = true", "down = false", "expect: berengar: down: expected False"),
        ("[expect]", "[ending]\nwinner = 1\n[expect]", "step 1: there never comes a time for the order"),
    ],
)
def test_a_mistake_in_a_lesson_is_named(tmp_path, old, new, message):
    text = find_lesson("hex.mishap").read_text("utf-8")
    assert text.count(old) == 1
    (tmp_path / "mine.toml").write_text(text.replace(old, new), "utf-8")
    with pytest.raises(BadInput, match=f"mine.toml: .*{re.escape(message)}"):
        perform_file(tmp_path / "mine.toml")
