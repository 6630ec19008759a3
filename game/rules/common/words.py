"""Counts, lists and distances in words."""

from collections.abc import Sequence

IRREGULAR = {"army": "armies", "die": "dice", "hex": "hexes", "parry": "parries"}


def plural(noun: str) -> str:
    return IRREGULAR.get(noun, f"{noun}s")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else plural(noun)}"


def listed(things: Sequence[str], last: str = "and") -> str:
    """As in "a, b and c"."""
    return f" {last} ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def inches(distance: float) -> str:
    return f"{round(distance, 1):g} in"
