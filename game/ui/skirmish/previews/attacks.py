"""Previews of charges, shots and spells, with their odds."""

from collections.abc import Iterator

from game.rules.skirmish import forecasts, melee
from game.rules.skirmish.casting import CastPlan
from game.rules.skirmish.catalogue import Working
from game.rules.skirmish.cavalry import LeapPlan
from game.rules.skirmish.closing import ChargePlan
from game.rules.skirmish.model import Model
from game.rules.skirmish.plans import Casting
from game.rules.skirmish.shooting import ShotPlan
from game.rules.skirmish.standing import is_fit_to_fight
from game.rules.skirmish.state import State
from game.table.geometry import nearest_on_line
from game.ui.kit import palette
from game.ui.skirmish.figures import MAGIC
from game.ui.skirmish.previews.parts import Attack, Forecast, Preview, blockers_named, ghost, path_tag
from game.ui.table import evidence
from game.ui.table.evidence import inches
from game.ui.table.marks import Caption, Line, Mark, Ring, Tag, above, beside


def melee_in_progress(state: State, model: Model, rather: Model | None) -> Preview | None:
    """For a model that is already in contact: with `rather` if he is an opponent, or else its first."""
    if model.is_mount or not (foes := melee.targets(state, model)):
        return None
    foe = rather if rather and rather in foes else foes[0]
    one, other = (model, foe) if model.side == state.active else (foe, model)
    forecast = Forecast(f"{one.name} fights {other.name}", "", model, _exchange(state, one, other))
    return Preview([Ring(each.placed, palette.CHARGE) for each in (one, other)], forecast=forecast)


def charge(state: State, plan: ChargePlan) -> Preview:
    model, target, base = plan.model, plan.target, plan.arrival.base
    colour = palette.CHARGE if plan.reaches else palette.BAD
    marks: list[Mark] = [
        evidence.path(
            plan.needed.points, colour, dashed=not plan.reaches, short_by=base.extent * plan.reaches
        ),
        Ring(target.placed, colour),
        Ring(base, colour, 0.06, dashed=True),
        path_tag(plan.needed.points, base, inches(plan.needed.cost), f"of {plan.reach:g}", colour),
        *_interceptors(plan),
    ]
    ghosts = [ghost(state, model, base)]
    if not plan.reaches:
        remark = f"The charge would fail: he would stop after {inches(plan.arrival.route.cost)}."
        return Preview(marks, ghosts, Forecast(f"{target.name} is out of reach", "", target, (), (remark,)))
    blows, answer = forecasts.charge_odds(state, plan)
    attacks = [Attack(model, target, blows)]
    if is_fit_to_fight(target):
        attacks.append(Attack(target, model, answer))
    remarks = [f"{offer.enemy.name} could intercept." for offer in plan.interceptions]
    remarks += ["Unseen: he must first pass a test."] * plan.unseen
    remarks += ["A diving charge: he must first land the jump."] * (plan.dive is not None)
    weapons = str(model.grip).capitalize()
    forecast = Forecast(f"Charge {target.name}", weapons, target, tuple(attacks), tuple(remarks))
    return Preview(marks, ghosts, forecast, action="charge")


def leap(state: State, plan: LeapPlan) -> Preview:
    model, target, ride = plan.model, plan.target, plan.ride
    marks = [
        evidence.path(ride.route.points, palette.CHARGE, short_by=ride.base.extent),
        Ring(target.placed, palette.CHARGE),
        Ring(plan.landing, palette.CHARGE, 0.06, dashed=True),
    ]
    assert model.mount is not None
    leaper = forecasts.charging(model.afoot(), diving=True).standing_on(plan.landing)
    ghosts = [
        ghost(state, model.mount.standing_on(ride.base), ride.base),
        ghost(state, leaper, plan.landing),
    ]
    attacks = _exchange(state, leaper, target)
    remark = "A diving charge: he must first land the leap."
    weapons = str(leaper.grip).capitalize()
    return Preview(marks, ghosts, Forecast(f"Leap on {target.name}", weapons, target, attacks, (remark,)))


def shot(state: State, plan: ShotPlan) -> Preview:
    label = beside((plan.span.start, plan.span.end), 0.4, 0.8)
    marks = [
        *evidence.shown(blockers_named(state, [plan.line])),
        Ring(plan.target.placed, palette.CHARGE),
        Tag(label, inches(plan.span.inches), f"of {plan.weapon.range}"),
    ]
    attack = Attack(plan.model, plan.target, forecasts.shot_odds(plan.volley))
    forecast = Forecast(f"Shoot {plan.target.name}", plan.weapon.name, plan.target, (attack,))
    return Preview(marks, forecast=forecast, action="twice" if plan.volley.shots > 1 else "shoot")


def spell(state: State, plan: CastPlan) -> Preview:
    casting = plan.casting
    caster, spell, target = casting.caster, casting.spell, casting.target
    marks, ghosts = list(evidence.shown(blockers_named(state, casting.evidence))), []
    chance = f"{forecasts.casting_chance(state, plan):.0%}"
    if spell.working in (Working.RAISING, Working.CALL):
        return _command_of_the_dead(state, casting, marks, f"{chance} to cast")
    if casting.landing:
        marks += [evidence.path((caster.at, casting.landing.at), MAGIC, True, casting.landing.extent)]
        marks += [Tag(above(casting.landing), "Fly", f"{chance} to cast", MAGIC, raised=22)]
        ghosts.append(ghost(state, caster, casting.landing))
    if target is None:
        return Preview(marks, ghosts, action="cast")
    wounds = forecasts.wounds_target(plan)
    attacks = (Attack(caster, target, forecasts.spell_odds(state, plan)),) if wounds else ()
    remarks = [f"{spell.summary}."]
    if spell.working is Working.DREAD:
        remarks.append(f"{forecasts.flight_chance(state, plan):.0%} that it is cast and {target.name} flees.")
    forecast = Forecast(spell.name, f"{chance} to cast", target, attacks, tuple(remarks))
    return Preview([*marks, Ring(target.placed, MAGIC)], ghosts, forecast, action="cast")


def _exchange(state: State, one: Model, other: Model) -> tuple[Attack, ...]:
    return tuple(
        Attack(attacker, defender, forecasts.melee_odds(state, attacker, defender))
        for attacker, defender in ((one, other), (other, one))
        if is_fit_to_fight(attacker)
    )


def _interceptors(plan: ChargePlan) -> Iterator[Mark]:
    for offer in plan.interceptions:
        enemy = offer.enemy
        yield Line(
            (enemy.at, nearest_on_line(enemy.at, plan.arrival.route.points)[0]), palette.BAD, 2.5, True
        )
        yield Ring(enemy.placed, palette.BAD)
        yield Caption(above(enemy.placed), "May intercept", palette.BAD, raised=20)


def _command_of_the_dead(state: State, casting: Casting, marks: list[Mark], chance: str) -> Preview:
    """Where the one who is raised or called would stand."""
    servant, way, prey = casting.victim, casting.way, casting.prey
    base = way.base if way else casting.landing
    assert base is not None
    deed = f"charges {prey.name}" if prey else "moves" if way else "rises"
    if way:
        marks.append(evidence.path(way.route.points, MAGIC, short_by=base.extent))
    marks += [Ring(base, MAGIC, 0.06, True), Tag(above(base), f"{servant.name} {deed}", chance, MAGIC, 22)]
    return Preview(marks, [ghost(state, servant.standing_on(base), base)], action="cast")
