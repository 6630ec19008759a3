"""The sounds of one table."""

from collections.abc import Iterable

from game.ui.sound import line
from game.ui.sound.requests import Sound


class Soundtrack:
    """What is cued is held until the next frame, so that a ruling which is cut at once is never heard."""

    def __init__(self) -> None:
        self.is_muted = False
        self._cued: list[Sound] = []
        self._has_sounded = False

    def cue(self, sounds: Iterable[Sound]) -> None:
        self._cued += sounds

    def release(self, rate: float) -> None:
        if self._cued and not self.is_muted:
            line.play(*self._cued, rate=rate)
            self._has_sounded = True
        self._cued.clear()

    def cut(self) -> None:
        if self._has_sounded:
            line.hush()
        self._cued.clear()
        self._has_sounded = False
