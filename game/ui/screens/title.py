"""The title screen."""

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

LEFT = 72
WIDTH, GAP = 432, 8
BUTTON_HEIGHT, SMALLER_HEIGHT = 52, 40
LARGER_THAN_LIFE = 1.2
FIGURE_REACH = 0.6  # inches; in a narrow window, one so near the buttons or the edge is left out
BLURB = "A tabletop skirmish of riders, beasts and monsters, with every ruling in plain view."
WELCOME = "New here? Learn to ride, charge and fall off, in ten minutes."
LABEL, SMALLER = Style(21, face="serif"), Style(17, face="serif")
CONTINUE = Button("continue", "Continue", style=LABEL)
PLAY = Button("play", "Play", style=LABEL)
YOUR_FIRST_GAME = Button("first-game", "Your first game", style=LABEL)
FIRST_GAME = Button("first-game", "First game", style=SMALLER)
LONG_GAMES = (Button("campaign", "Campaign", style=LABEL), Button("warbands", "Warbands", style=LABEL))
LEARNING = (
    Button("help", "How to play", EVERYWHERE.binding("help"), style=SMALLER),
    Button("rulebook", "Rulebook", EVERYWHERE.binding("rulebook"), style=SMALLER),
)
WORKSHOP = (
    Button("sandbox", "Sandbox", style=SMALLER),
    Button("lab", "Playtest lab", style=SMALLER),
    Button("saves", "Saves and replays", style=SMALLER),
)
LAST = (
    Button("settings", "Settings", EVERYWHERE.binding("settings"), style=SMALLER),
    Button("quit", "Quit", style=SMALLER),
)


class Visitor(NamedTuple):
    unfinished: str
    is_new: bool


class Posed(NamedTuple):
    look: Look
    at: tuple[float, float]  # in inches
    facing: float


TABLEAU = (
    Posed(Look(0, "human", "leader", "warhorse", ("lance", "shield", "heavy-armour")), (22.3, 13.0), -6),
    Posed(Look(1, "orc", "leader", "war-boar", ("spear", "shield", "light-armour")), (27.0, 12.7), 177),
    Posed(Look(0, "human", "hero", "riding-horse", ("spear", "shield")), (20.0, 14.7), -15),
    Posed(Look(1, "orc", "hero", "war-boar", ("axe", "shield")), (30.1, 14.1), 198),
    Posed(Look(0, "human", "hero", gear=("sword", "buckler")), (22.3, 8.9), -30),
    Posed(Look(1, "orc", gear=("axe", "shield")), (26.4, 7.1), 159),
    Posed(Look(1, "goblin", gear=("short-bow",)), (30.0, 9.7), 156),
    Posed(Look(0, "human", gear=("crossbow",)), (19.3, 10.3), 9),
)
SHARDS = ((23.75, 7.75), (24.4, 8.05), (23.9, 8.45))


class TitleScreen(Page):
    def __init__(self, deeds: Mapping[str, Deed], unfinished: str, is_new: bool = False) -> None:
        """`unfinished` describes the game that can be continued. One who `is_new` has never played."""
        super().__init__(_Masthead(Visitor(unfinished, is_new)), deeds, enter=_lit(is_new).key)
        self._miniatures = Miniatures()

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(scenery.lamplit(surface.size))
        view = scenery.framing(surface.size)
        zoom = surface.width / view.width
        size = zoom * LARGER_THAN_LIFE
        sprites = [(counter(size), at) for at in SHARDS]
        sprites += [(self._miniatures.sprite(look, facing, size), at) for look, at, facing in TABLEAU]
        placed = [(sprite, ((x - view.x) * zoom, (y - view.y) * zoom)) for sprite, (x, y) in sprites]
        clear = scale.px(LEFT + WIDTH) + size * FIGURE_REACH, surface.width - size * FIGURE_REACH
        placed = [(sprite, centre) for sprite, centre in placed if clear[0] < centre[0] < clear[1]]
        for sprite, centre in placed:
            sprite.draw_shadow(surface, centre)
        for sprite, centre in placed:
            sprite.draw_figure(surface, centre)
        super().draw(surface)

    def close(self) -> None:
        self._miniatures.close()


class _Masthead(Widget[Visitor]):
    def paint(self, pen: Pen, values: Visitor) -> FRect:
        sheet, lit = pen.sheet(), _lit(values.is_new)
        top = _paint_name(sheet)
        if values.is_new:
            top = _paint_noted(sheet, lit, WELCOME, top)
        top = _paint_row(sheet, [PLAY if values.is_new else lit], top)
        if values.unfinished:
            top = _paint_noted(sheet, CONTINUE, values.unfinished, top)
        top = _paint_row(sheet, LONG_GAMES, top) + 14
        for row in (LEARNING if values.is_new else (FIRST_GAME, *LEARNING), WORKSHOP, LAST):
            top = _paint_row(sheet, row, top, SMALLER_HEIGHT)
        pen.paste(sheet, (0, (scale.window().height - top) / 2))
        return scale.window()


def _lit(is_new: bool) -> Button:
    """The one that Enter presses."""
    button = YOUR_FIRST_GAME if is_new else PLAY
    return Button(button.key, button.label, "Enter", buttons.BRASS, LABEL)


def _paint_name(pen: Pen) -> float:
    """Like the others, it returns where the next thing goes."""
    pen.picture(icon("horseshoe", 64, palette.BRASS), (LEFT + 30, 30))
    pen.text("Hoofbeat", (LEFT - 3, 126), Style(96, face="black"))
    pen.rule((LEFT, 184), WIDTH, palette.TRIM)
    return 222 + pen.paragraph(BLURB, (LEFT, 198), text.BODY._replace(size=18, colour=palette.SOFT), WIDTH)


def _paint_noted(pen: Pen, button: Button, note: str, top: float) -> float:
    top = _paint_row(pen, [button], top)
    return top + GAP + pen.paragraph(note, (LEFT + 2, top - 2), text.BODY.coloured(palette.SOFT), WIDTH, 2)


def _paint_row(pen: Pen, row: Sequence[Button], top: float, height: float = BUTTON_HEIGHT) -> float:
    """It fills the width: a pair by halves, and more by their words."""
    left, room = float(LEFT), WIDTH - GAP * (len(row) - 1)
    spare = (room - sum(button.width for button in row)) / len(row)
    for button in row:
        width = room / 2 if len(row) == 2 else button.width + spare
        button.paint(pen, FRect(left, top, width, height))
        left += width + GAP
    return top + height + GAP
