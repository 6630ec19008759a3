"""A few men and horses on a bare board, given orders by name, and forced dice."""

from pathlib import Path

import pytest

from game.engine.dice import ScriptedDice
from game.engine.game import Game
from game.engine.journal import Rolled, told
from game.engine.requests import Choose, Event, Refusal, Roll
from game.files.typed import convert
from game.rules.hex.actions import actions_of
from game.rules.hex.orders import Declarations, Plots
from game.rules.hex.ruleset import HEX
from game.scenarios.hex.lesson import HexLesson, staged
from game.scenarios.hex.roster import named
from game.scenarios.hex.system import SYSTEM

ROW = 10  # an even one, so the rows next to it lie half a hex to the east
HIT, MISS = PASS, FAIL = DROPS, STAYS_UP = 0, 99
HEAD, NECK, BODY, ARM, LEG = 1, 2, 4, 7, 10
EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST = range(1, 7)  # on the direction die


def man(name, x, y=ROW, weapons="sword", **more):
    """He faces east."""
    return {"name": name, "at": [x, y], "weapons": weapons.split(), **more}


def foe(name, x, y=ROW, weapons="sword", **more):
    """He faces west."""
    return man(name, x, y, weapons, side=1, **more)


def rider(name, x, y=ROW, weapons="sword", horse=(), **more):
    """His horse is named as "Al's horse"."""
    usual = {"horsemanship": 6, "weapon_actions": 3, "shield_actions": 1}
    return man(name, x, y, weapons, horse=dict(horse), **usual | more)


def loose(x, y=ROW, side=0, **horse):
    return {"at": [x, y], "side": side, "horse": {"name": "Loose", **horse}}


def barrier(x, kind="hedge"):
    return [{"kind": kind, "through": [[x, 0], [x, 20]]}]


def blows(*written):
    """Each is such as "long Hob"."""
    return {"blows": [dict(zip(("attack", "target"), each.split(" ", 1), strict=True)) for each in written]}


class Field:
    """Its keywords are a lesson's. The game runs on to its next question or roll after each call."""

    def __init__(self, *fighters, **keys):
        table = {"title": "", "shows": ["hex.phase"], "steps": [{"caption": ""}], "size": [60, 21]}
        start = staged(convert(table | {"fighters": list(fighters)} | keys, HexLesson), Path())
        self.game = Game(HEX, start, dice=None, ask_always=True)

    def __getitem__(self, name):
        return named(self.state.pieces, name)

    @property
    def state(self):
        return self.game.state

    @property
    def pending(self):
        return self.game.pending

    @property
    def wants(self):
        """The pending roll's rule and purpose, or None."""
        return (self.pending.rule, self.pending.purpose) if isinstance(self.pending, Roll) else None

    @property
    def chance(self):
        return self.pending.reading.chance

    @property
    def story(self):
        entries = (entry for entry in self.game.entries() if isinstance(entry, Event | Rolled))
        return [told(entry, lambda id: self.state.pieces[id].name) for entry in entries]

    def at(self, name):
        return self.state.board.tile_of(self.state.carrier(self[name]).placed.at)

    def actions(self, name):
        """Weapon, shield and horse."""
        return actions_of(self[name], self.state.horse_of(self[name]))[:3]

    def can_strike(self, name, target):
        ids = self[name].id, self[target].id
        return any((each.striker, each.target) == ids for each in self.state.openings)

    def roll(self, *faces):
        """A die too many fails the test."""
        dice = ScriptedDice(faces)
        while dice.left:
            assert isinstance(self.pending, Roll), f"no roll is due for {dice.left}"
            self.game.roll(dice.throw(self.pending.dice))
        return self

    def answer(self, key):
        self.game.answer(key)
        return self

    def plot(self, **plots):
        """Each is a path, or a plot's keys. On the way, nobody strikes and every horse is kept in hand."""
        self.next_move()
        return self._order(
            "plot", {name: {"path": p} if isinstance(p, str) else p for name, p in plots.items()}
        )

    def declare(self, **men):
        """Each is one blow, such as "long Hob", or a declaration's keys."""
        assert isinstance(self.pending, Choose) and self.pending.shape is Declarations
        return self._order(
            "declare", {name: blows(d) if isinstance(d, str) else d for name, d in men.items()}
        )

    def next_move(self):
        while not (isinstance(self.pending, Choose) and self.pending.shape is Plots):
            if self.wants:
                assert self.wants == ("horse.control", "to control {whom}")
                self.roll(PASS)
            else:
                self.declare()
        return self

    def refusal(self, verb, **orders):
        """The rule that refuses these orders of side 0."""
        with pytest.raises(Refusal) as refused:
            getattr(self, verb)(**orders)
        return refused.value.rule

    def _order(self, verb, orders):
        for side in (0, 1):
            men = [{"fighter": name, **keys} for name, keys in orders.items() if self[name].side == side]
            self.game.answer(SYSTEM.stager.order(self.state, {"do": verb, "men": men}))
        return self


def melee(*fighters, **keys):
    """With the move over, and blows to declare."""
    return Field(*fighters, stage="declaring", **keys)
