"""A match while it is being set up: what has been chosen, and what could be."""

import random
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from msgspec import inspect

from game.ai import DEFAULT_LEVEL
from game.files.errors import BadInput
from game.scenarios.scenario import Scenario, Setup, load_scenario, shipped_scenarios, with_options
from game.scenarios.warbands import Warband, load_warband, shipped_warbands
from game.ui.battle.match import PERSON, Match
from game.ui.kit.text import plain

FIRST_SCENARIO = "finders-keepers"
SEEDS = 1_000_000
# An option that is not listed is labelled with its own name.
LABELS = {
    "mounting": "Mounting or dismounting takes a",
    "ride-indoors": "Riders may go indoors",
    "mounts-are-large": "Riders are large targets",
    "whoa-boy-on": "Roll Whoa Boy! on",
    "bolt-direction": "A mount bolts by",
}


class Switch(NamedTuple):
    """An option. With no `choices`, its value is typed."""

    name: str
    label: str
    choices: dict[str, str]  # each value, as a file writes it, and its label


def switches(options: type[msgspec.Struct]) -> list[Switch]:
    shape = inspect.type_info(options)
    assert isinstance(shape, inspect.StructType)
    return [
        Switch(field.encode_name, LABELS.get(field.encode_name, plain(field.name)), _choices(field))
        for field in shape.fields
    ]


def random_seed() -> int:
    return random.randrange(SEEDS)


@dataclass
class Draft:
    """The seed and the options are kept as text until the game starts, since some are typed."""

    scenario: Scenario
    warbands: list[Warband]
    options: dict[str, str]
    players: list[str]
    seed: str = ""

    @classmethod
    def of(cls, match: Match) -> "Draft":
        """The same again, but for the seed."""
        return cls(
            match.scenario, list(match.setup.warbands), _as_text(match.setup.options), list(match.players)
        )

    @classmethod
    def usual(cls) -> "Draft":
        scenario = load_scenario(FIRST_SCENARIO)
        return cls.of(Match(scenario, scenario.setup(), (PERSON, DEFAULT_LEVEL), seed=0))

    def take_scenario(self, name: str) -> None:
        """With its own warbands and options."""
        scenario = load_scenario(name)
        setup = scenario.setup()
        self.scenario, self.warbands, self.options = scenario, list(setup.warbands), _as_text(setup.options)

    def step_scenario(self, step: int) -> None:
        names, present = shipped_scenarios(), self.scenario.path.stem
        self.take_scenario(names[(names.index(present) + step) % len(names) if present in names else 0])

    def step_warband(self, side: int, step: int) -> None:
        shipped, present = [load_warband(name) for name in shipped_warbands()], self.warbands[side]
        self.warbands[side] = shipped[
            (shipped.index(present) + step) % len(shipped) if present in shipped else 0
        ]

    def match(self) -> Match:
        if self.seed and not self.seed.removeprefix("-").isdecimal():
            raise BadInput(f"seed: {self.seed!r} is not a whole number. Leave it empty for any seed.")
        file, (first, second) = self.scenario.file, self.warbands
        options = with_options(file.options, self.options)
        setup = Setup(file, self.scenario.table_map.battlefield, (first, second), options)
        seed = int(self.seed) if self.seed else random_seed()
        return Match(self.scenario, setup, (self.players[0], self.players[1]), seed)


def _choices(field: inspect.Field) -> dict[str, str]:
    """The default comes first."""
    match field.type:
        case inspect.BoolType():
            return {"false": "No", "true": "Yes"}
        case inspect.LiteralType(values=words):
            values = list(words)
        case inspect.EnumType(cls=members):
            values = [member.value for member in members]
        case _:
            values = []
    return {
        str(value): plain(str(value)) for value in sorted(values, key=lambda value: value != field.default)
    }


def _as_text(options: msgspec.Struct) -> dict[str, str]:
    values = {field.encode_name: getattr(options, field.name) for field in msgspec.structs.fields(options)}
    return {
        name: str(value).lower() if isinstance(value, bool) else str(value) for name, value in values.items()
    }
