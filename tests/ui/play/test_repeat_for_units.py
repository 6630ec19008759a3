"""Repeat, among regiments and giants."""

import pytest

from game.rules.titan.orders import Shoot
from tests.ui.battle import driving, forces
from tests.ui.battle.conftest import opened  # noqa: F401
from tests.ui.titan import commanding


def test_a_regiment_advances_as_the_last_did(opened):  # noqa: F811
    units = forces.spearmen(), forces.crossbowmen((10, 5)), forces.orcs()
    opened.append(game := driving.open_position(*units, phase="movement"))
    game.click_on((13, 14))
    game.key("tab")
    game.key(".")
    assert game.unit("Crossbowmen").block.at == pytest.approx((13, 5), abs=0.1)


def test_a_giant_shoots_at_the_last_ones_target(opened):  # noqa: F811
    tanks = [commanding.unit("baneblade", 10, y) for y in (5, 14, 23)]
    opened.append(
        game := commanding.open_position(*tanks, commanding.unit("knight-paladin", 30, 10, 1), dice=[1] * 999)
    )
    game.click_on("Knight Paladin")
    for key in ("h", "."):
        game.key(key)
    assert game.last_order == Shoot(1, 3)


def test_a_regiments_charge_that_would_fail_is_not_repeated(opened):  # noqa: F811
    units = forces.knights((16, 14)), forces.spearmen((20, 24)), forces.orcs(), forces.goblins((26, 24))
    opened.append(game := driving.open_position(*units, phase="charges"))
    game.click_on("Orcs")
    game.choose("Hold")
    game.key(".")
    assert game.screen.toast.values.words == "The charge of Spearmen would fail."
