"""A map's own pictures are drawn as Tiled shows them."""

import json
import shutil

import pytest
from PIL import Image

from game.files.places import MAPS
from game.table.geometry import bounds
from game.table.terrain import Kind
from game.table.tiled import Material
from tests.table.pictured import (
    ACROSS,
    COLOURS,
    DIAGONAL,
    DOWN,
    HEXES,
    QUARTERS,
    SHEET,
    TALL,
    THIRD,
    WALL,
    WHITE,
    collection,
    drawn,
    image_layer,
    layer,
    letters,
    load_pictured,
    picture,
)
from tests.table.test_tiled import properties, thing
from tests.table.test_tiled_formats import INFINITE, chunk

OUR_GROUND = '<tileset firstgid="21" source="tilesets/ground.tsx"/>'


@pytest.fixture
def load(tmp_path):
    return lambda *parts, **named: load_pictured(tmp_path, *parts, **named)


@pytest.mark.parametrize(
    ("flags", "shown"),
    [
        (0, "rg by"),
        (ACROSS, "gr yb"),
        (DOWN, "by rg"),
        (ACROSS | DOWN, "yb gr"),
        (DIAGONAL, "rb gy"),
        (DIAGONAL | ACROSS, "br yg"),
        (DIAGONAL | DOWN, "gy rb"),
        (DIAGONAL | ACROSS | DOWN, "yg br"),
    ],
)
def test_a_tile_is_flipped_and_turned(load, flags, shown):
    table_map = load(layer(QUARTERS | flags), 'width="1" height="1"')
    assert (letters(drawn(table_map)), table_map.warnings) == (shown, ())


@pytest.mark.parametrize(
    ("flags", "on_the_right"),
    [(DIAGONAL, "g"), (THIRD, "r"), (DIAGONAL | ACROSS, "r"), (THIRD | DOWN, "b")],
)
def test_a_hex_tile_is_turned_by_sixths(load, flags, on_the_right):
    shown = drawn(load(layer(0, 0, 0, 0, QUARTERS | flags, 0), HEXES))
    assert shown.getpixel((23, 12 + (flags & THIRD > 0))) == pytest.approx(COLOURS[on_the_right], abs=60)


LAYOUTS = {
    "a tall tile stands on its cell": (layer(0, 0, TALL, 0), None, "rg.. rr.. bb.. by.."),
    "and lies along it": (layer(0, 0, TALL | DIAGONAL, 0), None, ".... .... rrbb grby"),
    "a tile offset": (
        layer(0, 0, TALL, 0),
        collection("", '<tileoffset x="5" y="5"/>'),
        ".... .rg. .rr. .bb.",
    ),
    "a part of a picture": (
        layer(TALL, 0, 0, 0),
        collection(tile='y="10" height="10"'),
        "bb.. by.. .... ....",
    ),
    "drawn at the grid's size": (
        layer(TALL, 0, 0, 0),
        collection('tilerendersize="grid" fillmode="preserve-aspect-fit"', tile='y="15" height="5"').replace(
            "<tile ", '<tileoffset y="-1.25"/><tile '
        ),
        "by.. .... .... ....",
    ),
    "a first frame": (
        layer(QUARTERS, 0, 0, 0),
        SHEET.replace("<tile ", '<tile id="0"><animation><frame tileid="1"/></animation></tile><tile '),
        "ww.. ww.. .... ....",
    ),
    "a transparent colour": (
        layer(WHITE, 0, 0, 0) + layer(1, 0, 0, 0),
        SHEET.replace("<image", '<image trans="ff0000"'),
        "wg.. by.. .... ....",
    ),
    "offsets add up": (
        '<group offsetx="5">' + layer(1, 0, 0, 0, attributes='offsetx="5" offsety="5"') + "</group>",
        None,
        ".... ..rg ..by ....",
    ),
    "tints multiply": (
        '<group tintcolor="#ffff00">'
        + layer(WHITE, 0, 0, 0, attributes='tintcolor="#ff00ffff"')
        + "</group>",
        None,
        "gg.. gg.. .... ....",
    ),
    "a hidden layer": (
        layer(1, 0, 0, 0) + f'<group visible="0">{layer(2, 2, 2, 2)}</group>',
        None,
        "rg.. by.. .... ....",
    ),
    "an image layer": (image_layer('offsetx="5" offsety="-5"'), None, ".rr. .bb. .by. ...."),
    "a repeated one": (image_layer('offsetx="5" repeatx="1"'), None, "grgr rrrr bbbb ybyb"),
    "a stretched object": (thing('gid="1" y="20" width="20" height="20"'), None, "rrgg rrgg bbyy bbyy"),
    "a flipped object": (thing(f'gid="{TALL | ACROSS | DOWN}" y="20"'), None, "yb.. bb.. rr.. gr.."),
    "a turned object": (thing(f'gid="{TALL}" rotation="90"'), None, "bbrr ybrg .... ...."),
    "a centred object": (
        thing(f'gid="{TALL}" x="10" y="10"'),
        collection('objectalignment="center"'),
        ".rg. .rr. .bb. .by.",
    ),
    "a lower object is in front": (
        '<objectgroup><object gid="2" y="15"/><object gid="1" y="10"/>'
        '<object gid="1" y="20" visible="0"/></objectgroup>',
        None,
        "rg.. ww.. ww.. ....",
    ),
    "unless they go in order": (
        '<objectgroup draworder="index"><object gid="2" y="15"/><object gid="1" y="10"/></objectgroup>',
        None,
        "rg.. by.. ww.. ....",
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_pictures_lie_where_tiled_shows_them(load, name):
    body, tileset, shown = LAYOUTS[name]
    assert letters(drawn(load(body, tileset=tileset))) == shown


@pytest.mark.parametrize(("order", "shown"), [("right-down", "rg rr bb by"), ("right-up", "bb by bb by")])
def test_the_render_order_says_which_tile_is_in_front(load, order, shown):
    assert letters(drawn(load(layer(TALL, TALL), f'width="1" height="2" renderorder="{order}"'))) == shown


def test_opacities_multiply(load):
    body = '<group opacity="0.5">' + layer(WHITE, 0, 0, 0, attributes='opacity="0.4"') + "</group>"
    assert drawn(load(body)).getpixel((5, 5)) == (255, 255, 255, 51)


def test_a_sheet_may_have_a_margin_and_spacing_and_lie_beside_its_tileset(load, tmp_path):
    (tmp_path / "art").mkdir()
    picture("...... .ww.ww .ww.ww ...... .rg.ww .by.ww").save(tmp_path / "art" / "spaced.png")
    about = {"tilewidth": 10, "tileheight": 10, "margin": 5, "spacing": 5, "transparentcolor": "#00ff00"}
    (tmp_path / "art" / "t.tsj").write_text(
        json.dumps(about | {"image": "spaced.png", "tileoffset": {"x": 5}})
    )
    table_map = load(layer(3, 0, 0, 0), tileset='<tileset firstgid="1" source="art/t.tsj"/>')
    assert letters(drawn(table_map)) == ".r.. .by. .... ...."


def test_an_infinite_map_keeps_its_flips_and_its_image_layers_place(load):
    body = layer(chunk(-2, 3, f"{1 | ACROSS},0,0,2")) + image_layer('offsetx="-10" offsety="20"')
    assert letters(drawn(load(body, INFINITE))) == "grbb ybby ..ww ..ww"


def test_a_template_keeps_its_flip(load, tmp_path):
    (tmp_path / "t.tsx").write_text(SHEET)
    reference = '<tileset firstgid="{}" source="t.tsx"/>'
    (tmp_path / "a.tx").write_text(f'<template>{reference.format(1)}<object gid="{1 | DOWN}"/></template>')
    assert letters(drawn(load(thing('template="a.tx" y="10"'), tileset=reference.format(7)))).startswith(
        "by.. rg.."
    )


def test_terrain_with_a_picture_keeps_it_and_other_terrain_is_painted(load):
    plain = thing('class="hedge" width="5" height="5"')
    table_map = load(layer(WALL, 0, 0, 0) + thing('class="obstacle" gid="1" x="10" y="20"') + plain)
    assert [each.kind for each in table_map.battlefield.terrain] == [Kind.WALL, Kind.OBSTACLE, Kind.HEDGE]
    assert [each.terrain.kind for each in table_map.features] == [Kind.HEDGE]
    assert letters(drawn(table_map)) == "bb.. bb.. ..rg ..by"


def test_a_tile_object_blocks_where_its_offset_draws_it(load):
    tileset = collection("", '<tileoffset x="5" y="-5"/>', 'class="wall"')
    (wall,) = load(thing(f'gid="{TALL}" y="20" width="20" height="10"'), tileset=tileset).battlefield.terrain
    assert bounds(wall.outline) == (1, 0.75, 3, 1.75)


def test_what_is_drawn_over_plain_terrain_is_raised(load):
    table_map = load(layer(2, 2, 2, 2) + thing('class="water" width="20" height="9"') + layer(0, 1, 0, 0))
    assert letters(drawn(table_map)) == "wwww wwww wwww wwww"
    assert letters(drawn(table_map, is_raised=True)) == "..rg ..by .... ...."


def test_a_tile_that_is_part_of_a_movable_piece_is_painted(load):
    tileset = SHEET.replace('class="wall"/>', f'class="wall">{properties(piece="a")}</tile>')
    table_map = load(layer(WALL, 0, 0, 0), tileset=tileset)
    assert (table_map.artwork, len(table_map.features)) == (None, 1)


def test_a_copy_of_our_tilesets_is_painted_however_it_was_saved(load, tmp_path):
    shutil.copytree(MAPS / "tilesets", tmp_path / "tilesets")
    Image.open(MAPS / "tilesets" / "ground.png").save(tmp_path / "tilesets" / "ground.png", compress_level=0)
    tilesets = OUR_GROUND + '<tileset firstgid="31" source="tilesets/terrain.tsx"/>'
    table_map = load(layer(21, 23, 31, 21), tileset=tilesets)
    assert (table_map.artwork, table_map.warnings, len(table_map.features)) == (None, (), 1)
    assert table_map.materials[0] == (Material.GRASS, Material.WHEAT)


def test_our_ground_shows_through_the_pictures_under_it(load, tmp_path):
    shutil.copytree(MAPS / "tilesets", tmp_path / "tilesets")
    shown = drawn(
        load(layer(*[2] * 25) + layer(*[0] * 20, 23, 0, 0, 0, 0), 'width="5" height="5"', SHEET + OUR_GROUND)
    )
    assert letters(shown, 10) == "wwwww wwwww ...ww ...ww ...ww"  # our tiles are 32 pixels a side


def test_a_ground_tile_with_a_picture_of_its_own_keeps_it(load):
    table_map = load(layer(TALL), 'width="1" height="1"', collection(tile='class="grass"'))
    assert letters(drawn(table_map)) == "bb by"
