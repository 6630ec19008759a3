"""Earlier points of a game, for when an error bars the way on."""

from contextlib import suppress

from game.engine.game import Place
from game.engine.journal import Chosen
from game.scenarios.records import Record

MOST_TRIES = 8  # a rule that fails at so many points will fail at all


def playable(record: Record) -> Record:
    """Itself, unless the rules fail on their way to the next decision: then from before what led to that."""
    for place in (None, *_decisions(record)[:MOST_TRIES]):
        with suppress(Exception):
            earlier = _from(record, place) if place else record
            earlier.resume().game.advance()
            return earlier
    return record


def a_turn_back(record: Record) -> Record:
    """From the first decision of the turn that had the last one."""

    def turn_of(place: Place) -> object:
        moment = record.rules.moment(record.actions[place.action].before)
        return moment.round, moment.side

    decisions = _decisions(record)
    in_last_turn = [place for place in decisions if turn_of(place) == turn_of(decisions[0])]
    return _from(record, in_last_turn[-1] if decisions else Place(0))


def _from(record: Record, place: Place) -> Record:
    return Record.of(record.match, record.resume(place).game)


def _decisions(record: Record) -> list[Place]:
    """The latest first. They are the AI's only in a game that nobody plays."""
    people = record.match.people
    return [
        Place(number, at)
        for number, action in enumerate(record.actions)
        for at, entry in enumerate(action.entries)
        if isinstance(entry, Chosen) and not entry.automatic and (entry.side in people or not people)
    ][::-1]
