"""What the order sheet and the action bar say, and what their buttons do."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.requests import Refusal
from game.rules.hex.actions import (
    BRIDLE_COSTS,
    COSTS,
    REARMING,
    Actions,
    actions_of,
    lost_to_speed,
    top_speed,
)
from game.rules.hex.declaring import Intention
from game.rules.hex.orders import Attack, Plot
from game.rules.hex.paths import BACK, FORWARD, LEFT, RIGHT
from game.rules.hex.pieces import Bridle, Horse, Man
from game.rules.hex.plotting import Course, can_hold, course_for
from game.rules.hex.skills import Under, control_roll
from game.rules.hex.state import State
from game.rules.hex.words import counted
from game.ui.battle.keys import key_for
from game.ui.hex.blow_guides import deed_of
from game.ui.hex.declarer import Declarer
from game.ui.hex.hand import refusal_of
from game.ui.hex.plot_guides import band_colour
from game.ui.hex.plotter import Plotter
from game.ui.hex.routes import bands
from game.ui.hex.sheet import FREE, LOST, PARRYING, SPENT, Choice, Choices, Orders, Pips, Speed
from game.ui.kit.plates import Plate

TARGET = "target:"
STEPS = (
    ("step-left", "turn-left", "Left", LEFT),
    ("step-forward", "forward", "Forward", FORWARD),
    ("step-right", "turn-right", "Right", RIGHT),
    ("step-back", "backward", "Back", BACK),
)


class Control(NamedTuple):
    """It has a button on the action bar if it has an `icon`."""

    action: str
    deed: Callable[[], None]
    icon: str = ""
    label: str = ""
    refusal: Refusal | None = None
    is_active: bool = False


def controls(hand: Plotter | Declarer, man: Man) -> Iterator[Control]:
    return _plot_controls(hand, man) if isinstance(hand, Plotter) else _blow_controls(hand, man)


def _plot_controls(plotter: Plotter, man: Man) -> Iterator[Control]:
    def control(action: str, plot: Plot, icon: str = "", label: str = "", is_active: bool = False) -> Control:
        refusal = refusal_of(partial(course_for, plotter.state, plot))
        return Control(action, partial(plotter.put, plot), icon, label, refusal, is_active)

    plot, seat = plotter.plot_of(man), "mount" if man.horse is None else "dismount"
    yield control("straight-on", plotter.straight_on(man), "run", "Straight")
    if len(plotter.men) > 1:
        yield Control("all-on", lambda: plotter.put(*plotter.all_straight_on()), "all-on", "All on")
    yield from (
        control(action, plotter.stepped(man, step), icon, label) for action, icon, label, step in STEPS
    )
    yield control(
        "seat", plotter.other_seat(man), seat, seat.capitalize(), plot.dismount or plot.mount is not None
    )
    yield control("take-back", plotter.with_path(man, plot.path[:-1]), "undo", "Take back")
    yield Control("clear", partial(plotter.clear, man), "cross", "Clear")
    yield control("bridle", plotter.other_bridle(man))
    yield control("rearm", plotter.other_weapon(man))
    yield from (control(f"bridle:{hand}", replace(plot, bridle=hand)) for hand in Bridle)
    yield from (control(f"weapon:{place}", plotter.armed(man, place)) for place in range(len(man.weapons)))


def _blow_controls(declarer: Declarer, man: Man) -> Iterator[Control]:
    intention = declarer.intention_of(man)
    for attack in Attack:
        icon = (
            (attack if attack.by_horse else f"{attack}-stroke")
            if man.horse is not None or not attack.by_horse
            else ""
        )
        deed, label = partial(declarer.pick, man, attack), f"{attack.capitalize()} · {COSTS[attack]}"
        yield Control(attack, deed, icon, label, declarer.bar_to(man, attack), attack is declarer.picked)
    for action, icon, dodge in (("parry", "hold", False), ("dodge", "dodge", True)):
        deed = partial(declarer.put, declarer.defending(man, dodge))
        yield Control(action, deed, icon, action.capitalize(), is_active=dodge and intention.dodges)
    yield Control("take-back", partial(declarer.put, declarer.less_a_blow(man)), "undo", "Take back")
    yield Control("clear", partial(declarer.clear, man))
    yield from (Control(f"{TARGET}{id}", partial(declarer.strike, man, id)) for id in declarer.openings(man))


def plot_sheet(state: State, course: Course) -> Orders:
    man, carrier, left = state.man(course.man.id), course.carrier, course.actions
    weapons = tuple(
        Choice(
            f"weapon:{place}",
            weapon.name.capitalize(),
            f"range {weapon.range_in_words}" + (f" · −{REARMING}" if place else ""),
            weapon == course.man.weapon,
        )
        for place, weapon in enumerate(man.weapons)
    )
    groups = [Choices("Weapon", weapons, key_for("rearm"))]
    if isinstance(carrier, Horse):
        hands = tuple(_bridle(state, course.man, carrier, hand) for hand in Bridle)
        groups.insert(0, Choices("Bridle", hands, key_for("bridle")))
    return Orders(_pips(state, man, left, left, FREE), tuple(groups), _speed(state, course))


def blow_sheet(declarer: Declarer, intention: Intention) -> Orders:
    """The intention may hold a blow that is only being pointed at."""
    state, man = declarer.state, intention.man
    deeds = [f"{deed_of(blow)} at {state.pieces[blow.opening.target].name}" for blow in intention.blows]
    deeds.append(
        "A dodge"
        if intention.dodges
        else counted(intention.parries, "parry")
        if intention.parries
        else "No defence"
    )
    targets = []
    for id, opening in declarer.openings(man).items():
        target = state.pieces[id]
        kind = "horse" if isinstance(target, Horse) else "on foot" if target.horse is None else "rider"
        is_barred = bool(declarer.refusal(man, id, declarer.attack_on(man, id)))
        targets.append(
            Choice(f"{TARGET}{id}", target.name, kind + ", passing" * opening.passing, False, is_barred)
        )
    left = intention.left._replace(weapon=0, shield=0) if intention.dodges else intention.left
    title = "Strike at" if targets else "Nobody is in his reach"
    return Orders(
        _pips(state, man, intention.had, left, PARRYING),
        (Choices(title, tuple(targets)),),
        deeds=tuple(deeds),
    )


def _speed(state: State, course: Course) -> Speed:
    carrier, before = course.carrier, state.pieces[course.carrier.id]
    limits = bands(before)
    if course.track.wild:
        limits, note = [carrier.speed], "The horse has its own way"
    elif lost := lost_to_speed(carrier.speed, carrier.combat_speed):
        note = f"Costs {counted(lost, 'action')} of each kind"
    else:
        note = f"Next phase: up to {top_speed(replace(carrier, halted=False))}"
    can_charge = isinstance(carrier, Horse) and course.man.weapon.charge
    coloured = tuple((speed, band_colour(lost_to_speed(speed, carrier.combat_speed))) for speed in limits)
    run = course.run if course.path else before.run
    return Speed(carrier.speed, coloured, run if can_charge else None, note)


def _bridle(state: State, man: Man, horse: Horse, hand: Bridle) -> Choice:
    """With its cost, and the chance that it gives in the next control roll."""
    reading = control_roll(state.tables.skills, replace(man, bridle=hand), horse).reading
    assert isinstance(reading, Under)
    cost = sum(BRIDLE_COSTS[hand])
    label = hand.capitalize() + (f" −{cost}" if cost else "")
    return Choice(
        f"bridle:{hand}",
        label,
        f"holds {min(100, reading.chance)}%",
        hand is man.bridle,
        not can_hold(man, hand),
    )


def _pips(state: State, man: Man, had: Actions, left: Actions, unspent: Plate) -> tuple[Pips, ...]:
    def row(label: str, usual: int, has: int, keeps: int, kept_look: Plate) -> Pips:
        return Pips(label, (SPENT,) * (has - keeps) + (kept_look,) * keeps + (LOST,) * (usual - has))

    rows = [
        row("Weapon", man.weapon_actions, had.weapon, left.weapon, unspent),
        row("Shield", man.shield_actions, had.shield, left.shield, unspent),
    ]
    if horse := state.horse_of(man):
        rows.append(row("Horse", actions_of(man, horse.calmed()).horse, had.horse, left.horse, FREE))
    return tuple(rows)
