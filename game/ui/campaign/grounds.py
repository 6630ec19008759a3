"""The places where a campaign's battles are fought."""

from functools import cache

from pygame import Rect, Surface, transform

from game.scenarios.scenario import load_scenario
from game.ui.art.land import Landscape
from game.ui.kit import scale
from game.ui.kit.plates import Size
from game.ui.kit.store import kept
from game.ui.screens.scenery import flattened

_loaded = cache(load_scenario)


def summary_of(scenario: str) -> str:
    return _loaded(scenario).summary


@kept
def map_of(scenario: str, size: Size) -> Surface:
    """As much of its middle as has that shape."""
    whole, pixels = _painted(scenario), (scale.px(size[0]), scale.px(size[1]))
    return transform.smoothscale(whole.subsurface(Rect((0, 0), pixels).fit(whole.get_rect())), pixels)


@cache
def _painted(scenario: str) -> Surface:
    landscape = Landscape(_loaded(scenario).table_map)
    landscape.close()
    return transform.smoothscale_by(flattened(landscape), 0.6)
