"""A match while it is being set up: what has been chosen, and what could be."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.ai import DEFAULT_LEVEL
from game.engine.game import Game
from game.files.errors import BadInput
from game.scenarios.match import PERSON, Match
from game.scenarios.offers import Offer
from game.scenarios.sandbox.folders import user_scenarios
from game.scenarios.scenario import Force, Scenario, Setup, load_scenario, shipped_scenarios
from game.table.tiled import TableMap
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
    "rider-arc": "A rider sees",
    "henchmen-ride": "Henchmen may ride",
    "gold": "Gold (0: each warband's own)",
    "preset": "Rules",
}
VALUE_LABELS = {"false": "No", "true": "Yes", "map": "As mapped", "take-turns": "Placed by turns"}


class Switch(NamedTuple):
    """An option. With no `choices`, its value is typed."""

    name: str
    label: str
    choices: dict[str, str]  # each value, as a file writes it, and its label


def switch_for(offer: Offer) -> Switch:
    choices = {value: VALUE_LABELS.get(value, plain(value)) for value in offer.values}
    return Switch(offer.name, LABELS.get(offer.name, plain(offer.name)), choices)


def random_seed() -> int:
    return random.randrange(SEEDS)


@dataclass
class Draft:
    """The seed and the options are kept as text until the game starts, since some are typed."""

    scenario: Scenario
    forces: list[Force]
    options: dict[str, str]
    players: list[str]
    seed: str = ""
    real_dice: bool = False
    _stepped_to: str = ""

    @classmethod
    def of(
        cls, scenario: Scenario, setup: Setup, players: Sequence[str] = (PERSON, DEFAULT_LEVEL)
    ) -> "Draft":
        return cls(scenario, list(setup.forces), setup.option_values(), list(players))

    @classmethod
    def usual(cls) -> "Draft":
        scenario = load_scenario(FIRST_SCENARIO)
        return cls.of(scenario, scenario.setup())

    @property
    def table_map(self) -> TableMap:
        return self.scenario.map_for(self.options)

    @property
    def imposed(self) -> dict[str, str]:
        return self.scenario.imposed(self.options)

    def take_scenario(self, name: str) -> None:
        """With its own forces and options."""
        scenario = load_scenario(name)
        setup = scenario.setup()
        self._stepped_to = ""
        self.scenario, self.forces, self.options = scenario, list(setup.forces), setup.option_values()

    def step_scenario(self, step: int) -> None:
        """Through the shipped ones and the user's own. The next step goes past one that cannot be read."""
        names = [*shipped_scenarios(), *(str(path.resolve()) for path in user_scenarios())]
        present = self._stepped_to or self.match().scenario
        self._stepped_to = names[(names.index(present) + step) % len(names) if present in names else 0]
        self.take_scenario(self._stepped_to)

    def step_force(self, side: int, step: int) -> None:
        shipped, present = self.scenario.other_forces(), self.forces[side]
        self.forces[side] = shipped[
            (shipped.index(present) + step) % len(shipped) if present in shipped else 0
        ]

    def match(self, seed: int = 0) -> Match:
        return self.scenario.match(self.options, (self.players[0], self.players[1]), seed)

    def begin(self) -> tuple[Match, Game[Any]]:
        if self.seed and not self.seed.removeprefix("-").isdecimal():
            raise BadInput(f"seed: {self.seed!r} is not a whole number. Leave it empty for any seed.")
        setup = self.scenario.setup(self.forces, self.options)
        seed = int(self.seed) if self.seed else random_seed()
        game = setup.game(seed)
        game.asks_for_dice = self.real_dice
        return self.match(seed), game
