"""Each edit of a battle of regiments, and the files that are saved from one."""

import pytest

from game.engine.journal import Rolled
from game.engine.requests import Refusal
from game.files.errors import BadInput
from game.files.places import ASSETS, MAPS
from game.rules.battle.orders import Charge, EndPhase
from game.rules.battle.pieces import Mark, Office, Reaction, Where
from game.rules.battle.state import Do, Phase
from game.rules.battle.victory import score
from game.scenarios.battle.workshop import WORKSHOP
from game.scenarios.lessons.playing import perform_file
from game.scenarios.sandbox.saving import save_lesson, save_scenario
from game.scenarios.sandbox.sources import source_at
from game.scenarios.scenario import load_scenario
from game.table.blocks import Face, gap
from tests.scenarios.sandbox.battle_bench import BattleBench
from tests.scenarios.sandbox.test_battle_at_random import check_sound


@pytest.fixture
def bench():
    """Twenty soldiers with their front at x = 16, and twenty orcs with theirs at 22."""
    bench = BattleBench()
    bench.add("soldier", (14, 16))
    bench.add("orc", (24, 16), side=1)
    return bench


def members(bench, name):
    return [each.name for each in bench.unit(name).members]


def foes(bench, name):
    return [each.lead.name for each in bench.state.opponents(bench.unit(name))]


def rules_rolled(bench):
    return [entry.rule for entry in bench.game.entries() if isinstance(entry, Rolled)]


def due(bench):
    return [job.do for job in bench.state.agenda]


def test_a_map_begins_with_the_rules_of_its_scenario():
    grounds = [source_at(MAPS / f"{name}.tmx").loaded() for name in ("dragon-at-the-ford", "mule-train")]
    assert [each.ruleset for each in grounds] == ["battle", "skirmish"]
    assert all({"battle", "skirmish"} <= set(each.rulesets) for each in grounds)


def test_everything_in_stock_can_be_added_wholly_on_the_table():
    blank = BattleBench().state
    for stock in WORKSHOP.stock(blank):
        state = WORKSHOP.add(blank, stock.key, 1, (-5, 99)).state
        check_sound(state)
        assert stock.label in [each.name for each in state.army(1)[0].members]


def test_a_unit_that_is_dropped_on_an_enemy_fights_that_face_until_it_is_moved_off(bench):
    edit = bench.do("move", "Soldiers", (24, 12))
    assert edit.words == "Soldiers are moved, in combat with Orcs."
    assert [each.face for each in bench.state.contacts] == [Face.RIGHT]
    assert bench.unit("Soldiers").block.facing == 90
    bench.set("Orcs", "files", 7)
    assert foes(bench, "Orcs") == ["Soldiers"]
    assert gap(bench.unit("Soldiers").block, bench.unit("Orcs").block) < 0.05
    bench.do("move", "Orcs", (40, 16))
    assert bench.state.contacts == ()


@pytest.mark.parametrize("key, value", [("side", "0"), ("mark-fleeing", True), ("slain", True)])
def test_a_combat_ends_when_one_side_can_fight_no_more(bench, key, value):
    bench.do("move", "Soldiers", (20, 16))
    bench.set("Orcs", key, value)
    assert bench.state.contacts == ()


def test_numbers_and_files_change_behind_the_same_front(bench):
    for key, value in (("count", 30), ("fallen", 4), ("files", 10), ("standard", True)):
        bench.set("Soldiers", key, value)
    unit = bench.unit("Soldiers")
    assert (unit.block.at, unit.formation.ranks) == ((16, 16), (10, 10, 10))
    assert (unit.lead.mustered, unit.lead.points) == (34, 34 * 6 + 10)


def test_a_champion_has_his_units_gear_and_goes_where_it_goes(bench):
    bench.set("Soldiers", "champion", True)
    bench.set("Soldiers", "mount", "warhorse")
    bench.set("Soldiers", "gear", ("light-armour", "barding", "lance", "heavy-armour"))
    champion = bench.model("Soldier champion")
    assert [each.id for each in champion.kit.gear] == ["barding", "lance", "heavy-armour", "hand-weapon"]
    assert (champion.office, champion.kit) == (Office.CHAMPION, bench.model("Soldiers").kit)
    bench.do("move", "Soldier champion", (15, 6))
    assert bench.unit("Soldiers").block.at == (16, 6)
    bench.set("Soldiers", "mount", "boar")
    with pytest.raises(Refusal, match="Only a horse wears barding"):
        bench.set("Soldiers", "gear", ("barding",))
    bench.do("copy", "Soldiers")
    assert members(bench, "Soldiers 2") == ["Soldiers 2", "Soldier champion 2"]


def test_a_character_joins_and_leaves_by_hand_or_by_his_field(bench):
    assert bench.add("hero", (14, 16)).words == "Hero joins Soldiers."
    bench.do("move", "Hero", (5, 5))
    assert members(bench, "Hero") == ["Hero"] and bench.unit("Hero").block.centre == (5, 5)
    bench.set("Hero", "joins", str(bench.model("Soldiers").id))
    bench.add("assassin", (14, 16))
    assert members(bench, "Hero") == ["Soldiers", "Hero", "Assassin"]
    assert bench.model("Assassin").has(Mark.HIDDEN)
    bench.do("remove", "Soldiers")
    assert [unit.lead.name for unit in bench.state.army(0)] == ["Hero", "Assassin"]
    assert score(bench.state, 1).total == 0


def test_a_new_mount_takes_over_its_riders_combat(bench):
    bench.add("lord", (21.5, 16))
    edit = bench.set("Lord", "mount", "griffon")
    assert edit.handle == bench.handle("Griffon") and foes(bench, "Orcs") == ["Griffon"]
    bench.set("Lord", "mount-hurt", 3)
    bench.set("Lord", "hurt", 1)
    assert (bench.model("Griffon").wounds, bench.model("Lord").wounds) == (1, 2)
    bench.set("Lord", "mount", "")
    assert foes(bench, "Orcs") == ["Lord"] and score(bench.state, 1).total == 0


def test_a_monster_whose_rider_is_slain_tests_and_he_can_be_put_back_on_it(bench):
    bench.add("wyvern", (36, 6), side=1)
    bench.set("Wyvern", "rider", "orc-warboss")
    bench.set("Orc warboss", "slain", True)
    assert bench.model("Orc warboss").where is Where.SLAIN
    assert bench.model("Wyvern").reaction is Reaction.UNTESTED and Do.TEST_MASTERLESS in due(bench)
    (lost,) = [each for each in WORKSHOP.stock(bench.state) if each.group == "Off the table"]
    assert bench.add(lost.key, (36, 6)).words == "Orc warboss rides Wyvern."
    bench.play_on()
    assert bench.model("Wyvern").reaction is None and "monster.masterless" not in rules_rolled(bench)


def test_a_wrecked_machine_comes_back_with_its_crew(bench):
    bench.add("cannon", (5, 5))
    bench.set("Cannon", "crew-count", 2)
    bench.set("Cannon", "slain", True)
    (lost,) = [each for each in WORKSHOP.stock(bench.state) if each.group == "Off the table"]
    bench.add(lost.key, (5, 25))
    assert bench.unit("Cannon").troops.count == 2


def test_a_new_wizard_rolls_for_his_spell_unless_he_is_given_one(bench):
    bench.add("wizard", (5, 5))
    assert due(bench).count(Do.LEARN_SPELL) == 1
    bench.set("Wizard", "spell", "fires-of-uzhul")
    assert Do.LEARN_SPELL not in due(bench)


def test_a_charge_outlasts_an_edit_but_not_its_target(bench):
    bench.play_on()
    bench.answer(Charge(0, 1))
    bench.answer("hold")
    bench.do("turn", "Orcs", 0)
    assert [each.face for each in bench.state.charges] == [Face.REAR]
    bench.do("remove", "Orcs")
    assert bench.state.charges == ()


def test_going_back_a_phase_makes_everyone_fresh(bench):
    bench.set("Soldiers", "spent", 4)
    bench.set(None, "phase", "shooting")
    bench.set(None, "round", 3)
    assert (bench.state.phase, bench.state.turn, bench.model("Soldiers").spent) == (Phase.SHOOTING, 5, 4)
    bench.set(None, "phase", "movement")
    assert bench.model("Soldiers").spent == 0


def test_an_enemy_put_near_in_the_movement_phase_stops_a_march(bench):
    bench.do("move", "Orcs", (44, 16))
    bench.play_on()
    bench.answer(EndPhase())
    assert not bench.unit("Soldiers").has(Mark.HEMMED)
    bench.do("move", "Orcs", (24, 16))
    assert bench.unit("Soldiers").has(Mark.HEMMED)


def test_a_round_of_combat_begins_again_unless_only_a_wound_is_corrected(bench):
    bench.add("hero", (14, 16))
    bench.do("move", "Soldiers", (20, 16))
    bench.set(None, "phase", "melee")
    bench.play_at_random(2)
    fight = bench.state.fight
    bench.set("Hero", "hurt", 1)
    assert fight and bench.state.fight == fight
    bench.set("Orcs", "count", 10)
    assert bench.state.fight is None and due(bench) == [Do.PAUSE, Do.OPEN_COMBAT, Do.END_TURN]


def test_a_lesson_can_be_edited_before_its_first_turn_and_after_its_end():
    lesson = perform_file(ASSETS / "lessons" / "battle" / "counting-the-cost.toml")
    assert lesson.end.outcome
    for state in (lesson.start, lesson.end):
        edited = WORKSHOP.add(state, "hero", 0, (2, 2)).state
        assert edited.outcome is None and edited.turn == lesson.end.turn
        assert edited.agenda[-1].do is Do.END_TURN


def test_a_scenario_needs_both_sides_and_keeps_its_options(bench, tmp_path):
    path = tmp_path / "mine.toml"
    bench.make(WORKSHOP.switch(bench.state, "overkill", "true"))
    bench.set(None, "rounds", 2)
    save_scenario(bench.match, bench.game, "Mine", path)
    setting = load_scenario(str(path)).setup().setting
    assert (setting.options.overkill, setting.rounds, setting.practice) == (True, 2, False)
    bench.do("remove", "Orcs")
    with pytest.raises(BadInput, match="a unit of each side"):
        save_scenario(bench.match, bench.game, "Mine", path)


@pytest.mark.parametrize(
    "old, new, complaint",
    [
        ("at = [22.0, 16.0]", "at = [15.0, 16.0]", "Soldiers: it overlaps Orcs"),
        ("at = [22.0, 16.0]", "", "Orcs: give it one of `at`, `joins` and `rides`"),
        ('name = "Orcs"', 'name = "Soldiers"', "each needs a name of its own"),
        ('name = "Orcs"', 'name = "Orcs"\nfallen = 20', "fallen: too many"),
        ('phase = "start"', 'phase = "start"\ndue = [["rout"]]', "rout cannot be done"),
        ('phase = "start"', 'phase = "start"\ncontacts = [["Orcs", "Soldiers", "front"]]', "is not against"),
    ],
)
def test_a_position_that_the_rules_cannot_go_on_from_is_refused(bench, tmp_path, old, new, complaint):
    save_lesson(bench.match, bench.game, "Mine", path := tmp_path / "mine.toml")
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(BadInput, match=complaint):
        perform_file(path)
