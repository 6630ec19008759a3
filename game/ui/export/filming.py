"""Photographs and films slides, off the screen and at a size of their own.

Each is a job: a generator that does a little, says how far it has got, and at last returns the file.
"""

import io
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from typing import NamedTuple

import pygame

from game.ui.exhibit import Slides
from game.ui.export.gif import Gif
from game.ui.kit import scale

SHOT_SIZE, FILM_SIZE = (1600, 900), (1280, 720)
FRAME = 0.05  # seconds
MOST_FRAMES_A_STEP = 240  # a longer step is cut to its end
CAPTION_ALONE = 0.4  # of its reading time, before a step is played
LAST_LOOK = 2.0  # seconds
PAINTERS_PATIENCE = 0.02


class Progress(NamedTuple):
    words: str
    share: float
    is_waiting: bool = False  # for another process


Job = Generator[Progress, None, bytes]


class Footage(NamedTuple):
    """What can be exported. `name` is for its files, and a picture is of the `step`."""

    name: str
    slides: Callable[[], Slides]
    step: int
    log: Callable[[], str]
    what: str = "this ruling"
    whole: str = "this ruling"


def shot(footage: Footage) -> Job:
    return _at_size(SHOT_SIZE, _shot(footage))


def film(footage: Footage) -> Job:
    return _at_size(FILM_SIZE, _film(footage))


def finished(job: Job) -> bytes:
    """Does all of it at once."""
    try:
        while True:
            if next(job).is_waiting:
                time.sleep(PAINTERS_PATIENCE)
    except StopIteration as done:
        content: bytes = done.value
        return content


def _shot(footage: Footage) -> Job:
    surface, file = pygame.Surface(SHOT_SIZE), io.BytesIO()
    with closing(footage.slides()) as slides:
        slides.take_pains(one_step=True)
        slides.show(footage.step, at_end=True)
        yield from _develop(slides, surface, 0.3)
    pygame.image.save(surface, file, "shot.png")
    return file.getvalue()


def _film(footage: Footage) -> Job:
    surface, gif = pygame.Surface(FILM_SIZE), Gif()
    with closing(footage.slides()) as slides:
        slides.take_pains(one_step=False)
        count = slides.last + 1
        for step in range(count):
            slides.show(step)
            yield from _develop(slides, surface, step / count)
            gif.add(surface, slides.reading_time * CAPTION_ALONE)
            for frame in range(MOST_FRAMES_A_STEP):
                if slides.at_rest:
                    break
                slides.update(FRAME)
                share = (step + 1 - 0.98**frame) / count
                yield from _develop(slides, surface, share)
                gif.add(surface, FRAME)
                yield Progress(f"Filming step {step + 1} of {count}", share)
            slides.show(step, at_end=True)
            yield from _develop(slides, surface, (step + 1) / count)
            gif.add(surface, slides.reading_time + LAST_LOOK * (step + 1 == count))
    return gif.finish()


def _develop(slides: Slides, surface: pygame.Surface, share: float) -> Iterator[Progress]:
    """Draws until the land has been painted, and all of it is in focus."""
    slides.draw(surface)
    while not slides.is_finished:
        yield Progress("Painting the table", share, is_waiting=True)
        slides.draw(surface)


def _at_size(size: tuple[int, int], job: Job) -> Job:
    """The interface scale is the picture's only while the job works, so a window can be drawn between."""
    with closing(job):
        while True:
            try:
                with scale.borrowed_for(size):
                    progress = next(job)
            except StopIteration as done:
                content: bytes = done.value
                return content
            yield progress
