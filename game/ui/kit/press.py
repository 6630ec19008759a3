"""Draws the same layouts frame after frame, for little more than the cost of a copy."""

from pygame import Surface

from game.ui.kit.pen import Pen


class Press:
    """Pens that come a second time running are flattened into one. What changes each frame never is."""

    def __init__(self) -> None:
        self._pens: tuple[Pen, ...] = ()
        self._flat: Pen | None = None

    def draw(self, surface: Surface, *pens: Pen) -> None:
        """The later lie on top. Nothing more may be put on any of them."""
        if pens != self._pens:
            self._pens, self._flat = pens, None
        elif not self._flat:
            together = Pen()
            for pen in pens:
                together.paste(pen)
            self._flat = together.flattened()
        for pen in [self._flat] if self._flat else pens:
            pen.draw(surface)
