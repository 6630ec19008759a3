"""A question before something is lost."""

from game.ui.app import App
from game.ui.kit import buttons
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Message, MessageBox
from game.ui.screens.page import Deed, Page


class LastChance(Page):
    """Both Enter and Escape keep what would be lost."""

    def __init__(self, app: App, verb: str, words: str, deed: Deed, thing: str = "save") -> None:
        def go_ahead() -> None:
            app.dismiss()
            deed()

        row = (Button("yes", verb), Button("no", "Keep it", "Esc", buttons.BRASS))
        box = MessageBox(Message(f"{verb} this {thing}?", words, row))
        super().__init__(box, {"yes": go_ahead, "no": app.dismiss}, enter="no", escape="no")
