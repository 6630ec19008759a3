"""Led and unled animals."""

from msgspec.structs import replace

from game.engine.requests import Choose, Option, Refusal, Step
from game.rules.skirmish.ground import surface, touching
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.orders import DropLead
from game.rules.skirmish.plans import Change
from game.rules.skirmish.state import State
from game.table.bases import Base
from game.table.contact import places_round
from game.table.geometry import Point, cut, length

TRAILING = 2.0  # how far back along its drover's path an animal looks for a place


def is_attended(state: State, animal: Model) -> bool:
    """Led, or standing by the rider whom it threw."""
    if animal.drover is not None:
        return True
    return animal.attendant is not None and any(
        other.id == animal.attendant for other in touching(state, animal)
    )


def is_free_for(state: State, animal: Model, warrior: Model) -> bool:
    if not (animal.is_mount and animal.is_standing):
        return False
    return warrior.id in (animal.drover, animal.attendant) or not is_attended(state, animal)


def has_free_hand(state: State, warrior: Model) -> bool:
    return warrior.is_steady and not warrior.kit.species and not state.led_by(warrior)


def followers(state: State, drover: Model, base: Base, line: tuple[Point, ...]) -> list[Model] | None:
    """His animals, closed up behind him at the end of a move. None if one finds no room."""
    placed = []
    for animal in state.led_by(drover):
        behind = cut(line, length(line) - TRAILING)[-1] if length(line) > TRAILING else animal.at
        place = next(places_round(surface(state, animal, drover), base, behind), None)
        if place is None:
            return None
        placed.append(animal.standing_on(place))
    return placed


def take_lead_if_touching(state: State, warrior: Model, wanted: int | None = None) -> Step[State]:
    """At the end of a move. He does not take the lead of an animal that he has charged."""
    if not has_free_hand(state, warrior):
        return state
    free = [
        other
        for other in touching(state, warrior)
        if is_free_for(state, other, warrior) and other.id != warrior.quarry
    ]
    if not free:
        return state
    return (
        yield from _take_lead(
            state, warrior, next((animal for animal in free if animal.id == wanted), free[0])
        )
    )


def offer_lead(state: State, victor: Model, animal: Model) -> Step[State]:
    """Whoever puts a drover out may take over at once. The animal is drawn to his side."""
    if not (has_free_hand(state, victor) and animal.is_standing) or victor.placed.aloft:
        return state
    place = next(places_round(surface(state, animal), victor.placed, animal.at), None)
    if place is None:
        return state
    options = (Option("take", "Take the lead", animal.id), Option("leave", "Leave it"))
    prompt = "Does {who} take the lead of {whom}?"
    if (
        yield Choose("lead.one", victor.side, prompt, "take", options, who=victor.id, whom=animal.id)
    ) != "take":
        return state
    return (yield from _take_lead(state, victor, animal.standing_on(place)))


def let_go(state: State, drover: Model) -> Step[State]:
    for animal in state.led_by(drover):
        state = yield from _letting_go(drover, animal).carry_out(state)
    return state


def check_can_drop_lead(state: State, drover: Model) -> None:
    if not state.led_by(drover):
        raise Refusal("lead.one", "{who} is leading no animal.", drover.id)


def plan_drop_lead(state: State, drover: Model, order: DropLead) -> Change:
    return _letting_go(drover, state.led_by(drover)[0])


def _letting_go(drover: Model, animal: Model) -> Change:
    return Change(
        "lead.one", drover.id, "{who} drops the lead of {whom}.", (replace(animal, drover=None),), animal.id
    )


def _take_lead(state: State, warrior: Model, animal: Model) -> Step[State]:
    text = (
        "{who} takes the lead of {whom}." if animal.bolting is None else "{who} catches {whom}, and it stops."
    )
    led = replace(animal, drover=warrior.id, attendant=None, bolting=None).unmarked(Mark.RUNAWAY)
    return (yield from state.after("lead.one", warrior.id, text, led, whom=animal.id))
