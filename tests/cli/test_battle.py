"""Armies, scenarios and odds files of the battle rules, as a user writes them."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from game.scenarios.battle.armies import shipped_armies
from tests.cli.running import run

MANUAL = (Path(__file__).parents[2] / "docs" / "battle.md").read_text("utf-8")
ARMY, SCENARIO, ODDS = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
MAP = """<map orientation="orthogonal" width="40" height="40" tilewidth="32" tileheight="32"><objectgroup>
<object class="zone" name="north" x="0" y="0" width="1280" height="320"/>
<object class="zone" name="south" x="0" y="{south}" width="1280" height="{depth}"/>{more}
</objectgroup></map>"""
WALL = '<object class="building" x="{}" y="600" width="{}" height="64"/>'


@pytest.fixture
def army(tmp_path):
    (tmp_path / "border-watch.toml").write_text(ARMY, "utf-8")
    return tmp_path / "border-watch.toml"


def scenario_on(army, south=960, depth=320, more=""):
    (army.parent / "field.tmx").write_text(MAP.format(south=south, depth=depth, more=more), "utf-8")
    text = SCENARIO.replace("griffon-and-wyvern.tmx", "field.tmx").replace("wyvern-horde", army.name)
    (army.parent / "raid.toml").write_text(text, "utf-8")
    return army.parent / "raid.toml"


def test_the_two_hosts_cost_about_a_thousand_points():
    costs = {name: army.cost for name, army in shipped_armies().items()}
    assert all(950 <= costs[name] <= 1050 for name in ("griffon-host", "wyvern-horde"))


def test_check_prices_an_army(capsys, army):
    done = run(capsys, "check", army)
    assert done.status == 0 and "Count Egon" in done.out and "The Border Watch" in done.out


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("points = 500", "points = 200", "and may have 200 (battle.army)"),
        ('"pegasus"', '"wyvern"', "have no wyvern (battle.army)"),
        ('office = "general"', "", 'exactly one character with office = "general" (character.who)'),
        ('"heavy-armour"', '"black-armour-of-nagash"', "(character.equipment)"),
        ('model = "wizard"\njoins = "Spearmen"', 'model = "griffon"', "needs a rider"),
        ('joins = "Spearmen"', 'joins = "Spearman"', "Did you mean"),
        ('"soldier"', '"soldeir"', "Did you mean 'soldier'?"),
        ('"empire"', '"elves"', "unknown list"),
        ("count = 20", "count = 0", "count"),
        ("count = 20", "count = 101", "count"),
    ],
)
def test_an_army_that_breaks_its_list_is_refused(capsys, army, old, new, message):
    army.write_text(ARMY.replace(old, new), "utf-8")
    done = run(capsys, "check", army)
    assert done.status == 2 and message in done.err


def test_a_users_scenario_is_played_with_his_army(capsys, army):
    flags = "--games", 1, "--jobs", 1, "--ai", "random", "--json"
    found = run(capsys, "simulate", scenario_on(army), *flags).json
    assert (found["games"], found["errors"]) == (1, 0)
    assert "Count Egon" in [model["name"] for model in found["models"]]


@pytest.mark.parametrize(
    ("layout", "kinds"),
    [
        ({}, []),
        ({"south": 256, "depth": 1024}, ["overlap"]),
        ({"more": WALL.format(0, 600) + WALL.format(680, 600)}, ["narrow-gap"] * 2),
    ],
)
def test_spoilers(capsys, army, layout, kinds):
    found = run(capsys, "check", scenario_on(army, **layout), "--json").json
    assert [each["kind"] for each in found["spoilers"]] == kinds


def test_a_zone_too_small_for_its_army(capsys, army):
    done = run(capsys, "check", scenario_on(army, south=1248, depth=32))
    assert done.status == 2 and "south" in done.err


def test_the_odds_of_a_volley_at_a_ridden_monster(capsys, tmp_path):
    (tmp_path / "volley.toml").write_text(ODDS, "utf-8")
    outcomes = run(capsys, "odds", tmp_path / "volley.toml", "--json").json["outcomes"]
    hits, on_beast, on_rider = (
        Fraction(4, 6),
        Fraction(4, 6) * Fraction(2, 6),
        Fraction(2, 6) * Fraction(3, 6),
    )
    assert Fraction(outcomes["unharmed"]) == (1 - hits * (on_beast + on_rider)) ** 3
    assert Fraction(outcomes["Griffon loses 3"]) == (hits * on_beast) ** 3
    rows = run(capsys, "odds", tmp_path / "volley.toml").out.splitlines()[1:]
    assert len({row.index("%") for row in rows}) == 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("range = 12", "range = 40", "(battle.shoot)"),
        ('gear = ["crossbow"]', "", "(battle.shoot)"),
        ("range = 12", 'target = "Wyvern"', "target: "),
        ('"shot"', '"shoot"', "Did you mean 'shot'?"),
    ],
)
def test_an_attack_that_cannot_be_is_refused(capsys, tmp_path, old, new, message):
    (tmp_path / "volley.toml").write_text(ODDS.replace(old, new), "utf-8")
    done = run(capsys, "odds", tmp_path / "volley.toml")
    assert (done.status, done.out) == (2, "") and message in done.err
