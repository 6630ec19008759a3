"""What a lesson of any kind has to show once it has run."""

from collections.abc import Sequence

from msgspec import Struct

from game.engine.journal import Entry, rules_named
from game.files.errors import BadInput
from game.scenarios.lessons.script import Cue, Teaching


class Scene(Struct, frozen=True):
    """A step's caption, and what the resolver wrote during it. A refusal stands as an event."""

    caption: str
    entries: list[Entry]


class Showing(Struct, frozen=True):
    lesson: Teaching
    scenes: Sequence[Scene]

    @property
    def entries(self) -> list[Entry]:
        return [entry for scene in self.scenes for entry in scene.entries]

    @property
    def cues(self) -> Sequence[Cue]:
        """Its steps, if it has a script."""
        return ()

    def name(self, piece: int) -> str:
        raise LookupError(f"a lesson with no table has no piece {piece}")

    def scenes_of(self, rule: str) -> list[int]:
        """The numbers of those in which a rule fires, from 0."""
        fires = (any(rule in rules_named(entry) for entry in scene.entries) for scene in self.scenes)
        return [number for number, does in enumerate(fires) if does]

    def best_scene_of(self, rule: str) -> int:
        shots = [number for number, cue in enumerate(self.cues) if cue.shot]
        return max(self.scenes_of(rule), key=lambda number: number in shots)

    def check_shown(self) -> None:
        if missing := [rule for rule in self.lesson.shows if not self.scenes_of(rule)]:
            raise BadInput(f"shows: {missing[0]} never fires")
        for number, cue in enumerate(self.cues):
            if cue.shot and not any(number in self.scenes_of(rule) for rule in self.lesson.shows):
                raise BadInput(f"step {number + 1}: shot: no rule of `shows` fires in this step")
