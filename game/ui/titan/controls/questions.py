"""What each answer to a question of the rules would come to."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.game import Game
from game.engine.requests import Choose, Option
from game.rules.common.words import listed
from game.rules.titan import charging, crippling, hitting, melee, results, shooting
from game.rules.titan.state import Pace, State
from game.rules.titan.units import Shock, Unit
from game.ui.titan.controls import attacks, tolls
from game.ui.titan.placards import figures_of

STANDING_ANSWERS = {
    charging.ALOOF: "Giants always fire and fight back",
    crippling.TEMPORARY: "Always the last weapon that may take it",
    melee.RULE: "Always strike the first opponent",
}


def standing_answer(game: Game[State], choose: Choose) -> str:
    return STANDING_ANSWERS.get(choose.rule, "") if choose.options else ""


def notes_on(state: State, question: Choose) -> tuple[str, ...]:
    """One for each option, in plain text."""
    if question.who is None or (note := NOTES.get(question.rule)) is None:
        return ()
    return tuple(note(state, state.units[question.who], question, option) for option in question.options)


def reason_for(state: State, question: Choose) -> str:
    """Why some weapons are not on offer for a penalty."""
    if question.rule != crippling.TEMPORARY or question.who is None:
        return ""
    unit, offered = state.units[question.who], {int(option.key) for option in question.options}
    barred = [weapon.name.lower() for place, weapon in unit.weapons.items() if place not in offered]
    return f" The {listed(barred)} {'has' if len(barred) == 1 else 'have'} more already." if barred else ""


def _aloof(state: State, giant: Unit, question: Choose, option: Option) -> str:
    spent, kept = (
        ("", "") if giant.has_acted else (" It then cannot act in this round.", " It may still act.")
    )
    if option.key == charging.FIRE and question.whom is not None:
        shot = charging.defensive_shot(state, giant, state.units[question.whom])
        return _sentence(tolls.in_brief(attacks.fire(shot))) + spent if shot else ""
    if option.key == charging.HOLD_FIRE:
        return "It keeps its activation for its own turn, or for the melee."
    foes = state.opponents(giant)
    if option.key == melee.FIGHT:
        odds = [tolls.in_brief(attacks.blows(giant, foe)) for foe in foes]
        named = (
            odds if len(foes) == 1 else [f"{foe.name}: {each}" for foe, each in zip(foes, odds, strict=True)]
        )
        return " ".join(map(_sentence, named)) + spent
    wins = results.overbearing(melee.melee_of(state, giant))
    return f"It strikes no blow{', and still wins by 1' * bool(wins)}.{kept}"


def _penalty(state: State, unit: Unit, question: Choose, option: Option) -> str:
    place = int(option.key)
    shaken = replace(unit, shocks=(*unit.shocks, Shock(place)))
    return f"{figures_of(unit.weapons[place])} · hits on {_to_hit(shaken, place)}, not {_to_hit(unit, place)}"


def _to_hit(unit: Unit, place: int) -> str:
    """With nothing else to modify it."""
    weapon = unit.weapons[place]
    if weapon.is_gun:
        volley = shooting.volley_of(unit, place, 1, Pace.MOVES, cover=False)
    else:
        volley = next(each for each in melee.blows_of(unit) if each.weapon == weapon)
    roll = hitting.hit_roll(volley, unit.id, 1)
    return roll.reading.needs(roll.bonus)


def _mark(state: State, unit: Unit, question: Choose, option: Option) -> str:
    attack = attacks.blows(unit, state.units[int(option.key)])
    if not any(hitting.can_harm(volley, attack.victim) for volley in attack.volleys):
        return f"Cannot harm {attack.victim.quadrant} armour {attack.victim.armour}"
    return tolls.in_brief(attack)


def _sentence(words: str) -> str:
    return words if words == tolls.WORKING else f"{words}."


NOTES: dict[str, Callable[[State, Unit, Choose, Option], str]] = {
    charging.ALOOF: _aloof,
    crippling.TEMPORARY: _penalty,
    melee.RULE: _mark,
}
