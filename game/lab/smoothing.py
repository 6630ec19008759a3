"""Heat as a smooth field, for the report and the window to colour."""

import math

import numpy as np
from numpy.typing import NDArray

from game.lab.heat import Counts
from game.table.geometry import Point

Grid = NDArray[np.float64]

BLUR = 0.7  # inches
SAMPLES = 240  # along the table's longer side


def density(counts: Counts, size: Point) -> Grid:
    """The count a square inch, smoothed, at even steps from edge to edge. Row 0 is the top."""
    across, down = (_blur(inches, max(2, round(SAMPLES * inches / max(size)))) for inches in size)
    squares = np.zeros((down.shape[1], across.shape[1]))
    for (column, row), count in counts.items():
        if 0 <= column < size[0] and 0 <= row < size[1]:
            squares[row, column] = count
    return down @ squares @ across.T


def _blur(inches: float, samples: int) -> Grid:
    """For each sample along one side of the table, the weight that each square has in it."""
    distances = np.linspace(0, inches, samples)[:, None] - (np.arange(math.ceil(inches)) + 0.5)
    weights: Grid = np.exp(-((distances / BLUR) ** 2) / 2)
    weights /= weights.sum(axis=1, keepdims=True)
    return weights
