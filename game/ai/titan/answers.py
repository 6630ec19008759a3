"""The answers to the rules' questions."""

from collections.abc import Iterator

from game.ai.chooser import Candidate
from game.ai.titan import firing
from game.ai.titan.worth import THE_RUNNER, blows_worth, harm_worth
from game.engine.requests import Choose, Option
from game.rules.titan import charging, crippling, melee, shooting
from game.rules.titan.attacks import Victim
from game.rules.titan.state import Pace, State
from game.rules.titan.units import Unit


def answers(state: State, choose: Choose) -> Iterator[Candidate]:
    assert choose.who is not None
    for option in choose.options:
        yield Candidate(option.key, *_weigh(state, choose, state.units[choose.who], option))


def _weigh(state: State, choose: Choose, unit: Unit, option: Option) -> tuple[float, str]:
    if choose.rule == crippling.TEMPORARY:
        use = _use_of(state, unit, int(option.key))
        return -use, f"that weapon could do about {use:.0f} points of harm at best"
    if option.key in (charging.HOLD_FIRE, melee.IGNORE):
        return _own_activation(state, unit)
    harm = _harm_of(state, choose, unit, option)
    return harm, firing.expecting(harm)


def _harm_of(state: State, choose: Choose, unit: Unit, option: Option) -> float:
    if option.who is not None:
        return blows_worth(state, unit, state.units[option.who], unit.centre)
    if choose.whom is None:
        return max(blows_worth(state, unit, each, unit.centre) for each in state.opponents(unit))
    charger = state.units[choose.whom]
    shot = charging.defensive_shot(state, unit, charger)
    assert shot is not None
    return harm_worth(state, shot.volleys.values(), shot.victim) + blows_worth(
        state, unit, charger, unit.centre
    )


def _own_activation(state: State, unit: Unit) -> tuple[float, str]:
    """What a giant keeps by ignoring its chargers."""
    if unit.has_acted:
        return 0.0, "it has no activation left to save"
    if unit.id == state.setting.runner:
        return THE_RUNNER, "a runner needs every move"
    harm = sum(shot.score for shot in firing.shots(state, unit))
    return harm, f"keeps its own activation, in which it {firing.expecting(harm)}"


def _use_of(state: State, unit: Unit, weapon: int) -> float:
    """The most that it could do to any enemy."""
    if unit.sheet.arms[weapon].is_gun:
        volleys = [shooting.volley_of(unit, weapon, 1, Pace.STANDS, False)]
    else:
        volleys = melee.blows_of(unit)[: bool(state.opponents(unit))]
    victims = (Victim(foe.id, foe.sheet, foe.wounds) for foe in state.foes(unit))
    return max((harm_worth(state, volleys, victim) for victim in victims), default=0.0)
