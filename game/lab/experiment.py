"""What the lab is asked to do: one batch, or one for each value of a sweep."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from difflib import get_close_matches
from functools import cache
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from game.ai import DEFAULT_LEVEL
from game.files.errors import BadInput, within
from game.files.names import known_name, slug
from game.lab.batch import WARBANDS, Batch
from game.lab.command_line import command_line
from game.rules.common.words import listed
from game.rules.ruleset import SIDES
from game.scenarios.scenario import Force, Scenario, load_scenario

MOST_GAMES = 1_000_000
MOST_BATCHES = 64
MOST_CHECKED = 6  # of a sweep's batches, for spoilers: each takes up to a fifth of a second
MOST_SPOILERS = 5
LONGEST_LIST = 4  # of whole numbers in a row, before they are written as a range
MISSPELLING_LIKENESS = 0.7
SCENARIO = "scenario"
OTHER_NAMES = {"warbands": WARBANDS[0]} | {
    f"{force}{number}": WARBANDS[side]
    for force in ("warband", "army", "force")
    for number, side in (("", 0), ("1", 0), ("-1", 0), ("2", 1), ("-2", 1))
}
ANYTHING_ELSE = "To vary anything else, write each version as a file, and sweep scenario=one.toml,other.toml"


class Sweep(NamedTuple):
    """`name` is an option's, one of `WARBANDS`, or `SCENARIO`."""

    name: str
    values: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> "Sweep":
        """From "mules=3,4,5,6" or "mules=3..6"."""
        name, _, written = text.partition("=")
        values = tuple(
            value for each in written.split(",") if each.strip() for value in _spelt_out(each.strip())
        )
        if not name.strip() or len(values) < 2:
            raise BadInput("give an option and two or more values, as in mules=3,4,5")
        if len(set(values)) < len(values):
            raise BadInput("a value is given twice")
        return cls(OTHER_NAMES.get(slug(name), slug(name)), values)

    def __str__(self) -> str:
        first, last = self.values[0], self.values[-1]
        is_a_run = len(self.values) > LONGEST_LIST and tuple(_spelt_out(f"{first}..{last}")) == self.values
        return f"{self.name}={first}..{last}" if is_a_run else f"{self.name}={','.join(self.values)}"


class Request(Struct, frozen=True):
    """As a person gives it. `scenario` is a name or a file, and so is each of `warbands`, if given."""

    scenario: str
    games: int
    seed: int = 0
    levels: tuple[str, str] = (DEFAULT_LEVEL, DEFAULT_LEVEL)
    swap: bool = False
    warbands: tuple[str, ...] = ()
    options: dict[str, str] = {}
    sweeps: tuple[Sweep, ...] = ()
    balance: bool = False

    @property
    def command(self) -> str:
        """The one that repeats it."""
        words = ["simulate", self.scenario, "--games", str(self.games), "--seed", str(self.seed)]
        words += ["--ai", ",".join(self.levels)] * (set(self.levels) != {DEFAULT_LEVEL})
        words += ["--swap"] * self.swap
        words += ["--warbands", ",".join(self.warbands)] * bool(self.warbands)
        words += [word for name, value in self.options.items() for word in ("--set", f"{name}={value}")]
        words += [word for sweep in self.sweeps for word in ("--sweep", str(sweep))]
        return command_line(*words, *["--balance"] * self.balance)


class Experiment(Struct, frozen=True):
    """`suggestion` is a sweep that might even up its scenario. `spoilers` are what `check` would say."""

    request: Request
    batches: tuple[Batch, ...]
    suggestion: Sweep | None = None
    spoilers: tuple[str, ...] = ()
    has_other_forces: bool = False

    @property
    def balance(self) -> bool:
        return self.request.balance


def planned(request: Request) -> Experiment:
    """Raises `BadInput`, before any game is played, if any value of a sweep would not do."""
    if not 1 <= request.games <= MOST_GAMES:
        raise BadInput(f"--games {request.games}: give a number from 1 to {MOST_GAMES:,}")
    if request.balance and not request.sweeps:
        raise BadInput("--balance needs values to search, as in --balance mules=3,4,5,6")
    scenario_named = cache(load_scenario)
    scenario = scenario_named(request.scenario)
    batches = []
    for settings in _combinations(scenario, request.sweeps):
        with within(", ".join(map("=".join, settings.items()))) if settings else nullcontext():
            batches.append(
                _batch(scenario_named(settings.get(SCENARIO, request.scenario)), request, settings)
            )
    spoilers = _spoilers(batches[:MOST_CHECKED])
    return Experiment(request, tuple(batches), _suggestion(scenario), spoilers, bool(scenario.other_forces()))


def _sweepable(scenario: Scenario) -> list[str]:
    """The names that a sweep of it may have."""
    warbands = WARBANDS if scenario.other_forces() else ()
    return [*(offer.name for offer in scenario.offers()), *warbands, SCENARIO]


def _suggestion(scenario: Scenario) -> Sweep | None:
    """The first of its own options that is a matter of how many."""
    sweeps = (Sweep(offer.name, tuple(filter(str.isdigit, offer.values))) for offer in scenario.own_offers())
    return next((sweep for sweep in sweeps if len(sweep.values) > 1), None)


def _spoilers(batches: Sequence[Batch]) -> tuple[str, ...]:
    """One that only some values of a sweep have names them."""
    labels = defaultdict(list)
    for batch in batches:
        for spoiler in batch.setup.spoilers():
            labels[spoiler.text].append(batch.label)
    told = [text if len(of) >= len(batches) else f"With {listed(of)}: {text}" for text, of in labels.items()]
    if len(told) > MOST_SPOILERS:
        told[MOST_SPOILERS:] = [f"`check` finds {len(told) - MOST_SPOILERS} more that would spoil a game."]
    return tuple(told)


def _swept_name(name: str, scenario: Scenario) -> str:
    """A name that is no misspelling is the wrong idea, so the whole list is given, however long."""
    if not get_close_matches(slug(name), names := _sweepable(scenario), cutoff=MISSPELLING_LIKENESS):
        raise BadInput(f"unknown option {name!r}. Choose from: {', '.join(names)}. {ANYTHING_ELSE}")
    return known_name(name, names, "option")


def _spelt_out(value: str) -> Iterator[str]:
    if ends := re.fullmatch(r"(\d{1,9})\s*\.\.\s*(\d{1,9})", value):
        low, high = sorted(map(int, ends.groups()))
        yield from map(str, range(low, min(high, low + MOST_BATCHES) + 1))
    else:
        yield value


def _combinations(scenario: Scenario, sweeps: Sequence[Sweep]) -> Iterator[dict[str, str]]:
    with within("--sweep"):
        names = [_swept_name(sweep.name, scenario) for sweep in sweeps]
        if len(set(names)) < len(names):
            raise BadInput("an option is swept twice")
        if math.prod(len(sweep.values) for sweep in sweeps) > MOST_BATCHES:
            raise BadInput(f"too many values: at most {MOST_BATCHES} combinations can be compared")
    return (dict(zip(names, each, strict=True)) for each in product(*(sweep.values for sweep in sweeps)))


def _batch(scenario: Scenario, request: Request, settings: Mapping[str, str]) -> Batch:
    swept = {name: value for name, value in settings.items() if name not in (SCENARIO, *WARBANDS)}
    options = {slug(name): value for name, value in request.options.items()} | swept
    forces: Sequence[str | Force] = request.warbands
    if any(name in settings for name in WARBANDS):
        usual = forces or scenario.setup((), options).forces
        forces = [settings.get(WARBANDS[side], usual[side]) for side in SIDES]
    setup = scenario.setup(forces, options)
    match = scenario.match(setup.option_values(), request.levels, request.seed)
    return Batch(setup, match, request.games, request.swap, dict(settings))
