"""Whatever is edited in a game of giants, and whenever, the rules go on from it, and it can be saved."""

from random import Random

import pytest
from msgspec.structs import asdict, replace

from game.files.errors import BadInput
from game.rules.titan.missions import holder_of
from game.scenarios.lessons.playing import perform_file
from game.scenarios.records import Record, RecordWriter
from game.scenarios.records.file import decode
from game.scenarios.sandbox.saving import save_lesson, save_scenario
from game.scenarios.scenario import load_scenario
from game.scenarios.titan.agendas import OF_A_CLASH, units_in
from game.scenarios.titan.position import check_placed
from game.scenarios.titan.workshop.mending import opened
from game.scenarios.titan.workshop.muster import counting
from tests.scenarios.sandbox.test_at_random import rolls_in
from tests.scenarios.sandbox.titan_bench import TitanBench

STARTS = ("", "", "", "escalation.toml", "", "bring-it-down.toml")


def check_sound(state):
    for unit in state.in_play:
        check_placed(state, unit)
        assert all(foe in state.foes(unit) for foe in state.opponents(unit))


def portrait_of(state):
    """All that the rules go by, with names in place of ids."""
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


def check_saved_as_a_scenario(bench, path):
    state = bench.state
    if state.outcome or not all(map(state.army, (0, 1))):
        with pytest.raises(BadInput):
            save_scenario(bench.match, bench.game, "Position", path)
    else:
        save_scenario(bench.match, bench.game, "Position", path)
        assert portrait_of(load_scenario(str(path)).setup().opening()) == portrait_of(state)


def meddle(seed, rounds=3):
    luck, bench = Random(seed), TitanBench(STARTS[seed % len(STARTS)], seed)
    for _ in range(rounds):
        for _ in range(luck.randrange(3, 20)):
            bench.edit_at_random(luck)
            check_sound(bench.state)
        while not (bench.state.in_play and bench.game.actions[-2].edit):
            bench.edit_at_random(luck)
        edited, played = bench.state, len(bench.game.actions) - 1
        bench.play_at_random(luck.randrange(1, 30))
        yield bench, edited, bench.game.actions[played:]


@pytest.mark.parametrize("seed", range(len(STARTS)))
def test_random_edits_and_play_are_sound_and_can_be_saved(seed, tmp_path):
    for bench, edited, played in meddle(seed):
        save_lesson(bench.match, bench.game, "Argument", tmp_path / "lesson.toml")
        performance = perform_file(tmp_path / "lesson.toml")
        assert portrait_of(performance.start) == portrait_of(edited)
        assert rolls_in(performance.game.actions) == rolls_in(played)
        assert portrait_of(performance.game.state) == portrait_of(bench.state)
        check_saved_as_a_scenario(bench, tmp_path / "scenario.toml")
    record = decode(RecordWriter().encode(Record.of(bench.match, bench.game)))
    assert (record.state, record.first_difference()) == (bench.state, None)
