"""Works the sandbox with the mouse and the keys."""

import pygame

from game.ui.app import App
from game.ui.play import BattleScreen
from game.ui.sandbox import editor_for
from game.ui.sandbox.controls import spot
from game.ui.theatre.playback import Pace
from tests.ui.driver import BattleDriver


class Hands(BattleDriver):
    @classmethod
    def on(cls, match, game, size=(1280, 720)):
        hands = cls(App(size))
        hands.menus = []
        screen = BattleScreen(
            hands.app,
            match,
            game,
            lambda _: None,
            lambda: hands.menus.append(1),
            seen=game.end,
            in_process=True,
        )
        hands.watched = []
        hands.editor = editor_for(screen, hands.watched.append)
        screen.fittings.append(hands.editor)
        hands.app.show(screen)
        hands.set_pace(Pace.INSTANT)
        hands.wait()
        return hands

    @property
    def panel(self):
        return self.editor.panel

    @property
    def is_editing(self):
        return self.editor.has_the_table

    @property
    def toast(self):
        return self.screen.toast.values.words

    def wait(self):
        self.until(lambda: not (self.camera.moving or self.battle.guarded), seconds=1)

    def tap(self, *key):
        """A spot of the panel, scrolling to it if need be."""
        wanted = spot(*key)
        for wheel in (30, *[-2] * 12):
            if wanted in self.panel.spots and self.panel.spots[wanted].height > 12:
                break
            self.point(self.panel.rect.move(0, 120).center)
            self.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=wheel))
        self.click_spot(self.panel, wanted)

    def add(self, sought, at, side=0):
        self.tap("tab", "add")
        self.tap("side", side)
        self.tap("search")
        self.enter(sought)
        self.click(self.pixel(at))

    def enter(self, words):
        self.type(words)
        self.press("return")

    def pick(self, key, sought):
        self.tap("pick", key)
        self.enter(sought)

    def select(self, name):
        self.click(self.pixel(name))

    def play(self):
        self.press("f2")
        self.settle()
