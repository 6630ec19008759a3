"""What one warrior does with his move."""

import math
from collections.abc import Iterator

from game.ai.chooser import Candidate
from game.ai.skirmish import firing, horsemanship, mounting, perching, scaling
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.jobs import HOMEWARD, RUNNERS, Errand, Job
from game.ai.skirmish.spots import Survey, urgency
from game.ai.skirmish.ways import WALKING_PENALTY, can_ride_to, inches_to, on_foot
from game.engine.requests import Choose, Refusal
from game.rules.skirmish import moving, orders, vetting
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import is_engaged, surface
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.moving import MovePlan
from game.rules.skirmish.standing import trait
from game.scenarios.skirmish.parts.carrying import COUNTER_RADIUS
from game.table.bases import CONTACT
from game.table.geometry import Point, between, heading, length, nearest_on_line, offset
from game.table.paths import simple_way

DECISIVE = 10.0  # for what his errand has been leading up to
WORTH_MOVING = 0.03
SHUFFLE, WORTH_A_SHUFFLE = 2.0, 0.25  # a step shorter than this needs a better reason
LEAST_PROGRESS = 0.2  # the share of a turn's run that a move must be worth, for one who is no runner
SPOTS_TRIED, SPOTS_FOR_THE_REST = 3, 2  # for a runner, and for anyone else
OVERSHOOT = 1.0  # he aims this far beyond his move, to lose nothing to the grain of the atlas
NEAR_ENOUGH = 1.6  # to the spot that he aimed at
DETOUR = 2.0  # how much longer than his move a way may be
CORNERS_TRIED = 4
SIDES_OF_A_COUNTER = (0, 90, -90, 180)
ON_THE_MOVE = 0.5  # the share of a shot that a Horse Archer loses by moving
AT_THE_DOOR = 2.5
WINDING = 1.15  # how much longer than the straight line a short way is likely to be


class March:
    def __init__(self, aims: Aims, model: Model, choose: Choose) -> None:
        self.aims, self.state, self.model, self.choose = aims, aims.state, model, choose
        self.errand = aims.errand(model)
        self.urgency = urgency(aims, self.errand.job)
        self.can_run = not vetting.why_not(self.state, model, moving.check_can_run)
        self.budget = moving.allowance(self.state, model, self.can_run)

    def candidates(self) -> Iterator[Candidate]:
        if not self.model.kit.has(On.TRICK_RIDING):
            yield from self._moves()
            return
        moves = sorted(self._moves(), key=lambda move: -move.score)
        yield from moves
        plan = next(filter(None, (self._plan(move.answer) for move in moves)), None)
        if isinstance(plan, MovePlan) and not plan.leaves:
            yield from horsemanship.trick_ride(self.aims, self.model, plan.arrival.base)

    def _moves(self) -> Iterator[Candidate]:
        """Staying is always among them, so that every warrior is dealt with once."""
        model, job, hold = self.model, self.errand.job, orders.Hold(self.model.id)
        if job is Job.SEARCH or (job not in RUNNERS and (model.is_down or is_engaged(self.state, model))):
            yield Candidate(hold, DECISIVE, job.value if job is Job.SEARCH else "stays in the fight")
            yield Candidate(orders.Hide(model.id), DECISIVE + (job is Job.SEARCH), "keeps out of sight")
            return
        moves = list(self._ways_to_go())
        yield self._stand(max((move.score for move in moves), default=0.0))
        yield from moves

    def _ways_to_go(self) -> Iterator[Candidate]:
        model = self.model
        yield from horsemanship.vaults(self.aims, model)
        if model.placed.aloft:
            staying = perching.staying_up(self.aims, model)
            yield from [staying] if staying else scaling.descents(self.aims, model, self.errand)
            return
        if scaling.walks_walls(model):
            yield from scaling.ascents(self.state, model, self.errand)
        yield from perching.ascents(self.aims, model)
        if model.has(Mark.WALKED):
            return
        if decisive := next(filter(self._plan, self._decisive_orders()), None):
            yield Candidate(decisive, DECISIVE, self.errand.job.value)
            return
        yield from mounting.changes_of_seat(self.aims, model, self.budget, self.can_run)
        yield from self._advances()

    def _stand(self, to_beat: float) -> Candidate:
        model, hold = self.model, orders.Hold(self.model.id)
        weight = self.aims.temper.marksmanship * (ON_THE_MOVE if trait(model, On.HORSE_ARCHER) else 1.0)
        may_shoot = self.errand.job not in RUNNERS
        if may_shoot and (shot := firing.likely_shot(self.aims, model, (to_beat - WORTH_MOVING) / weight)):
            return Candidate(hold, WORTH_MOVING + shot * weight, "stands to shoot")
        return Candidate(hold, WORTH_MOVING, "stays, unless a move gains more")

    def _plan(self, order: object) -> object:
        try:
            return self.choose.plan(order)
        except Refusal:
            return None

    def _move(self, to: Point, via: tuple[Point, ...] = (), inches: float | None = None) -> orders.Move:
        """At a walk if that will do, which leaves him free to shoot."""
        inches = inches or (math.inf if via else math.dist(self.model.at, to))
        far = inches * WINDING > moving.allowance(self.state, self.model)
        return orders.Move(self.model.id, to, via, run=self.can_run and far, toward=True)

    def _decisive_orders(self) -> Iterator[orders.ModelOrder]:
        state, model, goal = self.state, self.model, self.errand.goal
        if self.errand.job not in RUNNERS:
            return
        to_go = inches_to(state, model, goal)
        nearest = sorted(goal, key=lambda point: math.dist(point, model.at))
        if self.errand.animal is not None:
            yield from (orders.TakeLead(model.id, self.errand.animal, run) for run in (False, True))
        elif self.errand.job in HOMEWARD:
            for way_out in nearest[:SPOTS_TRIED] if to_go <= self.budget + OVERSHOOT else ():
                if self.aims.scores_by(model, way_out):
                    yield orders.Move(model.id, way_out, run=self.can_run, leave=True)
        elif model.mount and not can_ride_to(state, model, goal):
            yield from self._last_of_the_ride(nearest[0], to_go)
        elif to_go <= self.budget + OVERSHOOT:
            tries = (
                self._snatches(nearest, to_go) if self.errand.job is Job.FETCH else [self._move(nearest[0])]
            )
            yield from (order for order in tries if self._passes_over(order, nearest[0]))

    def _passes_over(self, order: orders.Move, point: Point) -> bool:
        plan = self._plan(order)
        if not isinstance(plan, MovePlan) or plan.arrival.route.cost < self.model.placed.radius / 2:
            return False
        passes_at, _ = nearest_on_line(point, plan.arrival.route.points)
        return math.dist(point, passes_at) <= self.model.placed.radius + COUNTER_RADIUS

    def _last_of_the_ride(self, goal: Point, to_go: float) -> Iterator[orders.ModelOrder]:
        """Up to the door, and then off."""
        state, model = self.state, self.model
        survey = Survey(self.aims, model, self.errand)
        atlas = survey.atlas
        cells, _ = atlas.around(atlas.cells(model.at), self.budget + OVERSHOOT)
        if not cells.size:
            return
        walk = inches_to(state, on_foot(model), (goal,), model.at)
        costs = survey.field[cells] + atlas.tie_breaks(cells, model.at, self.aims.hand)
        door = atlas.points[cells[costs.argmin()]]
        last_walk = inches_to(state, on_foot(model), (goal,), door)
        if walk - last_walk < AT_THE_DOOR / WALKING_PENALTY or to_go == math.inf:
            yield orders.Dismount(model.id, goal)
        elif atlas.read(survey.field, door) >= last_walk * WALKING_PENALTY - CONTACT:
            ride = self._move(between(door, goal, min(1.0, OVERSHOOT / math.dist(door, goal))))
            plan = self._plan(ride)
            if (
                isinstance(plan, MovePlan)
                and plan.arrival.route.cost <= moving.allowance(state, model) + AT_THE_DOOR
            ):
                yield orders.RunningDismount(model.id, ride.to, toward=goal)
            gets_nearer = isinstance(plan, MovePlan) and plan.arrival.route.cost >= AT_THE_DOOR / 2
            yield ride if gets_nearer else orders.Dismount(model.id, goal)

    def _snatches(self, counters: list[Point], to_go: float) -> Iterator[orders.Move]:
        """Over the heap, and on toward home with what is left of the move; or else just to touch it."""
        model, aims = self.model, self.aims
        heap = [at for at in counters if math.dist(at, counters[0]) <= 2 * model.placed.radius]
        middle = sum(x for x, _ in heap) / len(heap), sum(y for _, y in heap) / len(heap)
        survey = Survey(aims, model, Errand(Job.CARRY, aims.exits(model.side)))
        cells, _ = survey.atlas.around(survey.atlas.cells(middle), math.ceil(self.budget - to_go + OVERSHOOT))
        yield from (self._move(spot.at, (middle,)) for spot in survey.best_of(cells, 1))
        yield self._move(middle)
        near_side = heading(counters[0], model.at)
        for turn in SIDES_OF_A_COUNTER:
            yield self._move(offset(counters[0], near_side + turn, model.placed.radius + COUNTER_RADIUS / 2))

    def _advances(self) -> Iterator[Candidate]:
        """The best spot that he really gets to. The atlas does not know who is in the way."""
        model, job = self.model, self.errand.job
        survey = Survey(self.aims, model, self.errand)
        atlas = survey.atlas
        if atlas.read(survey.field, model.at) == math.inf:
            yield Candidate(self._move(self.errand.goal[0]), self.urgency, job.value)
            return
        cells, _ = atlas.around(atlas.cells(model.at), self.budget + OVERSHOOT)
        for spot in survey.best_of(cells, SPOTS_TRIED if job in RUNNERS else SPOTS_FOR_THE_REST):
            if spot.gain <= self._worth_moving(spot.at):
                return
            if not (order := self._move_to(spot.at)) or not isinstance(plan := self._plan(order), MovePlan):
                continue
            short = math.dist(plan.arrival.base.at, spot.at)
            if short <= NEAR_ENOUGH:
                yield Candidate(order, spot.gain, job.value)
                return
            share = max(0.5 * plan.arrival.route.cost / self.budget, 1 - short / math.dist(model.at, spot.at))
            yield Candidate(order, spot.gain * share, f"{job.value}, the long way round")

    def _worth_moving(self, spot: Point) -> float:
        if self.errand.job in RUNNERS or (
            self.errand.job is Job.HOLD and not self.aims.posts.is_at_post(self.model)
        ):
            return WORTH_MOVING
        if math.dist(self.model.at, spot) < SHUFFLE:
            return WORTH_A_SHUFFLE
        return max(WORTH_MOVING, LEAST_PROGRESS * self.urgency)

    def _move_to(self, spot: Point) -> orders.Move | None:
        """The search for a long way round a crowd is dear, and is made only for a runner."""
        if self.errand.job in RUNNERS:
            return self._move(spot)
        line = simple_way(surface(self.state, self.model), spot, self.budget + DETOUR, CORNERS_TRIED)
        return self._move(spot, tuple(line[1:-1]), length(line)) if line else None
