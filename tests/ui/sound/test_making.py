from random import Random

import numpy as np
import pytest

from game.ui.sound import Sound, dice
from game.ui.sound.mixing import CEILING, LOUDEST, ROOM_SECONDS, beat_times, loudness, mix
from game.ui.sound.recipes import recipes, strokes
from game.ui.sound.synthesis import RATE, VARIANTS, peak, stroke


def seconds(samples):
    return len(samples) / RATE - ROOM_SECONDS


def test_every_stroke_is_used_and_has_variants_that_begin_and_end_in_silence():
    assert {beat.stroke for recipe in recipes().values() for beat in recipe.beats} == set(strokes())
    for name in strokes():
        first, last = stroke(name, 0), stroke(name, VARIANTS - 1)
        assert first[0] == first[-1] == 0, name
        assert not np.allclose(first[:2000], last[:2000], atol=0.01), name


def test_every_sound_is_at_its_level_with_no_clipping_or_click():
    for name, recipe in recipes().items():
        samples = mix([Sound(name, lasting=0.5)], Random(1))
        assert loudness(samples[:, 0]) == pytest.approx(LOUDEST + recipe.level, abs=1.5), name
        assert peak(samples) < CEILING and peak(samples[[0, -1]]) < 0.001, name


def test_a_volley_is_little_louder_than_a_shot_and_nothing_passes_the_ceiling():
    shot, volley = (mix([Sound("gun", after=0.03 * n) for n in range(count)], Random(1)) for count in (1, 20))
    assert 0 < loudness(volley[:, 0]) - loudness(shot[:, 0]) < 4
    din = [Sound(name, count=40) for name in ("blast", "cannon", "gun", "flesh", "armour")]
    assert peak(mix(din, Random(1))) == pytest.approx(CEILING)


def test_a_gallop_has_a_silence_in_each_stride_and_a_walk_has_none():
    def unevenness(name):
        gaps = np.diff([at for at, _ in beat_times(recipes()[name], 2)])
        return gaps.max() / np.median(gaps)

    assert unevenness("hooves-galloping") > 2 and unevenness("hooves-walking") < 1.3


@pytest.mark.parametrize(("lasting", "rate"), [(0.6, 1), (1.8, 1), (1.8, 3)])
def test_hooves_last_as_long_as_the_move(lasting, rate):
    samples = mix([Sound("hooves-galloping", lasting=lasting)], Random(1), rate)
    assert seconds(samples) == pytest.approx(lasting / rate + 0.1, abs=0.15)


def test_more_dice_clatter_more_and_no_two_throws_are_alike():
    chance = Random(1)
    one, again, many = (mix([dice(count)], chance)[: RATE // 3, 0] for count in (1, 1, 6))
    assert (abs(many) > 0.02).sum() > 2 * (abs(one) > 0.02).sum()
    assert not np.allclose(one, again, atol=0.01)
