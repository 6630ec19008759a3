"""The spells that command the dead."""

import math

from msgspec.structs import replace

from game.engine.requests import Refusal, Step
from game.rules.skirmish import closing
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import LOW_BARRIER, nearest_first, opponents, standing_opponents, surface
from game.rules.skirmish.model import Mark, Where
from game.rules.skirmish.plans import Casting, covered
from game.rules.skirmish.readiness import check_not_held_back
from game.rules.skirmish.standing import speed
from game.rules.skirmish.state import State
from game.rules.skirmish.travel import out_of_contact, travel
from game.table.bases import gap
from game.table.contact import approach, nearest_footing, nearest_place
from game.table.evidence import Manner
from game.table.geometry import Point, offset
from game.table.paths import find_route, go_along


def raising(state: State, casting: Casting, to: Point | None) -> Casting:
    """A zombie that was lost in the last shooting or melee, and where it will stand."""
    caster, spell = casting.caster, casting.spell
    lost = (model for model in state.models if model.side == caster.side and model.where is Where.OUT)
    zombie = next(
        (each for each in lost if each.kit.has(On.RISES_AGAIN) and each.left_on >= state.turn - 1), None
    )
    if zombie is None:
        raise Refusal(spell.rule, "No zombie was lost in the last shooting or melee.", caster.id)
    zombie = replace(zombie, state=Fate.UNHARMED, wounds=zombie.profile.wounds)
    ground = surface(state, zombie)
    place = next(iter(ground.stands(to, caster.placed.facing)), None) if to else None
    ahead = to or offset(caster.at, caster.placed.facing, spell.range)
    place = place or nearest_place(
        ground, caster.placed, ahead, lambda base: not opponents(state, zombie, base)
    )
    if place is None or gap(place, caster.placed) > spell.range or opponents(state, zombie, place):
        raise Refusal(
            spell.rule, f"It must stand within {spell.range} in of {{who}}, clear of the enemy.", caster.id
        )
    return replace(casting, target=zombie, landing=place)


def raise_up(state: State, casting: Casting) -> Step[State]:
    assert casting.landing is not None
    risen = casting.victim.standing_on(casting.landing)
    return (yield from state.after(casting.spell.rule, risen.id, "{who} rises again.", risen))


def calling(state: State, casting: Casting, to: Point | None) -> Casting:
    """The called one charges an enemy who stands at `to`, or moves toward it. By default, the nearest."""
    called, rule = casting.victim, casting.spell.rule
    if called.side != casting.caster.side or not called.kit.has(On.HEEDS_THE_CALL):
        raise Refusal(
            rule, "Only his own zombies and dire wolves heed the call.", casting.caster.id, called.id
        )
    if not called.is_steady or standing_opponents(state, called):
        raise Refusal(rule, "{whom} is not free to move.", casting.caster.id, called.id)
    check_not_held_back(state, called)
    enemies = [enemy for enemy in nearest_first(called, state.enemies(called)) if not enemy.has(Mark.HIDDEN)]
    goal = to or (enemies[0].at if enemies else called.at)
    ground, budget = surface(state, called), speed(state, called)
    prey = next((enemy for enemy in enemies if enemy.placed.distance_to(goal) <= 0), None)
    if prey and (way := approach(ground, prey.id, budget, LOW_BARRIER, lambda base: True)):
        return replace(casting, way=way, prey=prey)
    if (route := find_route(ground, nearest_footing(ground, goal) or goal, math.inf)) is None:
        raise Refusal(rule, "{whom} has no way there.", casting.caster.id, called.id)
    return replace(casting, way=go_along(ground, route, budget, out_of_contact(state, called)))


def call(state: State, casting: Casting) -> Step[State]:
    called, way, rule = casting.victim.unmarked(Mark.HIDDEN), casting.way, casting.spell.rule
    assert way is not None
    if casting.prey:
        return (
            yield from closing.close_with(
                state, called, casting.prey, way, rule, "{who} is driven onto {whom}."
            )
        )
    return (
        yield from travel(
            state, called, way, Manner.FORCED, rule, f"{{who}} is driven on {covered(way.route)}."
        )
    )
