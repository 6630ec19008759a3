"""Counts, lists and distances in words."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

IRREGULAR = {"army": "armies", "die": "dice", "hex": "hexes", "parry": "parries"}
_EITHER_NUMBER = re.compile(r"\[(\w*)(?:\|(\w*))?\]")


def plural(noun: str) -> str:
    return IRREGULAR.get(noun, f"{noun}s")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else plural(noun)}"


def counted_up(names: Iterable[str]) -> str:
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in Counter(names).items())


def listed(things: Sequence[str], last: str = "and") -> str:
    """As in "a, b and c"."""
    return f" {last} ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def inches(distance: float) -> str:
    return f"{round(distance, 1):g} in"


def agreed(text: str, are_many: bool) -> str:
    """With verbs in the number of their subject: "flee[s]", "[is|are]"."""
    return _EITHER_NUMBER.sub(lambda word: (word[2] or "") if are_many else word[1], text)


def on_average(mean: float, things: str) -> str:
    """Such as "1.2 wounds". One that is under 1 has two places."""
    return f"{mean:.{2 if 0 < round(mean, 2) < 1 else 1}f} {things}"
