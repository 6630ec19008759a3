"""Temporary and permanent damage to a vehicle: where it falls, and when it passes."""

from msgspec.structs import replace

from game.engine.dice import D6, Dice
from game.engine.readings import Chart, Row
from game.engine.requests import Choose, Option, Roll, Step
from game.rules.common.words import inches
from game.rules.titan.armour import chart_of
from game.rules.titan.evidence import Crippling
from game.rules.titan.state import State
from game.rules.titan.units import SIXTHS, Shock, Unit

TEMPORARY, PERMANENT = "super-heavy.temporary", "super-heavy.permanent"
ORDINARY = "titan.damage"
IS_A_WEAPON = Chart((Row(3, False, "Movement"), Row(6, True, "Weapons")))
SHARES = {1: "a sixth", 2: "a third"}


def shake(state: State, unit: Unit) -> Step[State]:
    rule = TEMPORARY if unit.sheet.is_giant else ORDINARY
    if not (yield from _falls_on_weapons(unit, rule, "temporary damage")):
        return (yield from _slow(state, unit, rule, is_permanent=False))
    if unit.sheet.is_giant:
        struck: tuple[int, ...] = ((yield from _weapon_to_penalise(unit)),)
        text = (
            f"{{who}}: −{unit.penalty(struck[0]) + 1} to hit with its {unit.weapons[struck[0]].name.lower()}"
        )
    else:
        struck, text = tuple(unit.weapons), "{who}: −1 to hit"
    shaken = replace(unit, shocks=(*unit.shocks, *map(Shock, struck)))
    text += ", until its next activation ends."
    return (yield from state.after(rule, unit.id, text, Crippling(unit.id, False, struck), shaken))


def cripple(state: State, unit: Unit) -> Step[State]:
    rule = PERMANENT if unit.sheet.is_giant else ORDINARY
    if not (yield from _falls_on_weapons(unit, rule, "permanent damage")):
        return (yield from _slow(state, unit, rule, is_permanent=True))
    lost = next(iter(unit.weapons))
    if len(unit.weapons) > 1:
        rows = (Row(face, at, each.name) for face, (at, each) in enumerate(unit.weapons.items(), 1))
        lost = yield Roll(rule, unit.id, "which weapon", Dice(sides=len(unit.weapons)), Chart(tuple(rows)))
    shocks = tuple(shock for shock in unit.shocks if shock.weapon != lost)
    disarmed = replace(unit, lost_weapons=unit.lost_weapons | {lost}, shocks=shocks)
    text = f"{{who}} loses its {unit.weapons[lost].name.lower()}."
    return (yield from state.after(rule, unit.id, text, Crippling(unit.id, True, (lost,)), disarmed))


def least_penalised(unit: Unit) -> list[int]:
    """super-heavy.temporary: every weapon gets one penalty before any gets a second."""
    fewest = min(map(unit.penalty, unit.weapons))
    return [weapon for weapon in unit.weapons if unit.penalty(weapon) == fewest]


def activated(unit: Unit) -> Unit:
    """The temporary damage that it has now passes when this activation ends."""
    if unit.has_acted:
        return unit
    return replace(unit, has_acted=True, shocks=tuple(replace(shock, fading=True) for shock in unit.shocks))


def recover(state: State) -> Step[State]:
    for unit in (each for each in state.in_play if any(shock.fading for shock in each.shocks)):
        rule = TEMPORARY if unit.sheet.is_giant else ORDINARY
        mended = replace(unit, shocks=tuple(shock for shock in unit.shocks if not shock.fading))
        state = yield from state.after(rule, unit.id, "{who} shakes off its temporary damage.", mended)
    return state


def _falls_on_weapons(unit: Unit, rule: str, what: str) -> Step[bool]:
    """With only one of the two left to lose, there is no roll."""
    if not unit.weapons or unit.lamed >= SIXTHS:
        return bool(unit.weapons)
    is_a_weapon: bool = yield Roll(rule, unit.id, what, D6, IS_A_WEAPON)
    return is_a_weapon


def _weapon_to_penalise(unit: Unit) -> Step[int]:
    options = tuple(Option(str(at), unit.weapons[at].name) for at in least_penalised(unit))
    prompt = "Which weapon of {who} takes −1 to hit?"
    prompt += " Each gets one before any gets a second." * (len(options) < len(unit.weapons))
    return int((yield Choose(TEMPORARY, unit.side, prompt, options[-1].key, options, who=unit.id)))


def _slow(state: State, unit: Unit, rule: str, is_permanent: bool) -> Step[State]:
    if unit.lamed >= SIXTHS:
        return (yield from state.after(rule, unit.id, "{who} has no weapon or movement left to lose."))
    sixths = chart_of(unit.sheet).sixths
    if is_permanent:
        slowed, when = replace(unit, lamed=min(SIXTHS, unit.lamed + sixths)), "for good"
    else:
        slowed, when = (
            replace(unit, shocks=(*unit.shocks, Shock(sixths=sixths))),
            "until its next activation ends",
        )
    text = f"{{who}} loses {SHARES[sixths]} of its M {when}, and moves {inches(slowed.movement)}."
    return (yield from state.after(rule, unit.id, text, Crippling(unit.id, is_permanent, (), sixths), slowed))
