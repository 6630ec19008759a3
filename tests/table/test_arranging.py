import math

import pytest

from game.files.places import MAPS
from game.table.arranging import are_within, lift, moved, pieces_on, put_down
from game.table.geometry import bounds, contains, distance_to_polygon, turn_between
from game.table.terrain import Kind, Terrain, TerrainPiece
from game.table.tiled import load_map
from game.table.tiled.outlines import rectangle

MAP = load_map(MAPS / "mule-train.tmx")
PIECES = pieces_on(MAP.battlefield)
BARE = lift(MAP.battlefield)


def test_objects_that_share_the_property_are_one_piece():
    assert [part.kind for part in PIECES["west-hill"].parts] == [Kind.HILL, Kind.HILL, Kind.OBSTACLE]


def test_lifting_leaves_the_road_and_the_city():
    assert {part.kind for part in BARE.terrain} == {Kind.ROAD, Kind.BUILDING, Kind.WALL}
    assert BARE.lifted == tuple(PIECES.values())


def test_a_piece_turns_clockwise_about_its_middle():
    west, east = (Terrain(Kind.WALL, rectangle((x, 0, x + 2, 1))) for x in (0, 4))
    piece = moved(TerrainPiece("walls", (west, east)), (10, 20), 90)
    assert [bounds(part.outline) for part in piece.parts] == [(9.5, 17, 10.5, 19), (9.5, 21, 10.5, 23)]


@pytest.mark.parametrize(
    ("box", "inches", "near"),
    [
        ((4, -5, 5, 5), 0, True),
        ((4, 0.2, 5, 0.8), 0, True),
        ((-5, -5, 20, 20), 0, True),
        ((4, 2, 5, 5), 0.9, False),
        ((4, 2, 5, 5), 1.1, True),
        ((11, 2, 12, 3), 1.1, False),
    ],
    ids=["crossing", "inside", "around", "apart", "near", "corner to corner"],
)
def test_nearness_of_outlines(box, inches, near):
    assert are_within(rectangle((0, 0, 10, 1)), rectangle(box), inches) is near


def test_a_map_whose_pieces_have_not_moved_is_unchanged():
    assert MAP.rearranged(MAP.battlefield) == MAP


def test_lifted_pieces_are_not_painted():
    bare = MAP.rearranged(BARE)
    assert tuple(feature.terrain for feature in bare.features) == BARE.terrain
    assert bare.decals == tuple(decal for decal in MAP.decals if not decal.piece) != MAP.decals


def test_features_and_decals_follow_their_piece():
    hill, hedge = moved(PIECES["west-hill"], (38, 20), 70), moved(PIECES["bent-hedge"], (8, 8), 200)
    field = put_down(put_down(BARE, hill), hedge)
    after = MAP.rearranged(field)
    assert {feature.terrain for feature in after.features} == set(field.terrain)

    (stones,), (before,) = ([d for d in each.decals if d.piece == "west-hill"] for each in (after, MAP))
    assert contains(hill.parts[0].outline, stones.frame.centre)
    assert turn_between(stones.frame.heading, before.frame.heading + 70) < 0.05

    (drawn,) = (feature for feature in after.features if feature.terrain.piece == "bent-hedge")
    assert max(distance_to_polygon(point, hedge.parts[0].outline) for point in drawn.line) < 0.01
    assert math.dist(drawn.frame.centre, (8, 8)) < 0.2
