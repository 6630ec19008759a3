"""One request, with the answers that were weighed for it put into words and drawn."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.ai.chooser import Candidate
from game.ai.deliberation import Deliberation, Weighed
from game.engine.journal import worded
from game.engine.requests import Choose, literal
from game.rules import rulebook
from game.table.geometry import Point, centroid
from game.ui.kit import palette, text
from game.ui.play.counsel.panel import Row, Standing
from game.ui.play.counsel.phrasebook import Phrase, Sketch, phrasebook_for
from game.ui.table import evidence
from game.ui.table.marks import Caption, Glow, Line, Mark, Ring, Wash, above
from game.ui.theatre import Theatre

SHORTEST_BAR = 0.04


class Drawing(NamedTuple):
    sketch: Sketch
    focus: Sequence[Point]


class Case:
    """`state` is the one that the request was made from, and `seen` the table as it then looked."""

    def __init__(self, theatre: Theatre, state: Any, seen: Any, choose: Choose) -> None:
        self.state, self.choose, self.scene = state, choose, theatre.craft.scene(seen)
        self._rules, self._book = theatre.rules, phrasebook_for(theatre.match.ruleset)
        self._secrets = [self._name(piece) for piece in self._book.secrets(seen)]

    @property
    def question(self) -> str:
        """Nothing for an open order, which speaks for itself."""
        choose = self.choose
        return worded(choose.prompt, choose.who, choose.whom, self._name) if choose.options else ""

    def rows(self, thought: Deliberation) -> list[Row]:
        """An answer for several pieces is set out piece by piece.

        What a single order has passed over is to do nothing, for which the rules have no order.
        """
        if not (chosen := thought.chosen).parts:
            idle = [each.answer for each in chosen.passed_over]
            rows = self._compared([*thought.weighed, *map(Weighed, chosen.passed_over)], chosen)
            return [row._replace(standing=Standing.IDLE) if row.answer in idle else row for row in rows]
        rows = []
        for part in chosen.parts:
            ranked = [part, *sorted(part.passed_over, key=lambda each: -each.score)]
            first, *rest = self._compared([Weighed(each) for each in ranked], part)
            rows += [first._replace(starts_group=True), *rest]
        return rows

    def words_for(self, answer: object) -> str:
        phrase = self._phrase(answer)
        return text.sentence(worded(phrase.text, phrase.who, phrase.whom, self._name))

    def drawing(self, row: Row) -> Drawing:
        phrase, is_idle = self._phrase(row.answer), row.standing is Standing.IDLE
        sketch = Sketch() if is_idle else self._book.sketch(self.state, self.choose, row.answer)
        marks = [*self._pointers(phrase, row, bool(sketch.marks or sketch.ghosts)), *sketch.marks]
        focus = [mark.base.at for mark in marks if isinstance(mark, Ring)]
        focus += (mark.points[-1] for mark in marks if isinstance(mark, Line) and mark.points)
        focus += (centroid(mark.outline) for mark in marks if isinstance(mark, Wash))
        focus += (ghost.base.at for ghost in sketch.ghosts)
        return Drawing(Sketch(marks, sketch.ghosts), [*focus, *filter(None, [phrase.to])])

    def _compared(self, weighed: Sequence[Weighed], chosen: Candidate) -> list[Row]:
        rows = [row for each in weighed if (row := self._row(each, each.candidate.answer == chosen.answer))]
        if len(rows) == 1:  # a score means nothing but beside another
            return [rows[0]._replace(score=None)]
        scores = [row.score or 0.0 for row in rows]
        low, high = min(0.0, *scores), max(scores)
        shares = ((score - low) / (high - low) if high > low else 1.0 for score in scores)
        return [row._replace(share=max(SHORTEST_BAR, share)) for row, share in zip(rows, shares, strict=True)]

    def _row(self, weighed: Weighed, is_chosen: bool) -> Row | None:
        candidate, refusal = weighed.candidate, weighed.refusal
        words, standing = self.words_for(candidate.answer), Standing.CHOSEN if is_chosen else Standing.WEIGHED
        reason = "" if candidate.reason.lower() in words.lower() else text.sentence(candidate.reason)
        objection = ""
        if refusal:
            why_not = worded(refusal.text, refusal.who, refusal.whom, self._name)
            objection, standing = f"{rulebook.title(refusal.rule)}: {why_not}", Standing.REFUSED
        if self._betrays(words) and not is_chosen:
            return None
        reason, objection = ("" if self._betrays(each) else each for each in (reason, objection))
        return Row(candidate.answer, words, standing, reason, objection, candidate.score)

    def _betrays(self, words: str) -> bool:
        return any(name in words for name in self._secrets)

    def _phrase(self, answer: object) -> Phrase:
        for option in self.choose.options:
            if option.key == answer:
                if self.choose.who is None:
                    return Phrase(literal(option.label), option.who)
                whom = self.choose.whom if option.who is None else option.who
                return Phrase(literal(option.label), self.choose.who, whom)
        return self._book.phrase(self.state, answer)

    def _pointers(self, phrase: Phrase, row: Row, is_drawn: bool) -> Iterator[Mark]:
        """Who acts, and on whom. What has no drawing gets its words, and an order a straight arrow."""
        is_refused = row.standing is Standing.REFUSED
        actor, target = (
            next((piece.base for piece in self.scene.pieces.values() if id in piece.ids), None)
            for id in (phrase.who, phrase.whom)
        )
        colour = palette.BAD if is_refused else palette.CHARGE
        if actor:
            yield from (Glow(actor), Ring(actor, palette.WHITE, 0.06))
        if (marked := actor or target) and not is_drawn:
            yield Caption(above(marked), row.words, colour, "cross" * is_refused, raised=22)
        if target:
            yield Ring(target, colour)
        end = phrase.to or (target.at if target else None)
        wants_arrow = not self.choose.options and (is_refused or not is_drawn)
        if actor and end and end != actor.at and wants_arrow:
            yield evidence.path((actor.at, end), colour, dashed=True)

    def _name(self, piece: int) -> str:
        return self._rules.name(self.state, piece)
