"""Up onto a roof for what can be done from there: shots over the streets, and dives on whoever passes."""

import math
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.ai.chooser import Candidate
from game.ai.skirmish import fighting, firing, scaling
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.horsemanship import nimbleness
from game.ai.skirmish.jobs import RUNNERS, Job
from game.ai.skirmish.threats import longest_shot
from game.ai.skirmish.ways import pace
from game.rules.skirmish import heights, moving, orders
from game.rules.skirmish.approach import DIVE
from game.rules.skirmish.ground import LOW_BARRIER, mover
from game.rules.skirmish.model import LASTING, Mark, Model
from game.rules.skirmish.standing import speed
from game.table.bases import Base
from game.table.geometry import Point, centroid, heading, offset
from game.table.ledges import FOOTHOLD, brink_of
from game.table.space import Layer
from game.table.surfaces import Tops
from game.table.terrain import Battlefield
from game.table.things import Thing

AT_LEISURE = (Job.GUARD, Job.HUNT, Job.FIGHT)
TURNS_ALOFT = 3.0  # that a perch is likely to serve, with nobody able to charge him there
PASSES_BELOW = 0.5  # the chance that an enemy who could come within a dive does
REFUGE, MOST_CHARGERS = 0.25, 2  # to a spider, which comes and goes freely, from each who could charge it
WORTH_A_PERCH = 0.1
NEXT_TURN = 0.7  # the share of a perch's worth that is left if he cannot go up at once
WAY_DOWN = 0.15  # the chance that he will have to risk it
NEAR = 5.0  # how far a footman will go for a roof
STEP = 1.0  # along a roof, the least that is worth taking


def ascents(aims: Aims, model: Model) -> Iterator[Candidate]:
    """To the nearest perch, and up it."""
    if (perch := _nearest_perch(aims, model)) is None or (post := _post(aims, model, perch)) is None:
        return
    state, is_spider = aims.state, scaling.walks_walls(model)
    if (gain := _worth_of(aims, model.standing_on(post), perch)) < WORTH_A_PERCH:
        return
    gain -= WAY_DOWN * scaling.risk_of_descent(aims, model)
    if (top := scaling.climbs_to(state, model, post.at)) and top.level == perch.top:
        chance = 1.0 if is_spider else nimbleness(state, model)
        score = gain * (chance + (1 - chance) * NEXT_TURN)
        yield Candidate(orders.Climb(model.id, post.at), score, "climbs to a perch")
    elif not model.has(Mark.WALKED) and (order := scaling.to_foot_of(state, model, perch, model.at)):
        at_once = is_spider and math.dist(model.at, order.to) + perch.top <= moving.allowance(
            state, model, order.run
        )
        if at_once or _chargers_at(aims, order.to) <= _chargers_at(aims, model.at):
            yield Candidate(order, gain * (1.0 if at_once else NEXT_TURN), "makes for a perch")


def staying_up(aims: Aims, model: Model) -> Candidate | None:
    """For one aloft, if his perch still serves: where he is, or at its edge toward the enemy."""
    state = aims.state
    perch = Tops(state.table, mover(state, model)).top_at(model.at)
    if perch is None or aims.errand(model).job in RUNNERS:
        return None
    here, post = _worth_of(aims, model, perch), _post(aims, model, perch)
    if post and math.dist(model.at, post.at) > STEP and not model.has(Mark.WALKED):
        there = _worth_of(aims, model.standing_on(post), perch)
        if there >= WORTH_A_PERCH and there > here + WORTH_A_PERCH / 2:
            return Candidate(orders.Move(model.id, post.at, toward=True), there, "goes to the edge")
    return Candidate(orders.Hold(model.id), here, "keeps to his perch") if here >= WORTH_A_PERCH else None


def _nearest_perch(aims: Aims, model: Model) -> Thing | None:
    """A roof within his move; or for a spider, a wall that is low enough to pounce from."""
    state, is_spider = aims.state, scaling.walks_walls(model)
    if not (is_spider or _is_near_a_roof(state.setting.battlefield, model.at)):
        return None
    cannot_climb = (model.mount and not is_spider) or model.kit.species or state.led_by(model)
    if cannot_climb or model.is_down or aims.errand(model).job not in AT_LEISURE:
        return None
    stride = speed(state, model)
    for thing in state.table.near(model.at, stride + model.placed.radius, Layer.SOLIDS):
        rise = thing.top - model.placed.level
        if not (thing.terrain and thing.terrain.has_footing and LOW_BARRIER < rise <= stride):
            continue
        if thing.terrain.roofed or (is_spider and rise <= heights.SPIDER_JUMP):
            return thing
    return None


def _post(aims: Aims, model: Model, perch: Thing) -> Base | None:
    """The place on a perch that is nearest to the enemy who matters most, if any is near enough to matter."""
    state = aims.state
    reach = max(longest_shot(state, model), pace(state, model)) + speed(state, model)
    near = [enemy for enemy in state.enemies(model) if math.dist(enemy.at, model.at) <= reach]
    if not near:
        return None
    mark = min(near, key=lambda enemy: (-aims.stake(enemy), math.dist(enemy.at, model.at)))
    brink = brink_of(perch, mark.at)
    at = offset(brink, heading(brink, centroid(perch.core)), FOOTHOLD)
    return next(Tops(state.table, mover(state, model)).stands(at, heading(at, mark.at)), None)


def _worth_of(aims: Aims, aloft: Model, perch: Thing) -> float:
    """In the turns to come: his shots, a dive on one who could pass beneath, and a spider's safety."""
    aloft = replace(aloft, marks=aloft.marks & LASTING)
    state, drop = aims.state, perch.top - aims.state.table.ground_level(aloft.at)
    passers = (
        enemy
        for enemy in state.enemies(aloft)
        if not enemy.placed.aloft and math.dist(enemy.at, aloft.at) <= pace(state, enemy) + DIVE
    )
    prey = min(passers, key=lambda enemy: (-aims.stake(enemy), math.dist(enemy.at, aloft.at)), default=None)
    dive = max(0.0, fighting.dive_from(aims, aloft, drop, prey)) if prey else 0.0
    refuge = REFUGE * min(MOST_CHARGERS, _chargers_at(aims, aloft.at)) * scaling.walks_walls(aloft)
    return TURNS_ALOFT * firing.likely_shot(aims, aloft) + PASSES_BELOW * dive + refuge * aims.caution


def _is_near_a_roof(battlefield: Battlefield, point: Point) -> bool:
    return any(math.dist(point, middle) <= radius + NEAR for middle, radius in _roofs(battlefield))


@lru_cache(maxsize=8)
def _roofs(battlefield: Battlefield) -> list[tuple[Point, float]]:
    """The circle round each."""
    roofs = [(centroid(each.outline), each.outline) for each in battlefield.terrain if each.roofed]
    return [(middle, max(math.dist(middle, corner) for corner in outline)) for middle, outline in roofs]


def _chargers_at(aims: Aims, point: Point) -> int:
    return sum(math.dist(threat.at, point) <= threat.reach for threat in aims.fray.threats)
