"""A map's own pictures on the painted table."""

import pytest
from msgspec.structs import replace

from game.table.tiled import drawing
from game.ui.art.land import Landscape, picture
from game.ui.art.land.painting import paint
from game.ui.art.land.still import still
from tests.table.pictured import COLOURS, HEXES, WHITE, layer, load_pictured
from tests.table.test_tiled import thing
from tests.ui.art.test_land import finish

SCALE = 20
HEAD = 'width="8" height="8"'
GROUND = layer(*[WHITE] * 63, 0)
PATCH = 'x="10" y="10" width="20" height="20"'


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HOOFBEAT_CACHE", str(tmp_path / "cache"))


def colour(surface, x, y):
    return tuple(surface.get_at((x * surface.width / 8, y * surface.height / 8)))


@pytest.mark.parametrize("kind", ["road", "water", "rough", "wood", "hill", "building"])
def test_plain_terrain_is_painted_on_a_maps_own_ground_and_leaves_the_rest_alone(tmp_path, kind):
    ground = paint(load_pictured(tmp_path, GROUND + thing(f'class="{kind}" {PATCH}'), HEAD), SCALE).ground
    assert colour(ground, 2.5, 2.5) != COLOURS["w"]
    assert {colour(ground, 6, y / 10) for y in range(80)} == {COLOURS["w"]}
    red, green, blue, _ = colour(ground, 7.5, 7.5)
    assert green > red > blue  # our grass, where no tile is


def test_a_bridge_lies_over_our_water_and_our_wall_over_both(tmp_path):
    bridge = thing('gid="3" class="road" x="10" y="30" width="20" height="20"')
    body = (
        GROUND + thing(f'class="water" {PATCH}') + thing('class="hedge" x="10" y="10" width="9" height="9"')
    )
    ground, props = paint(load_pictured(tmp_path, body + bridge, HEAD), SCALE)
    assert colour(ground, 2.5, 2.5) == COLOURS["b"]
    assert colour(props, 1.5, 1.5)[3] > 200


def test_they_show_at_once_and_change_the_digest(tmp_path):
    table_map = load_pictured(tmp_path, GROUND, HEAD)
    landscape = Landscape(table_map)
    landscape.close()
    assert colour(landscape.ground, 4, 4) == COLOURS["w"]
    assert picture.digest(table_map) != picture.digest(replace(table_map, artwork=None))


def test_many_are_drawn_in_the_background_and_cached_exactly(tmp_path, monkeypatch):
    monkeypatch.setattr(drawing, "QUICK_CELLS", 0)
    table_map = load_pictured(tmp_path, layer(1), 'width="1" height="1"')
    landscape = Landscape(table_map)
    assert colour(landscape.ground, 2, 2) != COLOURS["r"]
    assert finish(landscape) == 1
    assert colour(picture.find(table_map).ground, 2, 2) == COLOURS["r"]


def test_a_still_is_the_whole_table(tmp_path):
    shown = still(load_pictured(tmp_path, layer(1, WHITE), 'width="2" height="1"'), 40)
    assert (shown.size, shown.getpixel((5, 15)), shown.getpixel((30, 10))) == (
        (40, 20),
        (0, 0, 255),
        (255,) * 3,
    )


def test_no_grass_shows_in_the_cracks_between_hexes(tmp_path):
    cracked = "".join(thing(f'gid="{WHITE}" x="{x}" y="18" width="15" height="18"') for x in (0, 15.3))
    ground = paint(load_pictured(tmp_path, cracked, HEXES), SCALE).ground
    assert min(min(ground.get_at((x, 20))) for x in range(10, 60)) > 250
