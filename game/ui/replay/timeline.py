"""The timeline: each side's strength along the battle, its rounds and its turning points."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.scenarios.records.story import Story, TurningPoint, Twist
from game.ui.kit import palette, plates, scale, text
from game.ui.kit.icons import icon
from game.ui.kit.layout import free_area
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.replay.chart import strength_chart

HEIGHT = 160
PADDING = 22
TRACK_TOP, TRACK_HEIGHT = 38, 52
PIN = 22
MOST_MARKED, STRIDES = 30, (1, 2, 5, 10, 50)  # rounds
TIP_WIDTH = 380
TRACK, POINT = "track", "point:"
ICONS = {Twist.FLUKE: "fluke", Twist.LOSS: "weapons", Twist.OBJECTIVE: "flag", Twist.END: "crown"}
COLOURS = {Twist.FLUKE: palette.TEXT, Twist.OBJECTIVE: palette.GOOD, Twist.END: palette.BRASS}


def panel_area() -> FRect:
    return FRect(0, 0, free_area().width, HEIGHT).move_to(bottomleft=free_area().bottomleft)


def track_area() -> FRect:
    panel = panel_area()
    return FRect(panel.x + PADDING, panel.y + TRACK_TOP, panel.width - 2 * PADDING, TRACK_HEIGHT)


def across(story: Story, stop: int) -> float:
    return track_area().x + track_area().width * stop / max(1, story.last)


def stop_under(story: Story, pixel: tuple[int, int]) -> int:
    track = scale.in_pixels(track_area())
    return max(0, min(story.last, round(story.last * (pixel[0] - track.x) / track.width)))


def colour_of(point: TurningPoint) -> str:
    return COLOURS[point.twist] if point.side is None else palette.SIDE_TEXT[point.side]


class Timeline(Widget[Story]):
    """All that stands still. Its spots are `TRACK`, and `POINT` with a turning point's number."""

    def paint(self, pen: Pen, values: Story) -> FRect:
        area, track = panel_area(), track_area()
        pen.panel(area)
        pen.spot(TRACK, FRect(area.x, area.y, area.width, TRACK_TOP + TRACK_HEIGHT + 18))
        pen.plate(track.inflate(4, 4), plates.WELL._replace(radius=4))
        _paint_rounds(pen, values, track)
        pen.fill(strength_chart(values, scale.in_pixels(track).size, 2 * scale.factor()), track)
        for number, (point, middle) in enumerate(zip(values.turning_points, pins(values), strict=True)):
            colour, pin = colour_of(point), FRect(0, 0, PIN, PIN).move_to(center=(middle, track.y - 19))
            stem = FRect(across(values, point.stop) - 0.5, pin.bottom + 1, 1, track.bottom - pin.bottom)
            pen.plate(stem, Plate(colour, radius=0, opacity=0.4))
            is_lit = pen.spot(f"{POINT}{number}", pin)
            pen.plate(pin, Plate(colour if is_lit else palette.GROUND, colour, PIN / 2, line_width=1.2))
            pen.picture(icon(ICONS[point.twist], 12, palette.INK if is_lit else colour), pin.center)
        return area


def pins(story: Story) -> list[float]:
    """The middle of each turning point's pin: over its place, but moved aside as far as keeps them apart."""
    middles = [across(story, point.stop) for point in story.turning_points]
    for number in range(1, len(middles)):
        middles[number] = max(middles[number], middles[number - 1] + PIN + 1)
    limit = track_area().right
    for number in reversed(range(len(middles))):
        middles[number] = min(middles[number], limit)
        limit = middles[number] - PIN - 1
    return middles


class _Round(NamedTuple):
    number: int
    title: str
    left: float
    right: float


def _rounds(story: Story) -> Iterator[_Round]:
    for number, group in groupby(enumerate(story.stops), key=lambda each: each[1].moment.round):
        stops = list(group)
        left, right = across(story, max(0, stops[0][0] - 1)), across(story, stops[-1][0])
        yield _Round(number, stops[0][1].moment.title, left, right)


def _paint_rounds(pen: Pen, story: Story, track: FRect) -> None:
    """The first is named in full. Of many, only some are marked. Any label that has no room is left out."""
    style, taken, is_named = Style(11, palette.QUIET), track.x - PADDING, False
    last = story.stops[-1].moment.round
    stride = next((each for each in STRIDES if last <= MOST_MARKED * each), STRIDES[-1])
    for number, title, left, right in _rounds(story):
        if number % stride and number > 1:
            continue
        if left > track.x:
            pen.plate(FRect(left, track.y, 1, track.height + 7), Plate(palette.LINE, radius=0))
        fits = not is_named and text.width(title or "Set-up", style) + 6 < right - left
        label = (title or "Set-up") if fits else str(number or "")
        is_named, half = is_named or bool(number), text.width(label, style) / 2
        if (middle := (left + right) / 2) - half > taken + 4:
            taken = middle + pen.text(label, (middle, track.bottom + 11), style, CENTRE) / 2


class Tip(NamedTuple):
    across: float
    heading: str
    title: str
    words: str
    colour: str = palette.TRIM


def tip_for(story: Story, spot: str | None, pixel: tuple[int, int]) -> Tip | None:
    """What the mouse is over."""
    if spot == TRACK:
        number = stop_under(story, pixel)
        sides = zip(story.ending.sides, story.stops[number].strengths, strict=True)
        words = "\n".join(f"{name}: {strength:.0%} still fighting" for name, strength in sides)
        return Tip(across(story, number), _when(story, number), "", words)
    if spot and spot.startswith(POINT):
        number = int(spot.removeprefix(POINT))
        point = story.turning_points[number]
        return Tip(pins(story)[number], _when(story, point.stop), point.title, point.words, colour_of(point))
    return None


def _when(story: Story, stop: int) -> str:
    moment = story.stops[stop].moment
    return " · ".join(filter(None, (moment.title, moment.phase))).upper()


class TimelineTip(Widget[Tip]):
    def paint(self, pen: Pen, values: Tip) -> FRect:
        parts = ((values.heading, text.CAPITALS), (values.title, text.HEADING), (values.words, text.SMALL))
        sheet, top, width = pen.sheet(), 10.0, 0.0
        for words, style in parts:
            if words:
                width = max(
                    width, *(text.width(line, style) for line in text.wrapped(words, style, TIP_WIDTH, 6))
                )
                top += sheet.paragraph(words, (14, top), style, TIP_WIDTH, most_lines=6) + 2
        area = FRect(0, 0, width + 28, top + 8).move_to(midbottom=(values.across, panel_area().top - 8))
        area = area.clamp(free_area())
        pen.panel(area, plates.PANEL._replace(line=values.colour))
        pen.paste(sheet, area.topleft)
        return area
