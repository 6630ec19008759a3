"""A lesson about the aftermath: the warrior concerned, the dice on the felt, and the umpire's column."""

from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

import pygame
from pygame import FRect

from game.engine.journal import Chosen, rules_named
from game.engine.requests import Event
from game.rules.campaign.season import Do, Season, Task
from game.scenarios.skirmish.aftermath.playing import Aftermath, Decision
from game.ui.campaign.telling import step_name
from game.ui.campaign.umpiring import cast_of, table_side
from game.ui.exhibit import Slides
from game.ui.exhibit.caption import Caption
from game.ui.exhibit.title_bar import Title
from game.ui.kit import layout, scale
from game.ui.screens.scenery import at_dusk
from game.ui.skirmish.aftermath_table import Page, Table
from game.ui.umpire import Heading, UmpireColumn
from game.ui.umpire.ruling import Subject, Told

SECONDS_A_LINE = 0.55
CAPTION_ROOM = 110  # so that the table stays put, over one line or two
PREAMBLE = (Do.MUSTER, Do.FIGHT)


class Moment(NamedTuple):
    """A roll or an event, with the season as it has left it."""

    step: int
    action: int
    task: Task
    entry: Told
    season: Season


class AftermathPages(Slides):
    """A step's moments are told one after another."""

    def __init__(self, aftermath: Aftermath) -> None:
        super().__init__(len(aftermath.scenes))
        self._aftermath, self._moments = aftermath, list(_moments_of(aftermath))
        cast, subjects = cast_of(aftermath.end), [Subject(rule) for rule in aftermath.lesson.shows]
        self.table, self.umpire = Table(), UmpireColumn(cast.name, cast.side, subjects)
        self.leaves = (self.table,)
        self._told, self._waited = 0, 0.0
        self.show(0)

    @property
    def at_rest(self) -> bool:
        return self._told == self._told_by(self.step)

    def show(self, step: int, at_end: bool = False) -> None:
        """Nobody waits to hear the warbands turn out, unless that is all there is to hear."""
        self.step, self._waited = step, 0
        start, end = self._told_by(step - 1), self._told_by(step)
        gist = (place for place in range(start, end) if self._moments[place].task.do not in PREAMBLE)
        self._tell(end if at_end else next(gist, start))

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if not self.at_rest and self._waited >= SECONDS_A_LINE:
            self._waited = 0
            self._tell(self._told + 1)

    def handle(self, event: pygame.Event) -> list[str]:
        clicked = super().handle(event)
        self.umpire.on_rule = lambda rule: clicked.append(f"umpire:{rule}")
        self.umpire.handle(event)
        return clicked

    def draw(self, surface: pygame.Surface) -> None:
        lesson, room = self._aftermath.lesson, layout.free_area()
        words = self._aftermath.scenes[self.step].caption
        self.bar.values = Title(lesson.title, lesson.shows[0], bool(self.buttons))
        self.caption.values = Caption(room, self.step, (True,) * self.count, words, self.buttons)
        top = min(self.caption.rect.top / scale.factor(), room.bottom - CAPTION_ROOM)
        self.table.values = self._page(room.move_to(height=top - layout.MARGIN - room.top))
        surface.blit(at_dusk(surface.size))
        for widget in (self.table, self.caption, self.bar, self.umpire):
            widget.draw(surface)

    def _told_by(self, step: int) -> int:
        return sum(each.step <= step for each in self._moments)

    def _tell(self, count: int) -> None:
        """A ruling that runs over several steps has a card for each. The lesson's own rule keeps the card."""
        self._told, umpire, point = count, self.umpire, self._aftermath.lesson.shows[0]
        umpire.keep(0)
        featured = None
        for (step, _), group in groupby(self._moments[:count], lambda each: (each.step, each.action)):
            moments = list(group)
            task, round = moments[0].task, moments[-1].season.round
            umpire.begin(Heading(f"Round {max(1, round)}", table_side(task.side), step_name(task.do)))
            for each in moments:
                umpire.add(each.entry)
            if step == self.step and any(point in rules_named(each.entry) for each in moments):
                featured = umpire.rulings[-1]
        umpire.shown = featured or next(reversed(umpire.rulings), None)

    def _page(self, area: FRect) -> Page:
        told, decision = self._moments[: self._told], self._aftermath.decisions[self.step]
        fresh = [each for each in told if each.step == self.step]
        fresh = [each for each in fresh if each.task.do not in PREAMBLE] or (fresh if self.at_rest else [])
        season = told[-1].season if told else self._aftermath.start
        coming = [each for each in self._moments[self._told :] if each.step == self.step]
        nearest: list[Moment | Decision | None] = [*fresh[-1:], decision, *coming, *told[-1:]]
        task = next((each.task for each in nearest if each), self._aftermath.start.agenda[0])
        return Page(area, season, task, tuple(each.entry for each in fresh), decision)


def _moments_of(aftermath: Aftermath) -> Iterator[Moment]:
    written = (
        (number, action, entry) for number, action in enumerate(aftermath.actions) for entry in action.entries
    )
    last, season = None, aftermath.start
    for step, scene in enumerate(aftermath.scenes):
        for number, action, entry in islice(written, len(scene.entries)):
            last, season = number, season if number == last else action.before
            season = season.showing(entry.evidence) if isinstance(entry, Event) else season
            if not isinstance(entry, Chosen):
                yield Moment(step, number, action.before.agenda[0], entry, season)
