"""Reads a lesson's file, and finds the lesson for a rule."""

from functools import cache
from pathlib import Path

from game.files.errors import BadInput, within
from game.files.locating import is_file, is_toml, located, nearest_file
from game.files.names import known_name, slug
from game.files.places import ASSETS
from game.files.reading import read_table
from game.files.typed import convert
from game.rules.ruleset import USUAL_RULESET
from game.scenarios.finding import shipped_in, users_own
from game.scenarios.lessons.script import Teaching
from game.scenarios.systems import system, system_for

FOLDER = ASSETS / "lessons"


def read_lesson(path: Path) -> Teaching:
    table = read_table(path)
    keys = set(map(slug, table))
    if any(kind.key in keys for kind in system(USUAL_RULESET).tableless):  # whatever ruleset it names
        table = {key: value for key, value in table.items() if slug(key) != "ruleset"}
    with within(path), system_for(table) as named:
        shapes = (kind.shape for kind in named.tableless if kind.key in keys)
        return convert(table, next(shapes, named.stager.shape))


@cache
def shipped_lessons() -> dict[Path, Teaching]:
    return {path: read_lesson(path) for path in shipped_in(FOLDER).values()}


def find_lesson(rule_or_file: str) -> Path:
    """By its path, its name, or a rule that it shows."""
    if is_file(path := located(rule_or_file)):
        return path
    if is_toml(path):
        raise BadInput(f"{path}: no such file{nearest_file(path)}")
    if named := (users_own("lesson") | shipped_in(FOLDER)).get(slug(rule_or_file)):
        return named
    shown = {rule for lesson in shipped_lessons().values() for rule in lesson.shows}
    return lesson_for(known_name(rule_or_file, shown, "rule"))


def lesson_for(rule: str) -> Path:
    """The shipped one that puts it earliest among those it shows."""
    lessons = shipped_lessons()
    return min(
        (path for path in lessons if rule in lessons[path].shows),
        key=lambda path: lessons[path].shows.index(rule),
    )
