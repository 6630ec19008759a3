"""Each side's strength through a story, as a picture."""

from functools import lru_cache

from pygame import Surface

from game.rules.ruleset import SIDES
from game.scenarios.records.story import Story
from game.ui.art.raster import render_svg
from game.ui.kit import palette

HEADROOM = 0.1  # of the height, above a full strength and below the lowest
HIGHEST_FLOOR = 0.5  # a battle is often decided by the loss of a quarter, so the scale need not reach nothing


@lru_cache(maxsize=1)
def strength_chart(story: Story, size: tuple[int, int], line_width: float) -> Surface:
    """In pixels. The lines are set a little apart, so that neither hides the other while they are level."""
    width, height = size
    floor = min(HIGHEST_FLOOR, *(min(stop.strengths) for stop in story.stops))
    fills, lines = [], []
    for side in SIDES:
        levels = [
            height * (HEADROOM + (1 - 2 * HEADROOM) * (1 - stop.strengths[side]) / (1 - floor))
            + (side - 0.5) * line_width * 1.2
            for stop in story.stops
        ]
        steps = "".join(
            f"H{width * number / story.last:.1f}V{level:.1f}"
            for number, level in enumerate(levels)
            if number and level != levels[number - 1]
        )
        path, colour = f"M0 {levels[0]:.1f}{steps}H{width}", palette.SIDE[side]
        fills.append(f'<path d="{path}V{height}H0Z" fill="{colour}" fill-opacity="0.13"/>')
        lines.append(f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{line_width}"/>')
    return render_svg("".join(fills + lines), size)
