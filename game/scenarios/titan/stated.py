"""A unit in a position, stated exactly: each of its models, and all its damage."""

from collections.abc import Callable, Mapping
from typing import Annotated

from msgspec import Meta

from game.files.errors import BadInput, within
from game.files.names import look_up
from game.files.typed import Name, Title, Written
from game.rules.titan import catalogue
from game.rules.titan.catalogue import Datasheet
from game.rules.titan.units import Model, Shock, Unit, Where
from game.scenarios.lessons.stagers import FACINGS, Side
from game.scenarios.titan.characteristics import changed, changes_to
from game.scenarios.titan.roster import LARGEST_SQUAD, weapon_named
from game.scenarios.titan.staging import Sixths
from game.table.bases import Base
from game.table.geometry import Point
from game.table.space import Table


class StatedModel(Written, frozen=True, omit_defaults=True):
    """With no `at` it has fallen. `wounds` are those that it has left."""

    at: Point | None = None
    facing: float | None = None
    wounds: Annotated[int, Meta(ge=1)] | None = None
    gunner: bool = False


class StatedShock(Written, frozen=True, omit_defaults=True):
    weapon: str = ""
    sixths: Sixths = 0
    fading: bool = False


class Stated(Written, frozen=True, kw_only=True, omit_defaults=True):
    name: Title
    model: Name
    side: Side = 0
    where: Where = Where.TABLE
    slain_by: str = ""
    acted: bool = False
    lamed: Sixths = 0
    lost_weapons: tuple[str, ...] = ()
    temporary: tuple[StatedShock, ...] = ()
    profile: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    models: Annotated[tuple[StatedModel, ...], Meta(min_length=1, max_length=LARGEST_SQUAD)]


def stated(unit: Unit, names: Mapping[int, str]) -> Stated:
    def model(each: Model) -> StatedModel:
        if each.base is None:
            return StatedModel(wounds=each.wounds or None, gunner=each.is_gunner)
        wounds = each.wounds if each.wounds < unit.sheet.wounds else None
        return StatedModel(each.base.at, each.base.facing, wounds, each.is_gunner)

    def shock(each: Shock) -> StatedShock:
        return StatedShock("" if each.weapon is None else arms[each.weapon].name, each.sixths, each.fading)

    arms = unit.sheet.arms
    return Stated(
        name=names[unit.id],
        model=unit.sheet.id,
        side=1 if unit.side else 0,
        where=unit.where,
        slain_by="" if unit.slain_by is None else names[unit.slain_by],
        acted=unit.has_acted,
        lamed=unit.lamed,
        lost_weapons=weapon_names(unit, unit.lost_weapons),
        temporary=tuple(map(shock, unit.shocks)),
        profile=changes_to(unit.sheet),
        models=tuple(map(model, unit.models)),
    )


def weapon_names(unit: Unit, weapons: frozenset[int]) -> tuple[str, ...]:
    return tuple(unit.sheet.arms[weapon].name for weapon in sorted(weapons))


def unit_from(written: Stated, id_of: Callable[[str], int], table: Table) -> Unit:
    """The table gives the level of the ground."""
    sheet = look_up(written.model, catalogue.datasheets(), "model")
    with within("profile"):
        sheet = changed(sheet, written.profile)
    _check(written, sheet)
    models = tuple(_model(each, sheet, written.side, table) for each in written.models)
    whole = Unit(id_of(written.name), written.side, written.name, sheet, models)
    shocks = (
        Shock(weapon_named(whole, each.weapon) if each.weapon else None, each.sixths, each.fading)
        for each in written.temporary
    )
    return Unit(
        whole.id,
        whole.side,
        whole.name,
        sheet,
        models,
        written.where,
        written.acted,
        written.lamed,
        frozenset(weapon_named(whole, name) for name in written.lost_weapons),
        tuple(shocks),
        id_of(written.slain_by) if written.slain_by else None,
    )


def _model(written: StatedModel, sheet: Datasheet, side: int, table: Table) -> Model:
    if written.at is None:
        return Model(None, written.wounds or 0, written.gunner)
    if not table.holds(written.at):
        raise BadInput("it must stand wholly on the table")
    facing, level = (
        FACINGS[side] if written.facing is None else written.facing,
        table.ground_level(written.at),
    )
    if not -360 <= facing <= 360:
        raise BadInput("facing goes from -360 to 360")
    base = Base(written.at, sheet.radius, sheet.height, sheet.spine, facing % 360, level)
    return Model(base, written.wounds or sheet.wounds, written.gunner)


def _check(written: Stated, sheet: Datasheet) -> None:
    models, is_in_play = written.models, written.where is Where.TABLE
    faults = {
        "only infantry come in squads": len(models) > 1 and not sheet.is_infantry,
        "a unit on the table needs a model with an `at`": is_in_play and not any(each.at for each in models),
        "a unit that is off the table has no `at`": not is_in_play and any(each.at for each in models),
        "a model that has fallen has no wounds": is_in_play
        and any(each.wounds and not each.at for each in models),
        f"a {sheet.name} has only {sheet.wounds} wounds": any(
            (each.wounds or 0) > sheet.wounds for each in models
        ),
        f"a {sheet.name} has no gunner": not sheet.one_in_ten and any(each.gunner for each in models),
        "only a vehicle has damage to its movement or weapons": not sheet.is_vehicle
        and bool(written.lamed or written.lost_weapons or written.temporary),
    }
    if fault := next((words for words, is_so in faults.items() if is_so), ""):
        raise BadInput(fault)
