"""A scenario that starts from a position, and so has no armies to choose."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from game.files.errors import BadInput
from game.scenarios.offers import Offer, defaults_of, rule_offers, with_setting_options
from game.scenarios.scenario import Force, Scenario, Setup
from game.scenarios.systems import system


class Remnant(NamedTuple):
    """What one side has on the table."""

    name: str
    summary: str
    pieces: tuple[Any, ...]


class PositionSetup(Setup, frozen=True):
    """A ruleset's own says what a side has left. The state's `setting` has `options` and `rounds`."""

    name: str
    start: Any

    def left_of(self, side: int) -> tuple[Any, ...]:
        raise NotImplementedError

    @property
    def title(self) -> str:
        return self.name

    @property
    def setting(self) -> Any:
        return self.start.setting

    @property
    def forces(self) -> tuple[Remnant, Remnant]:
        now, (one, other) = system(self.ruleset).rules.moment(self.start), self.sides
        summary = f"Already on the table, in round {now.round} of {self.setting.rounds}."
        return Remnant(one, summary, self.left_of(0)), Remnant(other, summary, self.left_of(1))

    def offers(self) -> list[Offer]:
        return rule_offers(self.setting.options)

    def option_values(self) -> dict[str, str]:
        return defaults_of(self.offers())

    def opening(self) -> Any:
        return self.start


class PositionScenario(Scenario, frozen=True):
    set_up_as: ClassVar[type[PositionSetup]]

    start: Any

    def rule_offers(self) -> list[Offer]:
        return self.setup().offers()

    def setup(
        self, forces: Sequence[str | Force] = (), options: Mapping[str, object] | None = None
    ) -> PositionSetup:
        if not all(isinstance(each, Remnant) for each in forces):
            raise BadInput(f"{self.path}: it starts from a position, so its armies cannot be changed")
        return self.set_up_as(self.title, with_setting_options(self.start, options or {}))
