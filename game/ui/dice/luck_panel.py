"""The overlay that says where the dice come from, and how they have treated each side."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import pygame
from pygame import FRect

from game.engine.dice import D6, Dice
from game.engine.game import Action
from game.engine.luck import Count, Luck, Reckoning, reckon
from game.rules.common.words import counted
from game.rules.ruleset import SIDES
from game.scenarios.match import Match
from game.scenarios.systems import system
from game.ui import keys
from game.ui.app import App
from game.ui.dice.luck_charts import GAUGE_HEIGHT, paint_faces, paint_key, paint_passes
from game.ui.kit import buttons, fields, palette, plates, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.screens.help import Guide, listings
from game.ui.screens.page import Page, paint_buttons

KEYS = keys.group("luck")
ABOUT = "Each side's faces and passes are set against the band that fair dice keep to 95% of the time."
SIZE = (1060, 744)
PADDING, GAP = 28, 24
CHART_HEIGHT = 196
KIND_WIDTH = 104
SOFT = Style(14, palette.SOFT)
NOTHING = Style(15, palette.QUIET, "italic")
SOURCE = (
    "Every die is drawn in turn from one stream that the seed fixed before the game began, "
    "and the AI cannot see it or change it."
)
CORRECTING = "Click any die on the umpire's card to correct it."
REAL_DICE = "I roll real dice and type them in"


class Switch(NamedTuple):
    """Whether a game asks for its dice, and how to change that."""

    is_on: bool
    turn: Callable[[bool], None]


class Shown(NamedTuple):
    kind: Dice
    asks_for_dice: bool | None  # None where there is no game to ask
    copying: str = "Copy"


class LuckPanel(Page):
    """Give it only the actions that the player has seen: `luck.so_far` cuts them short."""

    def __init__(
        self, app: App, match: Match, actions: Sequence[Action[Any]], switch: Switch | None = None
    ) -> None:
        rules = system(match.ruleset).rules
        self._app, self._seed, self._switch = app, match.seed, switch
        self.reckoning = reckon(actions, rules.side_of, SIDES)
        self._sheet = _Sheet(match.seed, rules.sides(actions[-1].before), self.reckoning)
        self._shown = self._sheet.values = Shown(self._sheet.kinds[0], switch.is_on if switch else None)
        deeds = {"close": app.dismiss, "copy": self._copy, "real-dice": self._turn}
        super().__init__(self._sheet, deeds, enter="close", escape="close")

    def handle(self, event: pygame.Event) -> None:
        action = KEYS.action(event)
        if action == "dice":
            self._app.dismiss()
        elif action == "real-dice":
            self._turn()
        elif action == "copy":
            self._copy()
        elif action == "next-kind":
            self._show_kind(self._sheet.kinds.index(self._shown.kind) + 1)
        else:
            super().handle(event)
        self._sheet.values = self._shown

    def guide(self) -> Guide:
        return Guide(KEYS.title, [("Luck", ABOUT)], listings(KEYS.name, "dialog"))

    def clicked(self, key: str) -> None:
        self._show_kind(int(key.removeprefix("kind:")))

    def _show_kind(self, place: int) -> None:
        self._shown = self._shown._replace(kind=self._sheet.kinds[place % len(self._sheet.kinds)])

    def _turn(self) -> None:
        if self._switch:
            self._shown = self._shown._replace(asks_for_dice=not self._shown.asks_for_dice)
            self._switch.turn(bool(self._shown.asks_for_dice))

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(str(self._seed))
            self._shown = self._shown._replace(copying="Copied")
        except pygame.error:
            self._shown = self._shown._replace(copying="No clipboard")


def verdict(names: Sequence[str], reckoning: Reckoning) -> str:
    passes = [luck.passes for luck in reckoning.sides]
    if not any(count.tries for count in passes):
        return "There is nothing to judge yet: the game has rolled nothing that could pass or fail."
    odd = [
        f"{'kind' if count.seen > count.high else 'cruel'} to {name}"
        for name, count in zip(names, passes, strict=True)
        if not count.is_usual
    ]
    if not odd:
        return "Neither side has had more luck, good or bad, than fair dice commonly give."
    return f"The dice have been {' and '.join(odd)}: fair dice stray so far at most one time in twenty."


def left_out(reckoning: Reckoning) -> str:
    parts = [f"{counted(reckoning.by_hand, 'die')} typed or corrected by hand"] if reckoning.by_hand else []
    if reckoning.nobodys:
        parts.append(f"{counted(reckoning.nobodys, 'roll')} made for neither side")
    if unjudged := sum(luck.unjudged for luck in reckoning.sides):
        parts.append(f"the passing of {counted(unjudged, 'roll')} whose chance is not known")
    caution = "Up to one count in twenty leaves its band by chance alone."
    return f"Left out: {'; '.join(parts)}. {caution}" if parts else caution


class _Sheet(Widget[Shown]):
    """`kinds` are those of the dice that have been rolled, the commonest first."""

    def __init__(self, seed: int, names: Sequence[str], reckoning: Reckoning) -> None:
        super().__init__()
        self._seed, self._names, self._reckoning = seed, names, reckoning
        rolled: Counter[Dice] = Counter()
        for luck in reckoning.sides:
            rolled.update({kind: _dice_in(counts) for kind, counts in luck.faces.items()})
        self.kinds = [kind for kind, _ in rolled.most_common()] or [D6]

    def paint(self, pen: Pen, values: Shown) -> FRect:
        whole = FRect((0, 0), SIZE).move_to(center=scale.window().center)
        inner = whole.inflate(-2 * PADDING, -2 * PADDING)
        pen.panel(whole)
        self._head(pen, values, inner)
        row = FRect(inner.x, inner.y + 92, min(inner.width * 0.62, KIND_WIDTH * len(self.kinds)), 28)
        labels = {
            str(at): text.sentence(str(kind).removesuffix(" die")) for at, kind in enumerate(self.kinds)
        }
        fields.choices(pen, "kind", row, labels, str(self.kinds.index(values.kind)))
        paint_key(pen, inner.right, row.centery)
        width = (inner.width - GAP) / 2
        for side, luck in enumerate(self._reckoning.sides):
            self._side(
                pen, side, luck, values.kind, FRect(inner.x + side * (width + GAP), row.bottom + 14, width, 0)
            )
        top = inner.bottom - 128
        pen.rule((inner.x, top - 10), inner.width)
        top += pen.paragraph(
            verdict(self._names, self._reckoning), (inner.x, top), text.HEADING, inner.width, 2
        )
        pen.paragraph(left_out(self._reckoning), (inner.x, top + 4), Style(13, palette.QUIET), inner.width, 2)
        if values.asks_for_dice is not None:
            _paint_switch(pen, values.asks_for_dice, FRect(inner.x, inner.bottom - 44, 380, 44))
        paint_buttons(pen, inner.bottomright, Button("close", "Close", "Esc", buttons.BRASS, text.HEADING))
        return whole

    def _head(self, pen: Pen, values: Shown, inner: FRect) -> None:
        middle = inner.y + 14
        pen.picture(icon("dice", 26, palette.BRASS), (inner.x + 14, middle))
        pen.text("The dice", (inner.x + 40, middle), text.TITLE)
        copy = FRect(0, 0, 140, 32).move_to(midright=(inner.right, middle))
        Button("copy", values.copying, KEYS.key("copy")).paint(pen, copy)
        seed = pen.text(str(self._seed), (copy.x - 14, middle), Style(22, palette.BRASS, "serif"), RIGHT, 600)
        pen.text("Seed", (copy.x - 24 - seed, middle + 2), SOFT, RIGHT)
        pen.text(SOURCE, (inner.x, inner.y + 54), SOFT, room=inner.width)
        pen.rule((inner.x, inner.y + 78), inner.width)

    def _side(self, pen: Pen, side: int, luck: Luck, kind: Dice, area: FRect) -> None:
        pen.picture(side_mark(side, 16), (area.x + 8, area.y + 14))
        name = Style(20, palette.SIDE_TEXT[side], "serif")
        pen.text(self._names[side], (area.x + 26, area.y + 14), name, room=area.width - 26)
        counts, passes = luck.faces.get(kind, {}), luck.passes
        chart = FRect(area.x, area.y + 58, area.width, CHART_HEIGHT)
        _caption(pen, "Faces rolled", _faces_figure(counts), chart)
        if counts:
            paint_faces(pen, kind, counts, side, chart)
        else:
            _paint_nothing(pen, chart)
        gauge = FRect(area.x, chart.bottom + 34, area.width, GAUGE_HEIGHT)
        _caption(pen, "Rolls that could pass or fail", f"Passed {passes.seen} of {passes.tries}", gauge)
        if not passes.tries:
            _paint_nothing(pen, gauge)
            return
        paint_passes(pen, passes, side, gauge)
        usual = (
            f"Fair dice pass {passes.expected:.1f} on average, and {passes.low} to {passes.high} as a rule."
        )
        pen.text(usual, (area.x, gauge.bottom + 15), text.SMALL.coloured(palette.SOFT), room=area.width)


def _dice_in(counts: dict[range, Count]) -> int:
    return sum(count.seen for count in counts.values())


def _faces_figure(counts: dict[range, Count]) -> str:
    dice = counted(_dice_in(counts), "die")
    bands = {f"{count.low} to {count.high}" for count in counts.values()}
    return f"{dice}: {bands.pop()} of each is usual" if len(bands) == 1 else dice


def _caption(pen: Pen, words: str, figure: str, over: FRect) -> None:
    pen.text(words.upper(), (over.x, over.y - 13), text.CAPITALS)
    pen.text(figure, (over.right, over.y - 13), text.SMALL_STRONG, RIGHT)


def _paint_nothing(pen: Pen, area: FRect) -> None:
    pen.plate(area, plates.WELL)
    pen.text("None so far", area.center, NOTHING, CENTRE)


def _paint_switch(pen: Pen, is_on: bool, area: FRect) -> None:
    Button("real-dice", REAL_DICE, "Space").paint(pen, area)
    pen.text(CORRECTING, (area.right + 20, area.centery), SOFT)
    box = FRect(0, 0, 20, 20).move_to(midleft=(area.x + 14, area.centery))
    pen.plate(
        box, (buttons.BRASS.plate if is_on else plates.WELL._replace(line=palette.QUIET))._replace(radius=4)
    )
    if is_on:
        pen.picture(icon("tick", 14, palette.INK), box.center)
