import pytest

from game.ai import player_for
from game.scenarios.match import PERSON
from game.scenarios.scenario import load_scenario
from game.ui.app import App
from game.ui.play import BattleScreen
from game.ui.theatre.playback import Pace
from tests.ui.battle.conftest import opened, undrawn  # noqa: F401
from tests.ui.driver import BattleDriver


@pytest.fixture
def show(opened):  # noqa: F811
    """Opens a game where it stands."""

    def start(match, game, in_process=True):
        opened.append(driver := BattleDriver(App((1280, 720))))
        screen = BattleScreen(driver.app, match, game, print, print, seen=game.end, in_process=in_process)
        driver.app.show(screen)
        driver.set_pace(Pace.INSTANT)
        return driver

    return start


@pytest.fixture
def under_way(show):
    """A scenario played by veterans until the first side has an order to give, after one by the second."""

    def start(name, players=(PERSON, "veteran"), **how):
        scenario = load_scenario(name)
        match, game = scenario.match({}, players, 3), scenario.setup().game(3)
        has_moved = False
        while choose := game.advance():
            answer = player_for("veteran", choose.side, 3, match.ruleset).answer(game.state, choose)
            is_a_move = hasattr(answer, "to") or hasattr(answer, "ahead") or hasattr(answer, "men")
            if is_a_move and has_moved and choose.side == 0:
                break
            has_moved |= is_a_move and choose.side == 1
            game.answer(answer)
        return show(match, game, **how)

    return start
