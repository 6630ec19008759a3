"""Forces, scenarios and odds files of the giants' rules, as a user writes them."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from game.rules.titan import catalogue
from tests.cli.running import run

MANUAL = (Path(__file__).parents[2] / "docs" / "titan.md").read_text("utf-8")
FORCE, SCENARIO, ODDS = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
MAP = """<map orientation="orthogonal" width="50" height="40" tilewidth="32" tileheight="32"><objectgroup>
<object class="zone" name="north" x="0" y="0" width="1600" height="320"/>
<object class="zone" name="south" x="0" y="{south}" width="1600" height="{depth}"/>
<object class="zone" name="objective-2" x="768" y="{objective}" width="64" height="64"/>{more}
</objectgroup></map>"""
WALL = """<object class="obstacle" x="{}" y="{}" width="{}" height="{}">
<properties><property name="height" type="float" value="6"/></properties></object>"""


@pytest.fixture
def force(tmp_path):
    (tmp_path / "scrap-heap.toml").write_text(FORCE, "utf-8")
    return tmp_path / "scrap-heap.toml"


def scenario_on(force, south=960, depth=320, objective=700, more="", text=SCENARIO):
    field = MAP.format(south=south, depth=depth, objective=objective, more=more)
    (force.parent / "field.tmx").write_text(field, "utf-8")
    (force.parent / "yard.toml").write_text(text.replace("ashen-waste.tmx", "field.tmx"), "utf-8")
    return force.parent / "yard.toml"


def test_the_manual_names_each_giant_under_its_faction():
    rows = dict(re.findall(r"^\| ([A-Z][\w ]+) \|(.*`.*)$", MANUAL, re.MULTILINE))
    assert all(f"`{giant.id}`" in rows[giant.faction.label] for giant in catalogue.giants())


def test_check_prices_a_force(capsys, force):
    assert "Old Rusty" in run(capsys, "check", force).out
    facts = run(capsys, "check", force, "--json").json
    assert (facts["kind"], facts["giants"], facts["models"], facts["cost"]) == ("force", ["stompa"], 11, 572)


def test_check_finds_a_shipped_force_by_name(capsys):
    assert "The Iron Column" in run(capsys, "check", "iron-column").out


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"stompa"', '"stomper"', "Did you mean 'stompa'?"),
        ('name = "Old Rusty"', "count = 2", "only infantry come in squads"),
        ("count = 10", "count = 0", "count"),
        ("count = 10", "count = 31", "count"),
        ('"The Scrap Heap"', '""', "name"),
        ('"titan"', '"titans"', "'titans'"),
        ('ruleset = "titan"', "", 'ruleset = "titan"'),
    ],
)
def test_a_force_that_cannot_be_is_refused(capsys, force, old, new, message):
    force.write_text(FORCE.replace(old, new), "utf-8")
    done = run(capsys, "check", force)
    assert done.status == 2 and message in done.err and force.name in done.err


def test_a_users_scenario_is_played_with_his_force(capsys, force):
    flags = "--games", 1, "--jobs", 1, "--ai", "random", "--json"
    found = run(capsys, "simulate", scenario_on(force), *flags).json
    assert (found["games"], found["errors"]) == (1, 0)
    assert "Old Rusty" in [model["name"] for model in found["models"]]


@pytest.mark.parametrize(
    ("giants", "message"),
    [("stompa", "exactly one gargantuan creature"), ("squiggoth+stormsurj", "Did you mean 'stormsurge'?")],
)
def test_giants_that_cannot_run_are_refused(capsys, giants, message):
    done = run(capsys, "simulate", "bring-it-down", "--games", 1, "--warbands", f"{giants},last-line")
    assert done.status == 2 and message in done.err


def test_a_scenario_has_objectives_or_a_runner(capsys, force):
    done = run(capsys, "check", scenario_on(force, text=SCENARIO + "runner = 0"))
    assert done.status == 2 and "either objectives or a runner" in done.err


@pytest.mark.parametrize(
    ("layout", "kinds"),
    [
        ({}, []),
        ({"south": 256, "depth": 1024}, ["overlap"]),
        ({"more": WALL.format(0, 500, 770, 64) + WALL.format(830, 500, 770, 64)}, ["narrow-gap"] * 2),
        ({"objective": 608, "more": WALL.format(640, 480, 320, 320)}, ["out-of-reach"] * 2),
    ],
)
def test_spoilers(capsys, force, layout, kinds):
    found = run(capsys, "check", scenario_on(force, **layout), "--json").json
    assert [each["kind"] for each in found["spoilers"]] == kinds


def test_a_zone_too_small_for_its_force(capsys, force):
    done = run(capsys, "check", scenario_on(force, south=1248, depth=32))
    assert done.status == 2 and "south" in done.err


def test_the_odds_of_a_colossal_blast_on_infantry(capsys, tmp_path):
    (tmp_path / "shell.toml").write_text(ODDS, "utf-8")
    outcomes = run(capsys, "odds", tmp_path / "shell.toml", "--json").json["outcomes"]
    hits, kills = Fraction(1, 2), Fraction(5, 6)
    assert Fraction(outcomes["loses 8 wounds"]) == hits * kills**8
    spared = hits * (1 - kills) ** 8 + (1 - hits) * hits * (1 - kills) ** 4 + (1 - hits) ** 2
    assert Fraction(outcomes["unharmed"]) == spared


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("range = 30", "range = 80", "cannot fire at that range"),
        ('"Baneblade cannon"', '"Baneblade canon"', "Did you mean"),
        ('"baneblade"', '"baneblade"\nlost-weapons = ["Baneblade cannon"]', "cannon is lost"),
        (
            '"Baneblade cannon"]\n[attacker]\nmodel = "baneblade"',
            '"Blade"]\n[attacker]\nmodel = "stompa"',
            "a melee weapon",
        ),
        ('"Baneblade cannon"]', '"Autocannon", "Heavy bolters"]\nmoved = 7', "only 1 (super-heavy.weapons)"),
        ("count = 10", "lamed = 1", "only a vehicle"),
        ('ruleset = "titan"', "", 'add ruleset = "titan"'),
        ('"shot"', '"melee"', "nothing that it can strike with"),
    ],
)
def test_an_attack_that_cannot_be_is_refused(capsys, tmp_path, old, new, message):
    (tmp_path / "shell.toml").write_text(ODDS.replace(old, new), "utf-8")
    done = run(capsys, "odds", tmp_path / "shell.toml")
    assert (done.status, done.out) == (2, "") and message in done.err


def test_the_odds_of_sixty_blows_against_armour_are_exact(capsys, tmp_path):
    units = 'attacker = { model = "marine", count = 30 }\ndefender = { model = "tank" }'
    (tmp_path / "mob.toml").write_text(
        f'ruleset = "titan"\nattack = "melee"\nquadrant = "rear"\n{units}', "utf-8"
    )
    outcomes = run(capsys, "odds", tmp_path / "mob.toml", "--json").json["outcomes"]
    hits, glances, tells = Fraction(2, 3), Fraction(1, 6), Fraction(2, 3)
    assert Fraction(outcomes["unharmed"]) == (1 - hits * glances * tells) ** 60


def test_a_scenario_needs_a_name(capsys, force):
    done = run(capsys, "check", scenario_on(force, text=SCENARIO.replace("The scrap yard", "")))
    assert done.status == 2 and "name" in done.err
