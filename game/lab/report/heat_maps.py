"""Heat as bands of colour on a clear ground, to lie over the map's picture."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from game.lab.heat import Counts
from game.lab.report.embedding import picture_address
from game.lab.smoothing import Grid, density
from game.lab.tally import Tally

# From the faintest band to the brightest, so that they read in grey too.
SIDE_RAMPS = (
    ("#1f4fd058", "#2878f078", "#3fa4ff94", "#93d6ffb4", "#ecf7ffe0"),
    ("#c8480858", "#f0681078", "#ff942494", "#ffcc70b4", "#fff5dce0"),
)
BOLT_RAMP = ("#7a3fd060", "#a058f080", "#c884ff9c", "#e8bcffb8", "#fbf2ffe0")
BANDS = len(BOLT_RAMP)
PER_GAMES = 100
PIXELS = 900  # along the table's longer side


class Band(NamedTuple):
    """It starts at `least` a square inch in `PER_GAMES` games."""

    least: float
    colour: str


class HeatMap(NamedTuple):
    """`hottest` is the part of the table with the most, in words."""

    picture: str
    bands: list[Band]
    hottest: str


class HeatMaps(NamedTuple):
    """There is None where nothing happened. The two sides share a scale."""

    went: list[HeatMap | None]
    fell: list[HeatMap | None]
    bolted: HeatMap | None
    per_games: int = PER_GAMES


def heat_maps(tally: Tally) -> HeatMaps:
    heat, size = tally.heat, tally.batch.match.table_map.battlefield.size

    def on_one_scale(layers: Sequence[Counts], ramps: Sequence[Sequence[str]]) -> list[HeatMap | None]:
        grids = [density(counts, size) * PER_GAMES / len(tally.results) for counts in layers]
        peak = max(grid.max() for grid in grids)
        return [
            _heat_map(grid, list(map(Band, _steps_below(peak), ramp))) if grid.any() else None
            for grid, ramp in zip(grids, ramps, strict=True)
        ]

    (bolted,) = on_one_scale([heat.bolted], [BOLT_RAMP])
    return HeatMaps(on_one_scale(heat.went, SIDE_RAMPS), on_one_scale(heat.fell, SIDE_RAMPS), bolted)


def _steps_below(peak: float) -> list[float]:
    """Round numbers, as in 2, 5, 10, 20, 50."""
    top = math.floor(math.log10(peak))
    steps = (digit * 10.0**power for power in range(top - 2, top + 1) for digit in (1, 2, 5))
    return [step for step in steps if step < peak][-BANDS:]


def _heat_map(grid: Grid, bands: list[Band]) -> HeatMap:
    rows, columns = grid.shape
    figure = Figure(figsize=(columns, rows), dpi=PIXELS / max(rows, columns), facecolor="none")
    canvas, axes = FigureCanvasAgg(figure), figure.add_axes((0, 0, 1, 1))
    axes.set_axis_off()
    levels = [*(band.least for band in bands), math.inf]
    axes.contourf(grid, levels=levels, colors=[band.colour for band in bands], antialiased=True)
    axes.invert_yaxis()
    pixels, pixel_size = canvas.print_to_buffer()  # type: ignore[no-untyped-call]
    return HeatMap(picture_address(Image.frombytes("RGBA", pixel_size, pixels)), bands, _hottest(grid))


def _hottest(grid: Grid) -> str:
    rows, columns = grid.shape
    row, column = divmod(int(grid.argmax()), columns)
    compass = ("north", "", "south")[3 * row // rows], ("west", "", "east")[3 * column // columns]
    return "-".join(filter(None, compass)) or "middle"
