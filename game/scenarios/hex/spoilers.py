"""What would spoil a fight on hexes: men and horses who cannot get at the enemy, or not in time."""

import heapq
import math
from collections.abc import Collection

from game.rules.common.words import counted, listed
from game.rules.hex.actions import TOP_SPEED, top_speed
from game.rules.hex.paths import BACK, FORWARD, LEFT, RIGHT, stepped
from game.rules.hex.pieces import Man, Piece
from game.rules.hex.reach import reaches
from game.rules.hex.state import State
from game.rules.ruleset import SIDES
from game.table.hexes import Hex, Pose, steps_between
from game.table.spoilers import MOST_NAMED, Flaw, Spoiler

MOST_POSES = 40_000  # tried for one piece. A maze that needs more gets the benefit of the doubt.

WALLED_OFF = "{names} cannot get at any enemy from {tile}: walls close every way. Leave an open hex in them."
PENNED = (
    "{names} can get at the enemy from {tile} on foot, but not on horseback: a horse fills two hexes, "
    "and has no room to pass or turn. Make the way straight, or two hexes wide."
)


def spoilers_in(state: State) -> list[Spoiler]:
    found = []
    for side in SIDES:
        search = _Search(state, side)
        stuck = [man for man in state.men(side) if not search.gets_there(man, state.carrier(man))]
        walled = [man for man in stuck if man.horse is None or not search.gets_there(man, man)]
        penned = [man for man in stuck if man not in walled]
        kinds = ((Flaw.OUT_OF_REACH, WALLED_OFF, walled), (Flaw.ON_FOOT_ONLY, PENNED, penned))
        found += [_about(state, flaw, words, men) for flaw, words, men in kinds if men]
    return found or _lateness(state)


class _Search:
    """For one side. What is learnt of one piece's way serves the next of its kind."""

    def __init__(self, state: State, side: int) -> None:
        self._state = state
        self._enemies = {at for man in state.men(1 - side) for at in state.carrier(man).hexes}
        self._known: dict[tuple[object, Pose], bool] = {}

    def gets_there(self, man: Man, legs: Piece) -> bool:
        board, start = self._state.board, self._state.carrier(man).placed
        if not board.walls:
            return True
        kind, nearest = (type(legs), man.weapon.range), _nearest(start.at, self._enemies)
        frontier, seen, verdict = [(0, start)], {start}, None
        while frontier and verdict is None:
            _, pose = heapq.heappop(frontier)
            verdict = self._known.get((kind, pose))
            if len(seen) > MOST_POSES or any(reaches(board, pose, man.weapon, at) for at in self._enemies):
                verdict = True
            for onward in {stepped(pose, step) for step in (FORWARD, BACK, LEFT, RIGHT)} - seen:
                if all(map(board.is_open, legs.hexes_in(onward))):
                    seen.add(onward)
                    heapq.heappush(frontier, (steps_between(onward.at, nearest), onward))
        self._known |= {(kind, pose): bool(verdict) for pose in seen}
        return bool(verdict)


def _about(state: State, flaw: Flaw, words: str, men: list[Man]) -> Spoiler:
    names, at = [man.name for man in men], state.carrier(men[0]).placed.at
    if len(names) > MOST_NAMED + 1:
        names[MOST_NAMED:] = [f"{len(names) - MOST_NAMED} more"]
    text = words.format(names=listed(names), tile=list(state.board.tile_of(at)))
    return Spoiler(flaw, text, (state.board.centre(at),))


def _lateness(state: State) -> list[Spoiler]:
    """Even if both came straight on at top speed."""
    phases, one, other = min(
        (_phases_to_meet(state, one, other), one.id, other.id)
        for one in state.men(0)
        for other in state.men(1)
    )
    if phases <= state.setting.phases:
        return []
    ends = [state.carrier(state.man(each)).placed.at for each in (one, other)]
    text = (
        f"The sides cannot meet in {counted(state.setting.phases, 'phase')}: {state.man(one).name} and "
        f"{state.man(other).name} are {steps_between(*ends)} hexes apart. "
        f"Allow at least {phases} phases, or start them nearer."
    )
    return [Spoiler(Flaw.TOO_FAR, text, tuple(map(state.board.centre, ends)))]


def _phases_to_meet(state: State, *men: Man) -> int:
    one, other = map(state.carrier, men)
    apart = min(steps_between(here, there) for here in one.hexes for there in other.hexes)
    left = apart - math.ceil(max(man.weapon.range for man in men)) - top_speed(one) - top_speed(other)
    return 1 + math.ceil(max(0, left) / (TOP_SPEED * (one.combat_speed + other.combat_speed)))


def _nearest(at: Hex, others: Collection[Hex]) -> Hex:
    return min(others, key=lambda other: (steps_between(at, other), other))
