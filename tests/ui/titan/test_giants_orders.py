"""Orders given to giants and lesser units with the mouse and the keys, and what is shown before them."""

import math
from concurrent.futures import Future
from fractions import Fraction

import pygame
import pytest

from game.rules.titan.orders import Charge, Done, Move, Shoot, Strike
from game.rules.titan.state import Phase
from game.ui.art.miniatures import WRECKED
from game.ui.hud.odds_tip import Share
from game.ui.table.labelling import Labels
from game.ui.theatre.playback import Pace
from game.ui.titan.controls import tolls
from game.ui.titan.controls.commander import AT_REST
from tests.ui.reading import assert_legible
from tests.ui.titan.commanding import unit

MISSES = [1] * 60
BANEBLADE = unit("baneblade", 10, 16)
KNIGHT = unit("knight-paladin", 30, 10, 1)
GUARD = unit("guardsman", 28, 24, 1, count=10)


def test_units_are_dragged_and_turned_in_deployment(play):
    game = play(BANEBLADE, KNIGHT, phase="deployment")
    game.drag_from("Baneblade", (12, 10))
    game.key("e")
    base = game.unit("Baneblade").base
    assert math.dist(base.at, (12, 10)) < 0.2 and base.facing == 15
    assert game.hover((0.5, 20)).refusal.rule == "titan.deploy"
    game.key("z")
    assert game.unit("Baneblade").base.facing == 0
    game.key("space")
    assert (game.state.phase, game.state.active) == (Phase.DEPLOYMENT, 1)


def test_a_click_on_an_enemy_stands_and_shoots_with_every_gun(play):
    game = play(BANEBLADE, KNIGHT, dice=MISSES)
    game.click_on("Knight Paladin")
    assert game.last_order == Shoot(0, 1) and game.state.active == 1


def test_fire_is_split_by_picking_guns(play):
    game = play(BANEBLADE, KNIGHT, GUARD, dice=MISSES)
    game.key("1")
    game.use("Demolisher")
    lit = [label for label, button in game.buttons.items() if button.active]
    assert lit == ["Baneblade cannon", "Demolisher"]
    game.click_on("Knight Paladin")
    assert game.last_order == Shoot(0, 1, (0, 1))
    assert "already" in game.buttons["Demolisher"].refusal and "has shot" in game.buttons["Move"].refusal
    assert game.battle.advice().lead == "2 guns to fire"
    assert_legible(game.screen.action_bar)
    game.click_on("Guardsmen")
    assert game.last_order == Shoot(0, 2) and game.state.active == 1


def test_a_shot_shows_the_quadrant_and_why_a_gun_is_silent(play):
    game = play(BANEBLADE, unit("knight-paladin", 30, 16, 1, facing=0))
    tip = game.hover("Knight Paladin").tip
    assert tip.remarks == ["Heavy bolters: S5 cannot harm rear armour 12."]
    assert sum(share.chance for share in tip.bars[0].shares) == 1 and not tip.bars[0].samples
    assert_legible(game.screen.odds)


def test_the_odds_of_a_shot_are_exact(play):
    game = play(unit("marine", 10, 16), unit("guardsman", 20, 16, 1))
    slain = Fraction(2, 3) * Fraction(2, 3) * Fraction(5, 6)
    assert game.hover("Guardsman").tip.bars[0].shares[-1] == Share("Slain", tolls.DESTROYED, slain)
    assert "Hit 3+ Wound 3+ Save 6+" in " ".join(game.odds.split())


def test_the_window_goes_on_while_odds_are_worked_out(play, monkeypatch):
    game, slow = play(BANEBLADE, KNIGHT, dice=MISSES), Future()
    monkeypatch.setattr(tolls, "_ordered", lambda attack: slow)
    game.point(game.pixel("Knight Paladin"))
    assert tolls.WORKING in game.odds
    game.click_on("Knight Paladin")
    assert game.last_order == Shoot(0, 1)


def test_a_plain_click_stops_short_to_keep_the_guns_and_the_move_tool_does_not(play):
    game = play(BANEBLADE, KNIGHT)
    game.hover((20, 16))
    assert {"Move 5.9 in", "Fires all its guns"} <= set(game.words_on_table)
    game.key("m")
    assert {"Move 6 in", "Fires 2 of its 4 guns"} <= set(game.words_on_table)
    game.click_on((20, 16))
    assert game.state.acting.inches == 6 and game.screen.advice.values.lead == "2 guns to fire"
    for number in "123":
        game.key(number)
    assert game.hover("Knight Paladin").refusal.rule == "super-heavy.weapons"
    game.key("z")
    assert game.unit("Baneblade").centre == (10, 16) and game.selected == "Baneblade"


def test_a_vehicle_is_faced_by_a_drag_or_by_keys(play):
    game = play(BANEBLADE, KNIGHT)
    game.drag(game.pixel((15, 16)), game.pixel((9, 16)), let_go=False)
    assert "Shows rear armour 12 to Knight Paladin" in game.words_on_table
    game.press("escape")
    game.drag_from((15, 16), (15, 22))
    assert game.unit("Baneblade").base.facing == 90
    game.key("z")
    game.key("q")
    game.key("q")
    game.click_on("Baneblade")
    assert game.last_order == Move(0, (10, 16), 330)


def test_a_squad_is_told_what_a_move_costs_and_gains(play):
    game = play(unit("guardsman", 10, 16, count=10), KNIGHT, objectives=[[15, 16]])
    game.hover((15, 16))
    assert {"The lascannon cannot fire", "Objective 1: 80 points to 0"} <= set(game.words_on_table)


def test_weak_armour_is_no_worry_before_those_who_cannot_harm_it(play):
    game = play(BANEBLADE, unit("marine", 14, 4, 1, count=5))
    game.hover((15, 16))
    assert "Fires all its guns" in game.words_on_table
    assert not [words for words in game.words_on_table if words.startswith("Shows")]


def test_a_squad_looks_about_only_once_the_pointer_rests(play):
    def is_labelled():
        return any(isinstance(mark, Labels) for mark in game.battle.preview.marks)

    game = play(unit("guardsman", 10, 16, count=10), KNIGHT)
    assert game.hover((15, 16)).ghosts and not is_labelled()
    for _ in range(AT_REST):
        game.frame()
    assert is_labelled()


def test_the_card_folds_while_it_would_hide_a_unit_and_opens_when_pointed_at(play):
    game = play(unit("baneblade", 5, 28), unit("knight-paladin", 44, 4, 1))
    card, baneblade = game.screen.card, game.pixel("Baneblade")
    game.screen.draw(game.app.surface)
    assert card.is_folded and not card.covers(baneblade)
    assert_legible(card)
    game.point(card.rect.center)
    game.screen.draw(game.app.surface)
    assert not card.is_folded and card.covers(baneblade)
    game.point(baneblade)
    game.screen.draw(game.app.surface)
    assert card.is_folded


def test_the_card_stays_open_over_empty_ground(play):
    game = play(unit("baneblade", 40, 6), unit("knight-paladin", 10, 4, 1))
    game.screen.draw(game.app.surface)
    assert game.screen.card.values and not game.screen.card.is_folded


def test_a_wide_table_fills_most_of_a_small_window(play):
    game = play(BANEBLADE, KNIGHT, phase="deployment")
    assert game.camera.zoom * 32 > 0.75 * game.camera.viewport.height


def test_shift_slows_the_pace_without_a_pass_through_instant(play):
    game = play(BANEBLADE, KNIGHT)
    game.set_pace(Pace.FAST)
    game.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=0, unicode=""))
    game.press("p")
    assert game.battle.playback.pace is Pace.NORMAL


def test_a_wreck_is_seen_in_a_game_as_it_is_in_a_replay(play):
    game = play(unit("tank", 10, 16), unit("baneblade", 30, 16, 1, lost=4), dice=[6, 6, 4, 1])
    game.set_pace(Pace.NORMAL)
    game.key("1")
    game.click(game.pixel("Baneblade"))
    game.until(lambda: not game.battle.shown.units[1].is_in_play, seconds=0.2)
    assert [ghost.look.posture for ghost in game.screen.scene().ghosts] == [WRECKED]


def test_an_advance_rolls_first_and_leaves_a_super_heavy_one_gun(play):
    game = play(BANEBLADE, KNIGHT, dice=[4])
    game.key("r")
    game.hover((22, 16))
    assert {"Advance 10 in", "Fires 1 of its 4 guns"} <= set(game.words_on_table)
    game.click_on((22, 16))
    assert game.unit("Baneblade").centre == pytest.approx((20, 16), abs=0.1)
    game.key("space")
    assert game.state.active == 1


def test_a_charge_shows_the_defensive_fire_and_both_sides_blows(play):
    game = play(unit("stompa", 14, 10), KNIGHT, dice=MISSES)
    game.key("c")
    tip = game.hover("Knight Paladin").tip
    assert tip.remarks[0].startswith("Defensive fire: Hit 4+") and "They strike first." in tip.remarks
    assert [bar.label.split(":")[0] for bar in tip.bars] == ["Your blows", "Their blows"]
    assert_legible(game.screen.odds)
    game.click_on("Knight Paladin")
    assert game.last_order == Charge(0, 1) and game.state.bonds


def test_a_giant_with_no_gun_charges_at_a_plain_click(play):
    game = play(unit("knight-rampager", 16, 10), KNIGHT, GUARD, dice=MISSES)
    game.click_on("Knight Paladin")
    assert game.last_order == Charge(0, 1)


def test_a_bound_unit_can_only_fight(play):
    game = play(unit("stompa", 22, 10, fights="Knight Paladin"), KNIGHT, dice=MISSES)
    game.key("m")
    assert "bound in melee" in game.screen.toast.values[0]
    game.click_on("Knight Paladin")
    assert game.last_order == Strike(0)


def test_space_asks_twice_before_it_gives_up_the_selected_units_activation(play):
    game = play(BANEBLADE, unit("marine", 10, 6, count=5), KNIGHT)
    game.key("tab")
    game.key("space")
    assert game.state.active == 0
    game.key("space")
    assert game.last_order == Done(1) and game.state.active == 1


def test_one_unit_acts_at_a_time(play):
    game = play(BANEBLADE, unit("marine", 10, 6, count=5), KNIGHT)
    game.click_on((15, 16))
    game.click_on("Marines")
    assert game.selected == "Baneblade" and "one unit acts at a time" in game.screen.toast.values[0]


def test_an_enemy_is_looked_at_once_the_unit_is_let_go(play):
    game = play(BANEBLADE, KNIGHT)
    game.click_on((20, 20), pygame.BUTTON_RIGHT)
    game.click_on("Knight Paladin")
    assert "Charge 18 in" in game.words_on_table and not game.unit("Baneblade").has_acted
