"""Spares the tests the work that they would only repeat, or never look at."""

import compileall
from functools import cache, lru_cache
from pathlib import Path

from game.files.places import MAPS
from game.table.tiled import load_map
from game.ui.art.land import picture
from game.ui.art.miniatures import baking
from game.ui.art.miniatures import cache as sprites
from game.ui.art.sculpt import sculpt

SOURCE = Path(__file__).parents[1] / "game"
PAINTINGS_KEPT = 8
MAP_READERS = ("skirmish.scenario", "hex.scenario", "maps", "lessons.scenery")

_shipped_map = cache(load_map)
_decode_once = lru_cache(PAINTINGS_KEPT)(picture.decode)


def compile_the_game():
    """As installing it does. Where Python may not write bytecode, each new process would compile it all."""
    compileall.compile_dir(SOURCE, quiet=1)


def read_shipped_maps_once(monkeypatch):
    for reader in MAP_READERS:
        monkeypatch.setattr(f"game.scenarios.{reader}.load_map", _map_at)


def unpack_paintings_once(monkeypatch):
    monkeypatch.setattr(picture, "decode", _copy_of_painting)


def sculpt_only_bases(monkeypatch):
    """Miniatures are still composed, sized and placed, but not baked ahead of need."""
    monkeypatch.setattr(baking, "sculpt", _lowest_layer)
    monkeypatch.setattr(sprites, "PREPARED_FACINGS", ())


def forget_sculpts():
    baking.portrait.cache_clear()
    baking._counter.cache_clear()


def _map_at(path):
    return _shipped_map(path) if path.parent == MAPS else load_map(path)


def _copy_of_painting(encoded):
    """Two threads cannot draw from one surface."""
    return picture.Picture(*(layer.copy() for layer in _decode_once(encoded)))


def _lowest_layer(layers, *size, **finish):
    return sculpt(layers[:1], *size, **finish | {"supersample": 1, "sharpen": 0})
