import pygame
import pytest

from game.scenarios.match import PERSON
from tests.ui.hex.positions import DECLARING, footman, knight
from tests.ui.reading import assert_legible, words_on

APART = knight() + footman(at="[14, 6]")
MELEE = DECLARING + knight() + footman(at="[5, 6]")


def test_a_curtain_falls_before_each_sides_orders(play):
    game = play(APART, sandbox=False)
    for side in ("The Blues", "The Oranges", "The Blues"):
        assert game.hand is None and words_on(game.battle.curtain).startswith(side)
        assert_legible(game.battle.curtain)
        assert game.battle.curtain.rect.contains(game.camera.viewport)
        game.keys("w")
        game.click_spot(game.battle.curtain, "go-on")
        game.settle()
        assert not game.hand.orders
        game.commit()


def test_a_second_press_does_not_lift_the_curtain(play):
    game = play(APART, sandbox=False)
    game.keys("space")
    game.press("space")
    game.press("space")
    assert game.is_curtained


@pytest.mark.parametrize(
    "how",
    [{"sandbox": True}, {"sandbox": False, "players": (PERSON, "random")}],
    ids=["sandbox", "against the AI"],
)
def test_there_is_no_curtain_with_nobody_to_hide_from(play, how):
    assert play(APART, **how).hand


def test_there_is_no_curtain_when_only_one_side_decides(play):
    assert play(knight() + footman(more="down = 2"), sandbox=False).hand


@pytest.mark.parametrize(
    ("position", "one", "other"), [(APART, "f", "a"), (MELEE, "v", "c")], ids=["plots", "blows"]
)
def test_the_second_player_sees_the_same_whatever_the_first_has_ordered(play, position, one, other):
    def seen_after(key):
        game = play(position, sandbox=False)
        game.keys("space")
        game.keys(key)
        game.commit()
        game.keys("space")
        game.keys("z")
        scene, screen = game.scene, game.screen
        panels = words_on(game.sheet, screen.card, screen.top_bar, screen.umpire.card, screen.umpire.log)
        assert game.selected == "Bob"
        return scene.pieces, scene.ghosts, game.words_on_table, panels, game.camera.centre, game.camera.zoom

    assert seen_after(one) == seen_after(other)


def test_a_warning_to_the_first_player_is_gone_before_the_second_sits_down(play):
    game = play(MELEE, sandbox=False)
    game.keys("space")
    game.keys("space")
    assert "could strike" in game.screen.toast.values.words
    game.press("space")
    assert game.is_curtained and game.screen.toast.values is None


def test_the_order_before_the_curtain_cannot_be_undone(play):
    game = play(APART, sandbox=False)
    game.keys("space")
    game.keys("f")
    game.commit()
    game.keys("z")
    assert game.battle.curtain.values.side == 1


def test_a_plot_cannot_be_taken_back_once_the_moves_are_seen(play):
    game = play(footman("Al", "[2, 2]", 0) + footman(), sandbox=False, players=("random", PERSON))
    game.keys("f")
    game.commit()
    moved_to = game.tile_of("Bob")
    game.keys("z")
    game.click_on((12, 6), pygame.BUTTON_RIGHT)
    assert (game.state.phase, game.tile_of("Bob")) == (2, moved_to)


def test_in_the_sandbox_a_plot_can_be_taken_back(play):
    game = play(APART)
    game.commit()
    game.keys("z")
    assert game.selected == "Ann"
