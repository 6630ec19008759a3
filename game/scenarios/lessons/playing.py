"""Plays a lesson through the real resolver, and holds it to its script."""

from itertools import chain
from pathlib import Path
from typing import Any

from game.engine.journal import Entry
from game.engine.requests import Choose
from game.files.errors import within
from game.files.names import known_name, slug
from game.rules.ruleset import Rules
from game.scenarios.lessons.file import read_lesson
from game.scenarios.lessons.prompting import Prompter
from game.scenarios.lessons.script import Beat, Script
from game.scenarios.lessons.showing import Showing
from game.scenarios.lessons.telling import Performance
from game.scenarios.systems import System, system


def perform_file(path: Path) -> Showing:
    """A lesson on a table gives a `Performance`."""
    lesson = read_lesson(path)
    with within(path):
        if isinstance(lesson, Script):
            return perform(lesson, path.parent)
        kind = next(each for each in system(lesson.ruleset).tableless if isinstance(lesson, each.shape))
        return kind.show(lesson, path.parent)


def perform(lesson: Script, beside: Path = Path()) -> Performance:
    """Raises `BadInput` unless the dice fit exactly, the rules fire and the result is as expected."""
    ruleset = system(lesson.ruleset)
    start = ruleset.stager.stage(lesson, beside)
    director = Director(ruleset, start)
    scenes = director.scenes_of(lesson.steps)
    performance = Performance(lesson, scenes, start, director.game, director.state, director.rebuffs)
    performance.check_shown()
    _check_pictures(performance, ruleset.rules)
    ruleset.stager.check(lesson, performance.end)
    return performance


def pieces_by_name(rules: Rules[Any], state: Any) -> dict[str, int]:
    return {slug(rules.name(state, piece)): piece for piece in rules.pieces(state)}


def _check_pictures(performance: Performance, rules: Rules[Any]) -> None:
    pieces = pieces_by_name(rules, performance.end)
    for number, beat in enumerate(performance.lesson.steps, 1):
        with within(f"step {number}"):
            for name in (*chain(*beat.measure), *(ring.of for ring in beat.rings)):
                known_name(name, pieces, "model")


class Director(Prompter[Beat]):
    """Takes a game on a table through the steps of a script."""

    def __init__(self, ruleset: System, start: Any) -> None:
        super().__init__(ruleset.rules, start)
        self._rules, self._stager = ruleset.rules, ruleset.stager

    def _read(self, written: dict[str, Any]) -> object:
        return self._stager.order(self.game.state, written)

    def _is_due(self, cue: Beat, choose: Choose, order: Any) -> bool:
        return cue.now or self._stager.is_due(self.game.state, choose, order)

    def _passes(self, order: Any) -> bool:
        return self._stager.passes(order)

    def _close(self, cue: Beat) -> list[Entry]:
        if cue.until:
            phase = known_name(cue.until, self._stager.phases, "phase")
            self._run_on(lambda: self._rules.moment(self.game.state).phase == phase, f"the {phase} phase")
        return self.news(up_to_date=bool(cue.until))
