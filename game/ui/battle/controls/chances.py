"""Chances that are found by running a rule itself, as far as the point that is asked about."""

from collections.abc import Callable, Hashable
from enum import Enum
from fractions import Fraction
from functools import partial
from typing import Any

from game.engine.dice import SCATTER
from game.engine.odds import Odds, odds_of
from game.engine.requests import Event, Request, Roll, Step
from game.rules.battle import artillery, nerve, pursuit, terror
from game.rules.battle.approach import face_met, way_in
from game.rules.battle.artillery import BombardPlan
from game.rules.battle.evidence import Flight, Template
from game.rules.battle.pieces import Piece
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.rules.battle.wounding import luck_of
from game.rules.common.rolls import attempt
from game.rules.skirmish.catalogue import Spell
from game.rules.skirmish.spell_rolls import casting_roll


class Mishap(Enum):
    MISFIRE = "Misfire"
    SCATTER = "Scatters"


class Escape(Enum):
    CLEAR = "get clear"
    CAUGHT = "be caught"
    GONE = "leave the table"


def of_passing(roll: Roll) -> Fraction:
    return odds_of(partial(attempt, roll)).chance(True)


def of_casting(wizard: Piece, spell: Spell) -> Fraction:
    return odds_of(partial(attempt, casting_roll(wizard.id, spell), luck_of(wizard))).chance(True)


def nerve_test(state: State, unit: Unit, enemy: Unit, charging: bool) -> Roll | None:
    """The test for fear or terror that a charge would ask of a unit, if any."""
    return next((each for each in terror.face(state, unit, enemy, charging) if isinstance(each, Roll)), None)


def of_shot(state: State, plan: BombardPlan) -> Odds[Flight | Template | Mishap]:
    """Each way that a cannonball may go; or the template of a stone that lands on its spot."""

    def verdict(request: Request) -> Flight | Template | Mishap | None:
        if isinstance(request, Roll) and request.reading == artillery.MISFIRE:
            return Mishap.MISFIRE
        if isinstance(request, Roll) and request.dice == SCATTER:
            return Mishap.SCATTER
        evidence = reversed(request.evidence) if isinstance(request, Event) else ()
        landed = (
            each
            for each in evidence
            if isinstance(each, Template) or (isinstance(each, Flight) and each.lands)
        )
        return next(landed, None)

    return odds_of(lambda: _until(plan.carry_out(state), verdict))


def of_fleeing(state: State, unit: Unit, charger: Unit) -> Odds[Escape]:
    """If nobody else moves before the charger does."""

    def flight() -> Step[Escape]:
        after = yield from nerve.flee(state, unit, "battle.charge", charger.block.centre)
        if (fled := after.units.get(unit.id)) is None:
            return Escape.GONE
        return Escape.CAUGHT if way_in(after, charger, fled, face_met(charger, fled)) else Escape.CLEAR

    return odds_of(flight)


def of_running_down(unit: Unit, fugitive: Unit) -> Fraction:
    def chase() -> Step[bool]:
        flight = yield nerve.running_roll(fugitive, pursuit.RULE, "to flee")
        return bool((yield nerve.running_roll(unit, pursuit.RULE, "to pursue")) >= flight)

    return odds_of(chase).chance(True)


def _until(rule: Step[Any], verdict: Callable[[Request], Hashable]) -> Step[Any]:
    """A rule, cut short at the first request on which there is a verdict."""
    request = next(rule)
    while (found := verdict(request)) is None:
        request = rule.send((yield request))
    return found
