"""Scenario files, and a game's set-up made from one."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.engine.dice import SeededDice
from game.engine.game import Game
from game.files.errors import BadInput, within
from game.files.names import slug, suggestion
from game.files.places import MAPS
from game.files.reading import read_toml
from game.files.typed import Written, convert
from game.rules import rulebook
from game.rules.skirmish.options import Options
from game.rules.skirmish.ruleset import SKIRMISH, muster, opening
from game.rules.skirmish.state import ROUND_LIMIT, Setting, State
from game.scenarios.finding import find, shipped_in
from game.scenarios.parts import AnyPart, Deploy
from game.scenarios.warbands import Warband, load_warband
from game.table.terrain import Battlefield
from game.table.tiled import TableMap, load_map


class ScenarioFile(Written, frozen=True):
    name: str
    map: str
    warbands: tuple[str, str]
    parts: tuple[AnyPart, ...]
    summary: str = ""
    ruleset: Literal["skirmish"] = "skirmish"
    dense: bool = False
    rounds: Annotated[int, Meta(ge=1, le=1000)] = ROUND_LIMIT
    options: Options = Options()


class Setup(Struct, frozen=True):
    """All that a game starts from, by value."""

    scenario: ScenarioFile
    battlefield: Battlefield
    warbands: tuple[Warband, Warband]
    options: Options

    @property
    def setting(self) -> Setting:
        one, other = (warband.name for warband in self.warbands)
        names = (one, other if other != one else f"Rival {other}")
        file = self.scenario
        return Setting(self.battlefield, names, self.options, file.parts, file.dense, file.rounds)

    def opening(self) -> State:
        return opening(self.setting, muster([warband.warriors for warband in self.warbands]))

    def game(self, seed: int) -> Game[State]:
        return Game(SKIRMISH, self.opening(), SeededDice(seed))


class Scenario(Struct, frozen=True):
    path: Path
    file: ScenarioFile
    table_map: TableMap

    def setup(self, warbands: Sequence[str] = (), options: Mapping[str, object] | None = None) -> Setup:
        """With the file's own warbands and options, but for those given."""
        if warbands:
            one, other = (load_warband(name) for name in warbands)
        else:
            with within(self.path):
                one, other = (load_warband(name, self.path.parent) for name in self.file.warbands)
        chosen = with_options(self.file.options, options or {})
        setup = Setup(self.file, self.table_map.battlefield, (one, other), chosen)
        with within(self.path):
            for part in self.file.parts:
                part.check_warbands(setup.opening())
        return setup


def with_options(options: Options, changes: Mapping[str, object]) -> Options:
    with within("options"):
        return convert(
            msgspec.to_builtins(options) | {slug(key): value for key, value in changes.items()}, Options
        )


def shipped_scenarios() -> list[str]:
    return list(shipped_in(MAPS))


def load_scenario(name: str, beside: Path = Path()) -> Scenario:
    """A shipped scenario by its name, or any by its file."""
    path = find(name, MAPS, "scenario", beside)
    file = read_toml(path, ScenarioFile)
    with within(path):
        table_map = load_map(path.parent / file.map)
        if sum(isinstance(part, Deploy) for part in file.parts) != 1:
            raise BadInput('parts: there must be exactly one with part = "deploy"')
        for number, part in enumerate(file.parts, 1):
            with within(f"parts: entry {number}"):
                if part.rule not in rulebook.rules():
                    raise BadInput(f"unknown rule {part.rule!r}.{suggestion(part.rule, rulebook.rules())}")
                part.check(table_map.battlefield)
    return Scenario(path, file, table_map)
