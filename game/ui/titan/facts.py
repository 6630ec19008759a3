"""The facts on a unit's card."""

from collections.abc import Iterator

from game.rules.common.words import counted, listed
from game.rules.titan.attacks import QUADRANT_NAMES
from game.rules.titan.catalogue import Build, Datasheet
from game.rules.titan.state import Phase, State
from game.rules.titan.units import SIXTHS, Unit
from game.ui.hud import ModelFacts, ProfileRow
from game.ui.hud.facts import Armoury, WeaponRow
from game.ui.kit.text import TIE, sentence
from game.ui.titan.figures import movement_gauge
from game.ui.titan.looks import look_of

BUILDS = {
    Build.INFANTRY: "Infantry",
    Build.MONSTER: "Monstrous",
    Build.VEHICLE: "Vehicle",
    Build.GARGANTUAN: "Gargantuan",
    Build.SUPER_HEAVY: "Super-heavy",
}
WEAPON_HEADINGS = ("Rng", "Shots", "S", "AP", "D")


def facts_of(state: State, id: int) -> ModelFacts:
    unit = state.units[id]
    sheet, figures = unit.sheet, _figures(unit)
    lines = {
        "Armour": " · ".join(
            f"{sentence(name)}{TIE}{value}"
            for name, value in zip(QUADRANT_NAMES, sheet.armour or (), strict=False)
        ),
        "Save": _ward(sheet),
        "Blast": "\n".join(_blasts(sheet)),
        "Squad": ", ".join(_muster(unit)) if len(unit.models) > 1 else "",
        "Slowed": ", ".join(_slowing(unit)) if sheet.is_vehicle else "",
        "State": ", ".join(_conditions(state, unit)),
    }
    printed, now = zip(*figures.values(), strict=True)
    return ModelFacts(
        unit.name,
        f"{unit.cost:,} pts",
        look_of(sheet, unit.side),
        _protection(unit),
        (ProfileRow(BUILDS[sheet.build], printed, now),),
        tuple((label, sentence(words)) for label, words in lines.items() if words),
        tuple(figures),
        armoury=Armoury(WEAPON_HEADINGS, tuple(_weapon(unit, weapon) for weapon in range(len(sheet.arms)))),
        rolls=("WS", "BS"),
    )


def _protection(unit: Unit) -> str:
    if unit.sheet.is_vehicle:
        return f"Hull {unit.wounds}/{unit.sheet.wounds}"
    return f"Save {unit.sheet.save}+" if unit.sheet.save else "No save"


def printed_figures(sheet: Datasheet) -> dict[str, float | None]:
    """By heading. One that it lacks is None."""
    return {
        "M": sheet.movement,
        "WS": sheet.weapon_skill or None,
        "BS": sheet.ballistic_skill or None,
        "S": sheet.strength,
        **({} if sheet.is_vehicle else {"T": sheet.toughness, "W": sheet.wounds}),
        "I": sheet.initiative,
        "A": sheet.attacks,
        **({} if sheet.is_vehicle else {"Ld": sheet.leadership}),
    }


def _figures(unit: Unit) -> dict[str, tuple[float | None, float | None]]:
    """By heading: as printed, and as they are now."""
    sheet, printed = unit.sheet, printed_figures(unit.sheet)
    now = {"M": unit.movement, "W": min(unit.wounds, sheet.wounds)}
    return {heading: (figure, now.get(heading, figure)) for heading, figure in printed.items()}


def _weapon(unit: Unit, place: int) -> WeaponRow:
    weapon, is_lost, penalty = unit.sheet.arms[place], place in unit.lost_weapons, unit.penalty(place)
    reach, shots = (weapon.range, weapon.shots) if weapon.is_gun else ("–", "A")
    cells = reach, shots, weapon.strength, f"−{weapon.ap}" if weapon.ap else 0, weapon.damage
    harm = "lost" if is_lost else f"−{penalty}" * bool(penalty)
    return WeaponRow(weapon.name, tuple(map(str, cells)), harm, is_lost)


def _ward(sheet: Datasheet) -> str:
    return f"{sheet.invulnerable}+ invulnerable{' against shots' * sheet.against_shots_only}" * bool(
        sheet.invulnerable
    )


def _blasts(sheet: Datasheet) -> Iterator[str]:
    for weapon in sheet.arms:
        if weapon.blast:
            yield f"{weapon.name}: {weapon.blast[0]} rolls, re-roll {weapon.blast[1]}"


def _muster(unit: Unit) -> Iterator[str]:
    yield f"{unit.count} of {counted(len(unit.models), 'model')}"
    if gunners := sum(unit.models[place].is_gunner for place in unit.bases):
        yield f"{gunners} with a {unit.sheet.arms[-1].name.lower()}"


def _slowing(unit: Unit) -> Iterator[str]:
    gauge = movement_gauge(unit)
    share = "sixth" if gauge.whole == SIXTHS else "third"
    if for_good := gauge.whole - gauge.left - gauge.for_now:
        yield f"{counted(for_good, share)} of M for good"
    if gauge.for_now:
        yield f"{counted(gauge.for_now, share)}{' of M' * (not for_good)} for now"


def _conditions(state: State, unit: Unit) -> Iterator[str]:
    if not unit.is_in_play:
        yield "off the table"
        return
    if opponents := state.opponents(unit):
        names = listed([each.name for each in opponents])
        yield f"bound in melee with {names}" if state.binders(unit) else f"free to leave {names}"
    if unit.has_acted and state.phase is Phase.ACTIVATIONS:
        yield "acting" if state.acting and state.acting.unit == unit.id else "has acted"
