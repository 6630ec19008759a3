"""Why the AI did what it did. Nothing of it is stored: the same request is put to the same player again."""

from collections.abc import Callable, Sequence

import msgspec
import pygame

from game.ai import LEVELS
from game.ai.deliberation import Deliberation
from game.engine.dice import ScriptError
from game.engine.game import Place
from game.engine.journal import Chosen, answers_in
from game.engine.requests import Event
from game.table.geometry import Point
from game.ui import hud
from game.ui.hud import Action
from game.ui.kit import buttons
from game.ui.kit.buttons import Button
from game.ui.play.counsel import decisions
from game.ui.play.counsel.case import Case
from game.ui.play.counsel.consulting import THINKING, Consultation
from game.ui.play.counsel.panel import Listing, Row, Standing
from game.ui.play.keys import PLAY, bound
from game.ui.play.minds import Minds, Query, remembered, request_after
from game.ui.table.view import Scene
from game.ui.theatre import Theatre

NO_DECISION = "The AI has made no decision that can be shown yet."
NOT_NOW = "Finish what is in hand first."
CHANGED_RULES = "Today's rules no longer ask that question, so the decision cannot be worked out again."
DIFFERS = "Today's {level} would choose otherwise than was played. This is how it weighs the matter now."
POINT = "A higher score is better. Point at an option, or press Tab, to see it on the table."
LOOKING_ABOUT = frozenset({"grid", "overview", "zoom-in", "zoom-out", "ruler", "speed"})


class Why(Consultation):
    """While it is open the table is shown as it stood, and the screen should hold its playback."""

    def __init__(
        self,
        theatre: Theatre,
        minds: Minds,
        say: Callable[[str], None],
        is_free: Callable[[], bool] = lambda: True,
        room_below: float = 0,
    ) -> None:
        super().__init__(theatre, minds)
        self.place = self._opened_at = Place(0)
        self._say, self._is_free, self._room_below = say, is_free, room_below
        self._played: object = None
        self._all: list[Place] = []
        self._view_before: tuple[Point, float] | None = None
        theatre.umpire.has_why = lambda action: bool(decisions.decisions_in(theatre, action))
        theatre.umpire.on_why = lambda action: self._open(decisions.decisions_in(theatre, action)[0])

    @property
    def has_the_table(self) -> bool:
        return self.case is not None

    def way_on(self) -> tuple[str, bool]:
        return "Go back", True

    def back_then(self, now: hud.Standing) -> hud.Standing:
        """For the top bar: while it is open, the moment that it shows."""
        if self.case is None:
            return now
        rules, side = self.theatre.rules, self.case.choose.side
        seen = rules.as_seen(self.case.state)
        moment = rules.moment(seen)
        side = side if moment.side is None else moment.side
        return now._replace(
            round=moment.title,
            side=side,
            warband=rules.sides(seen)[side],
            phase=moment.phase,
            progress=rules.progress(seen),
        )

    def tools(self) -> Sequence[Action]:
        match = self.theatre.match
        has_ai = len(match.people) < len(match.players)
        return [bound("why", "why", "Why?", self.has_the_table)] if has_ai else []

    def handle(self, event: pygame.Event) -> bool:
        action = PLAY.action(event) if self.case else ""
        if action == "next-model":
            self._light_next(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif action == "why":
            self.do("later" if event.mod & pygame.KMOD_SHIFT else "earlier")
        elif action in ("cancel", "go-on"):
            self.dismiss()
        else:
            return super().handle(event)
        return True

    def do(self, action: str) -> bool:
        if self.case is None:
            if action == "why":
                self._open(decisions.last_seen(self.theatre))
            return action == "why"
        if action in ("earlier", "later"):
            if place := self._neighbour(action):
                self._open(place)
            return True
        if action not in LOOKING_ABOUT:
            self.dismiss()
        return action in ("why", "cancel", "go-on")

    def update(self, seconds: float) -> None:
        if self.case and not (self._is_free() and self.theatre.playback.place == self._opened_at):
            self.dismiss()
        super().update(seconds)

    def dismiss(self) -> None:
        """The camera goes back to where the player had it."""
        super().dismiss()
        if self._view_before:
            (middle, zoom), self._view_before = self._view_before, None
            self.theatre.camera.look_at([middle], zoom)

    def hold(self, seconds: float) -> None:
        """In place of the theatre's own update: the view moves, and the story does not."""
        theatre = self.theatre
        theatre.fit_camera()
        for part in (theatre.pointer, theatre.view):
            part.update(seconds)

    def dress(self, scene: Scene) -> Scene:
        return super().dress(self.case.scene) if self.case else scene

    def rows_for(self, case: Case, thought: Deliberation) -> Sequence[Row]:
        rows = case.rows(thought)
        if self._played == thought.chosen.answer:
            return rows
        return [Row(self._played, case.words_for(self._played), Standing.PLAYED, "What was played"), *rows]

    def listing(self, case: Case) -> Listing:
        rules, side, thought = self.theatre.rules, case.choose.side, self.thought
        moment, level = rules.moment(rules.as_seen(case.state)), self.theatre.match.players[side]
        earlier, later = (
            buttons.PLAIN if self._neighbour(way) else buttons.DIMMED for way in ("earlier", "later")
        )
        row = (
            Button("earlier", "Earlier", PLAY.key("why"), earlier),
            Button("later", "Later", finish=later),
            Button("cancel", "Close", "Esc", buttons.BRASS),
        )
        return Listing(
            " · ".join(filter(None, ("Why?", moment.title, moment.phase, level))),
            rules.sides(case.state)[side],
            side,
            row,
            self.rows,
            self.lit,
            case.question,
            DIFFERS.format(level=level) if thought and self._played != thought.chosen.answer else "",
            _note_on(thought) if thought else THINKING,
            self._room_below,
            thought.prospects if thought else (),
        )

    def _open(self, place: Place | None) -> None:
        if place is None or not self._is_free():
            self._say(NOT_NOW if place else NO_DECISION)
            return
        theatre = self.theatre
        action = theatre.playback.chronicle.actions[place.action]
        earlier, entry = action.entries[: place.entry], action.entries[place.entry]
        assert isinstance(entry, Chosen)
        level = theatre.match.players[entry.side]
        try:
            choose = request_after(theatre.match.ruleset, action.before, answers_in(earlier))
            played = msgspec.convert(entry.answer, choose.shape)
        except (ScriptError, msgspec.ValidationError):
            self._say(CHANGED_RULES)
            return
        is_offered = not choose.options or any(option.key == played for option in choose.options)
        if (choose.rule, choose.side) != (entry.rule, entry.side) or not is_offered or level not in LEVELS:
            self._say(CHANGED_RULES)
            return
        seen = theatre.rules.as_seen(action.before)
        for event in (each for each in earlier if isinstance(each, Event)):
            seen = theatre.rules.showing(seen, event.evidence)
        self.place, self._opened_at, self._played = place, theatre.playback.place, played
        self._all = sorted(decisions.latest_first(theatre))
        camera = theatre.camera
        self._view_before = self._view_before or (camera.to_table(camera.clear.center), camera.zoom)
        theatre.umpire.turn_to(place.action)
        so_far = theatre.playback.chronicle.actions[: place.action + 1]
        opening = remembered(theatre.match.ruleset, level, so_far, entry.side)
        query = Query(level, action.before, answers_in(earlier), opening)
        self.consult(Case(theatre, action.before, seen, choose), query)

    def _neighbour(self, way: str) -> Place | None:
        number = self._all.index(self.place) + (1 if way == "later" else -1)
        return self._all[number] if 0 <= number < len(self._all) else None

    def _light_next(self, step: int) -> None:
        if self.rows:
            self.light((min(0, step) if self.lit is None else self.lit + step) % len(self.rows))


def _note_on(thought: Deliberation) -> str:
    if thought.chosen.parts:
        return f"Each man's order, and some that were passed over. {POINT}"
    if thought.count == 1:
        return "It weighed nothing else."
    shown = len(thought.weighed)
    return f"{shown} of the {thought.count} that it weighed. {POINT}" if shown < thought.count else POINT
