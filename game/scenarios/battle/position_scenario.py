"""A battle scenario that starts from a position."""

from typing import ClassVar

from msgspec.structs import replace

from game.rules.battle.pieces import Piece
from game.scenarios.position_scenario import PositionScenario, PositionSetup


class BattlePositionSetup(PositionSetup, frozen=True):
    ruleset: ClassVar[str] = "battle"

    def left_of(self, side: int) -> tuple[Piece, ...]:
        """As in an army, each piece's id is its place among them."""
        own = [piece for piece in self.start.pieces if piece.side == side and piece.is_in_play]
        ids: dict[int | None, int] = {piece.id: place for place, piece in enumerate(own)}
        return tuple(
            replace(each, id=ids[each.id], joined=ids.get(each.joined), mount=ids.get(each.mount))
            for each in own
        )


class BattlePosition(PositionScenario, frozen=True):
    ruleset: ClassVar[str] = "battle"
    set_up_as: ClassVar[type[PositionSetup]] = BattlePositionSetup
