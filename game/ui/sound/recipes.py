"""The recipes in assets/sounds: what one stroke is made of, and how strokes make a sound."""

from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.files.places import ASSETS

FOLDER = ASSETS / "sounds"


class Layer(Struct, frozen=True, forbid_unknown_fields=True):
    """Ringing `modes`, each of (hertz, share of `seconds`, gain), or noise in a `band`.

    It starts `at` so many seconds, swells for its `attack`, and then falls by 60 dB in its `seconds`.
    Its pitch begins at `bend` times what it ends at. Noise comes in so many `grains` a second, or smoothly.
    """

    seconds: float
    gain: float = 1.0
    modes: tuple[tuple[float, float, float], ...] = ()
    band: tuple[float, float] | None = None
    at: float = 0.0
    attack: float = 0.001
    bend: float = 1.0
    grains: float = 0.0


class Stroke(Struct, frozen=True, forbid_unknown_fields=True):
    """Its variants differ in pitch by up to `detune` semitones."""

    layers: tuple[Layer, ...]
    detune: float = 1.5


class Beat(NamedTuple):
    stroke: str
    at: float = 0.0
    gain: float = 1.0
    semitones: int = 0


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    """`level` is in decibels from the loudest. With a `bar`, the beats come round again in so many seconds.

    Those who make it together are up to `spread` seconds apart, and their tempos differ by the share `loose`.
    """

    level: float
    beats: tuple[Beat, ...]
    bar: float = 0.0
    spread: float = 0.05
    loose: float = 0.0


@cache
def strokes() -> dict[str, Stroke]:
    return msgspec.toml.decode((FOLDER / "strokes.toml").read_bytes(), type=dict[str, Stroke])


@cache
def recipes() -> dict[str, Recipe]:
    return msgspec.toml.decode((FOLDER / "sounds.toml").read_bytes(), type=dict[str, Recipe])
