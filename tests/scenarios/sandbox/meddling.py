"""Whatever is edited in a sandbox, and whenever, the rules go on from it, and it can be saved."""

from random import Random

import pytest

from game.engine.journal import Rolled
from game.files.errors import BadInput
from game.scenarios.lessons.playing import perform_file
from game.scenarios.records import Record
from game.scenarios.sandbox.saving import save_lesson, save_scenario
from game.scenarios.scenario import load_scenario
from game.table.tiled import load_map
from tests.scenarios.records.games import reloaded

MAP_READERS = ("maps", "lessons.scenery", "hex.scenario", "skirmish.scenario")

_maps = {}


def read_each_map_once(monkeypatch):
    """Each save reads its map several times, and most rounds leave the map as it was."""
    for module in MAP_READERS:
        monkeypatch.setattr(f"game.scenarios.{module}.load_map", _map_with_that_content)


def _map_with_that_content(path):
    if (content := path.read_bytes()) not in _maps:
        _maps[content] = load_map(path)
    return _maps[content]


class Meddler:
    """Edits and plays at random, by turns, and saves after each.

    A ruleset's own gives `check_sound(state)`, `is_playable(state)`, `makes_a_scenario(state)`, and
    `portrait_of(state)`: all that the rules go by, with names in place of ids.
    """

    rounds = 3
    edits, answers = range(3, 20), range(1, 25)  # in a round

    def __init__(self, bench, folder, monkeypatch):
        self.bench, self.folder = bench, folder
        read_each_map_once(monkeypatch)

    def meddle(self, seed):
        luck, bench = Random(seed), self.bench
        for _ in range(self.rounds):
            self._edit(luck)
            edited, played = bench.state, len(bench.game.actions) - 1
            bench.play_at_random(luck.choice(self.answers))
            self.check_played(bench.state)
            self.check_saved_as_a_lesson(edited, bench.game.actions[played:])
            self.check_saved_as_a_scenario()
        record = reloaded(Record.of(bench.match, bench.game))
        assert (record.state, record.first_difference()) == (bench.state, None)

    def is_ready_to_play(self):
        """A lesson starts from the last edit, and all of a round's may have been refused."""
        return self.is_playable(self.bench.state) and self.bench.game.actions[-2].edit

    def check_played(self, state):
        """In the middle of a ruling, a table need not be as sound as an edit leaves it."""

    def check_saved_as_a_lesson(self, edited, played):
        bench, path = self.bench, self.folder / "lesson.toml"
        save_lesson(bench.match, bench.game, "Argument", path)
        performance = perform_file(path)
        assert self.portrait_of(performance.start) == self.portrait_of(edited)
        assert rolls_in(performance.game.actions) == rolls_in(played)
        assert self.portrait_of(performance.game.state) == self.portrait_of(bench.state)

    def check_saved_as_a_scenario(self):
        bench, path = self.bench, self.folder / "scenario.toml"
        if bench.state.outcome or not self.makes_a_scenario(bench.state):
            with pytest.raises(BadInput):
                save_scenario(bench.match, bench.game, "Position", path)
        else:
            save_scenario(bench.match, bench.game, "Position", path)
            self.check_opening(load_scenario(str(path)).setup().opening())

    def check_opening(self, opening):
        assert self.portrait_of(opening) == self.portrait_of(self.bench.state)

    def _edit(self, luck):
        for _ in range(luck.choice(self.edits)):
            self.bench.edit_at_random(luck)
            self.check_sound(self.bench.state)
        while not self.is_ready_to_play():
            self.bench.edit_at_random(luck)


def rolls_in(actions):
    return [
        (each.rule, each.faces) for action in actions for each in action.entries if isinstance(each, Rolled)
    ]
