"""Questions on whether something is really meant."""

from game.ui.app import App
from game.ui.kit import buttons
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Message, MessageBox
from game.ui.screens.page import Deed, Page

NO_ANSWER = "cancel"


class AskWhether(Page):
    """Each button has a deed, or None. Escape does none, and Enter that of the last."""

    def __init__(self, app: App, title: str, words: str, *answers: tuple[Button, Deed | None]) -> None:
        deeds = {button.key: after_dismissing(app, deed) if deed else app.dismiss for button, deed in answers}
        box = MessageBox(Message(title, words, tuple(button for button, _ in answers)))
        super().__init__(box, {NO_ANSWER: app.dismiss} | deeds, answers[-1][0].key, NO_ANSWER)


class LastChance(AskWhether):
    """Both Enter and Escape keep what would be lost."""

    def __init__(self, app: App, verb: str, words: str, deed: Deed, thing: str = "save") -> None:
        keep = Button("no", "Keep it", "Esc", buttons.BRASS), None
        super().__init__(app, f"{verb} this {thing}?", words, (Button("yes", verb), deed), keep)


def after_dismissing(app: App, deed: Deed) -> Deed:
    def both() -> None:
        app.dismiss()
        deed()

    return both
