"""A lesson on a table, whose dice can be changed and whose game can be taken over."""

import random
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.engine.dice import Faces, SeededDice
from game.engine.game import Place
from game.engine.hindsight import place_of_roll
from game.engine.journal import Rolled
from game.scenarios.lessons.branching import PromptBook, replayed
from game.scenarios.lessons.telling import Performance
from game.scenarios.match import Match
from game.ui import hud
from game.ui.dice import DiePicker
from game.ui.exhibit import Exhibit
from game.ui.exhibit.programme import told_between
from game.ui.export import Footage
from game.ui.kit import layout, scale
from game.ui.kit.buttons import Button
from game.ui.kit.pen import Pen
from game.ui.lessons.odds import Odds
from game.ui.lessons.odds_panel import question_at
from game.ui.lessons.programmes import footage_of, programme_of
from game.ui.lessons.screen import KEYS, LessonScreen, Ways
from game.ui.lessons.taking_over import TakeOver, TakeOverMenu
from game.ui.umpire.spots import die_at

AS_WRITTEN = Button("written", "As written", KEYS.binding("written"))
NO_DICE = "No die is rolled in this lesson."


class TableLessonScreen(LessonScreen):
    """`showing` is the lesson as `written`, or as other dice have made it."""

    showing: Performance

    def __init__(
        self, ways: Ways, written: Performance, match: Match, rule: str, take_over: TakeOver
    ) -> None:
        self.exhibit = Exhibit(
            programme_of(written, written, match, rule), layout.TOOLS_WIDTH + layout.MARGIN
        )
        super().__init__(ways, written, rule, self.exhibit)
        self.written, self.theatre = written, self.exhibit.theatre
        self.fresh_dice = SeededDice(random.getrandbits(32))
        self._book, self._take_over = PromptBook(written), take_over
        self.tool_strip, self.card, self.odds = hud.ToolStrip(), _HoverCard(), Odds(self._book)
        self.exhibit.leaves = (self.tool_strip, self.odds.panel)
        self.theatre.umpire.on_rule = ways.open_rule
        self.theatre.umpire.on_die = self._pick_on_card
        self._deeds |= {name: self.theatre.controls[name] for name in ("grid", "zoom-in", "zoom-out")}
        self._deeds |= {
            "afresh": self._roll_afresh,
            "written": self._go_back_to_the_script,
            "odds": self.odds.toggle,
            "take-over": self._offer_the_game,
            "cancel": lambda: (self.odds.toggle if self.odds.is_open else ways.close)(),
        }

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.odds.is_open:
            self.odds.update(self.showing, self.exhibit.step, self.exhibit.chips)

    def draw(self, surface: pygame.Surface) -> None:
        way_back = () if self.showing is self.written else (AS_WRITTEN,)
        self.exhibit.buttons, self.tool_strip.values = (*way_back, *self._stepping()), self._tools()
        self.exhibit.panels = [self.tool_strip.rect, self.odds.panel.rect]
        self.exhibit.make_room(self.odds.width)
        self.card.values = self.theatre.facts_at(self.theatre.pointer.gesture)
        self.card.mouse = self._ways.app.mouse
        self.exhibit.draw_table(surface)
        for widget in (self.odds.panel, self.card, self.tool_strip, self.theatre.umpire):
            widget.draw(surface)

    def _tools(self) -> tuple[hud.Action, ...]:
        no_dice = "" if self.written.rolls else NO_DICE
        play = ("pause", "Pause") if self.is_playing else ("show", "Play all")
        return (
            _tool("replay", "replay", "Replay", "Play this step again"),
            _tool("play", *play, "Play through to the end", self.is_playing),
            _tool("afresh", "reroll", "Reroll", "Roll all the dice afresh", refusal=no_dice),
            _tool("odds", "odds", "Odds", "The odds of each ending, and of each die", self.odds.is_open),
            _tool("take-over", "weapons", "Take over", "Play on from this moment"),
            _tool("export", "export", "Export", "Save a picture, a GIF or the log"),
        )

    def _point(self, event: pygame.Event) -> None:
        mouse = self._ways.app.mouse
        covered = self.theatre.umpire.covers(mouse) or any(
            each.covers(mouse) for each in self.exhibit.widgets
        )
        self.theatre.handle(event, covered)
        super()._point(event)

    def _do(self, key: str) -> None:
        if die := die_at(key):
            self._pick(self.exhibit.tableau.rolls[die[0]][0], die[1])
        elif question := question_at(key):
            self.odds.ask(question)
        elif key in self.odds.throws:
            rolled, faces = self.odds.throws[key]
            for place in (place for place, each in self.exhibit.tableau.rolls if each is rolled):
                self._change(place, rolled, faces)
        elif (rolls := self.odds.rolls_for(key)) is not None:
            self._branch(replayed(self._book, rolls, self.fresh_dice))
            self._go_to(self.exhibit.last, at_end=True)
        else:
            super()._do(key)

    def _pick_on_card(self, action: int, roll: int, die: int) -> None:
        self._pick(place_of_roll(self.exhibit.programme.chronicle.actions, action, roll), die)

    def _pick(self, place: Place, die: int) -> None:
        app, actions = self._ways.app, self.exhibit.programme.chronicle.actions
        rolled = actions[place.action].entries[place.entry]
        assert isinstance(rolled, Rolled)
        self.is_playing = False
        app.open(DiePicker(app, rolled, partial(self._change, place, rolled), die, self.exhibit.cast))

    def _change(self, place: Place, rolled: Rolled, faces: Faces) -> None:
        """The other branch is played from that die."""
        if faces == rolled.faces:
            return
        changed = Rolled(rolled.roll, faces, by_hand=True)
        rolls = [changed if each is rolled else each for each in self.showing.rolls]
        self._branch(replayed(self._book, rolls, self.fresh_dice))
        steps = self.exhibit.programme.steps
        self.exhibit.play_from(place, next(number for number, step in enumerate(steps) if place < step.end))

    def _roll_afresh(self) -> None:
        if self.written.rolls:
            self._branch(replayed(self._book, (), self.fresh_dice))
            self._go_to(_first_with_dice(self.showing))

    def _go_back_to_the_script(self) -> None:
        if self.showing is not self.written:
            self._branch(self.written)
            self._go_to(self.exhibit.step)

    def _branch(self, performance: Performance) -> None:
        was = self.exhibit.programme
        self.showing = (
            self.written if _faces(performance.rolls) == _faces(self.written.rolls) else performance
        )
        self.exhibit.change(programme_of(self.showing, self.written, was.match, was.point))

    def _offer_the_game(self) -> None:
        programme, theatre = self.exhibit.programme, self.theatre
        told = told_between(programme.chronicle, theatre.rules, Place(0), theatre.playback.place)
        entries = [each.entry for each in told]
        self._ways.app.open(
            TakeOverMenu(self._ways.app, self.showing, entries, programme.match, self._take_over)
        )

    def _footage(self) -> Footage:
        return footage_of(self.showing, self.exhibit.step, self.exhibit.programme)


class _HoverCard(hud.ModelCard):
    """At the top, since the caption has the bottom, and on the other side from the mouse."""

    def paint(self, pen: Pen, values: hud.ModelFacts) -> FRect:
        sheet, room = pen.sheet(), layout.beside_tools()
        usual = super().paint(sheet, values)
        is_left = self.mouse[0] > scale.px(room.centerx)
        area = usual.move_to(topleft=room.topleft) if is_left else usual.move_to(topright=room.topright)
        pen.paste(sheet, (area.x - usual.x, area.y - usual.y))
        return area


def _tool(key: str, icon: str, label: str, about: str, active: bool = False, refusal: str = "") -> hud.Action:
    return hud.Action(key, icon, label, KEYS.key(key), active, refusal, about)


def _faces(rolls: Sequence[Rolled]) -> list[Faces]:
    return [rolled.faces for rolled in rolls]


def _first_with_dice(performance: Performance) -> int:
    return next(step for step in range(len(performance.scenes)) if performance.rolls_before(step + 1))
