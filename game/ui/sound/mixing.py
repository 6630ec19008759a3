"""Sets strokes in their rhythm, and brings all the sounds of one moment to their levels, in one room."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle
from random import Random

import numpy as np

from game.ui.sound.recipes import Recipe, recipes
from game.ui.sound.requests import Sound
from game.ui.sound.synthesis import (
    RATE,
    SIXTY_DECIBELS,
    VARIANTS,
    Samples,
    fast_size,
    filtered,
    laid,
    peak,
    ramp,
    stroke,
    tapered,
)

LOUDEST = -18  # decibels below full scale, of a recipe whose level is 0
CEILING = 0.85
EAR_SECONDS, EAR_BAND = 0.2, (160, 12_000)  # over which loudness is judged
MOST_MAKERS = 8  # more than this sound no different
CROWD_GAIN = 1.0  # decibels for each doubling of the makers
UNEVENNESS, UNSTEADINESS = 0.2, 0.006  # of each beat: the share of its gain, and seconds
ROOM_SECONDS, ROOM_SHARE, ROOM_BAND = 0.45, 0.2, (250, 2800)


def mix(sounds: Sequence[Sound], chance: Random, rate: float = 1.0) -> Samples:
    """In stereo. At a higher `rate` sounds begin and end sooner, but keep their pitch and tempo."""
    names = dict.fromkeys(sound.name for sound in sounds)
    parts = [_part([each for each in sounds if each.name == name], chance, rate) for name in names]
    whole = _in_the_room(laid([(0, part) for part in parts]))
    return whole * min(1, CEILING / peak(whole))


def loudness(samples: Samples) -> float:
    """In decibels, at its loudest. The ear makes little of deep notes."""
    window = round(EAR_SECONDS * RATE)
    energy = np.cumsum(np.pad(filtered(samples, *EAR_BAND) ** 2, window))
    return 10 * math.log10((energy[window:] - energy[:-window]).max() / window)


def beat_times(recipe: Recipe, lasting: float) -> Iterator[tuple[float, int]]:
    """Each with its place in the recipe. A rhythm stops when its time is up, even within a bar."""
    for bar in range(int(lasting / recipe.bar) + 1 if recipe.bar else 1):
        for place, beat in enumerate(recipe.beats):
            if (at := bar * recipe.bar + beat.at) <= lasting or not recipe.bar:
                yield at, place


def _part(alike: Sequence[Sound], chance: Random, rate: float) -> Samples:
    """All that have one name are levelled together, so that a volley is little louder than a shot."""
    recipe, struck = recipes()[alike[0].name], []
    variants = cycle(chance.sample(range(VARIANTS), VARIANTS))
    most_of_each = max(1, MOST_MAKERS // len(alike))
    makers = [sound for sound in alike for _ in range(max(1, min(sound.count, most_of_each)))]
    for number, sound in enumerate(makers):
        start = sound.after / rate + (chance.uniform(0, recipe.spread) if number else 0)
        tempo = 1 + chance.uniform(-recipe.loose, recipe.loose)
        for at, place in beat_times(recipe, sound.lasting / rate):
            beat = recipe.beats[place]
            gain = beat.gain * chance.uniform(1 - UNEVENNESS, 1)
            when = start + at * tempo + chance.uniform(0, UNSTEADINESS)
            struck.append((when, gain * stroke(beat.stroke, next(variants), beat.semitones)))
    part = laid(struck)
    wanted = LOUDEST + recipe.level + CROWD_GAIN * math.log2(min(MOST_MAKERS, len(makers)))
    return part * math.pow(10, (wanted - loudness(part)) / 20)


def _in_the_room(dry: Samples) -> Samples:
    """Each ear hears a faint echo of its own."""
    count = len(dry) + round(ROOM_SECONDS * RATE)
    size = fast_size(count)
    spectrum = np.fft.rfft(dry, size)
    return np.column_stack(
        [tapered(np.fft.irfft(spectrum * _echo(ear, size), size)[:count]) for ear in (0, 1)]
    )


@lru_cache(maxsize=12)
def _echo(ear: int, size: int) -> np.typing.NDArray[np.complex128]:
    """The room's answer to a click, as a spectrum."""
    age = np.linspace(0, 1, round(ROOM_SECONDS * RATE))
    tail = filtered(np.random.default_rng(ear).standard_normal(len(age)), *ROOM_BAND)
    tail *= np.exp(-SIXTY_DECIBELS * age) * ramp(age / 0.04)
    gain = np.percentile(np.abs(np.fft.rfft(tail)), 90)  # in its band
    return 1 + np.fft.rfft(tail * ROOM_SHARE / gain, size)
