"""Previews of placing and moving a model, in the saddle or out of it."""

from msgspec.structs import replace

from game.rules.skirmish import leading, orders
from game.rules.skirmish.cavalry import VAULT, RunningDismountPlan
from game.rules.skirmish.deploying import Placing
from game.rules.skirmish.heights import Feat
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.moving import MovePlan
from game.rules.skirmish.orders import Order
from game.rules.skirmish.plans import Change
from game.rules.skirmish.saddle import SeatPlan
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts.carrying import got_home
from game.scenarios.skirmish.parts.escorting import escort_of, in_play
from game.table.bases import Base
from game.ui.kit import palette
from game.ui.skirmish.figures import piece_of
from game.ui.skirmish.previews.parts import Preview, ghost, path_tag
from game.ui.table import evidence
from game.ui.table.evidence import inches
from game.ui.table.marks import Caption, Line, Mark, Ring, Tag, above


def placing(state: State, plan: Placing) -> Preview:
    ghosts = [replace(piece_of(state, model), opacity=0.8) for model in plan.placed]
    if not (animal := plan.placed[0]).is_mount:
        return Preview(ghosts=ghosts)
    words = "Loose" if animal.drover is None else f"Led by {state.models[animal.drover].name}"
    return Preview([Caption(above(animal.placed), words, icon="lead", raised=20)], ghosts)


def move(state: State, plan: MovePlan, order: Order) -> Preview:
    model, route, base = plan.model, plan.arrival.route, plan.arrival.base
    gait = "Crawl" if model.is_down else "Run" if plan.run else "Walk"
    colour = palette.WHITE if plan.run else palette.MOVE
    marks: list[Mark] = [
        evidence.path(route.points, colour, short_by=base.extent),
        Ring(base, colour, 0.06, True),
    ]
    if isinstance(order, orders.Move) and order.toward:
        marks.insert(0, Line((route.end, order.to), palette.QUIET, 1.5, dashed=True))
    marks.append(
        path_tag(route.points, base, f"{gait} {inches(route.cost)}", f"of {plan.allowance:g}", colour)
    )
    if plan.leaves:
        marks.append(_leaving(state, model, base))
    elif plan.animal is not None:
        marks.append(
            Caption(above(state.models[plan.animal].placed), "Take the lead", icon="lead", raised=20)
        )
    action = "leave" if plan.leaves else "lead" if plan.animal is not None else "run" if plan.run else "walk"
    string = leading.followers(state, model, base, route.points) if state.led_by(model) else None
    ghosts = [ghost(state, model, base), *(ghost(state, led, led.placed) for led in string or ())]
    return Preview(marks, ghosts, action=action)


def running_dismount(state: State, plan: RunningDismountPlan, order: Order) -> Preview:
    ride = move(state, plan.ride, order)
    caption = Caption(above(plan.ride.arrival.base), "Leaps down here", palette.MOVE, "leap", 20)
    return replace(ride, marks=[*ride.marks, caption], action="leap")


def letting_go(plan: Change) -> Preview:
    loosed = [each.placed for each in plan.evidence if isinstance(each, Model)]
    caption = Caption(above(loosed[0]), "Let go", icon="drop-lead", raised=20)
    return Preview([*(Ring(base, palette.MOVE) for base in loosed), caption])


def change_of_seat(state: State, plan: SeatPlan) -> Preview:
    base = plan.warrior.placed
    words, icon = ("Mount", "mount") if plan.warrior.mount else ("Dismount", "dismount")
    if plan.rule == VAULT:
        words, icon = "Vault", "vault"
    marks = [Ring(base, palette.MOVE, 0.06, dashed=True), Caption(above(base), words, palette.MOVE, icon, 20)]
    return Preview(marks, [] if plan.warrior.mount else [ghost(state, plan.warrior, base)], action="saddle")


def feat(state: State, plan: Feat) -> Preview:
    tests = f"{plan.tests} test{'s' * (plan.tests > 1)}" if plan.tests else ""
    marks = [
        Ring(plan.lands, palette.MOVE, 0.06, dashed=True),
        Tag(above(plan.lands), plan.deed.capitalize(), tests, palette.MOVE, raised=22),
    ]
    return Preview(marks, [ghost(state, plan.model, plan.lands)])


def _leaving(state: State, model: Model, base: Base) -> Mark:
    words, colour = "Leaves the battle for good", palette.BAD
    if state.carried_by(model):
        is_home = got_home(state, model.taken_off(Where.LEFT), base.at)
        words, colour = (
            ("Gets away with it", palette.GOOD) if is_home else ("Not home: drops his load", colour)
        )
    elif (escort := escort_of(state)) and (loads := sum(each.drover == model.id for each in in_play(state))):
        words = f"Not the way out: {loads} lost"
        if escort.scores_at(state, model.side, base.at):
            words, colour = f"Leads {loads} off, and scores", palette.GOOD
    return Tag(above(base), words, fill=colour, raised=56)
