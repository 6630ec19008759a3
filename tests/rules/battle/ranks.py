"""Units for a bench in few words, and ways to read what it did. Side 0 faces east, and side 1 west."""

import pytest

from game.engine.requests import Choose, Event, Roll
from game.rules.battle.pieces import Mark
from game.rules.common.scores import Score


def unit(name, model, at=None, **more):
    return {"name": name, "model": model} | ({"at": at} if at else {}) | more


def men(at=(10, 20), **more):
    return unit("Men", "soldier", at, count=10) | more


def orcs(at=None, **more):
    """With no place, they fight the men."""
    return unit("Orcs", "orc", at, side=1, count=10) | ({} if at else {"fights": "Men"}) | more


def ogres(at=None, **more):
    return orcs(at, name="Ogres", model="ogre", count=2) | more


def knights(at=(10, 20), **more):
    return men(at, name="Knights", model="knight", count=5) | more


def rider(beast, at=None, **more):
    """The unit goes by its beast's name."""
    names = {"mount": beast, "mount-name": beast.capitalize()}
    return unit(f"{beast.capitalize()} rider", "lord", at, **names) | more


def terrain(kind, *box, **more):
    return [{"kind": kind, "box": box, **more}]


def place(bench, name):
    """The middle of a unit's front, and its facing."""
    block = bench.unit(name).block
    return pytest.approx((*block.at, block.facing), abs=0.03)


def is_fleeing(bench, name):
    return bench.piece(name).has(Mark.FLEEING)


def fighting(bench, name):
    return sorted(each.lead.name for each in bench.state.opponents(bench.unit(name)))


def asked(bench):
    """The rule of the roll that is due, and what it needs."""
    roll = bench.pending
    assert isinstance(roll, Roll), roll
    return roll.rule, roll.reading.needs(roll.bonus)


def takes_orders(bench):
    return isinstance(bench.pending, Choose) and bench.pending.vet is not None


def options(bench):
    return [option.key for option in bench.pending.options]


def evidence(bench, kind):
    things = (thing for entry in bench.game.entries() if isinstance(entry, Event) for thing in entry.evidence)
    return [thing for thing in things if isinstance(thing, kind)]


def all_miss(bench):
    """Every blow of the round. Returns who struck, with how many dice, in order."""
    blows = []
    while bench.state.fight and not takes_orders(bench):
        request = bench.pending
        if request.rule in ("battle.break", "fear.test"):
            break
        if isinstance(request, Choose):
            bench.answer(request.default)
        else:
            blows.append((bench.state.pieces[request.who].name, request.dice.count))
            bench.roll(*[1] * request.dice.count)
    return blows


def sums(bench):
    """The parts of each side's last score."""
    return [{part.label: part.value for part in score.parts} for score in evidence(bench, Score)[-2:]]
