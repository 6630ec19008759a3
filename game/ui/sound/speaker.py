"""The process that owns the audio device. It plays a request for each line of its input, until that ends."""

import math
import sys
import time
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import msgspec
import numpy as np
import pygame

from game.ui.sound.mixing import mix
from game.ui.sound.requests import Request
from game.ui.sound.synthesis import RATE, Samples, peak

BUFFER = 512  # samples
FULL_SCALE, VOLUME_STEPS = 32_767, 128
LOUDNESS_POWER = 0.6  # loudness goes as this power of amplitude
MOST_VOICES, MOST_IN_HASTE = 4, 2
FADE = 90  # milliseconds
TOO_LATE = 0.3  # seconds: an older request no longer fits what is on the screen
LAG = 0.05  # seconds by which the device may be behind


def amplitude(volume: int) -> float:
    """Half the volume sounds half as loud. SDL has few steps, and only 0 may be silent."""
    return math.ceil(VOLUME_STEPS * math.pow(volume / 100, 1 / LOUDNESS_POWER)) / VOLUME_STEPS


class Voice(NamedTuple):
    channel: pygame.mixer.Channel
    sound: pygame.mixer.Sound
    samples: Samples
    began: float

    @property
    def is_sounding(self) -> bool:
        return self.sound.get_num_channels() > 0

    def peak_to_come(self, now: float) -> float:
        return peak(self.samples[max(0, round((now - self.began - LAG) * RATE)) :]) * self.sound.get_volume()


class Speaker:
    """It raises `pygame.error` if there is no device."""

    def __init__(self) -> None:
        pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
        self.voices: list[Voice] = []
        self._fading: list[Voice] = []
        self._chance = Random()

    def serve(self, request: Request, now: float) -> None:
        self.voices = [each for each in self.voices if each.is_sounding]
        self._fading = [each for each in self._fading if each.is_sounding]
        if request.hushes or not request.volume:
            self._keep(0)
        if request.sounds and request.volume and now - request.sent_at < TOO_LATE:
            self._keep((MOST_VOICES if request.rate <= 1 else MOST_IN_HASTE) - 1)
            self._play(mix(request.sounds, self._chance, request.rate), amplitude(request.volume), now)

    def _keep(self, count: int) -> None:
        """The older voices fade out."""
        while len(self.voices) > count:
            self._fading.append(self.voices.pop(0))
            self._fading[-1].channel.fadeout(FADE)

    def _play(self, samples: Samples, gain: float, now: float) -> None:
        """No louder than the others leave room for, since SDL clips their sum."""
        room = 1 - sum(each.peak_to_come(now) for each in (*self.voices, *self._fading))
        sound = pygame.mixer.Sound(buffer=(samples * FULL_SCALE).astype(np.int16).tobytes())
        sound.set_volume(max(0, min(gain, room / peak(samples))))
        if channel := sound.play():
            self.voices.append(Voice(channel, sound, samples, time.time()))


def listen(lines: Iterable[bytes]) -> None:
    speaker = Speaker()
    for line in lines:
        speaker.serve(msgspec.json.decode(line, type=Request), time.time())


if __name__ == "__main__":
    listen(sys.stdin.buffer)
