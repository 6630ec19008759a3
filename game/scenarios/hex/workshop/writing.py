"""A state as the keys of a lesson or a scenario."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from game.files.errors import BadInput
from game.rules.hex.actions import TOP_SPEED
from game.rules.hex.evidence import Opening
from game.rules.hex.orders import Attack
from game.rules.hex.pieces import Horse, Man, Piece, Standing
from game.rules.hex.reach import standing_openings
from game.rules.hex.state import PHASE_LIMIT, Do, State, Task
from game.rules.hex.tables import Tables, differences, house_tables, tables_in_use
from game.rules.ruleset import SIDES
from game.scenarios.hex.lesson import Expected
from game.scenarios.hex.resuming import Doings, Duty, Meeting
from game.scenarios.hex.roster import Fighter, LooseHorse, Steed
from game.scenarios.hex.system import NAMING_KEYS
from game.scenarios.hex.workshop.handling import with_mount
from game.scenarios.hex.workshop.inspecting import FIGURES, phases_down
from game.scenarios.hex.workshop.mending import due_in, opened
from game.scenarios.sandbox.workshop import Table
from game.scenarios.sandbox.writing import check_not_over, in_earnest, order_by_names

SUMMARY = "A position that was made in the sandbox. The last side with a man conscious wins."
AS_WRITTEN = (*FIGURES, "name", "people", "kv", "armour", "damage")


def names_in(state: State) -> dict[int, str]:
    return {piece.id: piece.name for piece in state.pieces if piece.standing is not Standing.ABSENT}


def written_order(state: State, order: Any, names: Mapping[int, str]) -> Table:
    return order_by_names(order, names, NAMING_KEYS)


def as_lesson(state: State, map_name: str) -> Table:
    _check_tables(state, house_tables(), "A lesson is played with the shipped House tables")
    state = opened(state)
    men = [each for each in state.pieces if isinstance(each, Man) and each.standing is not Standing.ABSENT]
    position = _position(state, men)
    position["resume"] |= in_earnest(state.setting.practice)
    return {"map": map_name, "sides": list(state.setting.sides)} | position


def as_scenario(state: State, map_name: str) -> Table:
    check_not_over(state.outcome)
    if not all(map(state.men, SIDES)):
        raise BadInput("A scenario needs a conscious man of each side on the board.")
    _check_tables(state, tables_in_use(), "A saved scenario is played with your usual House tables")
    state, sides = opened(state), [{"name": name} for name in state.setting.sides]
    men = [each for each in state.pieces if isinstance(each, Man) and state.carrier(each).pose]
    return {"summary": SUMMARY, "map": map_name, "sides": sides} | _position(state, men)


def expected(start: State, end: State) -> Table:
    """Of each man or horse that has changed, or failing any of all."""
    results = {piece.name: _result(end, piece) for piece in end.pieces}
    changed = {
        each.name: results[each.name] for each in start.pieces if _result(start, each) != results[each.name]
    }
    table: Table = {"expect": msgspec.to_builtins(changed or results)}
    if (outcome := end.outcome) and not end.setting.practice:
        table["ending"] = (
            {"unfinished": outcome.unfinished} if outcome.winner is None else {"winner": outcome.winner}
        )
    return table


def _result(state: State, piece: Piece) -> Expected:
    pose = state.carrier(piece).pose
    return Expected(
        piece.standing,
        pose and state.board.tile_of(pose.at),
        damage=piece.damage,
        mounted=piece.horse is not None if isinstance(piece, Man) else None,
    )


def _check_tables(state: State, usual: Tables, words: str) -> None:
    if others := differences(state.tables, usual):
        raise BadInput(f"{words}, and this game has others for {', '.join(others)}. Save it as a game.")


def _position(state: State, men: list[Man]) -> Table:
    loose = [each for each in state.on_board() if isinstance(each, Horse) and each.rider is None]
    listed = [*(piece for man in men for piece in with_mount(state, man)), *loose]
    in_order, standing = sorted(listed, key=lambda piece: piece.id), standing_openings(state)
    doings = {piece.name: _doings(state, piece) for piece in listed if state.carrier(piece).pose}
    resume = {
        "phase": state.phase,
        "stage": state.stage,
        "order": [piece.name for piece in in_order if in_order != listed],
        "due": [_duty(state, job) for job in due_in(state)],
        "meetings": [_meeting(state, each) for each in state.openings if each not in standing],
        "doings": {name: each for name, each in doings.items() if each != Doings()},
    }
    position = {
        "phases": state.setting.phases != PHASE_LIMIT and state.setting.phases,
        "fighters": [_fighter(state, man) for man in men],
        "horses": [LooseHorse(horse=_steed(state, horse), **_placing(state, horse)) for horse in loose],
        "resume": {key: value for key, value in resume.items() if value},
    }
    written: Table = msgspec.to_builtins({key: value for key, value in position.items() if value})
    return written


def _fighter(state: State, man: Man) -> Fighter:
    horse = state.horse_of(man)
    return Fighter(
        weapons=tuple(weapon.id for weapon in man.weapons),
        horse=_steed(state, horse) if horse else None,
        bridle=man.bridle if horse else None,
        down=phases_down(state, man),
        **{key: getattr(man, key) for key in AS_WRITTEN},
        **_placing(state, horse or man),
    )


def _placing(state: State, carrier: Piece) -> Table:
    if (pose := carrier.pose) is None:
        return {"side": carrier.side}
    return {
        "side": carrier.side,
        "at": state.board.tile_of(pose.at),
        "facing": state.board.heading(pose.facing),
        "speed": min(carrier.speed, TOP_SPEED * carrier.combat_speed),
        "run": carrier.run,
    }


def _steed(state: State, horse: Horse) -> Steed:
    return Steed(
        name=horse.name,
        trained=horse.trained,
        barding=horse.armour,
        damage=horse.damage,
        frightened=horse.frightened,
        bolting=_heading(state, horse) if horse.is_bolting else None,
    )


def _heading(state: State, horse: Horse) -> int | None:
    return None if horse.course is None else state.board.heading(horse.course)


def _doings(state: State, piece: Piece) -> Doings:
    doings = Doings(piece.halted, felled=not piece.is_fighting)
    if isinstance(piece, Man):
        return replace(
            doings, busy=piece.busy, rearmed=piece.rearmed, parries=piece.parries, dodging=piece.dodging
        )
    return replace(
        doings,
        speed=piece.speed if piece.speed > TOP_SPEED * piece.combat_speed else 0,
        straying=None if piece.is_bolting else _heading(state, piece),
        distance=piece.distance,
    )


def _meeting(state: State, opening: Opening) -> Meeting:
    board, (striker, target) = state.board, _names(state, opening.striker, opening.target)
    pose, theirs = (
        (board.tile_of(at), board.heading(way)) for at, way in (opening.pose, opening.target_pose)
    )
    return Meeting(striker, target, (pose, theirs), opening.way, opening.run)


def _duty(state: State, job: Task) -> Duty:
    who, whom, *_ = *_names(state, *job.args[:2]), ""
    if job.do is Do.STRIKE:
        return Duty(job.do, who, whom, Attack(str(job.args[2])), bool(job.args[3]))
    return Duty(job.do, who, whom)


def _names(state: State, *ids: int | str) -> Iterator[str]:
    return (state.pieces[int(id)].name for id in ids)
