"""The title screen."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from game.ui.app import EVERYWHERE
from game.ui.art.miniatures import Look, Miniatures, counter
from game.ui.kit import buttons, palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon
from game.ui.kit.pen import Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.screens import scenery
from game.ui.screens.page import Deed, Page

LEFT = 96
WIDTH, GAP = 400, 8
BUTTON_HEIGHT, SMALLER_HEIGHT = 52, 42
LARGER_THAN_LIFE = 1.2
BLURB = "A tabletop skirmish of riders, beasts and monsters, with every ruling in plain view."
LABEL = Style(21, face="serif")
CONTINUE = Button("continue", "Continue", style=LABEL)
PLAY = Button("play", "Play", "Enter", buttons.BRASS, LABEL)
LARGER = (Button("campaign", "Campaign", style=LABEL), Button("warbands", "Warbands", style=LABEL))
SMALLER = (
    Button("rulebook", "Rulebook", "F3", style=text.HEADING),
    Button("help", "How to play", "F1", style=text.HEADING),
    Button("sandbox", "Sandbox", style=text.HEADING),
    Button("lab", "Playtest lab", style=text.HEADING),
    Button("saves", "Saves and replays", style=text.HEADING),
    Button("settings", "Settings", EVERYWHERE.binding("settings"), style=text.HEADING),
    Button("quit", "Quit", style=text.HEADING),
)


class Posed(NamedTuple):
    look: Look
    at: tuple[float, float]  # in inches
    facing: float


TABLEAU = (
    Posed(Look(0, "human", "leader", "warhorse", ("lance", "shield", "heavy-armour")), (22.3, 13.0), -6),
    Posed(Look(1, "orc", "leader", "war-boar", ("spear", "shield", "light-armour")), (27.0, 12.7), 177),
    Posed(Look(0, "human", "hero", "riding-horse", ("spear", "shield")), (19.3, 14.3), -15),
    Posed(Look(1, "orc", "hero", "war-boar", ("axe", "shield")), (30.1, 14.1), 198),
    Posed(Look(0, "human", "hero", gear=("sword", "buckler")), (22.3, 8.9), -30),
    Posed(Look(1, "orc", gear=("axe", "shield")), (26.4, 7.1), 159),
    Posed(Look(1, "goblin", gear=("short-bow",)), (30.0, 9.7), 156),
    Posed(Look(0, "human", gear=("crossbow",)), (19.3, 10.3), 9),
)
SHARDS = ((23.75, 7.75), (24.4, 8.05), (23.9, 8.45))


class TitleScreen(Page):
    def __init__(self, deeds: Mapping[str, Deed], unfinished: str) -> None:
        """`unfinished` describes the game that can be continued, if there is one."""
        super().__init__(_Masthead(unfinished), deeds, enter="play")
        self._miniatures = Miniatures()

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(scenery.lamplit(surface.size))
        view = scenery.framing(surface.size)
        zoom = surface.width / view.width
        size = zoom * LARGER_THAN_LIFE
        sprites = [(counter(size), at) for at in SHARDS]
        sprites += [(self._miniatures.sprite(look, facing, size), at) for look, at, facing in TABLEAU]
        placed = [(sprite, ((x - view.x) * zoom, (y - view.y) * zoom)) for sprite, (x, y) in sprites]
        for sprite, centre in placed:
            sprite.draw_shadow(surface, centre)
        for sprite, centre in placed:
            sprite.draw_figure(surface, centre)
        super().draw(surface)

    def close(self) -> None:
        self._miniatures.close()


class _Masthead(Widget[str]):
    def paint(self, pen: Pen, values: str) -> FRect:
        top = scale.window().centery - 290 - 50 * bool(values)
        pen.picture(icon("horseshoe", 64, palette.BRASS), (LEFT + 30, top + 30))
        name = Style(96, face="black")
        pen.text("Hoofbeat", (LEFT - 1, top + 130), name.coloured(palette.SHADOW))
        width = pen.text("Hoofbeat", (LEFT - 3, top + 126), name)
        pen.rule((LEFT, top + 184), width - 6, palette.TRIM)
        top += 222 + pen.paragraph(
            BLURB, (LEFT, top + 198), text.BODY._replace(size=18, colour=palette.SOFT), width
        )
        top += _paint_rows(pen, [PLAY], top, BUTTON_HEIGHT, across=1)
        if values:
            top += _paint_rows(pen, [CONTINUE], top, BUTTON_HEIGHT, across=1)
            note = text.SMALL.coloured(palette.SOFT)
            top += pen.paragraph(values, (LEFT + 2, top - 2), note, WIDTH, most_lines=2) + GAP
        top += _paint_rows(pen, LARGER, top, BUTTON_HEIGHT, across=2)
        _paint_rows(pen, SMALLER, top + 14, SMALLER_HEIGHT, across=2)
        return scale.window()


def _paint_rows(pen: Pen, row: Sequence[Button], top: float, height: float, across: int) -> float:
    """Returns the height that they take."""
    pitch = (WIDTH + GAP) / across
    for place, button in enumerate(row):
        corner = LEFT + place % across * pitch, top + place // across * (height + GAP)
        button.paint(pen, FRect(corner, (pitch - GAP, height)))
    return math.ceil(len(row) / across) * (height + GAP)
