"""The `position` table of a lesson or a scenario: a battle under way, stated exactly."""

from collections.abc import Callable, Mapping
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.names import look_up
from game.files.typed import Name, Written
from game.rules.battle import catalogue
from game.rules.battle.contact import FARTHEST_CLOSING, combat_of
from game.rules.battle.state import Contact, Do, Duel, Fight, Phase, Reach, Setting, State, Task, task
from game.rules.common.words import inches
from game.scenarios.battle.agendas import agenda_of, can_be_done, due_in, has_begun, signature
from game.scenarios.battle.roster import MOST_MODELS
from game.scenarios.battle.staging import Loss, check_placed
from game.scenarios.battle.stated import Stated, fault_of, piece_from, stated
from game.scenarios.duties import Duty, duty_of, task_from
from game.scenarios.lessons.stagers import SIDE_NAMES, Side, finder_among
from game.table.blocks import Face, gap

Names = Mapping[int, str]
Finder = Callable[[str], int]
Meeting = tuple[str, str, Face]  # a unit, its target, and the target's face
Pair = tuple[str, str]


class Round(Written, frozen=True, omit_defaults=True):
    """A `Fight`, with names for ids."""

    pieces: tuple[str, ...]
    reaches: tuple[tuple[str, Loss, tuple[str, ...]], ...] = ()
    losses: tuple[tuple[str, Loss], ...] = ()
    wounds: tuple[Loss, Loss] = (0, 0)
    duel: Pair | None = None
    duelling: tuple[str, ...] = ()


class Position(Written, frozen=True, kw_only=True, omit_defaults=True):
    """Each side's turn counts as one. If its phase has `begun`, only what is `due` is left of it."""

    sides: Pair = SIDE_NAMES
    lists: tuple[Name, Name] = ("", "")
    turn: Annotated[int, Meta(ge=1)] = 1
    side: Side = 0
    phase: Literal["start", "charges", "movement", "shooting", "melee"]
    begun: bool = False
    due: tuple[Duty, ...] = ()
    charges: tuple[Meeting, ...] = ()
    contacts: tuple[Meeting, ...] = ()
    duels: tuple[Pair, ...] = ()
    fight: Round | None = None
    pieces: Annotated[tuple[Stated, ...], Meta(min_length=1, max_length=MOST_MODELS)]


def position_of(state: State, names: Names) -> Position:
    """With the pieces that have names. The state is in a turn."""

    def meetings(contacts: tuple[Contact, ...]) -> tuple[Meeting, ...]:
        return tuple((names[each.unit], names[each.target], each.face) for each in contacts)

    one, other = (
        next((id for id, each in catalogue.army_lists().items() if each == own), "")
        for own in state.setting.lists
    )
    return Position(
        sides=state.setting.armies,
        lists=(one, other),
        turn=state.turn,
        side=1 if state.active else 0,
        phase=state.phase.value,  # type: ignore[arg-type]
        begun=has_begun(state),
        due=tuple(duty_of(job, signature(job.do), names) for job in due_in(state)),
        charges=meetings(state.charges),
        contacts=meetings(state.contacts),
        duels=tuple(_pair(duel, names) for duel in state.duels),
        fight=_round(state.fight, names) if state.fight else None,
        pieces=tuple(stated(state.pieces[id], names) for id in names),
    )


def taken_up(position: Position, setting: Setting) -> State:
    """The position gives the setting its sides and their lists."""
    with within("position"):
        one, other = (
            look_up(each, catalogue.army_lists(), "list") if each else None for each in position.lists
        )
        id_of = finder_among([each.name for each in position.pieces], "piece")
        state = _with_pieces(position, replace(setting, armies=position.sides, lists=(one, other)), id_of)
        state = _with_combats(state, position, id_of)
        with within("due"):
            due = [task_from(each, Task, {do: signature(do) for do in Do}, id_of) for each in position.due]
            state = replace(state, agenda=agenda_of(state.phase, due, position.begun))
            _check_due(state, due)
    return state.next_up([task(Do.RESUME)])


def _with_pieces(position: Position, setting: Setting, id_of: Finder) -> State:
    pieces = []
    for written in position.pieces:
        with within(f"pieces: {written.name}"):
            pieces.append(piece_from(written, id_of))
    for piece in pieces:
        if fault := fault_of(piece, pieces):
            raise BadInput(f"pieces: {piece.name}: {fault}")
    state = State(setting, tuple(pieces), (), position.turn, position.side, Phase(position.phase))
    for unit in state.units.values():
        with within(f"pieces: {unit.lead.name}"):
            check_placed(state, unit)
    return state


def _with_combats(state: State, position: Position, id_of: Finder) -> State:
    charges, contacts = (
        tuple(Contact(id_of(unit), id_of(target), face) for unit, target, face in meetings)
        for meetings in (position.charges, position.contacts)
    )
    for each in contacts:
        one, other = state.pieces[each.unit], state.pieces[each.target]
        if not (one.stance and other.stance) or one.camp == other.camp:
            raise BadInput(f"contacts: {one.name} and {other.name} must be enemy units, each with an `at`")
        apart = gap(state.units[one.id].block, state.units[other.id].block)
        if apart > FARTHEST_CLOSING and not position.fight:  # the losses of a round may part them
            raise BadInput(f"contacts: {one.name} is not against {other.name}, but {inches(apart)} away")
    duels = tuple(Duel(*map(id_of, pair)) for pair in position.duels)
    fight = _fight(position.fight, id_of) if position.fight else None
    return replace(state, charges=charges, contacts=contacts, duels=duels, fight=fight)


def _check_due(state: State, due: list[Task]) -> None:
    for job in due:
        if not can_be_done(state, job):
            raise BadInput(f"{job.do} cannot be done in this position")
    if state.fight and task(Do.CLOSE_COMBAT) not in due:
        raise BadInput("a fight must come to a close-combat")
    chargers = [job for job in due if job.do is Do.MOVE_CHARGER]
    if len(set(chargers)) < len(chargers):
        raise BadInput("a charger moves only once")
    opened = [state.units[int(job.args[0])] for job in due if job.do is Do.OPEN_COMBAT]
    fighting = [each.id for unit in opened for each in combat_of(state, unit)]
    fighting += [unit.id for unit in state.fighters] if state.fight else []
    if len(set(fighting)) < len(fighting):
        raise BadInput("a combat is fought only once")


def _pair(duel: Duel, names: Names) -> Pair:
    return names[duel.challenger], names[duel.answerer]


def _round(fight: Fight, names: Names) -> Round:
    def called(ids: tuple[int, ...]) -> tuple[str, ...]:
        return tuple(names[id] for id in ids)

    return Round(
        called(fight.pieces),
        tuple((names[each.piece], each.models, called(each.targets)) for each in fight.reaches),
        tuple((names[id], models) for id, models in fight.losses),
        fight.wounds,
        _pair(fight.duel, names) if fight.duel else None,
        called(fight.duelling),
    )


def _fight(written: Round, id_of: Finder) -> Fight:
    return Fight(
        tuple(map(id_of, written.pieces)),
        tuple(Reach(id_of(name), models, tuple(map(id_of, at))) for name, models, at in written.reaches),
        tuple((id_of(name), models) for name, models in written.losses),
        written.wounds,
        Duel(*map(id_of, written.duel)) if written.duel else None,
        tuple(map(id_of, written.duelling)),
    )
