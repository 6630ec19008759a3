"""Taking a model along a route, and taking it off the table."""

from itertools import pairwise

from msgspec.structs import replace

from game.engine.requests import Event, Step
from game.rules.common.words import inches
from game.rules.skirmish import leading
from game.rules.skirmish.ground import LOW_BARRIER, opponents, surface
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.standing import hindrances
from game.rules.skirmish.state import State
from game.table.bases import CONTACT, Base
from game.table.contact import Accept
from game.table.evidence import Manner, Trail
from game.table.geometry import Point, cut, length, nearest_on_line
from game.table.paths import Arrival, Route, go_along
from game.table.space import Layer
from game.table.veering import rush


def with_room(state: State, model: Model) -> Accept:
    """Accepts a place to stop at if the model's animals find room there too."""
    return lambda base: leading.followers(state, model, base, (model.at, base.at)) is not None


def out_of_contact(state: State, model: Model) -> Accept:
    has_room = with_room(state, model)
    return lambda base: not opponents(state, model, base) and has_room(base)


def hop(model: Model, base: Base) -> Arrival:
    """A straight move that ignores what lies between."""
    return Arrival(Route((model.at, base.at), (0.0, length((model.at, base.at)))), base)


def travel(
    state: State,
    model: Model,
    arrival: Arrival,
    manner: Manner,
    rule: str,
    text: str,
    whom: int | None = None,
    animal: int | None = None,
) -> Step[State]:
    """The model, as given, goes to the end of the route. `animal` is the one that it means to catch."""
    line = arrival.route.points
    if manner not in (Manner.LEAP, Manner.FALL):
        yield from _remarks(state, model, arrival.route, manner in (Manner.FORCED, Manner.BOLT))
    if (led := leading.followers(state, model, arrival.base, line)) is None:
        state, led = (yield from leading.let_go(state, model)), []
    moved = model.standing_on(arrival.base).marked(Mark.MOVED).unmarked(Mark.LOCKED)
    trails = [Trail(model.id, line, manner)]
    trails += [Trail(each.id, _behind(state.models[each.id].at, line, each.at), manner) for each in led]
    state = yield from state.after(rule, model.id, text, *trails, moved, *led, whom=whom)
    if len(led) > 1:
        yield Event("lead.string", model.id, f"{{who}}'s string of {len(led)} closes up behind him.")
    trodden = line[-1:] if manner in (Manner.LEAP, Manner.FALL) else line
    for objective in state.setting.objectives:
        state = yield from objective.after_move(state, model.id, trodden)
    return (yield from leading.take_lead_if_touching(state, state.models[model.id], animal))


def headlong(
    state: State, model: Model, heading: float, distance: float, may_leave: bool = True
) -> tuple[Arrival, bool]:
    """Where a move that nobody steers ends, and whether that is off the table."""
    ground = surface(state, model)
    route, left_table = rush(ground, heading, distance)
    if left_table and may_leave:
        return Arrival(route, model.placed), True
    return go_along(ground, route, route.cost, out_of_contact(state, model)), False


def remove(
    state: State, model: Model, where: Where, rule: str, text: str, *evidence: object, whom: int | None = None
) -> Step[State]:
    """A model leaves the table. Its animals go too if it leaves by choice."""
    trails = [each for each in evidence if isinstance(each, Trail)]
    last_seen = trails[0].points[-1] if trails else model.at
    model = replace(model, left_on=state.turn)
    animals = [
        replace(animal.taken_off(where), led_off_by=model.id) if where is Where.LEFT else animal.unled()
        for animal in state.led_by(model)
    ]
    if model.mount:
        animals.append(model.mount.taken_off(where))
    state = yield from state.after(
        rule, model.id, text, *evidence, model.taken_off(where), *animals, whom=whom
    )
    for objective in state.setting.objectives:
        state = yield from objective.on_removal(state, model.id, last_seen)
    return state


def _behind(start: Point, line: tuple[Point, ...], end: Point) -> tuple[Point, ...]:
    """A led animal's way: onto its drover's path, and along it as far as it goes."""
    _, along = nearest_on_line(end, line)
    return (start, *cut(line, along)[:-1], end) if along else (start, end)


def _remarks(state: State, model: Model, route: Route, forced: bool) -> Step[None]:
    """The rules that shaped a move."""
    distance = length(route.points)
    for effect in () if forced else hindrances(model):
        yield Event(effect.rule, model.id, f"{effect.label}: {{who}} has {-effect.value} M less.")
    if route.cost > distance + CONTACT:
        yield Event(
            "move.terrain", model.id, f"Bad going: {inches(distance)} costs {{who}} {inches(route.cost)}."
        )
    legs = pairwise(route.points)
    crossed = (thing.terrain for leg in legs for _, thing in state.table.entries(*leg, Layer.SOLIDS))
    if model.mount and any(terrain and terrain.height > LOW_BARRIER for terrain in crossed):
        yield Event("mount.leap", model.id, "{who} leaps a barrier.")
