"""Charges, volleys, artillery, breath and spells, by mouse and keys."""

import pytest

from game.rules.battle import orders
from tests.ui.battle.forces import crossbowmen, knights, margrave, orcs, spearmen, unit, warboss
from tests.ui.reading import assert_legible, words_on


def test_a_charge_shows_both_sides_odds_and_is_declared_with_a_click(play):
    game = play(knights(), orcs((22, 14), gear=["bow"]))
    game.hover("Orcs")
    assert "In the front" in game.odds and "stand and shoot" in game.odds
    assert [bar.label.split(":")[0] for bar in game.battle.preview.tip.bars] == ["Knights", "Orcs"]
    assert_legible(game.screen.odds)
    game.click_on("Orcs")
    assert game.last_order == orders.Charge(0, game.model("Orcs").id)


def test_a_charge_that_would_fail_asks_first(play):
    game = play(spearmen(), knights((12, 4)), orcs((22, 14)))
    game.click_on("Spearmen")
    game.click_on("Orcs")
    assert "Out of reach" in game.screen.prompt_bar.values.question
    game.choose("Think again")
    assert not game.state.charges
    game.click_on("Orcs")
    game.choose("Charge anyway")
    assert game.last_order == orders.Charge(0, game.model("Orcs").id)


def test_a_click_on_the_ground_says_that_charges_come_first(play):
    game = play(knights(), orcs((22, 14)))
    game.click_on((14, 12))
    assert "Charges are declared first" in words_on(game.screen.toast)


def test_a_volley_shows_the_odds_that_it_then_rolls(play):
    game = play(crossbowmen(), orcs(), phase="shooting", dice=(6, 6, 1, 1, 1, 6, 6))
    game.hover("Orcs")
    assert "5 SHOTS: 0.83 WOUNDS" in game.odds  # 5 shots, hitting on 5+ and wounding on 4+
    game.click_on("Orcs")
    assert game.model("Orcs").count == 13


def test_a_character_who_cannot_be_picked_out_says_why(play):
    game = play(crossbowmen(), orcs(), warboss(joins="Orcs"), phase="shooting")
    assert game.hover("Warboss").refusal.rule.startswith("character.")
    assert "cannot be picked out" in words_on(game.screen.objection)


@pytest.mark.parametrize(
    ("shooter", "key", "words", "kind"),
    [
        (unit("Gun", "cannon", (10, 14)), "x", "17% Misfire", orders.Bombard),
        (unit("Gun", "cannon", (20, 14)), "b", "Grapeshot", orders.Breathe),
        (unit("Engine", "stone-thrower", (10, 14)), "x", "28% On the spot", orders.Bombard),
        (unit("Engine", "bolt-thrower", (10, 14)), "s", "1 SHOT", orders.Shoot),
        (margrave((22, 14), mount="dragon"), "b", "Breathe", orders.Breathe),
        (unit("Mage", "wizard", (14, 14), spell="fires-of-uzhul"), "k", "7+ to cast: 58%", orders.Cast),
    ],
)
def test_each_weapon_is_previewed_and_fired(play, shooter, key, words, kind):
    game = play(shooter, orcs(), phase="shooting")
    game.key(key)
    game.hover("Orcs")
    assert words in game.odds
    game.click_on("Orcs")
    assert isinstance(game.last_order, kind)


def test_a_spell_on_the_caster_is_cast_by_its_key(play):
    game = play(unit("Mage", "wizard", (14, 14), spell="luck-of-shemtek"), orcs(), phase="shooting")
    assert "Press K" in game.screen.advice.values.words
    game.key("k")
    assert game.last_order == orders.Cast(0)
