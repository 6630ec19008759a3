"""What the player is to do next: his step's own click if the rules allow it, or else what leads up to it."""

from typing import NamedTuple

from game.engine.requests import Choose, refusal_of
from game.rules.skirmish.model import Model
from game.rules.skirmish.moving import MovePlan
from game.rules.skirmish.orders import EndPhase, Move, Order
from game.rules.skirmish.state import Phase, State
from game.scenarios.skirmish.placing import named
from game.table.geometry import Point
from game.ui.first_game.story import Step, Story
from game.ui.skirmish.aims import Aim, obvious_order
from game.ui.skirmish.tools import tools_for

LEAST_HEADWAY = 0.5  # inches


class Errand(NamedTuple):
    """A click on the `target`, with any `tool` in hand, gives the answer. With no target, a button does.

    `then` takes the place of `say` once the tool is in hand, or the odds are on show.
    """

    answer: Order | str
    say: str
    then: str = ""
    target: Model | Point | None = None
    tool: str = ""


def errand_for(story: Story, step: Step, state: State, choose: Choose) -> Errand:
    words, hero = story.script.words, state.models[story.hero]
    if choose.options:
        return Errand(choose.default, step.asked or step.say)
    if hero.base and (aim := _aim(step, state)):
        if order := _order(step, state, hero, choose, aim):
            return Errand(order, step.say, step.then, aim.model or aim.at, step.tool)
        if nearer := _approach(hero, choose, aim.at):
            return Errand(nearer[0], step.far or words.far, target=nearer[1])
    return Errand(
        EndPhase(), (step.no_charge or words.no_charge) if state.phase is Phase.CHARGES else words.moved
    )


def _aim(step: Step, state: State) -> Aim | None:
    if not isinstance(step.click, str):
        return Aim(step.click)
    model = named(state, step.click) if step.click else None
    return Aim(model.at, model) if model and model.base else None


def _order(step: Step, state: State, hero: Model, choose: Choose, aim: Aim) -> Order | None:
    """The one that the step's click gives, if that is allowed and goes all the way."""
    tools = (tool.aiming for tool in tools_for(state, hero) if tool.action == step.tool)
    aiming = next(tools, None) if step.tool else obvious_order
    order = aiming(state, hero, choose.plan, aim) if aiming else None
    if order is None or refusal_of(choose.plan, order) or (isinstance(order, Move) and order.toward):
        return None
    return order


def _approach(hero: Model, choose: Choose, goal: Point) -> tuple[Move, Point] | None:
    """The longest move toward a place, and where it ends."""
    for run in (True, False):
        order = Move(hero.id, goal, run=run, toward=True)
        if refusal_of(choose.plan, order) is None:
            plan: MovePlan = choose.plan(order)
            return (order, plan.arrival.base.at) if plan.arrival.route.cost >= LEAST_HEADWAY else None
    return None
