"""What a model's card says."""

from typing import NamedTuple

from game.ui.art.miniatures import Look


class ProfileRow(NamedTuple):
    name: str
    printed: tuple[int | None, ...]  # None where a heading does not apply
    now: tuple[int | None, ...]  # with wounds lost, and burdens


class ModelFacts(NamedTuple):
    name: str
    title: str
    look: Look
    save: str
    profiles: tuple[ProfileRow, ...]  # his own, then his mount's
    lines: tuple[tuple[str, str], ...]  # a label and its words
    headings: tuple[str, ...]  # of the profiles; the first is a speed
    hint: str = ""
