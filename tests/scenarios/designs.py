"""Small maps and scenarios, written as a designer would leave them in a folder."""

from game.table.terrain import Battlefield, Zone
from game.table.tiled import TableMap
from game.table.tiled.writer import as_tmx
from tests.table.tables import box

SIZE = (36.0, 24.0)
ZONES = {"west": (0, 6, 7, 18), "east": (29, 6, 36, 18), "stash": (16, 10, 20, 14)}
PARTS = """
[[parts]]
part = "stash"
rule = "finders.stash"
zone = "stash"
counters = 2

[[parts]]
part = "deploy"
rule = "finders.deploy"
zones = ["west", "east"]

[[parts]]
part = "carry"
rule = "finders.carry"

[[parts]]
part = "carry-off"
rule = "finders.victory"
"""


def pen_round(left, top, right, bottom, kind="wall", height=12.0, door=0.0):
    """Four walls half an inch thick. Any door is in the middle of the north one."""
    middle = (left + right) / 2
    return [
        box(kind, left, top, middle - door / 2, top + 0.5, height),
        box(kind, middle + door / 2, top, right, top + 0.5, height),
        box(kind, left, bottom - 0.5, right, bottom, height),
        box(kind, left, top, left + 0.5, bottom, height),
        box(kind, right - 0.5, top, right, bottom, height),
    ]


def draw_map(path, terrain=(), size=SIZE, **zones):
    drawn = tuple(Zone(name, box("road", *sides).outline) for name, sides in (ZONES | zones).items())
    path.write_bytes(as_tmx(TableMap(Battlefield(size, tuple(terrain), drawn))))
    return path


def design(folder, terrain=(), keys="", parts=PARTS, warbands=("mercenaries", "orcs"), **zones):
    draw_map(folder / "yard.tmx", terrain, **zones)
    path = folder / "raid.toml"
    path.write_text(f'name = "Raid"\nmap = "yard.tmx"\nwarbands = {list(warbands)}\n{keys}\n{parts}', "utf-8")
    return path
