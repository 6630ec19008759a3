"""How the sandbox's set-up screen is laid out."""

from itertools import groupby

from pygame import FRect

from game.scenarios.sandbox.folders import user_lessons, user_scenarios
from game.scenarios.sandbox.sources import FIELD, MAP, SCENARIO, Source, sources, title_of
from game.scenarios.sandbox.workshop import workshop_for
from game.ui.kit import buttons, fields, palette, plates, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.entry import TextEntry
from game.ui.kit.icons import icon
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Scroll
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.sandbox.controls import heading
from game.ui.screens import scenery
from game.ui.screens.draft import FIRST_SCENARIO
from game.ui.screens.page import BUTTON_HEIGHT, paint_buttons, sheet_area
from game.ui.screens.setup_form import Preview

GAP, PADDING, ROW, SIDE_WIDTH = 16, 18, 30, 340
LONGEST_PATH = 300
KINDS = {FIELD: "Open ground", MAP: "Maps", SCENARIO: "Scenarios"}
BEGINNINGS = {"deployed": "Both sides deployed", "empty": "Only its table"}
ABOUT = "Set out any position, give the orders for both sides, and take back whatever you like."
EMPTY = "The table is empty. Add any model to either side, arm and wound it, and play on from there."
NONE_YET = "None yet. In the sandbox, edit the table and choose “Save as a {}”."
SUMMARY, PROSE = Style(15, palette.SOFT), Style(14, palette.QUIET, "italic")


class SetupForm(Widget[str]):
    """It holds what has been chosen, so `refresh` after each change."""

    def __init__(self) -> None:
        super().__init__("Sandbox")
        self.sources = list(sources())
        maps = (each for each in self.sources if each.kind == MAP)
        self.ground = next(each for each in maps if each.path.stem == FIRST_SCENARIO).loaded()
        self.is_deployed, self.is_typing = True, False
        self.path = TextEntry(limit=LONGEST_PATH)
        files = {"lesson": user_lessons(), "scenario": user_scenarios()}
        self.saved = {kind: {path: title_of(path) for path in paths} for kind, paths in files.items()}
        self.scrolls = {key: Scroll() for key in ("source", *files)}
        self.preview = Preview()
        self._is_to_be_revealed = False

    def take(self, source: Source) -> None:
        """Raises `BadInput`, and changes nothing, if its file cannot be used."""
        self.ground = source.loaded()
        if source not in self.sources:
            self.sources.append(source)
        self._is_to_be_revealed = True
        self.refresh()

    def paint(self, pen: Pen, values: str) -> FRect:
        whole = sheet_area()
        pen.text(values, (whole.x, whole.y + 20), Style(32, face="black"))
        column = FRect(whole.x, whole.y + 54, SIDE_WIDTH, whole.height - 54 - BUTTON_HEIGHT - GAP)
        self._paint_sources(pen, _panel(pen, column))
        middle = FRect(column.right + GAP, column.y, whole.width - 2 * (SIDE_WIDTH + GAP), column.height)
        self._paint_ground(pen, _panel(pen, middle))
        half = FRect(middle.right + GAP, column.y, SIDE_WIDTH, (column.height - GAP) / 2)
        for place, kind in enumerate(self.saved):
            self._paint_saved(pen, kind, _panel(pen, half.move(0, place * (half.height + GAP))))
        pen.text(ABOUT, (whole.x, whole.bottom - BUTTON_HEIGHT / 2), Style(16, palette.SOFT, "serif"))
        start = Button("start", "To the table", "Enter", buttons.BRASS, text.HEADING)
        paint_buttons(pen, whole.bottomright, Button("back", "Back", "Esc", style=text.HEADING), start)
        return whole

    def _paint_sources(self, pen: Pen, area: FRect) -> None:
        sheet, line, scroll = pen.sheet(), FRect(area.x, 0, area.width, ROW - 2), self.scrolls["source"]
        ordered = sorted(enumerate(self.sources), key=lambda each: list(KINDS).index(each[1].kind))
        chosen = 0.0
        for kind, group in groupby(ordered, lambda each: each[1].kind):
            line.y += heading(sheet, KINDS[kind], line)
            for place, source in group:
                chosen = line.y if source == self.ground.source else chosen
                _paint_row(sheet, f"source:{place}", source.title, line, source == self.ground.source)
                line.y += ROW
            line.y += 6
        listed = area.move_to(height=area.height - 72)
        if self._is_to_be_revealed:
            self._is_to_be_revealed = False
            scroll.fit(listed, line.y)
            scroll.reveal(chosen - ROW, chosen + ROW)
        scroll.show(pen, sheet, listed, line.y)
        heading(pen, "Or a file: drop it here, or type its path", area.move_to(y=area.bottom - 62))
        box = FRect(area.x, area.bottom - 34, area.width - 70, 34)
        self.path.paint(pen, "path", box, self.is_typing, "A .tmx map or a .toml scenario")
        Button("open", "Open").paint(pen, FRect(box.right + 6, box.y, 64, box.height))

    def _paint_ground(self, pen: Pen, area: FRect) -> None:
        ground, is_scenario = self.ground, self.ground.source.kind == SCENARIO
        taken = pen.text(scenery.extent(ground.table_map), (area.right, area.y + 14), text.NOTE, RIGHT)
        pen.text(
            ground.source.title, (area.x, area.y + 12), Style(23, face="serif"), room=area.width - taken - 10
        )
        frame = FRect(area.x, area.y + 36, area.width, area.height - 156)
        picture = self.preview.picture(ground.table_map, scale.in_pixels(frame.inflate(-4, -4)))
        rim = FRect((0, 0), [side / scale.factor() + 4 for side in picture.size]).move_to(center=frame.center)
        pen.plate(rim, plates.WELL._replace(line=palette.TRIM, radius=2))
        pen.picture(picture, frame.center)
        words = ground.summary if is_scenario and self.is_deployed else EMPTY
        pen.paragraph(words, (area.x, frame.bottom + 12), SUMMARY, area.width, most_lines=3)
        row = FRect(area.x, area.bottom - 34, area.width, 34)
        if is_scenario:
            fields.choices(pen, "begin", row, BEGINNINGS, "deployed" if self.is_deployed else "empty")
        elif len(ground.rulesets) > 1:
            titles = {each: workshop_for(each).title for each in ground.rulesets}
            fields.choices(pen, "ruleset", row, titles, ground.ruleset)

    def _paint_saved(self, pen: Pen, kind: str, area: FRect) -> None:
        top, sheet, titles = heading(pen, f"Your {kind}s", area), pen.sheet(), self.saved[kind].values()
        for place, title in enumerate(titles):
            line = FRect(area.x, place * ROW, area.width, ROW - 2)
            _paint_row(sheet, f"{kind}:{place}", title, line, False)
            sheet.picture(icon("play", 12, palette.BRASS), (line.right - 14, line.centery))
        listed = FRect(area.x, area.y + top, area.width, area.height - top)
        self.scrolls[kind].show(pen, sheet, listed, len(titles) * ROW)
        if not titles:
            pen.paragraph(NONE_YET.format(kind), (area.x, listed.y + 4), PROSE, area.width)


def _panel(pen: Pen, area: FRect) -> FRect:
    """Returns the room inside it."""
    pen.panel(area)
    return area.inflate(-2 * PADDING, -2 * PADDING + 4)


def _paint_row(pen: Pen, key: str, title: str, line: FRect, is_chosen: bool) -> None:
    finish, is_hovered = buttons.BRASS if is_chosen else buttons.PLAIN, pen.spot(key, line)
    pen.plate(line, finish.under_mouse(is_hovered) if is_chosen or is_hovered else plates.STRIPE)
    style = text.STRONG if is_chosen else text.BODY
    pen.text(title, (line.x + 10, line.centery), style.coloured(finish.ink), room=line.width - 40)
