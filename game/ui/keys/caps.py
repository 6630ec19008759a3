"""Keys, as their caps read."""

import re
import sys
from collections.abc import Sequence
from string import ascii_lowercase
from typing import TypeVar

import pygame

T = TypeVar("T")

COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
QUALIFIERS = {"Alt": pygame.KMOD_ALT, "Shift": pygame.KMOD_SHIFT}
NAMED = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
}
# The rest, such as Space, Tab and the digits, mean much the same on every screen, and advice names them.
_FREE = re.compile(r"[^\d\s]|F(2|[4-9]|1[0-2])")
_LAST_LATIN = 0x24F
_LATIN_KEYS = {  # by their places on the keyboard
    **dict(enumerate(ascii_lowercase, pygame.KSCAN_A)),
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_SLASH: "/",
}


def in_latin(event: pygame.Event) -> pygame.Event:
    """A key with a letter of another alphabet counts as the Latin key in its place. What it types is kept."""
    if event.type not in (pygame.KEYDOWN, pygame.KEYUP) or not _LAST_LATIN < event.key <= sys.maxunicode:
        return event
    latin = _LATIN_KEYS.get(event.scancode)
    return pygame.Event(event.type, {**event.dict, "key": ord(latin)}) if latin else event


def cap_of(key: int) -> str:
    name = NAMED.get(key) or pygame.key.name(key, use_compat=key < 128 or key > 0xFFFF)
    return capital(name[:1]) + name[1:]


def capital(cap: str) -> str:
    """A letter whose capital is two, as ß, stays as it is."""
    return cap.upper() if len(cap.upper()) == len(cap) else cap


def readings(press: pygame.Event) -> list[str]:
    """The fullest first. Shift and Alt only qualify a key, but Ctrl makes another of it."""
    command, cap = "Ctrl+" * bool(press.mod & COMMAND), cap_of(press.key)
    held = (name for name, mask in QUALIFIERS.items() if press.mod & mask)
    return [*(f"{command}{name}+{cap}" for name in held), command + cap]


def is_free(cap: str) -> bool:
    """Whether the player may give the key another use."""
    return bool(_FREE.fullmatch(cap))


def numbered(event: pygame.Event, options: Sequence[T]) -> T | None:
    """The option that an event picks, if it is a press of 1 to 9."""
    is_a_digit = event.type == pygame.KEYDOWN and pygame.K_1 <= event.key <= pygame.K_9
    return options[event.key - pygame.K_1] if is_a_digit and event.key - pygame.K_1 < len(options) else None
