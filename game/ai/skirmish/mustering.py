"""Setting a train up. Whoever is not placed here is lined up by the rules."""

from collections.abc import Iterator

from game.ai.chooser import Candidate
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.ways import pace
from game.rules.skirmish import deploying, orders
from game.table.geometry import centroid, offset

FARTHEST_AHEAD = 24  # half inches from the middle of the area
WAYS_TO_TRAIL = (180, 135, 225, 90, 270)  # degrees from the line of march


def hitchings(aims: Aims) -> Iterator[Candidate]:
    """Each animal goes to the handler who is then the quickest, as far forward as he can stand."""
    state, side = aims.state, aims.side
    waiting = deploying.waiting(state, side)
    if (animal := next((model for model in waiting if model.is_mount), None)) is None:
        return
    own = (*state.warriors(side), *waiting)
    handlers = [model for model in own if animal.kit.species in model.kit.handles]
    if (handler := max(handlers, key=lambda model: pace(state, model), default=None)) is None:
        return
    area = deploying.area(state, side)
    if handler.base is None:
        for step in range(FARTHEST_AHEAD):
            at = offset(centroid(area.outline), area.facing, step / 2)
            yield Candidate(orders.Place(handler.id, at), 1 + step, "heads the train")
        return
    string = state.led_by(handler)
    tail = next((each for each in string if all(other.tied_to != each.id for other in string)), handler)
    for turn in WAYS_TO_TRAIL:
        at = offset(tail.at, area.facing + turn, tail.placed.extent + animal.shape.extent)
        yield Candidate(orders.Place(animal.id, at), 1.0, f"joins the string of {handler.name}")
