"""Greenskins who fall out among themselves."""

from enum import Enum, auto

from game.engine.dice import D6
from game.engine.readings import AtLeast, Chart, Row
from game.engine.requests import Roll, Step
from game.rules.skirmish import casualties
from game.rules.skirmish.blows import strike, swings
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import LOW_BARRIER, is_engaged, nearest_first, surface, those_within
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.plans import covered
from game.rules.skirmish.readiness import held_back_by
from game.rules.skirmish.standing import charge_reach, fighter, speed
from game.rules.skirmish.state import Do, State, task
from game.rules.skirmish.travel import out_of_contact, travel
from game.table.contact import approach, nearest_footing
from game.table.evidence import Manner
from game.table.paths import find_route, go_along


class Mood(Enum):
    BRAWL = auto()
    SULK = auto()
    SHOW_OFF = auto()


BEHAVES = AtLeast(2, "Behaves", "Takes offence")
MOODS = Chart(
    (
        Row(1, Mood.BRAWL, "Brawls", "attacks a mate"),
        Row(5, Mood.SULK, "Squabbles", "does nothing"),
        Row(6, Mood.SHOW_OFF, "Shows off", "rushes the enemy"),
    )
)


def check_tempers(state: State) -> Step[State]:
    quarrelsome = [
        model
        for model in _greenskins(state)
        if model.is_steady and model.state is not Fate.REARED and not is_engaged(state, model)
    ]
    offended = []
    for model in quarrelsome:
        if not (yield Roll("warband.animosity", model.id, "animosity", D6, BEHAVES)):
            offended.append(task(Do.SQUABBLE, model.id))
    return state.next_up(offended)


def squabble(state: State, id: int) -> Step[State]:
    model = state.models[id]
    if not model.is_steady:
        return state
    mood = yield Roll("warband.animosity", id, "his temper", D6, MOODS)
    if model.has(Mark.STOOD) or model.has(Mark.RALLIED) or held_back_by(state, model):
        mood = Mood.SULK
    if mood is Mood.SHOW_OFF:
        return (yield from _rush_ahead(state, model))
    model = model.marked(Mark.SQUABBLING)
    mates = those_within(model, charge_reach(state, model), _greenskins(state)) if mood is Mood.BRAWL else []
    for mate in nearest_first(model, mates):
        reach, clear = charge_reach(state, model), out_of_contact(state, model)
        if arrival := approach(surface(state, model), mate.id, reach, LOW_BARRIER, clear):
            text = "{who} goes for {whom}."
            state = yield from travel(
                state, model, arrival, Manner.CHARGE, "warband.animosity", text, mate.id
            )
            return (yield from _brawl(state, state.models[id], state.models[mate.id]))
    return (
        yield from state.after("warband.animosity", id, "{who} squabbles, and does nothing this turn.", model)
    )


def _greenskins(state: State) -> list[Model]:
    """The henchmen. One who has been promoted is above it."""
    henchmen = (model for model in state.warriors(state.active) if not model.warrior.is_hero)
    return [model for model in henchmen if model.kit.has(On.ANIMOSITY)]


def _brawl(state: State, model: Model, mate: Model) -> Step[State]:
    """He has one round of blows, which the mate does not return."""
    striker = fighter(state, model)
    harm = yield from strike(striker, swings(striker), fighter(state, mate), state.options)
    return (yield from casualties.apply(state, mate, harm))


def _rush_ahead(state: State, model: Model) -> Step[State]:
    """An extra move: it costs him none of his own, though he has moved for shooting."""
    model, ground = model.marked(Mark.GOADED).unmarked(Mark.HIDDEN), surface(state, model)
    enemy = next(iter(nearest_first(model, state.enemies(model))), None)
    beside = nearest_footing(ground, enemy.at) if enemy else None
    if not (enemy and beside and (route := find_route(ground, beside))):
        return state.put(model)
    arrival = go_along(ground, route, speed(state, model), out_of_contact(state, model))
    text = f"{{who}} rushes {covered(arrival.route)} at {{whom}}, and must charge if he can."
    return (yield from travel(state, model, arrival, Manner.FORCED, "warband.animosity", text, enemy.id))
