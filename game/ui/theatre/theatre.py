"""The table, the umpire's column and the playback that feeds both."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

import pygame

from game.engine.journal import worded
from game.scenarios.match import Match
from game.table.geometry import Point
from game.ui import hud
from game.ui.kit import palette, scale
from game.ui.kit.latest import Latest
from game.ui.table.marks import Caption, Glow, Mark, Names
from game.ui.table.oblongs import box_round
from game.ui.table.pieces import Piece, gauge_drop
from game.ui.table.pointer import Gesture, Pointer
from game.ui.table.view import Scene, TableView
from game.ui.theatre.playback import Chronicle, Playback
from game.ui.theatre.stagecraft import stagecraft_for
from game.ui.umpire import UmpireColumn

NAME_GAP = 9  # interface units


class Theatre:
    """Give it events and time. Draw `view` with its `scene`, then any panels, then `umpire`.

    `covered` is how far panels reach in over the table from the left, top, right and bottom, in units.
    """

    def __init__(
        self, match: Match, chronicle: Chronicle, covered: tuple[float, ...] = (0, 30, 84, 210)
    ) -> None:
        self.match, self.covered = match, covered
        self.craft = stagecraft_for(match.ruleset)
        self.rules = self.craft.rules
        self._painted = match.table_map
        self._cast: object = None
        self._scene_of, self._facts_of = Latest(self.craft.scene), Latest(self.craft.facts)
        self.view = TableView(match.table_map, hud.table_rect(), self._clear_of_panels())
        self.camera = self.view.camera
        self.pointer = Pointer(self.camera)
        self.umpire = UmpireColumn(self.name, self.side_of, self.craft.subjects, self.army)
        self.playback: Playback[Any] = Playback(chronicle, self.craft, self.camera, self.umpire, match.people)
        self._follow_the_table()

    @property
    def shown(self) -> Any:
        return self.playback.shown

    @property
    def controls(self) -> dict[str, Callable[[], None]]:
        """By the names of their key bindings."""
        camera = self.camera
        return {
            "grid": self.view.toggle_grid,
            "overview": camera.toggle_overview,
            "zoom-in": partial(camera.zoom_by, 1, camera.clear.center),
            "zoom-out": partial(camera.zoom_by, -1, camera.clear.center),
            "speed": lambda: self.playback.change_pace(backward=self.pointer.shift),
        }

    def name(self, piece: int) -> str:
        return self.rules.name(self.shown, piece)

    def army(self, side: int) -> str:
        return self.rules.sides(self.shown)[side]

    def side_of(self, piece: int) -> int:
        return self.rules.side_of(self.shown, piece)

    def said(self, text: str, who: int | None, whom: int | None = None) -> str:
        return worded(text, who, whom, self.name)

    def places(self, pieces: Iterable[int | None] | None = None) -> list[Point]:
        """Of those of the pieces that are on the table; with none named, of all."""
        standing = self._scene_of(self.shown).pieces
        wanted = standing.keys() if pieces is None else set(pieces)
        return [piece.base.at for piece in standing.values() if not wanted.isdisjoint(piece.ids)]

    def facts(self, piece: int) -> hud.ModelFacts:
        return self._facts_of(self.shown, piece)

    def facts_at(self, gesture: Gesture | None) -> hud.ModelFacts | None:
        piece = self.craft.piece_at(self.shown, gesture.at) if gesture else None
        return None if piece is None else self.facts(piece)

    def standing(self, button: str, can_press: bool = True, asked: int | None = None) -> hud.Standing:
        """For the top bar. While it is nobody's turn, that names the side which is being `asked`."""
        moment = self.rules.moment(self.shown)
        side = asked if moment.side is None else moment.side
        return hud.Standing(
            moment.title,
            side,
            "" if side is None else self.rules.sides(self.shown)[side],
            moment.phase,
            self.craft.phases,
            self.match.title,
            self.rules.progress(self.shown),
            button,
            can_press,
        )

    def handle(self, event: pygame.Event, covered: bool) -> Gesture | None:
        """A click or drag on the table, if the event ends one. `covered`: a panel is under the mouse."""
        if lit := self.umpire.handle(event):
            self.camera.bring_into_view(self.places(lit))
        return self.pointer.handle(event, covered)

    def update(self, seconds: float) -> None:
        self.fit_camera()
        self.playback.update(seconds)
        self._follow_the_table()
        for part in (self.pointer, self.view, self.umpire):
            part.update(seconds)

    def scene(self) -> Scene:
        """The table in this frame, with the pieces of any ruling that has been picked from the log lit."""
        scene, stage = self._scene_of(self.shown), self.playback.stage
        pieces = stage.posed(scene.pieces)
        marks: list[Mark] = [*scene.marks]
        if picked := [piece for piece in pieces.values() if self.umpire.lit.intersection(piece.ids)]:
            marks += [Glow(piece.base, palette.BRASS) for piece in picked]
            marks.append(Names(tuple((piece.base.at, self.name(piece.id)) for piece in picked)))
        marks += self._name_pointed_at(pieces)
        return scene._replace(pieces=pieces, marks=[*marks, *stage.marks()], ghosts=stage.ghosts())

    def with_ruler(self, scene: Scene) -> Scene:
        """Along the drag in progress, if there is one."""
        if not (gesture := self.pointer.gesture) or not gesture.dragged_to:
            return scene
        ruler = self.craft.ruler(self.shown, gesture.at, gesture.dragged_to)
        return scene._replace(marks=[*scene.marks, *ruler])

    def fit_camera(self) -> None:
        """After the window or `covered` has changed."""
        if (clear := self._clear_of_panels()) != self.camera.clear:
            self.camera.resize(hud.table_rect(), clear)

    def take_pains(self) -> None:
        """It is being photographed or filmed: in silence, with full motion, and with no stand-ins."""
        self.camera.is_filming = self.playback.stage.soundtrack.is_muted = self.umpire.is_pictured = True
        self.view.take_pains()

    def close(self) -> None:
        self.playback.stage.clear()
        self.view.close()

    def _name_pointed_at(self, pieces: Mapping[int, Piece]) -> list[Mark]:
        gesture = self.pointer.gesture
        id = self.craft.piece_at(self.shown, gesture.at) if gesture else None
        if id is None or id not in pieces or not (piece := pieces[id]).name:
            return []
        foot, drop = box_round(piece.base).midbottom, gauge_drop(len(piece.gauges)) + NAME_GAP
        return [Caption(foot, piece.name, palette.SIDE_TEXT[piece.look.side], raised=-drop)]

    def _follow_the_table(self) -> None:
        if (cast := self.rules.pieces(self.shown)) != self._cast:
            self._cast = cast
            self.view.expect(self.craft.looks(self.shown))
        table_map = self.craft.table(self.shown, self.match.table_map)
        if table_map is not self._painted and table_map.battlefield != self._painted.battlefield:
            self.view.show_map(table_map)
        self._painted = table_map

    def _clear_of_panels(self) -> pygame.Rect:
        table = hud.table_rect()
        left, top, right, bottom = map(scale.px, self.covered)
        return pygame.Rect(table.x + left, table.y + top, table.w - left - right, table.h - top - bottom)
