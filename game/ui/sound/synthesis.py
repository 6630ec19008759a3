"""Makes the samples of one stroke, from decaying sines and filtered noise."""

import math
import zlib
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.ui.sound.recipes import Layer, strokes

Samples = NDArray[np.float64]

RATE = 44_100  # samples a second
VARIANTS = 5
SIXTY_DECIBELS = math.log(1000)
TAPER = 0.01  # seconds in which a layer is brought to nothing
BENDING = 0.2  # of a layer's time, for its pitch to go most of the way
LOWEST, HIGHEST = 45, 7500  # hertz: what lies below only takes up room, and what lies above tires the ear


@cache
def stroke(name: str, variant: int, semitones: int = 0) -> Samples:
    """Its peak is 1. A variant is the same on every run."""
    recipe, chance = strokes()[name], np.random.default_rng([zlib.crc32(name.encode()), variant])
    pitch = 2 ** ((semitones + recipe.detune * (2 * variant / (VARIANTS - 1) - 1)) / 12)
    samples = laid([(layer.at, _layer(layer, pitch, chance)) for layer in recipe.layers])
    return samples / peak(samples)


def laid(parts: list[tuple[float, Samples]]) -> Samples:
    """The sum of them all, each from its time in seconds."""
    placed = [(round(at * RATE), part) for at, part in parts]
    whole = np.zeros(max(start + len(part) for start, part in placed))
    for start, part in placed:
        whole[start : start + len(part)] += part
    return whole


def peak(samples: Samples) -> float:
    return float(np.abs(samples).max(initial=0))


def filtered(samples: Samples, low: float, high: float) -> Samples:
    """It falls by 12 dB an octave outside the band, as a Butterworth filter does."""
    size = fast_size(len(samples))
    hertz = np.fft.rfftfreq(size, 1 / RATE).clip(1)
    gains = ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)) ** -0.5
    return np.fft.irfft(np.fft.rfft(samples, size) * gains, size)[: len(samples)]


def fast_size(count: int) -> int:
    return 1 << count.bit_length()


def tapered(samples: Samples) -> Samples:
    return samples * ramp(np.arange(len(samples))[::-1] / (TAPER * RATE))


def ramp(shares: Samples) -> Samples:
    """From 0 to 1 with no corner, which would be heard as a click."""
    eased: Samples = np.sin(np.pi / 2 * shares.clip(0, 1)) ** 2
    return eased


def _layer(layer: Layer, pitch: float, chance: np.random.Generator) -> Samples:
    time = np.arange(round((layer.attack + layer.seconds) * RATE)) / RATE
    age = (time - layer.attack).clip(0) / layer.seconds
    bent = np.exp(-time / (BENDING * time[-1]))
    if layer.band:
        body = _noise(layer, pitch * layer.band[0], pitch * layer.band[1], bent, chance)
        body *= np.exp(-SIXTY_DECIBELS * age)
    else:
        turns = 2 * np.pi * pitch * np.cumsum(1 + (layer.bend - 1) * bent) / RATE
        body = np.zeros(len(time))
        for hertz, share, gain in layer.modes:  # where it is struck sets how much each mode is stirred
            body += (
                gain * chance.uniform(0.7, 1) * np.sin(hertz * turns) * np.exp(-SIXTY_DECIBELS * age / share)
            )
    samples = tapered(body * ramp(time / layer.attack))
    return samples * (layer.gain / peak(samples))


def _noise(layer: Layer, low: float, high: float, bent: Samples, chance: np.random.Generator) -> Samples:
    hiss = chance.standard_normal(len(bent))
    if layer.grains:
        hiss *= chance.random(len(bent)) < layer.grains / RATE
    first, last = (filtered(hiss, low * bend, high * bend) / math.sqrt(bend) for bend in (layer.bend, 1))
    return filtered(bent * first + (1 - bent) * last, LOWEST, HIGHEST)
