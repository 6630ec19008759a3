"""What a ruleset may add to its exhibits, as `TUTOR` in its module `tutor`."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from game.engine.game import Place
from game.scenarios.lessons.showing import Showing
from game.table.bases import Base
from game.table.geometry import Point
from game.table.terrain import Going, Terrain
from game.ui.exhibit.programme import Attempt, Step, Told
from game.ui.exhibit.slides import Slides
from game.ui.kit import text
from game.ui.table.labelling import Label, at_points, nameplate
from game.ui.table.marks import Mark, rim
from game.ui.table.pieces import Piece
from game.ui.table.regions import Region


class Guide(NamedTuple):
    """Something drawn to explain a step. The camera keeps its `points` in view."""

    regions: Sequence[Region] = ()
    marks: Sequence[Mark] = ()
    labels: Sequence[Label] = ()
    points: Sequence[Point] = ()
    figures: Sequence[Piece] = ()  # that are no longer any piece's


class Trace(NamedTuple):
    """It is seen once the entry at `place` has been. `ghosts` stand where pieces stood."""

    place: Place
    guide: Guide
    ghosts: Sequence[Piece] = ()


class Tutor:
    # In interface units an inch. The camera stays put for a whole lesson, unless that would be too far off.
    closest, farthest_still = 94, 42

    def guides(self, attempt: Attempt) -> Sequence[Guide]:
        """The reaches and ranges that bear on an order."""
        return ()

    def traces(self, told: Sequence[Told], step: Step) -> Iterable[Trace]:
        """Of the kinds of evidence that are the ruleset's own."""
        return ()

    def lingering(self, told: Told) -> Iterable[Guide]:
        """What an entry leaves on the table for the later steps of the same ruling."""
        return ()

    def summary(self, earlier: Sequence[Told], told: Sequence[Told]) -> Iterable[Guide]:
        """What is seen once a step is at rest. `earlier` is what came before it in the same ruling."""
        return ()

    def replaced(self, told: Told) -> Iterable[Mark]:
        """The passing marks of an entry that its traces take the place of."""
        return ()

    def described(self, terrain: Terrain) -> str:
        notes = [text.plain(terrain.label)]
        if terrain.height and not terrain.indoors:
            notes.append(f"{terrain.height:g} in high")
        if terrain.going is not Going.OPEN:
            notes.append(text.plain(terrain.going.value).lower())
        return ", ".join(notes)

    def pages(self, showing: Showing) -> Slides:
        """For a lesson that has no table."""
        raise NotImplementedError


def tutor_for(ruleset: str) -> Tutor:
    module = f"game.ui.{ruleset}.tutor"
    found: Tutor = import_module(module).TUTOR if find_spec(module) else Tutor()
    return found


def limit(
    region: Region, words: str, edge: Sequence[Point], toward: Point, within: float = math.inf
) -> Guide:
    """A region, named on its rim near a point. The rim is kept in view if it is `within` reach of that."""
    places = sorted(edge, key=partial(math.dist, toward))
    label = Label(nameplate(words, region.colour, 14), at_points(places), centred=True, optional=True)
    return Guide([region], (), [label], [at for at in places[:1] if math.dist(at, toward) <= within])


def ring(
    base: Base, inches: float, words: str, colour: str, toward: Point, within: float = math.inf
) -> Guide:
    """A distance from the edge of a base."""
    outline = tuple(rim(base, inches, step=2))
    return limit(Region([outline], colour, dashed=True), words, outline, toward, within)
