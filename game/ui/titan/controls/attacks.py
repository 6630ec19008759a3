"""The previews of a shot, a charge and a round of melee."""

from collections.abc import Iterator

from game.engine.journal import worded
from game.engine.requests import Choose, refusal_of
from game.rules.common.words import inches, listed
from game.rules.titan import casualties, charging, melee, results
from game.rules.titan.charging import ChargePlan
from game.rules.titan.orders import Shoot
from game.rules.titan.shooting import ShotPlan
from game.rules.titan.state import State
from game.rules.titan.units import Unit
from game.table.evidence import Manner
from game.ui.exhibit.tutor import Guide
from game.ui.kit import palette
from game.ui.kit.text import sentence
from game.ui.play.foresight import Preview, Tip
from game.ui.table import evidence
from game.ui.titan import figures, measures
from game.ui.titan.controls import manoeuvres, tools
from game.ui.titan.controls.prospects import Prospect, room_of
from game.ui.titan.controls.tolls import Attack


def of_shot(state: State, choose: Choose, order: Shoot, plan: ShotPlan) -> Prospect:
    unit, target = state.units[plan.unit], state.units[plan.victim.id]
    marks = [*evidence.shown([plan.seen.line]), *measures.marks_of(state, [_struck(target, unit)])]
    note = inches(plan.span.inches) + ", in cover" * plan.seen.cover
    remarks = tuple(_guns_unfired(state, choose, order, plan))
    tip = Tip(f"Shoot {target.name}", room_of(target, unit), target.side, note, remarks)
    return Prospect(Preview(marks, tip=tip, action=tools.SHOOT), (fire(plan),))


def of_charge(state: State, plan: ChargePlan) -> Prospect:
    unit, target = state.units[plan.unit], state.units[plan.target]
    moved = manoeuvres.arrived(unit, plan.ways)
    guides = manoeuvres.drawn(unit, plan.ways, Manner.CHARGE), _struck(target, moved)
    marks = [*measures.marks_of(state, guides), *measures.outlines(moved, palette.CHARGE, dashed=True)]
    shot = charging.defensive_shot(state, target, unit)
    risks = (fire(shot, "Defensive fire"),) if shot else ()
    note = f"{inches(plan.span.inches)} of {charging.charge_range(unit):g}"
    remarks = tuple(_odds_between(unit, target))
    tip = Tip(f"Charge {target.name}", room_of(target, moved, unit), target.side, note, remarks)
    return Prospect(
        Preview(marks, [figures.ghost_of(moved)], tip, action=tools.CHARGE), _exchange(moved, target), risks
    )


def of_melee(state: State, unit: Unit) -> Prospect:
    """The next round, against the first of its opponents."""
    foe = state.opponents(unit)[0]
    tip = Tip(f"Fight {foe.name}", room_of(foe, unit), foe.side, "In melee", tuple(_odds_between(unit, foe)))
    marks = measures.marks_of(state, [_struck(foe, unit)])
    return Prospect(Preview(marks, tip=tip, action=tools.FIGHT), _exchange(unit, foe))


def fire(plan: ShotPlan, label: str = "") -> Attack:
    return Attack(label, tuple(plan.volleys.values()), plan.victim)


def blows(unit: Unit, target: Unit, label: str = "") -> Attack:
    return Attack(label, tuple(melee.blows_of(unit)), casualties.victim_of(target, unit.centre))


def _exchange(unit: Unit, foe: Unit) -> tuple[Attack, ...]:
    """Each as if none of its models had fallen first."""
    both = blows(unit, foe, "Your blows"), blows(foe, unit, "Their blows")
    return tuple(attack for attack in both if attack.volleys)


def _odds_between(unit: Unit, foe: Unit) -> Iterator[str]:
    lead = unit.sheet.initiative - foe.sheet.initiative
    if melee.blows_of(unit) and melee.blows_of(foe):
        yield "You strike first." if lead > 0 else "They strike first." if lead else "Both strike at once."
    if giant := results.overbearing([unit, foe]):
        yield f"{giant.name} beats lesser units by at least 1, and they do not bind it."


def _struck(target: Unit, attacker: Unit) -> Guide:
    if target.sheet.is_vehicle:
        return measures.quadrants(target, attacker.centre)
    return Guide(marks=measures.outlines(target, palette.CHARGE))


def _guns_unfired(state: State, choose: Choose, order: Shoot, plan: ShotPlan) -> Iterator[str]:
    """Why each of the others stays silent."""
    unit, spare = state.units[plan.unit], []
    for gun in tools.guns_of(unit):
        if gun in plan.volleys or gun in state.activation(unit).fired:
            continue
        refusal = refusal_of(choose.plan, Shoot(unit.id, order.target, (gun,)))
        if refusal and not order.weapons:
            yield worded(refusal.reason, refusal.who, refusal.whom, lambda id: state.units[id].name)
        elif not refusal:
            spare.append(unit.sheet.arms[gun].name.lower())
    if spare and not order.weapons:
        yield f"Its move leaves out the {listed(spare)}. Pick guns by number to fire others."
    elif spare:
        yield f"{sentence(listed(spare))}: not picked."
