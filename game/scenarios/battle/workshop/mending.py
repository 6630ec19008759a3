"""Makes any state fit to be edited, and an edited one fit for the rules to go on from."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.engine.dice import SeededDice
from game.engine.resolver import Resolution, resolve
from game.rules.battle import challenges, melee, moving, targets
from game.rules.battle.approach import face_met
from game.rules.battle.contact import close_up, combat_of
from game.rules.battle.mustering import cost_of
from game.rules.battle.pieces import Mark, Piece
from game.rules.battle.ruleset import BATTLE, PAUSING, schooling
from game.rules.battle.state import Contact, Do, Phase, State, Task, task
from game.rules.battle.turns import begin_turn, rest_of_turn
from game.rules.battle.units import Unit
from game.scenarios.battle.agendas import OF_A_FIGHT, can_be_done, has_begun, piece_of
from game.scenarios.battle.roster import MOST_MODELS
from game.scenarios.battle.workshop.muster import counting
from game.scenarios.sandbox.fields import refusal

# The marks that each of these phases gives out as it begins, and to whom.
SETTLED: dict[Phase, tuple[Mark, Callable[[State, Unit], bool]]] = {
    Phase.MOVEMENT: (
        Mark.HEMMED,
        lambda state, unit: unit.side == state.active and moving.is_hemmed(state, unit),
    ),
    Phase.SHOOTING: (Mark.MANY, lambda _, unit: targets.has_many_troops(unit)),
}


def opened(state: State) -> State:
    """A turn that is about to begin has begun, and a game that is over goes on from the start of its last."""
    if state.outcome:
        return starting_at(afresh(replace(state, outcome=None)), Phase.START)
    agenda = PAUSING.lifted(state).agenda
    if agenda[-1].do is not Do.BEGIN_TURN:
        return replace(state, agenda=agenda)
    side, *phase = agenda[-1].args
    begun: State = Resolution(begin_turn(replace(state, agenda=()), int(side), *map(str, phase))).result
    return begun.next_up(agenda[:-1])


def set_up(state: State, seed: int = 0) -> State:
    """With whatever comes before the first turn done in the usual way."""
    dice = SeededDice(seed)
    while (state := opened(state)).phase is Phase.DEPLOYMENT and (rule := BATTLE.next_rule(state)):
        state = resolve(rule, dice).result
    return state


def starting_at(state: State, phase: Phase) -> State:
    """Charges that have been declared stand, as long as they can still be moved."""
    charges = state.charges if phase is Phase.MOVEMENT else ()
    return replace(_without_fight(state), phase=phase, charges=charges, agenda=tuple(rest_of_turn(phase)))


def afresh(state: State) -> State:
    """With nobody having done anything in this turn."""
    return replace(state, pieces=tuple(piece.rested() for piece in state.pieces), charges=())


def mended(before: State, state: State) -> State:
    if _models_in(state) > max(MOST_MODELS, _models_in(before)):
        raise refusal(f"The table holds {MOST_MODELS} models at most.")
    state = _with_true_meetings(before, _without_the_removed(state))
    unfought = _still_to_fight(before, state)
    if state.fight and _plight(before) != _plight(state):
        unfought |= {*state.fight.pieces}
        state = _without_fight(state)
    if not state.fight:
        state = challenges.lapse(Resolution(close_up(state)).result)
    state = state.put(*_with_true_marks(before, state))
    return replace(state, agenda=tuple(_agenda(before, state, unfought)))


def _models_in(state: State) -> int:
    return sum(piece.count for piece in state.pieces if piece.is_in_play)


def _without_the_removed(state: State) -> State:
    """Nothing names one that was removed, and the rest cost what they now would."""
    ids = {piece.id for piece in counting(state)}

    def tidied(piece: Piece) -> Piece:
        slain_by = piece.slain_by if piece.slain_by in ids else None
        return replace(piece, points=cost_of(piece), braved=piece.braved & ids, slain_by=slain_by)

    duels = tuple(duel for duel in state.duels if {*duel.pair} <= ids)
    return replace(state.put(*map(tidied, counting(state))), duels=duels)


def _with_true_meetings(before: State, state: State) -> State:
    """A charge is on the face that it would now meet."""
    units = state.units

    def met(charge: Contact) -> Contact:
        pair = charge.unit, charge.target
        is_as_it_was = all(id in before.units and before.units[id].block == units[id].block for id in pair)
        return charge if is_as_it_was else replace(charge, face=face_met(*map(units.__getitem__, pair)))

    contacts, charges = (
        [each for each in meetings if each.unit in units and each.target in units]
        for meetings in (state.contacts, state.charges)
    )
    return replace(
        state,
        contacts=tuple(each for each in contacts if units[each.unit].camp != units[each.target].camp),
        charges=tuple(met(each) for each in charges if units[each.unit].side == state.active),
    )


def _still_to_fight(before: State, state: State) -> set[int]:
    """The units whose combats were yet to be fought, and those that have been put into one."""
    due = {piece_of(job) for job in state.agenda if job.do is Do.OPEN_COMBAT}
    waiting = (each for id, unit in before.units.items() if id in due for each in combat_of(before, unit))
    new = (each.unit for each in state.contacts if each not in before.contacts)
    return {*(id for id in state.units if id in due), *(unit.id for unit in waiting), *new}


def _plight(state: State) -> object:
    """All that the round being fought depends on. A name and a wound may be corrected in the middle of it."""
    units = [each for unit in state.fighters for each in combat_of(state, unit)]
    pieces = [
        *(state.pieces[id] for id in state.combat.pieces),
        *(each for unit in units for each in unit.members),
    ]
    return [replace(each, name="", hurt=0) for each in pieces], [*map(state.contacts_of, units)]


def _without_fight(state: State) -> State:
    pieces = (state.pieces[id] for id in (state.fight.pieces if state.fight else ()))
    return replace(state.put(*(each.unmarked(Mark.RETIRED, Mark.BROKEN) for each in pieces)), fight=None)


def _with_true_marks(before: State, state: State) -> Iterator[Piece]:
    """What the phase settled as it began is settled again, for each unit of which an edit changes it."""
    if state.phase not in SETTLED or not has_begun(state):
        return
    mark, is_so = SETTLED[state.phase]
    for unit in state.units.values():
        was, now = before.units.get(unit.id), is_so(state, unit)
        if was is None or is_so(before, was) != now:
            yield from unit.marked(mark) if now else unit.unmarked(mark)


def _agenda(before: State, state: State, unfought: set[int]) -> Iterator[Task]:
    yield from schooling(piece for piece in state.pieces if piece.is_in_play)
    for job in state.agenda:
        if job.do is Do.END_TURN and state.phase is Phase.MELEE and has_begun(state):
            yield from _combats(state, unfought)
        if job.do not in (Do.LEARN_SPELL, Do.OPEN_COMBAT) and _is_still_due(before, state, job):
            yield job


def _combats(state: State, unfought: set[int]) -> Iterator[Task]:
    under_way = state.fight.pieces if state.fight else ()
    for id in melee.combats(state):
        ids = {each.id for unit in combat_of(state, state.units[id]) for each in unit.members}
        if ids & unfought and ids.isdisjoint(under_way):
            yield task(Do.OPEN_COMBAT, id)


def _is_still_due(before: State, state: State, job: Task) -> bool:
    if (id := piece_of(job)) is None:
        return state.fight is not None or job.do not in OF_A_FIGHT
    has_changed_sides = id < len(before.pieces) and before.pieces[id].side != state.pieces[id].side
    return not has_changed_sides and can_be_done(state, job)
