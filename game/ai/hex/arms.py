"""What one man's best blow at another would be worth, given the opening. The rules say which he may make."""

from enum import IntEnum
from functools import lru_cache
from statistics import fmean

import numpy as np
from msgspec.structs import replace

from game.ai.hex.encounters import AHEAD, BEHIND, CHARGE, FACED, HORSE, MAN
from game.ai.hex.moves import Moves
from game.ai.hex.repertoire import Array
from game.ai.hex.worth import fright_of, toll
from game.rules.hex.actions import actions_of, lost_to_speed
from game.rules.hex.blows import strike_for
from game.rules.hex.declaring import intention_for, possible_blows
from game.rules.hex.evidence import Opening, Way
from game.rules.hex.orders import Declaration
from game.rules.hex.pieces import Bridle, Horse, Man, Piece
from game.rules.hex.reach import CHARGE_RUN
from game.rules.hex.state import Setting, State
from game.rules.hex.striking import Defence
from game.table.hexes import Pose

ANYWHERE = Pose((0, 0), 0)
STRIKER, TARGET = 0, 2  # the ids of the two men in a trial. Each one's horse has the next.


class Mark(IntEnum):
    GUARDED = 0  # a man who faces the blow, with a shield action to meet it
    OPEN = 1  # one who must give up blows of his own to meet it, and may not
    HORSE = 2
    AHEAD = 3  # of the striker's horse
    BEHIND = 4


def blow_worths(state: State, worths: dict[int, float], man: Man, speed: int, foe: Man) -> Array:
    """For each `Mark`: a row without a charge, and a row with one."""
    pieces = (*_striker(state, man, speed), *_target(state, foe))
    prizes = np.full(len(Mark), worths[foe.id])
    prizes[Mark.HORSE] = 0.0 if foe.horse is None else worths[foe.horse]
    return np.asarray(_tolls(state.setting, pieces) * prizes)


def gains(state: State, worths: dict[int, float], one: Moves, other: Moves, bits: Array) -> Array:
    """What the first man's weapon and horse take from the second, for each pair of their moves."""
    if not bits.any():
        return np.zeros(bits.shape)
    outfits, outfit = _outfits(one)
    table = np.array([blow_worths(state, worths, man, speed, other.man) for man, speed in outfits])
    their_outfits, their_outfit = _outfits(other)
    has_guard = np.array([_shield_actions(other.carrier, man, speed) > 0 for man, speed in their_outfits])
    every = np.arange(2 * CHARGE)
    blows = table[:, (every & CHARGE > 0).astype(int)]
    at_the_man = blows[..., Mark.OPEN] * (every & MAN > 0)
    at_his_guard = np.where(every & FACED, blows[..., Mark.GUARDED], at_the_man)
    weapon = np.maximum([at_the_man, at_his_guard], blows[..., Mark.HORSE] * (every & HORSE > 0))
    hooves = np.maximum(
        blows[..., Mark.AHEAD] * (every & AHEAD > 0), blows[..., Mark.BEHIND] * (every & BEHIND > 0)
    )
    return np.asarray((weapon + hooves)[has_guard[their_outfit].astype(int)[None], outfit[:, None], bits])


def _outfits(moves: Moves) -> tuple[list[tuple[Man, int]], Array]:
    """Each different grip and pace among some moves, and which of them each move has."""
    usual = moves.carrier.combat_speed
    paces = lost_to_speed(moves.tracks.speed, usual)
    slowest = {lost_to_speed(speed, usual): speed for speed in range(moves.tracks.speed.max(), -1, -1)}
    kinds, kind = np.unique(paces * len(moves.grips) + moves.grip, return_inverse=True)
    pairs = (divmod(each, len(moves.grips)) for each in kinds.tolist())
    return [(moves.grips[grip], slowest[pace]) for pace, grip in pairs], kind


def _shield_actions(carrier: Piece, man: Man, speed: int) -> int:
    if isinstance(carrier, Horse):
        return actions_of(man, replace(carrier, speed=speed)).shield
    return actions_of(replace(man, speed=speed), None).shield


def _striker(state: State, man: Man, speed: int) -> tuple[Piece, Piece]:
    man = replace(man, damage=0, speed=speed, weapons=(man.weapon,))
    if horse := state.horse_of(man):
        horse = replace(horse.calmed(), damage=0, speed=speed, course=0 if horse.is_wild else None)
    return _for_trial(STRIKER, man, horse)


def _target(state: State, man: Man) -> tuple[Piece, Piece]:
    man = replace(man, weapons=(), bridle=Bridle.NONE, rearmed=False, speed=0)
    if horse := state.horse_of(man):
        horse = replace(horse.calmed(), speed=0)
    return _for_trial(TARGET, man, horse)


def _for_trial(id: int, man: Man, horse: Horse | None) -> tuple[Piece, Piece]:
    """Less all that has no bearing on a blow, so that one trial serves for many phases."""
    man = replace(man, id=id, pose=None, run=0, halted=False, down_until=int(man.is_down))
    if horse is None:
        return man, man
    return replace(man, horse=id + 1), replace(horse, id=id + 1, rider=id, pose=None, run=0, halted=False)


@lru_cache(maxsize=8192)
def _tolls(setting: Setting, pieces: tuple[Piece, ...]) -> Array:
    state = State(setting, pieces)
    man, foe = state.man(STRIKER), state.man(TARGET)
    tolls = np.zeros((2, len(Mark)))
    for charging, run in enumerate((0, CHARGE_RUN)):
        parried, dodged, unmet = _best(state, Opening(STRIKER, TARGET, Way.WEAPON, ANYWHERE, ANYWHERE, run))
        tolls[charging, Mark.GUARDED] = parried
        tolls[charging, Mark.OPEN] = unmet if foe.is_down or foe.busy else fmean((dodged, unmet))
        if foe.horse is not None:
            tolls[charging, Mark.HORSE] = _best(
                state, Opening(STRIKER, foe.horse, Way.WEAPON, ANYWHERE, ANYWHERE, run)
            )[0]
    if man.horse is not None:
        for mark, way in ((Mark.AHEAD, Way.AHEAD), (Mark.BEHIND, Way.BEHIND)):
            tolls[:, mark] = _best(state, Opening(man.horse, TARGET, way, ANYWHERE, ANYWHERE))[0]
    return tolls


def _best(state: State, opening: Opening) -> list[float]:
    """The toll of the best blow through it, against each defence."""
    state, man = replace(state, openings=(opening,)), state.man(STRIKER)
    blows = [
        intention_for(state, Declaration(STRIKER, (blow,))).blows[0] for blow in possible_blows(state, man)
    ]
    fright = fright_of(state, opening.target)
    return [
        max(
            (toll(state.tables, strike_for(state, man, blow, defence), fright) for blow in blows), default=0.0
        )
        for defence in (Defence.PARRY, Defence.DODGE, Defence.UNDEFENDED)
    ]
