"""A planted fault for each invariant. Each takes a sound state, and gives one before and one after."""

from functools import cache
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.rules.battle.state import Contact
from game.rules.hex.pieces import Bridle, Standing
from game.rules.titan.state import Bond
from game.scenarios.scenario import load_scenario
from game.table.blocks import Face
from game.table.hexes import Pose
from game.table.terrain import Kind, Terrain
from tests.soak.invariants import Inspector

SCENARIOS = {
    "skirmish": "mule-train",
    "hex": "ride-them-down",
    "battle": "dragon-at-the-ford",
    "titan": "bring-it-down",
}
FAR_OFF = (-9.0, -9.0)


@cache
def deployed(ruleset):
    """A hex game has no rounds, and begins deployed."""
    game = load_scenario(SCENARIOS[ruleset]).setup().game(1)
    while (choose := game.advance()) and not getattr(game.state, "round", 1):
        game.answer(choose.default)
    return game.state


def inspect(ruleset, before, after, edit=None):
    game = SimpleNamespace(actions=[SimpleNamespace(before=before, edit=edit)], state=after, pending=None)
    return Inspector(ruleset, game).catch_up()


def walled(state, point):
    """With a high wall on that point, and nothing else."""
    x, y = point
    wall = Terrain(Kind.WALL, ((x - 1, y - 1), (x + 1, y - 1), (x + 1, y + 1), (x - 1, y + 1)), 9)
    battlefield = replace(state.setting.battlefield, terrain=(wall,))
    return replace(state, setting=replace(state.setting, battlefield=battlefield))


def nudged(point):
    return point[0] + 0.001, point[1]


def skirmish_faults(state):
    def moved(model, **changes):
        return state.put(replace(model, base=replace(model.base, **changes)))

    one, other, *_ = state.on_table()
    foe = next(model for model in state.on_table() if model.side != one.side)
    return {
        "is on": (state, moved(one, at=other.at)),
        "over the edge": (state, moved(one, at=FAR_OFF)),
        "in a wall": (state, walled(moved(one, at=nudged(one.at)), one.at)),
        "stands on air": (state, walled(moved(one, aloft=True), FAR_OFF)),
        "lost its drover": (state, state.put(replace(foe, drover=one.id))),
    }


def hex_faults(state):
    def changed(piece, **changes):
        return state.put(replace(piece, **changes))

    rider = next(piece for piece in state.pieces if getattr(piece, "horse", None) is not None)
    horse = state.pieces[rider.horse]
    walker = next(piece for piece in state.on_board() if hasattr(piece, "bridle") and piece.pose)
    walls = SimpleNamespace(walls={horse.pose.at}, tile_of=lambda _: (0, 0), columns=1, rows=1)
    return {
        "in one hex": (state, changed(walker, pose=horse.pose)),
        "off the map": (state, changed(walker, pose=Pose((-99, -99), 0))),
        "in a wall": (state, SimpleNamespace(board=walls, pieces=state.pieces)),
        "gone and still here": (state, changed(walker, standing=Standing.GONE)),
        "is nowhere": (state, changed(walker, pose=None)),
        "bridle on foot": (state, changed(walker, bridle=Bridle.SHIELD)),
        "is not in its saddle": (state, changed(horse, rider=None)),
        "carries one who rides": (state, state.put(replace(rider, horse=None, standing=Standing.OUT))),
        "has healed": (changed(walker, damage=1), state),
        "has come back": (changed(walker, standing=Standing.OUT), state),
    }


def battle_faults(state):
    def changed(piece, **changes):
        return state.put(replace(piece, **changes))

    def moved(piece, **changes):
        return changed(piece, stance=replace(piece.stance, **changes))

    def met(foe, turn=0):
        """The other's front is laid against this one's, wherever that is."""
        facing = moved(foe, at=one.stance.at, facing=(one.stance.facing + 180 + turn) % 360)
        touching = replace(facing, contacts=(Contact(one.id, foe.id, Face.FRONT),))
        return touching, touching

    one, friend, *_ = sorted((unit.lead for unit in state.units.values()), key=lambda lead: lead.side)
    foe = next(unit.lead for unit in state.units.values() if unit.lead.side != one.side)
    slain = next(where for where in type(one.where) if where is not one.where)
    return {
        "is on": (state, moved(one, at=friend.stance.at)),
        "over the edge": (state, moved(one, at=FAR_OFF)),
        "in a wall": (state, walled(moved(one, at=nudged(one.stance.at)), one.stance.at)),
        "fights from afar": (state, replace(state, contacts=(Contact(one.id, foe.id, Face.FRONT),))),
        "not flush": met(foe, turn=5),
        "cannot be fighting": met(friend),
        "has healed": (changed(one, hurt=one.hurt + 1), state),
        "has come back": (changed(one, where=slain), state),
        "has no wounds": (state, changed(one, hurt=one.wounds)),
    }


def titan_faults(state):
    def changed(unit, **changes):
        return state.put(replace(unit, **changes))

    def with_first_model(unit, **changes):
        return changed(unit, models=(replace(unit.models[0], **changes), *unit.models[1:]))

    def moved(unit, at):
        return with_first_model(unit, base=replace(unit.bases[0], at=at))

    one, *_, other = state.in_play
    at = one.bases[0].at
    gone = next(where for where in type(one.where) if where is not one.where)
    return {
        "is on": (state, moved(one, other.bases[0].at)),
        "over the edge": (state, moved(one, FAR_OFF)),
        "in a wall": (state, walled(moved(one, nudged(at)), at)),
        "cannot be fighting": (state, replace(state, bonds=(Bond(one.id, one.id),))),
        "has healed": (with_first_model(one, wounds=0), state),
        "has a weapon back": (changed(one, lost_weapons=frozenset({0})), state),
        "has come back": (changed(one, where=gone), state),
        "half in play": (state, changed(one, where=gone)),
    }


FAULTS = {"skirmish": skirmish_faults, "hex": hex_faults, "battle": battle_faults, "titan": titan_faults}


@pytest.mark.parametrize("ruleset", FAULTS)
def test_each_planted_fault_is_found_and_named(ruleset):
    state = deployed(ruleset)
    assert inspect(ruleset, state, state) == 1
    for complaint, (before, after) in FAULTS[ruleset](state).items():
        with pytest.raises(AssertionError, match=complaint):
            inspect(ruleset, before, after)


def test_a_sandbox_edit_may_heal():
    assert inspect("hex", *hex_faults(deployed("hex"))["has healed"], edit="Healed.") == 1
