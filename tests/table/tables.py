"""Small tables for the tests of geometry."""

from typing import NamedTuple

from game.table.bases import Base
from game.table.space import Table
from game.table.surfaces import Mover, surface_for
from game.table.terrain import Battlefield, Going, Kind, Terrain

COSTS = {Going.DIFFICULT: 2.0, Going.VERY_DIFFICULT: 4.0}
LOW = 0.999


class Piece(NamedTuple):
    base: Base | None


def man(x, y, **changes):
    return Base((x, y), **{"radius": 0.5, "height": 1.3} | changes)


def horse(x, y, facing=0.0, height=2.0):
    return Base((x, y), radius=0.5, height=height, spine=0.5, facing=facing)


def box(kind, left, top, right, bottom, height=0.0, **more):
    return Terrain(Kind(kind), ((left, top), (right, top), (right, bottom), (left, bottom)), height, **more)


def table_of(*terrain, bases=(), size=(30.0, 20.0)):
    table = Table(Battlefield(size, terrain))
    table.sync([Piece(base) for base in bases])
    return table


def surface_of(table, piece=0, clears=LOW, indoors=True):
    return surface_for(table, Mover(table.bases[piece], clears, COSTS, (piece,), indoors))
