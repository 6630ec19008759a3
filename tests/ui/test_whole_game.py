"""A whole game, from the title screen to the result, through mouse and key events alone."""

import math
from collections import Counter

from game.engine.journal import Chosen
from game.rules.skirmish import orders
from game.rules.skirmish.state import Phase
from game.ui.app import App, Screen
from game.ui.flow import Flow
from game.ui.play import BattleScreen
from game.ui.screens.result import ResultScreen
from game.ui.theatre.playback import Pace
from tests.ui.driver import BattleDriver
from tests.ui.visiting import choose

SEED = "7"
MOST_DECISIONS = 1000


def test_a_whole_game_against_the_ai(monkeypatch):
    monkeypatch.setattr("game.table.reach.RAY_STEP", 30)  # the outline of a reach is only looked at
    game = BattleDriver(App((1280, 720)))
    try:
        Flow(game.app).title()
        set_up(game)
        battle = game.battle
        game.set_pace(Pace.INSTANT)
        game.press("o")
        for _ in range(MOST_DECISIONS):
            game.settle()
            if battle.over:
                break
            take_a_decision(game)
            assert not game.app.overlays
        game.press("space")
        assert isinstance(game.screen, ResultScreen) and game.screen.state.outcome
    finally:
        game.app.show(Screen())
    played = battle.session.game
    assert not played.outcome.unfinished
    given = Counter(
        type(each.answer) for each in played.entries() if isinstance(each, Chosen) and each.side == 0
    )
    assert given[orders.Move] > 10 and given[orders.Charge] + given[orders.Shoot] > 0


def set_up(game):
    choose(game, "play")
    game.click_spot(game.screen.form, "entry:seed")
    while game.screen.draft.seed:
        game.press("backspace")
    game.type(SEED)
    game.click_spot(game.screen.form, "start")
    assert isinstance(game.screen, BattleScreen)


def take_a_decision(game):
    """Go for the nearest enemy: charge or shoot whoever is ringed, and otherwise close with him."""
    commander = game.battle.commander
    if commander is None:
        game.press("1")
    elif commander.state.phase is Phase.DEPLOYMENT or not commander.ready:
        game.press("space")
    else:
        way = game.pixel(commander.selected.at), game.pixel(place_to_click(commander))
        if in_view := game.camera.clear.clipline(*way):
            game.click(in_view[1])
        if game.battle.commander is commander:  # the place was out of view, or the click gave no order
            game.press("tab")
            game.press("h")


def place_to_click(commander):
    model = commander.selected
    if ringed := commander.targets:
        return ringed[0].at
    x, y = min((enemy.at for enemy in commander.state.enemies(model)), key=lambda at: math.dist(at, model.at))
    return x + 1.5, y - 1.5
