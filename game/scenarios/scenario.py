"""Scenario files, and a game's set-up made from one."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.dice import SeededDice
from game.engine.game import Game
from game.files.errors import BadInput, within
from game.files.names import slug, suggestion
from game.files.places import MAPS
from game.files.typed import Written, convert
from game.rules import rulebook
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import rating
from game.rules.skirmish.ruleset import SKIRMISH, muster, opening
from game.rules.skirmish.state import ROUND_LIMIT, Setting, State
from game.scenarios.finding import find, shipped_in
from game.scenarios.maps import find_map
from game.scenarios.match import Match
from game.scenarios.offers import rule_offers, sort_out
from game.scenarios.offers import with_options as with_options
from game.scenarios.parts import AnyPart
from game.scenarios.parts.part import Offer, Part
from game.scenarios.variants import read_with_forebears
from game.scenarios.warbands import Warband, check_legal, load_warband
from game.table.terrain import Battlefield
from game.table.tiled import TableMap, load_map

TABLE = "table"


class ScenarioFile(Written, frozen=True):
    """`map` is one file, or one for each value of the option `table`. `options` are those of the rules."""

    name: str
    map: str | Annotated[dict[str, str], Meta(min_length=1)]
    parts: tuple[AnyPart, ...]
    warbands: tuple[str, str] | None = None
    summary: str = ""
    ruleset: Literal["skirmish"] = "skirmish"
    dense: bool = False
    rounds: Annotated[int, Meta(ge=1, le=1000)] = ROUND_LIMIT
    options: Options = Options()

    @property
    def maps(self) -> dict[str, str]:
        return (
            {"": self.map} if isinstance(self.map, str) else {slug(key): map for key, map in self.map.items()}
        )

    @property
    def own_warbands(self) -> tuple[Warband, Warband] | None:
        """Those of a position that it starts from."""
        return next(filter(None, (part.warbands() for part in self.parts)), None)

    def own_offers(self) -> list[Offer]:
        """The options that it has beyond those of the rules."""
        tables = tuple(self.maps)
        sizes = [] if isinstance(self.map, str) else [Offer(TABLE, tables, tables[0])]
        return sizes + [offer for part in self.parts for offer in part.offers()]


class Setup(Struct, frozen=True):
    """All that a game starts from, by value. `chosen` holds values for the scenario's own options."""

    scenario: ScenarioFile
    battlefield: Battlefield
    warbands: tuple[Warband, Warband]
    options: Options
    chosen: dict[str, str] = {}

    @property
    def parts(self) -> tuple[Part, ...]:
        chosen = {offer.name: offer.default for offer in self.scenario.own_offers()} | self.chosen
        return tuple(filter(None, (part.under(chosen) for part in self.scenario.parts)))

    @property
    def setting(self) -> Setting:
        one, other = self.warbands
        names = (one.name, other.name if other.name != one.name else f"Rival {other.name}")
        ratings, file = (rating(one.warriors), rating(other.warriors)), self.scenario
        return Setting(
            self.battlefield, names, self.options, self.parts, file.dense, file.rounds, ratings=ratings
        )

    def option_values(self) -> dict[str, str]:
        """Every option as text, in the form that `Scenario.setup` takes."""
        return self.chosen | {offer.name: offer.default for offer in rule_offers(self.options)}

    def opening(self) -> State:
        state = opening(self.setting, muster([warband.warriors for warband in self.warbands]))
        for part in self.parts:
            state = part.muster(state)
        return state

    def game(self, seed: int) -> Game[State]:
        return Game(SKIRMISH, self.opening(), SeededDice(seed))


class Scenario(Struct, frozen=True):
    """`chosen` holds the defaults of its own options, and `table_map` is the map that these give."""

    path: Path
    file: ScenarioFile
    table_map: TableMap
    chosen: dict[str, str]
    other_maps: dict[str, TableMap]

    def offers(self) -> list[Offer]:
        """Every option that applies to it, its own first, each with the default that its file gives."""
        own = [replace(offer, default=self.chosen[offer.name]) for offer in self.file.own_offers()]
        return own + rule_offers(self.file.options)

    def map_for(self, chosen: Mapping[str, str]) -> TableMap:
        """The map that some option values give, such as `Setup.chosen`."""
        return self.other_maps.get(chosen.get(TABLE, ""), self.table_map)

    def setup(
        self, warbands: Sequence[str | Warband] = (), options: Mapping[str, object] | None = None
    ) -> Setup:
        """With the file's own warbands and options, but for those given."""
        own, rest = sort_out(self.file.own_offers(), options or {})
        chosen, switches = self.chosen | own, with_options(self.file.options, rest)
        setup = Setup(
            self.file, self.map_for(chosen).battlefield, self._mustered(warbands, switches), switches, chosen
        )
        with within(self.path):
            start = setup.opening()
            for part in setup.parts:
                part.check_warbands(start)
        return setup

    def _mustered(self, warbands: Sequence[str | Warband], options: Options) -> tuple[Warband, Warband]:
        if fixed := self.file.own_warbands:
            if warbands and tuple(warbands) != fixed:
                raise BadInput(f"{self.file.name} starts from a position, so its warbands cannot be changed")
            return fixed
        if warbands:
            one, other = (load_warband(each) if isinstance(each, str) else each for each in warbands)
        else:
            with within(self.path):
                if self.file.warbands is None:
                    raise BadInput("missing key `warbands`")
                one, other = (load_warband(name, self.path.parent) for name in self.file.warbands)
        for warband in (one, other):
            check_legal(warband, options)
        return one, other

    def match(self, chosen: Mapping[str, str], players: tuple[str, str], seed: int) -> Match:
        file, is_shipped = self.file, shipped_in(MAPS).get(self.path.stem) == self.path
        source = self.path.stem if is_shipped else str(self.path.resolve())
        return Match(file.name, self.map_for(chosen), players, seed, file.ruleset, file.summary, source)


def shipped_scenarios() -> list[str]:
    return sorted(shipped_in(MAPS))


def load_scenario(name: str, beside: Path = Path()) -> Scenario:
    """A shipped scenario by its name, or any by its file."""
    path = find(name, MAPS, "scenario", beside)
    table = read_with_forebears(path)
    with within(path):
        with within("options"):
            given = convert(table.pop("options", {}), dict[str, object])
        file = convert(table, ScenarioFile)
        own, rest = sort_out(file.own_offers(), given)
        file = replace(file, options=with_options(Options(), rest))
        chosen = {offer.name: offer.default for offer in file.own_offers()} | own
        maps = {key: load_map(find_map(map, path.parent)) for key, map in file.maps.items()}
        for table_map in maps.values():
            _check_parts(file.parts, table_map.battlefield)
    return Scenario(path, file, maps.pop(chosen.get(TABLE, "")), chosen, maps)


def _check_parts(parts: Sequence[Part], battlefield: Battlefield) -> None:
    if sum(part.begins for part in parts) != 1:
        raise BadInput('parts: there must be exactly one with part = "deploy", "ambush" or "position"')
    for number, part in enumerate(parts, 1):
        with within(f"parts: entry {number}"):
            if part.rule not in rulebook.rules():
                raise BadInput(f"unknown rule {part.rule!r}.{suggestion(part.rule, rulebook.rules())}")
            part.check(battlefield)
