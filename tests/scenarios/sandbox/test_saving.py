"""The lessons and scenarios that a sandbox writes, and positions that are written by hand."""

import re
import tomllib

import pytest

from game.files.errors import BadInput
from game.files.places import MAPS
from game.rules.skirmish.orders import Charge, EndPhase
from game.rules.skirmish.state import Phase
from game.scenarios.lessons.playing import perform_file
from game.scenarios.sandbox.folders import LESSONS, SCENARIOS, path_for, user_lessons, user_scenarios
from game.scenarios.sandbox.saving import as_toml, save_lesson, save_scenario
from game.scenarios.scenario import load_scenario
from tests.cli.running import run
from tests.scenarios.sandbox.bench import Bench
from tests.ui.driver import LoadedDice


@pytest.fixture
def duel():
    bench = Bench.blank()
    bench.add("mercenaries/hero-0", (10, 10))
    bench.add("orcs/goblin", (18.0, 10.0), side=1)
    bench.set(bench.state.models[2].name, "name", "Snik")
    return bench


def save(saver, bench, title):
    path = path_for(LESSONS if saver is save_lesson else SCENARIOS, title)
    saver(bench.match, bench.game, title, path)
    return path


def test_a_lesson_holds_what_was_played_since_the_last_edit(duel, capsys):
    duel.game.dice = LoadedDice([6, 5, 6])
    duel.play_on()
    for order in (Charge(0, 2), EndPhase(), EndPhase(), EndPhase()):
        duel.answer(order)
    path = save(save_lesson, duel, "The lance")
    lesson = tomllib.loads(path.read_text())
    charge, blow = lesson["steps"]
    assert charge["order"] == {"do": "charge", "model": "Aldric", "target": "Snik"}
    assert charge["caption"].startswith("Aldric charges Snik")
    assert (blow["dice"], blow["caption"].endswith("Snik is out of action.")) == ([6, 5, 6], True)
    assert (lesson["shows"][0], lesson["expect"]["Snik"]) == ("wound.injury", {"where": "out"})
    assert (user_lessons(), list(path.parent.iterdir())) == ([path], [path])
    assert "A sound lesson: The lance" in run(capsys, "check", str(path)).out
    path.write_text(path.read_text().replace("[6, 5, 6]", "[6, 5, 3]"))
    with pytest.raises(BadInput, match="expect: snik"):
        perform_file(path)


def test_a_lesson_is_of_its_last_chart_and_keeps_the_ends_of_phases_that_it_needs():
    bench = Bench.blank()
    bench.add("mercenaries/hero-2", (10, 10))  # who has not learnt to ride
    bench.add("mercenaries/warrior", (18.0, 10.0), side=1)
    bench.game.dice = LoadedDice([6, 6, 2, 1, 1])
    bench.play_on()
    for order in (*[EndPhase()] * 6, Charge(0, 2), *[EndPhase()] * 3):
        bench.answer(order)
    played = perform_file(save(save_lesson, bench, "A round later"))
    assert (played.lesson.shows[0], played.rolls[-1].rule) == ("whoa-boy.roll", "wound.roll")
    assert played.lesson.steps[6].order["do"] == "charge"


@pytest.mark.parametrize("phase", ["recovery", "shooting", "melee"])
def test_a_position_with_nothing_played_is_a_lesson_too(duel, phase):
    duel.do("move", "Snik", (11.5, 10))
    duel.set("", "phase", phase)
    assert len(perform_file(save(save_lesson, duel, "Still")).scenes) == 1


def test_a_scenario_on_its_own_map_is_checked_and_played_by_the_computer(duel, capsys):
    duel.set("", "phase", "shooting")
    path = save(save_scenario, duel, "Duel")
    assert sorted(each.name for each in path.parent.iterdir()) == ["duel.map.tmx", "duel.toml"]
    assert user_scenarios() == [path]
    game = load_scenario(str(path)).setup().game(1)
    assert (game.state.phase, game.state.models[2].at) == (Phase.SHOOTING, (18, 10))
    assert "The Blues against The Oranges" in run(capsys, "check", str(path)).out
    assert "rout" in run(capsys, "simulate", str(path), "--games", "2", "--jobs", "1").out.lower()


def test_a_scenario_keeps_its_objectives_and_names_a_shipped_map():
    bench = Bench.deployed("finders-keepers")
    path = save(save_scenario, bench, "Finders Keepers")
    assert tomllib.loads(path.read_text())["map"] == "finders-keepers.tmx"
    assert (str(MAPS) in path.read_text(), list(path.parent.iterdir())) == (False, [path])
    opening = load_scenario(str(path)).setup().opening()
    assert (opening.counters, opening.homes) == (bench.state.counters, bench.state.homes)
    assert [type(part).__name__ for part in opening.setting.objectives][:4] == [
        "Search",
        "Carry",
        "Drop",
        "CarryOff",
    ]


def test_what_cannot_be_saved_leaves_the_old_file_alone(duel):
    path = save(save_scenario, duel, "Duel")
    was = path.read_bytes()
    duel.do("remove", "Snik")
    with pytest.raises(BadInput, match="a warrior of each side"):
        save(save_scenario, duel, "Duel")
    duel.do("remove", "Aldric")
    with pytest.raises(BadInput, match="Put a model on the table"):
        save(save_lesson, duel, "Duel")
    assert (path.read_bytes(), user_lessons()) == (was, [])


@pytest.mark.parametrize(
    ("title", "name"), [("../../Who's first?", "whos-first"), ("Žofie 2.0", "žofie-2-0"), ("nul", "nul-1")]
)
def test_any_title_is_a_file_in_the_folder(title, name, private_data):
    assert path_for(LESSONS, title) == private_data / "lessons" / f"{name}.toml"


def test_lists_are_kept_on_one_line_whatever_they_hold():
    table = {"words": ["a,\n", "],", "[\n  1,\n]"], "pairs": [[1, 2], [3, 4]], "long": ["x" * 60] * 2}
    assert tomllib.loads(as_toml(table)) == table
    assert "pairs = [[1, 2], [3, 4]]\n" in as_toml(table)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("turn = 1", 'due = [["orders", "Snik"]]', "due: orders takes nothing more"),
        ("turn = 1", 'due = [["strike", "Snak"]]', "Did you mean 'snik'?"),
        ("turn = 1", 'due = [["end-turn"]]', "due: unknown task"),
        ("turn = 1", 'homes = ["west", ""]', "unknown zone 'west'"),
        ('ridden-by = "Aldric"', 'ridden-by = "Tempest"', "Tempest is an animal"),
        ('name = "Snik"', 'name = "Snik"\nin-hand = ["lance"]', "Snik: in-hand: choose from"),
        ('name = "Snik"', 'name = "Snik"\ndropped = ["lance"]', "Snik: dropped: he has no lance"),
        ("at = [18.0, 10.0]", "at = [10.5, 10.0]", "Snik: there is no room"),
        ("at = [18.0, 10.0]", "", "each side needs a warrior"),
    ],
)
def test_a_mistake_in_a_position_is_named(duel, old, new, message):
    path = save(save_scenario, duel, "Duel")
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(BadInput, match=f"duel.toml: .*{re.escape(message)}"):
        load_scenario(str(path)).setup()
