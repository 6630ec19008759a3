"""Whatever is edited, and whenever, the rules go on from it, and it can be saved."""

import pytest
from msgspec.structs import replace

from game.rules.skirmish.model import Mark, Where
from game.rules.skirmish.state import Phase
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.placing import POINTERS
from game.scenarios.skirmish.workshop import WORKSHOP
from tests.scenarios.sandbox.bench import Bench
from tests.scenarios.sandbox.meddling import Meddler
from tests.soak.invariants import check_skirmish


def from_first_die(seed):
    scenario = load_scenario("mule-train")
    setup = scenario.setup(options={"terrain": "take-turns"})
    bench = Bench(scenario.match(setup.chosen, ("person", "person"), seed), setup.opening())
    bench.play_at_random(seed % 14)
    return bench


STARTS = (
    lambda seed: Bench.blank(seed=seed),
    lambda seed: Bench.blank("finders-keepers-city.tmx", seed),
    lambda seed: Bench.deployed("finders-keepers", seed),
    lambda seed: Bench.blank("finders-keepers.tmx", seed),
    lambda seed: Bench.deployed("mule-train", seed),
    from_first_die,
)


def check_sound(state):
    check_skirmish(state, replace(state, models=[replace(model, base=None) for model in state.models]))
    assert [counter.id for counter in state.counters] == list(range(len(state.counters)))
    assert all(counter.at or state.models[counter.carrier].side >= 0 for counter in state.counters)
    for model in state.models:
        assert (model.where is Where.TABLE) == (model.base is not None)
        if model.base and model.mount:
            assert state.models[model.mount.id].where is Where.RIDDEN and not model.is_down
        if model.drover is not None:
            assert state.models[model.drover].is_standing


def portrait_of(state):
    names = WORKSHOP.writing.names_in(state)

    def of(model):
        kept = (
            "side",
            "kit",
            "wounds",
            "where",
            "base",
            "spells",
            "enchantments",
            "reloading",
            "spent",
            "grip",
        )
        if model.base is None:
            return model.side, model.where, model.whole_kit or model.kit
        pointed = [names.get(getattr(model, key)) for key in (*POINTERS, "drover")]
        mount = model.mount and (names[model.mount.id], model.mount.kit)
        marks = model.marks - {Mark.HEMMED}
        return (
            [getattr(model, key) for key in kept],
            model.state,
            marks,
            pointed,
            mount,
            len(state.carried_by(model)),
        )

    return {names[id]: of(state.models[id]) for id in names}, [each.at for each in state.counters if each.at]


class SkirmishMeddler(Meddler):
    rounds, edits, answers = 2, range(4, 20), range(1, 14)
    check_sound = check_played = staticmethod(check_sound)
    portrait_of = staticmethod(portrait_of)

    def is_ready_to_play(self):
        return any(map(self.bench.state.warriors, (0, 1)))

    def makes_a_scenario(self, state):
        return state.phase is not Phase.DEPLOYMENT and all(map(state.warriors, (0, 1)))

    def check_saved_as_a_lesson(self, edited, played):
        if edited.phase is not Phase.DEPLOYMENT:
            super().check_saved_as_a_lesson(edited, played)

    def check_opening(self, opening):
        super().check_opening(opening)
        assert opening.setting.battlefield.terrain == self.bench.state.setting.battlefield.terrain


@pytest.mark.parametrize("seed", range(len(STARTS)))
def test_random_edits_and_play_are_sound_and_can_be_saved(seed, tmp_path, monkeypatch):
    SkirmishMeddler(STARTS[seed](seed), tmp_path, monkeypatch).meddle(seed)
