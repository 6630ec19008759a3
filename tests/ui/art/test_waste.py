import pygame
import pytest

from game.scenarios.lessons.scenery import SCARRED_ARTS, dressed
from game.table.terrain import Battlefield, Kind, Terrain
from game.table.tiled import Material, load_map
from game.table.tiled.outlines import rectangle
from game.table.tiled.writer import as_tmx
from game.ui.art.land.painting import paint

SCALE = 16
SQUARE = rectangle((1, 1, 4, 4))


def scarred(*terrain):
    return dressed(Battlefield((5, 5), terrain), scarred=True)


def middle_colour(table_map):
    ground, props = paint(table_map, SCALE)
    ground.blit(props)
    return pygame.Color(pygame.transform.average_color(ground, [SCALE, SCALE, 3 * SCALE, 3 * SCALE]))


def test_a_scarred_table_is_a_middling_dun():
    red, green, blue, _ = middle_colour(scarred())
    assert 70 < blue < green < red < 170


def test_slag_glows_red_and_a_toxic_pool_green():
    slag, toxic = (middle_colour(scarred(Terrain(Kind.WATER, SQUARE, 0, name=name))) for name in ("slag", ""))
    assert slag.r > slag.g + 40
    assert toxic.g > toxic.r + 15


@pytest.mark.parametrize("kind", SCARRED_ARTS)
def test_a_scarred_piece_paints_even_off_the_table_or_too_small_to_see(kind):
    def piece(outline):
        return Terrain(kind, outline, 2, roofed=kind is Kind.BUILDING)

    strays = piece(rectangle((-30, 40, -27, 42))), piece(rectangle((0.1, 0.1, 0.12, 0.12)))
    assert middle_colour(scarred(piece(SQUARE), *strays)) != middle_colour(scarred(*strays))


def test_a_scarred_table_is_still_ash_when_saved(tmp_path):
    (tmp_path / "saved.tmx").write_bytes(as_tmx(scarred()))
    assert load_map(tmp_path / "saved.tmx").materials == ((Material.ASH,) * 5,) * 5
