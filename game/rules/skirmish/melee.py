"""The melee phase: who fights whom, in what order."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from game.engine.requests import Choose, Event, Option, Step
from game.rules.common.rolls import roll_off
from game.rules.skirmish import casualties, cavalry, whips
from game.rules.skirmish.blows import TRAMPLE, Place, Swing, place_in_order, strike, strikers, swings
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import AGAINST, Fate, Fighter
from game.rules.skirmish.ground import opponents, standing_opponents, touching
from game.rules.skirmish.missiles import keep_control
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.standing import fighter, is_fit_to_fight
from game.rules.skirmish.state import Do, State, task
from game.rules.skirmish.wounds import Harm
from game.table.evidence import Span


class Turn(NamedTuple):
    """One striker's turn to strike. `part` is 0 for a warrior and 1 for his mount."""

    place: Place
    model: int
    part: int
    side: int
    evades: bool


def control_test(state: State, id: int) -> Step[State]:
    """At the start of the phase, for a rider without Ride who has a standing enemy in contact."""
    model = state.models[id]
    if model.base is None or not standing_opponents(state, model):
        return state
    rider = fighter(state, model)
    if rider.can_ride:
        return state
    harm = yield from keep_control(rider, Harm(model.wounds))
    if harm.fate is Fate.UNHARMED:
        return (yield from state.after("mount.control", id, "{who} keeps his mount in hand."))
    return (yield from casualties.apply(state, model, harm))


def order_blows(state: State) -> Step[State]:
    """Puts every strike on the agenda, one combat after another."""
    lashers = (model for model in state.on_table() if whips.within_reach(state, model))
    tasks = [task(Do.LASH, model.id) for model in lashers if not targets(state, model)]
    for combat in list(_combats(state)):
        state = state.put(*(model.marked(Mark.FOUGHT) for model in combat))
        for model in filter(is_fit_to_fight, combat):
            state = yield from cavalry.choose_for_melee(state, state.models[model.id], targets(state, model))
        turns = sorted(turn for model in combat for turn in _turns(state, state.models[model.id]))
        for _, tied in groupby(turns, key=lambda turn: turn.place):
            for turn in (yield from _untie(state, list(tied))):
                tasks.append(task(Do.STRIKE, turn.model, turn.part))
    return state.next_up(tasks)


def strike_now(state: State, id: int, part: int) -> Step[State]:
    model = state.models[id]
    if not is_fit_to_fight(model) or not (victims := targets(state, model)):
        return state
    able = _strikers(state, model)
    if part >= len(able) or not (attacks := swings(striker := able[part])):
        return state
    _, why = place_in_order(striker, model.has(Mark.STOOD))
    if striker.first(On.EVADE) and not model.has(Mark.CHARGED):
        victims = [victim for victim in victims if not victim.mount]
    who = "{who}'s mount" if striker.is_steed else "{who}"
    yield Event(why.rule, id, f"{who} strikes: {why.label}.", victims[0].id if len(victims) == 1 else None)
    return (yield from _deal(state, striker, (yield from _split(striker, attacks, victims))))


def lash(state: State, id: int) -> Step[State]:
    """With a weapon that reaches, at an enemy who cannot strike back."""
    model = state.models[id]
    if (victim := (yield from whips.choose_victim(state, model))) is None:
        return state
    model, span = model.marked(Mark.FOUGHT).unmarked(Mark.HIDDEN), Span.between(model.placed, victim.placed)
    state = yield from state.after(
        "whip.reach", id, "{who} lashes out at {whom}.", span, model, whom=victim.id
    )
    striker = fighter(state, model)
    attacks = [swing for swing in swings(striker) if striker.first(On.REACH, swing.weapon)]
    return (yield from _deal(state, striker, {victim.id: attacks}))


def _deal(state: State, striker: Fighter, shares: dict[int, list[Swing]]) -> Step[State]:
    critical_spent = False
    for victim_id, share in shares.items():
        state, share = yield from whips.try_to_disarm(state, striker, share, state.models[victim_id])
        if share:
            model, victim = state.models[striker.id], state.models[victim_id]
            harm = yield from strike(
                striker, share, fighter(state, victim, model), state.options, critical_spent
            )
            critical_spent = harm.critical_spent
            state = yield from casualties.apply(state, victim, harm, model, in_melee=True)
    if critical_spent and not striker.is_steed:
        state = state.put(state.models[striker.id].marked(Mark.CRITICAL_SPENT))
    return state


def _strikers(state: State, model: Model) -> list[Fighter]:
    warrior = fighter(state, model)
    if model.kit.circumstances & AGAINST:
        warrior = warrior.against(*(fighter(state, victim) for victim in targets(state, model)))
    return strikers(warrior)


def targets(state: State, model: Model) -> list[Model]:
    """Whom he may strike. Nobody attacks the downed while he touches a standing enemy."""
    near = opponents(state, model)
    if model.quarry is not None:
        near += [other for other in touching(state, model) if other.id == model.quarry]
    if not near:
        return []
    upright = [other for other in near if other.state < Fate.REARED]
    if model.mount:
        upright += [other for other in near if other.floored_by == model.id]
    return upright if any(not other.is_mount for other in upright) else near


def _combats(state: State) -> Iterator[list[Model]]:
    """Groups of models that are joined by contact with enemies."""
    seen: set[int] = set()
    for first in state.on_table():
        if first.id in seen or not targets(state, first):
            continue
        combat = [first]
        seen.add(first.id)
        for model in combat:
            joined = [other for other in opponents(state, model) if other.id not in seen]
            seen.update(other.id for other in joined)
            combat += joined
        yield combat


def _turns(state: State, model: Model) -> Iterator[Turn]:
    if is_fit_to_fight(model):
        for part, striker in enumerate(_strikers(state, model)):
            place, _ = place_in_order(striker, model.has(Mark.STOOD))
            yield Turn(place, model.id, part, model.side, evades=bool(striker.first(On.EVADE)))


def _untie(state: State, tied: list[Turn]) -> Step[list[Turn]]:
    """Enemies who would strike at once roll off, a die for each side. Against Evade, experience decides."""
    rival = next((turn for turn in tied if turn.side != tied[0].side), None)
    if rival is None:
        return tied
    seasoned = sorted(tied, key=lambda turn: -state.models[turn.model].warrior.experience)
    best, *rest = (state.models[turn.model] for turn in seasoned)
    foremost = all(
        best.warrior.experience > other.warrior.experience for other in rest if other.side != best.side
    )
    if foremost and any(turn.evades for turn in tied):
        yield Event("cavalry.evade", best.id, "{who} has the greater experience, and strikes first.")
        return seasoned
    winner = yield from roll_off("melee.order", ("to strike first",) * 2, (tied[0].model, rival.model))
    first = (tied[0], rival)[winner]
    yield Event("melee.order", first.model, "{who} wins the roll-off, and strikes first.")
    return sorted(tied, key=lambda turn: turn.side != first.side)


def _split(striker: Fighter, attacks: list[Swing], victims: list[Model]) -> Step[dict[int, list[Swing]]]:
    """Every attack is given its victim before any die is rolled."""
    if len(victims) == 1:
        return {victims[0].id: attacks}
    shares: dict[int, list[Swing]] = defaultdict(list)
    key = ""
    for number, swing in enumerate(attacks, 1):
        open_to = [victim for victim in victims if swing.weapon.id != TRAMPLE or not victim.mount]
        options = tuple(Option(str(victim.id), victim.name, victim.id) for victim in open_to)
        key = key if any(option.key == key for option in options) else options[0].key
        with_what = "mount" if striker.is_steed else swing.weapon.name.lower()
        which = f"attack {number} of {len(attacks)}" if len(attacks) > 1 else "the attack"
        prompt = f"At whom does {{who}} aim {which} ({with_what})?"
        key = yield Choose("melee.hit", striker.side, prompt, key, options, who=striker.id)
        shares[int(key)].append(swing)
    return shares
