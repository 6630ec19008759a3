"""Which charges to declare."""

from collections.abc import Iterator

from game.ai.battle.clashes import gain_of
from game.ai.battle.prospects import charge_gain, foes_of, peril, with_nerves
from game.ai.chooser import Candidate
from game.rules.battle import forecasts
from game.rules.battle.approach import way_in
from game.rules.battle.charging import charges_in_reach
from game.rules.battle.orders import Charge
from game.rules.battle.pieces import Mark
from game.rules.battle.state import Contact, State
from game.rules.battle.units import Unit
from game.rules.battle.vetting import can_act

EXPOSURE = 0.4  # how much a counter-charge counts, since the combat may be over before it
BOGGED_DOWN = 0.5  # how much a second round counts, if it would go badly
STANDING_STILL = 0.5  # how much of its peril a unit could not get out of by moving
WORTH_A_CHARGE = 4.0


def declarations(state: State) -> Iterator[Candidate]:
    """A score over 0 is better than not charging."""
    arrived = _as_if_arrived(state)
    for unit in (each for each in state.army(state.active) if can_act(state, each)):
        for plan in charges_in_reach(state, unit):
            target = state.units[plan.contact.target]
            if (gain := worth_of_charge(arrived, unit, plan.contact)) is not None:
                reason = f"to take {target.lead.name} in the {plan.contact.face.word}"
                yield Candidate(Charge(unit.id, target.id), gain - WORTH_A_CHARGE, reason)


def at_a_glance(state: State) -> Iterator[Candidate]:
    """Each charge as if the two were alone, which is much sooner worked out."""
    for unit in (each for each in state.army(state.active) if can_act(state, each)):
        for plan in charges_in_reach(state, unit):
            target = state.units[plan.contact.target]
            gain = charge_gain(state, unit, target, plan.contact.face)
            yield Candidate(Charge(unit.id, target.id), gain - WORTH_A_CHARGE, "at a glance")


def worth_of_charge(state: State, unit: Unit, contact: Contact) -> float | None:
    """Beside staying where it is. None if others have left it no room."""
    target, foes = state.units[contact.target], foes_of(state, unit)
    if (approach := way_in(state, unit, target, contact.face)) is None:
        return None
    if target.is_fleeing or target.camp == unit.camp:
        gain = charge_gain(state, unit, target, contact.face)
    else:
        charged = forecasts.as_charged(state, contact, approach.poses[-1])
        gain = gain_of(charged, unit.camp) + BOGGED_DOWN * min(
            0.0, gain_of(_a_round_later(charged), unit.camp)
        )
        if state.is_engaged(target):
            gain -= gain_of(forecasts.as_lined_up(state, target), unit.camp)
        gain = with_nerves(state, unit, target, gain)
    others = [foe for foe in foes if foe.unit.id != target.id]
    stuck = 0.0 if unit.flies else STANDING_STILL * peril(state, unit.block, foes)
    return gain - EXPOSURE * peril(state, approach.poses[-1], others) + stuck


def _a_round_later(state: State) -> State:
    members = (member for unit in state.fighters for member in unit.unmarked(Mark.CHARGED))
    return forecasts.lined_up(state.put(*(member.marked(Mark.LOCKED) for member in members)))


def _as_if_arrived(state: State) -> State:
    """With the charges that are already declared carried home."""
    for contact in state.charges:
        unit, target = state.units.get(contact.unit), state.units.get(contact.target)
        can_meet = unit and target and not (unit.is_fleeing or target.is_fleeing) and unit.camp != target.camp
        if unit and target and can_meet and (approach := way_in(state, unit, target, contact.face)):
            state = state.showing((*unit.moved(approach.poses[-1], Mark.CHARGED), contact))
    return state
