"""The editor's panel: its tabs, what the open one holds, and the buttons that save."""

from typing import Any

from pygame import FRect

from game.scenarios.sandbox.workshop import Stock
from game.ui import keys
from game.ui.kit import buttons, fields, layout, palette, plates, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style
from game.ui.sandbox import shelf
from game.ui.sandbox.controls import GAP, HEIGHT, Chip, flow, heading, icon_button, spot
from game.ui.sandbox.desk import ADD, SEARCH, TABLE, THING, Desk
from game.ui.sandbox.form import Form, paint_options
from game.ui.theatre.stagecraft import Stagecraft

KEYS = keys.group("editor")
WIDTH, PADDING = 356, 14
TABS = {ADD: "Add", THING: "Model", TABLE: "Table"}
TAB_HEIGHT, FOOT_HEIGHT, NICHE = 32, 32, 76
# What can be done to whatever is selected: a verb, its icon, and what the hint says of it.
DEEDS = (
    ("turn-left", "turn-left", "Turn it to the left: {key}."),
    ("turn-right", "turn-right", "Turn it to the right: {key}."),
    ("copy", "copy", "Copy it: {key}."),
    ("remove", "cross", "Remove it, as if it had never been: {key}."),
)
NOTHING_SELECTED = "Click a model, here or on the table, to name, arm, mount or wound it."
PROSE = Style(14, palette.QUIET, "italic")


class Panel(ScrollingWidget[Desk]):
    """The desk changes in place, so `refresh` after each change."""

    def __init__(self, craft: Stagecraft[Any]) -> None:
        super().__init__()
        self.portraits = shelf.Portraits()
        self._craft = craft
        self._page: object = None

    def paint(self, pen: Pen, values: Desk) -> FRect:
        whole = layout.free_area().move_to(width=WIDTH)
        pen.panel(whole)
        inner = whole.inflate(-2 * PADDING, -2 * PADDING)
        pitch = (inner.width + GAP) / len(TABS)
        for place, (tab, label) in enumerate(TABS.items()):
            finish = buttons.BRASS if tab == values.tab else buttons.PLAIN
            area = FRect(inner.x + place * pitch, inner.y, pitch - GAP, TAB_HEIGHT)
            Button(spot("tab", tab), label, finish=finish, style=Style(16, face="serif")).paint(pen, area)
        _paint_foot(pen, FRect(inner.x, inner.bottom - FOOT_HEIGHT, inner.width, FOOT_HEIGHT))
        body = _below(inner.move_to(height=inner.height - FOOT_HEIGHT - 14), TAB_HEIGHT + 12)
        if (
            page := (values.tab, not values.selected, values.picking, values.group, values.search.text)
        ) != self._page:
            self._page, self.scroll.offset = page, 0
        if values.tab == ADD:
            self._paint_stock(pen, values, body)
        elif values.tab == THING and not values.selected:
            self._paint_roll_call(pen, values.state, body)
        elif not self._paint_options(pen, values, body):
            self._paint_fields(pen, values, body)
        return whole

    def _paint_stock(self, pen: Pen, desk: Desk, body: FRect) -> None:
        width = (body.width - GAP) / 2
        for side, name in enumerate(self._craft.rules.sides(desk.state)):
            _paint_side(pen, side, name, FRect(body.x + side * (width + GAP), body.y, width, 30), desk.side)
        body, stock = _below(body, 38), desk.stock()
        is_browsing = not desk.search.text.strip()
        chips = (
            Chip(spot("group", each), each, is_browsing and each == desk.group) for each in desk.groups()
        )
        body = _below(body, flow(pen, chips, body, fill=True) + 8)
        body, sheet = _paint_search(pen, desk, body), pen.sheet()

        def picture(each: Stock, frame: FRect) -> None:
            sample = desk.workshop.sample(desk.state, each.key, desk.side)
            self.portraits.paint(sheet, next(iter(self._craft.looks(sample))), frame)

        self.scroll.fit(body, shelf.height_of(stock))
        in_hand = desk.in_hand.key if desk.in_hand else ""
        shelf.paint_tiles(sheet, stock, body.move_to(y=self.scroll.offset), desk.side, in_hand, picture)
        self.scroll.show(pen, sheet, body, shelf.height_of(stock))
        if not stock:
            pen.text("Nothing is called that.", (body.centerx, body.y + 20), PROSE, CENTRE)

    def _paint_options(self, pen: Pen, desk: Desk, body: FRect) -> bool:
        """False if no field's options are open."""
        if (picked := desk.picked_from()) is None:
            return False
        field, keys = picked
        pen.text(field.label, (body.x, body.y + HEIGHT / 2), text.HEADING)
        Button(spot("close"), "Back", "Esc", style=text.SMALL_STRONG).paint(
            pen, FRect(body.right - 96, body.y, 96, HEIGHT)
        )
        body, sheet = _paint_search(pen, desk, _below(body, HEIGHT + 8)), pen.sheet()
        self.scroll.show(pen, sheet, body, paint_options(sheet, field, keys, body.move_to(y=0)))
        return True

    def _paint_roll_call(self, pen: Pen, state: Any, body: FRect) -> None:
        body = _below(body, pen.paragraph(NOTHING_SELECTED, body.topleft, PROSE, body.width) + 6)
        rules, sheet, line = self._craft.rules, pen.sheet(), FRect(body.x, 0, body.width - 2, 0)
        pieces = self._craft.scene(state).pieces
        for side, name in enumerate(rules.sides(state)):
            if own := [id for id in pieces if rules.side_of(state, id) == side]:
                line.y += heading(sheet, name, line)
                line.y += (
                    flow(sheet, (Chip(spot("select", id), rules.name(state, id)) for id in own), line) + 8
                )
        self.scroll.show(pen, sheet, body, line.y)

    def _paint_fields(self, pen: Pen, desk: Desk, body: FRect) -> None:
        if desk.tab == THING:
            self._paint_selected(pen, desk, body.move_to(height=NICHE))
            body = _below(body, NICHE + 10)
        sheet = pen.sheet()
        height = Form(sheet, desk.focus, desk.entry).paint(desk.sections(), body.move_to(y=0))
        self.scroll.show(pen, sheet, body, height)

    def _paint_selected(self, pen: Pen, desk: Desk, area: FRect) -> None:
        assert desk.selected
        niche, left = area.move_to(width=NICHE), area.x + NICHE + 10
        if desk.selected.is_counter:
            counter = desk.workshop.counter
            name, about = counter.label, counter.note
            pen.plate(niche, plates.NICHES[-1])
            pen.picture(icon(counter.icon, 36, palette.GOOD), niche.center)
        else:
            facts = self._craft.facts(desk.state, desk.selected.id)
            name, about = facts.name, f"{facts.title} · {facts.save}"
            pen.plate(niche, plates.NICHES[facts.look.side])
            self.portraits.paint(pen, facts.look, niche.inflate(-6, -6))
        pen.text(name, (left, area.y + 12), Style(21, face="serif"), room=area.right - left)
        pen.text(about, (left, area.y + 34), text.NOTE, room=area.right - left)
        pitch = (area.right - left + GAP) / len(DEEDS)
        for place, (verb, picture, _) in enumerate(DEEDS):
            button = FRect(left + place * pitch, area.bottom - 28, pitch - GAP, 28)
            icon_button(pen, spot(verb), button, picture, 15)


def _below(area: FRect, height: float) -> FRect:
    return FRect(area.x, area.y + height, area.width, area.height - height)


def _paint_search(pen: Pen, desk: Desk, body: FRect) -> FRect:
    """Returns the room under it."""
    box = body.move_to(height=fields.STEPPER)
    desk.search.paint(pen, spot("search"), box, desk.focus == SEARCH, "Search", picture="search")
    return _below(body, box.height + 8)


def _paint_side(pen: Pen, side: int, name: str, area: FRect, chosen: int) -> None:
    look = buttons.PLAIN.under_mouse(pen.spot(spot("side", side), area))
    pen.plate(
        area, plates.NICHES[side]._replace(line=palette.SIDE[side], line_width=2) if side == chosen else look
    )
    pen.picture(side_mark(side), (area.x + 17, area.centery))
    style = text.SMALL_STRONG.coloured(palette.TEXT if side == chosen else palette.QUIET)
    pen.text(name, (area.x + 30, area.centery), style, room=area.width - 36)


def _paint_foot(pen: Pen, area: FRect) -> None:
    pen.rule((area.x, area.y - 8), area.width)
    width = (area.width - GAP) / 2
    for place, kind in enumerate(("lesson", "scenario")):
        button = Button(spot("save", kind), f"Save as a {kind}", style=text.SMALL_STRONG)
        button.paint(pen, FRect(area.x + place * (width + GAP), area.y, width, area.height))
