"""How the set-up screen is laid out."""

import pygame
from pygame import FRect, Surface

from game.rules.common.words import counted
from game.rules.ruleset import SIDES
from game.scenarios.scenario import shipped_scenarios
from game.table.tiled import TableMap
from game.ui.art.land import Landscape
from game.ui.kit import buttons, fields, palette, plates, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.entry import TextEntry
from game.ui.kit.icons import icon
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.scrolling import Scroll
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.screens import billing, scenery, spoiler_notes
from game.ui.screens.draft import Draft, Switch, switch_for
from game.ui.screens.page import BUTTON_HEIGHT, PADDING, heading, paint_buttons, sheet_area, titled
from game.ui.screens.players import PLAYERS, paint_players
from game.ui.screens.side_panel import NAME, paint_force

SEED = "seed"
SEED_SWITCH = Switch(SEED, "Seed, for the same dice again", {})
MOST_TYPED = 18
GAP = 16
SCENARIO_WIDTH = 420
SIDE_HEIGHT = 402
FOOT_WIDTH = 800  # beside the buttons
OPTION_PITCH = 34
CONTROL_WIDTH, OWN_CONTROL_WIDTH, CONTROL_HEIGHT = 196, 300, 28
MOST_SUMMARY_LINES, MOST_WELCOME_LINES = 7, 5
TALLEST_SPOILERS = 210
BACK = Button("back", "Back", "Esc", style=text.HEADING)
OPEN, GALLERY = Button("open", "Open a file"), Button("gallery", "All scenarios")
SUMMARY, WELCOME = Style(15, palette.SOFT), Style(13, palette.SOFT)


class Preview:
    """A small picture of whichever map it was last asked for."""

    def __init__(self) -> None:
        self._table_map: TableMap | None = None
        self._landscape: Landscape | None = None
        self._picture: Surface | None = None

    def picture(self, table_map: TableMap, room: pygame.Rect) -> Surface:
        if self._landscape is None or table_map is not self._table_map:
            self.close()
            self._table_map, self._landscape, self._picture = table_map, Landscape(table_map), None
        size = self._landscape.ground.get_rect().fit(room).size
        if self._picture is None or self._picture.size != size:
            self._picture = pygame.transform.smoothscale(scenery.flattened(self._landscape), size)
        return self._picture

    def poll(self) -> bool:
        """True when a better picture has just been painted."""
        if is_new := self._landscape is not None and self._landscape.poll():
            self._picture = None
        return is_new

    def close(self) -> None:
        if self._landscape:
            self._landscape.close()


class SetupForm(Widget[Draft]):
    """The draft changes in place, so `refresh` after each change."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.focus = ""  # the option being typed, or `SEED`
        self.box = TextEntry(limit=MOST_TYPED)  # what it holds
        self.preview = Preview()
        self.option_scroll, self.spoiler_scroll = Scroll(), Scroll()
        self.reloaded = False  # since the last click

    def paint(self, pen: Pen, values: Draft) -> FRect:
        whole = sheet_area()
        pen.text("Set up a battle", (whole.x, whole.y + 20), Style(32, face="black"))
        self._paint_file(pen, values, FRect(whole.x, whole.y + 4, whole.width, 36))
        top, bottom = whole.y + 54, whole.bottom - BUTTON_HEIGHT - GAP
        self._paint_scenario(pen, values, FRect(whole.x, top, SCENARIO_WIDTH, bottom - top))
        left = whole.x + SCENARIO_WIDTH + GAP
        width = (whole.right - left - GAP) / 2
        for side in SIDES:
            _paint_side(pen, values, side, FRect(left + side * (width + GAP), top, width, SIDE_HEIGHT))
        top += SIDE_HEIGHT + GAP
        is_brief = values.is_for_a_newcomer or not values.scenario.rule_offers()
        paint_foot = self._paint_welcome if is_brief else self._paint_options
        paint_foot(pen, values, FRect(left, top, whole.right - left, bottom - top))
        words = billing.who_plays(values) + ("" if is_brief else f" {billing.ratings(values)}")
        pen.text(
            words,
            (whole.x, whole.bottom - BUTTON_HEIGHT / 2),
            Style(16, palette.SOFT, "serif"),
            room=FOOT_WIDTH,
        )
        start = Button("start", "To battle", "Enter", buttons.BRASS, text.HEADING)
        paint_buttons(pen, whole.bottomright, BACK, Button("lab", "Playtest it", style=text.HEADING), start)
        return whole

    def _paint_file(self, pen: Pen, draft: Draft, line: FRect) -> None:
        OPEN.paint(pen, line.move_to(x=line.x + SCENARIO_WIDTH - OPEN.width, width=OPEN.width))
        if draft.own_file is None:
            return
        emblem, colour, words = "autosave", palette.SOFT, "is read again whenever it or its map is saved."
        if draft.fault:
            emblem, colour, words = (
                "cross",
                palette.BAD,
                "cannot be used as it is saved now. This is the last good version.",
            )
        elif self.reloaded:
            emblem, colour, words = "tick", palette.GOOD, "has been read again."
        left = line.x + SCENARIO_WIDTH + GAP + PADDING
        pen.picture(icon(emblem, 16, colour), (left + 8, line.centery))
        left += 26 + pen.text(draft.own_file.name, (left + 26, line.centery), text.STRONG, room=400)
        pen.text(words, (left + 5, line.centery), Style(14, colour))

    def _paint_scenario(self, pen: Pen, draft: Draft, area: FRect) -> None:
        inner, scenario = titled(pen, area, "Scenario"), draft.scenario
        has_others = shipped_scenarios() != [draft.scenario.path.stem]
        taken = fields.steppers(pen, "scenario", (inner.right, inner.y + 14)) if has_others else 0
        pen.text(scenario.title, (inner.x, inner.y + 14), NAME, room=inner.width - taken - 8)
        pen.text(scenery.extent(draft.table_map), (inner.right, area.y + 24), text.NOTE, RIGHT)
        own = scenario.own_offers()
        foot = inner.bottom - len(own) * OPTION_PITCH
        for place, offer in enumerate(own):
            line = FRect(inner.x, foot + place * OPTION_PITCH + 6, inner.width, CONTROL_HEIGHT)
            self._paint_option(pen, draft, switch_for(offer), line, OWN_CONTROL_WIDTH)
        foot = self._paint_words(pen, draft, inner.move_to(height=foot - inner.y - 4))
        GALLERY.paint(pen, FRect(inner.x, inner.y + 36, inner.width, 30))
        frame = FRect(inner.x, inner.y + 72, inner.width, min(inner.width, foot - inner.y - 82))
        room = scale.in_pixels(frame.inflate(-4, -4))
        picture = self.preview.picture(draft.table_map, room)
        shown = FRect((0, 0), [side / scale.factor() for side in picture.size]).move_to(center=frame.center)
        pen.spot("gallery:picture", shown)
        pen.plate(shown.inflate(4, 4), plates.WELL._replace(line=palette.TRIM, radius=2))
        pen.picture(picture, shown.center)
        spoiler_notes.paint_marks(pen, draft.spoilers, draft.table_map.battlefield.size, shown)

    def _paint_words(self, pen: Pen, draft: Draft, area: FRect) -> float:
        """At the foot of the area: whatever is amiss, or else the summary. Returns their top."""
        sheet, summary = pen.sheet(), draft.scenario.summary
        if height := spoiler_notes.paint_list(sheet, draft.fault, draft.spoilers, area.x, area.width):
            shown = area.move_to(height=min(height, TALLEST_SPOILERS)).move_to(bottom=area.bottom)
            self.spoiler_scroll.show(pen, sheet, shown, height)
            return shown.top
        height = sheet.paragraph(summary, (area.x, 0), SUMMARY, area.width, MOST_SUMMARY_LINES)
        pen.paste(sheet, (0, area.bottom - height))
        return area.bottom - height

    def _paint_welcome(self, pen: Pen, draft: Draft, area: FRect) -> None:
        """In place of the rules' options, where there are none or they would daunt."""
        inner = titled(pen, area, "Before you begin")
        passages = billing.welcome(draft)
        pitch = (inner.width + PADDING) / len(passages)
        for place, (title, words) in enumerate(passages.items()):
            left, room = inner.x + place * pitch, pitch - PADDING
            top = inner.y - 2 + heading(pen, title, (left, inner.y - 4), room)
            pen.paragraph(words, (left, top - 2), WELCOME, room, MOST_WELCOME_LINES)
        width = (inner.width - 2 * PADDING - GAP) / 2
        line = FRect(inner.x, inner.bottom - CONTROL_HEIGHT, width, CONTROL_HEIGHT)
        if offers := draft.scenario.rule_offers():
            label = f"Show the {counted(len(offers), 'rule option')}"
            Button("rule-options", label, style=text.SMALL_STRONG).paint(pen, line)
        self._paint_option(pen, draft, SEED_SWITCH, line.move_to(right=inner.right), CONTROL_WIDTH)

    def _paint_options(self, pen: Pen, draft: Draft, area: FRect) -> None:
        inner, sheet = titled(pen, area, "Options"), pen.sheet()
        listed = [switch_for(offer) for offer in draft.scenario.rule_offers()]
        rows, width = len(listed) // 2 + 1, (inner.width - 2 * PADDING - GAP) / 2
        for place, switch in enumerate([*listed, SEED_SWITCH]):
            column, row = divmod(place, rows)
            line = FRect(
                inner.x + column * (inner.width - width), row * OPTION_PITCH + 2, width, CONTROL_HEIGHT
            )
            self._paint_option(sheet, draft, switch, line, CONTROL_WIDTH)
        self.option_scroll.show(pen, sheet, inner.inflate(4, 0), rows * OPTION_PITCH - 4)

    def _paint_option(self, pen: Pen, draft: Draft, switch: Switch, line: FRect, width: float) -> None:
        name, label, choices = switch
        pen.text(label, line.midleft, text.SMALL, room=line.width - width - 6)
        control = FRect(line.right - width, line.y, width, line.height)
        if value := draft.imposed.get(name):
            words = f"{choices[value]}, by the preset"
            pen.text(words, control.center, text.SMALL.coloured(palette.BRASS), CENTRE, width)
        elif choices:
            fields.choices(pen, f"option:{name}", control, choices, draft.options[name])
        else:
            typed, if_empty = (draft.seed, "any") if name == SEED else (draft.options[name], "")
            has_focus = self.focus == name
            (self.box if has_focus else TextEntry(typed)).paint(
                pen, f"entry:{name}", control, has_focus, if_empty
            )


def _paint_side(pen: Pen, draft: Draft, side: int, area: FRect) -> None:
    row = paint_force(pen, draft, side, area)
    paint_players(pen, f"player:{side}", row, PLAYERS, draft.players[side])
