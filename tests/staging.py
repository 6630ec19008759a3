"""A few models on a small table, given orders and forced dice, as in a lesson."""

from pathlib import Path

import pytest

from game.engine.journal import Rolled, rules_named
from game.files.typed import convert
from game.scenarios.lessons.playing import Director
from game.scenarios.lessons.script import Beat
from game.scenarios.scenario import shipped_scenarios
from game.scenarios.skirmish.lesson import Lesson
from game.scenarios.skirmish.staging import named, setup_of, stage
from game.scenarios.skirmish.system import SYSTEM

HORSE = {"mount": "riding-horse", "mount-name": "Horse"}
WARHORSE = {"mount": "warhorse", "mount-name": "Horse"}
BOAR = {"mount": "war-boar", "mount-name": "Boar"}
USUAL = {"m": 4, "ws": 3, "bs": 3, "s": 3, "t": 3, "w": 1, "i": 3, "a": 1, "ld": 7}
PASS, FAIL = (1, 1), (6, 6)  # any Leadership test
SHIPPED = shipped_scenarios()

_setups = {}


def staged(lesson):
    """A shipped scenario is set up once for each choice of options, for that lines up both its warbands."""
    with pytest.MonkeyPatch.context() as patch:
        if lesson.scenario in SHIPPED:
            patch.setattr("game.scenarios.skirmish.staging.setup_of", _set_up_once)
        return stage(lesson, Path())


def _set_up_once(lesson, beside):
    if (key := (lesson.scenario, repr(lesson.options))) not in _setups:
        _setups[key] = setup_of(lesson, beside)
    return _setups[key]


def man(name, x=None, y=7, gear="axe", **more):
    """A lesson's model. Characteristics are given singly, as `ws=4`, and lists as words with spaces."""
    profile = " ".join(str(more.pop(key, usual)) for key, usual in USUAL.items())
    lists = {key: more.pop(key, "").split() for key in ("skills", "spells", "marks")}
    return {"name": name, "at": x and [x, y], "gear": gear.split(), "profile": profile, **lists, **more}


def foe(name, x=None, y=7, gear="axe", **more):
    """A man of the other side, with I 2, so that no blows are tied."""
    return man(name, x, y, gear, **{"side": 1, "i": 2, **more})


def rider(name, x, y=7, gear="axe", **more):
    return man(name, x, y, gear, **{**HORSE, "skills": "ride", **more})


def horse(name, x, y=7, **more):
    return {"name": name, "at": [x, y], "animal": "riding-horse", **more}


def mule(name, x, y=7, **more):
    return horse(name, x, y, animal="mule", **more)


def mounted_on(species, name, x, y=7, gear="axe", **more):
    return rider(name, x, y, gear, **{"mount": species, "mount-name": "Steed", **more})


def box(kind, *bounds, **more):
    return {"kind": kind, "box": bounds, **more}


def house(*bounds, height=3):
    return box("building", *bounds, height=height, roofed=True)


class Stage:
    """Orders wait for their phase, and a die too many or too few raises `BadInput`.

    Its keywords are a lesson's. Unless it is `in_earnest`, no loss of models ends the game.
    """

    def __init__(self, *models, in_earnest=False, **keys):
        shows = ["nerve.rout" if in_earnest else "turn.sequence"]
        table = {"title": "", "shows": shows, "steps": [{"caption": ""}], "models": list(models), **keys}
        self._director = Director(SYSTEM, staged(convert(table, Lesson)))
        self.game = self._director.game
        self.entries = []

    def __getitem__(self, name):
        return named(self.state, name)

    @property
    def state(self):
        self._director.check_finished()
        return self._director.state

    @property
    def pending(self):
        return self.game.pending

    @property
    def fired(self):
        return {rule for entry in self.entries for rule in rules_named(entry)}

    def do(self, verb, model=None, dice=(), **fields):
        return self._play(order=_order(verb, model, fields), dice=dice)

    def charge(self, model, target, *dice, **fields):
        return self.do("charge", model, dice, target=target, **fields)

    def shoot(self, model, target, *dice, **fields):
        return self.do("shoot", model, dice, target=target, **fields)

    def cast(self, model, target, *dice):
        return self.do("cast", model, dice, target=target)

    def move(self, model, x, y, **fields):
        return self.do("move", model, to=[x, y], **fields)

    def refuses(self, rule, verb, model, **fields):
        return self._play(order=_order(verb, model, fields), refused=rule).entries[-1].rule == rule

    def roll(self, *dice):
        return self._play(dice=dice)

    def answer(self, answer, *dice):
        return self._play(answer=answer, dice=dice)

    def until(self, phase):
        """No roll may come first."""
        return self._play(until=phase)

    def end_turn(self):
        return self.until("shooting").do("end-phase")

    def rolls(self, rule=None):
        return [entry for entry in self.entries if isinstance(entry, Rolled) and rule in (None, entry.rule)]

    def needed(self, rule):
        return [rolled.needs for rolled in self.rolls(rule)]

    def rollers(self, rule):
        return [self._director.state.models[rolled.roll.who].name for rolled in self.rolls(rule)]

    def _play(self, **step):
        self.entries += self._director.play(convert({"caption": "", **step}, Beat))
        return self


def _order(verb, model, fields):
    return {key: value for key, value in {"do": verb, "model": model, **fields}.items() if value is not None}
