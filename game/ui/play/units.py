"""What the controls of regiments and of giants share: a camera for a wide table, and the preview."""

from collections.abc import Sequence

from game.engine.requests import Refusal
from game.table.geometry import Point, offset
from game.ui import hud
from game.ui.play import foresight, unit_precedents
from game.ui.play.commanding import C, CommandedBattle, S
from game.ui.play.foresight import Preview
from game.ui.play.keys import bound
from game.ui.play.repeating import Precedent

MARGIN, ROUND_A_QUESTION = 1, 4  # inches
UNDER_ORDERS, UNDER_A_QUESTION = 112, 262  # how far panels reach up over the table, in interface units


class BattleOfUnits(CommandedBattle[S, C]):
    closest_view = 26  # inches from top to bottom, unless the player zooms in
    preview = Preview()

    def look_at(self, points: Sequence[Point]) -> None:
        """The view closes in once, and then only widens to hold what is wanted."""
        if not points:
            return
        zoom = self._zoom_for(points, MARGIN)
        if zoom < self.camera.zoom or not self._has_closed_in:
            self.camera.look_at(points, zoom)
        else:
            self.camera.bring_into_view(points)
        self._has_closed_in = True

    def look_into(self, points: Sequence[Point]) -> None:
        """Near enough to tell one model from the next."""
        if points:
            self.camera.look_at(points, self._zoom_for(points, ROUND_A_QUESTION))

    def leave_room(self, depth: int = UNDER_ORDERS) -> None:
        """At the foot of the table. The tray for real dice is as deep as a question."""
        depth = UNDER_A_QUESTION if self.session.game.asks_for_dice else depth
        self.theatre.covered = (*self.theatre.covered[:3], depth)
        self.theatre.fit_camera()

    def precedent_of(self, commander: C, order: object) -> Precedent[C] | None:
        return unit_precedents.precedent_of(self.theatre, order)

    def short_cuts(self) -> tuple[hud.Action, ...]:
        has_a_choice = self.commander is not None and len(self.commander.marked) > 1
        onward = [bound("next-model", "next", "Next")] if has_a_choice else []
        return (*onward, self.repeat_button()) if self.precedent else tuple(onward)

    def forecast(self) -> hud.Forecast | None:
        return foresight.forecast(self.preview, self.camera)

    def refusal(self) -> Refusal | None:
        return self.preview.refusal

    def _zoom_for(self, points: Sequence[Point], margin: float) -> float:
        around = [offset(point, way, margin) for point in points for way in range(0, 360, 90)]
        closest = max(self.camera.zoom, self.camera.viewport.height // self.closest_view)
        return min(closest, self.camera.zoom_to_fit(around, 0))
