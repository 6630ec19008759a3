"""Keys, as their caps read."""

import re
from collections.abc import Sequence
from typing import TypeVar

import pygame

T = TypeVar("T")

COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
NAMED = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
}
# The rest, such as Space, Tab and the digits, mean much the same on every screen, and advice names them.
_FREE = re.compile(r"[^\d\s]|F(2|[4-9]|1[0-2])")


def cap_of(key: int) -> str:
    name = NAMED.get(key) or pygame.key.name(key, use_compat=key < 128 or key > 0xFFFF)
    return name[:1].upper() + name[1:]


def readings(press: pygame.Event) -> list[str]:
    """The fullest first. Shift only qualifies a key, but Ctrl makes another of it."""
    command, cap = "Ctrl+" * bool(press.mod & COMMAND), cap_of(press.key)
    return [f"{command}Shift+{cap}"] * bool(press.mod & pygame.KMOD_SHIFT) + [command + cap]


def is_free(cap: str) -> bool:
    """Whether the player may give the key another use."""
    return bool(_FREE.fullmatch(cap))


def numbered(event: pygame.Event, options: Sequence[T]) -> T | None:
    """The option that an event picks, if it is a press of 1 to 9."""
    is_a_digit = event.type == pygame.KEYDOWN and pygame.K_1 <= event.key <= pygame.K_9
    return options[event.key - pygame.K_1] if is_a_digit and event.key - pygame.K_1 < len(options) else None
