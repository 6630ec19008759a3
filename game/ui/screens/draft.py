"""A match while it is being set up: what has been chosen, and what could be."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from game.ai import DEFAULT_LEVEL
from game.engine.game import Game
from game.files.errors import BadInput
from game.files.watching import Watch
from game.scenarios.match import PERSON, Match
from game.scenarios.offers import Offer, defaults_of
from game.scenarios.sandbox.folders import user_scenarios
from game.scenarios.scenario import Force, Scenario, Setup, load_scenario, shipped_scenarios
from game.table.spoilers import Spoiler, refused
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
    "daemons-duel": "Greater daemons may duel",
    "overkill": "Overkill counts in a duel",
    "gold": "Gold (0: each warband's own)",
    "preset": "Rules",
    "scoring": "Objectives count",
}
VALUE_LABELS = {
    "held-at-the-end": "At the end",
    "false": "No",
    "true": "Yes",
    "map": "As mapped",
    "take-turns": "Placed by turns",
}


class Switch(NamedTuple):
    """An option. With no `choices`, its value is typed."""

    name: str
    label: str
    choices: dict[str, str]  # each value, as a file writes it, and its label


def switch_for(offer: Offer) -> Switch:
    choices = {value: VALUE_LABELS.get(value, plain(value)) for value in offer.values}
    return Switch(offer.name, LABELS.get(offer.name, plain(offer.name)), choices)


def scenario_names() -> list[str]:
    """The shipped ones, and the paths of the user's own."""
    return [*shipped_scenarios(), *(str(path.resolve()) for path in user_scenarios())]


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
    is_for_a_newcomer: bool = False  # who is spared the rules' options until he asks for them
    fault: str = ""  # why the latest save of its files could not be taken
    watch: Watch = field(default_factory=Watch)
    _stepped_to: str = ""
    _own_forces: Sequence[Force] = ()  # those that came from files, to be read again with them
    _force_names: Sequence[str] = ()  # any given in place of the scenario's
    _unopened: tuple[str, Watch] | None = None  # a file that is taken up as soon as it is mended
    _picked: dict[int, Force] = field(default_factory=dict)  # by side, from those on offer
    _reviewed: tuple[object, list[Spoiler]] | None = None

    @classmethod
    def of(
        cls, scenario: Scenario, setup: Setup, players: Sequence[str] = (PERSON, DEFAULT_LEVEL)
    ) -> "Draft":
        return cls(
            scenario, list(setup.forces), setup.option_values(), list(players), _own_forces=setup.forces
        )

    @classmethod
    def load(cls, name: str, forces: Sequence[str] = (), options: Mapping[str, str] | None = None) -> "Draft":
        """With a watch on every file that it comes from."""
        with (watch := Watch()).noting():
            scenario = load_scenario(name)
            draft = cls.of(scenario, scenario.setup(forces, options))
        draft.watch, draft._force_names = watch, forces
        return draft

    @classmethod
    def usual(cls) -> "Draft":
        return cls.load(FIRST_SCENARIO)

    @property
    def version(self) -> object:
        """Equal for as long as it would begin the same game."""
        return self.scenario, tuple(self.forces), dict(self.options)

    @property
    def own_file(self) -> Path | None:
        """None for a shipped scenario."""
        return None if self.match().scenario in shipped_scenarios() else self.scenario.path

    @property
    def spoilers(self) -> list[Spoiler]:
        """Looking takes a moment, which a player of a shipped scenario is spared."""
        if self.own_file is None:
            return []
        if self._reviewed is None or self._reviewed[0] != self.version:
            try:
                found = self.scenario.setup(self.forces, self.options).spoilers()
            except BadInput as error:
                found = [refused(error, self.scenario.path)]
            self._reviewed = self.version, found
        return self._reviewed[1]

    @property
    def table_map(self) -> TableMap:
        return self.scenario.map_for(self.options)

    @property
    def imposed(self) -> dict[str, str]:
        return self.scenario.imposed(self.options)

    def named_forces(self) -> dict[str, Force]:
        """All that a side could bring, by the names that a command would give."""
        return {
            **self.scenario.named_forces(),
            **dict(zip(self._force_names, self._own_forces, strict=False)),
        }

    def force_names(self) -> tuple[str, ...]:
        """As a command would give them. One name may mean a different force to each side."""
        known, names = self.named_forces(), []
        for side, force in enumerate(self.forces):
            if side < len(self._force_names) and force == self._own_forces[side]:
                names.append(self._force_names[side])
            elif name := next((each for each in known if known[each] == force), ""):
                names.append(name)
            else:
                raise BadInput(
                    f"{force.name} has no file, or its file has changed since it was chosen. Choose it again."
                )
        return tuple(names)

    def take_scenario(self, name: str) -> None:
        """With its own forces and options."""
        self._unopened = name, Watch()
        with self._unopened[1].noting():
            new = Draft.load(name)
        self.scenario, self.forces, self.options, self.watch = (
            new.scenario,
            new.forces,
            new.options,
            new.watch,
        )
        self._own_forces, self._force_names, self._unopened = new._own_forces, (), None
        self._stepped_to = self.fault = ""

    def take_force(self, side: int, name: str) -> None:
        """By name, or from a file that is then watched. After a `BadInput`, nothing has changed."""
        names = list(self.force_names())
        names[side] = name
        with self.watch.noting():
            forces = self.scenario.setup(names, self.options).forces
        self.forces, self._own_forces, self._force_names = list(forces), forces, names

    def follow_files(self, seconds: float) -> bool:
        """Ask in each frame. True when a save has been taken, or refused with a `fault`."""
        try:
            if self._unopened and self._unopened[1].changed(seconds):
                self.take_scenario(self._unopened[0])
            elif self.watch.changed(seconds):
                self.reload()
            else:
                return False
        except BadInput as error:
            self.fault = str(error)
        return True

    def reload(self) -> None:
        """What the player has chosen stays if it still fits. After a `BadInput`, nothing has changed."""
        usual = defaults_of(self.scenario.offers())
        with self.watch.noting():
            scenario = load_scenario(str(self.scenario.path))
            chosen = {
                offer.name: value
                for offer in scenario.offers()
                if (value := self.options.get(offer.name, "")) != usual.get(offer.name, "")
                if value in offer.values or (value.isdecimal() and not offer.values)
            }
            names = self._force_names if scenario.other_forces() else ()
            try:
                setup = scenario.setup(names, chosen)
            except BadInput:
                setup = scenario.setup(names)
        self.forces = [
            force if force != old and force in scenario.other_forces() else new
            for force, old, new in zip(self.forces, self._own_forces, setup.forces, strict=True)
        ]
        self.scenario, self.options, self._own_forces = scenario, setup.option_values(), setup.forces
        self.fault = ""

    def step_scenario(self, step: int) -> None:
        """Through the shipped ones and the user's own. The next step goes past one that cannot be read."""
        names = scenario_names()
        present = self._stepped_to or self.match().scenario
        self._stepped_to = names[(names.index(present) + step) % len(names) if present in names else 0]
        self.take_scenario(self._stepped_to)

    def step_force(self, side: int, step: int) -> None:
        offered, present = self.scenario.forces_for(side), self.forces[side]
        place = (offered.index(present) + step) % len(offered) if present in offered else 0
        self.forces[side] = self._picked[side] = offered[place]

    def bring(self, warband: Force) -> None:
        """To the first side, and to the first scenario if the present one has no place for it."""
        if warband not in self.scenario.forces_for(0):
            self.take_scenario(FIRST_SCENARIO)
        self.forces[0] = warband
        if warband in self.scenario.forces_for(0):  # one that could not be saved has no file to follow
            self._picked[0] = warband

    def renew_forces(self) -> None:
        """One of the user's own may have been changed or deleted since it was picked."""
        for side, force in self._picked.items():
            if self.forces[side] is force and force not in (offered := self.scenario.forces_for(side)):
                namesakes = (each for each in reversed(offered) if each.name == force.name)
                self.forces[side] = self._picked[side] = next(namesakes, self._own_forces[side])

    def match(self, seed: int = 0) -> Match:
        return self.scenario.match(self.options, (self.players[0], self.players[1]), seed)

    def chosen_seed(self) -> int:
        if self.seed and not self.seed.removeprefix("-").isdecimal():
            raise BadInput(f"seed: {self.seed!r} is not a whole number. Leave it empty for any seed.")
        return int(self.seed) if self.seed else random_seed()

    def begin(self) -> tuple[Match, Game[Any]]:
        seed = self.chosen_seed()
        game = self.scenario.setup(self.forces, self.options).game(seed)
        game.asks_for_dice, self._unopened = self.real_dice, None
        return self.match(seed), game
