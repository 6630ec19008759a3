"""The file of a skirmish scenario, and a game's set-up made from one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.names import slug, suggestion
from game.files.typed import Title, Written, convert
from game.rules import rulebook
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import rating
from game.rules.skirmish.ruleset import muster, opening
from game.rules.skirmish.state import ROUND_LIMIT, Setting, State
from game.scenarios.maps import find_map
from game.scenarios.offers import Offer, defaults_of, rule_offers, sort_out, with_options
from game.scenarios.scenario import Force, Scenario, Setup, load_scenario
from game.scenarios.skirmish.own_warbands import legal_by_name
from game.scenarios.skirmish.parts import AnyPart
from game.scenarios.skirmish.parts.goal import Amount, Goal
from game.scenarios.skirmish.parts.part import Part
from game.scenarios.skirmish.scope import rules_not_in_play
from game.scenarios.skirmish.spoilers import spoilers_in
from game.scenarios.skirmish.warbands import (
    Warband,
    as_seen_by,
    check_legal,
    load_warband,
    name_of,
    shipped_by_name,
)
from game.table.spoilers import Spoiler
from game.table.terrain import Battlefield
from game.table.tiled import TableMap, load_map

TABLE, PRESET = "table", "preset"
MOST_ROUNDS = 1000


class ScenarioFile(Written, frozen=True):
    """`map` is one file, or one for each value of the option `table`. `options` are those of the rules."""

    name: Title
    map: str | Annotated[dict[str, str], Meta(min_length=1)]
    parts: tuple[AnyPart, ...]
    warbands: tuple[str, str] | None = None
    summary: str = ""
    ruleset: Literal["skirmish"] = "skirmish"
    dense: bool = False
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = ROUND_LIMIT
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
        offers = list(dict.fromkeys(sizes + [offer for part in self.parts for offer in part.offers()]))
        for name, count in Counter(offer.name for offer in (*offers, *rule_offers(self.options))).items():
            if count > 1:
                raise BadInput(f"parts: two options are called {name!r}. Give one of them another `option`.")
        return offers

    def sorted_out(self, given: Mapping[str, object]) -> tuple[dict[str, str], dict[str, object]]:
        """The values for its own options, and the rest. A goal takes more numbers than it offers."""
        offers = {offer.name: offer for offer in self.own_offers()}
        goals = [offer.name for part in self.parts if isinstance(part, Goal) for offer in part.offers()]
        amounts, others = {}, {}
        for key, value in given.items():
            with within(f"options: {(name := slug(key))}"):
                if name in goals:
                    amounts[name] = str(convert(value, Amount))
                elif name in offers and str(value).isdecimal() and str(value) not in offers[name].values:
                    raise BadInput(f"unknown value '{value}'. Choose from: {', '.join(offers[name].values)}.")
                else:
                    others[key] = value
        own, rest = sort_out(list(offers.values()), Options(), others)
        return own | amounts, rest


class SkirmishSetup(Setup, frozen=True):
    """`chosen` holds values for the scenario's own options."""

    ruleset: ClassVar[str] = "skirmish"

    scenario: ScenarioFile
    battlefield: Battlefield
    warbands: tuple[Warband, Warband]
    options: Options
    chosen: dict[str, str]
    has_aftermath: bool = False

    @property
    def title(self) -> str:
        return self.scenario.name

    @property
    def forces(self) -> tuple[Warband, Warband]:
        return self.warbands

    @property
    def parts(self) -> tuple[Part, ...]:
        chosen = defaults_of(self.scenario.own_offers()) | self.chosen
        return tuple(filter(None, (part.under(chosen) for part in self.scenario.parts)))

    @property
    def setting(self) -> Setting:
        one, other = self.warbands
        names = (one.name, other.name if other.name != one.name else f"Rival {other.name}")
        ratings, file = (rating(one.warriors), rating(other.warriors)), self.scenario
        setting = Setting(self.battlefield, names, self.options, self.parts, file.dense, file.rounds)
        return replace(setting, ratings=ratings, has_aftermath=self.has_aftermath)

    def option_values(self) -> dict[str, str]:
        return self.chosen | defaults_of(rule_offers(self.options))

    def opening(self) -> State:
        one, other = self.warbands
        state = opening(self.setting, muster([as_seen_by(one, other), as_seen_by(other, one)]))
        for part in self.parts:
            state = part.muster(state)
        return state

    def spoilers(self) -> list[Spoiler]:
        return spoilers_in(self.opening(), self.parts)

    def rules_not_in_play(self) -> set[str]:
        return rules_not_in_play(self.parts, self.scenario.dense)


class SkirmishScenario(Scenario, frozen=True):
    """`chosen` holds the defaults of its own options."""

    ruleset: ClassVar[str] = "skirmish"

    file: ScenarioFile
    chosen: dict[str, str]
    other_maps: dict[str, TableMap]

    def own_offers(self) -> list[Offer]:
        """A goal's numbers are those that suit the amount that the file's options give it."""
        parts = tuple(part.under(self.chosen) if isinstance(part, Goal) else part for part in self.file.parts)
        offers = replace(self.file, parts=parts).own_offers()
        return [replace(offer, default=self.chosen[offer.name]) for offer in offers]

    def rule_offers(self) -> list[Offer]:
        return rule_offers(self.file.options)

    def imposed(self, options: Mapping[str, str]) -> dict[str, str]:
        usual, preset = (
            rule_offers(with_options(Options(), given)) for given in ({}, {PRESET: options[PRESET]})
        )
        return {each.name: each.default for each in preset if each not in usual and each.name != PRESET}

    def other_forces(self) -> list[Warband]:
        return [] if self.file.own_warbands else [*shipped_by_name().values(), *legal_by_name().values()]

    def named_forces(self) -> dict[str, Warband]:
        if self.file.own_warbands:
            return {}
        own = (name_of(each, self.path.parent) for each in self.file.warbands or ())
        return {**shipped_by_name(), **legal_by_name(), **{name: load_warband(name) for name in own}}

    def map_for(self, options: Mapping[str, str]) -> TableMap:
        return self.other_maps.get(options.get(TABLE, ""), self.table_map)

    def setup(
        self, forces: Sequence[str | Force] = (), options: Mapping[str, object] | None = None
    ) -> SkirmishSetup:
        own, rest = self.file.sorted_out(options or {})
        chosen, switches = self.chosen | own, with_options(self.file.options, rest)
        return self._laid_out(self._mustered(forces, switches), switches, chosen)

    def campaign_setup(self, warbands: tuple[Warband, Warband]) -> SkirmishSetup:
        """They are not reviewed: a rule corrected since they were hired must not halt a campaign."""
        return replace(self._laid_out(warbands, self.file.options, self.chosen), has_aftermath=True)

    def _laid_out(
        self, warbands: tuple[Warband, Warband], options: Options, chosen: dict[str, str]
    ) -> SkirmishSetup:
        setup = SkirmishSetup(self.file, self.map_for(chosen).battlefield, warbands, options, chosen)
        with within(self.path):
            start = setup.opening()
            for part in setup.parts:
                part.check_warbands(start)
        return setup

    def _mustered(self, warbands: Sequence[str | Force], options: Options) -> tuple[Warband, Warband]:
        if fixed := self.file.own_warbands:
            if warbands and tuple(warbands) != fixed:
                raise BadInput(f"{self.file.name} starts from a position, so its warbands cannot be changed")
            return fixed
        if warbands:
            one, other = (each if isinstance(each, Warband) else load_warband(str(each)) for each in warbands)
        else:
            with within(self.path):
                if self.file.warbands is None:
                    raise BadInput("missing key `warbands`")
                one, other = (load_warband(name, self.path.parent) for name in self.file.warbands)
        for warband in (one, other):
            check_legal(warband, options)
        return one, other


def read_scenario(path: Path, table: dict[str, Any]) -> SkirmishScenario:
    with within("options"):
        given = convert(table.pop("options", {}), dict[str, object])
    file = convert(table, ScenarioFile)
    own, rest = file.sorted_out(given)
    parts = tuple(replace(part, rule=slug(part.rule)) for part in file.parts)
    file = replace(file, parts=parts, options=with_options(Options(), rest))
    chosen = defaults_of(file.own_offers()) | own
    maps = {key: load_map(find_map(map, path.parent)) for key, map in file.maps.items()}
    for table_map in maps.values():
        if table_map.board:
            raise BadInput('map: a hexagonal map needs ruleset = "hex"')
        _check_parts(file.parts, table_map.battlefield)
    return SkirmishScenario(
        path, file.name, file.summary, maps.pop(chosen.get(TABLE, "")), file, chosen, maps
    )


def load_skirmish(name: str, beside: Path = Path()) -> SkirmishScenario:
    scenario = load_scenario(name, beside)
    if not isinstance(scenario, SkirmishScenario):
        raise BadInput(f"{scenario.path}: not a scenario of the skirmish rules")
    return scenario


def _check_parts(parts: Sequence[Part], battlefield: Battlefield) -> None:
    if sum(part.begins for part in parts) != 1:
        raise BadInput('parts: there must be exactly one with part = "deploy", "ambush" or "position"')
    for number, part in enumerate(parts, 1):
        with within(f"parts: entry {number}"):
            if part.rule not in rulebook.rules():
                raise BadInput(f"unknown rule {part.rule!r}.{suggestion(part.rule, rulebook.rules())}")
            part.check(battlefield)
