"""Plays a game of giants with the mouse and the keys."""

import time

from game.engine.game import Game
from game.files.places import MAPS
from game.files.typed import convert
from game.rules.titan.ruleset import TITAN
from game.scenarios.match import Match
from game.scenarios.titan.lesson import TitanLesson, staged
from game.scenarios.titan.roster import named
from game.table.tiled import TableMap
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.theatre.playback import Pace
from game.ui.titan.controls.tolls import WORKING
from tests.ui.battle.driving import RegimentDriver
from tests.ui.driver import BattleDriver, LoadedDice


class GiantDriver(RegimentDriver):
    """Places are in inches, or are the names of units."""

    def unit(self, name):
        return named(self.state.units, name)

    def pixel(self, place):
        return BattleDriver.pixel(self, self.unit(place).base.at if isinstance(place, str) else place)

    def hover(self, place):
        super().hover(place)
        self.wait_for_odds()
        return self.battle.preview

    def wait_for_odds(self):
        def are_known():
            time.sleep(0.002)
            tip, prompt = self.battle.preview.tip, self.screen.prompt_bar.values
            return WORKING not in "".join([*(tip.remarks if tip else ()), *(prompt.notes if prompt else ())])

        self.until(are_known)

    @property
    def answers(self):
        self.wait_for_odds()
        return super().answers

    @property
    def buttons(self):
        return {action.label: action for action in self.screen.action_bar.values}


def unit(model, x, y, side=0, **keys):
    return {"model": model, "at": [x, y], "side": side, **keys}


def open_position(*units, dice=(), size=(1280, 720), **keys):
    """Two people at a position that is written as a lesson's is."""
    written = {"title": "", "shows": ["titan.round"], "steps": [{"caption": ""}], "size": [48, 32]}
    state = staged(convert(written | keys | {"units": list(units)}, TitanLesson), MAPS)
    match = Match("Staged", TableMap(state.setting.battlefield), ruleset="titan")
    driver = GiantDriver(App(size))
    Flow(driver.app).battle(match, Game(TITAN, state, LoadedDice(dice)))
    driver.set_pace(Pace.INSTANT)
    driver.settle()
    return driver
