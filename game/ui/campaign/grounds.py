"""The places where a campaign's battles are fought."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

from pygame import Rect, Surface, transform

from game.scenarios.scenario import load_scenario
from game.table.tiled import TableMap
from game.ui.art.land import picture as pictures
from game.ui.art.land.plain import paint_plainly
from game.ui.kit import scale
from game.ui.kit.plates import Size
from game.ui.kit.store import kept

KEPT_SIZE = 0.6  # of a painting's own

_loaded = cache(load_scenario)
_unpacker = ThreadPoolExecutor(1, "grounds")
_paintings: dict[str, Future[Surface]] = {}


def summary_of(scenario: str) -> str:
    return _loaded(scenario).summary


def map_of(scenario: str, size: Size) -> Surface | None:
    """As much of its middle as has that shape. None until it has been unpacked, in the background."""
    if scenario not in _paintings:
        _paintings[scenario] = _unpacker.submit(_painted, _loaded(scenario).table_map)
    return _middle_of(scenario, size) if _paintings[scenario].done() else None


def maps_ready() -> int:
    return sum(painting.done() for painting in _paintings.values())


@kept
def _middle_of(scenario: str, size: Size) -> Surface:
    whole, pixels = _paintings[scenario].result(), (scale.px(size[0]), scale.px(size[1]))
    return transform.smoothscale(whole.subsurface(Rect((0, 0), pixels).fit(whole.get_rect())), pixels)


def _painted(table_map: TableMap) -> Surface:
    """The layers are shrunk first, since blending holds the interpreter and scaling does not."""
    layers = pictures.find(table_map) or paint_plainly(table_map, pictures.resolution(table_map))
    ground, props = (transform.smoothscale_by(layer, KEPT_SIZE) for layer in layers)
    whole = Surface(ground.size, depth=32)
    whole.blit(ground)
    whole.blit(props)
    return whole
