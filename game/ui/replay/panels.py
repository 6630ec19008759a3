"""What moves as a replay plays: the playhead and its buttons, the model card, and the outcome."""

from typing import NamedTuple

from pygame import FRect

from game.rules.ruleset import SIDES
from game.scenarios.records.story import Story
from game.ui import hud, keys
from game.ui.kit import buttons, palette, plates, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.layout import MARGIN, beside_tools
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.replay import timeline

KEYS = keys.group("replay")
BUTTON_SIZE = (40, 36)
TRANSPORT = ("previous-point", "previous-turn", "previous", "play", "next", "next-turn", "next-point")
PLAQUE_WIDTH = 640


class Position(NamedTuple):
    story: Story
    stop: int
    is_playing: bool
    can_play_on: bool


class Deck(Widget[Position]):
    """It lies over the timeline. Its spots are the actions of `KEYS`."""

    def paint(self, pen: Pen, values: Position) -> FRect:
        area = timeline.panel_area()
        _paint_playhead(pen, timeline.across(values.story, values.stop))
        row = FRect(area.x + 12, area.bottom - BUTTON_SIZE[1] - 10, area.width - 24, BUTTON_SIZE[1])
        pitch = BUTTON_SIZE[0] + 4
        left = row.centerx - (len(TRANSPORT) * pitch - 4) / 2
        for place, action in enumerate(TRANSPORT):
            picture = "pause" if action == "play" and values.is_playing else action
            _paint_key(pen, action, picture, FRect((left + place * pitch, row.y), BUTTON_SIZE))
        if pen.hovered in TRANSPORT:
            binding = KEYS.binding(pen.hovered)
            hint = ((binding.does, text.SMALL), (f"  {binding}", text.SMALL_STRONG.coloured(palette.BRASS)))
            pen.phrase(hint, (row.x + 10, row.centery))
        else:
            _paint_strengths(pen, values, row.move_to(width=left - row.x - 12))
        finish = buttons.PLAIN if values.can_play_on else buttons.DIMMED
        play_on = Button("play-on", "Play on from here", "Enter", finish, Style(16, face="serif"))
        play_on.paint(pen, FRect(row.right - play_on.width, row.y, play_on.width, row.height))
        return area


def _paint_playhead(pen: Pen, across: float) -> None:
    track = timeline.track_area()
    pen.plate(FRect(across - 2, track.y - 3, 4, track.height + 6), Plate(palette.TEXT, palette.GROUND, 2))
    grip = FRect(0, 0, 14, 14).move_to(center=(across, track.bottom - 1))
    pen.plate(grip, buttons.BRASS.plate._replace(radius=7, line=palette.GROUND))


def _paint_key(pen: Pen, action: str, picture: str, area: FRect) -> None:
    finish = buttons.BRASS if action == "play" else buttons.PLAIN
    pen.plate(area, finish.under_mouse(pen.spot(action, area)))
    pen.picture(icon(picture, 16, finish.ink), area.center)


def _paint_strengths(pen: Pen, position: Position, area: FRect) -> None:
    """They are the chart's legend too."""
    story = position.story
    for side in SIDES:
        middle, style = area.centery + (side - 0.5) * 18, text.SMALL.coloured(palette.SIDE_TEXT[side])
        pen.picture(side_mark(side, 11), (area.x + 15, middle))
        pen.text(
            f"{story.stops[position.stop].strengths[side]:.0%}", (area.x + 28, middle), text.SMALL_STRONG
        )
        pen.text(story.ending.sides[side], (area.x + 70, middle), style, room=area.width - 70)


class RaisedCard(hud.ModelCard):
    """Above the timeline."""

    def paint(self, pen: Pen, values: hud.ModelFacts) -> FRect:
        sheet, lift = pen.sheet(), (0, -timeline.HEIGHT - MARGIN)
        area = super().paint(sheet, values)
        pen.paste(sheet, lift)
        return area.move(lift)


class Plaque(Widget[Story]):
    """How the record ends."""

    def paint(self, pen: Pen, values: Story) -> FRect:
        title, words = "The record ends here", "The battle was not over. You can play on."
        if values.ending.result:
            why = values.turning_points[-1].words.rpartition("\n")[2]
            title, words = values.ending.standing, " · ".join(filter(None, (values.ending.round, why)))
        style = Style(30, palette.BRASS, "black")
        width = min(PLAQUE_WIDTH, max(text.width(title, style), text.width(words, text.HEADING)))
        area = FRect(0, 0, width + 72, 96).move_to(midtop=beside_tools().midtop)
        pen.panel(area, plates.PANEL._replace(line=palette.BRASS))
        pen.text(title, (area.centerx, area.y + 35), style, CENTRE, PLAQUE_WIDTH)
        pen.text(words, (area.centerx, area.y + 70), text.HEADING, CENTRE, PLAQUE_WIDTH)
        return area
