"""Walking, running and crawling, and leaving the table."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Refusal, Step, literal
from game.rules.common.words import inches
from game.rules.skirmish import leading
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import LOW_BARRIER, opponents, standing_opponents, surface, those_within
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.orders import Move, TakeLead
from game.rules.skirmish.plans import covered, on_table
from game.rules.skirmish.readiness import (
    check_can_act,
    check_clear_of_enemies,
    check_free_to_move,
    check_not_held_back,
)
from game.rules.skirmish.standing import moves_at_speed, speed, trait
from game.rules.skirmish.state import State
from game.rules.skirmish.travel import out_of_contact, remove, travel, with_room
from game.table.bases import CONTACT
from game.table.contact import approach, nearest_footing
from game.table.evidence import Manner, Trail
from game.table.geometry import Point, offset
from game.table.paths import LEEWAY, Arrival, Route, find_route, go_along
from game.table.surfaces import Ground
from game.table.veering import nearest_edge

TOO_NEAR_TO_RUN = 8.0
CRAWL = 2.0
DETOUR = 24.0  # how much farther than a move a path is sought, to say by how much it falls short


class MovePlan(Struct, frozen=True):
    model: Model
    arrival: Arrival
    allowance: float
    run: bool = False
    leaves: bool = False
    animal: int | None = None

    def carry_out(self, state: State) -> Step[State]:
        model, route = self.model, self.arrival.route
        rule, verb = _gait(model, self.run)
        manner = Manner.RUN if self.run else Manner.WALK
        if not model.is_down and any(other.is_down for other in opponents(state, model)):
            state = yield from state.after(
                "melee.leave", model.id, "{who} may leave: every opponent is down."
            )
        model = replace(model, spent=model.spent + route.cost / max(1, speed(state, model))).marked(
            Mark.WALKED
        )
        if self.run:
            model = model.marked(Mark.RAN).unmarked(Mark.HIDDEN)
        text = f"{{who}} {verb} {covered(route)}."
        state = yield from travel(state, model, self.arrival, manner, rule, text, animal=self.animal)
        if not self.leaves:
            return state
        heading, distance = nearest_edge(state.table, route.end)
        off = Trail(model.id, (route.end, offset(route.end, heading, distance)), manner)
        return (
            yield from remove(
                state, state.models[model.id], Where.LEFT, "move.leave", "{who} leaves the table.", off
            )
        )


def is_hemmed(state: State, model: Model) -> bool:
    """Whether an enemy is too near for it to run."""
    near = those_within(model, TOO_NEAR_TO_RUN, state.enemies(model))
    return any(enemy.is_steady and not enemy.has(Mark.HIDDEN) for enemy in near)


def allowance(state: State, model: Model, run: bool = False) -> float:
    """The inches that it has left."""
    if model.is_down:
        return CRAWL
    moves = moves_at_speed(state, model) if run or model.has(Mark.RAN) else 1
    return max(0.0, moves - model.spent) * speed(state, model)


def check_can_walk(state: State, model: Model) -> None:
    if model.state is Fate.KNOCKED_DOWN:
        _check_can_crawl(state, model)
    else:
        check_free_to_move(state, model)
        check_not_held_back(state, model)
    if model.has(Mark.WALKED) or model.has(Mark.HALTED) or allowance(state, model) < CONTACT:
        raise Refusal("move.walk", "{who} has already moved.", model.id)


def check_can_run(state: State, model: Model) -> None:
    check_can_act(model, "turn.recovery")
    check_can_walk(state, model)
    for each in (model, *state.led_by(model)):
        if plodding := trait(each, On.CANNOT_RUN):
            raise Refusal(plodding.rule, "{who} cannot run.", each.id)
    if model.has(Mark.STOOD):
        raise Refusal("turn.recovery", "{who} has just stood up, and cannot run.", model.id)
    if model.has(Mark.CHANGED_SEAT):
        raise Refusal("mount.mounting", "Nobody runs in the turn of mounting or dismounting.", model.id)
    if model.has(Mark.HEMMED):
        reason = f"An enemy was within {inches(TOO_NEAR_TO_RUN)} of {{who}} when the turn began."
        raise Refusal("move.run", reason, model.id)


def plan_move(state: State, model: Model, order: Move) -> MovePlan:
    if order.run:
        check_can_run(state, model)
    ground, budget = surface(state, model), allowance(state, model, order.run)
    goal = _goal(model, ground, order)
    route = _route(model, ground, goal, order, budget)
    accept = out_of_contact(state, model)
    arrival = go_along(ground, route, budget, accept)
    if order.facing is not None:
        turned = next(filter(accept, ground.stands(arrival.route.end, order.facing)), arrival.base)
        arrival = Arrival(arrival.route, turned)
    arrived = route.cost - arrival.route.cost <= LEEWAY
    if not (arrived or order.toward or order.leave):
        _check_stopping_place(state, model, ground, goal)
    leaves = order.leave and route.cost <= budget + LEEWAY
    if leaves and not arrived and route.cost - arrival.route.cost > model.placed.extent:
        raise Refusal("move.leave", "There is no room at the edge there.", model.id)
    return MovePlan(model, arrival, budget, order.run, leaves)


def check_can_take_lead(state: State, model: Model) -> None:
    check_free_to_move(state, model)
    check_can_walk(state, model)
    if not leading.has_free_hand(state, model):
        raise Refusal("lead.one", "{who} can lead only one animal.", model.id)
    if not any(leading.is_free_for(state, animal, model) for animal in state.on_table()):
        raise Refusal("lead.one", "There is no unled animal to lead.", model.id)


def plan_take_lead(state: State, model: Model, order: TakeLead) -> MovePlan:
    animal = on_table(state, order.animal)
    if not leading.is_free_for(state, animal, model):
        raise Refusal("lead.one", "{whom} is not an unled animal.", model.id, animal.id)
    if not leading.can_lead(state, model, animal):
        raise Refusal("lead.string", "{whom} cannot join the string of {who}.", model.id, animal.id)
    if order.run:
        check_can_run(state, model)
    budget = allowance(state, model, order.run)
    arrival = approach(surface(state, model), animal.id, budget, LOW_BARRIER, out_of_contact(state, model))
    if arrival is None:
        raise Refusal(
            "lead.one", f"{{who}} cannot reach {{whom}} with {inches(budget)}.", model.id, animal.id
        )
    return MovePlan(model, arrival, budget, order.run, animal=animal.id)


def _gait(model: Model, run: bool) -> tuple[str, str]:
    if model.is_down:
        return "move.crawl", "crawls"
    if run:
        return "move.run", "gallops" if model.mount else "runs"
    return "move.walk", "rides" if model.mount else "walks"


def _check_can_crawl(state: State, model: Model) -> None:
    for enemy in standing_opponents(state, model):
        if len(opponents(state, enemy)) == 1:
            raise Refusal(
                "move.crawl", "{who} cannot crawl away: {whom} has nobody else to fight.", model.id, enemy.id
            )


def _goal(model: Model, ground: Ground, order: Move) -> Point:
    table, radius = ground.table, model.placed.radius
    if order.leave:
        return table.clamped(offset(order.to, *nearest_edge(table, order.to)), radius)
    inside = table.clamped(order.to, radius)
    if order.toward:
        return nearest_footing(ground, inside) or inside
    if inside != order.to:
        raise Refusal("move.walk", "That is off the table.", model.id)
    _check_room_for_centre(model, ground, order.to)
    return order.to


def _check_room_for_centre(model: Model, ground: Ground, goal: Point) -> None:
    centre = replace(ground.posed(goal, 0), spine=0.0)
    if ground.fits(centre):
        return
    thing = ground.in_the_way(centre)
    if thing is None:
        raise Refusal("move.walk", "{who} must climb or jump to get down.", model.id)
    if thing.terrain is None:
        raise Refusal("move.walk", "{whom} is in the way: bases never overlap.", model.id, thing.piece)
    if thing.terrain.indoors:
        raise Refusal("mount.indoors", "Nobody rides indoors.", model.id)
    climbs = thing.terrain.has_footing and (not model.mount or trait(model, On.WALL_WALK))
    advice = " To get on top, he must touch it and then climb." if climbs else ""
    raise Refusal(
        "move.walk", f"{{who}} cannot stand in the {literal(thing.terrain.label)}.{advice}", model.id
    )


def _route(model: Model, ground: Ground, goal: Point, order: Move, budget: float) -> Route:
    rule, _ = _gait(model, order.run)
    route = None if order.toward else find_route(ground, goal, budget, order.via)
    route = route or find_route(ground, goal, float("inf") if order.toward else budget + DETOUR, order.via)
    if route is None:
        raise Refusal(rule, "{who} has no way there.", model.id)
    if route.cost > budget + LEEWAY and not order.toward:
        reason = f"That is {inches(route.cost)} away, and {{who}} has {inches(budget)}."
        raise Refusal(rule, reason, model.id, evidence=(Trail(model.id, route.points, Manner.WALK),))
    return route


def _check_stopping_place(state: State, model: Model, ground: Ground, goal: Point) -> None:
    """A long base that will not fit simply stops short. For anything else, the player is told."""
    for base in ground.stands(goal, 0):
        check_clear_of_enemies(state, model, base, "move.walk")
        if not with_room(state, model)(base):
            raise Refusal("lead.one", "There is no room there for the animal that {who} leads.", model.id)
