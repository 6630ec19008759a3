"""The part in which the players place the terrain by turns."""

import math
from collections.abc import Iterator, Mapping
from itertools import product
from typing import ClassVar

from msgspec.structs import replace

from game.engine.requests import Choose, Refusal, Step, literal
from game.files.errors import BadInput
from game.files.names import slug
from game.files.typed import Written
from game.rules.common.rolls import roll_off
from game.rules.skirmish.routing import warband
from game.rules.skirmish.state import Do, State, task
from game.scenarios.offers import Offer
from game.scenarios.skirmish.parts.part import Part
from game.table.arranging import are_within, lift, moved, pieces_on, put_away, put_down
from game.table.geometry import Point, Polygon, bounds
from game.table.terrain import Battlefield, Kind, Terrain, TerrainPiece

OPTION, AS_MAPPED, BY_TURNS = "terrain", "map", "take-turns"

PIECES_APART = 1.0
MOUNTS_GAP = 2.0  # a mount's length, so that it can stop in the gap whichever way it faces

# Room for a piece is looked for on this grid, and with these turns.
SEARCH_GRID = 2
SEARCH_TURNS = (0.0, 90.0)


class PlacePiece(Written, frozen=True, omit_defaults=True):
    """The piece's middle goes `at` a point. `turn` is in degrees clockwise from how the map has it."""

    piece: str
    at: Point
    turn: float = 0.0


class Landscaping(Part, frozen=True, kw_only=True):
    """The map's pieces are lifted. From the winner of a roll-off, the players place one each in turn."""

    prepares: ClassVar[bool] = True

    rule: str = "train.table"

    def offers(self) -> tuple[Offer, ...]:
        return (Offer(OPTION, (AS_MAPPED, BY_TURNS), AS_MAPPED),)

    def under(self, chosen: Mapping[str, str]) -> Part | None:
        return self if chosen[OPTION] == BY_TURNS else None

    def check(self, battlefield: Battlefield) -> None:
        if not pieces_on(battlefield):
            raise BadInput("the map has no terrain to place. Give some the property 'piece'.")

    def set_up(self, state: State) -> Step[State]:
        bare = lift(state.setting.battlefield)
        state = yield from self._show(state, bare, "The players will place the terrain by turns.")
        first = yield from roll_off(
            self.rule, (f"{warband(state, 0)}: to place first", f"{warband(state, 1)}: to place first")
        )
        return self._pass_to(state, first)

    def step(self, state: State, *args: int | str) -> Step[State]:
        side, field = int(args[0]), state.setting.battlefield
        foremost = field.lifted[0]
        default = next(self.places(field, foremost), None)
        if default is None:
            text = f"There is no room for the {literal(foremost.label)}, which is left off."
            return self._pass_to((yield from self._show(state, put_away(field, foremost), text)), side)
        piece: TerrainPiece = yield Choose(
            self.rule,
            side,
            f"{warband(state, side)}: place a piece of terrain.",
            default,
            vet=lambda order: self._vet(field, order),
            shape=PlacePiece,
            evidence=field.lifted,
        )
        text = f"{warband(state, side)} place the {literal(piece.label)}."
        return self._pass_to((yield from self._show(state, put_down(field, piece), text)), 1 - side)

    def places(self, field: Battlefield, piece: TerrainPiece) -> Iterator[PlacePiece]:
        """Legal placings of a lifted piece: where the map has it, and then ever farther from there."""
        home = piece.middle
        columns, rows = (range(SEARCH_GRID, math.ceil(side), SEARCH_GRID) for side in field.size)
        grid = sorted(
            ((float(x), float(y)) for x in columns for y in rows), key=lambda at: math.dist(at, home)
        )
        for at, turn in product((home, *grid), SEARCH_TURNS):
            if not _objection(field, moved(piece, at, turn)):
                yield PlacePiece(piece.name, at, turn)

    def _vet(self, field: Battlefield, order: object) -> TerrainPiece:
        if not isinstance(order, PlacePiece):
            raise Refusal(self.rule, "The terrain must be placed first.")
        lifted = next((piece for piece in field.lifted if piece.name == slug(order.piece)), None)
        if lifted is None:
            raise Refusal(self.rule, "That is not one of the pieces to place.")
        if not all(map(math.isfinite, (*order.at, order.turn))):
            raise Refusal(self.rule, "That is not a place on the table.")
        piece = moved(lifted, order.at, order.turn)
        if objection := _objection(field, piece):
            raise Refusal(self.rule, literal(f"The {piece.label} {objection}."))
        return piece

    def _show(self, state: State, field: Battlefield, text: str) -> Step[State]:
        state = yield from state.after(self.rule, None, text, field)
        return replace(state, setting=replace(state.setting, battlefield=field))

    def _pass_to(self, state: State, side: int) -> State:
        if not state.setting.battlefield.lifted:
            return state
        placing = task(Do.OBJECTIVE, state.setting.objectives.index(self), side)
        return replace(state, active=side).next_up([placing])


def _objection(field: Battlefield, piece: TerrainPiece) -> str:
    """Why the piece cannot stand where it is, if it cannot."""
    if any(_room_to_edge(field, part.outline) < 0 for part in piece.parts):
        return "must be wholly on the table"
    for zone, part in product(field.zones, piece.parts):
        if are_within(part.outline, zone.outline, 0):
            return f"must keep out of the {zone.name.replace('-', ' ')} zone"
    for other, part in product(field.terrain, piece.parts):
        if clash := _clash(part, other):
            return clash
    if any(part.solid and _room_to_edge(field, part.outline) < MOUNTS_GAP for part in piece.parts):
        return f"must leave {MOUNTS_GAP:g}\" for a mount to pass at the table's edge"
    return ""


def _clash(part: Terrain, other: Terrain) -> str:
    if other.kind is Kind.ROAD:
        return f"must keep off the {other.label}" if are_within(part.outline, other.outline, 0) else ""
    if part.solid and other.solid and are_within(part.outline, other.outline, MOUNTS_GAP):
        return f'must leave {MOUNTS_GAP:g}" for a mount to pass the {other.label}'
    if are_within(part.outline, other.outline, PIECES_APART):
        return f'must be more than {PIECES_APART:g}" from the {other.label}'
    return ""


def _room_to_edge(field: Battlefield, outline: Polygon) -> float:
    left, top, right, bottom = bounds(outline)
    return min(left, top, field.size[0] - right, field.size[1] - bottom)
