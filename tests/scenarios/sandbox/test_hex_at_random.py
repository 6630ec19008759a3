"""Whatever is edited on hexes, and whenever, the rules go on from it, and it can be saved."""

import pytest
from msgspec.structs import asdict

from game.rules.hex.pieces import Horse, Man
from game.rules.hex.plotting import can_hold
from game.scenarios.hex.workshop.mending import opened
from tests.scenarios.sandbox.hex_bench import FLAT, POINTED, HexBench
from tests.scenarios.sandbox.meddling import Meddler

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
    state = state if state.outcome else opened(state)

    def by_name(thing, *keys):
        held = asdict(thing)
        return held | {key: state.pieces[held[key]].name for key in keys if held.get(key) is not None}

    pieces = [by_name(each, "id", "horse", "rider") for each in state.pieces if state.carrier(each).pose]
    openings = [by_name(each, "striker", "target") for each in state.openings]
    return state.phase, state.stage, state.board, pieces, openings, [job.do for job in state.agenda]


class HexMeddler(Meddler):
    check_sound = check_played = staticmethod(check_sound)
    portrait_of = staticmethod(portrait_of)

    def is_playable(self, state):
        return state.men()

    def makes_a_scenario(self, state):
        return all(map(state.men, (0, 1)))


@pytest.mark.parametrize("seed", range(len(STARTS)))
def test_random_edits_and_play_are_sound_and_can_be_saved(seed, tmp_path, monkeypatch):
    HexMeddler(HexBench(STARTS[seed], seed), tmp_path, monkeypatch).meddle(seed)
