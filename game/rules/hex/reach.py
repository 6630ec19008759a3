"""Who can get at whom."""

import math
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from game.engine.requests import Refusal
from game.rules.hex.evidence import Opening, Way
from game.rules.hex.pieces import Horse, Man, Piece
from game.rules.hex.state import State
from game.rules.hex.tables import Weapon
from game.table.hexes import Hex, HexBoard, Pose, lines_between, neighbour, span, steps_between

CHARGE_RUN = 10
RANGE_AT_FOOTMAN, RANGE_AT_RIDER = 2, 2.5  # the least that a rider's weapon needs


def reaches(board: HexBoard, pose: Pose, weapon: Weapon, at: Hex) -> bool:
    """A range with a plus also takes in those hexes of the next ring that lie off the six straight lines."""
    steps = steps_between(pose.at, at)
    if steps > weapon.range and (steps > math.ceil(weapon.range) or span(pose.at, at) == steps):
        return False
    if not steps or not pose.faces(at):
        return False
    return not board.high or any(board.high.isdisjoint(line) for line in lines_between(pose.at, at))


def under_hooves(pose: Pose) -> dict[Hex, Way]:
    """The three hexes ahead of a horse's head, and the three behind its body."""
    ahead = {neighbour(pose.ahead, pose.facing + turn): Way.AHEAD for turn in (-1, 0, 1)}
    return ahead | {neighbour(pose.at, pose.facing + turn): Way.BEHIND for turn in (2, 3, 4)}


def too_short(man: Man, target: Piece) -> Refusal | None:
    if man.horse is None or isinstance(target, Horse):
        return None
    on_foot = target.horse is None
    if man.weapon.range >= (RANGE_AT_FOOTMAN if on_foot else RANGE_AT_RIDER):
        return None
    needed = "2 to hit a man on foot" if on_foot else "2+ to hit another rider"
    reason = f"{{who}} has a weapon of range {man.weapon.range_in_words}, and from the saddle needs {needed}."
    return Refusal("horse.reach", reason, man.id, target.id)


def is_charge(man: Man, opening: Opening) -> bool:
    return man.can_charge and opening.way is Way.WEAPON and opening.run >= CHARGE_RUN


def openings_between(
    state: State, one: Piece, other: Piece, poses: Mapping[int, Pose], run: int
) -> Iterator[Opening]:
    """Those of one horse or footman, and its rider, at another and its rider. `run` is the first one's."""
    pose, theirs = poses[one.id], poses[other.id]
    man = state.rider_of(one) if isinstance(one, Horse) else one
    if man is None or steps_between(pose.at, theirs.at) > man.weapon.range + 2:
        return
    targets = [(other.id, other.hexes_in(theirs))]
    if isinstance(other, Horse) and other.rider is not None:
        targets.append((other.rider, (theirs.at,)))
    for target, hexes in targets:
        if any(reaches(state.board, pose, man.weapon, at) for at in hexes):
            yield Opening(man.id, target, Way.WEAPON, pose, theirs, run)
    if isinstance(one, Horse) and isinstance(other, Man) and (way := under_hooves(pose).get(theirs.at)):
        yield Opening(one.id, other.id, way, pose, theirs, run)


def standing_openings(state: State) -> list[Opening]:
    """As everybody stands now."""
    pieces = state.on_board()
    poses = {piece.id: piece.placed for piece in pieces}
    return [
        opening
        for one in pieces
        for other in pieces
        if one.side != other.side
        for opening in openings_between(state, one, other, poses, one.run)
    ]


def with_openings(state: State, earlier: Iterable[Opening]) -> State:
    """Those that stand now, and earlier ones in passing. One who is still in reach keeps his charge."""
    openings = {opening.key: replace(opening, passing=True) for opening in earlier}
    for opening in standing_openings(state):
        run = max(opening.run, openings.get(opening.key, opening).run)
        openings[opening.key] = replace(opening, run=run)
    return replace(state, openings=tuple(openings[key] for key in sorted(openings)))
