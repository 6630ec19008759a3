"""Whatever is edited on hexes, and whenever, the rules go on from it, and it can be saved."""

from random import Random

import pytest
from msgspec.structs import asdict

from game.files.errors import BadInput
from game.rules.hex.pieces import Horse, Man
from game.rules.hex.plotting import can_hold
from game.scenarios.hex.workshop.mending import opened
from game.scenarios.lessons.playing import perform_file
from game.scenarios.records import Record, RecordWriter
from game.scenarios.records.file import decode
from game.scenarios.sandbox.saving import save_lesson, save_scenario
from game.scenarios.scenario import load_scenario
from tests.scenarios.sandbox.hex_bench import FLAT, POINTED, HexBench
from tests.scenarios.sandbox.test_at_random import rolls_in

STARTS = (POINTED, FLAT, POINTED, FLAT, "the-lists.toml")


def check_sound(state):
    filled = [at for piece in state.pieces for at in piece.hexes]
    assert len(set(filled)) == len(filled) and all(map(state.board.is_open, filled))
    for id, piece in enumerate(state.pieces):
        assert piece.id == id and (state.carrier(piece).pose or not piece.is_fighting)
        if isinstance(piece, Man) and (horse := state.horse_of(piece)):
            assert (horse.rider, horse.side, piece.pose, piece.is_down) == (id, piece.side, None, False)
            assert can_hold(piece, piece.bridle)
        if isinstance(piece, Horse):
            assert piece.rider is None or state.man(piece.rider).horse == id
            assert not piece.is_bolting or (piece.frightened and piece.is_wild)


def portrait_of(state):
    """All that the rules go by, with names in place of ids."""
    state = state if state.outcome else opened(state)

    def by_name(thing, *keys):
        held = asdict(thing)
        return held | {key: state.pieces[held[key]].name for key in keys if held.get(key) is not None}

    pieces = [by_name(each, "id", "horse", "rider") for each in state.pieces if state.carrier(each).pose]
    openings = [by_name(each, "striker", "target") for each in state.openings]
    return state.phase, state.stage, state.board, pieces, openings, [job.do for job in state.agenda]


def meddle(seed, rounds=3):
    luck, bench = Random(seed), HexBench(STARTS[seed % len(STARTS)], seed)
    for _ in range(rounds):
        for _ in range(luck.randrange(3, 20)):
            bench.edit_at_random(luck)
            check_sound(bench.state)
        while not (bench.state.men() and bench.game.actions[-2].edit):
            bench.edit_at_random(luck)
        edited, played = bench.state, len(bench.game.actions) - 1
        bench.play_at_random(luck.randrange(1, 25))
        check_sound(bench.state)
        yield bench, edited, bench.game.actions[played:]


@pytest.mark.parametrize("seed", range(len(STARTS)))
def test_random_edits_and_play_are_sound_and_can_be_saved(seed, tmp_path):
    for bench, edited, played in meddle(seed):
        save_lesson(bench.match, bench.game, "Argument", tmp_path / "lesson.toml")
        performance = perform_file(tmp_path / "lesson.toml")
        assert portrait_of(performance.start) == portrait_of(edited)
        assert rolls_in(performance.game.actions) == rolls_in(played)
        assert portrait_of(performance.game.state) == portrait_of(bench.state)
        state, path = bench.state, tmp_path / "scenario.toml"
        if state.outcome or not all(map(state.men, (0, 1))):
            with pytest.raises(BadInput):
                save_scenario(bench.match, bench.game, "Position", path)
        else:
            save_scenario(bench.match, bench.game, "Position", path)
            assert portrait_of(load_scenario(str(path)).setup().opening()) == portrait_of(state)
    record = decode(RecordWriter().encode(Record.of(bench.match, bench.game)))
    assert (record.state, record.first_difference()) == (bench.state, None)
