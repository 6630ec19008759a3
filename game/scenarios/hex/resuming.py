"""The `resume` table of a lesson or a scenario, by which it starts in the middle of a fight."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import asdict, replace

from game.files.errors import BadInput, within
from game.files.typed import Written
from game.rules.hex.declaring import WAYS, opening_at
from game.rules.hex.evidence import Opening, Way
from game.rules.hex.orders import Attack
from game.rules.hex.phases import SEQUENCE
from game.rules.hex.pieces import Horse, Man, Piece, Standing
from game.rules.hex.reach import with_openings
from game.rules.hex.state import Do, Stage, State, Task, task
from game.scenarios.hex.roster import Count, Tile, named
from game.table.hexes import Pose

FARTHEST = 30  # hexes that a horse may bolt in a phase
# What may be left of a stage that has begun.
DUTIES = {
    Stage.CONTROL: (Do.CONTROL,),
    Stage.MOVEMENT: (Do.STOP_SHORT, Do.LEAVE_MAP),
    Stage.BLOWS: (Do.STRIKE,),
}

Hexes = Annotated[int, Meta(ge=0, le=FARTHEST)]


class Doings(Written, frozen=True, omit_defaults=True):
    """What has befallen a man or a horse in this phase. `straying` is a heading."""

    halted: bool = False
    felled: bool = False
    speed: Hexes = 0  # of a horse that has gone faster than it can be ridden
    straying: float | None = None
    distance: Hexes = 0
    busy: bool = False
    rearmed: bool = False
    parries: Count = 0
    dodging: bool = False


class Meeting(Written, frozen=True, omit_defaults=True):
    """An opening that the move gave. Each pose is a hex and a heading."""

    striker: str
    target: str
    poses: tuple[tuple[Tile, float], tuple[Tile, float]]
    way: Way = Way.WEAPON
    run: Count = 0


class Duty(Written, frozen=True, omit_defaults=True):
    do: Do
    who: str
    whom: str = ""
    attack: Attack = Attack.NORMAL
    charging: bool = False


class Resumption(Written, frozen=True, omit_defaults=True):
    """With nothing `due`, its stage starts. Dice are rolled for men and horses in their `order`."""

    phase: Annotated[int, Meta(ge=1)]
    stage: Literal["control", "movement", "declaring", "blows"]
    in_earnest: bool = False  # in a lesson too, losses end the game
    order: tuple[str, ...] = ()
    doings: dict[str, Doings] = {}  # noqa: RUF012 (msgspec copies it)
    meetings: tuple[Meeting, ...] = ()
    due: tuple[Duty, ...] = ()


def resumed(start: State, resume: Resumption | None) -> State:
    if resume is None:
        return start
    with within("resume"):
        setting, stage = start.setting, Stage(resume.stage)
        state = _reordered(start, resume.order) if resume.order else start
        state = in_phase(replace(state, phase=1, stage=stage), resume.phase)
        for name, doings in resume.doings.items():
            with within(name):
                state = state.put(_having_done(state, named(state.pieces, name), doings))
        if has_moved(stage, resume.due):
            state = with_openings(state, (_opening(state, each) for each in resume.meetings))
        elif resume.meetings:
            raise BadInput("meetings: there are none until the moves have been made")
        agenda = task(Do.RESUME), *rest_of_phase(stage, [_task(state, each) for each in resume.due])
    setting = replace(setting, practice=setting.practice and not resume.in_earnest)
    return replace(state, setting=setting, agenda=agenda)


def in_phase(state: State, phase: int) -> State:
    """Whoever is down has as long to lie as he had."""
    fallen = (each for each in state.pieces if isinstance(each, Man) and each.is_down)
    later = (replace(man, down_until=max(0, man.down_until + phase - state.phase)) for man in fallen)
    return replace(state.put(*later), phase=phase)


def has_moved(stage: Stage, due: Sequence[object]) -> bool:
    return stage in (Stage.DECLARING, Stage.BLOWS) or (stage is Stage.MOVEMENT and bool(due))


def rest_of_phase(stage: Stage, due: Sequence[Task]) -> tuple[Task, ...]:
    stages = SEQUENCE[SEQUENCE.index(stage) + bool(due) :] if stage in SEQUENCE else ()
    return *due, *(task(Do.ENTER, each.value) for each in stages), task(Do.END_PHASE)


def can_be_done(state: State, duty: Task) -> bool:
    if duty.do not in DUTIES.get(state.stage, ()):
        return False
    piece = state.pieces[int(duty.args[0])]
    if duty.do is not Do.STRIKE:
        return piece.pose is not None and (isinstance(piece, Horse) or duty.do is Do.STOP_SHORT)
    _, target, attack, charging = duty.args
    how = Attack(str(attack))
    if not isinstance(piece, Man) or (charging and not piece.weapon.charge):
        return False
    striker = piece.horse if how.by_horse else piece.id
    return striker is not None and bool(opening_at(state, striker, int(target), WAYS.get(how, Way.WEAPON)))


def could_meet(state: State, opening: Opening) -> bool:
    striker, target = state.pieces[opening.striker], state.pieces[opening.target]
    if striker.side == target.side or not (state.carrier(striker).pose and state.carrier(target).pose):
        return False
    is_by_hoof = isinstance(striker, Horse) and isinstance(target, Man)
    return isinstance(striker, Man) if opening.way is Way.WEAPON else is_by_hoof


def _reordered(state: State, order: Iterable[str]) -> State:
    ids = [named(state.pieces, name).id for name in order]
    if sorted(ids) != list(range(len(state.pieces))):
        raise BadInput("order: name each man and horse once")
    places: dict[int | None, int] = {id: place for place, id in enumerate(ids)}

    def renumbered(piece: Piece) -> Piece:
        if isinstance(piece, Man):
            return replace(piece, id=places[piece.id], horse=places.get(piece.horse))
        return replace(piece, id=places[piece.id], rider=places.get(piece.rider))

    return replace(state, pieces=tuple(renumbered(state.pieces[id]) for id in ids))


def _having_done(state: State, piece: Piece, doings: Doings) -> Piece:
    done, is_man = asdict(doings), isinstance(piece, Man)
    of_a_man, of_a_horse = ("busy", "rearmed", "parries", "dodging"), ("speed", "straying", "distance")
    for key in of_a_horse if is_man else of_a_man:
        if done[key] != getattr(Doings(), key):
            raise BadInput(f"`{key}` has no meaning for a {'man' if is_man else 'horse'}")
    if doings.felled and state.stage is not Stage.BLOWS:
        raise BadInput("felled: that is only while the blows land")
    piece = replace(piece, halted=doings.halted, standing=Standing.OUT if doings.felled else piece.standing)
    if isinstance(piece, Man):
        return replace(piece, **{key: done[key] for key in of_a_man})
    course = piece.course if doings.straying is None else state.board.direction(doings.straying)
    if doings.distance and course is None:
        raise BadInput("distance: it is neither bolting nor straying")
    return replace(piece, speed=doings.speed or piece.speed, course=course, distance=doings.distance)


def _opening(state: State, meeting: Meeting) -> Opening:
    striker, target = (named(state.pieces, name).id for name in (meeting.striker, meeting.target))
    pose, theirs = (Pose(state.board.hex_of(*at), state.board.direction(way)) for at, way in meeting.poses)
    opening = Opening(striker, target, meeting.way, pose, theirs, meeting.run)
    if not could_meet(state, opening):
        raise BadInput(f"meetings: {meeting.striker} could not strike {meeting.target} so")
    return opening


def _task(state: State, duty: Duty) -> Task:
    names = (duty.who, duty.whom) if duty.whom or duty.do is Do.STRIKE else (duty.who,)
    ids = [named(state.pieces, name).id for name in names]
    if duty.do is Do.STRIKE:
        job = task(duty.do, *ids, duty.attack.value, int(duty.charging))
    else:
        job = task(duty.do, *ids[: 2 if duty.do is Do.STOP_SHORT else 1])
    if not can_be_done(state, job):
        raise BadInput(f"due: no `{duty.do}` of {duty.who} can be due at this stage")
    return job
