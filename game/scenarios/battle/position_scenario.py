"""A scenario that starts from a position, and so has no armies to choose."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from game.files.errors import BadInput
from game.rules.battle.pieces import Piece
from game.rules.battle.state import Setting, State
from game.scenarios.offers import Offer, rule_offers, with_options
from game.scenarios.scenario import Force, Scenario, Setup


class Remnant(NamedTuple):
    """What one side has on the table. As in an army, each piece's id is its place among them."""

    name: str
    summary: str
    pieces: tuple[Piece, ...]

    @classmethod
    def of(cls, state: State, side: int) -> "Remnant":
        own = [piece for piece in state.pieces if piece.side == side and piece.is_in_play]
        ids: dict[int | None, int] = {piece.id: place for place, piece in enumerate(own)}
        pieces = tuple(
            replace(each, id=ids[each.id], joined=ids.get(each.joined), mount=ids.get(each.mount))
            for each in own
        )
        summary = f"Already on the table, in round {state.round} of {state.setting.rounds}."
        return cls(state.setting.armies[side], summary, pieces)


class PositionSetup(Setup, frozen=True):
    ruleset: ClassVar[str] = "battle"

    name: str
    start: State

    @property
    def title(self) -> str:
        return self.name

    @property
    def setting(self) -> Setting:
        return self.start.setting

    @property
    def forces(self) -> tuple[Remnant, Remnant]:
        return Remnant.of(self.start, 0), Remnant.of(self.start, 1)

    def option_values(self) -> dict[str, str]:
        return {offer.name: offer.default for offer in rule_offers(self.setting.options)}

    def opening(self) -> State:
        return self.start


class PositionScenario(Scenario, frozen=True):
    ruleset: ClassVar[str] = "battle"

    start: State

    def rule_offers(self) -> list[Offer]:
        return rule_offers(self.start.setting.options)

    def setup(
        self, forces: Sequence[str | Force] = (), options: Mapping[str, object] | None = None
    ) -> PositionSetup:
        if not all(isinstance(each, Remnant) for each in forces):
            raise BadInput(f"{self.path}: it starts from a position, so its armies cannot be changed")
        setting = self.start.setting
        setting = replace(setting, options=with_options(setting.options, options or {}))
        return PositionSetup(self.title, replace(self.start, setting=setting))
