"""What the theatre needs to know of a ruleset: how its states look, and how its rulings are acted out."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol, TypeVar

from game.engine.journal import Entry, Rolled
from game.engine.readings import AtMost
from game.engine.requests import Event, Roll
from game.rules.common.purposes import TO_SAVE
from game.rules.ruleset import Rules
from game.table.geometry import Point
from game.table.tiled import TableMap
from game.ui.art.miniatures import Look
from game.ui.hud import ModelFacts
from game.ui.kit import palette
from game.ui.sound import Sound
from game.ui.table.animations import Animation
from game.ui.table.banner import Announcement
from game.ui.table.marks import Mark
from game.ui.table.view import Scene
from game.ui.umpire import Subject

S = TypeVar("S")

# Seconds, at the normal pace.
GLANCE, STAGGER, BEAT, DWELL = 0.12, 0.24, 0.55, 0.9
LUNGING, ANNOUNCING = 0.35, 1.6
OVER_BADGES = 46  # interface units
VERDICT_FILLS = {True: "#cfe8a8", False: "#d8d0c0", None: palette.CHARGE}


class Cue(NamedTuple):
    """`seconds` pass before the next cue. A `routine` one need not wait for the pieces to stand still.

    It may ask for a view of its `focus` that is so many `inches_high`. Its `sounds` are heard beside those
    of its animations and its dice.
    """

    seconds: float = 0.0
    animations: Sequence[Animation] = ()
    focus: Sequence[Point] = ()
    routine: bool = False
    inches_high: float = 0
    sounds: Sequence[Sound] = ()


class Stagecraft(Protocol[S]):
    rules: Rules[S]
    subjects: Sequence[Subject]
    phases: tuple[str, ...]  # of a turn, in order

    def looks(self, state: S) -> Iterable[Look]:
        """Of all the pieces, on the table or not."""

    def table(self, state: S, table_map: TableMap) -> TableMap:
        """The map as it should be painted now."""

    def scene(self, state: S) -> Scene:
        """The pieces, counters and zones, at rest."""

    def cue_for(self, entry: Rolled | Event, shown: S, earlier: Sequence[Entry]) -> Cue:
        """`shown` is the table before the entry, and `earlier` is what led up to it in the same action."""

    def piece_at(self, state: S, at: Point) -> int | None: ...

    def facts(self, state: S, piece: int) -> ModelFacts: ...

    def ruler(self, state: S, start: Point, end: Point) -> Sequence[Mark]:
        """The distance, as the rules measure it."""


def new_turn(words: str, side: int | None, seconds: float = ANNOUNCING - STAGGER) -> Cue:
    return Cue(seconds, [Announcement(ANNOUNCING, words, side)], sounds=[Sound("turn")])


def is_own_test(roll: Roll) -> bool:
    """Its dice lie by the one who rolls them, and not by the other whom it names."""
    return isinstance(roll.reading, AtMost) or roll.purpose.startswith(TO_SAVE)


def stagecraft_for(ruleset: str) -> Stagecraft[Any]:
    found: Stagecraft[Any] = import_module(f"game.ui.{ruleset}.stagecraft").STAGECRAFT
    return found
