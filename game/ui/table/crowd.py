"""Where the miniatures are on the screen, for words that would rather not cover them."""

from collections.abc import Sequence
from functools import cached_property

from pygame import Rect

from game.ui.table.camera import Camera
from game.ui.table.oblongs import Oblong, box_round
from game.ui.table.pieces import Piece

SOLID = 0.85  # of a base's breadth: its corners and its rim can be spared


class Crowd:
    """It is asked about few places in a frame, so a piece is measured only once something comes near it."""

    def __init__(self, pieces: Sequence[Piece], camera: Camera) -> None:
        self._pieces, self._camera = pieces, camera
        self._rooms: dict[int, list[Rect]] = {}

    def under(self, room: Rect) -> Rect | None:
        """What some miniature covers, if it lies partly in this room."""
        for number in room.collidelistall(self._boxes):
            if number not in self._rooms:
                self._rooms[number] = self._rooms_of(self._pieces[number])
            if met := room.collideobjects(self._rooms[number]):
                return met
        return None

    @cached_property
    def _boxes(self) -> list[Rect]:
        return [self._camera.in_pixels(box_round(piece.base)) for piece in self._pieces]

    def _rooms_of(self, piece: Piece) -> list[Rect]:
        base, camera = piece.base, self._camera
        if isinstance(base, Oblong) and not piece.ranks:
            return [camera.in_pixels(box_round(base))]
        side = SOLID * camera.zoom * (min(piece.look.base) if piece.look.base else 2 * base.radius)
        centres = [at for _, at in piece.figures] if piece.ranks else dict.fromkeys((*base.ends, base.at))
        return [Rect(0, 0, side, side).move_to(center=at) for at in camera.all_to_screen(centres)]
