"""The skirmish ruleset, as lessons and records see it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from game.engine.requests import Choose
from game.files.typed import convert
from game.rules.skirmish.orders import EndPhase, ModelOrder, Order
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.state import Phase, State
from game.rules.skirmish.vetting import VERBS
from game.scenarios.lessons.scenery import dressed
from game.scenarios.lessons.script import Script
from game.scenarios.lessons.stagers import with_ids
from game.scenarios.maps import find_map
from game.scenarios.offers import sort_out
from game.scenarios.skirmish import attacks, expecting, staging
from game.scenarios.skirmish.aftermath.lesson import AftermathLesson
from game.scenarios.skirmish.aftermath.playing import play_aftermath
from game.scenarios.skirmish.conditions import conditions_in
from game.scenarios.skirmish.lesson import Lesson, RosterLesson
from game.scenarios.skirmish.parts import AnyPart
from game.scenarios.skirmish.parts.pause import Pause
from game.scenarios.skirmish.rosters import review_rosters
from game.scenarios.skirmish.scenario import load_skirmish, read_scenario
from game.scenarios.systems import System, Tableless
from game.table.tiled import TableMap, load_map

NAMING_KEYS = ("model", "target", "animal")


class SkirmishStager:
    shape: type[Script] = Lesson
    phases: tuple[str, ...] = tuple(Phase)

    def stage(self, lesson: Lesson, beside: Path) -> State:
        return staging.stage(lesson, beside)

    def table_map(self, lesson: Lesson, beside: Path, start: State) -> TableMap:
        if lesson.scenario:
            scenario = load_skirmish(lesson.scenario, beside)
            own, _ = sort_out(scenario.own_offers(), scenario.file.options, lesson.options)
            return scenario.map_for(scenario.chosen | own)
        if lesson.map:
            return load_map(find_map(lesson.map, beside))
        return dressed(start.setting.battlefield)

    def order(self, state: State, written: dict[str, Any]) -> object:
        by_ids = with_ids(written, NAMING_KEYS, lambda name: staging.named(state, name).id)
        return convert(by_ids, Order)  # type: ignore[arg-type]

    def is_due(self, state: State, choose: Choose, order: Order) -> bool:
        if not isinstance(order, ModelOrder) or type(order) not in VERBS:
            return True
        return state.models[order.model].side == state.active and state.phase in VERBS[type(order)].phases

    def passes(self, order: Order) -> bool:
        return isinstance(order, EndPhase)

    def check(self, lesson: Lesson, end: State) -> None:
        expecting.check_expectations(lesson, end)

    def conditions(self, state: State) -> Mapping[str, Sequence[str]]:
        return conditions_in(state)


SYSTEM = System(
    SKIRMISH,
    SkirmishStager(),
    read_scenario,
    attacks.odds_in,
    stored=(AnyPart, Pause),
    file_keys=("warbands",),
    telling_keys=("parts", "warbands", "models", "profile", "gear", "skills", "mount"),
    tableless=(
        Tableless("rosters", RosterLesson, review_rosters),
        Tableless("warbands", AftermathLesson, play_aftermath),
    ),
)
