"""The parts of a form."""

from collections.abc import Mapping

from pygame import FRect

from game.ui.kit import buttons, text
from game.ui.kit.icons import icon
from game.ui.kit.pen import Pen

GAP = 4
STEPPER = 30
MOST_CHOICES = 7


def choices(pen: Pen, key: str, area: FRect, labels: Mapping[str, str], chosen: str) -> None:
    """A row of buttons, one of them lit. A click reports "KEY:VALUE".

    Of many, the nearest show, and an arrow at either end picks the next beyond them.
    """
    values = list(labels)
    middle = values.index(chosen) if chosen in labels else 0
    first = max(0, min(middle - MOST_CHOICES // 2, len(values) - MOST_CHOICES))
    shown = values[first : first + MOST_CHOICES]
    pitch, arrows = (area.width + GAP) / len(shown), {0: "previous", len(shown) - 1: "next"}
    for place, value in enumerate(shown):
        finish = buttons.BRASS if value == chosen else buttons.PLAIN
        arrow = "" if value in (values[0], values[-1]) else arrows.get(place, "")
        face = FRect(area.x + place * pitch, area.y, pitch - GAP, area.height)
        label = "" if arrow else labels[value]
        buttons.Button(f"{key}:{value}", label, finish=finish, style=text.SMALL_STRONG).paint(pen, face)
        if arrow:
            pen.picture(icon(arrow, 12), face.center)


def steppers(pen: Pen, key: str, right: tuple[float, float]) -> float:
    """Buttons for the previous and the next, which report "KEY:-1" and "KEY:1". Returns their width."""
    for place, (step, name) in enumerate(((1, "next"), (-1, "previous"))):
        area = FRect(0, 0, STEPPER, STEPPER).move_to(midright=(right[0] - place * (STEPPER + GAP), right[1]))
        pen.plate(area, buttons.PLAIN.under_mouse(pen.spot(f"{key}:{step}", area)))
        pen.picture(icon(name, 14), area.center)
    return 2 * STEPPER + GAP
