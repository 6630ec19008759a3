"""Units staged as a lesson would stage them, and played with forced dice."""

from pathlib import Path

from game.engine.journal import Rolled, rules_named, worded
from game.engine.requests import Event
from game.files.typed import convert
from game.scenarios.lessons.playing import Director
from game.scenarios.lessons.script import Beat
from game.scenarios.titan.lesson import TitanLesson, staged
from game.scenarios.titan.roster import named
from game.scenarios.titan.system import SYSTEM

ROW = 20
PASS, FAIL = (1, 1), (6, 6)  # a Ld test
WE_START, THEY_START = (6, 6, 1, 1), (1, 1, 6, 6)  # the initiative


def ours(model, x, y=ROW, **more):
    """It is named for its model, and faces east."""
    return {"model": model, "name": model, "at": [x, y], **more}


def theirs(model, x, y=ROW, **more):
    """It faces west."""
    return ours(model, x, y, side=1, **more)


def belt(kind, left, right, **more):
    """Terrain from one long edge to the other."""
    return {"kind": kind, "box": [left, 0, right, 2 * ROW], **more}


class Bench:
    """`units` and `keys` are written as in a lesson's file. Each step fails on a die too many or too few."""

    def __init__(self, *units, **keys):
        written = {"title": "", "shows": ["titan.round"], "steps": [{"caption": ""}], "size": [80, 2 * ROW]}
        lesson = convert(written | keys | {"units": list(units)}, TitanLesson)
        self.director = Director(SYSTEM, staged(lesson, Path()))
        self.game, self.entries = self.director.game, []

    def __getitem__(self, name):
        return named(self.state.units, name)

    def order(self, do, unit, *dice, **fields):
        return self._play(order={"do": do, "unit": unit, **fields}, dice=dice)

    def refuses(self, rule, do, unit, **fields):
        """At once, whoever's turn it is."""
        self._play(order={"do": do, "unit": unit, **fields}, refused=rule, now=True)
        return self.entries[-1].rule == rule

    def move(self, unit, x, y=ROW, *dice, **fields):
        return self.order("move", unit, *dice, to=[x, y], **fields)

    def shoot(self, unit, target, weapon, *dice):
        return self.order("shoot", unit, *dice, target=target, weapons=[weapon] if weapon else [])

    def charge(self, unit, target, *dice):
        return self.order("charge", unit, *dice, target=target)

    def answer(self, answer, *dice):
        return self._play(answer=answer, dice=dice)

    def roll(self, *dice):
        """Questions on the way take their defaults."""
        return self._play(dice=dice)

    @property
    def state(self):
        """It fails in the middle of a rule."""
        self.director.check_finished()
        return self.game.state

    @property
    def pending(self):
        return self.game.pending

    @property
    def fired(self):
        return {rule for entry in self._so_far for rule in rules_named(entry)}

    @property
    def rolls(self):
        return [entry for entry in self._so_far if isinstance(entry, Rolled)]

    def needed(self, purpose):
        return [each.needs for each in self.rolls if each.roll.purpose.startswith(purpose)]

    def results(self, rule):
        return [each.account.result for each in self.rolls if each.rule == rule]

    def shown(self, kind):
        events = (entry for entry in self._so_far if isinstance(entry, Event))
        return [thing for event in events for thing in event.evidence if isinstance(thing, kind)]

    @property
    def said(self):
        events = (entry for entry in self._so_far if isinstance(entry, Event))
        return [
            worded(each.text, each.who, each.whom, lambda id: self.game.state.units[id].name)
            for each in events
        ]

    def fighting(self, name):
        return [each.name for each in self.state.opponents(self[name])]

    @property
    def _so_far(self):
        return [entry for action in self.game.actions for entry in action.entries]

    def _play(self, **beat):
        self.entries += self.director.play(Beat("", **beat))
        return self
