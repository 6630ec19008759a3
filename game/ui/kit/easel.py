"""Paints portraits on a thread of its own, so that a page of twenty never holds up a frame."""

from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import FRect, Surface

from game.ui.art.miniatures import Look, portrait
from game.ui.art.raster import Size
from game.ui.kit import scale
from game.ui.kit.pen import Pen

MOST_KEPT = 300

WIDE = 1.25  # in a place that is so much wider than tall, a mount faces right

Sitting = tuple[Look, Size, bool]


class Easel:
    """Until a portrait is ready, its place keeps the last that hung there."""

    def __init__(self) -> None:
        self._painter = ThreadPoolExecutor(1, "easel")
        self._finished: OrderedDict[Sitting, Surface] = OrderedDict()
        self._hung: dict[str, Surface] = {}
        self._wanted: dict[str, Sitting] = {}
        self._in_hand: tuple[Sitting, Future[Surface]] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._wanted)

    def hang(self, pen: Pen, place: str, look: Look, area: FRect, is_urgent: bool = False) -> None:
        is_sideways = bool(look.mount) and area.width > WIDE * area.height
        sitting = look, (scale.px(area.width), scale.px(area.height)), is_sideways
        self._wanted.pop(place, None)
        if sitting in self._finished:
            self._finished.move_to_end(sitting)
            self._hung[place] = self._finished[sitting]
        else:
            self._wanted = {place: sitting} | self._wanted if is_urgent else self._wanted | {place: sitting}
        if (picture := self._hung.get(place)) and picture.size == sitting[1]:
            pen.picture(picture, area.center)

    def poll(self) -> bool:
        """Ask in each frame. True when another is ready to be hung."""
        is_ready = bool(self._in_hand and self._in_hand[1].done())
        if self._in_hand and is_ready:
            (sitting, work), self._in_hand = self._in_hand, None
            self._finished[sitting] = work.result()
            self._wanted = {place: each for place, each in self._wanted.items() if each != sitting}
            if len(self._finished) > MOST_KEPT:
                self._finished.popitem(last=False)
        if not self._in_hand and (wanted := next(iter(self._wanted.values()), None)):
            self._in_hand = wanted, self._painter.submit(portrait, *wanted)
        return is_ready
