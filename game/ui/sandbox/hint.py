"""The line under the table that says what can be done just now."""

from pygame import FRect

from game.ui.kit import layout, palette, text
from game.ui.kit.pen import Pen
from game.ui.kit.plates import Plate
from game.ui.kit.widget import Widget
from game.ui.play.notes import Advice
from game.ui.sandbox.controls import read_spot
from game.ui.sandbox.desk import Desk
from game.ui.sandbox.panel import DEEDS, KEYS, WIDTH

ABOUT_SAVING = {
    "lesson": Advice("Lesson", "The table after the last edit, and all that has been played from it."),
    "scenario": Advice("Scenario", "A game that starts from the table as it now stands."),
}


def advice_for(desk: Desk, hovered: str | None) -> Advice:
    verb, subject, _ = read_spot(hovered or "||")
    if verb == "save":
        return ABOUT_SAVING[subject]
    if about := next((about for deed, _, about in DEEDS if deed == verb), ""):
        return Advice("Editing", about.format(key=KEYS.key(verb)))
    if verb == "stock" and (stock := next((each for each in desk.stock() if each.key == subject), None)):
        return Advice(stock.label, f"{stock.note or stock.group}. Click it, or drag it to the table.")
    if desk.in_hand:
        return Advice(
            desk.in_hand.label, "Click to place. Shift-click places more than one. Esc puts it back."
        )
    if desk.selected:
        undo = f"{KEYS.key('undo')} undoes."
        return Advice("Editing", f"Drag to move. Drag the ring in front, or right-click, to turn. {undo}")
    return Advice("Editing", f"Pick something to add, or click a model. {KEYS.key('edit')} plays from here.")


class Hint(Widget[Advice]):
    def paint(self, pen: Pen, values: Advice) -> FRect:
        free = layout.free_area()
        room = FRect(free.x + WIDTH + layout.MARGIN, free.y, free.width - WIDTH - layout.MARGIN, free.height)
        lead = text.shortened(values.lead, text.STRONG, room.width / 4) + "  "
        words = text.shortened(values.words, text.SMALL, room.width - 28 - text.width(lead, text.STRONG))
        parts = [(lead, text.STRONG.coloured(palette.BRASS)), (words, text.SMALL)]
        area = FRect(0, 0, sum(text.width(*part) for part in parts) + 28, 28).move_to(
            midbottom=room.midbottom
        )
        pen.plate(area, Plate(palette.GROUND, palette.TRIM, 14, opacity=0.9))
        pen.phrase(parts, (area.x + 14, area.centery))
        return area
