"""What the battle screen shows, and how it answers."""

import pygame
import pytest

from game.rules.skirmish import forecasts, orders
from game.rules.skirmish.state import Phase
from game.ui.skirmish.needs import odds_bar
from game.ui.table.marks import Names
from game.ui.theatre.playback import Pace
from tests.ui.play.positions import ARCHER, FAR_ORC, FRIEND, model, orc, position, rider

LUTZ = model("Lutz", (4, 5))
GUARDED = position(
    "charges", rider("Jost", (3, 5)), rider("Brandt", (3, 8)), orc("Durg", (14, 6.5)), orc("Mok", (10, 6.5))
)


def test_selecting_shows_reach_and_tab_goes_round_those_yet_to_act(play):
    game = play(position("movement", LUTZ, FRIEND, FAR_ORC))
    assert {"Walk 4 in", "Run 8 in"} <= set(game.words_on_table)
    assert [piece.ready for piece in game.scene.pieces.values()] == [True, True, False]
    names = []
    for _ in range(2):
        game.press("tab")
        names.append(game.selected)
    assert names == ["Otto", "Lutz"]


@pytest.mark.usefixtures("undrawn")
def test_hovering_measures_the_real_path(play):
    wall = 'terrain = [{ kind = "wall", box = [5.5, 3, 6, 7], height = 3 }]'
    game = play(position("movement", LUTZ, FAR_ORC, extra=wall))
    game.hover((7.5, 5))
    assert "Run 6.6 in" in game.words_on_table


def test_hovering_a_charge_gives_the_odds_both_ways_and_who_could_intercept(play):
    game = play(GUARDED)
    game.hover("Durg")
    plan = game.battle.commander.choose.plan(orders.Charge(0, game.model("Durg").id))
    tip = game.screen.odds.values
    both_ways = forecasts.charge_odds(game.state, plan)
    assert tip.bars == tuple(map(odds_bar, (bar.label for bar in tip.bars), both_ways)) and len(tip.bars) == 2
    assert tip.remarks == ("Mok could intercept.",)


@pytest.mark.usefixtures("undrawn")
def test_hovering_a_melee_gives_the_odds_both_ways(play):
    game = play(position("movement", FRIEND, LUTZ, orc("Durg", (5.005, 5))))
    game.hover("Durg")
    assert [bar.label for bar in game.screen.odds.values.bars] == ["Lutz strikes", "Durg strikes"]


def test_a_blocked_shot_shows_the_blocker_and_a_click_names_the_rule(play):
    wall = 'terrain = [{ kind = "wall", box = [8, 9, 8.5, 14], height = 3, name = "garden wall" }]'
    game = play(position("shooting", ARCHER, orc("Durg", (14, 12)), orc("Mok", (4, 2)), extra=wall))
    game.hover("Durg")
    assert "Blocked: garden wall" in game.words_on_table
    assert game.screen.objection.values.rule == "shoot.sight"
    before = game.state
    game.click_on("Durg")
    assert game.screen.toast.values == ("Anselm cannot see Durg.", "shoot.sight")
    assert game.state is before


@pytest.mark.usefixtures("undrawn")
def test_a_dimmed_action_says_why(play):
    game = play(position("movement", LUTZ, orc("Durg", (9, 5))))
    game.use("Run")
    assert game.screen.toast.values.rule == "move.run"


@pytest.mark.usefixtures("undrawn")
def test_a_click_on_a_lit_model_answers_a_question(play):
    game = play(GUARDED)
    game.click_on("Durg")
    assert game.battle.question.rule == "charge.intercept"
    game.click_on("Mok")
    assert game.last_order == str(game.model("Mok").id)


@pytest.mark.usefixtures("undrawn")
def test_a_click_on_a_zone_chooses_it(play):
    game = play()
    assert {"1", "Stash"} <= set(game.words_on_table) and "West corner" not in game.words_on_table
    side = game.battle.question.side
    game.click_on((45, 45))
    assert game.state.homes[side] == "east-corner"


@pytest.mark.parametrize("revoked", [False, True])
@pytest.mark.usefixtures("undrawn")
def test_a_standing_answer_holds_until_it_is_revoked(play, revoked):
    game = play(GUARDED)
    game.click_on("Durg")
    game.click_spot(game.screen.prompt_bar, game.screen.prompt_bar.ALWAYS)
    game.settle()
    assert game.screen.standing.values == ((1, "Never intercept"),)
    if revoked:
        game.click_spot(game.screen.standing, "0")
    game.click_on("Durg")
    assert (game.battle.question is not None and game.battle.question.rule == "charge.intercept") is revoked


@pytest.mark.usefixtures("undrawn")
def test_undo_takes_back_a_move_and_its_ruling(play):
    game = play(position("movement", LUTZ, FRIEND, FAR_ORC))
    before, rulings = game.state, len(game.screen.umpire.rulings)
    game.click_on((7, 5))
    game.click_spot(game.screen.tool_strip, "undo")
    game.settle()
    assert game.battle.shown == game.state == before
    assert len(game.screen.umpire.rulings) == rulings
    assert game.selected == "Lutz"


@pytest.mark.usefixtures("undrawn")
def test_undo_stops_at_a_die(play):
    game = play(
        position("shooting", ARCHER, model("Piet", (4, 5), 'gear = ["bow"]'), orc("Durg", (9, 5))), dice=[1]
    )
    game.click_on("Durg")
    shot = game.state
    game.press("z")
    assert game.state is shot


@pytest.mark.usefixtures("undrawn")
def test_a_click_on_a_row_of_the_log_lights_its_models(play):
    game = play(position("movement", LUTZ, FRIEND, FAR_ORC))
    game.click_on((7, 5))
    log = game.screen.umpire.log
    game.click_spot(log, next(key for key in log.spots if key.startswith("line")))
    assert Names(((game.model("Lutz").at, "Lutz"),)) in game.scene.marks


def test_the_ruler_measures_from_base_to_base_and_gives_no_order(play):
    game = play(position("movement", LUTZ, orc("Durg", (14, 5))))
    game.press("t")
    game.drag(game.pixel("Lutz"), game.pixel("Durg"), let_go=False)
    assert "9 in" in game.words_on_table
    game.click_on((6, 5))
    assert game.model("Lutz").at == (4, 5)


@pytest.mark.usefixtures("undrawn")
def test_escape_puts_down_the_tool_before_it_opens_the_menu(play):
    game = play(position("movement", LUTZ, FAR_ORC))
    game.press("r")
    game.press("escape")
    assert (game.battle.commander.tool, game.menus) == (None, [])
    game.press("escape")
    assert game.menus


@pytest.mark.usefixtures("undrawn")
def test_a_right_drag_pans_and_sets_no_waypoint(play):
    game = play(position("movement", model("Lutz", (24, 24)), FAR_ORC, extra="size = [48, 48]"))
    x, y = game.pixel("Lutz")
    game.drag((500, 200), (540, 260), pygame.BUTTON_RIGHT)
    assert game.pixel("Lutz") == (x + 40, y + 60)
    assert not game.battle.commander.waypoints


@pytest.mark.parametrize("size", [(1600, 900), (3840, 2160)])
def test_clicks_still_land_after_a_resize(play, size):
    game = play(position("movement", LUTZ, FRIEND, FAR_ORC))
    game.app.resize(size)
    game.frame()
    game.click_on((7, 5))
    assert game.model("Lutz").at == pytest.approx((7, 5), abs=0.05)


THROWN = position("shooting", ARCHER, rider("Snagga", (9, 7), "side = 1"))
THROWN_DICE = [6, 5, 1, 4, 1, 2, 20, 5, 2, 4]


def test_a_bolting_mount_shows_its_dice_and_gallops_along_the_arrow(play):
    game = play(THROWN, dice=THROWN_DICE, pace=Pace.NORMAL)
    horse, seen_at = game.model("Snaggas horse").id, set()
    game.click(game.pixel("Snagga"))
    game.until(lambda: "3D6 = 11 in" in game.words_on_table)
    while game.battle.playback.stage.busy:
        seen_at.add(game.scene.pieces[horse].base.at)
        game.frame()
    assert len(seen_at) > 5
    assert all(9 <= x <= 9 + 11 for x, _ in seen_at)


@pytest.mark.usefixtures("undrawn")
def test_step_by_step_shows_one_entry_for_each_press(play):
    game = play(THROWN, dice=THROWN_DICE, pace=Pace.STEP)

    def told():
        game.frame(seconds=5)
        return sum(len(ruling.entries) for ruling in game.screen.umpire.rulings)

    game.click(game.pixel("Snagga"))
    before = told()
    assert told() == before
    game.press("space")
    assert told() == before + 1
    assert game.battle.shown.phase is Phase.SHOOTING


def test_two_computer_players_are_shown_to_the_end(play):
    melee = position("charges", LUTZ, orc("Durg", (9, 5)), extra="rounds = 3")
    game = play(melee, players=("veteran", "veteran"), pace=Pace.FAST)
    game.until(lambda: game.battle.over, seconds=0.3)
    assert game.battle.shown.models == game.state.models
    assert len(game.screen.umpire.rulings) == len(game.battle.session.game.actions)


def test_a_charge_of_next_to_no_length_is_shown_and_made(play):
    game = play(position("charges", rider("Jost", (4, 5)), FRIEND, orc("Durg", (5.6, 5))), pace=Pace.NORMAL)
    assert game.hover("Durg").forecast.title == "Charge Durg"
    game.click_on("Durg")
    assert game.last_order == orders.Charge(0, game.model("Durg").id)


@pytest.mark.usefixtures("undrawn")
def test_hammering_on_space_hurries_the_playback_but_ends_no_phase(play):
    game = play(position("movement", LUTZ, FRIEND, FAR_ORC), pace=Pace.NORMAL)
    game.click(game.pixel((7, 5)))
    for _ in range(8):
        game.press("space")
    assert (game.state.turn, game.selected) == (1, "Otto")
    game.frame(seconds=1)
    game.press("space")
    assert game.state.turn == 2
