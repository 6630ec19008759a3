"""Whatever is edited in a game of giants, and whenever, the rules go on from it, and it can be saved."""

import pytest
from msgspec.structs import asdict, replace

from game.rules.titan.missions import holder_of
from game.scenarios.titan.agendas import OF_A_CLASH, units_in
from game.scenarios.titan.position import check_placed
from game.scenarios.titan.workshop.mending import opened
from game.scenarios.titan.workshop.muster import counting
from tests.scenarios.sandbox.meddling import Meddler
from tests.scenarios.sandbox.titan_bench import TitanBench

STARTS = ("", "", "", "escalation.toml", "", "bring-it-down.toml")


def check_sound(state):
    for unit in state.in_play:
        check_placed(state, unit)
        assert all(foe in state.foes(unit) for foe in state.opponents(unit))


def portrait_of(state):
    state = state if state.outcome else opened(state)

    def name(id):
        if isinstance(id, tuple):
            return list(map(name, id))
        return None if id is None else state.units[id].name

    def by_name(thing, *keys):
        return thing and asdict(thing) | {key: name(getattr(thing, key)) for key in keys}

    def duty(job):
        ids = units_in(job) if job.do in OF_A_CLASH else []
        return job.do, name(tuple(ids)), job.args[len(ids) :]

    holders = [holder_of(state, number) for number in range(len(state.setting.objectives))]
    return (
        (state.round, state.active, state.phase, state.outcome, holders, state.holding.points),
        by_name(replace(state.setting, zones=("", ""), practice=False), "runner"),
        [by_name(each, "id", "slain_by") for each in counting(state)],
        [name(each.pair) for each in state.bonds],
        (by_name(state.acting, "unit"), by_name(state.fight, "units", "aloof")),
        list(map(duty, state.agenda)),
    )


class TitanMeddler(Meddler):
    answers = range(1, 30)
    check_sound = staticmethod(check_sound)
    portrait_of = staticmethod(portrait_of)

    def is_playable(self, state):
        return state.in_play

    def makes_a_scenario(self, state):
        return all(map(state.army, (0, 1)))


@pytest.mark.parametrize("seed", range(len(STARTS)))
def test_random_edits_and_play_are_sound_and_can_be_saved(seed, tmp_path, monkeypatch):
    TitanMeddler(TitanBench(STARTS[seed], seed), tmp_path, monkeypatch).meddle(seed)
