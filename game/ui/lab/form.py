"""The lab's form: the set-up screen's scenario, sides and options, over the experiment's own choices."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from pygame import FRect

from game.lab.experiment import MOST_GAMES
from game.lab.venues import all_cores
from game.rules.common.words import counted
from game.rules.ruleset import SIDES
from game.ui.kit import buttons, fields, palette, text
from game.ui.kit.buttons import Button
from game.ui.kit.pen import Pen
from game.ui.kit.scrolling import Scroll
from game.ui.kit.text import Style
from game.ui.lab import charts
from game.ui.lab.layout import CONTROL, GAP, TITLE
from game.ui.lab.plan import Plan
from game.ui.screens.draft import Draft
from game.ui.screens.page import BUTTON_HEIGHT, paint_buttons, sheet_area, titled
from game.ui.screens.players import AI_LEVELS, paint_manner, paint_offers
from game.ui.screens.setup_form import BACK, OPTION_PITCH, SCENARIO_WIDTH, SetupForm
from game.ui.screens.side_panel import paint_force, paint_side_heading

GAMES, VALUES = "lab.games", "lab.values"  # no option has such a name
LEVELS_SIZE, LABEL_WIDTH, ROW_PITCH = (80 * len(AI_LEVELS), 34), 76, 30
FIGURE_SHAPE, MOST_OPTION_ROWS = 0.6, 5  # a figure's width, for its height
TALL_ENOUGH_TO_STACK, SUBJECTS_IN_A_ROW = 150, 6
ASIDE = Style(13, palette.QUIET, "italic")
USUAL_COUNTS = {count: f"{int(count):,}" for count in ("20", "100", "400", "1000")}
RUN = Button("start", "Play the games", "Enter", buttons.BRASS, text.HEADING)
LAST = Button("results", "Last results", style=text.HEADING)


class Heights(NamedTuple):
    """The sides have what these panels leave."""

    options: float
    experiment: float


def _heights(plan: Plan) -> Heights:
    rows = min(len(plan.draft.scenario.rule_offers()) // 2 + 1, MOST_OPTION_ROWS)
    chip_rows = 1 if not plan.subjects else 3 if len(plan.subjects) <= SUBJECTS_IN_A_ROW else 5
    return Heights(54 + rows * OPTION_PITCH, 90 + chip_rows * ROW_PITCH)


class PlanForm(SetupForm):
    def __init__(self, plan: Plan, has_results: bool) -> None:
        super().__init__(plan.draft)
        self.sweep_scroll = Scroll()
        self._plan, self._has_results = plan, has_results

    def paint(self, pen: Pen, values: Draft) -> FRect:
        whole = sheet_area()
        pen.text("Playtest lab", (whole.x, whole.y + 20), TITLE)
        self._paint_file(pen, values, whole.move(0, 4).move_to(height=36))
        top, bottom = whole.y + 54, whole.bottom - BUTTON_HEIGHT - GAP
        self._paint_scenario(pen, values, FRect(whole.x, top, SCENARIO_WIDTH, bottom - top))
        left = whole.x + SCENARIO_WIDTH + GAP
        width = whole.right - left
        heights = _heights(self._plan)
        experiment = FRect(left, bottom - heights.experiment, width, heights.experiment)
        options = FRect(left, experiment.top - GAP - heights.options, width, heights.options)
        for side in SIDES:
            area = FRect(left + side * (width + GAP) / 2, top, (width - GAP) / 2, options.top - GAP - top)
            self._paint_side(pen, side, area, in_full=not self._plan.subjects)
        self._paint_options(pen, values, options)
        self._paint_experiment(pen, experiment)
        pen.text(
            _workload(self._plan),
            (whole.x, whole.bottom - BUTTON_HEIGHT / 2),
            Style(16, palette.SOFT, "serif"),
        )
        paint_buttons(pen, whole.bottomright, BACK, *[LAST] * self._has_results, RUN)
        return whole

    def _paint_side(self, pen: Pen, side: int, area: FRect, in_full: bool) -> None:
        draft, level = self._plan.draft, self._plan.levels[side]
        if in_full:
            row = band = paint_force(pen, draft, side, area)
        else:
            row, band = _paint_force_in_brief(pen, draft, side, area)
        paint_offers(pen, f"level-{side}", row, AI_LEVELS, level)
        paint_manner(pen, band, level)

    def _paint_experiment(self, pen: Pen, area: FRect) -> None:
        inner, plan = titled(pen, area, "Experiment"), self._plan
        row = FRect(inner.x + LABEL_WIDTH, inner.y + 2, 96, CONTROL)
        pen.text("Games", (inner.x, row.centery), text.SMALL)
        plan.games.paint(pen, f"entry:{GAMES}", row, self.focus == GAMES)
        counts = row.move(row.width + 8, 0).move_to(width=260)
        fields.choices(pen, "games", counts, USUAL_COUNTS, str(plan.game_count))
        left = counts.right + 28
        left += 28 + buttons.tick_box(
            pen, "swap", "Players swap sides each game", (left, row.centery), plan.swap
        )
        if plan.swept in plan.subjects:
            buttons.tick_box(pen, "balance", "Find the fairest value", (left, row.centery), plan.balance)
        rest = FRect(inner.x, row.bottom + 6, inner.width + 4, inner.bottom - row.bottom + 4)
        sheet = pen.sheet()
        self.sweep_scroll.show(pen, sheet, rest, self._paint_sweep(sheet, inner.move_to(y=0)))

    def _paint_sweep(self, pen: Pen, area: FRect) -> float:
        """Returns its height."""
        plan, room = self._plan, FRect(area.x + LABEL_WIDTH, 0, area.width - LABEL_WIDTH, CONTROL)
        pen.text("Compare", (area.x, room.centery), text.SMALL)
        if not plan.subjects:
            pen.text("This scenario has no options or other forces to compare.", room.midleft, ASIDE)
            return CONTROL
        labels = {"": "Nothing"} | {name: subject.label for name, subject in plan.subjects.items()}
        room.y = _paint_chips(pen, "sweep", room, labels, {plan.swept}) + 8
        if not (subject := plan.subjects.get(plan.swept)):
            pen.text(
                "Pick one to play each of its values on the same seeds, and see what it changes.",
                room.midleft,
                ASIDE,
            )
            return room.bottom
        pen.text("Values", (area.x, room.centery), text.SMALL)
        if subject.choices:
            return _paint_chips(pen, "value", room, subject.choices, plan.values)
        box = room.move_to(width=364)
        plan.typed.paint(pen, f"entry:{VALUES}", box, self.focus == VALUES, "such as 500,600,700")
        return room.bottom


def _paint_force_in_brief(pen: Pen, draft: Draft, side: int, area: FRect) -> tuple[FRect, FRect]:
    """Returns the room that is left for its player, and the band that he shares with the figures."""
    inner, parade = paint_side_heading(pen, draft, side, area)
    band = FRect(inner.x, inner.y + 38, inner.width, inner.height - 46)
    if inner.height >= TALL_ENOUGH_TO_STACK:
        row = band = band.move_to(height=CONTROL).move_to(bottom=band.bottom - 4)
        niche = FRect(inner.x, inner.y + 38, inner.width, row.top - inner.y - 48)
    else:
        row = FRect((0, 0), LEVELS_SIZE).move_to(midright=band.midright)
        niche = band.move_to(width=row.left - band.left - 10)
    charts.line_up(pen, niche, parade, side, max(1, int(niche.width / (niche.height * FIGURE_SHAPE))))
    return row, band


def _paint_chips(pen: Pen, key: str, row: FRect, labels: Mapping[str, str], lit: Container[str]) -> float:
    """Buttons that run on into further rows. Returns the foot of the last."""
    place = row.move_to(width=0)
    for value, label in labels.items():
        finish = buttons.BRASS if value in lit else buttons.PLAIN
        chip = Button(f"{key}:{value}", label, finish=finish, style=text.SMALL_STRONG)
        place.width = min(round(chip.width), row.width)
        if place.right > row.right:
            place.topleft = row.x, place.y + ROW_PITCH
        chip.paint(pen, place)
        place = place.move(place.width + fields.GAP, 0)
    return place.bottom


def _workload(plan: Plan) -> str:
    if plan.game_count is None:
        return f"Give a number of games from 1 to {MOST_GAMES:,}."
    if not plan.batches:
        return "Choose two or more values to compare."
    each = f" for each of {plan.batches} values" * (plan.batches > 1)
    return f"The computer plays {counted(plan.game_count, 'game')}{each}, on {counted(all_cores(), 'core')}."
