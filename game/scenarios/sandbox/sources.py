"""What a sandbox may begin from, in any ruleset: a bare field, a map or a scenario."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.dice import SeededDice
from game.engine.game import Game
from game.files.errors import BadInput
from game.files.places import MAPS
from game.files.reading import read_table
from game.scenarios.finding import shipped_in
from game.scenarios.match import Match
from game.scenarios.sandbox.folders import user_scenarios
from game.scenarios.sandbox.workshop import workshop_for
from game.scenarios.scenario import load_scenario
from game.scenarios.systems import RULESETS, system
from game.table.tiled import TableMap

FIELD, MAP, SCENARIO = "field", "map", "scenario"
TITLE = "Sandbox"


class Source(NamedTuple):
    """One that is listed. With no `ruleset`, its file says which. A map may do for several."""

    kind: str
    title: str
    path: Path = Path()
    ruleset: str = ""

    def loaded(self) -> "Ground":
        if self.kind == FIELD:
            return Ground(self, self.ruleset, workshop_for(self.ruleset).bare_fields()[self.title])
        if self.kind == SCENARIO:
            scenario = load_scenario(str(self.path))
            return Ground(self, scenario.ruleset, scenario.table_map, scenario.summary)
        read, errors = {}, []
        for ruleset in RULESETS:
            try:
                read[ruleset] = workshop_for(ruleset).read_map(self.path)
            except BadInput as error:
                errors.append(error)
        if not read:
            raise errors[0]
        usual = _ruleset_beside(self.path)
        ruleset = usual if usual in read else next(iter(read))
        return Ground(self, ruleset, read[ruleset], rulesets=tuple(read))


class Ground(NamedTuple):
    """A source that has been read. A map may be played by any of its `rulesets`."""

    source: Source
    ruleset: str
    table_map: TableMap
    summary: str = ""
    rulesets: tuple[str, ...] = ()

    def begin(self, seed: int, is_deployed: bool) -> tuple[Match, Game[Any]]:
        """Only a scenario can be deployed."""
        workshop = workshop_for(self.ruleset)
        if is_deployed and self.source.kind == SCENARIO:
            match, state = workshop.deployed(self.source.path, seed)
        else:
            match = Match(TITLE, self.table_map, seed=seed, ruleset=self.ruleset, sandbox=True)
            state = workshop.blank(self.table_map)
        return match, Game(system(self.ruleset).rules, state, SeededDice(seed), ask_always=True)


def sources() -> Iterator[Source]:
    workshops = {ruleset: workshop_for(ruleset) for ruleset in RULESETS}
    for ruleset, workshop in workshops.items():
        yield from (Source(FIELD, title, ruleset=ruleset) for title in workshop.bare_fields())
    maps = {title: path for workshop in workshops.values() for title, path in workshop.maps().items()}
    yield from (Source(MAP, title, path) for title, path in maps.items())
    shipped = sorted(shipped_in(MAPS).values(), key=lambda path: path.stem)
    yield from map(source_at, (*shipped, *user_scenarios()))


def bare_fields() -> list[TableMap]:
    return [field for ruleset in RULESETS for field in workshop_for(ruleset).bare_fields().values()]


def source_at(path: Path) -> Source:
    if path.suffix.lower() == ".toml":
        return Source(SCENARIO, title_of(path), path)
    return Source(MAP, path.name, path)


def _ruleset_beside(table_map: Path) -> str:
    """That of the scenario which has the map's name, or else of the first beside it that is played on it."""
    namesake = table_map.with_suffix(".toml")
    for path in (namesake, *sorted(table_map.parent.glob("*.toml"))):
        with suppress(BadInput):
            if (table := read_table(path)).get("map") == table_map.name or path == namesake:
                return str(table.get("ruleset", ""))
    return ""


def title_of(path: Path) -> str:
    """Of a lesson or a scenario. One that cannot be read is still listed, so that opening it can say why."""
    try:
        table = read_table(path)
    except BadInput:
        return path.name
    return str(table.get("title") or table.get("name") or path.name)
