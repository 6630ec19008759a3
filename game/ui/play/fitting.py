"""Something that is added to a battle screen, such as the dice tray or the sandbox's editor."""

from collections.abc import Sequence

import pygame

from game.ui.hud import Action
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene


class Fitting:
    """Each method does nothing until it is overridden."""

    points_at: Gesture | None = None  # for the player, while his own mouse is off the table
    gives_advice = False  # in place of the screen's own line

    @property
    def has_the_table(self) -> bool:
        """While it has, clicks on the table come to it, and the controls for orders are put away."""
        return False

    def way_on(self) -> tuple[str, bool]:
        """The top bar's button, while it has the table."""
        return "", False

    def tools(self) -> Sequence[Action]:
        """For the tool strip."""
        return ()

    def do(self, action: str) -> bool:
        """A tool or a bound key has been pressed. True if that was meant for it."""
        return False

    def handle(self, event: pygame.Event) -> bool:
        """It sees every event before the screen does. True keeps the event from the screen."""
        return False

    def panels(self) -> Sequence[pygame.Rect]:
        """What it covers, in pixels."""
        return ()

    def wants_drags(self, gesture: Gesture) -> bool:
        return False

    def click(self, gesture: Gesture) -> None: ...

    def update(self, seconds: float) -> None: ...

    def dress(self, scene: Scene) -> Scene:
        return scene

    def draw_on_top(self, surface: pygame.Surface) -> None:
        """Over even the tips and the umpire."""

    def draw(self, surface: pygame.Surface) -> None: ...

    def close(self) -> None: ...
