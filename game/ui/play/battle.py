"""A battle as it is being played: the session, its playback, and what a person may do just now."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.engine.game import Place
from game.engine.journal import Chosen
from game.engine.requests import Choose, Refusal
from game.rules import rulebook
from game.table.geometry import Point
from game.ui import hud
from game.ui.kit import palette
from game.ui.kit.widget import Widget
from game.ui.play.keys import PLAY
from game.ui.play.notes import Advice
from game.ui.play.session import Session
from game.ui.table import evidence
from game.ui.table.marks import Glow, Mark, Ring, Tag, above
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene
from game.ui.theatre import Theatre

S = TypeVar("S")

MOST_ACTIONS_AHEAD = 60  # of the playback, before the AI rests
MOST_DECISIONS_A_FRAME = 8
BREATHER, NOTICEABLE_THOUGHT = 0.5, 0.3  # seconds
BEATS_A_SECOND = 3


class Battle(Generic[S]):
    """It deals with questions that have options. A ruleset's subclass adds the controls for open answers.

    Its methods raise a `Refusal`, and change nothing, where the rules forbid what is asked.
    """

    def __init__(self, session: Session[S], theatre: Theatre) -> None:
        self.session, self.theatre = session, theatre
        self.playback, self.camera = theatre.playback, theatre.camera
        self.setbacks: list[Refusal] = []  # of orders that had to wait their turn; the screen tells of them
        self._is_in_convoy = False
        self._in_hand: Choose | None = None
        self._looked_into: Choose | None = None
        self._has_closed_in = False
        self._guard_left = 0.0
        self._waited = 0.0  # seconds for which there has been nothing to show, and the AI has not answered

    @property
    def shown(self) -> S:
        shown: S = self.playback.shown
        return shown

    @property
    def asked(self) -> Choose | None:
        """What a person is to decide now. Nobody is asked anything until he has seen all that led to it."""
        return self.session.question if self.playback.caught_up and not self.over else None

    @property
    def question(self) -> Choose | None:
        """One with options."""
        asked = self.asked
        return asked if asked and asked.options else None

    @property
    def over(self) -> bool:
        return self.session.is_decided and self.playback.caught_up

    @property
    def guarded(self) -> bool:
        """For a moment after a hurry or a new phase, a press may have been meant for what went before."""
        return self._guard_left > 0

    @property
    def can_undo(self) -> bool:
        return self.session.undo_place is not None

    @property
    def selected_id(self) -> int | None:
        """Of the player's own piece that a hint should be about, if one alone is selected."""
        return None

    def guard(self) -> None:
        self._guard_left = BREATHER

    def think(self) -> None:
        for _ in range(MOST_DECISIONS_A_FRAME):
            if self.playback.actions_behind > MOST_ACTIONS_AHEAD or not self.session.let_ai_think():
                break

    def update(self, seconds: float) -> None:
        self._guard_left -= seconds
        self._waited = self._waited + seconds if self.session.thinker and self.playback.caught_up else 0.0
        choose, moment = self.session.question, self.theatre.rules.moment(self.shown)
        if choose and choose.vet and choose is not self._in_hand and self.playback.caught_up:
            self._in_hand = choose
            self.hand_over(choose)
        elif (question := self.question) and question is not self._looked_into:
            self._looked_into = question
            concerned = (*(option.who for option in question.options), question.who, question.whom)
            self.look_into(self.theatre.places(concerned))
        elif not self._has_closed_in and moment.round:
            pieces = self.theatre.rules.pieces(self.shown)
            self.look_at(
                self.theatre.places(id for id in pieces if moment.side in (None, self.theatre.side_of(id)))
            )

    def answer(self, answer: object) -> None:
        self.session.answer(answer, joined=self._is_in_convoy)
        self._let_go()
        self.playback.resume()

    def answer_always(self) -> None:
        """Give the question's default, now and whenever its rule asks this side again."""
        if (question := self.question) and (
            words := self.session.standing_answer(self.session.game, question)
        ):
            self.session.standing[question.side, question.rule] = words
            self.answer(question.default)

    def undo(self) -> None:
        if (place := self.session.undo_place) is not None:
            undone = self.session.game.actions[place.action].entries[place.entry]
            self.session.game.rewind(place)
            self.changed(place, by_standing_answers=False)
            self.taken_back(undone.answer if isinstance(undone, Chosen) else None)

    def changed(self, since: Place, by_standing_answers: bool = True) -> None:
        """The game has been rolled for, corrected, edited or rewound, and is new from a place on."""
        self.session.advance(by_standing_answers)
        self._let_go()
        if since < self.playback.place or since == Place(self.playback.place.action):
            self.playback.seek(since)
        self.playback.resume()

    def look_at(self, points: Sequence[Point]) -> None:
        if self._has_closed_in:
            self.camera.bring_into_view(points)
        elif points:
            self.camera.close_in(points)
            self._has_closed_in = True

    def look_into(self, points: Sequence[Point]) -> None:
        """At those whom a question is about."""
        self.camera.bring_into_view(points)

    def _word_of_the_ai(self) -> Advice | None:
        players, side = self.session.match.players, self.theatre.rules.moment(self.shown).side
        if (thinker := self.session.thinker) and self._waited > NOTICEABLE_THOUGHT:
            beat = 0 if self.camera.is_calm else int(self._waited * BEATS_A_SECOND)
            return Advice(
                self.theatre.army(thinker.side), f"The {players[thinker.side]} AI is thinking", beat
            )
        if side is None or side in self.session.people or not self.session.people:
            return None
        return Advice(
            self.theatre.army(side), f"Space hurries a ruling, and {PLAY.key('speed')} changes the pace."
        )

    def _let_go(self) -> None:
        self._in_hand = None
        self.stand_down()

    # A subclass overrides these, and falls back on them while its controls are not in hand.

    def panels(self) -> Sequence[Widget[Any]]:
        """Its own, which it fills in itself. What they report is done as a key's action is."""
        return ()

    def hand_over(self, choose: Choose) -> None:
        """A person is to give an open answer, and has seen all that led to it."""

    def stand_down(self) -> None:
        """That request is gone."""

    def taken_back(self, answer: object) -> None:
        """After an undo."""

    def go_on(self) -> str | None:
        """Space, or the top bar's button. Returns a warning if a second press is wanted."""
        self.playback.go_on()
        self.guard()
        return None

    def do(self, action: str) -> None:
        """A bound key, or a button of the action bar."""

    def repeat(self) -> None:
        """Give the selected piece the like of the last order."""

    def choose(self, key: str) -> None:
        """A button of the prompt."""
        self.answer(key)

    def back_out(self) -> bool:
        """Escape. False if there is nothing to put down."""
        return False

    def can_drag_from(self, at: Point) -> bool:
        return False

    def point(self, gesture: Gesture | None) -> None:
        """Where the mouse is on the table, in each frame."""

    def point_at_short_cut(self, action: str) -> None:
        """In each frame, after `point`, while the mouse is over one."""

    def click(self, gesture: Gesture) -> None:
        if self.question and (key := self.option_at(self.question, gesture.at)):
            self.answer(key)
        elif self.playback.paused:
            self.playback.go_on()

    def option_at(self, question: Choose, at: Point) -> str | None:
        """The option that is about what stands at a place."""
        piece = self.theatre.craft.piece_at(self.shown, at)
        return next((each.key for each in question.options if piece is not None and each.who == piece), None)

    def dress(self, scene: Scene) -> Scene:
        """With the marks of the controls."""
        question = self.question
        return scene._replace(marks=[*scene.marks, *self.numbered(question, scene)]) if question else scene

    def way_on(self) -> tuple[str, bool]:
        """The top bar's button, and whether it can be pressed."""
        if self.over:
            return "Result", True
        if self.question:
            return "Your choice", False
        if self.playback.paused:
            return "Next ruling", True
        if not self.playback.caught_up:
            return "Playing…", False
        return "Your roll" if self.session.roll_due else "Thinking…", False

    def advice(self) -> Advice | None:
        if self.over:
            return Advice("The battle is over", "Press Space for the result.")
        if self.playback.paused:
            return Advice("Step by step", "Click, or press Space, for the next ruling.")
        return None if self.asked or self.session.roll_due else self._word_of_the_ai()

    def prompt(self) -> hud.Prompt | None:
        if (question := self.question) is None:
            return None
        always = self.session.standing_answer(self.session.game, question)
        return hud.Prompt(
            self.theatre.said(question.prompt, question.who, question.whom),
            tuple((option.key, option.label) for option in question.options),
            question.side,
            question.default,
            False if always else None,
            always,
            rulebook.title(question.rule),
            self.notes_on(question),
        )

    def notes_on(self, question: Choose) -> tuple[str, ...]:
        """What each of its options would come to, if that is known."""
        return ()

    def actions(self) -> tuple[hud.Action, ...] | None:
        return None

    def short_cuts(self) -> tuple[hud.Action, ...]:
        """For the row of small buttons above the actions."""
        return ()

    def card(self, pointing: Gesture | None) -> hud.ModelFacts | None:
        return self.theatre.facts_at(pointing)

    def wanted_in_view(self) -> Sequence[FRect]:
        """The parts of the table, in inches, for which the card makes way."""
        return ()

    def forecast(self) -> hud.Forecast | None:
        return None

    def refusal(self) -> Refusal | None:
        """What a click where the mouse is would meet with."""
        return None

    def numbered(self, question: Choose, scene: Scene) -> Iterator[Mark]:
        """Each option's piece, numbered as its button is."""
        yield from evidence.shown(question.evidence)
        yield from (
            Glow(each.base) for each in scene.pieces.values() if each.id in (question.who, question.whom)
        )
        for number, option in enumerate(question.options, 1):
            if option.who is not None and option.who in scene.pieces:
                base = scene.pieces[option.who].base
                yield Ring(base, palette.BRASS)
                yield Tag(above(base), str(number), self.theatre.name(option.who), raised=22)


def battle_for(session: Session[Any], theatre: Theatre) -> Battle[Any]:
    made: Battle[Any] = import_module(f"game.ui.{session.match.ruleset}.battle").BATTLE(session, theatre)
    return made
