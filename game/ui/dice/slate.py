"""A roll set out to be answered: who rolls, what for, what it needs, and the faces to pick from."""

from typing import Any, NamedTuple

from pygame import FRect

from game.engine.dice import PERCENTILE, SCATTER
from game.engine.journal import Rolled, worded
from game.engine.readings import Account, Chart
from game.engine.recalled import Recalled
from game.engine.requests import Roll
from game.rules import rulebook
from game.ui.dice import dial
from game.ui.dice.hand import Hand
from game.ui.kit import buttons, palette, plates, text
from game.ui.kit.dice import breadth, die
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.umpire.ruling import Cast, modifiers_listed

SLOT, FACE, DIGIT, DIAL = "slot:", "face:", "digit:", "dial"
DIE_SIZE, PITCH = 34, 50
FACE_SIZE, KEY_HEIGHT, GAP = 28, 42, 5
WIDEST_KEY, MOST_IN_A_ROW, MOST_FACES = 96, 10, 20
CHART_ROW = 22
ROOM_FOR_RESULT = 170
RESULT_COLOURS = {True: palette.GOOD, False: palette.BAD, None: palette.TEXT}
UNREAD = Account("Known once it is ruled again")


class Asked(NamedTuple):
    """A roll, with the names filled in."""

    roll: Roll
    title: str
    side: int | None

    @classmethod
    def of(cls, roll: Roll, cast: Cast | None) -> "Asked":
        purpose = worded(roll.purpose, roll.who, roll.whom, cast.name if cast else lambda piece: "a model")
        if roll.who is None or cast is None:
            return cls(roll, text.sentence(purpose), None)
        return cls(roll, f"{cast.name(roll.who)}: {purpose}", cast.side(roll.who))


class Slate(NamedTuple):
    """`was` is the roll as it fell, if it is being corrected."""

    asked: Asked
    hand: Hand
    was: Rolled | None = None

    def account(self, hand: Hand) -> Account | None:
        """What the roll's own reading makes of a hand, once that is full."""
        roll, faces = self.asked.roll, hand.thrown
        if faces is None:
            return None
        if isinstance(roll.reading, Recalled) and not (self.was and sorted(faces) == sorted(self.was.faces)):
            return UNREAD
        return roll.reading.account(faces, roll.bonus)

    def paint(self, sheet: Pen, width: float) -> float:
        """From the sheet's top left corner. Returns its height."""
        hovered = sheet.hovered or ""
        tried = self.hand.showing(int(hovered.removeprefix(FACE))) if hovered.startswith(FACE) else self.hand
        account, is_scatter = self.account(tried), self.hand.dice.kind == SCATTER.kind
        room = width - (dial.SIZE + 16) * is_scatter
        top = self._heading(sheet, room)
        if isinstance(chart := self.asked.roll.reading, Chart):
            top = _chart(
                sheet, self.asked.roll, chart, account.lit_row if account else None, FRect(0, top, room, 0)
            )
        top = self._slots(sheet, account, FRect(0, top + 6, room, PITCH))
        if not is_scatter:
            return self._keys(sheet, FRect(0, top + 8, room, KEY_HEIGHT))
        area = FRect(width - dial.SIZE, 0, dial.SIZE, dial.SIZE)
        sheet.spot(DIAL, area)
        sheet.picture(dial.dial(self.hand.faces[self.hand.at]), area.center)
        return max(top, area.bottom)

    def _heading(self, sheet: Pen, room: float) -> float:
        roll, title, side = self.asked
        needs, figure = roll.reading.needs(roll.bonus), Style(20, palette.BRASS, "serif")
        parts = [(text.sentence(str(roll.dice)), text.STRONG)]
        if needs:
            parts += [(", needs ", text.BODY.coloured(palette.SOFT)), (needs, figure)]
        taken = sum(text.width(*part) for part in parts)
        sheet.phrase(parts, (room - taken, 8))
        sheet.text(rulebook.title(roll.rule).upper(), (0, 8), text.CAPITALS, room=room - taken - 12)
        top, indent = 21.0, 0 if side is None else 24
        if side is not None:
            sheet.picture(side_mark(side), (7, top + text.HEADING.line_height / 2))
        top += sheet.paragraph(title, (indent, top), text.HEADING, room - indent, 2)
        if listed := modifiers_listed(roll.modifiers):
            top += sheet.paragraph(listed, (0, top + 2), text.SMALL.coloured(palette.SOFT), room) + 2
        return top

    def _slots(self, sheet: Pen, account: Account | None, row: FRect) -> float:
        """The dice of the roll, and what they come to. Returns their foot."""
        hand = self.hand
        slot = row.move_to(width=breadth(hand.dice, DIE_SIZE) + PITCH - DIE_SIZE)
        for place, face in enumerate(hand.faces):
            if slot.right > row.right:
                slot.topleft = row.x, slot.bottom + GAP
            is_lit = sheet.spot(f"{SLOT}{place}", slot) or place == hand.at
            sheet.plate(
                slot, Plate(palette.GROUND, palette.BRASS, 8, line_width=2) if is_lit else plates.WELL
            )
            if face is None or (hand.digits and place == hand.at and hand.dice.kind != SCATTER.kind):
                words = f"{hand.digits}_" if hand.digits and place == hand.at else "?"
                sheet.text(words, slot.center, Style(20, palette.QUIET, "serif"), CENTRE)
            else:
                sheet.picture(die(face, hand.dice, DIE_SIZE, self.asked.side), slot.center)
            slot.x += slot.width + GAP
        if row.right - slot.x < ROOM_FOR_RESULT:
            slot = FRect(row.x, slot.bottom, 0, 30)
        words, style = self._said(account)
        sheet.text(words, (slot.x + 8, slot.centery), style, room=row.right - slot.x - 8)
        return slot.bottom

    def _said(self, account: Account | None) -> tuple[str, Style]:
        hand = self.hand
        if hand.complaint:
            return hand.complaint, text.STRONG.coloured(palette.BAD)
        if account is None:
            return _how_to_answer(hand), Style(14, palette.QUIET, "italic")
        if account is UNREAD:
            return account.result, Style(14, palette.QUIET, "italic")
        degrees = f"{hand.faces[hand.at]}°, " if hand.dice.kind == SCATTER.kind else ""
        return degrees + account.result, Style(22, RESULT_COLOURS[account.passed], "serif")

    def _keys(self, sheet: Pen, row: FRect) -> float:
        """A key for each face, or for each digit if the faces are too many. Returns their foot."""
        dice = self.hand.dice
        by_digits = dice.sides > MOST_FACES
        numbers = range(10) if by_digits else dice.faces
        columns = min(len(numbers), MOST_IN_A_ROW)
        pitch = min(WIDEST_KEY + GAP, (row.width + GAP) / columns)
        for place, number in enumerate(numbers):
            down, across = divmod(place, columns)
            key = FRect(row.x + across * pitch, row.y + down * (KEY_HEIGHT + GAP), pitch - GAP, KEY_HEIGHT)
            is_hovered = sheet.spot(f"{DIGIT if by_digits else FACE}{number}", key)
            sheet.plate(key, buttons.PLAIN.under_mouse(is_hovered))
            if by_digits:
                sheet.text(str(number), key.center, Style(20, face="serif"), CENTRE)
            else:
                self._face(sheet, number, key)
        return key.bottom

    def _face(self, sheet: Pen, face: int, key: FRect) -> None:
        """With a tick or a cross, if this face would settle the roll."""
        sheet.picture(die(face, self.hand.dice, FACE_SIZE), key.center)
        account = self.account(self.hand.showing(face))
        if account and account.passed is not None:
            mark = icon("tick" if account.passed else "cross", 10, RESULT_COLOURS[account.passed])
            sheet.picture(mark, (key.right - 9, key.y + 9))


def _how_to_answer(hand: Hand) -> str:
    if hand.dice.kind == SCATTER.kind:
        return "Point, or type degrees: 0 is east and 90 south"
    if hand.dice.kind == PERCENTILE.kind:
        return "Type or click the tens, then the units"
    return "Type or click the face" + "s" * (hand.dice.count > 1)


def _chart(sheet: Pen, roll: Roll, chart: Chart[Any], lit: int | None, area: FRect) -> float:
    """Returns its foot."""
    row = FRect(area.x, area.y + 6, area.width, CHART_ROW - 2)
    for place, (span, each) in enumerate(zip(chart.spans(roll.dice, roll.bonus), chart.rows, strict=True)):
        sheet.plate(row, plates.STRIPE._replace(fill=palette.RED_INK) if place == lit else plates.STRIPE)
        sheet.text(span, (row.x + 8, row.centery), text.SMALL_STRONG)
        named = sheet.text(each.name, (row.x + 62, row.centery), text.SMALL, room=row.width - 70)
        if (room := row.width - named - 90) > 24:
            sheet.text(each.note, (row.right - 8, row.centery), Style(12, palette.SOFT), RIGHT, room)
        row.y += CHART_ROW
    return row.y
