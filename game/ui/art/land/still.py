"""A map's picture for use outside the window, such as in a report."""

import math

import pygame
from PIL import Image

from game.table.tiled import TableMap
from game.ui.art.land import picture as pictures
from game.ui.art.land.painting import paint
from game.ui.art.land.plain import paint_plainly

COARSEST = 16


def still(table_map: TableMap, longest_side: int = 960) -> Image.Image:
    """Exactly the table, edge to edge, in RGB. A map that was never painted takes a few seconds."""
    inches = table_map.battlefield.size
    scale = longest_side / max(inches)
    finest = pictures.resolution(table_map)
    painter = paint if finest >= COARSEST else paint_plainly
    ground, props = pictures.find(table_map) or painter(table_map, min(finest, max(COARSEST, math.ceil(scale))))
    ground.blit(props)
    whole = Image.frombytes("RGB", ground.size, pygame.image.tobytes(ground, "RGB"))
    width, height = (max(1, round(side * scale)) for side in inches)
    return whole.resize((width, height), Image.Resampling.LANCZOS)
