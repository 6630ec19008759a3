"""The replay screen. It shows what a record holds, and runs no rule until somebody plays on."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace

from game.engine.luck import so_far
from game.scenarios.match import PERSON, Match
from game.scenarios.records import Record, Resumed
from game.scenarios.records.story import Story
from game.ui import hud
from game.ui.app import App, Screen
from game.ui.dice import LuckPanel
from game.ui.export import ExportMenu
from game.ui.kit.repeating import BROWSING, HeldKey
from game.ui.play.counsel import Why
from game.ui.play.keys import bound
from game.ui.play.minds import Minds
from game.ui.replay import timeline
from game.ui.replay.dialogs import Players, PlayOnDialog
from game.ui.replay.panels import KEYS, Deck, Plaque, Position, RaisedCard
from game.ui.replay.transport import Transport
from game.ui.screens.keys_page import Keys, KeysPage
from game.ui.table.view import Scene
from game.ui.theatre import Theatre

BORROWED = ("speed", "export", "why")  # the keys of a game that are worth listing here
COVERED = (0, 30, 84, timeline.HEIGHT + 40)
LETTING_GO = (pygame.MOUSEBUTTONUP, pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST)
IS_OVER = "The battle is over. Go back along the timeline, and play on from there."


class ReplayScreen(Screen):
    def __init__(
        self,
        app: App,
        record: Record,
        play_on: Callable[[Match, Resumed], None],
        close: Callable[[], None],
        open_rule: Callable[[str], None],
    ) -> None:
        self.app, self.record, self.match = app, record, record.match
        self._play_on, self._leave = play_on, close
        self.story = Story(record)
        self.theatre = Theatre(record.match, record, COVERED)
        self.theatre.umpire.on_rule = open_rule
        self.transport = Transport(self.theatre, self.story)
        self.timeline, self.deck, self.tip = timeline.Timeline(self.story), Deck(), timeline.TimelineTip()
        self.top_bar, self.tool_strip, self.toast = hud.TopBar(), hud.ToolStrip(), hud.Toast()
        self.card, self.plaque = RaisedCard(), Plaque()
        self.minds = Minds(replace(self.match, players=(PERSON, PERSON)))  # so no process until one asks why
        self.why = Why(self.theatre, self.minds, self.toast.say, room_below=timeline.HEIGHT + 70)
        self.measuring = False
        self._panels = (self.timeline, self.deck, self.plaque, self.tool_strip, self.top_bar)
        self._held = HeldKey((*BROWSING, pygame.K_LEFT, pygame.K_RIGHT))
        self._is_scrubbing = self._was_playing = self._has_closed_in = False
        self._fill_in_panels()

    def handle(self, event: pygame.Event) -> None:
        if self.why.handle(event):
            return
        self._held.notice(event)
        if event.type == pygame.KEYDOWN:
            self._do(KEYS.action(event))
            return
        clicked = [panel.handle(event) for panel in self._panels]
        mouse, pointer = self.app.mouse, self.theatre.pointer
        pointer.drags_wanted = self.measuring
        covering = (self.theatre.umpire, self.why.panel, *self._panels)
        self.theatre.handle(event, any(part.covers(mouse) for part in covering))
        if self._is_scrubbing and event.type in LETTING_GO:
            self._let_go()
        for key in filter(None, clicked):
            self._click(key)

    def update(self, seconds: float) -> None:
        for press in self._held.due(seconds):
            self.handle(press)
        if self._is_scrubbing:
            self._scrub()
        (self.why.hold if self.why.has_the_table else self.theatre.update)(seconds)
        self.why.update(seconds)
        self.toast.update(seconds)
        self._close_in()

    def draw(self, surface: pygame.Surface) -> None:
        self.theatre.fit_camera()
        self._fill_in_panels()
        self.theatre.view.draw(surface, self.scene())
        for widget in (self.card, *self._panels, self.why, self.tip, self.toast, self.theatre.umpire):
            widget.draw(surface)

    def scene(self) -> Scene:
        scene = self.why.dress(self.theatre.scene())
        return self.theatre.with_ruler(scene) if self.measuring else scene

    def close(self) -> None:
        self.minds.close()
        self.theatre.close()

    @property
    def _can_play_on(self) -> bool:
        return not (self.story.ending.result and self.theatre.playback.place >= self.story.stops[-1].place)

    def _click(self, key: str) -> None:
        if key == timeline.TRACK:
            self._is_scrubbing, self._was_playing = True, self.transport.is_playing
            self.transport.pause()
        elif key.startswith(timeline.POINT):
            self.transport.act_out(self.story.turning_points[int(key.removeprefix(timeline.POINT))].stop)
        else:
            self._do({hud.TopBar.END: "cancel" if self.why.has_the_table else "play"}.get(key, key))

    def _scrub(self) -> None:
        """Once a frame, however often the mouse has moved."""
        stop = timeline.stop_under(self.story, self.app.mouse)
        if self.story.stops[stop].place != self.theatre.playback.place:
            self.transport.jump(stop)

    def _let_go(self) -> None:
        self._scrub()
        self._is_scrubbing = False
        if self._was_playing and not self.transport.is_at_end:
            self.transport.play()

    def _do(self, action: str) -> None:
        if action and self.why.do(action):
            return
        transport = self.transport
        deeds: dict[str, Callable[[], None]] = self.theatre.controls | {
            "play": transport.toggle,
            "speed": transport.change_pace,
            "start": partial(transport.jump, 0),
            "finish": partial(transport.jump, self.story.last),
            "play-on": self._ask_who_plays,
            "ruler": self._toggle_ruler,
            "dice": self._show_luck,
            "export": lambda: self.app.open(ExportMenu(self.app, self.theatre)),
            "close": self._toggle_ruler if self.measuring else self._leave,
            hud.TopBar.MENU: self.show_keys,
        }
        for way, word in ((1, "next"), (-1, "previous")):
            deeds[word] = partial(transport.step_ruling, way)
            deeds[f"{word}-turn"] = partial(transport.step_turn, way)
            deeds[f"{word}-point"] = partial(transport.step_point, way)
        if action in deeds:
            deeds[action]()

    def _toggle_ruler(self) -> None:
        self.measuring = not self.measuring

    def _show_luck(self) -> None:
        self.app.open(
            LuckPanel(self.app, self.match, so_far(self.record.actions, self.theatre.playback.place))
        )

    def show_keys(self) -> None:
        rows = [(str(each), each.does) for each in (*KEYS.own, *map(KEYS.binding, BORROWED))]
        listed = Keys("Replay", f"{self.match.title}, seed {self.match.seed}", rows)
        self.app.open(KeysPage(self.app, listed, self._leave))

    def _ask_who_plays(self) -> None:
        if not self._can_play_on:
            self.toast.say(IS_OVER)
            return
        self.transport.pause()
        place = self.theatre.playback.place

        def start(players: Players) -> None:
            self._play_on(replace(self.match, players=players), self.record.resume(place))

        if self.match.sandbox:  # its editor's pauses are for a person to answer
            start(self.match.players)
            return
        to_move = self.theatre.rules.moment(self.theatre.shown).side or 0
        self.app.open(PlayOnDialog(self.app, self.record.summary_at(place), to_move, start))

    def _close_in(self) -> None:
        """The set-up is watched from afar."""
        theatre = self.theatre
        if self._has_closed_in or not theatre.rules.moment(theatre.shown).round:
            return
        ruling = theatre.umpire.shown
        if points := (ruling and theatre.places(ruling.pieces)):
            theatre.camera.close_in(points)
            self._has_closed_in = True

    def _tools(self) -> tuple[hud.Action, ...]:
        return (
            bound("speed", "speed", self.theatre.playback.pace.value)._replace(about="Pace: normal or fast"),
            bound("ruler", "ruler", "Ruler", self.measuring),
            bound("grid", "grid", "Grid on" if self.theatre.view.grid else "Grid off"),
            bound("overview", "search", "Table"),
            *self.why.tools(),
            bound("dice", "dice", "Luck")._replace(about="The seed, and each side's luck so far"),
            bound("export", "export", "Export"),
        )

    def _fill_in_panels(self) -> None:
        theatre, transport, story = self.theatre, self.transport, self.story
        button = "Pause" if transport.is_playing else "Watch again" if transport.is_at_end else "Play"
        if self.why.has_the_table:
            button, _ = self.why.way_on()
        standing, stop = theatre.standing(button), story.stops[transport.stop]
        if theatre.playback.place == stop.place:  # the table itself catches up only with the next ruling
            standing = standing._replace(progress=stop.progress)
        self.top_bar.values = self.why.back_then(standing)
        self.tool_strip.values = self._tools()
        self.deck.values = Position(story, transport.stop, transport.is_playing, self._can_play_on)
        is_asking = self.why.has_the_table
        self.plaque.values = story if transport.is_at_end and not (self.toast.values or is_asking) else None
        self.card.values = None if self.measuring or is_asking else theatre.facts_at(theatre.pointer.gesture)
        spot = timeline.TRACK if self._is_scrubbing else self.timeline.hovered
        self.tip.values = timeline.tip_for(story, spot, self.app.mouse)
        self.toast.keep_off([self.why.panel.rect])
        theatre.camera.panels = [panel.rect for panel in self._panels]
