"""A map's picture for use outside the window, such as in a report."""

import math

import pygame
from PIL import Image

from game.table.tiled import TableMap
from game.ui.art.land import picture as pictures
from game.ui.art.land.painting import paint


def still(table_map: TableMap, longest_side: int = 960) -> Image.Image:
    """Exactly the table, edge to edge, in RGB. A map that was never painted takes a few seconds."""
    inches = table_map.battlefield.size
    scale = longest_side / max(inches)
    detail = min(pictures.resolution(table_map), max(pictures.COARSEST_PAINTED_RESOLUTION, math.ceil(scale)))
    ground, props = pictures.find(table_map) or paint(table_map, detail)
    ground.blit(props)
    whole = Image.frombytes("RGB", ground.size, pygame.image.tobytes(ground, "RGB"))
    width, height = (max(1, round(side * scale)) for side in inches)
    return whole.resize((width, height), Image.Resampling.LANCZOS)
