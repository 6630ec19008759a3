"""Selecting several models: all who are yet to move, those in a box, or one more."""

from collections.abc import Collection

from game.table.geometry import Point, bounds
from game.ui.kit import palette
from game.ui.play.repeating import impossible
from game.ui.skirmish.commander import Commander
from game.ui.skirmish.figures import model_at
from game.ui.skirmish.group import Group
from game.ui.skirmish.previews import Preview
from game.ui.table.marks import Film, Ring
from game.ui.table.pointer import Gesture

TOO_FEW = "A group takes two who are yet to move."
NOT_READY = "{who} is not one of yours who are yet to move."


class Gathering:
    """It stands beside a commander in the movement phase. With no `group`, his one model is selected."""

    def __init__(self, commander: Commander, keeps_together: bool) -> None:
        self._commander, self._state = commander, commander.state
        self.group: Group | None = None
        self.keeps_together = keeps_together  # for each group that is gathered

    def gather(self, ids: Collection[int]) -> None:
        """Those of them who are yet to move. One alone is simply selected."""
        if members := [self._state.models[id] for id in self._commander.ready if id in ids]:
            self._commander.select(members[0])
            self.group = Group(self._state, members, self.keeps_together) if len(members) > 1 else None

    def gather_all(self) -> None:
        """Or if all are gathered, only the first."""
        if len(ready := self._commander.ready) < 2:
            raise impossible(TOO_FEW)
        self.gather(ready[:1] if self.group and self.group.ids == ready else ready)

    def disband(self) -> bool:
        """False if there was no group."""
        group, self.group = self.group, None
        return group is not None

    def takes(self, gesture: Gesture, is_boxing: bool, is_adding: bool) -> bool:
        """Whether the gesture has changed who is selected, and so gives no order."""
        under, own = model_at(self._state, gesture.at), self._commander.own
        if is_boxing and gesture.dragged_to:
            self.gather(self._boxed(gesture.at, gesture.dragged_to))
        elif is_adding and under:
            if under.id not in self._commander.ready:
                raise impossible(NOT_READY, under.id)
            self.gather({*(self.group.ids if self.group else [own.id] if own else [])} ^ {under.id})
        elif (under or gesture.secondary) and self.disband():
            self._commander.select(under or own)
        else:
            return is_adding  # a Ctrl-click that misses must not send anybody off
        return True

    def preview(self, gesture: Gesture | None, is_boxing: bool) -> Preview:
        if gesture and gesture.dragged_to and is_boxing:
            return self._box(gesture.at, gesture.dragged_to)
        if self.group is None:
            return self._commander.preview(gesture)
        if gesture is None or model_at(self._state, gesture.at):
            return Preview()
        return self.group.preview(self.group.shift_to(gesture.at))

    def _boxed(self, corner: Point, opposite: Point) -> list[int]:
        """It need only clip a base."""
        left, top, right, bottom = bounds((corner, opposite))

        def is_in(id: int) -> bool:
            base = self._state.models[id].placed
            edge = base.radius
            return any(
                left - edge <= x <= right + edge and top - edge <= y <= bottom + edge
                for x, y in (base.at, *base.ends)
            )

        return list(filter(is_in, self._commander.ready))

    def _box(self, corner: Point, opposite: Point) -> Preview:
        outline = corner, (opposite[0], corner[1]), opposite, (corner[0], opposite[1])
        rings = [Ring(self._state.models[id].placed, palette.WHITE) for id in self._boxed(corner, opposite)]
        return Preview([Film(outline, palette.MOVE, dashed=True), *rings])
