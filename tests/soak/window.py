"""Random clicks, keys and resizes on the real window."""

from game.ui.app import App, Screen
from game.ui.flow import Flow
from game.ui.play import BattleScreen
from game.ui.settings import kept
from tests.soak.enclosure import enclosed
from tests.soak.invariants import Inspector
from tests.soak.monkey import SCALES, SIZES, Monkey
from tests.soak.running import Soak, watchdog
from tests.soak.sight import Sight
from tests.soak.starts import DEALT, STARTS, furnish

EVENTS = 400  # in a piece
MOST_A_FRAME = 5
TOO_WELL = 25  # events on one kind of screen
STRAYING = 60  # events away from the screen that he was set down on, before he is put back
FRAME_SECONDS = (0.016, 0.1, 0.1, 0.5, 2)
PATIENCE = 60  # seconds for a frame, in which a whole battle may be fought
LEGIBLE_FROM = (1280, 720)
LARGEST = (3840, 2160)
READ_EVERY = 3  # frames
THOROUGH_EVERY = 2  # pieces


class Visit:
    def __init__(self, piece, sight):
        self._piece, self._sight, self._luck = piece, sight, piece.luck
        self._place = DEALT[piece.number % len(DEALT)]
        self._app = App(LEGIBLE_FROM)
        self._flow, self._monkey = Flow(self._app), Monkey(self._app, sight, piece.luck)
        self._home, self._inspector, self._blemishes = None, None, set()
        self._done = self._frames = 0
        self._met = set()  # kinds of screen

    def pay(self, events):
        try:
            while self._done < events:
                self._set_down()
                self._roam(events)
        finally:
            self._app.show(Screen())

    def _roam(self, events):
        """Until he has been away for long. An overlay that he knows too well is taken from him."""
        home, last_there = type(self._app.top), self._done
        while self._done < min(events, last_there + STRAYING):
            self._frame(min(self._luck.randint(1, MOST_A_FRAME), events - self._done))
            if (screen := type(self._app.top)) is home:
                last_there = self._done
            elif self._app.overlays and self._piece.covered["screens", screen.__name__] > TOO_WELL:
                self._app.dismiss()

    def _set_down(self):
        """Where he was last put, if that screen is only covered."""
        app = self._app
        if self._home in (app.screen, *app.overlays):
            while app.top is not self._home:
                app.dismiss()
            return
        self._piece.about = f"on the way to {self._place}"
        self._piece.count("starts", self._place)
        with watchdog(PATIENCE):
            STARTS[self._place](self._flow, self._luck)
        self._home = app.top
        self._frame(0)

    def _frame(self, gestures):
        app = self._app
        with watchdog(PATIENCE):
            self._frames += 1
            app.frame(self._events(gestures), self._luck.choice(FRAME_SECONDS))
            self._inspect()
            if self._piece.number % THOROUGH_EVERY == 0 and type(app.top) not in self._met:
                self._met.add(type(app.top))
                self._read_at_both_ends()
            elif self._frames % READ_EVERY == 0 and is_legible(app.surface.size):
                if app.overlays:
                    self._draw_top_alone()
                self._read()

    def _events(self, gestures):
        """Each is made up once the last is handled, and so is counted to the screen that gets it."""
        piece, app = self._piece, self._app
        for _ in range(gestures):
            top, (kind, events) = app.top, self._monkey.gesture()
            self._done += 1
            piece.about = f"{kind}, event {self._done} from {self._place}, on {self._where()}"
            for heading, name in (("events", ""), ("gestures", kind), ("screens", type(top).__name__)):
                piece.count(heading, name)
            yield from events
            if app.top is not top and self._luck.random() < 0.8:
                break
        self._sight.blink()

    def _inspect(self):
        if isinstance(screen := self._app.screen, BattleScreen):
            game = screen.battle.session.game
            if not self._inspector or self._inspector.game is not game:
                self._inspector = Inspector(screen.match.ruleset, game)
                self._inspector.catch_up()
            self._piece.count("actions played", screen.match.ruleset, self._inspector.catch_up())

    def _read_at_both_ends(self):
        """So that even a dialog that is seldom opened is read in the largest window and in the smallest."""
        app, present = self._app, self._app.surface.size
        for size in (*(end for end in (LARGEST, LEGIBLE_FROM) if end != present), present):
            app.resize(size)
            self._draw_top_alone()
            if is_legible(size):
                self._read()

    def _draw_top_alone(self):
        """Without what lies veiled beneath."""
        self._sight.blink()
        self._app.top.draw(self._app.surface)

    def _read(self):
        size = self._app.surface.size
        self._piece.count("frames read at", named(size) if size in SIZES else "other sizes")
        self._piece.count("frames read at a scale of", f"{kept.current().scale}%")
        if fresh := [each for each in self._sight.blemishes() if each not in self._blemishes]:
            self._blemishes.update(fresh)
            about = f"text on {self._where()}, after event {self._done}"
            self._piece.faults.append("\n".join((about, *fresh, "")))

    def _where(self):
        return f"{type(self._app.top).__name__} at {named(self._app.surface.size)}, {kept.current().scale}%"


def is_legible(size):
    return all(map(int.__ge__, size, LEGIBLE_FROM))


def named(size):
    return "x".join(map(str, size))


def play(piece, events=EVENTS):
    furnish(piece.folder)
    with enclosed(piece.folder), Sight().watching() as sight:
        Visit(piece, sight).pay(events)


def wanted():
    return {
        *(("starts", place) for place in STARTS),
        *(("frames read at", named(size)) for size in SIZES if size and is_legible(size)),
        *(("frames read at a scale of", f"{share}%") for share in SCALES),
    }


SOAK = Soak("window", "events", 100_000, EVENTS, play, wanted)
