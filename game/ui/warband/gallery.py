"""The page of warbands as it is painted: the list of them, and one of them on parade."""

import math
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.rules.skirmish.kit import Role, Warrior
from game.rules.skirmish.roster import rating
from game.rules.skirmish.roster.shopping import Founding
from game.scenarios.skirmish.own_warbands import Kept
from game.scenarios.skirmish.warbands import Warband
from game.ui import keys
from game.ui.kit import buttons, palette, plates, text
from game.ui.kit.buttons import Button
from game.ui.kit.easel import Easel
from game.ui.kit.icons import icon
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style
from game.ui.screens.page import BUTTON_HEIGHT
from game.ui.warband import exits, strokes
from game.ui.warband.frame import body_area, whole_area
from game.ui.warband.looks import look_for
from game.ui.warband.totals import paint_totals
from game.ui.warband.turf import paint_turf
from game.ui.warband.verdict import paint_verdict

LIST_WIDTH, ROW_HEIGHT, GAP, PADDING = 400, 58, 4, 22
LARGEST_FIGURE, MOST_IN_A_RANK, MOST_ON_PARADE = 104, 9, 24
CAPTION_HEIGHT = 38
CHOOSE = "choose"
NEW = Button("new", "New warband", keys.group("shelf").binding("new"), buttons.BRASS, text.HEADING)
EDIT = Button("edit", "Edit", "Enter", style=text.HEADING)
COPY = Button("copy", "Copy", style=text.HEADING)
DELETE = Button("delete", "Delete", style=text.HEADING)
PROSE = Style(15, palette.QUIET)
NONE_YET = "None yet. Begin a new one, or edit a copy of one that is ready-made."


class Hung(NamedTuple):
    own: tuple[Kept, ...]
    ready_made: tuple[Kept, ...]
    chosen: Kept

    @property
    def every(self) -> tuple[Kept, ...]:
        return self.own + self.ready_made


class Gallery(ScrollingWidget[Hung]):
    """A click on a warband reports "choose N", by its place in `Hung.every`."""

    def __init__(self, easel: Easel) -> None:
        super().__init__()
        self._easel, self._wanted = easel, (0.0, 0.0)

    def paint(self, pen: Pen, values: Hung) -> FRect:
        whole, body, chosen = whole_area(), body_area(), values.chosen
        width = pen.text("Warbands", (whole.x + 4, whole.y + 28), Style(36, face="black"))
        pen.text(
            "Hire, arm and paint your own, for a battle or a campaign.",
            (whole.x + width + 24, whole.y + 34),
            PROSE,
        )
        self._list(pen, values, body.move_to(width=LIST_WIDTH))
        panel = FRect(body.x + LIST_WIDTH + 12, body.y, body.width - LIST_WIDTH - 12, body.height)
        pen.panel(panel)
        inner, is_own = panel.inflate(-2 * PADDING, -2 * PADDING), chosen in values.own
        foot = FRect(whole.x, whole.bottom - BUTTON_HEIGHT, whole.width, BUTTON_HEIGHT)
        exits.BACK.paint(pen, foot.move_to(width=exits.BACK.width + 6))
        taken = exits.BACK.width + 14
        NEW.paint(pen, FRect(foot.x + taken, foot.y, LIST_WIDTH - taken, foot.height))
        if chosen.warband is None:
            _paint_trouble(pen, chosen, inner)
            strokes.buttons_from_right(pen, foot, [DELETE])
            return whole
        self._warband(pen, chosen, chosen.warband, inner, chosen.path if is_own else None)
        own = [DELETE, COPY, EDIT] if is_own else [EDIT._replace(label="Edit a copy")]
        strokes.buttons_from_right(pen, foot, [*own, exits.PRINT, *exits.ways_to_war(not chosen.breaches)])
        return whole

    def _list(self, pen: Pen, values: Hung, area: FRect) -> None:
        body, sheet = area.inflate(-2 * strokes.PADDING, -16), pen.sheet()
        pen.panel(area)
        row = body.move_to(top=0, height=ROW_HEIGHT)
        row.y += strokes.heading(sheet, "Yours", "", row)
        if not values.own:
            row.y += sheet.paragraph(NONE_YET, row.topleft, text.SMALL.coloured(palette.QUIET), row.width) + 8
        for number, kept in enumerate(values.every):
            if number == len(values.own):
                row.y += strokes.heading(sheet, "Ready-made", "", row)
            if kept is values.chosen:
                self._wanted = row.top - 80, row.bottom + GAP
            self._row(sheet, f"{CHOOSE} {number}", kept, row, kept is values.chosen)
            row.y += ROW_HEIGHT + GAP
        self.settle(body, row.y, self._wanted)
        self.scroll.show(pen, sheet, body, row.y)

    def _row(self, pen: Pen, key: str, kept: Kept, row: FRect, is_chosen: bool) -> None:
        is_lit, warband = pen.spot(key, row), kept.warband
        pen.plate(row, strokes.CHOSEN_CARD if is_chosen else strokes.LIT_CARD if is_lit else strokes.CARD)
        niche = FRect(row.x + 4, row.y + 4, 84, row.height - 8)
        pen.plate(niche, plates.NICHES[0 if warband else -1])
        if warband and warband.warriors:
            look = look_for(warband.warriors[0])
            self._easel.hang(pen, str(kept.path), look, niche.inflate(-4, -4))
        left, flaw = niche.right + 12, "unreadable" if kept.trouble else "not legal" * bool(kept.breaches)
        room = row.right - left - 10
        name = warband.name if warband else kept.path.name
        for_name = room - strokes.tag_width(flaw) - 6 * bool(flaw)
        width = pen.text(name, (left, row.y + 19), text.fitted(name, text.HEADING, for_name), room=for_name)
        strokes.tag(pen, flaw, (left + width + 6, row.y + 19))
        if warband:
            kind, warriors = warband.roster.warband_list.name, warband.warriors
            about = f"{kind}, {len(warriors)} strong, rating {rating(warriors)}"
            pen.text(about, (left, row.y + 41), text.NOTE, room=room)

    def _warband(self, pen: Pen, kept: Kept, warband: Warband, area: FRect, path: Path | None) -> None:
        room = area.width - paint_totals(pen, (area.right, area.y + 22), Founding(warband.roster)) - 24
        kind = f"{warband.roster.warband_list.name}, {warband.roster.gold} gc"
        pen.text(kind.upper(), (area.x, area.y + 7), text.CAPITALS)
        pen.text(warband.name, (area.x - 1, area.y + 35), Style(32, face="black"), room=room)
        top = area.y + 66
        if warband.summary:
            top += pen.paragraph(warband.summary, (area.x, area.y + 58), PROSE, area.width, 2)
        foot = FRect(area.x, area.bottom - 34, area.width / 2, 44)
        ground = FRect(area.x, top, area.width, foot.top - 8 - top)
        paint_turf(pen, ground)
        self._parade(pen, warband.warriors, ground.inflate(-24, -16))
        paint_verdict(pen, kept.breaches, foot)
        if path:
            pen.text(
                f"{path.parent.name}/{path.name}",
                (area.right, foot.centery),
                text.NOTE,
                RIGHT,
                area.width / 2 - 20,
            )

    def _parade(self, pen: Pen, warriors: tuple[Warrior, ...], area: FRect) -> None:
        """Heroes and hired swords in front, with room for riders, and the rest in ranks behind."""
        front = [each for each in warriors if each.role is not Role.HENCHMAN][:MOST_IN_A_RANK]
        rest = [each for each in warriors if each not in front][:MOST_ON_PARADE]
        files = math.ceil(len(rest) / min(2, math.ceil(len(rest) / MOST_IN_A_RANK))) if rest else 1
        ranks = [rank for rank in (front, rest[:files], rest[files:]) if rank]
        shares = [2 if any(each.mount for each in rank) else 1.15 if rank is front else 1 for rank in ranks]
        unit = min(LARGEST_FIGURE, (area.height - CAPTION_HEIGHT * len(ranks)) // max(1, sum(shares)))
        top = area.centery - (unit * sum(shares) + CAPTION_HEIGHT * len(ranks)) / 2
        for rank, share in zip(ranks, shares, strict=True):
            pitch = min(unit + 56, area.width / len(rank))
            for place, warrior in enumerate(rank):
                across, foot = area.centerx + (place - (len(rank) - 1) / 2) * pitch, top + unit * share
                size = min(unit + 10, pitch - 4), unit * (share if warrior.mount else min(share, 1.15))
                stand = FRect((0, 0), size).move_to(midbottom=(across, foot))
                self._easel.hang(pen, f"parade {warrior.name}", look_for(warrior), stand, is_urgent=True)
                pen.text(warrior.name, (across, foot + 10), text.SMALL_STRONG, CENTRE, pitch - 6)
                pen.text(warrior.title, (across, foot + 26), Style(11), CENTRE, pitch - 6)
            top += unit * share + CAPTION_HEIGHT


def _paint_trouble(pen: Pen, kept: Kept, area: FRect) -> None:
    pen.picture(icon("cross", 22, palette.BAD), (area.x + 12, area.y + 20))
    pen.text("This file cannot be read", (area.x + 36, area.y + 20), text.TITLE)
    pen.paragraph(kept.trouble, (area.x, area.y + 54), PROSE, area.width, 20)
