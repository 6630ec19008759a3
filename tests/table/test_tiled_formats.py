"""The other ways in which Tiled saves a map: JSON, zstd, templates and infinite maps."""

import base64
import json
import struct
from contextlib import suppress
from random import Random

import pytest
import zstandard

from game.files.errors import BadInput
from game.table.geometry import bounds
from game.table.terrain import Kind
from game.table.tiled import Material, load_map
from tests.table.test_tiled import BOX, TILESET, document, properties, thing, tiles

GRASS, WHEAT, WALL = 1, 2, 3
ZSTD = 'encoding="base64" compression="zstd"'
INFINITE = 'infinite="1" width="30" height="20"'
JSON_TILESET = {
    "type": "tileset",
    "tiles": [
        {"id": 0, "type": "grass"},
        {"id": 1, "class": "Wheat"},
        {"id": 2, "type": "wall", "properties": [{"name": "height", "type": "float", "value": 1.5}]},
    ],
}


@pytest.fixture
def load(tmp_path):
    def load_with(text, **beside):
        for name, content in beside.items():
            (tmp_path / name.replace("_", ".")).write_text(content)
        (tmp_path / "field.tmx").write_text(text)
        return load_map(tmp_path / "field.tmx")

    return load_with


def squeezed(*numbers):
    return base64.b64encode(zstandard.compress(struct.pack(f"<{len(numbers)}I", *numbers))).decode()


def chunk(x, y, data, width=2, height=2):
    return f'<chunk x="{x}" y="{y}" width="{width}" height="{height}">{data}</chunk>'


def json_map():
    roofed = [
        {"name": "roofed", "type": "bool", "value": True},
        {"name": "own", "type": "class", "value": {}},
    ]
    objects = [
        {"id": 7, "type": "building", "x": 0, "y": 0, "width": 10, "height": 10, "properties": roofed},
        {"id": 8, "class": "wood", "x": 20, "y": 0, "width": 20, "height": 10, "ellipse": True},
        {"id": 9, "type": "hedge", "x": 0, "y": 15, "polyline": [{"x": 0, "y": 0}, {"x": 20, "y": 0}]},
    ]
    things = {"type": "objectgroup", "name": "things", "objects": objects, "visible": False}
    layers = [
        {"type": "tilelayer", "name": "ground", "data": [1, 2, 1, 1, 1, 1, 1, 3]},
        {"type": "group", "offsetx": 2.5, "layers": [things]},
        {"type": "imagelayer", "image": ""},
    ]
    size = {"width": 4, "height": 2, "tilewidth": 10, "tileheight": 10, "infinite": False}
    return {"type": "map", **size, "tilesets": [{"firstgid": 1, **JSON_TILESET}], "layers": layers}


def test_a_json_map_is_the_map_that_its_xml_is(load):
    objects = (
        f'<object id="7" type="building" width="10" height="10">{properties(roofed="true")}</object>'
        '<object id="8" type="wood" x="20" width="20" height="10"><ellipse/></object>'
        '<object id="9" type="hedge" y="15"><polyline points="0,0 20,0"/></object>'
    )
    group = f'<group offsetx="2.5"><objectgroup name="things" visible="0">{objects}</objectgroup></group>'
    from_json = load(json.dumps(json_map()))
    assert from_json == load(document(tiles("1,2,1,1,1,1,1,3") + group))
    assert len(from_json.battlefield.terrain) == 4


def test_a_json_map_from_a_script_may_differ_in_letter_case_and_have_decimal_points(load):
    def with_layer(kind, tile):
        return load(json.dumps(json_map() | {"layers": [{"type": kind, "data": [tile] * 8}]}))

    assert with_layer("TileLayer", 3.0) == with_layer("tilelayer", 3)


def test_an_xml_map_may_use_a_json_tileset(load):
    text = document(tiles("1,2,1,1,1,1,1,3"), tileset='<tileset firstgid="1" source="t.tsj"/>')
    assert load(text, t_tsj=json.dumps(JSON_TILESET)) == load(document(tiles("1,2,1,1,1,1,1,3")))


def test_zstd_is_read(load):
    assert load(document(tiles(squeezed(1, 2, *[1] * 6), ZSTD))).materials[0][1] is Material.WHEAT


@pytest.mark.parametrize(
    ("own", "inside", "kind", "box", "height"),
    [
        ("", "", Kind.WALL, (1, 0, 4, 0.5), 2),
        ('width="10"', properties(height=3), Kind.WALL, (1, 0, 2, 0.5), 3),
        ('type="hedge"', "", Kind.HEDGE, (1, 0, 4, 0.5), 2),
        ("", '<polygon points="0,0 10,0 0,10"/>', Kind.WALL, (1, 0, 2, 1), 2),
    ],
)
def test_an_object_takes_from_its_template_all_that_it_does_not_say(load, own, inside, kind, box, height):
    template = (
        f'<template><object class="wall" width="30" height="5">{properties(height=2)}</object></template>'
    )
    text = document(thing(f'template="wall.tx" x="10" {own}', inside))
    (piece,) = load(text, wall_tx=template).battlefield.terrain
    assert (piece.kind, bounds(piece.outline), piece.height) == (kind, box, height)


def test_a_templates_tile_is_found_under_the_maps_numbers(load):
    template = {
        "type": "template",
        "tileset": {"firstgid": 1, "source": "t.tsx"},
        "object": {"gid": WALL, "width": 10, "height": 10},
    }
    text = document(thing('template="a.tj" x="10" y="10"'), tileset='<tileset firstgid="41" source="t.tsx"/>')
    (piece,) = load(text, a_tj=json.dumps(template), t_tsx=TILESET).battlefield.terrain
    assert (piece.kind, bounds(piece.outline), piece.height) == (Kind.WALL, (1, 0, 2, 1), 1.5)


@pytest.mark.parametrize(
    ("encoding", "first", "second"),
    [('encoding="csv"', "0,0,0,2", "1,0,0,0"), (ZSTD, squeezed(0, 0, 0, WHEAT), squeezed(GRASS, 0, 0, 0))],
)
def test_an_infinite_map_is_cropped_to_its_tiles(load, encoding, first, second):
    layer = tiles(chunk(-4, -2, first) + chunk(2, 4, second), encoding)
    found = load(document(layer + thing(f'type="wall" {BOX}'), INFINITE))
    assert (found.battlefield.size, found.materials[0][0]) == ((6, 6), Material.WHEAT)
    assert bounds(found.battlefield.terrain[0].outline) == (4, 3, 7, 3.5)


def test_an_infinite_map_with_no_tiles_keeps_its_size(load):
    assert load(document(tiles(""), INFINITE)).battlefield.size == (30, 20)


def test_an_infinite_hex_map_keeps_the_same_rows_shifted(load):
    head = f'{INFINITE} orientation="hexagonal" hexsidelength="6" staggeraxis="y" staggerindex="odd"'
    in_the_hex = thing('type="obstacle" x="53" y="35" width="4" height="4"')  # column 5 of row 4
    board = load(document(tiles(chunk(4, 3, "3,1,1,1")) + in_the_hex, head)).board
    assert (board.columns, board.rows, sorted(map(board.tile_of, board.walls))) == (2, 3, [(0, 1), (1, 2)])


REFUSALS = {
    "not valid JSON": '{"type": ',
    "5,001 objects": document("<objectgroup>" + '<object template="gone.tx"/>' * 5001 + "</objectgroup>"),
    "501 tiles a side": json.dumps(json_map() | {"height": 501}),
    "Did you mean 'objectgroup'": json.dumps(json_map() | {"layers": [{"type": "object group"}]}),
    "not a Tiled map": '{"type": "tileset"}',
    "`layers` must be a list of objects": '{"type": "map", "layers": [1]}',
    "its tile data is damaged": document(tiles("AAAA", ZSTD)),
    "it holds too many tiles": document(tiles(squeezed(*[1] * 100_000), ZSTD)),
    "unknown compression 'lzma'": document(tiles("AAAA", 'encoding="base64" compression="lzma"')),
    "object 7: .*gone.tx: cannot be read": document(thing('template="gone.tx"')),
    "holds 3 tiles, but the chunk has 4": document(tiles(chunk(0, 0, "1,1,1")), INFINITE),
    "9002 tiles a side": document(tiles(chunk(0, 0, "1,1,1,1") + chunk(9000, 0, "1,1,1,1")), INFINITE),
    "more than the limit": document(tiles(chunk(0, 0, "1", 9000, 9000)), INFINITE),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_one_is_refused_with_its_file_and_the_cause(load, cause):
    with pytest.raises(BadInput, match=f"field.tmx: .*{cause}"):
        load(REFUSALS[cause])


@pytest.mark.parametrize(
    "text",
    [document("", tileset='<tileset firstgid="1" source="a.xml"/>'), document(thing('template="a.xml"'))],
)
def test_entities_are_refused_in_the_files_that_a_map_names(load, text):
    with pytest.raises(BadInput, match=r"a\.xml: XML entities are not allowed"):
        load(text, a_xml='<!DOCTYPE x [<!ENTITY a "b">]><tileset/>')


def test_a_map_at_the_limits_is_read_and_collision_shapes_are_not_its_objects(load):
    shapes = "<objectgroup>" + "<object/>" * 5000 + "</objectgroup>"
    tileset = f'<tileset firstgid="1"><tile id="0">{shapes}</tile></tileset>'
    assert load(document(shapes, 'width="500" height="500"', tileset)).battlefield.size == (500, 500)


def test_a_file_that_was_named_on_windows_is_found(load, tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "t.tsx").write_text(TILESET)
    text = document(tiles("3,1,1,1,1,1,1,1"), tileset='<tileset firstgid="1" source="Art\\T.TSX"/>')
    assert len(load(text).battlefield.terrain) == 1


def test_a_json_map_with_any_value_spoilt_is_read_or_refused(load):
    def places(value):
        for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
            yield value, key
            yield from places(value[key])

    random, read = Random(1), 0
    for _ in range(300):
        table = json.loads(json.dumps(json_map()))
        holder, key = random.choice(list(places(table)))
        holder[key] = random.choice([None, True, -1, 1e30, "x", "", [], [[]], {}, [{}]])
        with suppress(BadInput):
            read += bool(load(json.dumps(table)))
    assert 0 < read < 300
