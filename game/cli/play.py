"""`play`, and the title screen: the commands that open the window."""

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.common import ScenarioName, Settings, Warbands, options_in, pair_in
from game.files.errors import BadInput
from game.files.names import known_name

if TYPE_CHECKING:
    from game.ui.flow import Flow

# SDL falls back on these when there is no display, and the game would then run unseen for ever.
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
NO_DISPLAY = "cannot open a window: {}. `simulate`, `odds` and `rules` need no display."


def title_screen() -> None:
    open_window(lambda flow: flow.title())


def play(
    scenario: ScenarioName,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same dice.")] = None,
    ai: Annotated[str, typer.Option(metavar="LEVEL", help="The opponent; with --watch, LEVEL or A,B.")] = "",
    watch: Annotated[bool, typer.Option("--watch", help="The AI plays both sides.")] = False,
    real_dice: Annotated[bool, typer.Option("--real-dice", help="Type in dice that you roll.")] = False,
    settings: Settings = None,
    warbands: Warbands = "",
) -> None:
    """Go straight into a game, against the AI or to watch it."""
    from game.ai import DEFAULT_LEVEL, LEVELS
    from game.scenarios.match import PERSON
    from game.ui.screens.draft import Draft

    first, second = (known_name(level, LEVELS, "AI level") for level in pair_in(ai or DEFAULT_LEVEL, "--ai"))
    if first != second and not watch:
        raise BadInput(f"--ai {ai}: two levels need --watch")
    draft = Draft.load(scenario, pair_in(warbands, "--warbands"), options_in(settings))
    draft.players = [first if watch else PERSON, second]
    draft.seed = "" if seed is None else str(seed)
    draft.real_dice = real_dice
    open_window(lambda flow: flow.play(draft))


def open_window(begin: Callable[["Flow"], None]) -> None:
    with _loading_for_good():
        import pygame

        from game.ui.app import App
        from game.ui.flow import Flow
        from game.ui.settings import kept

    trouble = kept.load()
    try:
        app = App()
    except pygame.error as error:
        raise BadInput(NO_DISPLAY.format(error)) from None
    if pygame.display.get_driver() in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise BadInput(NO_DISPLAY.format("no display was found"))
    flow = Flow(app)
    app.on_fault = flow.rescue
    try:
        begin(flow)
    except BadInput:
        raise
    except Exception as error:
        flow.rescue(error)
    if trouble:
        app.tell("The settings cannot be read", trouble)
    try:
        app.run()
    finally:
        _stop_thinking()


def _stop_thinking() -> None:
    """Or the game would outlive its window until the AI had finished a thought that nobody wants."""
    from multiprocessing import active_children

    for process in active_children():
        process.kill()


@contextmanager
def _loading_for_good() -> Iterator[None]:
    """What is made meanwhile is never searched for garbage, which would slow the launch and later a frame."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
