"""The warrior who is selected: his miniature, his profile and all that he has."""

from typing import NamedTuple

from pygame import FRect

from game.rules.common.profile import Profile
from game.rules.skirmish.roster.careers import Career, Stat
from game.ui.art.miniatures import Look
from game.ui.kit import palette, plates, text
from game.ui.kit.easel import Easel
from game.ui.kit.icons import icon
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style
from game.ui.warband import strokes
from game.ui.warband.dossier import Dossier, Possession
from game.ui.warband.experience import paint_experience
from game.ui.warband.strokes import PADDING

NICHE = (156, 212)
PROFILE_ROW, LABEL_WIDTH = 28, 104
ACTION_HEIGHT = 28
LARGE_NAME, LONG_NAME = Style(28, face="black"), Style(20, face="black")
CAPTION = Style(15, palette.QUIET, "italic")


class Shown(NamedTuple):
    area: FRect
    dossier: Dossier | None
    trying_on: Look | None = None  # as he would be, with the ware in view
    focus: str | None = None  # the key of the offer that the keyboard has come to


class WarriorPanel(ScrollingWidget[Shown]):
    def __init__(self, easel: Easel) -> None:
        super().__init__()
        self._easel = easel

    def paint(self, pen: Pen, values: Shown) -> FRect:
        area, dossier = values.area, values.dossier
        inner = area.inflate(-2 * PADDING, -2 * PADDING)
        pen.panel(area)
        if dossier is None:
            pen.picture(icon("crown", 56, palette.TRIM), (area.centerx, area.centery - 50))
            pen.text(
                "Every warband begins with a leader.", (area.centerx, area.centery + 10), CAPTION, CENTRE
            )
            return area
        niche = FRect(inner.topleft, NICHE)
        pen.plate(niche, plates.NICHES[dossier.look.side])
        self._easel.hang(
            pen, "large", values.trying_on or dossier.look, niche.inflate(-12, -12), is_urgent=True
        )
        _paint_head(
            pen,
            dossier,
            FRect(niche.right + 16, inner.y, inner.right - niche.right - 16, niche.height),
            values.focus,
        )
        top = niche.bottom + 6
        top += _paint_profiles(pen, dossier, inner.move_to(top=top)) + 4
        body, sheet = FRect(inner.x, top, inner.width, inner.bottom - top), pen.sheet()
        row, focused = body.move_to(top=0), None
        for title, things in dossier.sections:
            row.y += strokes.heading(sheet, title, "", row)
            for thing in things:
                top = row.y
                row.y += _paint_possession(sheet, thing, row, values.focus)
                if any(action.key == values.focus for action in thing.actions):
                    focused = top - strokes.HEADING_HEIGHT, row.y
        if focused:
            self.settle(body, row.y, focused)
        self.scroll.show(pen, sheet, body, row.y)
        return area


def _paint_head(pen: Pen, dossier: Dossier, area: FRect, focus: str | None) -> None:
    name, room = dossier.hire.name, area.width - 26
    style = LARGE_NAME if text.width(name, LARGE_NAME) <= room else LONG_NAME
    top, lines = area.y + 18, text.wrapped(name, style, room, most_lines=2)
    width = max(pen.text(line, (area.x, top + 22 * number), style) for number, line in enumerate(lines))
    is_lit = pen.spot(dossier.rename.key, FRect(area.x, area.y, width + 26, 14 + 22 * len(lines)))
    pen.picture(icon("edit", 13, palette.BRASS if is_lit else palette.DIMMED), (area.x + width + 16, top + 1))
    top += 29 + 18 * (len(lines) - 1)
    pen.text(dossier.title, (area.x, top), Style(15, palette.BRASS, "book-bold"), room=area.width)
    left, top = area.x, top + 16
    for figure in dossier.figures:
        pill = FRect(left, top, text.width(figure, strokes.TAG._replace(size=12)) + 18, 24)
        if pill.right > area.right:
            pill.topleft = area.x, pill.bottom + 4
        pen.plate(pill, Plate(palette.RAISED, palette.LINE, 12))
        pen.text(figure, pill.center, Style(12, face="bold"), CENTRE)
        left, top = pill.right + 5, pill.top
    if dossier.experience:
        paint_experience(pen, area.move_to(top=area.bottom - 80), dossier.experience)
    left = area.x
    for action in dossier.actions:
        button = strokes.button_for(action, focus)
        button.paint(pen, FRect(left, area.bottom - 32, button.width, 32))
        left += button.width + 6


def _paint_profiles(pen: Pen, dossier: Dossier, area: FRect) -> float:
    """Returns their height."""
    pitch = (area.width - LABEL_WIDTH) / len(Stat)
    columns = {stat: area.x + LABEL_WIDTH + (place + 0.5) * pitch for place, stat in enumerate(Stat)}
    for stat, across in columns.items():
        pen.text(stat.heading, (across, area.y + 12), strokes.TAG, CENTRE)
    top = area.y + 22
    for name, profile, career in dossier.profiles:
        row = FRect(area.x, top, area.width, PROFILE_ROW)
        pen.plate(row, plates.STRIPE)
        pen.text(name, (row.x + 10, row.centery), text.NOTE, room=LABEL_WIDTH - 10)
        for stat, across in columns.items():
            _paint_stat(pen, stat, profile, career, (across, row.centery))
        top += PROFILE_ROW + 2
    return top - area.y


def _paint_stat(pen: Pen, stat: Stat, profile: Profile, career: Career, at: tuple[float, float]) -> None:
    """With what advances have added above it, and what injuries have taken below."""
    gained, lost = career.advances.count(stat), sum(injury.lowers is stat for injury in career.lasting)
    colour = palette.GOOD if gained > lost else palette.BAD if lost > gained else palette.TEXT
    right = at[0] + pen.text(str(stat.of(profile)), at, Style(17, colour, "bold"), CENTRE) / 2 + 1
    if gained:
        pen.text(f"+{gained}", (right, at[1] - 6), Style(10, palette.GOOD, "bold"))
    if lost:
        pen.text(f"−{lost}", (right, at[1] + 6), Style(10, palette.BAD, "bold"))


def _paint_possession(pen: Pen, thing: Possession, row: FRect, focus: str | None) -> float:
    """Returns its height."""
    right = row.right
    for action in reversed(thing.actions):
        button = strokes.button_for(action, focus, Style(12, face="bold"))
        button.paint(pen, FRect(right - button.width + 8, row.y + 2, button.width - 8, ACTION_HEIGHT))
        right -= button.width - 4
    room, at = right - row.x - 6, (row.x, row.y + 10)
    name_room = room - strokes.tag_width(thing.tag) - 8
    width = strokes.linked_name(pen, f"has {thing.name}", thing.name, thing.rule, at, text.STRONG, name_room)
    strokes.tag(pen, thing.tag, (row.x + width + 8, at[1]))
    style = text.NOTE.coloured(thing.ink)
    about = pen.paragraph(thing.about, (row.x, row.y + 19), style, room, 5) if thing.about else 0
    return max(24 + about, (ACTION_HEIGHT + 6) * bool(thing.actions))
