"""Led and unled animals."""

from msgspec.structs import replace

from game.engine.requests import Choose, Option, Refusal, Step
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import animals_touching, nearest_first, surface, touching
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.orders import DropLead
from game.rules.skirmish.plans import Change
from game.rules.skirmish.state import State
from game.table.bases import Base, gap
from game.table.contact import places_round
from game.table.geometry import Point, cut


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
    """Whether he could lead one more of something."""
    led = state.led_by(warrior)
    return (
        warrior.is_steady
        and not warrior.kit.species
        and all(each.kit.species in warrior.kit.handles for each in led)
    )


def can_lead(state: State, warrior: Model, animal: Model) -> bool:
    """One animal, or with Animal Handling a string of one species."""
    alike = all(each.kit.species == animal.kit.species for each in state.led_by(warrior))
    return has_free_hand(state, warrior) and alike and animal.drover is None


def followers(state: State, drover: Model, base: Base, line: tuple[Point, ...]) -> list[Model] | None:
    """His animals, closed up behind him at the end of a move. None if one finds no room."""
    if not (led := state.led_by(drover)):
        return []
    string = nearest_first(drover, led) if drover.base else led
    way_back = (*reversed(line), *(animal.at for animal in string))
    taken, placed, ahead = [base], [], drover.id
    for animal in string:
        behind = cut(way_back, sum(2 * each.extent for each in taken) - base.extent + animal.placed.extent)[
            -1
        ]
        places = places_round(surface(state, animal, drover, *string), taken[-1], behind)
        place = next((place for place in places if all(gap(place, other) >= 0 for other in taken[:-1])), None)
        if place is None:
            return None
        placed.append(replace(animal.standing_on(place), tied_to=ahead))
        taken, ahead = [*taken, place], animal.id
    return placed


def take_lead_if_touching(state: State, warrior: Model, wanted: int | None = None) -> Step[State]:
    """At the end of a move. He does not take the lead of an animal that he has charged.

    A handler takes every one that touches him, and those that touch these in turn.
    """
    links = [warrior]
    for link in links:
        if not has_free_hand(state, warrior):
            break
        for animal in sorted(animals_touching(state, link), key=lambda other: other.id != wanted):
            if (
                animal.id != warrior.quarry
                and is_free_for(state, animal, warrior)
                and can_lead(state, warrior, animal)
            ):
                state = yield from _take_lead(state, warrior, animal, link)
                links.append(state.models[animal.id])
    return state


def offer_lead(state: State, victor: Model, animal: Model) -> Step[State]:
    """Whoever puts a drover out may take over at once. The animal is drawn to his side, or to his string."""
    if not (animal.is_standing and can_lead(state, victor, animal)) or victor.placed.aloft:
        return state
    ground, links = surface(state, animal), (victor, *state.led_by(victor))
    found = ((link, place) for link in links for place in places_round(ground, link.placed, animal.at))
    link, place = next(found, (victor, None))
    if place is None:
        return state
    options = (Option("take", "Take the lead", animal.id), Option("leave", "Leave it"))
    prompt = "Does {who} take the lead of {whom}?"
    choice = Choose("lead.one", victor.side, prompt, "take", options, who=victor.id, whom=animal.id)
    if (yield choice) != "take":
        return state
    return (yield from _take_lead(state, victor, animal.standing_on(place), link))


def let_go(state: State, drover: Model) -> Step[State]:
    if led := state.led_by(drover):
        state = yield from _letting_go(drover, led).carry_out(state)
    return state


def mend_strings(state: State) -> Step[State]:
    """An animal that is no longer joined to its drover, by others of his, is loose.

    One that is still joined, but was tied to an animal that has left the string, is tied afresh.
    """
    for id in dict.fromkeys(animal.drover for animal in state.led if animal.drover is not None):
        links, cut_off = [state.models[id]], state.led_by(state.models[id])
        string = {model.id for model in (*links, *cut_off)}
        for link in links:
            joined = [animal for animal in animals_touching(state, link) if animal in cut_off]
            links += joined
            cut_off = [animal for animal in cut_off if animal not in joined]
            if untied := [animal for animal in joined if animal.tied_to not in string]:
                state = state.put(*(replace(animal, tied_to=link.id) for animal in untied))
        if cut_off:
            state = yield from _letting_go(links[0], cut_off).carry_out(state)
    return state


def check_can_drop_lead(state: State, drover: Model) -> None:
    if not state.led_by(drover):
        raise Refusal("lead.one", "{who} is leading no animal.", drover.id)


def plan_drop_lead(state: State, drover: Model, order: DropLead) -> Change:
    led = [animal for animal in state.led_by(drover) if order.animal in (None, animal.id)]
    if not led:
        raise Refusal("lead.one", "{who} is not leading that animal.", drover.id)
    return _letting_go(drover, led)


def _letting_go(drover: Model, animals: list[Model]) -> Change:
    text = (
        "{who} drops the lead of {whom}."
        if len(animals) == 1
        else f"{{who}} lets go of {len(animals)} animals."
    )
    return Change("lead.one", drover.id, text, tuple(animal.unled() for animal in animals), animals[0].id)


def _take_lead(state: State, warrior: Model, animal: Model, link: Model) -> Step[State]:
    rule, text = "lead.one", "{who} takes the lead of {whom}."
    if state.led_by(warrior):
        rule, text = "lead.string", "{who} ties {whom} into his string."
    elif animal.bolting is not None:
        text = "{who} catches {whom}, and it stops."
    side = warrior.side if animal.kit.has(On.LADEN) else animal.side
    led = replace(animal, side=side, drover=warrior.id, tied_to=link.id, attendant=None, bolting=None)
    return (yield from state.after(rule, warrior.id, text, led.unmarked(Mark.RUNAWAY), whom=animal.id))
