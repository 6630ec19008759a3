"""Draws a scene of pieces and marks on a map, through a camera."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import pygame

from game.table.geometry import Point, offset
from game.table.tiled import TableMap
from game.ui.art.miniatures import Look, Miniatures, overhang
from game.ui.kit import palette
from game.ui.table import strokes
from game.ui.table.backdrop import Backdrop
from game.ui.table.badges import draw_pointers
from game.ui.table.camera import Camera
from game.ui.table.labelling import page_of
from game.ui.table.marks import Caption, Level, Mark, Notice, Puff
from game.ui.table.oblongs import extremes
from game.ui.table.pieces import Piece
from game.ui.table.regions import Region
from game.ui.table.ropes import draw_rope

GROWTH_AN_INCH = 0.14  # of a piece that is lifted toward the eye
SHADOW_AN_INCH = 0.25
CLOSE_UP_INCHES_HIGH = 9
OVERHANG = 3  # inches beyond its centre that a piece or its badges may be drawn
NOSE = 0.27  # inches by which the mark of a facing stands out from a base
WYRDLIGHT = "#8dffb0"
BEING_PAINTED = Notice("Painting the table. You need not wait.")


class Scene(NamedTuple):
    """`ghosts` are pieces as they would stand, were an order given."""

    pieces: Mapping[int, Piece]
    counters: Sequence[Point] = ()
    regions: Sequence[Region] = ()
    marks: Sequence[Mark] = ()
    ghosts: Sequence[Piece] = ()

    def unnamed(self) -> "Scene":
        """Without the name of the piece that is pointed at, for when a tip gives it."""
        names = {piece.name for piece in self.pieces.values()}
        kept = [mark for mark in self.marks if not (isinstance(mark, Caption) and mark.words in names)]
        return self._replace(marks=kept)


class TableView:
    def __init__(self, table_map: TableMap, viewport: pygame.Rect, clear: pygame.Rect | None = None) -> None:
        self.camera = Camera(table_map.battlefield.size, viewport, clear)
        self.grid = True
        self._backdrop = Backdrop(table_map)
        self._miniatures = Miniatures()
        self._looks: tuple[Look, ...] = ()
        self._prepared_at = 0.0
        self._clock = 0.0

    @property
    def is_finished(self) -> bool:
        """The land was last drawn in full detail."""
        return self._backdrop.is_finished

    def take_pains(self) -> None:
        """From now on, wait for each miniature to be sculpted rather than draw a likeness."""
        self._miniatures.close()

    def expect(self, looks: Iterable[Look]) -> None:
        """These are sculpted ahead of need, whenever a zoom settles."""
        self._looks, self._prepared_at = tuple(looks), 0.0

    def show_map(self, table_map: TableMap) -> None:
        """Another of the same size."""
        self._backdrop.close()
        self._backdrop = Backdrop(table_map)

    def toggle_grid(self) -> None:
        self.grid = not self.grid

    def update(self, seconds: float) -> None:
        self._clock += 0 if self.camera.is_calm else seconds
        self.camera.update(seconds)
        if not self.camera.zooming and self.camera.zoom != self._prepared_at:
            self._prepared_at = self.camera.zoom
            self._miniatures.close_up = self.camera.viewport.height // CLOSE_UP_INCHES_HIGH
            self._miniatures.prepare(self._looks, self._prepared_at)

    def draw(self, surface: pygame.Surface, scene: Scene, tips: Sequence[pygame.Rect] = ()) -> None:
        """Its words keep clear of the `tips` that will be drawn over it."""
        camera = self.camera
        seen = camera.seen.inflate(2 * OVERHANG, 2 * OVERHANG)
        pieces = [
            piece
            for piece in (*scene.ghosts, *scene.pieces.values())
            if seen.collidepoint(piece.base.at) or any(map(seen.collidepoint, extremes(piece.base)))
        ]
        pieces.sort(key=lambda piece: (piece.lift, piece.base.top))
        surface.set_clip(camera.viewport)
        on_the_ground = [mark for mark in scene.marks if mark.level is Level.GROUND]
        self._backdrop.draw(surface, camera, self.grid, scene.regions, on_the_ground)
        self._miniatures.begin_frame(camera.zoom)
        self._miniatures.hold(not self._backdrop.is_sharp)
        for at in scene.counters:
            self._draw_counter(surface, at, 1)
        self._draw_pieces(surface, pieces)
        foreseen = {**scene.pieces, **{ghost.id: ghost for ghost in scene.ghosts}}
        for animals, links in ((scene.ghosts, foreseen), (scene.pieces.values(), scene.pieces)):
            for animal in animals:
                if animal.tied_to is not None and animal.tied_to in links:
                    draw_rope(surface, camera, links[animal.tied_to].base, animal.base, animal.opacity)
        for mark in scene.marks:
            if mark.level is Level.AIR:
                mark.draw(surface, camera)
        draw_pointers(surface, camera, pieces, self._clock)
        notices = [BEING_PAINTED] if self._backdrop.is_being_painted else []
        page_of([*scene.marks, *notices], pieces, camera, tips).draw(surface)
        surface.set_clip(None)

    def close(self) -> None:
        self._backdrop.close()
        self._miniatures.close()

    def _draw_pieces(self, surface: pygame.Surface, pieces: Sequence[Piece]) -> None:
        camera = self.camera
        self._draw_trays(surface, pieces)
        figures = [
            (piece, look, at, facing)
            for piece in pieces
            for (look, at), facing in zip(piece.figures, piece.facings, strict=True)
        ]
        figures.sort(key=lambda each: _layer(*each[:2]))
        sprites = [self._miniatures.sprite(look, facing, camera.zoom) for _, look, _, facing in figures]
        for (piece, _, at, _), sprite in zip(figures, sprites, strict=True):
            if piece.opacity == 1:
                cast_at = offset(at, 45, piece.lift * SHADOW_AN_INCH)
                sprite.draw_shadow(surface, camera.to_screen(cast_at))
        for (piece, _, at, _), sprite in zip(figures, sprites, strict=True):
            sprite.draw_figure(surface, camera.to_screen(at), 1 + piece.lift * GROWTH_AN_INCH, piece.opacity)
            if piece.shows_facing:
                tip = camera.to_screen(offset(piece.base.at, piece.base.facing, piece.base.radius + NOSE))
                strokes.pointer(
                    surface, tip, piece.base.facing, palette.SIDE[piece.look.side], NOSE * camera.zoom
                )
            for number in range(piece.carrying):
                self._draw_counter(surface, offset(piece.base.at, 50 + 40 * number, piece.base.radius), 0.75)

    def _draw_trays(self, surface: pygame.Surface, pieces: Sequence[Piece]) -> None:
        zoom = self.camera.zoom
        for piece in pieces:
            if piece.tray:
                sprite = self._miniatures.sprite(piece.tray, piece.base.facing, zoom)
                middle = self.camera.to_screen(piece.base.at)
                if piece.opacity == 1:
                    sprite.draw_shadow(surface, middle)
                sprite.draw_figure(surface, middle, 1, piece.opacity)

    def _draw_counter(self, surface: pygame.Surface, at: Point, size: float) -> None:
        Puff(at, 0.75 * size, WYRDLIGHT, 0.4 + 0.15 * math.sin(2.5 * self._clock)).draw(surface, self.camera)
        sprite = self._miniatures.counter(self.camera.zoom * size)
        sprite.draw_shadow(surface, self.camera.to_screen(at))
        sprite.draw_figure(surface, self.camera.to_screen(at))


def _layer(piece: Piece, look: Look) -> tuple[float, int]:
    """In ranks, flags and wings lie over troops, and anything solid over a ghost."""
    if not look.base:
        return piece.lift, 0
    return piece.lift, overhang(look) if piece.opacity == 1 else -1
