"""The entries of the rulebook that have no part in a game of some scenario."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import fields

from game.rules import rulebook
from game.scenarios.skirmish.parts import AnyPart
from game.scenarios.skirmish.parts.part import Part

BUILDING_A_WARBAND, MOUNTS_IF_DENSE = "warband.build", "warband.mounts"


def rules_not_in_play(parts: Sequence[Part], dense: bool) -> set[str]:
    """Those of other parts, of other scenarios' chapters, and for building a warband."""
    usual = {field.default for kind in get_args(AnyPart) for field in fields(kind) if field.name == "rule"}
    of_parts, own = usual & rulebook.rules().keys(), {part.rule for part in parts}
    unused = _chapters({*of_parts, BUILDING_A_WARBAND}) - _chapters(own)
    theirs = {rule.id for chapter in unused for rule in chapter.rules}
    return (theirs | of_parts) - own - ({MOUNTS_IF_DENSE} if dense else set())


def _chapters(rules: set[str]) -> set[rulebook.Chapter]:
    return set(map(rulebook.chapter_of, rules))
