import time

import pygame
import pytest
from msgspec.structs import replace

from game.files.places import MAPS
from game.table.tiled import TableMap, load_map
from game.ui.app import App
from game.ui.screens.thumbnails import Thumbnails
from tests.ui.driver import Driver

SIZE = (41, 30)


@pytest.mark.parametrize("is_painted", [True, False])
def test_it_is_made_aside_and_kept_for_the_next_screen_only_if_the_table_is_painted(is_painted):
    player = Driver(App((1280, 720)))
    table_map = load_map(MAPS / "powder-cart.tmx")
    if not is_painted:
        table_map = TableMap(replace(table_map.battlefield, size=(7, 5)))
    thumbnails = Thumbnails()
    assert thumbnails.of("cart", table_map, SIZE) is None
    player.until(lambda: thumbnails.poll() or time.sleep(0.02))
    picture = thumbnails.of("cart", table_map, SIZE)
    red, green, blue, _ = pygame.transform.average_color(picture)
    assert picture.size == SIZE and green > max(red, blue) and not thumbnails.poll()
    assert Thumbnails().of("cart", table_map, SIZE) is (picture if is_painted else None)
