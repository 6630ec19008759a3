"""What a lesson of either kind has to show once it has run."""

from msgspec import Struct

from game.engine.journal import Entry, rules_named
from game.files.errors import BadInput
from game.scenarios.lessons.script import Teaching


class Scene(Struct, frozen=True):
    """A step's caption, and what the resolver wrote during it. A refusal stands as an event."""

    caption: str
    entries: list[Entry]


class Showing(Struct, frozen=True):
    lesson: Teaching
    scenes: list[Scene]

    @property
    def entries(self) -> list[Entry]:
        return [entry for scene in self.scenes for entry in scene.entries]

    def name(self, piece: int) -> str:
        raise LookupError(f"a lesson with no table has no piece {piece}")

    def check_shown(self) -> None:
        fired = {rule for entry in self.entries for rule in rules_named(entry)}
        if missing := [rule for rule in self.lesson.shows if rule not in fired]:
            raise BadInput(f"shows: {missing[0]} never fires")
