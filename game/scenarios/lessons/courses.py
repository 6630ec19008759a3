"""The lessons of a chapter of the rulebook, in the order in which they are best taught."""

from pathlib import Path
from typing import NamedTuple

from game.rules import rulebook
from game.scenarios.lessons.file import FOLDER, lesson_for, shipped_lessons


class Course(NamedTuple):
    """`place` is that of the lesson in hand."""

    lessons: tuple[Path, ...]
    place: int

    def neighbour(self, step: int) -> Path | None:
        return self.lessons[self.place + step] if 0 <= self.place + step < len(self.lessons) else None


def course_of(path: Path) -> Course | None:
    """Each rule's own lesson, and then the chapter's further ones. A user's lesson is in no course."""
    if not path.is_relative_to(FOLDER) or path not in (shipped := shipped_lessons()):
        return None
    rules = [rule.id for rule in rulebook.chapter_of(shipped[path].shows[0]).rules]
    further = [each for rule in rules for each, lesson in shipped.items() if lesson.shows[0] == rule]
    lessons = tuple(dict.fromkeys([*map(lesson_for, rules), *further]))
    return Course(lessons, lessons.index(path))
