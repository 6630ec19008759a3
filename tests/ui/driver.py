"""Plays the window as a person does: with the mouse and the keys, and nothing else."""

from pathlib import Path

import msgspec
import pygame
from msgspec.structs import replace

from game.engine.dice import SeededDice
from game.engine.game import Game
from game.engine.journal import Chosen
from game.files.typed import convert
from game.rules.skirmish.ruleset import SKIRMISH
from game.scenarios.match import PERSON
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.lesson import Lesson
from game.scenarios.skirmish.staging import named, stage
from game.table.tiled import TableMap
from game.ui.app import App
from game.ui.play import BattleScreen
from game.ui.table.pile import Pile
from game.ui.theatre.playback import Pace

FRAME = 0.1
MOST_FRAMES = 3000


class Driver:
    def __init__(self, app):
        self.app = app

    def frame(self, *events, seconds=FRAME):
        self.app.frame(events, seconds)

    def until(self, done, seconds=FRAME):
        for _ in range(MOST_FRAMES):
            if done():
                return
            self.frame(seconds=seconds)
        raise AssertionError("it never happened")

    def press(self, name):
        key = pygame.key.key_code(name)
        self.frame(
            pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode=""), pygame.Event(pygame.KEYUP, key=key)
        )

    def type(self, words):
        self.frame(pygame.Event(pygame.TEXTINPUT, text=words))

    def point(self, pixel):
        self.frame(moved(pixel))

    def click(self, pixel, button=pygame.BUTTON_LEFT):
        self.frame(moved(pixel), pressed(pixel, button), released(pixel, button))

    def drag(self, start, end, button=pygame.BUTTON_LEFT, let_go=True):
        self.frame(moved(start), pressed(start, button), moved(end))
        if let_go:
            self.frame(released(end, button))

    def click_spot(self, widget, key):
        self.click(widget.spots[key].center)


class BattleDriver(Driver):
    """Places are in inches, or are the names of models."""

    @property
    def screen(self):
        return self.app.screen

    @property
    def battle(self):
        return self.screen.battle

    @property
    def camera(self):
        return self.screen.view.camera

    @property
    def state(self):
        return self.battle.session.game.state

    @property
    def selected(self):
        return self.battle.commander.selected.name

    @property
    def last_order(self):
        entries = self.battle.session.game.entries()
        return [entry.answer for entry in entries if isinstance(entry, Chosen) and not entry.automatic][-1]

    @property
    def scene(self):
        return self.screen.scene()

    @property
    def words_on_table(self):
        piled = (mark.labels if isinstance(mark, Pile) else [mark] for mark in self.scene.marks)
        return [mark.words for marks in piled for mark in marks if hasattr(mark, "words")]

    def model(self, name):
        return named(self.state, name)

    def pixel(self, place):
        x, y = self.camera.to_screen(self.model(place).at if isinstance(place, str) else place)
        return round(x), round(y)

    def settle(self):
        """Wait until a person is wanted and the camera is still."""
        battle = self.battle

        def is_wanted():
            is_still = not (self.camera.moving or battle.guarded)
            landscaper = getattr(battle, "landscaper", None)  # only a skirmish has one
            return is_still and (battle.commander or landscaper or battle.question or battle.over)

        self.until(is_wanted, seconds=1)

    def set_pace(self, pace):
        while self.battle.playback.pace is not pace:
            self.press("p")

    def hover(self, place):
        self.point(self.pixel(place))
        return self.battle.preview

    def click_on(self, place, button=pygame.BUTTON_LEFT):
        self.click(self.pixel(place), button)
        self.settle()

    def drag_from(self, start, end):
        self.drag(self.pixel(start), self.pixel(end))
        self.settle()

    def use(self, label):
        """Click the button of the action bar that has this label."""
        bar = self.screen.action_bar
        self.click_spot(bar, next(action.key for action in bar.values if action.label == label))
        self.settle()

    def choose(self, label):
        bar = self.screen.prompt_bar
        self.click_spot(bar, next(key for key, words in bar.values.options if words == label))
        self.settle()


class LoadedDice:
    """The faces given, and then seeded ones."""

    def __init__(self, faces):
        self.faces, self.rest = list(faces), SeededDice(0)

    def throw(self, dice):
        if not self.faces:
            return self.rest.throw(dice)
        thrown, self.faces = self.faces[: dice.count], self.faces[dice.count :]
        return tuple(thrown)


def open_battle(
    players=(PERSON, PERSON),
    seed=1,
    size=(1280, 720),
    state=None,
    dice=(),
    pace=Pace.INSTANT,
    scenario="finders-keepers",
    options=None,
):
    """A scenario from its start, or a staged state. `endings` and `menus` note the screen's calls."""
    scenario = load_scenario(scenario)
    setup = scenario.setup(options=options)
    match = scenario.match(setup.chosen, players, seed)
    game = Game(SKIRMISH, state, LoadedDice(dice)) if state else setup.game(seed)
    if state and state.setting.battlefield != setup.battlefield:
        match = replace(match, table_map=TableMap(state.setting.battlefield))
    driver = BattleDriver(App(size))
    driver.endings, driver.menus = [], []
    screen = BattleScreen(
        driver.app, match, game, driver.endings.append, lambda: driver.menus.append(1), in_process=True
    )
    driver.app.show(screen)
    driver.set_pace(pace)
    return driver


def staged(position):
    """A state from the TOML of a lesson's position."""
    lesson = {
        "title": "Staged",
        "shows": ["turn.sequence"],
        "steps": [{"caption": "Play."}],
        **msgspec.toml.decode(position),
    }
    return stage(convert(lesson, Lesson), Path())


def moved(pixel):
    return pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))


def pressed(pixel, button):
    return pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)


def released(pixel, button):
    return pygame.Event(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
