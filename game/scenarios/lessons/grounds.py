"""The tables that lessons lay out. Their art is baked ahead, as a shipped map's is."""

from collections import Counter

from game.scenarios.lessons.file import shipped_lessons
from game.scenarios.lessons.script import Script
from game.scenarios.systems import system
from game.table.tiled import TableMap


def lesson_grounds() -> Counter[TableMap]:
    """How many shipped lessons use each. One that names a map or a scenario lays out none."""
    grounds = Counter[TableMap]()
    for path, lesson in shipped_lessons().items():
        if isinstance(lesson, Script) and not (getattr(lesson, "map", "") or getattr(lesson, "scenario", "")):
            stager = system(lesson.ruleset).stager
            grounds[stager.table_map(lesson, path.parent, stager.stage(lesson, path.parent))] += 1
    return grounds
