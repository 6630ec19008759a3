"""Sets a lesson's models on its table."""

from pathlib import Path

from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.rules.skirmish.options import Options
from game.rules.skirmish.state import Setting, State
from game.scenarios.maps import find_map
from game.scenarios.offers import with_options
from game.scenarios.skirmish.lesson import Lesson, Piece
from game.scenarios.skirmish.parts import Deploy, Position
from game.scenarios.skirmish.parts.position import SIDE_NAMES as SIDE_NAMES
from game.scenarios.skirmish.placing import named as named
from game.scenarios.skirmish.scenario import load_skirmish
from game.scenarios.skirmish.warbands import MOST_MODELS
from game.table.defaults import USUAL
from game.table.geometry import signed_area
from game.table.terrain import Battlefield, Terrain
from game.table.tiled import load_map


def stage(lesson: Lesson, beside: Path) -> State:
    if lesson.scenario and not lesson.models:
        return load_skirmish(lesson.scenario, beside).setup(options=lesson.options).opening()
    if not 0 < len(lesson.models) <= MOST_MODELS:
        raise BadInput(f"models: a lesson has from 1 to {MOST_MODELS}, or else a scenario")
    setting = _setting(lesson, beside)
    zones = next((part.zones for part in setting.objectives if isinstance(part, Deploy)), ("", ""))
    position = Position(
        sides=lesson.sides,
        homes=lesson.homes or zones,
        turn=lesson.turn,
        side=lesson.side,
        phase=lesson.phase,
        due=lesson.due,
        counters=lesson.counters,
        notes=lesson.notes,
        # Models take their turns in order, so a game under way keeps the order that it had.
        models=lesson.models if lesson.turn else tuple(sorted(lesson.models, key=lambda actor: actor.side)),
    )
    position.check(setting.battlefield)
    return position.laid_out(setting)


def _setting(lesson: Lesson, beside: Path) -> Setting:
    if lesson.scenario:
        setting = load_skirmish(lesson.scenario, beside).setup(options=lesson.options).setting
    else:
        battlefield = _battlefield(lesson, beside)
        setting = Setting(battlefield, SIDE_NAMES, with_options(Options(), lesson.options), lesson.parts)
        for number, part in enumerate(lesson.parts, 1):
            with within(f"parts: entry {number}"):
                part.check(battlefield)
    can_end = lesson.ending is not None or "nerve.rout" in lesson.shows
    practice = not (can_end if lesson.rout is None else lesson.rout)
    dense, rounds = lesson.dense or setting.dense, lesson.rounds or setting.rounds
    return replace(setting, dense=dense, rounds=rounds, practice=practice)


def _battlefield(lesson: Lesson, beside: Path) -> Battlefield:
    if lesson.map:
        return load_map(find_map(lesson.map, beside)).battlefield
    return Battlefield(lesson.size, tuple(map(_terrain, lesson.terrain)))


def _terrain(piece: Piece) -> Terrain:
    outline = piece.outline
    if piece.box:
        left, top, right, bottom = piece.box
        outline = ((left, top), (right, top), (right, bottom), (left, bottom))
    if len(outline) < 3 or not signed_area(outline):
        raise BadInput(f"terrain: the {piece.kind} needs a box or an outline with some area")
    usual = USUAL[piece.kind]
    height = usual.height if piece.height is None else piece.height
    return Terrain(piece.kind, outline, height, piece.going or usual.going, piece.roofed, piece.name)
