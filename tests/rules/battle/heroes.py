"""Monsters and characters for the bench, and ways to read what the rules ask of them."""

from game.engine.requests import Choose, Roll
from tests.rules.battle.bench import Bench

WEST, EAST = (24, 20), (32, 20)


def rider(mount="griffon", at=WEST, **keys):
    return {"model": "lord", "name": "Rider", "mount": mount, "mount-name": "Beast", "at": at} | keys


def beast(model="griffon", at=WEST, **keys):
    return {"model": model, "name": "Beast", "at": at} | keys


def men(count=10, at=WEST, **keys):
    return {"model": "soldier", "name": "Men", "count": count, "at": at} | keys


def orcs(count=10, at=EAST, **keys):
    return {"model": "orc", "name": "Orcs", "side": 1, "count": count, "at": at} | keys


def hero(**keys):
    return {"model": "hero", "name": "Hero"} | keys


def warboss(**keys):
    return {"model": "orc-warboss", "name": "Warboss", "side": 1} | keys


def under_fire(*units, shots=3, **keys):
    """In the shooting phase of some orcs with S4 crossbows, at short range of the WEST."""
    return Bench(*units, orcs(shots, files=shots, gear=["crossbow"]), side=1, phase="shooting", **keys)


def volley(bench, target, *dice, refused=""):
    return bench.order("shoot", "Orcs", *dice, target=target, refused=refused)


def melee(*units, **keys):
    return Bench(*units, phase="melee", **keys)


def wounds(bench, *names):
    return [bench.piece(name).wounds for name in names]


def needed(bench, rule):
    return [roll.needs for roll in bench.rolls(rule)]


def question(bench):
    """The rule that asks, the side that is asked, and its options: by name where they are pieces."""
    choose = bench.pending
    options = [each.key if each.who is None else bench.state.pieces[each.who].name for each in choose.options]
    return choose.rule, choose.side, options


def up_to(bench, rule):
    """Other questions take their defaults until this rule asks for something, or dice are due."""
    while isinstance(bench.pending, Choose) and bench.pending.rule != rule:
        bench.game.answer(bench.pending.default)
    assert bench.pending.rule == rule
    return bench


def blows(bench):
    """The rest of this round's attacks all miss. Gives who struck at whom, and how often, in order."""
    struck, turn = [], bench.state.turn
    while bench.state.fight and bench.state.turn == turn and bench.pending.rule != "battle.break":
        request, pieces = bench.pending, bench.state.pieces
        if isinstance(request, Roll):
            struck.append((pieces[request.who].name, pieces[request.whom].name, request.dice.count))
            bench.roll(*[1] * request.dice.count)
        else:
            bench.game.answer(request.default)
    return struck
