"""The attack that a ruling has got to, as read back from its entries so far."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.engine.journal import Entry, Rolled
from game.engine.readings import Chart
from game.engine.requests import Event
from game.rules.titan.armour import Harm, charts
from game.rules.titan.evidence import Explosion, Fire, Quadrant
from game.rules.titan.state import State
from game.ui.exhibit.tutor import Guide
from game.ui.titan import boards, measures

T = TypeVar("T")


class Attack(NamedTuple):
    """One weapon's, or an explosion's: the evidence with which it began, and the entries since."""

    opening: Sequence[object] = ()
    entries: Sequence[Entry] = ()

    @property
    def fire(self) -> Fire | None:
        return next((each for each in self.opening if isinstance(each, Fire)), None)

    def ground(self, state: State) -> Iterator[Guide]:
        """What stays on the table while its dice are rolled."""
        for each in self.opening:
            if isinstance(each, Explosion) or (
                isinstance(each, Quadrant) and state.units[each.unit].is_in_play
            ):
                yield from measures.own(state, [each])

    def chart(self, state: State) -> Iterator[Guide]:
        """With the dice that have been rolled on it for the last vehicle hit."""
        every = [each for each in self.entries if isinstance(each, Rolled) and harm_of(each)]
        if not every or (id := every[-1].roll.whom) is None or not state.units[id].is_in_play:
            return
        rolls = tuple(each for each in every if each.roll.whom == id)
        seconds = frozenset(place + 1 for place, each in enumerate(rolls) if harm_of(each) is Harm.HEAVY)
        vehicle = state.units[id]
        yield measures.beside(
            vehicle,
            partial(boards.chart_board, rolls, seconds, 1 - vehicle.side),
            measures.QUADRANT_REACH - 1,
        )


def latest(entries: Sequence[Entry]) -> Attack:
    for place, entry in reversed(list(enumerate(entries))):
        if isinstance(entry, Event) and any(isinstance(each, (Fire, Explosion)) for each in entry.evidence):
            return Attack(entry.evidence, entries[place + 1 :])
    return Attack()


def harm_of(rolled: Rolled) -> Harm | None:
    """If it is a roll on a damage chart. It goes by the row's name, which is all that a record keeps."""
    harms = {line.name: line.harm for chart in charts().values() for line in chart.lines}
    return harms.get(rolled.account.result) if isinstance(rolled.roll.reading, Chart) else None


def evidence_in(entries: Sequence[Entry], kind: type[T]) -> list[T]:
    events = (entry for entry in entries if isinstance(entry, Event))
    return [each for event in events for each in event.evidence if isinstance(each, kind)]
