"""Plays a hex battle with the mouse and the keys."""

from pathlib import Path

import msgspec

from game.engine.game import Game
from game.files.typed import convert
from game.rules.hex.ruleset import HEX
from game.scenarios.hex import lesson
from game.scenarios.hex.roster import named
from game.scenarios.match import PERSON, Match
from game.scenarios.scenario import load_scenario
from game.ui.app import App
from game.ui.play import BattleScreen
from game.ui.table.labelling import Labels
from game.ui.theatre.playback import Pace
from tests.ui.driver import BattleDriver, LoadedDice


class HexDriver(BattleDriver):
    """Places are tiles, or names. A rider is in the hex of his horse's body, and the horse in its head's."""

    @property
    def hand(self):
        return self.battle.hand

    @property
    def selected(self):
        return self.hand.selected.name

    @property
    def order(self):
        return self.hand.orders.get(self.hand.selected.id)

    @property
    def sheet(self):
        return self.battle.sheet

    @property
    def is_curtained(self):
        return self.battle.curtain.values is not None

    @property
    def words_on_table(self):
        labels = (label for mark in self.scene.marks if isinstance(mark, Labels) for label in mark.labels)
        return [word for label in labels for word in label.picture.args if isinstance(word, str)]

    def model(self, name):
        return named(self.state.pieces, name)

    def tile_of(self, name):
        piece = self.model(name)
        carrier = self.state.carrier(piece)
        return self.state.board.tile_of(carrier.hexes[-1 if piece is carrier else 0])

    def pixel(self, place):
        board = self.state.board
        return super().pixel(
            board.centre(board.hex_of(*(self.tile_of(place) if isinstance(place, str) else place)))
        )

    def settle(self):
        battle = self.battle

        def is_wanted():
            is_still = not (self.camera.moving or battle.guarded)
            return is_still and (battle.hand or self.is_curtained or battle.question or battle.over)

        self.until(is_wanted, seconds=1)

    def keys(self, *names):
        for name in names:
            self.press(name)
        self.settle()

    def commit(self):
        """Past any warning."""
        hand = self.hand
        self.press("space")
        if self.hand is hand:
            self.press("space")
        self.settle()


def opened(match, game, size=(1280, 720), pace=Pace.INSTANT):
    driver = HexDriver(App(size))
    driver.app.show(BattleScreen(driver.app, match, game, print, print, in_process=True))
    driver.set_pace(pace)
    return driver


def open_scenario(name, players=(PERSON, "veteran"), seed=1, **how):
    scenario = load_scenario(name)
    driver = opened(scenario.match({}, players, seed), scenario.setup().game(seed), **how)
    driver.settle()
    return driver


def open_position(position, players=(PERSON, PERSON), dice=(), sandbox=False, **how):
    """From the TOML of a lesson's position."""
    written = {"title": "Staged", "shows": ["hex.phase"], "steps": [{"caption": "Play."}]}
    script = convert(written | msgspec.toml.decode(position), lesson.HexLesson)
    match = Match("Staged", lesson.map_of(script, Path()), players, 1, "hex", sandbox=sandbox)
    driver = opened(match, Game(HEX, lesson.staged(script, Path()), LoadedDice(dice)), **how)
    driver.settle()
    return driver
