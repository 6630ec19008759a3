"""The card of the model that is selected or pointed at."""

from collections.abc import Iterable

from pygame import FRect, Rect, Surface

from game.ui.hud.actions import paint_tip
from game.ui.hud.facts import Armoury, ModelFacts
from game.ui.hud.headings import MEANINGS
from game.ui.kit import palette, plates, scale, text
from game.ui.kit.easel import Easel
from game.ui.kit.icons import icon
from game.ui.kit.layout import CARD_WIDTH, free_area
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

PADDING = 10
NICHE_WIDTH = 86
PORTRAIT_WIDTH, PORTRAIT_HEIGHTS = 84, (70, 150, 184)
SHORTEST = 172
LEFT, RIGHT = 106, CARD_WIDTH - 12
COLUMNS_LEFT = LEFT + 80
SHORTEST_TITLE = 50  # with less room, one that must be cut is left out
ROW_HEIGHT = 23
LABEL_WIDTH = 61
WEAPON_ROW, WEAPON_PITCH = 18, 31
HEADING = Style(11, palette.BRASS, "bold")


class ModelCard(Widget[ModelFacts]):
    """It stands at the bottom left, and is as tall as its facts need. Each column explains itself."""

    def __init__(self, values: ModelFacts | None = None) -> None:
        super().__init__(values)
        self.is_folded = False
        self._folded, self._unfolded = Rect(), Rect()
        self.easel = Easel()

    def draw(self, surface: Surface) -> None:
        if self.easel.poll():
            self.refresh()
        super().draw(surface)

    def make_way_for(self, places: Iterable[Rect]) -> None:
        """It folds down to its name and profiles while it would hide any, unless the mouse is on them."""
        self._lay_out()
        is_in_the_way = self._unfolded.collidelist(list(places)) >= 0
        is_folded = is_in_the_way and not self._folded.collidepoint(self.mouse)
        if is_folded != self.is_folded:
            self.is_folded = is_folded
            self.refresh()

    def paint(self, pen: Pen, values: ModelFacts) -> FRect:
        head, rest = pen.sheet(), pen.sheet()
        _paint_name(head, values)
        head_height = _paint_profiles(head, values, top=42)
        folded = _area(head_height + PADDING)
        unfolded = _area(max(SHORTEST, _paint_details(rest, values, head_height)))
        self._folded, self._unfolded = scale.in_pixels(folded), scale.in_pixels(unfolded)
        area = folded if self.is_folded else unfolded
        pen.panel(area)
        _paint_portrait(pen, self.easel, values, area)
        pen.paste(head, area.topleft)
        if self.is_folded:
            pen.text("Point for more", (area.x + LEFT + 5, area.y + 51), Style(10, palette.BRASS, "italic"))
        else:
            pen.paste(rest, area.topleft)
        if meaning := MEANINGS.get(pen.hovered or ""):
            paint_tip(pen, meaning, palette.TEXT, bottomright=(area.right, area.top - 6))
        return area


def _area(height: float) -> FRect:
    return FRect(0, 0, CARD_WIDTH, height).move_to(bottomleft=free_area().bottomleft)


def _paint_portrait(pen: Pen, easel: Easel, facts: ModelFacts, card: FRect) -> None:
    niche = FRect(card.x + PADDING, card.y + PADDING, NICHE_WIDTH, card.height - 2 * PADDING)
    pen.plate(niche, plates.NICHES[facts.look.side])
    height = max(height for height in PORTRAIT_HEIGHTS if height <= niche.height)
    easel.hang(pen, "niche", facts.look, FRect(0, 0, PORTRAIT_WIDTH, height).move_to(center=niche.center))


def _paint_details(pen: Pen, facts: ModelFacts, top: float) -> float:
    """All that lies below the profiles. Returns the card's height."""
    if facts.armoury.rows:
        top = _paint_armoury(pen, facts.armoury, top + 2)
    pen.rule((LEFT, top + 3), RIGHT - LEFT)
    top += 9
    for label, words in facts.lines:
        pen.paragraph(label, (LEFT + 5, top + 1), text.NOTE, LABEL_WIDTH)
        left = LEFT + LABEL_WIDTH
        top += pen.paragraph(words, (left, top), text.SMALL, RIGHT - left, most_lines=3) + 2
    if facts.hint:
        style = Style(13, palette.BRASS, "italic")
        top += pen.paragraph(facts.hint, (LEFT + 5, top + 2), style, RIGHT - LEFT - 5, most_lines=3) + 4
    return top + 8


def _paint_name(pen: Pen, facts: ModelFacts) -> None:
    style = Style(12, face="bold")
    pill = FRect(0, 12, text.width(facts.save, style) + 34, 24).move_to(right=RIGHT)
    pen.plate(pill, Plate(palette.RAISED, palette.LINE, 12))
    pen.picture(icon("hold", 13, "#c3ccd6"), (pill.x + 14, pill.centery))
    pen.text(facts.save, (pill.x + 25, pill.centery), style)
    left = LEFT + 5.0
    left += pen.text(facts.name, (left, 24), Style(22, face="serif"), room=pill.left - left - 6) + 9
    if (room := pill.left - left - 6) >= min(SHORTEST_TITLE, text.width(facts.title, text.SMALL)):
        pen.text(facts.title, (left, 27), text.SMALL.coloured(palette.SIDE_TEXT[facts.look.side]), room=room)


def _paint_profiles(pen: Pen, facts: ModelFacts, top: float) -> float:
    headings, rows = facts.headings, facts.profiles
    pitch = (RIGHT - 2 - COLUMNS_LEFT) / len(headings)
    columns = [COLUMNS_LEFT + (column + 0.5) * pitch for column in range(len(headings))]
    for across, heading in zip(columns, headings, strict=True):
        style = HEADING if len(heading) < 4 else HEADING._replace(size=10)
        whole_column = FRect(across - pitch / 2, top, pitch, 19 + len(rows) * ROW_HEIGHT)
        is_pointed_at = heading in MEANINGS and pen.spot(heading, whole_column)
        pen.text(
            heading, (across, top + 9), style.coloured(palette.WHITE) if is_pointed_at else style, CENTRE
        )
    top += 19
    pen.plate(FRect(LEFT, top, RIGHT - LEFT, ROW_HEIGHT), plates.STRIPE)
    for row in rows:
        middle = top + ROW_HEIGHT / 2
        pen.text(row.name, (LEFT + 5, middle), text.NOTE, room=COLUMNS_LEFT - LEFT - 2)
        for column, (printed, now) in enumerate(zip(row.printed, row.now, strict=True)):
            if printed is None or now is None:
                continue
            is_carried = column == 0 and row is not rows[-1]  # he moves at his mount's speed
            colour = palette.DIMMED if is_carried else palette.BAD if now < printed else palette.TEXT
            figure, size = (f"{now}+", 13) if headings[column] in facts.rolls else (f"{round(now, 1):g}", 15)
            pen.text(figure, (columns[column], middle), Style(size, colour, "bold"), CENTRE)
        top += ROW_HEIGHT
    return top


def _paint_armoury(pen: Pen, armoury: Armoury, top: float) -> float:
    count = len(armoury.headings)
    columns = [RIGHT - (count - column - 0.5) * WEAPON_PITCH for column in range(count)]
    for across, heading in zip(columns, armoury.headings, strict=True):
        pen.text(heading, (across, top + 9), HEADING._replace(size=10), CENTRE)
    for name, cells, harm, is_lost in armoury.rows:
        top += WEAPON_ROW
        middle, style = top + WEAPON_ROW / 2 - 1, Style(12, palette.DIMMED if is_lost else palette.TEXT)
        warning = Style(12, palette.BAD if is_lost else palette.CHARGE, "bold")
        room = RIGHT - count * WEAPON_PITCH - LEFT - 5 - (text.width(harm, warning) + 5 if harm else 0)
        width = pen.text(name, (LEFT + 5, middle), style, room=room)
        if is_lost:
            pen.rule((LEFT + 4, middle), width + 2, palette.BAD)
        pen.text(harm, (LEFT + 10 + width, middle), warning)
        for across, cell in zip(columns, cells, strict=True):
            pen.text(cell, (across, middle), style._replace(face="bold"), CENTRE)
    return top + WEAPON_ROW
