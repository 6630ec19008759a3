"""A charge: its way into contact, and the fire that meets it."""

import math
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.requests import Choose, Option, Refusal, Step
from game.rules.common.words import inches
from game.rules.titan import moving, shooting
from game.rules.titan.crippling import activated
from game.rules.titan.ground import Footing, Way, footing_of, route_to, toll_of, way_by, way_toward
from game.rules.titan.moving import Ways
from game.rules.titan.sight import view
from game.rules.titan.state import Activation, Bond, Do, Pace, State, task
from game.rules.titan.units import Unit, apart, nearest_bases
from game.table.bases import Base, gap
from game.table.contact import Accept, places_round
from game.table.evidence import Manner, Span
from game.table.geometry import heading

RULE, ALOOF = "titan.round", "giant.aloof"
CHARGE_BONUS = 6.0
MARKS_TRIED, PLACES_TRIED = 3, 6
FIRE, HOLD_FIRE = "fire", "hold-fire"


class ChargePlan(NamedTuple):
    """`ways` are as they would be, if no defensive fire told."""

    unit: int
    target: int
    ways: Ways
    span: Span

    def carry_out(self, state: State) -> Step[State]:
        state = yield from moving.break_off(state, state.units[self.unit])
        state = replace(state, acting=Activation(self.unit, Pace.FIGHTS))
        text = f"{{who}} charge[s] {{whom}}, {inches(self.span.inches)} off."
        state = yield from state.after(RULE, self.unit, text, self.span, whom=self.target)
        return state.next_up(
            [task(Do.DEFEND, self.target, self.unit), task(Do.CLOSE, self.unit, self.target)]
        )


def charge_range(unit: Unit) -> float:
    return unit.movement + CHARGE_BONUS if unit.movement and unit.sheet.weapon_skill else 0.0


def plan_charge(state: State, unit: Unit, target: Unit) -> ChargePlan:
    moving.check_mobile(state, unit)
    if not unit.sheet.weapon_skill:
        raise state.refusal("titan.melee", "{who} has no Weapon Skill, and cannot charge.", unit.id)
    if target in state.opponents(unit):
        raise state.refusal("titan.melee", "{who} [is|are] in melee with {whom} already.", unit.id, target.id)
    span, most = Span.between(*nearest_bases(unit, target)), charge_range(unit)
    if span.inches > most:
        text = f"{{who}} can charge {inches(most)}, and it is {inches(span.inches)} to {{whom}}."
        raise state.refusal(RULE, text, unit.id, target.id, span)
    if not (seen := view(state, unit, target)).is_seen:
        raise state.refusal(RULE, "{who} cannot see {whom}.", unit.id, target.id, seen.line)
    if (ways := ways_in(state, unit, target)) is None:
        text = f"Over this ground, {{who}} cannot reach {{whom}} in {inches(most)}."
        raise state.refusal(RULE, text, unit.id, target.id, span)
    return ChargePlan(unit.id, target.id, ways, span)


def ways_in(state: State, unit: Unit, target: Unit) -> Ways | None:
    """Each model that can makes contact, and the rest crowd in behind. None if none can."""
    ways: dict[int, Way] = {}
    standing, most = dict(unit.bases), charge_range(unit)
    nearest_first = sorted(unit.bases, key=lambda place: target.distance_to(unit.bases[place].at))
    for must_touch in (True, False):
        for place in (each for each in nearest_first if each not in ways):
            footing = footing_of(state, unit, standing.pop(place))
            accept = moving.clear_of(standing.values())
            marks = sorted(target.bases.values(), key=lambda mark: gap(unit.bases[place], mark))
            if must_touch:
                way = _contact(footing, marks[:MARKS_TRIED], most, toll_of(unit), accept)
            else:
                way = way_toward(footing, marks[0].at, most, toll_of(unit), accept)
            standing[place] = way.base if way else unit.bases[place]
            ways |= {place: way} if way else {}
        if not ways:
            return None
    return ways


def defensive_shot(state: State, unit: Unit, charger: Unit) -> shooting.ShotPlan | None:
    if unit.has_acted or state.opponents(unit):
        return None
    try:
        return shooting.plan_shot(state, unit, charger, defensive=True)
    except Refusal:
        return None


def defend(state: State, id: int, against: int) -> Step[State]:
    """The fire is the unit's activation for the round."""
    unit, charger = state.units[id], state.units[against]
    if (shot := defensive_shot(state, unit, charger)) is None:
        return state
    if is_aloof(unit, [charger]):
        options = Option(FIRE, "Fire at −1, as its activation"), Option(HOLD_FIRE, "Hold its fire")
        prompt = "Does {who} meet {whom} with defensive fire?"
        if (yield Choose(ALOOF, unit.side, prompt, FIRE, options, who=id, whom=against)) == HOLD_FIRE:
            return (
                yield from state.after(ALOOF, id, "{who} does not trouble to fire on {whom}.", whom=against)
            )
    return (yield from shot.carry_out(state.put(activated(unit))))


def is_aloof(unit: Unit, enemies: list[Unit]) -> bool:
    """Whether it may ignore them."""
    return unit.sheet.is_giant and not any(each.sheet.is_giant for each in enemies)


def close(state: State, id: int, upon: int) -> Step[State]:
    """Defensive fire may have felled the foremost, or slowed a vehicle."""
    unit, target = state.units[id], state.units[upon]
    if not (unit.is_in_play and target.is_in_play):
        return state
    ways = ways_in(state, unit, target) if apart(unit, target) <= charge_range(unit) else None
    if ways is None:
        text = "The charge falters: {who} can no longer reach {whom}."
        return (yield from state.after(shooting.DEFENSIVE_FIRE.rule, id, text, whom=upon))
    text = "{who} [is|are] in contact."
    state = yield from moving.travel(state, unit, ways, Manner.CHARGE, RULE, text, Bond(id, upon))
    return state.next_up([task(Do.OPEN_MELEE, id)]) if state.units[id].is_in_play else state


def _contact(footing: Footing, marks: list[Base], most: float, toll: float, accept: Accept) -> Way | None:
    start = footing.mover.base
    for mark in (each for each in marks if gap(start, each) <= most):
        places = filter(accept, places_round(footing, mark, start.at))
        for base in islice(places, PLACES_TRIED):
            if math.dist(start.at, base.at) <= most + 0.01 and (
                route := route_to(footing, base.at, most, toll)
            ):
                facing = (
                    base.facing if base.spine else footing.posed(base.at, heading(base.at, mark.at)).facing
                )
                return way_by(footing, route.points, replace(base, facing=facing))
    return None
