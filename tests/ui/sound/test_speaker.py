import sys
import time

import numpy as np
import pygame
import pytest

from game.ui import sound
from game.ui.settings import kept
from game.ui.sound import Sound, line
from game.ui.sound.requests import Request
from game.ui.sound.speaker import MOST_IN_HASTE, MOST_VOICES, Speaker, amplitude

LONG = (Sound("blast", after=3),)


@pytest.fixture
def speaker():
    yield Speaker()
    pygame.mixer.quit()


def eventually(holds):
    for _ in range(1200):
        if holds():
            return True
        time.sleep(0.05)
    return False


def test_half_the_volume_is_ten_decibels_less_and_only_nought_is_silent():
    assert 20 * np.log10(amplitude(50) / amplitude(100)) == pytest.approx(-10, abs=0.3)
    assert amplitude(0) == 0 < amplitude(1) and amplitude(100) == 1


@pytest.mark.parametrize(("rate", "most"), [(1, MOST_VOICES), (3, MOST_IN_HASTE)])
def test_sounds_do_not_pile_up_or_clip_together(speaker, rate, most):
    for _ in range(5):
        speaker.serve(Request(0, 100, (Sound("blast", after=2 * rate),), rate), now=0)
    assert len(speaker.voices) == most
    assert sum(voice.peak_to_come(0) for voice in speaker.voices) <= 1


def test_a_hush_stops_all_and_nothing_late_or_at_no_volume_is_played(speaker):
    speaker.serve(Request(0, 60, LONG), now=0)
    assert [voice.sound.get_volume() for voice in speaker.voices] == [amplitude(60)]
    for request in (Request(9, 60, hushes=True), Request(9, 0, LONG), Request(0, 60, LONG)):
        speaker.serve(request, now=9)
        assert not speaker.voices


def test_the_speakers_process_makes_sound_and_ends_with_the_window(monkeypatch, tmp_path):
    heard = tmp_path / "heard.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard))
    with sound.switched_on():
        assert eventually(heard.exists)
        assert eventually(lambda: sound.play(sound.dice(2)) or any(heard.read_bytes()))
        process = line._line._speaker
    assert process.poll() is not None


def test_with_no_device_the_speaker_ends_and_all_goes_on(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonesuch")
    with sound.switched_on():
        assert eventually(lambda: line._line._speaker and line._line._speaker.poll())
        for _ in range(100):
            sound.sample()
        assert eventually(lambda: not line._line._carrier.is_alive())


def test_a_speaker_that_hangs_holds_nobody_up(monkeypatch):
    monkeypatch.setattr(line, "SPEAKER", (sys.executable, "-S", "-c", "import time; time.sleep(600)"))
    with sound.switched_on():
        assert eventually(lambda: line._line._speaker)
        for _ in range(100):
            sound.play(*LONG * 2000)
        process = line._line._speaker
    assert process.poll() is not None


def test_at_no_volume_no_device_is_opened():
    kept.use(kept.Settings(volume=0))
    with sound.switched_on():
        sound.sample()
        assert line._line._carrier.ident is None
