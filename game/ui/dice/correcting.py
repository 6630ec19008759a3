"""Correcting a die of a game in progress: the new faces, and a warning of what they would undo."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from game.engine.correction import Correction, Loss
from game.engine.dice import Faces, ScriptError
from game.engine.game import Game, Place
from game.engine.hindsight import roll_at
from game.files.errors import BadInput
from game.rules.common.words import counted, listed
from game.ui.app import App
from game.ui.dice.picker import DiePicker
from game.ui.kit import buttons
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Message, MessageBox
from game.ui.screens.page import Page
from game.ui.umpire.ruling import Cast

RULES_CHANGED = (
    "A rule has changed since this die was rolled, and its ruling cannot be made again. "
    "The die, and the game, stay as they are."
)


@contextmanager
def rules_unchanged() -> Iterator[None]:
    try:
        yield
    except ScriptError as error:
        raise BadInput(RULES_CHANGED) from error


def offer_correction(
    app: App,
    game: Game[Any],
    place: Place,
    made: Callable[[Correction], None],
    *,
    die: int,
    cast: Cast,
    seen: Place | None = None,
) -> None:
    """Opens the picker on the roll at a place. `made` is called if the game is changed."""

    def picked(faces: Faces) -> None:
        correction = Correction(game, place, faces, seen)

        def make() -> None:
            correction.make()
            made(correction)

        if any(correction.loss):
            app.open(LossWarning(app, correction.loss, make))
        elif correction.changes_anything:
            make()

    with rules_unchanged():
        app.open(DiePicker(app, roll_at(game, place), picked, die, cast))


class LossWarning(Page):
    """Neither Enter nor Escape discards anything."""

    def __init__(self, app: App, loss: Loss, make: Callable[[], None]) -> None:
        def agree() -> None:
            app.dismiss()
            make()

        words = (
            f"With that die the game takes another course. This would discard {_listed(loss)} "
            "that came after it. Whatever still fits is kept."
        )
        row = (Button("yes", "Correct it"), Button("no", "Leave it", "Esc", buttons.BRASS))
        box = MessageBox(Message("Correct this die?", words, row))
        super().__init__(box, {"yes": agree, "no": app.dismiss}, enter="no", escape="no")


def _listed(loss: Loss) -> str:
    things = zip(loss, ("decision", "edit", "roll"), strict=True)
    return listed([counted(count, thing) for count, thing in things if count])
