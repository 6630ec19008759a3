"""A table whose pieces are blocks. Like any table, it is a pymunk index that is only queried."""

import math
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

import pymunk

from game.table.blocks import Block
from game.table.geometry import Polygon, offset
from game.table.space import Layer, Table, on_layers, only_layers
from game.table.terrain import Battlefield, Going
from game.table.things import Thing

BLOCK_CLEARS = 1.25  # a block crosses a barrier up to this high, and may stand astride it
TOLERANCE = 0.01  # by which blocks may seem to overlap, for the rounding of positions
WHEEL_STEP = 15  # degrees
NUDGE, MOST_NUDGES = 0.25, 60
NUDGE_TURNS = (180, 90, 270, 0, 135, 225, 45, 315)
OBSTACLES = Layer.MODELS | Layer.SOLIDS | Layer.INDOORS
AS_A_HULL = pymunk.Transform.identity()  # given no transform, pymunk trusts the points to be a hull already


class Body(NamedTuple):
    block: Block
    height: float


class BlockTable(Table):
    def __init__(self, battlefield: Battlefield) -> None:
        super().__init__(battlefield)
        self._bodies: Mapping[int, Body] = {}
        self._boxes: dict[int, pymunk.Poly] = {}
        self._probe_body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)  # a shape does not keep it alive
        self._probe = pymunk.Poly.create_box(self._probe_body)

    def show(self, bodies: Mapping[int, Body]) -> None:
        if bodies is self._bodies:
            return
        for id in self._bodies.keys() | bodies.keys():
            if bodies.get(id) != self._bodies.get(id):
                self._put(id, bodies.get(id))
        self._bodies = bodies

    def overlapping(self, outline: Polygon, layers: int) -> list[Thing]:
        """All that the hull of some points overlaps."""
        self._probe.unsafe_set_vertices(outline, AS_A_HULL)
        self._probe.filter = only_layers(layers)
        found = (self._things[info.shape] for info in self._space.shape_query(self._probe) if info.shape)
        return sorted(found, key=lambda thing: thing.core)

    def obstacles(self, outline: Polygon, ignoring: Collection[int]) -> list[Thing]:
        return [thing for thing in self.overlapping(outline, OBSTACLES) if _stops(thing, ignoring)]

    def in_the_way(self, block: Block, ignoring: Collection[int]) -> Thing | None:
        return next(iter(self.obstacles(block.grown(-TOLERANCE).corners, ignoring)), None)

    def holds_block(self, block: Block) -> bool:
        return all(self.holds(corner, -TOLERANCE) for corner in block.corners)

    def fits(self, block: Block, ignoring: Collection[int]) -> bool:
        return self.holds_block(block) and not self.in_the_way(block, ignoring)

    def room_near(self, block: Block, ignoring: Collection[int]) -> Block:
        """The block, shifted as little as it must be to fit. Failing that, it is left where it is."""
        shifts = ((away * NUDGE, turn) for away in range(1, MOST_NUDGES) for turn in NUDGE_TURNS)
        shifted = (block.advanced(*offset((0, 0), turn, away)) for away, turn in shifts)
        return next((each for each in chain([block], shifted) if self.fits(each, ignoring)), block)

    def in_wood(self, block: Block) -> bool:
        return bool(self.near(block.centre, 0, Layer.WOODS))

    def run_ahead(self, block: Block, most: float, ignoring: Collection[int]) -> tuple[float, Thing | None]:
        """How far a block can go straight on, up to `most`, and what stops it."""
        lane = Block(block.point(most, 0), block.facing, block.width, max(most, TOLERANCE))
        runs = [
            (block.free_run(thing.core, 2 * TOLERANCE), thing)
            for thing in self.obstacles(lane.corners, ignoring)
        ]
        run, thing = min(runs, key=lambda each: each[0], default=(math.inf, None))
        return (run, thing) if run < most - TOLERANCE else (most, None)

    def bars_wheel(self, block: Block, degrees: float, ignoring: Collection[int]) -> Thing | None:
        """What its front would sweep through. Its rear may swing through anything."""
        steps = math.ceil(abs(degrees) / WHEEL_STEP)
        fronts = [
            block.wheeled(degrees * step / steps).grown(-2 * TOLERANCE).corners[:2]
            for step in range(steps + 1 if steps else 0)
        ]
        swept = (thing for one, other in pairwise(fronts) for thing in self.obstacles(one + other, ignoring))
        return next(swept, None)

    def _put(self, id: int, body: Body | None) -> None:
        self._forget()
        if id not in self._boxes:
            self._boxes[id] = pymunk.Poly.create_box(self._space.static_body)
            self._space.add(self._boxes[id])
        box = self._boxes[id]
        box.filter = on_layers(Layer.MODELS if body else 0, id)
        if body:
            box.unsafe_set_vertices(body.block.corners)
            self._space.reindex_shape(box)
            top = self.ground_level(body.block.centre) + body.height
            self._things[box] = Thing(box, body.block.corners, 0.0, top, None, id)


def _stops(thing: Thing, ignoring: Collection[int]) -> bool:
    if (terrain := thing.terrain) is None:
        return thing.piece not in ignoring
    return terrain.indoors or terrain.going is Going.IMPASSABLE or terrain.height > BLOCK_CLEARS


_table_of = lru_cache(maxsize=8)(BlockTable)


def table_of_blocks(battlefield: Battlefield, bodies: Mapping[int, Body]) -> BlockTable:
    """The battlefield's table, showing these blocks until it is next asked for. For one thread only."""
    table = _table_of(battlefield)
    table.show(bodies)
    return table
