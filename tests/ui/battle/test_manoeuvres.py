"""Deploying and moving, by mouse and keys."""

import pygame
import pytest

from game.rules.battle import orders
from game.rules.battle.state import Phase
from game.ui.table.labelling import page_of
from game.ui.table.pile import Pile
from tests.ui.battle.forces import captain, crossbowmen, margrave, orcs, spearmen, unit
from tests.ui.reading import words_on


@pytest.fixture
def moving(play):
    return lambda *units: play(*units, orcs(), phase="movement")


def test_a_click_ahead_advances_as_the_preview_says_and_undo_takes_it_back(moving):
    game = moving(spearmen())
    assert game.hover((13, 14)).action == "walk" and "Move 3 in" in game.words_on_table
    game.click_on((13, 14))
    assert game.unit("Spearmen").block.at == pytest.approx((13, 14), abs=0.1)
    assert game.screen.advice.values.lead == "Some move left"
    game.key("z")
    assert game.unit("Spearmen").block.at == (10, 14) and game.selected == "Spearmen"


@pytest.mark.parametrize(("key", "inches"), [("r", 8), ("m", 4)])
def test_a_far_click_goes_as_far_as_the_pace_allows(moving, key, inches):
    game = moving(spearmen(), captain((4, 4)))
    game.key(key)
    game.click_on((21, 14))
    assert game.unit("Spearmen").block.at == pytest.approx((10 + inches, 14), abs=0.1)


def test_the_next_button_takes_up_another_unit(moving):
    game = moving(spearmen(), captain((4, 4)))
    first = game.selected
    game.click_spot(game.screen.short_cuts, "next-model")
    assert game.selected != first


def test_wheeling_by_pointer_and_by_key(moving):
    game = moving(spearmen())
    game.key("e")
    assert game.unit("Spearmen").block.facing == pytest.approx(15)
    game.use("Wheel")
    game.click_on((20, 10))
    assert game.last_order.ahead == 0 and game.last_order.wheel < -15


def test_a_reform_sets_the_facing_and_the_files(moving):
    game = moving(spearmen(), captain((4, 4)))
    game.key("n")
    game.key("d")
    north = game.unit("Spearmen").block.centre[0], 8
    game.hover(north)
    assert "6 files, 3 ranks" in game.words_on_table
    game.click_on(north)
    assert (game.unit("Spearmen").block.facing, game.model("Spearmen").files) == (270, 6)


def test_a_flier_passes_over_a_regiment_and_a_drag_faces_it(moving):
    game = moving(margrave((6, 14)), spearmen((13, 14)))
    game.drag_from((19, 14), (19, 18))
    block = game.unit("Margrave").block
    assert block.centre == pytest.approx((19, 14), abs=0.1) and block.facing == 90


def test_a_character_joins_a_unit_with_a_click(moving):
    game = moving(captain((10, 10)), spearmen())
    assert game.hover("Spearmen").action == "join"
    game.click_on("Spearmen")
    assert game.model("Captain").joined == game.model("Spearmen").id


def test_a_character_is_led_out_and_told_of_his_shelter(moving):
    game = moving(spearmen(), captain(joins="Spearmen"))
    game.use("Lead out")
    game.hover((12, 10))
    assert "Sheltered by Spearmen" in game.words_on_table
    game.click_on((12, 10))
    assert game.model("Captain").joined is None


def test_the_labels_of_a_move_keep_clear_of_the_panels(moving):
    game = moving(spearmen(), captain(joins="Spearmen"), margrave((6, 5)))
    game.use("Lead out")
    game.screen.draw(pygame.display.get_surface())
    game.point((game.pixel((13, 14))[0], game.screen.card.rect.top - 10))
    [pile] = (mark for mark in game.scene.marks if isinstance(mark, Pile))
    cost, shelter = (slip.ink for slip in page_of([pile], (), game.camera).slips)
    assert cost.centery < shelter.centery and cost.union(shelter).collidelist(game.camera.panels) < 0


def test_the_preview_warns_of_what_a_move_costs_the_shooting(moving):
    game = moving(crossbowmen())
    game.hover((12, 14))
    assert "No shooting in this turn" in game.words_on_table


def test_a_march_near_the_enemy_is_refused_by_its_rule(moving):
    game = moving(spearmen((20, 14)))
    game.use("March")
    assert "enemy" in words_on(game.screen.toast)
    assert game.battle.commander.in_use.label == "Move"


def test_ending_moves_with_nobody_moved_takes_a_second_press(moving):
    game = moving(spearmen())
    game.key("space")
    assert (game.state.active, game.state.phase) == (0, Phase.MOVEMENT)
    game.key("space")
    assert game.state.active == 1


def test_tab_and_hold_go_round_the_units(moving):
    game = moving(spearmen(), crossbowmen((10, 5)))
    game.key("tab")
    assert game.selected == "Crossbowmen"
    game.key("h")
    assert game.selected == "Spearmen" and game.battle.commander.ready == [game.model("Spearmen").id]


def test_a_war_machine_is_moved_only_when_it_is_picked(moving):
    game = moving(unit("Gun", "cannon", (10, 5)), spearmen())
    assert game.battle.commander.ready == [game.model("Spearmen").id]
    game.click_on("Gun")
    game.click_on((12, 5))
    assert game.last_order.unit == game.model("Gun").id


def test_deployment_by_dragging_keeps_to_the_zone(begin):
    game = begin("dragon-at-the-ford")
    first = game.state.army(0)[0]
    name, (x, y) = first.lead.name, first.block.centre
    game.drag_from((x, y), (x, 20))
    assert game.unit(name).block == first.block and "zone" in words_on(game.screen.toast)
    game.drag_from((x, y), (x, y - 1))
    assert isinstance(game.last_order, orders.Place)
    assert game.unit(name).block.centre == pytest.approx((x, y - 1), abs=0.2)
