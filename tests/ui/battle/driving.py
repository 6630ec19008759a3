"""Plays a battle of regiments with the mouse and the keys."""

from game.engine.game import Game
from game.files.places import MAPS
from game.files.typed import convert
from game.rules.battle.ruleset import BATTLE
from game.scenarios.battle.lesson import BattleLesson, staged
from game.scenarios.battle.roster import named
from game.scenarios.match import Match
from game.scenarios.scenario import shipped_scenarios
from game.table.tiled import TableMap
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.theatre.playback import Pace
from tests.ui.driver import BattleDriver, LoadedDice
from tests.ui.reading import words_on


class RegimentDriver(BattleDriver):
    """Places are in inches, or are the names of pieces."""

    def model(self, name):
        return named(self.state.pieces, name)

    def unit(self, name):
        return self.state.unit_of(self.model(name).id)

    def pixel(self, place):
        if isinstance(place, str):
            unit, piece = self.unit(place), self.model(place)
            is_lead = piece.id == unit.id
            place = unit.block.point(-unit.block.depth + 0.3, 0) if is_lead else unit.place_of(piece).centre
        return super().pixel(place)

    def settle(self):
        battle = self.battle

        def is_wanted():
            is_still = not (self.camera.moving or battle.guarded)
            return is_still and (battle.commander or battle.question or battle.over)

        self.until(is_wanted, seconds=1)

    def key(self, name):
        self.press(name)
        self.settle()

    @property
    def answers(self):
        """The prompt's labels, each with its note."""
        prompt = self.screen.prompt_bar.values
        return {label: note for (_, label), note in zip(prompt.options, prompt.notes, strict=True)}

    @property
    def odds(self):
        return words_on(self.screen.odds)

    def pick_scenario(self, key):
        """From the title screen."""
        self.click_spot(self.screen.widget, "play")
        names = list(shipped_scenarios())
        steps = names.index(key) - names.index(self.screen.draft.match().scenario)
        for _ in range(abs(steps)):
            self.click_spot(self.screen.form, f"scenario:{1 if steps > 0 else -1}")


def open_position(*units, dice=(), size=(1280, 720), **keys):
    """Two people at a position that is written as a lesson's is."""
    written = {"title": "", "shows": ["battle.turn"], "steps": [{"caption": ""}], "size": [36, 28]}
    state = staged(convert(written | keys | {"units": list(units)}, BattleLesson), MAPS)
    match = Match("Staged", TableMap(state.setting.battlefield), ruleset="battle")
    driver = RegimentDriver(App(size))
    Flow(driver.app).battle(match, Game(BATTLE, state, LoadedDice(dice)))
    driver.set_pace(Pace.INSTANT)
    driver.settle()
    return driver
