"""Lays the settings out: the choices on the left, and the keys on the right."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.scenarios.systems import RULESETS
from game.ui import keys
from game.ui.kit import buttons, fields, palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.labels import SPELT_OUT
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.scrolling import Scroll
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.screens.page import BUTTON_HEIGHT, heading, paint_buttons, sheet_area
from game.ui.settings.kept import Settings

PADDING, GUTTER, CHOICES_WIDTH = 32, 40, 440
CHOICE_HEIGHT, KEY_PITCH, CAP_SIZE = 36, 32, (64, 26)
ABOUT = Style(13, palette.QUIET)
ABOUT_KEYS = "Click a key to change it. Space, Tab, Enter, Esc, the arrows and the digits keep their uses."
AS_LARGE_AS_FITS = "This is as large as fits the window."


class Choice(NamedTuple):
    """`name` is that of a field of the settings."""

    name: str
    title: str
    about: str
    labels: Mapping[object, str]


CHOICES = (
    Choice(
        "scale",
        "Interface scale",
        "Panels and lettering follow the window's size. This makes them smaller or larger still.",
        {share: f"{share}%" for share in (70, 80, 90, 100, 115, 130)},
    ),
    Choice("full_screen", "Screen", "", {False: "A window", True: "Full screen"}),
    Choice(
        "pace",
        "Speed",
        "How fast a battle's rulings are shown. At Step, each waits for a click.",
        {pace: pace.title() for pace in ("step", "normal", "fast", "instant")},
    ),
    Choice(
        "reduced_motion",
        "Motion",
        "Reduced, the view cuts and does not glide, and nothing shakes, flashes or tumbles.",
        {False: "Full", True: "Reduced"},
    ),
    Choice("volume", "Sound", "", {share: f"{share}%" if share else "Off" for share in range(0, 101, 20)}),
)


class Shown(NamedTuple):
    settings: Settings
    asked_for: keys.Binding | None
    note: str


class Sheet(Widget[Shown]):
    def __init__(self, in_use: Sequence[str]) -> None:
        super().__init__()
        self.scroll = Scroll()
        first = (*in_use, "play", "watching", "view", "everywhere", *RULESETS)
        self._groups = [keys.group(name) for name in dict.fromkeys((*first, *keys.groups()))]

    def paint(self, pen: Pen, values: Shown) -> FRect:
        area = sheet_area()
        pen.panel(area)
        inner = area.inflate(-2 * PADDING, -2 * PADDING)
        pen.text("Settings", (inner.x, inner.y + 12), Style(32, face="black"))
        finish = buttons.PLAIN if values.settings.keys else buttons.DIMMED
        row = (
            Button("usual-keys", "The usual keys", "", finish, text.HEADING),
            Button("close", "Close", "Esc", buttons.BRASS, text.HEADING),
        )
        paint_buttons(pen, (inner.right, inner.y - 10 + BUTTON_HEIGHT), *row)
        top = inner.y + 56
        for choice in CHOICES:
            top += _paint_choice(pen, choice, values.settings, (inner.x, top))
        left = inner.x + CHOICES_WIDTH + GUTTER
        self._paint_keys(pen, values, FRect(left, inner.y + 56, inner.right - left, inner.height - 46))
        return area

    def _paint_keys(self, pen: Pen, values: Shown, area: FRect) -> None:
        top = area.y + heading(pen, "Keys", area.topleft, area.width)
        style = text.SMALL_STRONG.coloured(palette.BRASS) if values.note else ABOUT
        pen.text(values.note or ABOUT_KEYS, (area.x, top + 10), style, room=area.width)
        sheet, height = pen.sheet(), 0.0
        for group in self._groups:
            height += _paint_group(sheet, group, values.asked_for, FRect(area.x, height, area.width, 0))
        self.scroll.show(pen, sheet, FRect(area.x, top + 28, area.width, area.bottom - top - 28), height)


def _paint_choice(pen: Pen, choice: Choice, settings: Settings, corner: tuple[float, float]) -> float:
    """Returns its height."""
    left, top = corner
    top += heading(pen, choice.title, corner, CHOICES_WIDTH) + 4
    labels = {str(value): label for value, label in choice.labels.items()}
    row = FRect(left, top, CHOICES_WIDTH, CHOICE_HEIGHT)
    fields.choices(pen, choice.name, row, labels, str(getattr(settings, choice.name)))
    is_held_back = choice.name == "scale" and settings.scale > 100 and scale.is_at_its_largest()
    about = f"{choice.about} {AS_LARGE_AS_FITS}" if is_held_back else choice.about
    below = pen.paragraph(about, (left, row.bottom + 8), ABOUT, CHOICES_WIDTH) if about else 0
    return row.bottom + below + 34 - corner[1]


def _paint_group(pen: Pen, group: keys.Group, asked_for: keys.Binding | None, area: FRect) -> float:
    """Those of its keys that can be changed, in two columns. Returns their height."""
    if not (free := [each for each in group.own if not each.is_fixed]):
        return 0
    pen.text(group.title.upper(), (area.x, area.y + 14), text.CAPITALS)
    rows, width = (len(free) + 1) // 2, area.width / 2
    for place, binding in enumerate(free):
        cap = FRect((area.x + place // rows * width, area.y + 28 + place % rows * KEY_PITCH), CAP_SIZE)
        finish = buttons.BRASS if binding == asked_for else buttons.PLAIN
        spot = cap.move_to(width=width - 12)
        pen.plate(cap, finish.under_mouse(pen.spot(f"key:{group.name}:{binding.action}", spot)))
        ink = palette.BRASS if str(binding) != binding.usual and binding != asked_for else finish.ink
        name = "?" if binding == asked_for else SPELT_OUT.get(str(binding), str(binding)) or "None"
        pen.text(name, cap.center, text.STRONG.coloured(ink), CENTRE, cap.width - 4)
        pen.text(binding.does, (cap.right + 10, cap.centery), text.BODY, room=width - cap.width - 16)
    return 36 + rows * KEY_PITCH
