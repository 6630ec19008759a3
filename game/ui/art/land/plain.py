"""A table in flat colours and its own pictures, quick enough to show while the real one is painted."""

import pygame

from game.table.terrain import Kind
from game.table.tiled import Feature, Material, TableMap
from game.ui.art.land.own_art import lay_own_art
from game.ui.art.land.picture import Picture, picture_size
from game.ui.art.raster import brighten

MATERIAL_COLOURS = {
    Material.GRASS: "#748749",
    Material.DIRT: "#9c8a60",
    Material.WHEAT: "#b39d52",
    Material.FLAGSTONE: "#8f8a7c",
    Material.ASH: "#7f786b",
    Material.MUD: "#6a5744",
}
# In the order in which they are drawn.
TERRAIN_COLOURS = {
    Kind.HILL: "#939b55",
    Kind.WOOD: "#3c5a33",
    Kind.ROAD: "#b49e74",
    Kind.ROUGH: "#6f6248",
    Kind.WATER: "#3f7382",
    Kind.BUILDING: "#6b6455",
    Kind.FENCE: "#a07c4e",
    Kind.HEDGE: "#35592f",
    Kind.WALL: "#b5ad9a",
    Kind.OBSTACLE: "#7d6a50",
}
ROOF = "#a9553a"
ROOF_COLOURS = {"ruin": "#a9a59b", "factory": "#7a5643"}
ART_COLOURS = {
    "burnt": "#4a4541",
    "highway": "#53555a",
    "tracks": "#6f6558",
    "slag": "#bd3d1a",
    "toxic": "#6ba535",
}


def paint_plainly(table_map: TableMap, pixels_per_inch: int) -> Picture:
    size = picture_size(table_map, pixels_per_inch)
    picture = Picture(_materials(table_map, size), pygame.Surface(size, pygame.SRCALPHA))
    lay_own_art(picture.ground, table_map, is_raised=False)
    order = list(TERRAIN_COLOURS)
    for each in sorted(
        table_map.features, key=lambda each: (order.index(each.terrain.kind), each.terrain.height)
    ):
        _draw(picture.props if each.terrain.solid else picture.ground, each, pixels_per_inch)
    lay_own_art(picture.ground, table_map, is_raised=True)
    return picture


def _materials(table_map: TableMap, size: tuple[int, int]) -> pygame.Surface:
    channels = {material: bytes.fromhex(colour[1:]) for material, colour in MATERIAL_COLOURS.items()}
    pixels = b"".join(channels[material] for row in table_map.materials for material in row)
    tiles = pygame.image.frombytes(pixels, (len(table_map.materials[0]), len(table_map.materials)), "RGB")
    return pygame.transform.scale(tiles, size)


def _draw(layer: pygame.Surface, feature: Feature, pixels_per_inch: int) -> None:
    piece = feature.terrain
    on_ground = ART_COLOURS.get(feature.art, TERRAIN_COLOURS[piece.kind])
    colour = ROOF_COLOURS.get(feature.art, ROOF) if piece.roofed else on_ground
    corners = [(x * pixels_per_inch, y * pixels_per_inch) for x, y in piece.outline]
    pygame.draw.polygon(layer, colour, corners)
    pygame.draw.aalines(layer, brighten(colour, 0.6), True, corners)
