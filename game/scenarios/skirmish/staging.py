"""Sets a lesson's models on its table."""

from pathlib import Path

from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.rules.skirmish.options import Options
from game.rules.skirmish.state import Setting, State
from game.scenarios.lessons.scenery import battlefield_of
from game.scenarios.lessons.stagers import SIDE_NAMES
from game.scenarios.offers import with_options
from game.scenarios.skirmish.lesson import Lesson
from game.scenarios.skirmish.parts import Deploy, Position
from game.scenarios.skirmish.placing import named as named
from game.scenarios.skirmish.scenario import SkirmishSetup, load_skirmish
from game.scenarios.skirmish.warbands import MOST_MODELS


def stage(lesson: Lesson, beside: Path) -> State:
    if lesson.scenario and not lesson.models:
        return setup_of(lesson, beside).opening()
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


def setup_of(lesson: Lesson, beside: Path) -> SkirmishSetup:
    """Of the scenario that it names."""
    return load_skirmish(lesson.scenario, beside).setup(options=lesson.options)


def _setting(lesson: Lesson, beside: Path) -> Setting:
    if lesson.scenario:
        setting = setup_of(lesson, beside).setting
    else:
        battlefield = battlefield_of(lesson.map, lesson.size, lesson.terrain, beside)
        setting = Setting(battlefield, SIDE_NAMES, with_options(Options(), lesson.options), lesson.parts)
        for number, part in enumerate(lesson.parts, 1):
            with within(f"parts: entry {number}"):
                part.check(battlefield)
    can_end = lesson.ending is not None or "nerve.rout" in lesson.shows
    practice = not (can_end if lesson.rout is None else lesson.rout)
    dense, rounds = lesson.dense or setting.dense, lesson.rounds or setting.rounds
    return replace(setting, dense=dense, rounds=rounds, practice=practice)
