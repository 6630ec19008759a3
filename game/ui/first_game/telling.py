"""Where in a game each of the story's notes is due."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.game import Place
from game.engine.journal import Entry, Rolled
from game.engine.requests import Event
from game.ui.first_game.guided import GuidedGame
from game.ui.first_game.story import Note, Step


class Telling(NamedTuple):
    """Of a game as far as it has gone, which may be ahead of what the player has seen."""

    steps: list[tuple[Place, Step]]
    notes: list[tuple[Place, Note]]

    @classmethod
    def of(cls, game: GuidedGame) -> "Telling":
        steps = list(zip(game.openings, game.story.steps, strict=False))
        ends = [*(start.action for start, _ in steps[1:]), len(game.actions)]
        notes = [
            (place, note)
            for (start, step), end in zip(steps, ends, strict=True)
            for note in step.notes
            if (place := next(_places_for(note, game, range(start.action, end)), None))
        ]
        return cls(steps, notes)

    def step_at(self, seen: Place) -> Step:
        return [step for start, step in self.steps if start <= seen][-1]


def _places_for(note: Note, game: GuidedGame, actions: range) -> Iterator[Place]:
    if not (note.after or note.after_roll):
        yield Place(actions.start)
    for number in actions:
        for count, entry in enumerate(game.actions[number].entries, 1):
            if _calls_for(entry, note):
                yield Place(number, count)


def _calls_for(entry: Entry, note: Note) -> bool:
    if isinstance(entry, Rolled):
        return entry.rule == note.after_roll
    return isinstance(entry, Event) and entry.rule == note.after
