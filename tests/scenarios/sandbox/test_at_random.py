"""Whatever is edited, and whenever, the rules go on from it, and it can be saved."""

from random import Random

import pytest
from msgspec.structs import replace

from game.engine.journal import Rolled
from game.files.errors import BadInput
from game.rules.skirmish.model import Mark, Where
from game.rules.skirmish.state import Phase
from game.scenarios.lessons.playing import perform_file
from game.scenarios.records import Record, RecordWriter
from game.scenarios.records.file import decode
from game.scenarios.sandbox.saving import save_lesson, save_scenario
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.placing import POINTERS
from game.scenarios.skirmish.workshop import WORKSHOP
from tests.scenarios.sandbox.bench import Bench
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
    """All that the rules go by, with names in place of ids."""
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


def rolls_in(actions):
    return [
        (each.rule, each.faces) for action in actions for each in action.entries if isinstance(each, Rolled)
    ]


def meddle(seed, rounds=2):
    luck, bench = Random(seed), STARTS[seed % len(STARTS)](seed)
    for _ in range(rounds):
        for _ in range(luck.randrange(4, 20)):
            bench.edit_at_random(luck)
            check_sound(bench.state)
        while not any(map(bench.state.warriors, (0, 1))):
            bench.edit_at_random(luck)
        edited = bench.state
        played = len(bench.game.actions) - 1
        bench.play_at_random(luck.randrange(1, 14))
        check_sound(bench.state)
        yield bench, edited, bench.game.actions[played:]


@pytest.mark.parametrize("seed", range(len(STARTS)))
def test_random_edits_and_play_are_sound_and_can_be_saved(seed, tmp_path):
    for bench, edited, played in meddle(seed):
        if edited.phase is not Phase.DEPLOYMENT:
            save_lesson(bench.match, bench.game, "Argument", tmp_path / "lesson.toml")
            performance = perform_file(tmp_path / "lesson.toml")
            assert portrait_of(performance.start) == portrait_of(edited)
            assert rolls_in(performance.game.actions) == rolls_in(played)
            assert portrait_of(performance.game.state) == portrait_of(bench.state)
        state, path = bench.state, tmp_path / "scenario.toml"
        if state.outcome or state.phase is Phase.DEPLOYMENT or not all(map(state.warriors, (0, 1))):
            with pytest.raises(BadInput):
                save_scenario(bench.match, bench.game, "Position", path)
        else:
            save_scenario(bench.match, bench.game, "Position", path)
            opening = load_scenario(str(path)).setup().opening()
            assert portrait_of(opening) == portrait_of(state)
            assert opening.setting.battlefield.terrain == state.setting.battlefield.terrain
    record = decode(RecordWriter().encode(Record.of(bench.match, bench.game)))
    assert (record.state, record.first_difference()) == (bench.state, None)
