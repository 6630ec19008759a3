"""A map's own pictures are kept by value and within limits, and one that cannot be had is a warning."""

import re
import shutil
import struct
import zlib
from contextlib import suppress
from itertools import product
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image

from game.files.errors import BadInput
from game.scenarios.match import PERSON
from game.scenarios.records.file import RecordWriter, decode
from game.scenarios.records.record import Record
from game.scenarios.scenario import load_scenario
from game.table.arranging import lift, moved, put_down
from game.table.tiled import cutting, load_map, pictures
from game.table.tiled.drawing import draw_artwork
from game.table.tiled.hex_writer import as_hex_tmx
from game.table.tiled.writer import as_tmx
from tests.table.pictured import (
    ACROSS,
    HEXES,
    SHEET,
    TALL,
    WALL,
    collection,
    drawn,
    image_layer,
    layer,
    letters,
    load_pictured,
    picture,
    write_pictures,
)
from tests.table.test_tiled import document, properties, thing


def claiming_size(png, width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


SPOILT = {
    "cannot be read": lambda path: path.unlink(),
    "is damaged": lambda path: path.write_bytes(path.read_bytes()[:60]),
    "none of PNG": lambda path: path.write_text("<svg/>"),
    "limit of 20 MB": lambda path: path.write_bytes(bytes(20_000_001)),
    "limit of 50 million": lambda path: path.write_bytes(claiming_size(path.read_bytes(), 8000, 8000)),
    "50 million pixels": lambda path: path.write_bytes(claiming_size(path.read_bytes(), 90_000, 90_000)),
    "outside its picture": lambda path: picture("r").save(path),
}


@pytest.mark.parametrize("cause", SPOILT)
def test_a_picture_that_cannot_be_had_is_one_warning_and_our_art_is_used(tmp_path, cause):
    write_pictures(tmp_path)
    SPOILT[cause](tmp_path / "sheet.png")
    table_map = load_pictured(tmp_path, layer(1, 2, WALL, 1))
    (warning,) = table_map.warnings
    assert "field.tmx: tileset 'sheet'" in warning
    assert cause in warning
    assert (table_map.artwork, len(table_map.features)) == (None, 1)


def test_the_other_pictures_are_still_drawn(tmp_path):
    table_map = load_pictured(tmp_path, image_layer(file="gone.png") + layer(1, 0, 0, 0))
    assert "layer 'i'" in table_map.warnings[0]
    assert letters(drawn(table_map)).startswith("rg.. by..")


@pytest.mark.parametrize("limit", ["MOST_PIXELS_KEPT", "MOST_PIXELS_OPENED"])
def test_all_the_pictures_together_have_limits(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(cutting, limit, 250)
    table_map = load_pictured(tmp_path, layer(1, 0, 0, TALL))
    assert "over the limit of 250 pixels" in table_map.warnings[0]
    assert len(table_map.artwork.cutouts) == 1


def test_pictures_that_would_take_for_ever_to_draw_are_left_out(tmp_path):
    table_map = load_pictured(tmp_path, thing('gid="3" y="20" width="20" height="20"') * 101)
    assert "more than 100 times" in table_map.warnings[0]
    assert (table_map.artwork, len(table_map.features)) == (None, 101)


def test_only_what_is_used_is_kept_and_no_finer_than_it_is_seen(tmp_path):
    write_pictures(tmp_path)
    Image.frombytes("L", (600, 600), Random(1).randbytes(360_000)).save(tmp_path / "tall.png")
    body = layer(1, 1 | ACROSS, 1, 1) + thing(f'gid="{TALL}" y="10" width="10" height="10"')
    cutouts = load_pictured(tmp_path, body).artwork.cutouts
    assert [pictures.unpacked(each.picture).size for each in cutouts] == [(10, 10), (128, 128)]


@pytest.mark.parametrize(
    ("file", "mode", "level"),
    [
        ("a.jpg", "RGB", "gray"),
        ("a.gif", "P", "gray"),
        ("a.bmp", "L", 128),
        ("a.png", "I;16", 0x8000),
        ("a.webp", "RGB", "gray"),
    ],
)
def test_pictures_come_in_many_formats(tmp_path, file, mode, level):
    Image.new(mode, (20, 20), level).save(tmp_path / file)
    shown = drawn(load_pictured(tmp_path, image_layer(file=file)))
    assert shown.getpixel((9, 9)) == pytest.approx((128, 128, 128, 255), abs=2)


def test_a_picture_moves_with_its_piece(tmp_path):
    table_map = load_pictured(tmp_path, thing('class="wall" gid="1" y="10"', properties(piece="rock")))
    lifted = lift(table_map.battlefield)
    assert letters(drawn(table_map.rearranged(lifted))) == ".... .... .... ...."
    placed = put_down(lifted, moved(lifted.lifted[0], (1.5, 1.5), 90))
    assert letters(drawn(table_map.rearranged(placed))) == ".... .... ..br ..yg"


def recorded(table_map):
    scenario = load_scenario("finders-keepers")
    setup = scenario.setup()
    match = replace(scenario.match(setup.chosen, (PERSON, PERSON), 1), table_map=table_map)
    return decode(RecordWriter().encode(Record.of(match, setup.game(1)))).match.table_map


def test_a_record_shows_them_with_none_of_the_files(tmp_path):
    table_map = load_pictured(tmp_path, layer(1 | ACROSS, 0, 0, 0) + image_layer('offsetx="10"'))
    shutil.rmtree(tmp_path)
    assert letters(drawn(recorded(table_map))) == "grrg ybrr ..bb ..by"


def test_a_record_that_lacks_a_picture_is_refused(tmp_path):
    table_map = load_pictured(tmp_path, layer(1, 0, 0, 0))
    with pytest.raises(BadInput, match="pictures that it does not hold"):
        recorded(replace(table_map, artwork=replace(table_map.artwork, cutouts=())))


@pytest.mark.parametrize("head", ['width="3" height="2"', HEXES])
def test_a_written_map_holds_its_pictures(tmp_path, head):
    body = layer(1, 2, WALL, 2, 1, 2) + thing('class="water" width="9" height="9"') + layer(0, 0, 0, 0, 0, 1)
    original = load_pictured(tmp_path, body, head)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (elsewhere / "copy.tmx").write_bytes(
        as_hex_tmx(original, original.board) if original.board else as_tmx(original)
    )
    copy = load_map(elsewhere / "copy.tmx")
    assert (copy.warnings, len(copy.battlefield.terrain), len(copy.features)) == ((), 2, 1)
    for is_raised in (False, True):
        was, now = (
            np.asarray(draw_artwork(each, (120, 80), is_raised).convert("RGBa"), int)
            for each in (original, copy)
        )
        assert was.any()
        assert abs(was - now).mean() < 8


def test_a_map_with_any_attribute_spoilt_is_drawn_or_refused(tmp_path):
    sheet = SHEET.replace("<tileset", '<tileset margin="0" spacing="0"').replace("<image", '<image trans="0"')
    tilesets = sheet + collection(
        'fillmode="preserve-aspect-fit"', '<tileoffset x="1" y="1"/>', 'x="0" width="9"'
    )
    body = (
        layer(1, TALL, WALL, 2, attributes='offsetx="1" opacity="1" tintcolor="#ffffff"')
        + thing(f'gid="{TALL}" x="1" y="9" width="9" height="9" rotation="30"')
        + image_layer('offsetx="1" repeatx="1" repeaty="1"')
    )
    write_pictures(tmp_path)
    text, shown = document(body, 'width="2" height="2"', tilesets), 0
    values = list(re.finditer(r'(?<==")[^"]*', text))
    for found, value in product(values, ["", "x", "-1", "0", "0.0001", "9999999"]):
        (tmp_path / "field.tmx").unlink(missing_ok=True)  # to write over a file is much slower
        (tmp_path / "field.tmx").write_text(text[: found.start()] + value + text[found.end() :])
        with suppress(BadInput):
            shown += draw_artwork(load_map(tmp_path / "field.tmx"), (40, 40), False) is not None
    assert 100 < shown < 6 * len(values)


def test_a_picture_that_is_written_shrinks_to_fit():
    content, size = pictures.as_png(Image.frombytes("RGB", (100, 100), Random(1).randbytes(30_000)), 9000)
    assert 4000 < len(content) <= 9000
    assert pictures.unpacked(content).size == size
