"""What every lesson can do: go on, go back, play through, open its rule, and be exported."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.scenarios.lessons.courses import Course
from game.scenarios.lessons.showing import Showing
from game.ui import keys
from game.ui.app import App, Screen
from game.ui.exhibit import Slides
from game.ui.exhibit.tutor import tutor_for
from game.ui.export import ExportMenu, Footage
from game.ui.kit import buttons
from game.ui.kit.buttons import Button
from game.ui.lessons.programmes import footage_of
from game.ui.screens.keys_page import Keys, KeysPage
from game.ui.umpire.spots import rule_at

Deed = Callable[[], None]
OpenRule = Callable[[str], None]

KEYS = keys.group("lesson")


class Ways(NamedTuple):
    """Out of a lesson."""

    app: App
    close: Deed
    open_rule: OpenRule
    course: Course | None
    turn_to: Callable[[Path], "LessonScreen"]

    def neighbour(self, step: int) -> Path | None:
        return self.course.neighbour(step) if self.course else None


class LessonScreen(Screen):
    fills_window = True

    def __init__(self, ways: Ways, showing: Showing, rule: str, slides: Slides) -> None:
        self.slides, self.showing = slides, showing
        self.is_playing = False
        slides.bar.course = ways.course
        self._ways = ways
        self._rested = 0.0
        self._deeds: dict[str, Deed] = {
            "next": self._next,
            "back": self._back,
            "next-lesson": partial(self._turn, 1),
            "previous-lesson": partial(self._turn, -1),
            "first": partial(self._go_to, 0),
            "replay": lambda: self._go_to(slides.step),
            "play": self._toggle_playing,
            "export": lambda: ways.app.open(ExportMenu(ways.app, self._footage())),
            "rule": partial(ways.open_rule, rule),
            "close": ways.close,
            "cancel": ways.close,
        }

    @classmethod
    def of_pages(cls, ways: Ways, showing: Showing, rule: str) -> "LessonScreen":
        return cls(ways, showing, rule, tutor_for(showing.lesson.ruleset).pages(showing))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._do(KEYS.action(event))
        else:
            self._point(event)

    def update(self, seconds: float) -> None:
        slides = self.slides
        slides.update(seconds)
        self._rested = self._rested + seconds if slides.at_rest else 0
        if self.is_playing and slides.at_rest and self._is_last:
            self.is_playing = False
        elif self.is_playing and self._rested > slides.reading_time:
            self._rested = 0
            slides.show(slides.step + 1)

    def draw(self, surface: pygame.Surface) -> None:
        play = Button("play", "Pause" if self.is_playing else "Play through", KEYS.key("play"))
        self.slides.buttons = (Button("export", "Export", KEYS.key("export")), play, *self._stepping())
        self.slides.draw(surface)

    def show_keys(self) -> None:
        rows = [(str(each), each.does) for each in KEYS.bindings if each.action in self._deeds]
        app = self._ways.app
        app.open(KeysPage(app, Keys("Lesson", self.showing.lesson.title, rows), self._ways.close))

    def close(self) -> None:
        self.slides.close()

    @property
    def _is_last(self) -> bool:
        return self.slides.step >= self.slides.last

    def _stepping(self) -> tuple[Button, Button]:
        if not self._is_last:
            label, finish = "Next", buttons.BRASS
        elif not self.slides.at_rest:
            label, finish = "Skip", buttons.PLAIN
        elif self._ways.neighbour(1):
            label, finish = "Next lesson", buttons.BRASS
        else:
            label, finish = "Start again", buttons.PLAIN
        can_go_back = self.slides.step or self._ways.neighbour(-1)
        return (
            Button("back", "Back", KEYS.key("back"), buttons.PLAIN if can_go_back else buttons.DIMMED),
            Button("next", label, KEYS.key("next"), finish),
        )

    def _point(self, event: pygame.Event) -> None:
        for key in self.slides.handle(event):
            self._do(key)

    def _do(self, key: str) -> None:
        if key in self._deeds:
            self._deeds[key]()
        elif key.startswith("step "):
            self._go_to(int(key.split()[1]))
        elif rule := rule_at(key):
            self._ways.open_rule(rule)

    def _next(self) -> None:
        if not self._is_last:
            self._go_to(self.slides.step + 1)
        elif not self.slides.at_rest:
            self._go_to(self.slides.step, at_end=True)
        elif self._ways.neighbour(1):
            self._turn(1)
        else:
            self._go_to(0)

    def _back(self) -> None:
        if self.slides.step:
            self._go_to(self.slides.step - 1, at_end=True)
        elif lesson := self._ways.neighbour(-1):
            slides = self._ways.turn_to(lesson).slides
            slides.show(slides.last, at_end=True)

    def _turn(self, step: int) -> None:
        if lesson := self._ways.neighbour(step):
            self._ways.turn_to(lesson)

    def _go_to(self, step: int, at_end: bool = False) -> None:
        self.is_playing = False
        self.slides.show(step, at_end)

    def _toggle_playing(self) -> None:
        self.is_playing = not self.is_playing
        if self.is_playing and self._is_last and self.slides.at_rest:
            self._rested = 0
            self.slides.show(0)

    def _footage(self) -> Footage:
        return footage_of(self.showing, self.slides.step, None)
