"""Units put on a table just so, as in a lesson."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.engine.journal import told
from game.engine.requests import Refusal
from game.files.errors import BadInput, within
from game.rules.titan.deploying import set_down
from game.rules.titan.state import Bond, Setting, State
from game.rules.titan.units import SIXTHS, Shock, Unit
from game.scenarios.lessons.stagers import FACINGS, Side
from game.scenarios.titan.roster import Entry, enlisted, named, weapon_named
from game.table.geometry import Point

Sixths = Annotated[int, Meta(ge=0, le=SIXTHS)]


class Worn(Entry, frozen=True, kw_only=True, omit_defaults=True):
    """It has `lost` wounds or hull points, and sixths of its M: `lamed` for good, and `slowed` for now.

    A weapon is named in `penalties` once for each.
    """

    lost: Annotated[int, Meta(ge=0)] = 0
    lamed: Sixths = 0
    slowed: Sixths = 0
    lost_weapons: tuple[str, ...] = ()
    penalties: tuple[str, ...] = ()


class Placed(Worn, frozen=True, kw_only=True, omit_defaults=True):
    """`at` is its centre. It is in melee with the unit that it `fights`."""

    at: Point
    side: Side = 0
    facing: float | None = None
    acted: bool = False
    fights: str = ""


def laid_out(setting: Setting, entries: Sequence[Placed]) -> State:
    """With nothing on its agenda."""
    state = State(setting, ())
    for number, entry in enumerate(entries, 1):
        with within(f"units: {entry.name or f'entry {number}'}"):
            state = _with(state, entry)
    for unit, entry in zip(state.units, entries, strict=True):
        if entry.fights:
            with within(f"units: {unit.name}: fights"):
                if (foe := named(state.units, entry.fights)).side == unit.side:
                    raise BadInput(f"{foe.name} is on its own side")
                state = state if foe in state.opponents(unit) else state.showing([Bond(unit.id, foe.id)])
    return state


def worn(unit: Unit, entry: Worn) -> Unit:
    if not unit.sheet.is_vehicle and (entry.lamed or entry.slowed or entry.lost_weapons or entry.penalties):
        raise BadInput("only a vehicle has damage to its movement or weapons")
    if entry.lost >= unit.sheet.wounds:
        raise BadInput(
            f"lost: a {unit.sheet.name} has only {unit.sheet.wounds}. For a smaller squad, lower `count`."
        )
    shocks = [Shock(weapon_named(unit, name)) for name in entry.penalties] + [
        Shock(sixths=entry.slowed)
    ] * bool(entry.slowed)
    return replace(
        unit,
        models=(*unit.models[:-1], replace(unit.models[-1], wounds=unit.sheet.wounds - entry.lost)),
        lamed=entry.lamed,
        lost_weapons=frozenset(weapon_named(unit, name) for name in entry.lost_weapons),
        shocks=tuple(shocks),
    )


def _with(state: State, entry: Placed) -> State:
    unit = replace(worn(enlisted(state.units, entry, entry.side), entry), has_acted=entry.acted)
    state = replace(state, units=(*state.units, unit))
    try:
        return state.put(
            set_down(state, unit, entry.at, FACINGS[entry.side] if entry.facing is None else entry.facing)
        )
    except Refusal as refusal:
        raise BadInput(told(refusal.event, lambda id: state.units[id].name)) from None
