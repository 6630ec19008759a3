"""Editing a game of giants, and its positions in files."""

import pytest
from msgspec.structs import replace

from game.engine.requests import Refusal
from game.files.errors import BadInput
from game.files.places import MAPS
from game.rules.titan import catalogue
from game.rules.titan.orders import Charge, Shoot
from game.rules.titan.ruleset import TITAN
from game.rules.titan.state import Do, Phase
from game.rules.titan.units import Where, apart
from game.scenarios.lessons.file import find_lesson
from game.scenarios.lessons.playing import perform_file
from game.scenarios.lessons.taking_over import game_from
from game.scenarios.sandbox.saving import save_lesson, save_scenario
from game.scenarios.sandbox.sources import source_at
from game.scenarios.sandbox.workshop import PLAY_ON
from game.scenarios.scenario import load_scenario
from game.scenarios.titan.workshop import WORKSHOP
from game.table.bases import CONTACT
from tests.scenarios.sandbox.titan_bench import TitanBench

POSITION = """
name = "Last stand"
ruleset = "titan"
map = "ashen-waste.tmx"

[position]
round = 2
units = [
    { name = "Rex", model = "baneblade", models = [{ at = [16, 43], wounds = 2 }] },
    { name = "Mob", model = "guardsman", side = 1, models = [{ at = [30, 47] }, { at = [32, 47] }, {}] },
]
"""


@pytest.fixture
def bench():
    bench = TitanBench()
    bench.add("knight-paladin", (14, 16))
    bench.add("stompa", (28, 16), side=1)
    return bench


def due(bench):
    return [job.do for job in bench.state.agenda]


def test_every_datasheet_can_be_added_and_has_a_sample():
    bench = TitanBench("Waste for giants")
    assert {each.key for each in WORKSHOP.stock(bench.state)} == {*catalogue.datasheets(), "objective"}
    for place, key in enumerate(catalogue.datasheets()):
        bench.add(key, (6 + place % 6 * 12, 6 + place // 6 * 12))
        assert WORKSHOP.sample(bench.state, key, 1).army(1)[0].sheet.id == key
    assert len(bench.state.in_play) == len(catalogue.datasheets())


def test_the_waste_begins_with_the_giants_and_a_scenario_at_its_first_initiative():
    assert source_at(MAPS / "ashen-waste.tmx").loaded().ruleset == "titan"
    assert TITAN.moment(TitanBench("escalation.toml").state)[:3] == (1, None, "initiative")


def test_a_round_is_counted_once_while_its_initiative_is_told():
    bench = TitanBench("escalation.toml")
    bench.play_on()
    assert {TITAN.moment(TITAN.as_seen(action.before)).round for action in bench.game.actions} == {1}


def test_a_unit_dropped_on_an_enemy_is_in_melee_until_it_is_moved_or_changes_sides(bench):
    assert bench.do("move", "Knight Paladin", (26, 16)).words.endswith("in melee with Stompa.")
    assert apart(*bench.state.in_play) <= CONTACT
    bench.do("turn", "Stompa", 90)
    assert bench.state.bonds and bench.unit("Stompa").base.facing == 90
    bench.do("move", "Knight Paladin", (10, 16))
    assert not bench.state.bonds
    bench.do("move", "Stompa", (12, 16))
    bench.set("Stompa", "side", "0")
    assert not bench.state.bonds


def test_damage_is_set_and_the_rules_go_by_it(bench):
    for key, value in {"wounds": 2, "lamed": 2, "slowed": 1, "weapon-0": "2", "weapon-1": "lost"}.items():
        bench.set("Knight Paladin", key, value)
    knight = bench.unit("Knight Paladin")
    assert (knight.wounds, knight.movement, knight.penalty(0), list(knight.weapons)) == (2, 6, 2, [0])
    bench.play_on()
    bench.game.answer(Shoot(knight.id, bench.unit("Stompa").id))
    assert sum(each.value for each in bench.game.pending.modifiers) == -1  # standing spares it one


def test_a_copy_has_the_damage_and_a_unit_that_returns_has_none(bench):
    bench.set("Stompa", "wounds", 3)
    bench.do("copy", "Stompa")
    assert bench.unit("Stompa 2").wounds == 3
    bench.set("Stompa", "slain", True)
    assert bench.unit("Stompa").where is Where.SLAIN
    bench.add(WORKSHOP.stock(bench.state)[-1].key, (40, 16))
    assert (bench.unit("Stompa").wounds, bench.unit("Stompa").side) == (8, 1)
    with pytest.raises(Refusal, match="Another unit is called"):
        bench.set("Stompa", "name", "stompa 2")


def test_a_squad_is_numbered_armed_and_wounded(bench):
    bench.add("guardsman", (10, 27))
    for key, value in {"count": 14, "fallen": 3, "gunners": 4, "stat-wounds": 3, "wounds": 1}.items():
        bench.set("Guardsmen", key, value)
    squad = bench.unit("Guardsmen")
    assert (squad.count, len(squad.models), len(squad.bearers(1)), squad.wounds) == (14, 17, 4, 40)


def test_a_side_whose_units_have_all_acted_is_passed_over(bench):
    bench.set("Knight Paladin", "acted", True)
    assert bench.play_on().side == 1
    bench.set(None, "phase", "activations")
    assert bench.play_on().side == 1 and not bench.unit("Knight Paladin").has_acted


def test_inches_moved_put_a_unit_in_hand_and_limit_its_guns(bench):
    bench.add("tank", (20, 28), side=1)
    tank = next(unit for unit in bench.state.army(1) if not unit.sheet.is_giant)
    bench.set(tank.name, "inches", 8)
    choose = bench.play_on()
    assert (choose.side, choose.who) == (1, tank.id)
    with pytest.raises(Refusal) as refused:
        choose.plan(Shoot(tank.id, 0, (0, 1)))
    assert refused.value.rule == "titan.vehicle"


@pytest.mark.parametrize(("key", "value", "goes_on"), [("wounds", 4, True), ("side", "0", False)])
def test_a_charge_is_called_off_only_by_an_edit_to_who_is_in_it(bench, key, value, goes_on):
    bench.play_on()
    bench.game.answer(Charge(0, 1))
    assert bench.game.is_between_rules and Do.CLOSE in due(bench)
    bench.set("Stompa", key, value)
    assert (Do.CLOSE in due(bench)) == goes_on


def test_objectives_are_laid_held_moved_and_scored(bench):
    for at in ((14, 20), (40, 28), (40, 4)):
        bench.add("objective", at)
    bench.set(3, "holder", "1")
    bench.do("remove", 2)
    bench.do("move", 2, (100, 4))
    assert bench.state.setting.objectives == ((14, 20), (47.4, 4))
    bench.set(None, "phase", "scoring")
    bench.play_on()
    assert (bench.state.holding.holders, bench.state.round) == ((0, 1), 2)


def test_a_runner_ends_the_game_and_an_edit_takes_it_up_again(bench):
    bench.add("squiggoth", (48, 27))
    bench.set(None, "runner", str(bench.unit("Squiggoth").id))
    bench.set(None, "phase", "scoring")
    bench.play_on()
    assert bench.state.outcome.winner == 0
    bench.do("remove", "Squiggoth")
    assert (bench.state.outcome, bench.state.setting.runner, bench.state.phase) == (
        None,
        None,
        Phase.ACTIVATIONS,
    )


def test_a_lesson_is_taken_over_edited_and_saved(bench, tmp_path):
    performance = perform_file(find_lesson("super-heavy.temporary"))
    bench.game = game_from(performance, performance.entries, replace(bench.match, sandbox=True))
    bench.add("marine", (5, 5))
    save_lesson(bench.match, bench.game, "Again", tmp_path / "again.toml")
    assert perform_file(tmp_path / "again.toml").start.units == bench.state.units


def test_a_lesson_names_the_weapons_that_were_fired(bench, tmp_path):
    bench.game.answer(PLAY_ON)
    bench.game.answer(Shoot(0, 1, (0,)))
    bench.game.roll((6,))
    bench.play_at_random(0)
    save_lesson(bench.match, bench.game, "A shot", tmp_path / "shot.toml")
    assert perform_file(tmp_path / "shot.toml").lesson.steps[0].order["weapons"] == ["Battle cannon"]


def test_a_position_at_its_initiative_is_saved_as_a_lesson(tmp_path):
    bench = TitanBench("bring-it-down.toml")
    save_lesson(bench.match, bench.game, "Opening", tmp_path / "opening.toml")
    assert perform_file(tmp_path / "opening.toml").lesson.shows == ("titan.round",)


def test_a_scenario_needs_both_sides_and_keeps_its_forces(bench, tmp_path):
    path = tmp_path / "duel.toml"
    bench.set("Stompa", "stat-rear", 10)
    save_scenario(bench.match, bench.game, "Duel", path)
    scenario = load_scenario(str(path))
    assert scenario.setup().forces[1].pieces[0].sheet.armour == (13, 13, 10)
    with pytest.raises(BadInput, match="cannot be changed"):
        scenario.setup(["stompa"])
    bench.do("remove", "Stompa")
    with pytest.raises(BadInput, match="a unit of each side"):
        save_scenario(bench.match, bench.game, "Duel", path)


def test_a_position_can_be_written_by_hand(tmp_path):
    (tmp_path / "stand.toml").write_text(POSITION)
    state = load_scenario(str(tmp_path / "stand.toml")).setup().opening()
    assert (state.round, [unit.wounds for unit in state.units], state.units[1].base.facing) == (
        2,
        [2, 2],
        180,
    )


def test_a_name_of_digits_is_still_a_name_in_what_is_due(tmp_path):
    text = POSITION.replace("Mob", "007").replace("round = 2", 'due = [["hold-nerve", "007", 2]]')
    (tmp_path / "stand.toml").write_text(text)
    assert load_scenario(str(tmp_path / "stand.toml")).setup().opening().agenda[1].args == (1, 2)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("round = 2", "round = 9", "the game has only 5"),
        ('"Mob"', '"rex"', "a name of its own"),
        ("[30, 47]", "[17, 43]", "Rex: it overlaps Mob"),
        ("[32, 47]", "[30.2, 47]", "two of its models overlap"),
        ("[32, 47]", "[nan, 43]", "Mob|at"),
        ("[32, 47]", "[320, 43]", "wholly on the table"),
        ("wounds = 2", "wounds = 6", "has only 5"),
        ("wounds = 2 }", "wounds = 2 }, {}", "only infantry come in squads"),
        ("side = 1", "side = 1, lamed = 1", "only a vehicle"),
        ("side = 1", "side = 1, profile = { front = 12 }", "characteristic"),
        ("side = 1", "side = 1, profile = { save = 9 }", "save goes from 0 to 6"),
        ("round = 2", 'runner = "Rex"', "no gargantuan creature"),
        ("round = 2", 'melees = [["Rex", "Rex"]]', "must be enemies"),
        ("round = 2", 'acting = { unit = "Mob" }', "the side whose turn it is"),
        ("round = 2", 'due = [["result"]]', "the rest of one charge"),
        ("round = 2", 'due = [["close", "Rex"]]', "a name and a name"),
        ("round = 2", 'fight = { units = ["Rex", "Mob"] }', "then its result"),
        ("round = 2", 'phase = "scoring"\nending = true', "belong to the activations"),
    ],
)
def test_a_mistake_in_a_position_is_named(tmp_path, old, new, words):
    (tmp_path / "stand.toml").write_text(POSITION.replace(old, new))
    with pytest.raises(BadInput, match=words):
        load_scenario(str(tmp_path / "stand.toml"))
