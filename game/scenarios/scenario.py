"""A scenario of any ruleset, and a game's set-up made from one."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Protocol

from msgspec import Struct

from game.engine.dice import SeededDice
from game.engine.game import Game
from game.files.errors import within
from game.files.places import MAPS
from game.scenarios.finding import find, shipped_in
from game.scenarios.match import Match
from game.scenarios.offers import Offer
from game.scenarios.systems import system, system_for
from game.scenarios.variants import read_with_forebears
from game.table.spoilers import Spoiler
from game.table.tiled import TableMap


class Force(Protocol):
    """What one side brings: a warband, an army, or a few fighters."""

    @property
    def name(self) -> str: ...

    @property
    def summary(self) -> str: ...


class Setup(Struct, frozen=True):
    """All that a game starts from, by value."""

    ruleset: ClassVar[str]

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def forces(self) -> tuple[Force, Force]:
        raise NotImplementedError

    @property
    def sides(self) -> tuple[str, str]:
        return system(self.ruleset).rules.sides(self.opening())

    def option_values(self) -> dict[str, str]:
        """Every option as text, in the form that `Scenario.setup` takes."""
        return {}

    def opening(self) -> Any:
        """The state before the first die."""
        raise NotImplementedError

    def spoilers(self) -> list[Spoiler]:
        """What would spoil a game that began so, the worst first."""
        return []

    def game(self, seed: int) -> Game[Any]:
        return Game(system(self.ruleset).rules, self.opening(), SeededDice(seed))


class Scenario(Struct, frozen=True):
    """`table_map` is the map that its usual options give."""

    ruleset: ClassVar[str]

    path: Path
    title: str
    summary: str
    table_map: TableMap

    def own_offers(self) -> list[Offer]:
        """Its options beyond those of the rules, each with the default that its file gives."""
        return []

    def rule_offers(self) -> list[Offer]:
        return []

    def offers(self) -> list[Offer]:
        return self.own_offers() + self.rule_offers()

    def imposed(self, options: Mapping[str, str]) -> dict[str, str]:
        """The values that some of these options force on others."""
        return {}

    def other_forces(self) -> Sequence[Force]:
        """Those that a side may bring. With none, its forces are part of it."""
        return ()

    def forces_for(self, side: int) -> Sequence[Force]:
        """Those of them that suit its part."""
        return self.other_forces()

    def named_forces(self) -> Mapping[str, Force]:
        """Those others and its own, each by the name or file that `setup` takes for it."""
        return {}

    def map_for(self, options: Mapping[str, str]) -> TableMap:
        return self.table_map

    def setup(self, forces: Sequence[str | Force] = (), options: Mapping[str, object] | None = None) -> Setup:
        """With the file's own forces and options, but for those given."""
        raise NotImplementedError

    def match(self, options: Mapping[str, str], players: tuple[str, str], seed: int) -> Match:
        is_shipped = shipped_in(MAPS).get(self.path.stem) == self.path
        source = self.path.stem if is_shipped else str(self.path.resolve())
        return Match(self.title, self.map_for(options), players, seed, self.ruleset, self.summary, source)


def told_apart(one: Force, other: Force) -> tuple[str, str]:
    """Their names, which differ even if a force fights itself."""
    return one.name, other.name + " 2" * (one.name == other.name)


def shipped_scenarios() -> list[str]:
    return sorted(shipped_in(MAPS))


def load_scenario(name: str, beside: Path = Path()) -> Scenario:
    """A shipped scenario by its name, or any by its file."""
    path = find(name, MAPS, "scenario", beside)
    table = read_with_forebears(path)
    with within(path), system_for(table) as rules:
        scenario: Scenario = rules.scenario(path, table)
    return scenario
