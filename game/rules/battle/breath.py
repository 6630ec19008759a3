"""The teardrop template: a monster's breath, and a cannon's grapeshot."""

from msgspec import Struct

from game.engine.requests import Step
from game.rules.battle import blasts
from game.rules.battle.artillery import aim_of, aimed_at, artillery_roll, misfire
from game.rules.battle.blasts import Caught
from game.rules.battle.catalogue import Source
from game.rules.battle.orders import Breathe
from game.rules.battle.shooting import check_may_shoot
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.rules.battle.wounding import Hit
from game.table.geometry import Point, Polygon, heading, offset
from game.table.templates import teardrop

RULE = "battle.breath"
LENGTH, WIDTH = 8.0, 3.0


class BreathPlan(Struct, frozen=True):
    unit: int
    hit: Hit
    toward: Point
    outline: Polygon
    caught: tuple[Caught, ...]

    def carry_out(self, state: State) -> Step[State]:
        hit, is_grapeshot = self.hit, self.hit.source is Source.BALL
        aimed = aimed_at(state, state.units[self.unit], self.toward)
        if is_grapeshot and (yield artillery_roll(hit.rule, hit.by, "for grapeshot")) is None:
            return (yield from misfire(state.put(*aimed), hit.by, hit.rule))
        deed = "fires grapeshot" if is_grapeshot else "breathes"
        text = f"{{who}} {deed} at Strength {hit.strength}, {blasts.tally(self.caught)}."
        template = blasts.drawn(self.outline, self.caught, breath=not is_grapeshot)
        state = yield from state.after(hit.rule, hit.by, text, template, *aimed)
        return (yield from blasts.strike_all(state, self.caught, hit))


def breath_of(unit: Unit) -> Hit | None:
    for member in unit.members:
        breed = member.kit.breed
        if breed.breath:
            return Hit(RULE, member.id, breed.breath, Source.MISSILE)
        if breed.engine and breed.engine.grapeshot:
            return Hit("battle.cannon", member.id, breed.engine.grapeshot, Source.BALL, allows_saves=False)
    return None


def plan_breath(state: State, unit: Unit, order: Breathe) -> BreathPlan:
    if (hit := breath_of(unit)) is None:
        raise state.refusal(RULE, "{who} [has|have] no breath weapon.", unit.id)
    check_may_shoot(state, unit, hit.rule)
    toward = aim_of(state, unit, order.at, order.target, hit.rule)
    base = unit.place_of(state.pieces[hit.by])
    course = heading(base.centre, toward)
    outline = teardrop(offset(base.centre, course, base.depth / 2), course, LENGTH, WIDTH)
    return BreathPlan(unit.id, hit, toward, outline, tuple(blasts.under(state, outline, but=unit.id)))
