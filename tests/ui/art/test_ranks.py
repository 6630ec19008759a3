"""The miniatures on rectangular bases."""

import pygame
import pytest
from msgspec import structs

from game.ui.art.miniatures import TRAY, Look, Miniatures, overhang
from game.ui.art.miniatures.composing import compose
from game.ui.art.miniatures.index import ranks_index
from game.ui.art.raster import alpha_of
from game.ui.art.sculpt import sculpt
from tests.ui.art.ranked import (
    CAVALRY,
    FACING_UP,
    MACHINES,
    ON_FOOT,
    OTHER_MONSTERS,
    RIDDEN_MONSTERS,
    WHOLE_TABLE,
    crewed,
    foot,
)

WEAPONS = ["hand-weapon", "spear", "halberd", "great-weapon", "flail", "bow", "crossbow", "handgun"]
OTHER_GEAR = ["shield", "light-armour", "heavy-armour", "full-plate", "enchanted-blade", "ogre-blade"]
DRAGON = RIDDEN_MONSTERS[-1]


def baked(look, facing=FACING_UP, pixels_per_inch=WHOLE_TABLE):
    return Miniatures(background=False).sprite(look, facing, pixels_per_inch)


def bare_base(side, inches):
    return sculpt(compose(Look(side, "man", base=inches))[:2], (150, 250), 40).figure


def count(layer_id, look):
    return sum(f' id="{layer_id}"' in layer.svg for layer in compose(look))


def test_every_model_has_a_picture_of_its_own():
    looks = ON_FOOT + CAVALRY + RIDDEN_MONSTERS + OTHER_MONSTERS + MACHINES
    assert len({pygame.image.tobytes(baked(look).figure, "RGBA") for look in looks}) == len(looks)


def test_all_gear_shows_unless_it_is_unknown():
    drawn = [tuple(compose(foot("man", "soldier", item))) for item in WEAPONS + OTHER_GEAR]
    assert len(set(drawn)) == len(drawn)
    assert compose(foot("man", "soldier", "black-amulet")) == compose(foot("man", "soldier"))


def test_stations_and_roles_name_only_listed_gear():
    listing = ranks_index()
    stations = [station for carrier in listing.carriers.values() for station in carrier.stations]
    kits = [station.gear for station in stations] + [role.kit for role in listing.roles.values()]
    assert {item for kit in kits for item in kit} - set(listing.gear) == {"barding"}


@pytest.mark.parametrize("side", [-1, 0, 1])
@pytest.mark.parametrize("inches", [(1, 1), (1.6, 1.6), (2, 4)])
def test_a_base_is_true_to_size_with_square_corners(side, inches):
    base = bare_base(side, inches)
    solid = base.get_bounding_rect(128)
    assert solid.size == pytest.approx([40 * length for length in inches], abs=1)
    assert solid.center == base.get_rect().center
    assert alpha_of(base)[solid.left + 1, solid.top + 1] > 0.9


def test_a_tray_is_true_to_size_however_long_and_its_troopers_have_no_bases():
    assert baked(Look(1, role=TRAY, base=(20, 1))).figure.get_bounding_rect(128).size == pytest.approx(
        (20 * WHOLE_TABLE, WHOLE_TABLE), abs=1
    )
    assert [count("rim", structs.replace(ON_FOOT[0], on_tray=on)) for on in (False, True)] == [1, 0]


@pytest.mark.parametrize("weapon", WEAPONS)
def test_a_weapon_stays_in_its_file_and_short_of_the_head_in_front(weapon):
    figure = baked(foot("man", "soldier", weapon, "shield"), pixels_per_inch=40).figure
    solid = figure.get_bounding_rect(128)
    assert solid.width <= 42
    assert figure.get_height() / 2 - solid.top <= 34


@pytest.mark.parametrize(
    ("gear", "shown"),
    [
        (("hand-weapon", "halberd"), "raised-halberd"),
        (("halberd", "ogre-blade"), "ogre-blade"),
        (("ogre-blade", "bow", "standard"), "flag"),
    ],
)
def test_the_most_telling_thing_is_held_in_any_order(gear, shown):
    look = foot("man", "hero", *gear)
    assert count(shown, look) == 1
    assert compose(look) == compose(structs.replace(look, gear=gear[::-1]))


def test_a_knight_brings_his_horse_and_arms():
    assert compose(Look(0, "man", "knight", base=(1, 2))) == compose(CAVALRY[0])


@pytest.mark.parametrize(("crew", "shown"), [(0, 0), (1, 1), (2, 2), (3, 3), (4, 3)])
def test_a_machine_shows_its_living_crew(crew, shown):
    assert count("kerchief", crewed("cannon", 3, "man", crew)) == shown


def test_a_rider_takes_the_front_seat_of_a_rhinox():
    rhinox = crewed("iron-rhinox", 3, "ogre", 2)
    ridden = structs.replace(rhinox, people="man", role="lord")
    assert count("gut-plate", rhinox) == 2
    assert (count("gut-plate", ridden), count("crown", ridden)) == (1, 1)


def test_each_aboard_keeps_his_own_skin():
    chariot = structs.replace(crewed("boar-chariot", 4, "orc", 2), people="man")
    art = "".join(layer.svg for layer in compose(chariot))
    assert ranks_index().peoples["orc"].colours["skin"] in art
    assert ranks_index().tokens["skin"] in art


def test_a_creature_may_be_named_in_any_field():
    as_mount = compose(Look(1, mount="vermin-lord", base=(2, 2)))
    assert compose(Look(1, "vermin-lord", base=(2, 2))) == as_mount
    assert compose(Look(1, "skaven", "vermin-lord", base=(2, 2))) == as_mount


@pytest.mark.parametrize("facing", [45, 270])
def test_a_dragon_is_not_cut_off(facing):
    sprite = baked(DRAGON, facing)
    for alpha in alpha_of(sprite.figure), alpha_of(sprite.shadow):
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 0.03


def test_flags_are_drawn_over_troops_and_wings_over_flags():
    looks = [*(foot("man", "hero", item) for item in ("spear", "standard", "battle-standard")), DRAGON]
    assert [overhang(look) for look in looks] == [0, 1, 2, 3]
