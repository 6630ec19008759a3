import base64
import gzip
import math
import struct
import subprocess
import sys
import zlib

import pytest

from game.files.errors import BadInput
from game.files.places import MAPS
from game.table.geometry import bounds, distance_to_polygon, signed_area
from game.table.terrain import Going, Kind
from game.table.tiled import Frame, Material, load_map

TILESET = """<tileset firstgid="1" name="t" tilewidth="10" tileheight="10">
<tile id="0" type="grass"/><tile id="1" class="Wheat"/><tile id="3" type="lava"/>
<tile id="2" type="wall"><properties><property name="height" value="1.5"/></properties></tile>
</tileset>"""
BOX = 'x="10" y="20" width="30" height="5"'


def document(body, head='orientation="orthogonal" width="4" height="2"', tileset=TILESET):
    """A tile is ten pixels a side."""
    declaration = '<?xml version="1.0" encoding="UTF-8"?>'
    return f'{declaration}<map {head} tilewidth="10" tileheight="10">{tileset}{body}</map>'


def properties(**values):
    entries = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{entries}</properties>"


def thing(attributes, inside=""):
    return f'<objectgroup name="things"><object id="7" {attributes}>{inside}</object></objectgroup>'


def tiles(data, encoding='encoding="csv"', attributes=""):
    return f'<layer name="ground" {attributes}><data {encoding}>{data}</data></layer>'


@pytest.fixture
def load(tmp_path):
    def load_text(text, encoding="utf-8"):
        (tmp_path / "field.tmx").write_text(text, encoding)
        return load_map(tmp_path / "field.tmx")

    return load_text


@pytest.mark.parametrize(
    ("body", "box", "area"),
    [
        (thing(f'type="wall" {BOX}'), (1, 2, 4, 2.5), 1.5),
        (thing(f'class=" WALL" {BOX}'), (1, 2, 4, 2.5), 1.5),
        (thing(f'type="wall" rotation="90" {BOX}'), (0.5, 2, 1, 5), 1.5),
        (thing('type="wall" width="40" height="20"', "<ellipse/>"), (0, 0, 4, 2), 2 * math.pi),
        (thing('type="wall" width="40" height="20"', "<capsule/>"), (0, 0, 4, 2), 4 + math.pi),
        (thing('gid="3" x="20" y="20"'), (2, 1, 3, 2), 1),
        (thing('type="wall" x="10"', '<polygon points="0,0 0,20 10,20 10,10 20,10 20,0"/>'), (1, 0, 3, 2), 3),
        (thing('type="wall" x="20" rotation="90"', '<polygon points="10,0 20,0 20,10"/>'), (1, 1, 2, 2), 0.5),
        (thing('type="wall"', '<polyline points="0,0 20,0 20,20"/>'), (0, -0.25, 2.25, 2), 2),
        (
            thing('type="wall"', properties(width=1) + '<polyline points="0,0 0,0 20,0"/>'),
            (0, -0.5, 2, 0.5),
            2,
        ),
        (thing('gid="3" x="20" y="20" width="10" height="10" rotation="90"'), (2, 2, 3, 3), 1),
        (properties(Inches_per_tile=2) + thing(f'type="wall" {BOX}'), (2, 4, 8, 5), 6),
        (
            '<group offsetx="10"><group offsety="2.5">' + thing(f'type="wall" {BOX}') + "</group></group>",
            (2, 2.25, 5, 2.75),
            1.5,
        ),
    ],
)
def test_a_shape_becomes_its_outline_in_inches(load, body, box, area):
    (wall,) = load(document(body)).battlefield.terrain
    assert wall.kind is Kind.WALL
    assert bounds(wall.outline) == box
    assert signed_area(wall.outline) == pytest.approx(area, rel=0.01)


def test_a_line_that_closes_becomes_one_piece_a_leg_with_no_notch(load):
    ring = thing('type="wall"', '<polyline points="0,0 30,0 30,30 0,30 0,0"/>')
    pieces = load(document(ring)).battlefield.terrain
    assert len(pieces) == 4
    assert min(distance_to_polygon((-0.2, -0.2), piece.outline) for piece in pieces) == 0
    assert min(distance_to_polygon((1.5, 1.5), piece.outline) for piece in pieces) == 1.25


@pytest.mark.parametrize("written", ["2 inches", "2in", "2 Inch", "2”"])
def test_a_height_may_have_its_unit(load, written):
    table_map = load(document(thing(f'type="wall" {BOX}', properties(height=written))))
    assert table_map.battlefield.terrain[0].height == 2


def test_properties_replace_the_usual_values(load):
    given = properties(Height="2,5", going="Very Difficult", roofed="true", art="Barn", seed=3)
    table_map = load(
        document(thing(f'type="building" name="old barn" {BOX}', given) + thing(f'type="wood" {BOX}'))
    )
    barn, wood = table_map.battlefield.terrain
    assert (barn.height, barn.going, barn.roofed, barn.name) == (2.5, Going.VERY_DIFFICULT, True, "old barn")
    assert (wood.height, wood.going, wood.roofed) == (4, Going.DIFFICULT, False)
    assert [(feature.art, feature.seed) for feature in table_map.features] == [("barn", 3), ("", 7)]


def test_hidden_terrain_counts_but_is_not_painted(load):
    hidden = thing(f'type="wall" {BOX}') + thing(f'type="decal" {BOX}') + tiles("2,2,2,2,2,2,2,3")
    table_map = load(document(f'<group visible="0">{hidden}</group>'))
    assert len(table_map.battlefield.terrain) == 2
    assert table_map.features == table_map.decals == ()
    assert table_map.materials == ((Material.GRASS,) * 4,) * 2


def test_zones_and_decals_are_not_terrain(load):
    table_map = load(
        document(thing(f'type="zone" name="West Corner" {BOX}') + thing(f'type="decal" name="Flowers" {BOX}'))
    )
    assert table_map.battlefield.terrain == ()
    assert [zone.name for zone in table_map.battlefield.zones] == ["west-corner"]
    assert [(decal.art, decal.frame) for decal in table_map.decals] == [
        ("flowers", Frame((2.5, 2.25), (3, 0.5)))
    ]


FLIPPED = 0x90000000
NUMBERS = (3, 3 | FLIPPED, 2, 0, 3, 3, 1, 3)
PACKED = struct.pack("<8I", *NUMBERS)


@pytest.mark.parametrize(
    "layer",
    [
        tiles(",".join(map(str, NUMBERS))),
        tiles("".join(f'<tile gid="{number}"/>' for number in NUMBERS), ""),
        tiles(base64.b64encode(PACKED).decode(), 'encoding="base64"'),
        tiles(base64.b64encode(zlib.compress(PACKED)).decode(), 'encoding="base64" compression="zlib"'),
        tiles(base64.b64encode(gzip.compress(PACKED)).decode(), 'encoding="base64" compression="gzip"'),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip"],
)
def test_tiles_give_materials_and_join_into_blocks_of_terrain(load, layer):
    table_map = load(document(layer))
    pieces = [(bounds(piece.outline), piece.height) for piece in table_map.battlefield.terrain]
    assert pieces == [((0, 0, 2, 2), 1.5), ((3, 1, 4, 2), 1.5)]
    assert table_map.materials[0] == (Material.GRASS, Material.GRASS, Material.WHEAT, Material.GRASS)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_any_encoding_reads_like_a_clean_file(load, encoding):
    text = document(thing(f'type="wall" name="château" {BOX}'))
    assert load(text, encoding) == load(text)


@pytest.mark.parametrize(
    ("body", "warning"),
    [
        (thing(f'type="hegde" {BOX}'), "object 7: unknown class 'hegde' is ignored. Did you mean 'hedge'?"),
        (thing(f'type="wall" {BOX}', properties(hieght=1)), "'hieght' is ignored. Did you mean 'height'?"),
        (thing(f'type="River" {BOX}'), "unknown class 'river' is ignored. Did you mean 'water'?"),
        (thing(f'name="wall" {BOX}'), "a name but no class"),
        (tiles("4,4,1,1,1,1,1,1"), "layer 'ground': unknown class 'lava'"),
        (tiles("8,9,1,1,1,1,1,1"), "tiles with no class and no picture are not drawn"),
    ],
)
def test_what_is_ignored_gets_one_warning(load, body, warning):
    (given,) = load(document(body)).warnings
    assert "field.tmx" in given
    assert warning in given


REFUSALS = {
    "not valid XML": "<map",
    "not a Tiled map": "<svg/>",
    "entities are not allowed": '<!DOCTYPE map [<!ENTITY a "b">]><map/>',
    "isometric maps": document("", 'orientation="isometric"'),
    "staggered maps": document("", 'orientation="staggered"'),
    "width must be a whole number, 1 or more": document("", 'width="0" height="2"'),
    "over the limit of 500": document("", 'width="501" height="2"'),
    "over the limit of 5,000": document("<objectgroup>" + "<object/>" * 5001 + "</objectgroup>"),
    "larger than the limit of 20 MB": document(" " * 20_000_000),
    "more than the limit of 5,000,000 tiles": document("<layer/>" * 21, 'width="500" height="500"'),
    "limit of 5,000 pieces of terrain": document(
        tiles(",".join("31"[cell % 2] for cell in range(101 * 100))), 'width="101" height="100"'
    ),
    "limit of 1,000 points": document(thing('type="wall"', f'<polyline points="{"0,0 " * 1001}"/>')),
    "in none of the map's tilesets": document(thing('type="wall" gid="1"'), tileset=""),
    "nested more than": document("<group>" * 60 + "</group>" * 60),
    "gone.tsx: cannot be read": document("", tileset='<tileset firstgid="1" source="gone.tsx"/>'),
    "inches-per-tile must be more than 0": document(properties(inches_per_tile=0)),
    "the table is 4000 by 2000 inches": document(properties(inches_per_tile=1000)),
    "layer 'ground': it holds 2 tiles, but the map has 8": document(tiles("1,1")),
    "tile data is damaged": document(tiles("1,x")),
    "object 7: its outline crosses": document(thing('type="wood"', '<polygon points="0,0 9,9 9,0 0,9"/>')),
    "it has no area": document(thing('type="wall" width="10"')),
    "it has no length": document(thing('type="wall"', '<polyline points="1,1 1,1"/>')),
    "a point cannot be used": document(thing('type="wall"', "<point/>")),
    "x must be a number": document(thing('type="wall" x="nan"')),
    "inches off the table": document(thing('type="wall" width="99999" height="5"')),
    "at most 24, not 32": document(
        thing('type="road"', properties(width=32) + '<polyline points="0,0 9,0"/>')
    ),
    "height must be a number, not 'tall'": document(thing(f'type="wall" {BOX}', properties(height="tall"))),
    "height cannot be negative": document(thing(f'type="wall" {BOX}', properties(height=-1))),
    "Did you mean 'difficult'?": document(thing(f'type="wood" {BOX}', properties(going="dificult"))),
    "only a building can be roofed": document(thing(f'type="wall" {BOX}', properties(roofed="true"))),
    "a zone needs a name": document(thing(f'type="zone" {BOX}')),
    "already a zone named 'camp'": document(thing(f'type="zone" name="Camp" {BOX}') * 2),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_map_is_refused_with_its_file_and_the_cause(load, cause):
    with pytest.raises(BadInput) as refusal:
        load(REFUSALS[cause])
    assert "field.tmx" in str(refusal.value)
    assert cause in str(refusal.value)


def test_pygame_is_imported_late_and_silently(monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    script = (
        "import sys; from game.files.places import MAPS; from game.table.tiled import load_map;"
        "assert 'pygame' not in sys.modules; load_map(MAPS / 'finders-keepers.tmx')"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=MAPS.parent, capture_output=True, check=True)
    assert run.stdout == b""
