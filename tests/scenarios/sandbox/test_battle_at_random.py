"""Whatever is edited in a battle of regiments, and whenever, the rules go on from it, and it can be saved."""

from random import Random

import pytest
from msgspec.structs import asdict, replace

from game.rules.battle.victory import holds_the_field
from game.scenarios.battle.agendas import piece_of
from game.scenarios.battle.staging import check_placed
from game.scenarios.battle.stated import fault_of
from game.scenarios.battle.workshop.mending import opened
from game.scenarios.battle.workshop.muster import counting
from tests.scenarios.sandbox.battle_bench import SMALL, BattleBench
from tests.scenarios.sandbox.meddling import Meddler

SCENARIOS = ("griffon-and-wyvern.toml", "dragon-at-the-ford.toml")
STARTS = (SMALL, SMALL, SMALL, SCENARIOS[0])


def check_sound(state):
    for piece in counting(state):
        assert fault_of(piece, state.pieces) == ""
    for unit in state.units.values():
        check_placed(state, unit)
    assert all(state.units[each.unit].camp != state.units[each.target].camp for each in state.contacts)


def portrait_of(state):
    state = state if state.outcome else opened(state)

    def name(id):
        if isinstance(id, tuple | frozenset):
            return sorted(map(name, id))
        return None if id is None else state.pieces[id].name

    def by_name(thing, *keys):
        return asdict(thing) | {key: name(getattr(thing, key)) for key in keys}

    def duty(job):
        return job if piece_of(job) is None else (job.do, name(piece_of(job)), job.args[1:])

    fight = state.fight and (
        name(state.fight.pieces),
        [by_name(each, "piece", "targets") for each in state.fight.reaches],
        [(name(id), lost) for id, lost in state.fight.losses],
        state.fight.wounds,
        name(state.fight.duelling),
    )
    return (
        (state.turn, state.active, state.phase, state.outcome, fight),
        replace(state.setting, zones=("", ""), first=None, practice=False),
        [by_name(each, "id", "joined", "mount", "braved", "slain_by") for each in counting(state)],
        [by_name(each, "unit", "target") for each in state.charges],
        [by_name(each, "unit", "target") for each in state.contacts],
        [name(each.pair) for each in state.duels],
        list(map(duty, state.agenda)),
    )


class BattleMeddler(Meddler):
    answers = range(1, 40)
    check_sound = staticmethod(check_sound)
    portrait_of = staticmethod(portrait_of)

    def is_playable(self, state):
        return state.units

    def makes_a_scenario(self, state):
        return all(holds_the_field(state, side) for side in (0, 1))


@pytest.mark.parametrize("seed", range(len(STARTS)))
def test_random_edits_and_play_are_sound_and_can_be_saved(seed, tmp_path, monkeypatch):
    BattleMeddler(BattleBench(STARTS[seed], seed), tmp_path, monkeypatch).meddle(seed)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_positions_from_random_play_come_back_equal(scenario, tmp_path, monkeypatch, seed=1, stops=4):
    luck, bench = Random(seed), BattleBench(scenario, seed)
    for _ in range(stops):
        bench.play_at_random(luck.randrange(10, 60))
        BattleMeddler(bench, tmp_path, monkeypatch).check_saved_as_a_scenario()
