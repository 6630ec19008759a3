"""What a model's card says."""

from typing import NamedTuple

from game.rules.common.profile import HEADINGS
from game.ui.art.miniatures import Look


class ProfileRow(NamedTuple):
    name: str
    printed: tuple[int, ...]
    now: tuple[int, ...]  # with wounds lost, and burdens


class ModelFacts(NamedTuple):
    name: str
    title: str
    look: Look
    save: str
    profiles: tuple[ProfileRow, ...]  # his own, then his mount's
    lines: tuple[tuple[str, str], ...]  # a label and its words
    hint: str = ""
    headings: tuple[str, ...] = HEADINGS
