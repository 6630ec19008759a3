"""Word of a web page that has been saved, with a button to open it."""

import threading
import webbrowser
from pathlib import Path

from game.files.errors import BadInput
from game.ui.app import App
from game.ui.kit import buttons
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Message, MessageBox
from game.ui.screens.page import Page

DONE = Button("done", "Done", "Esc")
BROWSE = Button("browse", "Open in the browser", "Enter", buttons.BRASS)


class PageSaved(Page):
    """`what` is the kind of page, such as "report"."""

    def __init__(self, app: App, page: Path, what: str, words: str) -> None:
        def browse() -> None:
            try:
                browser = webbrowser.get()
            except webbrowser.Error:
                raise BadInput(f"No browser was found. The {what} is {page}") from None
            # Some browsers do not return until they are closed.
            threading.Thread(target=browser.open, args=(page.absolute().as_uri(),), daemon=True).start()
            app.dismiss()

        box = MessageBox(Message(f"The {what} is saved", words, (DONE, BROWSE)))
        super().__init__(box, {DONE.key: app.dismiss, BROWSE.key: browse}, BROWSE.key, DONE.key)
