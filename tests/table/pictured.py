"""Small maps with pictures of their own. A tile is ten pixels a side, and is drawn at that size."""

from PIL import Image

from game.table.tiled import load_map
from game.table.tiled.drawing import draw_artwork
from tests.table.test_tiled import document

COLOURS = {
    "r": (255, 0, 0, 255),
    "g": (0, 255, 0, 255),
    "b": (0, 0, 255, 255),
    "y": (255, 255, 0, 255),
    "w": (255, 255, 255, 255),
    ".": (0, 0, 0, 0),
}
ACROSS, DOWN, DIAGONAL, THIRD = 1 << 31, 1 << 30, 1 << 29, 1 << 28
QUARTERS, WHITE, WALL, TALL = 1, 2, 3, 11
SHEET = """<tileset firstgid="1" name="sheet" tilewidth="10" tileheight="10"><image source="sheet.png"/>
<tile id="2" class="wall"/></tileset>"""
HEXES = 'orientation="hexagonal" width="3" height="2" hexsidelength="6" staggeraxis="y" staggerindex="odd"'


def collection(attributes="", inside="", tile=""):
    image = '<image source="tall.png" width="10" height="20"/>'
    return (
        f'<tileset firstgid="11" name="c" {attributes}>{inside}<tile id="0" {tile}>{image}</tile></tileset>'
    )


def picture(rows, block=5):
    """From letters for colours, with a space between rows."""
    rows = rows.split()
    small = Image.new("RGBA", (len(rows[0]), len(rows)))
    small.putdata([COLOURS[letter] for row in rows for letter in row])
    return small.resize((small.width * block, small.height * block), Image.Resampling.NEAREST)


def letters(image, block=5):
    """The reverse, with `?` for any other colour."""

    def letter(x, y):
        found = image.getpixel((x + block // 2, y + block // 2))
        alike = (
            name
            for name, colour in COLOURS.items()
            if all(abs(a - b) < 40 for a, b in zip(colour, found, strict=True))
        )
        return next(alike, "?") if found[3] else "."

    columns = range(0, image.width, block)
    return " ".join("".join(letter(x, y) for x in columns) for y in range(0, image.height, block))


def write_pictures(folder):
    picture("rgwwbb bywwbb").save(folder / "sheet.png")
    picture("rg rr bb by").save(folder / "tall.png")


def load_pictured(folder, body, head='width="2" height="2"', tileset=None):
    if not (folder / "tall.png").exists():
        write_pictures(folder)
    (folder / "field.tmx").write_text(document(body, head, tileset or SHEET + collection()))
    return load_map(folder / "field.tmx")


def drawn(table_map, is_raised=False):
    scale = table_map.artwork.grid.inches_per_pixel
    size = tuple(round(side / each) for side, each in zip(table_map.battlefield.size, scale, strict=True))
    return draw_artwork(table_map, size, is_raised)


def layer(*gids, attributes=""):
    return f'<layer name="l" {attributes}><data encoding="csv">{",".join(map(str, gids))}</data></layer>'


def image_layer(attributes="", file="tall.png"):
    return f'<imagelayer name="i" {attributes}><image source="{file}"/></imagelayer>'
