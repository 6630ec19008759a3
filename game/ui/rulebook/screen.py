"""The rulebook's screen: what the keys and the mouse do."""

from collections.abc import Callable
from functools import partial

import pygame

from game.rules import references, rulebook
from game.ui.app import Screen
from game.ui.kit import prose
from game.ui.kit.entry import TextEntry
from game.ui.kit.repeating import HeldKey
from game.ui.kit.stepping import stepped
from game.ui.rulebook import binding
from game.ui.rulebook.browsing import Browser
from game.ui.rulebook.contents import Contents
from game.ui.rulebook.cover import KEYS, Chapters, Controls, Cover
from game.ui.rulebook.leaf import Leaf, Open
from game.ui.screens.help import Guide, listings

LONGEST_QUERY = 60
ABOUT = (
    ("Finding a rule", "Type to search the titles, the text and the tables. Misspellings are forgiven."),
    ("Seeing it played", "Show me opens the rule's lesson on the table, where any die can be changed."),
)
THUMB_BUTTONS = {pygame.BUTTON_X1: "back", pygame.BUTTON_X2: "forward"}


class RulebookScreen(Screen):
    """It fills the window, as a screen or as an overlay, and keeps its place if it is shown again.

    It opens at `rule`, or else at the start of `ruleset`. `show_me` is given the id of the open entry.
    """

    fills_window = True

    def __init__(
        self, show_me: Callable[[str], None], close: Callable[[], None], rule: str = "", ruleset: str = ""
    ) -> None:
        self.browser = Browser(rule, ruleset)
        self.entry = TextEntry(self.browser.place.query, LONGEST_QUERY)
        self.cover, self.chapters, self.contents, self.leaf = (
            Cover(self.entry),
            Chapters(),
            Contents(),
            Leaf(),
        )
        self._widgets = (self.cover, self.chapters, self.contents, self.leaf)
        self._show_me, self._leave = show_me, close
        self._held = HeldKey()
        self._focus = ""
        self._arrange()

    def handle(self, event: pygame.Event) -> None:
        self._held.notice(event)
        before = self.browser.place
        clicked = next(filter(None, [widget.handle(event) for widget in self._widgets]), "")
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._click(THUMB_BUTTONS.get(event.button) or prose.link_at(clicked))
        elif action := self._action_of(event):
            self._click(action)
        elif self.entry.handle(event):
            self.browser.search(self.entry.text)
        if self.browser.place != before:
            self._focus = ""
        if self.browser.place.query != self.entry.text.strip():
            self.entry.set(self.browser.place.query)
        self._arrange()

    def update(self, seconds: float) -> None:
        for press in self._held.due(seconds):
            self.handle(press)

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(binding.lying_open(surface.size))
        for widget in self._widgets:
            widget.draw(surface)

    def guide(self) -> Guide:
        return Guide("The rulebook", ABOUT, listings(KEYS.name))

    def _click(self, key: str) -> None:
        match key.split(":"):
            case ["rule", id]:
                self.browser.open(rulebook.rules()[id])
            case ["pick", id]:
                self.browser.pick(rulebook.rules()[id])
            case ["ruleset", id]:
                self.browser.open_ruleset(id)
            case ["search"]:
                self.entry.point(self.cover.mouse)
            case [name] if name:
                self._deeds()[name]()

    def _deeds(self) -> dict[str, Callable[[], None]]:
        """Of the buttons and the keys."""
        browser = self.browser
        steps: dict[str, Callable[[int], None]] = {
            "rule": browser.step,
            "chapter": browser.step_chapter,
            "ruleset": browser.step_ruleset,
            "link": self._step_focus,
        }
        return {
            **{f"previous-{name}": partial(step, -1) for name, step in steps.items()},
            **{f"next-{name}": partial(step, 1) for name, step in steps.items()},
            "page-up": partial(self.leaf.turn, -1),
            "page-down": partial(self.leaf.turn, 1),
            "back": browser.back,
            "forward": browser.forward,
            "open": lambda: self._click(f"rule:{self._focus}" if self._focus else "show"),
            "cancel": self._escape,
            "clear": self._clear,
            "close": self._leave,
            "show": self._show,
        }

    def _action_of(self, event: pygame.Event) -> str:
        """While the search box holds words, the keys that would turn the chapter move its caret."""
        action = KEYS.own_action(event)
        return "" if self.entry.text and action.endswith("-chapter") else action

    def _escape(self) -> None:
        if self._focus:
            self._focus = ""
        else:
            self._click("clear" if self.entry.text else "close")

    def _clear(self) -> None:
        self.entry.set("")
        self.browser.search("")

    def _show(self) -> None:
        if self.browser.place.listed:
            self._show_me(self.browser.place.rule.id)

    def _step_focus(self, by: int) -> None:
        place = self.browser.place
        ring = ["", *(rule.id for rule in references.related(place.rule) if place.listed)]
        self._focus = stepped(ring, self._focus, by)

    def _arrange(self) -> None:
        browser, entry = self.browser, self.entry
        typing = entry.text, entry.caret, entry.is_selected
        self.cover.values = Controls(bool(browser.behind), bool(browser.ahead), typing)
        self.chapters.values = self.contents.values = browser.place
        self.leaf.values = Open(browser.place, self._focus)
