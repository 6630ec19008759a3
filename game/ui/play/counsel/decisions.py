"""Finds the AI's decisions among what has been shown."""

from collections.abc import Iterator

from game.engine.game import Place
from game.engine.journal import Chosen
from game.ui.theatre import Theatre


def decisions_in(theatre: Theatre, action: int) -> list[Place]:
    """An answer stays secret until something has been seen to follow from it, or its rule is over."""
    playback, people = theatre.playback, theatre.match.people
    entries = playback.chronicle.actions[action].entries
    if action == playback.place.action:
        entries = entries[: playback.place.entry]
        while entries and isinstance(entries[-1], Chosen):
            entries.pop()
    return [
        Place(action, number)
        for number, entry in enumerate(entries)
        if isinstance(entry, Chosen) and not entry.automatic and entry.side not in people
    ]


def latest_first(theatre: Theatre) -> Iterator[Place]:
    for action in range(theatre.playback.place.action, -1, -1):
        yield from reversed(decisions_in(theatre, action))


def last_seen(theatre: Theatre) -> Place | None:
    """The last that led to a ruling, since the very last is mostly to end a phase."""
    told = (place for place in latest_first(theatre) if theatre.umpire.rulings[place.action].entries)
    return next(told, None) or next(latest_first(theatre), None)
