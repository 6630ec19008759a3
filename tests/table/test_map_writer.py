"""A map that is written out reads back as the same table."""

import pytest

from game.files.places import MAPS
from game.scenarios.lessons.scenery import dressed
from game.table.terrain import Battlefield, Going, Kind, Terrain
from game.table.tiled import TableMap, load_map
from game.table.tiled.writer import as_tmx

POND = Terrain(Kind.WATER, ((1.0, 1.0), (4.5, 1.0), (3.0, 3.25)), 0.0, Going.IMPASSABLE, name='a <"pond">')


def read_back(table_map, folder):
    (folder / "copy.tmx").write_bytes(as_tmx(table_map))
    return load_map(folder / "copy.tmx")


@pytest.mark.parametrize("name", ["finders-keepers-city", "mule-train"])
def test_a_shipped_map_keeps_its_terrain_and_its_looks(name, tmp_path):
    original = load_map(MAPS / f"{name}.tmx")
    copy = read_back(original, tmp_path)
    assert (copy.battlefield, copy.materials, copy.warnings) == (original.battlefield, original.materials, ())
    for kind in ("features", "decals"):
        for was, now in zip(getattr(original, kind), getattr(copy, kind), strict=True):
            assert (now.art, now.seed) == (was.art, was.seed)
            assert (*now.frame.centre, *now.frame.size) == pytest.approx(
                (*was.frame.centre, *was.frame.size), abs=0.02
            )


@pytest.mark.parametrize("size", [(24.0, 14.0), (10.5, 7.25)])
def test_a_table_that_never_had_a_file_gets_one(size, tmp_path):
    field = Battlefield(size, (POND,))
    assert read_back(dressed(field), tmp_path).battlefield == field
    hidden = read_back(TableMap(field), tmp_path)
    assert (hidden.battlefield, hidden.features) == (field, ())
