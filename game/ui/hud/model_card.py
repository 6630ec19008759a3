"""The card of the model that is selected or pointed at."""

from pygame import FRect

from game.ui.art.miniatures import portrait
from game.ui.hud.facts import Armoury, ModelFacts
from game.ui.kit import palette, plates, scale, text
from game.ui.kit.icons import icon
from game.ui.kit.layout import CARD_WIDTH, free_area
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

PADDING = 10
NICHE_WIDTH = 86
PORTRAIT_WIDTH, PORTRAIT_HEIGHTS = 84, (150, 184)
SHORTEST = 172
LEFT, RIGHT = 106, CARD_WIDTH - 12
COLUMNS_LEFT = LEFT + 80
SHORTEST_TITLE = 50  # with less room, one that must be cut is left out
ROW_HEIGHT = 23
LABEL_WIDTH = 61
WEAPON_ROW, WEAPON_PITCH = 18, 31
HEADING = Style(11, palette.BRASS, "bold")


class ModelCard(Widget[ModelFacts]):
    """It stands at the bottom left, and is as tall as its facts need."""

    def paint(self, pen: Pen, values: ModelFacts) -> FRect:
        sheet = pen.sheet()
        _paint_name(sheet, values)
        top = _paint_profiles(sheet, values, top=42)
        if values.armoury.rows:
            top = _paint_armoury(sheet, values.armoury, top + 2)
        sheet.rule((LEFT, top + 3), RIGHT - LEFT)
        top += 9
        for label, words in values.lines:
            sheet.paragraph(label, (LEFT + 5, top + 1), text.NOTE, LABEL_WIDTH)
            left = LEFT + LABEL_WIDTH
            top += sheet.paragraph(words, (left, top), text.SMALL, RIGHT - left, most_lines=3) + 2
        if values.hint:
            style = Style(13, palette.BRASS, "italic")
            top += (
                sheet.paragraph(values.hint, (LEFT + 5, top + 2), style, RIGHT - LEFT - 5, most_lines=3) + 4
            )
        area = FRect(0, 0, CARD_WIDTH, max(SHORTEST, top + 8)).move_to(bottomleft=free_area().bottomleft)
        pen.panel(area)
        niche = FRect(area.x + PADDING, area.y + PADDING, NICHE_WIDTH, area.height - 2 * PADDING)
        pen.plate(niche, plates.NICHES[values.look.side])
        height = max(height for height in PORTRAIT_HEIGHTS if height <= niche.height)
        size = scale.px(PORTRAIT_WIDTH), scale.px(height)
        pen.picture(portrait(values.look, size), niche.center)
        pen.paste(sheet, area.topleft)
        return area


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
        pen.text(
            heading, (across, top + 9), HEADING if len(heading) < 4 else HEADING._replace(size=10), CENTRE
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
