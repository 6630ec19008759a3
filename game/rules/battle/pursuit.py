"""The flight of those who break, and the pursuit."""

from game.engine.requests import Choose, Option, Refusal, Step
from game.rules.battle import casualties, nerve
from game.rules.battle.contact import disengaged
from game.rules.battle.evidence import March
from game.rules.battle.moving import check_room
from game.rules.battle.pieces import Mark, Reaction, Where
from game.rules.battle.state import State
from game.rules.battle.steering import shorter_and_shorter
from game.rules.battle.units import Unit
from game.rules.common.words import inches
from game.table.evidence import Manner
from game.table.geometry import heading

RULE = "battle.break"
PURSUE, STAY = "pursue", "stay"


def rout(state: State) -> Step[State]:
    """All flee before anyone follows. A winner may pursue only if all that it fought have broken."""
    start, broken = state, [unit for unit in state.fighters if unit.has(Mark.BROKEN)]
    free = {
        unit.id for unit in state.fighters if all(each.has(Mark.BROKEN) for each in state.opponents(unit))
    }
    chases: dict[int, tuple[float, int]] = {}
    for unit in broken:
        enemies = start.opponents(unit) or [each for each in start.fighters if each.camp != unit.camp]
        away_from = max(enemies, key=lambda each: each.strength).block.centre
        if unit.is_machine:
            state = yield from nerve.flee(state, unit, RULE, away_from)
            continue
        pursuers = []
        for enemy in start.opponents(unit):
            if enemy.id in free - chases.keys() and (yield from _pursues(state, enemy, unit)):
                pursuers.append(enemy)
        flight = yield nerve.running_roll(unit, RULE, "to flee")
        for enemy in pursuers:
            course = heading(away_from, unit.block.centre)
            chases[enemy.id] = course, (yield nerve.running_roll(enemy, RULE, "to pursue"))
        if catcher := next((enemy for enemy in pursuers if chases[enemy.id][1] >= flight), None):
            text = f"{{who}} [is|are] run down by {{whom}}: {chases[catcher.id][1]} in against {flight}."
            state = yield from casualties.remove_unit(state, unit, Where.SLAIN, RULE, text, by=catcher.id)
        else:
            state = yield from nerve.run(state, unit, RULE, flight, away_from)
    for id, (course, distance) in chases.items():
        state = yield from _follow(disengaged(state, state.units[id]), state.units[id], course, distance)
    return state


def _pursues(state: State, unit: Unit, fugitive: Unit) -> Step[bool]:
    reaction = unit.lead.reaction
    if reaction in (Reaction.GUARDS, Reaction.FLEES):
        yield from state.after(f"monster.{reaction}", unit.id, "{who} does not pursue.")
        return False
    if unit.is_machine or reaction is Reaction.RAMPAGES:
        return not unit.is_machine
    options = Option(PURSUE, "Pursue"), Option(STAY, "Stand fast")
    prompt = unit.lead.agreed("[Does|Do] {who} pursue {whom}?")
    answer: str = yield Choose(RULE, unit.side, prompt, PURSUE, options, who=unit.id, whom=fugitive.id)
    return answer == PURSUE


def _follow(state: State, unit: Unit, course: float, distance: float) -> Step[State]:
    """It stops short of whatever is in its way, and of the table's edge."""
    turned = unit.block.centred(unit.block.centre, course)
    for start in (turned, unit.block):
        for length in shorter_and_shorter(state.table.run_ahead(start, distance, (unit.id,))[0]):
            try:
                check_room(state, unit, end := start.advanced(length).on_grain())
            except Refusal:
                continue
            march = March(unit.id, (unit.block, start.on_grain(), end), Manner.CHARGE)
            text = f"{{who}} pursue[s] {inches(length)}."
            return (yield from state.after(RULE, unit.id, text, march, unit.standing_as(end)))
    return state
