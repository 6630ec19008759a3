"""Monsters that do as they please: those without a rider, and the Bad Tempered."""

from msgspec.structs import replace

from game.engine.dice import D6
from game.engine.readings import Chart, Row
from game.engine.requests import Choose, Modifier, Option, Refusal, Roll, Step
from game.rules.battle import breath, casualties, charging, nerve, roaming, steering
from game.rules.battle.catalogue import Trait
from game.rules.battle.evidence import March, span
from game.rules.battle.moving import allowance, flight_left
from game.rules.battle.orders import Breathe
from game.rules.battle.pieces import Mark, Piece, Reaction, Where
from game.rules.battle.roaming import Dash
from game.rules.battle.sight import view
from game.rules.battle.state import Do, Phase, State, task
from game.rules.battle.units import Unit
from game.rules.common.rolls import leadership_roll
from game.rules.common.words import inches
from game.table.blocks import gap
from game.table.evidence import Manner
from game.table.geometry import Point, offset
from game.table.paths import Route
from game.table.veering import nearest_edge

REACTIONS = Chart(
    (
        Row(2, Reaction.FLEES, "Flees", "for the nearest edge"),
        Row(4, Reaction.RAMPAGES, "Rampages", "at friend or foe"),
        Row(6, Reaction.GUARDS, "Guards", "the body, for good"),
    )
)
TOLD = {
    Reaction.OBEYS: "{who} keeps its head, and obeys for the rest of the game.",
    Reaction.FLEES: "{who} has had enough, and will make for the nearest edge.",
    Reaction.RAMPAGES: "{who} runs amok. It will go for the nearest unit, friend or foe.",
    Reaction.GUARDS: "{who} stands guard over the body, and will never leave it.",
}
WELL_INSIDE = 0.4  # how far into its victims a breath is aimed, so that it does not only graze them


def rule_of(reaction: Reaction | None) -> str:
    return "monster.masterless" if reaction in (Reaction.UNTESTED, Reaction.OBEYS) else f"monster.{reaction}"


def reaction_of(monster: int, leadership: int) -> Step[Reaction]:
    own = Modifier("monster.masterless", 0, "Its own, never the General's")
    if (yield leadership_roll("monster.masterless", monster, "to obey without a rider", leadership, (own,))):
        return Reaction.OBEYS
    reaction: Reaction = yield Roll("monster.masterless", monster, "its reaction", D6, REACTIONS)
    return reaction


def is_due_to_test(state: State, unit: Unit) -> bool:
    """The test waits until the monster is free to act."""
    return unit.lead.reaction is Reaction.UNTESTED and _is_free(state, unit)


def take_test(state: State, id: int) -> Step[State]:
    unit = state.units.get(id)
    if unit is None or not is_due_to_test(state, unit):
        return state
    reaction = yield from reaction_of(id, unit.lead.profile.leadership)
    monster = replace(unit.lead, reaction=reaction)
    state = yield from state.after(rule_of(reaction), id, TOLD[reaction], monster)
    if monster.is_wild and any(charge.unit == id for charge in state.charges):
        state = yield from _break_off_charge(state, monster)
    may_still_charge = state.phase is Phase.CHARGES and state.active == monster.side
    is_compelled = reaction is Reaction.RAMPAGES
    return state.next_up([task(Do.MUST_CHARGE, id)]) if may_still_charge and is_compelled else state


def prey_of(state: State, unit: Unit) -> Unit | None:
    """The nearest unit that it sees, and an enemy on a tie."""
    others = sorted(
        state.foes(unit), key=lambda each: (round(gap(unit.block, each.block), 1), each.side == unit.side)
    )
    return next((each for each in others if view(state, unit, each).seen), None)


def may_be_compelled(unit: Unit) -> bool:
    tempered = any(member.kit.has(Trait.BAD_TEMPERED) for member in unit.members)
    return unit.lead.reaction is Reaction.RAMPAGES or (tempered and not unit.is_unbreakable)


def charge_if_compelled(state: State, id: int) -> Step[State]:
    unit = state.units.get(id)
    if unit is None or unit.has(Mark.DONE) or not _is_free(state, unit):
        return state
    urge = _charge_its_prey if unit.lead.reaction is Reaction.RAMPAGES else _keep_its_temper
    return (yield from urge(state, unit))


def compulsory_move(state: State, id: int) -> Step[State]:
    unit = state.units.get(id)
    if unit is None or unit.has(Mark.DONE) or state.is_engaged(unit):
        return state
    if unit.is_fleeing:
        return (yield from nerve.flee(state, unit, "battle.break"))
    match unit.lead.reaction:
        case Reaction.FLEES:
            return (yield from _make_for_the_edge(state, unit))
        case Reaction.RAMPAGES:
            return (yield from _close_on_its_prey(state, unit))
        case Reaction.GUARDS:
            return (yield from state.after("monster.guards", id, "{who} stands over the body."))
    return state


def breathe(state: State, id: int) -> Step[State]:
    """On the nearest of its foes that the breath would reach."""
    unit = state.units.get(id)
    if unit is None or unit.lead.reaction is Reaction.FLEES or not breath.breath_of(unit):
        return state
    for foe in sorted(state.foes(unit), key=lambda each: gap(unit.block, each.block)):
        aim = foe.block.grown(-WELL_INSIDE).nearest_to(unit.block.centre)
        try:
            plan = breath.plan_breath(state, unit, Breathe(id, aim))
        except Refusal:
            continue
        if any(state.unit_of(each.piece).id == foe.id for each in plan.caught):
            text = "{who} turns on {whom}."
            state = yield from state.after(rule_of(unit.lead.reaction), id, text, whom=foe.id)
            return (yield from plan.carry_out(state))
    return state


def _is_free(state: State, unit: Unit) -> bool:
    return not unit.is_fleeing and not state.is_engaged(unit)


def _break_off_charge(state: State, monster: Piece) -> Step[State]:
    """Its rider was shot as they charged. From here on its own reaction moves it."""
    state = replace(state, charges=tuple(each for each in state.charges if each.unit != monster.id))
    text, freed = "{who} forgets the charge that its rider began.", monster.unmarked(Mark.DONE, Mark.SILENCED)
    return (yield from state.after(rule_of(monster.reaction), monster.id, text, freed))


def _charge_its_prey(state: State, unit: Unit) -> Step[State]:
    prey = prey_of(state, unit)
    if prey is None or not (plan := charging.plan_charge(state, unit, prey)).approach:
        return state
    text = "{who} goes for {whom}, the nearest that it sees"
    text += ", though they were on one side." if prey.side == unit.side else "."
    state = yield from state.after("monster.rampages", unit.id, text, whom=prey.id)
    return (yield from plan.carry_out(state))


def _close_on_its_prey(state: State, unit: Unit) -> Step[State]:
    if (prey := prey_of(state, unit)) is None:
        return (yield from state.after("monster.rampages", unit.id, "{who} sees nobody to go for."))
    goal = prey.block.nearest_to(unit.block.centre)
    if (move := _headlong(state, unit, goal, roaming.way_to(state, unit, [goal], (prey.id,)))) is None:
        text = "{who} can get no nearer to {whom}."
        return (yield from state.after("monster.rampages", unit.id, text, whom=prey.id))
    text = f"{{who}} closes {inches(move.cost)} on {{whom}}, the nearest that it sees."
    return (yield from state.after("monster.rampages", unit.id, text, *move.evidence, whom=prey.id))


def _keep_its_temper(state: State, unit: Unit) -> Step[State]:
    rule, plans = "monster.bad-tempered", charging.charges_in_reach(state, unit)
    if not plans or (yield nerve.nerve_roll(state, unit, rule, "to keep its temper")):
        return state
    state = yield from state.after(rule, unit.id, "{who} loses its temper, and must charge.")
    prey = {str(plan.contact.target): (state.units[plan.contact.target], plan) for plan in plans}
    options = tuple(Option(key, each.lead.name, each.id) for key, (each, _) in prey.items())
    nearest = min(prey, key=lambda key: gap(unit.block, prey[key][0].block))
    shown = tuple(span(unit.block, each.block) for each, _ in prey.values())
    prompt = "{who} must charge. Whom?"
    key = yield Choose(
        rule, unit.side, prompt, nearest, options, who=unit.id, idle=unit.lead.is_wild, evidence=shown
    )
    return (yield from prey[key][1].carry_out(state))


def _make_for_the_edge(state: State, unit: Unit) -> Step[State]:
    block, (course, distance) = unit.block, nearest_edge(state.table, unit.block.centre)
    route = roaming.way_off(state, unit)
    if distance <= flight_left(state, unit):
        turned = block.centred(block.centre, course)
        march = March(unit.id, (block, turned.on_grain(), turned.advanced(distance).on_grain()), Manner.LEAP)
    elif route and route.cost <= allowance(unit):
        march = roaming.along(unit, route)
    elif move := _headlong(state, unit, offset(block.centre, course, distance), route):
        text = f"{{who}} goes {inches(move.cost)} toward the nearest edge."
        return (yield from state.after("monster.flees", unit.id, text, *move.evidence))
    else:
        return (yield from state.after("monster.flees", unit.id, "{who} can find no way to the edge."))
    text = "{who} leaves the field, never to return."
    return (yield from casualties.remove_unit(state, unit, Where.GONE, "monster.flees", text, march))


def _headlong(state: State, unit: Unit, goal: Point, route: Route | None) -> Dash | None:
    """A flier needs no route. One that has none gets as near as it can."""
    if route and not flight_left(state, unit):
        return roaming.at_full_speed(state, unit, route)
    steered = steering.round_obstacles(state, unit, goal)
    return Dash(steered[1].cost, steered[1].evidence) if steered else None
