"""Counts, lists and distances in words."""

from collections.abc import Sequence

IRREGULAR = {"die": "dice", "hex": "hexes", "parry": "parries"}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else IRREGULAR.get(noun, noun + 's')}"


def listed(things: Sequence[str]) -> str:
    """As in "a, b and c"."""
    return " and ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def inches(distance: float) -> str:
    return f"{round(distance, 1):g} in"
