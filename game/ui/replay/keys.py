"""The replay's controls. The table's own keys, such as zoom and the grid, are those of a battle."""

from typing import NamedTuple

import pygame

from game.ui.play.keys import action_for


class Control(NamedTuple):
    action: str
    cap: str
    description: str
    key: int
    with_shift: bool = False


CONTROLS = (
    Control("play", "Space", "Play or pause", pygame.K_SPACE),
    Control("next", "Right", "Next ruling", pygame.K_RIGHT),
    Control("previous", "Left", "Previous ruling", pygame.K_LEFT),
    Control("next-turn", "Down", "Next turn", pygame.K_DOWN),
    Control("previous-turn", "Up", "Previous turn", pygame.K_UP),
    Control("previous-point", "Shift+Tab", "Previous turning point", pygame.K_TAB, with_shift=True),
    Control("next-point", "Tab", "Next turning point", pygame.K_TAB),
    Control("start", "Home", "To the start", pygame.K_HOME),
    Control("finish", "End", "To the end", pygame.K_END),
    Control("speed", "P", "Pace: normal or fast", pygame.K_p),
    Control("export", "F6", "Export the ruling as a picture or a GIF, or the log as text", pygame.K_F6),
    Control("why", "F7", "Why the AI did that; again, the one before", pygame.K_F7),
    Control("play-on", "Enter", "Play on from here", pygame.K_RETURN),
    Control("close", "Esc", "Leave the replay", pygame.K_ESCAPE),
)
ALIASES = {pygame.K_KP_ENTER: pygame.K_RETURN, pygame.K_PAGEDOWN: pygame.K_DOWN, pygame.K_PAGEUP: pygame.K_UP}
REPEATING = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN)


def control(action: str) -> Control:
    return next(each for each in CONTROLS if each.action == action)


def action_of(press: pygame.Event) -> str:
    key, has_shift = ALIASES.get(press.key, press.key), press.mod & pygame.KMOD_SHIFT
    own = (each.action for each in CONTROLS if each.key == key and (has_shift or not each.with_shift))
    return next(own, "") or action_for(key)
