"""Moves and advances, and what any journey does on its way."""

import math
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.dice import D6, Dice
from game.engine.readings import Successes, Total
from game.engine.requests import Roll, Step
from game.rules.common.words import counted, inches
from game.rules.titan import casualties
from game.rules.titan.attacks import Toll
from game.rules.titan.evidence import Journey, Path
from game.rules.titan.ground import BERTH, DANGEROUS, Way, footing_of, toll_of, way_toward
from game.rules.titan.orders import Move
from game.rules.titan.shooting import FIRES_ALL_UNDER
from game.rules.titan.squads import goals_of
from game.rules.titan.state import Activation, Pace, State
from game.rules.titan.units import Unit
from game.table.bases import Base, gap, within
from game.table.contact import Accept
from game.table.evidence import Manner, Span
from game.table.geometry import Point, nearest_on_segment, on_grain
from game.table.paths import LEEWAY

RULE, TERRAIN = "titan.round", "titan.terrain"
SAFE_PASSAGE = 2  # on a D6

Ways = Mapping[int, Way]


class MovePlan(NamedTuple):
    unit: int
    ways: Ways

    @property
    def inches(self) -> float:
        return max(way.inches for way in self.ways.values())

    @property
    def in_words(self) -> str:
        """A move that is short of the limit for firing everything is never rounded up to it."""
        is_short = round(self.inches, 2) < FIRES_ALL_UNDER
        return inches(min(self.inches, FIRES_ALL_UNDER - 0.1) if is_short else self.inches)

    def activation(self, state: State) -> Activation:
        """As it will be after the move."""
        unit = state.units[self.unit]
        doing = state.activation(unit)
        gone = min(round(self.inches, 2), allowance(state, unit))  # a path's leeway must not cost it a gun
        return replace(
            doing, pace=Pace.MOVES if doing.dash is None else Pace.ADVANCES, inches=gone, dash=None
        )

    def carry_out(self, state: State) -> Step[State]:
        unit, doing = state.units[self.unit], self.activation(state)
        state = yield from break_off(replace(state, acting=doing), unit)
        verb, manner = ("move[s]", Manner.WALK) if doing.pace is Pace.MOVES else ("advance[s]", Manner.RUN)
        text = f"{{who}} {verb} {self.in_words}." if self.inches else "{who} turn[s] on the spot."
        return (yield from travel(state, unit, self.ways, manner, RULE, text))


class AdvancePlan(NamedTuple):
    unit: int

    def carry_out(self, state: State) -> Step[State]:
        dash = yield advance_roll(self.unit)
        return replace(
            state, acting=replace(state.activation(state.units[self.unit]), pace=Pace.ADVANCES, dash=dash)
        )


def advance_roll(unit: int) -> Roll:
    return Roll(RULE, unit, "to advance", D6, Total("in more"))


def allowance(state: State, unit: Unit) -> float:
    return unit.movement + (state.activation(unit).dash or 0)


def check_mobile(state: State, unit: Unit) -> None:
    if not unit.movement:
        raise state.refusal("titan.vehicle", "{who} has no movement left.", unit.id)


def plan_move(state: State, unit: Unit, order: Move) -> MovePlan:
    check_mobile(state, unit)
    most, distance = allowance(state, unit), math.dist(unit.centre, order.to)
    if not distance <= most + LEEWAY:
        span = Span(on_grain(unit.centre), order.to, distance)
        raise state.refusal(
            RULE, f"{{who}} can go {inches(most)}, and that is {inches(distance)}.", unit.id, None, span
        )
    ways = ways_toward(state, unit, order.to, most, order.facing)
    if all(way.base == unit.bases[place] for place, way in ways.items()):
        raise state.refusal(RULE, "{who} [has|have] no room to get there.", unit.id)
    return MovePlan(unit.id, ways)


def ways_toward(state: State, unit: Unit, to: Point, most: float, facing: float | None = None) -> Ways:
    """Each model goes as far as it can toward its place about the point."""
    enemies = [base for foe in state.foes(unit) for base in foe.bases.values()]
    standing, ways = dict(unit.bases), {}
    for place, goal in goals_of(unit, to).items():
        footing = footing_of(state, unit, standing.pop(place))
        accept = clear_of(standing.values(), enemies)
        way = way_toward(footing, goal, most, toll_of(unit), accept)
        if facing is not None:
            way = replace(way, base=next(filter(accept, footing.stands(way.base.at, facing)), way.base))
        standing[place], ways[place] = way.base, way
    return ways


def clear_of(comrades: Iterable[Base], enemies: Iterable[Base] = ()) -> Accept:
    return lambda base: (
        all(gap(base, each) >= 0 for each in comrades)
        and not any(within(base, each, BERTH) for each in enemies)
    )


def break_off(state: State, unit: Unit) -> Step[State]:
    """Only a giant is ever free to."""
    if state.opponents(unit):
        state = yield from state.after(
            "giant.unbound", unit.id, "{who} walks out of the melee: no giant binds it."
        )
    return state.freed(unit)


def travel(
    state: State, unit: Unit, ways: Ways, manner: Manner, rule: str, text: str, *shown: object
) -> Step[State]:
    paths = tuple(Path(place, tuple(map(on_grain, way.points))) for place, way in ways.items())
    trodden = {foe.id: bases for foe in state.foes(unit) if (bases := _underfoot(unit, ways, foe))}
    journey = Journey(unit.id, paths, manner, tuple(base for bases in trodden.values() for base in bases))
    moved = unit.standing({place: way.base for place, way in ways.items()})
    state = yield from state.after(rule, unit.id, text, journey, moved, *shown)
    for foe in trodden:
        state = yield from state.after("giant.stride", unit.id, "{who} strides through {whom}.", whom=foe)
    if any(way.goings for way in ways.values()):
        in_danger = [place for place, way in ways.items() if DANGEROUS in way.goings]
        state = yield from _cross_bad_going(state, moved, in_danger)
    return state


def _underfoot(unit: Unit, ways: Ways, foe: Unit) -> list[Base]:
    legs = [leg for way in ways.values() for leg in pairwise(way.points)] if unit.sheet.is_giant else []
    return [
        base
        for base in foe.bases.values()
        if any(
            base.distance_to(nearest_on_segment(base.at, *leg)) < unit.sheet.radius - LEEWAY for leg in legs
        )
    ]


def _cross_bad_going(state: State, unit: Unit, in_danger: list[int]) -> Step[State]:
    if unit.sheet.is_giant:
        text = (
            "{who} passes the dangerous ground unchecked."
            if in_danger
            else "{who} ignores the difficult ground."
        )
        return (yield from state.after("giant.terrain", unit.id, text))
    state = yield from state.after(
        TERRAIN, unit.id, f"Difficult ground costs {{who}} {inches(toll_of(unit))}."
    )
    if not in_danger:
        return state
    safe = yield Roll(
        TERRAIN, unit.id, "dangerous ground", Dice(len(in_danger)), Successes(SAFE_PASSAGE, "pass", "passes")
    )
    if not (mishaps := len(in_danger) - safe):
        return state
    harm, toll = (
        ("permanent damage", Toll(permanent=1))
        if unit.sheet.is_vehicle
        else (counted(mishaps, "wound"), Toll(mishaps))
    )
    state = yield from state.after(TERRAIN, unit.id, f"{{who}} take[s] {harm} from the dangerous ground.")
    return (yield from casualties.suffer(state, unit, toll, None, unit.centre, in_danger))
