"""Animals that start a battle led: who takes which, and where each stands."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.skirmish.areas import Area
from game.rules.skirmish.ground import nearest_first, surface
from game.rules.skirmish.leading import can_lead
from game.rules.skirmish.model import Model
from game.rules.skirmish.state import State
from game.table.bases import Base, within
from game.table.contact import places_round
from game.table.geometry import Point, offset

SNAP = 0.5  # an animal and a drover who are set down this near to each other are drawn together


def tied(animal: Model, base: Base, link: Model) -> Model:
    """Led from `link`, which is its drover or an animal of his."""
    drover = link.id if link.drover is None else link.drover
    return replace(animal.standing_on(base), drover=drover, tied_to=link.id)


def places_by(state: State, area: Area, model: Model, other: Model, nearest_to: Point) -> Iterator[Base]:
    places = places_round(surface(state, model), other.placed, nearest_to)
    return (place for place in places if area.admits(state, model, place))


def tied_behind(state: State, area: Area, animal: Model, drover: Model) -> Model | None:
    """At the tail of his string, if there is room."""
    link = (drover, *_trailing(state, drover))[-1]
    behind = offset(link.at, area.facing + 180, 1)
    place = next(places_by(state, area, animal, link, behind), None)
    return tied(animal, place, link) if place else None


def cast_off(state: State, model: Model) -> list[Model]:
    """The animals that come loose when a model is picked up."""
    return [animal.unled() for animal in _trailing(state, model)]


def brought_along(state: State, area: Area, drover: Model, animals: list[Model]) -> list[Model]:
    """His animals, behind him where he now stands. Any that find no room stay loose where they were."""
    state, moved = state.put(drover, *animals), []
    for animal in animals:
        moved.append(tied_behind(state, area, animal, drover) or animal)
        state = state.put(moved[-1])
    return moved


def hitched(state: State, area: Area, model: Model, base: Base) -> tuple[Model, ...]:
    """A model that is set down beside one that it could lead, or be led by, and that one. Else nothing."""
    meant = model.standing_on(base)
    near = (other for other in state.on_table(model.side) if other.id != model.id)
    for other in nearest_first(meant, (other for other in near if within(base, other.placed, SNAP))):
        if model.is_mount:
            drover = other if other.drover is None else state.models[other.drover]
            willing = can_lead(state, drover, meant)
        else:
            willing = other.is_mount and can_lead(state, meant, other)
        if willing and (place := next(places_by(state, area, model, other, base.at), None)):
            if model.is_mount:
                return (tied(model, place, other),)
            return model.standing_on(place), tied(other, other.placed, model)
    return ()


def _trailing(state: State, model: Model) -> list[Model]:
    """The animals whose tethers lead to it, the nearest first."""
    links = [model]
    for link in links:
        links += [animal for animal in state.on_table() if animal.tied_to == link.id]
    return links[1:]
