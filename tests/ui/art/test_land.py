import multiprocessing
import time

import pygame
import pytest
from msgspec import structs

from game.files.places import MAPS
from game.table.geometry import between, bounds
from game.table.terrain import Battlefield, Kind, Terrain, Zone
from game.table.tiled import Decal, Feature, Frame, Material, TableMap, load_map
from game.table.tiled.outlines import rectangle, thicken
from game.ui.art.land import Landscape, picture
from game.ui.art.land.fixtures import fixture_files
from game.ui.art.land.painting import DECALS, paint

SCALE = 16
SIZE = (6, 6)
SQUARE = rectangle((2, 2, 4, 4))
FRAME = Frame((3, 3), (2, 2))
MIDDLE = (3 * SCALE, 3 * SCALE)


def table(*features, **scenery):
    return TableMap(Battlefield(SIZE, tuple(each.terrain for each in features)), features=features, **scenery)


def piece(kind, outline=SQUARE, art="", height=1.0, **details):
    left, top, right, bottom = bounds(outline)
    frame = Frame(between((left, top), (right, bottom), 0.5), (right - left, bottom - top))
    return Feature(Terrain(kind, outline, height, **details), frame, art=art)


def drawn_as_line(kind, line=((1, 3), (3, 3), (4, 5)), height=1.0):
    ((line, outline),) = thicken(line, 0.5)
    return structs.replace(piece(kind, outline, height=height), line=line, width=0.5)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def finish(landscape):
    swaps = 0
    while landscape.painting:
        swaps += landscape.poll()
        time.sleep(0.01)
    return swaps


@pytest.fixture(scope="module")
def bare():
    return paint(table(), SCALE)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HOOFBEAT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize("path", sorted(MAPS.glob("*.tmx")), ids=lambda path: path.stem)
def test_a_shipped_map_has_fresh_baked_art(path, cache):
    table_map = load_map(path)
    landscape = Landscape(table_map)
    stale = landscape.painting
    landscape.close()
    assert not stale, "run: python -m game.ui.art.land"
    size = tuple(round(inches * landscape.pixels_per_inch) for inches in table_map.battlefield.size)
    assert landscape.ground.get_size() == landscape.props.get_size() == size


def test_the_digest_follows_what_is_painted_and_nothing_else():
    walled = table(piece(Kind.WALL))
    zoned = structs.replace(walled.battlefield, zones=(Zone("camp", SQUARE),))
    assert picture.digest(walled) == picture.digest(structs.replace(walled, battlefield=zoned))
    assert picture.digest(walled) != picture.digest(table(piece(Kind.WALL, height=2.0)))


@pytest.mark.parametrize(
    "feature",
    [
        *(piece(kind) for kind in (Kind.WALL, Kind.HEDGE, Kind.OBSTACLE)),
        *(piece(Kind.OBSTACLE, art=art) for art in ("tree", "cart", "hay-cart", "well")),
        *(drawn_as_line(kind) for kind in (Kind.WALL, Kind.HEDGE, Kind.FENCE)),
        *(piece(Kind.BUILDING, art=art, roofed=True) for art in ("", "slate")),
    ],
    ids=lambda feature: feature.art or feature.terrain.kind.value,
)
def test_what_blocks_stands_in_the_props_and_only_there(feature):
    props = paint(table(feature), SCALE).props
    assert props.get_at(MIDDLE).a > 200
    left, top, right, bottom = (inches * SCALE for inches in bounds(feature.terrain.outline))
    footprint = pygame.Rect(left, top, right - left, bottom - top)
    assert footprint.inflate(SCALE, SCALE).contains(props.get_bounding_rect(min_alpha=200))


FLAT = {
    **{
        kind.value: table(piece(kind))
        for kind in (Kind.BUILDING, Kind.HILL, Kind.ROAD, Kind.ROUGH, Kind.WATER)
    },
    "crater": table(piece(Kind.ROUGH, art="crater")),
    **{art: table(decals=(Decal(art, FRAME),)) for art in (*DECALS, *fixture_files())},
    **{
        material.value: table(materials=((material,),))
        for material in Material
        if material is not Material.GRASS
    },
}


@pytest.mark.parametrize("name", FLAT)
def test_what_lies_flat_is_painted_on_the_ground(name, bare):
    ground, props = paint(FLAT[name], SCALE)
    assert pixels(ground) != pixels(bare.ground)
    assert pixels(props) == pixels(bare.props)


@pytest.mark.parametrize("kind", Kind)
def test_a_piece_off_the_table_or_too_small_to_see_does_no_harm(kind):
    far_off, speck = rectangle((-30, 40, -27, 42)), rectangle((1, 1, 1.02, 1.02))
    props = paint(table(piece(kind, far_off), piece(kind, speck)), SCALE).props
    assert props.get_at(MIDDLE).a == 0


def test_a_taller_wall_casts_a_longer_shadow():
    low, high = (
        paint(table(drawn_as_line(Kind.WALL, ((1, 2), (4, 2)), height)), SCALE).props.get_bounding_rect(40)
        for height in (1.5, 3.5)
    )
    assert high.bottom > low.bottom + SCALE / 4


def test_a_wood_leaves_room_to_see_models():
    props = paint(table(piece(Kind.WOOD, rectangle((0, 0, *SIZE)))), SCALE).props
    heart = props.subsurface(props.get_rect().scale_by(0.6))
    covered = (pygame.surfarray.array_alpha(heart) > 200).mean()
    assert 0.1 < covered < 0.7


def test_a_new_map_shows_at_once_then_is_painted_and_cached(cache):
    table_map = table(piece(Kind.WALL))
    landscape = Landscape(table_map)
    plain = pixels(landscape.ground)
    assert landscape.props.get_at(landscape.props.get_rect().center).a == 255
    assert finish(landscape) == 1
    assert pixels(landscape.ground) != plain

    again = Landscape(table_map)
    assert not again.painting
    assert pixels(again.ground) == pixels(landscape.ground)

    for path in (cache / "land").iterdir():
        path.write_bytes(b"damaged")
    assert picture.find(table_map) is None


def test_a_map_is_painted_even_if_the_cache_cannot_be_written(cache):
    cache.write_text("a file where the folder should be")
    assert finish(Landscape(table())) == 1


def test_closing_stops_the_painter(cache):
    others = set(multiprocessing.active_children())
    landscape = Landscape(table())
    landscape.close()
    assert set(multiprocessing.active_children()) <= others
    assert not landscape.poll()
