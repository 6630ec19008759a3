"""The screen on which a lesson is watched, and played with."""

from pathlib import Path

from game.files.errors import within
from game.scenarios.lessons.courses import course_of
from game.scenarios.lessons.playing import perform_file
from game.scenarios.lessons.telling import Performance
from game.ui.app import App
from game.ui.lessons.programmes import match_for, point_of
from game.ui.lessons.screen import Deed, LessonScreen, OpenRule, Ways
from game.ui.lessons.table_screen import TableLessonScreen
from game.ui.lessons.taking_over import TakeOver

__all__ = ["lesson_screen"]


def lesson_screen(
    app: App, path: Path, close: Deed, take_over: TakeOver, open_rule: OpenRule, rule: str = ""
) -> LessonScreen:
    """A screen or an overlay. `rule` is the one that was asked for, if the lesson shows several.

    Raises `BadInput` if the lesson does not play as it is written.
    """

    def turn_to(other: Path) -> LessonScreen:
        lesson = lesson_screen(app, other, close, take_over, open_rule)
        close()
        app.open(lesson)
        return lesson

    showing, ways = perform_file(path), Ways(app, close, open_rule, course_of(path), turn_to)
    if not isinstance(showing, Performance):
        return LessonScreen.of_pages(ways, showing, point_of(showing, rule))
    with within(path):
        match = match_for(showing, path)
    return TableLessonScreen(ways, showing, match, point_of(showing, rule), take_over)
