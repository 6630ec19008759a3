"""A lesson about a rule of the lists: each warband on parade, beside the umpire's review of it."""

import math
from typing import NamedTuple

import pygame
from pygame import FRect

from game.engine.journal import told
from game.engine.requests import Event
from game.rules import rulebook
from game.rules.skirmish.roster import worth
from game.rules.skirmish.roster.hiring import Member
from game.rules.skirmish.ruleset import muster
from game.scenarios.lessons.showing import Showing
from game.scenarios.skirmish.rosters import RosterScene
from game.ui.art.miniatures import portrait
from game.ui.exhibit import Slides
from game.ui.exhibit.caption import Caption
from game.ui.exhibit.title_bar import Title
from game.ui.kit import layout, palette, plates, scale, text
from game.ui.kit.icons import icon
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style
from game.ui.screens.scenery import at_dusk
from game.ui.skirmish.facts import look_of
from game.ui.umpire import spots

REVIEW_WIDTH = 470
PADDING, GAP = 22, 12
LARGEST_CARD, SHORTEST_CARD, MOST_COLUMNS = (220, 400), 236, 6
WORDS_HEIGHT = 104
INK = Style(14, palette.INK)


class RosterPages(Slides):
    def __init__(self, showing: Showing) -> None:
        super().__init__(len(showing.scenes))
        self._showing = showing
        self.parade, self.review = _Parade(), _Review()
        self.leaves = (self.parade, self.review)

    def draw(self, surface: pygame.Surface) -> None:
        lesson, scene = self._showing.lesson, self._showing.scenes[self.step]
        assert isinstance(scene, RosterScene)
        room = layout.table_area().union(layout.column_area()).inflate(-2 * layout.MARGIN, -2 * layout.MARGIN)
        self.bar.values = Title(lesson.title, lesson.shows[0], bool(self.buttons))
        self.caption.values = Caption(room, self.step, (True,) * self.count, scene.caption, self.buttons)
        above = room.move_to(height=self.caption.rect.top / scale.factor() - layout.MARGIN - room.top)
        review = above.move_to(width=REVIEW_WIDTH).move_to(right=above.right)
        self.parade.values = _Leaf(above.move_to(width=review.left - layout.MARGIN - above.left), scene)
        self.review.values = _Leaf(review, scene)
        surface.blit(at_dusk(surface.size))
        for widget in (*self.leaves, self.caption, self.bar):
            widget.draw(surface)


class _Leaf(NamedTuple):
    area: FRect
    scene: RosterScene


class _Parade(ScrollingWidget[_Leaf]):
    def paint(self, pen: Pen, values: _Leaf) -> FRect:
        area, (warband, review) = values.area, (values.scene.warband, values.scene.review)
        inner, members = area.inflate(-2 * PADDING, 0), warband.roster.members()
        pen.panel(area)
        right = inner.right
        for heading, figure, is_bad in (
            ("RATING", str(review.rating), False),
            ("COST", f"{review.cost} of {review.purse} gc", review.cost > review.purse),
        ):
            pen.text(heading, (right, area.y + 24), text.CAPITALS, RIGHT)
            style = Style(22, palette.BAD if is_bad else palette.TEXT, "serif")
            right -= max(50, pen.text(figure, (right, area.y + 48), style, RIGHT)) + 30
        pen.text(warband.roster.warband_list.name.upper(), (inner.x, area.y + 24), text.CAPITALS)
        pen.text(warband.name, (inner.x, area.y + 49), text.TITLE, room=right - inner.x)
        body, sheet = FRect(inner.x, area.y + 80, inner.width, area.height - 80 - PADDING), pen.sheet()
        rows = math.ceil(len(members) / MOST_COLUMNS)
        columns = math.ceil(len(members) / rows)
        across = min(LARGEST_CARD[0], (body.width + GAP) // columns)
        down = max(SHORTEST_CARD, min(LARGEST_CARD[1], (body.height + GAP) // rows))
        left, top = body.centerx - (columns * across - GAP) / 2, max(0, (body.height + GAP - rows * down) / 2)
        for number, member in enumerate(members):
            row, column = divmod(number, columns)
            card = FRect(left + column * across, top + row * down, across - GAP, down - GAP)
            _paint_member(sheet, card, member, any(member.name in each.cause for each in review.breaches))
        self.scroll.show(pen, sheet, body, rows * down - GAP)
        return area


def _paint_member(pen: Pen, card: FRect, member: Member, is_at_fault: bool) -> None:
    pen.plate(card, Plate(palette.GROUND, palette.BAD if is_at_fault else palette.LINE, 7, line_width=1.5))
    niche, room = card.inflate(-12, -12).move_to(height=card.height - WORDS_HEIGHT), card.width - 16
    pen.plate(niche, plates.NICHES[0])
    look = look_of(muster([[member.warrior]])[0])
    pen.picture(portrait(look, scale.in_pixels(niche.inflate(-16, -12)).size), niche.center)
    if is_at_fault:
        pen.picture(icon("cross", 16, palette.BAD), (niche.right - 15, niche.y + 15))
    pen.text(member.name, (card.centerx, niche.bottom + 17), text.HEADING, CENTRE, room)
    title = f"{member.recruit.name}, {worth.cost(member)} gc"
    pen.text(title, (card.centerx, niche.bottom + 38), text.SMALL.coloured(palette.BRASS), CENTRE, room)
    bought = [
        *(item.name for item in member.gear),
        *map(text.plain, filter(None, (member.mount, *member.skills))),
    ]
    for number, line in enumerate(text.wrapped(text.sentence(", ".join(bought).lower()), text.NOTE, room, 3)):
        pen.text(line, (card.centerx, niche.bottom + 56 + 15 * number), text.NOTE, CENTRE)


class _Review(ScrollingWidget[_Leaf]):
    """What is not allowed comes first. Each finding is a link to its rule."""

    def paint(self, pen: Pen, values: _Leaf) -> FRect:
        area, breaches = values.area, values.scene.review.breaches
        page, sheet, top = area.inflate(-2 * PADDING, 0), pen.sheet(), 0.0
        pen.parchment(area)
        pen.text("The umpire's review", (page.x, area.y + 34), text.TITLE.coloured(palette.INK))
        verdict, ink = ("Not legal", palette.RED_INK) if breaches else ("Legal", palette.GREEN_INK)
        width = pen.text(verdict, (page.right, area.y + 36), Style(19, ink, "serif"), RIGHT)
        pen.picture(icon("cross" if breaches else "tick", 16, ink), (page.right - width - 15, area.y + 36))
        events = [entry for entry in values.scene.entries if isinstance(entry, Event)]
        bill = len(events) - len(breaches)
        for number in (*range(bill, len(events)), *range(bill)):
            event, style = events[number], INK if number < bill else Style(14, palette.RED_INK, "bold")
            sheet.rule((page.x, top), page.width, palette.PAPER_LINE)
            height = sheet.paragraph(told(event, str), (page.x, top + 6), style, page.width) + 26
            is_hovered = spots.link(
                sheet, f"finding {number}", event.rule, FRect(page.x, top, page.width, height)
            )
            note = Style(12, palette.RED_INK if is_hovered else palette.QUIET_INK, "italic")
            sheet.text(rulebook.title(event.rule), (page.x, top + height - 12), note, room=page.width)
            top += height
        body = FRect(page.x, area.y + 62, page.width, area.height - 62 - PADDING / 2)
        self.scroll.show(pen, sheet, body, top, palette.QUIET_INK)
        return area
