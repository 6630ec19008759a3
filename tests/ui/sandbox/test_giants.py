"""A sandbox of giants, worked with the mouse and the keys."""

import pytest

from game.scenarios.lessons.playing import perform_file
from game.scenarios.sandbox.folders import user_lessons
from game.ui.app import Screen
from tests.scenarios.sandbox.titan_bench import TitanBench
from tests.ui.sandbox.hands import Hands

MOST_DICE = 30


@pytest.fixture
def bench():
    return TitanBench()


@pytest.fixture
def hands(bench):
    hands = Hands.on(bench.match, bench.game)
    yield hands
    hands.app.show(Screen())


def test_a_shot_is_set_out_rolled_by_hand_and_saved(bench, hands):
    hands.add("armiger", (20, 16))
    hands.add("guardsmen", (28, 16), side=1)
    hands.add("objective", (24, 20))
    hands.click(hands.pixel((24, 20)))
    hands.tap("set", "holder", 1)
    hands.click(hands.pixel((20, 16)))
    hands.tap("step", "wounds", -1)
    hands.tap("step", "lamed", 1)
    hands.tap("set", "weapon-1", "lost")
    hands.press("e")
    hands.press("delete")
    hands.press("z")
    hands.drag(hands.pixel((28, 16)), hands.pixel((28, 14)))
    armiger, squad = bench.state.in_play
    assert (armiger.wounds, armiger.movement, armiger.lost_weapons, armiger.base.facing) == (2, 5, {1}, 15)
    assert squad.centre == pytest.approx((28, 14), abs=0.1) and bench.state.holding.holders == (1,)
    hands.play()
    for key in ("y", "space", "y"):
        hands.press(key)
    hands.click(hands.pixel(squad.base.at))
    for _ in range(MOST_DICE):
        if bench.game.is_between_rules:
            break
        hands.until(lambda: hands.battle.playback.caught_up)
        hands.frame()
        hands.press("1" if "save" in bench.game.pending.purpose else "6")
    assert bench.unit("Guardsmen").count < 10
    hands.until(lambda: hands.battle.playback.caught_up)
    hands.press("f2")
    hands.tap("save", "lesson")
    hands.enter("Sixes")
    (path,) = user_lessons()
    assert perform_file(path).end.units == bench.state.units
