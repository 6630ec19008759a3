"""Which weapons may fire, at whom, and with what penalties."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.requests import Modifier, Refusal, Step
from game.rules.common.words import counted, inches
from game.rules.titan import casualties, hitting
from game.rules.titan.attacks import Victim, Volley
from game.rules.titan.crippling import ORDINARY, TEMPORARY
from game.rules.titan.sight import View, view
from game.rules.titan.state import Activation, Pace, State
from game.rules.titan.units import Unit, nearest_bases
from game.table.bases import within
from game.table.evidence import Span

RULE, VEHICLE, ONE_MORE = "titan.attack", "titan.vehicle", "super-heavy.weapons"
DEFENSIVE_FIRE = Modifier("titan.defensive-fire", -1, "Defensive fire")
COVER = Modifier(RULE, -1, "Cover")
STANDING = Modifier("titan.round", 1, "Standing: penalties are 1 less")
FIRES_ALL_UNDER = 6.0  # inches moved
FIRES_ONE_UP_TO = 12.0


class ShotPlan(NamedTuple):
    """`volleys` are by weapon, in the order of firing."""

    unit: int
    victim: Victim
    volleys: dict[int, Volley]
    seen: View
    span: Span
    rule: str = RULE

    def carry_out(self, state: State) -> Step[State]:
        """Once the target is destroyed, the weapons that are left may fire at another."""
        unit, target = state.units[self.unit], self.victim.id
        text = "{who} shoot[s] at {whom}" if self.rule == RULE else "{who} meet[s] {whom} with defensive fire"
        text += f", {inches(self.span.inches)} off{', in cover' * self.seen.cover}."
        state = yield from state.after(self.rule, unit.id, text, self.span, self.seen.line, whom=target)
        for weapon, volley in self.volleys.items():
            if state.units[target].is_in_play and state.units[unit.id].is_in_play:
                state = yield from _note_fired(state, unit, weapon)
                state, _ = yield from casualties.attack(
                    state, RULE, volley, state.units[target], unit.centre, self.seen.cover
                )
        return state


def ordinary_allowance(unit: Unit, doing: Activation) -> int:
    """How many weapons its pace lets it fire, were it no super-heavy."""
    if doing.pace is Pace.ADVANCES:
        return 0
    if not unit.sheet.is_vehicle or doing.inches < FIRES_ALL_UNDER:
        return len(unit.sheet.arms)
    return int(doing.inches <= FIRES_ONE_UP_TO)


def weapons_allowed(unit: Unit, doing: Activation) -> int:
    return ordinary_allowance(unit, doing) + (unit.sheet.is_vehicle and unit.sheet.is_giant)


def rule_of_allowance(unit: Unit, doing: Activation) -> str:
    if weapons_allowed(unit, doing) > ordinary_allowance(unit, doing):
        return ONE_MORE
    return "titan.round" if doing.pace is Pace.ADVANCES else VEHICLE


def penalties_of(unit: Unit, weapon: int) -> list[Modifier]:
    rule = TEMPORARY if unit.sheet.is_giant else ORDINARY
    return [Modifier(rule, -unit.penalty(weapon), "Temporary damage")] * bool(unit.penalty(weapon))


def volley_of(unit: Unit, weapon: int, firers: int, pace: Pace | None, cover: bool) -> Volley:
    """With no `pace` it is defensive fire."""
    gun = unit.sheet.arms[weapon]
    modifiers = [*penalties_of(unit, weapon), *[COVER] * cover]
    if pace is None:
        modifiers.append(DEFENSIVE_FIRE)
    elif pace is Pace.STANDS and modifiers:
        modifiers.append(STANDING)
    elif pace is Pace.MOVES and gun.heavy and unit.sheet.is_monstrous:
        modifiers.append(Modifier("titan.monstrous", 0, "It fires heavy weapons on the move"))
    return Volley(unit.id, gun, firers * gun.shots, unit.sheet.ballistic_skill, tuple(modifiers))


def is_too_heavy(unit: Unit, weapon: int, pace: Pace | None) -> bool:
    return unit.sheet.is_infantry and unit.sheet.arms[weapon].heavy and pace is Pace.MOVES


def plan_shot(
    state: State, unit: Unit, target: Unit, weapons: tuple[int, ...] = (), defensive: bool = False
) -> ShotPlan:
    doing = state.activation(unit)
    left = weapons_allowed(unit, doing) - len(doing.fired)
    if left < max(1, len(weapons)):
        raise _too_many(state, unit, doing)
    if any(each.id != unit.id for each in state.binders(target)):
        raise state.refusal(
            "titan.melee", "{who} [is|are] bound in melee, and cannot be shot at.", target.id, unit.id
        )
    span, seen = Span.between(*nearest_bases(unit, target)), view(state, unit, target)
    if not seen.is_seen:
        raise state.refusal(RULE, "{who} cannot see {whom}.", unit.id, target.id, seen.line)
    victim, volleys, refusals = casualties.victim_of(target, unit.centre, seen.cover), {}, []
    for weapon in weapons or (
        at for at, each in unit.weapons.items() if each.is_gun and at not in doing.fired
    ):
        try:
            volleys[weapon] = _aimed(state, unit, weapon, target, victim, None if defensive else doing.pace)
        except Refusal as refusal:
            refusals.append(refusal)
    if not volleys or (weapons and refusals):
        raise (
            refusals[0] if refusals else state.refusal(RULE, "{who} [has|have] no gun left to fire.", unit.id)
        )
    allowed = dict(list(volleys.items())[:left])
    return ShotPlan(unit.id, victim, allowed, seen, span, DEFENSIVE_FIRE.rule if defensive else RULE)


def shots_open(state: State, unit: Unit) -> Iterator[ShotPlan]:
    """At each enemy that it could shoot at now."""
    for foe in state.foes(unit):
        try:
            yield plan_shot(state, unit, foe)
        except Refusal:
            continue


def _aimed(state: State, unit: Unit, weapon: int, target: Unit, victim: Victim, pace: Pace | None) -> Volley:
    gun = unit.weapons.get(weapon)
    if gun is None or not gun.is_gun:
        raise state.refusal(RULE, "{who} [has|have] no such gun to fire.", unit.id)
    name = gun.name.lower()
    if weapon in state.activation(unit).fired:
        raise state.refusal(RULE, f"{{who}} [has|have] fired the {name} already.", unit.id)
    if is_too_heavy(unit, weapon, pace):
        raise state.refusal(
            "titan.monstrous", f"Infantry cannot move and fire a {name}: it is heavy.", unit.id
        )
    marks = target.bases.values()
    firers = sum(any(within(base, mark, gun.range) for mark in marks) for base in unit.bearers(weapon))
    if not firers:
        span = Span.between(*nearest_bases(unit, target))
        raise state.refusal(
            RULE, f"{{whom}} is out of the {name}'s range of {gun.range} in.", unit.id, target.id, span
        )
    volley = volley_of(unit, weapon, firers, pace, victim.cover)
    if not hitting.can_harm(volley, victim):
        text = f"{gun.name}: S{gun.strength} cannot harm {victim.quadrant} armour {victim.armour}."
        raise state.refusal(VEHICLE, text, unit.id, target.id)
    return volley


def _too_many(state: State, unit: Unit, doing: Activation) -> Refusal:
    most, advanced = weapons_allowed(unit, doing), doing.pace is Pace.ADVANCES
    if most >= len(unit.sheet.arms):
        return state.refusal(RULE, "Each weapon fires only once.", unit.id)
    cause = "advancing" if advanced else f"moving {inches(doing.inches)}"
    allowed = f"only {counted(most, 'weapon')}" if most else "nothing"
    return state.refusal(
        rule_of_allowance(unit, doing), f"After {cause}, {{who}} may fire {allowed}.", unit.id
    )


def _note_fired(state: State, unit: Unit, weapon: int) -> Step[State]:
    doing = state.acting
    if doing is None or doing.unit != unit.id:
        return state
    if len(doing.fired) == ordinary_allowance(unit, doing):
        state = yield from state.after(
            ONE_MORE, unit.id, "{who} fires one more weapon than its move would allow."
        )
    return replace(state, acting=replace(doing, fired=doing.fired | {weapon}, dash=None))
