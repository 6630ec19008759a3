"""`python -m tests.benchmarks.first_frame ARGUMENTS`: runs the game, and quits on its first full frame.

It prints a line at that moment. A battle's frame is full when its land is painted and sharp.
"""

import pygame

from game.cli import main
from game.ui.app import App

draw_frame = App.frame


def frame_and_quit_if_full(app, events, seconds):
    draw_frame(app, events, seconds)
    view = getattr(app.screen, "view", None)
    if view is None or view.is_finished:
        pygame.display.flip()
        print(type(app.screen).__name__, flush=True)
        app.quit()


if __name__ == "__main__":
    App.frame = frame_and_quit_if_full
    main()
