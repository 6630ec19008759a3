"""What a battle adds to its lessons: its own kinds of evidence, left on the table until a step is over."""

from collections.abc import Iterable, Sequence

from game.engine.requests import Event
from game.ui.battle import measures
from game.ui.exhibit.programme import Step, Told
from game.ui.exhibit.traces import labelled
from game.ui.exhibit.tutor import Trace, Tutor


class BattleTutor(Tutor):
    def traces(self, told: Sequence[Told], step: Step) -> Iterable[Trace]:
        for each in told:
            if isinstance(each.entry, Event):
                yield Trace(each.place, labelled(list(measures.own(each.before, each.entry.evidence))))


TUTOR = BattleTutor()
