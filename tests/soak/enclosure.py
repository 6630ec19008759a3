"""Keeps the window in one folder and one process, and spares it the work that is only slow."""

import tempfile
import webbrowser
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from unittest.mock import Mock, patch

import pygame
from msgspec.structs import replace

from game.lab.playing import play
from game.lab.venues import VenueLost
from game.ui.art.land import landscape, picture, still
from game.ui.art.land.plain import paint_plainly
from game.ui.art.miniatures import cache as sprites
from game.ui.art.miniatures.baking import bake, portrait
from game.ui.art.miniatures.oven import Oven
from game.ui.kit import palette, plates
from game.ui.lab import run
from game.ui.lab.plan import Plan
from game.ui.play.minds import thinking_process
from game.ui.screens.file_dialog import FileDialog
from game.ui.settings import kept

ROOT = Path(__file__).resolve().parents[2]
LAB_GAMES, MOST_LAB_GAMES = 1, 2  # in a batch, and in a run
LAND_DETAIL = 10  # pixels an inch
DRAFT_SIZE = sprites.COARSEST_DRAFT


@contextmanager
def enclosed(folder):
    go_to, request = FileDialog._go_to, Plan.request

    def go_within(dialog, path):
        go_to(dialog, path if path.resolve().is_relative_to(folder) else folder)

    def small_request(plan):
        return replace(request(plan), games=LAB_GAMES, levels=("recruit", "recruit"))

    stand_ins = [
        (Path, "home", lambda: folder),
        (tempfile, "tempdir", str(folder)),
        (FileDialog, "_go_to", go_within),
        (webbrowser, "get", Mock),
        (ThreadPoolExecutor, "submit", at_once),
        *wherever(thinking_process, ThreadPoolExecutor),
        (Plan, "request", small_request),
        (run, "all_cores_for", SmallVenue),
        (landscape, "_BackgroundPainter", lambda _: None),
        (Oven, "order", lambda *_, **__: None),
        (sprites, "bake", lambda view, draft=False: drafted(view.look)),
        (picture, "FINEST_PIXELS_PER_INCH", LAND_DETAIL),
        (picture, "find", lambda _: None),
        (still, "paint", paint_plainly),
        (plates, "parchment", lambda size: plates.plate(size, plates.Plate(palette.PAPER))),
        *wherever(portrait, blank_portrait),
    ]
    with ExitStack() as stack:
        for stand_in in stand_ins:
            stack.enter_context(patch.object(*stand_in))
        stack.callback(kept.use, kept.Settings())
        yield


def at_once(_, work, *given, **named):
    """A thread would make a piece go differently each time."""
    done = Future()
    try:
        done.set_result(work(*given, **named))
    except Exception as error:
        done.set_exception(error)
    return done


@cache
def drafted(look):
    return bake(sprites.View(look, 0, DRAFT_SIZE), draft=True)


def wherever(function, stand_in):
    """In each module that has imported it."""
    name = function.__name__
    return [(module, name, stand_in) for module in window_modules() if vars(module).get(name) is function]


@cache
def window_modules():
    names = (
        path.relative_to(ROOT).with_suffix("").parts for path in (ROOT / "game" / "ui").rglob("[!_]*.py")
    )
    return [import_module(".".join(name)) for name in sorted(names)]


def blank_portrait(look, size, *_, **__):
    return pygame.Surface(size, pygame.SRCALPHA)


class SmallVenue:
    def __init__(self, experiment):
        self._batches = experiment.batches

    def play(self, jobs, should_stop):
        for number, job in enumerate(jobs):
            if number == MOST_LAB_GAMES:
                raise VenueLost("A soak plays no more.")
            yield play(self._batches[job.batch], job)

    def close(self):
        pass
