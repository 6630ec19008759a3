"""Where a unit that is put down by hand comes to stand."""

from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec.structs import replace

from game.rules.titan.ground import Footing, footing_of
from game.rules.titan.moving import clear_of
from game.rules.titan.state import Bond, State
from game.rules.titan.units import Unit, apart, nearest_bases
from game.scenarios.sandbox.fields import refusal
from game.table.bases import SNUG, Base, gap, nearest_cores
from game.table.contact import FARTHEST_SEARCH, RING, SEARCH_STEP, places_round
from game.table.geometry import heading, offset

SNAP = 0.3  # inches: a unit that is put down this near to an enemy is meant to fight it


def put_down(state: State, wanted: Unit) -> State:
    """In melee with any enemy that it all but touches, and with no other."""
    state = set_apart(state, wanted)
    near = (foe for foe in state.foes(wanted) if min(apart(wanted, foe), _from(state, wanted, foe)) <= SNAP)
    if nearest := min(near, key=lambda foe: _from(state, wanted, foe), default=None):
        state = state.put(_closed(state, state.units[wanted.id], nearest))
    return state.showing(
        Bond(wanted.id, foe.id) for foe in state.foes(wanted) if _from(state, wanted, foe) <= SNAP
    )


def set_apart(state: State, wanted: Unit) -> State:
    """In no melee."""
    return stood(state, wanted).freed(wanted)


def stood(state: State, wanted: Unit) -> State:
    """Each model where it is wanted, or else in the nearest free place. Those that have room go first."""
    state = state.put(_lifted(wanted))
    footing = footing_of(state, state.units[wanted.id], wanted.base)
    bases: dict[int, Base] = {}
    for may_shift in (False, True):
        for place, base in wanted.bases.items():
            poses = _round_about(footing, base) if may_shift else [footing.posed(base.at, base.facing)]
            if place not in bases and (pose := _first_free(footing, poses, bases.values())):
                bases[place] = pose
    if len(bases) < wanted.count:
        raise refusal(f"There is no room there for {wanted.name}.")
    return state.put(wanted.standing(bases))


def _lifted(unit: Unit) -> Unit:
    """Out of the table's way, but still in any melee."""
    return replace(unit, models=tuple(replace(model, base=None) for model in unit.models))


def _from(state: State, unit: Unit, foe: Unit) -> float:
    """As it now stands."""
    return apart(state.units[unit.id], foe)


def _round_about(footing: Footing, base: Base) -> Iterator[Base]:
    centre = footing.table.clamped(base.at, base.radius)
    for step in range(round(FARTHEST_SEARCH / SEARCH_STEP)):
        for turn in RING if step else RING[:1]:
            yield footing.posed(offset(centre, turn, step * SEARCH_STEP), base.facing)


def _first_free(footing: Footing, poses: Iterable[Base], comrades: Iterable[Base]) -> Base | None:
    return next(filter(footing.fits, filter(clear_of(list(comrades)), poses)), None)


def _closed(state: State, unit: Unit, foe: Unit) -> Unit:
    """Its nearest model slides into contact, or failing that goes round to where it can."""
    own, mark = nearest_bases(unit, foe)
    footing = footing_of(state, unit, own)
    slid = offset(own.at, heading(*nearest_cores(own, mark)), gap(own, mark) - SNUG)
    poses = chain([footing.posed(slid, own.facing)], places_round(footing, mark, own.at))
    pose = _first_free(footing, poses, (base for base in unit.bases.values() if base != own))
    return unit.standing({place: pose or own for place, base in unit.bases.items() if base == own})
