from collections import Counter
from functools import cache
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.rules.titan.catalogue import datasheets, giants
from game.ui.art.miniatures import STRIDES, WRECKED
from game.ui.art.miniatures.baking import SURVEY_REACH, bake
from game.ui.art.miniatures.composing import compose
from game.ui.art.miniatures.look import View
from game.ui.art.miniatures.titans import titans
from game.ui.art.raster import alpha_of, colours_of, render_svg
from game.ui.titan.looks import look_of
from tests.ui.art.giants import lesser

CELLS = 256
CELLS_PER_INCH = CELLS * 50 / SURVEY_REACH
BASE, FIGURE = slice(2), slice(2, None)
ARMS = "titan/arms/"
OWN_BLADES = {"cleaver": "blade", "ghost-blade": "blade", "scythe": "blade"}


@cache
def flat(name, layers="figure", side=0, posture="standing"):
    chosen = compose(look_of(datasheets()[name], side, posture=posture))[BASE if layers == "base" else FIGURE]
    view_box = (-SURVEY_REACH, -SURVEY_REACH, 2 * SURVEY_REACH, 2 * SURVEY_REACH)
    return render_svg("".join(layer.svg for layer in chosen), (CELLS, CELLS), view_box)


def outline(name, **how):
    return alpha_of(flat(name, **how)) > 0.5


def test_each_datasheet_has_a_miniature_and_so_has_the_gunner():
    looks = [*lesser(0), *(look_of(sheet, 0) for sheet in giants())]
    assert sorted(look.titan for look in looks) == sorted(titans().models)


def test_each_carries_the_weapons_of_its_datasheet():
    for sheet in datasheets().values():
        art = [name for part in titans().models[sheet.id].parts for name in part.art]
        arms = [name.removeprefix(ARMS) for name in art if name.startswith(ARMS)]
        assert Counter(OWN_BLADES.get(arm, arm) for arm in arms) >= Counter(sheet.weapons), sheet.id


def test_no_two_have_the_same_silhouette():
    for one, other in combinations(datasheets(), 2):
        shared, either = outline(one) & outline(other), outline(one) | outline(other)
        assert shared.sum() / either.sum() < 0.9, (one, other)


def test_bases_are_true_to_size_and_no_art_is_out_of_reach():
    for sheet in datasheets().values():
        inches = np.array(flat(sheet.id, "base").get_bounding_rect(128).size) / CELLS_PER_INCH
        assert inches == pytest.approx((2 * sheet.radius, 2 * (sheet.radius + sheet.spine)), abs=0.11)
        assert pygame.Rect(1, 1, CELLS - 2, CELLS - 2).contains(flat(sheet.id).get_bounding_rect())


def test_every_figure_wears_its_side():
    for name in datasheets():
        assert (colours_of(flat(name)) != colours_of(flat(name, side=1))).any(), name


@pytest.mark.parametrize(("name", "poses"), [("knight-paladin", 3), ("squiggoth", 3), ("baneblade", 1)])
def test_only_walkers_stride(name, poses):
    assert len({outline(name, posture=posture).tobytes() for posture in ("standing", *STRIDES)}) == poses


def test_a_wreck_is_charred_and_casts_a_shorter_shadow():
    whole, wreck = (
        bake(View(look_of(datasheets()["stormsurge"], 0, posture=posture), 270, 12), draft=True)
        for posture in ("standing", WRECKED)
    )
    assert colours_of(wreck.figure).mean() < 0.75 * colours_of(whole.figure).mean()
    assert alpha_of(wreck.shadow).sum() < alpha_of(whole.shadow).sum()
