"""The tables that many lessons share. Their art is baked ahead, as a shipped map's is."""

from collections import Counter

from game.scenarios.lessons.file import shipped_lessons
from game.scenarios.lessons.script import Script
from game.scenarios.systems import system
from game.table.tiled import TableMap

FEWEST_LESSONS = 10  # on one table, for it to be worth its room in the package


def usual_grounds() -> list[TableMap]:
    """Of the shipped lessons that lay out a table of their own, and name no map or scenario."""
    grounds = Counter[TableMap]()
    for path, lesson in shipped_lessons().items():
        if isinstance(lesson, Script) and not (getattr(lesson, "map", "") or getattr(lesson, "scenario", "")):
            stager = system(lesson.ruleset).stager
            grounds[stager.table_map(lesson, path.parent, stager.stage(lesson, path.parent))] += 1
    return [ground for ground, lessons in grounds.items() if lessons >= FEWEST_LESSONS]
