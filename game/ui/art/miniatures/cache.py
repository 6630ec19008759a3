"""Has a sprite ready for every frame, whatever is turning or zooming."""

import math
from collections import OrderedDict, defaultdict
from collections.abc import Collection, Iterable

import pygame
from msgspec import Struct

from game.ui.art.miniatures.baking import FACING_UP, bake, trimmed
from game.ui.art.miniatures.look import COUNTER, Look, View
from game.ui.art.miniatures.oven import Oven
from game.ui.art.sculpt import Sprite

FACING_STEP = 3
PREPARED_FACINGS = (0, 180, 90, 270, 45, 225, 135, 315)
COARSEST_DRAFT, FINEST_DRAFT = 28, 44  # pixels per inch
DEGREES_FOR_A_DRAFT = 45  # it is as poor a likeness as a finished picture turned this far
ASKS_BEFORE_BAKING = 4  # a view that is asked for less often is only passing, in a turn or a zoom
ASKS_BEFORE_A_CLOSE_UP = 60
SHARP_ENOUGH = 1.5  # times that a picture can be enlarged
LARGEST_CLOSE_UP_BYTES = 1_500_000  # a giant's would be slow to scale in a zoom
DEGREES_PER_DOUBLING = (
    180  # a picture enlarged to twice its size is as poor a likeness as one turned this far
)
DEGREES_PER_HALVING = 60  # shrinking does not blur it
MOST_BAKED_BYTES = 96_000_000
MOST_STAND_IN_BYTES = 32_000_000
LARGEST_STAND_IN_BYTES = 2_000_000  # a larger one is scaled as it is drawn, and only the part in view
MOST_DRAFT_BYTES = 16_000_000
BYTES_TURNED_A_FRAME = 200_000  # beyond these, a poorer likeness that is already turned will do


class Miniatures:
    """Sprites by look, facing and zoom. Use it from one thread.

    A view that is not baked yet is stood in for by the nearest one that is, turned and scaled. With
    `background=False` there are no stand-ins: every view is baked when it is first asked for.

    A view that stays on show is also baked at `close_up` pixels an inch, to stand in sharply after a zoom.
    """

    def __init__(self, background: bool = True) -> None:
        self._oven = Oven() if background else None
        self._baked = _Shelf(MOST_BAKED_BYTES)
        self._drafts = _Shelf(MOST_DRAFT_BYTES)
        self._turned = _Shelf(MOST_DRAFT_BYTES)
        self._stand_ins = _Shelf(MOST_STAND_IN_BYTES)
        self._zoom = self._bytes_turned = self.close_up = 0

    def begin_frame(self, pixels_per_inch: float) -> None:
        """Stand-ins for the last size are dropped: memory that is used again is far quicker than fresh."""
        self._bytes_turned = 0
        if (zoom := round(pixels_per_inch)) != self._zoom:
            self._zoom, self._stand_ins = zoom, _Shelf(MOST_STAND_IN_BYTES)

    def sprite(self, look: Look, facing: float, pixels_per_inch: float) -> Sprite:
        """`facing` is in degrees clockwise from east."""
        view = _view(look, facing, pixels_per_inch)
        if self._oven is None:
            return (self._baked.take(view) or self._baked.put(view, bake(view))).sprite
        for baked_view, sprite in self._oven.collect():
            self._baked.put(baked_view, sprite)
        if exact := self._baked.take(view):
            exact.asks += 1
            if exact.asks == ASKS_BEFORE_A_CLOSE_UP:
                self._order_close_up(exact, self._oven)
            return exact.sprite
        stand_in = self._stand_ins.take(view) or self._stand_ins.put(view, self._likeness(view))
        stand_in.asks += 1
        if stand_in.asks % ASKS_BEFORE_BAKING == 0:
            self._oven.order(view, urgent=True)
        return stand_in.sprite

    def counter(self, pixels_per_inch: float) -> Sprite:
        return self.sprite(COUNTER, FACING_UP, pixels_per_inch)

    def hold(self, is_held: bool) -> None:
        """While it is held no baking is begun, since that takes turns with the drawing of a busy frame."""
        if self._oven:
            self._oven.hold(is_held)

    def prepare(self, looks: Iterable[Look], pixels_per_inch: float) -> None:
        """Have these looks baked all round the compass, so that the lamp stays put as they turn."""
        if self._oven is None:
            return
        self._oven.cancel_orders_ahead()
        if 0 < self.close_up < pixels_per_inch:  # so close, few are in view and each is slow to bake
            return
        distinct = dict.fromkeys(looks)
        for facing in PREPARED_FACINGS:
            for look in distinct:
                view = _view(look, facing, pixels_per_inch)
                if not self._baked.take(view):
                    self._oven.order(view, urgent=False)

    def close(self) -> None:
        """Stop the background thread. Views are baked on demand from then on."""
        if self._oven:
            self._oven.close()
            self._oven = None

    def _order_close_up(self, kept: "_Kept", oven: Oven) -> None:
        view = View(kept.view.look, kept.view.facing, self.close_up)
        growth = self.close_up / kept.view.pixels_per_inch
        is_worth_it = growth > SHARP_ENOUGH and kept.bytes * growth**2 <= LARGEST_CLOSE_UP_BYTES
        if is_worth_it and not self._baked.take(view):
            oven.order(view, urgent=False)

    def _likeness(self, view: View) -> Sprite:
        source = self._turned_to(view.facing, self._likest(view) or self._draft(view))
        sprite, zoom = source.sprite, view.pixels_per_inch / source.view.pixels_per_inch
        if zoom == 1:
            return sprite
        if source.bytes * zoom**2 > LARGEST_STAND_IN_BYTES:
            return Sprite(sprite.figure, sprite.shadow, enlarged=zoom)
        return Sprite(
            pygame.transform.smoothscale_by(sprite.figure, zoom),
            pygame.transform.scale_by(sprite.shadow, zoom),
        )

    def _likest(self, view: View) -> "_Kept | None":
        baked, draft = self._baked.nearest(view), self._drafts.nearest(view)
        if not (baked and draft):
            return baked or draft
        is_better = _unlikeness(draft.view, view) + DEGREES_FOR_A_DRAFT < _unlikeness(baked.view, view)
        return draft if is_better else baked

    def _turned_to(self, facing: int, source: "_Kept") -> "_Kept":
        """Turning is far slower than scaling, so it is done once for all the sizes of a zoom."""
        view = View(source.view.look, facing, source.view.pixels_per_inch)
        if not (turn := _turn(source.view, view)):
            return source
        if kept := self._turned.take(view):
            return kept
        is_spent = self._bytes_turned > BYTES_TURNED_A_FRAME
        if is_spent and (kept := self._turned.nearest_in_size(view)):
            return kept
        self._bytes_turned += source.bytes
        figure = pygame.transform.rotozoom(source.sprite.figure, -turn, 1)  # pygame turns anticlockwise
        shadow = pygame.transform.rotate(source.sprite.shadow, -turn)
        return self._turned.put(view, Sprite(trimmed(figure), trimmed(shadow)))

    def _draft(self, view: View) -> "_Kept":
        rough = View(view.look, view.facing, min(max(view.pixels_per_inch, COARSEST_DRAFT), FINEST_DRAFT))
        return self._drafts.put(rough, bake(rough, draft=True))


class _Kept(Struct):
    view: View
    sprite: Sprite
    asks: int = 0

    @property
    def bytes(self) -> int:
        pictures = (self.sprite.figure, self.sprite.shadow)
        return sum(picture.get_pitch() * picture.get_height() for picture in pictures)


class _Shelf:
    """Sprites up to a number of bytes. The one longest unused makes room."""

    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes
        self._kept: OrderedDict[View, _Kept] = OrderedDict()
        self._views: defaultdict[Look, set[View]] = defaultdict(set)

    def take(self, view: View) -> _Kept | None:
        if kept := self._kept.get(view):
            self._kept.move_to_end(view)
        return kept

    def nearest(self, view: View) -> _Kept | None:
        return self._nearest_of(self._views[view.look], view)

    def nearest_in_size(self, view: View) -> _Kept | None:
        """Of those with the very same facing."""
        return self._nearest_of([each for each in self._views[view.look] if each.facing == view.facing], view)

    def put(self, view: View, sprite: Sprite) -> _Kept:
        if kept := self.take(view):
            return kept
        kept = self._kept[view] = _Kept(view, sprite)
        self._views[view.look].add(view)
        self._room -= kept.bytes
        while self._room < 0:
            _, oldest = self._kept.popitem(last=False)
            self._views[oldest.view.look].remove(oldest.view)
            self._room += oldest.bytes
        return kept

    def _nearest_of(self, views: Collection[View], view: View) -> _Kept | None:
        return self.take(min(views, key=lambda other: _unlikeness(other, view))) if views else None


def _view(look: Look, facing: float, pixels_per_inch: float) -> View:
    return View(look, round(facing / FACING_STEP) * FACING_STEP % 360, max(1, round(pixels_per_inch)))


def _turn(start: View, end: View) -> int:
    """The short way round, in degrees clockwise."""
    return (end.facing - start.facing + 180) % 360 - 180


def _unlikeness(source: View, wanted: View) -> float:
    doublings = math.log2(wanted.pixels_per_inch / source.pixels_per_inch)
    for_size = max(doublings * DEGREES_PER_DOUBLING, -doublings * DEGREES_PER_HALVING)
    return abs(_turn(source, wanted)) + for_size
