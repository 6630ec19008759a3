"""Where a person answers the roll that a game waits for, and takes back one that he has typed wrongly."""

from collections.abc import Callable
from typing import Any, NamedTuple

import pygame
from pygame import FRect

from game.engine.dice import Faces
from game.engine.game import Place
from game.engine.hindsight import last_typed, take_back
from game.engine.journal import Rolled
from game.engine.requests import Roll
from game.ui import keys
from game.ui.app import is_key
from game.ui.dice.correcting import rules_unchanged
from game.ui.dice.fingers import NUDGES, TURNS, Fingers
from game.ui.dice.hand import Hand
from game.ui.dice.slate import Asked, Slate
from game.ui.kit import buttons, palette, plates, text
from game.ui.kit.buttons import Button
from game.ui.kit.pen import Pen
from game.ui.kit.widget import Widget
from game.ui.play.session import Session
from game.ui.umpire.ruling import Cast

KEYS = keys.group("cup")
WIDTH = 620
PADDING = 16
BUTTON_HEIGHT = 32
THROW, TAKE_BACK = "throw", "take-back"

Placing = Callable[[float, float], FRect]


class Wanted(NamedTuple):
    """`typed` is the last roll, while it can be taken back."""

    slate: Slate | None
    typed: Rolled | None


class Cup:
    """A roll is answered as soon as its last die is set. `changed` is told from where the game is new.

    Tell it of the roll that is due, in each frame, by `hold`. Nothing before `earliest` is taken back.
    """

    def __init__(
        self, session: Session[Any], cast: Cast, changed: Callable[[Place], None], bar: "RollBar"
    ) -> None:
        self.bar = bar
        self.slate: Slate | None = None
        self.earliest = Place(0)
        self._session, self._cast, self._changed = session, cast, changed
        self._fingers = Fingers(bar)
        self._held: Roll | None = None
        self._typed: Place | None = None

    def hold(self, roll: Roll | None, is_shown: bool = True) -> None:
        game = self._session.game
        if roll is not self._held:
            self._held = roll
            self.slate = Slate(Asked.of(roll, self._cast), Hand.empty(roll.dice)) if roll else None
        place = last_typed(game, self._session.people) if is_shown and game.asks_for_dice else None
        self._typed = place if place and place >= self.earliest else None
        typed = game.actions[self._typed.action].entries[self._typed.entry] if self._typed else None
        wanted = Wanted(self.slate, typed if isinstance(typed, Rolled) else None)
        self.bar.values = wanted if any(wanted) else None

    def handle(self, event: pygame.Event) -> bool:
        """Whether it took the event. The arrow keys are left for the table."""
        clicked, slate = self.bar.handle(event), self.slate
        rubs_out_a_roll = KEYS.action(event) == "rub-out" and (slate is None or slate.hand.is_empty)
        if clicked == TAKE_BACK or rubs_out_a_roll:
            return self.take_back()
        if slate is None or is_key(event, *TURNS, *NUDGES):
            return False
        if clicked == THROW or KEYS.action(event) == "throw":
            self.answer(None)
        elif hand := self._fingers.moved(slate.hand, event, clicked):
            self.slate = slate._replace(hand=hand)
            if hand.is_complete and not self._fingers.is_turning:
                self.answer(hand.thrown)
        else:
            return False
        return True

    def answer(self, faces: Faces | None) -> None:
        """With no faces, the game's own dice are thrown."""
        game, place = self._session.game, self._session.game.end
        if faces:
            game.roll(faces, by_hand=True)
        else:
            game.throw()
        self._moved_on(place)

    def take_back(self) -> bool:
        """False if there is nothing to take back."""
        if (place := self._typed) is None:
            return False
        with rules_unchanged():
            take_back(self._session.game, place)
        self._moved_on(place)
        return True

    def _moved_on(self, place: Place) -> None:
        self.hold(None, is_shown=False)
        self._changed(place)


class RollBar(Widget[Wanted]):
    """It is placed by its size. With no roll due it is only the button that takes back, placed `aside`."""

    def __init__(self, placed: Placing, aside: Placing, width: float = WIDTH) -> None:
        super().__init__()
        self._placed, self._aside, self._width = placed, aside, width

    def paint(self, pen: Pen, values: Wanted) -> FRect:
        slate, typed = values
        faces = typed.roll.dice.written(typed.faces) if typed else ""
        back = Button(TAKE_BACK, f"Take back {faces}", "Backspace") if typed else None
        if slate is None:
            assert back
            area = self._aside(back.width, BUTTON_HEIGHT)
            pen.panel(area)
            back.paint(pen, area)
            return area
        sheet, room = pen.sheet(), self._width - 2 * PADDING
        foot = FRect(0, slate.paint(sheet, room) + 10, room, BUTTON_HEIGHT)
        throw = Button(THROW, "Roll for me", KEYS.key("throw"), buttons.BRASS)
        throw.paint(sheet, foot.move_to(width=throw.width).move_to(right=room))
        if slate.hand.digits:
            sheet.text("Another digit, or Enter", foot.midleft, text.SMALL.coloured(palette.QUIET))
        elif back:
            back.paint(sheet, foot.move_to(width=min(back.width, room - throw.width - 10)))
        area = self._placed(self._width, foot.bottom + 2 * PADDING - 4)
        pen.panel(area, plates.PANEL._replace(line=palette.BRASS, line_width=1.6))
        pen.paste(sheet, (area.x + PADDING, area.y + PADDING - 3))
        return area
