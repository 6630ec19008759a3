"""The sandbox, worked with the mouse and the keys."""

import pygame
import pytest

from game.engine.journal import Rolled
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.state import Phase
from game.scenarios.lessons.playing import perform_file
from game.scenarios.records import RecordWriter
from game.scenarios.records.file import decode
from game.scenarios.sandbox.folders import user_lessons, user_scenarios
from game.scenarios.skirmish.workshop.stock import goods
from game.ui.app import Screen
from game.ui.sandbox.controls import spot
from game.ui.skirmish.stagecraft import STAGECRAFT
from tests.scenarios.sandbox.bench import Bench
from tests.ui.reading import words_on
from tests.ui.sandbox.hands import Hands


@pytest.fixture
def bench():
    return Bench.blank("finders-keepers.tmx")


@pytest.fixture
def hands(bench):
    bench.add("mercenaries/swordsman", (24, 24))
    bench.add("orcs/hero-0", (30, 24), side=1)
    hands = Hands.on(bench.match, bench.game)
    yield hands
    hands.app.show(Screen())


def names(hands):
    return [model.name for model in hands.state.on_table()]


def test_an_empty_table_is_filled_by_clicking_searching_and_dragging(bench):
    hands = Hands.on(bench.match, bench.game)
    hands.press("space")
    assert hands.is_editing and hands.toast == "Put a model on the table first."
    hands.tap("stock", "mercenaries/captain")
    hands.point(hands.pixel((24, 24)))
    assert [piece.opacity < 1 for piece in hands.scene.pieces.values()] == [True] and names(hands) == []
    hands.click(hands.pixel((24, 24)), pygame.BUTTON_RIGHT)
    hands.click(hands.pixel((24, 26)))
    hands.drag(hands.panel.spots[spot("stock", "mercenaries/marksman")].center, hands.pixel((24, 22)))
    hands.add("troll", (30, 24), side=1)
    assert names(hands) == ["Captain", "Captain 2", "Marksman", "Troll"]
    assert hands.model("Marksman").at == pytest.approx((24, 22), abs=0.05)
    assert hands.model("Troll").side == 1
    for _ in range(4):
        hands.press("z")
    assert names(hands) == [] and hands.is_editing and not hands.scene.pieces


def test_drag_turn_copy_and_remove(hands):
    hands.drag(hands.pixel("Gorrak"), hands.pixel((30, 26)))
    assert hands.model("Gorrak").at == pytest.approx((30, 26), abs=0.08)
    hands.press("e")
    assert hands.model("Gorrak").base.facing == 195
    hands.press("q")
    hands.drag(hands.pixel((28.2, 26)), hands.pixel((30, 22)))
    assert hands.model("Gorrak").base.facing == pytest.approx(270, abs=2)
    hands.press("c")
    hands.select("Gorrak")
    hands.press("delete")
    assert names(hands) == ["Swordsman", "Gorrak 2"]
    hands.press("escape")
    assert hands.menus == [1]


def test_the_inspector_names_arms_mounts_and_wounds(hands):
    hands.tap("tab", "thing")
    hands.tap("select", 0)
    hands.tap("type", "name")
    hands.press("z")
    hands.enter("Gorrak")
    assert hands.toast == "Another model is called Gorrak." and len(names(hands)) == 2
    hands.tap("type", "name")
    hands.type("{Hans}")
    hands.tap("step", "stat-wounds", 1)
    hands.tap("step", "wounds", -1)
    hands.pick("weapons", "lance")
    hands.tap("drop", "weapons", 0)
    hands.pick("skills", "combat rid")
    hands.pick("mount", "warhorse")
    hands.tap("flip", "ride")
    hands.tap("set", "posture", "reared")
    hans = hands.model("{Hans}")
    assert (hans.wounds, hans.profile.wounds, hans.state, hans.kit.rides) == (1, 2, Fate.REARED, ())
    assert (hans.grip.main.id, hans.kit.traits[-1].id) == ("lance", "combat-riding")
    assert hans.mount.kit.species == "warhorse"
    hands.tap("set", "posture", "out")
    hands.add("hans", (24, 26))
    assert hands.model("{Hans}").mount and hands.model("{Hans}").state is Fate.UNHARMED


def test_any_model_has_a_card_for_the_inspector():
    for key in (key for key, each in goods().items() if not each.called and "hero-" not in key):
        one = Bench.blank()
        one.add(key, (10, 10))
        assert STAGECRAFT.facts(one.state, 0).name == goods()[key].stock.label


def test_the_turn_and_the_options_are_set_and_play_goes_on_from_there(hands):
    hands.tap("tab", "table")
    for key in (("set", "side", 1), ("set", "phase", "movement"), ("flip", "rout")):
        hands.tap(*key)
    hands.tap("flip", "option:ride-indoors")
    hands.tap("set", "option:rider-arc", "front")
    hands.tap("type", "option:gold")
    hands.enter("600x")
    hands.click_spot(hands.screen.top_bar, next(key for key in hands.screen.top_bar.spots if key != "menu"))
    hands.settle()
    state, options = hands.state, hands.state.options
    assert (hands.is_editing, hands.selected, state.phase) == (False, "Gorrak", Phase.MOVEMENT)
    assert (options.ride_indoors, options.rider_arc, options.gold) == (True, "front", 600)
    assert not state.setting.practice


def test_a_ruling_must_be_finished_or_undone_and_undo_goes_back_into_the_editor(hands):
    hands.add("swordsman", (30, 25))
    hands.drag(hands.pixel("Swordsman"), hands.pixel((30, 23)))
    hands.select("Gorrak")
    hands.tap("step", "stat-attacks", 1)
    hands.tap("step", "stat-initiative", 1)
    hands.tap("tab", "table")
    hands.tap("set", "phase", "melee")
    hands.play()
    hands.press("1")
    hands.settle()
    hands.press("f2")
    assert not hands.is_editing and "Finish it, or undo it" in hands.toast
    hands.press("z")
    hands.press("f2")
    assert hands.is_editing
    hands.press("z")
    assert hands.is_editing and hands.battle.session.question.rule == "sandbox"
    assert not any(isinstance(entry, Rolled) for entry in hands.battle.session.game.entries())


def test_a_game_that_is_saved_while_it_is_edited_opens_in_the_editor(hands):
    record = decode(RecordWriter().encode(hands.screen.record()))
    again = Hands.on(record.match, record.resume().game)
    assert again.is_editing and names(again) == ["Swordsman", "Gorrak"]


def test_a_lesson_and_a_scenario_are_saved_and_never_replaced_unasked(hands):
    hands.play()
    hands.click_on("Gorrak")
    hands.press("f2")
    hands.tap("save", "lesson")
    hands.enter("?")
    assert hands.app.top.widget.values == "The name needs a letter or a digit."
    hands.enter("Charge")
    hands.click_spot(hands.app.top.widget, "watch")
    (path,) = user_lessons()
    assert hands.watched == [path]
    assert perform_file(path).lesson.steps[0].order["do"] == "charge"
    hands.tap("save", "scenario")
    hands.enter("Charge")
    hands.press("return")
    (path,) = user_scenarios()
    path.write_text("mine")
    hands.tap("save", "scenario")
    hands.enter("charge")
    hands.press("return")
    assert path.read_text() == "mine"
    hands.press("return")
    hands.click_spot(hands.app.top.widget, "yes")
    assert 'name = "charge"' in path.read_text()


def test_no_tile_cuts_its_words_short(hands):
    hands.tap("tab", "add")
    for group in hands.editor.desk.groups():
        hands.editor.desk.group = group
        assert "…" not in words_on(hands.editor.panel), group
