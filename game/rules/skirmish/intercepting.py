"""Stepping into the path of a charge."""

import math

from msgspec import Struct

from game.engine.requests import Choose, Option, Step
from game.rules.skirmish import fear
from game.rules.skirmish.ground import LOW_BARRIER, is_engaged, surface, those_within
from game.rules.skirmish.leading import followers
from game.rules.skirmish.model import Model
from game.rules.skirmish.standing import is_fit_to_fight
from game.rules.skirmish.state import State
from game.rules.skirmish.travel import out_of_contact, with_room
from game.table.bases import CONTACT
from game.table.contact import approach
from game.table.evidence import Trail
from game.table.geometry import cut, length, nearest_on_line
from game.table.paths import Arrival, find_route, go_along

INTERCEPTION = 2.0
NOBODY = "nobody"


class Interception(Struct, frozen=True):
    """An enemy, his step into the path, and the charge as it then ends."""

    enemy: Model
    step: Arrival
    charge: Arrival


def interceptions(state: State, charger: Model, target: Model, arrival: Arrival) -> tuple[Interception, ...]:
    farthest = length((*arrival.route.points, arrival.base.ends[1])) + INTERCEPTION + CONTACT
    near = those_within(charger, farthest, state.enemies(charger))
    able = (enemy for enemy in near if enemy.id != target.id and is_fit_to_fight(enemy))
    found = (_interception(state, charger, enemy, arrival) for enemy in able)
    return tuple(filter(None, found))


def choose_interceptor(
    state: State, charger: Model, target: Model, line: Trail, offers: tuple[Interception, ...]
) -> Step[Interception | None]:
    if not offers:
        return None
    options = tuple(
        Option(str(offer.enemy.id), f"{offer.enemy.name} steps in", offer.enemy.id) for offer in offers
    )
    key = yield Choose(
        "charge.intercept",
        1 - charger.side,
        "{who} is charging {whom}. Does anyone intercept?",
        NOBODY,
        (*options, Option(NOBODY, "Let him pass")),
        who=charger.id,
        whom=target.id,
        evidence=(line,),
    )
    chosen = next((offer for offer in offers if str(offer.enemy.id) == key), None)
    if chosen and not (yield from fear.dares(state, chosen.enemy, charger, "to intercept a horror")):
        yield from state.after("nerve.fear", chosen.enemy.id, "{who} dares not step in.")
        return None
    return chosen


def _interception(state: State, charger: Model, enemy: Model, arrival: Arrival) -> Interception | None:
    line, radius = (*arrival.route.points, arrival.base.ends[1]), charger.placed.radius
    nearest, along = nearest_on_line(enemy.at, line)
    beside_path = enemy.placed.distance_to(nearest) - radius <= INTERCEPTION
    # One who is only level with either end of the path does not stand between charger and target.
    if not (beside_path and 0 < along < length(line)) or is_engaged(state, enemy):
        return None
    if enemy.placed.aloft != charger.placed.aloft:
        return None
    ground = surface(state, enemy)
    spot = cut(line, max(along, charger.placed.extent + enemy.placed.extent + radius))[-1]
    stride = INTERCEPTION + radius + enemy.placed.extent
    route = find_route(ground, spot, max(stride, math.dist(enemy.at, spot) + radius))
    if route is None:
        return None
    step = go_along(ground, route, stride, out_of_contact(state, enemy))
    led = followers(state, enemy, step.base, step.route.points) or []
    stepped = state.put(enemy.standing_on(step.base), *led)
    charge = approach(
        surface(stepped, charger), enemy.id, arrival.route.cost, LOW_BARRIER, with_room(stepped, charger)
    )
    return Interception(enemy, step, charge) if charge else None
