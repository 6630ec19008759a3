"""The settings page. Each change comes into force, and is saved, at once."""

from collections.abc import Callable, Sequence

import pygame

from game.files.errors import BadInput
from game.ui import keys, sound
from game.ui.app import App
from game.ui.keys.caps import cap_of
from game.ui.keys.rebinding import rebound
from game.ui.screens.page import Page
from game.ui.settings import kept
from game.ui.settings.sheet import Sheet, Shown

MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
PRESS_A_KEY = "Press the new key for “{}”, or Esc to leave it."


class SettingsPage(Page):
    """It lists the groups of keys that are `in_use` first."""

    def __init__(self, app: App, in_use: Sequence[str], on_pace: Callable[[], None]) -> None:
        self._on_pace = on_pace
        self._sheet = Sheet(in_use)
        self._asked_for: keys.Binding | None = None
        self._note = ""
        deeds = {"close": app.dismiss, "usual-keys": self._restore_keys}
        super().__init__(self._sheet, deeds, enter="close", escape="close")
        self.scrolls.append(self._sheet.scroll)
        self.update(0)

    def handle(self, event: pygame.Event) -> None:
        if self._asked_for and event.type == pygame.KEYDOWN:
            self._take_key(self._asked_for, event.key)
            return
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._ask_for(None)
        super().handle(event)

    def update(self, seconds: float) -> None:
        self._sheet.values = Shown(kept.current(), self._asked_for, self._note)

    def clicked(self, key: str) -> None:
        match key.split(":"):
            case ["key", group, action]:
                self._ask_for(keys.group(group).binding(action))
            case ["scale", share]:
                kept.change(scale=int(share))
            case ["volume", share]:
                _change_then(sound.sample, volume=int(share))
            case ["pace", pace]:
                _change_then(self._on_pace, pace=pace)
            case ["full_screen" | "reduced_motion" as name, is_on]:
                kept.change(**{name: is_on == "True"})

    def _ask_for(self, binding: keys.Binding | None) -> None:
        self._asked_for, self.takes_every_key = binding, binding is not None
        self._note = PRESS_A_KEY.format(binding.does) if binding else ""

    def _take_key(self, binding: keys.Binding, key: int) -> None:
        if key in MODIFIERS:
            return
        self._ask_for(None)
        if key == pygame.K_ESCAPE:
            return
        try:
            changes, displaced = rebound(kept.current().keys, binding, cap_of(key))
        except BadInput as refusal:
            self._note = str(refusal)
            return
        self._note = " ".join(f"“{each.does}” is now {each.key_among(changes)}." for each in displaced[:2])
        kept.change(keys=changes)

    def _restore_keys(self) -> None:
        self._note = "Every key has its usual use again."
        kept.change(keys={})


def _change_then(follow: Callable[[], None], **changes: object) -> None:
    """Even if they cannot be written, since they hold all the same."""
    try:
        kept.change(**changes)
    finally:
        follow()
