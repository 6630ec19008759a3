import numpy as np
import pytest

from game.ui.art.raster import alpha_of, blur, colours_of, mix, noise, render_svg, shift, to_surface
from game.ui.art.sculpt import Layer, sculpt

BALL = Layer('<circle r="30" fill="#808080"/>', puff=10, grain=0)
CENTRE = 80


def sculpted(*layers, turn=0):
    """One pixel to the unit."""
    return sculpt(layers, (CENTRE, CENTRE), 100, turn=turn)


def at(surface, x, y):
    return surface.get_at((CENTRE + x, CENTRE + y))


def test_colours_mix_by_share():
    assert mix("#000000", "#c86400", 0.5) == "#643200"


def test_blur_spreads_a_dot_evenly_and_loses_nothing():
    dot = np.zeros((21, 31), np.float32)
    dot[10, 15] = 1
    spread = blur(dot, 2)
    assert spread.sum() == pytest.approx(1)
    assert spread[12, 15] == pytest.approx(spread[10, 13]) == pytest.approx(spread[10, 15] * np.exp(-0.5))


@pytest.mark.parametrize(("right", "expected"), [(1, [0, 1, 2]), (-1, [2, 3, 0]), (7, [0, 0, 0])])
def test_shift_leaves_zeros_behind(right, expected):
    assert shift(np.array([[1], [2], [3]], np.float32), right, 0).ravel().tolist() == expected


def test_noise_follows_its_seed():
    assert np.array_equal(noise((30, 20), 5, seed=1), noise((30, 20), 5, seed=1))
    assert not np.array_equal(noise((30, 20), 5, seed=1), noise((30, 20), 5, seed=2))


def test_a_drawing_survives_being_made_arrays():
    drawing = render_svg('<rect width="1" height="1" fill="#102030"/>', (8, 4), (0, 0, 2, 1))
    copy = to_surface(colours_of(drawing), alpha_of(drawing))
    assert copy.get_at((1, 1)) == (0x10, 0x20, 0x30, 255)
    assert copy.get_at((6, 1)).a == 0


@pytest.mark.parametrize("turn", [0, 90, 180])
def test_the_lamp_stays_at_the_top_left(turn):
    figure = sculpted(BALL, turn=turn).figure
    assert at(figure, -17, -17).r > at(figure, 0, 0).r > at(figure, 17, 17).r


def test_turning_is_clockwise():
    figure = sculpted(BALL.placed(y=-40), turn=90).figure
    assert (at(figure, 40, 0).a, at(figure, -40, 0).a) == (255, 0)


def test_a_taller_layer_casts_a_longer_shadow_away_from_the_lamp():
    low, tall = sculpted(BALL).shadow, sculpted(BALL.placed(lift=30)).shadow
    assert at(tall, 42, 48).a > 100
    assert at(low, 42, 48).a < 10
    assert at(tall, -42, -48).a == 0


def test_a_layer_is_inked_and_shades_what_lies_beneath():
    floor = Layer('<circle r="70" fill="#ffffff"/>', puff=0, grain=0)
    figure = sculpted(floor, BALL).figure
    assert at(figure, -31, 0).r < 128
    assert at(figure, 23, 23).r < at(figure, -24, -24).r


def test_an_empty_layer_draws_nothing():
    assert not alpha_of(sculpted(Layer("")).figure).any()
