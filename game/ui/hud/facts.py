"""What a model's card says."""

from typing import NamedTuple

from game.ui.art.miniatures import Look


class ProfileRow(NamedTuple):
    name: str
    printed: tuple[float | None, ...]  # None where a heading does not apply
    now: tuple[float | None, ...]  # with wounds lost, and burdens


class WeaponRow(NamedTuple):
    """`harm` is a word on its damage."""

    name: str
    cells: tuple[str, ...]
    harm: str = ""
    is_lost: bool = False


class Armoury(NamedTuple):
    headings: tuple[str, ...] = ()
    rows: tuple[WeaponRow, ...] = ()


class ModelFacts(NamedTuple):
    name: str
    title: str
    look: Look
    save: str
    profiles: tuple[ProfileRow, ...]  # his own, then his mount's
    lines: tuple[tuple[str, str], ...]  # a label and its words
    headings: tuple[str, ...]  # of the profiles; the first is a speed
    hint: str = ""
    armoury: Armoury = Armoury()
    rolls: tuple[str, ...] = ()  # the headings whose figures are rolls to make, such as 3+
