"""How a combat is likely to go, from the resolver's own line-up, odds, sums and tests."""

import math
from collections import defaultdict
from functools import lru_cache
from itertools import groupby

from msgspec.structs import replace

from game.ai.battle.worth import harm_worth, mean_of, unit_worth
from game.ai.odds import chance_of
from game.rules.battle import forecasts, results
from game.rules.battle.blows import CHARGING
from game.rules.battle.forecasts import Onset
from game.rules.battle.pieces import Mark, Piece, Stance, Where
from game.rules.battle.state import Contact, Setting, State
from game.rules.battle.units import Unit
from game.table.bases import SNUG
from game.table.blocks import Block, Face
from game.table.terrain import Battlefield

SPREADS = ((-1.2, 0.3), (0.0, 0.4), (1.2, 0.3))  # standard deviations of the margin, each with its chance
LOST_IN_ROUT = 0.8  # the share of a broken unit that is run down, or never rallies
LOST_IN_ROUT_ON_WINGS = 0.55
ARENA = Setting(Battlefield((200.0, 200.0)), ("", ""))
MIDDLE = Stance((100.0, 100.0), 0.0)
MARKS_THAT_MATTER = frozenset({Mark.TERROR_TESTED, Mark.ENCHANTED})


def gain_of(state: State, camp: int) -> float:
    """To one camp, of the round of combat that is lined up."""
    units, lost = state.fighters, _losses(state)
    caused = [
        sum(wounds for id, wounds in lost.items() if state.pieces[id].camp != each)
        for each in (camp, 1 - camp)
    ]
    sums = [results.score(state, units, each, 0).total for each in (camp, 1 - camp)]
    margin, spread = caused[0] + sums[0] - caused[1] - sums[1], math.sqrt(sum(caused) + 0.25)
    gain = harm_worth(state, lost, camp)
    for deviations, chance in SPREADS:
        if by := round(margin + deviations * spread):
            losers = (unit for unit in units if (unit.camp == camp) is (by < 0))
            gain += math.copysign(chance, by) * sum(
                _lost_by_breaking(state, unit, abs(by), lost) for unit in losers
            )
    return gain


def match(charger: Unit, target: Unit, face: Face) -> float:
    """The charger's gain, were the two alone on an empty table."""
    return _match(_in_essence(charger), _in_essence(target), Face.LEFT if face is Face.RIGHT else face)


def _losses(state: State) -> dict[int, float]:
    """The wounds that each piece can expect to lose, with the quick thinning the ranks of the slow."""
    onsets = sorted(
        (each for unit in state.fighters for each in forecasts.onsets_of(state, unit)), key=_lateness
    )
    lost: dict[int, float] = defaultdict(float)
    for _, at_once in groupby(onsets, key=_lateness):
        blows = [
            (each.victim, mean_of(each) * _share_standing(state, each.by, lost[each.by])) for each in at_once
        ]
        for victim, wounds in blows:
            lost[victim.id] = min(victim.wounds, lost[victim.id] + wounds)
    return lost


def _lateness(onset: Onset) -> int:
    return -onset.striker.haste if onset.striker else -2 * CHARGING


def _share_standing(state: State, id: int, lost: float) -> float:
    piece = state.pieces[id]
    if piece.mustered == 1:
        return 1 - (lost / piece.wounds) ** min(2, piece.wounds)
    fighting = sum(reach.models for reach in state.combat.reaches if reach.piece == id)
    return max(0.0, 1 - lost / piece.profile.wounds / max(1, fighting))


def _lost_by_breaking(state: State, unit: Unit, margin: int, lost: dict[int, float]) -> float:
    if unit.is_unbreakable:
        return 0.0
    overawed = results.overawed_by(unit, state.opponents(unit))
    breaks = 1.0 if overawed else 1 - chance_of(*results.break_roll(state, unit, margin))
    left = unit_worth(unit) - harm_worth(
        state, {each.id: lost.get(each.id, 0.0) for each in unit.members}, 1 - unit.camp
    )
    return breaks * max(0.0, left) * (LOST_IN_ROUT_ON_WINGS if unit.flies else LOST_IN_ROUT)


@lru_cache(maxsize=1024)
def _in_essence(unit: Unit) -> tuple[Piece, ...]:
    """Its members, with nothing of where they are or what they have done in this turn."""
    return tuple(
        replace(
            each,
            stance=each.stance and MIDDLE,
            marks=each.marks & MARKS_THAT_MATTER,
            spent=0.0,
            braved=frozenset(),
            post=None,
            silent=0,
        )
        for each in unit.members
    )


@lru_cache(maxsize=4096)
def _match(charger: tuple[Piece, ...], target: tuple[Piece, ...], face: Face) -> float:
    """A rampager is taken to be on the other side."""
    charger = tuple(replace(each, side=1 - target[0].side) for each in charger)
    nobody = replace(target[0], where=Where.GONE, stance=None)
    state = State(ARENA, (nobody,) * (max(each.id for each in (*charger, *target)) + 1)).put(
        *charger, *target
    )
    own, front = state.units[charger[0].id].block, state.units[target[0].id].block.fronting(face)
    pose = Block(front.point(SNUG, 0), front.facing + 180, own.width, own.depth)
    return gain_of(
        forecasts.as_charged(state, Contact(charger[0].id, target[0].id, face), pose), charger[0].side
    )
