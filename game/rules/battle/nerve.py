"""Leadership tests, flight and rallying."""

import math
from collections.abc import Iterator

from game.engine.requests import Modifier, Roll, Step
from game.rules.battle.casualties import desert, remove_unit
from game.rules.battle.contact import close_up, disengaged
from game.rules.battle.evidence import March
from game.rules.battle.pieces import Mark, Office, Reaction, Where
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.rules.common.psychology import flight_course, flight_roll
from game.rules.common.rolls import leadership_roll
from game.rules.common.words import inches
from game.table.blocks import Block, gap, within
from game.table.evidence import Manner
from game.table.geometry import Point, heading, offset

COMMAND = 12.0  # battle.general
SWIFT_ABOVE = 6
RALLY_SHARE = 0.25
ELBOW_ROOM = 0.25  # that a unit in flight leaves round it, and the step by which it runs on to find that


def leadership(state: State, unit: Unit) -> tuple[int, tuple[Modifier, ...]]:
    """The best in the unit, or its General's if he is near, with the reason for it."""
    in_view = (each for each in unit.members if not each.has(Mark.HIDDEN))
    best = max(in_view, key=lambda each: each.profile.leadership)
    own = best.profile.leadership
    for general in within_command(state, unit, Office.GENERAL):
        if general.id != unit.id and (his := _leadership_of_general(general)) > own:
            return his, (Modifier("battle.general", 0, "The General's, within 12 in"),)
    return own, (Modifier("challenge.refuse", 0, "His, though he has retired"),) * best.has(Mark.RETIRED)


def within_command(state: State, unit: Unit, office: Office) -> Iterator[Unit]:
    """The unit of its General or Battle Standard, if that is near enough to steady it."""
    if unit.lead.reaction not in (None, Reaction.OBEYS):
        return
    for other in state.army(unit.side):
        for member in other.characters:
            steady = member.office is office and not other.is_fleeing
            if steady and within(unit.block, other.place_of(member), COMMAND):
                yield other


def nerve_roll(state: State, unit: Unit, rule: str, purpose: str) -> Roll:
    return leadership_roll(rule, unit.id, purpose, *leadership(state, unit))


def running_roll(unit: Unit, rule: str, purpose: str) -> Roll:
    """battle.break: for flight and for pursuit."""
    reason = "Wings" if unit.flies else f"M{unit.movement}" if unit.movement > SWIFT_ABOVE else ""
    return flight_roll(rule, unit.id, purpose, Modifier("battle.break", 0, reason) if reason else None)


def flee(state: State, unit: Unit, rule: str, away_from: Point | None = None) -> Step[State]:
    """Straight away from a point, or else toward the nearest edge."""
    if unit.is_machine:
        state = yield from desert(state, unit, rule)
        for guest in unit.guests:
            state = yield from flee(state, state.units[guest.id], rule, away_from)
        return (yield from close_up(state))
    distance = yield running_roll(unit, rule, "to flee")
    return (yield from close_up((yield from run(state, unit, rule, distance, away_from))))


def run(state: State, unit: Unit, rule: str, distance: float, away_from: Point | None) -> Step[State]:
    """It runs through whatever is in its way, and on until it has room to stop."""
    state, block = disengaged(state, unit), unit.block
    turned = block.centred(block.centre, flight_course(state.table, block.centre, away_from))
    if (end := _refuge(state, unit, turned.advanced(distance))) is None:
        march = March(
            unit.id, (block, turned.on_grain(), _at_the_edge(state, turned, distance)), Manner.FORCED
        )
        return (yield from remove_unit(state, unit, Where.GONE, rule, "{who} flee[s] off the table.", march))
    fled = (each.unmarked(Mark.BROKEN) for each in unit.moved(end, Mark.FLEEING, Mark.DONE))
    march = March(unit.id, (block, turned.on_grain(), end.on_grain()), Manner.FORCED)
    text = f"{{who}} flee[s] {inches(math.dist(block.centre, end.centre))}."
    return (yield from state.after(rule, unit.id, text, march, *fled))


def rally(state: State, id: int) -> Step[State]:
    """One that fled in this turn has had no time to. One that fails runs on with the compulsory moves."""
    unit = state.units.get(id)
    if unit is None or not unit.is_fleeing or unit.has(Mark.DONE):
        return state
    if _too_few_to_rally(unit):
        return (yield from state.after("battle.break", id, "{who} [is|are] too few to rally."))
    if not (yield nerve_roll(state, unit, "battle.break", "to rally")):
        return (yield from state.after("battle.break", id, "{who} fail[s] to rally."))
    block = facing_the_enemy(state, unit)
    rallied = (each.unmarked(Mark.FLEEING) for each in unit.moved(block, Mark.DONE, Mark.SILENCED))
    march = March(id, (unit.block, block), Manner.WALK)
    text = "{who} [rallies|rally], and can do no more this turn."
    return (yield from state.after("battle.break", id, text, march, *rallied))


def facing_the_enemy(state: State, unit: Unit) -> Block:
    """Turned about its centre toward the nearest, if there is room."""
    block = unit.block
    nearest = min(state.foes(unit), key=lambda foe: gap(block, foe.block), default=None)
    toward = heading(block.centre, nearest.block.centre) if nearest else block.facing
    turned = (block.centred(block.centre, facing).on_grain() for facing in (toward, block.facing + 180))
    return next((each for each in turned if state.table.fits(each, (unit.id,))), block)


def _too_few_to_rally(unit: Unit) -> bool:
    champions = sum(each.office is Office.CHAMPION for each in unit.guests)
    return unit.lead.count + champions < RALLY_SHARE * (unit.lead.mustered + champions)


def _refuge(state: State, unit: Unit, end: Block) -> Block | None:
    """Where a flight that was to `end` there stops, unless that takes its centre off the table."""
    table, room = state.table, end.grown(ELBOW_ROOM)
    if not table.holds(end.centre):
        return None
    while table.holds_block(room) and table.in_the_way(room, (unit.id,)):
        room = room.advanced(ELBOW_ROOM)
    room = table.room_near(room, (unit.id,))
    return room.grown(-ELBOW_ROOM) if table.fits(room, (unit.id,)) else None


def _leadership_of_general(unit: Unit) -> int:
    return next(each.profile.leadership for each in unit.members if each.office is Office.GENERAL)


def _at_the_edge(state: State, block: Block, distance: float) -> Block:
    share = state.table.share_held(block.centre, offset(block.centre, block.facing, distance))
    return block.advanced(distance * share).on_grain()
