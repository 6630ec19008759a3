"""Climbing, jumping and falling."""

import math

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import D3
from game.engine.readings import Total
from game.engine.requests import Modifier, Refusal, Roll, Step
from game.rules.common.words import inches
from game.rules.skirmish import casualties
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import initiative_test
from game.rules.skirmish.ground import LOW_BARRIER, mover
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.orders import Climb, JumpDown, JumpGap
from game.rules.skirmish.readiness import check_clear_of_enemies, check_free_to_move
from game.rules.skirmish.standing import fighter, speed, trait
from game.rules.skirmish.state import State
from game.rules.skirmish.travel import hop, travel
from game.rules.skirmish.wounds import Blow, Harm, lose_control, suffer
from game.table import ledges
from game.table.bases import Base
from game.table.contact import nearest_footing
from game.table.evidence import Manner
from game.table.geometry import Point
from game.table.paths import LEEWAY
from game.table.surfaces import Ground, Tops

HIGHEST_JUMP = 6.0
WIDEST_JUMP = 3.0
INCHES_A_TEST = 2.0
SPIDER_JUMP = 2.0


class Feat(Struct, frozen=True):
    """A climb or a jump: some Initiative tests, and where he ends if he passes them all or does not."""

    rule: str
    model: Model
    deed: str
    tests: int
    lands: Base
    falls_to: Base | None  # with none, a failure leaves him where he is
    cost: float = 0.0

    def carry_out(self, state: State) -> Step[State]:
        state, _ = yield from self.attempted(state)
        return state

    def attempted(self, state: State) -> Step[tuple[State, bool]]:
        model = replace(self.model, spent=self.model.spent + self.cost / max(1, speed(state, self.model)))
        for _ in range(self.tests):
            if not (yield from initiative_test(fighter(state, model), self.rule, f"to {self.deed}")):
                return (yield from self._fail(state, model.marked(Mark.HALTED, Mark.MOVED))), False
        text = f"{{who}} manages to {self.deed}." if self.tests else f"{{who}} needs no test to {self.deed}."
        onward = model.unmarked(Mark.WALKED)
        return (yield from travel(state, onward, hop(model, self.lands), Manner.LEAP, self.rule, text)), True

    def _fail(self, state: State, model: Model) -> Step[State]:
        if self.falls_to is None:
            return (yield from state.after(self.rule, model.id, f"{{who}} fails to {self.deed}.", model))
        if not model.mount:
            return (yield from fall(state, model, self.falls_to))
        state = yield from travel(
            state, model, hop(model, self.lands), Manner.LEAP, self.rule, "{who} lands badly."
        )
        model, cause = state.models[model.id], Modifier(self.rule, 0, "A bad landing")
        harm = yield from lose_control(fighter(state, model), Harm(model.wounds), cause)
        return (yield from casualties.apply(state, model, harm))


def fall(state: State, model: Model, to: Base) -> Step[State]:
    drop = model.placed.level - to.level
    state = yield from travel(
        state, model, hop(model, to), Manner.FALL, "move.fall", f"{{who}} falls {inches(drop)}."
    )
    return (yield from hit_the_ground(state, state.models[model.id], drop))


def hit_the_ground(state: State, model: Model, drop: float) -> Step[State]:
    hits = yield Roll("move.fall", model.id, "hits from the fall", D3, Total())
    source = (Modifier("move.fall", 0, "A fall: no save, no critical"),)
    ground = Blow(None, max(1, int(drop + LEEWAY)), source, allows_save=False, can_be_critical=False)
    harm = yield from suffer(fighter(state, model), [ground] * hits, state.options)
    return (yield from casualties.apply(state, model, harm))


def jump_down(model: Model, below: Base) -> Feat:
    drop = model.placed.level - below.level
    rule = _check_jump(model, "move.jump-down", "drop", drop, HIGHEST_JUMP)
    tests = 1 if model.mount else tests_for(drop)
    return Feat(rule, model, f"jump down {inches(drop)}", tests, below, below)


def tests_for(drop: float) -> int:
    return int((drop + LEEWAY) // INCHES_A_TEST)


def _check_jump(model: Model, rule: str, what: str, size: float, most: float) -> str:
    """The rule that governs a jump. The only rider who gets aloft is a spider's, and it has its own."""
    if model.mount:
        rule, most = "beast.spider-jump", SPIDER_JUMP
    if size > most + LEEWAY:
        raise Refusal(rule, f"The {what} is {inches(size)}, and {inches(most)} is the most.", model.id)
    return rule


def check_can_climb(state: State, model: Model) -> None:
    check_free_to_move(state, model)
    walks_walls = trait(model, On.WALL_WALK)
    if model.mount and not walks_walls:
        raise Refusal("mount.leap", "A rider cannot climb.", model.id)
    if model.kit.species or state.led_by(model):
        raise Refusal("move.climb", "Animals cannot climb.", model.id)
    if model.has(Mark.MOVED) and not walks_walls:
        raise Refusal("move.climb", "A climb must begin the move.", model.id)
    if not _climbs(state, model, model.at):
        raise Refusal("move.climb", "{who} touches no wall with room to stand on.", model.id)


def plan_climb(state: State, model: Model, order: Climb) -> Feat:
    end = min(_climbs(state, model, order.toward), key=lambda base: math.dist(base.at, order.toward))
    rise = end.level - model.placed.level
    if abs(rise) > allowance(state, model) + LEEWAY:
        reason = f"The wall is {inches(abs(rise))} high, and {{who}} has {inches(allowance(state, model))}."
        raise Refusal("move.climb", reason, model.id)
    check_clear_of_enemies(state, model, end)
    deed = f"climb {'up' if rise > 0 else 'down'} {inches(abs(rise))}"
    if walks_walls := trait(model, On.WALL_WALK):
        return Feat(walks_walls.rule, model, deed.replace("climb", "walk"), 0, end, None, cost=abs(rise))
    return Feat("move.climb", model, deed, 1, end, None if rise > 0 else end, cost=abs(rise))


def check_can_jump(state: State, model: Model) -> None:
    check_free_to_move(state, model)
    if not model.placed.aloft:
        raise Refusal("move.jump-down", "{who} is not up on a wall or roof.", model.id)


def plan_jump_down(state: State, model: Model, order: JumpDown) -> Feat:
    below = ledges.landing_toward(state.table, mover(state, model), order.toward)
    if below is None:
        raise Refusal("move.jump-down", "{who} must stand at the brink, with room below.", model.id)
    check_clear_of_enemies(state, model, below)
    return jump_down(model, below)


def plan_jump_gap(state: State, model: Model, order: JumpGap) -> Feat:
    beyond = next(iter(Tops(state.table, mover(state, model)).stands(order.to, model.placed.facing)), None)
    if beyond is None:
        raise Refusal("move.jump-gap", "There is no footing there.", model.id)
    feat = jump_gap(state, model, beyond, allowance(state, model))
    check_clear_of_enemies(state, model, beyond)
    return feat


def jump_gap(state: State, model: Model, beyond: Base, budget: float) -> Feat:
    table, jumper = state.table, mover(state, model)
    if abs(beyond.level - model.placed.level) > jumper.clears:
        raise Refusal("move.jump-gap", "There is no footing there, level with {who}.", model.id)
    found = ledges.widest_gap(table, jumper, model.at, beyond.at)
    if found is None or not found[0]:
        raise Refusal("move.jump-gap", "There is no open gap between here and there.", model.id)
    width, middle = found
    rule = _check_jump(model, "move.jump-gap", "gap", width, WIDEST_JUMP)
    if (cost := math.dist(model.at, beyond.at)) > budget + LEEWAY:
        raise Refusal(rule, f"That is {inches(cost)} away, and {{who}} has {inches(budget)}.", model.id)
    ground = Ground(table, jumper)
    below = ground.posed(nearest_footing(ground, middle) or middle, model.placed.facing)
    return Feat(rule, model, f"jump a gap of {inches(width)}", 1, beyond, below, cost)


def _climbs(state: State, model: Model, toward: Point) -> list[Base]:
    """A spider may stand on a wall that it could also leap."""
    table, climber = state.table, replace(mover(state, model), clears=LOW_BARRIER)
    below = ledges.landing_toward(table, climber, toward) if model.placed.aloft else None
    return [*ledges.tops_beside(table, climber), *filter(None, [below])]
