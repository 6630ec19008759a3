"""What the order sheet, the advice and the warnings say."""

from msgspec.structs import replace

from game.rules.common.words import counted
from game.rules.hex.actions import (
    BRIDLE_COSTS,
    REARMING,
    Actions,
    actions_of,
    lost_to_speed,
    top_speed,
)
from game.rules.hex.declaring import possible_blows
from game.rules.hex.pieces import Bridle, Horse, Man
from game.rules.hex.plotting import Course, can_hold
from game.rules.hex.reach import CHARGE_RUN, is_charge
from game.rules.hex.skills import chance_of, control_roll
from game.rules.hex.state import State
from game.ui import keys
from game.ui.hex.blow_guides import deed_of, kind_of
from game.ui.hex.controls import TARGET
from game.ui.hex.declarer import Declarer
from game.ui.hex.plot_guides import band_colour
from game.ui.hex.plotter import Plotter
from game.ui.hex.routes import bands
from game.ui.hex.sheet import FREE, LOST, PARRYING, SPENT, Choice, Choices, Orders, Pips, Speed
from game.ui.kit.plates import Plate
from game.ui.play.notes import Advice

KEYS = keys.group("hex")


def advice(hand: Plotter | Declarer, man: Man) -> Advice:
    if isinstance(hand, Declarer):
        words = (
            "Click a target. Actions left over are parries."
            if any(possible_blows(hand.state, man))
            else "He can only parry or dodge." + " Point at a foe to see why." * bool(hand.openings(man))
        )
    elif hand.is_steered(man) and man.can_charge:
        words = f"Click a hex or a foe. A charge needs {CHARGE_RUN} hexes in a straight line."
    elif hand.is_steered(man):
        words = "Click a hex or a foe, and again to go on. Drag to set his facing."
    else:
        words = "His horse goes its own way. He may change his grip or his weapon."
    return Advice(man.name, words + " Tab takes the next man." * (len(hand.men) > 1))


def oversight(hand: Plotter | Declarer) -> str:
    """What a player who goes on now has probably overlooked."""
    for man in hand.waiting:
        horse = hand.state.horse_of(man)
        if isinstance(hand, Declarer) and any(possible_blows(hand.state, man)):
            return f"{man.name} could strike, and will only parry."
        if isinstance(hand, Plotter) and horse and top_speed(horse) > horse.combat_speed:
            return f"{horse.name} is under way, and with no plot will halt."
    return ""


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
    groups = [Choices("Weapon", weapons, KEYS.key("rearm"))]
    if isinstance(carrier, Horse):
        hands = tuple(_bridle(state, course.man, carrier, hand) for hand in Bridle)
        groups.insert(0, Choices("Bridle", hands, KEYS.key("bridle")))
    return Orders(_pips(state, man, left, left, FREE), tuple(groups), _speed(state, course))


def blow_sheet(declarer: Declarer, man: Man) -> Orders:
    state, intention = declarer.state, declarer.intention_of(man)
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
        kind = kind_of(target)
        is_barred = bool(declarer.refusal(man, id, declarer.attack_on(man, id)))
        targets.append(
            Choice(
                f"{TARGET}{id}",
                target.name,
                kind + (", charge" if is_charge(man, opening) else ", passing" * opening.passing),
                False,
                is_barred,
            )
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
        note = f"−{lost} weapon, −{lost} shield"
    else:
        note = f"Next phase: up to {top_speed(replace(carrier, halted=False))}"
    if course.man.can_charge and before.run and not course.path:
        note = f"Standing ends his run of {before.run}"
    coloured = tuple((speed, band_colour(lost_to_speed(speed, carrier.combat_speed))) for speed in limits)
    return Speed(carrier.speed, coloured, course.run if course.man.can_charge else None, note)


def _bridle(state: State, man: Man, horse: Horse, hand: Bridle) -> Choice:
    """With its cost, and the chance that it gives in the next control roll."""
    chance = chance_of(control_roll(state.tables.skills, replace(man, bridle=hand), horse))
    cost = sum(BRIDLE_COSTS[hand])
    label = hand.capitalize() + (f" −{cost}" if cost else "")
    return Choice(
        f"bridle:{hand}",
        label,
        f"holds {chance}%",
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
