from fractions import Fraction
from pathlib import Path

import pytest

from game.files.places import ASSETS
from tests.cli.running import run

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
MAP = """<map orientation="hexagonal" width="9" height="7" tilewidth="32" tileheight="36" hexsidelength="18">
<objectgroup><object class="hedge" x="32" y="0" width="64" height="36"/></objectgroup></map>"""
RAM = """ruleset = "Hex"
attack = "ram"
[attacker]
horsemanship = 7
horse = {}
[defender]
balance = 4
"""


@pytest.fixture
def ram(tmp_path):
    (tmp_path / "ram.toml").write_text(RAM, "utf-8")
    return tmp_path / "ram.toml"


def test_the_odds_of_a_ram(capsys, ram):
    outcomes = {"missed": "13/20", "unharmed": "7/100", "knocked-down": "7/25"}
    assert run(capsys, "odds", ram, "--json").json == {"exact": True, "outcomes": outcomes}


def test_the_odds_use_the_users_tables(capsys, ram, private_data):
    private_data.mkdir()
    (private_data / "hex-tables.toml").write_text("to-hit.dodge = 60", "utf-8")
    assert Fraction(run(capsys, "odds", ram, "--json").json["outcomes"]["missed"]) == Fraction(1, 2)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("horse = {}", "horse = { trained = false }", "never attacks. (horse.untrained)"),
        ("horsemanship = 7", "horsemanship = 2", "gives the horse 0 actions, not 1. (horse.actions)"),
        ("balance = 4", "horse = {}", "attacks only men on foot"),
        ('attack = "ram"', 'target = "horse"', "target: the defender has no horse"),
        ('"ram"', '"rma"', "Did you mean 'ram'?"),
        (
            "horsemanship = 7",
            "run = 10",
            "attacker: `run` has no meaning here. Put it at the top of the file.",
        ),
        ("balance = 4", "balance = 11", "defender: balance: "),
        ("balance = 4", "down = 1", "is down already. (horse.ram)"),
    ],
)
def test_a_blow_that_cannot_be_is_refused(capsys, ram, old, new, message):
    ram.write_text(RAM.replace(old, new), "utf-8")
    done = run(capsys, "odds", ram)
    assert (done.status, done.out) == (2, "") and message in done.err


def test_a_man_who_is_down_has_no_defence(capsys, ram):
    ram.write_text('ruleset = "hex"\ndefence = "parry"\n[attacker]\n[defender]\ndown = 1', "utf-8")
    assert "defence: a man who is down cannot parry" in run(capsys, "odds", ram).err


def test_a_hex_map_is_measured_in_columns_and_rows_and_its_terrain_in_inches(capsys, tmp_path):
    (tmp_path / "yard.tmx").write_text(MAP, "utf-8")
    found = run(capsys, "check", tmp_path / "yard.tmx", "--json").json
    assert (found["board"], found["size"]) == ("hex", [9, 7])
    (hedge,) = found["terrain"]
    assert (hedge["kind"], hedge["height"]) == ("hedge", 0.9)
    assert hedge["bounds"] == pytest.approx([1.1, 0, 3.3, 1.27], abs=0.002)  # two hexes wide, and one high
    assert hedge["area"] == pytest.approx(2.2 * 1.27, abs=0.005)


@pytest.mark.parametrize(
    ("file", "kind"),
    [
        ("the-lists", "scenario"),
        (ASSETS / "lessons" / "hex" / "bowled-over.toml", "lesson"),
        (EXAMPLES / "joust.toml", "odds"),
        (ASSETS / "hex" / "tables.toml", "tables"),
    ],
)
def test_the_kind_of_file_is_told_from_its_keys(capsys, file, kind):
    assert run(capsys, "check", file, "--json").json["kind"] == kind


def test_house_tables_are_checked(capsys, tmp_path):
    changed = run(capsys, "check", EXAMPLES / "hex-tables.toml", "--json").json["changed"]
    assert changed == ["to-hit", "armour", "weapons"]
    (tmp_path / "mine.toml").write_text("[armour]\nplate = 9", "utf-8")
    done = run(capsys, "check", tmp_path / "mine.toml")
    assert done.status == 2 and "mine.toml: armour: unknown key 'plate'" in done.err
