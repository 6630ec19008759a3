"""What terrain does on any inch table."""

from game.table.terrain import Going

COSTS = {Going.DIFFICULT: 2.0, Going.VERY_DIFFICULT: 4.0}  # move.terrain
WOOD_DEPTH = 2.0  # shoot.sight
