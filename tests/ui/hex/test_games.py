"""Both scenarios, from the title to the result, by the mouse and the keys alone."""

import pytest

from game.scenarios.scenario import shipped_scenarios
from game.ui.app import App, Screen
from game.ui.flow import Flow
from game.ui.hex.plotter import Plotter
from game.ui.screens.result import ResultScreen
from game.ui.theatre.playback import Pace
from tests.ui.hex.driving import HexDriver
from tests.ui.reading import assert_legible, words_on


@pytest.fixture
def player(undrawn):
    app = App((1280, 720))
    Flow(app).title()
    yield HexDriver(app)
    app.show(Screen())


def choose(player, *keys):
    for key in keys:
        player.click_spot(player.app.top.widget, key)


def set_up(player, title):
    choose(player, "play")
    for _ in shipped_scenarios():
        if player.screen.draft.scenario.title == title:
            return
        choose(player, "scenario:-1")
    raise AssertionError(f"{title} is not offered")


def give_orders(player):
    """Each man goes for the first foe, and strikes at the first target that he has."""
    hand = player.hand
    for _ in hand.men:
        man = hand.selected
        if isinstance(hand, Plotter):
            player.click_on(hand.state.men(1 - man.side)[0].name)
        elif targets := list(player.sheet.spots):
            player.click_spot(player.sheet, targets[0])
        if hand.selected is man and len(hand.men) > 1:
            player.press("tab")
    player.commit()


@pytest.mark.parametrize(
    ("title", "players", "seed"),
    [("The Lists", ("person", "veteran"), 1), ("Ride Them Down", ("person", "person"), 1)],
)
def test_a_scenario_is_played_from_the_title_to_the_result(player, title, players, seed):
    set_up(player, title)
    assert_legible(player.screen.widget)
    assert " hexes" in words_on(player.screen.widget)
    choose(player, f"player:0:{players[0]}", f"player:1:{players[1]}", "entry:seed")
    player.type(str(seed))
    player.press("return")
    player.set_pace(Pace.INSTANT)
    player.keys("o")
    while not player.battle.over:
        if player.hand:
            give_orders(player)
        else:
            player.keys("space" if player.is_curtained else "1")
    ended, winner = player.state, player.state.outcome.winner
    player.press("space")
    assert isinstance(player.screen, ResultScreen) and not ended.outcome.unfinished
    assert_legible(player.screen.widget)
    shown = words_on(player.screen.widget)
    assert ("A draw" if winner is None else f"Victory to {ended.setting.sides[winner]}") in shown
    assert all(piece.name in shown for piece in ended.pieces) and "Knocked out" in shown


def test_the_help_is_of_the_ruleset_that_is_played(player):
    set_up(player, "The Lists")
    player.press("f1")
    assert_legible(player.app.top.widget)
    shown = words_on(player.app.top.widget)
    assert "Change the bridle hand" in shown and "plot their moves in secret" in shown
    assert "waypoint" not in shown and "Trick Riding" not in shown
