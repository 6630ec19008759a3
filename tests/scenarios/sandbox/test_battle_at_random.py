"""Whatever is edited in a battle of regiments, and whenever, the rules go on from it, and it can be saved."""

from random import Random

import pytest
from msgspec.structs import asdict, replace

from game.files.errors import BadInput
from game.rules.battle.victory import holds_the_field
from game.scenarios.battle.agendas import piece_of
from game.scenarios.battle.staging import check_placed
from game.scenarios.battle.stated import fault_of
from game.scenarios.battle.workshop.mending import opened
from game.scenarios.battle.workshop.muster import counting
from game.scenarios.lessons.playing import perform_file
from game.scenarios.records import Record, RecordWriter
from game.scenarios.records.file import decode
from game.scenarios.sandbox.saving import save_lesson, save_scenario
from game.scenarios.scenario import load_scenario
from tests.scenarios.sandbox.battle_bench import SMALL, BattleBench
from tests.scenarios.sandbox.test_at_random import rolls_in

SCENARIOS = ("griffon-and-wyvern.toml", "dragon-at-the-ford.toml")
STARTS = (SMALL, SMALL, SMALL, SCENARIOS[0])


def check_sound(state):
    for piece in counting(state):
        assert fault_of(piece, state.pieces) == ""
    for unit in state.units.values():
        check_placed(state, unit)
    assert all(state.units[each.unit].camp != state.units[each.target].camp for each in state.contacts)


def portrait_of(state):
    """All that the rules go by, with names in place of ids."""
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


def check_saved_as_a_scenario(bench, path):
    state = bench.state
    if state.outcome or not all(holds_the_field(state, side) for side in (0, 1)):
        with pytest.raises(BadInput):
            save_scenario(bench.match, bench.game, "Position", path)
    else:
        save_scenario(bench.match, bench.game, "Position", path)
        assert portrait_of(load_scenario(str(path)).setup().opening()) == portrait_of(state)


def meddle(seed, rounds=3):
    luck, bench = Random(seed), BattleBench(STARTS[seed % len(STARTS)], seed)
    for _ in range(rounds):
        for _ in range(luck.randrange(3, 20)):
            bench.edit_at_random(luck)
            check_sound(bench.state)
        while not (bench.state.units and bench.game.actions[-2].edit):
            bench.edit_at_random(luck)
        edited, played = bench.state, len(bench.game.actions) - 1
        bench.play_at_random(luck.randrange(1, 40))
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


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_positions_from_random_play_come_back_equal(scenario, tmp_path, seed=1, stops=4):
    luck, bench = Random(seed), BattleBench(scenario, seed)
    for _ in range(stops):
        bench.play_at_random(luck.randrange(10, 60))
        check_saved_as_a_scenario(bench, tmp_path / "scenario.toml")
