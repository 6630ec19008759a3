"""A battle staged as a lesson would stage it, and played with forced dice."""

from pathlib import Path

from game.engine.journal import Rolled, rules_named
from game.files.typed import convert
from game.scenarios.battle.lesson import BattleLesson, staged
from game.scenarios.battle.roster import named
from game.scenarios.battle.system import SYSTEM
from game.scenarios.lessons.playing import Director
from game.scenarios.lessons.script import Beat


class Bench:
    """`units` and `keys` are written as in a lesson's file. Each step fails on a die too many or too few."""

    def __init__(self, *units, **keys):
        written = {"title": "", "shows": ["battle.turn"], "steps": [{"caption": ""}], "size": [60, 40]}
        lesson = convert(written | keys | {"units": list(units)}, BattleLesson)
        self.director = Director(SYSTEM, staged(lesson, Path()))
        self.game, self.entries = self.director.game, []

    def order(self, do, unit, *dice, refused="", **fields):
        return self._play(order={"do": do, "unit": unit, **fields}, dice=dice, refused=refused)

    def answer(self, answer, *dice):
        return self._play(answer=answer, dice=dice)

    def roll(self, *dice):
        """Questions on the way take their defaults."""
        return self._play(dice=dice)

    def until(self, phase):
        return self._play(until=phase)

    def piece(self, name):
        return named(self.state.pieces, name)

    def unit(self, name):
        return self.state.unit_of(self.piece(name).id)

    @property
    def state(self):
        """At the start of the rule in progress."""
        return self.game.state

    @property
    def pending(self):
        return self.game.pending

    @property
    def fired(self):
        return [rule for entry in self.entries for rule in rules_named(entry)]

    def rolls(self, rule):
        return [entry for entry in self.entries if isinstance(entry, Rolled) and entry.rule == rule]

    def _play(self, **beat):
        self.entries += self.director.play(Beat("", **beat))
        return self
