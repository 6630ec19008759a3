"""The menu of a battle, and its second thoughts."""

from collections.abc import Mapping

from pygame import FRect

from game.ui.app import EVERYWHERE, App
from game.ui.kit import buttons, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Message, MessageBox
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.widget import Widget
from game.ui.screens.page import BUTTON_HEIGHT, Deed, Page

WIDTH = 360
PADDING = 28
PITCH = BUTTON_HEIGHT + 10
CHOICES = (
    Button("resume", "Resume", "Esc", buttons.BRASS, text.HEADING),
    Button("save", "Save", style=text.HEADING),
    Button("rulebook", "Rulebook", EVERYWHERE.binding("rulebook"), style=text.HEADING),
    Button("help", "How to play", EVERYWHERE.binding("help"), style=text.HEADING),
    Button("settings", "Settings", EVERYWHERE.binding("settings"), style=text.HEADING),
    Button("leave", "Leave for the title", style=text.HEADING),
    Button("quit", "Quit Hoofbeat", style=text.HEADING),
)
UNSAVED = "This battle cannot be autosaved, so it could not be taken up again."


class Menu(Page):
    """Leaving a battle loses nothing, and needs no second thought unless it is `unsaved`."""

    def __init__(self, app: App, caption: str, deeds: Mapping[str, Deed], unsaved: bool) -> None:
        def save() -> None:
            app.dismiss()
            deeds["save"]()

        def guarded(verb: str, deed: Deed) -> Deed:
            return (lambda: app.open(Confirmation(app, verb, deed))) if unsaved else deed

        leaving = {"leave": guarded("Leave", deeds["leave"]), "quit": guarded("Quit", app.quit)}
        own = {"resume": app.dismiss, "save": save}
        super().__init__(_Choices(caption), {**deeds, **own, **leaving}, enter="resume", escape="resume")


class Confirmation(Page):
    """Before a battle is abandoned. Neither Enter nor Escape abandons it."""

    def __init__(self, app: App, verb: str, deed: Deed) -> None:
        row = (Button("yes", verb), Button("no", "Not yet", "Esc", buttons.BRASS))
        box = MessageBox(Message(f"{verb}?", UNSAVED, row))
        super().__init__(box, {"yes": deed, "no": app.dismiss}, enter="no", escape="no")


class _Choices(Widget[str]):
    def paint(self, pen: Pen, values: str) -> FRect:
        area = FRect(0, 0, WIDTH, 112 + len(CHOICES) * PITCH).move_to(center=scale.window().center)
        room = WIDTH - 2 * PADDING
        pen.panel(area)
        pen.text("Paused", (area.centerx, area.y + 38), text.TITLE, CENTRE)
        pen.text(values, (area.centerx, area.y + 68), text.NOTE, CENTRE, room)
        for place, button in enumerate(CHOICES):
            button.paint(pen, FRect(area.x + PADDING, area.y + 94 + place * PITCH, room, BUTTON_HEIGHT))
        return area
