"""The coach: at each moment of the first game, one thing to read and one place to look."""

import math
from collections.abc import Mapping, Sequence

import pygame
from pygame import Rect

from game.engine.game import Place
from game.rules.skirmish.model import Model
from game.rules.skirmish.orders import EndPhase
from game.scenarios.skirmish.placing import named
from game.ui.first_game import pointing
from game.ui.first_game.card import CoachCard, Saying
from game.ui.first_game.errands import Errand
from game.ui.first_game.guided import GuidedGame
from game.ui.first_game.pointing import Finger
from game.ui.first_game.story import Note
from game.ui.first_game.telling import Telling
from game.ui.kit import buttons
from game.ui.kit.buttons import Button
from game.ui.play import BattleScreen
from game.ui.play.fitting import Fitting
from game.ui.play.keys import PLAY
from game.ui.screens.page import Deed
from game.ui.skirmish.battle import SkirmishBattle
from game.ui.table.marks import Names
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene

CROPPED = 0.35  # inches of each edge, so that no sliver of the marks along it shows
SECONDS_AN_ASIDE = 8
NEXT = Button("next", "Next", PLAY.binding("go-on"), buttons.BRASS)
DO_IT = Button("take-hint", "Do it for me", PLAY.binding("take-hint"))
TRY_AGAIN = Button("try-again", "Try this step again")
START_OVER = Button("start-over", "Start over")
ONWARD = (Button("title", "Title screen"), Button("onward", "Play Finders Keepers", finish=buttons.BRASS))


class Coach(Fitting):
    """`exits` has the deeds of the last card's buttons."""

    gives_advice = True

    def __init__(self, screen: BattleScreen, game: GuidedGame, exits: Mapping[str, Deed]) -> None:
        assert isinstance(screen.battle, SkirmishBattle)
        self.card = CoachCard()
        self.errand: Errand | None = None
        self._screen, self._battle, self._game, self._story = screen, screen.battle, game, game.story
        self._playback, self._exits = screen.battle.playback, exits
        self._telling = Telling.of(game)
        self._read = {note for place, note in self._telling.notes if place < self._playback.place}
        self._is_just_resumed = self._playback.place > Place(0)
        self._first_try: Place | None = None
        self._just_read: Note | None = None
        self._had_the_tool = False
        self._asked: object = game
        self._framed_for: object = None
        self._aside, self._aside_until, self._seconds = "", 0.0, 0.0
        screen.theatre.covered = (0, 0, 0, 0)  # the story keeps out of the corners
        screen.theatre.camera.follows = False
        screen.battle.look_at(screen.theatre.places())  # or it would, after the coach had framed the table
        self.update(0)

    @property
    def note(self) -> Note | None:
        """The one that the game waits at, once the pieces stand still."""
        return self._unread[0][1] if self.has_the_table and not self._playback.stage.busy else None

    @property
    def finger(self) -> Finger | None:
        if note := self.note:
            return pointing.PANELS[note.points](self._screen) if note.points else None
        target = self.errand and self.errand.target
        return self._button or (
            pointing.on_the_table(target, self._screen.theatre.camera) if target else None
        )

    @property
    def has_the_table(self) -> bool:
        return any(place <= self._playback.place for place, _ in self._unread)

    def way_on(self) -> tuple[str, bool]:
        return NEXT.label, True

    def panels(self) -> Sequence[Rect]:
        return [self.card.rect]

    def handle(self, event: pygame.Event) -> bool:
        if pressed := self.card.handle(event):
            self.do(pressed)
        return bool(pressed)

    def click(self, gesture: Gesture) -> None:
        self._remark(self._story.script.words.read_first)

    def do(self, action: str) -> bool:
        self._follow_the_game()
        if action == "go-on":
            return self._go_on()
        deeds = {
            NEXT.key: self._read_on,
            DO_IT.key: self._do_it,
            TRY_AGAIN.key: self._try_again,
            START_OVER.key: self._start_over,
            **self._exits,
        }
        if action in deeds:
            deeds[action]()
        return action in deeds

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._follow_the_game()
        has_the_tool = bool(self.errand and self.errand.tool and self._is_under_way)
        if has_the_tool and not self._had_the_tool:
            self._aside = ""  # he is on the right track again
        self._had_the_tool = has_the_tool
        if notice := self._screen.toast.values:  # it would lie over the card
            self._remark(notice.words)
            self._screen.toast.values = None
        self._frame_the_table()
        self.card.values = saying = self._saying()
        if (finger := self.finger) and self.card.rect.colliderect(finger.room):
            self.card.values = saying._replace(stands_right=True)

    def dress(self, scene: Scene) -> Scene:
        marks = list(scene.marks)
        if note := self.note:
            models = (named(self._battle.shown, name) for name in note.names)
            marks.append(Names(tuple((model.at, model.name) for model in models if model.base)))
        elif self.errand and self.errand.target and not self._button:
            marks = [*pointing.kept_off(self.errand.target, marks), *pointing.ringed(self.errand.target)]
        return scene._replace(marks=marks)

    def draw(self, surface: pygame.Surface) -> None:
        self.card.draw(surface)

    def draw_on_top(self, surface: pygame.Surface) -> None:
        if finger := self.finger:
            finger.draw(surface, self._seconds)

    @property
    def _unread(self) -> list[tuple[Place, Note]]:
        return [(place, note) for place, note in self._telling.notes if note not in self._read]

    @property
    def _is_under_way(self) -> bool:
        """The errand's first half is done: its tool is in hand, or its odds are on show."""
        commander, errand = self._battle.commander, self.errand
        if errand and errand.tool:
            return bool(commander and commander.tool and commander.tool.action == errand.tool)
        return bool(self.points_at) or self._screen.odds.values is not None

    @property
    def _button(self) -> Finger | None:
        """The one that is to be pressed now, if the errand calls for one."""
        if self.errand is None or (self.errand.tool and self._is_under_way):
            return None
        commander = self._battle.commander
        return pointing.at_button(self._screen, self.errand, commander.tools if commander else ())

    def _follow_the_game(self) -> None:
        game = self._game
        if game.pending is not self._asked:
            was, self._asked, self.errand, self._aside = self.errand, game.pending, None, ""
            self._telling, self.points_at = Telling.of(game), None
            self._is_just_resumed &= was is None
            self._first_try = game.first_try
        # What is yet to be played may hold a note, so nothing is shown before the coach has seen it.
        self._playback.gate = next((place for place, _ in self._unread), game.end)
        asked = None if self.has_the_table else self._battle.asked
        self.errand = (self.errand or game.errand(asked)) if asked else None
        if self.errand:
            self._just_read = None

    def _frame_the_table(self) -> None:
        """All of it is shown afresh for each new thing to do, wherever the player has been looking."""
        camera = self._screen.theatre.camera
        self._screen.theatre.fit_camera()
        if (wanted := (self.errand, self.note, self._battle.over, camera.viewport)) != self._framed_for:
            (width, depth), view = camera.table_size, camera.viewport
            zoom = min(view.width / (width - 2 * CROPPED), view.height / (depth - 2 * CROPPED))
            camera.look_at([(width / 2, CROPPED + view.height / zoom / 2)], math.ceil(zoom))
            if self._framed_for is None:
                camera.arrive()
            self._framed_for = wanted

    def _saying(self) -> Saying:
        script, seen = self._story.script, self._playback.place
        step = self._telling.step_at(seen)
        goals = tuple((chapter.name, chapter.icon) for chapter in script.chapters)
        aside = self._aside if self._seconds < self._aside_until else ""
        saying = Saying(goals, self._story.chapter_of(step), step.title, "", aside=aside)
        if self._battle.over:
            ending = script.ending
            return saying._replace(reached=len(goals), title=ending.title, words=ending.say, buttons=ONWARD)
        if note := self.note:
            return saying._replace(title=note.title, words=note.say, buttons=(NEXT,))
        if errand := self.errand:
            way_back = (START_OVER,) if self._is_just_resumed else (TRY_AGAIN,) * bool(self._first_try)
            words = errand.then if errand.then and self._is_under_way else errand.say
            return saying._replace(words=words, buttons=(*way_back, DO_IT))
        if note := self._just_read:  # it stays, so that the eye is free for the table
            return saying._replace(title=note.title, words=note.say)
        return saying._replace(title=(self.card.values or saying).title, words=script.words.watching)

    def _remark(self, words: str) -> None:
        self._aside, self._aside_until = words, self._seconds + SECONDS_AN_ASIDE

    def _go_on(self) -> bool:
        """A press that was meant to hurry the umpire neither skips a note nor draws a remark."""
        if self.note and not self._battle.guarded:
            self._read_on()
        elif self.has_the_table:
            self._playback.stage.clear()
            self._battle.guard()
        elif self.errand is None or isinstance(self.errand.answer, EndPhase):
            return False
        elif not self._battle.guarded:
            self._remark(self._story.script.words.not_now)
        return True

    def _read_on(self) -> None:
        if note := self.note:
            self._read.add(note)
            self._just_read, self._aside = note, ""
            self._playback.resume()
            self._follow_the_game()

    def _do_it(self) -> None:
        """Its button comes where Next was, so it must not take the second of two quick clicks.

        Where there are odds to be read first, one press points at the foe and the next charges him.
        """
        if (errand := self.errand) is None:
            self._read_on()
        elif self._battle.guarded:
            return
        elif errand.then and isinstance(errand.target, Model) and not (errand.tool or self._is_under_way):
            self._screen.pointer.rest()
            self.points_at = Gesture(errand.target.at)
        else:
            self._battle.answer(errand.answer)
            self._follow_the_game()

    def _try_again(self) -> None:
        if place := self._game.first_try:
            self._go_back_to(place)

    def _start_over(self) -> None:
        self._read.clear()
        self._go_back_to(Place(0))

    def _go_back_to(self, place: Place) -> None:
        self._game.rewind(place)
        self._battle.changed(place)
        self._follow_the_game()
