import pygame
import pytest

from game.rules.hex.orders import Plot, Plots
from game.rules.hex.pieces import Bridle
from game.ui.hex.marks import Bead
from tests.ui.hex.positions import UNDER_WAY, footman, knight
from tests.ui.reading import WINDOWS, assert_legible, words_on

RIDE = knight(more=UNDER_WAY) + footman()
WALL = 'barriers = [{ kind = "hedge", through = [[10, 0], [10, 12]] }]\n'


def test_clicks_plot_a_path_and_extend_it(play):
    game = play(RIDE)
    game.click_on((6, 6))
    assert game.order.path == "FFF"
    game.click_on((7, 8))
    assert game.order.path == "FFFRFF"
    game.commit()
    assert game.last_order == Plots((Plot(0, "FFFRFF"),))
    game.commit()
    assert game.tile_of("Ann") == (7, 8)


def test_a_hex_that_the_path_cannot_go_on_to_starts_it_again(play):
    game = play(knight() + footman())
    game.click_on((8, 6))
    game.click_on((4, 8))
    assert game.order.path == "RFF"


def test_pointing_costs_each_hex_and_turn_and_plots_nothing(play):
    game = play(RIDE)
    game.hover((15, 8))
    beads = [mark.number for mark in game.scene.marks if isinstance(mark, Bead)]
    assert "+1" in beads and "13" in beads and game.order is None
    assert "14 of 30" in words_on(game.sheet) and "−1 weapon, −1 shield" in words_on(game.sheet)


def test_the_bands_of_speed_are_drawn(play):
    assert len(play(RIDE).scene.regions) == 4
    assert len(play(knight() + footman()).scene.regions) == 1


def test_keys_take_single_steps_and_take_them_back(play):
    game = play(RIDE)
    game.keys("w", "d", "w", "a", "s")
    assert game.order.path == "FRFLB"
    game.keys("q")
    assert game.order.path == "FRFL"
    game.keys("x")
    assert game.order is None
    game.keys("z")
    assert game.order.path == "FRFL"


def test_a_right_click_takes_back_the_last_leg(play):
    game = play(RIDE)
    game.click_on((6, 6))
    game.click_on((9, 6))
    game.click_on((9, 6), pygame.BUTTON_RIGHT)
    assert game.order.path == "FFF"


def test_a_drag_sets_the_last_facing(play):
    game = play(RIDE)
    game.drag_from((7, 6), (8, 4))
    assert game.hand.end_of(game.hand.selected) == (game.state.board.hex_of(7, 6), 5)
    game.drag_from((7, 6), (10, 6))
    assert game.hand.end_of(game.hand.selected) == (game.state.board.hex_of(7, 6), 0)


def test_straight_on_keeps_the_speed_and_then_goes_a_band_faster_as_far_as_is_clear(play):
    game, speeds = play(knight(more="speed = 7") + footman()), []
    for _ in range(3):
        game.use("Straight")
        speeds.append(len(game.order.path))
    assert speeds == [7, 9, 17]


def test_all_go_on_at_once_and_none_into_another(play):
    game = play(
        footman("Al", "[5, 6]", 0) + footman("Cy", "[3, 6]", 0) + footman("Di", "[3, 8]", 0) + footman()
    )
    game.keys("a", "e")
    assert [plot.path for plot in game.hand.answer.men] == ["L", "F", "FFF"]


def test_tab_and_a_click_select_a_man(play):
    game = play(knight() + footman("Cy", "[3, 9]", 0) + footman())
    game.keys("tab")
    assert game.selected == "Cy"
    game.click_on("Ash")
    assert game.selected == "Ann" and not game.hand.orders


def test_the_run_up_is_counted_and_marked(play):
    game = play(RIDE)
    game.keys("w", "w")
    assert "7 of 10" in words_on(game.sheet) and "Charge speed" not in game.words_on_table
    game.keys("w", "w", "w")
    assert "10 of 10" in words_on(game.sheet) and "Charge speed" in game.words_on_table


@pytest.mark.parametrize(
    ("goal", "words"), [((6, 6), "In reach"), ((9, 6), "Charge"), ((15, 6), "Charge, in passing")]
)
def test_who_would_be_in_reach_is_shown(play, goal, words):
    game = play(knight(more=UNDER_WAY) + footman(at="[9, 7]"))
    game.hover(goal)
    assert words in game.words_on_table


def test_a_click_on_a_foe_brings_him_into_reach(play):
    game = play(knight(more=UNDER_WAY) + footman(at="[12, 6]"))
    game.click_on("Bob")
    assert game.order.path == "FFFFF"


def test_a_click_on_a_foe_makes_a_charge_if_there_is_room_for_one(play):
    game = play(knight(more="speed = 5") + footman(at="[13, 8]"))
    game.click_on("Bob")
    assert game.order.path.endswith("F" * 10)
    assert "Charge" in game.words_on_table


def test_a_foe_in_reach_who_cannot_be_struck_is_marked_so(play):
    game = play(knight(more=UNDER_WAY) + footman(at="[12, 6]"))
    game.keys("b", "a", "d", "a", "d", "a", "d", "w", "w", "w", "w", "w")
    assert "In reach, but no blow is left to him" in game.words_on_table


def test_a_way_into_a_hedge_is_warned_of(play):
    game = play(WALL + RIDE.replace("horsemanship = 9", "horsemanship = 5"))
    game.hover((13, 6))
    assert "Stopped short: 60% to stay on" in game.words_on_table


def test_a_refusal_names_its_rule_and_changes_nothing(play):
    game = play(knight() + footman())
    assert game.hover((12, 6)).refusal.rule == "hex.move"
    game.click_on((12, 6))
    assert game.screen.toast.values.rule == "hex.move" and game.order is None


def test_the_bridle_hand_shows_its_cost_and_its_chance(play):
    game = play(RIDE)
    assert all(
        words in words_on(game.sheet) for words in ("Shield −1", "Weapon −2", "holds 100%", "holds 67%")
    )
    game.keys("b")
    assert game.order.bridle is Bridle.WEAPON
    game.click_spot(game.sheet, "bridle:none")
    assert game.order.bridle is Bridle.NONE


def test_weapons_are_changed_and_changed_back(play):
    game = play(RIDE)
    game.keys("r")
    assert game.order.weapon == "long-sword" and "RUN-UP" not in words_on(game.sheet)
    game.click_spot(game.sheet, "weapon:0")
    assert game.order.weapon == ""


def test_a_rider_dismounts_and_mounts_again(play):
    game = play(knight() + footman())
    game.keys("w", "m")
    game.commit()
    game.commit()
    assert game.model("Ann").horse is None
    game.click_on("Ash")
    assert game.order.mount == 1
    game.keys("m")
    assert game.order.mount is None
    game.keys("m")
    game.commit()
    game.commit()
    assert game.model("Ann").horse == 1
    game.commit()
    game.keys("m")
    assert game.screen.toast.values.rule == "hex.skill-roll"


def test_a_horse_is_not_halted_by_oversight(play):
    game = play(RIDE)
    game.keys("space")
    assert "Ash is under way" in game.screen.toast.values.words and game.selected == "Ann"
    game.keys("space")
    assert game.selected == "Bob"


def test_both_sides_see_a_wild_horses_way(play):
    game = play('stage = "control"\n' + knight(more='bridle = "none"') + footman(), dice=[99, 1, 7])
    assert "Strays 7 hexes" in game.words_on_table
    game.keys("w")
    assert game.screen.toast.values.rule == "horse.control"
    game.commit()
    assert game.selected == "Bob" and "Strays 7 hexes" in game.words_on_table


@pytest.mark.parametrize("size", WINDOWS[:2])
def test_the_panels_are_legible_and_keep_apart(play, size):
    game = play(
        knight(more=f"{UNDER_WAY}\ndamage = 9", horse=", damage = 9") + footman("Cy", "[3, 9]", 0) + footman()
    )
    game.app.resize(size)
    game.keys("f")
    panels = game.sheet, game.screen.card, game.screen.action_bar, game.screen.tool_strip
    for number, panel in enumerate(panels):
        assert_legible(panel)
        assert "…" not in words_on(panel)
        assert panel.rect.collidelist([other.rect for other in panels[:number]]) == -1
