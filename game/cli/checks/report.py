"""What a check has found."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from game.files.errors import BadInput

Changes = Mapping[str, str]


class Report(NamedTuple):
    """With a `fault` it is still printed, before the command fails."""

    facts: dict[str, object]
    lines: list[str]
    warnings: tuple[str, ...] = ()
    fault: str = ""


def refuse_options(path: Path, changes: Changes) -> None:
    if changes:
        raise BadInput(f"{path}: --set applies only to a warband or a scenario")


def or_none(words: Iterable[str]) -> str:
    return ", ".join(words) or "none"
