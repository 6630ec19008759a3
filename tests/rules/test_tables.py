import subprocess
import sys
from importlib import import_module

import pytest
from msgspec.structs import replace

from game.files.errors import BadInput
from game.rules import rulebook
from game.rules.common import charts
from game.rules.skirmish import catalogue
from game.rules.tables import tables_in
from game.rules.tables.skirmish import TABLES


def cell(key, row, column):
    table = TABLES[key]()
    return next(cells for cells in table.rows if row in cells[:2])[table.columns.index(column)]


@pytest.mark.parametrize(
    ("key", "row", "column", "wanted"),
    [
        ("to-hit-in-melee", "2", "5", "5+"),
        ("to-hit-in-melee", "4", "3", "3+"),
        ("to-hit-by-bs", "Needs", "4", "3+"),
        ("shooting-modifiers", "Large target", "Roll", "+1"),
        ("shooting-modifiers", "Trick Riding", "Roll", "−1"),
        ("to-wound", "3", "4", "5+"),
        ("to-wound", "3", "7", "–"),
        ("saves", "No armour", "On foot", "–"),
        ("saves", "Heavy armour and shield", "Barded horse", "2+"),
        ("strength-against-saves", "To the roll", "5", "−2"),
        ("club-injuries", "Stunned", "D6", "2–4"),
        ("riderless-mount", "Bolts", "D6", "1–3"),
        ("stubborn-mules", "It moves", "7", "58%"),
        ("characteristic-tests", "Passes", "6", "83%"),
        ("going", "Very difficult", "Each inch costs", '4"'),
        ("mounts", "Giant wolf", "M", "9"),
        ("attack-animals", "Wardog", "WS", "4"),
        ("melee-weapons", "Flail", "Special", "+2 S in the first round"),
        ("missile-weapons", "Sling", "Special", 'May fire twice within 9" if he has not moved'),
        ("necromancy", "Lifestealer", "Difficulty", "10"),
        ("loot", "Gold crown", "How many", "3D6 × 5"),
        ("serious-injuries", "Multiple injuries", "D66", "16–21"),
        ("serious-injuries", "Lost eye", "D66", "31"),
        ("serious-injuries", "Full recovery", "D66", "41–55"),
        ("maxima", "Vampire", "S", "7"),
        ("underdogs", "51–75", "Experience", "+1"),
        ("underdogs", "301+", "Experience", "+5"),
        ("shards-found", "Shards", "18–24", "4"),
        ("shards-found", "Shards", "36+", "7"),
        ("wyrdstone-prices", "8+", "16+", "100"),
        ("wyrdstone-prices", "2", "4–6", "55"),
        ("rarities", "Wardog", "Price", "25 + 2D6 gc"),
        ("rarities", "Warhorse", "Found on 2D6", "11+"),
        ("loot", "Heavy armour", "Found on a D6", "5+"),
    ],
)
def test_a_cell(key, row, column, wanted):
    assert cell(key, row, column) == wanted


def test_a_table_follows_the_rule_and_the_data(monkeypatch):
    monkeypatch.setitem(charts._TO_WOUND, 0, 2)
    monkeypatch.setitem(catalogue.gear(), "bow", replace(catalogue.gear()["bow"], range=20))
    assert (cell("to-wound", "3", "3"), cell("missile-weapons", "Bow", "Range")) == ("2+", '20"')


@pytest.mark.parametrize("ruleset", rulebook.rulesets())
def test_every_table_is_in_the_book_and_is_whole(ruleset):
    rules = [rule for chapter in rulebook.chapters_of(ruleset) for rule in chapter.rules]
    if keys := {key for rule in rules for key in rule.tables}:
        assert keys == set(import_module(f"game.rules.tables.{ruleset}").TABLES)
    for table in (table for rule in rules for table in tables_in(rule)):
        assert {len(row) for row in table.rows} == {len(table.columns)}, table.title
        assert len(table.links) in (0, len(table.rows)) and set(table.links) <= {"", *rulebook.rules()}


def test_an_unknown_table_is_refused_with_the_nearest():
    with pytest.raises(BadInput, match="Did you mean 'to-wound'"):
        tables_in(replace(rulebook.rules()["wound.roll"], tables=("to-wund",)))


def test_listing_the_rules_loads_no_ruleset():
    script = (
        "import sys, game.cli as c; c.rules.rules('', True); assert 'game.rules.skirmish' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
