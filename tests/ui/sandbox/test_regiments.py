"""A sandbox of regiments, worked with the mouse and the keys."""

import pytest

from game.scenarios.lessons.playing import perform_file
from game.scenarios.sandbox.folders import user_lessons
from game.ui.app import Screen
from game.ui.table.marks import Ring
from game.ui.table.oblongs import Oblong
from tests.scenarios.sandbox.battle_bench import BattleBench
from tests.ui.sandbox.hands import Hands


@pytest.fixture
def bench():
    return BattleBench()


@pytest.fixture
def hands(bench):
    hands = Hands.on(bench.match, bench.game)
    yield hands
    hands.app.show(Screen())


def test_a_combat_is_set_out_undone_played_and_saved(bench, hands):
    hands.add("soldiers", (21, 16))
    hands.add("orcs", (28, 16), side=1)
    hands.add("assassin", (21, 16))
    hands.click(hands.pixel((21, 14)))
    rings = [mark.base for mark in hands.scene.marks if isinstance(mark, Ring)]
    assert Oblong.of(bench.unit("Soldiers").block) in rings
    hands.tap("step", "files", 1)
    hands.pick("gear", "halberd")
    hands.press("delete")
    hands.press("z")
    hands.drag(hands.pixel((28, 16)), hands.pixel((25, 16)))
    soldiers = bench.unit("Assassin").lead
    assert (soldiers.files, soldiers.weapon.id, len(bench.state.contacts)) == (6, "halberd", 1)
    hands.tap("tab", "table")
    hands.tap("set", "phase", "melee")
    hands.press("f2")
    hands.until(lambda: hands.battle.question and not hands.battle.guarded, seconds=1)
    bench.play_at_random(6)
    hands.press("f2")
    hands.tap("save", "lesson")
    hands.enter("Halberds")
    (path,) = user_lessons()
    assert "challenge.assassin" in perform_file(path).lesson.shows
