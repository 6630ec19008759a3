"""Every people, species and mount has a miniature of its own."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.ui.art.miniatures import Look, Miniatures
from game.ui.art.miniatures.composing import compose
from game.ui.art.miniatures.index import index
from game.ui.art.miniatures.parts import parts
from game.ui.art.raster import alpha_of, blit_centred, colours_of

PEOPLES = [
    *("human", "witch-hunter", "flagellant", "mule-skinner", "vampire", "necromancer", "dreg", "zombie"),
    *("ghoul", "cultist", "possessed", "beastman", "skaven", "rat-ogre", "orc", "goblin", "troll"),
    "dark-elf",
]
ANIMALS = ["wardog", "warhound", "giant-rat", "dire-wolf", "cold-one-beasthound"]
MOUNTS = [
    *("riding-horse", "warhorse", "war-boar", "giant-wolf", "giant-spider", "mule", "elven-steed"),
    *("nightmare", "chaos-steed", "cold-one"),
]
LOADS = ["laden", "laden-2", "laden-3"]
TABLE_SCALE = 40
PLAIN_DIFFERENCE = 40  # of 255, in some channel
FEWEST_DIFFERING_PIXELS = 125  # a tenth of a foot base


def picture(look):
    canvas = pygame.Surface((160, 160), pygame.SRCALPHA)
    blit_centred(canvas, Miniatures(background=False).sprite(look, 270, TABLE_SCALE).figure, (80, 80))
    return canvas


def look_alikes(looks):
    colours = {look: colours_of(picture(look)) for look in looks}
    return [
        (one, other)
        for one, other in combinations(looks, 2)
        if (np.abs(colours[one] - colours[other]).max(axis=-1) > PLAIN_DIFFERENCE).sum()
        < FEWEST_DIFFERING_PIXELS
    ]


def layer_ids(look):
    return {layer.svg.partition(' id="')[2].partition('"')[0] for layer in compose(look)}


def test_none_falls_back_on_another():
    assert set(PEOPLES) <= set(index().peoples)
    assert set(ANIMALS) <= set(index().animals)
    assert set(MOUNTS) <= set(index().mounts)


def test_a_misspelt_name_would_be_caught_as_a_look_alike():
    assert look_alikes([Look(0, "human"), Look(0, "vampyre")])


def test_no_two_on_foot_are_alike():
    postures = ("standing", "knocked-down", "stunned")
    assert look_alikes([Look(0, name, posture=pose) for name in PEOPLES + ANIMALS for pose in postures]) == []


def test_no_two_mounts_are_alike():
    poses = (("", "standing"), ("", "rearing"), ("goblin", "standing"), ("goblin", "rearing"))
    looks = [Look(0, rider, mount=mount, posture=pose) for mount in MOUNTS for rider, pose in poses]
    assert look_alikes(looks + [Look(0, mount="mule", gear=(load,)) for load in LOADS]) == []


@pytest.mark.parametrize("people", PEOPLES)
def test_every_people_shows_its_role(people):
    roles = ("henchman", "hero", "leader", "wizard", "hired-sword")
    assert len({tuple(compose(Look(0, people, role))) for role in roles}) == len(roles)


@pytest.mark.parametrize("name", PEOPLES + ANIMALS)
def test_only_monsters_stand_on_the_large_base(name):
    base = "large" if name in ("rat-ogre", "troll") else "foot"
    assert compose(Look(0, name))[0] == parts(f"bases/{base}-smooth")[0]


@pytest.mark.parametrize(
    ("people", "weapon"),
    [("ghoul", "claws"), ("rat-ogre", "claws"), ("troll", "fists"), ("possessed", "pincer")],
)
def test_empty_hands_are_weapons(people, weapon):
    assert weapon in layer_ids(Look(0, people, gear=("natural-weapons",)))
    assert weapon not in layer_ids(Look(0, people, gear=("club",)))


def test_the_last_load_named_takes_the_place_of_the_saddle():
    shown = layer_ids(Look(0, mount="mule", gear=("laden", "laden-2")))
    assert "casks" in shown
    assert not shown & {"saddle", "fore-sacks"}


@pytest.mark.parametrize(("side", "is_grey"), [(-1, True), (0, False), (1, False)])
def test_the_rim_of_nobodys_mule_has_no_colour(side, is_grey):
    figure = picture(Look(side, mount="mule", gear=("laden",)))
    left_rim = np.s_[61:63, 60:72]
    assert alpha_of(figure)[left_rim].min() > 0.5
    assert (np.ptp(colours_of(figure)[left_rim], axis=-1).mean() < PLAIN_DIFFERENCE) == is_grey
