"""Stone throwers and cannon."""

import math

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import AIMING, ARTILLERY, D6
from game.engine.readings import AtLeast, Chart, Row
from game.engine.requests import Event, Roll, Step
from game.rules.battle import blasts, casualties
from game.rules.battle.catalogue import Engine, Source
from game.rules.battle.evidence import Arc, Flight
from game.rules.battle.orders import Bombard
from game.rules.battle.pieces import Mark, Piece
from game.rules.battle.shooting import check_may_shoot
from game.rules.battle.sight import in_arc, view_of_spot
from game.rules.battle.state import State
from game.rules.battle.targets import check_fair_game
from game.rules.battle.units import Unit
from game.rules.battle.wounding import Hit, Toll
from game.rules.common.rolls import scatter_roll
from game.rules.common.words import counted, inches
from game.table.block_space import BLOCK_CLEARS
from game.table.geometry import Point, between, heading, offset, on_grain
from game.table.space import Layer
from game.table.templates import disc

RULES = {Source.STONE: "battle.stone-thrower", Source.BALL: "battle.cannon"}
STONE_TEMPLATE = 3.0
SCATTER_HIT = AtLeast(5, "Hit", "Scatters")  # two faces of six
USUAL_SHORTFALL = 8.0  # a gunner aims this far short, for the ball to land just before its mark
WRECKED = 0

ARTILLERY_DIE: Chart[int | None] = Chart(
    (*(Row[int | None](face, 2 * face, f"{2 * face} in") for face in range(1, 6)), Row(6, None, "Misfire"))
)
MISFIRE = Chart(
    (Row(1, WRECKED, "Wrecked"), Row(3, 2, "Silent this turn and next"), Row(6, 1, "Silent this turn"))
)


class BombardPlan(Struct, frozen=True):
    """`mark` is a character whom it is meant for."""

    unit: int
    engine: Engine
    muzzle: Point
    spot: Point
    mark: int | None = None

    @property
    def rule(self) -> str:
        return RULES[self.engine.shot]

    @property
    def hit(self) -> Hit:
        engine = self.engine
        return Hit(self.rule, self.unit, engine.strength, engine.shot, (), engine.wounds, engine.allows_saves)

    def beyond(self, distance: float) -> Point:
        return on_grain(offset(self.spot, heading(self.muzzle, self.spot), distance))

    def carry_out(self, state: State) -> Step[State]:
        text = f"{{who}} aims at a spot {inches(math.dist(self.muzzle, self.spot))} off."
        aimed = aimed_at(state, state.units[self.unit], self.spot)
        state = yield from state.after(self.rule, self.unit, text, Flight(self.muzzle, self.spot), *aimed)
        if self.mark is not None:
            text = "{who} may aim at {whom}, whoever stands by him."
            yield Event("character.cannon-aim", self.unit, text, self.mark)
        return (yield from (_lob if self.engine.shot is Source.STONE else _fire)(state, self))


def plan_bombard(state: State, unit: Unit, order: Bombard) -> BombardPlan:
    engine = unit.lead.kit.breed.engine
    if engine is None or engine.shot not in RULES:
        raise state.refusal("battle.shoot", "{who} [is|are] no stone thrower or cannon.", unit.id)
    rule, muzzle = RULES[engine.shot], on_grain(unit.block.centre)
    check_may_shoot(state, unit, rule)
    mark = aim_of(state, unit, order.at, order.target, rule)
    spot, distance = mark, math.dist(muzzle, mark)
    if order.at is None and engine.shot is Source.BALL:
        distance = max(unit.block.radius, distance - USUAL_SHORTFALL)
        spot = on_grain(offset(muzzle, heading(muzzle, mark), distance))
    if not (least := max(engine.least, unit.block.depth / 2)) <= distance <= engine.range:
        text = f"That is {inches(distance)} off, and {{who}} can shoot from {least:g} to {engine.range} in."
        raise state.refusal(rule, text, unit.id)
    if engine.shot is Source.BALL and not (sight := view_of_spot(state, unit, spot)).seen:
        raise state.refusal(rule, "{who} cannot see that spot.", unit.id, None, sight.line)
    standing_there = blasts.along(state, mark, mark, unit.id)
    marked = (each for caught in standing_there for each in _characters_on(state, caught.piece))
    return BombardPlan(unit.id, engine, muzzle, spot, next((each.id for each in marked), None))


def aim_of(state: State, unit: Unit, at: Point | None, target: int | None, rule: str) -> Point:
    """The point that an order means. It may not be on a friend, or on a melee."""
    if at is None:
        if target is None:
            raise state.refusal(rule, "{who} must be given a spot or a target.", unit.id)
        at = check_fair_game(state, unit, target, rule).place_of(state.pieces[target]).centre
    if not state.table.holds(at):
        raise state.refusal(rule, "{who} must aim at a spot on the table.", unit.id)
    for other in state.units.values():
        if not other.block.distance_to(at):
            check_fair_game(state, unit, other.id, rule)
    if not in_arc(unit, at):
        arc = Arc(unit.block, round(math.dist(unit.block.at, at)))
        raise state.refusal("battle.move", "That spot is outside the front arc of {who}.", unit.id, None, arc)
    return on_grain(at)


def aimed_at(state: State, unit: Unit, spot: Point) -> tuple[Piece, ...]:
    """Having shot. One that turns freely has turned to do so, if there is room to."""
    turned = unit.block.centred(unit.block.centre, heading(unit.block.centre, spot))
    can_turn = unit.turns_freely and not unit.guests and state.table.fits(turned, (unit.id,))
    return unit.moved(turned if can_turn else unit.block, Mark.SHOT)


def artillery_roll(rule: str, machine: int, purpose: str) -> Roll:
    return Roll(rule, machine, f"artillery die, {purpose}", ARTILLERY, ARTILLERY_DIE)


def misfire(state: State, id: int, rule: str) -> Step[State]:
    turns = yield Roll(rule, id, "misfire", D6, MISFIRE)
    if turns == WRECKED:
        state = yield from state.after(rule, id, "{who} misfires, and tears itself apart.")
        return (yield from casualties.apply(state, [Toll(id, state.pieces[id].wounds)], id))
    text = "{who} misfires, and is silent this turn" + (" and next." if turns > 1 else ".")
    return (yield from state.after(rule, id, text, replace(state.pieces[id], silent=turns)))


def ball_stops(state: State, muzzle: Point, end: Point) -> Point:
    """At the first high wall or building on its way."""
    walls = state.table.entries(muzzle, end, Layer.SOLIDS)
    share = next(
        (share for share, thing in walls if thing.terrain and thing.terrain.height > BLOCK_CLEARS), 1.0
    )
    return on_grain(between(muzzle, end, share))


def _lob(state: State, plan: BombardPlan) -> Step[State]:
    rule, id, lands = plan.rule, plan.unit, plan.spot
    on_the_spot = yield Roll(rule, id, "scatter die", AIMING, SCATTER_HIT)
    if (distance := (yield artillery_roll(rule, id, "for scatter"))) is None:
        return (yield from misfire(state, id, rule))
    if not on_the_spot:
        lands = on_grain(offset(plan.spot, (yield scatter_roll(rule, id)), distance))
    outline = disc(lands, STONE_TEMPLATE)
    caught, centre = blasts.under(state, outline), blasts.along(state, lands, lands)[:1]
    caught = [each for each in caught if all(each.base != middle.base for middle in centre)]
    fall = "lands on the spot" if on_the_spot else f"scatters {distance} in"
    text = f"The stone {fall}, {blasts.tally([*centre, *caught])}."
    shown = Flight(plan.muzzle, plan.spot, lands), blasts.drawn(outline, [*centre, *caught])
    state = yield from state.after(rule, id, text, *shown)
    state = yield from blasts.strike_all(state, centre, replace(plan.hit, strength=plan.engine.centre))
    return (yield from blasts.strike_all(state, caught, plan.hit))


def _fire(state: State, plan: BombardPlan) -> Step[State]:
    rule, id = plan.rule, plan.unit
    if (overshoot := (yield artillery_roll(rule, id, "beyond the spot"))) is None:
        return (yield from misfire(state, id, rule))
    lands = plan.beyond(overshoot)
    if (stopped := ball_stops(state, plan.muzzle, lands)) != lands:
        flight = Flight(plan.muzzle, plan.spot, stopped)
        return (yield from state.after(rule, id, "A wall stops the ball.", flight))
    bounce = yield artillery_roll(rule, id, "for the bounce")
    end = ball_stops(state, plan.muzzle, plan.beyond(overshoot + (bounce or 0)))
    caught = blasts.along(state, lands, end, id)
    how = f"bounces {inches(math.dist(lands, end))}" if bounce else "sticks there"
    struck = counted(len(caught), "model") if caught else "nobody"
    text = f"The ball lands {overshoot} in beyond the spot, and {how}. It hits {struck}."
    flight = Flight(plan.muzzle, plan.spot, lands, end, tuple(each.base for each in caught))
    state = yield from state.after(rule, id, text, flight)
    return (yield from blasts.strike_all(state, caught, plan.hit))


def _characters_on(state: State, id: int) -> list[Piece]:
    piece = state.pieces[id]
    return [each for each in (piece, *state.unit_of(id).riders_of(piece)) if each.is_character]
