"""Has the battles that nobody watches fought in another process, so that the window stays live."""

from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

from game.campaign.fixtures import Bout, Bulletin, Fixture
from game.scenarios.records import Record
from game.ui.play.minds import thinking_process

SECONDS_BETWEEN_BULLETINS = 0.25

Errand = tuple[Fixture, Record | None]

_bouts: dict[int, Bout] = {}  # the one in hand, by its seed, in the process that fights it


class Courier:
    """`bulletin` is the latest word of the battle that it is away at."""

    def __init__(self) -> None:
        self.bulletin: Bulletin | None = None
        self._pool: ProcessPoolExecutor | None = None
        self._errand: Errand
        self._awaited: Future[Bulletin | Record] | None = None

    @property
    def is_away(self) -> bool:
        return self.bulletin is not None

    def send(self, fixture: Fixture, begun: Record | None = None) -> None:
        self._pool = self._pool or thinking_process()
        self._errand, self.bulletin = (fixture, begun), Bulletin()

    def news(self) -> Record | None:
        """Ask in each frame. If the process has died, the battle is fought here."""
        if not self.is_away:
            return None
        try:
            word = self._word_from(self._pool) if self._pool else _fight_on(*self._errand)
        except BrokenExecutor:
            self._dismiss()
            return None
        if isinstance(word, Record):
            self.bulletin = None
            return word
        self.bulletin = word or self.bulletin
        return None

    def close(self) -> None:
        self._dismiss()
        self.bulletin = None
        _bouts.clear()

    def _word_from(self, pool: ProcessPoolExecutor) -> Bulletin | Record | None:
        word = None
        if self._awaited and self._awaited.done():
            awaited, self._awaited = self._awaited, None
            word = awaited.result()
        if not (self._awaited or isinstance(word, Record)):
            self._awaited = pool.submit(_fight_on, *self._errand)
        return word

    def _dismiss(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._awaited = None


def _fight_on(fixture: Fixture, begun: Record | None) -> Bulletin | Record:
    bout = _bouts.pop(fixture.seed, None) or Bout(fixture, begun)
    if bout.fight(SECONDS_BETWEEN_BULLETINS):
        return bout.record
    _bouts[fixture.seed] = bout
    return bout.bulletin
