"""The shipped Tiled project says what the code does, and a map takes its classes' defaults from a project."""

import hashlib
import json

import pytest

from game.files.places import MAPS
from game.table.defaults import USUAL
from game.table.terrain import Going, Kind
from game.table.tiled import Material, load_map, pictures
from game.table.tiled.document import read_document
from game.table.tiled.loader import SCALE_PROPERTY
from game.table.tiled.properties import KNOWN_PROPERTIES, OBJECT_CLASSES
from tests.table.test_tiled import BOX, document, properties, thing, tiles
from tests.table.test_tiled_formats import json_map

PROJECT = json.loads((MAPS / "hoofbeat.tiled-project").read_text("utf-8"))
TYPES = {each["name"]: each for each in PROJECT["propertyTypes"]}
WALL = thing(f'type="wall" {BOX}')


def members(name):
    return {member["name"]: member["value"] for member in TYPES[name]["members"]}


def project(folders=(".",), **classes):
    types = [
        {"name": name, "members": [{"name": key, "value": value} for key, value in values.items()]}
        for name, values in classes.items()
    ]
    return json.dumps({"folders": folders, "propertyTypes": types})


@pytest.fixture
def load(tmp_path):
    (tmp_path / "maps").mkdir()

    def load_with(text, beside=None, above=None):
        for folder, content in ((tmp_path / "maps", beside), (tmp_path, above)):
            if content:
                (folder / "my.tiled-project").write_text(content)
        (tmp_path / "maps" / "field.tmx").write_text(text)
        return load_map(tmp_path / "maps" / "field.tmx")

    return load_with


def test_the_project_offers_each_class_where_it_is_read():
    def used_as(use):
        return {name for name, each in TYPES.items() if use in each.get("useAs", ())}

    assert (used_as("object"), used_as("tile")) == ({*OBJECT_CLASSES}, {*Kind, *Material})
    assert TYPES["going"]["values"] == list(Going)
    assert members("table") == {SCALE_PROPERTY: 1}
    assert len({each["id"] for each in TYPES.values()}) == len(TYPES)
    assert len({TYPES[name]["color"] for name in OBJECT_CLASSES}) == len(OBJECT_CLASSES)


@pytest.mark.parametrize("kind", Kind)
def test_a_class_has_the_usual_values(kind):
    roofed = {"roofed": False} if kind is Kind.BUILDING else {}
    assert members(kind) == USUAL[kind]._asdict() | {"art": "", "piece": ""} | roofed


def test_every_property_but_the_seed_is_a_member():
    """No default would do for a seed, which is the object's id."""
    assert {key for name in OBJECT_CLASSES for key in members(name)} == set(KNOWN_PROPERTIES) - {"seed"}


def test_the_terrain_tileset_has_every_class():
    tileset = read_document(MAPS / "tilesets" / "terrain.tsx", "tileset")
    assert {tile.get("type") for tile in tileset.iter("tile")} == set(Kind)


def test_the_pictures_by_which_users_copies_are_known_never_change():
    shipped = {path.stem: pictures.unpacked(path.read_bytes()) for path in (MAPS / "tilesets").glob("*.png")}
    assert {name: hashlib.sha256(each.tobytes()).hexdigest()[:8] for name, each in shipped.items()} == {
        "flat-hexes": "0f540729",
        "ground": "ffcc19e3",
        "pointed-hexes": "6574658e",
        "terrain": "478d2189",
        "waste": "f862097e",
    }


def test_a_default_that_was_changed_in_the_project_counts(load):
    mine = project(Wall={"Height": 4, "going": "impassable", "art": ""}, table={"inches-per-tile": 2})
    given = thing(f'type="wall" {BOX}', properties(height=1))
    found = load(
        document(tiles("3,1,1,1,1,1,1,1") + WALL + given, 'class="table" width="4" height="2"'), mine
    )
    assert [each.height for each in found.battlefield.terrain] == [1.5, 4, 1]
    assert {each.going for each in found.battlefield.terrain} == {Going.IMPASSABLE}
    assert found.battlefield.size == (8, 4)


@pytest.mark.parametrize(("folders", "height"), [(["."], 4), (["maps"], 4), (["other"], 2.5)])
def test_a_project_above_counts_if_it_lists_the_maps_folder(load, folders, height):
    (wall,) = load(document(WALL), above=project(folders, wall={"height": 4})).battlefield.terrain
    assert wall.height == height


def test_a_damaged_project_is_a_warning(load):
    found = load(document(WALL), '{"propertyTypes": 1}')
    assert "my.tiled-project: not a Tiled project" in found.warnings[0]
    assert found.battlefield.terrain[0].height == 2.5


@pytest.mark.parametrize(
    ("own", "kind", "height"),
    [('type="wall"', "Notes", 2.5), ('type="wall"', "wall", 1), ("", "wall", 1)],
)
def test_a_property_that_is_a_class_counts_only_if_it_is_one_of_ours(load, own, kind, height):
    nested = f'<property name="about" type="class" propertytype="{kind}">{properties(height=1)}</property>'
    found = load(document(thing(f"{own} {BOX}", f"<properties>{nested}</properties>")))
    assert [(each.kind, each.height) for each in found.battlefield.terrain] == [(Kind.WALL, height)]
    assert found.warnings == ()


def test_classes_and_enums_are_read_from_json(load):
    listed = [
        {"name": "about", "type": "class", "propertytype": "hedge", "value": {"height": 3}},
        {"name": "going", "type": "string", "propertytype": "going", "value": "impassable"},
    ]
    objects = {
        "type": "objectgroup",
        "objects": [{"type": "", "width": 9, "height": 9, "properties": listed}],
    }
    (hedge,) = load(json.dumps(json_map() | {"layers": [objects]})).battlefield.terrain
    assert (hedge.kind, hedge.height, hedge.going) == (Kind.HEDGE, 3, Going.IMPASSABLE)
