"""Characters join units, and leave them."""

from msgspec.structs import replace

from game.engine.requests import Refusal
from game.rules.battle import deploying, moving
from game.rules.battle.casualties import closed_ranks, on_his_own, regrouped
from game.rules.battle.catalogue import Role
from game.rules.battle.evidence import March, span
from game.rules.battle.formation import stands_in_rank
from game.rules.battle.moving import LEEWAY, Change
from game.rules.battle.orders import Go, Place
from game.rules.battle.pieces import Mark, Office, Piece
from game.rules.battle.state import Phase, State
from game.rules.battle.units import Unit
from game.rules.common.words import inches
from game.table.evidence import Manner

RULE = "character.join"


def plan_join(state: State, unit: Unit, host: Unit) -> Change:
    _check_may_join(state, unit, host)
    way = span(unit.block, host.block)
    cost = 0.0 if state.phase is Phase.DEPLOYMENT else _cost_of_reaching(state, unit, host)
    guest = replace(unit.lead, stance=None, joined=host.id)
    changed = [replace(each, spent=round(each.spent + cost, 3)) for each in (guest, *unit.members[1:])]
    if state.phase is not Phase.DEPLOYMENT:  # or he would move twice, once alone and once with them
        changed = [each.marked(Mark.DONE) for each in (*changed, *host.members)]
    changed = regrouped(state, host, *changed)
    joined = state.put(*changed).units[host.id]
    try:
        moving.check_room(state, host, joined.block, (unit.id,))
    except Refusal:
        raise state.refusal(
            RULE, "There is no room for {who} beside {whom}.", unit.id, host.id, way
        ) from None
    place = joined.place_of(guest).on_grain()
    in_rank = host.is_regiment and stands_in_rank(guest.kit.base, host.lead.kit.base)
    text = "{who} joins {whom}, " + ("in the front rank." if in_rank else "at the side.")
    text += " He may not fire it." * host.is_machine
    march = March(unit.id, (unit.block, place), Manner.WALK)
    return Change(RULE, unit.characters[0].id, text, (march, *changed), place, cost, host.id)


def plan_leave(state: State, host: Unit, piece: Piece, order: Go | Place) -> Change:
    if piece.office is Office.CHAMPION or piece.has(Mark.HIDDEN):
        raise state.refusal(RULE, "{who} cannot leave {whom}.", piece.id, host.id)
    apart, unit = stepped_out(state, host, piece)
    if isinstance(order, Go):
        move = moving.plan_go(apart, unit, order, ignoring=(host.id,))
    else:
        move = deploying.plan_place(apart, unit, order)
    evidence = (*move.evidence, apart.pieces[host.id])
    return Change(RULE, piece.id, "{who} leaves {whom}.", evidence, move.ends, move.cost, host.id)


def stepped_out(state: State, host: Unit, piece: Piece) -> tuple[State, Unit]:
    """As things would be if a character were a unit, on the spot where he stands in his own."""
    alone = on_his_own(host.carrier_of(piece), host.place_of(piece))
    apart = state.put(*closed_ranks(state, host, alone))
    return apart, apart.units[alone.id]


def _check_may_join(state: State, unit: Unit, host: Unit) -> None:
    if not unit.is_lone_character:
        raise state.refusal(RULE, "Only a character on his own may join a unit.", unit.id)
    if host.side != unit.side or host.troops is None:
        raise state.refusal(RULE, "{who} may join only a regiment or a war machine of his side.", unit.id)
    if host.is_fleeing or state.is_engaged(host) or host.has(Mark.CHARGED):
        raise state.refusal(RULE, "{who} cannot join a unit that is fighting or fleeing.", unit.id)
    if host.lead.role is Role.TROOPS and len(host.guests) >= host.lead.files:
        raise state.refusal(RULE, "The front rank of {whom} is full.", unit.id, host.id)


def _cost_of_reaching(state: State, unit: Unit, host: Unit) -> float:
    way = span(unit.block, host.block)
    if way.inches <= moving.flight_left(state, unit) and not state.table.in_wood(host.block):
        return way.inches
    cost = moving.going(state, way.start, way.end).cost
    if cost > moving.allowance(unit) + LEEWAY:
        text = f"{{who}} needs {inches(cost)} to reach {{whom}}, and has {inches(moving.allowance(unit))}."
        raise state.refusal(RULE, text, unit.id, host.id, way)
    if state.table.obstacles((way.start, way.end, unit.block.centre), (unit.id, host.id)):
        raise state.refusal(RULE, "{who} has no clear way to {whom}.", unit.id, host.id, way)
    return cost
