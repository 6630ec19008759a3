"""A lesson, as written or with other dice, as something to exhibit and to export."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.game import Action, Place
from game.engine.journal import Chosen, Entry
from game.engine.requests import Event
from game.files.names import slug
from game.scenarios.lessons.branching import captions_holding
from game.scenarios.lessons.playing import pieces_by_name
from game.scenarios.lessons.showing import Showing
from game.scenarios.lessons.telling import Performance
from game.scenarios.match import Match
from game.scenarios.systems import system
from game.ui.exhibit import Exhibit, Programme, Step
from game.ui.exhibit.programme import Attempt
from game.ui.exhibit.tutor import tutor_for
from game.ui.export import Footage
from game.ui.export.log import lesson_log


class _Retelling(NamedTuple):
    actions: Sequence[Action[Any]]
    state: Any


def point_of(showing: Showing, asked: str) -> str:
    """The rule that was asked for if the lesson shows it, and otherwise the lesson's own."""
    return slug(asked) if slug(asked) in showing.lesson.shows else showing.lesson.shows[0]


def match_for(performance: Performance, path: Path) -> Match:
    lesson = performance.lesson
    table_map = system(lesson.ruleset).stager.table_map(lesson, path.parent, performance.start)
    return Match(lesson.title, table_map, ruleset=lesson.ruleset)


def programme_of(performance: Performance, written: Performance, match: Match, rule: str) -> Programme:
    retold, first, steps, told = performance.retold(), _formalities(written), [], 0
    actions = retold[first:]
    ends = [Place(0)] * (1 + sum(len(each.entries) for each in retold[:first]))  # after so many entries
    ends += [Place(n, at + 1) for n, each in enumerate(actions) for at in range(len(each.entries))]
    pieces = pieces_by_name(system(match.ruleset).rules, written.end)
    holding = captions_holding(written, performance)
    for beat, scene, holds in zip(written.lesson.steps, performance.scenes, holding, strict=True):
        start, told = ends[told], told + len(scene.entries)
        measured = [(pieces[slug(one)], pieces[slug(other)]) for one, other in beat.measure]
        rings = [(pieces[slug(each.of)], each.inches, each.label) for each in beat.rings]
        attempts = list(_attempts(performance, scene.entries))
        steps.append(Step(scene.caption, start, ends[told], holds, attempts, measured, rings))
    return Programme(match, _Retelling(actions, performance.game.state), steps, rule)


def footage_of(showing: Showing, step: int, programme: Programme | None) -> Footage:
    """A lesson with no table has no programme."""
    lesson = showing.lesson
    slides = partial(Exhibit, programme) if programme else partial(tutor_for(lesson.ruleset).pages, showing)
    holding = [each.holds for each in programme.steps] if programme else [True] * len(showing.scenes)
    log = partial(lesson_log, showing, holding)
    return Footage(lesson.title, slides, step, log, "this step", "the whole lesson")


def footage_for(showing: Showing, path: Path, rule: str = "") -> Footage:
    """As written. Its picture is of a step in which the rule fires."""
    rule, programme = point_of(showing, rule), None
    if isinstance(showing, Performance):
        programme = programme_of(showing, showing, match_for(showing, path), rule)
    return footage_of(showing, showing.best_scene_of(rule), programme)


def _formalities(written: Performance) -> int:
    """How many actions at the start only say whose turn it is, and would keep the watcher from the point."""

    def is_formal(entry: Entry) -> bool:
        is_bare = isinstance(entry, Event) and entry.who is None and not entry.evidence
        return is_bare and entry.rule not in written.lesson.shows

    opening = list(takewhile(lambda action: all(map(is_formal, action.entries)), written.retold()))
    leaves_some = sum(len(action.entries) for action in opening) < len(written.scenes[0].entries)
    return len(opening) if leaves_some else 0


def _attempts(performance: Performance, entries: Sequence[Entry]) -> Iterator[Attempt]:
    told = set(map(id, entries))
    for rebuff in performance.rebuffs:
        if id(rebuff.event) in told:
            yield Attempt(rebuff.before, rebuff.attempt.answer, rebuff.event)
    for action in performance.game.actions:
        for entry in action.entries:
            if isinstance(entry, Chosen) and id(entry) in told:
                yield Attempt(action.before, entry.answer)
