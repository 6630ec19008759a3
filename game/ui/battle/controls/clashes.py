"""The preview of a charge, and the odds of a combat that is going on."""

from collections.abc import Iterator
from itertools import pairwise

from game.rules.battle import forecasts, shooting
from game.rules.battle.approach import charge_range
from game.rules.battle.charging import ChargePlan
from game.rules.battle.evidence import March
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.table.blocks import gap, within
from game.table.evidence import Manner
from game.table.geometry import turn_between
from game.ui.battle import measures, motion
from game.ui.battle.controls import chances, tolls
from game.ui.hud import OddsBar
from game.ui.hud.odds_tip import percent
from game.ui.kit import palette
from game.ui.play.foresight import Preview, Tip
from game.ui.table.evidence import inches
from game.ui.table.marks import Streak, Tag, beside


def of_charge(state: State, plan: ChargePlan) -> Preview:
    unit, target = state.units[plan.contact.unit], state.units[plan.contact.target]
    reach, title = charge_range(state, unit), f"Charge {target.lead.name}"
    if (approach := plan.approach) is None:
        why = (
            f"Out of reach: {inches(gap(unit.block, target.block))} off, against a charge of {inches(reach)}."
        )
        if within(unit.block, target.block, reach):
            why = f"No way in to the {plan.contact.face.word} within {inches(reach)}, as things stand."
        marks = [*measures.shown(state, plan.evidence), measures.outline(target.block, palette.BAD)]
        tip = Tip(title, (target.block, unit.block), target.side, "It would fail", (why,))
        return Preview(marks, tip=tip, doubt=f"{why} The charge would fail.")
    end, way = (
        approach.poses[-1],
        March(unit.id, approach.poses, Manner.LEAP if approach.flown else Manner.CHARGE),
    )
    wheel = max(
        (turn_between(one.facing, other.facing) for one, other in pairwise(approach.poses[:-1])), default=0
    )
    note = f"of {reach:g}" + f", wheeling {wheel:.0f}°" * (wheel >= 1 and not unit.turns_freely)
    marks = [
        *measures.march(way, palette.CHARGE),
        measures.outline(end, palette.CHARGE, dashed=True),
        measures.outline(target.block, palette.CHARGE),
        Streak(target.block.fronting(plan.contact.face).corners[:2], measures.STRUCK, 5),
        Tag(beside(motion.course(way)), inches(approach.cost), note),
    ]
    met = forecasts.as_charged(state, plan.contact, end)
    bars = () if target.is_fleeing else _exchange(met, unit, target)
    note, remarks = f"In the {plan.contact.face.word}", tuple(_hazards(state, unit, target))
    tip = Tip(title, (target.block, end, unit.block), target.side, note, remarks, bars)
    return Preview(marks, measures.ghosts(unit, end), tip)


def of_combat(state: State, unit: Unit) -> Preview:
    """The next round, for a unit that is engaged."""
    foe = state.opponents(unit)[0]
    bars = _exchange(forecasts.as_lined_up(state, unit), unit, foe)
    return Preview(tip=Tip(unit.lead.name, (unit.block, foe.block), unit.side, "In combat", (), bars))


def _exchange(met: State, *units: Unit) -> tuple[OddsBar, ...]:
    """Each as if none of its models had fallen first."""
    onsets = ((unit, forecasts.onsets_of(met, met.units[unit.id])) for unit in units)
    return tuple(tolls.blows_bar(met, unit.lead.name, blows) for unit, blows in onsets if blows)


def _hazards(state: State, unit: Unit, target: Unit) -> Iterator[str]:
    if test := chances.nerve_test(state, unit, target, charging=True):
        yield f"You test {test.purpose}: {percent(chances.of_passing(test))} to pass."
    if target.is_fleeing:
        yield "They flee again, and are destroyed if you still reach them."
        return
    if test := chances.nerve_test(state, target, unit, charging=False):
        yield f"They test {test.purpose}: {percent(1 - chances.of_passing(test))} to fail."
    if shot := shooting.stand_and_shoot(state, target, unit):
        odds = forecasts.volley_odds(shot.volleys, shot.quarry)
        yield f"They may stand and shoot, for {tolls.expected(odds)}."
