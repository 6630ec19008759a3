"""What giants need of their battlefield."""

from itertools import combinations

import pytest

from game.files.places import MAPS
from game.table.arranging import are_within
from game.table.geometry import bounds, centroid, distance_to_polygon
from game.table.terrain import Going, Kind
from game.table.tiled import load_map

FIELD = load_map(MAPS / "ashen-waste.tmx").battlefield
TALL = [piece for piece in FIELD.terrain if piece.height > 3]
LANE = 9
ZONES = {"north": (0, 0, 72, 10), "south": (0, 38, 72, 48), "west": (0, 0, 9, 48), "east": (48, 0, 72, 48)}


def test_the_widest_giant_has_a_lane_round_each_tall_ruin():
    assert FIELD.size == (72, 48)
    assert len(TALL) == 6
    assert all(piece.solid and 7 <= piece.height <= 10 for piece in TALL)
    assert not any(are_within(one.outline, other.outline, LANE) for one, other in combinations(TALL, 2))
    for left, top, right, bottom in (bounds(piece.outline) for piece in TALL):
        assert min(left, top, 72 - right, 48 - bottom) >= LANE


def test_nothing_tall_stands_where_giants_deploy():
    assert {name: bounds(FIELD.zone(name).outline) for name in ZONES} == ZONES
    for name in ("north", "south", "west"):
        assert not any(are_within(piece.outline, FIELD.zone(name).outline, 0) for piece in TALL)


@pytest.mark.parametrize(("number", "centre"), [(1, (16, 24)), (2, (36, 24)), (3, (56, 24))])
def test_an_objective_has_cover_near_it_and_room_for_a_giant(number, centre):
    assert centroid(FIELD.zone(f"objective-{number}").outline) == pytest.approx(centre)
    cover = [piece for piece in FIELD.terrain if piece.going is Going.DIFFICULT]
    assert min(distance_to_polygon(centre, piece.outline) for piece in cover) < 3.2
    assert min(distance_to_polygon(centre, piece.outline) for piece in TALL) > 4.1


def test_the_terrain_is_the_same_after_a_half_turn():
    pieces = [piece for piece in FIELD.terrain if piece.kind is not Kind.ROAD]
    for piece in pieces:
        left, top, right, bottom = bounds(piece.outline)
        turned = pytest.approx((72 - right, 48 - bottom, 72 - left, 48 - top), abs=0.05)
        (twin,) = (other for other in pieces if bounds(other.outline) == turned)
        assert (twin.kind, twin.height, twin.going) == (piece.kind, piece.height, piece.going)
    assert sum(piece.going is Going.VERY_DIFFICULT for piece in pieces) == 4
