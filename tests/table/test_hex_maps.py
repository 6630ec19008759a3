"""Hexagonal Tiled maps. Pixel positions are worked out here as Tiled does, and not by the loader."""

import math
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

import pytest

from game.files.errors import BadInput
from game.table.geometry import between, contains
from game.table.hexes import HEXSIDES, neighbour
from game.table.tiled import Material, load_map

COLUMNS, ROWS = 30, 27
TILESET = """<tileset firstgid="1" name="t"><tile id="0" type="grass"/><tile id="1" type="wheat"/>
<tile id="2" type="wall"/></tileset>"""
GRASS, WHEAT, WALL = 1, 2, 3
TURNED_120_DEGREES, FLIPPED = 0x10000000, 0x80000000
SPOTS = {(0, 0), (3, 4), (6, 7), (9, 4), (12, 7), (COLUMNS - 1, ROWS - 1), (COLUMNS - 2, 0), (0, ROWS - 2)}


class Grid(NamedTuple):
    """A tile is `along` pixels from flat to flat, and `across` from tip to tip."""

    axis: str
    index: str
    along: int = 32
    across: int = 36
    side: int = 18

    @property
    def tile(self):
        return (self.along, self.across) if self.axis == "y" else (self.across, self.along)

    def centre(self, column, row):
        place, line = (column, row) if self.axis == "y" else (row, column)
        half, tip = self.along // 2, (self.across - self.side) // 2
        is_shifted = line % 2 == (self.index == "odd")
        pixels = (2 * place + 1 + is_shifted) * half, line * (tip + self.side) + tip + self.side / 2
        return pixels if self.axis == "y" else pixels[::-1]

    def document(self, body):
        return (
            f'<map orientation="hexagonal" width="{COLUMNS}" height="{ROWS}" tilewidth="{self.tile[0]}" '
            f'tileheight="{self.tile[1]}" hexsidelength="{self.side}" staggeraxis="{self.axis}" '
            f'staggerindex="{self.index}">{TILESET}{body}</map>'
        )


REGULAR = [Grid(axis, index) for axis in "xy" for index in ("odd", "even")]
SQUASHED_AND_ODD = [(60, 24, 8), (14, 40, 30), (33, 36, 18)]
GRIDS = REGULAR + [Grid(*grid[:2], *sizes) for grid in REGULAR for sizes in SQUASHED_AND_ODD]
GRIDS.append(Grid("y", "odd", 32, 32, 17))


def layer(gid, spots=SPOTS, attributes=""):
    gids = (gid * ((column, row) in spots) for row in range(ROWS) for column in range(COLUMNS))
    return f'<layer name="l" {attributes}><data encoding="csv">{",".join(map(str, gids))}</data></layer>'


def objects(*things):
    return f"<objectgroup>{''.join(things)}</objectgroup>"


def box(x, y, width, height, kind="wall", more="", inside=""):
    return f'<object type="{kind}" x="{x}" y="{y}" width="{width}" height="{height}" {more}>{inside}</object>'


def drawn(shape, points, inside=""):
    return (
        f'<object type="wall">{inside}<{shape} points="{" ".join(f"{x},{y}" for x, y in points)}"/></object>'
    )


def setting(name, value):
    return f'<properties><property name="{name}" value="{value}"/></properties>'


@pytest.fixture
def load(tmp_path):
    def load_text(text):
        (tmp_path / "field.tmx").write_text(text, "utf-8")
        return load_map(tmp_path / "field.tmx")

    return load_text


def walls_of(table_map):
    return set(map(table_map.board.tile_of, table_map.board.walls))


def painted(table_map, material):
    """The tiles that have it under their centres and near all their corners."""
    board, cells = table_map.board, table_map.materials

    def under(point):
        return cells[int(point[1] / board.size[1] * len(cells))][
            int(point[0] / board.size[0] * len(cells[0]))
        ]

    found = {
        board.tile_of(at): {under(between(board.centre(at), corner, 0.55)) for corner in board.outline(at)}
        for at in board.hexes()
    }
    assert {len(materials) for materials in found.values()} == {1}
    return {tile for tile, materials in found.items() if materials == {material}}


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_an_object_lands_in_the_hex_where_tiled_shows_it(load, grid):
    posts = (box(x - 2, y - 2, 4, 4) for x, y in (grid.centre(*spot) for spot in sorted(SPOTS)))
    table_map = load(grid.document(objects(*posts)))
    assert walls_of(table_map) == SPOTS
    for spot, feature in zip(sorted(SPOTS), table_map.features, strict=True):
        centre = table_map.board.centre(table_map.board.hex_of(*spot))
        assert feature.frame.centre == pytest.approx(centre, abs=0.01)


@pytest.mark.parametrize("grid", REGULAR, ids=str)
class TestEachStagger:
    def test_neighbours_are_the_six_that_are_nearest_in_tiled(self, load, grid):
        board = load(grid.document("")).board
        for tile in product((4, 5), (6, 7)):
            for side in HEXSIDES:
                (x, y), here = (
                    grid.centre(*board.tile_of(neighbour(board.hex_of(*tile), side))),
                    grid.centre(*tile),
                )
                assert math.dist((x, y), here) == pytest.approx(32, abs=1)
                assert math.degrees(math.atan2(y - here[1], x - here[0])) % 360 == pytest.approx(
                    board.heading(side), abs=1
                )

    @pytest.mark.parametrize("flags", [0, TURNED_120_DEGREES, TURNED_120_DEGREES | FLIPPED])
    def test_a_tile_fills_its_own_hex_however_it_is_turned(self, load, grid, flags):
        table_map = load(grid.document(layer(WALL | flags)))
        assert (walls_of(table_map), table_map.warnings) == (SPOTS, ())

    def test_a_tile_object_stands_on_its_bottom_left_corner(self, load, grid):
        (x, y), (width, height) = grid.centre(5, 8), grid.tile
        stamp = box(x - width / 2, y + height / 2, width, height, "", f'gid="{WALL | TURNED_120_DEGREES}"')
        assert walls_of(load(grid.document(objects(stamp)))) == {(5, 8)}

    def test_ground_is_painted_where_its_hexes_are(self, load, grid):
        assert painted(load(grid.document(layer(WHEAT))), Material.WHEAT) == SPOTS

    def test_a_layers_offset_moves_its_ground_and_its_terrain(self, load, grid):
        (x, y), (new_x, new_y) = grid.centre(3, 4), grid.centre(10, 11)
        shift = f'offsetx="{new_x - x}" offsety="{new_y - y}"'
        table_map = load(grid.document(layer(WHEAT, {(3, 4)}, shift) + layer(WALL, {(3, 4)}, shift)))
        assert walls_of(table_map) == painted(table_map, Material.WHEAT) == {(10, 11)}

    @pytest.mark.parametrize("shape", ["polyline", "polygon", "rectangles"])
    def test_a_thin_wall_leaves_no_gap_and_is_not_fattened(self, load, grid, shape):
        random = Random(1)
        for _ in range(4):
            line = [
                (-40, random.uniform(150, 600)),
                (400, random.uniform(150, 600)),
                (1100, random.uniform(150, 600)),
            ]
            board = load(grid.document(objects(*thin_wall(shape, line)))).board
            assert board.hex_of(5, ROWS - 1) not in reached_from(board, board.hex_of(5, 0))
            assert len(board.walls) < 2 * COLUMNS


def thin_wall(shape, line):
    if shape == "polyline":
        return [drawn(shape, line, setting("width", 0.05))]
    if shape == "polygon":
        return [drawn(shape, [*line, *((x, y + 2) for x, y in reversed(line))])]
    turns = (math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) for start, end in pairwise(line))
    return [
        box(*start, math.dist(start, end) + 2, 2, more=f'rotation="{turn}"')
        for (start, end), turn in zip(pairwise(line), turns, strict=True)
    ]


def reached_from(board, start):
    reached, frontier = set(), {start}
    while frontier:
        reached |= frontier
        frontier = (
            set(filter(board.is_open, (neighbour(at, side) for at in frontier for side in HEXSIDES)))
            - reached
        )
    return reached


def test_a_wall_midway_between_two_rows_fills_one_of_them(load):
    grid = Grid("y", "odd")
    y = (grid.centre(0, 4)[1] + grid.centre(0, 5)[1]) / 2
    rows = [row for _, row in walls_of(load(grid.document(objects(box(-20, y - 2, 1100, 4)))))]
    assert len(rows) <= 2 * COLUMNS and set(rows) <= {4, 5} and max(map(rows.count, (4, 5))) == COLUMNS


def test_a_block_fills_the_hexes_whose_centres_it_covers(load):
    table_map = load(REGULAR[0].document(objects(box(100, 100, 200, 150))))
    board, (block,) = table_map.board, table_map.battlefield.terrain
    covered = {at for at in board.hexes() if contains(block.outline, board.centre(at))}
    assert len(covered) > 30 and covered <= board.walls and len(board.walls - covered) <= 4


@pytest.mark.parametrize(
    ("kind", "inside", "is_wall", "is_high"),
    [
        ("wall", "", True, True),
        ("wall", setting("height", 1.5), True, False),
        ("hedge", "", True, False),
        ("fence", "", True, False),
        ("obstacle", "", True, False),
        ("obstacle", setting("height", 4), True, True),
        ("building", setting("roofed", "true"), True, True),
        ("water", setting("going", "impassable"), True, False),
        *((kind, "", False, False) for kind in ("building", "hill", "wood", "road", "rough", "water")),
    ],
)
def test_which_terrain_is_a_wall(load, kind, inside, is_wall, is_high):
    board = load(REGULAR[0].document(objects(box(100, 100, 60, 60, kind, inside=inside)))).board
    assert (bool(board.walls), bool(board.high)) == (is_wall, is_high)


def test_odd_sizes_get_a_warning(load):
    (warning,) = load(Grid("x", "odd", side=17).document("")).warnings
    assert "even numbers of pixels" in warning


def test_a_hidden_wall_counts(load):
    table_map = load(REGULAR[0].document(layer(WALL, attributes='visible="0"')))
    assert (walls_of(table_map), table_map.features) == (SPOTS, ())


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        (Grid("z", "odd"), "stagger: unknown axis 'z'"),
        (Grid("y", "od"), "Did you mean 'odd'?"),
        (Grid("y", "odd", side=40), "hexsidelength is 40, but a tile is only 36"),
        (Grid("y", "odd", side=-1), "hexsidelength must be a whole number"),
        (Grid("y", "odd", along=1), "tilewidth must be a whole number, 2 or more"),
    ],
)
def test_a_layout_that_makes_no_hexes_is_refused(load, grid, cause):
    with pytest.raises(BadInput, match=f"field.tmx: .*{cause}"):
        load(grid.document(""))
