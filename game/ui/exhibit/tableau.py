"""One step as it is drawn on the table: its traces, the names, and the dice that matter most."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.engine.game import Place
from game.engine.journal import Chosen, Rolled, rules_named
from game.engine.requests import Event
from game.scenarios.lessons.endings import changes
from game.scenarios.systems import system
from game.table.bases import Base
from game.table.geometry import Point, bounds, signed_area
from game.ui.exhibit.programme import Programme, Step, Told, told_between
from game.ui.exhibit.traces import asked_for, ghost, traces_of
from game.ui.exhibit.tutor import Trace, tutor_for
from game.ui.kit import palette
from game.ui.kit.dice import failures
from game.ui.table import evidence
from game.ui.table.labelling import Label, Labels, along_line, at_points, nameplate, round_base
from game.ui.table.marks import Line, Signpost, throw
from game.ui.table.oblongs import Oblong, box_round, extremes
from game.ui.table.pieces import Piece
from game.ui.table.view import Scene
from game.ui.theatre.stagecraft import VERDICT_FILLS, Stagecraft, is_own_test

FEW_PIECES = 8  # with more on the table, only those that a step is about must be framed and named
FEW_TERRAIN = 4
SMALL_BASE = 1.0  # inches in radius


class Tableau:
    def __init__(self, programme: Programme, step: Step, craft: Stagecraft[Any]) -> None:
        self._programme, self._craft, rules = programme, craft, craft.rules
        self.told = list(told_between(programme.chronicle, rules, step.start, step.end))
        self._tutor = tutor = tutor_for(programme.match.ruleset)
        last = self.told[-1].after if self.told else self._seen_at(step.end)
        self._standing = craft.scene(last).pieces
        guides = [guide for attempt in step.attempts for guide in tutor.guides(attempt)]
        first = self.told[0].place if self.told else Place(0)
        earlier = list(told_between(programme.chronicle, rules, Place(first.action), first))
        guides += [guide for each in earlier for guide in tutor.lingering(each)]
        spans: set[frozenset[Point]] = set()
        self._traces = [trace for told in self.told for trace in traces_of(told, step, craft, spans)]
        self._traces += tutor.traces(self.told, step)
        self._traces += [Trace(Place(-1), guide) for guide in guides]
        self._measured = [*asked_for(step, last, craft), *tutor.summary(earlier, self.told)]
        self._departed = dict(self._departures())
        requests = [each.entry.roll if isinstance(each.entry, Rolled) else each.entry for each in self.told]
        self._involved = {
            id for each in requests if not isinstance(each, Chosen) for id in (each.who, each.whom)
        }
        self._drawn_here = [
            mark
            for each in self.told
            if isinstance(each.entry, Event)
            for mark in (*evidence.shown(each.entry.evidence), *tutor.replaced(each))
        ]

    @property
    def rolls(self) -> list[tuple[Place, Rolled]]:
        return [(each.place, each.entry) for each in self.told if isinstance(each.entry, Rolled)]

    def told_before(self, place: Place) -> list[Told]:
        return [each for each in self.told if each.place < place]

    def points(self, with_bystanders: bool) -> list[Point]:
        """What the camera should have in view."""
        guides = [*(trace.guide for trace in self._traces), *self._measured]
        points = [point for guide in guides for point in guide.points]
        pieces = [*self._standing.values(), *(piece for piece, _ in self._departed.values())]
        if not (with_bystanders and len(pieces) <= FEW_PIECES):
            pieces = [piece for piece in pieces if self._involved.intersection(piece.ids)] or pieces
        return points + [end for piece in pieces for end in _reaches(piece.base)]

    def dress(self, scene: Scene, place: Place, at_rest: bool) -> Scene:
        """With all that has been told before a place."""
        traces = [trace for trace in self._traces if trace.place < place]
        guides = [*(trace.guide for trace in traces), *(self._measured if at_rest else ())]
        gone = [each for id, each in self._departed.items() if at_rest and id not in scene.pieces]
        first_stood = {each.id: each for trace in reversed(traces) for each in trace.ghosts}
        for piece, _ in gone:
            first_stood.pop(piece.id, None)
        ghosts = [*filter(self._is_in_the_open, first_stood.values()), *(piece for piece, _ in gone)]
        ghosts += [*scene.ghosts, *(figure for guide in guides for figure in guide.figures)]
        marks = [mark for guide in guides for mark in guide.marks]
        signposts = [mark for mark in scene.marks if isinstance(mark, Signpost)]
        labels = [
            *self._names(scene.pieces),
            *(Label(nameplate(words, palette.BAD), round_base(piece.base)) for piece, words in gone),
            *(label for guide in guides for label in guide.labels),
            *(self._key_roll([*ghosts, *scene.pieces.values()]) if at_rest else ()),
            *(Label(nameplate(post.words, post.colour, 13), at_points([post.at])) for post in signposts),
            *self._terrain(),
        ]
        labels.sort(key=lambda label: label.optional)
        lines = [mark.points for mark in marks if isinstance(mark, Line)]
        passing = [mark for mark in scene.marks if mark not in (*self._drawn_here, *signposts)]
        return scene._replace(
            ghosts=ghosts,
            regions=[*scene.regions, *(region for guide in guides for region in guide.regions)],
            marks=[*marks, Labels(labels, [*ghosts, *scene.pieces.values()], lines), *passing],
        )

    def _is_in_the_open(self, piece: Piece) -> bool:
        return all(
            math.dist(piece.base.at, other.base.at) > piece.base.radius for other in self._standing.values()
        )

    def _seen_at(self, place: Place) -> Any:
        chronicle, rules = self._programme.chronicle, self._craft.rules
        told = list(told_between(chronicle, rules, Place(place.action), place))
        return told[-1].after if told else rules.as_seen(chronicle.actions[place.action].before)

    def _departures(self) -> Iterator[tuple[int, tuple[Piece, str]]]:
        """Each piece that leaves the table, as it was last seen, with what became of it."""
        stager = system(self._programme.match.ruleset).stager
        for _, _, before, after in (each for each in self.told if each.after is not each.before):
            were, are = self._craft.scene(before).pieces, self._craft.scene(after).pieces
            for id in were.keys() - are.keys():
                name = self._craft.rules.name(before, id)
                if fate := changes(stager.conditions(before), stager.conditions(after)).get(name):
                    yield id, (ghost(were[id]), f"{name} {fate}")

    def _names(self, pieces: Mapping[int, Piece]) -> Iterator[Label]:
        rules, state = self._craft.rules, self._programme.chronicle.state
        named = pieces.keys() if len(pieces) <= FEW_PIECES else pieces.keys() & self._involved
        for id, piece in sorted(pieces.items(), key=lambda each: each[0] not in named):
            picture = nameplate(
                piece.name or rules.name(state, id),
                palette.SIDE_TEXT[piece.look.side],
                15 if id in named else 12,
            )
            yield Label(picture, round_base(piece.base), optional=id not in named or len(named) > FEW_PIECES)

    def _key_roll(self, pieces: Sequence[Piece]) -> Iterator[Label]:
        """The last that the exhibit's rule had a part in, or else the last of all.

        It lies by its target, unless it is a test of the one who rolls.
        """
        bases = {id: piece.base for piece in pieces for id in piece.ids}
        rolls = [(each, who) for _, each in self.rolls if (who := each.roll.who) is not None and who in bases]
        to_the_point = [each for each in rolls if self._programme.point in rules_named(each[0])]
        for rolled, who in (to_the_point or rolls)[-1:]:
            account, side = rolled.account, self._craft.rules.side_of(self._programme.chronicle.state, who)
            fill = VERDICT_FILLS[account.passed]
            whom = None if is_own_test(rolled.roll) else rolled.roll.whom
            picture = partial(
                throw, rolled.roll.dice, rolled.faces, account.result, fill, side, failures(rolled)
            )
            yield Label(picture, round_base(bases[who if whom is None or whom not in bases else whom]))

    def _terrain(self) -> Iterator[Label]:
        terrain = self._programme.match.table_map.battlefield.terrain
        for piece in terrain if len(terrain) <= FEW_TERRAIN else ():
            left, top, right, bottom = bounds(piece.outline)
            box = FRect(left, top, right - left, bottom - top)
            parts = [box, *(box.move_to(height=0.2).move(0, box.height * share) for share in (0.25, 0.75))]
            if abs(signed_area(piece.outline)) < box.width * box.height / 3:  # it lies aslant
                parts = along_line((*piece.outline, piece.outline[0]))
            yield Label(nameplate(self._tutor.described(piece), palette.SOFT, 13), parts, optional=True)


def _reaches(base: Base) -> Sequence[Point]:
    """The room that the camera leaves round a point is enough for a small base, but not for a large one."""
    if isinstance(base, Oblong) or base.radius <= SMALL_BASE:
        return extremes(base)
    box = box_round(base)
    return box.topleft, box.bottomright
