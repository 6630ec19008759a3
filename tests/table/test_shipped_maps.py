"""What the scenarios and the rules need of each map in maps/."""

import math
from itertools import combinations

import pytest

from game.files.places import MAPS
from game.table.arranging import are_within
from game.table.bases import Base
from game.table.geometry import bounds, centroid, contains, distance_to_polygon, nearest_on_line
from game.table.paths import find_route
from game.table.space import table_with
from game.table.surfaces import Ground, Mover
from game.table.terrain import Going, Kind
from game.table.tiled import load_map

SHIPPED = {path.stem: load_map(path) for path in sorted(MAPS.glob("*.tmx"))}
FINDERS_DEPTHS = {
    "finders-keepers": 48,
    "finders-keepers-4x6": 72,
    "finders-keepers-4x8": 96,
    "finders-keepers-on-foot": 48,
    "finders-keepers-city": 48,
}
BATTLE_ZONES = {
    "griffon-and-wyvern": {"north": (4, 1, 56, 9), "south": (4, 31, 56, 39)},
    "dragon-at-the-ford": {"north": (10, 1, 50, 8), "south": (8, 30, 52, 38)},
}
STASH = (24, 8)
CITY_DEPTH = 12
BAD_GOING = {Going.DIFFICULT: 2, Going.VERY_DIFFICULT: 4}


def field_of(name):
    return SHIPPED[name].battlefield


def solids(name):
    return [piece for piece in field_of(name).terrain if piece.solid]


def cost(name, start, end, radius=0.5):
    """For a mover who leaps nothing."""
    ground = Ground(table_with(field_of(name), []), Mover(Base(start, radius, 1.3), 0, BAD_GOING))
    return find_route(ground, end).cost


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_map_has_no_warning_and_no_gap_that_a_base_barely_fits(name):
    assert SHIPPED[name].warnings == ()
    if SHIPPED[name].board:  # a hex is open or it is not
        return
    width, height = field_of(name).size
    outlines = [piece.outline for piece in solids(name)]
    gaps = [
        min(distance_to_polygon(corner, far) for near, far in (pair, pair[::-1]) for corner in near)
        for pair in combinations(outlines, 2)
    ]
    for left, top, right, bottom in map(bounds, outlines):
        gaps += [left, top, width - right, height - bottom]
    assert [gap for gap in gaps if 0.5 < gap < 1.4] == []
    assert len(outlines) <= 110


@pytest.mark.parametrize(("name", "depth"), FINDERS_DEPTHS.items())
def test_finders_keepers_has_clear_corners_and_its_stash_indoors_on_a_hill(name, depth):
    field = field_of(name)
    assert field.size == (48, depth)
    for zone, corner in (("west-corner", (0, depth)), ("east-corner", (48, depth))):
        assert {round(math.dist(corner, point), 1) for point in field.zone(zone).outline} == {0, 8}
        assert all(distance_to_polygon(corner, piece.outline) > 8 for piece in field.terrain)
    stash = field.zone("stash").outline
    assert centroid(stash) == pytest.approx(STASH)
    assert [piece.kind for piece in field.terrain if piece.outline == stash] == [Kind.BUILDING]
    hills = [piece.outline for piece in field.terrain if piece.kind is Kind.HILL]
    assert any(all(contains(hill, corner) for corner in stash) for hill in hills)


@pytest.mark.parametrize(("name", "depth"), FINDERS_DEPTHS.items())
def test_neither_corner_is_much_nearer_to_the_stash(name, depth):
    west, east = (cost(name, (x, depth - 5), STASH) for x in (5, 43))
    assert west == pytest.approx(east, abs=1.5)


def test_the_map_for_play_on_foot_has_much_more_cover_between_the_city_and_the_stash():
    def cover(name):
        return sum(11 < centroid(piece.outline)[1] < 48 - CITY_DEPTH for piece in solids(name))

    assert cover("finders-keepers-on-foot") >= 2 * cover("finders-keepers")


def test_every_roof_in_the_city_is_a_jump_from_another_height():
    heights = [piece for piece in solids("finders-keepers-city") if piece.has_footing and piece.height >= 2]
    roofs = [piece for piece in heights if piece.roofed]
    assert len(roofs) >= 15
    assert max(piece.height for piece in heights) == 4
    for roof in roofs:
        assert any(are_within(roof.outline, other.outline, 3) for other in heights if other is not roof)


def test_the_mule_road_runs_clear_down_the_middle_to_the_city():
    field = field_of("mule-train")
    assert field.size == (48, 48)
    assert bounds(field.zone("city-edge").outline) == (0, 47, 48, 48)
    assert cost("mule-train", (24, 1), (24, 47), radius=1) == pytest.approx(46)
    assert {Kind.HILL, Kind.WOOD, Kind.HEDGE} <= {piece.kind for piece in field.terrain}
    buildings = [piece.outline for piece in field.terrain if piece.kind in (Kind.BUILDING, Kind.WALL)]
    assert min(bounds(outline)[1] for outline in buildings) >= 48 - CITY_DEPTH


def test_the_mules_start_in_the_clear_within_4_inches_of_the_road_and_12_of_the_edge():
    start = field_of("mule-train").zone("start").outline
    (road,) = (feature for feature in SHIPPED["mule-train"].features if feature.terrain.kind is Kind.ROAD)
    for corner in start:
        assert math.dist(corner, nearest_on_line(corner, road.line)[0]) <= 4 + road.width / 2
        assert corner[1] <= 12
    assert not any(are_within(piece.outline, start, 0) for piece in solids("mule-train"))


@pytest.mark.parametrize(("name", "zones"), BATTLE_ZONES.items())
def test_a_battle_map_has_clear_zones_and_blocks_regiments_only_at_its_sides(name, zones):
    field = field_of(name)
    assert field.size == (60, 40)
    for zone, box in zones.items():
        outline = field.zone(zone).outline
        assert bounds(outline) == box
        inside = {piece.kind for piece in field.terrain if are_within(piece.outline, outline, 0)}
        assert inside <= {Kind.HILL, Kind.ROAD}
    for piece in solids(name):
        left, _, right, _ = bounds(piece.outline)
        is_low_barrier = piece.kind in (Kind.WALL, Kind.HEDGE, Kind.FENCE) and piece.height <= 1.25
        assert is_low_barrier or right < 8 or left > 52
    assert all(piece.roofed for piece in field.terrain if piece.kind is Kind.BUILDING)


@pytest.mark.parametrize(
    ("name", "zone"),
    [("griffon-and-wyvern", "north"), ("griffon-and-wyvern", "south"), ("dragon-at-the-ford", "south")],
)
def test_an_army_with_guns_has_a_hill_in_its_zone(name, zone):
    field = field_of(name)
    hills = [piece.outline for piece in field.terrain if piece.kind is Kind.HILL]
    assert any(contains(field.zone(zone).outline, centroid(hill)) for hill in hills)


def test_the_river_slows_every_crossing_but_the_ford():
    waters = [piece for piece in field_of("dragon-at-the-ford").terrain if piece.kind is Kind.WATER]

    def goings_across(x):
        return {piece.going for piece in waters for y in range(15, 26) if contains(piece.outline, (x, y))}

    assert all(goings_across(x + 0.5) == {Going.OPEN} for x in range(25, 35))
    assert all(goings_across(x + 0.5) == {Going.DIFFICULT} for x in (*range(24), *range(36, 60)))
