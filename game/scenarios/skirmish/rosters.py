"""Runs a lesson that stages rosters, and holds each review to what the file expects."""

from pathlib import Path

from game.files.errors import within
from game.rules.skirmish.roster import Review
from game.scenarios.lessons.script import compare
from game.scenarios.lessons.showing import Scene, Showing
from game.scenarios.skirmish.lesson import Muster, RosterLesson
from game.scenarios.skirmish.warbands import Warband, warband_given


class RosterScene(Scene, frozen=True):
    warband: Warband
    review: Review


def review_rosters(lesson: RosterLesson, beside: Path) -> Showing:
    scenes = []
    for number, muster in enumerate(lesson.rosters, 1):
        with within(f"roster {number}"):
            scenes.append(_scene(muster, beside))
    showing = Showing(lesson, scenes)
    showing.check_shown()
    return showing


def _scene(muster: Muster, beside: Path) -> Scene:
    warband = warband_given(muster.warband, beside)
    reviewed = warband.reviewed(muster.options)
    found = reviewed.result
    compare("cost", muster.cost, found.cost)
    compare("rating", muster.rating, found.rating)
    compare("breaches", sorted(muster.breaches), sorted(breach.rule for breach in found.breaches))
    return RosterScene(muster.caption, reviewed.entries, warband, found)
