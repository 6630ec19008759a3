"""What setting each of a unit's fields does."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from game.files.names import slug
from game.rules.titan.casualties import taken_off
from game.rules.titan.crippling import activated
from game.rules.titan.squads import bases_about
from game.rules.titan.state import Activation, Pace, Phase, State
from game.rules.titan.units import Model, Shock, Unit, Where
from game.scenarios.sandbox.fields import refusal
from game.scenarios.sandbox.profiles import STAT
from game.scenarios.titan.agendas import starting_at
from game.scenarios.titan.characteristics import changed
from game.scenarios.titan.workshop.footing import stood
from game.scenarios.titan.workshop.inspecting import LOST, WEAPON, worst_hurt
from game.scenarios.titan.workshop.muster import counting


def change(state: State, unit: Unit, key: str, value: Any) -> State:
    """The value is one that the field allows."""
    if key == "name" and any(
        slug(each.name) == slug(value) for each in counting(state) if each.id != unit.id
    ):
        raise refusal(f"Another unit is called {value}.")
    if key == "count":
        return _numbering(state, unit, value)
    if key == "inches":
        state = starting_at(replace(state, active=unit.side), Phase.ACTIVATIONS)
        doing = Activation(unit.id, Pace.MOVES if value else Pace.STANDS, float(value))
        return replace(state.put(activated(replace(unit, has_acted=False))), acting=doing)
    return state.put(_refitted(unit, key, value))


def _refitted(unit: Unit, key: str, value: Any) -> Unit:
    if key.startswith(STAT):
        sheet = changed(unit.sheet, {key.removeprefix(STAT): value})
        return _hurt(replace(unit, sheet=sheet), min(worst_hurt(unit), sheet.wounds - 1))
    if key.startswith(WEAPON):
        return _with_weapon(unit, int(key.removeprefix(WEAPON)), value)
    match key:
        case "side":
            return replace(unit, side=int(value))
        case "acted":
            return replace(unit, has_acted=value)
        case "wounds":
            return _hurt(unit, unit.sheet.wounds - value)
        case "slowed":
            others = (shock for shock in unit.shocks if not shock.sixths)
            return replace(unit, shocks=(*others, *[Shock(sixths=value)] * bool(value)))
        case "slain":
            dead = _of(unit, (replace(model, wounds=0) for model in unit.models))
            return taken_off(dead, Where.SLAIN) if value else unit
        case "fallen":
            return _of(unit, [*_living(unit), *[Model(None, 0)] * value])
        case "gunners":
            living = (replace(model, is_gunner=at < value) for at, model in enumerate(_living(unit)))
            return _of(unit, [*living, *_fallen(unit)])
    return replace(unit, **{key: value})


def _hurt(unit: Unit, lost: int) -> Unit:
    """Its last model has lost so many wounds, and the rest none."""
    *others, last = (replace(model, wounds=unit.sheet.wounds) for model in _living(unit))
    return _of(unit, [*others, replace(last, wounds=last.wounds - lost), *_fallen(unit)])


def _with_weapon(unit: Unit, weapon: int, condition: str) -> Unit:
    others = tuple(shock for shock in unit.shocks if shock.weapon != weapon)
    if condition == LOST:
        return replace(unit, shocks=others, lost_weapons=unit.lost_weapons | {weapon})
    shocks = *others, *[Shock(weapon)] * int(condition)
    return replace(unit, shocks=shocks, lost_weapons=unit.lost_weapons - {weapon})


def _numbering(state: State, unit: Unit, count: int) -> State:
    """Those that stay do not move, and newcomers stand round them."""
    places = bases_about(unit.sheet, count, unit.centre, unit.base.facing)[unit.count :]
    living = [*_living(unit)[:count], *(Model(base, unit.sheet.wounds) for base in places)]
    return stood(state, _hurt(_of(unit, [*living, *_fallen(unit)]), worst_hurt(unit)))


def _living(unit: Unit) -> list[Model]:
    return [model for model in unit.models if model.base]


def _fallen(unit: Unit) -> list[Model]:
    return [model for model in unit.models if not model.base]


def _of(unit: Unit, models: Iterable[Model]) -> Unit:
    return replace(unit, models=tuple(models))
